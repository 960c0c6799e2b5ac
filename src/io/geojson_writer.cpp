#include <algorithm>
#include <format>
#include <utility>

#include <vernier/polygon/winding.hpp>

#include "io/attribute_names.hpp"
#include "io/crs.hpp"
#include "io/json_text.hpp"
#include "io/writer.hpp"

namespace vernier::io {
namespace {

bool has_field(std::span<const Field> fields, std::string_view name) {
  return std::ranges::find(fields, name, &Field::name) != fields.end();
}

class GeometryPrinter {
 public:
  /// `turn_rings` is for geometry from the input; commands wind their own rings rightly.
  GeometryPrinter(std::string& out, const Geometry& geometry, bool turn_rings)
      : out_(&out), geometry_(&geometry), turn_rings_(turn_rings) {}

  void print_object() {
    const Shape shape = geometry_->parts[next_].shape;
    out_->append(R"({"type":")").append(name_of(shape));
    out_->append(shape == Shape::collection ? R"(","geometries":)" : R"(","coordinates":)");
    print_content();
    *out_ += '}';
  }

 private:
  void print_content() {
    const Part& part = geometry_->parts[next_++];
    *out_ += '[';
    if (is_leaf(part.shape)) print_points(part);
    for (std::size_t i = 0; i < part.children; ++i) {
      append_comma(*out_);
      if (part.shape == Shape::collection) {
        print_object();
      } else {
        print_content();
      }
    }
    *out_ += ']';
  }

  void print_points(const Part& part) {
    const Sign wrong_way = part.shape == Shape::shell ? Sign::negative : Sign::positive;
    const auto points = geometry_->points_of(part);
    // An exact number may be beyond the double range.
    const bool reversed = turn_rings_ && is_ring(part.shape) &&
                          std::ranges::all_of(points, detail::is_finite<Point<double>>) &&
                          winding(points) == wrong_way;
    const bool bracketed = part.shape != Shape::point && !points.empty();
    if (bracketed) *out_ += '[';
    append_points(*out_, *geometry_, part, Notation::json, "],[", reversed);
    if (bracketed) *out_ += ']';
  }

  std::string* out_;
  const Geometry* geometry_;
  bool turn_rings_;
  std::size_t next_ = 0;
};

void append_properties(std::string& out, const Record& record, const Result& result) {
  out += '{';
  for (const Field& field : record.properties) {
    if (has_field(result.measures, field.name) ||
        has_field(result.measures, strip_exact_prefix(field.name))) {
      append_json_key(out, rename_input_field(field.name, [&](std::string_view name) {
                        return has_field(result.measures, name) ||
                               has_field(record.properties, name);
                      }));
    } else {
      append_json_key(out, field.name);
    }
    append_json(out, field.value);
  }
  append_json_members(out, result.measures);
  out += '}';
}

class GeoJsonWriter final : public Writer {
 public:
  GeoJsonWriter(Output& output, const RecordStream& input, OutputFormat format)
      : output_(&output),
        input_(&input),
        as_lines_(format != OutputFormat::geojson),
        has_separators_(format == OutputFormat::geojson_sequence) {}

  void write(const Record& record, const Result& result) override {
    std::string& out = output_->text();
    if (as_lines_) {
      require_wgs84(record.system);
      if (has_separators_) out += '\x1E';
    } else {
      add_system(record.system);
      if (!started_) start_collection();
      out += std::exchange(has_features_, true) ? ",\n" : "\n";
    }
    append_feature(out, record, result);
    if (as_lines_) out += '\n';
  }

  void finish() override {
    // In a pipe, a `crs` that follows the features is known only now.
    if (as_lines_) return require_wgs84(get_declared_system());
    if (!started_) start_collection();
    output_->text() += "\n]";
    append_new_members();
    output_->text() += "}\n";
  }

 private:
  [[nodiscard]] const crs::System& get_declared_system() const {
    const crs::System& target = input_->get_target_system();
    return target.has_value() ? target : input_->description().system;
  }

  /// RFC 8142 allows no other system, and GDAL ignores a `crs` on each line.
  static void require_wgs84(const crs::System& system) {
    if (!system.has_value() || system.is_wgs84()) return;
    throw Error(std::format(
        "GeoJSON lines are always read as WGS 84, but the input is in {}; use --to geojson, or "
        "reproject with --crs EPSG:4326",
        system.format_label()));
  }

  /// A collection has one system, since GDAL ignores a `crs` on a feature.
  void add_system(const crs::System& system) {
    require_matching_systems(system_, system);
    if (system.outranks(system_)) system_ = system;
  }

  void start_collection() {
    output_->text() += R"({"type":"FeatureCollection")";
    add_system(get_declared_system());
    append_new_members();
    output_->text() += R"(,"features":[)";
    started_ = true;
  }

  /// Members that follow the features in the input are known only at the end, and so is a system
  /// that only a later record has.
  void append_new_members() {
    const auto append = [&](const Field& member) {
      if (has_field(members_, member.name)) return;
      append_json_members(output_->text(), {&members_.emplace_back(member), 1});
    };
    const bool needs_crs = system_.has_value() && !system_.is_wgs84();
    for (const Field& member : input_->description().members) {
      const bool is_outdated = member.name == "crs" && (input_->get_target_system().has_value() ||
                                                        (needs_crs && member.value.is_null()));
      if (!is_outdated) append(member);
    }
    if (needs_crs) append({"crs", format_crs(system_)});
  }

  static void append_feature(std::string& out, const Record& record, const Result& result) {
    out += R"({"type":"Feature")";
    if (!record.id.is_null()) {
      append_json_key(out, "id");
      append_json(out, record.id);
    }
    append_json_members(out, record.members);
    out += R"(,"properties":)";
    append_properties(out, record, result);
    out += R"(,"geometry":)";
    const Geometry& geometry = result.geometry ? *result.geometry : record.geometry;
    if (geometry.parts.empty() || (record.geometry.parts.empty() && geometry.points.empty())) {
      out += "null";
    } else {
      GeometryPrinter(out, geometry, !result.geometry).print_object();
    }
    out += '}';
  }

  Output* output_;
  const RecordStream* input_;
  bool as_lines_;
  bool has_separators_;
  bool started_ = false;
  bool has_features_ = false;
  /// That of all features so far.
  crs::System system_;
  std::vector<Field> members_;
};

}  // namespace

std::unique_ptr<Writer> open_geojson_writer(Output& output, const RecordStream& input,
                                            OutputFormat format) {
  return std::make_unique<GeoJsonWriter>(output, input, format);
}

}  // namespace vernier::io
