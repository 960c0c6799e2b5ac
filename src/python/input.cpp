#include "python/input.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "python/buffer.hpp"
#include "python/interruptible.hpp"
#include "python/numbers.hpp"

namespace vernier::python {
namespace {

void view_offsets(Input& input, int shape, std::span<const Point<double>> points,
                  std::vector<OffsetsArray> offsets) {
  std::vector<batch::Geometries::Offsets> levels;
  levels.reserve(offsets.size());
  for (const OffsetsArray& level : offsets) levels.emplace_back(level.data(), level.size());
  input.borrowed_offsets = std::move(offsets);
  const auto& geometries =
      input.geometries.emplace(static_cast<batch::Shape>(shape), points, std::move(levels));
  input.effort += points.size() + geometries.size();
}

/// Fills the points from the numbers, if all of those are doubles.
bool read_plain(std::span<PyObject*> numbers, std::vector<Point<double>>& points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    pause_at_times(i);
    const auto x = plain_double(numbers[2 * i]);
    const auto y = plain_double(numbers[(2 * i) + 1]);
    if (!x || !y) return false;
    points[i] = {*x, *y};
  }
  return true;
}

void read_exact(std::span<PyObject*> numbers, Input& input) {
  batch::Geometry& store = input.store;
  store.exact.resize(store.points.size());
  for (std::size_t i = 0; i < store.points.size(); ++i) {
    pause_at_times(i, rational_effort);
    try {
      const auto x = read_number(nb::borrow(numbers[2 * i]));
      const auto y = read_number(nb::borrow(numbers[(2 * i) + 1]));
      // A NaN in x marks the fault. Only NaN NaN may pass for an empty point.
      const auto is_nan = [](PyObject* number) {
        return std::isnan(nb::cast<double>(nb::handle(number)));
      };
      store.points[i] = x && y ? Point{to_double(*x), to_double(*y)} : Point<double>{NAN, 0};
      if (!x && !y && is_nan(numbers[2 * i]) && is_nan(numbers[(2 * i) + 1]))
        store.points[i].y = NAN;
      if (x && y) store.exact[i] = {to_string(*x), to_string(*y)};
    } catch (const Error& error) {
      throw Error(error.cause(), i);
    }
    input.effort += rational_effort + store.exact[i].x.size() + store.exact[i].y.size();
  }
}

/// Only rows that are listed one by one can have exact coordinates.
void list_rows(Input& input) {
  const batch::Geometries ragged = std::move(input.geometries.value());
  batch::Geometry& store = input.store;
  std::vector<batch::GeometryView> rows(ragged.size());
  std::vector<batch::Part> parts;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row] = ragged.at(row, parts);
    store.parts.append_range(parts);
  }
  const batch::Part* next_part = store.parts.data();
  for (batch::GeometryView& row : rows) {
    row.parts = {next_part, row.parts.size()};
    next_part += row.parts.size();
    if (row.points.empty()) continue;
    row.exact = {store.exact.data() + (row.points.data() - store.points.data()), row.points.size()};
  }
  input.geometries.emplace(std::move(rows));
}

}  // namespace

std::size_t InputPair::effort(const batch::PolicyChoice& policy) const {
  std::size_t total = first_->effort;
  if (second_ != first_) {
    // A single geometry is gone through for each row of the other input.
    total = (first_->effort * (a()->size() == 1 ? b()->size() : 1)) +
            (second_->effort * (b()->size() == 1 ? a()->size() : 1));
  }
  using enum batch::PolicyChoice::Kind;
  return policy.kind == rational || policy.kind == integer ? total * rational_effort : total;
}

std::unique_ptr<Input> read_doubles(int shape, PointsArray points,
                                    std::vector<OffsetsArray> offsets) {
  auto input = std::make_unique<Input>();
  input->borrowed_points = std::move(points);
  view_offsets(*input, shape, points_of(input->borrowed_points), std::move(offsets));
  return input;
}

std::unique_ptr<Input> read_numbers(int shape, nb::handle numbers,
                                    std::vector<OffsetsArray> offsets) {
  const ObjectArray array(numbers);
  auto input = std::make_unique<Input>();
  input->store.points.resize(array.slots().size() / 2);
  const bool is_plain = read_plain(array.slots(), input->store.points);
  if (!is_plain) read_exact(array.slots(), *input);
  view_offsets(*input, shape, input->store.points, std::move(offsets));
  if (!is_plain) list_rows(*input);
  return input;
}

}  // namespace vernier::python
