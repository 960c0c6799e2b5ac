#pragma once

// Quick tests that spare the exact policies their arithmetic. They only compare inputs, with one
// branch each. False proves nothing.

#include <algorithm>
#include <cfloat>
#include <concepts>
#include <limits>
#include <type_traits>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include <vernier/primitive/segment.hpp>

namespace vernier::detail {

/// Whether two points are certainly equal. They may be infinite.
template <Scalar T>
[[gnu::always_inline]] inline bool are_identical(const Point<T>& p, const Point<T>& q) {
  if constexpr (std::same_as<T, double>) {
    return ((to_bits(p.x) ^ to_bits(q.x)) | (to_bits(p.y) ^ to_bits(q.y))) == 0;
  } else {
    return are_identical(p.x, q.x) && are_identical(p.y, q.y);
  }
}

/// Whether the points are finite, and not so huge that their sum overflows.
template <Scalar T, std::same_as<Point<T>>... More>
[[gnu::always_inline]] inline bool are_ordinary(const Point<T>& p, const More&... more) {
  if constexpr (std::floating_point<T>) {
    return is_finite((p.x + ... + more.x) + (p.y + ... + more.y));
  } else {
    return is_finite(p) && (is_finite(more) && ...);
  }
}

template <Scalar T>
[[gnu::always_inline]] inline bool share_an_end(const Segment<T>& s, const Segment<T>& t) {
  const int count = int{are_identical(s.a, t.a)} + int{are_identical(s.a, t.b)} +
                    int{are_identical(s.b, t.a)} + int{are_identical(s.b, t.b)};
  return count != 0 && are_ordinary(s.a, s.b, t.a, t.b);
}

/// Whether one finite segment ends before the other starts on some axis, or with `OrTouch` no
/// later. Subnormals may compare as zero, so for a tie the least normal number is added to the end.
template <bool OrTouch = false, Scalar T>
[[gnu::always_inline]] inline bool boxes_apart(const Segment<T>& s, const Segment<T>& t) {
#if defined(__SSE2__)
  // NOLINTBEGIN(portability-simd-intrinsics): too short to pay for a dispatch
  if constexpr (FloatOrDouble<T>) {
    const __m128d a{s.a.x, s.a.y};
    const __m128d b{s.b.x, s.b.y};
    const __m128d c{t.a.x, t.a.y};
    const __m128d d{t.b.x, t.b.y};
    const auto before = [](__m128d u, __m128d v) {
      return OrTouch ? _mm_cmple_pd(u + DBL_MIN, v) : _mm_cmplt_pd(u, v);
    };
    const int apart = _mm_movemask_pd(_mm_or_pd(before(_mm_max_pd(a, b), _mm_min_pd(c, d)),
                                                before(_mm_max_pd(c, d), _mm_min_pd(a, b))));
    const __m128d zero_if_finite = ((a + b) + (c + d)) * 0.0;
    // `apart` is at most 3, so any lane that is not finite overrules it.
    return apart > 4 * _mm_movemask_pd(_mm_cmpunord_pd(zero_if_finite, zero_if_finite));
  }
  // NOLINTEND(portability-simd-intrinsics)
#endif
  if constexpr (std::is_arithmetic_v<T>) {
    const auto before = [](const Segment<T>& u, const Segment<T>& v, T Point<T>::* axis) {
      const T end = std::max(u.a.*axis, u.b.*axis);
      const T start = std::min(v.a.*axis, v.b.*axis);
      constexpr T margin = std::floating_point<T> ? std::numeric_limits<T>::min() : T{0};
      return int{OrTouch ? end + margin <= start : end < start};
    };
    const int apart = before(s, t, &Point<T>::x) | before(t, s, &Point<T>::x) |
                      before(s, t, &Point<T>::y) | before(t, s, &Point<T>::y);
    return apart > int{!are_ordinary(s.a, s.b, t.a, t.b)};
  } else {
    return false;
  }
}

}  // namespace vernier::detail
