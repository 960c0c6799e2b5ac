#include "crs/reprojector.hpp"

#include <cmath>
#include <format>
#include <map>
#include <string>
#include <utility>

#include <vernier/number/error.hpp>

#include "crs/proj.hpp"

namespace vernier::crs {
namespace {

ProjObject create_transformation(const ProjContext& context, const System& source,
                                 const System& target) {
  const ProjFunctions& api = load_proj();
  ProjObject from = context.create_system(source.get_definition());
  ProjObject to = context.create_system(target.get_definition());
  ProjObject transformation;
  if (from && to) {
    from = context.extract_horizontal(std::move(from));
    to = context.extract_horizontal(std::move(to));
    transformation.reset(
        api.proj_create_crs_to_crs_from_pj(context.get(), from.get(), to.get(), nullptr, nullptr));
  }
  if (transformation) {
    transformation.reset(api.proj_normalize_for_visualization(context.get(), transformation.get()));
  }
  if (!transformation) {
    throw Error(std::format("PROJ has no transformation from {} to {}", source.format_label(),
                            target.format_label()));
  }
  return transformation;
}

}  // namespace

struct Reprojector::Cache {
  ProjContext context;
  /// By the definition of the source.
  std::map<std::string, ProjObject> transformations;
};

Reprojector::Reprojector(System target) : target_(std::move(target)) {}

Reprojector::~Reprojector() = default;

bool Reprojector::reproject(const System& source, std::span<Point<double>> points) {
  if (points.empty()) return false;
  if (!source.is_known()) {
    throw Error(std::format("cannot reproject to {}: the input's coordinate system is unknown",
                            target_.format_label()));
  }
  if (source.matches(target_)) return false;
  if (!cache_) cache_ = std::make_unique<Cache>();
  ProjObject& transformation = cache_->transformations[source.get_definition()];
  if (!transformation) transformation = create_transformation(cache_->context, source, target_);
  const ProjFunctions& api = load_proj();
  for (Point<double>& point : points) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) continue;
    // HUGE_VAL is PROJ's value for an unknown epoch.
    const PJ_COORD given{.v = {point.x, point.y, 0, HUGE_VAL}};
    const PJ_XY result = api.proj_trans(transformation.get(), PJ_FWD, given).xy;
    if (!std::isfinite(result.x) || !std::isfinite(result.y)) {
      throw Error(std::format("cannot reproject the point ({} {}) from {} to {}", point.x, point.y,
                              source.format_label(), target_.format_label()));
    }
    point = {result.x, result.y};
  }
  return true;
}

}  // namespace vernier::crs
