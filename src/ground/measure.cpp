#include "ground/measure.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <ranges>
#include <utility>

#include "batch/threads.hpp"
#include "ground/covering.hpp"
#include "ground/geodesic_area.hpp"
#include "ground/row_projector.hpp"
#include "ground/row_store.hpp"
#include "ground/unprojection.hpp"

namespace vernier::ground {
namespace {

using batch::Key;
using batch::Table;

/// In points. The images of a block stay in the cache.
constexpr std::size_t points_per_block = 4096;

auto list_keys(batch::Keys keys) {
  return std::views::iota(std::size_t{0}, batch::key_count) |
         std::views::transform([](std::size_t index) { return static_cast<Key>(index); }) |
         std::views::filter([keys](Key key) { return keys.has(key); });
}

/// The options for images, which are doubles and have no exact values to give.
batch::Options derive_plane_options(batch::Options options) {
  using enum batch::PolicyChoice::Kind;
  if (options.policy.kind != epsilon) options.policy.kind = exact;
  for (const Key key : list_keys(std::exchange(options.wanted, {}))) {
    if (key != Key::exact && key != Key::exact_squared && key != Key::exact_geometry) {
      options.wanted.add(key);
    }
  }
  return options;
}

/// What all blocks of a call share.
struct Context {
  const batch::Pairing* rows;
  const Request* request;
  batch::Options options;
  /// The columns of the result.
  batch::Keys keys;
  const SharedGeometry* shared;
};

/// Measures consecutive rows. Each run of rows in the same mode is one call of the operation.
class BlockMeasurer {
 public:
  BlockMeasurer(const Context& context, std::size_t begin)
      : context_(&context), rows_(context.rows), table_(context.keys), begin_(begin), end_(begin) {}

  Table measure_until(std::size_t end) && {
    for (; end_ < end; ++end_) {
      const crs::Ellipsoid* const ellipsoid = context_->request->get_ellipsoid(end_);
      if (ellipsoid == nullptr) {
        select_mode(Mode::planar);
        continue;
      }
      try {
        project_row(*rows_, end_, *ellipsoid, *context_->request, context_->shared, projected_);
      } catch (const Error& error) {
        // A fault in an earlier row comes first.
        flush_run();
        throw batch::RowError(error, end_);
      }
      select_mode(projected_.is_shared ? Mode::shared_plane : Mode::own_planes);
      store_projected_row();
    }
    flush_run();
    return std::move(table_);
  }

 private:
  enum class Mode : std::uint8_t { planar, own_planes, shared_plane };

  [[nodiscard]] bool is_shared(std::size_t side) const {
    return mode_ == Mode::shared_plane && context_->shared->side == side;
  }

  void select_mode(Mode mode) {
    // Rows that copy a large repeated geometry would otherwise take quadratic memory.
    const bool is_full =
        mode == Mode::own_planes &&
        images_[0].get_point_count() + images_[1].get_point_count() > 4 * points_per_block;
    if (mode != mode_ || is_full) flush_run();
    mode_ = mode;
  }

  void store_projected_row() {
    for (std::size_t side = 0; side < count_sides(*rows_); ++side) {
      if (is_shared(side) && !planes_.empty()) continue;
      images_[side].add(rows_->at(side, end_, parts_).parts,
                        is_shared(side) ? context_->shared->images : projected_.images[side]);
    }
    planes_.push_back(projected_.plane);
  }

  /// Calls `operation` on the stores. A fault gets the index of its row in the whole input.
  Table run_operation(const decltype(Request::operation)& operation,
                      const std::array<RowStore, 2>& stores, const batch::Options& options) const {
    try {
      const batch::Geometries first = stores[0].create_view();
      if (count_sides(*rows_) == 1) return operation(first, first, options);
      return operation(first, stores[1].create_view(), options);
    } catch (const batch::RowError& error) {
      throw batch::RowError(error.fault_in_row(), begin_ + error.index().value());
    }
  }

  /// Runs the operation on the coordinates as they are, but for unwrapping geographic ones.
  Table run_on_input(const batch::Options& options) {
    std::array<RowStore, 2> stores;
    std::vector<Point<double>> unwrapped;
    for (std::size_t side = 0; side < count_sides(*rows_); ++side) {
      for (std::size_t row = begin_; row < (rows_->repeats(side) ? begin_ + 1 : end_); ++row) {
        batch::GeometryView geometry = rows_->at(side, row, parts_);
        if (mode_ != Mode::planar) {
          Extent extent(*context_->request->get_ellipsoid(row));
          extent.add(geometry.points);
          if (extent.is_unwrapped()) {
            unwrapped.assign_range(geometry.points);
            for (Point<double>& point : unwrapped) point = extent.unwrap(point);
            geometry.points = unwrapped;
            geometry.exact = {};
          }
        }
        stores[side].add(geometry.parts, geometry.points, geometry.exact);
      }
    }
    return run_operation(context_->request->operation, stores, options);
  }

  Table run_on_images() {
    const batch::Options options = derive_plane_options(context_->options);
    if (context_->request->kind != MeasureKind::clearance) {
      return run_operation(context_->request->operation, images_, options);
    }
    // Convexity is decided on the input, since projection bends a line of collinear vertices.
    run_on_input({context_->options.policy, {}, context_->options.control});
    const auto measure_hulls = [](const auto& a, const auto& b, const batch::Options& chosen) {
      return batch::clearance(a, b, {.take_hull = true}, chosen);
    };
    return run_operation(measure_hulls, images_, options);
  }

  /// `index` counts from the start of the run.
  [[nodiscard]] RowProjection get_projection(std::size_t index) const {
    RowProjection row{planes_[index] ? &*planes_[index] : nullptr,
                      {},
                      {},
                      mode_ == Mode::shared_plane ? context_->shared : nullptr};
    for (std::size_t side = 0; side < count_sides(*rows_); ++side) {
      row.points[side] = get_points(*rows_, side, begin_ + index);
      row.images[side] = images_[side].get_points(is_shared(side) ? 0 : index);
    }
    return row;
  }

  void unproject_geometries(batch::Outlines<double>& outlines) const {
    batch::Lists<Point<double>> lists;
    lists.items.reserve(outlines.points.items.size());
    for (std::size_t index = 0; index < planes_.size(); ++index) {
      outlines.shapes[index] =
          unproject_outline(outlines.shapes[index], outlines.points[index], context_->request->kind,
                            get_projection(index), lists.items);
      lists.offsets.push_back(std::ssize(lists.items));
    }
    outlines.points = std::move(lists);
  }

  void unproject_columns(Table& table) {
    if (auto* const outlines = std::get_if<batch::Outlines<double>>(&table[Key::geometry])) {
      unproject_geometries(*outlines);
    }
    auto* const values = std::get_if<batch::Numbers>(&table[Key::value]);
    auto* const radii = std::get_if<batch::Numbers>(&table[Key::radius]);
    auto* const pictures = std::get_if<batch::Pictures>(&table[Key::figures]);
    for (std::size_t index = 0; index < planes_.size(); ++index) {
      if (const std::optional<LocalPlane>& plane = planes_[index]) {
        if (radii != nullptr) (*radii)[index] = unproject_radius((*radii)[index], *plane);
        if (pictures == nullptr) continue;
        for (batch::Figure& figure : (*pictures)[index]) unproject_figure(figure, *plane);
      } else if (context_->request->kind == MeasureKind::area && values != nullptr) {
        const batch::GeometryView geometry = rows_->at(0, begin_ + index, parts_);
        if (geometry.points.empty()) continue;
        (*values)[index] =
            compute_geodesic_area(geometry, *context_->request->get_ellipsoid(begin_ + index));
      }
    }
  }

  /// Adds the exact columns, with no values.
  [[nodiscard]] Table pad_columns(Table table) const {
    Table padded(context_->keys);
    for (const Key key : list_keys(table.keys())) padded[key] = std::move(table[key]);
    for (std::size_t row = 0; row < table.size(); ++row) padded.end_row(table.keys());
    return padded;
  }

  void flush_run() {
    if (begin_ == end_) return;
    if (mode_ == Mode::planar) {
      table_.append(run_on_input(context_->options));
    } else {
      Table table = run_on_images();
      unproject_columns(table);
      table_.append(pad_columns(std::move(table)));
    }
    begin_ = end_;
    planes_.clear();
    for (RowStore& store : images_) store.clear();
  }

  const Context* context_;
  const batch::Pairing* rows_;
  Table table_;
  /// The rows of the current run.
  std::size_t begin_;
  std::size_t end_;
  Mode mode_ = Mode::planar;
  std::array<RowStore, 2> images_;
  std::vector<std::optional<LocalPlane>> planes_;
  ProjectedRow projected_;
  std::vector<batch::Part> parts_;
};

std::size_t find_block_end(const Context& context, std::size_t begin) {
  const batch::Pairing& rows = *context.rows;
  // The shared geometry is indexed once for each block, so blocks grow with it.
  const std::size_t limit =
      points_per_block + (context.shared != nullptr ? 16 * context.shared->images.size() : 0);
  std::size_t end = begin;
  for (std::size_t weight = 0; end < rows.size() && weight < limit; ++end) {
    for (std::size_t side = 0; side < count_sides(rows); ++side) {
      if (context.shared != nullptr && context.shared->side == side) continue;
      weight += get_points(rows, side, end).size() + 1;
    }
  }
  return end;
}

const crs::Ellipsoid* find_first_ellipsoid(const Request& request, std::size_t row_count) {
  if (request.kind == MeasureKind::none) return nullptr;
  for (std::size_t row = 0; row < row_count; ++row) {
    if (const crs::Ellipsoid* const ellipsoid = request.get_ellipsoid(row)) return ellipsoid;
  }
  return nullptr;
}

}  // namespace

Table measure_rows(const batch::Geometries& a, const batch::Geometries& b, const Request& request,
                   const batch::Options& options) {
  const batch::Pairing rows(a, b);
  const crs::Ellipsoid* const ellipsoid = find_first_ellipsoid(request, rows.size());
  if (ellipsoid == nullptr) return request.operation(a, b, options);

  const DefaultFloatEnvironment environment;
  const std::optional<SharedGeometry> shared = SharedGeometry::create(rows, *ellipsoid);
  Context context{&rows, &request, options, {}, shared ? &*shared : nullptr};
  if (options.wanted.has(Key::exact_geometry)) context.options.wanted.add(Key::geometry);
  const batch::Geometries no_rows(std::vector<batch::GeometryView>{});
  context.keys = request.operation(no_rows, no_rows, context.options).keys();
  if (find_block_end(context, 0) < rows.size()) context.options.control.threads = 1;

  Table table(context.keys);
  batch::in_order(
      rows.size(), [&](std::size_t begin) { return find_block_end(context, begin); },
      options.control,
      [&](std::size_t begin, std::size_t end) {
        const auto block =
            std::make_shared<Table>(BlockMeasurer(context, begin).measure_until(end));
        const double share = static_cast<double>(end) / static_cast<double>(rows.size());
        return [&table, block, share] { table.append(std::move(*block), share); };
      });
  return table;
}

}  // namespace vernier::ground
