#include <boost/test/unit_test.hpp>
#include <vernier/audit/generate.hpp>
#include <vernier/audit/shrink.hpp>

using namespace vernier;
using Points = std::vector<Point<double>>;

BOOST_AUTO_TEST_SUITE(shrinking)

BOOST_AUTO_TEST_CASE(no_point_and_no_digit_is_spare) {
  std::size_t calls = 0;
  const auto fails = [&](const Points& points) {
    ++calls;
    return std::ranges::count_if(points, [](auto p) { return p.x > 0.9123 && p.x < 0.9187; }) >= 3;
  };
  const Points small = shrink(generate(Family::square, 10'000), fails);
  BOOST_TEST(calls < 1000U);
  BOOST_TEST_REQUIRE(small.size() == 3U);
  BOOST_TEST(fails(small));
  for (const auto [x, y] : small) {
    BOOST_TEST(x == std::round(x * 1000) / 1000);
    BOOST_TEST(y == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_user_s_points_keep_their_other_members_and_equal_ones_stay_equal) {
  struct Site {
    float x, y;
    int id;
  };
  const std::vector<Site> sites{{1.234F, 5, 0}, {7.5F, 2, 1}, {1.234F, 6, 2}};
  const auto small = shrink(sites, [](const std::vector<Site>& some) {
    return some.size() > 1 && some.front().x == some.back().x && some.front().x > 1.1F;
  });
  BOOST_TEST_REQUIRE(small.size() == 2U);
  BOOST_TEST((small[0].id == 0 && small[1].id == 2 && small[0].x == 1.2F));
}

BOOST_AUTO_TEST_CASE(integers_are_only_removed_and_a_passing_input_is_an_error) {
  const std::vector<Point<std::int64_t>> points{{1, 2}, {INT64_MAX, 123}, {3, 4}};
  const auto small = shrink(points, [](const auto& some) {
    return std::ranges::any_of(some, [](auto p) { return p.x > 9; });
  });
  BOOST_TEST((small == std::vector{points[1]}));
  BOOST_CHECK_THROW(shrink(Points{{1, 2}}, [](const Points&) { return false; }), Error);
}

BOOST_AUTO_TEST_CASE(hex_floats) {
  BOOST_TEST(to_hex_initializer(Points{{0.1, -12}, {0, 0.5}}) ==
             "{{0x1.999999999999ap-4, -0x1.8p+3}, {0x0p+0, 0x1p-1}}");
}

BOOST_AUTO_TEST_SUITE_END()
