#include <algorithm>
#include <array>
#include <format>
#include <optional>
#include <utility>

#include <vernier/number/error.hpp>

#include "io/attribute_names.hpp"
#include "io/crs.hpp"
#include "io/geojson_parser.hpp"
#include "io/reader.hpp"
#include "io/table_layout.hpp"
#include "io/table_number.hpp"
#include "io/table_plain_rows.hpp"
#include "io/table_row.hpp"
#include "io/text.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

/// Such as #N/A, #DIV/0! and #NAME?, in any language.
bool is_spreadsheet_error(std::string_view cell) {
  return std::ranges::none_of(cell, [](char c) { return c != to_upper(c) || c == ' '; }) &&
         (cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N"));
}

bool is_total_label(std::string_view cell) {
  return std::ranges::any_of(std::array{"total", "sum", "grand total", "subtotal"},
                             [&](const char* label) { return starts_ignoring_case(cell, label); });
}

/// Whether the cell has N or S and two digits at most before its decimal mark, unlike a northing.
bool is_latitude(std::string_view cell) {
  const SplitCoordinate split = split_hemisphere(cell);
  return split.axis == Axis::y &&
         split.number.substr(0, split.number.find_first_of(".,")).size() < 3;
}

class TableReader final : public Reader {
 public:
  TableReader(Source& source, const ReadOptions& options)
      : Reader(InputFormat::table),
        source_(&source),
        numbers_(options.numbers),
        row_records_(options.row_records),
        layout_(read_table_layout(source, options)),
        cutter_(layout_.delimiter),
        style_(layout_.delimiter, options.decimal_mark) {
    const std::vector<std::string>& cells = layout_.first_coordinates;
    for (const std::string& cell : cells) style_.learn_grouping(cell);
    describe().declares_degrees =
        layout_.columns.are_degrees || (!cells.empty() && is_latitude(cells[1]));
    if (description().declares_degrees) style_.rule_out_grouping();
    describe().has_geojson_cells = layout_.has_geojson;
    describe_columns();
    if (!layout_.note.empty()) {
      describe().notes.push_back(std::format("{}: {}", source.place().file, layout_.note));
    }
  }

  bool next(Record& record) override {
    if (ended_) return false;
    record.clear();
    if (row_records_ || layout_.columns.geometry) {
      if (!std::exchange(row_waits_, false) && !next_row()) return false;
      record.place = place_;
      if (empty_rows_ > 0) {
        record.place.line -= empty_rows_--;
        row_waits_ = true;
        return true;
      }
      located(place_, [&] { read_row_record(record); });
      return true;
    }
    record.place = {.file = source_->place().file};
    const std::size_t part = record.geometry.open(Shape::multi_point);
    while (record.geometry.points.size() < points_per_piece) {
      if (read_plain_rows(record.geometry) > 0) continue;
      if (!next_row()) break;
      located(place_, [&] {
        read_point(record.geometry);
        if (srid_index_) read_srid(row_.cells[*srid_index_], point_set_srid_);
      });
    }
    record.srid = point_set_srid_;
    record.geometry.close(part);
    record.continues = !ended_;
    return true;
  }

 private:
  void describe_columns() {
    for (std::size_t i = 0; i < layout_.names.size(); ++i) {
      if (i == layout_.columns.geometry) continue;
      if (equal_ignoring_case(layout_.names[i], srid_column)) {
        srid_index_ = i;
        describe().has_srid_column = true;
      } else if (row_records_ || layout_.columns.geometry) {
        describe().property_names.push_back(layout_.names[i]);
      }
    }
  }

  /// Reads the rows ahead that need none of the checks below, and returns how many there were.
  std::size_t read_plain_rows(Geometry& geometry) {
    const bool spells = numbers_ == Numbers::spelled_double;
    if ((numbers_ != Numbers::nearest_double && !spells) || srid_index_) return 0;
    const PlainRows plain(layout_, style_.has_decimal_point(), spells);
    const auto [bytes, rows] = plain.read(source_->window(), geometry, sum_);
    source_->consume(bytes, rows);
    rows_ += rows;
    return rows;
  }

  /// Moves to the next row of data. At the end, checks the table as a whole and returns false.
  bool next_row() {
    while (cutter_.cut(*source_, 0, row_)) {
      place_ = source_->place();
      source_->consume(row_.bytes, row_.lines);
      if (is_missing_record()) row_.cells.resize(layout_.names.size());
      if (row_.cells.empty() && is_empty_row()) ++empty_rows_;
      if (row_.cells.empty() || take_comment() || repeats_header() || take_footer()) continue;
      check_cells();
      rows_ += 1 + (layout_.columns.geometry ? empty_rows_ : 0);
      return true;
    }
    ended_ = true;
    check_table();
    return false;
  }

  /// A row with nothing in it is blank, unless its first cell alone is in quotes, as pandas and
  /// this program write it.
  [[nodiscard]] bool is_missing_record() const {
    return row_.cells.empty() && layout_.columns.geometry && row_.text.starts_with('"') &&
           std::ranges::count(row_.text, '"') == 2;
  }

  /// Whether a line without cells is a row. With one column, that is how psql writes NULL.
  [[nodiscard]] bool is_empty_row() const {
    const std::string_view text = row_.text;
    if (text.empty()) return layout_.names.size() == 1;
    return text.contains(layout_.delimiter) && text.find_first_of("-=") == none;
  }

  /// Whether the line has as many cells as the header, or a coordinate or geometry in its column.
  [[nodiscard]] bool has_row_shape() const {
    const auto& cells = row_.cells;
    const Columns& columns = layout_.columns;
    const auto has_data = [&](std::size_t i) {
      if (i >= cells.size()) return false;
      if (!columns.geometry) return is_table_number(split_hemisphere(cells[i]).number);
      return cells[i].empty() || is_geometry_cell(cells[i]);
    };
    return cells.size() == layout_.header.size() ||
           has_data(columns.geometry.value_or(columns.x)) ||
           (!columns.geometry && has_data(columns.y));
  }

  /// A line that starts with a comment marker is a comment only if it cannot be a row.
  bool take_comment() {
    const std::size_t marker = comment_marker(row_.text);
    if (marker == 0) return false;
    if (row_.cells.size() >= layout_.least_cells && is_spreadsheet_error(row_.cells[0]))
      return false;
    const Columns& columns = layout_.columns;
    const bool starts_with_data = columns.geometry.value_or(std::min(columns.x, columns.y)) == 0;
    const bool is_word = layout_.delimiter == ' ' && row_.cells.front().size() == marker;
    if (starts_with_data || is_word || !has_row_shape()) {
      has_comments_ = true;
      return true;
    }
    if (layout_.starts_with_number || has_comments_) {
      fail_at(place_,
              quote(row_.text) +
                  " may be a comment or a row; delete it, or put quotes around its first cell");
    }
    return false;
  }

  /// Files joined end to end repeat their header.
  [[nodiscard]] bool repeats_header() const {
    return std::ranges::equal(row_.cells, layout_.header);
  }

  /// psql ends a table with a count such as "(3 rows)", which shows whether a row went unseen.
  bool take_footer() {
    const std::string_view text = row_.text;
    if (!text.starts_with('(') || (!text.ends_with(" rows)") && text != "(1 row)")) return false;
    const std::size_t rows = rows_ - std::exchange(rows_above_footer_, rows_);
    if (!text.starts_with(std::format("({} row", rows))) {
      fail_at(place_,
              std::format("{} ends a table of {}; psql's --csv keeps null and wrapped rows apart",
                          quote(text), rows));
    }
    return true;
  }

  void check_cells() {
    if (row_.has_bad_quotes) {
      fail_at(place_, "a quote is misplaced or never closed in " + quote(row_.text));
    }
    auto& cells = row_.cells;
    const std::size_t expected = layout_.names.size();
    if (cells.size() == expected) return;
    while (cells.size() > expected && cells.back().empty()) cells.pop_back();
    if (layout_.count == rows_) {
      fail_at(place_,
              std::format("{} follows the {} points that the count announces; give each set of "
                          "points a file of its own",
                          quote(row_.text), rows_));
    }
    if (cells.size() > expected && cells[expected].starts_with('#') &&
        is_space(layout_.delimiter)) {
      cells.resize(expected);
    }
    if (cells.size() > expected) {
      fail_at(place_,
              std::format("{} has {} cells where the table has {}; put quotes around a cell "
                          "that holds the delimiter, and name every column in the header",
                          quote(row_.text), cells.size(), expected));
    }
    if (cells.size() < layout_.least_cells) {
      fail_at(place_, std::format("{} has only {} of the table's {} cells", quote(row_.text),
                                  cells.size(), expected));
    }
    cells.resize(expected);
  }

  void check_table() const {
    const Place file{.file = source_->place().file};
    if (layout_.count && *layout_.count != rows_) {
      fail_at(file, std::format("the count above the rows says {} points, but {} follow",
                                *layout_.count, rows_));
    }
    located({.file = file.file, .line = doubtful_line_}, [&] { style_.require_no_doubt(); });
  }

  void read_point(Geometry& geometry) {
    read_coordinates(geometry);
    const Point<double> point = geometry.points.back();
    if (may_be_total(point, sum_) && rows_ > 2 && std::ranges::any_of(row_.cells, is_total_label)) {
      throw Error(quote(row_.text) + " is the total of the rows above, not a point; delete it");
    }
    sum_ = {sum_.x + point.x, sum_.y + point.y};
  }

  /// The row's coordinate as a plain decimal, which may be a view of `storage`.
  std::string_view read_coordinate(Axis axis, std::string& storage) {
    const std::string_view cell =
        row_.cells[axis == Axis::x ? layout_.columns.x : layout_.columns.y];
    const SplitCoordinate split = split_hemisphere(cell);
    if (split.axis.value_or(axis) != axis) {
      throw Error(std::format("{} is in the column of {}; choose the columns with --x and --y",
                              quote(cell), axis == Axis::x ? "x or longitude" : "y or latitude"));
    }
    const std::string_view plain = style_.to_plain(split.number, storage);
    if (!split.is_negated) return plain;
    storage = '-' + std::string(plain);
    return storage;
  }

  void read_coordinates(Geometry& geometry) {
    const std::string_view x = read_coordinate(Axis::x, x_storage_);
    add_point(geometry, x, read_coordinate(Axis::y, y_storage_), numbers_);
    if (doubtful_line_ == 0 && style_.is_in_doubt()) doubtful_line_ = place_.line;
  }

  void read_geojson(std::string_view cell, Record& record) {
    if (!geojson_parser_) geojson_parser_.emplace(numbers_);
    padded_cell_.assign(cell).append(Source::padding, ' ');
    geojson_parser_->parse_record({padded_cell_.data(), cell.size()}, record);
    crs_parser_.assign_system(record, *geojson_parser_);
  }

  void read_geometry(std::string_view cell, Record& record) {
    if (cell.empty() || spells_missing(cell)) return;
    if (cell.starts_with('{')) return read_geojson(cell, record);
    try {
      cell.remove_prefix(parse_geometry(cell, numbers_, record));
    } catch (const SyntaxError& error) {
      if (!looks_like_geometry(cell)) {
        throw Error(std::format("{}; --geometry, or --x and --y, choose other columns than {}",
                                error.what(),
                                quote(layout_.names[layout_.columns.geometry.value()])));
      }
      if (error.offset() < cell.size()) throw;
      throw Error(
          std::format("{}; in a table, WKT that holds the delimiter or a line break needs quotes",
                      error.what()));
    }
    if (!cell.empty()) throw Error(quote(trim(cell)) + " follows the geometry");
  }

  /// False if the cell holds text, which makes it an ordinary property.
  static bool read_srid(std::string_view cell, std::optional<std::int32_t>& record_srid) {
    const auto srid = parse_srid_cell(cell);
    if (!srid) return cell.empty() || spells_missing(cell);
    if (*srid > 0 && record_srid > 0 && record_srid != srid) {
      throw Error(std::format("the column {} has {}, but the geometry has SRID {}",
                              quote(srid_column), *srid, *record_srid));
    }
    record_srid = std::max(record_srid, srid);
    return true;
  }

  void read_row_record(Record& record) {
    if (layout_.columns.geometry) {
      read_geometry(trim(row_.cells[*layout_.columns.geometry]), record);
    } else {
      const std::size_t part = record.geometry.open(Shape::point);
      read_point(record.geometry);
      record.geometry.close(part);
    }
    for (std::size_t i = 0; i < layout_.names.size(); ++i) {
      if (i == layout_.columns.geometry) continue;
      if (i == srid_index_ && read_srid(row_.cells[i], record.srid)) continue;
      if (!is_utf8(row_.cells[i]) || !is_utf8(layout_.names[i])) {
        throw Error(std::format("column {} is not UTF-8; save the file so", i + 1));
      }
      record.properties.push_back({layout_.names[i], Value::text(row_.cells[i])});
    }
  }

  Source* source_;
  Numbers numbers_;
  bool row_records_;
  TableLayout layout_;
  RowCutter cutter_;
  NumberStyle style_;
  std::optional<std::size_t> srid_index_;
  /// That of a table that is one set of points, across its pieces.
  std::optional<std::int32_t> point_set_srid_;
  Row row_;
  Place place_;
  std::string x_storage_;
  std::string y_storage_;
  std::optional<GeoJsonParser> geojson_parser_;
  CrsParser crs_parser_;
  std::string padded_cell_;
  Point<double> sum_{0, 0};
  std::size_t rows_ = 0;
  std::size_t rows_above_footer_ = 0;
  std::size_t doubtful_line_ = 0;
  /// Rows of empty cells are missing records, but spreadsheets also leave them below a table. So
  /// they are given only once a row of data waits behind them.
  std::size_t empty_rows_ = 0;
  bool has_comments_ = false;
  bool row_waits_ = false;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<Reader> open_table(Source& source, const ReadOptions& options) {
  return std::make_unique<TableReader>(source, options);
}

}  // namespace vernier::io
