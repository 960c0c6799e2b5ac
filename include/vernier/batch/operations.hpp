#pragma once

// Operations on arrays of geometries. Each comment names the columns that one gives; docs/batch.md
// says what they hold. An empty or missing geometry gives an empty one, and none in the other
// columns. A fault in a geometry throws RowError.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include <vernier/batch/control.hpp>
#include <vernier/batch/geometries.hpp>
#include <vernier/batch/policy_choice.hpp>
#include <vernier/batch/table.hpp>
#include <vernier/convex/convex_polygon.hpp>
#include <vernier/planar/grid.hpp>

namespace vernier::batch {

struct Options {
  PolicyChoice policy = {};
  /// Of an operation's columns, only these are computed. `exact_geometry` comes wherever `geometry`
  /// does, and `figures` wherever there is more to draw.
  Keys wanted = Keys::usual();
  Control control = {};
};

/// geometry, indices
Table hull(const Geometries& geometries, Collinear collinear, const Options& options = {});

/// value, exact_squared, geometry, indices
Table diameter(const Geometries& geometries, const Options& options = {});
Table width(const Geometries& geometries, const Options& options = {});

/// value, exact, length, width, angle, geometry, indices
Table min_area_rectangle(const Geometries& geometries, const Options& options = {});
/// The same, with exact_squared for exact.
Table min_perimeter_rectangle(const Geometries& geometries, const Options& options = {});

/// value, exact_squared, radius, geometry (the centre), indices
Table min_enclosing_circle(const Geometries& geometries, const Options& options = {});

/// value, exact
Table area(const Geometries& geometries, const Options& options = {});

/// interior, boundary
Table lattice_points(const Geometries& geometries, const Options& options = {});

/// valid, simple, reason, index, geometry. NaN and infinity are reasons here, and no error.
Table validate(const Geometries& geometries, const Options& options = {});

// Two arrays are paired row by row, or one of a single row with all of the other.

/// What an operation on convex shapes does with others.
struct OtherShapes {
  bool take_hull = false;
  /// Follows the message that refuses one.
  std::string_view advice = {};
};

/// Between shapes of any kind: value, exact_squared, geometry
Table distance(const Geometries& a, const Geometries& b, const Options& options = {});
/// The same between their hulls.
Table hull_distance(const Geometries& a, const Geometries& b, const Options& options = {});
/// value, exact_squared, geometry, indices
Table max_distance(const Geometries& a, const Geometries& b, const Options& options = {});

/// relation, value, exact_squared, geometry
Table clearance(const Geometries& a, const Geometries& b, OtherShapes others,
                const Options& options = {});

/// geometry
Table minkowski_sum(const Geometries& a, const Geometries& b, OtherShapes others,
                    const Options& options = {});
Table minkowski_difference(const Geometries& a, const Geometries& b, OtherShapes others,
                           const Options& options = {});

/// Of segments, each given by one point or two: segment_case, name, geometry
Table classify(const Geometries& a, const Geometries& b, const Options& options = {});

/// Copies of the polygons of many geometries, with an index.
class Locator {
 public:
  /// Under `exact`, points with exact coordinates need polygons that have them too.
  explicit Locator(const Geometries& polygons, const PolicyChoice& policy = {});

  /// For geometries of at most one point: location, record
  [[nodiscard]] Table locate(const Geometries& points, const Control& control = {}) const;

 private:
  std::function<Table(const Geometries&, const Control&)> locate_;
};

// These take the lines and rings of all geometries together, on one thread. Points take no part.

/// A row for each pair of segments that meet: segments, records, segment_case, name, geometry
Table intersections(const Geometries& geometries, const Options& options = {});
/// The same in tables of bounded size.
void for_each_intersections(const Geometries& geometries, const Options& options,
                            const std::function<void(Table)>& take);

/// A row for each piece, in the order of the input: record, index (of its line among all), geometry
Table node(const Geometries& geometries, const Grid& grid, const Options& options = {});

/// Of exactly this size if its numerator and denominator are doubles, and else of the nearest one.
Grid grid_of(const Rational& size);

}  // namespace vernier::batch
