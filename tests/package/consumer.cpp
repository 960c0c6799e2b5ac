// Built with -O3 -march=native -ffp-contract=fast, under which no answer may change.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>
#include <vernier/audit/generate.hpp>
#include <vernier/rational.hpp>
#include <vernier/vernier.hpp>

#include "support/environments.hpp"

namespace {

using vernier::Family;
using vernier::Rational;

struct Site {
  double x, y;
  auto operator<=>(const Site&) const = default;
};
using Sites = std::vector<Site>;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("wrong: " + what);
}

int sign_of(double value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

int rational_turn(Site p, Site q, Site r) {
  const Rational x(p.x);
  const Rational y(p.y);
  return Rational((Rational(q.x) - x) * (Rational(r.y) - y) -
                  (Rational(q.y) - y) * (Rational(r.x) - x))
      .sign();
}

/// Volatile keeps the compiler from fusing a product into the subtraction.
int rounded_turn(Site p, Site q, Site r) {
  const volatile double left = (q.x - p.x) * (r.y - p.y);
  const volatile double right = (q.y - p.y) * (r.x - p.x);
  return sign_of(left - right);
}

int fused_turn(Site p, Site q, Site r) {
  return sign_of(std::fma(q.x - p.x, r.y - p.y, -((q.y - p.y) * (r.x - p.x))));
}

Sites rational_hull(Sites sites) {
  std::ranges::sort(sites);
  sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
  if (sites.size() == 1) return sites;
  Sites hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Site site : sites) {
      while (hull.size() >= start + 2 && rational_turn(hull.end()[-2], hull.back(), site) <= 0) {
        hull.pop_back();
      }
      hull.push_back(site);
    }
    hull.pop_back();
    std::ranges::reverse(sites);
  }
  return hull;
}

Sites scaled(Sites sites, int exponent) {
  for (Site& site : sites) site = {std::ldexp(site.x, exponent), std::ldexp(site.y, exponent)};
  return sites;
}

void check_turns(const Sites& sites, const std::string& name) {
  for (std::size_t i = 2; i < sites.size(); ++i) {
    const int expected = rational_turn(sites[i - 2], sites[i - 1], sites[i]);
    for (const vernier::Sign turn : support::in_each_environment(
             [&] { return vernier::orientation(sites[i - 2], sites[i - 1], sites[i]); })) {
      require(static_cast<int>(turn) == expected, "orientation on " + name);
    }
  }
}

void check_hull(const Sites& sites, const std::string& name) {
  const auto hull = vernier::convex_hull(sites);
  Sites vertices;
  for (const auto index : hull.indices()) vertices.push_back(sites[index]);
  require(vertices == rational_hull(sites), "hull of " + name);
}

void check_exact_answers() {
  for (const Family family : {Family::line, Family::grid, Family::circle, Family::thin}) {
    for (const int exponent : {-1060, -530, 0, 520, 1000}) {
      const std::string what = std::string(name(family)) + " times 2^" + std::to_string(exponent);
      const Sites sites = scaled(vernier::generate<Site>(family, 2000), exponent);
      check_turns(sites, what);
      check_hull(sites, what);
      check_hull({sites.begin(), sites.begin() + 12}, what);
    }
  }
  for (const int exponent : {-1070, 0, 1000}) {
    const auto hull =
        vernier::convex_hull(scaled({{0, 0}, {3, 0}, {3, 4}, {0, 4}, {1, 1}}, exponent));
    require(vernier::diameter(hull).length() == std::ldexp(5.0, exponent), "diameter");
  }
}

void check_epsilon_rounds_every_operation() {
  const Sites sites = vernier::generate<Site>(Family::line, 20'000);
  int changed_by_fusing = 0;
  for (std::size_t i = 2; i < sites.size(); ++i) {
    const Site p = sites[i - 2];
    const Site q = sites[i - 1];
    const Site r = sites[i];
    const auto turn = vernier::orientation(p, q, r, vernier::policy::Epsilon{0.0});
    require(static_cast<int>(turn) == rounded_turn(p, q, r), "orientation under Epsilon");
    if (fused_turn(p, q, r) != rounded_turn(p, q, r)) ++changed_by_fusing;
  }
  require(changed_by_fusing > 100, "the input cannot tell fused arithmetic from plain");
}

}  // namespace

int main() {
  try {
    check_exact_answers();
    check_epsilon_rounds_every_operation();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
