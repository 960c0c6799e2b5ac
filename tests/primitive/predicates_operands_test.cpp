// What predicates take: each kind of user's point, and constructed points.
#include <boost/test/unit_test.hpp>

#include <vernier/rational.hpp>

#include "oracle/rounding.hpp"
#include "support/families.hpp"
#include "support/policies.hpp"
#include "support/print.hpp"

namespace {

using namespace vernier;

struct Members {
  double y;
  double x;
};

struct Accessors {
  std::array<float, 2> xy;
  [[nodiscard]] float x() const { return xy[0]; }
  [[nodiscard]] float y() const { return xy[1]; }
};

struct MemberGet {
  std::array<int, 2> xy;
  template <std::size_t Axis>
  [[nodiscard]] int get() const {
    return xy[Axis];
  }
};

struct FreeGet {
  std::array<int, 2> xy;
};

template <std::size_t Axis>
int get(const FreeGet& p) {
  return p.xy[Axis];
}

struct BitFields {
  int x : 12;
  int y : 12;
};

struct [[gnu::packed]] Packed {
  char tag;
  double x;
  double y;
};

struct [[gnu::packed, gnu::aligned(8)]] PackedAndAligned {
  std::int64_t id;
  double x;
  double y;
};

struct Landmark {
  double east;
  double north;
};

struct LineCrossing {
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d) const {
    return a + (b - a) * (cross(c - a, d - c) / cross(b - a, d - c));
  }
};

/// The point must be (2, 3).
void check_reads(const auto& point) {
  BOOST_TEST((to_point(point).x == 2 && to_point(point).y == 3));
  BOOST_TEST(orientation(Point{0.0, 0.0}, point, Point{4.0, 6.0}) == Sign::zero);
}

/// Crosses the lines through each four consecutive points, and sets the crossing against a fifth.
template <class T>
void check_crossings(const std::vector<Point<T>>& v) {
  const oracle::Points p = oracle::exact_points(v);
  for (std::size_t i = 0; i + 4 < v.size(); ++i) {
    const auto crossing =
        construct<LineCrossing>(ExactPolicyOf<T>{}, v[i], v[i + 1], v[i + 2], v[i + 3]);
    const Rational from = cross(p[i + 3] - p[i + 2], p[i] - p[i + 2]);
    const Rational to = cross(p[i + 3] - p[i + 2], p[i + 1] - p[i + 2]);
    if (from == to) {
      BOOST_CHECK_THROW(std::ignore = crossing.rounded(), Error);
      BOOST_CHECK_THROW(orientation(v[i], v[i + 4], crossing), Error);
      continue;
    }
    const oracle::Point truth = (p[i + 1] * from - p[i] * to) * (1 / (from - to));
    BOOST_TEST_REQUIRE(oracle::exact_point(crossing.exact()) == truth);
    BOOST_TEST_REQUIRE(oracle::is_nearest(crossing.rounded(), truth));
    BOOST_TEST_REQUIRE(orientation(v[i + 2], v[i + 3], crossing) == Sign::zero);
    BOOST_TEST_REQUIRE(static_cast<int>(orientation(v[i], v[i + 4], crossing)) ==
                       oracle::orientation(p[i], p[i + 4], truth));
    BOOST_TEST_REQUIRE((compare_xy(crossing, v[i + 4]) == Sign::negative) == (truth < p[i + 4]));
    BOOST_TEST_REQUIRE(equal(crossing, v[i]) == (truth == p[i]));
  }
}

}  // namespace

template <>
struct vernier::point_traits<Landmark> {
  static double x(const Landmark& p) { return p.east; }
  static double y(const Landmark& p) { return p.north; }
};

static_assert(std::is_reference_v<decltype(point_traits<Point<Rational>>::x({}))>);
static_assert(!PointLike<double> && !PointLike<std::string> && !PointLike<std::pair<int, double>>);
static_assert(!Point3Like<std::array<double, 2>> && Point3Like<std::tuple<int, int, int>>);

BOOST_AUTO_TEST_SUITE(predicate_operands)

BOOST_AUTO_TEST_CASE(each_kind_of_point_type) {
  check_reads(Members{.y = 3, .x = 2});
  check_reads(Accessors{{2, 3}});
  check_reads(MemberGet{{2, 3}});
  check_reads(FreeGet{{2, 3}});
  check_reads(std::pair{2, 3});
  check_reads(std::tuple{2.0, 3.0, 9.0});
  check_reads(std::array{2.0, 3.0});
  check_reads(Landmark{2, 3});
  const double plain[2] = {2, 3};
  check_reads(plain);
}

BOOST_AUTO_TEST_CASE(members_that_no_reference_can_bind) {
  check_reads(BitFields{2, 3});
  check_reads(Packed{'a', 2, 3});
  check_reads(PackedAndAligned{1, 2, 3});
}

BOOST_AUTO_TEST_CASE_TEMPLATE(constructed_points_stay_exact, Case, support::ExactPolicies) {
  check_crossings(Case::points(support::random_whole_points(1, 100, 2)));
  check_crossings(Case::points(support::integer_ends<std::int64_t>(1, 40)));
}

BOOST_AUTO_TEST_CASE(constructed_points_from_hard_doubles) {
  for (const auto& [name, points] : support::hard_families(2, 30)) {
    BOOST_TEST_CONTEXT(name) { check_crossings(points); }
  }
}

BOOST_AUTO_TEST_CASE(constructed_points_against_each_other) {
  using P = Point<double>;
  const policy::Exact policy;
  // Both are (1/3, 1/3), and their denominators have opposite signs.
  const auto one = construct<LineCrossing>(policy, P{0, 0}, P{1, 1}, P{0, 1}, P{1, -1});
  const auto other = construct<LineCrossing>(policy, P{0, 0}, P{2, 2}, P{1, 0}, P{-1, 1});
  BOOST_TEST(equal(one, other));
  BOOST_TEST(compare_xy(one, other.rounded()) == Sign::positive);
}

BOOST_AUTO_TEST_SUITE_END()
