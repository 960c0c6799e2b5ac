#pragma once

// Takes users' points as they are.

#include <concepts>
#include <cstddef>
#include <memory>
#include <ranges>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/number/coordinates.hpp>
#include <vernier/number/error.hpp>
#include <vernier/number/operand.hpp>
#include <vernier/number/vec.hpp>
#include <vernier/policy/exact.hpp>

namespace vernier {
namespace detail {

template <class T>
concept ScalarValue = Scalar<std::remove_cvref_t<T>>;

template <class P, std::size_t Axis>
concept TupleWithAxis =
    requires { std::tuple_size<P>::value; } && (Axis < std::tuple_size<P>::value);

/// Unlike a const reference, this one never binds to a temporary copy.
template <Scalar T>
void bind_in_place(const volatile T& member);

}  // namespace detail

/// Reads the coordinates of a point type. The primary template takes members `x` and `y`,
/// functions `x()` and `y()`, `get<0>` and `get<1>`, and arrays. For any other type, specialise it
/// with static functions `x(point)` and `y(point)`, and `z(point)` in space.
template <class P>
struct point_traits {
  // NOLINTBEGIN(bugprone-macro-parentheses)
#define VERNIER_AXIS(name, axis)                                                       \
  static constexpr decltype(auto) name(const P& p) {                                   \
    using std::get;                                                                    \
    if constexpr (requires {                                                           \
                    { p.name() } -> detail::ScalarValue;                               \
                  }) {                                                                 \
      return p.name();                                                                 \
    } else if constexpr (requires {                                                    \
                           { p.name } -> detail::ScalarValue;                          \
                         }) {                                                          \
      if constexpr (alignof(P) >= alignof(decltype(p.name)) &&                         \
                    requires { detail::bind_in_place(p.name); }) {                     \
        return (p.name);                                                               \
      } else { /* packed, or a bit-field: a reference would bind to a temporary */     \
        return std::remove_cvref_t<decltype(p.name)>{p.name};                          \
      }                                                                                \
    } else if constexpr (requires { p.template get<axis>(); }) {                       \
      return p.template get<axis>();                                                   \
    } else if constexpr (detail::TupleWithAxis<P, axis>) {                             \
      return get<axis>(p);                                                             \
    } else if constexpr (std::extent_v<P> > axis) {                                    \
      return (p[axis]);                                                                \
    } else if constexpr (!detail::TupleWithAxis<P, 0> && requires { get<axis>(p); }) { \
      return get<axis>(p);                                                             \
    }                                                                                  \
  }
  // NOLINTEND(bugprone-macro-parentheses)
  VERNIER_AXIS(x, 0)
  VERNIER_AXIS(y, 1)
  VERNIER_AXIS(z, 2)
#undef VERNIER_AXIS
};

/// A point with two coordinates of one supported type. A third one is ignored.
template <class P>
concept PointLike = requires(const P& p) {
  { point_traits<P>::x(p) } -> detail::ScalarValue;
  requires std::same_as<std::remove_cvref_t<decltype(point_traits<P>::x(p))>,
                        std::remove_cvref_t<decltype(point_traits<P>::y(p))>>;
};

template <class P>
concept Point3Like = PointLike<P> && requires(const P& p) {
  { point_traits<P>::z(p) } -> detail::ScalarValue;
};

/// A point that stays exact because it holds what defines it; see constructed.hpp.
template <class P>
concept ConstructedPoint = requires { typename P::IsConstructedPoint; };

/// What predicates take: a user's point or a constructed one.
template <class P>
concept AnyPoint = ConstructedPoint<P> || PointLike<P>;

template <class R>
concept PointRange = std::ranges::input_range<R> && PointLike<std::ranges::range_value_t<R>>;

/// A range of points that can be read by index.
template <class R>
concept PointArray = PointRange<const R> && std::ranges::random_access_range<const R> &&
                     std::ranges::sized_range<const R>;

namespace detail {

template <class T>
auto coordinate_of() {
  if constexpr (Scalar<T>) {
    return std::type_identity<T>{};
  } else if constexpr (requires {
                         typename T::Coordinate;
                         typename T::IsOperand;
                       }) {
    return std::type_identity<typename T::Coordinate>{};
  } else if constexpr (PointLike<T>) {
    return std::remove_cvref<decltype(point_traits<T>::x(std::declval<const T&>()))>{};
  } else if constexpr (std::ranges::range<T>) {
    return coordinate_of<std::ranges::range_value_t<T>>();
  } else if constexpr (requires { typename T::Coordinate; }) {
    return std::type_identity<typename T::Coordinate>{};
  }
}

template <PointLike P>
constexpr decltype(auto) get_x(const P& p) {
  return point_traits<P>::x(p);
}

template <PointLike P>
constexpr decltype(auto) get_y(const P& p) {
  return point_traits<P>::y(p);
}

template <PointArray R>
constexpr decltype(auto) at(const R& points, std::size_t index) {
  return std::ranges::begin(points)[static_cast<std::ranges::range_difference_t<const R>>(index)];
}

/// Ranges whose memory is nothing but doubles, two to a point.
template <class R>
concept DoublePairs =
    PointArray<R> && std::ranges::contiguous_range<const R> &&
    sizeof(std::ranges::range_value_t<R>) == 2 * sizeof(double) && requires(const R& points) {
      { get_x(at(points, 0)) } -> std::same_as<const double&>;
      { get_y(at(points, 0)) } -> std::same_as<const double&>;
    };

/// Where a range is nothing but x and y as adjacent doubles, its first x. Otherwise null.
template <PointArray R>
const double* as_interleaved(const R& points) {
  if constexpr (DoublePairs<R>) {
    const double* x = &get_x(at(points, 0));
    const bool at_start = static_cast<const void*>(x) == std::ranges::data(points);
    if (at_start && &get_y(at(points, 0)) == x + 1) return x;
  }
  return nullptr;
}

template <PointLike P>
bool is_finite(const P& p) {
  return is_finite(get_x(p)) && is_finite(get_y(p));
}

// These two never use a tolerance, so that they are safe to sort by, and do not check for NaN. They
// need the default floating-point environment.

template <PointLike P>
bool same_xy(const P& p, const P& q) {
  return get_x(p) == get_x(q) && get_y(p) == get_y(q);
}

template <PointLike P>
bool less_xy(const P& p, const P& q) {
  return get_x(p) == get_x(q) ? get_y(p) < get_y(q) : get_x(p) < get_x(q);
}

/// Passes all three coordinates of a point to a formula.
template <Point3Like P>
struct InSpace {
  using IsOperand = void;
  const P& point;

  auto lift(const formula::Converter auto& convert) const {
    auto x = convert(get_x(point));
    auto y = convert(get_y(point));
    auto z = convert(point_traits<P>::z(point));
    return formula::Vec3<decltype(x), decltype(y), decltype(z)>{std::move(x), std::move(y),
                                                                std::move(z)};
  }
};

}  // namespace detail

/// The coordinate type of a point, of an operand that names its `Coordinate`, or of a range of
/// them.
template <class T>
using CoordinateOf = typename decltype(detail::coordinate_of<std::remove_cvref_t<T>>())::type;

template <class T>
using DefaultPolicy = ExactPolicyOf<CoordinateOf<T>>;

template <PointLike P>
Point<CoordinateOf<P>> to_point(const P& p) {
  return {detail::get_x(p), detail::get_y(p)};
}

namespace detail {

/// The range itself if it can be read by index, or else a copy that can.
template <PointRange R>
decltype(auto) as_point_array(R& points) {
  if constexpr (PointArray<R>) {
    return std::as_const(points);
  } else {
    std::vector<Point<CoordinateOf<R>>> copy;
    for (const auto& point : points) copy.push_back(to_point(point));
    return copy;
  }
}

}  // namespace detail

/// A point enters a formula as a Vec, with members `x` and `y`.
template <PointLike P>
struct formula::operand_traits<P> {
  static constexpr bool is_operand = true;

  static auto lift(const P& p, const Converter auto& convert) {
    return vec(convert(detail::get_x(p)), convert(detail::get_y(p)));
  }
};

}  // namespace vernier
