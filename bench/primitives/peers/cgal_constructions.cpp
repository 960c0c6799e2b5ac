#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <mpfr.h>

#include "primitives/peers/cgal_kernel.hpp"

namespace vernier::bench {
namespace {

using Lazy = CGAL::Epeck;
using Fraction = CGAL::Epeck::Exact_kernel::FT;
using Rational = CGAL::Epeck::Exact_kernel;

// NOLINTBEGIN(*-avoid-c-arrays, *-array-to-pointer-decay, *-macro-usage)
struct Nearest {
  static constexpr bool is_exact = true;

  static double number(const Fraction& value) {
    MPFR_DECL_INIT(rounded, 53);
    mpfr_set_q(rounded, value.backend().data(), MPFR_RNDN);
    return mpfr_get_d(rounded, MPFR_RNDN);
  }
  static double root(const Fraction& value) {
    MPFR_DECL_INIT(square, 192);
    MPFR_DECL_INIT(rounded, 53);
    mpfr_set_q(square, value.backend().data(), MPFR_RNDN);
    mpfr_sqrt(rounded, square, MPFR_RNDN);
    return mpfr_get_d(rounded, MPFR_RNDN);
  }
  static Xy point(const auto& p) { return {number(p.x()), number(p.y())}; }
};
// NOLINTEND(*-avoid-c-arrays, *-array-to-pointer-decay, *-macro-usage)

}  // namespace

void add_cgal_constructions(Field& field, const Quads& quads) {
  // A rounded value needs the exact one, so laziness would only add to the time.
  add_constructions<Rational, Nearest>(field, "rational kernel", quads);

  const auto team = [&](auto pick) { return cgal_team<Lazy>(field, "Epeck", quads, pick); };
  const auto segments = team(pick_segments);
  segments.add(true, "crossing point of segments", [](const auto& p) {
    const auto point = common_point<Lazy>(p);
    return point ? Nearest::point(point->exact()) : Xy{};
  });
  segments.add(true, "crossing, then on_segment", [](const auto& p) {
    const auto point = common_point<Lazy>(p);
    return point && p.first.has_on(*point) && p.second.has_on(*point);
  });
  segments.add(true, "crossing, then orientation", [](const auto& p) {
    const auto point = common_point<Lazy>(p);
    return point ? CGAL::orientation(p.first.source(), p.second.target(), *point) : CGAL::ZERO;
  });
  segments.add(true, "crossing, then point order", [](const auto& p) {
    const auto point = common_point<Lazy>(p);
    return point ? CGAL::compare_xy(*point, p.second.source()) : CGAL::ZERO;
  });
}

}  // namespace vernier::bench
