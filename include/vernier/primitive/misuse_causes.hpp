#pragma once

// Types for overloads that only a mistaken call reaches. Those are deleted, and the compiler's
// message then has a name in it that says the cause. Clang prints only template arguments.

#include <concepts>
#include <type_traits>

#include <vernier/primitive/point.hpp>

namespace vernier::misuse {

template <class T>
concept HasCoordinates = requires { typename CoordinateOf<T>; };

template <class P, class T>
concept Refuses = Policy<P> && !PolicyFor<P, T>;

template <class T>
concept HoldsPolicy = requires(const T& value) { value.policy(); };

/// The policy that is given, or else the default one, does not take the first's coordinates.
template <class First, class... Rest>
concept WrongPolicy =
    HasCoordinates<First> && ((Refuses<Rest, CoordinateOf<First>> || ...) ||
                              (!(Policy<Rest> || ...) && !HoldsPolicy<First> &&
                               Refuses<DefaultPolicy<First>, CoordinateOf<First>>));

template <class First, class... Rest>
concept SecondPolicy = HoldsPolicy<First> && (Policy<Rest> || ...);

template <class First, class... Rest>
concept WrongLaterPoint =
    AnyPoint<First> && ((std::is_class_v<Rest> && !HasCoordinates<Rest> && !Policy<Rest>) || ...);

struct ThePolicyDoesNotTakeThisCoordinateType {};
struct AConvexPolygonKeepsItsOwnPolicy {};

// As conversions, these lose against any overload that fits.

struct APointNeedsXAndYOfOneNumberTypeOrPointTraits {
  template <class T>
    requires(!HasCoordinates<T>)
  APointNeedsXAndYOfOneNumberTypeOrPointTraits(const T&);
};

struct AnyPoints {
  template <HasCoordinates T>
  AnyPoints(const T&);
};

struct AToleranceGoesInPolicyEpsilon {
  template <std::floating_point T>
  AToleranceGoesInPolicyEpsilon(T);
};

struct PassTheConvexHullOfThesePoints {
  template <PointRange R>
  PassTheConvexHullOfThesePoints(const R&);
};

}  // namespace vernier::misuse
