#pragma once

// The basic polynomials, each written once. The type that one is called with makes it a filter, a
// wide integer, an exact number or a plain float. `name` is what an audit reports.

#include <string_view>

#include <vernier/number/vec.hpp>

namespace vernier::formula {

/// Twice the signed area of the triangle.
struct Orientation {
  static constexpr std::string_view name = "orientation";
  auto operator()(const auto& p, const auto& q, const auto& r) const { return cross(q - p, r - p); }
};

/// Of two vectors, or of the directions from a to b and from c to d.
struct Cross {
  static constexpr std::string_view name = "cross_sign";
  auto operator()(const auto& u, const auto& v) const { return cross(u, v); }
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d) const {
    return cross(b - a, d - c);
  }
};

struct Dot {
  static constexpr std::string_view name = "dot_sign";
  auto operator()(const auto& u, const auto& v) const { return dot(u, v); }
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d) const {
    return dot(b - a, d - c);
  }
};

struct DifferenceInX {
  static constexpr std::string_view name = "compare_x";
  auto operator()(const auto& p, const auto& q) const { return x_of(p) - x_of(q); }
};

struct DifferenceInY {
  static constexpr std::string_view name = "compare_y";
  auto operator()(const auto& p, const auto& q) const { return y_of(p) - y_of(q); }
};

struct Distance {
  auto operator()(const auto& p, const auto& q) const { return sqrt(squared_length(q - p)); }
};

struct CompareDistances {
  static constexpr std::string_view name = "compare_distances";
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d) const {
    return squared_length(b - a) - squared_length(d - c);
  }
};

struct InCircle {
  static constexpr std::string_view name = "in_circle";
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d) const {
    const auto u = a - d;
    const auto v = b - d;
    const auto w = c - d;
    return squared_length(u) * cross(v, w) + squared_length(v) * cross(w, u) +
           squared_length(w) * cross(u, v);
  }
};

struct Orientation3d {
  static constexpr std::string_view name = "orientation_3d";
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d) const {
    return determinant(a - d, b - d, c - d);
  }
};

struct InSphere {
  static constexpr std::string_view name = "in_sphere";
  auto operator()(const auto& a, const auto& b, const auto& c, const auto& d, const auto& e) const {
    const auto s = a - e;
    const auto t = b - e;
    const auto u = c - e;
    const auto v = d - e;
    return (squared_length(v) * determinant(s, t, u) - squared_length(u) * determinant(s, t, v)) +
           (squared_length(t) * determinant(s, u, v) - squared_length(s) * determinant(t, u, v));
  }
};

}  // namespace vernier::formula
