#pragma once

// Compiled once for each policy, so that no operation instantiates the hull algorithm again.

#include "batch/figures.hpp"
#include "batch/tabulate.hpp"

namespace vernier::batch {

template <BatchPolicy P>
using HullOf = ConvexPolygon<NumberOf<P>, P>;

template <BatchPolicy P>
HullOf<P> hull_of(const GeometryView& geometry, P policy, Collinear collinear = Collinear::drop,
                  const Control& control = {});

/// Calls `step(hull, row)` for the hull of each geometry. A picture shows the hull too.
template <std::invocable<HullOf<policy::Exact>, Row&> Step>
Table tabulate_hulls(const Geometries& geometries, Keys offered, const Options& options,
                     const Step& step, Collinear collinear = Collinear::drop) {
  const auto run = [&](BatchPolicy auto policy) {
    return tabulate(Pairing(geometries), columns_of(offered, options), options.control,
                    [&](std::size_t index, PartStores&, Row& row) {
                      const auto hull =
                          hull_of(geometries.points_of(index), policy, collinear, options.control);
                      step(hull, row);
                      if (row.wants(Key::figures)) {
                        row.draw({convex_figure(Role::hull, hull.corners())});
                      }
                    });
  };
  return with_policy(options, run, geometries);
}

}  // namespace vernier::batch
