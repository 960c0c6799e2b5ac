#include <array>
#include <limits>

#include "batch/predicate_forms.hpp"
#include "c/strided.hpp"

namespace vernier::c {
namespace {

using batch::AnyPredicateForm;
using batch::ArrayCoordinate;
using formula::Verdict;

template <AnyPredicateForm Form, ArrayCoordinate... T>
[[gnu::noinline]] vernier_status settle_sign(int* sign, const T*... points) noexcept {
  return guarded(nullptr, [&] { *sign = static_cast<int>(Form::exact(std::array{points...})); });
}

template <AnyPredicateForm Form, ArrayCoordinate T, std::same_as<T>... More>
[[gnu::always_inline]] inline vernier_status find_sign(int* sign, const T* first,
                                                       const More*... more) {
  if (sign == nullptr || first == nullptr || ((more == nullptr) || ...))
    return VERNIER_BAD_ARGUMENT;
  const Verdict verdict = Form::filtered(std::array{first, more...}).sign();
  if (verdict == Verdict::undecided) [[unlikely]] {
    return settle_sign<Form>(sign, first, more...);
  }
  *sign = static_cast<int>(verdict);
  return VERNIER_OK;
}

template <AnyPredicateForm Form, std::same_as<double>... T>
[[gnu::always_inline]] inline double classic_sign(const T*... points) {
  int sign = 0;
  return find_sign<Form>(&sign, points...) == VERNIER_OK ? sign
                                                         : std::numeric_limits<double>::quiet_NaN();
}

template <std::size_t Count, Strided S>
vernier_status find_signs_of_rows(batch::Predicate predicate, const S* points, std::size_t rows,
                                  std::int8_t* signs, std::size_t threads, vernier_error* error) {
  return guarded(error, [&] {
    require_memory(signs, "signs", rows);
    batch::find_signs(predicate, strided_arguments<Count>(points, rows), {signs, rows}, {},
                      {threads});
  });
}

}  // namespace
}  // namespace vernier::c

[[gnu::flatten]] double vernier_orient2d(const double* pa, const double* pb, const double* pc) {
  return vernier::c::classic_sign<vernier::batch::OrientationForm>(pa, pb, pc);
}

[[gnu::flatten]] double vernier_orient3d(const double* pa, const double* pb, const double* pc,
                                         const double* pd) {
  return vernier::c::classic_sign<vernier::batch::Orientation3dForm>(pa, pb, pc, pd);
}

[[gnu::flatten]] double vernier_incircle(const double* pa, const double* pb, const double* pc,
                                         const double* pd) {
  return vernier::c::classic_sign<vernier::batch::InCircleForm>(pa, pb, pc, pd);
}

[[gnu::flatten]] double vernier_insphere(const double* pa, const double* pb, const double* pc,
                                         const double* pd, const double* pe) {
  return vernier::c::classic_sign<vernier::batch::InSphereForm>(pa, pb, pc, pd, pe);
}

// A list of points is written once, and gives both the parameters and the arguments.
#define VERNIER_THREE(type) type p, type q, type r
#define VERNIER_FOUR(type) type a, type b, type c, type d
#define VERNIER_FIVE(type) VERNIER_FOUR(type), type e

#define VERNIER_PREDICATE_ON(T, suffix, name, Form, POINTS)                                 \
  [[gnu::flatten]] vernier_status vernier_##name##suffix(POINTS(const T*), int* sign) {     \
    return vernier::c::find_sign<vernier::batch::Form>(sign, POINTS());                     \
  }                                                                                         \
  vernier_status vernier_##name##_batch##suffix(const vernier_strided##suffix* points,      \
                                                size_t rows, int8_t* signs, size_t threads, \
                                                vernier_error* error) {                     \
    return vernier::c::find_signs_of_rows<vernier::batch::Form::points>(                    \
        vernier::batch::Predicate::name, points, rows, signs, threads, error);              \
  }

#define VERNIER_PREDICATE(...)                \
  VERNIER_PREDICATE_ON(double, , __VA_ARGS__) \
  VERNIER_PREDICATE_ON(int64_t, _i64, __VA_ARGS__)

VERNIER_PREDICATE(orientation, OrientationForm, VERNIER_THREE)
VERNIER_PREDICATE(cross_sign, CrossForm, VERNIER_FOUR)
VERNIER_PREDICATE(dot_sign, DotForm, VERNIER_FOUR)
VERNIER_PREDICATE(compare_distances, DistancesForm, VERNIER_FOUR)
VERNIER_PREDICATE(in_circle, InCircleForm, VERNIER_FOUR)
VERNIER_PREDICATE(orientation_3d, Orientation3dForm, VERNIER_FOUR)
VERNIER_PREDICATE(in_sphere, InSphereForm, VERNIER_FIVE)
