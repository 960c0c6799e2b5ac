// A cross product on vectors of doubles, with its error bound (docs/exactness.md, "Ring filters").
// Highway includes this once for each target.

#if defined(VERNIER_POLYGON_CROSS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VERNIER_POLYGON_CROSS_INL
#undef VERNIER_POLYGON_CROSS_INL
#else
#define VERNIER_POLYGON_CROSS_INL
#endif

#include <hwy/highway.h>

#include <vernier/polygon/ring_filters.hpp>

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// cross(u, v) of rounded differences. Adds their squared lengths to `norm`, and sets `error` to
/// the bound for their cross or dot product.
template <class V>
HWY_INLINE V bounded_cross(V ux, V uy, V vx, V vy, V& error, V& norm) {
  const hn::DFromV<V> d;
  const V squares = hn::MulAdd(ux, ux, hn::MulAdd(uy, uy, hn::MulAdd(vx, vx, hn::Mul(vy, vy))));
  norm = hn::Add(norm, squares);
  error = hn::MulAdd(squares, hn::Set(d, cross_error), hn::Set(d, formula::underflow_guard));
  return hn::MulSub(ux, vy, hn::Mul(uy, vx));
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
