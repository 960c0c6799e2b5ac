import dataclasses
import pickle
from decimal import Decimal
from fractions import Fraction

import geopandas
import numpy as np
import pytest
import shapely

import vernier

TRIANGLE = [(0, 0), (4, 0), (0, 3)]


def fault(function, *arguments, **options):
    with pytest.raises(vernier.Error) as caught:
        function(*arguments, **options)
    return caught.value


def test_an_error_has_its_row_and_index_and_pickles():
    points = np.zeros((30_000, 3, 2))
    points[[20_000, 29_000], 2, 1] = np.nan
    for error in (first := fault(vernier.width, points), pickle.loads(pickle.dumps(first))):
        assert isinstance(error, ValueError)
        assert (error.row, error.index) == (20_000, 2)
        assert str(error) == "row 20000: a coordinate is NaN or infinite at index 2"


@pytest.mark.parametrize("bad", [np.inf, Decimal("NaN"), np.longdouble("inf")])
def test_a_single_geometry_has_no_row(bad):
    error = fault(vernier.convex_hull, [(Fraction(1, 3), 0), (1, bad)])
    assert (error.row, error.index) == (None, 1)
    error = fault(vernier.convex_hull, shapely.LineString([(0, 0), (np.inf, 0)]))
    assert (error.row, error.index) == (None, 1)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (np.zeros((2, 5)), r"shape \(n, 2\), not \(2, 5\)"),
        (np.zeros((5, 3)), r"not \(5, 3\)"),
        (np.zeros((3, 2), complex), "real numbers"),
        (np.ma.masked_less([[1.0, 2], [-999, 3]], 0), "masked"),
        ("POINT (0 0)", "not str"),
        (7, "not int"),
        ({(0, 0), (1, 1)}, "not set"),
        ([(0, 0), (1, 2, 3)], "two coordinates at index 1"),
        ([(0, 0), ("1", 2)], "not str at index 1"),
        ([(0, 0), (None, 2)], "not NoneType at index 1"),
        ([(0, 0), (Decimal("1e999999999"), 2)], "limit"),
        ([shapely.Point(0, 0), "POINT (1 1)"], "row 1: a geometry or None is needed, not str"),
        ((1, np.zeros((3, 2)), (np.array([0, 4]),)), "past the end"),
        ((1, np.zeros((3, 2)), (np.array([0, 2, 1]),)), "less than the one before"),
        ((1, np.zeros((3, 2)), (np.array([0.0, 3]),)), "integers"),
        ((3, np.zeros((3, 2)), (np.array([0, 3]),)), "needs 2 arrays"),
        ((7, np.zeros((3, 2)), ()), "type 7"),
    ],
)
def test_bad_input(given, message):
    with pytest.raises(vernier.Error, match=message):
        vernier.convex_hull(given)


@pytest.mark.parametrize("given", [TRIANGLE, shapely.Polygon(TRIANGLE)])
@pytest.mark.parametrize(
    "options", [{"policy": "fast"}, {"policy": "eps=-1"}, {"policy": 1e-8}, {"threads": -1}]
)
def test_bad_options(given, options):
    fault(vernier.area, given, **options)


def test_the_integer_policy_needs_whole_numbers():
    assert vernier.area(TRIANGLE, policy="integer") == 6
    assert fault(vernier.area, [*TRIANGLE, (0.5, 0)], policy="integer").index == 3


@pytest.mark.parametrize("size", [0, -1, np.nan, "fine"])
def test_bad_grids(size):
    fault(vernier.node, TRIANGLE, size)


POLYGONS = [shapely.Polygon(TRIANGLE), None]
KINDS = [TRIANGLE, np.array(TRIANGLE), np.array([TRIANGLE] * 2), POLYGONS[0], POLYGONS]


@pytest.mark.parametrize("given", [*KINDS, geopandas.GeoSeries(POLYGONS, crs=3067)])
def test_results_are_frozen_and_pickle(given):
    names = "convex_hull diameter width min_area_rectangle min_perimeter_rectangle"
    names += " min_enclosing_circle area validate intersections"
    results = [getattr(vernier, name)(given, details=True) for name in names.split()]
    for name in ("distance", "max_distance", "clearance", "minkowski_sum", "locate"):
        results.append(getattr(vernier, name)(given, (1, 1), details=True))
    results.append(vernier.node(given, 1, details=True))
    for result in results:
        assert pickle.loads(pickle.dumps(result)) == result
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, dataclasses.fields(result)[0].name, 0)
    assert results[1] != results[2]


def test_functions_pickle():
    for function in (vernier.convex_hull, vernier.orientation):
        assert pickle.loads(pickle.dumps(function)) is function
