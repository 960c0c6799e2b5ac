#pragma once

// All the points and stretches that segments have in common. Each function takes one set or two.
// Within a Linework, neighbours that share only their common vertex are left out.

#include <algorithm>
#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include <vernier/planar/intersection_search.hpp>
#include <vernier/planar/linework.hpp>

namespace vernier {

/// Takes an Intersection, and returns nothing, or whether to go on.
template <class V, class S, class P>
concept IntersectionVisitor = std::invocable<V&, const Intersection<CoordinateOf<S>, P>&>;

template <class S, class Other>
concept SegmentSetLike = SegmentSet<S> && std::same_as<CoordinateOf<S>, CoordinateOf<Other>>;

namespace detail {

template <Scalar T, PolicyFor<T> P, std::invocable<const Intersection<T, P>&> Visit>
IntersectionSearch<T, P> search_for(Visit& visit, const P& policy, SearchOptions options = {}) {
  const auto goes_on = [&visit](const Intersection<T, P>& found) -> bool {
    if constexpr (std::is_void_v<decltype(visit(found))>) {
      visit(found);
      return true;
    } else {
      return visit(found);
    }
  };
  return {goes_on, policy, options};
}

}  // namespace detail

/// Calls `visit(intersection)` once for each pair of segments that meet, in no promised order,
/// until it returns false. Returns whether it ran to the end. Takes O((n + k) log n) time for k
/// pairs, and O(n) memory. Throws Error, with the index of the segment, for NaN or infinity.
template <SegmentSet S, class Visit, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
  requires(!SegmentSet<Visit> && IntersectionVisitor<Visit, S, P>)
bool for_each_intersection(const S& set, Visit visit, const P& policy = {}) {
  return detail::search_for<CoordinateOf<S>>(visit, policy).within(detail::segment_list(set));
}

/// The same for the pairs of a segment of `first` and one of `second`. The bound on time holds
/// unless the sets also cross themselves densely (docs/intersections.md).
template <SegmentSet A, SegmentSetLike<A> B, class Visit,
          PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
  requires IntersectionVisitor<Visit, A, P>
bool for_each_intersection(const A& first, const B& second, Visit visit, const P& policy = {}) {
  const auto first_list = detail::segment_list(first);
  return detail::search_for<CoordinateOf<A>>(visit, policy)
      .between(first_list, detail::segment_list(second));
}

namespace detail {

template <Scalar T, PolicyFor<T> P, SegmentSet... Sets>
std::vector<Intersection<T, P>> sorted_intersections(const P& policy, const Sets&... sets) {
  std::vector<Intersection<T, P>> all;
  for_each_intersection(
      sets..., [&](const Intersection<T, P>& found) { all.push_back(found); }, policy);
  std::ranges::sort(all, {}, [](const auto& found) { return found.first << 32U | found.second; });
  return all;
}

template <Scalar T, PolicyFor<T> P, SegmentSet... Sets>
std::optional<Intersection<T, P>> first_found(const P& policy, const Sets&... sets) {
  std::optional<Intersection<T, P>> witness;
  const auto keep = [&](const Intersection<T, P>& found) {
    witness = found;
    return false;
  };
  for_each_intersection(sets..., keep, policy);
  return witness;
}

}  // namespace detail

/// Every pair that meets, sorted by `first`, then `second`.
template <SegmentSet S, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
std::vector<Intersection<CoordinateOf<S>, P>> intersections(const S& set, const P& policy = {}) {
  return detail::sorted_intersections<CoordinateOf<S>>(policy, set);
}

template <SegmentSet A, SegmentSetLike<A> B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
std::vector<Intersection<CoordinateOf<A>, P>> intersections(const A& first, const B& second,
                                                            const P& policy = {}) {
  return detail::sorted_intersections<CoordinateOf<A>>(policy, first, second);
}

/// Some pair that meets, if there is one. The search stops there.
template <SegmentSet S, PolicyFor<CoordinateOf<S>> P = DefaultPolicy<S>>
std::optional<Intersection<CoordinateOf<S>, P>> any_intersection(const S& set,
                                                                 const P& policy = {}) {
  return detail::first_found<CoordinateOf<S>>(policy, set);
}

template <SegmentSet A, SegmentSetLike<A> B, PolicyFor<CoordinateOf<A>> P = DefaultPolicy<A>>
std::optional<Intersection<CoordinateOf<A>, P>> any_intersection(const A& first, const B& second,
                                                                 const P& policy = {}) {
  return detail::first_found<CoordinateOf<A>>(policy, first, second);
}

}  // namespace vernier
