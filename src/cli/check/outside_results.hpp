#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/check/operation.hpp"
#include "cli/job.hpp"
#include "io/geojson_parser.hpp"
#include "io/table_number.hpp"
#include "io/table_row.hpp"

namespace vernier::cli {

/// What another program answered, record by record: the file of `--against`. It holds geometries in
/// any format that the program reads, a column of numbers, or what `--to json` writes.
class OutsideResults {
 public:
  /// The job and the operation must outlive this.
  OutsideResults(const Job& job, const Operation& operation);

  /// Throws Error if there is none left.
  Claim next();

  /// Throws Error if any is left.
  void require_end();

 private:
  bool open_numbers();
  void open_geometries(bool row_records);
  bool next_row();
  std::optional<Claim> read_own_json();
  std::optional<Claim> read();
  std::optional<double> number_in(std::string_view cell);
  [[nodiscard]] std::string_view get_measure_name() const;
  [[nodiscard]] std::vector<std::string_view> list_number_names(bool prefers_value) const;
  Claim claim_of(const io::Record& record);
  Claim read_main_parts(const io::Record& record);
  void read_measures(const io::Record& record, batch::ClaimDetails& details);

  const Operation* operation_;
  bool is_by_perimeter_;
  std::string name_;
  std::optional<std::string> column_name_;
  std::unique_ptr<std::istream> stream_;
  std::optional<io::Source> source_;
  std::size_t count_ = 0;

  std::unique_ptr<io::Reader> reader_;
  io::Record record_;
  io::Numbers numbers_;
  std::optional<io::GeoJsonParser> own_json_;

  io::DecimalMark decimal_mark_;
  io::RowCutter cutter_{','};
  io::NumberStyle style_{',', io::DecimalMark::detect};
  io::Row row_;
  io::Place place_;
  std::size_t column_ = 0;
  /// Empty unless the results are the columns that a header names.
  std::vector<std::string> header_;
  std::size_t columns_ = 1;
  bool has_companion_ = false;
};

}  // namespace vernier::cli
