#pragma once

// Which segments of some lines are neighbours, and where the lines turn back.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include <vernier/planar/segment_span.hpp>

namespace vernier::detail {

/// In a table of successors: the segment is the last of an open line.
inline constexpr std::uint32_t no_segment = std::numeric_limits<std::uint32_t>::max();
/// In a table of successors: the segment only repeats a vertex, or is in no line, and searches pass
/// over it.
inline constexpr std::uint32_t repeated_vertex = no_segment - 1;

inline constexpr const char* too_many_segments = "there are more than 4294967293 segments";

/// From the lowest bit on: whether a segment rises in x, rises in y, falls in x, falls in y.
using Heading = std::uint8_t;

/// Writes those of the segments from `first` on.
void find_headings(SegmentSpan<double> segments, std::size_t first, std::span<Heading> headings);

template <Scalar T>
void find_headings(SegmentSpan<T> segments, std::size_t first, std::span<Heading> headings) {
  for (Heading& heading : headings) {
    const auto& [a, b] = segments[first++];
    heading = static_cast<Heading>(unsigned{a.x < b.x} | unsigned{a.y < b.y} << 1U |
                                   unsigned{b.x < a.x} << 2U | unsigned{b.y < a.y} << 3U);
  }
}

/// Segments in a row along which neither x nor y turns back. Its ends span its box, and its
/// segments meet only as neighbours do.
struct Run {
  std::uint32_t first;
  std::uint16_t count;
  /// Whether it is known to meet the run that ends just before it only at their joint.
  bool leaves_previous = false;
};

class LineLinks {
 public:
  /// Adds the line of the segments from `first` up to `end`, at least one, after all earlier lines.
  template <Scalar T>
  void add_line(SegmentSpan<T> segments, std::size_t first, std::size_t end) {
    headings_.resize(end + padding);
    find_headings(segments, first, std::span(headings_).subspan(first, end - first));
    link(static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end),
         segments[first].a == segments[end - 1].b);
  }

  void reserve(std::size_t segment_count) {
    next_.reserve(segment_count);
    headings_.reserve(segment_count + padding);
  }

  void clear() {
    next_.clear();
    headings_.clear();
  }

  /// For each segment the next of its line or ring, past repeated vertices; or else `no_segment` or
  /// `repeated_vertex`.
  [[nodiscard]] std::span<const std::uint32_t> successors() const { return next_; }

  /// Every segment that searches do not pass over is in one. `longest` is a multiple of 8.
  [[nodiscard]] std::vector<Run> monotone_runs(std::uint32_t longest) const;

 private:
  /// Headings are read by whole words.
  static constexpr std::size_t padding = 8;

  void link(std::uint32_t first, std::uint32_t end, bool is_closed);

  std::vector<std::uint32_t> next_;
  std::vector<Heading> headings_;
};

/// What searches read. Loose segments have no links.
template <Scalar T>
struct SegmentList {
  SegmentSpan<T> segments;
  const LineLinks* links = nullptr;

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(segments.size()); }
  [[nodiscard]] bool takes_part(std::uint32_t i) const {
    return links == nullptr || links->successors()[i] != repeated_vertex;
  }
  [[nodiscard]] bool follows(std::uint32_t later, std::uint32_t earlier) const {
    return links != nullptr && links->successors()[earlier] == later;
  }
};

}  // namespace vernier::detail
