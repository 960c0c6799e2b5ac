"""The `record` of `locate` for pandas input, where -1 would select the last row."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._error import Error


def convert_to_labels(positions: NDArray[np.int64], index: Any) -> Any:
    """A pandas array of the labels in `index`, or of the positions if it is None. -1 is missing."""
    import pandas

    if index is None:
        return pandas.arrays.IntegerArray(positions, positions < 0)
    flat = index.to_flat_index()
    is_nullable = not isinstance(flat.dtype, np.dtype) or flat.dtype.kind not in "iub"
    labels = flat.array if is_nullable else pandas.array(flat.to_numpy())
    return labels.take(positions, allow_fill=True)


def convert_to_positions(labels: Any, index: Any) -> NDArray[np.int64]:
    """The inverse. A missing value gives -1, and so does -1 unless it is a label."""
    import pandas

    if not index.is_unique:
        raise Error("the polygons' index has duplicate labels, so `record` is ambiguous")
    if isinstance(labels, np.ndarray):
        labels = labels.reshape(-1)
    elif (isinstance(labels, tuple) and index.nlevels > 1) or not pandas.api.types.is_list_like(
        labels
    ):
        labels = [labels]
    given = pandas.Index(list(labels), dtype=object, tupleize_cols=False)
    positions: NDArray[np.int64] = index.to_flat_index().astype(object).get_indexer(given)
    for label in given[(positions < 0) & ~given.isna()]:
        if label != -1:
            raise Error(f"the record {label!r} is not a label of the polygons' index")
    return positions
