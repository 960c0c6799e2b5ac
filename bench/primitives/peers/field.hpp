// The peers' operations on vectors, lines and segments. Every problem is four points.
#pragma once

#include <array>
#include <map>

#include "harness/row.hpp"

namespace vernier::bench {

/// The segments or lines ab and cd, which have nonzero length. Where a job takes fewer points, it
/// takes the vectors a and b, or the point c and the segment or line ab.
struct Quad {
  Xy a, b, c, d;
};
using Quads = std::vector<Quad>;

/// The entrants of one job.
struct Lineup {
  Entrant vernier;
  Entrants peers;  ///< Exact decisions, or correctly rounded values. The first is the reference.
  Entrants for_scale;  ///< Inexact.
};

/// By the name of the job.
using Field = std::map<std::string, Lineup>;

/// A job's result: a truth value, a sign, a number or a point. No point is {0, 0}.
inline constexpr auto quad_answer = []<class Result>(const Result& result) {
  if constexpr (requires { result.x; }) {
    return Answer{result.x, result.y};
  } else {
    return Answer{static_cast<double>(result)};
  }
};

/// Enters one library's solutions, on inputs that they share.
template <std::movable Input>
struct Team {
  Field* field;
  std::string library;
  std::string method;
  Inputs<Input> inputs;

  [[nodiscard]] Entrant solving(const std::invocable<const Input&> auto& solve) const {
    return entrant(library, method, inputs, solve, quad_answer);
  }
  void add(bool is_exact, const std::string& job,
           const std::invocable<const Input&> auto& solve) const {
    Lineup& lineup = (*field)[job];
    (is_exact ? lineup.peers : lineup.for_scale).push_back(solving(solve));
  }
};

/// CGAL's kernel of exact predicates, and its inexact constructions.
void add_cgal_predicates(Field& field, const Quads& quads);
/// CGAL's kernel of exact constructions, and its plain kernel on rationals, rounded by MPFR.
void add_cgal_constructions(Field& field, const Quads& quads);
void add_geos(Field& field, const Quads& quads);

}  // namespace vernier::bench
