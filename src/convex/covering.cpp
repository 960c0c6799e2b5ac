#include <vernier/convex/covering.hpp>

#include <algorithm>
#include <cfloat>
#include <cstddef>
#include <map>
#include <vector>

#include <vernier/convex/flush_jaws.hpp>

namespace vernier::detail {
namespace {

/// The distance to the next double below a finite size, or above zero.
double spacing_below(double size) {
  if (size == 0) return DBL_TRUE_MIN;
  return size - std::bit_cast<double>(std::bit_cast<std::uint64_t>(size) - 1);
}

/// Corner k of a rectangle with each side moved out by `margin` units, rounded once.
Point<double> moved_out(Point<double> corner, std::size_t k, Point<double> along, double margin,
                        double unit) {
  const double forward = k == 1 || k == 2 ? margin : -margin;
  const double leftward = k >= 2 ? margin : -margin;
  const double x = (forward * along.x) - (leftward * along.y);
  const double y = (forward * along.y) + (leftward * along.x);
  // A subnormal product would be a second rounding.
  if (unit < formula::underflow_guard) [[unlikely]] {
    return {std::fma(x, unit, corner.x) + 0.0, std::fma(y, unit, corner.y) + 0.0};
  }
  return {corner.x + (x * unit), corner.y + (y * unit)};
}

/// The search for a covering form whose corners have no room for the usual margin.
class RangeEndSearch {
 public:
  RangeEndSearch(const std::array<ExactPoint, 4>& corners, Point<double> along,
                 std::span<const ExactPoint> points)
      : points_(points) {
    for (std::size_t k = 0; k < 4; ++k) options_[k] = options_for(corners[k], k, along);
  }

  /// Whether the first `count` corners chosen can be completed.
  bool complete(std::size_t count = 0) {  // NOLINT(misc-no-recursion)
    if (count == 4) return is_convex() && holds_points(chosen_[3], chosen_[0]);
    return std::ranges::any_of(options_[count], [&](Point<double> option) {  // NOLINT(misc-no-*)
      chosen_[count] = option;
      return (count == 0 || holds_points(chosen_[count - 1], option)) && complete(count + 1);
    });
  }

  [[nodiscard]] const Quadrilateral& chosen() const { return chosen_; }

 private:
  static constexpr double ulp = 0x1p971;
  static constexpr int reach = 8;

  static Point<double> clamped(Point<double> point) {
    return {std::clamp(point.x, -DBL_MAX, DBL_MAX), std::clamp(point.y, -DBL_MAX, DBL_MAX)};
  }
  static Point<double> nearest(const ExactPoint& point) {
    return clamped({nearest_double(point.x), nearest_double(point.y)});
  }

  /// The padded corner, and where that overflows, the doubles near it at the end of the range.
  [[nodiscard]] std::vector<Point<double>> options_for(const ExactPoint& corner, std::size_t k,
                                                       Point<double> along) const {
    const formula::Dyadic limit(reach * ulp);
    const auto is_near = [&](const ExactPoint& point) {
      return sign_of(squared_length(point - corner) - (limit * limit)) != Sign::positive;
    };
    std::vector<Point<double>> options;
    const auto add = [&](Point<double> option) {
      if (std::ranges::count(options, option) == 0 && is_near(to_exact_point(option))) {
        options.push_back(option);
      }
    };
    const Point<double> start = nearest(corner);
    for (const double margin : {2.125, 4.625})
      add(clamped(moved_out(start, k, along, margin, ulp)));
    const Point<double> widest = moved_out(start, k, along, 4.625, ulp);
    if (is_finite(widest)) return options;
    for (const ExactPoint& point : points_) {
      if (is_near(point)) add(nearest(point));
    }
    for (int step = -reach; step <= reach; ++step) {
      if (std::isinf(widest.x)) add(clamped({widest.x, start.y + (step * ulp)}));
      if (std::isinf(widest.y)) add(clamped({start.x + (step * ulp), widest.y}));
    }
    return options;
  }

  bool holds_points(Point<double> from, Point<double> to) {
    const auto [entry, is_new] = holds_.try_emplace({from.x, from.y, to.x, to.y});
    if (is_new) {
      const ExactPoint start = to_exact_point(from);
      const ExactPoint side = to_exact_point(to) - start;
      entry->second = std::ranges::none_of(points_, [&](const ExactPoint& point) {
        return sign_of(cross(side, point - start)) == Sign::negative;
      });
    }
    return entry->second;
  }

  [[nodiscard]] bool is_convex() const {
    return std::ranges::all_of(std::array<std::size_t, 4>{0, 1, 2, 3}, [&](std::size_t k) {
      return orientation(chosen_[k], chosen_[(k + 1) % 4], chosen_[(k + 2) % 4]) == Sign::positive;
    });
  }

  std::span<const ExactPoint> points_;
  std::array<std::vector<Point<double>>, 4> options_;
  std::map<std::array<double, 4>, bool> holds_;
  Quadrilateral chosen_;
};

/// One number for each corner.
using Lanes = std::array<double, 4>;

/// An input of a formula in BareWords.
struct BareInput {
  struct Convert {
    static constexpr bool divides = true;
    BareInput operator()(double x) const { return {x}; }
  };
  double value;
};

/// Double words that divide at once and carry no bound, so that compilers can vectorise a loop of
/// them.
struct BareWords {
  using Convert = BareInput::Convert;
  double high;
  double low;
};

BareWords words_of_sum(double a, double b) {
  const auto [high, low] = formula::split_sum(a, b);
  return {high, low};
}

BareWords operator-(BareInput a, BareInput b) { return words_of_sum(a.value, -b.value); }

BareWords operator+(BareWords a, BareWords b) {
  const BareWords sum = words_of_sum(a.high, b.high);
  return {sum.high, sum.low + (a.low + b.low)};
}

/// The high word is the rounded sum of both.
BareWords operator+(BareInput a, BareWords b) {
  const BareWords sum = BareWords{a.value, formula::nothing_lost} + b;
  return words_of_sum(sum.high, sum.low);
}

BareWords operator*(BareWords a, BareWords b) {
  const double high = a.high * b.high;
  return {high, std::fma(a.high, b.high, -high) + ((a.high * b.low) + (a.low * b.high))};
}

BareWords operator/(BareWords a, BareWords b) {
  const double inverse = 1 / b.high;
  const double high = a.high * inverse;
  return {high, (std::fma(-high, b.high, a.high) + (a.low - (high * b.low))) * inverse};
}

/// All four corners at once, in half the time of the stages. A corner from p and q is off by under
/// 200 squared roundoffs of |p| + |q - p| (docs/exactness.md), and the bound allows 1024. As the
/// divisor is from 2^-400 to 2^400, underflow loses less than 2^-800.
VERNIER_WITH_FMA bool pad_by_double_words(Point<double> a, Point<double> b,
                                          const Quadrilateral& on_parallel,
                                          const Quadrilateral& on_perpendicular,
                                          Quadrilateral& corners) {
  const double norm = ((b.x - a.x) * (b.x - a.x)) + ((b.y - a.y) * (b.y - a.y));
  if (!(norm > 0x1p-400 && norm < 0x1p400)) return false;
  const double slope =
      estimate_result(value_in(formula::ToDoubleWord{}, formula::SlopeBetween{}, a, b), false)
          .nearest();
  const Point<double> along = unit_vector(slope, b.x < a.x);

  Quadrilateral nearest;
  Lanes doubt;      // zero if both roundings are settled; NaN after an overflow
  Lanes remainder;  // positive if one of them is inexact
#pragma GCC unroll 1
  for (std::size_t k = 0; k < 4; ++k) {
    const Point<double>& p = on_parallel[k];
    const Point<double>& q = on_perpendicular[k];
    const auto [x, y] =
        formula::value_in(BareInput::Convert{}, formula::FootOnParallel{}, a, b, p, q);
    const double size =
        (std::fabs(p.x) + std::fabs(p.y)) + (std::fabs(q.x - p.x) + std::fabs(q.y - p.y));
    const double error = (0x1p-96 * size) + 0x1p-800;
    const auto spread = [&](BareWords v) {
      return (v.high + (v.low + error)) - (v.high + (v.low - error));
    };
    nearest[k].x = x.high;
    nearest[k].y = y.high;
    doubt[k] = spread(x) + spread(y);
    remainder[k] = (std::fabs(x.low) + std::fabs(y.low)) - (2 * error);
  }
  if ((doubt[0] + doubt[1]) + (doubt[2] + doubt[3]) != 0 || std::isnan(slope) ||
      std::max(std::max(remainder[0], remainder[1]), std::max(remainder[2], remainder[3])) <= 0) {
    return false;
  }
  corners = padded(nearest, along);
  return std::ranges::all_of(corners, is_finite<Point<double>>);
}

}  // namespace

bool try_padded(Point<double> a, Point<double> b, const Quadrilateral& on_parallel,
                const Quadrilateral& on_perpendicular, Quadrilateral& corners) {
  return has_fma() && pad_by_double_words(a, b, on_parallel, on_perpendicular, corners);
}

Quadrilateral padded(const Quadrilateral& nearest, Point<double> along) {
  double largest = 0;
  for (const auto [x, y] : nearest) largest = std::max({largest, std::fabs(x), std::fabs(y)});
  if (std::isinf(largest)) return nearest;
  // A coordinate is rounded twice, by half a unit each time, or by a whole one where the spacing
  // doubles within reach. The margin must be more than twice their sum.
  const double unit = spacing_below(largest);
  const double reach = std::min(largest + (8 * unit), DBL_MAX);
  const double margin = spacing_below(reach) == unit ? 2.125 : 4.125;
  Quadrilateral corners;
  for (std::size_t k = 0; k < 4; ++k) corners[k] = moved_out(nearest[k], k, along, margin, unit);
  return corners;
}

Quadrilateral covering_at_range_end(const std::array<ExactPoint, 4>& corners, Point<double> along,
                                    std::span<const ExactPoint> points) {
  RangeEndSearch search(corners, along, points);
  if (!search.complete()) fail(no_finite_form);
  return search.chosen();
}

double padded_radius(Point<double> centre, double radius) {
  // The centre has moved by at most sqrt(1/2) of the spacing, and the step up pays for the
  // rounding of both the radius and the sum.
  const double largest = std::max(std::fabs(centre.x), std::fabs(centre.y));
  const double sum = radius + (0.75 * spacing_below(std::min(next_up(largest), DBL_MAX)));
  return std::isinf(sum) ? sum : next_up(sum);
}

Point<double> unit_vector(double slope, bool leftwards) {
  const bool steep = std::fabs(slope) > 1;
  const double x = steep ? 1 / std::fabs(slope) : 1;
  const double y = steep ? std::copysign(1.0, slope) : slope;
  const double scale = (1 - (2 * static_cast<double>(leftwards))) / std::sqrt((x * x) + (y * y));
  return {x * scale, y * scale};
}

}  // namespace vernier::detail
