#pragma once

// Turns the rows of the batch layer's tables into results that can be written.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <vernier/batch/operations.hpp>

#include "cli/job.hpp"

namespace vernier::cli {

using batch::Key;

/// What a command writes of its geometry.
enum class Outline : std::uint8_t {
  none,
  /// In the numbers that the input was read in.
  as_read,
  /// The same, and always with `exact_coordinates`.
  with_exact,
  /// In doubles that enclose. A picture shows the exact shape instead.
  covering,
  /// As `covering`, and as `centre` too.
  centre,
};

/// Which columns a command writes.
struct Layout {
  std::vector<Key> measures = {};
  /// For JSON only.
  std::vector<Key> details = {};
  Outline outline = Outline::as_read;
  /// The name of Key::value in every format but JSON. It also names the exact form.
  std::string_view value_name = "value";
  /// Adds to a result what it keeps of its record.
  std::function<void(const io::Record&, io::Result&)> add_from_record = {};
};

class ResultMaker {
 public:
  /// The job's output format must be known: see Job::format.
  ResultMaker(Job& job, Layout layout);

  /// They ask for no column that the output would not show.
  [[nodiscard]] const batch::Options& options() const { return options_; }

  /// Lasts until the next call.
  io::Result& result(const batch::Table& table, std::size_t row);

  /// The same, completed by Layout::add_from_record.
  io::Result& result(const batch::Table& table, std::size_t row, const io::Record& record);

  /// The fields of every result, without values.
  [[nodiscard]] io::Result make_empty_result() const;

 private:
  [[nodiscard]] std::string name_measure(Key key) const;
  void add_geometry(const batch::Table& table, std::size_t row);
  void make_enclosure_decimal(const batch::Table& table, std::size_t row);

  Layout layout_;
  /// One for each of the measures.
  std::vector<std::string> measure_names_;
  batch::Options options_;
  bool is_json_;
  /// Whether the geometry that is written is the exact one.
  bool is_exact_;
  /// Whether it is an enclosure whose decimals are read back exactly, and so must cover.
  bool is_decimal_enclosure_ = false;
  io::Result result_;
};

/// Whether no decimal spells some coordinate, so that JSON needs `exact_coordinates`.
bool has_fraction(const io::Geometry& geometry);

/// [x, y] as "p/q" strings for each point.
io::Value exact_coordinates(std::span<const Point<Rational>> points);

/// Null where there is none.
io::Value value_at(const batch::Table& table, Key key, std::size_t row);

}  // namespace vernier::cli
