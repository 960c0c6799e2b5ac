#include "cli/check/claim_details.hpp"

#include <format>
#include <ranges>

#include "io/number.hpp"
#include "io/text.hpp"

namespace vernier::cli {
namespace {

/// The numbers of a JSON array, at any depth and quoted or not. Nothing if the key is null or
/// absent.
std::optional<std::vector<std::string_view>> split_array(const io::Record& record,
                                                         std::string_view key) {
  const io::Value* const array = record.find(key);
  if (array == nullptr || array->is_null()) return std::nullopt;
  const auto is_separator = [](char c) { return std::string_view("[],\" \t").contains(c); };
  const auto are_alike = [&](char a, char b) { return is_separator(a) == is_separator(b); };
  std::vector<std::string_view> numbers;
  for (const auto token : std::views::chunk_by(array->content, are_alike)) {
    if (!is_separator(token.front())) numbers.emplace_back(token);
  }
  return numbers;
}

std::optional<io::Geometry> read_points(const io::Record& record, std::string_view key) {
  const auto numbers = split_array(record, key);
  if (!numbers) return std::nullopt;
  if (numbers->size() % 2 != 0) {
    throw Error(std::format("{} has {} numbers, which are not pairs", key, numbers->size()));
  }
  io::Geometry points;
  points.takes_non_finite = true;
  const std::size_t part = points.open(io::Shape::multi_point);
  for (const auto pair : std::views::chunk(*numbers, 2)) {
    io::add_point(points, pair[0], pair[1], io::Numbers::rational);
  }
  points.close(part);
  return points;
}

}  // namespace

std::optional<std::vector<Point<double>>> take_exact_coordinates(io::Record& record) {
  std::optional<io::Geometry> exact = read_points(record, "exact_coordinates");
  if (!exact) return std::nullopt;
  io::Geometry rounded = std::exchange(record.geometry, std::move(*exact));
  if (rounded.points.empty()) return std::nullopt;
  // `exact_coordinates` does not repeat the first point of a ring.
  if (rounded.parts.front().shape == io::Shape::polygon) rounded.points.pop_back();
  return std::move(rounded.points);
}

void read_json_details(const Operation& operation, const io::Record& record,
                       batch::ClaimDetails& details) {
  if (operation.outcome == Outcome::nothing) return;
  if (const auto centre = read_points(record, "centre"); centre && !record.geometry.parts.empty()) {
    details.repeated_points.push_back(centre->points);
  }
  if (const io::Value* const name = record.find("name"); name != nullptr && !name->is_null()) {
    details.name = name->content;
  }
  const auto indices = split_array(record, "indices");
  if (!indices || operation.method == Method::classify) return;
  details.indices.emplace();
  for (const std::string_view text : *indices) {
    const auto index = io::whole_number(text);
    if (!index) throw Error(std::format("indices holds {}, which is no index", io::quote(text)));
    details.indices->push_back(*index);
  }
}

}  // namespace vernier::cli
