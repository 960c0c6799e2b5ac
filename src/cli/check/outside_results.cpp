#include "cli/check/outside_results.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <fstream>
#include <ranges>
#include <sstream>

#include "cli/check/claim_details.hpp"
#include "io/attribute_names.hpp"
#include "io/table_columns.hpp"
#include "io/text.hpp"
#include "io/wkt.hpp"

namespace vernier::cli {
namespace {

bool is_null(std::string_view cell) {
  return std::ranges::any_of(std::array{"", "null", "none", "na", "\\N"},
                             [&](const char* word) { return io::equal_ignoring_case(cell, word); });
}

bool is_number_or_null(std::string_view cell) { return is_null(cell) || io::is_table_number(cell); }

std::optional<std::size_t> position_of(std::span<const std::string> header, std::string_view name) {
  const auto found = std::ranges::find_if(
      header, [&](const std::string& cell) { return io::equal_ignoring_case(cell, name); });
  return found == header.end() ? std::nullopt : std::optional<std::size_t>(found - header.begin());
}

/// Whether `value` is the result. Otherwise, beside the measure's name, it is the input's
/// attribute.
bool has_json_keys(const io::Record& record) {
  return record.find("exact") != nullptr || record.find("exact_squared") != nullptr;
}

/// Whether a line starts as those of `--to json` do.
bool is_own_json(std::string_view line) {
  const auto starts = [&](const char* key) {
    return line.starts_with(std::format("{{\"{}\":", key));
  };
  return std::ranges::any_of(std::array{"wkt", "value", "case", "valid", "location"}, starts);
}

}  // namespace

OutsideResults::OutsideResults(const Job& job, const Operation& operation)
    : operation_(&operation),
      is_by_perimeter_(job.value("--by") == "perimeter"),
      name_(job.value("--against").value_or("")),
      column_name_(job.value("--column")),
      numbers_(job.reads_rationals() ? io::Numbers::rational : io::Numbers::nearest_double),
      decimal_mark_(job.settings().stream.read.decimal_mark) {
  std::error_code ignored;
  if (name_ == "-") {
    if (std::ranges::count(job.settings().inputs, "-") > 0) {
      throw Error("standard input can be read only once");
    }
    name_ = "standard input";
  } else if ((io::looks_like_geometry(io::trim(name_)) || io::is_decimal(name_)) &&
             !std::filesystem::exists(name_, ignored)) {
    stream_ = std::make_unique<std::istringstream>(name_);
    name_ = "the result on the command line";
  } else {
    stream_ = std::make_unique<std::ifstream>(name_, std::ios::binary);
    if (stream_->fail()) io::fail_on_file(name_, "open");
  }
  source_.emplace(stream_ ? *stream_ : job.standard_input(), name_);
  // NaN is a wrong result of that program, and no reason to stop the audit.
  record_.geometry.takes_non_finite = true;
  if (source_->skip_to_content() && is_own_json(source_->window())) {
    own_json_.emplace(numbers_);
  } else if (!open_numbers()) {
    open_geometries(has_companion_ || column_name_);
  }
}

/// The name that CSV and GeoJSON results give the operation's number.
std::string_view OutsideResults::get_measure_name() const {
  if (operation_->method == Method::rect) return is_by_perimeter_ ? "perimeter" : "area";
  return operation_->companion.empty() ? operation_->name : operation_->companion;
}

/// The names under which programs give the operation's number, the preferred one first.
std::vector<std::string_view> OutsideResults::list_number_names(bool prefers_value) const {
  std::vector<std::string_view> names{get_measure_name(), "value", operation_->name};
  if (prefers_value && operation_->companion.empty()) std::swap(names[0], names[1]);
  if (operation_->method == Method::area) names.emplace_back("st_area");
  return names;
}

/// Whether the text is a table without geometry. If so, consumes its header.
bool OutsideResults::open_numbers() {
  if (!source_->skip_to_content()) return true;
  const std::string_view start = source_->window();
  if (start.starts_with('{') || start.starts_with('[') || start.starts_with('\x1E') ||
      io::looks_like_geometry(start) || start.contains('\0')) {
    return false;
  }
  const auto is_value = [&](std::string_view cell) {
    return is_number_or_null(cell) || number_for(*operation_, cell);
  };
  const std::string line(source_->line_at(0));
  const auto has = [&](char c) { return line.contains(c); };
  const bool is_spaced = !has(',') && has(' ') && is_value(line.substr(0, line.find(' ')));
  const char delimiter = has('\t')                                             ? '\t'
                         : has(';') || decimal_mark_ == io::DecimalMark::comma ? ';'
                         : is_spaced                                           ? ' '
                                                                               : ',';
  cutter_ = io::RowCutter(delimiter);
  style_ = io::NumberStyle(delimiter, decimal_mark_);
  cutter_.cut(*source_, 0, row_);
  const auto first = std::ranges::to<std::vector<std::string>>(row_.cells);
  const bool has_header =
      !std::ranges::all_of(first, is_value) || (first.size() > 1 && first[0].empty());
  const std::size_t header_bytes = row_.bytes;
  cutter_.cut(*source_, header_bytes, row_);
  const auto second = std::ranges::to<std::vector<std::string>>(row_.cells);

  std::optional<std::size_t> column;
  if (column_name_) {
    column = position_of(first, *column_name_);
    for (std::size_t i = 0; !column && i < first.size(); ++i) {
      if (*column_name_ == std::to_string(i + 1)) column = i;
    }
    if (!column) {
      io::fail_at({.file = name_}, "no column is named " + io::quote(*column_name_));
    }
  } else {
    for (const std::string_view name : list_number_names(false)) {
      if (!column) column = position_of(first, name);
    }
    has_companion_ = column && !operation_->companion.empty();
    const bool has_geometry =
        io::geometry_column(first) || io::geometry_column(second) || io::named_columns(first, {});
    if (has_geometry && operation_->outcome != Outcome::nothing) return false;
    if (column) header_ = first;
    // pandas writes its index first, under no name.
    const bool has_index = first.size() == 2 && first[0].empty();
    if (!column && (first.size() == 1 || has_index)) column = first.size() - 1;
    if (!column && operation_->outcome == Outcome::ring && !has_header) return false;
    if (!column) {
      io::fail_at({.file = name_},
                  std::format("cannot tell the results among the columns {}; choose with --column",
                              io::quote(io::trim(line))));
    }
  }
  if (operation_->name == "hull")
    io::fail_at({.file = name_}, "a hull is a geometry, not a number");
  column_ = *column;
  columns_ = first.size();
  if (has_header) source_->consume(header_bytes);
  return true;
}

void OutsideResults::open_geometries(bool row_records) {
  io::ReadOptions options;
  options.numbers = numbers_;
  options.decimal_mark = decimal_mark_;
  options.row_records = row_records;
  reader_ = io::open_reader(*source_, options);
}

bool OutsideResults::next_row() {
  while (cutter_.cut(*source_, 0, row_)) {
    place_ = source_->place();
    source_->consume(row_.bytes, row_.lines);
    // A row of empty cells is a missing result, and a blank line is none.
    if (!row_.text.empty() && !row_.text.starts_with('#')) return true;
  }
  return false;
}

std::optional<double> OutsideResults::number_in(std::string_view cell) {
  if (is_null(cell)) return std::nullopt;
  if (const auto word = number_for(*operation_, cell)) return word;
  std::string storage;
  if (const auto number = io::parse_decimal(style_.to_plain(cell, storage))) return number;
  throw Error(io::quote(cell) + " is not a number");
}

/// The geometry, the number and the second number.
Claim OutsideResults::read_main_parts(const io::Record& record) {
  const auto names = list_number_names(has_json_keys(record));
  const auto name = std::ranges::find_if(names, [&](auto each) { return record.find(each); });
  const bool has_number = name != names.end() && operation_->method != Method::hull;
  const std::string_view text = has_number ? record.find(*name)->content : std::string_view();
  const std::optional<double> number = number_in(text);
  const bool is_bare =
      !header_.empty() || (own_json_ && record.find("wkt") == nullptr &&
                           record.geometry.parts.empty() && operation_->method != Method::hull);
  Claim claim{{.value = number}};
  if (operation_->outcome != Outcome::nothing && !is_bare) {
    claim = batch::claim_of(*operation_, record.geometry, has_number ? &number : nullptr);
  } else if (!has_number) {
    throw Error(std::format("the result of {} is a number, not a geometry; --column names one",
                            operation_->name));
  }
  if (operation_->outcome == Outcome::circle && !claim.exact_points.empty() && claim.answer.value) {
    std::string storage;
    const std::string_view decimal = number ? style_.to_plain(text, storage) : "0";
    if (std::ranges::any_of(decimal, io::is_digit)) claim.exact_radius = parse_rational(decimal);
  }
  const std::string_view second = operation_->second_column;
  const bool is_result = second == "value" ? own_json_ || has_json_keys(record) : !second.empty();
  if (is_result && !(has_number && *name == second) && record.find(second) != nullptr) {
    claim.second = number_in(record.find(second)->content);
  }
  return claim;
}

void OutsideResults::read_measures(const io::Record& record, batch::ClaimDetails& details) {
  const auto find_text = [&](std::string_view name) -> std::optional<std::string_view> {
    const io::Value* const found = record.find(name);
    if (found == nullptr || is_null(found->content)) return std::nullopt;
    return found->content;
  };
  if (operation_->method == Method::hull) return;
  // Text under one of these names, such as "true" or "12 m", is an attribute of the input.
  const auto read_exact = [&](std::string_view key, std::string_view prefix) {
    const std::string column = std::string(prefix).append(get_measure_name());
    const auto text = find_text(record.find(column) != nullptr ? column : key);
    const bool is_number = text && (io::is_decimal(*text) || io::is_fraction(*text));
    return is_number ? std::optional(parse_rational(*text)) : std::nullopt;
  };
  details.exact = read_exact("exact", io::exact_prefix);
  details.exact_squared = read_exact("exact_squared", io::exact_squared_prefix);
  if (operation_->method != Method::rect) return;
  const auto read_number = [&](std::string_view text) {
    return io::is_table_number(text) ? number_in(text) : std::nullopt;
  };
  details.length = find_text("length").and_then(read_number);
  details.width = find_text("width").and_then(read_number);
  details.angle = find_text("angle").and_then(read_number);
}

Claim OutsideResults::claim_of(const io::Record& record) {
  if (column_name_) {
    const io::Value* const found = record.find(*column_name_);
    if (found == nullptr) throw Error("no column or property is named " + io::quote(*column_name_));
    return {{.value = number_in(found->content)}};
  }
  Claim claim = read_main_parts(record);
  read_measures(record, claim.details);
  return claim;
}

std::optional<Claim> OutsideResults::read_own_json() {
  if (!source_->skip_to_content()) return std::nullopt;
  const std::string_view line = source_->line_at(0);
  return io::located(source_->place(), [&] {
    record_.clear();
    record_.properties = own_json_.value().parse_members(line);
    source_->consume(line.size());
    if (const io::Value* const wkt = record_.find("wkt"); wkt != nullptr && !wkt->is_null()) {
      io::parse_wkt(wkt->content, numbers_, record_);
    }
    if (column_name_) return claim_of(record_);
    auto rounded_points = take_exact_coordinates(record_);
    Claim claim = claim_of(record_);
    if (rounded_points && operation_->outcome != Outcome::nothing) {
      claim.details.repeated_points.push_back(std::move(*rounded_points));
    }
    read_json_details(*operation_, record_, claim.details);
    return claim;
  });
}

std::optional<Claim> OutsideResults::read() {
  if (own_json_) return read_own_json();
  if (reader_) {
    if (!reader_->next(record_)) return std::nullopt;
    io::Record piece;
    piece.geometry.takes_non_finite = true;
    while (record_.continues && reader_->next(piece)) {
      record_.geometry.append(piece.geometry);
      record_.continues = piece.continues;
    }
    return io::located(record_.place, [&] { return claim_of(record_); });
  }
  if (!next_row()) return std::nullopt;
  return io::located(place_, [&] {
    if (row_.has_bad_quotes || row_.cells.size() > columns_) {
      throw Error(
          io::quote(row_.text) +
          " is not a row like the first; for a comma as decimal mark, pass --decimal-comma");
    }
    row_.cells.resize(columns_);
    if (header_.empty()) return Claim{{.value = number_in(row_.cells[column_])}};
    record_.clear();
    for (const auto& [name, cell] : std::views::zip(header_, row_.cells)) {
      record_.properties.push_back({name, io::Value::text(cell)});
    }
    return claim_of(record_);
  });
}

Claim OutsideResults::next() {
  std::optional<Claim> claim = read();
  if (!claim) throw Error(std::format("there is no result for it: {} has only {}", name_, count_));
  ++count_;
  return std::move(*claim);
}

void OutsideResults::require_end() {
  const std::size_t records = count_;
  while (read()) ++count_;
  io::located({.file = name_}, [&] { style_.require_no_doubt(); });
  if (count_ != records) {
    io::fail_at({.file = name_}, std::format("has {} results for {} records", count_, records));
  }
}

}  // namespace vernier::cli
