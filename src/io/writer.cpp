#include "io/writer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <format>

#include "io/json_text.hpp"
#include "io/text.hpp"
#include "io/wkb.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

struct NamedFormat {
  OutputFormat format;
  std::string_view name;
  /// Each followed by a space.
  std::string_view extensions;
};

constexpr auto formats = std::to_array<NamedFormat>({
    {OutputFormat::wkt, "wkt", ".wkt .ewkt "},
    {OutputFormat::wkb, "wkb", ".wkb .hex "},
    {OutputFormat::geojson, "geojson", ".geojson "},
    {OutputFormat::geojson_lines, "geojsonl", ".geojsonl "},
    {OutputFormat::geojson_sequence, "geojsons", ".geojsons "},
    {OutputFormat::csv, "csv", ".csv "},
    {OutputFormat::json, "json", ".json .jsonl .ndjson "},
    {OutputFormat::svg, "svg", ".svg "},
});
constexpr std::string_view foreign_extensions =
    ".shp .gpkg .dxf .kml .gml .fgb .parquet .xlsx .tsv .png .pdf .gz .zip ";

void append_ewkt(std::string& out, const Geometry& geometry, std::optional<std::int32_t> srid) {
  if (srid) out += std::format("SRID={};", *srid);
  append_wkt(out, geometry);
}

/// One geometry a line, as WKT or hex WKB.
class GeometryWriter final : public Writer {
 public:
  using Print = void (*)(std::string&, const Geometry&, std::optional<std::int32_t>);

  GeometryWriter(Output& output, const RecordStream& input, Print print)
      : output_(&output), input_(&input), print_(print) {}

  void write(const Record& record, const Result& result) override {
    // Many programs read neither EWKT nor EWKB, and GeoJSON input does not ask for them.
    const bool is_extended = input_->description().format != InputFormat::geojson;
    print_(output_->text(), result.geometry ? *result.geometry : record.geometry,
           is_extended ? record.srid : std::nullopt);
    output_->text() += '\n';
  }

 private:
  Output* output_;
  const RecordStream* input_;
  Print print_;
};

/// Whether each coordinate has an exact decimal or a finite nearest double.
bool is_printable(const Geometry& geometry) {
  for (std::size_t i = 0; i < geometry.points.size(); ++i) {
    const auto prints = [&](double nearest, std::string ExactPoint::* exact) {
      return std::isfinite(nearest) ||
             (!geometry.exact.empty() && has_decimal(geometry.exact[i].*exact));
    };
    const auto [x, y] = geometry.points[i];
    if (!prints(x, &ExactPoint::x) || !prints(y, &ExactPoint::y)) return false;
  }
  return true;
}

/// The only format with room for exact coordinates, and so for a null geometry beside them.
class JsonWriter final : public Writer {
 public:
  explicit JsonWriter(Output& output) : output_(&output) {}

  void write(const Record& record, const Result& result) override {
    std::string& out = output_->text();
    out += '{';
    append_json_members(out, result.measures);
    if (result.geometry) {
      append_json_key(out, "wkt");
      append_geometry(out, *result.geometry);
    }
    append_json_members(out, result.details);
    if (record.srid) {
      append_json_key(out, "srid");
      out += std::to_string(*record.srid);
    }
    if (!record.id.is_null()) {
      append_json_key(out, "id");
      append_json(out, record.id);
    }
    if (!record.properties.empty()) {
      append_json_key(out, "properties");
      out += '{';
      append_json_members(out, record.properties);
      out += '}';
    }
    out += "}\n";
  }

 private:
  static void append_geometry(std::string& out, const Geometry& geometry) {
    if (geometry.parts.empty() || !is_printable(geometry)) {
      out += "null";
      return;
    }
    out += '"';
    append_wkt(out, geometry);
    out += '"';
  }

  Output* output_;
};

}  // namespace

std::vector<std::string> output_format_names() {
  std::vector<std::string> names;
  for (const NamedFormat& format : formats) names.emplace_back(format.name);
  return names;
}

std::optional<OutputFormat> output_format_named(std::string_view name) {
  const auto* const found = std::ranges::find(formats, name, &NamedFormat::name);
  return found == formats.end() ? std::nullopt : std::optional(found->format);
}

std::optional<OutputFormat> output_format_of(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension().string();
  if (extension.empty()) return std::nullopt;
  std::ranges::transform(extension, extension.begin(), to_lower);
  const auto is_in = [&](std::string_view list) { return list.contains(extension + ' '); };
  for (const NamedFormat& format : formats) {
    if (is_in(format.extensions)) return format.format;
  }
  if (is_in(foreign_extensions)) {
    fail_at(
        {.file = path},
        std::format("cannot write {} files; choose a format with --to, and convert with ogr2ogr",
                    extension));
  }
  return std::nullopt;
}

std::unique_ptr<Writer> open_writer(OutputFormat format, Output& output,
                                    const RecordStream& input) {
  switch (format) {
    case OutputFormat::wkt:
      return std::make_unique<GeometryWriter>(output, input, append_ewkt);
    case OutputFormat::wkb:
      return std::make_unique<GeometryWriter>(output, input, append_wkb);
    case OutputFormat::geojson:
    case OutputFormat::geojson_lines:
    case OutputFormat::geojson_sequence:
      return open_geojson_writer(output, input, format);
    case OutputFormat::csv:
      return open_csv_writer(output, input);
    case OutputFormat::svg:
      return open_svg_writer(output);
    case OutputFormat::json:
      break;
  }
  return std::make_unique<JsonWriter>(output);
}

}  // namespace vernier::io
