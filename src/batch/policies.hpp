#pragma once

// From a policy that is chosen at run time to the library's templates.

#include <concepts>
#include <span>
#include <type_traits>
#include <vector>

#include <vernier/batch/geometries.hpp>
#include <vernier/batch/operations.hpp>
#include <vernier/rational.hpp>
#include <vernier/vernier.hpp>

#include "batch/call_scope.hpp"

namespace vernier::batch {

/// Whole numbers go to policy::Rational: exact answers do not depend on the policy, and each
/// further one is long to compile.
template <class P>
concept BatchPolicy = std::same_as<P, policy::Exact> || std::same_as<P, policy::Epsilon> ||
                      std::same_as<P, policy::Rational>;

template <BatchPolicy P>
using NumberOf = std::conditional_t<std::same_as<P, policy::Rational>, Rational, double>;

/// The policy whose numbers another one runs on.
template <Policy P>
using ReadingOf = std::conditional_t<std::same_as<P, policy::Rational>, P, policy::Exact>;

/// Throws RowError for a finite coordinate that is not whole.
void require_whole(const Geometries& geometries);

/// Calls `use`, in a CallScope, with the policy that the options mean for these inputs.
template <std::invocable<policy::Exact> Use, std::same_as<Geometries>... Inputs>
auto with_policy(const Options& options, const Use& use, const Inputs&... inputs) {
  using enum PolicyChoice::Kind;
  const CallScope scope(options.control);
  const PolicyChoice& choice = options.policy;
  if (choice.kind == epsilon) return use(policy::Epsilon{choice.tolerance});
  if (choice.kind == exact && !(inputs.has_exact() || ...)) return use(policy::Exact{});
  if (choice.kind == integer) (require_whole(inputs), ...);
  return use(policy::Rational{});
}

/// Throws Error with the index of the `first_non_finite` point, if there is one.
void require_finite(const GeometryView& geometry);

/// The points of a geometry in the policy's numbers. A Part's `begin` and `end` index them.
inline std::span<const Point<double>> points_of(const GeometryView& geometry, policy::Exact) {
  return geometry.points;
}
inline std::span<const Point<double>> points_of(const GeometryView& geometry, policy::Epsilon) {
  return geometry.points;
}
/// Throws Error, with the index, for NaN or infinity.
std::vector<Point<Rational>> points_of(const GeometryView& geometry, policy::Rational);

}  // namespace vernier::batch
