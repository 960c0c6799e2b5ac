#include "differential/inputs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace differential {
namespace {

using vernier::Random;
using Node = Site<std::int64_t>;
using Nodes = std::span<Node>;

template <class T>
constexpr std::array site_axes{&Site<T>::x, &Site<T>::y, &Site<T>::z};

Node operator+(Node a, Node b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Node operator*(Node a, std::int64_t k) { return {a.x * k, a.y * k, a.z * k}; }

/// As complex numbers.
Node times(Node a, Node b) { return {(a.x * b.x) - (a.y * b.y), (a.x * b.y) + (a.y * b.x), 0}; }
Node conjugate(Node a) { return {a.x, -a.y, 0}; }
constexpr Node quarter_turn{0, 1, 0};

/// Makes figures whose coordinates are below 2^bits in size.
class FigureMaker {
 public:
  explicit FigureMaker(Random& random) : random_(random) {}

  void make(Figure figure, int bits, Nodes nodes) {
    const Nodes second_half = nodes.subspan(nodes.size() / 2);
    switch (figure) {
      case Figure::collinear:
        return on_a_line(bits, nodes);
      case Figure::parallel:
      case Figure::perpendicular: {
        on_a_line(bits - 1, nodes);
        const Node shift = nodes.size() > 2 ? flat(bits - 1) : Node{};
        const Node turn = figure == Figure::parallel ? Node{1, 0, 0} : quarter_turn;
        for (Node& node : second_half) node = times(node, turn) + shift;
        return;
      }
      case Figure::equidistant:
        on_a_circle(bits - 1, nodes);
        nodes[1] = nodes[1] + (nodes[0] = flat(bits - 1));
        nodes[3] = nodes[3] + (nodes[2] = flat(bits - 1));
        return;
      case Figure::cocircular:
        return on_a_circle(bits, nodes);
      case Figure::coplanar:
        return on_a_plane(bits, nodes);
      case Figure::cospherical:
        return on_a_sphere(bits, nodes);
      case Figure::concurrent:
        for (; nodes.size() > 3; nodes = nodes.subspan(2)) on_a_line(bits, nodes.first(2));
        return on_a_line(bits, nodes);
      case Figure::grid: {
        const Node step = random_.below(2) == 0 ? Node{1, 0, 0} : flat(bits - 3);
        for (Node& node : nodes) node = times(flat(2), step);
        return;
      }
      case Figure::polygon:
        return in_a_polygon(bits, nodes);
    }
  }

  std::int64_t whole(int bits) {
    const std::uint64_t word = random_.bits();
    const auto size = static_cast<std::int64_t>(word >> (64 - std::max(bits, 1)));
    return word % 2 == 0 ? size : -size;
  }

  Node solid(int bits) { return {whole(bits), whole(bits), whole(bits)}; }

 private:
  Node flat(int bits) { return {whole(bits), whole(bits), 0}; }

  /// Two long vectors whose cross product is 1 or -1: the least that whole numbers can miss by.
  std::array<Node, 2> thin_basis(int bits) {
    std::array basis{Node{1, 0, 0}, Node{1, 1, 0}};
    while (basis[1].x < (std::int64_t{1} << bits) / 16) {
      basis = {basis[1], basis[0] + (basis[1] * random_.between(1, 15))};
    }
    return basis;
  }

  void on_a_line(int bits, Nodes nodes) {
    if (random_.below(4) == 0) {
      const auto [u, v] = thin_basis(bits - 2);
      for (Node& node : nodes) node = (u * random_.between(-2, 2)) + (v * random_.between(-2, 2));
    } else {
      const int step_bits = random_.between(1, bits - 2);
      const Node step = flat(step_bits);
      for (Node& node : nodes) node = step * whole(bits - step_bits);
    }
  }

  /// Conjugating any factors of a product keeps its length.
  void on_a_circle(int bits, Nodes nodes) {
    const int share = (bits - 2) / 3;
    const std::array factors{flat(share), flat(share), flat(share)};
    for (Node& node : nodes) {
      node = {random_.below(2) == 0 ? 1 : -1, 0, 0};
      if (random_.below(2) == 0) node = times(node, quarter_turn);
      for (const Node factor : factors) {
        node = times(node, random_.below(2) == 0 ? factor : conjugate(factor));
      }
    }
  }

  void on_a_plane(int bits, Nodes nodes) {
    const int step_bits = random_.between(1, bits - 2);
    const std::array steps{solid(step_bits), solid(step_bits)};
    for (Node& node : nodes) {
      node = {};
      for (const Node step : steps) node = node + (step * whole(bits - 1 - step_bits));
    }
  }

  void on_a_sphere(int bits, Nodes nodes) {
    Node last = solid(bits);
    for (Node& node : nodes) {
      for (const auto axis : site_axes<std::int64_t>) {
        std::swap(last.*axis, last.*site_axes<std::int64_t>[random_.below(3)]);
        if (random_.below(2) == 0) last.*axis = -(last.*axis);
      }
      node = last;
    }
  }

  void in_a_polygon(int bits, Nodes nodes) {
    const int step_bits = random_.between(2, bits - 2);
    const std::int64_t steps = std::int64_t{1} << step_bits;
    std::array<Node, 5> corners{};
    for (Node& corner : corners) corner = flat(bits - step_bits);
    for (Node& node : nodes) {
      // The weights of three corners, of which the first two may be zero.
      std::int64_t rest = steps;
      node = {};
      for (int k = 0; k < 3; ++k) {
        const auto some = static_cast<std::int64_t>(random_.below(2) * random_.below(rest));
        const std::int64_t weight = k < 2 ? some : rest;
        node = node + (corners[random_.below(corners.size())] * weight);
        rest -= weight;
      }
    }
  }

  Random& random_;
};

void move_nodes(Nodes nodes, Node shift) {
  for (Node& node : nodes) node = node + shift;
}

/// Coordinates that owe nothing to each other, but for repeats.
template <class T>
void scatter(Random& random, std::span<Site<T>> sites, const std::invocable auto& any_value) {
  for (std::size_t i = 0; i < sites.size(); ++i) {
    for (const auto axis : site_axes<T>) {
      sites[i].*axis = i > 0 && random.below(3) == 0 ? sites[random.below(i)].*axis : any_value();
    }
  }
}

/// Whole numbers go next to the ends of their range, or of that of the 128-bit stage.
void disguise(Random& random, Nodes nodes, int bits, int /*degree*/, Nodes sites) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  const std::int64_t reach = (std::int64_t{1} << bits) + 1;
  const std::array<std::int64_t, 4> offsets{0, most - reach, std::int64_t{1} << 61,
                                            FigureMaker(random).whole(62)};
  std::ranges::copy(nodes, sites.begin());
  if (random.below(2) == 0) {
    Node shift{};
    for (const auto axis : site_axes<std::int64_t>) {
      shift.*axis = offsets[random.below(4)] * (random.below(2) == 0 ? 1 : -1);
    }
    move_nodes(sites, shift);
  }
  Node& chosen = sites[random.below(sites.size())];
  if (random.below(2) == 0) chosen = chosen + FigureMaker(random).solid(1);
  if (random.below(16) == 0) {
    scatter(random, sites, [&] {
      const std::int64_t size =
          most - static_cast<std::int64_t>(random.bits() >> random.between(1, 63));
      return random.below(2) == 0 ? size : ~size;
    });
  }
}

/// Scales by a power of two, at times another on each axis.
template <std::floating_point T>
void rescale(Random& random, int degree, std::span<Site<T>> sites) {
  constexpr int least = std::numeric_limits<T>::min_exponent;
  constexpr int greatest = std::numeric_limits<T>::max_exponent - 1;
  constexpr int digits = std::numeric_limits<T>::digits;
  T largest = 1;
  for (const auto [x, y, z] : sites) {
    largest = std::max({largest, std::fabs(x), std::fabs(y), std::fabs(z)});
  }
  const int anywhere = random.between(least, greatest);
  const std::array targets{
      random.between(-1130, -780) / degree,  // products underflow, or meet the guard
      random.between(-1090, -1010) / degree,
      random.between(1010, 1040) / degree,  // products overflow
      least + random.between(-digits, 60),
      greatest - random.between(0, 2),
      anywhere,
      anywhere};
  const std::size_t choice = random.below(targets.size());
  for (const auto axis : site_axes<T>) {
    const int target =
        choice + 1 < targets.size() ? targets[choice] : random.between(least, greatest);
    const int exponent = std::clamp(target, least - digits, greatest) - std::ilogb(largest);
    for (Site<T>& site : sites) site.*axis = std::ldexp(site.*axis, exponent);
  }
}

template <std::floating_point T>
void disguise(Random& random, Nodes nodes, int bits, int degree, std::span<Site<T>> sites) {
  using Limits = std::numeric_limits<T>;
  const std::size_t chosen = random.below(sites.size());
  const auto convert = [&](double factor, Site<double> shift) {
    for (std::size_t i = 0; i < sites.size(); ++i) {
      for (std::size_t k = 0; k < 3; ++k) {
        const auto value = static_cast<double>(nodes[i].*site_axes<std::int64_t>[k]);
        sites[i].*site_axes<T>[k] = static_cast<T>((value * factor) + shift.*site_axes<double>[k]);
      }
    }
  };
  const std::uint64_t style = random.below(32);
  if (style < 14) {
    // Rounded, and off by some ulps: the edge of the first filter.
    const auto offset = [&] { return random.of_size(bits - 6, bits + random.between(-4, 8)); };
    convert(random.of_size(-1, 0), {offset(), offset(), offset()});
    T& moved = sites[chosen].*site_axes<T>[random.below(2)];
    moved += moved * Limits::epsilon() * static_cast<T>(random.of_size(-3, 6));
  } else if (style < 24) {
    // Exact but for a speck in place of a zero, whose size sweeps the edges of both filters.
    move_nodes(nodes, nodes[chosen] * -1);
    convert(1, {});
    const int size = bits - random.between(40, 120);
    for (const auto axis : site_axes<T>) {
      sites[chosen].*axis = static_cast<T>(random.of_size(size - 2, size));
    }
  } else if (style < 31) {
    // Exact, or off by a unit: zeros that only error-free arithmetic proves.
    move_nodes(nodes, FigureMaker(random).solid(random.between(1, Limits::digits - 1)));
    if (style < 26) nodes[chosen] = nodes[chosen] + FigureMaker(random).solid(1);
    convert(1, {});
  } else {
    return scatter(random, sites, [&] {
      const int least = Limits::min_exponent - Limits::digits - 2;
      return static_cast<T>(random.of_size(least, Limits::max_exponent - 2));
    });
  }
  if (random.below(4) == 0) rescale(random, degree, sites);
}

}  // namespace

template <class T>
void draw(Random& random, Figure figure, int degree, std::span<Site<T>> sites) {
  static std::vector<Node> nodes;
  nodes.resize(sites.size());
  constexpr int most_bits = std::numeric_limits<T>::digits - 1;
  const int bits = random.between(random.below(2) == 0 ? 6 : most_bits - 3, most_bits);
  FigureMaker(random).make(figure, bits, nodes);
  disguise(random, nodes, bits, degree, sites);
}

template void draw(Random&, Figure, int, std::span<Site<float>>);
template void draw(Random&, Figure, int, std::span<Site<double>>);
template void draw(Random&, Figure, int, std::span<Site<std::int64_t>>);

}  // namespace differential
