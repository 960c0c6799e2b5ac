"""mypy checks the hints here, and pytest that they are what comes back."""

from typing import assert_type

import numpy as np
import shapely
from numpy.typing import NDArray

import vernier
from vernier._hints import OneGeometry


def check_hints(one: OneGeometry, many: vernier.Ragged) -> None:
    points = np.array([[0.0, 0], [4, 0], [0, 3]])
    assert type(assert_type(vernier.width(one), float)) is float
    assert type(assert_type(vernier.validate(one), bool)) is bool
    assert type(assert_type(vernier.distance(one, one, hull=True), float)) is float
    assert type(assert_type(vernier.orientation((0, 0), (1, 0), (0.5, 1)), int)) is int
    assert assert_type(vernier.area(many, threads=1), NDArray[np.float64]).dtype == np.float64
    assert assert_type(vernier.validate(many), NDArray[np.bool_]).dtype == np.bool_
    assert type(assert_type(vernier.convex_hull(many), vernier.Ragged)) is vernier.Ragged
    assert type(assert_type(vernier.node(many, 1), vernier.Ragged)) is vernier.Ragged
    assert type(assert_type(vernier.min_enclosing_circle(points), vernier.Disk)) is vernier.Disk
    assert type(assert_type(vernier.diameter(points, details=True), vernier.Span)) is vernier.Span
    found = assert_type(vernier.check("area", points, shrink=True), vernier.Finding)
    assert type(found) is vernier.Finding


def test_the_hints_are_what_comes_back() -> None:
    box = shapely.box(0, 0, 1, 2)
    check_hints(box, vernier.Ragged(*shapely.to_ragged_array([box, box])))
