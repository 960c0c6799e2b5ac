"""On a cluster of two worker processes."""

import os
from decimal import Decimal
from fractions import Fraction

import dask.array as da
import dask.dataframe as dd
import dask_geopandas
import geopandas
import numpy as np
import pandas as pd
import pyproj
import pytest
import shapely
from distributed import Client, LocalCluster

import vernier
import vernier.dask as vd
from manual import run_examples

CALIPERS = [
    "convex_hull",
    "diameter",
    "width",
    "min_area_rectangle",
    "min_perimeter_rectangle",
    "min_enclosing_circle",
]
LOOPBACK = "127.0.0.1"


@pytest.fixture(scope="module", autouse=True)
def client():
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host=LOOPBACK,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
            worker_dashboard_address=None,
        ) as cluster,
        Client(cluster) as connected,
    ):
        yield connected


@pytest.fixture(scope="module")
def grid():
    """Points of a 30 by 20 grid, full of repeats and of points on the hull's edges."""
    return np.random.default_rng(7).integers(0, [31, 21], (20_000, 2)).astype(float)


def first_places(points, wanted):
    return [int(np.flatnonzero((points == point).all(axis=1))[0]) for point in wanted]


def corners_of(grid):
    return first_places(grid, [(0, 0), (30, 0), (30, 20), (0, 20)])


@pytest.fixture(scope="module")
def squares():
    """Square i has the side i + 1. One is missing, and one is empty."""
    shapes = [shapely.box(0, 0, side, side) for side in range(1, 11)]
    shapes[3], shapes[6] = None, shapely.Polygon()
    return geopandas.GeoSeries(shapes, index=range(100, 110), crs=3067)


def test_hull_names_the_first_of_repeated_points(grid):
    points = da.from_array(grid, chunks=(500, 1))
    assert vd.convex_hull(points).compute().tolist() == corners_of(grid)
    rim = vd.convex_hull(points, keep_collinear=True).compute()
    assert len(rim) == 100
    assert rim.tolist() == first_places(grid, grid[rim])
    assert vd.diameter(points, details=True).compute().exact_squared == 30**2 + 20**2


@pytest.mark.parametrize("name", CALIPERS)
@pytest.mark.parametrize("family", ["circle", "nearly_collinear"])
def test_measures_are_those_of_one_process(name, family):
    points = vernier.generate(family, 5000, seed=3)
    lazy = getattr(vd, name)(da.from_array(points, chunks=((0, 2000, 1, 0, 2999), 2)), details=True)
    assert lazy.compute() == getattr(vernier, name)(points, details=True)


def test_a_lost_worker_changes_nothing(grid, tmp_path, client):
    marker = tmp_path / "died"

    def die_once(block, block_id=None):
        if block_id[0] == 20 and not marker.exists():
            marker.write_text(str(os.getpid()))
            os._exit(1)
        return block

    workers = set(client.run(os.getpid).values())
    points = da.from_array(grid, chunks=(500, 2)).map_blocks(die_once, meta=grid[:0])
    assert vd.convex_hull(points).compute().tolist() == corners_of(grid)
    assert int(marker.read_text()) in workers
    client.wait_for_workers(2)


def test_parquet_columns(grid, tmp_path):
    frame = pd.DataFrame({"name": "a", "north": grid[:, 1].astype(int), "east": grid[:, 0]})
    dd.from_pandas(frame, npartitions=12).to_parquet(tmp_path)
    assert vd.convex_hull(tmp_path, x="east", y="north").compute().tolist() == corners_of(grid)
    with pytest.raises(vernier.Error, match="among the columns"):
        vd.convex_hull(tmp_path)


def test_parquet_numbers_stay_exact(tmp_path):
    large = pd.DataFrame({"x": [2**60, 2**60 + 3], "y": [0.0, 4.0]})
    large.to_parquet(tmp_path / "large.parquet")
    assert vd.diameter(tmp_path / "large.parquet").compute() == 5
    tenths = pd.DataFrame({"x": map(Decimal, ["0.1", "0.4"]), "y": map(Decimal, ["0.0", "0.4"])})
    tenths.to_parquet(tmp_path / "tenths.parquet")
    span = vd.diameter(tmp_path / "tenths.parquet", details=True).compute()
    assert span.exact_squared == Fraction(1, 4)


def test_geoparquet_is_mapped_or_merged(squares, tmp_path):
    frame = geopandas.GeoDataFrame(geometry=squares)
    dask_geopandas.from_geopandas(frame, npartitions=3).to_parquet(tmp_path)
    widths = vd.width(tmp_path).compute()
    assert widths.dropna().to_dict() == {99 + side: side for side in (1, 2, 3, 5, 6, 8, 9, 10)}
    assert vd.convex_hull(tmp_path, merge=True).compute().equals(shapely.box(0, 0, 10, 10))


@pytest.mark.parametrize("column", ["geometry", "geom"])
def test_geometry_takes_precedence_unless_columns_are_named(column, tmp_path):
    shapes = [shapely.box(0, 0, 3, 4), shapely.box(0, 0, 5, 12)]
    frame = geopandas.GeoDataFrame({"x": [0, 8], "y": [0, 15], column: shapes}, geometry=column)
    frame.to_parquet(tmp_path / "plots.parquet")
    parts = dask_geopandas.from_geopandas(frame, npartitions=2)
    for data in (tmp_path, tmp_path / "plots.parquet", tmp_path / "*.parquet", parts):
        assert vd.diameter(data).compute().tolist() == [5, 13]
        assert vd.diameter(data, x="x", y="y").compute() == 17


@pytest.mark.parametrize("name", CALIPERS)
@pytest.mark.parametrize("options", [{}, {"planar": True}, {"crs": "EPSG:32660"}])
def test_merged_longitudes_and_latitudes_are_measured_as_in_one_process(name, options):
    random = np.random.default_rng(1)
    longitudes = (random.normal(180, 0.8, 3000) + 180) % 360 - 180
    frame = pd.DataFrame({"lon": longitudes, "lat": random.normal(75, 0.2, 3000)})
    options = {"details": True, **options}
    expected = getattr(vernier, name)(frame, **options)
    table = dd.from_pandas(frame, npartitions=20)
    assert getattr(vd, name)(table, x="lon", y="lat", **options).compute() == expected
    points = geopandas.GeoSeries(shapely.points(frame.to_numpy()), crs=4326)
    expected = getattr(vernier, name)(shapely.set_srid(shapely.MultiPoint(points), 4326), **options)
    parts = dask_geopandas.from_geopandas(points, npartitions=3)
    assert getattr(vd, name)(parts, merge=True, **options).compute() == expected
    # GeoPandas drops SRIDs when it pickles a partition, so these stay in one process.
    with_srids = geopandas.GeoSeries(shapely.set_srid(np.asarray(points), 4326))
    parts = dask_geopandas.from_geopandas(with_srids, npartitions=3)
    assert getattr(vd, name)(parts, merge=True, **options).compute(scheduler="sync") == expected


def test_mapped_longitudes_and_latitudes_are_measured_on_the_ground(squares):
    plots = squares.set_crs(4326, allow_override=True)
    parts = dask_geopandas.from_geopandas(plots, npartitions=3)
    expected = pyproj.Geod(ellps="WGS84").geometry_area_perimeter(plots[109])[0]
    assert vd.area(parts).compute()[109] == pytest.approx(expected, rel=1e-9)
    assert vd.area(parts, planar=True).compute()[109] == 100
    hulls = vd.convex_hull(parts, crs=3857)
    assert hulls.crs == hulls.compute().crs == "EPSG:3857"
    with pytest.raises(vernier.Error, match=r"label 104: .*crs=.*planar=True"):
        vd.width(parts.loc[104:105]).compute()
    with pytest.raises(vernier.Error, match=r"crs=.*planar=True"):
        vd.width(parts, merge=True).compute()


@pytest.mark.parametrize("name", [*CALIPERS, "area", "lattice_points", "validate"])
def test_mapped_details_are_those_of_one_process(name, squares):
    lazy = getattr(vd, name)(dask_geopandas.from_geopandas(squares, npartitions=3), details=True)
    frame, expected = lazy.compute(), getattr(vernier, name)(squares, details=True)
    assert frame.index.equals(squares.index)
    assert len(frame.columns) > 1
    for column in frame:
        wanted = getattr(expected, column)
        wanted = wanted.astype("string") if column == "reason" else wanted
        assert repr(frame[column].tolist()) == repr(wanted.tolist())


def test_mapped_geometries_keep_index_and_crs(squares):
    boxes = vd.min_area_rectangle(dask_geopandas.from_geopandas(squares, npartitions=3))
    assert boxes.crs == squares.crs
    assert boxes.area.compute().equals(squares.area)


def test_pairs_and_location(squares):
    parts = dask_geopandas.from_geopandas(squares, npartitions=3)
    assert vd.distance(shapely.Point(20, 0), parts).compute()[109] == 10
    assert vd.max_distance(parts, parts, details=True).compute()["exact_squared"][102] == 18
    points = geopandas.GeoSeries(shapely.points([(0.5, 0.5), (4, 4), (10, 3), (11, 0)]), crs=3067)
    places = vd.locate(squares, dask_geopandas.from_geopandas(points, npartitions=2), details=True)
    found = places.compute()
    assert found["location"].tolist() == ["inside", "inside", "boundary", "outside"]
    assert found["record"].tolist() == [100, 104, 109, pd.NA]
    assert places["record"].dtype == found["record"].dtype


def test_a_partition_of_one_row_is_not_paired_with_several(squares):
    parts = dask_geopandas.from_geopandas(squares[:2], npartitions=1)
    with pytest.raises(vernier.Error, match="partitioned alike"):
        vd.distance(parts[parts.area > 1], parts).compute()


def test_words_can_be_written_to_parquet(squares, tmp_path):
    points = geopandas.GeoSeries([shapely.Point(1, 0), None, shapely.Point(11, 0)], crs=3067)
    parts = dask_geopandas.from_geopandas(points, npartitions=3)
    vd.locate(squares, parts).to_frame("location").to_parquet(tmp_path / "plain")
    vd.locate(squares, parts, details=True).to_parquet(tmp_path / "details")
    for folder in ("plain", "details"):
        written = pd.read_parquet(tmp_path / folder)["location"]
        assert written.fillna("").tolist() == ["boundary", "", "outside"]


def test_faults_say_where(grid, squares):
    spoiled = grid.copy()
    spoiled[[12_345, 19_000], 1] = np.nan
    with pytest.raises(vernier.Error, match="NaN or infinite at index 12345"):
        vd.width(da.from_array(spoiled, chunks=(500, 2))).compute()
    lines = squares.copy()
    lines[108] = shapely.LineString([(0, 0), (1, 1)])
    with pytest.raises(vernier.Error, match="label 108: lattice needs polygons"):
        vd.lattice_points(dask_geopandas.from_geopandas(lines, npartitions=3)).compute()


def test_bad_arguments_fail_before_any_work(grid, squares):
    with pytest.raises(vernier.Error, match="only under an exact policy"):
        vd.convex_hull(da.from_array(grid), policy="eps")
    with pytest.raises(vernier.Error, match="shape"):
        vd.convex_hull(da.zeros((4, 3)))
    with pytest.raises(vernier.Error, match="Dask array"):
        vd.convex_hull(grid)
    with pytest.raises(vernier.Error, match="single geometry"):
        vd.distance(dask_geopandas.from_geopandas(squares, npartitions=3), squares)
    parts = dask_geopandas.from_geopandas(squares, npartitions=3)
    with pytest.raises(vernier.Error, match=r"^B is not convex"):
        vd.clearance(parts, shapely.Polygon([(0, 0), (4, 0), (1, 1), (0, 4)]))
    with pytest.raises(vernier.Error, match="polygons in memory"):
        vd.locate(None, parts)


def test_the_manual_runs():
    run_examples("dask.md")
