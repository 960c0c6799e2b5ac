import math
import pickle
from fractions import Fraction

import geopandas
import numpy as np
import pytest
import shapely
from shapely import LineString, Point, box

import oracle
import vernier

# The second point is a vertex by 2^-53, which plain floating point loses.
HARD = [(0.5 + 2**-53, 0.5), (12.0, 12.0), (3.25, 1.125), (24.0, 24.0), (30.125, -7.0)]
BOX = box(0, 0, 4, 3)
BOW = shapely.Polygon([(0, 0), (4, 4), (4, 0), (0, 4)])


def test_a_run_is_judged():
    assert 1 in oracle.hull(oracle.exact(HARD))
    assert oracle.cross(HARD[0], HARD[1], HARD[3]) == 0
    both = geopandas.GeoSeries([shapely.MultiPoint(HARD), BOX], index=["hard", "box"])
    assert vernier.check("convex_hull", both).to_dict() == {"hard": "wrong", "box": "exact"}
    assert vernier.check("hull", both, policy="exact").tolist() == ["exact", "exact"]
    found = vernier.check(vernier.convex_hull, HARD, details=True)
    assert (found.covers, found.wrong_decisions > 0, 0 < found.outside_by < 1e-15) == (
        False,
        True,
        True,
    )
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("kind", [list, np.array, shapely.MultiPoint])
def test_a_failure_shrinks_in_kind(kind):
    found = vernier.check("convex_hull", kind(HARD), shrink=True)
    assert type(found.shrunk) is type(kind(HARD))
    points = found.shrunk if kind in (list, np.array) else shapely.get_coordinates(found.shrunk)
    assert len(points) == 3
    assert oracle.cross(*oracle.exact(points)) != 0
    assert "0x1" in found.cpp
    assert vernier.check("convex_hull", [BOX], shrink=True).shrunk.tolist() == [None]


def test_shrunk_shapes_keep_their_parts():
    sliver = shapely.Polygon([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)])
    shrunk = vernier.check("area", shapely.MultiPolygon([sliver]), shrink=True).shrunk
    assert shrunk.geom_type.endswith("Polygon")
    assert vernier.check("area", shrunk) == "wrong"
    line, point = vernier.check(
        "distance", LineString([(0.1, 0.3), (0.3, 0.9)]), Point(0.2, 0.6), shrink=True, ulps=0
    ).shrunk
    assert (type(line), type(point)) == (LineString, Point)


def test_missing_geometries_get_no_verdict():
    given = [BOX, None]
    assert vernier.check("validate", given, against=shapely.is_valid(given)).tolist() == [
        "exact",
        None,
    ]


@pytest.mark.parametrize(
    ("operation", "inputs", "right", "wrong"),
    [
        ("convex_hull", [BOX], BOX, box(0, 0, 4, 2)),
        ("convex_hull", [[(0, 0), (1, 1), (4, 0), (0, 4)]], np.array([2, 3, 0]), [0, 2, 1, 3]),
        ("convex_hull", [np.array(BOX.exterior.coords)], BOX.exterior.coords, [(0, 0), (4, 3)]),
        ("diameter", [BOX], 5, 4),
        ("width", [BOX], 3.0, math.nan),
        ("min_area_rectangle", [BOX], BOX, box(0, 0, 4, 4)),
        ("min_perimeter_rectangle", [BOX], 14, 12),
        (
            "min_enclosing_circle",
            [BOX],
            vernier.Disk(Point(2, 1.5), 2.5),
            vernier.Disk((2, 1), 2.5),
        ),
        ("area", [BOX], Fraction(12), 11),
        ("validate", [BOW], False, True),
        ("validate", [BOX], {"valid": True, "simple": True}, {"valid": True, "simple": False}),
        ("distance", [BOX, Point(7, 7)], LineString([(4, 3), (7, 7)]), 6),
        ("max_distance", [BOX, Point(0, 0)], 5, 0),
        ("classify", [[(0, 0), (2, 2)], [(0, 2), (2, 0)]], 0, 7),
        ("locate", [BOX, (4, 1)], "boundary", "inside"),
        ("locate", [[BOX], (9, 1)], {"location": "outside", "record": None}, True),
    ],
)
def test_other_results_are_judged(operation, inputs, right, wrong):
    assert vernier.check(operation, *inputs, against=right) == "exact"
    assert vernier.check(operation, *inputs, against=wrong) == "wrong"


def test_many_results_and_leeway():
    lengths = [5, 5 + 4 * math.ulp(5), 5.1]
    assert vernier.check("diameter", [BOX] * 3, against=lengths).tolist() == [
        "exact",
        "rounded",
        "wrong",
    ]
    assert vernier.check("diameter", BOX, against=lengths[1], ulps=2) == "wrong"
    short = box(0, 0, 4, 3 - math.ulp(3))
    assert vernier.check("rect", BOX, against=short) == "rounded"
    assert vernier.check("rect", BOX, against=short, require_cover=True) == "wrong"
    ragged = shapely.to_ragged_array([BOX, short])
    assert vernier.check("hull", [BOX, BOX], against=ragged).tolist() == ["exact", "wrong"]
    assert vernier.check("distance", BOW, Point(2, 3), against=0, hull=True) == "exact"
    assert vernier.check("area", [BOX, BOX], details=True).verdict.tolist() == ["exact"] * 2


def test_sweep():
    rows = vernier.sweep("convex_hull", HARD, tolerances=[0])
    assert [row.bits for row in rows] == [24, 53, 64, 113, 237]
    assert [(row.exact, row.wrong) for row in rows] == [(0, 1)] * 2 + [(1, 0)] * 3
    assert len(vernier.sweep("area", [BOX, BOX])) == 15


def test_audit():
    log = vernier.audit("convex_hull", HARD, most_mistakes=1)
    (mistake,) = log.mistakes
    assert mistake.predicate == "orientation"
    assert mistake.computed_value == oracle.cross(*mistake.inputs)
    assert mistake.exact_value == float(oracle.cross(*oracle.exact(mistake.inputs)))
    assert 0 < log.wrong == log.tallies["orientation"].wrong < log.calls
    assert "orientation" in str(log)
    assert pickle.loads(pickle.dumps(log)) == log
    exact = vernier.audit("convex_hull", HARD, policy="exact")
    assert (exact.wrong, exact.mistakes) == (0, [])
    tally = exact.tallies["orientation"]
    assert sum(tally.stages.values()) == tally.calls > 0


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["node", BOX], {}, "none of the operations"),
        (["distance", BOX], {}, "two inputs"),
        (["hull", [BOX, BOX]], {"against": [BOX]}, "1 results for 2"),
        (["hull", HARD], {"against": [0, 1, 5]}, "index"),
        (["area", BOX], {"against": "large"}, "no result of area"),
        (["area", BOX], {"ulps": -1}, "ulps"),
        (["hull", [(0, 0), (math.inf, 0)]], {}, "^a coordinate is NaN or infinite at index 1"),
    ],
)
def test_bad_calls(arguments, options, message):
    with pytest.raises(vernier.Error, match=message):
        vernier.check(*arguments, **options)


def test_every_given_part_of_a_circle_is_judged():
    ends = [(-5.0, 0.0), (5.0, 0.0)]
    circle = {"centre": (0.0, 0.0), "radius": 5.0}
    assert vernier.check("circle", ends, against={"value": 5.0, **circle}) == "exact"
    assert vernier.check("circle", ends, against={"value": 9.0, **circle}) == "wrong"
    with pytest.raises(vernier.Error, match="'geometry' gives a part"):
        vernier.check("circle", ends, against={**circle, "geometry": (1.0, 1.0)})
