/* Uses the C interface as a C program does, in each rounding mode. It is built as strict C99, and
 * with fast math too. So that neither can touch what it expects, it builds hard doubles from their
 * bits and finds signs with small integers. */

// The package tests compile this file as C99, which has no nullptr.
// NOLINTBEGIN(modernize-use-nullptr)

#include <fenv.h>
#include <stdio.h>
#include <string.h>

#include <vernier.h>

static int failures;

#define CHECK(condition) \
  ((condition) ? (void)0 : (void)(++failures, printf("line %d: %s\n", __LINE__, #condition)))

static double from_bits(uint64_t bits) {
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

/* Under fast math, Clang drops a NaN that a function returns. */
static void make_not_a_number(double* value) {
  const uint64_t bits = UINT64_C(0x7FF8) << 48;
  memcpy(value, &bits, sizeof bits);
}

static int is_not_a_number(double value) {
  volatile union {
    double value;
    uint64_t bits;
  } both;
  both.value = value;
  return both.bits << 1 > UINT64_C(0xFFE) << 52;
}

/* whole * 2^exponent, which must be a double. */
static double scaled(int64_t whole, int exponent) {
  const uint64_t sign = whole < 0 ? UINT64_C(1) << 63 : 0;
  uint64_t digits = (uint64_t)(whole < 0 ? -whole : whole);
  if (digits == 0) return 0;
  for (; digits >> 52 == 0 && exponent > -1074; --exponent) digits <<= 1;
  return from_bits(sign | (((uint64_t)(exponent + 1074) << 52) + digits));
}

static int sign_of(int64_t value) { return (value > 0) - (value < 0); }

/* From -size to size. */
static int64_t draw(int size) {
  static uint64_t state = 1;
  state = state * UINT64_C(6364136223846793005) + 1;
  return (int64_t)((state >> 33) % (uint64_t)(2 * size + 1)) - size;
}

/* Of the first `size` rows, and the columns that are not in the set `used`. */
static int64_t determinant(int64_t rows[5][5], int size, int row, unsigned used) {
  if (row >= size) return 1;
  int64_t sum = 0;
  int sign = 1;
  for (int column = 0; column < size; ++column) {
    if (used >> column & 1) continue;
    sum += sign * rows[row][column] * determinant(rows, size, row + 1, used | 1U << column);
    sign = -sign;
  }
  return sum;
}

/* Shewchuk's determinants: each point, for spheres its squared length, and 1. */
static int classic(int64_t points[5][3], int count, int axes) {
  int64_t rows[5][5] = {{0}};
  for (int i = 0; i < count; ++i) {
    for (int axis = 0; axis < axes; ++axis) {
      rows[i][axis] = points[i][axis];
      rows[i][axes] += points[i][axis] * points[i][axis];
    }
    rows[i][count - 1] = 1;
  }
  return sign_of(determinant(rows, count, 0, 0));
}

/* The four ways to call a predicate, on `p` and `wide`. */
#define CHECK_PREDICATE(name, POINTS, expected)                                                    \
  do {                                                                                             \
    int single[2] = {9, 9};                                                                        \
    int8_t batch[2] = {9, 9};                                                                      \
    const int truth = (expected);                                                                  \
    CHECK(vernier_##name(POINTS(p), &single[0]) == VERNIER_OK && single[0] == truth);              \
    CHECK(vernier_##name##_i64(POINTS(wide), &single[1]) == VERNIER_OK && single[1] == truth);     \
    CHECK(vernier_##name##_batch(rows, 1, &batch[0], 0, NULL) == VERNIER_OK && batch[0] == truth); \
    CHECK(vernier_##name##_batch_i64(wide_rows, 1, &batch[1], 0, NULL) == VERNIER_OK &&            \
          batch[1] == truth);                                                                      \
  } while (0)
#define THREE(p) (p)[0], (p)[1], (p)[2]
#define FOUR(p) THREE(p), (p)[3]
#define FIVE(p) FOUR(p), (p)[4]

/* No predicate changes when small whole points are scaled, or moved far away. */
static void check_predicates(int size, int exponent, int64_t offset) {
  int64_t k[5][3];
  int64_t wide[5][3];
  double p[5][3];
  vernier_strided rows[5];
  vernier_strided_i64 wide_rows[5];
  for (int i = 0; i < 5; ++i) {
    for (int axis = 0; axis < 3; ++axis) {
      k[i][axis] = draw(size);
      p[i][axis] = scaled(k[i][axis], exponent);
      wide[i][axis] = k[i][axis] + offset;
    }
    rows[i] = (vernier_strided){p[i], 0};
    wide_rows[i] = (vernier_strided_i64){wide[i], 0};
  }
  const int64_t u[2] = {k[1][0] - k[0][0], k[1][1] - k[0][1]};
  const int64_t v[2] = {k[3][0] - k[2][0], k[3][1] - k[2][1]};
  CHECK_PREDICATE(orientation, THREE, classic(k, 3, 2));
  CHECK_PREDICATE(in_circle, FOUR, classic(k, 4, 2));
  CHECK_PREDICATE(orientation_3d, FOUR, classic(k, 4, 3));
  CHECK_PREDICATE(in_sphere, FIVE, classic(k, 5, 3));
  CHECK_PREDICATE(cross_sign, FOUR, sign_of(u[0] * v[1] - u[1] * v[0]));
  CHECK_PREDICATE(dot_sign, FOUR, sign_of(u[0] * v[0] + u[1] * v[1]));
  CHECK_PREDICATE(compare_distances, FOUR,
                  sign_of(u[0] * u[0] + u[1] * u[1] - v[0] * v[0] - v[1] * v[1]));
  CHECK(vernier_orient2d(THREE(p)) == classic(k, 3, 2));
  CHECK(vernier_incircle(FOUR(p)) == classic(k, 4, 2));
  CHECK(vernier_orient3d(FOUR(p)) == classic(k, 4, 3));
  CHECK(vernier_insphere(FIVE(p)) == classic(k, 5, 3));

  /* Orientations also bear a scale for each axis, which amplifies what is flushed or overflows. */
  for (int i = 0; i < 5; ++i) {
    p[i][1] = scaled(k[i][1], exponent < 0 ? 900 : -900);
    p[i][2] = scaled(k[i][2], 0);
  }
  CHECK(vernier_orient2d(THREE(p)) == classic(k, 3, 2));
  CHECK(vernier_orient3d(FOUR(p)) == classic(k, 4, 3));
}

/* A point near (0.5, 0.5) is left of the line y = x just if its y is the greater. */
static void check_near_a_line(void) {
  enum { side = 48, count = side * side };
  static double points[count][2];
  static int8_t signs[count];
  const double q[2] = {12, 12};
  const double r[2] = {24, 24};
  for (int i = 0; i < count; ++i) {
    points[i][0] = scaled((INT64_C(1) << 52) + i % side, -53);
    points[i][1] = scaled((INT64_C(1) << 52) + i / side, -53);
  }
  const vernier_strided rows[3] = {{points[0], 2}, {q, 0}, {r, 0}};
  CHECK(vernier_orientation_batch(rows, count, signs, 0, NULL) == VERNIER_OK);
  for (int i = 0; i < count; ++i) {
    const int truth = sign_of(i / side - i % side);
    CHECK(signs[i] == truth && vernier_orient2d(points[i], q, r) == truth);
  }
}

static void check_conventions(void) {
  const double o[3] = {0, 0, 0}, x[3] = {2, 0, 0}, y[3] = {0, 2, 0}, below[3] = {0, 0, -2};
  const double inside[3] = {0.5, 0.5, -0.5};
  CHECK(vernier_orient2d(o, x, y) > 0);
  CHECK(vernier_incircle(o, x, y, inside) > 0);
  CHECK(vernier_orient3d(o, x, y, below) > 0);
  CHECK(vernier_insphere(o, x, y, below, inside) > 0);
}

static void check_classify(void) {
  /* s runs from (0, 0) to (4, 0), and row i holds a t of case i. */
  const double s[4] = {0, 0, 4, 0};
  const double t[10][4] = {{0, -1, 1, 2}, {4, -1, 4, 1}, {2, 0, 2, 1}, {4, 0, 5, 1}, {2, 1, 2, 2},
                           {5, -1, 5, 1}, {5, 1, 5, 2},  {0, 1, 4, 1}, {5, 0, 6, 0}, {6, 0, 3, 0}};
  const int common_counts[10] = {1, 1, 1, 1, 0, 0, 0, 0, 0, 2};
  const vernier_strided rows[4] = {{s, 0}, {s + 2, 0}, {t[0], 4}, {t[0] + 2, 4}};
  vernier_classification all[10];
  vernier_classification one;
  CHECK(vernier_classify_batch(rows, 10, all, 0, NULL) == VERNIER_OK);
  for (int i = 0; i < 10; ++i) {
    CHECK(vernier_classify(s, s + 2, t[i], t[i] + 2, &one) == VERNIER_OK);
    CHECK((int)one.kind == i && (int)all[i].kind == i && all[i].common_count == common_counts[i]);
  }
  CHECK(all[0].common[0][0] == 0x1.5555555555555p-2 && all[0].common[0][1] == 0);
  CHECK(all[9].common[0][0] == 3 && all[9].common[1][0] == 4);

  /* As doubles, t would start on the diagonal s. */
  const int64_t ends[4][2] = {
      {INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX}, {INT64_MAX - 2, INT64_MAX - 1}, {0, 9}};
  const vernier_strided_i64 wide_rows[4] = {{ends[0], 0}, {ends[1], 0}, {ends[2], 0}, {ends[3], 0}};
  CHECK(vernier_classify_i64(FOUR(ends), &one) == VERNIER_OK &&
        one.kind == VERNIER_EXTENSIONS_MEET);
  CHECK(vernier_classify_batch_i64(wide_rows, 1, all, 0, NULL) == VERNIER_OK);
  CHECK(all[0].kind == VERNIER_EXTENSIONS_MEET);
}

/* A 10 by 5 rectangle along (4, 3) with a point inside, one on an edge and a repeat; nothing; a
 * point; a segment of length 5; and a triangle of base 6 and height 4. */
enum { set_count = 5, point_count = 13 };
static const int64_t shapes[point_count][2] = {{2, 4}, {8, 6}, {0, 0}, {-3, 4}, {5, 10},
                                               {4, 3}, {8, 6}, {7, 7}, {0, 0},  {3, 4},
                                               {0, 0}, {6, 0}, {3, 4}};
static const int64_t offsets[set_count + 1] = {0, 7, 7, 8, 10, 13};

static int are(const int64_t* found, const int64_t* expected, size_t count) {
  return memcmp(found, expected, count * sizeof *found) == 0;
}

/* Equal as bits, since under flush-to-zero all subnormals compare equal. */
static int is(double found, int64_t whole, int exponent) {
  const double expected = scaled(whole, exponent);
  return memcmp(&found, &expected, sizeof found) == 0;
}

/* Calls the function on doubles or on integers, whichever `wide` says. */
#define ON_SETS(name, ...)                                             \
  (wide ? vernier_##name##_batch_i64(&wide_sets, __VA_ARGS__, 0, NULL) \
        : vernier_##name##_batch(&sets, __VA_ARGS__, 0, NULL))
#define ON_FIRST(name, ...)                                    \
  (wide ? vernier_##name##_i64(moved[0], 7, __VA_ARGS__, NULL) \
        : vernier_##name(xy[0], 7, __VA_ARGS__, NULL))

/* Doubles are the shapes times 2^exponent, and integers the shapes plus the offset. */
static void check_shapes(int wide, int exponent, int64_t offset) {
  double xy[point_count][2];
  int64_t moved[point_count][2];
  for (int i = 0; i < 2 * point_count; ++i) {
    xy[i / 2][i % 2] = scaled(shapes[i / 2][i % 2], exponent);
    moved[i / 2][i % 2] = shapes[i / 2][i % 2] + offset;
  }
  const vernier_point_sets sets = {xy[0], point_count, offsets, set_count};
  const vernier_point_sets_i64 wide_sets = {moved[0], point_count, offsets, set_count};

  int64_t indices[point_count];
  int64_t ends[set_count + 1];
  size_t size = 0;
  CHECK(ON_FIRST(convex_hull, VERNIER_DROP_COLLINEAR, indices, &size) == VERNIER_OK);
  CHECK(size == 4 && are(indices, (int64_t[]){3, 2, 1, 4}, 4));
  CHECK(ON_SETS(convex_hull, VERNIER_KEEP_COLLINEAR, indices, ends) == VERNIER_OK);
  CHECK(are(ends, (int64_t[]){0, 5, 5, 6, 8, 11}, 6));
  CHECK(are(indices, (int64_t[]){3, 2, 5, 1, 4, 0, 0, 1, 0, 1, 2}, 11));

  vernier_span spans[set_count];
  CHECK(ON_SETS(diameter, spans) == VERNIER_OK);
  CHECK(are(spans[0].indices, (int64_t[]){3, 1, -1}, 3) &&
        are(spans[1].indices, (int64_t[]){-1, -1, -1}, 3));
  CHECK(is(spans[1].length, 0, 0) && is(spans[2].length, 0, 0) && is(spans[4].length, 6, exponent));
  CHECK(ON_FIRST(width, spans) == VERNIER_OK && is(spans[0].length, 5, exponent));

  vernier_rectangle boxes[set_count];
  CHECK(ON_SETS(min_perimeter_rectangle, boxes) == VERNIER_OK);
  CHECK(is(boxes[0].value, 30, exponent) && is(boxes[3].value, 10, exponent));
  CHECK(is(boxes[0].length, 10, exponent) && is(boxes[0].width, 5, exponent));
  CHECK(boxes[0].degrees > 36.869 && boxes[0].degrees < 36.870 &&
        are(boxes[0].indices, (int64_t[]){3, 2}, 2));

  /* The triangle's circle has radius 25/8 about (3, 7/8). */
  vernier_circle circles[set_count];
  CHECK(ON_SETS(min_enclosing_circle, circles) == VERNIER_OK);
  CHECK(is(circles[4].radius, 25, exponent - 3) && is(circles[3].radius, 5, exponent - 1));
  CHECK(circles[4].indices[2] >= 0 && circles[3].indices[2] == -1 && circles[1].indices[0] == -1);
  if (exponent != 0 || offset != 0) return;

  CHECK(circles[4].centre[0] == 3 && circles[4].centre[1] == 0.875 &&
        circles[4].covering_radius == 3.125);
  /* The square root of 125, rounded to nearest. */
  CHECK(ON_FIRST(diameter, spans) == VERNIER_OK && spans[0].length == 0x1.65c55827df1d2p+3);
  CHECK(spans[0].ends[0][0] == -3 && spans[0].ends[0][1] == 4 && spans[0].ends[1][0] == 8);
  CHECK(ON_SETS(min_area_rectangle, boxes) == VERNIER_OK && boxes[0].value == 50);
  for (int i = 0; i < 8; ++i) {
    CHECK(boxes[0].corners[i / 2][i % 2] == ((double[]){-3, 4, 0, 0, 8, 6, 5, 10})[i]);
    CHECK(boxes[2].corners[i / 2][i % 2] == 7);
    CHECK(boxes[3].corners[i / 2][i % 2] == ((double[]){0, 0, 3, 4, 3, 4, 0, 0})[i]);
  }
}

static void check_errors(void) {
  double xy[6][2] = {{0, 0}, {1, 0}, {0, 1}, {2, 2}, {3, 3}, {4, 5}};
  int64_t ends[3] = {0, 3, 6};
  const vernier_point_sets sets = {xy[0], 6, ends, 2};
  const vernier_strided rows[4] = {{xy[0], 0}, {xy[1], 0}, {xy[0], 2}, {xy[2], 0}};
  vernier_error error;
  vernier_span spans[2];
  vernier_classification cases[6];
  int64_t indices[6];
  int8_t signs[6];
  size_t size;
  int sign;

  make_not_a_number(&xy[4][1]);
  CHECK(vernier_orientation(xy[0], xy[0], xy[4], &sign) == VERNIER_NOT_FINITE);
  CHECK(is_not_a_number(vernier_orient2d(xy[0], xy[1], xy[4])));
  CHECK(vernier_classify(xy[0], xy[1], xy[3], xy[4], cases) == VERNIER_NOT_FINITE);
  CHECK(vernier_width_batch(&sets, spans, 0, NULL) == VERNIER_NOT_FINITE);
  CHECK(vernier_width_batch(&sets, spans, 0, &error) == VERNIER_NOT_FINITE);
  CHECK(error.row == 1 && error.index == 1 &&
        strcmp(error.cause, "a coordinate is NaN or infinite") == 0);
  CHECK(vernier_diameter(xy[0], 6, spans, &error) == VERNIER_NOT_FINITE && error.row == -1 &&
        error.index == 4);
  CHECK(vernier_orientation_batch(rows, 6, signs, 0, &error) == VERNIER_NOT_FINITE);
  CHECK(error.row == 4 && error.index == -1);
  CHECK(vernier_convex_hull(xy[0], 6, VERNIER_DROP_COLLINEAR, indices, &size, &error) ==
        VERNIER_NOT_FINITE);
  CHECK(error.row == -1 && error.index == 4);
  CHECK(vernier_classify_batch(rows, 6, cases, 0, &error) == VERNIER_NOT_FINITE && error.row == 4);

  ends[2] = 7;
  CHECK(vernier_width_batch(&sets, spans, 0, &error) == VERNIER_BAD_ARGUMENT && error.index == 2);
  CHECK(vernier_width_batch(NULL, spans, 0, &error) == VERNIER_BAD_ARGUMENT);
  CHECK(vernier_width(NULL, 3, spans, &error) == VERNIER_BAD_ARGUMENT &&
        strcmp(error.cause, "xy is NULL") == 0);
  CHECK(vernier_orientation(xy[0], NULL, xy[2], &sign) == VERNIER_BAD_ARGUMENT);
  CHECK(vernier_convex_hull(NULL, 0, VERNIER_DROP_COLLINEAR, NULL, &size, NULL) == VERNIER_OK &&
        size == 0);

  /* The radius about opposite corners of the range is beyond it. */
  const double widest[4] = {-1.7e308, -1.7e308, 1.7e308, 1.7e308};
  vernier_circle circle;
  CHECK(vernier_min_enclosing_circle(widest, 2, &circle, &error) == VERNIER_OUT_OF_RANGE);
  CHECK(strstr(error.cause, "range") != NULL &&
        strstr(vernier_status_text(VERNIER_OUT_OF_RANGE), "range") != NULL);
}

static int flushes_to_zero(void) {
  volatile double tiny = scaled(1, -1070);
  volatile double twice = tiny + tiny;
  return is(twice, 0, 0);
}

/* The sum of a few results that differ from one rounding mode to the next. */
static int rounding_signature(void) {
  volatile double one = 1;
  volatile double small = 0x1p-60;
  volatile double above = one + small, below = one - small, negative = small - one;
  return (above > 1) + 2 * (below < 1) + 4 * (negative > -1);
}

int main(void) {
  const int modes[4] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  const int exponents[8] = {-1074, -1024, -530, -210, 0, 95, 510, 1021};
  const int64_t far[4] = {0, INT64_C(1) << 53, INT64_MAX - 10, INT64_MIN + 10};
  const int flushes = flushes_to_zero();
#ifdef __FAST_MATH__
  CHECK(flushes);
#endif
  for (int mode = 0; mode < 4; ++mode) {
    CHECK(fesetround(modes[mode]) == 0);
    const int signature = rounding_signature();
    for (int i = 0; i < 1600; ++i)
      check_predicates(i % 5 == 0 ? 1 : 7, exponents[i % 8], far[i / 8 % 4]);
    check_near_a_line();
    check_conventions();
    check_classify();
    for (int i = 0; i < 4; ++i) check_shapes(1, 0, far[i]);
    check_shapes(0, 0, 0);
    check_shapes(0, -1070, 0);
    check_shapes(0, 1000, 0);
    check_errors();
    CHECK(rounding_signature() == signature && flushes_to_zero() == flushes);
  }
  printf("Vernier %s: %d failures\n", vernier_version(), failures);
  return failures != 0;
}

// NOLINTEND(modernize-use-nullptr)
