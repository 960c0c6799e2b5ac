#include <cfloat>

#include <boost/test/unit_test.hpp>
#include <vernier/audit/generate.hpp>
#include <vernier/audit/verify.hpp>

#include "oracle/calipers.hpp"

using namespace vernier;
using Points = std::vector<Point<double>>;

namespace {

/// Checks the verdict, and that the reason has some words.
void expect(const Finding& found, std::string_view verdict, const std::string& words,
            int line = __builtin_LINE()) {
  BOOST_TEST((name(found.verdict) == verdict && found.reason.contains(words)),
             "line " << line << " gives " << name(found.verdict) << ": " << found.reason);
}

Points nearest(const oracle::Points& points) {
  Points result;
  for (const auto& [x, y] : points) result.push_back({to_double(x), to_double(y)});
  return result;
}

/// From every vertex and in both directions: open, closed, and with every vertex twice.
std::vector<Points> presentations(Points ring) {
  std::vector<Points> all;
  for (int turn = 0; turn < 2; ++turn) {
    for (std::size_t k = 0; k < ring.size(); ++k) {
      std::ranges::rotate(ring, ring.begin() + 1);
      all.push_back(ring);
      all.emplace_back(ring).push_back(ring[0]);
      all.emplace_back();
      for (const auto& point : ring) all.back().insert(all.back().end(), 2, point);
    }
    std::ranges::reverse(ring);
  }
  return all;
}

Answer shape(Points points) { return {.points = std::move(points)}; }
Answer disk(Point<double> centre, double radius) { return {radius, Points{centre}}; }

// Every coordinate is from 8 to 16, so they share one ulp.
constexpr double ulp = 0x1p-49;
const Points house{{9, 9}, {13, 9}, {11, 10}, {13, 12}, {11, 14}, {9, 12}, {11, 9}};
const Points box{{9, 9}, {15, 9}, {15, 11}, {9, 11}, {10, 10}};

Points box_with_right_side_at(double x) { return {{9, 9}, {x, 9}, {x, 11}, {9, 11}}; }

void for_each_family(const auto& check) {
  for (const Family family : all_families()) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      BOOST_TEST_CONTEXT(name(family) << ", seed " << seed) {
        check(generate(family, 3 * seed, seed), family);
      }
    }
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(verify)

BOOST_AUTO_TEST_CASE(a_right_hull_passes_in_every_presentation) {
  for_each_family([](const Points& points, Family) {
    const oracle::Points exact = oracle::exact_points(points);
    for (const bool keep_collinear : {false, true}) {
      const Points hull = nearest(oracle::select(exact, oracle::hull(exact, keep_collinear)));
      for (const Points& ring : presentations(hull)) expect(verify_hull(points, ring), "exact", "");
    }
  });
  expect(verify_hull(house, Points{{9, 9}, {10.5, 9}, {13, 9}, {13, 12}, {11, 14}, {9, 12}}),
         "exact", "");
  expect(verify_hull(Points{}, Points{}), "exact", "");
}

BOOST_AUTO_TEST_CASE(a_hull_without_any_one_vertex_is_wrong) {
  for_each_family([](const Points& points, Family) {
    const oracle::Points exact = oracle::exact_points(points);
    const oracle::Indices indices = oracle::hull(exact);
    for (std::size_t k = 0; indices.size() > 1 && k < indices.size(); ++k) {
      Points ring = nearest(oracle::select(exact, indices));
      ring.erase(ring.begin() + k);
      expect(verify_hull(points, ring), "wrong", "point " + std::to_string(indices[k]) + " (");
    }
  });
}

BOOST_AUTO_TEST_CASE(each_fault_of_a_hull_is_named) {
  const auto with = [](Points ring) { return verify_hull(house, ring); };
  const Finding missing = with({{9, 9}, {13, 9}, {13, 12}, {9, 12}});
  expect(missing, "wrong", "point 4 (11 14) is outside by 2: that vertex is missing");
  BOOST_TEST((missing.covers == false && missing.outside_by == 2));
  const Finding dented = with({{9, 9}, {11, 10}, {13, 9}, {13, 12}, {11, 14}, {9, 12}});
  expect(dented, "wrong", "vertex 1 (11 10) is reflex by 1");
  expect(dented, "wrong", "point 6 (11 9) is outside by 0.894");
  const Finding swollen = with({{9, 9}, {13, 9}, {13, 12}, {11, 14 + ulp}, {9, 12}});
  expect(swollen, "wrong", "vertex 3 (11 14.000000000000002) is no input point");
  BOOST_TEST((swollen.covers == true));
  expect(with({{9, 9}, {13, 12}, {13, 9}, {11, 14}, {9, 12}}), "wrong", "reflex");
  expect(with({{9, 9}, {13, 12}, {9, 12}, {13, 9}, {11, 14}}), "wrong", "more than once");
  expect(with({{9, 9}, {13, 9}, {11, 9}, {13, 9}, {13, 12}, {11, 14}, {9, 12}}), "wrong",
         "doubles back");
  expect(with({{9, 9}, {NAN, 9}, {11, 14}}), "wrong", "NaN");
  expect(with({}), "wrong", "the result is empty");
  expect(verify_hull(Points{}, house), "wrong", "the input is empty");
  BOOST_CHECK_THROW(verify_hull(Points{{0, NAN}}, house), Error);
}

BOOST_AUTO_TEST_CASE(outside_by_is_the_greatest_distance_from_any_ring) {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const auto on_grid = [&](std::size_t count) {
      Points points(count);
      for (auto& [x, y] : points) std::tie(x, y) = std::pair{random.below(12), random.below(12)};
      return points;
    };
    const Points points = on_grid(1 + random.below(40));
    const Points ring = on_grid(1 + random.below(round % 2 == 0 ? 5 : 40));
    const oracle::Points corners = oracle::exact_points(ring);
    oracle::Number greatest = 0;
    for (const oracle::Point& p : oracle::exact_points(points)) {
      int winding = 0;
      oracle::Number least = 1000;
      for (std::size_t k = 0; k < corners.size(); ++k) {
        const oracle::Point& a = corners[k];
        const oracle::Point& b = corners[(k + 1) % corners.size()];
        if ((a.y <= p.y) != (b.y <= p.y) && oracle::orientation(a, b, p) == (a.y < b.y ? 1 : -1)) {
          winding += a.y < b.y ? 1 : -1;
        }
        const oracle::Number t = a == b ? 0 : dot(p - a, b - a) / squared_distance(a, b);
        least =
            std::min(least, squared_distance(p, a + (b - a) * std::clamp<oracle::Number>(t, 0, 1)));
      }
      if (winding == 0) greatest = std::max(greatest, least);
    }
    const Finding finding = verify_hull(points, ring);
    BOOST_TEST(finding.outside_by == sqrt_to_double(greatest));
    BOOST_TEST((finding.covers == (greatest == 0)));
  }
}

BOOST_AUTO_TEST_CASE(a_bare_number_is_judged_in_its_own_ulps) {
  expect(verify_number(12, 12), "exact", "");
  expect(verify_number(12, 12 - (8 * ulp)), "rounded", "too small (8 ulp)");
  expect(verify_number(12, 12 + (9 * ulp)), "wrong", "too large (9 ulp)");
  expect(verify_number(12, 12 + (9 * ulp), {.ulps = 9}), "rounded", "");
  expect(verify_number(0, 1e-300), "wrong", "");
  expect(verify_number(12, NAN), "wrong", "NaN");
  expect(verify_number(12, std::nullopt), "wrong", "missing");
  expect(verify_number(HUGE_VAL, HUGE_VAL), "exact", "");
  expect(verify_number(std::nullopt, 0), "exact", "");
  expect(verify_number(std::nullopt, 1), "wrong", "empty");
  expect(verify_width(box, {.value = 2 + (8 * ulp)}), "wrong", "32 ulp");
  BOOST_CHECK_THROW(verify_number(1, 1, {.ulps = -1}), Error);
}

BOOST_AUTO_TEST_CASE(every_least_rectangle_passes_with_its_corners_rounded) {
  for_each_family([](const Points& points, Family family) {
    if (family == Family::mixed_magnitudes) return;  // its corners overflow
    const oracle::Points exact = oracle::exact_points(points);
    const auto boxes = oracle::boxes(oracle::select(exact, oracle::hull(exact)));
    for (const auto& [least, measure] : {std::pair{Least::area, &oracle::Box::area},
                                         {Least::perimeter, &oracle::Box::squared_perimeter}}) {
      const oracle::Box best = std::ranges::min(boxes, {}, measure);
      for (const oracle::Box& each : boxes) {
        if (each.*measure != best.*measure) continue;
        const Points corners = nearest(each.corners);
        const bool keeps_promise =
            oracle::covering_fault(exact, each.corners, oracle::exact_points(corners)).empty();
        for (const Points& ring : presentations(corners)) {
          const Finding finding = verify_rectangle(points, shape(ring), least);
          BOOST_TEST((finding.verdict != Verdict::wrong), finding.reason);
          if (keeps_promise) expect(finding, "exact", "");
        }
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(moving_each_coordinate_by_7_ulp_is_never_wrong) {
  Random random(3);
  for_each_family([&](const Points& points, Family family) {
    if (family == Family::mixed_magnitudes) return;
    const auto moved = [&](Points corners, const Points& also) {
      double largest = DBL_MIN;
      for (const Points& list : {corners, also}) {
        for (const auto [x, y] : list) largest = std::max({largest, std::fabs(x), std::fabs(y)});
      }
      const double step = 7 * (std::nextafter(largest, HUGE_VAL) - largest);
      for (auto& [x, y] : corners) {
        x += random.below(2) == 0 ? step : -step;
        y += random.below(2) == 0 ? step : -step;
      }
      return shape(corners);
    };
    const oracle::Points exact = oracle::exact_points(points);
    const oracle::Points hull = oracle::select(exact, oracle::hull(exact));
    const Points corners =
        nearest(std::ranges::min(oracle::boxes(hull), {}, &oracle::Box::area).corners);
    const auto [first, second] = oracle::diameter(hull).positions;
    const Points strip = *width_answer(detail::exact_hull<double>(points)).points;
    for (int round = 0; round < 8; ++round) {
      for (const Finding& finding :
           {verify_rectangle(points, moved(corners, {})),
            verify_diameter(points, moved(nearest({hull[first], hull[second]}), points)),
            verify_width(points, moved(strip, points))}) {
        BOOST_TEST((finding.verdict != Verdict::wrong), finding.reason);
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(each_fault_of_a_rectangle_is_named) {
  const auto with = [](Points ring, Leeway leeway = {}) {
    return verify_rectangle(box, shape(std::move(ring)), Least::area, leeway);
  };
  expect(with({{9, 9}, {12, 9}, {15, 9}, {15, 11}, {9, 11}}), "exact", "");
  expect(with({{9, 9}, {12, 9 + ulp}, {15, 9}, {15, 11}, {9, 11}}), "rounded", "not convex");
  const Finding short_one = with(box_with_right_side_at(15 - (8 * ulp)));
  expect(short_one, "rounded", "point 1 (15 9) is outside by 1.42e-14");
  BOOST_TEST((short_one.covers == false && short_one.outside_by == 8 * ulp));
  expect(with(box_with_right_side_at(15 - (9 * ulp))), "wrong", "outside by 1.6e-14");
  expect(with(box_with_right_side_at(15 - (9 * ulp)), {.ulps = 9}), "rounded", "");
  expect(with(box_with_right_side_at(15 - ulp), {.require_cover = true}), "wrong", "outside");
  expect(with(box_with_right_side_at(15 - ulp), {.ulps = 0}), "wrong", "outside");
  expect(with(box_with_right_side_at(15 + ulp)), "rounded", "all four are doubles");
  expect(with(box_with_right_side_at(15 + (9 * ulp))), "wrong", "clear of every point");
  expect(with(box_with_right_side_at(15.5)), "wrong", "the area is 13, not 12: 1 too large");
  expect(with({{8, 9}, {15, 9}, {16, 11}, {9, 11}}), "wrong", "no rectangle");
  expect(with({{9, 9}, {15, 9}, {15, 11}, {12, 12}, {9, 11}}), "wrong", "5 corners");
  expect(with({{9, 9}, {15, 11}, {15, 9}, {9, 11}}), "wrong", "");
  expect(with({{9, 9}, {15, 9}, {HUGE_VAL, 11}, {9, 11}}), "wrong", "inf");
  expect(verify_rectangle(box, {12.001, box_with_right_side_at(15)}), "wrong", "area is 12.001");

  const Points slanted{{0, 0}, {4, 4}, {3, 5}, {-1, 1}};
  const Answer upright = shape({{-1, 0}, {4, 0}, {4, 5}, {-1, 5}});
  expect(verify_rectangle(slanted, upright), "wrong", "the area is 25, not 8");
  expect(verify_rectangle(slanted, upright, Least::perimeter), "wrong", "the perimeter is 20");
  expect(verify_rectangle(Points{{0, 0}, {1e200, 1e200}},
                          shape({{0, 0}, {1e200, 0}, {1e200, 1e200}, {0, 1e200}})),
         "wrong", "the area in ulps is");
  const Points thin{{0, 0}, {1, 0}, {1, 1e-9}, {0, 1e-9}};
  expect(verify_rectangle(thin, shape({{0, 0}, {1 + 1e-9, 0}, {1 + 1e-9, 1e-9}, {0, 1e-9}})),
         "wrong", "1e-09 clear of every point");
}

BOOST_AUTO_TEST_CASE(each_fault_of_a_circle_is_named) {
  const Points points{{8, 11}, {14, 11}, {11, 14}, {11, 10}};
  expect(verify_circle(points, disk({11, 11}, 3)), "exact", "");
  expect(verify_circle(points, disk({11, 11}, 3 + (8 * ulp))), "exact", "");
  expect(verify_circle(points, disk({11, 11}, 3 + (9 * ulp))), "wrong", "too large");
  expect(verify_circle(points, disk({11, 11}, 3 + (9 * ulp)), {.ulps = 9}), "rounded", "too large");
  expect(verify_circle(points, disk({11, 11}, 3 - ulp)), "rounded", "outside by 1.78e-15");
  expect(verify_circle(points, disk({11, 11}, 3 - ulp), {.require_cover = true}), "wrong", "");
  expect(verify_circle(points, disk({11 + (8 * ulp), 11}, 3 - (8 * ulp))), "rounded", "");
  expect(verify_circle(points, disk({11.5, 11}, 3)), "wrong", "point 0 (8 11) is outside by 0.5");
  expect(verify_circle(points, disk({11, 11}, -3)), "wrong", "radius");
  expect(verify_circle(points, shape({{11, 11}})), "wrong", "radius is missing");
  expect(verify_circle(points, {.value = 3}), "exact", "");
}

BOOST_AUTO_TEST_CASE(lengths_may_have_any_optimal_ends) {
  expect(verify_diameter(box, shape({{15, 9}, {9, 11}})), "exact", "");
  expect(verify_diameter(box, {std::sqrt(40.0), Points{{15, 11}, {9, 9}}}), "exact", "");
  expect(verify_diameter(box, shape({{15, 11}, {9 + ulp, 9}})), "rounded", "");
  expect(verify_diameter(box, shape({{15, 11}, {9, 11}})), "wrong", "the diameter is 6, not 6.32");
  expect(verify_diameter(box, shape({{15, 12}, {9, 10}})), "wrong", "not both on the input");
  expect(verify_diameter(box, {6.4, Points{{15, 11}, {9, 9}}}), "wrong", "too large");

  expect(verify_width(box, shape({{12.5, 9}, {12.5, 11}})), "exact", "");
  expect(verify_width(box, shape({{15, 11}, {15, 9 - ulp}})), "rounded", "");
  expect(verify_width(box, shape({{9, 9}, {11, 9}})), "wrong", "narrowest strip");
  expect(verify_width(box, shape({{9, 9}, {15, 9}})), "wrong", "the width is 6, not 2");
  expect(verify_width(Points{{0, 0}, {2, 2}}, shape({{1, 1}, {1, 1}})), "exact", "");

  const Points above{{10, 14}, {14, 14}, {12, 15}};
  expect(verify_distance(box, above, shape({{11, 11}, {11, 14}})), "exact", "");
  expect(verify_distance(box, above, shape({{14, 14}, {14, 11}})), "exact", "");
  expect(verify_distance(box, above, shape({{11, 11 + ulp}, {11, 14}})), "rounded", "");
  expect(verify_distance(box, above, shape({{9, 11}, {9, 14}})), "wrong", "one on each shape");
  expect(verify_distance(box, above, {.value = 3.5}), "wrong", "0.5 too large");
  expect(verify_distance(box, house, shape({{10, 10}, {10, 10}})), "exact", "");
  expect(verify_max_distance(box, above, shape({{14, 14}, {9, 9}})), "exact", "");
  expect(verify_max_distance(box, above, shape({{15, 9}, {10, 14}})), "exact", "");
  expect(verify_max_distance(box, above, shape({{9, 9}, {12, 15}})), "wrong", "too small");
  expect(verify_distance(box, Points{}, {.value = 0}), "exact", "");
}

BOOST_AUTO_TEST_CASE(a_case_is_right_or_wrong_and_a_crossing_may_be_rounded) {
  const Segment<double> s{{8, 8}, {12, 12}};
  const Segment<double> t{{8, 12}, {12, 8}};
  expect(verify_classification(s, t, {0, Points{{10, 10}}}), "exact", "");
  expect(verify_classification(s, t, {.value = 1}, {.ulps = 1e20}), "wrong",
         "the case is 1 (first_ends_on_second), not 0 (proper)");
  expect(verify_classification(s, t, shape({{10, 10 + (8 * ulp)}})), "rounded", "");
  expect(verify_classification(s, t, shape({{10, 10 + (9 * ulp)}})), "wrong", "off by");
  expect(verify_classification(s, t, shape({})), "wrong", "is nothing, not (10 10)");
  expect(verify_classification(s, {{9, 9}, {14, 14}}, shape({{12, 12}, {9, 9}})), "exact", "");
}

BOOST_AUTO_TEST_CASE(the_library_s_own_answers_are_exact) {
  for_each_family([](const Points& points, Family family) {
    const auto check = [&](const auto& input) {
      const auto hull = detail::exact_hull(std::span(input));
      expect(verify_diameter(input, diameter_answer(hull)), "exact", "");
      expect(verify_width(input, width_answer(hull)), "exact", "");
      if (family == Family::mixed_magnitudes) return;
      expect(verify_circle(input, circle_answer(hull)), "exact", "");
      for (const Least least : {Least::area, Least::perimeter}) {
        expect(verify_rectangle(input, rectangle_answer(hull, least), least), "exact", "");
      }
    };
    check(points);
    std::vector<Point<Rational>> thirds;
    for (const auto [x, y] : points) thirds.push_back({Rational(x) / 3, Rational(y) / 3});
    check(thirds);
  });
}

BOOST_AUTO_TEST_CASE(other_types_of_point_are_judged_without_rounding) {
  using Pairs = std::vector<std::pair<std::int64_t, std::int64_t>>;
  const std::int64_t big = std::int64_t{1} << 60;
  const Pairs points{{0, 0}, {big, big + 1}, {2 * big, 2 * big}};
  expect(verify_hull(points, points), "exact", "");
  expect(verify_hull(points, Pairs{points[0], points[2]}), "wrong", "outside by 0.707");
}

BOOST_AUTO_TEST_SUITE_END()
