from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import shapely

import oracle
import vernier


def minus(p, q):
    return [x - y for x, y in zip(p, q, strict=True)]


def flat(*points):
    return oracle.determinant([minus(p, points[-1]) for p in points[:-1]])


def lifted(*points):
    rows = [minus(p, points[-1]) for p in points[:-1]]
    return oracle.determinant([[*row, sum(x * x for x in row)] for row in rows])


ORIGIN = (0, 0)
FORMULAS = [
    (vernier.orientation, 3, 2, flat),
    (vernier.cross_sign, 2, 2, lambda u, v: oracle.cross(ORIGIN, u, v)),
    (vernier.dot_sign, 2, 2, lambda u, v: oracle.dot(ORIGIN, u, v)),
    (vernier.cross_sign, 4, 2, lambda a, b, c, d: oracle.cross(ORIGIN, minus(b, a), minus(d, c))),
    (vernier.dot_sign, 4, 2, lambda a, b, c, d: oracle.dot(ORIGIN, minus(b, a), minus(d, c))),
    (
        vernier.compare_distances,
        4,
        2,
        lambda a, b, c, d: oracle.squared(a, b) - oracle.squared(c, d),
    ),
    (vernier.in_circle, 4, 2, lifted),
    (vernier.orientation_3d, 4, 3, flat),
    (vernier.in_sphere, 5, 3, lifted),
]
SCALES = {
    "tenths": lambda whole: whole * 0.1 + 0.3,
    "tiny": lambda whole: whole * 5e-324,
    "int64": lambda whole: whole * (2**61 + 1),
    "fractions": lambda whole: whole.astype(object) * Fraction(1, 3),
}


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize(("function", "count", "dimension", "formula"), FORMULAS)
def test_signs_match_fractions(function, count, dimension, formula, scale):
    rows = SCALES[scale](np.random.default_rng(3).integers(-2, 3, (60, count, dimension)))
    expected = [oracle.sign(formula(*oracle.exact(row))) for row in rows.tolist()]
    assert function(*rows.swapaxes(0, 1)).tolist() == expected
    assert [function(*row) for row in rows] == expected
    assert [function(*row) for row in rows.tolist()] == expected


def test_kinds_of_points():
    assert vernier.orientation(*shapely.points([(0, 0), (1, 0), (0, 1)])) == 1
    assert vernier.orientation(*[(Decimal(i) / 10, Decimal(3 * i) / 10) for i in (1, 2, 3)]) == 0
    assert vernier.orientation((0.0, 0), (2**60, 2**60), (2**60, 2**60 + 1)) == 1
    grid = np.array([[(0, 1), (0, 0)], [(0, -1), (5, 1)]], dtype=np.float32)
    assert vernier.orientation((0, 0), (1, 0), grid).tolist() == [[1, 0], [-1, 1]]
    assert vernier.orientation((0, 0), (1, 0), np.empty((0, 2))).tolist() == []


def test_policies():
    points = (0, 0), (1, 0), (2, 1e-10)
    assert vernier.orientation(*points, policy="eps") == 0
    assert vernier.orientation(*points, policy="eps=0") == 1
    assert vernier.orientation(*points, policy="rational") == 1
    with pytest.raises(vernier.Error, match="whole"):
        vernier.orientation(*points, policy="integer")


@pytest.mark.parametrize("bad", [(np.nan, 0), (1, 2, 3), None, ("1", 2), shapely.Point()])
@pytest.mark.parametrize("policy", ["exact", "eps"])
def test_bad_points(bad, policy):
    with pytest.raises(vernier.Error):
        vernier.orientation((0, 0), (1, 0), bad, policy=policy)


def test_the_first_bad_row_is_named():
    points = np.zeros((300_000, 2))
    points[[123_456, 299_999], 0] = np.inf
    with pytest.raises(vernier.Error) as caught:
        vernier.orientation((0, 0), (1, 0), points)
    assert caught.value.row == 123_456
