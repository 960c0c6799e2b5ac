#pragma once

// A box tree over monotone runs of segments. It knows only doubles, so it is compiled once.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vernier/planar/box_tree.hpp>
#include <vernier/planar/line_links.hpp>

namespace vernier::detail {

/// Runs up to this length are compared segment by segment. Longer ones are halved first.
inline constexpr std::uint32_t longest_scanned = 16;

inline Box box_of(SegmentSpan<double> segments, Run run) {
  return box_of(Segment{segments[run.first].a, segments[run.first + run.count - 1].b});
}

/// The segments must outlive it. Its boxes are those of the nearest doubles: they tell what may
/// meet, but do not bound distances unless every coordinate is a double.
class SegmentIndex {
 public:
  template <Scalar T>
  explicit SegmentIndex(const SegmentList<T>& list) {
    if constexpr (std::same_as<T, double>) {
      segments_ = list.segments;
    } else {
      rounded_.reserve(list.size());
      for (std::size_t i = 0; i < list.size(); ++i) {
        const auto& [a, b] = list.segments[i];
        rounded_.push_back({nearest_point(a), nearest_point(b)});
      }
      segments_ = SegmentSpan<double>(rounded_);
    }
    build_tree(list.links);
  }
  SegmentIndex(const SegmentIndex&) = delete;
  SegmentIndex& operator=(const SegmentIndex&) = delete;
  ~SegmentIndex() = default;

  /// Its items are the runs, numbered by position.
  [[nodiscard]] const BoxTree& tree() const { return tree_; }
  [[nodiscard]] std::span<const Run> runs() const { return runs_; }
  [[nodiscard]] SegmentSpan<double> rounded_segments() const { return segments_; }

  /// The segments in this leaf of the tree and all later ones.
  [[nodiscard]] std::vector<std::uint32_t> segments_from(std::uint32_t leaf) const;

 private:
  void build_tree(const LineLinks* links);

  std::vector<Run> runs_;
  std::vector<Segment<double>> rounded_;
  SegmentSpan<double> segments_;
  BoxTree tree_;
};

/// The pairs of segments whose boxes meet, one leaf of the first index after another. Given one
/// index twice, it yields each pair once, and none from within a run or from two runs that
/// meet only at their joint.
class CandidatePairs {
 public:
  /// With `prunes`, it also drops pairs that are certainly apart. The coordinates must be doubles.
  CandidatePairs(const SegmentIndex& first, const SegmentIndex& second, bool prunes)
      : first_(first), second_(second), prunes_(prunes) {}

  /// The next few pairs of the present leaf, which last until the next call. None at its end.
  std::span<const IndexPair> next_batch();
  /// Goes on to the next leaf, if there is one. Call it first.
  bool next_leaf();

  /// Every pair with a segment in an earlier leaf than this has been yielded, once `next_batch`
  /// has come to its end.
  [[nodiscard]] std::uint32_t leaves_done() const { return leaves_done_; }
  /// Counts the tests of boxes so far and the pairs yielded, in steps of a few nanoseconds.
  [[nodiscard]] std::size_t work() const { return work_; }

 private:
  struct RunPair {
    Run first;
    Run second;
  };

  void add_pairs(RunPair runs);
  void halve(Run first, Run second);

  const SegmentIndex& first_;
  const SegmentIndex& second_;
  bool prunes_;
  std::uint32_t leaves_done_ = 0;
  std::size_t work_ = 0;
  std::vector<IndexPair> positions_;
  std::vector<RunPair> pending_;
  std::size_t pending_count_ = 0;
  /// A batch is full at half of this, so the pairs of two runs always fit.
  std::array<IndexPair, std::size_t{2} * longest_scanned * longest_scanned> batch_;
  std::size_t batch_size_ = 0;
};

}  // namespace vernier::detail
