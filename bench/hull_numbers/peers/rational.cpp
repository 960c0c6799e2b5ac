#include "hull_numbers/peers/rational.hpp"

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Exact_rational.h>

#include "peers/cgal.hpp"

namespace vernier::bench {
namespace {

using Fraction = CGAL::Exact_rational;

Fraction fraction_of(const Fraction& plain) { return plain; }
Fraction fraction_of(const CGAL::Epeck::FT& lazy) { return lazy.exact(); }

}  // namespace

Entrants cgal_rational_hulls(const PointSets& numerators, const std::string& denominator) {
  const Fraction scale(denominator);
  Entrants entrants;
  const auto add_kernel = [&]<class P>(const std::string& kernel, std::type_identity<P>) {
    const auto to_fraction = [&](double numerator) {
      return typename P::R::FT(Fraction(Fraction(numerator) / scale));
    };
    const auto to_kernel = [&](Xy point) { return P(to_fraction(point.x), to_fraction(point.y)); };
    const auto describe = [scale](const std::vector<P>& hull) {
      const auto numerator = [&](const auto& coordinate) {
        return CGAL::to_double(Fraction(fraction_of(coordinate) * scale));
      };
      return flattened(canonical_ring(converted(hull, [&](const P& vertex) {
        return Xy{numerator(vertex.x()), numerator(vertex.y())};
      })));
    };
    add_cgal_hulls(entrants, kernel, point_inputs(numerators, to_kernel), hull_itself, describe);
  };
  add_kernel("lazy, ", std::type_identity<CGAL::Epeck::Point_2>());
  add_kernel("plain, ", std::type_identity<CGAL::Simple_cartesian<Fraction>::Point_2>());
  return entrants;
}

}  // namespace vernier::bench
