import shutil

import pytest
import shapely

from manual import ROOT, run_examples


def test_shapelys_rectangles_are_saved(tmp_path, monkeypatch):
    shutil.copy(ROOT / "examples/data/buildings.geojson", tmp_path)
    monkeypatch.chdir(tmp_path)
    run_examples("tutorial.md")
    boxes = shapely.from_wkb((tmp_path / "shapely.wkb").read_text().split())
    assert len(boxes) == 3
    assert boxes[0].area == pytest.approx(50 * 20, rel=1e-4)
