#include <algorithm>
#include <array>
#include <span>

#include "c/point_sets.hpp"

namespace vernier::c {
namespace {

using batch::Key;
using batch::Keys;

/// One row of a table that has points.
class Measured {
 public:
  Measured(const batch::Table& table, std::size_t row) : table_(table), row_(row) {}

  [[nodiscard]] double number(Key key) const { return table_.get<batch::Numbers>(key)[row_]; }
  [[nodiscard]] std::span<const Point<double>> points() const {
    return table_.get<batch::Outlines<double>>(Key::geometry).points[row_];
  }

 private:
  const batch::Table& table_;
  std::size_t row_;
};

void set_point(std::span<double, 2> to, Point<double> point) {
  to[0] = point.x;
  to[1] = point.y;
}

constexpr Keys keys_for(const vernier_span*) { return {}; }
constexpr Keys keys_for(const vernier_rectangle*) { return {Key::length, Key::width, Key::angle}; }
constexpr Keys keys_for(const vernier_circle*) { return {Key::radius}; }

void fill_in(vernier_span& span, const Measured& row) {
  span.length = row.number(Key::value);
  set_point(span.ends[0], row.points().front());
  set_point(span.ends[1], row.points().back());
}

void fill_in(vernier_rectangle& rectangle, const Measured& row) {
  rectangle.value = row.number(Key::value);
  rectangle.length = row.number(Key::length);
  rectangle.width = row.number(Key::width);
  rectangle.degrees = row.number(Key::angle);
  // One without width comes as a segment or a point.
  const std::span points = row.points();
  for (std::size_t i = 0; i < 4; ++i) {
    const Point<double> end = i == 1 || i == 2 ? points.back() : points.front();
    set_point(rectangle.corners[i], points.size() > 2 ? points[i] : end);
  }
}

void fill_in(vernier_circle& circle, const Measured& row) {
  circle.radius = row.number(Key::value);
  circle.covering_radius = row.number(Key::radius);
  set_point(circle.centre, row.points().front());
}

template <class R>
concept CalipersResult = requires(const R* result) { keys_for(result); };

template <PointSets S, CalipersResult R>
vernier_status measure_rows(const Operation& operation, const S* sets, R* results,
                            std::size_t threads, vernier_error* error) {
  return guarded(error, [&] {
    require_memory(sets, "sets");
    require_memory(results, "the result", sets->rows);
    const Keys wanted = keys_for(results) | Keys{Key::value, Key::geometry, Key::indices};
    const batch::Table table = table_of(*sets, operation, {.wanted = wanted, .control = {threads}});
    const auto& indices = table.get<batch::Indices>(Key::indices);
    for (std::size_t row = 0; row < sets->rows; ++row) {
      R& result = results[row] = {};
      std::ranges::fill(result.indices, -1);
      std::ranges::copy(indices[row], result.indices);
      if (!indices[row].empty()) fill_in(result, Measured(table, row));
    }
  });
}

template <PointSets S, Scalar T, CalipersResult R>
vernier_status measure_one(const Operation& operation, const T* xy, std::size_t count, R* result,
                           vernier_error* error) {
  const std::array<std::int64_t, 2> offsets{0, static_cast<std::int64_t>(count)};
  const S sets{xy, count, offsets.data(), 1};
  const vernier_status status = measure_rows(operation, &sets, result, 1, error);
  if (status != VERNIER_OK && error != nullptr) error->row = -1;
  return status;
}

}  // namespace
}  // namespace vernier::c

#define VERNIER_CALIPERS_ON(T, suffix, name, Result)                                            \
  vernier_status vernier_##name##suffix(const T* xy, size_t count, Result* result,              \
                                        vernier_error* error) {                                 \
    return vernier::c::measure_one<vernier_point_sets##suffix>(vernier::batch::name, xy, count, \
                                                               result, error);                  \
  }                                                                                             \
  vernier_status vernier_##name##_batch##suffix(const vernier_point_sets##suffix* sets,         \
                                                Result* results, size_t threads,                \
                                                vernier_error* error) {                         \
    return vernier::c::measure_rows(vernier::batch::name, sets, results, threads, error);       \
  }

#define VERNIER_CALIPERS(...)                \
  VERNIER_CALIPERS_ON(double, , __VA_ARGS__) \
  VERNIER_CALIPERS_ON(int64_t, _i64, __VA_ARGS__)

VERNIER_CALIPERS(diameter, vernier_span)
VERNIER_CALIPERS(width, vernier_span)
VERNIER_CALIPERS(min_area_rectangle, vernier_rectangle)
VERNIER_CALIPERS(min_perimeter_rectangle, vernier_rectangle)
VERNIER_CALIPERS(min_enclosing_circle, vernier_circle)
