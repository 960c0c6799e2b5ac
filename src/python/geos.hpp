#pragma once

// Shapely's objects are read and made through the GEOS that Shapely has loaded, which is several
// times faster than through arrays. Nothing is linked, so Shapely stays optional.

#include <nanobind/nanobind.h>

namespace vernier::python {

/// The part of the C interfaces of GEOS and Shapely that conversion needs. Use it under the GIL.
struct Geos {
  using Context = struct OpaqueContext*;
  using Shape = struct OpaqueShape*;
  using Sequence = struct OpaqueSequence*;

  /// GEOS's numbers for the types.
  enum class Type : int {
    point,
    line_string,
    linear_ring,
    polygon,
    multi_point,
    multi_line_string,
    multi_polygon,
    collection,
  };

  Context context;

  Type (*type_of)(Context, Shape);
  int (*srid_of)(Context, Shape);
  int (*get_coordinate_dimension)(Context, Shape);
  int (*point_count)(Context, Shape);
  int (*member_count)(Context, Shape);
  Shape (*member)(Context, Shape, int);
  Shape (*shell)(Context, Shape);
  int (*hole_count)(Context, Shape);
  Shape (*hole)(Context, Shape, int);
  Sequence (*sequence_of)(Context, Shape);
  int (*size_of)(Context, Sequence, unsigned*);
  int (*copy_out)(Context, Sequence, double*, int has_z, int has_m);

  Sequence (*copy_in)(Context, const double*, unsigned, int has_z, int has_m);
  Shape (*make_point)(Context, double, double);
  Shape (*make_line_string)(Context, Sequence);
  Shape (*make_ring)(Context, Sequence);
  Shape (*make_polygon)(Context, Shape shell, Shape* holes, unsigned);
  Shape (*make_empty_point)(Context);
  Shape (*make_empty_line_string)(Context);
  Shape (*make_empty_polygon)(Context);

  /// Gives the shape to a new Shapely object.
  PyObject* (*wrap)(Shape, Context);
  /// Zero for what is neither a geometry nor None. None gives a null shape.
  char (*unwrap)(PyObject*, Shape*);
};

/// Imports Shapely on the first call.
const Geos& geos();

}  // namespace vernier::python
