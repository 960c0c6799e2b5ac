// Point location, validity, simplicity and distance. They share their instantiations, and so a
// file.

#include <algorithm>
#include <map>

#include <boost/test/unit_test.hpp>

#include <vernier/planar/distance.hpp>
#include <vernier/planar/simplicity.hpp>
#include <vernier/planar/validity.hpp>
#include <vernier/rational.hpp>

#include "planar/shapes.hpp"
#include "support/data.hpp"
#include "support/errors.hpp"

using namespace vernier;
using shapes::box, shapes::cast, shapes::closed, shapes::Lines, shapes::Parts, shapes::whole;
using Points = support::DoublePoints;

namespace {

Location expected_location(const oracle::rings::Polygons& polygons, const oracle::Point& p) {
  return static_cast<Location>(1 - oracle::rings::side(polygons, p));
}

/// The vertices, the middles of the edges, and points an ulp from those.
Points probes_of(const Points& ring) {
  Points probes = ring;
  for (std::size_t i = 1; i < ring.size(); ++i) {
    const double x = (ring[i - 1].x / 2) + (ring[i].x / 2);
    const double y = (ring[i - 1].y / 2) + (ring[i].y / 2);
    probes.insert(probes.end(),
                  {{x, y}, {std::nextafter(x, 0), y}, {x, ring[i * 7 % ring.size()].y}});
  }
  return probes;
}

/// Against the scan without an index, which the polygon suite holds to the oracle.
void check_like_scan(const Parts& parts, const Points& probes) {
  const PreparedPolygon prepared(parts);
  const auto differs = [&](Point<double> p) { return prepared.locate(p) != locate(parts, p); };
  BOOST_TEST(std::ranges::count_if(probes, differs) == 0);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(prepared_location)

BOOST_AUTO_TEST_CASE_TEMPLATE(tangled_rings_follow_even_odd, Case, support::AllPolicies) {
  using T = typename Case::Coordinate;
  support::Random random(1);
  for (int trial = 0; trial < 12; ++trial) {
    Parts parts(1 + (trial % 2));
    for (Lines& part : parts) {
      for (int ring = 0; ring <= (trial % 3) * 5; ++ring) {
        part.push_back(shapes::walk(random, {whole(random, -5, 5), whole(random, -5, 5)},
                                    ring == 0 ? 1 + (trial * 7) : 4, 2));
      }
    }
    const PreparedPolygon prepared(cast<T>(parts), Case::policy);
    const auto polygons = shapes::exact(parts);
    for (const auto& p : support::random_whole_points(trial, 60, 9)) {
      BOOST_REQUIRE(prepared.locate(Point<T>{static_cast<T>(p.x), static_cast<T>(p.y)}) ==
                    expected_location(polygons, oracle::exact_point(p)));
    }
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_leaning_comb, Case, support::AllPolicies) {
  const Parts comb{{shapes::comb(600, 2000, 2000)}};
  const PreparedPolygon prepared(cast<typename Case::Coordinate>(comb), Case::policy);
  for (const int y : {1, 777, 1999, 2000}) {
    for (int offset = -2; offset < 2402; offset += 7) {
      const bool is_off = offset < 0 || offset > 2398 || offset % 4 == 3;
      const Location on = offset % 4 == 1 && y < 2000 ? Location::inside : Location::boundary;
      BOOST_REQUIRE(prepared.locate(Case::point(y + offset, y)) ==
                    (is_off ? Location::outside : on));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_slab_tree_takes_any_rings) {
  support::Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Points ring = closed(shapes::walk(random, {0, 0}, 1 + trial, 1 + (trial % 4)));
    std::vector<detail::EdgeBlock> blocks;
    detail::add_blocks(blocks, 0, ring.size());
    const detail::SlabTree<double> tree(ring, blocks, policy::Exact{});
    for (const Point<double>& p : probes_of(ring)) {
      const detail::RayCount count = tree.cast(p, policy::Exact{});
      const Location expected = locate(ring, p);
      BOOST_REQUIRE(count.on_boundary == (expected == Location::boundary));
      BOOST_REQUIRE(count.on_boundary || count.is_odd == (expected == Location::inside));
    }
  }
}

BOOST_AUTO_TEST_CASE(hard_families) {
  for (const std::size_t size : {40, 300}) {
    for (const auto& [name, ring] : support::hard_families(3, size)) {
      BOOST_TEST_CONTEXT(name) {
        Points probes = probes_of(ring);
        probes.resize(160);
        check_like_scan({{ring}}, probes);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(every_cell_of_the_grid) {
  support::Random random(4);
  for (const double offset : {0.0, 4e6, 1e14}) {
    Points ring = shapes::walk(random, {offset, offset}, 400, 3);
    Points probes = probes_of(ring);
    for (const Point<double>& p : shapes::walk(random, {0, 0}, 4000, 40)) {
      const Point<double>& near = ring[random.between(0, 399)];
      probes.push_back({near.x + (std::fmod(p.x, 64) / 16), near.y + (std::fmod(p.y, 64) / 16)});
    }
    check_like_scan({{ring}}, probes);
    ring.push_back({1e300, -1e300});
    check_like_scan({{ring}}, probes_of(ring));
  }
}

BOOST_AUTO_TEST_CASE(integers_that_share_a_double) {
  const auto ring = support::integer_ends<std::int64_t>(5, 80);
  const PreparedPolygon prepared(ring);
  for (const auto& p : support::integer_ends<std::int64_t>(6, 100)) {
    BOOST_REQUIRE(prepared.locate(p) ==
                  expected_location({{oracle::exact_points(ring)}}, oracle::exact_point(p)));
  }
}

// From https://github.com/locationtech/jts/issues/119.
BOOST_AUTO_TEST_CASE(a_corner_beside_an_edge) {
  const Points ring{{2.152214146946829, 50.470470727186765},
                    {18.381941666723034, 19.567250592139274},
                    {2.390837642830135, 49.228045261718165}};
  BOOST_CHECK(PreparedPolygon(ring).locate(Point{3.166572116932842, 48.5390194687463}) ==
              Location::outside);
}

BOOST_AUTO_TEST_CASE(the_first_polygon_that_holds_a_point) {
  Parts polygons{{}, {box(0, 0, 9, 9), box(2, 2, 6, 6)}, {box(1, 1, 4, 4)}};
  for (int i = 0; i < 100; ++i) polygons.push_back({box(9 + i, 0, 10 + i, 1)});
  const PolygonIndex index(polygons);
  BOOST_TEST(index.size() == 103U);
  BOOST_CHECK(index.locate(Point{1.0, 1.0}) == (Placement{Location::inside, 1}));
  BOOST_CHECK(index.locate(Point{2.0, 3.0}) == (Placement{Location::boundary, 1}));
  BOOST_CHECK(index.locate(Point{3.0, 3.0}) == (Placement{Location::inside, 2}));
  BOOST_CHECK(index.locate(Point{5.0, 5.0}) == Placement{});
  for (std::size_t i = 0; i < 100; ++i) {
    BOOST_CHECK(index.locate(Point{10 + static_cast<double>(i), 0.5}) ==
                (Placement{Location::boundary, i + 3}));
  }
  BOOST_CHECK(PolygonIndex(Parts{}).locate(Point{0.0, 0.0}) == Placement{});
}

BOOST_AUTO_TEST_CASE(polygons_that_crowd_every_cell) {
  Parts nested;
  for (int size = 1; size <= 100; ++size) nested.push_back({box(-size, -size, size, size)});
  for (const double far : {200.0, 1e300}) {
    nested.push_back({box(far, far, 2 * far, 2 * far)});
    const PolygonIndex index(nested);
    for (std::size_t i = 0; i < 100; ++i) {
      BOOST_CHECK(index.locate(Point{0.5 + static_cast<double>(i), 0.0}) ==
                  (Placement{Location::inside, i}));
    }
  }
}

BOOST_AUTO_TEST_CASE(tolerance_and_bad_input) {
  const Points square = box(0, 0, 1, 1);
  BOOST_CHECK(PreparedPolygon(Lines{square, shapes::circle(40, 0.1)}, policy::Epsilon{})
                  .locate(Point{1 + 1e-10, 0.5}) == Location::boundary);
  BOOST_CHECK_THROW((void)PreparedPolygon(square).locate(Point{0.0, std::nan("")}), Error);
  const Parts bad{{square}, {square, {{0, 0}, {HUGE_VAL, 0}}}};
  BOOST_CHECK(support::index_of_error([&] { return PreparedPolygon(bad); }) == 11U);
  BOOST_CHECK(support::index_of_error([&] { return PolygonIndex(bad); }) == 6U);
}

BOOST_AUTO_TEST_SUITE_END()

namespace {

/// A triangle, a box or a diamond of about that size, in either winding and from any vertex.
Points small_ring(support::Random& random, int field, int size) {
  const double x = whole(random, 0, field - size);
  const double y = whole(random, 0, field - size);
  const double half = std::floor(size / 2.0);
  const auto kind = random.between(0, 4);
  Points ring = kind == 0 ? box(x, y, x + size, y + size)
                          : Points{{x + half, y},
                                   {x + size, y + half},
                                   {x + half, y + size},
                                   {x, y + half},
                                   {x + half, y}};
  ring.pop_back();
  if (kind > 1) ring.resize(3);
  if (kind > 2) {
    for (auto& p : ring) p = {x + whole(random, 0, size), y + whole(random, 0, size)};
  }
  std::ranges::rotate(ring, ring.begin() + random.between(0, 2));
  if (random.between(0, 1) == 0) std::ranges::reverse(ring);
  if (random.between(0, 7) == 0) ring.push_back(ring.back());
  return closed(ring);
}

/// Adds ring after ring and keeps what is valid, so that most trials are one step from valid.
void grow_polygons(std::uint64_t seed, const auto& is_valid_and_checked) {
  support::Random random(seed);
  Parts parts{{box(0, 0, 8, 8)}};
  for (int step = 0; step < 14; ++step) {
    Parts more = parts;
    const auto part =
        static_cast<std::size_t>(random.between(0, static_cast<int>(parts.size()) + 2));
    if (part == parts.size()) more.emplace_back();
    more[part < more.size() ? part : 0].push_back(small_ring(random, 9, step < 3 ? 6 : 2));
    if (is_valid_and_checked(more)) parts = more;
  }
}

void check_defect(const std::string& wkt, Reason reason, Point<double> witness, std::size_t index) {
  BOOST_TEST_CONTEXT(wkt) {
    const auto defect = why_invalid(shapes::geometry(wkt));
    BOOST_REQUIRE(defect);
    BOOST_TEST(name(defect->reason) == name(reason));
    BOOST_CHECK(defect->witness->rounded() == witness);
    BOOST_TEST(defect->index == index);
  }
}

/// A square with thin holes that all have a corner at the origin.
Lines fan_of_holes(int count) {
  Lines rings{box(-1, -1, 2.0 * count + 1, 2.0 * count + 1)};
  for (int i = 0; i < count; ++i) {
    rings.push_back(closed({{0, 0}, {2.0 * i, 2.0 * count}, {(2.0 * i) + 1, 2.0 * count}}));
  }
  return rings;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(validity)

BOOST_AUTO_TEST_CASE(polygons_on_a_small_grid) {
  std::map<Reason, int> reasons;
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    grow_polygons(seed, [&](const Parts& parts) {
      const auto defect = why_invalid(as_polygon(parts));
      const auto polygons = shapes::exact(parts);
      BOOST_REQUIRE_MESSAGE(!defect == oracle::features::is_valid(polygons), "seed " << seed);
      if (!defect) return true;
      ++reasons[defect->reason];
      BOOST_REQUIRE(oracle::rings::side(polygons, oracle::exact_point(defect->witness->exact())) ==
                    0);
      return false;
    });
  }
  for (const Reason reason :
       {Reason::self_intersection, Reason::hole_outside_shell, Reason::nested_holes,
        Reason::overlapping_parts, Reason::disconnected_interior}) {
    BOOST_TEST(reasons[reason] > 0, name(reason));
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(every_policy_gives_the_same_defect, Case, support::AllPolicies) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    grow_polygons(seed, [&](const Parts& parts) {
      const auto expected = why_invalid(as_polygon(parts));
      const auto found =
          why_invalid(as_polygon(cast<typename Case::Coordinate>(parts)), Case::policy);
      BOOST_REQUIRE(!found == !expected);
      BOOST_REQUIRE(!found ||
                    (found->reason == expected->reason && found->index == expected->index));
      return !found;
    });
  }
}

BOOST_AUTO_TEST_CASE(the_sweep_finds_the_ring_around_each) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Parts last;
    grow_polygons(seed, [&](const Parts& parts) {
      const bool valid = is_valid(as_polygon(parts));
      if (valid) last = parts;
      return valid;
    });
    const auto geometry = as_polygon(last);
    const auto rings = detail::area_rings(geometry);
    const auto parents = detail::NestingSweep<double, policy::Exact>(rings, {}).parents();
    for (std::size_t i = 0, shell = 0; i < rings.size(); ++i) {
      if (!rings[i].is_hole) shell = i;
      BOOST_REQUIRE(rings[i].is_hole ? parents[i] == shell
                                     : parents[i] == detail::no_ring || rings[parents[i]].is_hole);
    }
  }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(lines_on_a_small_grid, Case, support::AllPolicies) {
  support::Random random(7);
  int simple = 0;
  for (int trial = 0; trial < 600; ++trial) {
    Lines lines(1 + (trial % 3));
    for (Points& line : lines) {
      line =
          shapes::walk(random, {whole(random, 0, 1), 0}, static_cast<int>(random.between(1, 5)), 2);
      if (random.between(0, 3) == 0) line = closed(line);
    }
    const bool expected = oracle::features::are_simple(shapes::exact(lines));
    BOOST_REQUIRE(is_simple(as_lines(cast<typename Case::Coordinate>(lines)), Case::policy) ==
                  expected);
    simple += expected ? 1 : 0;
  }
  BOOST_TEST((simple > 100 && simple < 500));
}

BOOST_AUTO_TEST_CASE(hard_families) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    for (const auto& [name, points] : support::hard_families(seed, 4 + (seed % 3))) {
      const Parts parts{{closed(points)}};
      BOOST_TEST(is_valid(as_polygon(parts)) == oracle::features::is_valid(shapes::exact(parts)),
                 name);
      BOOST_TEST(
          is_simple(as_line(points)) == oracle::features::are_simple(shapes::exact(Lines{points})),
          name);
    }
  }
}

BOOST_AUTO_TEST_CASE(each_reason_has_its_witness) {
  using enum Reason;
  const std::string shell = "(0 0, 9 0, 9 9, 0 9, 0 0)";
  check_defect("POLYGON ((1 2, 4 0, 0 4))", unclosed_ring, {1, 2}, 0);
  check_defect("MULTILINESTRING ((0 0, 1 1), (3 4, 3 4))", too_few_points, {3, 4}, 2);
  check_defect("POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))", self_intersection, {2, 2}, 0);
  check_defect("POLYGON ((0 0, 2 2, 4 4, 4 0, 2 2, 0 4, 0 0))", self_intersection, {2, 2}, 1);
  check_defect("POLYGON ((0 0, 4 0, 4 4, 2 0, 0 4, 0 0))", self_touching_ring, {2, 0}, 3);
  check_defect("POLYGON (" + shell + ", (10 1, 11 1, 11 2, 10 1))", hole_outside_shell, {10, 1}, 5);
  check_defect("POLYGON (EMPTY, " + shell + ")", hole_outside_shell, {0, 0}, 0);
  check_defect("POLYGON (" + shell + ", (1 1, 8 1, 1 8, 1 1), (2 2, 3 2, 2 3, 2 2))", nested_holes,
               {2, 2}, 9);
  check_defect("MULTIPOLYGON ((" + shell + "), ((2 2, 3 2, 2 3, 2 2)))", overlapping_parts, {2, 2},
               5);
  check_defect("POLYGON (" + shell + ", (0 4, 9 4, 5 5, 0 4))", disconnected_interior, {9, 4}, 6);
  const auto repeat = why_not_simple(shapes::geometry("MULTIPOINT (1 2, 0 0, 1 2)"));
  BOOST_CHECK(repeat && repeat->reason == repeated_point && repeat->index == 2);
}

BOOST_AUTO_TEST_CASE(nan_is_a_defect_and_rings_can_be_closed) {
  const auto line = as_line(Points{{0, 0}, {1, std::nan("")}});
  const auto defect = why_invalid(line);
  BOOST_CHECK(defect && defect->reason == Reason::not_finite && defect->index == 1 &&
              !defect->witness);
  BOOST_CHECK(support::index_of_error([&] { return is_simple(line); }) == 1U);
  BOOST_TEST(is_valid(as_polygon(Points{{0, 0}, {1, 0}, {0, 1}}).closed()));
}

// From https://github.com/boostorg/geometry/issues/1026.
BOOST_AUTO_TEST_CASE(a_tiny_loop) {
  BOOST_TEST(!is_valid(
      shapes::geometry("POLYGON ((0 0, 1 1, 0.75 0.25, 0.75000001 0.25, 0.75 0.25000001, 0 0))")));
}

BOOST_AUTO_TEST_CASE(many_holes_at_one_vertex) {
  Lines rings = fan_of_holes(2000);
  BOOST_TEST(is_valid(as_polygon(rings)));
  rings.push_back(closed({{0, 0}, {2000.25, 4000 - 0.125}, {2000.5, 4000 - 0.125}}));
  BOOST_TEST(name(why_invalid(as_polygon(rings)).value().reason) == "nested_holes");
  rings.back() = closed({{2001, 4000}, {2002, 4000}, {2001.5, 4000.5}});
  BOOST_TEST(name(why_invalid(as_polygon(rings)).value().reason) == "disconnected_interior");
  rings.back() = closed({{0, 0}, {3, 0}, {3, 1}, {0, 0}, {-0.5, 0}, {0, -0.5}});
  BOOST_TEST(name(why_invalid(as_polygon(rings)).value().reason) == "self_touching_ring");
}

BOOST_AUTO_TEST_CASE(many_lines_from_one_point) {
  Lines spokes;
  for (int i = 0; i < 2000; ++i) spokes.push_back({{0, 0}, {1.0 * i, 2000}});
  BOOST_TEST(is_simple(as_lines(spokes)));
  spokes.push_back({{-1, 0}, {0, 0}, {1, 0}});
  BOOST_TEST(!is_simple(as_lines(spokes)));
}

BOOST_AUTO_TEST_CASE(islands_in_lakes_in_islands) {
  Parts parts;
  for (int step = 2; step < 2000; step += 2) {
    const double size = step;
    parts.push_back({box(-size, -size, size, size), box(1 - size, 1 - size, size - 1, size - 1)});
  }
  BOOST_TEST(is_valid(as_polygon(parts)));
  parts[500].pop_back();
  BOOST_TEST(name(why_invalid(as_polygon(parts)).value().reason) == "overlapping_parts");
}

BOOST_AUTO_TEST_CASE(jts_cases, *support::needs_data("jts")) {
  const std::map<std::string, std::vector<std::string_view>> reasons{
      {"(too few", {"too_few_points"}},
      {"(hole outside", {"hole_outside_shell"}},
      {"(nested holes", {"nested_holes"}},
      {"(nested shells", {"overlapping_parts"}},
      {"(interior disc", {"disconnected_interior"}},
      {"(self-inter", {"self_intersection", "self_touching_ring", "overlapping_parts"}}};
  const auto valid_cases = support::read_jts_cases("jts/TestValid.xml");
  const auto simple_cases = support::read_jts_cases("jts/TestSimple.xml");
  BOOST_TEST(valid_cases.size() > 80U);
  BOOST_TEST(simple_cases.size() > 40U);
  for (const auto& test : valid_cases) {
    const auto defect = why_invalid(shapes::geometry(test.a));
    BOOST_TEST(!defect == (test.expected == "true"), test.description);
    for (const auto& [words, names] : reasons) {
      if (!defect || !test.description.contains(words)) continue;
      BOOST_TEST(std::ranges::count(names, name(defect->reason)) == 1, test.description);
    }
  }
  for (const auto& test : simple_cases) {
    BOOST_TEST(is_simple(shapes::geometry(test.a)) == (test.expected == "true"), test.description);
  }
}

BOOST_AUTO_TEST_SUITE_END()

namespace {

struct Mixed {
  Points points = {};
  Lines lines = {};
  Parts parts = {};

  template <class T = double>
  vernier::Geometry<T> geometry() const {
    vernier::Geometry<T> all;
    all.add_points(support::points_as<T>(points));
    all.add_lines(cast<T>(lines));
    all.add_polygon(cast<T>(parts));
    return all;
  }

  oracle::features::Shapes exact() const {
    Lines all = lines;
    for (const auto& p : points) all.push_back({p});
    return {shapes::exact(all), shapes::exact(parts)};
  }
};

Mixed mixed(support::Random& random, int size) {
  const Point<double> at{whole(random, 0, 9), whole(random, 0, 9)};
  const auto kinds = random.between(1, 7);
  Mixed shape;
  if ((kinds & 1) != 0) shape.points = shapes::walk(random, at, size, 3);
  if ((kinds & 2) != 0) shape.lines = {shapes::walk(random, at, size, 1)};
  if ((kinds & 4) != 0) shape.parts = {{small_ring(random, 12, 8), small_ring(random, 10, 4)}};
  return shape;
}

/// The length, and that the nearest points are that far apart and on their shapes.
void check_span(const auto& span, const Mixed& a, const Mixed& b, const oracle::Number& expected) {
  BOOST_REQUIRE_EQUAL(oracle::Number(span.exact_squared_length()), expected);
  BOOST_REQUIRE(span.meets() == (expected == 0));
  const oracle::Point p = oracle::exact_point(span.first().exact());
  const oracle::Point q = oracle::exact_point(span.second().exact());
  BOOST_REQUIRE_EQUAL(oracle::squared_distance(p, q), expected);
  BOOST_REQUIRE_EQUAL(oracle::features::squared_distance({{{p}}, {}}, a.exact()), 0);
  BOOST_REQUIRE_EQUAL(oracle::features::squared_distance({{{q}}, {}}, b.exact()), 0);
}

/// By the usual search, by the index, and by the search that takes over.
void check_every_way(const Mixed& a, const Mixed& b) {
  const oracle::Number expected = oracle::features::squared_distance(a.exact(), b.exact());
  const auto first = a.geometry();
  const auto second = b.geometry();
  check_span(distance(first, second).value(), a, b, expected);
  check_span(DistanceIndex(first).distance_to(second).value(), a, b, expected);
  check_span(DistanceIndex(second).distance_from(first).value(), a, b, expected);
  const detail::DistanceShape<double, policy::Exact> one(first, {});
  const detail::DistanceShape<double, policy::Exact> other(second, {});
  check_span(detail::DistanceSearch<double, policy::Exact>(one, other).run(0).value(), a, b,
             expected);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(general_distance)

BOOST_AUTO_TEST_CASE_TEMPLATE(mixed_shapes_on_a_grid, Case, support::AllPolicies) {
  using T = typename Case::Coordinate;
  support::Random random(8);
  for (int trial = 0; trial < 100; ++trial) {
    const Mixed a = mixed(random, 1 + (trial % 3));
    const Mixed b = mixed(random, 1 + (trial % 12));
    const auto span = distance(a.geometry<T>(), b.geometry<T>(), Case::policy).value();
    const oracle::Number expected = oracle::features::squared_distance(a.exact(), b.exact());
    if constexpr (Case::is_exact) {
      check_span(span, a, b, expected);
    } else {
      BOOST_TEST(std::abs(span.length() - std::sqrt(static_cast<double>(expected))) < 1e-12);
    }
  }
}

BOOST_AUTO_TEST_CASE(every_way_on_a_grid) {
  support::Random random(9);
  for (int trial = 0; trial < 40; ++trial) {
    check_every_way(mixed(random, 1 + (trial % 4)), mixed(random, 1 + (2 * trial)));
  }
}

BOOST_AUTO_TEST_CASE(hard_families) {
  for (auto [name, points] : support::hard_families(10, 24)) {
    BOOST_TEST_CONTEXT(name) {
      std::ranges::sort(points, detail::less_xy<Point<double>>);
      Mixed left{.lines = {{points.begin(), points.begin() + 12}}};
      Mixed right{.lines = {{points.begin() + 12, points.end()}}};
      check_every_way(left, right);
      left.lines[0].clear();
      right = {};
      for (std::size_t i = 0; i < points.size(); ++i) {
        (i % 2 == 0 ? left.lines[0] : right.points).push_back(points[i]);
      }
      check_every_way(left, right);
    }
  }
}

// Every vertex is within rounding of being the nearest, so no bound may be too bold.
BOOST_AUTO_TEST_CASE(concentric_rings) {
  for (const double scale : {1.0, 1e-300, 1e300}) {
    const Points inner = shapes::circle(3000, scale);
    const Points outer = shapes::circle(3000, 2 * scale, 0.5);
    oracle::Number expected = oracle::exact(9 * scale) * oracle::exact(scale);
    for (std::size_t i = 1; i < 3001; ++i) {
      const Lines edge{{outer[i - 1], outer[i]}};
      expected = std::min(expected,
                          oracle::features::squared_distance({shapes::exact(Lines{{inner[i]}}), {}},
                                                             {shapes::exact(edge), {}}));
    }
    const auto span = distance(as_line(inner), as_line(outer)).value();
    BOOST_TEST(oracle::Number(span.exact_squared_length()) == expected);
  }
}

BOOST_AUTO_TEST_CASE(spirals_fans_and_repeats) {
  Points spiral;
  for (int step = 2; step < 8000; step += 4) {
    const double r = step;
    spiral.insert(spiral.end(), {{r, 4 - r}, {r, r}, {-r, r}, {-r, -r}});
  }
  Points beside;
  for (const auto [x, y] : spiral) beside.push_back({x + 1, y + 1.5});
  Points outer;
  for (const auto [x, y] : spiral)
    outer.push_back({x + std::copysign(1, x), y + std::copysign(1, y)});
  outer.erase(outer.begin());
  BOOST_TEST(distance(as_line(spiral), as_line(outer))->length() == 1);
  BOOST_TEST(distance(as_line(spiral), as_line(beside))->meets());

  Lines left;
  Lines right;
  for (int i = 0; i < 3000; ++i) {
    left.push_back({{0, 0}, {-3000, -1.0 * i}});
    right.push_back({{3, 4}, {3000, 4.0 + i}});
  }
  BOOST_TEST(distance(as_lines(left), as_lines(right))->length() == 5);
  BOOST_TEST(distance(as_points(Points(5000, {0, 0})), as_points(Points(5000, {3, 4})))->length() ==
             5);
}

BOOST_AUTO_TEST_CASE(many_points_in_a_lake_and_one_ashore) {
  const auto land = as_polygon(Lines{shapes::circle(99, 30), box(-20, -20, 20, 20)});
  Points points = shapes::circle(64, 10);
  BOOST_TEST(distance(land, as_points(points))->length() == 10);
  points.push_back({0, 25});
  BOOST_CHECK(distance(land, as_points(points))->second().rounded() == points.back());
}

BOOST_AUTO_TEST_CASE(open_rings_empty_shapes_and_nan) {
  const auto open = as_polygon(Points{{0, 0}, {4, 0}, {0, 4}});
  BOOST_TEST(distance(open, as_point(Point{-1.0, 2.0}))->length() == 1);
  BOOST_CHECK(!distance(open, vernier::Geometry<double>{}));
  const auto bad = as_line(Points{{0, 0}, {HUGE_VAL, 0}});
  BOOST_CHECK(support::index_of_error([&] { return distance(open, bad); }) == 1U);
}

// JTS calls the distance to an empty geometry 0, and does not round correctly.
BOOST_AUTO_TEST_CASE(jts_cases, *support::needs_data("jts")) {
  const auto cases = support::read_jts_cases("jts/TestDistance.xml");
  BOOST_TEST(cases.size() >= 30U);
  for (const auto& test : cases) {
    const auto span = distance(shapes::geometry(test.a), shapes::geometry(test.b));
    BOOST_TEST(!span == (test.a.all_points().empty() || test.b.all_points().empty()));
    const double expected = std::stod(test.expected);
    BOOST_TEST(std::abs((span ? span->length() : 0) - expected) <= expected * 0x1p-52,
               test.description);
  }
}

BOOST_AUTO_TEST_SUITE_END()
