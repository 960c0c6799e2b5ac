#include <vernier.h>

#include <vernier/batch/predicates.hpp>
#include <vernier/vernier.hpp>

#include "harness/inputs.hpp"
#include "harness/native.hpp"
#include "orientation/peers/orientation.hpp"

namespace vernier::bench {
namespace {

/// One megabyte: it stays in cache, and has more turns than a branch predictor remembers.
constexpr std::size_t point_count = 65'536;

Race race(const PointSet& points) {
  const Entrant cgal = cgal_orientation(points);
  return {.vernier = turn_entrant("Vernier", "", points, to_vernier,
                                  [](const auto&... p) { return orientation(p...); }),
          .peers = {cgal, geos_orientation(points), boost_orientation(points)},
          .exact = cgal.answers(),
          .for_scale = {boost_plain_orientation(points)}};
}

/// The same turns in one call on one thread. They are read from the path itself or, if `packed`,
/// from an (n, 3, 2) array, which is three times the memory that the peers read.
Race batch_race(const PointSet& points, bool packed) {
  const std::size_t rows = points.size() - 2;
  const auto xy = std::make_shared<PointSet>(packed ? PointSet{} : points);
  for (std::size_t i = 0; packed && i < 3 * rows; ++i) xy->push_back(points[(i / 3) + (i % 3)]);
  const auto signs = std::make_shared<std::vector<std::int8_t>>(rows);
  const auto run = [=] {
    const auto from = [&](std::size_t i) {
      return batch::StridedPoints<double>{&(*xy)[i].x, packed ? 6 : 2};
    };
    batch::orientation(from(0), from(1), from(2), *signs, {}, {.threads = 1});
  };
  const auto answers = [=] {
    run();
    return converted(*signs, [](std::int8_t sign) { return Answer{static_cast<double>(sign)}; });
  };
  Race result = race(points);
  result.vernier = {"Vernier", "", rows, run, answers};
  return result;
}

/// One call into the shared library for each turn, beside the inline C++ function.
Race c_race(const PointSet& points) {
  Race result = race(points);
  result.for_scale = {std::move(result.vernier)};
  result.for_scale[0].method = "C++";
  result.vernier = turn_entrant("Vernier", "", points, to_vernier, [](const auto&... p) {
    int sign = 0;
    vernier_orientation(&p.x..., &sign);
    return sign;
  });
  return result;
}

/// Points at map-sized offsets, placed by two whole numbers below `bound`.
void add_grid_row(const std::string& input, std::uint64_t bound, Xy (*place)(double, double)) {
  add_row({"orientation", input}, [=] {
    Random random(1);
    PointSet points(point_count);
    for (Xy& point : points) {
      const auto i = static_cast<double>(random.below(bound));
      const Xy offset = place(i, static_cast<double>(random.below(bound)));
      point = {500'000 + offset.x, 4'000'000 + offset.y};
    }
    return race(points);
  });
}

}  // namespace

void add_rows() {
  add_row({"orientation", "random", 2},
          [] { return race(generate<Xy>(Family::square, point_count)); });
  add_row({"orientation", "line", 10},
          [] { return race(generate<Xy>(Family::line, point_count)); });
  for (const Family family : {Family::square, Family::line}) {
    const std::string input = family == Family::line ? "line" : "random";
    const double target = family == Family::line ? 10 : 4;
    const auto points = [=] { return generate<Xy>(family, point_count); };
    add_row({"orientation as a batch", input, target}, [=] { return batch_race(points(), false); });
    add_row({"orientation as a batch of triples", input, target},
            [=] { return batch_race(points(), true); });
    add_row({"orientation through C", input, 1}, [=] { return c_race(points()); });
  }
  add_grid_row("zeros on a grid row", 1000, [](double i, double) { return Xy{0.1 * i, 0.3}; });
  add_grid_row("zeros on a grid diagonal", 1000, [](double i, double) { return Xy{3 * i, 7 * i}; });
  add_grid_row("some zeros, 4 by 4 grid", 4,
               [](double i, double j) { return Xy{0.1 * i, 0.1 * j}; });
}

}  // namespace vernier::bench
