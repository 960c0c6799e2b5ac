#include "python/columns.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <variant>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <vernier/batch/control.hpp>

#include "python/buffer.hpp"
#include "python/geos.hpp"
#include "python/interruptible.hpp"
#include "python/numbers.hpp"

namespace vernier::python {
namespace {

using batch::Shape;
using Points = std::span<const Point<double>>;

Geos::Shape make_shape(const Geos& api, Shape shape, Points points) {
  const Geos::Context context = api.context;
  if (points.empty()) {
    if (shape == Shape::point) return api.make_empty_point(context);
    return (shape == Shape::polygon ? api.make_empty_polygon : api.make_empty_line_string)(context);
  }
  if (shape == Shape::point) return api.make_point(context, points[0].x, points[0].y);
  const Geos::Sequence sequence =
      api.copy_in(context, &points[0].x, static_cast<unsigned>(points.size()), 0, 0);
  if (sequence == nullptr) return nullptr;
  if (shape == Shape::line_string) return api.make_line_string(context, sequence);
  const Geos::Shape ring = api.make_ring(context, sequence);
  return ring == nullptr ? nullptr : api.make_polygon(context, ring, nullptr, 0);
}

nb::object coordinates_array(std::vector<Point<double>> points) {
  const std::size_t size = points.size();
  return to_array<double>(std::move(points), {size, 2});
}

class CellMaker {
 public:
  static nb::object make(std::monostate, std::size_t) { return nb::none(); }

  static nb::object make(const batch::Pictures& column, std::size_t row) {
    nb::list figures;
    for (const batch::Figure& figure : column[row]) {
      nb::list parts;
      for (const auto& [shape, children, begin, end, is_linear_ring] : figure.geometry.parts) {
        parts.append(nb::make_tuple(static_cast<int>(shape), children, begin, end, is_linear_ring));
      }
      figures.append(nb::make_tuple(parts, coordinates_array(figure.geometry.points)));
    }
    return figures;
  }

  template <class T>
  static nb::object make(const std::vector<T>& column, std::size_t row) {
    return nb::cast(column[row]);
  }

  static nb::object make(const batch::Counts& column, std::size_t row) {
    return column[row] < 0 ? nb::none() : nb::cast(column[row]);
  }

  nb::object make(const batch::Words& column, std::size_t row) {
    const std::string_view word = column[row];
    if (word.empty()) return nb::none();
    for (const auto& [known, object] : words_) {
      if (known == word.data()) return object;
    }
    return words_.emplace_back(word.data(), nb::cast(word)).second;
  }

  static nb::object make(const batch::Exacts& column, std::size_t row) {
    const auto& value = column[row];
    return value ? to_fraction(*value) : nb::none();
  }

  static nb::object make(const batch::Indices& column, std::size_t row) {
    return to_array(std::vector(column[row].begin(), column[row].end()));
  }

  static nb::object make(const batch::Outlines<double>& column, std::size_t row) {
    if (column.shapes[row] == Shape{}) return nb::none();
    const Geos& api = geos();
    const Geos::Shape shape = make_shape(api, column.shapes[row], column.points[row]);
    if (shape == nullptr) throw batch::RowError(Error("GEOS refuses the result"), row);
    PyObject* const object = api.wrap(shape, api.context);
    if (object == nullptr) throw nb::python_error();
    // It refers to no other object, so the collector need not visit it.
    if (PyObject_IS_GC(object) != 0) PyObject_GC_UnTrack(object);
    return nb::steal(object);
  }

  static nb::object make(const batch::Outlines<Rational>& column, std::size_t row) {
    if (column.shapes[row] == Shape{}) return nb::none();
    nb::list list;
    for (const auto& [x, y] : column.vertices(row))
      list.append(nb::make_tuple(to_fraction(x), to_fraction(y)));
    return list;
  }

 private:
  std::vector<std::pair<const char*, nb::object>> words_;
};

struct ArrayMaker {
  nb::object operator()(std::monostate) const { return nb::none(); }
  nb::object operator()(batch::Numbers&& column) const { return to_array(std::move(column)); }
  nb::object operator()(batch::Counts&& column) const { return to_array(std::move(column)); }
  nb::object operator()(batch::Flags&& column) const {
    std::vector<std::int8_t> flags(column.size());
    std::ranges::transform(column, flags.begin(), [](std::optional<bool> flag) {
      return static_cast<std::int8_t>(flag ? static_cast<int>(*flag) : -1);
    });
    return to_array(std::move(flags));
  }
  nb::object operator()(batch::Indices&& column) const {
    return nb::make_tuple(to_array(std::move(column.items)), to_array(std::move(column.offsets)));
  }
  nb::object operator()(batch::Outlines<double>&& column) const {
    const std::size_t rows = column.shapes.size();
    return nb::make_tuple(to_array<std::uint8_t>(std::move(column.shapes), {rows}),
                          coordinates_array(std::move(column.points.items)),
                          to_array(std::move(column.points.offsets)));
  }
  nb::object operator()(const auto&) const { throw nb::type_error("the column is not numeric"); }
};

batch::Lists<Point<double>> made_uniform(const batch::Outlines<double>& column, Shape shape) {
  batch::Lists<Point<double>> uniform;
  auto& [items, offsets] = uniform;
  items.reserve(column.points.items.size());
  for (std::size_t row = 0; row < column.shapes.size(); ++row) {
    const Points points = column.points[row];
    items.append_range(points);
    if (points.empty()) {
      if (shape == Shape::point) items.push_back({NAN, NAN});
    } else if (column.shapes[row] != shape) {
      if (shape == Shape::polygon) items.insert(items.end(), 3 - points.size(), points.back());
      items.push_back(points.front());
    }
    offsets.push_back(std::ssize(items));
  }
  return uniform;
}

}  // namespace

batch::Key key_of(std::string_view name) {
  if (const auto key = batch::key_named(name)) return *key;
  throw Error("there is no column " + std::string(name));
}

nb::object first_cell(const batch::Table& table, batch::Key key) {
  if (table.size() == 0) throw nb::index_error();
  return std::visit([&](const auto& column) { return CellMaker().make(column, 0); }, table[key]);
}

nb::object first_vertices(const batch::Table& table) {
  const Points points = table.get<batch::Outlines<double>>(batch::Key::geometry).vertices(0);
  return coordinates_array({points.begin(), points.end()});
}

void fill_cells(const batch::Table& table, std::string_view key, nb::handle objects) {
  const ObjectArray array(objects);
  const std::span<PyObject*> slots = array.slots();
  if (slots.size() != table.size()) throw nb::index_error();
  const auto fill = [&](const auto& column) {
    CellMaker maker;
    for (std::size_t row = 0; row < slots.size(); ++row) {
      pause_at_times(row);
      Py_XDECREF(std::exchange(slots[row], maker.make(column, row).release().ptr()));
    }
  };
  std::visit(fill, table[key_of(key)]);
}

nb::object take_arrays(batch::Table& table, std::string_view key) {
  return std::visit(ArrayMaker{}, std::exchange(table[key_of(key)], {}));
}

nb::object take_uniform(batch::Table& table, int shape) {
  auto column = std::get<batch::Outlines<double>>(std::exchange(table[batch::Key::geometry], {}));
  const auto wanted = static_cast<Shape>(shape);
  const bool is_uniform =
      std::ranges::all_of(column.shapes, [&](Shape own) { return own == wanted; }) &&
      (wanted != Shape::point || column.points.items.size() == column.shapes.size());
  auto [items, offsets] = is_uniform ? std::move(column.points) : made_uniform(column, wanted);
  return nb::make_tuple(coordinates_array(std::move(items)), to_array(std::move(offsets)));
}

}  // namespace vernier::python
