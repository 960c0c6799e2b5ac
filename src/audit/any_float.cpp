#include <vernier/audit/any_float.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace vernier::detail {

template <class Operation>
  requires std::invocable<Operation, double, double>
AnyFloat AnyFloat::apply(Operation operation, const AnyFloat& a, const AnyFloat& b) {
  AnyFloat result;
  result.bits_ = std::max(a.bits_, b.bits_);
  const auto compute_as = [&]<FloatingScalar T>(const T& /*type*/) {
    result.value_ = Widest(operation(static_cast<T>(a.value_), static_cast<T>(b.value_)));
  };
  switch (result.bits_) {
    case 24:
      compute_as(float{});
      break;
    case 64:
      compute_as(BinaryFloat<64>{});
      break;
    case 113:
      compute_as(BinaryFloat<113>{});
      break;
    case 237:
      compute_as(Widest{});
      break;
    default:
      compute_as(double{});
  }
  return result;
}

AnyFloat::AnyFloat(double value) : value_(value) {}

AnyFloat::AnyFloat(double value, int bits)
    : value_(bits == 24 ? static_cast<double>(static_cast<float>(value)) : value), bits_(bits) {}

AnyFloat::operator double() const { return static_cast<double>(value_); }

AnyFloat operator+(const AnyFloat& a, const AnyFloat& b) {
  return AnyFloat::apply(std::plus{}, a, b);
}

AnyFloat operator-(const AnyFloat& a, const AnyFloat& b) { return a + -b; }

AnyFloat operator*(const AnyFloat& a, const AnyFloat& b) {
  return AnyFloat::apply(std::multiplies{}, a, b);
}

AnyFloat operator/(const AnyFloat& a, const AnyFloat& b) {
  return AnyFloat::apply(std::divides{}, a, b);
}

AnyFloat operator-(const AnyFloat& a) {
  AnyFloat negated = a;
  negated.value_ = -a.value_;
  return negated;
}

AnyFloat sqrt(const AnyFloat& a) {
  const auto root = [](const auto& value, const auto& /*unused*/) {
    using std::sqrt;
    return sqrt(value);
  };
  return AnyFloat::apply(root, a, a);
}

bool isfinite(const AnyFloat& a) { return boost::multiprecision::isfinite(a.value_); }

std::partial_ordering operator<=>(const AnyFloat& a, const AnyFloat& b) {
  if (isnan(a.value_) || isnan(b.value_)) return std::partial_ordering::unordered;
  return a.value_.compare(b.value_) <=> 0;
}

}  // namespace vernier::detail
