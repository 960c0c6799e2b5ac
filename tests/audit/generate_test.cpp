#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cmath>
#include <set>
#include <vernier/audit/generate.hpp>

BOOST_AUTO_TEST_SUITE(generated_input)

using vernier::Family;

struct Site {
  double x, y;
  auto operator<=>(const Site&) const = default;
};

constexpr std::size_t sample_size = 4000;

/// The share of a family's points that satisfy `holds`.
double share(Family family, bool (*holds)(Site)) {
  const auto sites = vernier::generate<Site>(family, sample_size);
  return static_cast<double>(std::ranges::count_if(sites, holds)) / sample_size;
}

BOOST_AUTO_TEST_CASE(random_bits_are_the_published_splitmix64_sequence) {
  vernier::Random random(1234567);
  BOOST_TEST(random.bits() == 6457827717110365317U);
  BOOST_TEST(random.bits() == 3203168211198807973U);
  BOOST_TEST(random.bits() == 9817491932198370423U);
}

BOOST_AUTO_TEST_CASE(the_seed_alone_decides_the_points) {
  for (const Family family : vernier::all_families()) {
    const auto sites = vernier::generate<Site>(family, 50, 7);
    BOOST_TEST(sites.size() == 50U);
    BOOST_CHECK(sites == vernier::generate<Site>(family, 50, 7));
    BOOST_CHECK((sites == vernier::generate<Site>(family, 50, 8)) == (family == Family::wavy_ring));
    BOOST_TEST(share(family, [](Site p) { return std::isfinite(p.x) && std::isfinite(p.y); }) == 1);
  }
}

BOOST_AUTO_TEST_CASE(families_are_found_by_name) {
  for (const Family family : vernier::all_families()) {
    BOOST_CHECK(vernier::family_named(name(family)) == family);
  }
  BOOST_TEST(name(Family::heavy_tailed) == "heavy_tailed");
  BOOST_CHECK(!vernier::family_named("sphere"));
}

BOOST_AUTO_TEST_CASE(points_lie_where_their_family_says) {
  BOOST_TEST(share(Family::square,
                   [](Site p) { return std::floor(p.x) == 0 && std::floor(p.y) == 0; }) == 1);
  BOOST_TEST(share(Family::disk, [](Site p) { return std::hypot(p.x, p.y) <= 1; }) == 1);
  BOOST_TEST(share(Family::circle,
                   [](Site p) { return std::abs(std::hypot(p.x, p.y) - 1) < 1e-15; }) == 1);
  BOOST_TEST(
      share(Family::line, [](Site p) { return std::abs(9 * p.x - 7 * p.y + 1.2) < 1e-14; }) == 1);
  BOOST_TEST(share(Family::thin, [](Site p) { return std::abs(4 * p.y - 3 * p.x) < 5.1e-6; }) == 1);
  BOOST_TEST(share(Family::grid,
                   [](Site p) { return std::abs(std::remainder(p.y * 10, 1)) < 1e-7; }) == 1);
  BOOST_TEST(share(Family::wavy_ring, [](Site p) {
               return std::abs(std::hypot(p.x - 0.5, p.y - 0.5) - 0.35) <= 0.1;
             }) == 1);
  BOOST_CHECK(std::ranges::is_sorted(vernier::generate<Site>(Family::sorted, sample_size)));
  BOOST_TEST(std::ranges::count(vernier::generate<Site>(Family::equal, 9),
                                vernier::generate<Site>(Family::equal, 1)[0]) == 9);
}

BOOST_AUTO_TEST_CASE(points_are_spread_as_their_family_says) {
  const auto within_one = [](Site p) { return std::abs(p.x) < 1; };
  const auto within_half = [](Site p) { return std::hypot(p.x, p.y) < 0.5; };
  BOOST_CHECK_SMALL(share(Family::gauss, within_one) - std::erf(std::sqrt(0.5)), 0.03);
  BOOST_CHECK_SMALL(share(Family::heavy_tailed, within_one) - 0.5, 0.03);
  BOOST_CHECK_SMALL(share(Family::disk, within_half) - 0.25, 0.03);

  // Each of the 20 clusters covers about 25 of the 2500 cells; uniform points would fill 2000.
  std::set<Site> cells;
  for (const Site p : vernier::generate<Site>(Family::clustered, sample_size)) {
    cells.insert({std::floor(p.x * 50), std::floor(p.y * 50)});
  }
  BOOST_TEST(cells.size() > 20U);
  BOOST_TEST(cells.size() < 500U);
}

BOOST_AUTO_TEST_SUITE_END()
