#pragma once

// The least distance between any two geometries.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <vernier/planar/distance_shape.hpp>
#include <vernier/planar/intersections.hpp>
#include <vernier/primitive/intersect.hpp>
#include <vernier/primitive/segment_distance.hpp>

namespace vernier {
namespace detail {

template <Scalar T, PolicyFor<T> P>
class DistanceSearch final : NearJudge {
 public:
  using Shape = DistanceShape<T, P>;

  /// The usual search gives up after this much work for each point.
  static constexpr std::size_t usual_patience = 48;

  DistanceSearch(const Shape& first, const Shape& second) : first_(first), second_(second) {}

  /// Call it once.
  std::optional<SegmentDistance<T, P>> run(std::size_t patience = usual_patience) {
    if (first_.points().empty() || second_.points().empty()) return std::nullopt;
    const Point<T>* held = second_.held_point_of(first_);
    if (!held) held = first_.held_point_of(second_);
    if (held) return SegmentDistance<T, P>(SegmentPoint<T, P>(*held, policy()));
    const std::size_t size = first_.points().size() + second_.points().size();
    if (!search_nearest(first_.tree(), second_.tree(), *this, patience * (size + 64))) {
      search_loose();
    }
    if (contact_)
      return distance(first_.segment((*contact_)[0]), second_.segment((*contact_)[1]), policy());
    return SegmentDistance<T, P>(std::move(gap_), !best_.value_or(NearPair{}).is_vertex_of_second);
  }

 private:
  [[nodiscard]] const P& policy() const { return first_.policy(); }

  bool meet(EdgeEnds first, EdgeEnds second) override {
    if (!intersects(first_.segment(first), second_.segment(second), policy())) return false;
    contact_ = {first, second};
    return true;
  }

  void offer(const NearPair& pair) override {
    const Shape& from = pair.is_vertex_of_second ? second_ : first_;
    const Shape& to = pair.is_vertex_of_second ? first_ : second_;
    PointDistance<T, P> gap = distance(from.points()[pair.vertex], to.segment(pair.edge), policy());
    if (best_) {
      const Sign order = gap.compare(gap_);
      if (order == Sign::positive || (order == Sign::zero && *best_ <= pair)) return;
    }
    gap_ = std::move(gap);
    best_ = pair;
  }

  /// For lines that wind around each other, repeat themselves or fan out from one point. Edges are
  /// grouped by where they are, and repeats count once.
  [[gnu::noinline]] void search_loose() {
    const BlockTree first_edges = first_.loose(false);
    const BlockTree second_edges = second_.loose(false);
    const auto ends = [](const EdgeBlock& block) {
      return EdgeEnds{block.first, block.first + block.count};
    };
    const auto segments_of = [&](const Shape& shape, const BlockTree& edges) {
      std::vector<Segment<T>> segments;
      for (const EdgeBlock& block : edges.blocks()) segments.push_back(shape.segment(ends(block)));
      return segments;
    };
    if (const auto found = any_intersection(segments_of(first_, first_edges),
                                            segments_of(second_, second_edges), policy())) {
      contact_ = {ends(first_edges.blocks()[found->first]),
                  ends(second_edges.blocks()[found->second])};
      return;
    }
    search_nearest(first_.loose(true), second_edges, *this, SIZE_MAX);
    search_nearest(first_edges, second_.loose(true), *this, SIZE_MAX);
  }

  const Shape& first_;
  const Shape& second_;
  std::optional<std::array<EdgeEnds, 2>> contact_;
  std::optional<NearPair> best_;
  PointDistance<T, P> gap_;
};

}  // namespace detail

/// The least distance and the nearest points. It is zero, at a common point, exactly when the two
/// meet; a polygon includes what `locate` finds inside it. Nothing if either is empty. The
/// geometries need not be valid. Throws Error, with the index of the point, for NaN or infinity.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
std::optional<SegmentDistance<T, P>> distance(const Geometry<T>& first, const Geometry<T>& second,
                                              const P& policy = {}) {
  const DefaultFloatEnvironment environment;
  const detail::DistanceShape<T, P> a(first, policy);
  const detail::DistanceShape<T, P> b(second, policy);
  return detail::DistanceSearch<T, P>(a, b).run();
}

/// A geometry with an index, for many distances to it. Copies share the index.
template <Scalar T, PolicyFor<T> P = ExactPolicyOf<T>>
class DistanceIndex {
 public:
  using Coordinate = T;

  /// Throws Error, with the index of the point, for NaN or infinity.
  explicit DistanceIndex(Geometry<T> geometry, const P& policy = {}) {
    const DefaultFloatEnvironment environment;
    indexed_ = std::make_shared<const Indexed>(std::move(geometry), policy);
  }

  // The answers of `distance`, with this geometry as its first or its second argument.

  [[nodiscard]] std::optional<SegmentDistance<T, P>> distance_to(const Geometry<T>& second) const {
    return measure_with(second, false);
  }
  [[nodiscard]] std::optional<SegmentDistance<T, P>> distance_from(const Geometry<T>& first) const {
    return measure_with(first, true);
  }

 private:
  struct Indexed {
    Indexed(Geometry<T> own, const P& policy) : geometry(std::move(own)), shape(geometry, policy) {
      shape.prepare_polygons();
    }

    Geometry<T> geometry;
    detail::DistanceShape<T, P> shape;
  };

  [[nodiscard]] std::optional<SegmentDistance<T, P>> measure_with(const Geometry<T>& geometry,
                                                                  bool is_first) const {
    const DefaultFloatEnvironment environment;
    const auto& own = indexed_->shape;
    const detail::DistanceShape<T, P> other(geometry, own.policy());
    return detail::DistanceSearch<T, P>(is_first ? other : own, is_first ? own : other).run();
  }

  std::shared_ptr<const Indexed> indexed_;
};

extern template class detail::DistanceSearch<double, policy::Exact>;

}  // namespace vernier
