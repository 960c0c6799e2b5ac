#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include <vernier/planar/segment_index.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "planar/segment_index.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "planar/boxes-inl.hpp"
#include "polygon/cross-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {

/// The boxes of a run's segments, side by side.
class RunBoxes {
 public:
  HWY_INLINE RunBoxes(SegmentSpan<double> segments, Run run) {
    const Point<double>* ends = &segments[run.first].a;
    // Whole vectors are read, which must not pass the end.
    std::array<double, std::size_t{4} * longest_scanned> padded;
    const double* coordinates = &ends->x;
    if (HWY_UNLIKELY(segments.size() - run.first < longest_scanned)) {
      padded.fill(0);
      std::memcpy(padded.data(), ends, (((run.count - 1U) * segments.stride()) + 2) * sizeof *ends);
      coordinates = padded.data();
    }
    halves_[0].count = std::min<std::uint32_t>(run.count, BoxTree::fanout);
    halves_[1].count = run.count - halves_[0].count;
    load(coordinates, segments.stride(), halves_[0]);
    if (halves_[1].count == 0) return;
    load(coordinates + (2 * segments.stride() * BoxTree::fanout), segments.stride(), halves_[1]);
  }

  /// One bit for each segment whose box meets `box`.
  [[nodiscard]] HWY_INLINE std::uint32_t meeting(const Box& box) const {
    const std::uint32_t bits = children_meeting(halves_[0], box);
    if (halves_[1].count == 0) return bits;
    return bits | children_meeting(halves_[1], box) << BoxTree::fanout;
  }

  [[nodiscard]] HWY_INLINE Box box(std::uint32_t i) const {
    return halves_[i / BoxTree::fanout].box(i % BoxTree::fanout);
  }

 private:
  static_assert(longest_scanned == 2 * BoxTree::fanout);

  static HWY_INLINE void load(const double* coordinates, std::size_t stride, BoxTree::Node& boxes) {
    const Tag d;
    for (std::size_t i = 0; i < BoxTree::fanout; i += hn::Lanes(d)) {
      Doubles ax = hn::Zero(d);
      Doubles ay = ax;
      Doubles bx = ax;
      Doubles by = ax;
      if (stride == 2) {
        hn::LoadInterleaved4(d, coordinates + (4 * i), ax, ay, bx, by);
      } else {
        hn::LoadInterleaved2(d, coordinates + (2 * i), ax, ay);
        hn::LoadInterleaved2(d, coordinates + (2 * i) + 2, bx, by);
      }
      hn::StoreU(hn::Min(ax, bx), d, &boxes.min_x[i]);
      hn::StoreU(hn::Min(ay, by), d, &boxes.min_y[i]);
      hn::StoreU(hn::Max(ax, bx), d, &boxes.max_x[i]);
      hn::StoreU(hn::Max(ay, by), d, &boxes.max_y[i]);
    }
  }

  std::array<BoxTree::Node, 2> halves_;
};

/// Writes the pairs of segments whose boxes meet, and returns their number.
std::size_t pairs_of_runs(SegmentSpan<double> ours, Run first, SegmentSpan<double> theirs,
                          Run second, IndexPair* pairs) {
  const RunBoxes these(ours, first);
  const RunBoxes those(theirs, second);
  if (those.meeting(box_of(ours, first)) == 0) return 0;
  std::size_t count = 0;
  for (auto near = these.meeting(box_of(theirs, second)); near != 0; near &= near - 1) {
    const auto i = static_cast<std::uint32_t>(std::countr_zero(near));
    for (auto hits = those.meeting(these.box(i)); hits != 0; hits &= hits - 1) {
      pairs[count++] = {first.first + i,
                        second.first + static_cast<std::uint32_t>(std::countr_zero(hits))};
    }
  }
  return count;
}

struct SegmentLanes {
  Doubles ax, ay, bx, by;
};

/// Whether the filter alone shows that both ends of s lie to one side of the line.
HWY_INLINE hn::Mask<Tag> lies_beside(const SegmentLanes& s, const SegmentLanes& line) {
  const Doubles run = hn::Sub(line.bx, line.ax);
  const Doubles rise = hn::Sub(line.by, line.ay);
  Doubles a_error, b_error, norm = hn::Zero(Tag());
  const Doubles a =
      bounded_cross(run, rise, hn::Sub(s.ax, line.ax), hn::Sub(s.ay, line.ay), a_error, norm);
  const Doubles b =
      bounded_cross(run, rise, hn::Sub(s.bx, line.ax), hn::Sub(s.by, line.ay), b_error, norm);
  return hn::Or(hn::And(hn::Gt(a, a_error), hn::Gt(b, b_error)),
                hn::And(hn::Gt(hn::Neg(a), a_error), hn::Gt(hn::Neg(b), b_error)));
}

/// Keeps the pairs that may meet, and returns their number.
std::size_t drop_pairs_apart(SegmentSpan<double> ours, SegmentSpan<double> theirs,
                             std::span<IndexPair> pairs) {
  const Tag d;
  constexpr std::size_t group = 64;
  // Copying first lets the cache misses overlap: the caller's segments lie in any order.
  std::array<Segment<double>, group> these;
  std::array<Segment<double>, group> those;
  std::size_t kept = 0;
  for (std::size_t first = 0; first < pairs.size(); first += group) {
    const std::size_t count = std::min(group, pairs.size() - first);
    for (std::size_t i = 0; i < hwy::RoundUpTo(count, hn::Lanes(d)); ++i) {
      const IndexPair pair = pairs[first + std::min(i, count - 1)];
      these[i] = ours[pair.first];
      those[i] = theirs[pair.second];
    }
    std::uint64_t apart = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
      // On Arm, a constructor that the compiler writes cannot make a vector.
      SegmentLanes s{hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d)};
      SegmentLanes t = s;
      hn::LoadInterleaved4(d, &these[i].a.x, s.ax, s.ay, s.bx, s.by);
      hn::LoadInterleaved4(d, &those[i].a.x, t.ax, t.ay, t.bx, t.by);
      apart |= mask_bits(hn::Or(lies_beside(s, t), lies_beside(t, s))) << i;
    }
    for (auto rest = ~apart & (~std::uint64_t{0} >> (group - count)); rest != 0; rest &= rest - 1) {
      pairs[kept++] = pairs[first + std::countr_zero(rest)];
    }
  }
  return kept;
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(pairs_of_runs);
HWY_EXPORT(drop_pairs_apart);

void SegmentIndex::build_tree(const LineLinks* links) {
  if (links == nullptr) {
    runs_.resize(segments_.size());
    for (std::uint32_t i = 0; i < runs_.size(); ++i) runs_[i] = {i, 1};
  } else {
    // Short runs have tight boxes, but among very many the tree itself becomes the cost.
    const auto share = std::bit_floor(static_cast<std::uint32_t>(segments_.size() / 2048));
    runs_ = links->monotone_runs(std::clamp(share, longest_scanned, 256U));
  }
  std::vector<Box> boxes;
  boxes.reserve(runs_.size());
  std::size_t joined = 0;
  for (const Run run : runs_) {
    boxes.push_back(box_of(segments_, run));
    joined += run.leaves_previous ? 1 : 0;
  }
  // A few runs that mostly follow each other are not worth sorting.
  const bool follows_lines = runs_.size() <= 512 && 2 * joined > runs_.size();
  tree_ = BoxTree(boxes, follows_lines ? BoxTree::Order::as_given : BoxTree::Order::spatial);
  runs_ = tree_.renumber(runs_);
}

std::vector<std::uint32_t> SegmentIndex::segments_from(std::uint32_t leaf) const {
  std::vector<std::uint32_t> indices;
  for (const std::uint32_t item : tree_.items().subspan(std::size_t{leaf} * BoxTree::fanout)) {
    for (std::uint32_t i = 0; i < runs_[item].count; ++i) indices.push_back(runs_[item].first + i);
  }
  return indices;
}

bool CandidatePairs::next_leaf() {
  if (leaves_done_ == first_.tree().leaf_count()) return false;
  // The caller's segments lie in any order.
  const std::size_t ahead = (std::size_t{leaves_done_} + 8) * BoxTree::fanout;
  for (std::size_t i = ahead; i < std::min(ahead + BoxTree::fanout, first_.runs().size()); ++i) {
    const Segment<double>& s = first_.rounded_segments()[first_.runs()[i].first];
    __builtin_prefetch(&s.a);
    __builtin_prefetch(&s.b);
  }
  positions_.clear();
  positions_.reserve(64);
  work_ += first_.tree().join_leaf(leaves_done_++, second_.tree(), positions_);
  const bool is_one_set = &first_ == &second_;
  const auto leaves = [](Run later, Run earlier) {
    return later.leaves_previous & (later.first == earlier.first + earlier.count);
  };
  if (pending_.size() < positions_.size()) pending_.resize(positions_.size() + 64);
  std::size_t count = 0;
  for (const auto [i, j] : positions_) {
    const Run first = first_.runs()[i];
    const Run second = second_.runs()[j];
    pending_[count] = {first, second};
    count += is_one_set & (leaves(first, second) | leaves(second, first)) ? 0 : 1;
  }
  pending_count_ = count;
  return true;
}

/// Halves the longer run, and keeps each half whose box meets that of the other.
void CandidatePairs::halve(Run first, Run second) {
  if (pending_.size() < pending_count_ + 2) pending_.resize(2 * pending_.size());
  const auto keep = [&](Run ours, Run theirs) {
    pending_[pending_count_] = {ours, theirs};
    const bool meets = boxes_meet(box_of(first_.rounded_segments(), ours),
                                  box_of(second_.rounded_segments(), theirs));
    pending_count_ += meets ? 1 : 0;
  };
  const bool cuts_first = first.count >= second.count;
  const Run whole = cuts_first ? first : second;
  const auto half = static_cast<std::uint16_t>(whole.count / 2);
  const Run front{whole.first, half};
  const Run back{whole.first + half, static_cast<std::uint16_t>(whole.count - half)};
  keep(cuts_first ? front : first, cuts_first ? second : front);
  keep(cuts_first ? back : first, cuts_first ? second : back);
  work_ += 4;
}

[[gnu::always_inline]] inline void CandidatePairs::add_pairs(RunPair runs) {
  const auto [first, second] = runs;
  if (first.count + second.count == 2) {
    batch_[batch_size_++] = {first.first, second.first};
    work_ += 2;
  } else if (std::max(first.count, second.count) > longest_scanned) {
    halve(first, second);
  } else {
    work_ += (first.count + second.count + 3U) / 2;
    batch_size_ += HWY_DYNAMIC_DISPATCH(pairs_of_runs)(
        first_.rounded_segments(), first, second_.rounded_segments(), second, &batch_[batch_size_]);
  }
}

std::span<const IndexPair> CandidatePairs::next_batch() {
  batch_size_ = 0;
  while (batch_size_ == 0 && pending_count_ > 0) {
    while (pending_count_ > 0 && batch_size_ < batch_.size() / 2) {
      add_pairs(pending_[--pending_count_]);
    }
    if (!prunes_ || batch_size_ == 0) continue;
    work_ += batch_size_;
    batch_size_ = HWY_DYNAMIC_DISPATCH(drop_pairs_apart)(
        first_.rounded_segments(), second_.rounded_segments(), {batch_.data(), batch_size_});
  }
  work_ += 2 * batch_size_;
  return {batch_.data(), batch_size_};
}

}  // namespace vernier::detail
#endif
