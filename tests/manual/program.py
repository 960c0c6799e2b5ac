"""program.py FOLDER [--gis]: runs the manual's blocks that call the `vernier` in that folder.

The blocks that need GDAL or Shapely run with --gis, and the others without it. Each page starts
from a fresh copy of examples/data.
"""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from pages import PAGES, ROOT, blocks
from shell import Shell

GDAL_INPUTS = """\
ogr2ogr parcels.shp buildings.geojson
ogr2ogr city.gpkg buildings.geojson -nln buildings
ogr2ogr drawing.dxf buildings.geojson -select ''
"""


def calls(block, programs):
    return re.search(rf"(?m)(^|^\$ |\| |; do )({programs}) ", block) is not None


def run_page(shell, page, folder, gis):
    chosen = [
        block
        for _, block in blocks(page, "sh", "console", "")
        if calls(block, "vernier") and calls(block, "python|ogr2ogr") == gis
    ]
    shutil.copytree(ROOT / "examples/data", folder)
    for _, code in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)\n", code):
            (folder / named[1]).write_text(code, encoding="utf-8")
    if any(calls(block, "ogr2ogr") for block in chosen):
        shell.run_block(folder, GDAL_INPUTS)
    for block in chosen:
        shell.run_block(folder, block)


if __name__ == "__main__":
    shell = Shell(PATH=os.pathsep.join([sys.argv[1], os.environ["PATH"]]))
    with tempfile.TemporaryDirectory() as work:
        for page in PAGES:
            run_page(shell, page, Path(work) / page.relative_to(ROOT), "--gis" in sys.argv)
    sys.exit(shell.report())
