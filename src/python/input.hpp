#pragma once

// Python's geometries as the input of a batch.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <vernier/batch/geometries.hpp>
#include <vernier/batch/policy_choice.hpp>

namespace vernier::python {

namespace nb = nanobind;

using PointsArray = nb::ndarray<const double, nb::shape<-1, 2>, nb::c_contig, nb::device::cpu>;
using OffsetsArray = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

/// A batch's geometries, and the memory that they refer to.
struct Input {
  std::optional<batch::Geometries> geometries;
  /// As `compute` counts it.
  std::size_t effort = 0;
  /// The rows that were None.
  std::vector<std::size_t> missing;
  bool has_srid = false;
  /// Whether some Shapely geometry has Z or M.
  bool has_ordinates = false;

  /// All rows end to end. A part counts its points from the start of its row.
  batch::Geometry store;
  std::vector<std::int64_t> starts;
  PointsArray borrowed_points;
  std::vector<OffsetsArray> borrowed_offsets;
};

/// The geometries of a tuple of one Input or two. Of one, `b` is `a`.
class InputPair {
 public:
  explicit InputPair(const nb::tuple& inputs)
      : first_(&nb::cast<const Input&>(inputs[0])),
        second_(&nb::cast<const Input&>(inputs[inputs.size() - 1])) {}

  [[nodiscard]] const batch::Geometries* a() const { return &first_->geometries.value(); }
  [[nodiscard]] const batch::Geometries* b() const { return &second_->geometries.value(); }

  /// As `compute` counts it.
  [[nodiscard]] std::size_t effort(const batch::PolicyChoice& policy) const;

 private:
  const Input* first_;
  const Input* second_;
};

inline std::span<const Point<double>> points_of(const PointsArray& array) {
  return {reinterpret_cast<const Point<double>*>(array.data()), array.shape(0)};
}

/// Coordinates plus offsets, without a copy. `shape` is a batch::Shape.
std::unique_ptr<Input> read_doubles(int shape, PointsArray points,
                                    std::vector<OffsetsArray> offsets);

/// The same for an array of objects, each a number, which stay exact.
std::unique_ptr<Input> read_numbers(int shape, nb::handle numbers,
                                    std::vector<OffsetsArray> offsets);

/// Whether it is a Shapely geometry with no SRID and fewer than so many points.
bool is_small_geometry(nb::handle object, std::size_t points);

/// One Shapely geometry or None, or a contiguous array of them. Without its parts, a geometry is
/// read as a multi-point.
std::unique_ptr<Input> read_geometry(nb::handle geometry, bool with_parts);
std::unique_ptr<Input> read_geometries(nb::handle array, bool with_parts);

}  // namespace vernier::python
