#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/number.hpp"
#include "io/record.hpp"
#include "io/source.hpp"

namespace vernier::io {

/// `geometry_text` is WKT and hex WKB, which may be mixed.
enum class InputFormat : std::uint8_t { detect, geometry_text, geojson, table };

/// About how many points of a long record are handed over at a time.
inline constexpr std::size_t points_per_piece = std::size_t{1} << 15;

struct ReadOptions {
  InputFormat format = InputFormat::detect;
  Numbers numbers = Numbers::nearest_double;
  /// Table columns, by name or by position from 1. Empty ones are found from the table.
  std::string x_column;
  std::string y_column;
  std::string geometry_column;
  DecimalMark decimal_mark = DecimalMark::detect;
  /// Makes each row of a coordinate table a point record, with all its columns as properties.
  bool row_records = false;
};

/// What an input has said of itself so far.
struct Description {
  InputFormat format = InputFormat::detect;
  /// Whether the column names declare longitude and latitude.
  bool declares_degrees = false;
  /// That of the first GeoJSON feature collection that has a `crs`.
  crs::System system;
  /// Members of a GeoJSON feature collection, such as `name` and `crs`; never `bbox`.
  std::vector<Field> members;
  /// The names of the properties that a table gives each record.
  std::vector<std::string> property_names;
  /// Whether a table has the column `srid`.
  bool has_srid_column = false;
  /// Whether a table's geometry column holds GeoJSON.
  bool has_geojson_cells = false;
  /// Assumptions that the user should hear of.
  std::vector<std::string> notes;
};

/// The records of one input, in order and in bounded memory.
class Reader {
 public:
  explicit Reader(InputFormat format) { description_.format = format; }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader() = default;

  /// Replaces `record` by the next record or piece of one. False at the end.
  /// Throws Error with the file, the place and the cause.
  virtual bool next(Record& record) = 0;

  [[nodiscard]] const Description& description() const { return description_; }

 protected:
  Description& describe() { return description_; }

 private:
  Description description_;
};

/// The reader for the format that the options name or the text shows. The source must outlive it.
std::unique_ptr<Reader> open_reader(Source& source, const ReadOptions& options);

std::unique_ptr<Reader> open_geometry_text(Source& source, const ReadOptions& options);
std::unique_ptr<Reader> open_geojson(Source& source, const ReadOptions& options);
std::unique_ptr<Reader> open_table(Source& source, const ReadOptions& options);

/// Whether the text starts as WKT or hex WKB does.
bool looks_like_geometry(std::string_view text);

/// Whether the text is how a database, R or Python writes a missing value.
bool spells_missing(std::string_view text);

/// Reads the WKT or hex WKB at the start of the text, and returns the number of bytes used.
std::size_t parse_geometry(std::string_view text, Numbers numbers, Record& record);

}  // namespace vernier::io
