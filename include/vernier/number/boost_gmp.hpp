#pragma once

// Includes Boost's GMP backend so that it compiles in the gnu++ dialects too.
//
// There, Boost 1.74 converts gmp_int to __float128 through a generic overload that does not compile
// with a standard library that specialises numeric_limits<__float128>. The overload below is more
// specialised. It is a template so that a later Boost's own overload takes precedence.

#include <concepts>
#include <cstddef>

#include <gmp.h>
#include <boost/config.hpp>

#ifdef BOOST_HAS_FLOAT128
namespace boost::multiprecision::backends {

struct gmp_int;  // NOLINT(readability-identifier-naming)

template <std::same_as<gmp_int> Backend>
void eval_convert_to(__float128* result, const Backend& value) {
  const __float128 limb_base = static_cast<__float128>(GMP_NUMB_MAX) + 1;
  __float128 magnitude = 0;
  for (std::size_t index = mpz_size(value.data()); index-- > 0;) {
    magnitude = magnitude * limb_base + mpz_getlimbn(value.data(), static_cast<mp_size_t>(index));
  }
  *result = mpz_sgn(value.data()) * magnitude;
}

}  // namespace boost::multiprecision::backends
#endif

#include <boost/multiprecision/gmp.hpp>
