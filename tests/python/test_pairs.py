from fractions import Fraction

import numpy as np
import pytest
import shapely
from shapely import LineString, Point, box

import vernier

UNIT = box(0, 0, 1, 1)
BENT = shapely.Polygon([(0, 0), (4, 0), (1, 1), (0, 4)])


def test_distances():
    assert vernier.distance(UNIT, Point(4, 5)) == 5
    assert vernier.max_distance(UNIT, Point(3, 4)) == 5
    found = vernier.distance(LineString([(0, 0), (3, 1)]), Point(0, 1), details=True)
    assert found.exact_squared == Fraction(9, 10)
    assert found.exact_coordinates == [(Fraction(3, 10), Fraction(1, 10)), (0, 1)]
    assert found.geometry == LineString([(0.3, 0.1), (0, 1)])
    assert vernier.distance(BENT, Point(2, 2), details=True).exact_squared == Fraction(8, 5)
    assert vernier.distance(BENT, Point(2, 2), hull=True) == 0
    assert vernier.distance([(0, 0), (6, 0)], (3, 4)) == 5


def test_clearance_is_negative_for_an_overlap():
    others = [box(3, 0, 4, 1), box(1, 0, 2, 1), box(0.75, 0, 2, 1), None]
    np.testing.assert_array_equal(vernier.clearance(UNIT, others), [2, 0, -0.25, np.nan])
    assert vernier.clearance(UNIT, others[2]) == -0.25
    found = vernier.clearance(UNIT, others, details=True)
    assert found.relation.tolist() == ["apart", "touching", "overlapping", None]
    assert found.exact_squared.tolist() == [4, 0, Fraction(1, 16), None]


def test_minkowski():
    assert vernier.minkowski_sum(UNIT, box(2, 2, 3, 4)).equals(box(2, 2, 4, 5))
    assert vernier.minkowski_difference(UNIT, box(2, 2, 3, 4)).equals(box(-3, -4, -1, -1))
    third = Fraction(1, 3)
    moved = vernier.minkowski_sum([(0, 0), (1, 0), (0, 1)], (third, 10**30))
    assert moved == [(third, 10**30), (1 + third, 10**30), (third, 10**30 + 1)]


def test_other_shapes_are_refused_unless_their_hulls_are_asked_for():
    with pytest.raises(vernier.Error, match=r"row 1: B is not convex.*hull=True"):
        vernier.clearance(UNIT, [UNIT, BENT])
    assert vernier.minkowski_sum(BENT, Point(0, 0), hull=True).area == 8


def test_classify():
    first = np.array([[0, 0], [2, 2]])
    others = np.array([[[0, 2], [2, 0]], [[0, 1], [2, 3]], [[1, 1], [3, 3]]])
    assert vernier.classify(first, others).tolist() == [0, 7, 9]
    assert vernier.classify(first, others[0]) == 0
    found = vernier.classify(LineString(first), shapely.linestrings(others), details=True)
    assert found.name.tolist() == ["proper", "parallel", "collinear_overlap"]
    assert found.geometry.tolist() == [Point(1, 1), None, LineString([(1, 1), (2, 2)])]


def test_arrays_broadcast():
    across, along = shapely.points([[[0, 0]], [[1, 0]]]), shapely.points([[2, 0], [3, 0], [5, 0]])
    assert vernier.distance(across, along).tolist() == [[2, 3, 5], [1, 2, 4]]
    assert vernier.distance(along[:1], along).tolist() == [0, 1, 3]
    with pytest.raises(vernier.Error, match="cannot be paired"):
        vernier.distance(along[:2], along)


def test_a_missing_partner_gives_none():
    assert vernier.minkowski_sum(None, [UNIT, UNIT]).tolist() == [None, None]
    assert vernier.minkowski_sum([UNIT, None], Point(0, 0))[1] is None
    assert np.isnan(vernier.distance(UNIT, None))
