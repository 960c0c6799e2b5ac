#include "batch/tabulate.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <string>

#include "batch/threads.hpp"

namespace vernier::batch {
namespace {

/// In points. A block of small geometries then takes about a tenth of a millisecond.
constexpr std::size_t block_weight = 8192;
constexpr std::size_t row_weight = 8;

std::size_t end_of_block(const Pairing& rows, std::size_t begin) {
  std::size_t end = begin;
  const std::size_t sides = &rows.input(0) == &rows.input(1) ? 1 : 2;
  for (std::size_t weight = 0; end < rows.size() && weight < block_weight; ++end) {
    weight += row_weight;
    for (std::size_t side = 0; side < sides; ++side) {
      // A repeated geometry is prepared once, but some operations still walk round it.
      const std::size_t points =
          rows.input(side).points_of(rows.repeats(side) ? 0 : end).points.size();
      weight += rows.repeats(side) ? std::min(points, block_weight / 64) : points;
    }
  }
  return end;
}

}  // namespace

void Row::draw(std::vector<Figure> figures) {
  const bool is_first = !filled_.has(Key::figures);
  Pictures& pictures = fill<Pictures>(Key::figures);
  if (is_first) pictures.emplace_back();
  std::ranges::move(figures, std::back_inserter(pictures.back()));
}

Keys columns_of(Keys offered, const Options& options) {
  if (offered.has(Key::geometry)) offered = offered | Keys{Key::exact_geometry, Key::figures};
  return offered & options.wanted;
}

Pairing::Pairing(const Geometries& a, const Geometries& b)
    : inputs_{&a, &b}, size_(a.size() == 1 ? b.size() : a.size()) {
  if (b.size() != size_ && b.size() != 1) {
    throw Error("the first input has " + std::to_string(a.size()) +
                " geometries and the second has " + std::to_string(b.size()) +
                "; they must have as many, or one of them a single one");
  }
}

Table tabulate(const Pairing& rows, Keys keys, const Control& control, const RowStep& step) {
  Table table(keys);
  const auto work = [&](std::size_t begin, std::size_t end) -> Sequel {
    // The only block needs no table of its own.
    const auto block = end - begin == rows.size() ? nullptr : std::make_shared<Table>(keys);
    PartStores parts;
    Row row(block ? *block : table);
    for (std::size_t index = begin; index < end; ++index) {
      in_row(index, [&] { step(index, parts, row); });
      row.end();
    }
    if (!block) return {};
    const double share = static_cast<double>(end) / static_cast<double>(rows.size());
    return [&table, block, share] { table.append(std::move(*block), share); };
  };
  in_order(
      rows.size(), [&](std::size_t begin) { return end_of_block(rows, begin); }, control, work);
  return table;
}

}  // namespace vernier::batch
