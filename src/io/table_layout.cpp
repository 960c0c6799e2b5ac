#include "io/table_layout.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>
#include <tuple>

#include "io/column_names.hpp"
#include "io/table_number.hpp"
#include "io/table_sample.hpp"
#include "io/text.hpp"
#include "io/wkt.hpp"

// The first rows are read with each delimiter in turn, and the reading that explains most wins.
namespace vernier::io {
namespace {

constexpr std::string_view delimiters = "\t;,| ";

std::size_t count_filled(const Cells& cells) {
  return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string()));
}

bool has_number_at(const Cells& cells, std::size_t index) {
  return index < cells.size() && is_table_number(split_hemisphere(cells[index]).number);
}

bool fits(const Cells& cells, const Columns& columns) {
  if (!columns.geometry) return has_number_at(cells, columns.x) && has_number_at(cells, columns.y);
  return *columns.geometry < cells.size() && is_geometry_cell(cells[*columns.geometry]);
}

std::optional<std::size_t> count_in(const SampleRow& row) {
  return count_filled(row.cells) == 1 ? whole_number(row.cells[0]) : std::nullopt;
}

/// From the weakest to the strongest. `title_words` are known names with no data below them, in a
/// line that could be a title.
enum class Evidence : std::uint8_t { none, title_words, numbers, geometry, names, names_and_data };

/// One way to read the sample.
struct Reading {
  Evidence evidence = Evidence::none;
  Columns columns = {};
  Cells header = {};
  /// Rows above this one are titles.
  std::size_t titles = 0;
  /// The first row that is neither title nor header.
  std::size_t first_row = 0;
  std::optional<std::size_t> count = {};
  std::string note = {};
};

/// Whether the row starts like a number, or has coordinates where a title or header has none.
bool resembles_data(const SampleRow& row, const Columns& columns) {
  const std::size_t lead = row.text.find_first_not_of("+-.\"");
  if (lead < row.text.size() && is_digit(row.text[lead])) return true;
  if (columns.geometry) return find_bracketed_point(row.text) != std::string::npos;
  return has_number_at(row.cells, columns.x) || has_number_at(row.cells, columns.y);
}

/// Whether the row fits the columns, or has a missing value in the geometry column.
bool is_data_row(const Cells& cells, const Columns& columns) {
  if (fits(cells, columns)) return true;
  if (!columns.geometry || *columns.geometry >= cells.size()) return false;
  return cells[*columns.geometry].empty() || spells_missing(cells[*columns.geometry]);
}

Reading under_header(Evidence evidence, const Sample& sample, std::size_t index,
                     const Columns& columns) {
  return {evidence, columns, sample[index].cells, index, index + 1};
}

/// A reading whose data starts at `index`, under whatever header stands above it.
Reading from_row(Evidence evidence, const Sample& sample, std::size_t index,
                 const Columns& columns) {
  while (columns.geometry && index > 0 &&
         sample[index - 1].cells.size() == sample[index].cells.size() &&
         is_data_row(sample[index - 1].cells, columns)) {
    --index;
  }
  if (index > 0 && sample[index - 1].cells.size() >= count_filled(sample[index].cells) &&
      !resembles_data(sample[index - 1], columns)) {
    return under_header(evidence, sample, index - 1, columns);
  }
  return {evidence, columns, {}, index, index};
}

Reading by_names(const Sample& sample, char delimiter, const ReadOptions& options) {
  const bool by_position = is_decimal(options.x_column) || is_decimal(options.geometry_column);
  Reading best;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const SampleRow& row = sample[i];
    for (const Cells& comment : row.comments | std::views::reverse) {
      if (best.evidence != Evidence::none || comment.size() != row.cells.size()) continue;
      const auto columns = named_columns(comment, options);
      if (columns && is_data_row(row.cells, *columns) && !fits(comment, *columns)) {
        return {Evidence::names_and_data, *columns, comment, i, i};
      }
    }
    // A cell of data may be a known name, and must not make titles of the rows above it.
    const bool is_under_header = best.evidence == Evidence::names &&
                                 count_filled(best.header) > 1 &&
                                 best.header.size() == row.cells.size();
    if (!by_position && is_under_header) break;
    if (options.x_column.empty() && options.geometry_column.empty() && geometry_column(row.cells))
      break;
    const auto columns = named_columns(row.cells, options);
    if (!columns) continue;
    // Only columns chosen by position can fit the row that names them.
    const bool is_data = fits(row.cells, *columns);
    if (is_data || (i + 1 < sample.size() && fits(sample[i + 1].cells, *columns))) {
      if (by_position)
        return from_row(Evidence::names_and_data, sample, is_data ? i : i + 1, *columns);
      return under_header(Evidence::names_and_data, sample, i, *columns);
    }
    const bool may_be_title = delimiter == ' ' || row.cells.size() == 1;
    const Evidence evidence = may_be_title ? Evidence::title_words : Evidence::names;
    if (evidence > best.evidence) best = under_header(evidence, sample, i, *columns);
  }
  return best;
}

/// Whether the first row is qhull's: a dimension and perhaps a comment, above a count.
bool starts_with_dimension(const Sample& sample) {
  if (sample.size() < 2 || !count_in(sample[1])) return false;
  const std::string& text = sample[0].text;
  if (!text.starts_with('2') && !text.starts_with('3')) return false;
  return text.size() == 1 || (text[1] == ' ' && is_letter(text[2]));
}

/// Whether the first of three or more columns of numbers could be an id rather than x.
bool may_be_ids(const Sample& sample, std::size_t first_row, std::size_t column) {
  return std::ranges::all_of(std::span(sample).subspan(first_row), [&](const SampleRow& row) {
    return column >= row.cells.size() || whole_number(row.cells[column]);
  });
}

/// Whether the cells are 0, 1 and so on, after any empty one: the names that pandas gives columns.
bool counts_from_nought(const Cells& cells) {
  const std::size_t first = cells.front().empty() ? 1 : 0;
  for (std::size_t i = first; i < cells.size(); ++i) {
    if (cells[i] != std::to_string(i - first)) return false;
  }
  return true;
}

/// Judges two columns of numbers under names that are not known.
void judge_header(const Sample& sample, Reading& reading) {
  const Cells& header = reading.header;
  Columns& columns = reading.columns;
  const bool is_pair = count_filled(header) <= 2 && columns.y < header.size();
  if (is_pair && has_y_first(header[columns.x], header[columns.y])) {
    std::swap(columns.x, columns.y);
  } else if (!is_pair || names_axis(header[columns.x], Axis::y) ||
             names_axis(header[columns.y], Axis::x)) {
    columns.doubt =
        std::format("cannot tell the coordinates among the columns {}; choose with --x and --y",
                    quote(sample[reading.titles].text));
    return;
  }
  columns.are_degrees =
      names_longitude(header[columns.x]) && names_axis(header[columns.y], Axis::y);
  reading.note = std::format("took {} as x and {} as y; --x and --y choose otherwise",
                             quote(header[columns.x]), quote(header[columns.y]));
}

/// Why the first two numbers of each row from `first` on may not be a point; empty if they are.
std::string doubt_without_header(const Sample& sample, std::size_t first) {
  const SampleRow& row = sample[first];
  const std::vector<std::size_t> numbers = find_indices(row.cells, is_table_number);
  const auto rest = std::span(sample).subspan(first + 1);
  const auto has_floats = [](const SampleRow& other) {
    return std::ranges::all_of(other.cells, [](const auto& cell) { return cell.contains('.'); });
  };
  if (row.text.starts_with("0,1") && counts_from_nought(row.cells) && rest.size() > 1 &&
      std::ranges::all_of(rest, has_floats)) {
    return quote(row.text) +
           " may be a point, or the header that pandas writes; put a header such as x,y above it "
           "or in its place";
  }
  if (numbers.size() > 3 && rest.empty()) {
    return std::format(
        "one line holds {} numbers; give each point a line, or choose two with --x and --y",
        numbers.size());
  }
  if (numbers[1] > numbers[0] + 1 ||
      (numbers.size() > 2 && may_be_ids(sample, first, numbers[0]))) {
    return std::format(
        "there are {} columns, {} of numbers, and no header; choose two by position, as in "
        "--x 1 --y 2 or --x 2 --y 3",
        row.cells.size(), numbers.size());
  }
  return {};
}

/// Whether the text holds WKT with coordinates, however the delimiter cuts it.
bool contains_wkt(std::string_view text) {
  const std::size_t bracket = find_bracketed_point(text);
  for (std::size_t i = 0; bracket != none && i < bracket; ++i) {
    const bool starts_word = is_letter(text[i]) && (i == 0 || !is_letter(text[i - 1]));
    if (starts_word && looks_like_wkt(text.substr(i))) return true;
  }
  return false;
}

Reading by_numbers(const Sample& sample) {
  const bool is_qhull = starts_with_dimension(sample);
  for (std::size_t i = is_qhull ? 2 : 0; i < sample.size(); ++i) {
    const Cells& cells = sample[i].cells;
    if (const auto columns = find_hemisphere_columns(cells)) {
      return from_row(Evidence::numbers, sample, i, *columns);
    }
    const std::vector<std::size_t> numbers = find_indices(cells, is_table_number);
    if (numbers.size() < 2) continue;
    const bool is_pandas_header = sample[i].text.starts_with(",0,1") && counts_from_nought(cells) &&
                                  i + 1 < sample.size() && !sample[i + 1].cells.front().empty();
    Reading reading = (is_pandas_header ? under_header : from_row)(
        Evidence::numbers, sample, i, {.x = numbers[0], .y = numbers[1]});
    // pandas and R leave their index without a name.
    if (!reading.header.empty() && reading.header.front().empty() && numbers[0] == 0 &&
        numbers.size() > 2) {
      reading.columns = {.x = numbers[1], .y = numbers[2]};
    }
    if (contains_wkt(sample[i].text)) {
      reading.columns.doubt =
          "the WKT is not a cell of its own; put quotes around it, or tabs between the cells";
    } else if (!reading.header.empty()) {
      judge_header(sample, reading);
    } else if (!is_qhull) {
      reading.columns.doubt = doubt_without_header(sample, i);
    }
    return reading;
  }
  return {};
}

/// Coordinates beside a geometry are its label point or centre, unless a row has only coordinates.
Columns prefer_geometry(const Sample& sample, const Columns& coordinates, Columns geometry) {
  const auto has_only_coordinates = [&](const SampleRow& row) {
    return fits(row.cells, coordinates) && !fits(row.cells, geometry);
  };
  if (std::ranges::any_of(sample, has_only_coordinates)) {
    geometry.doubt = std::format(
        "column {} holds a geometry in only some rows that have coordinates; choose with "
        "--geometry, or --x and --y",
        geometry.geometry.value() + 1);
  }
  return geometry;
}

Reading best_reading(const Sample& sample, char delimiter, const ReadOptions& options) {
  Reading named = by_names(sample, delimiter, options);
  if (!options.x_column.empty() || !options.geometry_column.empty()) return named;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const auto geometry = geometry_column(sample[i].cells);
    if (!geometry) continue;
    if (named.evidence == Evidence::none) return from_row(Evidence::geometry, sample, i, *geometry);
    if (!named.columns.geometry) named.columns = prefer_geometry(sample, named.columns, *geometry);
    named.evidence = Evidence::names_and_data;
    break;
  }
  if (named.evidence >= Evidence::names) return named;
  Reading numbers = by_numbers(sample);
  if (numbers.evidence == Evidence::none) return named;
  // A title may hold the words x and y, but a header with a faulty first row is still the header.
  if (named.header.size() != sample[numbers.first_row].cells.size()) return numbers;
  named.evidence = Evidence::numbers;
  return named;
}

bool is_one_geometry(std::string_view cell) {
  if (!looks_like_geometry(cell)) return is_geojson_cell(cell);
  try {
    Record record;
    return parse_geometry(cell, Numbers::nearest_double, record) == cell.size();
  } catch (const Error&) {
    return false;  // Reported, with its line, when the row is read.
  }
}

/// The share of the cells under the header that are numbers or geometries.
double share_understood(const Sample& sample, const Reading& reading) {
  std::size_t understood = 0;
  std::size_t cells = 0;
  for (const SampleRow& row : std::span(sample).subspan(reading.first_row)) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (has_number_at(row.cells, i) || is_one_geometry(row.cells[i])) ++understood;
    }
    cells += count_filled(row.cells);
  }
  return cells == 0 ? 0 : static_cast<double>(understood) / static_cast<double>(cells);
}

/// Whether a title could be data, or the real header above a faulty first row.
bool resembles_table_row(const SampleRow& title, const Reading& reading) {
  if (reading.header.empty()) return resembles_data(title, reading.columns);
  if (title.cells.size() != reading.header.size()) return false;
  return fits(title.cells, reading.columns) ||
         (reading.evidence == Evidence::geometry && title.cells.size() > 1 &&
          count_filled(title.cells) == title.cells.size());
}

/// Takes a count from the titles, and makes sure that no faulty row of data passes for a title.
void check_titles(const Source& source, const Sample& sample, Reading& reading) {
  const bool is_qhull = starts_with_dimension(sample);
  for (std::size_t i = is_qhull ? 1 : 0; i < reading.titles; ++i) {
    const SampleRow& row = sample[i];
    if (reading.header.empty() && i + 1 == reading.titles && count_in(row)) {
      reading.count = count_in(row);
    } else if (resembles_table_row(row, reading)) {
      fail_at(source.place(row.offset),
              quote(row.text) + " is not a row like those below; start a title with #");
    }
  }
}

/// Where spaces separate cells, a name of two words would shift the columns after it.
void check_spaced_header(const Source& source, const Sample& sample, const Reading& reading) {
  const auto rows = std::span(sample).subspan(reading.first_row);
  const auto is_short = [&](const SampleRow& row) {
    return row.cells.size() < reading.header.size();
  };
  if (std::max(reading.columns.x, reading.columns.y) > 1 && !rows.empty() &&
      std::ranges::all_of(rows, is_short)) {
    fail_at(
        source.place(sample[reading.titles].offset),
        std::format("the header has {} words, but the rows have {} cells; put quotes around a name "
                    "that holds a space",
                    reading.header.size(), rows.front().cells.size()));
  }
}

/// Names a column by its position where the header does not, and numbers a repeated name.
void complete_names(Cells& names) {
  std::set<std::string> taken;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].empty()) names[i] = std::to_string(i + 1);
    while (!taken.insert(names[i]).second) names[i] += std::format("_{}", i + 1);
  }
}

[[noreturn]] void fail_without_columns(const Source& source, const Sample& sample,
                                       const ReadOptions& options) {
  const std::string start = sample.empty() ? "" : sample[0].text;
  if (sample.size() > 1 && sample[1].text == "SECTION") {
    fail_at({.file = source.place().file},
            std::format("is DXF; convert it with {}", ogr_conversion));
  }
  std::string wanted = "WKT, hex WKB, GeoJSON or columns of coordinates";
  if (!options.x_column.empty()) {
    wanted = std::format("columns {} and {}", quote(options.x_column), quote(options.y_column));
  } else if (!options.geometry_column.empty()) {
    wanted = "column " + quote(options.geometry_column);
  }
  fail_at(source.place(sample.empty() ? 0 : sample[0].offset),
          std::format("found no {} in the text that starts {}", wanted, quote(start)));
}

TableLayout layout_of(const Sample& sample, const Reading& reading) {
  TableLayout layout;
  const Columns& columns = layout.columns = reading.columns;
  layout.names = layout.header = reading.header;
  layout.count = reading.count;
  layout.note = reading.note;
  const Cells no_cells;
  const Cells& first =
      reading.first_row < sample.size() ? sample[reading.first_row].cells : no_cells;
  layout.least_cells = columns.geometry.value_or(std::max(columns.x, columns.y)) + 1;
  if (layout.header.empty()) layout.names.resize(first.size());
  layout.names.resize(std::max(layout.names.size(), layout.least_cells));
  complete_names(layout.names);
  if (columns.geometry && reading.evidence == Evidence::names &&
      !find_axis_columns(layout.header).x.empty()) {
    layout.note = std::format("took {} as the geometry; --x and --y choose coordinates instead",
                              quote(layout.names[*columns.geometry]));
  }
  for (const SampleRow& row : std::span(sample).subspan(reading.first_row)) {
    if (!fits(row.cells, columns)) continue;
    if (columns.geometry) {
      layout.has_geojson |= is_geojson_cell(trim(row.cells[*columns.geometry]));
    } else {
      layout.first_coordinates.push_back(row.cells[columns.x]);
      layout.first_coordinates.push_back(row.cells[columns.y]);
    }
  }
  const std::vector<std::size_t> numbers = find_indices(first, is_table_number);
  layout.starts_with_number = has_number_at(first, 0);
  if (!columns.geometry && layout.least_cells > 2 && !numbers.empty()) {
    layout.least_cells = std::clamp(numbers.back() + 1, layout.least_cells, layout.names.size());
  }
  return layout;
}

}  // namespace

TableLayout read_table_layout(Source& source, const ReadOptions& options) {
  Sample sample;
  Reading reading;
  char delimiter = 0;
  std::tuple<Evidence, double, std::size_t> best_score;
  for (const char candidate : delimiters) {
    Sample candidate_sample = take_sample(source, candidate);
    Reading candidate_reading = best_reading(candidate_sample, candidate, options);
    // Words and numbers within a cell say nothing against a delimiter that explains a header.
    const bool is_settled =
        reading.evidence >= Evidence::geometry && (candidate == ' ' || reading.header.size() > 1);
    const std::tuple score{candidate_reading.evidence,
                           is_settled ? 0 : share_understood(candidate_sample, candidate_reading),
                           is_settled ? 0 : sample_rows - candidate_reading.first_row};
    if (delimiter != 0 && score <= best_score) continue;
    best_score = score;
    delimiter = candidate;
    sample = std::move(candidate_sample);
    reading = std::move(candidate_reading);
  }

  // A count of nought, alone or under qhull's dimension, announces an empty set of points.
  const bool is_empty =
      sample.empty() ||
      (sample.size() == (starts_with_dimension(sample) ? 2 : 1) && count_in(sample.back()) == 0U);
  if (is_empty) {
    reading = {};
    reading.titles = reading.first_row = sample.size();
  } else if (reading.evidence == Evidence::none) {
    fail_without_columns(source, sample, options);
  } else if (!reading.columns.doubt.empty()) {
    fail_at(source.place(sample[reading.titles].offset), reading.columns.doubt);
  }
  if (reading.evidence == Evidence::geometry && reading.header.size() == 1 &&
      trim(source.line_at(sample[reading.titles].end)).empty()) {
    fail_at(source.place(sample[reading.titles].offset),
            quote(reading.header[0]) +
                " may be a title, or the name of a column whose first row is NULL; start a title "
                "with #, or pass --geometry with the name");
  }
  check_titles(source, sample, reading);
  if (delimiter == ' ') check_spaced_header(source, sample, reading);
  TableLayout layout = layout_of(sample, reading);
  layout.delimiter = delimiter;
  if (reading.first_row > reading.titles || reading.header.empty()) {
    if (reading.first_row > 0) source.consume(sample[reading.first_row - 1].end);
  } else {
    source.consume(sample[reading.first_row].offset);  // The header is a comment.
  }
  return layout;
}

}  // namespace vernier::io
