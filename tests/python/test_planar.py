from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import shapely
from shapely import LineString, MultiLineString, Point, box, from_wkt

import vernier

FRAME = from_wkt("POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0), (1 1, 2 1, 2 2, 1 2, 1 1))")
TRIANGLE = [(0, 0), (4, 0), (0, 3)]
CROSS = [[(0, 0), (3, 1)], [(0, 1), (1, 0)]]


def test_area():
    nested = shapely.GeometryCollection(
        [Point(9, 9), shapely.MultiPolygon([FRAME, box(5, 5, 6, 7)])]
    )
    assert vernier.area([FRAME, nested, LineString(TRIANGLE)]).tolist() == [15, 17, 0]
    assert vernier.area(np.array(TRIANGLE)) == 6
    assert vernier.area(np.array([*TRIANGLE, (0, 0)][::-1])) == 6
    assert vernier.area(box(0, 0, 0.1, 0.3), details=True).exact == Fraction(0.1) * Fraction(0.3)


def test_lattice_points():
    assert vernier.lattice_points(TRIANGLE) == (3, 8)
    side = 10**30
    counts = vernier.lattice_points([(0, 0), (side, 0), (side, side), (0, side)])
    assert counts == ((side - 1) ** 2, 4 * side)
    assert type(counts.interior) is type(vernier.lattice_points(FRAME).interior) is int
    assert vernier.lattice_points([FRAME, None]).boundary.tolist() == [20, None]


def test_validate():
    bow = [(0, 0), (4, 4), (4, 0), (0, 4)]
    assert vernier.validate(FRAME) is True
    assert vernier.validate([FRAME, shapely.Polygon(bow), None]).tolist() == [True, False, False]
    assert vernier.validate([TRIANGLE, bow, [*TRIANGLE, (0, 0)]]).tolist() == [True, False, True]
    assert not vernier.validate(shapely.LinearRing(bow))
    found = vernier.validate(LineString(bow), details=True)
    assert (found.valid, found.simple, found.geometry) == (True, False, Point(2, 2))
    found = vernier.validate(np.array([(0, 0), (1, np.inf), (1, 0)]), details=True)
    assert (found.valid, found.reason, found.index) == (False, "not_finite", 1)


def test_locate():
    points = np.array([(1, 1), (2, 1.5), (4, 3)])
    for polygon in (TRIANGLE, shapely.Polygon(TRIANGLE)):
        assert vernier.locate(polygon, points).tolist() == ["inside", "boundary", "outside"]
    assert vernier.locate(shapely.Polygon(TRIANGLE), (Fraction(4, 3), 2)) == "boundary"
    assert vernier.locate(FRAME, Point(1.5, 1.5)) == "outside"
    given = [Point(1.5, 1.5), None, Point(3, 3), Point(9, 9)]
    found = vernier.locate([None, FRAME, box(1, 1, 2, 2)], given, details=True)
    assert found.location.tolist() == ["inside", None, "inside", "outside"]
    assert found.record.tolist() == [2, -1, 1, -1]
    assert vernier.locate(FRAME, np.zeros((3, 4, 2))).shape == (3, 4)


def test_intersections():
    found = vernier.intersections([None, *shapely.linestrings(CROSS)], details=True)
    assert (found.segments.tolist(), found.records.tolist()) == ([[0, 1]], [[1, 2]])
    assert (found.case.tolist(), found.geometry.tolist()) == ([0], [Point(0.75, 0.25)])
    assert vernier.intersections(CROSS) == [[(Fraction(3, 4), Fraction(1, 4))]]
    assert vernier.intersections(np.array(CROSS)).coordinates.tolist() == [[0.75, 0.25]] * 2
    assert vernier.intersections(FRAME).shape == (0,)


@pytest.mark.parametrize("size", [0.1, Decimal("0.1"), Fraction(1, 10)])
def test_node(size):
    lines = [[(0, 0), (2, 1)], [(0, 1), (1, 0)]]
    noded = vernier.node([*shapely.linestrings(lines), None, Point(0, 0)], size)
    assert noded.tolist() == [
        MultiLineString([[(0, 0), (0.7, 0.3)], [(0.7, 0.3), (2, 1)]]),
        MultiLineString([[(0, 1), (0.7, 0.3)], [(0.7, 0.3), (1, 0)]]),
        None,
        MultiLineString(),
    ]
    assert (shapely.from_ragged_array(*vernier.node(np.array(lines), size)) == noded[:2]).all()
    meeting = (Fraction(7, 10), Fraction(3, 10))
    first = [[(0, 0), meeting], [meeting, (2, 1)]]
    assert vernier.node(lines, size)[0] == first
    assert (
        vernier.node(shapely.linestrings(lines), size, details=True).exact_coordinates[0] == first
    )
    assert len(vernier.node(MultiLineString(lines), size).geoms) == 4
