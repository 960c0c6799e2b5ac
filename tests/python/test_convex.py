"""Hulls and calipers against brute force."""

import numpy as np
import pytest
import shapely

import oracle
import vernier


def samples():
    random = np.random.default_rng(1)
    for _ in range(4):
        along = random.random(7)
        yield random.random((7, 2))
        yield random.integers(0, 4, (8, 2)).astype(float)
        yield np.c_[0.1 + 0.7 * along, 0.3 + 0.9 * along]
        yield (500_000, 4_000_000) + 0.1 * random.integers(0, 9, (7, 2))


@pytest.mark.parametrize("points", list(samples()))
def test_measures_match_brute_force(points):
    exact = oracle.exact(points)
    boxes = list(oracle.boxes(exact))
    expected = {
        vernier.diameter: oracle.squared_diameter(exact),
        vernier.width: min(a * a / scale for a, _, scale in boxes),
        vernier.min_perimeter_rectangle: min(4 * (a + b) ** 2 / scale for a, b, scale in boxes),
        vernier.min_enclosing_circle: oracle.squared_radius(exact),
    }
    for given in (points, exact, shapely.multipoints(points)):
        for policy in ("exact", "rational"):
            options = {"policy": policy, "details": True}
            assert vernier.convex_hull(given, **options).indices.tolist() == oracle.hull(exact)
            for function, square in expected.items():
                assert function(given, **options).exact_squared == square
            box = vernier.min_area_rectangle(given, **options)
            assert box.exact == min(a * b / scale for a, b, scale in boxes)
            assert box.value == float(box.exact)
            assert oracle.area(box.exact_coordinates) == box.exact


@pytest.mark.parametrize("points", list(samples()))
def test_enclosures_hold_every_point(points):
    exact = oracle.exact(points)
    corners = oracle.exact(vernier.min_area_rectangle(points))
    assert len(corners) == 4
    assert all(oracle.cross(corners[i - 1], corners[i], p) >= 0 for i in range(4) for p in exact)
    centre, radius = vernier.min_enclosing_circle(points)
    (centre, (radius, _)) = oracle.exact([centre, (radius, 0)])
    assert all(oracle.squared(centre, p) <= radius**2 for p in exact)


def test_plain_results_of_a_rectangle():
    box = shapely.box(0, 0, 4, 3)
    assert vernier.convex_hull(box).wkt == "POLYGON ((0 0, 4 0, 4 3, 0 3, 0 0))"
    assert vernier.min_area_rectangle(box).equals(box)
    assert vernier.min_perimeter_rectangle(box).equals(box)
    assert (vernier.diameter(box), vernier.width(box)) == (5, 3)
    assert vernier.min_enclosing_circle(box) == vernier.Disk(shapely.Point(2, 1.5), 2.5)
    found = vernier.min_area_rectangle(box, details=True)
    assert (found.length, found.width, found.angle) == (4, 3, 0)


def test_collinear_points_are_kept_on_request():
    points = np.array([[0, 0], [2, 0], [1, 0], [0, 2]])
    assert vernier.convex_hull(points).tolist() == [0, 1, 3]
    assert vernier.convex_hull(points, keep_collinear=True).tolist() == [0, 2, 1, 3]


def test_eps_is_plain_floating_point():
    points = [(0, 0), (1, -1e-10), (2, 0), (1, 1)]
    assert vernier.convex_hull(points) == [0, 1, 2, 3]
    assert vernier.convex_hull(points, policy="eps") == [0, 2, 3]
    assert vernier.convex_hull(points, policy="eps=1e-12") == [0, 1, 2, 3]
    assert vernier.diameter(points, policy="eps", details=True).exact_squared is None


@pytest.mark.parametrize("threads", [1, 2, None])
def test_large_inputs_on_threads(threads):
    points = np.random.default_rng(2).random((400_000, 2))
    points[[5, 399_999, 200_000, 77]] = [(-1, -1), (2, -1), (2, 2), (-1, 2)]
    assert vernier.convex_hull(points, threads=threads).tolist() == [5, 399_999, 200_000, 77]
    scales = np.arange(1.0, 70_001)
    boxes = shapely.box(0, 0, 3 * scales, 4 * scales)
    assert (vernier.diameter(boxes, threads=threads) == 5 * scales).all()
    assert shapely.equals(vernier.convex_hull(boxes, threads=threads), boxes).all()
