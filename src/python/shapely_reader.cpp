#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <utility>

#include <vernier/batch/control.hpp>
#include <vernier/number/large_buffer.hpp>

#include "python/buffer.hpp"
#include "python/geos.hpp"
#include "python/input.hpp"
#include "python/interruptible.hpp"

namespace vernier::python {
namespace {

using batch::Shape;

/// Appends Shapely's geometries to an Input.
class ShapelyReader {
 public:
  ShapelyReader(Input& input, bool with_parts, std::size_t rows)
      : input_(&input), store_(&input.store), with_parts_(with_parts), rows_(rows) {
    input.starts.reserve(rows + 1);
    if (with_parts) {
      input.store.parts.reserve(2 * rows);
      part_ends_.reserve(rows);
    }
    input.starts.push_back(0);
  }

  void add_row(PyObject* object) {
    Geos::Shape shape = nullptr;
    if (geos_.unwrap(object, &shape) == 0 && !is_nan(object)) {
      throw Error(std::string("a geometry or None is needed, not ") + Py_TYPE(object)->tp_name);
    }
    if (shape == nullptr) {
      input_->missing.push_back(input_->starts.size() - 1);
    } else {
      input_->has_srid = input_->has_srid || geos_.srid_of(geos_.context, shape) != 0;
      input_->has_ordinates =
          input_->has_ordinates || geos_.get_coordinate_dimension(geos_.context, shape) > 2;
      add(shape);
    }
    input_->starts.push_back(static_cast<std::int64_t>(count_));
    if (with_parts_) part_ends_.push_back(store_->parts.size());
  }

  void finish() {
    const std::span<const Point<double>> points = std::span(store_->points).first(count_);
    const std::vector<std::int64_t>& starts = input_->starts;
    input_->effort = count_ + rows_;
    if (!with_parts_) {
      input_->geometries.emplace(Shape::multi_point, points, std::vector{std::span(starts)});
      return;
    }
    std::vector<batch::GeometryView> rows(rows_);
    const batch::Part* const parts = store_->parts.data();
    for (std::size_t row = 0; row < rows_; ++row) {
      rows[row].points = {points.data() + starts[row], points.data() + starts[row + 1]};
      rows[row].parts = {parts + (row == 0 ? 0 : part_ends_[row - 1]), parts + part_ends_[row]};
    }
    input_->geometries.emplace(std::move(rows));
  }

 private:
  /// Pandas' mark for what is missing.
  static bool is_nan(PyObject* object) {
    return PyFloat_Check(object) && std::isnan(PyFloat_AS_DOUBLE(object));
  }

  void add(Geos::Shape shape) {
    using enum Geos::Type;
    switch (geos_.type_of(geos_.context, shape)) {
      case point:
        return add_leaf(Shape::point, shape);
      case line_string:
        return add_leaf(Shape::line_string, shape);
      case linear_ring:
        add_leaf(Shape::line_string, shape);
        if (with_parts_) store_->parts.back().is_linear_ring = true;
        return;
      case polygon:
        return add_polygon(shape);
      case multi_point:
        return add_members(Shape::multi_point, shape);
      case multi_line_string:
        return add_members(Shape::multi_line_string, shape);
      case multi_polygon:
        return add_members(Shape::multi_polygon, shape);
      case collection:
        return add_members(Shape::collection, shape);
    }
    detail::fail("curves are not supported");
  }

  void add_leaf(Shape kind, Geos::Shape shape) {
    const std::size_t part = open(kind);
    add_points(shape);
    close(part, 0);
  }

  void add_polygon(Geos::Shape shape) {
    const std::size_t part = open(Shape::polygon);
    const std::size_t before = count_;
    add_leaf(Shape::shell, geos_.shell(geos_.context, shape));
    // Counting points is quicker than counting holes, which costs GEOS a dynamic cast.
    const bool is_whole = std::cmp_equal(count_ - before, geos_.point_count(geos_.context, shape));
    const int holes = is_whole ? 0 : geos_.hole_count(geos_.context, shape);
    for (int i = 0; i < holes; ++i) add_leaf(Shape::hole, geos_.hole(geos_.context, shape, i));
    const bool is_empty = count_ == before;
    if (is_empty && with_parts_) store_->parts.resize(part + 1);
    close(part, is_empty ? 0 : holes + 1);
  }

  void add_members(Shape kind, Geos::Shape shape) {
    const std::size_t part = open(kind);
    const int members = geos_.member_count(geos_.context, shape);
    for (int i = 0; i < members; ++i) {
      const Geos::Shape member = geos_.member(geos_.context, shape, i);
      kind == Shape::multi_point ? add_points(member) : add(member);
    }
    close(part, kind == Shape::multi_point ? 0 : members);
  }

  void add_points(Geos::Shape shape) {
    const Geos::Sequence sequence = geos_.sequence_of(geos_.context, shape);
    unsigned size = 0;
    if (sequence == nullptr || geos_.size_of(geos_.context, sequence, &size) == 0) {
      detail::fail("GEOS cannot read the geometry");
    }
    if (size == 0) return;
    if (count_ + size > store_->points.size()) make_room(count_ + size);
    geos_.copy_out(geos_.context, sequence, &store_->points[count_].x, 0, 0);
    count_ += size;
  }

  /// Room is forecast from the rows so far, but cleared only a little ahead.
  void make_room(std::size_t needed) {
    constexpr std::size_t step = 512;
    std::vector<Point<double>>& points = store_->points;
    if (needed > points.capacity()) {
      const std::size_t forecast = needed * std::min((rows_ / input_->starts.size()) + 1, step);
      points.reserve(std::max(std::min(forecast, needed + (64 * rows_)), 2 * points.capacity()));
      const std::size_t bytes = points.capacity() * sizeof(Point<double>);
      if (bytes >= detail::least_for_huge_pages) detail::advise_huge_pages(points.data(), bytes);
    }
    points.resize(std::min(needed + step, points.capacity()));
  }

  [[nodiscard]] std::size_t in_row() const {
    return count_ - static_cast<std::size_t>(input_->starts.back());
  }

  std::size_t open(Shape kind) {
    if (!with_parts_) return 0;
    store_->parts.push_back({.shape = kind, .begin = in_row()});
    return store_->parts.size() - 1;
  }

  void close(std::size_t part, int children) {
    if (!with_parts_) return;
    store_->parts[part].children = static_cast<std::size_t>(children);
    store_->parts[part].end = in_row();
  }

  const Geos& geos_ = geos();
  Input* input_;
  batch::Geometry* store_;
  bool with_parts_;
  std::size_t rows_;
  /// Of the store's points, how many are filled.
  std::size_t count_ = 0;
  std::vector<std::size_t> part_ends_;
};

std::unique_ptr<Input> read_rows(std::span<PyObject* const> objects, bool with_parts) {
  auto input = std::make_unique<Input>();
  ShapelyReader reader(*input, with_parts, objects.size());
  for (std::size_t row = 0; row < objects.size(); ++row) {
    pause_at_times(row);
    try {
      reader.add_row(objects[row]);
    } catch (const Error& error) {
      throw batch::RowError(error, row);
    }
  }
  reader.finish();
  return input;
}

}  // namespace

bool is_small_geometry(nb::handle object, std::size_t points) {
  const Geos& api = geos();
  Geos::Shape shape = nullptr;
  return api.unwrap(object.ptr(), &shape) != 0 && shape != nullptr &&
         api.srid_of(api.context, shape) == 0 &&
         std::cmp_less(api.point_count(api.context, shape), points);
}

std::unique_ptr<Input> read_geometry(nb::handle geometry, bool with_parts) {
  return read_rows(std::array{geometry.ptr()}, with_parts);
}

std::unique_ptr<Input> read_geometries(nb::handle array, bool with_parts) {
  return read_rows(ObjectArray(array).slots(), with_parts);
}

}  // namespace vernier::python
