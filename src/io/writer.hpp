#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/output.hpp"
#include "io/record.hpp"
#include "io/record_stream.hpp"

namespace vernier::io {

/// `geojson_sequence` is `geojson_lines` with the record separators of RFC 8142.
enum class OutputFormat : std::uint8_t {
  wkt,
  wkb,
  geojson,
  geojson_lines,
  geojson_sequence,
  csv,
  json,
  svg
};

/// Whether the format is a layer, with columns or properties beside each geometry.
constexpr bool has_attributes(OutputFormat format) {
  using enum OutputFormat;
  return format == csv || format == geojson || format == geojson_lines ||
         format == geojson_sequence;
}

/// The names that output_format_named() knows.
std::vector<std::string> output_format_names();
std::optional<OutputFormat> output_format_named(std::string_view name);

/// The format that a file's extension asks for, if any.
/// Throws Error for the extension of a format that is not written.
std::optional<OutputFormat> output_format_of(const std::string& path);

/// Writes each result with what its record should pass on.
class Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  virtual ~Writer() = default;

  virtual void write(const Record& record, const Result& result) = 0;

  /// Shows the fields of a row, for a format that names them even if write() is never called.
  virtual void declare_columns(const Record& /*record*/, const Result& /*result*/) {}

  /// Writes what follows the last result.
  virtual void finish() {}
};

/// The output and the input must outlive the writer.
std::unique_ptr<Writer> open_writer(OutputFormat format, Output& output, const RecordStream& input);

std::unique_ptr<Writer> open_csv_writer(Output& output, const RecordStream& input);
std::unique_ptr<Writer> open_geojson_writer(Output& output, const RecordStream& input,
                                            OutputFormat format);
std::unique_ptr<Writer> open_svg_writer(Output& output);

}  // namespace vernier::io
