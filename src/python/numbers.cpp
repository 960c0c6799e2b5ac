#include "python/numbers.hpp"

#include <string>

#include <vernier/number/error.hpp>

namespace vernier::python {
namespace {

/// Python limits the length of integers as text in base ten, but not in this one.
constexpr int unlimited_base = 16;

nb::object checked(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

BigInt read_int(nb::handle whole) {
  BigInt value;
  const nb::object text = checked(PyNumber_ToBase(whole.ptr(), unlimited_base));
  mpz_set_str(value.backend().data(), nb::str(text).c_str(), 0);
  return value;
}

/// Kept for good, since a static object would be released after Python has ended.
nb::handle class_named(const char* module, const char* name) {
  return nb::getattr(nb::module_::import_(module), name).release();
}

nb::handle fraction_class;
nb::handle decimal_class;

}  // namespace

void import_number_classes() {
  fraction_class = class_named("fractions", "Fraction");
  decimal_class = class_named("decimal", "Decimal");
}

std::optional<Rational> read_number(nb::handle number) {
  if (PyIndex_Check(number.ptr()) != 0 && !nb::hasattr(number, "__len__")) {
    return Rational(read_int(number));
  }
  if (nb::isinstance(number, decimal_class)) {
    if (!nb::cast<bool>(number.attr("is_finite")())) return std::nullopt;
    // Its own `as_integer_ratio` would work for hours on 1e999999999.
    return parse_rational(nb::str(number).c_str());
  }
  const nb::object as_ratio = nb::getattr(number, "as_integer_ratio", nb::none());
  if (as_ratio.is_none()) {
    throw Error(std::string("a coordinate must be a number, not ") +
                Py_TYPE(number.ptr())->tp_name);
  }
  try {
    const nb::object ratio = as_ratio();
    return Rational(read_int(ratio[0]), read_int(ratio[1]));
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_ValueError) && !error.matches(PyExc_OverflowError)) throw;
    return std::nullopt;
  }
}

nb::object to_int(const BigInt& value) {
  mpz_srcptr raw = value.backend().data();
  if (mpz_fits_slong_p(raw) != 0) return checked(PyLong_FromLong(mpz_get_si(raw)));
  std::string text(mpz_sizeinbase(raw, unlimited_base) + 2, '\0');
  mpz_get_str(text.data(), unlimited_base, raw);
  return checked(PyLong_FromString(text.c_str(), nullptr, unlimited_base));
}

nb::object to_fraction(const Rational& value) {
  return fraction_class(to_int(numerator(value)), to_int(denominator(value)));
}

}  // namespace vernier::python
