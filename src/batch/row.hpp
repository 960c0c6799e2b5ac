#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

#include <vernier/batch/exact_geometry.hpp>
#include <vernier/batch/table.hpp>

#include "batch/policies.hpp"

namespace vernier::batch {

/// The nearest doubles to an input point or a constructed one.
template <AnyPoint A>
Point<double> rounded_form(const A& point) {
  if constexpr (ConstructedPoint<A>) {
    return point.rounded();
  } else {
    using Traits = scalar_traits<CoordinateOf<A>>;
    return {Traits::nearest(point.x), Traits::nearest(point.y)};
  }
}

template <AnyPoint A>
Point<Rational> exact_form(const A& point) {
  if constexpr (ConstructedPoint<A>) {
    return point.exact();
  } else {
    return {Rational(point.x), Rational(point.y)};
  }
}

/// The row that an operation is adding to a table. Each column is set at most once.
class Row {
 public:
  explicit Row(Table& table) : table_(&table) {}

  [[nodiscard]] bool wants(Key key) const { return table_->keys().has(key); }
  [[nodiscard]] bool wants_only(Key key) const { return table_->keys() == Keys{key}; }

  /// Sets a column to what `compute` gives, if the table has it.
  void offer(Key key, const std::invocable auto& compute) {
    if (wants(key)) add(key, compute());
  }

  /// The same for a value that is at hand.
  template <std::copyable T>
  void set(Key key, const T& value) {
    if (wants(key)) add(key, value);
  }

  /// Sets `value` and, under an exact policy, `exact_squared`.
  template <BatchPolicy P>
  void set_length(const auto& span) {
    offer(Key::value, [&] { return span.length(); });
    if constexpr (P::is_exact)
      offer(Key::exact_squared, [&] { return span.exact_squared_length(); });
  }

  /// Sets `geometry` or `exact_geometry` to what `form` makes of each point, and closes a polygon.
  template <std::ranges::input_range R, std::invocable<std::ranges::range_reference_t<R>> Form>
  void set_outline(Shape shape, const R& points, const Form& form) {
    using T = CoordinateOf<std::remove_cvref_t<decltype(form(*points.begin()))>>;
    constexpr Key key = std::same_as<T, double> ? Key::geometry : Key::exact_geometry;
    if (!wants(key)) return;
    auto& [shapes, lists] = fill<Outlines<T>>(key);
    shapes.push_back(shape);
    for (const auto& point : points) lists.items.push_back(form(point));
    if (shape == Shape::polygon && !points.empty()) {
      lists.items.push_back(lists.items[static_cast<std::size_t>(lists.offsets.back())]);
    }
    lists.offsets.push_back(std::ssize(lists.items));
  }

  /// Sets `geometry` and, under an exact policy, `exact_geometry`.
  template <BatchPolicy P, std::ranges::input_range R>
  void set_geometry(Shape shape, const R& points) {
    set_outline(shape, points, [](const auto& point) { return rounded_form(point); });
    if constexpr (P::is_exact) {
      set_outline(shape, points, [](const auto& point) { return exact_form(point); });
    }
  }

  template <BatchPolicy P>
  void set_empty_geometry(Shape shape) {
    set_geometry<P>(shape, std::span<const Point<double>>{});
  }

  /// Whether plain floating point has taken `geometry` beyond the range of doubles.
  [[nodiscard]] bool geometry_overflows() const {
    if (!filled_.has(Key::geometry)) return false;
    const auto points = table_->get<Outlines<double>>(Key::geometry).points[table_->size()];
    return !std::ranges::all_of(points, detail::is_finite<Point<double>>);
  }

  /// Adds to the picture, which the table must have.
  void draw(std::vector<Figure> figures);

  void end() { table_->end_row(std::exchange(filled_, {})); }

 private:
  template <std::convertible_to<Column> C>
  C& fill(Key key) {
    filled_.add(key);
    return std::get<C>((*table_)[key]);
  }

  void add(Key key, double value) { fill<Numbers>(key).push_back(value); }
  void add(Key key, std::size_t value) {
    fill<Counts>(key).push_back(static_cast<std::int64_t>(value));
  }
  void add(Key key, bool value) { fill<Flags>(key).emplace_back(value); }
  void add(Key key, std::string_view word) { fill<Words>(key).push_back(word); }
  void add(Key key, std::string text) { fill<Texts>(key).emplace_back(std::move(text)); }
  void add(Key key, Rational value) { fill<Exacts>(key).emplace_back(std::move(value)); }
  template <std::ranges::input_range R>
    requires std::same_as<std::ranges::range_value_t<R>, std::size_t>
  void add(Key key, const R& indices) {
    auto& [items, offsets] = fill<Indices>(key);
    items.append_range(indices);
    offsets.push_back(std::ssize(items));
  }

  Table* table_;
  Keys filled_;
};

}  // namespace vernier::batch
