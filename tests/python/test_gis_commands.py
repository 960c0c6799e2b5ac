"""The program's output as GDAL and Shapely read it, and the manual's commands that need them."""

import csv
import io
import json
import math
import os
import random
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import shapely

from manual import ROOT

PROGRAMS = ROOT / "build/release/bin"
PATH = os.pathsep.join([str(PROGRAMS), str(Path(sys.executable).parent), os.environ["PATH"]])
# Activating the environment would set PROJ_DATA.
ENVIRONMENT = {**os.environ, "PATH": PATH, "PROJ_DATA": str(Path(sys.prefix) / "share/proj")}
PROJECTED = {"type": "name", "properties": {"name": "EPSG:3067"}}

pytestmark = pytest.mark.skipif(
    not (PROGRAMS / "vernier").exists(), reason="scripts/test builds the program"
)


@pytest.fixture(autouse=True)
def use_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command: str, status: int = 0) -> str:
    done = subprocess.run(
        shlex.split(command), env=ENVIRONMENT, capture_output=True, text=True, check=False
    )
    assert done.returncode == status, done.stderr
    return done.stdout


def write_layer(path: str, geometry: dict, properties: list[dict], **members: object) -> None:
    features = [{"type": "Feature", "properties": row, "geometry": geometry} for row in properties]
    Path(path).write_text(
        json.dumps({"type": "FeatureCollection", **members, "features": features})
    )


def read_with_gdal(path: str) -> list[tuple[dict[str, str], shapely.Geometry]]:
    """The fields and the geometry of each feature."""
    text = run(f"ogr2ogr -f CSV /vsistdout/ {path} -lco GEOMETRY=AS_WKT -lco GEOMETRY_NAME=gdal")
    header, *rows = csv.reader(io.StringIO(text))
    return [(dict(zip(header[1:], row[1:], strict=True)), shapely.from_wkt(row[0])) for row in rows]


def test_the_commands_run():
    runner = [sys.executable, "-B", ROOT / "tests/manual/program.py", PROGRAMS, "--gis"]
    subprocess.run(runner, env=ENVIRONMENT, check=True)


def test_csv_with_an_srid_has_plain_wkt():
    run("vernier hull 'SRID=3067;MULTIPOINT (0 0, 4 0, 0 3)' -o hull.csv")
    expected = shapely.Polygon([(0, 0), (4, 0), (0, 3)])
    [(fields, geometry)] = read_with_gdal("hull.csv")
    assert (geometry, fields["srid"]) == (expected, "3067")
    [row] = csv.DictReader(Path("hull.csv").read_text().splitlines())
    assert shapely.from_wkt(row["wkt"]) == expected


def test_csv_without_rows_is_a_layer():
    run("vernier intersections 'LINESTRING (0 0, 1 1)' -o none.csv")
    [layer] = json.loads(run("ogrinfo -json none.csv"))["layers"]
    assert layer["featureCount"] == 0
    assert [field["name"] for field in layer["fields"]][:4] == [
        "segments",
        "records",
        "case",
        "name",
    ]


def test_gdal_does_not_round_a_rectangle_to_the_resolution_of_its_input():
    points = {
        "type": "MultiPoint",
        "coordinates": [[0, 0], [7.01, 3.02], [5.03, 9.07], [1.11, 4.13]],
    }
    write_layer("in.geojson", points, [{}], xy_coordinate_resolution=0.01, crs=PROJECTED)
    run("vernier rect in.geojson -o rect.geojson")
    run("ogr2ogr copy.geojson rect.geojson")
    written, copied = (
        shapely.from_geojson(Path(name).read_text()) for name in ("rect.geojson", "copy.geojson")
    )
    assert written.equals_exact(copied, 1e-12)


def test_geojsons_is_an_rfc_8142_sequence():
    run("vernier hull 'POINT (1 2) POINT (3 4)' -o points.geojsons")
    assert re.fullmatch(rb"(\x1e\{[^\x1e\n]*\}\n){2}", Path("points.geojsons").read_bytes())
    expected = [shapely.Point(1, 2), shapely.Point(3, 4)]
    assert [geometry for _, geometry in read_with_gdal("points.geojsons")] == expected


@pytest.mark.parametrize("separator", ["COMMA", "SEMICOLON", "TAB"])
def test_no_cell_is_a_formula_whatever_the_separator(separator):
    notes = ["=1+1", "a;=1+1;b", "a\t@SUM(1)\tb", "a; +A1;b", 'a;"=1+1";b', "a\n-A1;b", "a,=1+1"]
    point = {"type": "Point", "coordinates": [500, 500]}
    write_layer("in.geojson", point, [{"n": 1, "note": note} for note in notes])
    run("vernier hull in.geojson -o out.csv")
    delimiter = {"COMMA": ",", "SEMICOLON": ";", "TAB": "\t"}[separator]
    with Path("out.csv").open(newline="") as file:
        cells = [cell for row in csv.reader(file, delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if re.match(r'[\s"]*[=+@-]', cell)]
    assert [row["note"].replace("'", "") for row, _ in read_with_gdal("out.csv")] == notes


@pytest.mark.parametrize("extension", ["csv", "geojson"])
def test_validate_writes_the_layer_with_its_heights(extension):
    shapes = ["POLYGON Z ((0 0 1, 4 0 2, 0 3 3, 0 0 1))", "POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))"]
    run(f"vernier validate '{shapes[0]}' '{shapes[1]}' -o out.{extension}", status=1)
    features = read_with_gdal(f"out.{extension}")
    assert [geometry.wkt for _, geometry in features] == shapes
    assert [fields["witness"] for fields, _ in features] == ["", "POINT (2 2)"]


@pytest.mark.parametrize("prefix", ["", "SRID=3067;"])
@pytest.mark.parametrize(
    "wkt", ["POINT M (1 2 3)", "LINESTRING ZM (0 0 1 2, 3 4 5 6)", "POINT Z (1 2 3)"]
)
def test_shapely_reads_z_and_m_from_wkb(prefix, wkt):
    assert shapely.from_wkb(run(f"vernier hull '{prefix}{wkt}' --to wkb").strip()).wkt == wkt


def test_the_manuals_conversion_keeps_every_double():
    generator = random.Random(1)
    values = [generator.uniform(-1, 1) * 10 ** generator.randint(-12, 8) for _ in range(2000)]
    values += [math.nextafter(x, side) for x in (0.3, 1, 24.5, 385000.1) for side in (0, math.inf)]
    coordinates = [list(pair) for pair in zip(values[::2], values[1::2], strict=True)]
    write_layer(
        "in.geojson", {"type": "LineString", "coordinates": coordinates}, [{}], crs=PROJECTED
    )
    run("ogr2ogr in.gpkg in.geojson")

    Path("in.xml").write_text("<?xml version='1.0'?>")
    message = subprocess.run(
        [PROGRAMS / "vernier", "hull", "in.xml"], capture_output=True, check=False
    )
    pattern = r"ogr2ogr .*/vsistdout/"
    recipes = re.findall(pattern, (ROOT / "docs/formats.md").read_text())
    assert set(recipes) == set(re.findall(pattern, message.stderr.decode()))
    Path("copy.geojson").write_text(run(f"{recipes[0]} in.gpkg"))
    [feature] = json.loads(run("vernier area copy.geojson"))["features"]
    assert feature["geometry"]["coordinates"] == coordinates
