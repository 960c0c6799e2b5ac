#pragma once

// How two segments lie to each other.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include <vernier/primitive/on_segment.hpp>

namespace vernier {

/// The ten ways that segments s and t can lie. A zero-length segment is parallel to everything.
enum class SegmentCase : std::uint8_t {
  proper,                  ///< they cross inside both
  first_ends_on_second,    ///< an endpoint of s is inside t
  second_ends_on_first,    ///< an endpoint of t is inside s
  shared_endpoint,         ///< and they are not collinear
  first_meets_extension,   ///< the lines cross on s, off t
  second_meets_extension,  ///< the lines cross on t, off s
  extensions_meet,         ///< the lines cross off both
  parallel,                ///< on distinct lines
  collinear_disjoint,
  collinear_overlap,  ///< one common point or more
};

constexpr std::string_view name(SegmentCase kind) {
  constexpr std::array<std::string_view, 10> names{"proper",
                                                   "first_ends_on_second",
                                                   "second_ends_on_first",
                                                   "shared_endpoint",
                                                   "first_meets_extension",
                                                   "second_meets_extension",
                                                   "extensions_meet",
                                                   "parallel",
                                                   "collinear_disjoint",
                                                   "collinear_overlap"};
  return names.at(std::to_underlying(kind));
}

/// Whether segments of this case have a common point.
constexpr bool meets(SegmentCase kind) {
  return ((0b10'0000'1111U >> std::to_underlying(kind)) & 1U) != 0;  // 9 and 0 to 3, unbranched
}

namespace detail {

/// The sides of one segment's ends, seen from the other's line.
struct EndSides {
  Sign a;
  Sign b;

  /// The line meets the segment, in one point.
  [[nodiscard]] constexpr bool differ() const { return a != b; }
  [[nodiscard]] constexpr bool touch() const { return a * b == Sign::zero; }
  [[nodiscard]] constexpr bool both_zero() const { return !differ() && a == Sign::zero; }
  /// From 0 to 8.
  [[nodiscard]] constexpr int index() const {
    return (3 * std::to_underlying(a)) + std::to_underlying(b) + 4;
  }
};

template <Scalar T, PolicyFor<T> P>
[[gnu::always_inline]] inline EndSides end_sides(const Segment<T>& s, const Segment<T>& line,
                                                 const P& policy) {
  return {side_of(s.a, line, policy), side_of(s.b, line, policy)};
}

template <Scalar T, PolicyFor<T> P>
[[gnu::noinline]] bool collinear_segments_meet(const Segment<T>& s, const Segment<T>& t,
                                               const P& policy) {
  return is_between(s.a, t, policy) || is_between(s.b, t, policy) || is_between(t.a, s, policy);
}

/// The case as far as the sides show it: `extensions_meet` may yet be `parallel`, and
/// `collinear_overlap` may be `collinear_disjoint`.
constexpr SegmentCase case_by_sides(EndSides of_s, EndSides of_t) {
  using enum SegmentCase;
  if (of_s.both_zero() && of_t.both_zero()) return collinear_overlap;
  if (of_s.both_zero() || of_t.both_zero()) return parallel;
  if (!of_s.differ()) return of_t.differ() ? second_meets_extension : extensions_meet;
  if (!of_t.differ()) return first_meets_extension;
  return static_cast<SegmentCase>(int{of_s.touch()} + (2 * int{of_t.touch()}));
}

/// The same by their indices, since no branch predictor can guess the sides.
inline constexpr auto cases_by_sides = [] {
  const auto sides = [](int index) {
    return EndSides{Sign{(index / 3) - 1}, Sign{(index % 3) - 1}};
  };
  std::array<SegmentCase, 81> cases{};
  for (int i = 0; i < 81; ++i) cases.at(i) = case_by_sides(sides(i / 9), sides(i % 9));
  return cases;
}();

/// Unless `TellsParallel`, an exact policy may give `extensions_meet` for `parallel`.
template <bool TellsParallel = true, Scalar T, PolicyFor<T> P>
[[gnu::always_inline]] inline SegmentCase case_of(const Segment<T>& s, const Segment<T>& t,
                                                  EndSides of_s, EndSides of_t, const P& policy) {
  using enum SegmentCase;
  const SegmentCase kind = cases_by_sides[(9 * of_s.index()) + of_t.index()];
  if (kind == collinear_overlap) {
    return collinear_segments_meet(s, t, policy) ? collinear_overlap : collinear_disjoint;
  }
  // Asking costs less than a branch on whether the sides have told already.
  const bool asks = TellsParallel || !P::is_exact;
  return asks && cross_sign(s.a, s.b, t.a, t.b, policy) == Sign::zero ? parallel : kind;
}

/// Where the lines through s and t cross, given that they do: an endpoint, if one is there.
template <Scalar T, PolicyFor<T> P>
SegmentPoint<T, P> crossing_of(const Segment<T>& s, const Segment<T>& t, EndSides of_s,
                               EndSides of_t, const P& policy) {
  if (of_s.touch()) return SegmentPoint<T, P>(of_s.a == Sign::zero ? s.a : s.b, policy);
  if (of_t.touch()) return SegmentPoint<T, P>(of_t.a == Sign::zero ? t.a : t.b, policy);
  return SegmentPoint<T, P>::crossing(s, t, policy);
}

}  // namespace detail

/// The case alone. Reversing a segment keeps it; swapping the two swaps "first" and "second".
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
[[gnu::flatten]] SegmentCase segment_case(const Segment<T>& s, const Segment<T>& t,
                                          const P& policy = {}) {
  const detail::EndSides of_s = detail::end_sides(s, t, policy);
  return detail::case_of(s, t, of_s, detail::end_sides(t, s, policy), policy);
}

/// The case of two segments, and what they have in common.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class Classification {
 public:
  [[gnu::flatten]] Classification(const Segment<T>& s, const Segment<T>& t, const P& policy)
      : s_(s),
        t_(t),
        of_s_(detail::end_sides(s, t, policy)),
        of_t_(detail::end_sides(t, s, policy)),
        kind_(detail::case_of(s, t, of_s_, of_t_, policy)),
        policy_(policy) {}

  [[nodiscard]] SegmentCase kind() const { return kind_; }
  [[nodiscard]] bool meets() const { return vernier::meets(kind_); }

  /// The common point, if there is exactly one. It is an endpoint unless the case is `proper`.
  [[nodiscard]] std::optional<SegmentPoint<T, P>> point() const {
    if (kind_ <= SegmentCase::shared_endpoint) {
      return detail::crossing_of(s_, t_, of_s_, of_t_, policy_);
    }
    const std::optional<Segment<T>> common = overlap();
    if (!common || common->a != common->b) return std::nullopt;
    return SegmentPoint<T, P>(common->a, policy_);
  }

  /// The common part in the case `collinear_overlap`: two of the endpoints, in (x, y) order. They
  /// are equal if the segments only touch.
  [[nodiscard]] std::optional<Segment<T>> overlap() const {
    if (kind_ != SegmentCase::collinear_overlap) return std::nullopt;
    std::optional<Segment<T>> common;
    const auto include = [&](const Point<T>& end, const Segment<T>& other) {
      if (!detail::is_between(end, other, policy_)) return;
      if (!common) common = Segment<T>{end, end};
      if (compare_xy(end, common->a, policy_) == Sign::negative) common->a = end;
      if (compare_xy(common->b, end, policy_) == Sign::negative) common->b = end;
    };
    include(s_.a, t_);
    include(s_.b, t_);
    include(t_.a, s_);
    include(t_.b, s_);
    return common;
  }

 private:
  Segment<T> s_;
  Segment<T> t_;
  detail::EndSides of_s_;
  detail::EndSides of_t_;
  SegmentCase kind_;
  [[no_unique_address]] P policy_;
};

/// Throws Error for a coordinate that is NaN or infinite.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
Classification<T, P> classify(const Segment<T>& s, const Segment<T>& t, const P& policy = {}) {
  return {s, t, policy};
}

/// The common point of two segments, if there is exactly one.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
std::optional<SegmentPoint<T, P>> crossing_point(const Segment<T>& s, const Segment<T>& t,
                                                 const P& policy = {}) {
  if (P::is_exact && detail::boxes_apart(s, t)) return std::nullopt;
  return classify(s, t, policy).point();
}

}  // namespace vernier
