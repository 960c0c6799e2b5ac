#include <algorithm>
#include <array>

#include <vernier/polygon/location.hpp>

#include "cli/batches.hpp"
#include "cli/locating.hpp"
#include "io/text.hpp"

namespace vernier::cli {
namespace {

/// The column that --take adds.
class TakenField {
 public:
  TakenField(const std::string& field, const std::vector<io::Record>& polygons) : name_(field) {
    bool is_known = polygons.empty();
    for (const io::Record& polygon : polygons) {
      const io::Value* const value = polygon.find(field);
      is_known = is_known || value != nullptr;
      values_.push_back(value != nullptr ? *value : io::Value{});
    }
    if (!is_known) {
      io::fail_at({.file = polygons[0].place.file},
                  "no column or property is named " + io::quote(field));
    }
    if (is_result_key(name_)) name_.insert(0, "polygon_");
  }

  static bool is_result_key(std::string_view name) {
    return name == "location" || name == "record" || name == "wkt" || name == "srid" ||
           name == "id" || name == "properties";
  }

  [[nodiscard]] io::Field of(std::int64_t polygon) const {
    return {name_, polygon >= 0 ? values_[polygon] : io::Value{}};
  }

 private:
  std::string name_;
  std::vector<io::Value> values_;
};

/// Other formats show a record's columns beside the results anyway.
void add_own_columns(io::Result& result, const io::Record& point) {
  for (const io::Field& field : point.properties) {
    const auto is_in = [&](const std::vector<io::Field>& fields) {
      return std::ranges::count(fields, field.name, &io::Field::name) > 0;
    };
    const bool is_free =
        field.name == "id" ? point.id.is_null() : !TakenField::is_result_key(field.name);
    if (is_free && !is_in(result.measures) && !is_in(result.details))
      result.details.push_back(field);
  }
}

/// A point's record, with its `location` and `record` from the batch layer.
using PlacedStep = std::function<void(const io::Record&, const batch::Table&, std::size_t row)>;

void place_points(Job& job, const std::vector<io::Record>& polygons, const PlacedStep& step) {
  const Settings& settings = job.settings();
  const batch::Locator locator = call_on(
      polygons, [&](const Geometries& all) { return batch::Locator(all, settings.policy); });
  PointReader reader(job, polygons, settings.stream.read);
  const auto place = [&](Records points) {
    const batch::Table table = call_on(
        points, [&](const Geometries& all) { return locator.locate(all, settings.control); });
    for (std::size_t row = 0; row < table.size(); ++row) step(points[row], table, row);
  };
  for_each_chunk([&](io::Record& point) { return reader.next(point); }, place);
}

void write_placements(Job& job, const std::vector<io::Record>& polygons) {
  std::optional<TakenField> taken;
  if (const auto field = job.value("--take")) taken.emplace(*field, polygons);
  io::Result result{io::Geometry{}, {{"location", {}}, {"record", {}}}, {}};
  if (taken) result.measures.push_back(taken->of(-1));
  job.declare_columns(result);
  place_points(job, polygons,
               [&](const io::Record& point, const batch::Table& table, std::size_t row) {
                 result.geometry = point.geometry;
                 result.measures[0].value = value_at(table, Key::location, row);
                 result.measures[1].value = value_at(table, Key::record, row);
                 if (taken)
                   result.measures[2] = taken->of(table.get<batch::Counts>(Key::record)[row]);
                 result.details.clear();
                 if (job.settings().format == io::OutputFormat::json)
                   add_own_columns(result, point);
                 job.write(point, result);
               });
}

/// One scene of all the polygons, with the points in three colours.
void draw_placements(Job& job, const std::vector<io::Record>& polygons) {
  const std::array locations{name(Location::inside), name(Location::boundary),
                             name(Location::outside)};
  io::Result result;
  result.figures = {{io::Role::result, {}}, {io::Role::witness, {}}, {io::Role::second_input, {}}};
  place_points(job, polygons,
               [&](const io::Record& point, const batch::Table& table, std::size_t row) {
                 for (std::size_t k = 0; k < locations.size(); ++k) {
                   if (table.get<batch::Words>(Key::location)[row] != locations[k]) continue;
                   result.figures[k].geometry.append(point.geometry);
                 }
               });
  for (std::size_t k = 0; k < locations.size(); ++k) {
    const std::size_t count = result.figures[k].geometry.points.size();
    result.measures.push_back({std::string(locations[k]), io::Value::count(count)});
  }
  io::Record map;
  for (const io::Record& polygon : polygons) map.geometry.append(polygon.geometry);
  job.write(map, result);
}

void run_locate(Job& job) {
  const std::vector<io::Record> polygons = read_polygons(job, job.settings().stream);
  if (job.draws()) {
    draw_placements(job, polygons);
  } else {
    write_placements(job, polygons);
  }
}

}  // namespace

Command locate_command() {
  return {
      .name = "locate",
      .summary = "Which polygon of A holds each point of B, inside or on its boundary",
      .examples = {"vernier locate 'POLYGON ((0 0, 4 0, 0 3, 0 0))' 'MULTIPOINT (1 1, 2 1.5, 4 3)'",
                   "vernier locate countries.geojson towns.csv --take NAME",
                   "vernier locate site.wkt probes.csv -o probes.svg"},
      .inputs = Inputs::pair,
      .options = {{.name = "--take",
                   .help = "Copy this column or property of the polygon to each point in it",
                   .value_name = "FIELD"}},
      .run = run_locate,
  };
}

}  // namespace vernier::cli
