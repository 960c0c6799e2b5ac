#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>

#include <vernier/planar/line_links.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "planar/line_links.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "number/mask_bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void headings_kernel(SegmentSpan<double> segments, std::size_t first, std::span<Heading> headings) {
  const hn::CappedTag<double, 2> d;
  const auto less = [&](const Point<double>& p, const Point<double>& q) HWY_ATTR {
    unsigned axes = 0;
    for (std::size_t axis = 0; axis < 2; axis += hn::Lanes(d)) {
      axes |= mask_bits(d, hn::Lt(hn::LoadU(d, &p.x + axis), hn::LoadU(d, &q.x + axis))) << axis;
    }
    return axes;
  };
  for (Heading& heading : headings) {
    const auto& [a, b] = segments[first++];
    heading = static_cast<Heading>(less(a, b) + (4 * less(b, a)));
  }
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(headings_kernel);

void find_headings(SegmentSpan<double> segments, std::size_t first, std::span<Heading> headings) {
  HWY_DYNAMIC_DISPATCH(headings_kernel)(segments, first, headings);
}

namespace {

constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
constexpr Heading every_heading = 15;
/// Marks a segment after which a run must end.
constexpr Heading breaks_off = 16;

/// In each byte, the axes on which a union of headings goes both ways.
constexpr std::uint64_t axes_turning(std::uint64_t headings) {
  return headings & (headings >> 2U) & (3 * each_byte);
}

struct Course {
  std::uint32_t count = 0;
  /// The union of its headings.
  std::uint64_t headings = 0;
};

/// The run that starts here. A branch could not guess where it ends, so it is read by words.
Course course_from(const Heading* headings, std::uint32_t longest) {
  static_assert(std::endian::native == std::endian::little);
  Course course;
  for (; course.count < longest; course.count += 8) {
    std::uint64_t so_far = 0;
    std::memcpy(&so_far, headings + course.count, sizeof so_far);
    so_far |= course.headings;
    for (const unsigned shift : {8U, 16U, 32U}) so_far |= so_far << shift;
    const std::uint64_t before = so_far << 8U | course.headings;
    if (const auto stops = axes_turning(so_far) | (before & (breaks_off * each_byte)); stops != 0) {
      const auto more = static_cast<std::uint32_t>(std::countr_zero(stops)) / 8;
      return {course.count + more, (before >> (8 * more)) & (every_heading | breaks_off)};
    }
    course.headings = so_far >> 56U;
  }
  return course;
}

}  // namespace

void LineLinks::link(std::uint32_t first, std::uint32_t end, bool is_closed) {
  next_.resize(first, repeated_vertex);
  next_.resize(end);
  std::iota(next_.begin() + first, next_.end(), first + 1);
  // The first and last segments that move, or else the first alone.
  std::uint32_t start = first;
  std::uint32_t last = end - 1;
  for (; last > first && headings_[last] == 0; --last) next_[last] = repeated_vertex;
  for (; start < last && headings_[start] == 0; ++start) next_[start] = repeated_vertex;
  for (std::uint32_t i = start; i < last;) {
    const auto* repeat = static_cast<const Heading*>(std::memchr(&headings_[i], 0, last - i));
    if (repeat == nullptr) break;
    const auto before = static_cast<std::uint32_t>(repeat - headings_.data()) - 1;
    for (i = before + 1; headings_[i] == 0; ++i) next_[i] = repeated_vertex;
    next_[before] = i;
    headings_[before] |= breaks_off;
  }
  next_[last] = is_closed && start != last ? start : no_segment;
  headings_[last] |= breaks_off;
}

std::vector<Run> LineLinks::monotone_runs(std::uint32_t longest) const {
  std::vector<Run> runs;
  runs.reserve((next_.size() / 2) + 4);
  Course before{0, breaks_off};
  for (std::uint32_t i = 0; i < next_.size();) {
    if (headings_[i] == 0) {
      ++i;
      continue;
    }
    const Course course = course_from(&headings_[i], longest);
    // Two runs meet only at their joint if they pass it on an axis on which neither turns back.
    const unsigned at_joint = headings_[i] | headings_[i - std::min(i, 1U)];
    const std::uint64_t passed = (at_joint | at_joint >> 2U) & 3U;
    const bool leaves = ((before.headings & breaks_off) == 0) &
                        ((passed & ~axes_turning(before.headings | course.headings)) != 0);
    Run& run = runs.emplace_back();
    run.first = i;
    run.count = static_cast<std::uint16_t>(course.count);
    run.leaves_previous = leaves;
    i += course.count;
    before = course;
  }
  return runs;
}

}  // namespace vernier::detail
#endif
