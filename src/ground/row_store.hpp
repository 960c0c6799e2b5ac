#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <vernier/batch/geometries.hpp>

#include "ground/extent.hpp"

namespace vernier::ground {

/// Copies of geometries with other coordinates, as the input of a batch.
class RowStore {
 public:
  /// Copies `parts` and `points`. `exact` must outlive the store.
  void add(std::span<const batch::Part> parts, Points points,
           std::span<const batch::ExactPoint> exact = {}) {
    rows_.push_back({parts_.size(), parts.size(), points_.size(), points.size(), exact});
    parts_.append_range(parts);
    points_.append_range(points);
  }

  void clear() {
    rows_.clear();
    parts_.clear();
    points_.clear();
  }

  [[nodiscard]] std::size_t get_point_count() const { return points_.size(); }

  [[nodiscard]] Points get_points(std::size_t row) const {
    return Points(points_).subspan(rows_[row].first_point, rows_[row].point_count);
  }

  /// Valid until the store changes.
  [[nodiscard]] batch::Geometries create_view() const {
    std::vector<batch::GeometryView> views(rows_.size());
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      views[row].parts = std::span(parts_).subspan(rows_[row].first_part, rows_[row].part_count);
      views[row].points = get_points(row);
      views[row].exact = rows_[row].exact;
    }
    return batch::Geometries(std::move(views));
  }

 private:
  struct Row {
    std::size_t first_part;
    std::size_t part_count;
    std::size_t first_point;
    std::size_t point_count;
    std::span<const batch::ExactPoint> exact;
  };

  std::vector<Row> rows_;
  std::vector<batch::Part> parts_;
  std::vector<Point<double>> points_;
};

}  // namespace vernier::ground
