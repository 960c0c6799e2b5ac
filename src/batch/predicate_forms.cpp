#include "batch/predicate_forms.hpp"

#include <vernier/policy/exact.hpp>

namespace vernier::batch {
namespace {

template <formula::Formula F, std::size_t Axes, Scalar T, std::size_t Points, Policy P>
Sign sign_under(const P& policy, const std::array<const T*, Points>& arguments) {
  const auto sign = [&](const auto*... x) {
    if constexpr (std::same_as<F, formula::CompareDistances>) {
      return policy.compare(F{}, PointAt<T, Axes>{x}...);
    } else {
      return policy.sign(F{}, PointAt<T, Axes>{x}...);
    }
  };
  return std::apply(sign, arguments);
}

}  // namespace

template <formula::Formula F, std::size_t Points, std::size_t Axes>
Sign PredicateForm<F, Points, Axes>::exact(const Arguments<double>& arguments) {
  return sign_under<F, Axes>(policy::Exact{}, arguments);
}

template <formula::Formula F, std::size_t Points, std::size_t Axes>
Sign PredicateForm<F, Points, Axes>::exact(const Arguments<std::int64_t>& arguments) {
  return sign_under<F, Axes>(policy::Integer{}, arguments);
}

template <formula::Formula F, std::size_t Points, std::size_t Axes>
Sign PredicateForm<F, Points, Axes>::tolerant(const Arguments<double>& arguments,
                                              policy::Epsilon policy) {
  return sign_under<F, Axes>(policy, arguments);
}

template struct PredicateForm<formula::Orientation, 3, 2>;
template struct PredicateForm<formula::Cross, 2, 2>;
template struct PredicateForm<formula::Cross, 4, 2>;
template struct PredicateForm<formula::Dot, 2, 2>;
template struct PredicateForm<formula::Dot, 4, 2>;
template struct PredicateForm<formula::CompareDistances, 4, 2>;
template struct PredicateForm<formula::InCircle, 4, 2>;
template struct PredicateForm<formula::Orientation3d, 4, 3>;
template struct PredicateForm<formula::InSphere, 5, 3>;

}  // namespace vernier::batch
