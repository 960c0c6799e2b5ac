#include <algorithm>
#include <map>
#include <set>

#include "io/attribute_names.hpp"
#include "io/spool.hpp"
#include "io/table_number.hpp"
#include "io/text.hpp"
#include "io/wkt.hpp"
#include "io/writer.hpp"

namespace vernier::io {
namespace {

bool starts_formula(char c) { return std::string_view("=+-@").contains(c); }

/// Whether a spreadsheet would run the text as a formula, perhaps after trimming it.
bool is_formula(std::string_view text) {
  text = trim(text);
  return text.size() > 1 && starts_formula(text[0]) && !is_table_number(text);
}

/// A reader that splits at semicolons or tabs ignores our quotes, and starts a cell after these.
bool is_foreign_separator(char c) { return c == ';' || c == '\t' || c == '\n' || c == '\r'; }

/// Whether such a reader would find a formula at the start of `rest`, which follows `separator`.
bool starts_foreign_formula(std::string_view rest, char separator) {
  if (!is_foreign_separator(separator)) return false;
  rest.remove_prefix(std::min(rest.find_first_not_of(" \""), rest.size()));
  return !rest.empty() && starts_formula(rest[0]) &&
         is_formula(rest.substr(0, rest.find(separator)));
}

bool needs_quotes(std::string_view text) {
  if (comment_marker(text) > 0 || trim(text) != text) return true;
  char previous = 0;
  return std::ranges::any_of(text, [&](char c) {
    const bool starts_cell = is_foreign_separator(previous);
    previous = c;
    return c == ',' || c == '"' || c == '\n' || c == '\r' || (starts_cell && starts_formula(c));
  });
}

void append_cell(std::string& out, std::string_view text) {
  const bool is_quoted = needs_quotes(text);
  if (is_quoted) out += '"';
  if (is_formula(text)) out += '\'';
  // This loop vectorises, and spares long WKT the one below.
  unsigned char needs_escapes = 0;
  for (const char c : text) needs_escapes |= c == '"' || c == ';' || c <= '\r' ? 1U : 0U;
  std::size_t copied = 0;
  for (std::size_t i = 0; needs_escapes != 0 && i < text.size(); ++i) {
    const bool is_quote = text[i] == '"';
    if (!is_quote && !starts_foreign_formula(text.substr(i + 1), text[i])) continue;
    out.append(text.substr(copied, i + 1 - copied)) += is_quote ? '"' : '\'';
    copied = i + 1;
  }
  out += text.substr(copied);
  if (is_quoted) out += '"';
}

/// Any feature may bring a new property, so rows wait in a spool until all columns are known.
class CsvWriter final : public Writer {
 public:
  CsvWriter(Output& output, const RecordStream& input) : output_(&output), input_(&input) {}

  void write(const Record& record, const Result& result) override {
    fill_cells(record, result);
    spool_row();
  }

  void declare_columns(const Record& record, const Result& result) override {
    if (rows_ == 0) fill_cells(record, result);
  }

  void finish() override {
    if (columns_.empty()) return;
    std::string& out = output_->text();
    append_header(out);
    for (std::size_t row = 0; row < rows_; ++row) {
      RowSize size{};
      spool_.read(&size, sizeof size);
      out.resize(out.size() + size.bytes);
      spool_.read(out.data() + out.size() - size.bytes, size.bytes);
      out.append(columns_.size() - size.cells, ',') += '\n';
      output_->drain();
    }
  }

 private:
  /// In the order of their claim to a name.
  enum class Origin : std::uint8_t { measure, property, id };
  using Column = std::pair<Origin, std::string>;

  struct RowSize {
    std::size_t cells;
    std::size_t bytes;
  };

  void fill_cells(const Record& record, const Result& result) {
    std::ranges::fill(cells_, std::nullopt);
    next_column_ = 0;
    if (!record.id.is_null()) set(Origin::id, "id", record.id.content);
    for (const Field& field : record.properties) {
      set(Origin::property, field.name, field.value.content);
    }
    for (const Field& field : result.measures) {
      set(Origin::measure, field.name, field.value.content);
    }
    const Geometry* const geometry = choose_geometry(record, result);
    if (geometry != nullptr) {
      has_geometry_ = true;
      wkt_.clear();
      if (!geometry->parts.empty()) append_wkt(wkt_, *geometry);
      set(Origin::measure, "wkt", wkt_);
    }
    // Without the SRID of an assumed system, a later command would measure in degrees.
    const bool has_points = geometry != nullptr && !geometry->points.empty();
    const auto srid =
        has_points && record.system.is_assumed() ? record.system.get_srid() : record.srid;
    if (srid && (geometry != nullptr || input_->description().has_srid_column)) {
      srid_ = std::to_string(*srid);
      set(Origin::measure, srid_column, srid_);
    }
  }

  /// A table that is written to a file may replace the input, so it keeps the input's geometry.
  [[nodiscard]] const Geometry* choose_geometry(const Record& record, const Result& result) const {
    if (result.geometry) return &*result.geometry;
    const bool is_table = input_->description().format == InputFormat::table;
    return is_table && output_->is_file() ? &record.geometry : nullptr;
  }

  std::size_t find_column(Origin origin, std::string_view name) {
    // Rows mostly repeat the columns of the first, in order.
    if (next_column_ < columns_.size() && columns_[next_column_].first == origin &&
        columns_[next_column_].second == name && !cells_[next_column_]) {
      return next_column_;
    }
    const Column column(origin, name);
    for (auto [at, end] = positions_.equal_range(column); at != end; ++at) {
      if (!cells_[at->second]) return at->second;
    }
    columns_.push_back(column);
    cells_.emplace_back();
    return positions_.emplace(column, columns_.size() - 1)->second;
  }

  void set(Origin origin, std::string_view name, std::string_view text) {
    const std::size_t column = find_column(origin, name);
    cells_[column] = text;
    next_column_ = column + 1;
  }

  void spool_row() {
    row_.clear();
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      if (i > 0) row_ += ',';
      append_cell(row_, cells_[i].value_or(""));
    }
    // A missing geometry must not read back as a blank line.
    if (row_.find_first_not_of(',') == std::string::npos) row_.insert(0, R"("")");
    const RowSize size{.cells = cells_.size(), .bytes = row_.size()};
    spool_.write(&size, sizeof size);
    spool_.write(row_.data(), row_.size());
    ++rows_;
  }

  /// Whether an input's field of this name would be read as a part of the result.
  [[nodiscard]] bool is_reserved(std::string_view name) const {
    return positions_.contains({Origin::measure, std::string(strip_exact_prefix(name))}) ||
           (has_geometry_ &&
            (equal_ignoring_case(name, "wkt") || equal_ignoring_case(name, srid_column)));
  }

  void rename_displaced_columns() {
    std::set<std::string, std::less<>> original_names;
    for (const auto& [origin, name] : columns_) original_names.insert(name);
    std::set<std::string, std::less<>> final_names;
    for (const auto& [column, position] : positions_) {
      auto& [origin, name] = columns_[position];
      if (origin != Origin::measure && (is_reserved(name) || final_names.contains(name))) {
        const bool is_exact_form = strip_exact_prefix(name) != name;
        name = rename_input_field(name, [&](std::string_view other) {
          // The new name of its measure does not stand in the way of an exact form.
          return original_names.contains(other) ||
                 (final_names.contains(other) && (!is_exact_form || other.contains(exact_prefix)));
        });
      }
      final_names.insert(name);
    }
  }

  void append_header(std::string& out) {
    rename_displaced_columns();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (i > 0) out += ',';
      append_cell(out, columns_[i].second);
    }
    out += '\n';
  }

  Output* output_;
  const RecordStream* input_;
  std::vector<Column> columns_;
  std::multimap<Column, std::size_t> positions_;
  std::vector<std::optional<std::string_view>> cells_;
  std::size_t next_column_ = 0;
  bool has_geometry_ = false;
  std::string wkt_;
  std::string srid_;
  std::string row_;
  Spool spool_;
  std::size_t rows_ = 0;
};

}  // namespace

std::unique_ptr<Writer> open_csv_writer(Output& output, const RecordStream& input) {
  return std::make_unique<CsvWriter>(output, input);
}

}  // namespace vernier::io
