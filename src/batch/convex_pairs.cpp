// Distances, clearance and Minkowski sums of two convex shapes.

#include <algorithm>
#include <array>
#include <string>

#include "batch/hulls.hpp"
#include "batch/spans.hpp"

namespace vernier::batch {
namespace {

/// A shape is convex if it is empty, a point, a straight line string or one convex polygon without
/// holes.
template <BatchPolicy P>
HullOf<P> convex_form(const GeometryView& geometry, P policy, std::size_t side,
                      const OtherShapes& others) {
  if (others.take_hull || geometry.points.empty()) return hull_of(geometry, policy);
  const auto refusal = [&](const std::string& reason) {
    return Error((side == 0 ? "A" : "B") + (" is not convex: " + reason).append(others.advice));
  };
  const Part* leaf = nullptr;
  for (const Part& part : geometry.parts) {
    if (!is_leaf(part.shape) || part.begin == part.end) continue;
    if (part.shape == Shape::hole) throw refusal("it has a hole");
    if (leaf != nullptr) throw refusal("it has several parts");
    leaf = &part;
  }
  if (leaf->shape == Shape::shell) {
    require_finite(geometry);
    try {
      return HullOf<P>(points_of(geometry, policy), policy);
    } catch (const Error& error) {
      throw refusal("its ring turns the wrong way at index " + std::to_string(*error.index()) +
                    (P::is_exact ? "" : ", or nowhere by more than the tolerance"));
    }
  }
  HullOf<P> hull = hull_of(geometry, policy);
  if (leaf->shape == Shape::line_string) {
    if (hull.size() > 2) throw refusal("it is a line that bends");
  } else if (hull.size() > 1) {
    throw refusal("it is a set of separate points");
  }
  return hull;
}

template <BatchPolicy P>
using ConvexPairStep = std::function<void(const HullOf<P>&, const HullOf<P>&, Row&)>;

template <BatchPolicy P>
Table tabulate_convex_pairs(const Pairing& rows, Keys keys, const OtherShapes& others,
                            const Control& control, P policy, const ConvexPairStep<P>& step) {
  const auto shape = [&](std::size_t side, std::size_t i, PartStores& parts) {
    return convex_form(rows.at(side, i, parts[side]), policy, side, others);
  };
  HullOf<P> repeated;
  if (PartStores parts; rows.repeats(0) || rows.repeats(1)) {
    repeated = in_row(0, [&] { return shape(rows.repeats(0) ? 0 : 1, 0, parts); });
  }
  return tabulate(rows, keys, control, [&](std::size_t i, PartStores& parts, Row& row) {
    const HullOf<P> own_a = rows.repeats(0) ? HullOf<P>() : shape(0, i, parts);
    const HullOf<P> own_b = rows.repeats(1) ? HullOf<P>() : shape(1, i, parts);
    const HullOf<P>& a = rows.repeats(0) ? repeated : own_a;
    const HullOf<P>& b = rows.repeats(1) ? repeated : own_b;
    step(a, b, row);
    if (others.take_hull && row.wants(Key::figures)) {
      row.draw({convex_figure(Role::hull, a.corners()), convex_figure(Role::hull, b.corners())});
    }
  });
}

template <std::invocable<HullOf<policy::Exact>, HullOf<policy::Exact>, Row&> Step>
Table on_convex_pairs(const Geometries& a, const Geometries& b, Keys offered,
                      const OtherShapes& others, const Options& options, const Step& step) {
  const auto run = [&]<BatchPolicy P>(P policy) {
    return tabulate_convex_pairs<P>(Pairing(a, b), columns_of(offered, options), others,
                                    options.control, policy, step);
  };
  return with_policy(options, run, a, b);
}

constexpr auto add_hull_distance = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& a,
                                                               const auto& b, Row& row) {
  set_span<P>(row, vernier::distance(a, b));
};

constexpr auto add_max_distance = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& a,
                                                              const auto& b, Row& row) {
  const auto farthest = vernier::max_distance(a, b);
  if (!farthest) return set_span<P>(row, std::nullopt);
  const auto end = farthest->second();
  set_span<P>(row, SegmentDistance<T, P>({farthest->first(), {end, end}, a.policy()}, true));
  row.set(Key::indices, farthest->indices());
};

/// Where B is after the move that brings it to touch A.
template <Scalar T, BatchPolicy P>
Figure moved_figure(const ConvexPolygon<T, P>& b, const Clearance<T, P>& found) {
  const DrawnPoint<P> to = drawn<P>(found.first());
  const DrawnPoint<P> from = drawn<P>(found.second());
  std::vector<DrawnPoint<P>> corners;
  for (const auto& corner : b.corners()) {
    const DrawnPoint<P> p = drawn<P>(corner);
    corners.push_back({p.x + (to.x - from.x), p.y + (to.y - from.y)});
  }
  return convex_figure(Role::calipers, corners);
}

constexpr auto add_clearance = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& a,
                                                           const auto& b, Row& row) {
  const auto found = vernier::clearance(a, b);
  if (!found) return set_span<P>(row, std::nullopt);
  row.set(Key::relation, name(found->relation()));
  set_span<P>(row, found->span());
  if (row.wants(Key::figures) && found->relation() == Relation::overlapping) {
    row.draw({moved_figure(b, *found)});
  }
};

template <BatchPolicy P, ConstructedPoint Vertex>
void set_polygon(Row& row, const ConstructedPolygon<Vertex>& polygon) {
  const auto set = [&](const auto& corners) {
    row.set_outline(convex_shape(corners.size()), corners, std::identity{});
  };
  if (row.wants(Key::geometry)) {
    std::vector<Point<double>> corners;
    for (const Vertex& vertex : polygon.vertices()) corners.push_back(vertex.rounded());
    // Rounding may dent the polygon. One beyond the range of doubles cannot be mended.
    const bool is_in_range = std::ranges::all_of(corners, detail::is_finite<Point<double>>);
    set(is_in_range ? polygon.rounded().vertices() : corners);
  }
  if constexpr (P::is_exact) {
    if (row.wants(Key::exact_geometry)) set(polygon.exact());
    if (row.wants(Key::figures)) row.draw({convex_figure(Role::result, polygon.exact())});
  }
}

constexpr auto add_sum = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& a, const auto& b,
                                                     Row& row) {
  set_polygon<P>(row, vernier::minkowski_sum(a, b));
};

constexpr auto add_difference = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& a,
                                                            const auto& b, Row& row) {
  set_polygon<P>(row, vernier::minkowski_difference(a, b));
};

}  // namespace

Table hull_distance(const Geometries& a, const Geometries& b, const Options& options) {
  return on_convex_pairs(a, b, span_keys, {.take_hull = true}, options, add_hull_distance);
}

Table max_distance(const Geometries& a, const Geometries& b, const Options& options) {
  // The farthest points of any two shapes are those of their hulls.
  return on_convex_pairs(a, b, span_keys | Keys{Key::indices}, {.take_hull = true}, options,
                         add_max_distance);
}

Table clearance(const Geometries& a, const Geometries& b, OtherShapes others,
                const Options& options) {
  return on_convex_pairs(a, b, span_keys | Keys{Key::relation}, others, options, add_clearance);
}

Table minkowski_sum(const Geometries& a, const Geometries& b, OtherShapes others,
                    const Options& options) {
  return on_convex_pairs(a, b, {Key::geometry}, others, options, add_sum);
}

Table minkowski_difference(const Geometries& a, const Geometries& b, OtherShapes others,
                           const Options& options) {
  return on_convex_pairs(a, b, {Key::geometry}, others, options, add_difference);
}

}  // namespace vernier::batch
