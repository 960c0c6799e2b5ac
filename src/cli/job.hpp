#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/progress.hpp"
#include "cli/settings.hpp"
#include "io/output.hpp"
#include "io/record_stream.hpp"
#include "io/writer.hpp"

namespace vernier::cli {

/// One run of a command: its options, its inputs and its output.
class Job {
 public:
  /// The settings must outlive the job.
  Job(const Settings& settings, const Console& console);

  [[nodiscard]] const Settings& settings() const { return *settings_; }
  [[nodiscard]] std::istream& standard_input() const { return console_.in; }

  /// Whether one of the command's own options was given.
  [[nodiscard]] bool has(std::string_view option) const;
  [[nodiscard]] std::optional<std::string> value(std::string_view option) const;
  /// Throws Error unless the value is a whole number that is not negative.
  [[nodiscard]] std::uint64_t whole_value(std::string_view option, std::uint64_t otherwise) const;

  /// Whether the output is a picture, so that results need their figures.
  [[nodiscard]] bool draws() const { return settings_->format == io::OutputFormat::svg; }

  /// Whether the policy reads numbers exactly.
  [[nodiscard]] bool reads_rationals() const {
    return settings_->stream.read.numbers != io::Numbers::nearest_double;
  }

  /// Null unless the command measures the record on the ground. It is thread-safe.
  [[nodiscard]] const crs::Ellipsoid* get_ellipsoid(const io::Record& record) const;

  /// That of the results. It opens the input, unless describe_output_by() has been called.
  io::OutputFormat format();

  /// The records of a sequence or, for a pair, of A (0) or B (1). Opened on first use.
  io::RecordStream& input(std::size_t index = 0);

  /// Opens inputs with options of the command's choosing. The stream lasts as long as the job.
  io::RecordStream& open(std::vector<std::string> inputs, io::StreamOptions options);

  /// Makes a stream from open() the one that input() gives.
  void set_input(std::size_t index, io::RecordStream& stream) { inputs_.at(index) = &stream; }

  /// Names the stream whose records are written, if it is not input(0). Call it before write().
  void describe_output_by(const io::RecordStream& stream) { described_by_ = &stream; }

  /// Names the columns that a table has even without rows: the fields of `result`, after those of
  /// the input if `keeps_properties`.
  void declare_columns(io::Result result, bool keeps_properties = true) {
    declared_result_ = std::move(result);
    keeps_properties_ = keeps_properties;
  }

  void write(const io::Record& record, const io::Result& result);

  /// For a command that writes text of its own. From then on, results are not written.
  io::Output& output();

  /// Adds a message for standard error, to follow the output.
  void note(std::string text) { notes_.push_back(std::move(text)); }

  /// Makes the exit status 1. The output is still written.
  void report_fault() { status_ = 1; }

  /// Completes the output, prints the notices and returns the exit status.
  int finish();

 private:
  const io::RecordStream& described_by();
  io::Writer& writer();
  void finish_results();

  const Settings* settings_;
  Console console_;
  io::Output output_;
  /// None unless standard error is a terminal.
  std::optional<Progress> progress_;
  std::vector<std::unique_ptr<io::RecordStream>> streams_;
  std::vector<io::RecordStream*> inputs_{nullptr, nullptr};
  const io::RecordStream* described_by_ = nullptr;
  std::unique_ptr<io::Writer> writer_;
  io::Result declared_result_;
  bool keeps_properties_ = false;
  std::vector<std::string> notes_;
  bool has_own_output_ = false;
  int status_ = 0;
};

}  // namespace vernier::cli
