"""The faults that scripts/mutate makes: bounds shrunk, underflow terms dropped, tie-breaks flipped.

Where a bound has room to spare, it is shrunk to below the error that docs/exactness.md derives.
"""

from typing import NamedTuple


class Tests(NamedTuple):
    file: str
    cases: tuple[str, ...] = ()
    """All of them, if none is named."""


class Mutation(NamedTuple):
    name: str
    file: str
    tests: Tests
    old: str
    new: str
    harmless: str = ""
    """Why no answer can change, and so no test can fail."""


MUTATIONS: list[Mutation] = []

# Headers whose code reaches the tests through a source of the library.
COMPILED_IN = {
    "include/vernier/polygon/ring_filters.hpp": "src/polygon/ring_filters.cpp",
    "src/number/limbs.hpp": "src/number/rational.cpp",
    "src/polygon/cross-inl.hpp": "src/polygon/ring_filters.cpp",
}


def mutate(file: str, tests: Tests, *changes: tuple[str, ...]) -> None:
    """Each change is a name, the old text, the new text and, if it is harmless, the reason."""
    path = file if file.startswith("src/") else f"include/vernier/{file}"
    stem = file.rpartition("/")[2].partition(".")[0]
    for name, old, new, *reason in changes:
        MUTATIONS.append(Mutation(f"{stem}: {name}", path, tests, old, new, "".join(reason)))


def cases(file: str, *names: str) -> Tests:
    return Tests(f"{file}_test.cpp", names)


BOUNDS = cases("number/bounds")
ENVIRONMENTS = cases("primitive/environment")
ROUNDING = cases("number/rounding")
DECIMALS = cases("polygon/decimal_rounding")
RINGS = cases("polygon/ring_filters")
CULLING = cases("convex/margins")
HULLS = cases("convex/hull", "random_whole_coordinates", "hard_doubles_and_the_same_as_rationals")
CALIPERS = cases("convex/one_polygon", "whole_coordinates_up_to_100")
ENCLOSURES = cases("convex/one_polygon", "hard_doubles")
PAIRS = cases(
    "convex/pair", "policies_agree_on_whole_coordinates", "equal_depths_go_to_the_first_edge"
)
PLANAR = cases("planar/margins")
NODING = cases("planar/noding", "whole_points_follow_the_definition")

mutate(
    "number/filtered.hpp",
    BOUNDS,
    ("bound", "Roundings * (E ==", "(Roundings - (Roundings > 0)) * (E =="),
    ("directed rounding", "(E == Environment::any ? 2 : 1)", "1"),
    ("guard of a square", "value + (factor_guard * factor_guard)", "value"),
    ("guard of a factor", "return magnitude + factor_guard;", "return magnitude;"),
    ("guard of a cross product", "(clear_signs(u) + factor_guard)", "clear_signs(u)"),
    (
        "rounding of a sum",
        "Filtered<(RA > RB ? RA : RB) + 1,",
        "Filtered<(RA > RB ? RA : RB) + (RA + RB == 0),",
    ),
    (
        "rounding of a product",
        "Filtered<RA + RB + 1, true, E>",
        "Filtered<RA + RB + (RA + RB == 0), true, E>",
    ),
    ("rounding of a 64-bit input", "(FitsDouble<T> ? 0 : 1)", "0"),
    ("roundings of a long input", "Filtered<4, false, E>", "Filtered<1, false, E>"),
    ("underflow in the test", "magnitude + guard) [[likely]]", "magnitude) [[likely]]"),
    ("underflow in a factor", "magnitude * slack + underflow_guard", "magnitude * slack"),
    ("slack in a factor", "magnitude * slack + underflow_guard", "magnitude + underflow_guard"),
    ("slack in the test", "error_ratio * slack * magnitude", "error_ratio * magnitude"),
)
mutate(
    "number/filtered.hpp",
    ENVIRONMENTS,
    ("saturated value", "unsigned_bits(value) < unsigned_bits(range_limit) && ", ""),
    ("saturated factor", " && nested_magnitude < range_limit", ""),
    ("flushed difference", "detail::to_bits(a.value) == detail::to_bits(-b.value)", "value == 0"),
)
mutate(
    "number/float_bits.hpp",
    ENVIRONMENTS,
    ("subnormal float", "magnitude < 0x800000", "magnitude < 0"),
    ("equal subnormals", " && to_ordered_bits(a) == to_ordered_bits(b)", ""),
)
mutate("primitive/segment_screen.hpp", ENVIRONMENTS, ("tie of subnormals", "u + DBL_MIN", "u"))
mutate(
    "convex/clearance.hpp",
    cases("convex/separation"),
    ("margin", "2.5 * Limits::epsilon()", "0.25 * Limits::epsilon()"),
    ("subnormal margin", "4.0 * Limits::denorm_min()", "0.0"),
)
mutate(
    "number/double_word.hpp",
    BOUNDS,
    ("bound", "Roundings * (Roundings + 1.0)", "Roundings * 1.0"),
    ("bound of an estimate", "relative_error * High::slack", "relative_error / 8"),
    ("underflow in an estimate", "high.magnitude + underflow_guard", "high.magnitude"),
    ("underflow in an exact product", "underflow_guard - std::fabs(product.high)", "0.0"),
    ("first loss in a sum", "std::fabs(lows.low) + std::fabs(low.low)", "std::fabs(low.low)"),
    ("second loss in a sum", "std::fabs(lows.low) + std::fabs(low.low)", "std::fabs(lows.low)"),
    ("roundings of a long input", "DoubleWord<23, false,", "DoubleWord<1, false,"),
)
mutate(
    "number/sum.hpp",
    BOUNDS,
    ("depth", "<R + summation_depth, U, E>", "<R + summation_depth / 4, U, E>"),
)
mutate(
    "number/estimate.hpp",
    BOUNDS,
    ("rounding of the ends", "error + 0x1p-50 * (std::fabs(low) + error)", "error"),
    ("a divisor near zero", "> 4 * error", "> error"),
    ("inherited by a quotient", "2 * inherited", "inherited"),
    ("rounding of a quotient", "0x1p-100 * std::fabs(high)", "0x1p-107 * std::fabs(high)"),
    ("underflow in a remainder", "b.error + underflow_guard;", "b.error;"),
    ("underflow in a quotient", "std::fabs(high) + underflow_guard)", "std::fabs(high))"),
    ("underflow in an exact quotient", "std::fabs(a.low) >= underflow_guard &&", ""),
    (
        "inherited by a root",
        "(a.error + underflow_guard) / high",
        "(a.error / 2 + underflow_guard) / high",
    ),
    ("rounding of a root", "0x1p-100 * high", "0x1p-107 * high"),
    ("underflow in a root", "(a.error + underflow_guard) / high", "a.error / high"),
)
mutate(
    "number/wide.hpp",
    cases(
        "primitive/predicates",
        "int64_around_the_limit_of_the_wide_stage",
        "ends_of_each_integer_type",
    ),
    ("size of an input", "x >> input_bits", "x >> (input_bits + 2)"),
)
mutate("primitive/sharp_cross.hpp", BOUNDS, ("bound", "32 * unit_roundoff * size", "0"))
mutate(
    "src/number/limbs.cpp",
    BOUNDS,
    ("dropped bits", "complete ? 0 : 0x1p-105", "0"),
)
mutate("src/number/limbs.hpp", BOUNDS, ("underflow", "> 790", "> 1022"))
mutate(
    "src/number/fraction.cpp",
    ROUNDING,
    ("ties to odd", "(kept & 1U) != 0", "(kept & 1U) == 0"),
    ("remainder of a quotient", "inexact = mpz_sgn(top.get()) != 0;", ""),
    ("remainder of a root", "inexact = inexact || mpz_sgn(remainder.get()) != 0;", ""),
)
mutate(
    "src/number/low_bits.cpp",
    BOUNDS,
    ("room in the bits", "value.exponent + 127", "value.exponent + 129"),
    ("underflow in the pieces", "value.exponent < -780 ||", ""),
    (
        "underflow in a size",
        "limit > -900",
        "limit > -1023",
        "a doubled bound that underflows is still truly below 2^-1022",
    ),
)
mutate(
    "src/number/low_bits.cpp",
    DECIMALS,
    ("size of a value", "std::fabs(value.high) + value.error", "std::fabs(value.high)"),
    (
        "reach of a midpoint",
        "std::fabs(value.low - half) + value.error",
        "std::fabs(value.low - half)",
    ),
    ("tie", "return value.high + half;", "return value.high;"),
)

mutate(
    "polygon/ring_filters.hpp",
    RINGS,
    ("bound of a turn", "cross_error = 4 * any_roundoff", "cross_error = any_roundoff / 4"),
    ("overflow", "largest_norm = 0x1p1000", "largest_norm = __builtin_inf()"),
)
mutate(
    "src/polygon/cross-inl.hpp", RINGS, ("underflow in a turn", "formula::underflow_guard", "0.0")
)
mutate(
    "src/polygon/ring_filters.cpp",
    RINGS,
    ("bound of an area", "roundings * any_roundoff * total_norm", "any_roundoff / 4 * total_norm"),
    ("length of a ring", "static_cast<std::int64_t>(ring.size) + 12", "12"),
    ("underflow in an area", "total_norm) + formula::underflow_guard", "total_norm)"),
    ("flushed comparisons", "std::fabs(y)) > formula::underflow_guard", "std::fabs(y)) >= 0"),
)
mutate(
    "polygon/quad_filters.hpp",
    RINGS,
    ("bound", "(cross_error * norm)", "(cross_error / 16 * norm)"),
    ("underflow", "+ formula::underflow_guard", ""),
    ("overflow", "norm < largest_norm &&", ""),
)
mutate(
    "polygon/angular_order.hpp",
    cases("polygon/directions", "order_on_a_grid", "directions_a_few_ulps_apart"),
    ("neighbouring keys", "<= key + 1", "<= key"),
    ("equal points", "return i < j;", "return i > j;"),
    ("one direction", "less_xy(p, q) == (", "less_xy(p, q) != ("),
)

mutate(
    "src/convex/interior.cpp",
    CULLING,
    ("margin", "0x1p-45 * std::max(-low, high)", "0x1p-53 * std::max(-low, high)"),
    ("underflow", "+ 0x1p-960", ""),
    ("overflow", "std::max(x_margin, y_margin) < 0x1p900 &&", ""),
    ("slope of the shear", "0x1p-45 * std::fabs(shear.slope) * x_margin", "0"),
    ("offset of the shear", "0x1p-90 * std::fabs(shear.offset)", "0"),
    (
        "polygon round the disk",
        "{1.002 * std::cos(angle), 1.002 * std::sin(angle)}",
        "{std::cos(angle), std::sin(angle)}",
    ),
)
mutate(
    "src/convex/sieve.cpp",
    cases("convex/hull_large", "the_shear_keeps_its_error_bound"),
    ("low words of the shear", "(height.low + drop.low)", "drop.low"),
)
mutate(
    "src/convex/octagon.cpp",
    CULLING,
    ("margin", "margin = 0x1p-45", "margin = 0x1p-53"),
    (
        "underflow",
        "0x1p-960 * (2 * is_edge - 1)",
        "0x1p-960 * (is_edge - 1)",
        "an edge whose margin underflows is too short to decide what is wound around",
    ),
)
mutate(
    "src/convex/few_points.cpp",
    CULLING,
    ("margin", "0x1p-48", "0"),
    ("overflow", "hn::Set(d, 0x1p1000)", "hn::Set(d, HUGE_VAL)"),
    ("bound of a triple", "is_beyond_doubt(std::fabs(area), (u * u) + (v * v))", "area != 0"),
)
mutate(
    "src/convex/few_points.cpp",
    HULLS,
    (
        "repeated points",
        "for (std::size_t i = count; i-- > 0;)",
        "for (std::size_t i = 0; i < count; ++i)",
    ),
)
mutate(
    "src/batch/sign_tile.cpp",
    cases(
        "batch/predicates",
        "integers_of_every_size_match_the_oracle",
        "a_rounded_zero_is_not_taken_for_an_exact_one",
    ),
    ("integers that round", "hn::Set(d, 0x1p53)", "hn::Set(d, 0x1p54)"),
    ("rounded zeros", "result.is_error_free() &&", ""),
)
mutate(
    "src/convex/min_circle.cpp", CULLING, ("margin of the core", "margin = 0x1p-45", "margin = 0")
)
mutate(
    "src/convex/covering.cpp",
    CULLING,
    ("bound of a corner", "0x1p-96 *", "0x1p-110 *"),
    ("underflow in a corner", "+ 0x1p-800", ""),
    ("underflow in an edge", "> 0x1p-400", "> 0"),
    ("underflow in the margin", "unit < formula::underflow_guard", "false"),
    ("margin", "? 2.125 : 4.125", "? 1 : 4.125"),
    ("margin at a power of two", "? 2.125 : 4.125", "? 2.125 : 2.125"),
)
mutate(
    "src/convex/covering.cpp",
    ENCLOSURES,
    ("margin of a circle", "0.75 * spacing_below", "0.25 * spacing_below"),
)

mutate(
    "src/convex/clear_winner.cpp",
    cases(
        "convex/few_points",
        "no_contest_names_a_loser_of_a_near_tie",
        "no_contest_trusts_subnormal_squares",
    ),
    ("margin", "contest_margin = 0x1p-46", "contest_margin = 0"),
    ("underflow in a distance", "size > 0x1p-900", "size > 0"),
    ("underflow in an area", "hn::Set(d, 0x1p-400)", "hn::Zero(d)"),
)

mutate("src/planar/cell_grid.cpp", PLANAR, ("slack", "slack = 0x1p-8", "slack = 0"))
mutate(
    "src/planar/gap_bounds.hpp",
    PLANAR,
    ("margin", "* 0x1p-50", "* 0x1p-62"),
    ("underflow", "+ (16 * DBL_MIN)", ""),
    ("underflow in a length", "square > 0x1p-900", "square > 0"),
)
mutate("src/planar/box_tree.cpp", PLANAR, ("bound of a side", "0x1p-49 * run", "0 * run"))
mutate(
    "src/planar/segment_index.cpp",
    cases("planar/intersections", "hard_families_match_brute_force"),
    ("bound of a side", "return hn::Or(", "a_error = b_error = hn::Zero(Tag()); return hn::Or("),
)
mutate("planar/grid.hpp", PLANAR, ("bound of a cell", "0x1p-50 * (std::fabs(estimate) + 1)", "0"))

mutate(
    "primitive/sort_xy.hpp",
    cases("convex/hull_large", "the_sort_resolves_ties"),
    ("repeated points", "same(i, j) ? i < j", "same(i, j) ? i > j"),
)
mutate(
    "primitive/segment_distance.hpp",
    cases("primitive/segment", "distances_match_the_oracle"),
    (
        "equal distances",
        "gap.compare(best) == Sign::negative",
        "gap.compare(best) != Sign::positive",
    ),
)
mutate(
    "convex/diameter.hpp",
    cases("convex/diameter", "of_equal_ones_the_least_pair_wins", "random_whole_coordinates"),
    ("equal lengths", "pair < best", "pair > best"),
)
mutate(
    "convex/queries.hpp",
    cases("convex/queries", "grid_polygons"),
    ("equal extremes", "return ties_with_first ? 0 :", "return false ? 0 :"),
)
mutate(
    "convex/queries.hpp",
    cases("convex/queries", "polygons_too_large_to_scan"),
    ("top of the box", "int{top < get_y(point)}", "int{top <= get_y(point)}"),
)
mutate(
    "convex/overlay.hpp",
    cases(
        "convex/pair", "the_common_part_of_long_boundaries", "boxes_that_are_apart_need_no_sweep"
    ),
    ("end of a leap", "next_low = shown - 1", "next_low = std::min(shown, low.size() - 1)"),
    ("boxes that touch", "std::min(a_top, b_top) <", "std::min(a_top, b_top) <="),
)
mutate(
    "convex/tour.hpp",
    cases("convex/hull_large", "points_that_come_in_order"),
    ("equal x in a rising pile", "return a < b;", "return !(b < a);"),
    ("equal x in a falling pile", "return b < a;", "return !(a < b);"),
)
mutate(
    "src/convex/few_points.cpp",
    cases("convex/hull", "three_or_four_points_in_every_order"),
    ("equal x in a triple", " | (is_greater[1] & ~is_less[0])", ""),
)
mutate(
    "convex/flush_jaws.hpp",
    CALIPERS,
    ("equal optima", "other[0] < jaws()[0]", "other[0] > jaws()[0]"),
)
mutate(
    "convex/width.hpp",
    CALIPERS,
    ("parallel edges", "std::min(top.from, top.to)", "std::max(top.from, top.to)"),
)
mutate(
    "convex/min_rectangle.hpp",
    CALIPERS,
    ("parallel edges", "std::min(far.from, far.to)", "std::max(far.from, far.to)"),
    ("perpendicular edges", "std::min(right.from, right.to)", "std::max(right.from, right.to)"),
)
mutate(
    "convex/closest_pair.hpp",
    CALIPERS,
    ("equal lengths", "pair < best", "pair > best"),
    ("equal lengths among few", "policy) == Sign::negative;", "policy) != Sign::positive;"),
    ("repeated points", "i < least[0]", "i <= least[0]"),
)
mutate("convex/pair_distance.hpp", PAIRS, ("equal lengths", "pair < best", "pair > best"))
mutate(
    "convex/contact.hpp",
    PAIRS,
    ("equal depths", "rank(step) > rank(*best)", "rank(step) < rank(*best)"),
)

mutate(
    "src/planar/hot_cells.cpp",
    NODING,
    (
        "corner of a cell",
        "height(-0.5, -0.5) != Sign::positive",
        "height(-0.5, -0.5) == Sign::negative",
    ),
)
