"""Shows that the copy in a given folder imports and computes, and needs nothing but NumPy."""

import sys
from fractions import Fraction
from pathlib import Path

import numpy as np

import vernier

folder = Path(vernier.__file__).parent
assert folder.parent == Path(sys.argv[1]), folder
assert all((folder / name).is_file() for name in ("py.typed", "_core.pyi"))
points = np.array([[0.0, 0], [4, 0], [1, 1], [0, 3]])
assert vernier.convex_hull(points).tolist() == [0, 1, 3]
assert vernier.diameter(np.tile(points, (20_000, 1, 1)), threads=2).tolist() == [5] * 20_000
assert vernier.area([(0, 0), (1, 0), (0, Fraction(1, 3))]) == Fraction(1, 6)
assert vernier.orientation(points[0], points[1], points).tolist() == [0, 0, 1, 1]
assert not {"shapely", "pandas", "geopandas", "dask"} & set(sys.modules)
print(f"vernier {vernier.__version__} runs from {folder.parent.name}")
