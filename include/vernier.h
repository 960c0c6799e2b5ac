/* Vernier's C interface: exact geometry on doubles and, with the suffix _i64, on int64_t.
 *
 * Nothing needs initialising or freeing. The caller owns all memory, and no pointer is kept after a
 * call. Any thread may call any function. Answers do not depend on the caller's compiler flags,
 * rounding mode or flush-to-zero setting, and those settings are left as they were.
 *
 * A point is x, y and in space z. `xy` is `count` points in a row. `error` may be NULL. `threads`
 * is the most to use, and 0 is one for each core; no result depends on it. After a failure the
 * results are unspecified. */

#ifndef VERNIER_H
#define VERNIER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming) */

/* Errors ------------------------------------------------------------------------------------- */

typedef enum vernier_status {
  VERNIER_OK = 0,
  VERNIER_NOT_FINITE = 1,   /**< A coordinate is NaN or infinite. */
  VERNIER_BAD_ARGUMENT = 2, /**< A null pointer, or offsets that fall or pass the end. */
  VERNIER_OUT_OF_RANGE = 3, /**< No finite doubles enclose the points. */
  VERNIER_NO_MEMORY = 4,
  VERNIER_FAILED = 5 /**< Anything else, such as a thread that cannot start. */
} vernier_status;

/** Written only when a call fails. */
typedef struct vernier_error {
  int64_t row;     /**< The first bad row of a batch, or -1. */
  int64_t index;   /**< The first bad point, counted within its row, or bad offset; or -1. */
  char cause[128]; /**< In English, without the row and index. */
} vernier_error;

/** These give strings that last as long as the program. */
const char* vernier_status_text(vernier_status status);
const char* vernier_version(void);

/* Predicates --------------------------------------------------------------------------------- */

/** Shewchuk's four, with his arguments and signs. They return -1, 0 or +1 rather than an estimate
 * of the determinant, and NaN where the functions below would fail. */
double vernier_orient2d(const double pa[2], const double pb[2], const double pc[2]);
double vernier_orient3d(const double pa[3], const double pb[3], const double pc[3],
                        const double pd[3]);
double vernier_incircle(const double pa[2], const double pb[2], const double pc[2],
                        const double pd[2]);
double vernier_insphere(const double pa[3], const double pb[3], const double pc[3],
                        const double pd[3], const double pe[3]);

/* Each of these sets `*sign` to -1, 0 or +1. */

/** Positive if p, q, r turn counter-clockwise; zero if they are collinear. */
vernier_status vernier_orientation(const double p[2], const double q[2], const double r[2],
                                   int* sign);
vernier_status vernier_orientation_i64(const int64_t p[2], const int64_t q[2], const int64_t r[2],
                                       int* sign);

/** Positive if d - c points to the left of b - a; zero if they are parallel. */
vernier_status vernier_cross_sign(const double a[2], const double b[2], const double c[2],
                                  const double d[2], int* sign);
vernier_status vernier_cross_sign_i64(const int64_t a[2], const int64_t b[2], const int64_t c[2],
                                      const int64_t d[2], int* sign);

/** Positive if the angle between b - a and d - c is acute; zero if it is right. */
vernier_status vernier_dot_sign(const double a[2], const double b[2], const double c[2],
                                const double d[2], int* sign);
vernier_status vernier_dot_sign_i64(const int64_t a[2], const int64_t b[2], const int64_t c[2],
                                    const int64_t d[2], int* sign);

/** Negative if a is nearer to b than c is to d. */
vernier_status vernier_compare_distances(const double a[2], const double b[2], const double c[2],
                                         const double d[2], int* sign);
vernier_status vernier_compare_distances_i64(const int64_t a[2], const int64_t b[2],
                                             const int64_t c[2], const int64_t d[2], int* sign);

/** Positive if d is inside the circle through a, b, c, and those turn counter-clockwise. */
vernier_status vernier_in_circle(const double a[2], const double b[2], const double c[2],
                                 const double d[2], int* sign);
vernier_status vernier_in_circle_i64(const int64_t a[2], const int64_t b[2], const int64_t c[2],
                                     const int64_t d[2], int* sign);

/** Positive if d is below the plane through a, b, c, which turn counter-clockwise seen from above.
 */
vernier_status vernier_orientation_3d(const double a[3], const double b[3], const double c[3],
                                      const double d[3], int* sign);
vernier_status vernier_orientation_3d_i64(const int64_t a[3], const int64_t b[3],
                                          const int64_t c[3], const int64_t d[3], int* sign);

/** Positive if e is inside the sphere through a, b, c, d, and their orientation is positive. */
vernier_status vernier_in_sphere(const double a[3], const double b[3], const double c[3],
                                 const double d[3], const double e[3], int* sign);
vernier_status vernier_in_sphere_i64(const int64_t a[3], const int64_t b[3], const int64_t c[3],
                                     const int64_t d[3], const int64_t e[3], int* sign);

/** One point for each row: that of row i starts at data[i * stride]. Stride 0 repeats one point. */
typedef struct vernier_strided {
  const double* data;
  ptrdiff_t stride;
} vernier_strided;

typedef struct vernier_strided_i64 {
  const int64_t* data;
  ptrdiff_t stride;
} vernier_strided_i64;

/* The same predicates over arrays, with one sign for each row. */

vernier_status vernier_orientation_batch(const vernier_strided points[3], size_t rows,
                                         int8_t* signs, size_t threads, vernier_error* error);
vernier_status vernier_cross_sign_batch(const vernier_strided points[4], size_t rows, int8_t* signs,
                                        size_t threads, vernier_error* error);
vernier_status vernier_dot_sign_batch(const vernier_strided points[4], size_t rows, int8_t* signs,
                                      size_t threads, vernier_error* error);
vernier_status vernier_compare_distances_batch(const vernier_strided points[4], size_t rows,
                                               int8_t* signs, size_t threads, vernier_error* error);
vernier_status vernier_in_circle_batch(const vernier_strided points[4], size_t rows, int8_t* signs,
                                       size_t threads, vernier_error* error);
vernier_status vernier_orientation_3d_batch(const vernier_strided points[4], size_t rows,
                                            int8_t* signs, size_t threads, vernier_error* error);
vernier_status vernier_in_sphere_batch(const vernier_strided points[5], size_t rows, int8_t* signs,
                                       size_t threads, vernier_error* error);

vernier_status vernier_orientation_batch_i64(const vernier_strided_i64 points[3], size_t rows,
                                             int8_t* signs, size_t threads, vernier_error* error);
vernier_status vernier_cross_sign_batch_i64(const vernier_strided_i64 points[4], size_t rows,
                                            int8_t* signs, size_t threads, vernier_error* error);
vernier_status vernier_dot_sign_batch_i64(const vernier_strided_i64 points[4], size_t rows,
                                          int8_t* signs, size_t threads, vernier_error* error);
vernier_status vernier_compare_distances_batch_i64(const vernier_strided_i64 points[4], size_t rows,
                                                   int8_t* signs, size_t threads,
                                                   vernier_error* error);
vernier_status vernier_in_circle_batch_i64(const vernier_strided_i64 points[4], size_t rows,
                                           int8_t* signs, size_t threads, vernier_error* error);
vernier_status vernier_orientation_3d_batch_i64(const vernier_strided_i64 points[4], size_t rows,
                                                int8_t* signs, size_t threads,
                                                vernier_error* error);
vernier_status vernier_in_sphere_batch_i64(const vernier_strided_i64 points[5], size_t rows,
                                           int8_t* signs, size_t threads, vernier_error* error);

/* Two segments ------------------------------------------------------------------------------- */

/** How segments s and t lie. One of zero length is parallel to everything. */
typedef enum vernier_segment_case {
  VERNIER_PROPER = 0,                 /**< They cross inside both. */
  VERNIER_FIRST_ENDS_ON_SECOND = 1,   /**< An endpoint of s is inside t. */
  VERNIER_SECOND_ENDS_ON_FIRST = 2,   /**< An endpoint of t is inside s. */
  VERNIER_SHARED_ENDPOINT = 3,        /**< And they are not collinear. */
  VERNIER_FIRST_MEETS_EXTENSION = 4,  /**< The lines cross on s, off t. */
  VERNIER_SECOND_MEETS_EXTENSION = 5, /**< The lines cross on t, off s. */
  VERNIER_EXTENSIONS_MEET = 6,        /**< The lines cross off both. */
  VERNIER_PARALLEL = 7,               /**< On distinct lines. */
  VERNIER_COLLINEAR_DISJOINT = 8,
  VERNIER_COLLINEAR_OVERLAP = 9 /**< One common point or more. */
} vernier_segment_case;

typedef struct vernier_classification {
  vernier_segment_case kind;
  /** 0 if the segments do not meet, 1 if in one point, 2 if in a segment. */
  int common_count;
  /** The nearest doubles to that point, or to that segment's ends by x and then y. The rest is 0.
   */
  double common[2][2];
} vernier_classification;

/** s runs from a to b, and t from c to d. */
vernier_status vernier_classify(const double a[2], const double b[2], const double c[2],
                                const double d[2], vernier_classification* result);
vernier_status vernier_classify_i64(const int64_t a[2], const int64_t b[2], const int64_t c[2],
                                    const int64_t d[2], vernier_classification* result);
vernier_status vernier_classify_batch(const vernier_strided points[4], size_t rows,
                                      vernier_classification* results, size_t threads,
                                      vernier_error* error);
vernier_status vernier_classify_batch_i64(const vernier_strided_i64 points[4], size_t rows,
                                          vernier_classification* results, size_t threads,
                                          vernier_error* error);

/* Hulls -------------------------------------------------------------------------------------- */

/** Row i is the points from offsets[i] up to offsets[i + 1], so there are `rows` + 1 offsets. */
typedef struct vernier_point_sets {
  const double* xy;
  size_t count;
  const int64_t* offsets;
  size_t rows;
} vernier_point_sets;

typedef struct vernier_point_sets_i64 {
  const int64_t* xy;
  size_t count;
  const int64_t* offsets;
  size_t rows;
} vernier_point_sets_i64;

/** Whether a hull lists the points that lie inside its edges. */
typedef enum vernier_collinear {
  VERNIER_DROP_COLLINEAR = 0,
  VERNIER_KEEP_COLLINEAR = 1
} vernier_collinear;

/** Writes the `*size` indices of the hull, counter-clockwise from its least vertex (by x, then y),
 * and of repeated points the lowest. `indices` needs room for `count`. */
vernier_status vernier_convex_hull(const double* xy, size_t count, vernier_collinear collinear,
                                   int64_t* indices, size_t* size, vernier_error* error);
vernier_status vernier_convex_hull_i64(const int64_t* xy, size_t count, vernier_collinear collinear,
                                       int64_t* indices, size_t* size, vernier_error* error);

/** The hull of row i is the indices from hull_offsets[i] up to hull_offsets[i + 1], each counted
 * within that row. `indices` needs room for `sets->count`, and `hull_offsets` for `sets->rows` + 1.
 */
vernier_status vernier_convex_hull_batch(const vernier_point_sets* sets,
                                         vernier_collinear collinear, int64_t* indices,
                                         int64_t* hull_offsets, size_t threads,
                                         vernier_error* error);
vernier_status vernier_convex_hull_batch_i64(const vernier_point_sets_i64* sets,
                                             vernier_collinear collinear, int64_t* indices,
                                             int64_t* hull_offsets, size_t threads,
                                             vernier_error* error);

/* Calipers ----------------------------------------------------------------------------------- */

/* These take any points, convex or not. A measure is the nearest double to the true value. An index
 * counts within its row, and is -1 where there is none. No points give zeros and no indices. */

typedef struct vernier_span {
  double length;
  /** The nearest doubles to the ends of a segment of that length. */
  double ends[2][2];
  /** For a diameter, its ends. For a width, the ends of an edge and the vertex opposite. */
  int64_t indices[3];
} vernier_span;

typedef struct vernier_rectangle {
  /** The area or the perimeter, whichever was made least. */
  double value;
  double length;
  /** At most `length`. */
  double width;
  /** Of the long side, from +x, in [0, 180). Only this is approximate. */
  double degrees;
  /** Counter-clockwise. They hold every point, and are within 8 ulp of the exact corners. */
  double corners[4][2];
  /** The ends of the hull's edge on the first side, and a point on each of the other sides. */
  int64_t indices[5];
} vernier_rectangle;

typedef struct vernier_circle {
  double radius;
  /** The disk of `covering_radius` about it holds every point, and is within 8 ulp of the least. */
  double centre[2];
  double covering_radius;
  /** The one, two or three points that fix the circle. */
  int64_t indices[3];
} vernier_circle;

/** The greatest distance between two of the points. */
vernier_status vernier_diameter(const double* xy, size_t count, vernier_span* result,
                                vernier_error* error);
vernier_status vernier_diameter_i64(const int64_t* xy, size_t count, vernier_span* result,
                                    vernier_error* error);
vernier_status vernier_diameter_batch(const vernier_point_sets* sets, vernier_span* results,
                                      size_t threads, vernier_error* error);
vernier_status vernier_diameter_batch_i64(const vernier_point_sets_i64* sets, vernier_span* results,
                                          size_t threads, vernier_error* error);

/** The least distance between parallel lines that enclose the points. */
vernier_status vernier_width(const double* xy, size_t count, vernier_span* result,
                             vernier_error* error);
vernier_status vernier_width_i64(const int64_t* xy, size_t count, vernier_span* result,
                                 vernier_error* error);
vernier_status vernier_width_batch(const vernier_point_sets* sets, vernier_span* results,
                                   size_t threads, vernier_error* error);
vernier_status vernier_width_batch_i64(const vernier_point_sets_i64* sets, vernier_span* results,
                                       size_t threads, vernier_error* error);

/** The enclosing rectangle of least area, in any direction. */
vernier_status vernier_min_area_rectangle(const double* xy, size_t count, vernier_rectangle* result,
                                          vernier_error* error);
vernier_status vernier_min_area_rectangle_i64(const int64_t* xy, size_t count,
                                              vernier_rectangle* result, vernier_error* error);
vernier_status vernier_min_area_rectangle_batch(const vernier_point_sets* sets,
                                                vernier_rectangle* results, size_t threads,
                                                vernier_error* error);
vernier_status vernier_min_area_rectangle_batch_i64(const vernier_point_sets_i64* sets,
                                                    vernier_rectangle* results, size_t threads,
                                                    vernier_error* error);

/** The enclosing rectangle of least perimeter. */
vernier_status vernier_min_perimeter_rectangle(const double* xy, size_t count,
                                               vernier_rectangle* result, vernier_error* error);
vernier_status vernier_min_perimeter_rectangle_i64(const int64_t* xy, size_t count,
                                                   vernier_rectangle* result, vernier_error* error);
vernier_status vernier_min_perimeter_rectangle_batch(const vernier_point_sets* sets,
                                                     vernier_rectangle* results, size_t threads,
                                                     vernier_error* error);
vernier_status vernier_min_perimeter_rectangle_batch_i64(const vernier_point_sets_i64* sets,
                                                         vernier_rectangle* results, size_t threads,
                                                         vernier_error* error);

/** The least circle that encloses the points. */
vernier_status vernier_min_enclosing_circle(const double* xy, size_t count, vernier_circle* result,
                                            vernier_error* error);
vernier_status vernier_min_enclosing_circle_i64(const int64_t* xy, size_t count,
                                                vernier_circle* result, vernier_error* error);
vernier_status vernier_min_enclosing_circle_batch(const vernier_point_sets* sets,
                                                  vernier_circle* results, size_t threads,
                                                  vernier_error* error);
vernier_status vernier_min_enclosing_circle_batch_i64(const vernier_point_sets_i64* sets,
                                                      vernier_circle* results, size_t threads,
                                                      vernier_error* error);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
