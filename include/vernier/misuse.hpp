#pragma once

// The deleted overloads that explain a mistaken call of a function.

#include <vernier/primitive/misuse_causes.hpp>

namespace vernier {

#define VERNIER_EXPLAIN_POINT_TYPE(function)                                    \
  template <class Cause = misuse::APointNeedsXAndYOfOneNumberTypeOrPointTraits> \
  void function(misuse::APointNeedsXAndYOfOneNumberTypeOrPointTraits, ...) = delete

#define VERNIER_EXPLAIN_IF(function, Mistake, Name)                 \
  template <class First, class... Rest, class Cause = misuse::Name> \
    requires misuse::Mistake<First, Rest...>                        \
  void function(const First&, const Rest&...) = delete

/// The rest are the function's parameters before its policy.
#define VERNIER_EXPLAIN_POINTS(function, ...)                                        \
  VERNIER_EXPLAIN_POINT_TYPE(function);                                              \
  VERNIER_EXPLAIN_IF(function, WrongPolicy, ThePolicyDoesNotTakeThisCoordinateType); \
  template <class Cause = misuse::AToleranceGoesInPolicyEpsilon>                     \
  void function(__VA_ARGS__, misuse::AToleranceGoesInPolicyEpsilon) = delete

#define VERNIER_EXPLAIN_PREDICATE(function, ...) \
  VERNIER_EXPLAIN_POINTS(function, __VA_ARGS__); \
  VERNIER_EXPLAIN_IF(function, WrongLaterPoint, APointNeedsXAndYOfOneNumberTypeOrPointTraits)

#define VERNIER_EXPLAIN_HULL(function)                                         \
  VERNIER_EXPLAIN_IF(function, SecondPolicy, AConvexPolygonKeepsItsOwnPolicy); \
  template <class Cause = misuse::PassTheConvexHullOfThesePoints>              \
  void function(misuse::PassTheConvexHullOfThesePoints, ...) = delete

#define VERNIER_ONE misuse::AnyPoints
#define VERNIER_TWO VERNIER_ONE, VERNIER_ONE

VERNIER_EXPLAIN_PREDICATE(orientation, VERNIER_TWO, VERNIER_ONE);
VERNIER_EXPLAIN_PREDICATE(cross_sign, VERNIER_TWO);
VERNIER_EXPLAIN_PREDICATE(dot_sign, VERNIER_TWO);
VERNIER_EXPLAIN_PREDICATE(in_circle, VERNIER_TWO, VERNIER_TWO);
VERNIER_EXPLAIN_PREDICATE(compare_distances, VERNIER_TWO, VERNIER_TWO);

VERNIER_EXPLAIN_POINTS(classify, VERNIER_TWO);
VERNIER_EXPLAIN_POINTS(distance, VERNIER_TWO);
VERNIER_EXPLAIN_POINTS(locate, VERNIER_TWO);
VERNIER_EXPLAIN_POINTS(area, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(signed_area, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(centroid, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(winding, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(is_convex, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(is_valid, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(is_simple, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(convex_hull, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(monotone_chain, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(closest_pair, VERNIER_ONE);
VERNIER_EXPLAIN_POINTS(min_enclosing_circle, VERNIER_ONE);

VERNIER_EXPLAIN_POINT_TYPE(as_line);
VERNIER_EXPLAIN_POINT_TYPE(as_polygon);

VERNIER_EXPLAIN_HULL(diameter);
VERNIER_EXPLAIN_HULL(width);
VERNIER_EXPLAIN_HULL(min_area_rectangle);
VERNIER_EXPLAIN_HULL(min_perimeter_rectangle);
VERNIER_EXPLAIN_HULL(clearance);
VERNIER_EXPLAIN_HULL(minkowski_sum);
VERNIER_EXPLAIN_HULL(minkowski_difference);

#undef VERNIER_EXPLAIN_POINT_TYPE
#undef VERNIER_EXPLAIN_IF
#undef VERNIER_EXPLAIN_POINTS
#undef VERNIER_EXPLAIN_PREDICATE
#undef VERNIER_EXPLAIN_HULL
#undef VERNIER_ONE
#undef VERNIER_TWO

}  // namespace vernier
