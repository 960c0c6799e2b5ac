#include "io/table_sample.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "io/table_number.hpp"
#include "io/table_row.hpp"
#include "io/text.hpp"

namespace vernier::io {
namespace {

constexpr std::size_t sample_bytes = std::size_t{1} << 20;

/// Such as "(m)", which belongs to the name before it.
bool is_unit(std::string_view cell) {
  return std::ranges::none_of(cell, is_digit) && ((cell.starts_with('(') && cell.ends_with(')')) ||
                                                  (cell.starts_with('[') && cell.ends_with(']')));
}

/// R's write.table leaves the column of row names out of its header. It quotes the names of both
/// columns and rows, and no number.
void name_row_names(Sample& sample) {
  const auto quotes = [](const SampleRow& row) {
    return static_cast<std::size_t>(std::ranges::count(row.text, '"'));
  };
  if (sample.size() < 2 || quotes(sample[0]) != 2 * sample[0].cells.size()) return;
  const auto has_row_name = [&](const SampleRow& row) {
    return row.cells.size() == sample[0].cells.size() + 1 && row.text.starts_with('"') &&
           !row.cells.back().empty() && quotes(row) < 2 * row.cells.size();
  };
  if (sample[0].cells.size() > 1 && std::all_of(sample.begin() + 1, sample.end(), has_row_name)) {
    sample[0].cells.emplace(sample[0].cells.begin());
  }
}

}  // namespace

Sample take_sample(Source& source, char delimiter) {
  RowCutter cutter(delimiter);
  Sample sample;
  std::vector<Cells> comments;
  Row row;
  for (std::size_t offset = 0;
       sample.size() < sample_rows && (offset < sample_bytes || sample.size() < 3) &&
       cutter.cut(source, offset, row);
       offset += row.bytes) {
    const std::size_t marker = comment_marker(row.text);
    // In "#,x,y" the sign is the name of a column.
    if (marker > 0) {
      const std::string_view text = row.text.substr(marker);
      cutter.split(text.starts_with('\t') && delimiter == '\t' ? row.text : trim(text), row.cells);
    }
    if (delimiter == ' ' && std::ranges::none_of(row.cells, is_table_number)) {
      std::erase_if(row.cells, is_unit);
    }
    if (marker > 0) {
      comments.push_back(std::ranges::to<Cells>(row.cells));
    } else if (!row.cells.empty()) {
      sample.push_back({std::string(row.text), std::ranges::to<Cells>(row.cells), offset,
                        offset + row.bytes, std::exchange(comments, {})});
    }
  }
  name_row_names(sample);
  return sample;
}

}  // namespace vernier::io
