#include "batch/culled_points.hpp"

#include <algorithm>
#include <memory>

#include <vernier/convex/cull.hpp>

#include "batch/threads.hpp"

namespace vernier::batch {
namespace {

constexpr std::size_t stripe_size = 8192;
/// A smaller share is culled before a thread has woken.
constexpr std::size_t least_share = std::size_t{1} << 18;

}  // namespace

CulledPoints::CulledPoints(std::span<const Point<double>> points, const Control& control)
    : points_(points),
      shares_(std::clamp<std::size_t>(points.size() / least_share, 1, thread_count(control))),
      stripes_((points.size() + stripe_size - 1) / stripe_size) {
  for_each_block(shares_.size(), 1, control,
                 [&](std::size_t share, std::size_t) { cull_share(share, control); });
  for (const Stripe& stripe : stripes_) size_ += stripe.count;
}

void CulledPoints::cull_share(std::size_t share, const Control& control) {
  const std::size_t step = shares_.size();
  const auto size_of = [&](std::size_t stripe) {
    return std::min(stripe_size, points_.size() - (stripe * stripe_size));
  };
  const auto index_of = [&](std::size_t position) {
    return ((((position / stripe_size) * step) + share) * stripe_size) + (position % stripe_size);
  };
  const auto read = [&](std::size_t first, std::span<double> buffer) -> const double* {
    require_running(control);
    const std::size_t count = buffer.size() / 2;
    if ((first % stripe_size) + count <= stripe_size) return &points_[index_of(first)].x;
    for (std::size_t i = 0; i < count; ++i) {
      buffer[2 * i] = points_[index_of(first + i)].x;
      buffer[(2 * i) + 1] = points_[index_of(first + i)].y;
    }
    return buffer.data();
  };
  std::size_t size = 0;
  for (std::size_t stripe = share; stripe < stripes_.size(); stripe += step)
    size += size_of(stripe);
  shares_[share] = detail::hull_candidates({size, [] { return true; }, read});

  const detail::Candidates& left = shares_[share];
  for (std::size_t stripe = share; stripe < stripes_.size(); stripe += step) {
    const std::size_t position = stripe / step * stripe_size;
    if (!left) {
      stripes_[stripe] = {.shift = stripe * stripe_size, .count = size_of(stripe)};
      continue;
    }
    const auto begin = std::ranges::lower_bound(*left, position);
    const auto end = std::lower_bound(begin, left->end(), position + stripe_size);
    stripes_[stripe] = {(stripe * stripe_size) - position, std::to_address(begin),
                        static_cast<std::size_t>(end - begin)};
  }
}

std::size_t CulledPoints::first() const {
  const Stripe& stripe =
      *std::ranges::find_if(stripes_, [](const Stripe& s) { return s.count > 0; });
  return stripe.shift + (stripe.listed != nullptr ? *stripe.listed : 0);
}

std::vector<std::size_t> CulledPoints::indices() const {
  std::vector<std::size_t> all;
  all.reserve(size_);
  for_each({0, stripes_.size(), size_},
           [&](std::size_t index, Point<double>) { all.push_back(index); });
  return all;
}

std::vector<CulledPoints::Part> CulledPoints::cut(std::size_t count) const {
  std::vector<Part> parts(1);
  for (std::size_t stripe = 0; stripe < stripes_.size(); ++stripe) {
    if (parts.back().size * count >= size_) parts.push_back({.first_stripe = stripe});
    parts.back().end_stripe = stripe + 1;
    parts.back().size += stripes_[stripe].count;
  }
  return parts;
}

}  // namespace vernier::batch
