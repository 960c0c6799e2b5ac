#include <boost/test/unit_test.hpp>

#include <vernier/polygon/lattice.hpp>

#include "oracle/rings.hpp"
#include "support/policies.hpp"
#include "support/rings.hpp"

BOOST_AUTO_TEST_SUITE(lattice)

using namespace vernier;
using support::WholePoints;
using Parts = std::vector<std::vector<WholePoints>>;

oracle::rings::Polygons exact_parts(const Parts& parts) {
  oracle::rings::Polygons result;
  for (const auto& part : parts) {
    result.emplace_back();
    for (const auto& ring : part) result.back().push_back(oracle::exact_points(ring));
  }
  return result;
}

void check_counts(const LatticePoints& counts, const Parts& parts) {
  const auto expected = oracle::rings::lattice_points(exact_parts(parts));
  BOOST_TEST(counts.interior == expected.interior);
  BOOST_TEST(counts.boundary == expected.boundary);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(simple_rings_in_either_winding, Case, support::ExactPolicies) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    WholePoints ring = support::star_ring(seed, 5);
    if (seed % 2 == 0) std::ranges::reverse(ring);
    if (seed % 3 == 0) ring.push_back(ring.front());
    check_counts(lattice_points(Case::points(ring)), {{ring}});
  }
}

BOOST_AUTO_TEST_CASE(rings_that_touch_count_the_point_once) {
  const WholePoints square{{0, 0}, {6, 0}, {6, 6}, {0, 6}};
  for (const Parts& parts : std::vector<Parts>{
           {{square, {{1, 1}, {5, 1}, {1, 5}}}},
           {{square, {{0, 0}, {4, 1}, {1, 4}}}},
           {{square, {{3, 0}, {5, 4}, {1, 4}}}},
           {{square, {{6, 3}, {2, 5}, {2, 1}}}},
           {{square, {{1, 1}, {3, 3}, {1, 5}}, {{5, 1}, {3, 3}, {5, 5}}, {{2, 1}, {4, 1}, {3, 3}}}},
           {{square}, {{{6, 6}, {9, 6}, {9, 9}}}, {{{6, 2}, {9, 0}, {9, 4}}}},
           {{square, {{1, 1}, {5, 1}, {5, 5}, {1, 5}}}, {{{1, 3}, {4, 2}, {4, 4}}}},
           {{{{0, 0}, {3, 0}, {2, 3}, {4, 3}, {3, 0}, {6, 0}, {6, 6}, {0, 6}}}}}) {
    check_counts(lattice_points(parts), parts);
  }
}

BOOST_AUTO_TEST_CASE(any_rings_are_counted_rightly_or_refused) {
  int counted = 0;
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    const auto ring = [&](std::uint64_t salt, std::size_t size) {
      return support::random_whole_points((seed * 3) + salt, size, 3);
    };
    const WholePoints square{{-3, -3}, {3, -3}, {3, 3}, {-3, 3}};
    const Parts parts = std::vector<Parts>{{{ring(0, 4 + (seed % 5))}},
                                           {{square, ring(0, 3), ring(1, 3)}},
                                           {{ring(0, 3)}, {ring(1, 4)}}}[seed % 3];
    try {
      check_counts(lattice_points(parts), parts);
      ++counted;
    } catch (const Error&) {
      ++refused;
    }
  }
  BOOST_TEST(counted > 400);
  BOOST_TEST(refused > 400);
}

BOOST_AUTO_TEST_CASE(flat_and_empty_rings) {
  BOOST_TEST((lattice_points(WholePoints{}) == LatticePoints{0, 0}));
  BOOST_TEST((lattice_points(Parts{}) == LatticePoints{0, 0}));
  BOOST_TEST((lattice_points(WholePoints{{2, 3}, {2, 3}}) == LatticePoints{0, 1}));
  BOOST_TEST((lattice_points(WholePoints{{2, 1}, {6, 3}, {0, 0}}) == LatticePoints{0, 4}));
}

BOOST_AUTO_TEST_CASE(integers_of_any_size) {
  // A right triangle with legs n has 3n points on its boundary and (n - 1)(n - 2) / 2 inside.
  const auto check = []<class T>(const T& low, const T& high) {
    const BigInt n = BigInt(high) - BigInt(low);
    const auto counts = lattice_points(std::vector<Point<T>>{{low, low}, {low, high}, {high, low}});
    BOOST_TEST(counts.boundary == 3 * n);
    BOOST_TEST(counts.interior == (n - 1) * (n - 2) / 2);
  };
  check(INT64_MIN, INT64_MAX);
  check(512 + (INT64_MIN / 4), (INT64_MAX / 4) - 512);
  check(-1e300, 1e308);
  check(BigInt(-7), BigInt(pow(BigInt(10), 400)));
}

BOOST_AUTO_TEST_CASE(bad_input_is_named) {
  const auto at_two = [](const Error& error) { return error.index() == 2U; };
  for (const double bad : {0.5, HUGE_VAL, std::nan("")}) {
    BOOST_CHECK_EXCEPTION(lattice_points(support::DoublePoints{{0, 0}, {4, 0}, {0, bad}}), Error,
                          at_two);
  }
  const std::vector<Point<Rational>> third{{0, 0}, {4, 0}, {0, Rational(1) / 3}};
  BOOST_CHECK_EXCEPTION(lattice_points(third), Error, at_two);
  BOOST_CHECK_THROW(lattice_points(WholePoints{{0, 0}, {5, 4}, {5, 0}, {0, 2}}), Error);
  BOOST_CHECK_THROW(lattice_points(Parts{{{{0, 0}, {1, 0}, {0, 1}}, {{5, 5}, {6, 5}, {5, 6}}}}),
                    Error);
}

BOOST_AUTO_TEST_SUITE_END()
