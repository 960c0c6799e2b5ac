#include <vernier/batch/predicates.hpp>

#include <algorithm>
#include <cmath>
#include <string>

#include "batch/predicate_forms.hpp"
#include "batch/sign_tile.hpp"
#include "batch/threads.hpp"

namespace vernier::batch {
namespace {

/// Fewer rows take less time than waking a thread.
constexpr std::size_t least_signs_for_threads = std::size_t{1} << 18;
constexpr std::size_t signs_per_block = std::size_t{1} << 15;

template <ArrayCoordinate T>
T coordinate_at(const StridedPoints<T>& points, std::size_t row, std::size_t axis) {
  return points.data[(static_cast<std::ptrdiff_t>(row) * points.stride) +
                     (static_cast<std::ptrdiff_t>(axis) * points.axis_stride)];
}

/// The rows of one call.
template <AnyPredicateForm Form, ArrayCoordinate T>
struct SignRows {
  Predicate predicate;
  std::span<const StridedPoints<T>> arguments;
  Signs signs;
  PolicyChoice policy;

  void find(std::size_t begin, std::size_t end) const {
    using enum PolicyChoice::Kind;
    const bool needs_whole = policy.kind == integer && std::floating_point<T>;
    std::size_t row = begin;
    try {
      for (; row < end && policy.kind == epsilon; ++row) {
        Room<double> room;
        set(row, Form::tolerant(points_at(row, room), policy::Epsilon{policy.tolerance}));
      }
      // Rows are much like those before, so a tile starts at the stage that the last one needed.
      Stage stage = Stage::filter;
      for (std::size_t tiles = 0; row < end; ++tiles) {
        if (tiles % 16 == 0) stage = Stage::filter;
        const std::size_t stop = std::min(end, row + tile_rows);
        const bool is_done =
            filter_tile(predicate, arguments, row, signs.subspan(row, stop - row), stage);
        if (is_done && !needs_whole) row = stop;
        for (; row < stop; ++row) {
          if (needs_whole) require_whole_at(row);
          if (signs[row] != static_cast<std::int8_t>(formula::Verdict::undecided)) continue;
          Room<T> room;
          set(row, Form::exact(points_at(row, room)));
        }
      }
    } catch (const Error& error) {
      throw RowError(error, row);
    }
  }

 private:
  template <ArrayCoordinate U>
  using Room = std::array<std::array<U, Form::axes>, Form::points>;

  void set(std::size_t row, Sign sign) const { signs[row] = static_cast<std::int8_t>(sign); }

  /// A row's points where they lie, or in `room` if they must be copied.
  template <ArrayCoordinate U>
  typename Form::template Arguments<U> points_at(std::size_t row, Room<U>& room) const {
    typename Form::template Arguments<U> points;
    for (std::size_t i = 0; i < Form::points; ++i) {
      if constexpr (std::same_as<T, U>) {
        points[i] = arguments[i].data + (static_cast<std::ptrdiff_t>(row) * arguments[i].stride);
        if (arguments[i].axis_stride == 1) continue;
      }
      for (std::size_t axis = 0; axis < Form::axes; ++axis) {
        room[i][axis] = static_cast<U>(coordinate_at(arguments[i], row, axis));
      }
      points[i] = room[i].data();
    }
    return points;
  }

  void require_whole_at(std::size_t row) const {
    for (const StridedPoints<T>& points : arguments) {
      for (std::size_t axis = 0; axis < Form::axes; ++axis) {
        const auto value = static_cast<double>(coordinate_at(points, row, axis));
        if (std::floor(value) < value) detail::fail("the integer policy needs whole numbers");
      }
    }
  }
};

template <ArrayCoordinate T>
void find_all_signs(Predicate predicate, std::span<const StridedPoints<T>> arguments, Signs signs,
                    const PolicyChoice& policy, const Control& control) {
  if (policy.kind == PolicyChoice::Kind::epsilon) {
    [[maybe_unused]] const policy::Epsilon checked{policy.tolerance};
  }
  with_form(predicate, arguments.size(), [&]<AnyPredicateForm Form>(Form) {
    if (arguments.size() != Form::points) {
      throw Error("the predicate takes " + std::to_string(Form::points) + " arguments, not " +
                  std::to_string(arguments.size()));
    }
    const SignRows<Form, T> rows{predicate, arguments, signs, policy};
    const std::size_t threads = signs.size() < least_signs_for_threads ? 1 : control.threads;
    for_each_block(signs.size(), signs_per_block, {threads, control.stop},
                   [&](std::size_t begin, std::size_t end) { rows.find(begin, end); });
  });
}

}  // namespace

void find_signs(Predicate predicate, std::span<const StridedPoints<double>> arguments, Signs signs,
                const PolicyChoice& policy, const Control& control) {
  find_all_signs(predicate, arguments, signs, policy, control);
}

void find_signs(Predicate predicate, std::span<const StridedPoints<std::int64_t>> arguments,
                Signs signs, const PolicyChoice& policy, const Control& control) {
  find_all_signs(predicate, arguments, signs, policy, control);
}

}  // namespace vernier::batch
