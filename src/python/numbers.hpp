#pragma once

// Python's numbers, exactly.

#include <optional>

#include <nanobind/nanobind.h>

#include <vernier/number/rational.hpp>

namespace vernier::python {

namespace nb = nanobind;

/// The value of a float, or of an int that a double holds.
inline std::optional<double> plain_double(PyObject* number) {
  if (PyFloat_Check(number)) return PyFloat_AS_DOUBLE(number);
  if (!PyLong_Check(number)) return std::nullopt;
  constexpr long long most = 1LL << 53U;
  int overflow = 0;
  const long long whole = PyLong_AsLongLongAndOverflow(number, &overflow);
  if (overflow != 0 || whole > most || whole < -most) return std::nullopt;
  return static_cast<double>(whole);
}

/// To be called once, before those below.
void import_number_classes();

/// The value of an int, float, Fraction, Decimal or NumPy number; none for NaN and infinity.
/// Throws Error for anything else.
std::optional<Rational> read_number(nb::handle number);

nb::object to_int(const BigInt& value);
nb::object to_fraction(const Rational& value);

}  // namespace vernier::python
