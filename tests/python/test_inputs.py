"""Each kind of input, and the kind that comes back."""

import tracemalloc
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import shapely
from shapely import LineString, Point, box, from_wkt

import vernier

POINTS = np.array([[0.0, 0], [4, 0], [1, 1], [0, 3]])
LAYOUTS = {
    "fortran": np.asfortranarray(POINTS),
    "strided": np.repeat(POINTS, 2, axis=0)[::2],
    "reversed": POINTS[::-1].copy()[::-1],
    "read-only": np.frombuffer(POINTS.tobytes()).reshape(-1, 2),
    "unaligned": np.frombuffer(b"\0" + POINTS.tobytes(), offset=1).reshape(-1, 2),
    "table": pd.DataFrame({"x": POINTS[:, 0], "y": POINTS[:, 1].astype(int)}),
    "rows": list(POINTS),
    "tuples": tuple(map(tuple, POINTS)),
    **{name: POINTS.astype(name) for name in (">f8", "f2", "f4", "g", "u1", "i4", "u8", "O")},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_and_types(layout):
    assert list(vernier.convex_hull(LAYOUTS[layout])) == [0, 1, 3]
    assert vernier.diameter(LAYOUTS[layout]) == 5


def test_contiguous_doubles_are_not_copied():
    points = np.random.default_rng(1).random((100_000, 2))
    tracemalloc.start()
    vernier.convex_hull(points)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < points.nbytes / 10


@pytest.mark.parametrize("dtype", [np.int64, np.uint64, np.longdouble, object])
def test_numbers_beyond_doubles_stay_exact(dtype):
    points = (POINTS.astype(np.int64) + 2**62).astype(dtype)
    assert list(vernier.convex_hull(points)) == [0, 1, 3]
    assert vernier.area(points, details=True).exact == Fraction(7, 2)
    assert vernier.diameter(np.stack([points, points])).tolist() == [5, 5]


def test_lists_stay_exact_and_give_fractions():
    tenths = [(Decimal(i) / 10, Decimal(3 * i) / 10) for i in (1, 2, 3)]
    assert vernier.convex_hull(tenths) == [0, 2]
    assert len(vernier.convex_hull([(float(x), float(y)) for x, y in tenths])) == 3
    area = vernier.area([(0, 0), (1, 0), (0, 1)])
    assert (type(area), area) == (Fraction, Fraction(1, 2))
    centre = vernier.min_enclosing_circle([(0, 0), (Fraction(2, 3), 0)]).centre
    assert centre == (Fraction(1, 3), 0)
    assert vernier.diameter([(2**60 + 1, 0.0), (2.0**60, 0.0)]) == 1
    assert vernier.minkowski_sum([(0.5, 0)], [(0.25, 1)]) == [(0.75, 1)]
    assert vernier.area([(0, 0), (1, 0), (0, 1)], policy="eps") == 0.5


def test_integers_longer_than_python_prints():
    side = 7**9000
    corners = [(-side, 0), (0, 0), (0, Fraction(1, side + 1)), (-side, Fraction(1, side + 1))]
    is_right = vernier.area(corners) == Fraction(side, side + 1)
    assert is_right
    is_right = set(vernier.min_area_rectangle(corners)) == set(corners)
    assert is_right


def test_lists_of_lists_are_many_geometries():
    rows = [[], [(0, 0), (3, 4)], POINTS.astype(int).tolist()]
    assert vernier.convex_hull(rows) == [[], [(0, 0), (3, 4)], [(0, 0), (4, 0), (0, 3)]]
    assert vernier.diameter([POINTS, POINTS[:2].astype(int)]).tolist() == [5, 4]
    assert vernier.convex_hull([None, [(0.5, 1)]]) == [None, [(0.5, 1)]]
    assert vernier.convex_hull([[], []]) == [[], []]
    assert vernier.convex_hull([]) == []
    assert vernier.convex_hull(np.empty((0, 2))).tolist() == []


MIXED = {
    "POINT ZM (1 2 3 4)": "POINT ZM (1 2 3 4)",
    "LINESTRING Z (2 2 0, 0 0 5, 1 1 9)": "LINESTRING Z (0 0 5, 2 2 0)",
    "LINEARRING (0 0, 0 1, 1 0, 0 0)": "POLYGON ((0 0, 1 0, 0 1, 0 0))",
    "MULTIPOINT (EMPTY, (1 1), (0 0))": "LINESTRING (0 0, 1 1)",
    "MULTIPOLYGON (EMPTY, ((0 0, 0 1, 1 0, 0 0)))": "POLYGON ((0 0, 1 0, 0 1, 0 0))",
    "GEOMETRYCOLLECTION (POINT (0 3), GEOMETRYCOLLECTION (MULTILINESTRING ((0 0, 4 0))))": (
        "POLYGON ((0 0, 4 0, 0 3, 0 0))"
    ),
    "POINT EMPTY": "POLYGON EMPTY",
    "POLYGON EMPTY": "POLYGON EMPTY",
    "GEOMETRYCOLLECTION EMPTY": "POLYGON EMPTY",
    None: None,
}


def test_mixed_missing_and_empty_geometries():
    geometries = from_wkt(list(MIXED))
    assert shapely.to_wkt(vernier.convex_hull(geometries)).tolist() == list(MIXED.values())
    singly = [vernier.convex_hull(geometry) for geometry in geometries]
    assert shapely.to_wkt(singly).tolist() == list(MIXED.values())
    np.testing.assert_array_equal(vernier.area(geometries), [0, 0, 0, 0, 0.5, 0, *[np.nan] * 4])
    assert vernier.validate(geometries).tolist() == [True] * 9 + [False]
    assert vernier.distance(geometries, Point(1, 2))[[0, 3]].tolist() == [0, 1]


def test_hull_vertices_keep_z_and_m():
    expected = {
        "LINESTRING Z (0 3 1, 4 0 2, 1 1 3, 0 0 4)": "POLYGON Z ((0 0 4, 4 0 2, 0 3 1, 0 0 4))",
        "POINT Z EMPTY": "POLYGON EMPTY",
        "MULTIPOINT M (EMPTY, (1 1 7), (0 0 8))": "LINESTRING M (0 0 8, 1 1 7)",
        "LINESTRING (1 1, 0 0)": "LINESTRING (0 0, 1 1)",
        None: None,
    }
    geometries = from_wkt(list(expected))
    for hulls in (
        vernier.convex_hull(geometries),
        vernier.convex_hull(geometries, details=True).geometry,
        [vernier.convex_hull(geometry) for geometry in geometries],
    ):
        assert shapely.to_wkt(hulls).tolist() == list(expected.values())
    projected = vernier.convex_hull(shapely.set_srid(Point(27, 0, 5), 4326), crs=3067)
    assert (projected.x, projected.z) == (pytest.approx(500_000), 5)
    assert shapely.get_srid(projected) == 3067


@pytest.mark.parametrize("shape", [(0,), (1,), (2,), (2, 3), (2, 0, 3)])
def test_arrays_of_geometries_keep_their_shape(shape):
    sides = 1.0 + np.arange(np.prod(shape)).reshape(shape)
    boxes = shapely.box(0, 0, sides, 1).T
    np.testing.assert_array_equal(vernier.area(boxes), sides.T, strict=True)
    assert vernier.convex_hull(boxes).shape == boxes.shape


def test_the_srid_is_kept():
    marked = shapely.set_srid(box(0, 0, 1, 1), 3067)
    assert shapely.get_srid(vernier.convex_hull(marked)) == 3067
    assert shapely.get_srid(vernier.convex_hull([marked, Point(0, 0)])).tolist() == [3067, 0]


@pytest.mark.parametrize("width", [np.int32, np.int64])
def test_coordinates_plus_offsets(width):
    parts = [box(0, 0, 1, 1), box(2, 0, 3, 1)]
    geometries = [
        shapely.MultiPolygon(parts),
        shapely.MultiPolygon(),
        shapely.MultiPolygon(parts[:1]),
    ]
    kind, coordinates, offsets = shapely.to_ragged_array(shapely.force_3d(geometries))
    ragged = (kind, coordinates, tuple(level.astype(width) for level in offsets))
    np.testing.assert_array_equal(vernier.area(ragged), [2, np.nan, 1])
    hulls = vernier.convex_hull(ragged)
    expected = [box(0, 0, 3, 1), shapely.Polygon(), parts[0]]
    assert shapely.equals(shapely.from_ragged_array(*hulls), expected).all()
    np.testing.assert_array_equal(vernier.area(hulls), [3, np.nan, 1])
    centres = shapely.from_ragged_array(*vernier.min_enclosing_circle(ragged).centre)
    assert centres.tolist() == [Point(1.5, 0.5), Point(), Point(0.5, 0.5)]
    assert vernier.diameter((POINTS, np.array([0, 2, 2, 3], dtype=width)))[[0, 2]].tolist() == [
        4,
        0,
    ]


def test_offsets_without_their_type_are_not_guessed_at():
    untyped = shapely.to_ragged_array([box(0, 0, 3, 4)])[1:]
    assert vernier.diameter(untyped).tolist() == [5]
    with pytest.raises(vernier.Error, match="do not tell the type"):
        vernier.area(untyped)


def test_flat_hulls_with_offsets_are_closed_rings():
    lines = [LineString([(0, 0), (1, 1)]), LineString([(2, 2), (2, 2)])]
    hulls = vernier.convex_hull(shapely.to_ragged_array(lines))
    assert shapely.to_wkt(shapely.from_ragged_array(*hulls)).tolist() == [
        "POLYGON ((0 0, 1 1, 1 1, 0 0))",
        "POLYGON ((2 2, 2 2, 2 2, 2 2))",
    ]
    assert vernier.clearance(hulls, (2, 2)).tolist() == [2**0.5, 0]
    points = shapely.to_ragged_array([Point(3, 4), Point()])
    np.testing.assert_array_equal(vernier.distance(points, (0, 0)), [5, np.nan])


@pytest.mark.parametrize(
    "names",
    [
        ("y", "x"),
        ("Lat", "Lon"),
        ("stop_northing", "stop_easting"),
        ("decimalLatitude", "decimalLongitude"),
        ("North", "East"),
        ("ycoord", "xcoord"),
        ("y1", "x1"),
    ],
)
def test_column_names_set_the_axes(names):
    frame = pd.DataFrame([(0.5, 5.0)], columns=names)
    for given in (frame, frame[list(names[::-1])]):
        assert vernier.locate(box(0, 0, 10, 1), given).tolist() == ["inside"]


def test_the_radius_about_an_exact_centre_is_the_least():
    far = [(10**18, 0), (10**18 + 2, 0)]
    assert vernier.min_enclosing_circle(far) == ((10**18 + 1, 0), 1)
    # The float nearest to 0.3 is below it.
    circles = vernier.min_enclosing_circle([far, [(0, 0), (Decimal("0.6"), 0)], []], details=True)
    assert circles.value[:2].tolist() == [1, 0.3]
    assert circles.radius[:2].tolist() == [1, np.nextafter(0.3, 1)]
    assert np.isnan(circles.radius[2])


@pytest.mark.parametrize("point", [(np.inf, Fraction(1)), (np.inf, np.inf), (Fraction(1), np.nan)])
def test_a_bad_point_beside_fractions_is_no_empty_one(point):
    with pytest.raises(vernier.Error, match="NaN or infinite"):
        vernier.locate([(0, 0), (Fraction(1, 3), 0), (0, 1)], [(Fraction(1, 7), 0), point])


def test_masks_are_never_ignored():
    rows = list(np.ma.masked_equal(POINTS, 4))
    geometries = np.ma.array([Point(0, 0), Point(1, 1)], mask=[False, True], dtype=object)
    for masked in rows, geometries:
        with pytest.raises(vernier.Error, match="masked"):
            vernier.width(masked)


def test_srids_must_agree_and_are_kept():
    bow = shapely.set_srid(LineString([(0, 0), (2, 2), (2, 0), (0, 2)]), 3067)
    for operation in vernier.distance, vernier.locate:
        with pytest.raises(vernier.Error, match="3067 and 4326"):
            operation(bow, shapely.set_srid(Point(1, 1), 4326))
    assert shapely.get_srid(vernier.intersections(bow)).tolist() == [3067]


def test_srids_need_only_agree_in_each_row():
    starts = shapely.set_srid([Point(0, 0)] * 3, [3067, 3857, 0])
    ends = shapely.set_srid([Point(3, 4)] * 3, [3067, 3857, 32635])
    assert vernier.distance(starts, ends).tolist() == [5, 5, 5]
    assert shapely.get_srid(vernier.minkowski_sum(starts, ends)).tolist() == [3067, 3857, 32635]
    with pytest.raises(vernier.Error, match=r"row 1: .* 3857 and 3067"):
        vernier.distance(starts, ends[0])
    with pytest.raises(vernier.Error, match=r"row 1: .* 3067 and 3857"):
        vernier.distance(starts[:, None], ends)
    # Each point is tried in all the polygons.
    squares = shapely.set_srid([box(0, 0, 1, 1)] * 2, [3067, 3857])
    with pytest.raises(vernier.Error, match="3067 and 3857"):
        vernier.locate(squares, starts[:2])


def test_a_faulty_polygon_of_locate_is_named_by_its_row():
    rings = np.array([[(0, 0), (1, 0), (0, 1)], [(0, 0), (1, np.inf), (0, 1)]])
    for policy in "exact", "rational", "eps":
        with pytest.raises(vernier.Error, match=r"row 1: .* at index 1"):
            vernier.locate(rings, (0, 0), policy=policy)


def test_pandas_missing_value_passes_through():
    areas = vernier.area(pd.Series([box(0, 0, 2, 3), pd.NA], dtype=object))
    assert areas.fillna(-1).tolist() == [6, -1]


def test_results_to_check_are_counted_and_in_range():
    with pytest.raises(vernier.Error, match="1 results for 2 inputs"):
        vernier.check("area", [box(0, 0, 1, 1)] * 2, against=[1])
    with pytest.raises(vernier.Error, match="range"):
        vernier.check("area", box(0, 0, 1, 1), against=10**400)
