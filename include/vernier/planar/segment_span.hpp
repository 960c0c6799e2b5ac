#pragma once

#include <cstddef>
#include <span>

#include <vernier/primitive/segment.hpp>

namespace vernier::detail {

/// A view of Segments, or of those from each of some points to the next.
template <Scalar T>
class SegmentSpan {
 public:
  SegmentSpan() = default;
  explicit SegmentSpan(std::span<const Segment<T>> segments)
      : ends_(reinterpret_cast<const Point<T>*>(segments.data())), size_(segments.size()) {}
  explicit SegmentSpan(std::span<const Point<T>> points)
      : ends_(points.data()), size_(points.empty() ? 0 : points.size() - 1), stride_(1) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  /// The number of points from the start of one segment to that of the next: 1 or 2.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] const Segment<T>& operator[](std::size_t index) const {
    static_assert(sizeof(Segment<T>) == 2 * sizeof(Point<T>));
    return *reinterpret_cast<const Segment<T>*>(ends_ + (index * stride_));
  }

 private:
  const Point<T>* ends_ = nullptr;
  std::size_t size_ = 0;
  std::size_t stride_ = 2;
};

}  // namespace vernier::detail
