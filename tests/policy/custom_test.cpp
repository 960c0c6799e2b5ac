// Policies of the user's own.
#include <boost/test/unit_test.hpp>

#include <vernier/vernier.hpp>

#include "oracle/hull.hpp"
#include "support/families.hpp"

namespace {

using namespace vernier;

/// Counts its decisions, or with `liar` set, draws them at random.
struct Custom {
  static constexpr bool is_exact = false;
  template <class T>
  static constexpr bool accepts = std::same_as<T, double>;

  std::size_t* decisions = nullptr;
  support::Random* liar = nullptr;

  Sign sign(const auto& formula, const auto&... operands) const {
    ++*decisions;
    return liar != nullptr ? static_cast<Sign>(liar->between(-1, 1))
                           : policy::Exact::sign(formula, operands...);
  }
  Sign compare(const auto& formula, const auto&... operands) const {
    return sign(formula, operands...);
  }
  static auto evaluate(const auto& formula, const auto&... operands) {
    return policy::Exact::evaluate(formula, operands...);
  }
};

static_assert(PolicyFor<Custom, double> && !PolicyFor<Custom, int>);
static_assert(!ExactPolicyFor<Custom, double> && !ExactPolicyFor<policy::Epsilon, double>);
static_assert(!PolicyFor<policy::Exact, long double> && !PolicyFor<policy::Integer, double>);

}  // namespace

BOOST_AUTO_TEST_SUITE(custom_policy)

BOOST_AUTO_TEST_CASE(makes_a_linear_number_of_decisions_and_stays_with_the_polygon) {
  support::DoublePoints parabola;
  for (int x = -200; x < 200; ++x) parabola.push_back({1.0 * x, 1.0 * x * x});
  std::size_t decisions = 0;
  const auto hull = convex_hull(parabola, Custom{&decisions});
  BOOST_TEST(hull.indices() == oracle::large_hull(oracle::exact_points(parabola)));
  BOOST_TEST((decisions >= parabola.size() && decisions <= 4 * parabola.size()));

  decisions = 0;
  BOOST_TEST(diameter(hull).first().x == -200);
  BOOST_TEST((decisions >= hull.size() && decisions <= 4 * hull.size()));
}

BOOST_AUTO_TEST_CASE(random_answers_cannot_derail_a_walk) {
  support::Random random(1);
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const support::DoublePoints points = support::map_offsets(seed, 1 + (seed % 20));
    std::size_t decisions = 0;
    const auto hull = convex_hull(points, seed % 3 == 0 ? Collinear::drop : Collinear::keep,
                                  Custom{&decisions, &random});
    BOOST_TEST_REQUIRE(std::ranges::max(diameter(hull).indices()) < points.size());
    BOOST_TEST_REQUIRE(decisions <= 16 * points.size());
  }
}

BOOST_AUTO_TEST_SUITE_END()
