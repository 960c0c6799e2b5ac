#include <algorithm>

#include "c/point_sets.hpp"
#include "c/status.hpp"

namespace vernier::c {
namespace {

Collinear collinear_of(vernier_collinear collinear) {
  return collinear == VERNIER_DROP_COLLINEAR ? Collinear::drop : Collinear::keep;
}

template <Scalar T>
vernier_status find_hull(const T* xy, std::size_t count, vernier_collinear collinear,
                         std::int64_t* indices, std::size_t* size, vernier_error* error) {
  return guarded(error, [&] {
    require_memory(indices, "indices", count);
    require_memory(size, "size");
    const std::vector<std::size_t> found =
        hull_indices(points_at(xy, count), collinear_of(collinear));
    std::ranges::copy(found, indices);
    *size = found.size();
  });
}

template <PointSets S>
vernier_status find_hulls(const S* sets, vernier_collinear collinear, std::int64_t* indices,
                          std::int64_t* hull_offsets, std::size_t threads, vernier_error* error) {
  return guarded(error, [&] {
    require_memory(sets, "sets");
    require_memory(indices, "indices", sets->count);
    require_memory(hull_offsets, "hull_offsets");
    const auto hull = [&](const batch::Geometries& rows, const batch::Options& options) {
      return batch::hull(rows, collinear_of(collinear), options);
    };
    const batch::Options options{.wanted = {batch::Key::indices}, .control = {threads}};
    const batch::Table table = table_of(*sets, hull, options, collinear_of(collinear));
    const auto& found = table.get<batch::Indices>(batch::Key::indices);
    std::ranges::copy(found.items, indices);
    std::ranges::copy(found.offsets, hull_offsets);
  });
}

}  // namespace
}  // namespace vernier::c

vernier_status vernier_convex_hull(const double* xy, size_t count, vernier_collinear collinear,
                                   int64_t* indices, size_t* size, vernier_error* error) {
  return vernier::c::find_hull(xy, count, collinear, indices, size, error);
}

vernier_status vernier_convex_hull_i64(const int64_t* xy, size_t count, vernier_collinear collinear,
                                       int64_t* indices, size_t* size, vernier_error* error) {
  return vernier::c::find_hull(xy, count, collinear, indices, size, error);
}

vernier_status vernier_convex_hull_batch(const vernier_point_sets* sets,
                                         vernier_collinear collinear, int64_t* indices,
                                         int64_t* hull_offsets, size_t threads,
                                         vernier_error* error) {
  return vernier::c::find_hulls(sets, collinear, indices, hull_offsets, threads, error);
}

vernier_status vernier_convex_hull_batch_i64(const vernier_point_sets_i64* sets,
                                             vernier_collinear collinear, int64_t* indices,
                                             int64_t* hull_offsets, size_t threads,
                                             vernier_error* error) {
  return vernier::c::find_hulls(sets, collinear, indices, hull_offsets, threads, error);
}
