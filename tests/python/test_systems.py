"""Coordinate systems and ground measures, against pyproj."""

import geopandas
import numpy as np
import pandas as pd
import pyproj
import pytest
import shapely
from shapely import LineString, Point, box

import vernier

GEOD = pyproj.Geod(ellps="WGS84")
PLOT = box(24.94, 60.17, 24.941, 60.171)
LINE = LineString([(24, 60), (24.375, 60.5)])
LENGTH = GEOD.geometry_length(LINE)


def create_series(*geometries, crs=4326):
    return geopandas.GeoSeries(list(geometries), crs=crs)


def create_outline(longitude, latitude, radius, seed):
    random = np.random.default_rng(seed)
    azimuths = np.arange(0, 360, 40) + random.uniform(0, 40, 9)
    centre = np.full(9, longitude), np.full(9, latitude)
    return np.column_stack(GEOD.fwd(*centre, azimuths, radius * random.uniform(0.4, 1, 9))[:2])


@pytest.mark.parametrize("latitude", [0, 30, -60, 85])
@pytest.mark.parametrize("longitude", [25, 180])
@pytest.mark.parametrize("radius", [15, 2000, 80_000])
def test_measures_are_geodesic(longitude, latitude, radius):
    outline = create_outline(longitude, latitude, radius, seed=radius)
    series = create_series(shapely.Polygon(outline))
    area = abs(GEOD.polygon_area_perimeter(*outline.T)[0])
    assert vernier.area(series)[0] == pytest.approx(area, rel=1e-3)
    distances = GEOD.inv(*np.repeat(outline, 9, axis=0).T, *np.tile(outline, (9, 1)).T)[2]
    assert vernier.diameter(series)[0] == pytest.approx(distances.max(), rel=1e-3)
    gap = vernier.distance(create_series(Point(outline[0])), Point(outline[4]))
    assert gap[0] == pytest.approx(distances[4], rel=1e-3)

    centres, radii = vernier.min_enclosing_circle(series)
    reach = GEOD.inv(np.full(9, centres[0].x), np.full(9, centres[0].y), *outline.T)[2].max()
    assert reach <= radii[0] <= reach * 1.001

    projection = pyproj.Proj(proj="aeqd", lon_0=longitude, lat_0=latitude, ellps="WGS84")
    projected = shapely.MultiPoint(np.column_stack(projection(*outline.T)))
    hull = shapely.get_coordinates(projected.convex_hull) @ [1, 1j]
    edges = np.diff(hull)
    width = np.ptp((hull[:, None] * edges.conj() / abs(edges)).imag, axis=0).min()
    assert vernier.width(series)[0] == pytest.approx(width, rel=1e-3)
    rectangle = vernier.min_area_rectangle(series, details=True)
    assert rectangle.value[0] == pytest.approx(shapely.oriented_envelope(projected).area, rel=1e-3)
    assert rectangle.geometry.crs == "EPSG:4326"
    assert (rectangle.exact[0], rectangle.exact_coordinates[0]) == (None, None)
    outline[:, 0] += 360 * np.round((outline[0, 0] - outline[:, 0]) / 360)
    assert rectangle.geometry[0].covers(shapely.Polygon(outline))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "given",
    [
        create_series(LINE),
        create_series(LINE, crs="OGC:CRS84").array,
        create_series(LINE, crs="EPSG:4258+5783"),
        shapely.set_srid(LINE, 4326),
        pd.DataFrame({"lat": [60, 60.5], "lon": [24, 24.375]}),
    ],
)
def test_input_is_geographic_by_crs_srid_or_column_names(given):
    assert np.ravel(vernier.diameter(given))[0] == pytest.approx(LENGTH, rel=1e-6)
    assert np.ravel(vernier.diameter(given, planar=True))[0] == 0.625


def test_other_input_is_planar():
    frame = pd.DataFrame({"x": [24, 24.375], "y": [60, 60.5]})
    for given in (LINE, frame, create_series(LINE, crs=3067), create_series(LINE, crs=None)):
        assert np.ravel(vernier.diameter(given))[0] == 0.625
    lines = shapely.set_srid([LINE, LINE, None, LINE], [3067, 4326, 4326, 0])
    expected = [0.625, LENGTH, np.nan, 0.625]
    assert vernier.diameter(lines) == pytest.approx(expected, rel=1e-6, nan_ok=True)
    assert vernier.convex_hull(create_series(box(-170, -80, 170, 80)))[0].area == 340 * 160


def test_only_area_has_no_size_limit():
    series = create_series(PLOT, box(0, 0, 60, 50))
    assert vernier.area(series)[1] == pytest.approx(GEOD.geometry_area_perimeter(series[1])[0])
    with pytest.raises(vernier.Error, match=r"row 1: .*crs=.*planar=True"):
        vernier.width(series)


def test_equivalent_systems_combine_and_others_are_refused():
    a, b = Point(24, 60), Point(24.375, 60.5)
    for other in (create_series(b, crs="OGC:CRS84"), shapely.set_srid(b, 4979), b):
        assert vernier.distance(create_series(a), other)[0] == pytest.approx(LENGTH, rel=1e-6)
    zone_32 = create_series(a, crs="EPSG:25832+5783")
    assert vernier.distance(zone_32, create_series(b, crs=25832))[0] == 0.625
    for other in (
        create_series(b, crs="EPSG:25833+5783"),
        create_series(b, crs="ESRI:102003"),
        shapely.set_srid(b, 4326),
        pd.DataFrame({"lon": [24.0], "lat": [60.0]}),
    ):
        for function in (vernier.distance, vernier.locate):
            with pytest.raises(vernier.Error, match=r"different CRSs.*crs="):
                function(zone_32, other)


def test_the_system_of_either_input_is_kept():
    assert shapely.get_srid(vernier.minkowski_sum(PLOT, shapely.set_srid(PLOT, 3067))) == 3067
    unknown = create_series(PLOT, crs=None)
    assert vernier.minkowski_sum(unknown, create_series(PLOT, crs=3067)).crs == "EPSG:3067"


@pytest.mark.parametrize("crs", [3067, "EPSG:3067", pyproj.CRS(3067)])
def test_crs_reprojects_every_input(crs):
    plots = create_series(PLOT, None)
    projected = plots.to_crs(3067)
    hulls = vernier.convex_hull(plots, crs=crs)
    assert (hulls.crs, hulls[1]) == ("EPSG:3067", None)
    assert shapely.hausdorff_distance(hulls[0], projected[0]) < 1e-6
    assert vernier.area(plots, crs=crs)[0] == pytest.approx(projected[0].area, rel=1e-9)
    assert shapely.get_srid(vernier.convex_hull(shapely.set_srid(PLOT, 4326), crs=crs)) == 3067
    town = create_series(Point(25.73, 66.5))
    distances = vernier.distance(plots, town.to_crs(3857).array, crs=crs)
    assert distances[0] == pytest.approx(projected[0].distance(town.to_crs(3067)[0]), rel=1e-9)
    assert vernier.locate(projected, create_series(PLOT.centroid), crs=crs)[0] == "inside"
    assert vernier.node(plots, 1, crs=crs).crs == "EPSG:3067"
    area = GEOD.geometry_area_perimeter(PLOT)[0]
    assert vernier.area(projected, crs=4326)[0] == pytest.approx(area, rel=1e-6)


def test_crs_needs_known_systems():
    with pytest.raises(vernier.Error, match=r"^cannot reproject .* unknown"):
        vernier.area(PLOT, crs=3067)
    with pytest.raises(vernier.Error, match="PROJ knows no coordinate system"):
        vernier.area(create_series(PLOT), crs="foo")
    with pytest.raises(vernier.Error, match="crs must be"):
        vernier.area(create_series(PLOT), crs=1.5)
