#pragma once

#include <optional>
#include <span>
#include <vector>

#include <vernier/audit/finding.hpp>
#include <vernier/convex/circle.hpp>

#include "io/svg_layer.hpp"

namespace vernier::cli {

/// Points to draw: their nearest doubles, and their exact values if those differ.
struct Trace {
  std::span<const Point<double>> points;
  std::span<const Point<Rational>> exact = {};
};

/// A rectangle of the plane, at any angle, shown in a square of pixels. It computes in rationals
/// where it is too small for doubles, and draws nothing beyond its edges.
class View {
 public:
  static constexpr double pixels = 420;

  /// All the finite points, upright and to scale.
  static View of_all(std::span<const Point<double>> points);

  /// The fault, with its segment level and stretched across until the gap is plain to see.
  static View of_fault(const Fault& fault);

  /// How much of the plane it shows.
  [[nodiscard]] double width() const { return 2 * to_double(half_width_); }
  [[nodiscard]] double height() const { return 2 * to_double(half_height_); }

  void add_dots(io::SvgLayer& layer, const Trace& trace) const;
  void add_line(io::SvgLayer& layer, const Trace& trace, bool is_ring) const;
  void add_circle(io::SvgLayer& layer, const Disk<double>& disk) const;

  /// Nothing if the point is out of view.
  [[nodiscard]] std::optional<Point<double>> pixel_of(const Point<Rational>& point) const;

 private:
  View(Point<Rational> centre, Point<Rational> right, Rational half_width, Rational half_height);

  /// From -1 to 1 within the view.
  [[nodiscard]] Point<Rational> place_of(const Point<Rational>& point) const;
  [[nodiscard]] Point<double> place_of(Point<double> point) const;
  [[nodiscard]] bool may_show(Point<double> a, Point<double> b) const;

  Point<Rational> centre_;
  /// Of length 1, but for rounding.
  Point<Rational> right_;
  Rational half_width_;
  Rational half_height_;
  Point<double> rough_centre_;
  Point<double> rough_right_;
  Point<double> rough_half_;
  bool needs_rationals_;
};

}  // namespace vernier::cli
