// Highway loads a vector of each coordinate. A loop over its lanes runs the same stages as a
// single predicate does; it has no branch left, so the compiler turns it back into one vector.

#include "batch/sign_tile.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "batch/predicate_forms.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "batch/sign_tile.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vernier::batch::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
using Tag = hn::CappedTag<double, 1>;
#elif HWY_HAVE_SCALABLE
using Tag = hn::FixedTag<double, 2>;
#else
using Tag = hn::CappedTag<double, most_lanes>;
#endif
constexpr std::size_t lanes = hn::MaxLanes(Tag());

/// Fills a vector with pairs of neighbours that are `stride` apart.
template <std::default_initializable D>
HWY_INLINE hn::Vec<D> load_pairs(D d, const hn::TFromD<D>* first, std::ptrdiff_t stride) {
  constexpr auto count = static_cast<std::ptrdiff_t>(hn::MaxLanes(D()));
  if constexpr (count <= 2) {
    return hn::LoadU(d, first);
  } else {
    const hn::Half<D> half;
    return Combine(d, load_pairs(half, first + (count / 4 * stride), stride),
                   load_pairs(half, first, stride));
  }
}

HWY_INLINE hn::Vec<Tag> exact_or_nan(hn::Vec<Tag> values) { return values; }

HWY_INLINE hn::Vec<Tag> exact_or_nan(hn::Vec<hn::RebindToSigned<Tag>> values) {
  const Tag d;
  const auto nearest = hn::ConvertTo(d, values);
  return hn::IfThenElse(hn::Lt(hn::Abs(nearest), hn::Set(d, 0x1p53)), nearest, hn::NaN(d));
}

/// Writes a vector of one axis, and after it one of the next axis.
template <ArrayCoordinate T>
HWY_INLINE void load_two_axes(const T* first, [[maybe_unused]] std::ptrdiff_t stride, double* to) {
  const hn::Rebind<T, Tag> d;
#if HWY_TARGET == HWY_SCALAR
  const auto x = hn::LoadU(d, first);
  const auto y = hn::LoadU(d, first + 1);
#else
  const auto even = load_pairs(d, first, 2 * stride);
  const auto odd = load_pairs(d, first + stride, 2 * stride);
  const auto x = hn::InterleaveLower(d, even, odd);
  const auto y = hn::InterleaveUpper(d, even, odd);
#endif
  hn::Store(exact_or_nan(x), Tag(), to);
  hn::Store(exact_or_nan(y), Tag(), to + lanes);
}

/// As a double, so that all lanes have one width. Only the error-free stage finds zeros: asking
/// whether a formula vanishes would add integer comparisons to every lane.
template <AnyPredicateForm Form, Stage S>
[[gnu::flatten]] inline double verdict_in_lane(const double* lane) {
  typename Form::template Arguments<double> points;
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < Form::points; ++i) points[i] = lane + (i * Form::axes * lanes);
  constexpr auto undecided = formula::Verdict::undecided;
  const auto sign_unless = [](bool is_open, double value) {
    return is_open ? static_cast<int>(undecided) : std::copysign(1.0, value);
  };
  if constexpr (S == Stage::filter) {
    using Convert = formula::ToFilteredIn<formula::Environment::standard>;
    const auto result = Form::template filtered<lanes, Convert>(points);
    return sign_unless(result.sign_beyond(result.value, result.relative_error) == undecided,
                       result.value);
  } else {
    using Convert = formula::ToDoubleWordIn<formula::Code::lanes>;
    const auto result = Form::template filtered<lanes, Convert>(points);
    const double verdict = sign_unless(result.sign() == undecided, result.value());
    if constexpr (S == Stage::double_word) return verdict;
    return result.is_error_free() && result.value() == 0 ? 0 : verdict;
  }
}

template <AnyPredicateForm Form, Stage S, ArrayCoordinate T>
[[gnu::flatten]] void filter_vectors(const StridedPoints<T>* HWY_RESTRICT arguments,
                                     std::size_t count, std::int32_t* HWY_RESTRICT verdicts) {
  const Tag d;
  const hn::Rebind<std::int32_t, Tag> narrow;
  constexpr std::size_t point_size = Form::axes * lanes;
  for (std::size_t row = 0; row < count; row += lanes) {
    HWY_ALIGN std::array<double, Form::points * point_size> columns;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < Form::points; ++i) {
      const std::ptrdiff_t stride = arguments[i].stride;
      const T* const x = arguments[i].data + (static_cast<std::ptrdiff_t>(row) * stride);
      if constexpr (Form::axes == 3)
        load_two_axes(x + 1, stride, &columns[(i * point_size) + lanes]);
      load_two_axes(x, stride, &columns[i * point_size]);
    }
    HWY_ALIGN std::array<double, lanes> found;
#pragma omp simd
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      found[lane] = verdict_in_lane<Form, S>(&columns[lane]);
    }
    hn::StoreU(hn::DemoteTo(narrow, hn::Load(d, found.data())), narrow, verdicts + row);
  }
}

/// Runs a stage on all rows, and returns how many it left undecided.
template <AnyPredicateForm Form, Stage S, ArrayCoordinate T>
std::size_t run_stage(const StridedPoints<T>* arguments, Signs verdicts) {
  std::array<std::int32_t, tile_rows> wide;
  filter_vectors<Form, S>(arguments, verdicts.size(), wide.data());
  std::uint16_t open = 0;
  for (std::size_t row = 0; row < verdicts.size(); ++row) {
    verdicts[row] = static_cast<std::int8_t>(wide[row]);
    open += std::uint16_t{wide[row] == static_cast<int>(formula::Verdict::undecided)};
  }
  return open;
}

/// Goes on to the next stage while so many rows are undecided that vectors repay doing them all.
template <ArrayCoordinate T>
bool filter_rows(Predicate predicate, std::span<const StridedPoints<T>> arguments, Signs verdicts,
                 Stage& stage) {
  return with_form(predicate, arguments.size(), [&]<AnyPredicateForm Form>(Form) {
    const std::size_t few = verdicts.size() / 4;
    std::size_t open = verdicts.size();
    if (stage == Stage::filter) open = run_stage<Form, Stage::filter>(arguments.data(), verdicts);
    if constexpr (HWY_NATIVE_FMA && Form::axes == 2) {
      if (open > few && stage <= Stage::double_word) {
        stage = Stage::double_word;
        open = run_stage<Form, Stage::double_word>(arguments.data(), verdicts);
      }
      if (open > few) {
        stage = Stage::error_free;
        open = run_stage<Form, Stage::error_free>(arguments.data(), verdicts);
      }
    }
    return open == 0;
  });
}

bool filter_doubles(Predicate predicate, std::span<const StridedPoints<double>> arguments,
                    Signs verdicts, Stage& stage) {
  return filter_rows(predicate, arguments, verdicts, stage);
}

bool filter_integers(Predicate predicate, std::span<const StridedPoints<std::int64_t>> arguments,
                     Signs verdicts, Stage& stage) {
  return filter_rows(predicate, arguments, verdicts, stage);
}

}  // namespace vernier::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::batch {

HWY_EXPORT(filter_doubles);
HWY_EXPORT(filter_integers);

template <ArrayCoordinate T>
bool filter_tile(Predicate predicate, std::span<const StridedPoints<T>> arguments,
                 std::size_t first, Signs verdicts, Stage& stage) {
  constexpr std::size_t point_size = InSphereForm::axes;
  const std::size_t count = verdicts.size();
  const std::size_t axes =
      with_form(predicate, arguments.size(), [](auto form) { return form.axes; });
  std::array<StridedPoints<T>, InSphereForm::points> tile;
  std::array<std::array<T, point_size * tile_rows>, InSphereForm::points> copies;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const auto [data, stride, axis_stride] = arguments[i];
    const T* const x = data + (static_cast<std::ptrdiff_t>(first) * stride);
    tile[i] = {x, stride};
    if (axis_stride == 1 && count % most_lanes == 0) continue;
    // The vector code needs a point's axes side by side, and whole vectors.
    tile[i] = {copies[i].data(), point_size};
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const T* const from = x + (static_cast<std::ptrdiff_t>(axis) * axis_stride);
      std::size_t row = 0;
      for (; row < count; ++row) {
        copies[i][(row * point_size) + axis] = from[static_cast<std::ptrdiff_t>(row) * stride];
      }
      for (; row % most_lanes != 0; ++row) copies[i][(row * point_size) + axis] = 0;
    }
  }
  const std::span points = std::span(tile).first(arguments.size());
  if constexpr (std::same_as<T, double>) {
    return HWY_DYNAMIC_DISPATCH(filter_doubles)(predicate, points, verdicts, stage);
  } else {
    return HWY_DYNAMIC_DISPATCH(filter_integers)(predicate, points, verdicts, stage);
  }
}

template bool filter_tile(Predicate, std::span<const StridedPoints<double>>, std::size_t, Signs,
                          Stage&);
template bool filter_tile(Predicate, std::span<const StridedPoints<std::int64_t>>, std::size_t,
                          Signs, Stage&);

}  // namespace vernier::batch
#endif
