#include <algorithm>
#include <array>
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <stop_token>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <vernier/batch/predicates.hpp>

#include "batch/predicate_forms.hpp"
#include "batch/sign_tile.hpp"
#include "oracle/plane.hpp"
#include "support/environments.hpp"
#include "support/errors.hpp"
#include "support/families.hpp"
#include "support/targets.hpp"

BOOST_AUTO_TEST_SUITE(array_predicates)

using namespace vernier;
using batch::Predicate;
using batch::StridedPoints;
using oracle::Number;
using SignList = std::vector<std::int8_t>;
using Matrix = std::vector<std::vector<Number>>;

struct Signature {
  Predicate predicate;
  std::size_t points;
  std::size_t axes;
};

constexpr std::array<Signature, 9> signatures{{{Predicate::orientation, 3, 2},
                                               {Predicate::cross_sign, 2, 2},
                                               {Predicate::cross_sign, 4, 2},
                                               {Predicate::dot_sign, 2, 2},
                                               {Predicate::dot_sign, 4, 2},
                                               {Predicate::compare_distances, 4, 2},
                                               {Predicate::in_circle, 4, 2},
                                               {Predicate::orientation_3d, 4, 3},
                                               {Predicate::in_sphere, 5, 3}}};

/// By elimination.
int determinant_sign(Matrix rows) {
  int sign = 1;
  for (std::size_t k = 0; k < rows.size(); ++k) {
    std::size_t pivot = k;
    while (pivot < rows.size() && rows[pivot][k] == 0) ++pivot;
    if (pivot == rows.size()) return 0;
    std::swap(rows[k], rows[pivot]);
    sign *= rows[k][k].sign() * (pivot == k ? 1 : -1);
    for (std::size_t i = k + 1; i < rows.size(); ++i) {
      const Number factor = rows[i][k] / rows[k][k];
      for (std::size_t j = k; j < rows.size(); ++j) rows[i][j] -= factor * rows[k][j];
    }
  }
  return sign;
}

/// The classic four are determinants of the points with a 1, and for spheres their squared length.
int true_sign(Predicate predicate, Matrix points) {
  const auto vector = [&](std::size_t i) {
    const auto at = [&](std::size_t k) { return oracle::Point{points[k][0], points[k][1]}; };
    return points.size() == 2 ? at(i) : at((2 * i) + 1) - at(2 * i);
  };
  if (predicate == Predicate::cross_sign) return cross(vector(0), vector(1)).sign();
  if (predicate == Predicate::dot_sign) return dot(vector(0), vector(1)).sign();
  if (predicate == Predicate::compare_distances) {
    return (dot(vector(0), vector(0)) - dot(vector(1), vector(1))).sign();
  }
  for (auto& point : points) {
    Number squared_length;
    for (const Number& value : point) squared_length += value * value;
    if (point.size() + 2 == points.size()) point.push_back(squared_length);
    point.emplace_back(1);
  }
  return determinant_sign(points);
}

template <class T>
T& coordinate(const StridedPoints<T>& points, std::size_t row, std::size_t axis) {
  return const_cast<T&>(points.data[(static_cast<std::ptrdiff_t>(row) * points.stride) +
                                    (static_cast<std::ptrdiff_t>(axis) * points.axis_stride)]);
}

enum class Layout { packed, separate, columns, backwards, broadcast };

/// Arguments that fill `memory` exactly, so that a sanitizer sees any read beyond it.
template <class T>
std::vector<StridedPoints<T>> lay_out(const std::vector<T>& memory, Signature signature,
                                      Layout layout) {
  const auto axes = static_cast<std::ptrdiff_t>(signature.axes);
  const auto width = static_cast<std::ptrdiff_t>(signature.points) * axes;
  const std::ptrdiff_t rows = std::ssize(memory) / width;
  std::vector<StridedPoints<T>> arguments;
  for (std::ptrdiff_t first = 0; first < width; first += axes) {
    const std::array<StridedPoints<T>, 5> choices{{{&memory[first], width},
                                                   {&memory[first * rows], axes},
                                                   {&memory[first * rows], 1, rows},
                                                   {&memory[first + ((rows - 1) * width)], -width},
                                                   {&memory[first], first == 0 ? 0 : width}}};
    arguments.push_back(choices.at(static_cast<std::size_t>(layout)));
  }
  return arguments;
}

template <class T>
SignList true_signs(Signature signature, const std::vector<StridedPoints<T>>& arguments,
                    std::size_t rows) {
  SignList signs;
  for (std::size_t row = 0; row < rows; ++row) {
    Matrix points(signature.points);
    for (std::size_t i = 0; i < signature.points * signature.axes; ++i) {
      const std::size_t point = i / signature.axes;
      points[point].push_back(oracle::exact(coordinate(arguments[point], row, i % signature.axes)));
    }
    signs.push_back(static_cast<std::int8_t>(true_sign(signature.predicate, points)));
  }
  return signs;
}

template <class T>
SignList found_signs(Predicate predicate, const std::vector<StridedPoints<T>>& arguments,
                     std::size_t rows, const char* policy = "exact",
                     const batch::Control& control = {}) {
  SignList signs(rows, 9);
  find_signs(predicate, arguments, signs, batch::PolicyChoice::parse(policy), control);
  return signs;
}

/// Rows of the points in their order. In space, a point's z is the x of another.
template <class T>
std::vector<T> rows_from(const std::vector<Point<T>>& points, Signature signature,
                         std::size_t rows) {
  std::vector<T> memory(rows * signature.points * signature.axes);
  for (std::size_t i = 0; i < memory.size(); ++i) {
    const std::size_t point = i / signature.axes;
    const Point<T>& p = points[point % points.size()];
    memory[i] = std::array{p.x, p.y, points[(7 * point) % points.size()].x}[i % signature.axes];
  }
  return memory;
}

template <class T>
void check_signs(const std::vector<Point<T>>& points, std::size_t rows, Layout layout) {
  for (const Signature signature : signatures) {
    const std::vector<T> memory = rows_from(points, signature, rows);
    const auto arguments = lay_out(memory, signature, layout);
    const SignList expected = true_signs(signature, arguments, rows);
    support::on_each_target([&] {
      BOOST_TEST(found_signs(signature.predicate, arguments, rows) == expected,
                 "predicate " << static_cast<int>(signature.predicate) << ", " << rows << " rows");
    });
  }
}

support::DoublePoints small_grid(std::size_t count, int size) {
  support::DoublePoints points;
  for (const auto [x, y] : support::random_whole_points(1, count, size)) {
    points.push_back({static_cast<double>(x), static_cast<double>(y)});
  }
  return points;
}

BOOST_AUTO_TEST_CASE(hard_doubles_match_the_oracle) {
  for (const auto& [name, points] : support::hard_families(3, 101)) {
    BOOST_TEST_CONTEXT(name) { check_signs(points, 27, Layout::packed); }
  }
}

BOOST_AUTO_TEST_CASE(integers_of_every_size_match_the_oracle) {
  check_signs(support::integer_ends<std::int64_t>(1, 211), 43, Layout::packed);
  for (const int bits : {52, 53, 54, 61}) {
    auto points = support::random_whole_points(bits, 211, 2);
    for (auto& [x, y] : points) {
      x += std::int64_t{1} << bits;
      y -= std::int64_t{1} << bits;
    }
    check_signs(points, 48, bits % 2 == 0 ? Layout::separate : Layout::columns);
  }
}

BOOST_AUTO_TEST_CASE(every_layout_and_length) {
  using enum Layout;
  for (const Layout layout : {packed, separate, columns, backwards, broadcast}) {
    for (const std::size_t rows : {1, 24, 267}) check_signs(small_grid(701, 2), rows, layout);
    check_signs(support::random_whole_points(2, 701, 2), 19, layout);
  }
  BOOST_CHECK_NO_THROW(batch::orientation({}, {}, {}, {}));
}

BOOST_AUTO_TEST_CASE(the_vector_filter_settles_ordinary_rows) {
  for (const Signature signature : signatures) {
    const auto memory = rows_from(small_grid(1301, 1'000'000), signature, batch::tile_rows);
    const auto arguments = lay_out(memory, signature, Layout::packed);
    support::on_each_target([&] {
      SignList verdicts(batch::tile_rows);
      Stage stage = Stage::filter;
      BOOST_TEST(batch::filter_tile<double>(signature.predicate, arguments, 0, verdicts, stage));
      BOOST_TEST((stage == Stage::filter));
    });
  }
}

BOOST_AUTO_TEST_CASE(the_later_vector_stages_settle_near_and_exact_zeros) {
  const Signature signature = signatures[0];
  const auto line = generate(Family::line, 3 * batch::tile_rows);
  for (const auto& [points, last] :
       {std::pair(line, Stage::double_word), std::pair(small_grid(1301, 1), Stage::error_free)}) {
    const auto memory = rows_from(points, signature, batch::tile_rows);
    const auto arguments = lay_out(memory, signature, Layout::packed);
    const SignList expected = true_signs(signature, arguments, batch::tile_rows);
    SignList verdicts(batch::tile_rows);
    Stage stage = Stage::filter;
    batch::filter_tile<double>(signature.predicate, arguments, 0, verdicts, stage);
    const std::size_t right = std::inner_product(verdicts.begin(), verdicts.end(), expected.begin(),
                                                 std::size_t{0}, std::plus{}, std::equal_to{});
    BOOST_TEST(right +
                   std::ranges::count(verdicts, static_cast<int>(formula::Verdict::undecided)) ==
               batch::tile_rows);
    if ((hwy::SupportedTargets() & (HWY_AVX2 | HWY_NEON)) == 0) continue;
    BOOST_TEST((stage == last));
    BOOST_TEST(right > batch::tile_rows - 8);
  }
}

// The second word of the determinant rounds to zero, or its products underflow.
BOOST_AUTO_TEST_CASE(a_rounded_zero_is_not_taken_for_an_exact_one) {
  check_signs(support::DoublePoints{{0x1p-120, 0}, {1 + 0x1p-52, 1 + 0x1p-52}, {3, 3}}, 64,
              Layout::packed);
  check_signs(support::DoublePoints{{0, 0}, {0x1p-600, 0}, {0, 0x1p-600}}, 64, Layout::packed);
}

/// Returns how many verdicts were not in doubt.
int check_scalar_filter(Signature signature, const std::vector<double>& memory) {
  const auto arguments = lay_out(memory, signature, Layout::packed);
  const std::size_t rows = memory.size() / (signature.points * signature.axes);
  const SignList expected = true_signs(signature, arguments, rows);
  int decided = 0;
  batch::with_form(signature.predicate, signature.points, [&]<class Form>(Form) {
    for (std::size_t row = 0; row < rows; ++row) {
      typename Form::template Arguments<double> points;
      for (std::size_t i = 0; i < points.size(); ++i) points[i] = &coordinate(arguments[i], row, 0);
      const auto ask = [&] { return Form::filtered(points).sign(); };
      for (const formula::Verdict verdict : support::in_each_environment(ask)) {
        if (verdict == formula::Verdict::undecided) continue;
        BOOST_TEST_REQUIRE(static_cast<int>(verdict) == expected[row]);
        ++decided;
      }
    }
  });
  return decided;
}

BOOST_AUTO_TEST_CASE(the_scalar_filter_is_right_in_any_environment) {
  for (const Signature signature : signatures) {
    BOOST_TEST(check_scalar_filter(signature, rows_from(small_grid(101, 1000), signature, 20)) >=
               80);
  }
  check_scalar_filter(signatures[0], rows_from(generate(Family::line, 9001), signatures[0], 3000));
  // Rounding towards zero turns an overflow into the largest double.
  check_scalar_filter(signatures[0], {-1.7e308, 0, 1.7e308, 0.5, 0, 0.375});
  // A subnormal that is flushed would have been multiplied by 2^196.
  std::array<std::array<double, 3>, 3> rows{
      {{0, 0x1p98, 0}, {0x1p-440, 0, 0x1p-1030}, {0x1p98, 0, 0x1p-500}}};
  do {
    std::vector<double> memory;
    for (const auto& row : rows) memory.insert(memory.end(), row.begin(), row.end());
    memory.resize(12);
    check_scalar_filter(signatures[7], memory);
  } while (std::ranges::next_permutation(rows).found);
}

// A tile starts at the stage that the one before needed.
BOOST_AUTO_TEST_CASE(every_family_after_exact_zeros) {
  auto points = small_grid(3 * batch::tile_rows, 1);
  for (const auto& family : support::hard_families(5, 30)) {
    points.insert(points.end(), family.points.begin(), family.points.end());
  }
  const auto memory = rows_from(points, signatures[0], points.size() / 3);
  const auto arguments = lay_out(memory, signatures[0], Layout::packed);
  BOOST_TEST(found_signs(Predicate::orientation, arguments, points.size() / 3) ==
             true_signs(signatures[0], arguments, points.size() / 3));
}

BOOST_AUTO_TEST_CASE(the_named_functions_take_their_arguments_in_order) {
  const std::array<double, 18> memory{0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, -2, 0.5, 0.5, -0.5, 9, 1, 0};
  const auto [o, x, y, down, in, far] = std::array<StridedPoints<double>, 6>{
      {{&memory[0]}, {&memory[3]}, {&memory[6]}, {&memory[9]}, {&memory[12]}, {&memory[15]}}};
  SignList signs(9);
  const auto to = [&](std::size_t i) { return batch::Signs(&signs[i], 1); };
  batch::orientation(o, x, y, to(0));
  batch::cross_sign(y, x, to(1));
  batch::cross_sign(o, x, o, y, to(2));
  batch::dot_sign(x, y, to(3));
  batch::dot_sign(x, o, o, far, to(4));
  batch::compare_distances(o, x, o, far, to(5));
  batch::in_circle(o, x, y, in, to(6));
  batch::orientation_3d(o, x, y, down, to(7));
  batch::in_sphere(o, x, y, down, far, to(8));
  BOOST_TEST(signs == (SignList{1, -1, 1, 0, -1, -1, 1, 1, -1}));
  BOOST_CHECK_THROW(find_signs(Predicate::orientation, std::array{o, x}, signs), Error);
}

BOOST_AUTO_TEST_CASE(the_first_bad_row_is_named) {
  constexpr std::size_t rows = 300;
  for (const Signature signature : signatures) {
    for (const double bad : {std::nan(""), -HUGE_VAL}) {
      // Equal points make every other factor vanish, which must not hide the bad one.
      std::vector<double> memory(rows * signature.points * signature.axes, 1);
      const auto arguments = lay_out(memory, signature, Layout::packed);
      coordinate(arguments.back(), 263, signature.axes - 1) = bad;
      coordinate(arguments.front(), 265, 0) = bad;
      support::on_each_target([&] {
        for (const char* policy : {"exact", "integer", "eps"}) {
          const auto call = [&] { found_signs(signature.predicate, arguments, rows, policy); };
          BOOST_TEST(support::index_of_error(call).value_or(0) == 263U);
          BOOST_CHECK_THROW(call(), batch::RowError);
        }
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(policies) {
  // Twice the areas are 1 and 2^-40.
  const std::vector<double> memory{0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0x1p-40};
  const auto arguments = lay_out(memory, signatures[0], Layout::packed);
  const auto under = [&](const char* policy) {
    return found_signs(Predicate::orientation, arguments, 2, policy);
  };
  BOOST_TEST(under("rational") == (SignList{1, 1}));
  BOOST_TEST(under("eps") == (SignList{1, 0}));
  BOOST_TEST(under("eps=0") == (SignList{1, 1}));
  BOOST_TEST(support::index_of_error([&] { under("integer"); }).value_or(0) == 1U);
  // Distances are ranked without tolerance.
  const std::vector ends{arguments[0], arguments[2], arguments[0], arguments[0]};
  BOOST_TEST(found_signs(Predicate::compare_distances, ends, 2, "eps") == (SignList{1, 1}));
}

BOOST_AUTO_TEST_CASE(threads_change_no_sign_and_no_error) {
  constexpr std::size_t period = 101;
  constexpr std::size_t rows = 300'000;
  auto memory = rows_from(support::nearly_collinear(5, period), signatures[0], rows);
  const auto arguments = lay_out(memory, signatures[0], Layout::packed);
  SignList expected = true_signs(signatures[0], arguments, period);
  while (expected.size() < rows) expected.push_back(expected[expected.size() - period]);
  const auto on = [&](std::size_t threads) {
    return found_signs(Predicate::orientation, arguments, rows, "exact", {threads});
  };
  std::fesetround(FE_UPWARD);
  const std::array found{on(1), on(0)};
  std::fesetround(FE_TONEAREST);
  BOOST_TEST((found[0] == expected && found[1] == expected));

  std::stop_source source;
  source.request_stop();
  BOOST_CHECK_THROW(
      found_signs(Predicate::orientation, arguments, rows, "exact", {0, source.get_token()}),
      Error);

  // The later fault is at the start of a block, so a thread meets it first.
  coordinate(arguments[1], 65'535, 0) = coordinate(arguments[1], 65'536, 0) = NAN;
  for (const std::size_t threads : {1, 0}) {
    BOOST_TEST(support::index_of_error([&] { on(threads); }).value_or(0) == 65'535U);
  }
}

BOOST_AUTO_TEST_SUITE_END()
