import geopandas
import numpy as np
import pandas as pd
import pytest
from shapely import LineString, Point, box

import vernier


def series(crs=3067, index="cab"):
    return geopandas.GeoSeries([box(0, 0, 4, 3), None, Point(1, 1)], index=list(index), crs=crs)


def test_index_and_crs_are_kept():
    for given in (series(), geopandas.GeoDataFrame(geometry=series())):
        hulls = vernier.convex_hull(given)
        assert isinstance(hulls, geopandas.GeoSeries)
        assert (hulls.crs, hulls.index.tolist()) == ("EPSG:3067", ["c", "a", "b"])
        assert (hulls["c"].area, hulls["a"], hulls["b"]) == (12, None, Point(1, 1))
        expected = pd.Series([5, np.nan, 0], index=list("cab"))
        pd.testing.assert_series_equal(vernier.diameter(given), expected)
    assert vernier.convex_hull(series().array).crs == "EPSG:3067"
    assert vernier.minkowski_sum(Point(1, 1), series()).crs == "EPSG:3067"
    assert vernier.area(series(), details=True).exact.to_dict() == {"c": 12, "a": None, "b": 0}
    assert vernier.area(pd.Series([box(0, 0, 1, 2), np.nan], index=[7, 8]))[7] == 2
    assert vernier.area(series()[:0]).empty
    assert vernier.area(pd.Series([np.nan, np.nan], dtype=object)).isna().tolist() == [True, True]


def test_results_with_rows_of_their_own():
    lines = geopandas.GeoSeries(
        [LineString([(0, 0), (2, 2)]), LineString([(0, 2), (2, 0)])], index=[5, 9], crs=3067
    )
    crossings = vernier.intersections(lines)
    assert (crossings.crs, crossings.to_dict()) == ("EPSG:3067", {0: Point(1, 1)})
    assert vernier.node(lines, 1).count_geometries().to_dict() == {5: 2, 9: 2}
    points = geopandas.GeoSeries([Point(1, 1), Point(9, 9)], index=["in", "out"], crs=3067)
    assert vernier.locate(series()[:1], points).to_dict() == {"in": "inside", "out": "outside"}
    assert vernier.orientation((0, 5), (1, 5), points).to_dict() == {"in": -1, "out": 1}


@pytest.mark.parametrize("function", [vernier.distance, vernier.locate, vernier.dot_sign])
def test_different_crss_are_refused(function):
    with pytest.raises(vernier.Error, match="different CRSs"):
        function(series(3067)[2:], series(3857)[2:])


def test_different_indexes_are_refused():
    with pytest.raises(vernier.Error, match="different indexes"):
        vernier.distance(series(), series(index="abc"))
    assert vernier.distance(series(), series(index="abc").array)["c"] == 0


def create_countries(index):
    return geopandas.GeoDataFrame(geometry=[box(0, 0, 1, 1), box(2, 0, 3, 1)], index=index)


TOWNS = geopandas.GeoSeries([Point(2.5, 0.5), Point(9, 9), None, Point(0, 0)], index=list("wxyz"))


@pytest.mark.parametrize(
    "index",
    [
        pd.RangeIndex(2),
        pd.Index([-1, 2**60 + 1]),
        pd.Index(["FI", "ZW"]),
        pd.to_datetime(["2020-01-01", "2021-01-01"]),
        pd.MultiIndex.from_tuples([("EU", 1), ("AF", 2)]),
    ],
)
def test_locate_gives_index_labels_and_a_missing_value(index):
    countries = create_countries(index)
    found = vernier.locate(countries, TOWNS, details=True)
    assert found.record.isna().to_dict() == {"w": False, "x": True, "y": True, "z": False}
    assert found.record.dropna().tolist() == [index[1], index[0]]
    bare = vernier.locate(countries, np.array([(2.5, 0.5), (9, 9)]), details=True)
    assert bare.record.tolist() == [index[1], None]
    assert vernier.locate(countries, Point(0.5, 0.5), details=True).record == index[0]
    assert vernier.locate(countries, Point(9, 9), details=True).record is None
    against = {"location": found.location, "record": found.record}
    verdicts = vernier.check("locate", countries, TOWNS, against=against)
    assert verdicts.dropna().tolist() == ["exact"] * 3


def test_no_match_never_selects_the_last_polygon():
    countries = create_countries(None)
    for polygons in (countries, list(countries.geometry)):
        found = vernier.locate(polygons, TOWNS, details=True)
        expected = pd.Series([1, None, None, 0], index=TOWNS.index, dtype="Int64")
        pd.testing.assert_series_equal(found.record, expected)
        assert found == vernier.locate(polygons, TOWNS, details=True)
        with pytest.raises((ValueError, TypeError, IndexError)):
            countries.iloc[found.record]
        against = {"location": found.location, "record": found.record}
        assert vernier.check("locate", polygons, TOWNS, against=against)["x"] == "exact"
    assert vernier.locate(countries[:0], TOWNS, details=True).record.isna().all()
    with pytest.raises(vernier.Error, match="7 is not a label"):
        vernier.check("locate", countries, Point(0, 0), against={"location": "inside", "record": 7})
