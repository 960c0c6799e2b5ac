#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include <vernier/number/large_buffer.hpp>
#include <vernier/planar/line_links.hpp>

namespace vernier {

/// Lines and rings as one numbered list of segments, which knows which of them are neighbours.
/// A line of n points adds n - 1 segments; if its last point is its first, it is a ring. A point
/// that repeats the one before it adds a segment that has a number, but is no part of any result.
/// A line that never leaves its first point is that point: one segment of zero length.
template <Scalar T>
class Linework {
 public:
  using Coordinate = T;

  /// Throws Error, with the index of the point in `points`, for NaN or infinity, and adds nothing.
  template <PointRange R>
    requires std::same_as<CoordinateOf<R>, T>
  void add_line(R&& points) {
    add(detail::as_point_array(points), false);
  }

  /// The same, with a segment back to the first point unless the last one is there already.
  template <PointRange R>
    requires std::same_as<CoordinateOf<R>, T>
  void add_ring(R&& points) {
    add(detail::as_point_array(points), true);
  }

  void reserve(std::size_t segment_count) {
    segments_.reserve(segment_count);
    links_.reserve(segment_count);
    const std::size_t bytes = segments_.capacity() * sizeof(Segment<T>);
    if (bytes >= detail::least_for_huge_pages) detail::advise_huge_pages(segments_.data(), bytes);
  }

  /// Keeps the memory.
  void clear() {
    segments_.clear();
    links_.clear();
    line_ends_.clear();
  }

  [[nodiscard]] std::size_t size() const { return segments_.size(); }
  [[nodiscard]] std::span<const Segment<T>> segments() const { return segments_; }
  [[nodiscard]] const Segment<T>& operator[](std::size_t index) const { return segments_[index]; }

  /// Lines are numbered in the order in which they were added, empty ones too.
  [[nodiscard]] std::size_t line_count() const { return line_ends_.size(); }
  /// A line's segments run up to `first_segment(line + 1)`.
  [[nodiscard]] std::size_t first_segment(std::size_t line) const {
    return line == 0 ? 0 : line_ends_[line - 1];
  }
  /// Takes time logarithmic in the number of lines.
  [[nodiscard]] std::size_t line_of(std::size_t segment) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(line_ends_, segment) -
                                    line_ends_.begin());
  }

  /// For each segment the next of its line or ring, past repeated vertices; or else
  /// `detail::no_segment` or `detail::repeated_vertex`.
  [[nodiscard]] std::span<const std::uint32_t> successors() const { return links_.successors(); }
  [[nodiscard]] const detail::LineLinks& links() const { return links_; }

 private:
  void add(const PointArray auto& points, bool close) {
    const DefaultFloatEnvironment environment;
    const std::size_t count = std::ranges::size(points);
    const std::size_t first = size();
    if (first + count >= detail::repeated_vertex) detail::fail(detail::too_many_segments);
    for (std::size_t i = 0; i < count; ++i) {
      if (!detail::is_finite(detail::at(points, i))) detail::fail(detail::not_finite, i);
    }
    if (count > 0) {
      const auto point = [&](std::size_t i) { return to_point(detail::at(points, i)); };
      const bool closes = count == 1 || (close && point(count - 1) != point(0));
      segments_.resize(first + count - (closes ? 0 : 1));
      for (std::size_t i = 1; i < count; ++i) segments_[first + i - 1] = {point(i - 1), point(i)};
      if (closes) segments_.back() = {point(count - 1), point(0)};
      links_.add_line(detail::SegmentSpan<T>(segments_), first, size());
    }
    line_ends_.push_back(static_cast<std::uint32_t>(size()));
  }

  std::vector<Segment<T>> segments_;
  detail::LineLinks links_;
  std::vector<std::uint32_t> line_ends_;
};

namespace detail {

template <Scalar T>
SegmentList<T> segment_list(const Linework<T>& lines) {
  return {SegmentSpan<T>(lines.segments()), &lines.links()};
}

/// Throws Error, with the index of the segment, for NaN or infinity.
template <std::ranges::contiguous_range R>
  requires std::same_as<std::ranges::range_value_t<R>, Segment<CoordinateOf<R>>>
SegmentList<CoordinateOf<R>> segment_list(const R& range) {
  const std::span<const Segment<CoordinateOf<R>>> segments(range);
  if (segments.size() >= repeated_vertex) fail(too_many_segments);
  for (std::size_t i = 0; i < segments.size(); ++i) {
    if (!is_finite(segments[i].a) || !is_finite(segments[i].b)) fail(not_finite, i);
  }
  return {SegmentSpan<CoordinateOf<R>>(segments)};
}

}  // namespace detail

/// A Linework, or an array of Segments, none of which are neighbours.
template <class S>
concept SegmentSet = requires(const S& set) { detail::segment_list(set); };

}  // namespace vernier
