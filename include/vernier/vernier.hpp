#pragma once

// The whole library for floating-point and built-in integer coordinates, without Boost or GMP
// headers. <vernier/rational.hpp> adds big numbers and exact values.

#include <vernier/convex/antipodal.hpp>
#include <vernier/convex/area.hpp>
#include <vernier/convex/clearance.hpp>
#include <vernier/convex/closest_pair.hpp>
#include <vernier/convex/common_tangents.hpp>
#include <vernier/convex/diameter.hpp>
#include <vernier/convex/hull.hpp>
#include <vernier/convex/hull_builder.hpp>
#include <vernier/convex/intersection.hpp>
#include <vernier/convex/min_circle.hpp>
#include <vernier/convex/min_rectangle.hpp>
#include <vernier/convex/minkowski.hpp>
#include <vernier/convex/pair_distance.hpp>
#include <vernier/convex/pair_hull.hpp>
#include <vernier/convex/queries.hpp>
#include <vernier/convex/transversal.hpp>
#include <vernier/convex/width.hpp>
#include <vernier/misuse.hpp>
#include <vernier/number/sum.hpp>
#include <vernier/planar/distance.hpp>
#include <vernier/planar/intersections.hpp>
#include <vernier/planar/node.hpp>
#include <vernier/planar/prepared_polygon.hpp>
#include <vernier/planar/simplicity.hpp>
#include <vernier/planar/split.hpp>
#include <vernier/planar/validity.hpp>
#include <vernier/policy/audited.hpp>
#include <vernier/policy/epsilon.hpp>
#include <vernier/policy/exact.hpp>
#include <vernier/polygon/angular_order.hpp>
#include <vernier/polygon/area.hpp>
#include <vernier/polygon/convexity.hpp>
#include <vernier/polygon/locate.hpp>
#include <vernier/primitive/approximate_angle.hpp>
#include <vernier/primitive/classify.hpp>
#include <vernier/primitive/constructed.hpp>
#include <vernier/primitive/intersect.hpp>
#include <vernier/primitive/line.hpp>
#include <vernier/primitive/point_operators.hpp>
#include <vernier/primitive/predicates.hpp>
#include <vernier/primitive/segment_distance.hpp>
#include <vernier/primitive/vector.hpp>
