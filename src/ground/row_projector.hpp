#pragma once

// Chooses the plane of each row. The choice depends on the row's geometries alone, so that results
// do not depend on how rows are batched.

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "batch/tabulate.hpp"
#include "ground/local_plane.hpp"
#include "ground/measure.hpp"

namespace vernier::ground {

/// 1 for an operation of one input, and otherwise 2.
inline std::size_t count_sides(const batch::Pairing& rows) {
  return &rows.input(0) == &rows.input(1) ? 1 : 2;
}

inline Points get_points(const batch::Pairing& rows, std::size_t side, std::size_t row) {
  return rows.input(side).points_of(rows.repeats(side) ? 0 : row).points;
}

/// A repeated geometry, projected once around its own centre. A pair is computed in the plane of
/// its larger geometry where it fits, so the batch layer also indexes this one only once.
class SharedGeometry {
 public:
  /// Empty unless one side is repeated, has many points and fits its plane.
  static std::optional<SharedGeometry> create(const batch::Pairing& rows,
                                              const crs::Ellipsoid& ellipsoid);

  /// The index of the first point with this image, if there is one, in O(log n).
  [[nodiscard]] std::optional<std::size_t> find_point(Point<double> image) const;

  std::size_t side;
  crs::Ellipsoid ellipsoid;
  LocalPlane plane;
  std::vector<Point<double>> images;
  /// The indices of `images` in lexicographic order.
  std::vector<std::size_t> order;
};

struct ProjectedRow {
  /// Empty if the row has an empty geometry, or is an area that needs geodesics.
  std::optional<LocalPlane> plane;
  /// Whether it is in the plane of the shared geometry, for whose side it then has no images.
  bool is_shared = false;
  std::array<std::vector<Point<double>>, 2> images;
};

/// Overwrites `projected`. Without a plane, the images are the points themselves. Throws Error for
/// points that are not geographic or too far apart.
void project_row(const batch::Pairing& rows, std::size_t row, const crs::Ellipsoid& ellipsoid,
                 const Request& request, const SharedGeometry* shared, ProjectedRow& projected);

}  // namespace vernier::ground
