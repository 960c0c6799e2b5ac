// The examples on points, segments and polygons, each on its sample and against brute force.

#include <iomanip>
#include <random>
#include <sstream>

#include <boost/test/unit_test.hpp>

#include "examples/run_example.hpp"
#include "oracle/hull.hpp"
#include "oracle/rings.hpp"
#include "support/data.hpp"
#include "support/rings.hpp"

BOOST_AUTO_TEST_SUITE(toolkit_examples)

using oracle::Number;
using support::WholePoints;

/// A line "x y" for each point.
std::string lines_of(const WholePoints& points) {
  std::ostringstream text;
  for (const auto& p : points) text << p.x << ' ' << p.y << '\n';
  return text.str();
}

/// The same in tenths, few of which are doubles.
std::string tenths_of(const WholePoints& points) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(1);
  for (const auto& p : points) {
    text << static_cast<double>(p.x) / 10 << ' ' << static_cast<double>(p.y) / 10 << '\n';
  }
  return text.str();
}

/// Runs a program once on many cases. `add_case(seed, in, out)` writes one case and its answer.
void check_cases(const std::string& program, int count, const std::string& heading,
                 const std::function<void(int, std::ostream&, std::ostream&)>& add_case) {
  std::ostringstream input;
  std::ostringstream expected;
  input << heading;
  for (int seed = 0; seed < count; ++seed) add_case(seed, input, expected);
  BOOST_TEST(examples::run(program, input.str()) == expected.str());
}

BOOST_AUTO_TEST_CASE(samples, *support::needs_data("judge")) {
  for (const char* number : {"2187", "2007", "1265", "3304", "1039", "1066"}) {
    BOOST_TEST_CONTEXT(number) { examples::check_sample(number); }
  }
}

BOOST_AUTO_TEST_CASE(poj2187) {
  check_cases("poj2187", 300, "", [](int seed, std::ostream& in, std::ostream& out) {
    WholePoints farms = support::random_whole_points(seed, 2 + (seed % 12), seed % 5);
    if (seed % 3 == 0) {
      for (auto& farm : farms) farm.y = 2 * farm.x;
    }
    in << farms.size() << '\n' << lines_of(farms);
    out << oracle::diameter(oracle::exact_points(farms)).squared_length << '\n';
  });
}

BOOST_AUTO_TEST_CASE(poj2007) {
  for (int seed = 0; seed < 40; ++seed) {
    const WholePoints cloud = support::random_whole_points(seed, 15, 3);
    const oracle::Indices ring = oracle::hull(oracle::exact_points(cloud), true);
    WholePoints vertices;
    std::ostringstream expected;
    const auto origin = cloud[ring[seed % ring.size()]];
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto p = cloud[ring[(seed + i) % ring.size()]];
      vertices.push_back({p.x - origin.x, p.y - origin.y});
      expected << '(' << vertices.back().x << ',' << vertices.back().y << ")\n";
    }
    std::shuffle(vertices.begin() + 1, vertices.end(), std::mt19937(seed));
    BOOST_TEST(examples::run("poj2007", lines_of(vertices)) == expected.str());
  }
}

BOOST_AUTO_TEST_CASE(poj1265) {
  check_cases("poj1265", 60, "60\n", [](int seed, std::ostream& in, std::ostream& out) {
    WholePoints ring = support::star_ring(seed, 1 + (seed % 5));
    if (seed % 2 == 0) std::ranges::reverse(ring);
    in << ring.size() << '\n';
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto next = ring[(i + 1) % ring.size()];
      in << next.x - ring[i].x << ' ' << next.y - ring[i].y << '\n';
    }
    const oracle::rings::Polygons polygon{{oracle::exact_points(ring)}};
    const auto [interior, boundary] = oracle::rings::lattice_points(polygon);
    out << "Scenario #" << seed + 1 << ":\n"
        << interior << ' ' << boundary << ' ' << std::fixed << std::setprecision(1)
        << static_cast<double>(oracle::rings::area(polygon)) << "\n\n";
  });
}

BOOST_AUTO_TEST_CASE(poj3304) {
  check_cases("poj3304", 500, "500\n", [](int seed, std::ostream& in, std::ostream& out) {
    WholePoints ends = support::random_whole_points(seed, 2 + (2 * (seed % 7)), seed % 4);
    if (seed % 3 == 0) ends[1] = ends[0];
    oracle::rings::Segments segments;
    for (auto& end : ends) end = {end.x + 11, (3 * end.y) + 1};
    for (std::size_t i = 0; i < ends.size(); i += 2) {
      segments.push_back({oracle::exact_point(ends[i]), oracle::exact_point(ends[i + 1])});
    }
    in << segments.size() << '\n' << tenths_of(ends);
    out << (oracle::rings::has_transversal(segments) ? "Yes!\n" : "No!\n");
  });
}

/// The greatest x that the line through p and q reaches in the pipe; nothing if it gets through.
std::optional<Number> reach_in_pipe(const oracle::Points& roof, const oracle::Point& p,
                                    const oracle::Point& q) {
  const auto depth = [&](std::size_t i) {
    return roof[i].y - (p.y + (q.y - p.y) * (roof[i].x - p.x) / (q.x - p.x));
  };
  for (std::size_t i = 0; i < roof.size(); ++i) {
    if (depth(i) >= 0 && depth(i) <= 1) continue;
    if (i == 0) return roof[0].x;
    const Number share = (depth(i - 1) - (depth(i) < 0 ? 0 : 1)) / (depth(i - 1) - depth(i));
    return roof[i - 1].x + share * (roof[i].x - roof[i - 1].x);
  }
  return std::nullopt;
}

BOOST_AUTO_TEST_CASE(poj1039) {
  std::ostringstream input;
  std::vector<std::optional<Number>> answers;
  for (int seed = 0; seed < 200; ++seed) {
    support::Random random(seed);
    WholePoints tenths{{-7, 1}};
    while (std::ssize(tenths) < 2 + (seed % 6)) {
      tenths.push_back({tenths.back().x + (3L * random.between(1, 2)),
                        tenths.back().y + (5L * random.between(-3, 3))});
    }
    input << tenths.size() << '\n' << tenths_of(tenths);
    oracle::Points roof;
    oracle::Points corners;
    for (const auto& p : tenths) {
      roof.push_back(oracle::exact_point(p) * (Number(1) / 10));
      corners.insert(corners.end(), {roof.back(), roof.back() - oracle::Point{0, 1}});
    }
    std::optional<Number> best = roof[0].x;
    for (const auto& p : corners) {
      for (const auto& q : corners) {
        if (p.x >= q.x || !best) continue;
        const auto reach = reach_in_pipe(roof, p, q);
        if (!reach || *reach > *best) best = reach;
      }
    }
    answers.push_back(best);
  }
  std::istringstream output(examples::run("poj1039", input.str() + "0\n"));
  for (const auto& answer : answers) {
    std::string line;
    std::getline(output, line);
    if (answer) {
      BOOST_TEST(abs(oracle::exact(std::stod(line)) - *answer) < oracle::exact(0.005000001));
    } else {
      BOOST_TEST(line == "Through all the pipe.");
    }
  }
}

/// The point that is so far round the square of side 1000, from its corner at the origin.
vernier::Point<std::int64_t> on_outer_wall(int distance) {
  vernier::Point<std::int64_t> p{distance % 1000, 0};
  for (int side = 0; side < distance / 1000 % 4; ++side) p = {1000 - p.y, p.x};
  return p;
}

BOOST_AUTO_TEST_CASE(poj1066) {
  check_cases("poj1066", 150, "", [](int seed, std::ostream& in, std::ostream& out) {
    support::Random random(seed);
    const vernier::Point<std::int64_t> treasure{random.between(300, 700), random.between(300, 700)};
    const auto side = [](const auto& from, const auto& to, const auto& p) {
      return oracle::orientation(oracle::exact_point(from), oracle::exact_point(to),
                                 oracle::exact_point(p));
    };
    // With only 16 places for them, walls often share an end or start in a corner.
    WholePoints ends;
    while (std::ssize(ends) < 2 * (seed % 25)) {
      const auto from = on_outer_wall(250 * random.between(0, 15));
      const auto to = on_outer_wall(250 * random.between(0, 15));
      const bool is_outer =
          (from.x == to.x && from.x % 1000 == 0) || (from.y == to.y && from.y % 1000 == 0);
      if (!is_outer && side(from, to, treasure) != 0) ends.insert(ends.end(), {from, to});
    }
    std::size_t fewest = ends.size();
    for (int door = 125; door < 4000; door += 250) {
      std::size_t between = 0;
      for (std::size_t i = 0; i < ends.size(); i += 2) {
        if (side(ends[i], ends[i + 1], treasure) != side(ends[i], ends[i + 1], on_outer_wall(door)))
          ++between;
      }
      fewest = std::min(fewest, between);
    }
    in << ends.size() / 2 << '\n' << tenths_of(ends) << tenths_of({treasure});
    out << "Number of doors = " << fewest + 1 << '\n';
  });
}

BOOST_AUTO_TEST_SUITE_END()
