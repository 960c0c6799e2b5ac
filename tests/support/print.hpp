// Lets Boost.Test show the library's values when a check fails.
#pragma once

#include <iomanip>
#include <ostream>

#include <vernier/number/coordinates.hpp>
#include <vernier/number/sign.hpp>
#include <vernier/number/stages.hpp>

namespace vernier {

inline std::ostream& boost_test_print_type(std::ostream& out, Sign sign) {
  return out << "sign " << static_cast<int>(sign);
}

inline std::ostream& boost_test_print_type(std::ostream& out, Stage stage) {
  return out << "stage " << static_cast<int>(stage);
}

template <class T>
std::ostream& boost_test_print_type(std::ostream& out, const Point<T>& p) {
  return out << std::setprecision(17) << '(' << p.x << ", " << p.y << ')';
}

}  // namespace vernier
