#include "cli/pairs.hpp"

#include <format>

#include <vernier/batch/control.hpp>

#include "io/crs.hpp"

namespace vernier::cli {
namespace {

/// One side of a pairing. It reads a record ahead, to know whether it has only one.
class Side {
 public:
  explicit Side(io::RecordStream& stream)
      : stream_(&stream),
        has_current_(stream.next(current_)),
        has_next_(has_current_ && stream.next(next_)),
        is_single_(has_current_ && !has_next_) {}

  [[nodiscard]] bool is_single() const { return is_single_; }
  [[nodiscard]] bool has_current() const { return has_current_; }
  [[nodiscard]] io::Record& current() { return current_; }

  void advance() {
    ++passed_;
    std::swap(current_, next_);
    has_current_ = has_next_;
    has_next_ = has_next_ && stream_->next(next_);
  }

  std::size_t count_all() {
    while (has_current_) advance();
    return passed_;
  }

 private:
  io::RecordStream* stream_;
  io::Record current_;
  io::Record next_;
  bool has_current_;
  bool has_next_;
  bool is_single_;
  std::size_t passed_ = 0;
};

}  // namespace

void Pairs::fail(std::size_t row, std::string_view cause) const {
  throw Error(std::format("{} with {}: {}", io::to_string(first(row).place),
                          io::to_string(second(row).place), cause));
}

void Pairs::write(Job& job, std::size_t row, io::Result& result) const {
  if (job.draws()) result.figures.push_back({io::Role::second_input, second(row).geometry});
  job.write(job.draws() ? first(row) : get_primary(row), result);
}

void for_each_paired_chunk(Job& job, const std::function<void(const Pairs&)>& use) {
  Side a(job.input(0));
  Side b(job.input(1));
  const bool repeats_a = a.is_single() && !b.is_single();
  const bool repeats_b = b.is_single() && !a.is_single();
  job.describe_output_by(job.input(repeats_a ? 1 : 0));
  const Pairs current{{&a.current(), 1}, {&b.current(), 1}};

  // A repeated record is prepared once for each chunk, so chunks grow with it.
  std::size_t most = Chunk::usual_weight;
  if (repeats_a || repeats_b) most += 16 * (repeats_a ? a : b).current().geometry.points.size();
  Chunk firsts;
  Chunk seconds;
  const auto fill = [&] {
    firsts.clear();
    seconds.clear();
    while (firsts.weight() + seconds.weight() < most) {
      if (!a.has_current() || !b.has_current()) return false;
      try {
        // The record that is written takes the system of the pair.
        io::require_matching_systems(a.current().system, b.current().system);
        io::merge_system((repeats_a ? b : a).current(), (repeats_a ? a : b).current());
      } catch (const Error& error) {
        current.fail(0, error.what());
      }
      if (!repeats_a) firsts.take(a.current());
      if (!repeats_b) seconds.take(b.current());
      if (!repeats_a) a.advance();
      if (!repeats_b) b.advance();
    }
    return true;
  };
  in_chunks(fill, [&] {
    const Pairs pairs{repeats_a ? current.a : firsts.records(),
                      repeats_b ? current.b : seconds.records(), repeats_a, repeats_b};
    try {
      if (pairs.size() > 0) use(pairs);
    } catch (const batch::RowError& error) {
      pairs.fail(error.index().value(), error.fault());
    }
  });
  if (!repeats_a && !repeats_b && a.has_current() != b.has_current()) {
    throw Error(std::format(
        "the first input has {} records and the second has {}; they must have as many, or one of "
        "them a single record",
        a.count_all(), b.count_all()));
  }
}

}  // namespace vernier::cli
