#include <cmath>
#include <limits>

#include <boost/mpl/list.hpp>
#include <boost/test/unit_test.hpp>

#include <vernier/primitive/on_segment.hpp>

BOOST_AUTO_TEST_SUITE(points_on_segments)

using Floats = boost::mpl::list<float, double>;

// Some sums of these coordinates overflow, and others do not.
BOOST_AUTO_TEST_CASE_TEMPLATE(a_point_beyond_the_end_of_a_huge_segment_is_off_it, T, Floats) {
  const T step = std::ldexp(T{1}, std::numeric_limits<T>::max_exponent - 3);
  int wrong = 0;
  for (const int slope : {-1, 0, 1}) {
    const auto at = [&](int k) {
      return vernier::Point{static_cast<T>(k) * step, static_cast<T>(k * slope) * step};
    };
    for (int a = -7; a <= 7; ++a) {
      for (int b = -7; b <= 7; ++b) {
        for (int p = -7; p <= 7; ++p) {
          const bool is_on = vernier::on_segment(at(p), vernier::Segment{at(a), at(b)});
          wrong += is_on == ((p - a) * (p - b) <= 0) ? 0 : 1;
        }
      }
    }
  }
  BOOST_TEST(wrong == 0);
}

BOOST_AUTO_TEST_SUITE_END()
