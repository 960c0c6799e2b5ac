// Every predicate against the oracle. An input is tried in several orders of its points, which
// round differently, and whose true answers follow from the first.
#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <vernier/batch/predicates.hpp>
#include <vernier/polygon/angular_order.hpp>
#include <vernier/primitive/classify.hpp>
#include <vernier/primitive/intersect.hpp>
#include <vernier/primitive/on_segment.hpp>

#include "differential/run.hpp"

namespace differential {
namespace {

constexpr double predicate_calls = 5e8;

/// Calls by the latest stage that they needed. The first column is for plain comparisons.
using StageCounts = std::array<std::uint64_t, 6>;
constexpr std::array stage_headings{"comparison",  "wide integer", "filter",
                                    "double word", "error-free",   "big integer"};
std::size_t latest_stage = 0;
std::uint64_t array_rows = 0;

/// The default policy for T, noting its stages.
template <class T>
struct Noting : vernier::ExactPolicyOf<T> {
  static vernier::Sign sign(const auto& formula, const auto&... operands) {
    const vernier::Decision decision = vernier::ExactPolicyOf<T>::decide(formula, operands...);
    latest_stage = std::max(latest_stage, static_cast<std::size_t>(decision.stage) + 1);
    return decision.sign;
  }
  static vernier::Sign compare(const auto& formula, const auto&... operands) {
    return sign(formula, operands...);
  }
};

/// Exchanges `length` points at `first` with as many at `second`, which multiplies the answer.
struct Exchange {
  int first;
  int second;
  int factor;
  int length = 1;
};

struct Predicate {
  std::string name;
  double share;
  std::size_t points;
  int degree;
  Figure figure;
  int (*truth)(truth::Places);
  /// Made in turn, they give `orders` distinct orders.
  std::vector<Exchange> exchanges;
  std::size_t orders;
  std::optional<vernier::batch::Predicate> on_arrays = {};
};

/// Collects calls, and repeats them as the rows of an array predicate.
template <class T>
class ArrayRows {
 public:
  ArrayRows(Run& run, const Predicate& predicate) : run_(run), predicate_(predicate) {}

  void add(const std::vector<Site<T>>& sites, int expected) {
    if (!vernier::batch::ArrayCoordinate<T> || !predicate_.on_arrays) return;
    sites_.insert(sites_.end(), sites.begin(), sites.end());
    expected_.push_back(expected);
    if (expected_.size() == 4099) check();
  }

  void check() {
    if constexpr (vernier::batch::ArrayCoordinate<T>) {
      if (expected_.empty()) return;
      const std::size_t points = predicate_.points;
      std::vector<vernier::batch::StridedPoints<T>> arguments;
      for (std::size_t i = 0; i < points; ++i) {
        arguments.push_back({&sites_[i].x, 3 * static_cast<std::ptrdiff_t>(points)});
      }
      std::vector<std::int8_t> signs(expected_.size());
      find_signs(predicate_.on_arrays.value_or(vernier::batch::Predicate{}), arguments, signs);
      for (std::size_t row = 0; row < signs.size(); ++row) {
        if (signs[row] == expected_[row]) continue;
        run_.disagree<T>(predicate_.name + " on arrays", {&sites_[row * points], points});
      }
      array_rows += signs.size();
      sites_.clear();
      expected_.clear();
    }
  }

 private:
  Run& run_;
  const Predicate& predicate_;
  std::vector<Site<T>> sites_;
  std::vector<int> expected_;
};

void print_counts(const std::string& name, const StageCounts& counts) {
  std::cout << "| " << std::left << std::setw(28) << name << std::right << " | " << std::setw(9)
            << std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
  for (const std::uint64_t count : counts) std::cout << " | " << std::setw(9) << count;
  std::cout << " |" << std::endl;
}

template <class T>
class PredicateRace {
 public:
  using Sites = const Site<T>*;

  PredicateRace(Run& run, std::string type, double share, StageCounts& total)
      : run_(run), type_(std::move(type)), share_(share), total_(total) {}

  void operator()(const Predicate& predicate, int (*call)(Sites)) const {
    const double calls = predicate_calls * run_.scale * share_ * predicate.share;
    const bool in_space =
        predicate.figure == Figure::coplanar || predicate.figure == Figure::cospherical;
    std::vector<Site<T>> sites(predicate.points);
    std::vector<truth::Place> places(predicate.points);
    StageCounts counts{};
    ArrayRows<T> rows(run_, predicate);
    for (std::uint64_t done = 0; static_cast<double>(done) < calls; done += predicate.orders) {
      const Scratch scratch;
      draw<T>(run_.random, predicate.figure, predicate.degree, sites);
      std::ranges::transform(sites, places.begin(), [&](auto p) { return place_of(p, in_space); });
      int expected = predicate.truth(places);
      for (std::size_t order = 0, next = 0; order < predicate.orders; ++order) {
        latest_stage = 0;
        if (call(sites.data()) != expected) run_.disagree<T>(predicate.name, sites);
        ++counts[latest_stage];
        rows.add(sites, expected);
        const auto [first, second, factor, length] = predicate.exchanges[next];
        std::swap_ranges(&sites[first], &sites[first] + length, &sites[second]);
        expected *= factor;
        if (++next == predicate.exchanges.size()) next = 0;
      }
    }
    rows.check();
    print_counts(predicate.name + ", " + type_, counts);
    for (std::size_t i = 0; i < counts.size(); ++i) total_[i] += counts[i];
  }

 private:
  Run& run_;
  std::string type_;
  double share_;
  StageCounts& total_;
};

template <class T>
int side_of_crossing(const Site<T>* p) {
  if (vernier::cross_sign(p[0], p[1], p[2], p[3]) == vernier::Sign::zero) return 0;
  const auto point =
      vernier::crossing_point(vernier::Line<T>(p[0], p[1]), vernier::Line<T>(p[2], p[3]));
  return static_cast<int>(vernier::orientation(p[4], p[5], point.value(), Noting<T>{}));
}

template <class T>
void race_predicates(const PredicateRace<T>& race) {
  using vernier::to_segment;
  using enum Figure;
  using Array = vernier::batch::Predicate;
  using P = const Site<T>*;
  static constexpr Noting<T> policy;
  const auto alternating = [](int points) {
    std::vector<Exchange> exchanges;
    for (int i = 1; i < points; ++i) exchanges.push_back({0, i, -1});
    return exchanges;
  };
  const auto of_pairs = [](int within, int between) {
    return std::vector<Exchange>{{0, 1, within}, {0, 2, between, 2}};
  };
#define VERNIER_CALL(name, ...) \
  [](P p) { return static_cast<int>(vernier::name(__VA_ARGS__, policy)); }
  race({"orientation", 0.3, 3, 2, collinear, truth::orientation, alternating(3), 6,
        Array::orientation},
       VERNIER_CALL(orientation, p[0], p[1], p[2]));
  race({"cross_sign", 0.14, 4, 2, parallel, truth::cross_sign, of_pairs(-1, -1), 8,
        Array::cross_sign},
       VERNIER_CALL(cross_sign, p[0], p[1], p[2], p[3]));
  race(
      {"dot_sign", 0.14, 4, 2, perpendicular, truth::dot_sign, of_pairs(-1, 1), 8, Array::dot_sign},
      VERNIER_CALL(dot_sign, p[0], p[1], p[2], p[3]));
  race({"cross_sign of two", 0.005, 2, 2, parallel, truth::cross_sign, alternating(2), 2,
        Array::cross_sign},
       VERNIER_CALL(cross_sign, p[0], p[1]));
  race({"dot_sign of two",
        0.005,
        2,
        2,
        perpendicular,
        truth::dot_sign,
        {{0, 1, 1}},
        2,
        Array::dot_sign},
       VERNIER_CALL(dot_sign, p[0], p[1]));
  race({"compare_distances", 0.14, 4, 2, equidistant, truth::compare_distances, of_pairs(1, -1), 8,
        Array::compare_distances},
       VERNIER_CALL(compare_distances, p[0], p[1], p[2], p[3]));
  race({"in_circle", 0.1, 4, 4, cocircular, truth::in_circle, alternating(4), 12, Array::in_circle},
       VERNIER_CALL(in_circle, p[0], p[1], p[2], p[3]));
  race({"orientation_3d", 0.1, 4, 3, coplanar, truth::orientation_3d, alternating(4), 12,
        Array::orientation_3d},
       VERNIER_CALL(orientation_3d, p[0], p[1], p[2], p[3]));
  race({"in_sphere", 0.03, 5, 5, cospherical, truth::in_sphere, alternating(5), 20,
        Array::in_sphere},
       VERNIER_CALL(in_sphere, p[0], p[1], p[2], p[3], p[4]));
  race({"compare_xy", 0.002, 2, 1, grid, truth::compare_xy, alternating(2), 2},
       VERNIER_CALL(compare_xy, p[0], p[1]));
  race({"compare_angles", 0.008, 3, 2, collinear, truth::compare_angles, {{1, 2, -1}}, 2},
       VERNIER_CALL(compare_angles, p[0], p[1], p[2]));
  race({"on_segment", 0.008, 3, 2, collinear, truth::on_segment, {{1, 2, 1}}, 2},
       VERNIER_CALL(on_segment, p[0], to_segment(p[1], p[2])));
  for (const auto& [name, figure] :
       {std::pair{"segment_case in line", collinear}, {"segment_case", polygon}}) {
    race({name, 0.006, 4, 2, figure, truth::segment_case, {{0, 1, 1}, {2, 3, 1}}, 4},
         VERNIER_CALL(segment_case, to_segment(p[0], p[1]), to_segment(p[2], p[3])));
  }
#undef VERNIER_CALL
  race({"side of a crossing", 0.01, 6, 4, concurrent, truth::side_of_crossing, of_pairs(1, 1), 8},
       side_of_crossing<T>);
}

}  // namespace

void run_predicates(Run& run) {
  std::cout << "| Predicate | calls";
  for (const char* heading : stage_headings) std::cout << " | " << heading;
  std::cout << " |\n|---|--:|--:|--:|--:|--:|--:|--:|\n";
  StageCounts total{};
  race_predicates<double>({run, "double", 0.7, total});
  race_predicates<float>({run, "float", 0.15, total});
  race_predicates<std::int64_t>({run, "int64", 0.15, total});
  print_counts("all", total);
  std::cout << "\nCalls repeated as rows of an array: " << array_rows << '\n';
}

}  // namespace differential
