#include "cli/results.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include <vernier/batch/exact_geometry.hpp>

#include "cli/decimal_enclosures.hpp"
#include "io/attribute_names.hpp"
#include "io/number.hpp"

namespace vernier::cli {
namespace {

io::Value fraction_text(const Rational& value) { return io::Value::text(to_string(value)); }

struct ValueInRow {
  std::size_t row;

  io::Value operator()(const batch::Numbers& column) const {
    return io::Value::number(column[row]);
  }
  io::Value operator()(const batch::Counts& column) const {
    return column[row] < 0 ? io::Value{} : io::Value::count(static_cast<std::size_t>(column[row]));
  }
  io::Value operator()(const batch::Flags& column) const {
    return column[row] ? io::Value::boolean(*column[row]) : io::Value{};
  }
  io::Value operator()(const batch::Words& column) const {
    return column[row].empty() ? io::Value{} : io::Value::text(column[row]);
  }
  io::Value operator()(const batch::Texts& column) const {
    return column[row] ? io::Value::text(*column[row]) : io::Value{};
  }
  io::Value operator()(const batch::Exacts& column) const {
    return column[row] ? fraction_text(*column[row]) : io::Value{};
  }
  io::Value operator()(const batch::Indices& column) const {
    return io::Value::array(std::vector<std::size_t>(column[row].begin(), column[row].end()));
  }
  io::Value operator()(const auto&) const { return {}; }
};

template <Scalar T>
io::Geometry geometry_at(const batch::Outlines<T>& column, std::size_t row) {
  if (column.shapes[row] == io::Shape{}) return {};
  return batch::make_geometry(column.shapes[row], column.vertices(row));
}

}  // namespace

io::Value exact_coordinates(std::span<const Point<Rational>> points) {
  std::vector<io::Value> pairs;
  for (const auto& [x, y] : points) {
    pairs.push_back(io::Value::array(std::array{fraction_text(x), fraction_text(y)}));
  }
  return io::Value::array(pairs);
}

bool has_fraction(const io::Geometry& geometry) {
  return !std::ranges::all_of(geometry.exact, [](const io::ExactPoint& point) {
    return io::has_decimal(point.x) && io::has_decimal(point.y);
  });
}

io::Value value_at(const batch::Table& table, Key key, std::size_t row) {
  return std::visit(ValueInRow{row}, table[key]);
}

ResultMaker::ResultMaker(Job& job, Layout layout)
    : layout_(std::move(layout)),
      options_{job.settings().policy, {}, job.settings().control},
      is_json_(job.format() == io::OutputFormat::json),
      is_exact_(job.reads_rationals() && layout_.outline < Outline::covering) {
  const io::OutputFormat format = job.format();
  if (format == io::OutputFormat::wkt || format == io::OutputFormat::wkb) layout_.measures.clear();
  if (!is_json_) layout_.details.clear();
  if (job.draws() && layout_.outline >= Outline::covering) {
    layout_.outline = Outline::none;
    std::erase(layout_.measures, Key::radius);
  }
  if (!is_json_ && !job.has("--exact")) {
    std::erase_if(layout_.measures,
                  [](Key key) { return key == Key::exact || key == Key::exact_squared; });
  }
  // A table has one column of a name. For a circle, that is the radius that covers.
  if (!is_json_ && std::ranges::any_of(layout_.measures, [&](Key key) {
        return key != Key::value && name(key) == layout_.value_name;
      })) {
    std::erase(layout_.measures, Key::value);
  }
  for (const Key key : layout_.measures) measure_names_.push_back(name_measure(key));
  job.declare_columns(make_empty_result());
  batch::Keys& wanted = options_.wanted;
  for (const Key key : layout_.measures) wanted.add(key);
  for (const Key key : layout_.details) wanted.add(key);
  if (job.draws()) wanted.add(Key::figures);
  if (layout_.outline != Outline::none) wanted.add(is_exact_ ? Key::exact_geometry : Key::geometry);
  if (layout_.outline == Outline::with_exact && is_json_) wanted.add(Key::exact_geometry);
  is_decimal_enclosure_ = job.reads_rationals() && layout_.outline >= Outline::covering &&
                          format != io::OutputFormat::wkb;
  if (is_decimal_enclosure_) wanted = wanted | batch::Keys{Key::exact_geometry, Key::exact_squared};
}

std::string ResultMaker::name_measure(Key key) const {
  if (is_json_) return std::string(name(key));
  if (key == Key::exact) return std::string(io::exact_prefix).append(layout_.value_name);
  if (key == Key::exact_squared)
    return std::string(io::exact_squared_prefix).append(layout_.value_name);
  return std::string(key == Key::value ? layout_.value_name : name(key));
}

io::Result ResultMaker::make_empty_result() const {
  io::Result empty;
  for (const std::string& measure_name : measure_names_)
    empty.measures.push_back({measure_name, {}});
  if (layout_.outline != Outline::none) empty.geometry.emplace();
  if (layout_.add_from_record) layout_.add_from_record({}, empty);
  return empty;
}

io::Result& ResultMaker::result(const batch::Table& table, std::size_t row,
                                const io::Record& record) {
  result(table, row);
  if (layout_.add_from_record) layout_.add_from_record(record, result_);
  return result_;
}

io::Result& ResultMaker::result(const batch::Table& table, std::size_t row) {
  result_.measures.clear();
  for (std::size_t i = 0; i < measure_names_.size(); ++i) {
    result_.measures.push_back({measure_names_[i], value_at(table, layout_.measures[i], row)});
  }
  result_.details.clear();
  for (const Key key : layout_.details) {
    result_.details.push_back({std::string(name(key)), value_at(table, key, row)});
  }
  result_.figures.clear();
  if (table.keys().has(Key::figures))
    result_.figures = table.get<batch::Pictures>(Key::figures)[row];
  if (layout_.outline != Outline::none) add_geometry(table, row);
  return result_;
}

void ResultMaker::make_enclosure_decimal(const batch::Table& table, std::size_t row) {
  const auto& exact = table.get<batch::Outlines<Rational>>(Key::exact_geometry);
  const std::span points = exact.vertices(row);
  if (points.empty()) return;
  if (layout_.outline == Outline::covering) {
    result_.geometry = make_decimal_rectangle(exact.shapes[row], points, result_.geometry.value());
    return;
  }
  DecimalCircle circle =
      make_decimal_circle(points[0], table.get<batch::Exacts>(Key::exact_squared)[row].value());
  result_.geometry = std::move(circle.centre);
  for (const auto& [key, field] : std::views::zip(layout_.measures, result_.measures)) {
    if (key == Key::radius) field.value = io::Value::number(circle.radius);
  }
}

void ResultMaker::add_geometry(const batch::Table& table, std::size_t row) {
  // A ground measure has only the rounded geometry.
  const bool is_exact =
      is_exact_ &&
      (!table.keys().has(Key::geometry) ||
       table.get<batch::Outlines<Rational>>(Key::exact_geometry).shapes[row] != io::Shape{});
  const io::Geometry& geometry = result_.geometry.emplace(
      is_exact ? geometry_at(table.get<batch::Outlines<Rational>>(Key::exact_geometry), row)
               : geometry_at(table.get<batch::Outlines<double>>(Key::geometry), row));
  if (is_decimal_enclosure_) make_enclosure_decimal(table, row);
  if (!is_json_) return;
  if (layout_.outline == Outline::with_exact || has_fraction(geometry)) {
    const auto& exact = table.get<batch::Outlines<Rational>>(Key::exact_geometry);
    const bool is_known = exact.shapes[row] != io::Shape{};
    result_.details.push_back(
        {"exact_coordinates", is_known ? exact_coordinates(exact.vertices(row)) : io::Value{}});
  }
  if (layout_.outline == Outline::centre) {
    io::Value centre;
    if (!geometry.points.empty()) {
      std::string text = "[";
      io::append_points(text, geometry, geometry.parts.front(), io::Notation::json, "");
      centre = io::Value::json(text + ']');
    }
    result_.details.insert(result_.details.begin(), {"centre", std::move(centre)});
  }
}

}  // namespace vernier::cli
