// Predicates on arrays of points, each of shape (rows, 2) or (rows, 3).

#include <algorithm>
#include <cstdint>
#include <vector>

#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "python/bindings.hpp"
#include "python/buffer.hpp"
#include "python/interruptible.hpp"
#include "python/numbers.hpp"
#include "python/predicates.hpp"

namespace vernier::python {
namespace {

using SignsArray = nb::ndarray<std::int8_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

void require_fit(bool fits) {
  if (!fits) detail::fail("the arrays do not fit the predicate");
}

template <batch::ArrayCoordinate T>
void find_array_signs(batch::Predicate predicate, const nb::tuple& arrays, nb::handle out,
                      std::string_view policy, std::size_t threads) {
  const auto signs = nb::cast<SignsArray>(out, false);
  std::vector<batch::StridedPoints<T>> arguments;
  for (const nb::handle object : arrays) {
    const auto array = nb::cast<nb::ndarray<const T, nb::ndim<2>, nb::device::cpu>>(object, false);
    require_fit(array.shape(0) == signs.size() && array.shape(1) == dimension_of(predicate));
    arguments.push_back({array.data(), array.stride(0), array.stride(1)});
  }
  const auto work = [&, rows = std::span(signs.data(), signs.size()),
                     choice = batch::PolicyChoice::parse(policy)](std::stop_token stop) {
    batch::find_signs(predicate, arguments, rows, choice, {threads, std::move(stop)});
    return true;
  };
  compute(signs.size(), work);
}

Rational read_coordinate(PyObject* number, const batch::PolicyChoice& policy) {
  std::optional<Rational> value = read_number(nb::borrow(number));
  if (!value) detail::fail(detail::not_finite);
  if (policy.kind == batch::PolicyChoice::Kind::integer && denominator(*value) != 1) {
    detail::fail("the integer policy needs whole numbers");
  }
  return std::move(*value);
}

/// `numbers` is an array of objects, of shape (rows, count, dimension). Reading them takes longer
/// than deciding, so this keeps the GIL, with pauses.
void find_exact_signs(batch::Predicate predicate, nb::handle numbers, std::size_t count,
                      const SignsArray& signs, std::string_view policy) {
  const batch::PolicyChoice choice = batch::PolicyChoice::parse(policy);
  const ObjectArray array(numbers);
  const std::size_t dimension = dimension_of(predicate);
  require_fit(takes(predicate, count) && array.slots().size() == signs.size() * count * dimension);
  const DefaultFloatEnvironment environment;
  Arguments<Rational> arguments;
  auto next = array.slots().begin();
  for (std::size_t row = 0; row < signs.size(); ++row) {
    pause_at_times(row, rational_effort);
    try {
      for (std::size_t i = 0; i < count * dimension; ++i) {
        arguments[i / dimension][i % dimension] = read_coordinate(*next++, choice);
      }
    } catch (const Error& error) {
      throw batch::RowError(error, row);
    }
    signs.data()[row] = static_cast<std::int8_t>(sign_of(predicate, arguments, count));
  }
}

}  // namespace

void bind_predicates(nb::module_& module) {
  using namespace nb::literals;
  using batch::Predicate;
  nb::enum_<Predicate>(module, "Predicate")
      .value("orientation", Predicate::orientation)
      .value("cross_sign", Predicate::cross_sign)
      .value("dot_sign", Predicate::dot_sign)
      .value("compare_distances", Predicate::compare_distances)
      .value("in_circle", Predicate::in_circle)
      .value("orientation_3d", Predicate::orientation_3d)
      .value("in_sphere", Predicate::in_sphere);
  module.def("find_double_signs", find_array_signs<double>, "predicate"_a, "arrays"_a, "out"_a,
             "policy"_a, "threads"_a);
  module.def("find_integer_signs", find_array_signs<std::int64_t>, "predicate"_a, "arrays"_a,
             "out"_a, "policy"_a, "threads"_a);
  module.def("find_exact_signs", find_exact_signs, "predicate"_a, "numbers"_a, "count"_a,
             "out"_a.noconvert(), "policy"_a);
  bind_single_predicates(module);
}

}  // namespace vernier::python
