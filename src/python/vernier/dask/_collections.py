"""Finds the points and geometries in Dask's collections."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from dask.delayed import delayed
from numpy.typing import NDArray

from .. import _core
from .._error import Error
from .._numbers import has_large_integers
from .._read import is_instance
from .._source import Referenced
from .._systems import find_common_srid


def collection_of(data: Any, as_table: bool = False) -> Any:
    """Opens a path, and takes the geometry column if there is one, unless `as_table`."""
    if isinstance(data, str | os.PathLike):
        data = read_parquet(os.fspath(data), as_table)
    is_geometric = is_instance(data, "dask_geopandas", "GeoDataFrame") and not as_table
    return data.geometry if is_geometric else data


def read_parquet(path: str, as_table: bool) -> Any:
    import dask.dataframe

    frame = dask.dataframe.read_parquet(path)
    if as_table or not is_geoparquet(path):
        return frame
    import dask_geopandas

    return dask_geopandas.read_parquet(path)


def is_geoparquet(path: str) -> bool:
    import fsspec
    import pyarrow.dataset

    filesystem, _, paths = fsspec.get_fs_token_paths(path)
    schema = pyarrow.dataset.dataset(paths[0], filesystem=filesystem).schema
    return b"geo" in (schema.metadata or {})


def has_geometries(data: Any) -> bool:
    return is_instance(data, "dask_geopandas", "GeoSeries")


def point_blocks(data: Any, x: str, y: str) -> list[Any]:
    """A delayed `Referenced` array of shape (n, 2) for each partition, in order."""
    if has_geometries(data):
        return [delayed(extract_coordinates)(part) for part in data.to_delayed()]
    if is_instance(data, "dask.dataframe", "DataFrame"):
        if x not in data.columns or y not in data.columns:
            raise Error(f"x={x!r} and y={y!r} must be among the columns {list(data.columns)}")
        return [delayed(points_in)(part) for part in data[[x, y]].to_delayed()]
    if not is_instance(data, "dask.array", "Array"):
        raise Error(
            f"a Dask array, a Dask data frame or a path is needed, not {type(data).__name__}"
        )
    if data.ndim != 2 or data.shape[1] != 2:
        raise Error(f"points must have the shape (n, 2), not {data.shape}")
    return [delayed(Referenced)(part) for part in data.rechunk({1: 2}).to_delayed().ravel()]


def extract_coordinates(series: Any) -> Referenced:
    import shapely

    srid = find_common_srid(shapely.get_srid(np.asarray(series)))
    return Referenced(shapely.get_coordinates(series), series.crs, srid)


def points_in(frame: Any) -> Referenced:
    points = joined([frame.iloc[:, [k]].to_numpy() for k in (0, 1)], axis=1)
    return Referenced(points, is_degrees=_core.names_longitude(str(frame.columns[0])))


def joined(arrays: Sequence[NDArray[Any]], axis: int) -> NDArray[Any]:
    """Concatenates without rounding, as NumPy would where large integers meet floats."""
    rounds = np.result_type(*arrays).kind == "f" and any(map(has_large_integers, arrays))
    return np.concatenate(arrays, axis=axis, dtype=object if rounds else None)
