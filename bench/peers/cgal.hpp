// To and from CGAL's types, and its hull algorithms over any kernel.
#pragma once

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/ch_akl_toussaint.h>
#include <CGAL/ch_bykat.h>
#include <CGAL/ch_eddy.h>
#include <CGAL/ch_graham_andrew.h>
#include <CGAL/ch_jarvis.h>

#include "peers/hull.hpp"

namespace vernier::bench {

using CgalPoint = CGAL::Epick::Point_2;

inline CgalPoint to_cgal(Xy point) { return {point.x, point.y}; }
inline Xy from_cgal(const CgalPoint& point) { return {point.x(), point.y()}; }

/// Adds an entrant for each of CGAL's hull algorithms. Its answer is `describe(finish(vertices))`.
template <std::copyable P, std::invocable<std::vector<P>> Finish, std::copy_constructible Describe>
void add_cgal_hulls(Entrants& entrants, const std::string& kernel,
                    const Inputs<std::vector<P>>& inputs, Finish finish, Describe describe) {
  const auto add = [&](const std::string& method, auto algorithm) {
    const auto solve = [=](const std::vector<P>& points) {
      // Room for a small hull spares CGAL the regrowth of the vector.
      std::vector<P> hull;
      hull.reserve(std::min<std::size_t>(points.size(), 64));
      algorithm(points.begin(), points.end(), std::back_inserter(hull));
      return finish(std::move(hull));
    };
    entrants.push_back(entrant("CGAL", kernel + method, inputs, solve, describe));
  };
  add("Akl-Toussaint", [](auto... arguments) { CGAL::ch_akl_toussaint(arguments...); });
  add("Bykat", [](auto... arguments) { CGAL::ch_bykat(arguments...); });
  add("Eddy", [](auto... arguments) { CGAL::ch_eddy(arguments...); });
  add("Graham-Andrew", [](auto... arguments) { CGAL::ch_graham_andrew(arguments...); });
  // Gift wrapping is quadratic on a circle.
  if (std::ranges::all_of(*inputs, [](const auto& points) { return points.size() <= 100; })) {
    add("Jarvis", [](auto... arguments) { CGAL::ch_jarvis(arguments...); });
  }
}

/// The `finish` of a race for the hull itself.
inline constexpr auto hull_itself = [](auto hull) { return hull; };

}  // namespace vernier::bench
