"""The races. Shapely always starts from its own objects."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely

import vernier
from race import Row

BUILDINGS = Path(__file__).resolve().parents[3] / "shared/data/buildings"


def read_outlines() -> Any:
    files = sorted(BUILDINGS.glob("*.geojson"))
    if not files:
        sys.exit(f"there are no building outlines in {BUILDINGS}")
    return shapely.get_parts([shapely.from_geojson(file.read_text()) for file in files])


def near(ours: Any, theirs: Any) -> bool:
    return bool(np.allclose(ours, theirs, rtol=1e-3, atol=0))


def same(ours: Any, theirs: Any) -> bool:
    return bool(np.array_equal(ours, theirs))


def same_areas(ours: Any, theirs: Any) -> bool:
    if isinstance(ours, vernier.Ragged):
        ours = shapely.from_ragged_array(*ours)
    return near(shapely.area(ours), shapely.area(theirs))


def same_radii(ours: Any, theirs: Any) -> bool:
    return near(ours.radius, theirs)


# Shapely's radius alone is quicker than its circle, which is a polygon.
ENCLOSURES: list[tuple[str, Any, Any, Any]] = [
    ("hull", vernier.convex_hull, shapely.convex_hull, same_areas),
    ("rectangle", vernier.min_area_rectangle, shapely.oriented_envelope, same_areas),
    ("circle", vernier.min_enclosing_circle, shapely.minimum_bounding_radius, same_radii),
]
MEASURES: list[tuple[str, Any, Any, Any]] = [
    ("width", vernier.width, shapely.minimum_width, lambda a, b: near(a, shapely.length(b))),
    ("area", vernier.area, shapely.area, near),
    ("validate", vernier.validate, shapely.is_valid, same),
]


def rows_of_one_input(outlines: Any) -> Iterator[Row]:
    ragged = shapely.to_ragged_array(outlines)
    some = list(outlines[::10])

    def rows(job: str, ours: Any, theirs: Any, agree: Any, target: float) -> Iterator[Row]:
        for name, given, goal in (("arrays", ragged, target), ("objects", outlines, 2)):
            calls = partial(ours, given, threads=1), partial(theirs, outlines)
            yield Row(job, f"outlines as {name}", *calls, agree, len(outlines), goal)
        calls = partial(each, ours, some), partial(each, theirs, some)
        yield Row(job, "one outline a call", *calls, partial(all_agree, agree), len(some), 1)

    for entry in ENCLOSURES:
        yield from rows(*entry, 5)
    for entry in MEASURES:
        yield from rows(*entry, 2)


def each(function: Any, *arguments: Any) -> list[Any]:
    return list(map(function, *arguments))


def all_agree(agree: Any, ours: Any, theirs: Any) -> bool:
    return all(map(agree, ours, theirs))


def rows_of_two_inputs(outlines: Any) -> Iterator[Row]:
    others = np.roll(outlines, 1)
    calls = (
        partial(vernier.distance, outlines, others, threads=1),
        partial(shapely.distance, outlines, others),
    )
    yield Row("distance", "outlines as objects", *calls, near, len(outlines))
    some = list(outlines[::10]), list(others[::10])
    singly = partial(each, vernier.distance, *some), partial(each, shapely.distance, *some)
    yield Row("distance", "one pair a call", *singly, near, len(some[0]), 1)

    points = vernier.generate("square", 100_000)
    ring = shapely.Polygon(vernier.generate("wavy_ring", 10_000))
    shapely.prepare(ring)
    yield Row(
        "locate",
        "1e5 points in a 1e4-gon",
        lambda: vernier.locate(ring, points, threads=1),
        lambda: shapely.contains_xy(ring, points),
        lambda ours, theirs: same(ours == "inside", theirs),
        len(points),
    )
    centres = shapely.centroid(outlines)
    yield Row(
        "locate",
        "centroids in the outlines",
        lambda: vernier.locate(outlines, centres, threads=1),
        lambda: shapely.STRtree(outlines).query(centres, "intersects"),
        lambda ours, theirs: same(np.flatnonzero(ours != "outside"), np.unique(theirs[0])),
        len(centres),
    )


def rows_of_segments() -> Iterator[Row]:
    starts = vernier.generate("square", 10_000)
    lines = shapely.linestrings(
        np.stack([starts, starts + vernier.generate("disk", 10_000, seed=2) / 40], 1)
    )

    def crossings() -> Any:
        first, second = shapely.STRtree(lines).query(lines, "intersects")
        return shapely.intersection(lines[first[first < second]], lines[second[first < second]])

    def same_count(ours: Any, theirs: Any) -> bool:
        return len(ours) == len(theirs)

    yield Row(
        "intersections", "1e4 segments", lambda: vernier.intersections(lines), crossings, same_count
    )
    network = shapely.multilinestrings(lines)
    yield Row(
        "node",
        "1e4 segments",
        lambda: vernier.node(network, 1e-9),
        lambda: shapely.node(network),
        lambda ours, theirs: near(ours.length, theirs.length),
    )


def rows_of_points() -> Iterator[Row]:
    points = vernier.generate("disk", 1_000_000)
    line = shapely.linestrings(points)
    yield Row(
        "hull",
        "1e6 points in a disk",
        lambda: vernier.convex_hull(points, threads=1),
        lambda: shapely.convex_hull(line),
        lambda ours, theirs: same_areas(shapely.Polygon(points[ours]), theirs),
    )
    few = points[:12]
    yield Row(
        "hull",
        "an array of 12 points a call",
        lambda: vernier.convex_hull(few),
        partial(shapely.convex_hull, shapely.linestrings(few)),
        lambda ours, theirs: same_areas(shapely.Polygon(few[ours]), theirs),
        target=1,
    )
    p, q, r = map(tuple, points[:3].tolist())
    triangle = shapely.LinearRing([p, q, r])
    yield Row(
        "orientation",
        "one call, beside `is_missing`",
        lambda: vernier.orientation(p, q, r),
        lambda: shapely.is_missing(triangle),
        lambda ours, _: same(ours > 0, triangle.is_ccw),
    )
    corners = points[:300_000].reshape(3, -1, 2)
    triangles = shapely.linearrings(corners.swapaxes(0, 1))
    yield Row(
        "orientation",
        "1e5 triangles, beside `is_ccw`",
        lambda: vernier.orientation(corners[0], corners[1], corners[2], threads=1),
        lambda: shapely.is_ccw(triangles),
        lambda ours, theirs: same(ours > 0, theirs),
        len(triangles),
    )


def all_rows() -> Iterator[Row]:
    outlines = read_outlines()
    yield from rows_of_one_input(outlines)
    yield from rows_of_two_inputs(outlines)
    yield from rows_of_segments()
    yield from rows_of_points()
