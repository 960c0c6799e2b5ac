"""Maps an operation over the partitions of geometries."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

from dask.base import is_dask_collection
from dask.delayed import delayed

from .._error import Error
from .._operation import fields_of
from .._polygons import locate
from .._read import is_geometry
from ._collections import has_geometries

UNLIKE = "two inputs must be partitioned alike, with the same index"

#: The fields that hold words. Dask cannot write them to Parquet as objects.
TEXT_FIELDS = {"location", "name", "reason", "relation"}


def is_in_memory(data: Any) -> bool:
    return data is not None and not is_dask_collection(data)


def of_each(operation: Callable[..., Any], inputs: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """A Dask series or data frame with a row for each geometry."""
    import dask.dataframe

    partitioned = [data for data in inputs if has_geometries(data)]
    if operation is locate:
        if len(inputs) != 2 or not is_in_memory(inputs[0]) or not partitioned:
            raise Error("locate needs polygons in memory, and points in a partitioned GeoSeries")
    elif not partitioned or not all(has_geometries(data) or is_geometry(data) for data in inputs):
        raise Error("a partitioned GeoSeries is needed, beside a second one or a single geometry")
    if len({data.npartitions for data in partitioned}) > 1:
        raise Error(UNLIKE)

    # What is in memory goes whole to every task, where Dask would cut it up by its index.
    whole = [None if has_geometries(data) else data for data in inputs]
    if operation is not locate:
        operation(*whole, **options)  # A single geometry's fault would be blamed on some label.
    step = functools.partial(on_partition, operation, {"threads": 1, **options})
    meta = step(whole, *(data._meta for data in partitioned))
    return dask.dataframe.map_partitions(
        step, delayed(whole, traverse=False), *partitioned, meta=meta, enforce_metadata=False
    )


def on_partition(
    operation: Callable[..., Any], options: dict[str, Any], whole: list[Any], *partitions: Any
) -> Any:
    labels = partitions[0].index
    # Otherwise a partition of one row would be paired with every row of the other.
    if not labels.equals(partitions[-1].index):
        raise Error(UNLIKE)
    remaining = iter(partitions)
    try:
        result = operation(*(next(remaining) if one is None else one for one in whole), **options)
    except Error as error:
        if error.row is None or error.row >= len(labels):
            raise
        raise Error(f"label {labels[error.row]}: {error.cause}", None, error.index) from None
    if dataclasses.is_dataclass(result) or isinstance(result, tuple):
        return as_frame(result)
    return result.astype("string") if operation is locate else result


def as_frame(result: Any) -> Any:
    import geopandas
    import pandas

    columns = {name: getattr(result, name) for name in fields_of(type(result))}
    columns |= {name: columns[name].astype("string") for name in TEXT_FIELDS & columns.keys()}
    shapes = [name for name, column in columns.items() if isinstance(column, geopandas.GeoSeries)]
    return (
        geopandas.GeoDataFrame(columns, geometry=shapes[0]) if shapes else pandas.DataFrame(columns)
    )
