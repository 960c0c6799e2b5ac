#include "batch/hulls.hpp"

#include <algorithm>
#include <utility>

#include <vernier/batch/large_hull.hpp>
#include <vernier/batch/partial_hull.hpp>

namespace vernier::batch {
namespace {

/// The Z and M of the points that may still become hull vertices, by index over all pieces.
class CandidateOrdinates {
 public:
  void add(const Geometry& piece) {
    for (std::size_t i = 0; i < piece.ordinates.size(); ++i) {
      entries_.emplace_back(point_count_ + i, piece.ordinates[i]);
    }
    point_count_ += piece.points.size();
  }

  /// Whether the entries have doubled since retain(), which keeps its total cost linear.
  [[nodiscard]] bool needs_pruning() const { return entries_.size() > 2 * retained_count_; }

  void retain(std::vector<std::size_t> indices) {
    std::ranges::sort(indices);
    std::erase_if(entries_, [&](const Entry& entry) {
      return !std::ranges::binary_search(indices, entry.first);
    });
    retained_count_ = indices.size();
  }

  [[nodiscard]] Ordinates find(std::size_t index) const {
    const auto found = std::ranges::lower_bound(entries_, index, {}, &Entry::first);
    return found != entries_.end() && found->first == index ? found->second : Ordinates{};
  }

 private:
  using Entry = std::pair<std::size_t, Ordinates>;

  std::vector<Entry> entries_;
  std::size_t point_count_ = 0;
  std::size_t retained_count_ = 0;
};

}  // namespace

template <BatchPolicy P>
HullOf<P> hull_of(const GeometryView& geometry, P policy, Collinear collinear,
                  const Control& control) {
  if constexpr (std::same_as<P, policy::Exact>) {
    return convex_hull(geometry.points, collinear, control);
  } else {
    return vernier::convex_hull(points_of(geometry, policy), collinear, policy);
  }
}

template HullOf<policy::Exact> hull_of(const GeometryView&, policy::Exact, Collinear,
                                       const Control&);
template HullOf<policy::Epsilon> hull_of(const GeometryView&, policy::Epsilon, Collinear,
                                         const Control&);
template HullOf<policy::Rational> hull_of(const GeometryView&, policy::Rational, Collinear,
                                          const Control&);

PartialHull hull_of_pieces(const std::function<const Geometry*()>& next, Collinear collinear) {
  const Geometry* piece = next();
  while (piece != nullptr && piece->points.empty()) piece = next();
  const auto build = [&]<BatchPolicy P>(P policy) {
    HullBuilder<NumberOf<P>, P> builder(collinear);
    CandidateOrdinates ordinates;
    for (; piece != nullptr; piece = next()) {
      builder.add(points_of(*piece, policy));
      ordinates.add(*piece);
      if (ordinates.needs_pruning()) ordinates.retain(builder.hull().indices());
    }
    const HullOf<P> hull = builder.hull();
    PartialHull result{make_geometry(Shape::multi_point, hull.vertices()), hull.indices()};
    for (std::size_t i = 0; i < result.indices.size(); ++i) {
      result.vertices.set_ordinates(i, ordinates.find(result.indices[i]));
    }
    return result;
  };
  return piece == nullptr || piece->exact.empty() ? build(policy::Exact{})
                                                  : build(policy::Rational{});
}

Table hull(const Geometries& geometries, Collinear collinear, const Options& options) {
  const auto step = []<Scalar T, BatchPolicy P>(const ConvexPolygon<T, P>& hull, Row& row) {
    row.set(Key::indices, hull.indices());
    row.set_geometry<P>(convex_shape(hull.corners().size()), hull.vertices());
    if (row.wants(Key::figures)) {
      row.draw({{Role::result, make_geometry(Shape::multi_point, hull.vertices())}});
    }
  };
  return tabulate_hulls(geometries, {Key::geometry, Key::indices}, options, step, collinear);
}

}  // namespace vernier::batch
