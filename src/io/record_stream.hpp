#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/reader.hpp"
#include "io/system_resolver.hpp"

namespace vernier::io {

struct StreamOptions {
  ReadOptions read;
  /// Makes all records one.
  bool merge = false;
  /// Makes one record for each value of this field, in order of first appearance.
  std::optional<std::string> group;
  /// Reads a point with a NaN or infinite coordinate as NaN NaN, which is otherwise an error.
  bool takes_non_finite = false;
  /// Hears of each record or piece as it comes from its file.
  std::function<void(const Record&)> on_read = {};
  SystemOptions systems = {};
};

/// The records of several inputs, one after another. An input is a path, "-" or a WKT literal.
/// Only grouping holds an unbounded number of records in memory. Inputs whose coordinate systems
/// differ are refused.
class RecordStream {
 public:
  /// Opens the first input. There must be one.
  RecordStream(std::vector<std::string> inputs, StreamOptions options,
               std::istream& standard_input);
  RecordStream(const RecordStream&) = delete;
  RecordStream& operator=(const RecordStream&) = delete;
  ~RecordStream();

  /// Replaces `record` by the next whole record. False at the end.
  bool next(Record& record);

  /// As next(), but a table of coordinates or a merged record comes in pieces of bounded size.
  bool next_piece(Record& record);

  /// Adds to a piece those that remain of its record.
  void complete(Record& record);

  /// Of the first input.
  [[nodiscard]] const Description& description() const;

  /// The names of the properties that every record is known to have before any is read.
  [[nodiscard]] std::vector<std::string> list_property_names() const {
    return options_.group ? std::vector{*options_.group} : description().property_names;
  }

  /// The system to which records are reprojected. It has no value if they are not.
  [[nodiscard]] const crs::System& get_target_system() const { return options_.systems.target; }

  /// Assumptions that the user should hear of.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  struct Input;

  void open_next_input();
  bool read(Record& record);
  bool read_merged(Record& record);
  void read_groups();

  std::vector<std::string> arguments_;
  StreamOptions options_;
  std::istream* standard_input_;
  std::size_t opened_ = 0;
  std::unique_ptr<Input> input_;
  std::optional<Description> first_description_;
  std::vector<std::string> notes_;
  Record scratch_;
  /// What every piece of a merged record shares.
  Record merged_;
  bool merge_ended_ = false;
  std::optional<std::deque<Record>> groups_;
  /// The first known system among the inputs.
  crs::System first_system_;
};

}  // namespace vernier::io
