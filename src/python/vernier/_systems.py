"""The coordinate systems of inputs. The module identifies, compares and transforms them."""

import functools
from dataclasses import replace
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._error import Error
from ._numbers import has_y_first
from ._source import Medium, Source, as_reported

DIFFERENT_CRSS = "the inputs are in different CRSs, {} and {}; reproject with crs= or to_crs"
DIFFERENT_SRIDS = "the geometries have different SRIDs, {} and {}; reproject with crs="

# PROJ takes milliseconds to identify a system, and a System is immutable.
parse_system = functools.lru_cache(_core.parse_system)
create_srid_system = functools.lru_cache(_core.create_srid_system)
DEGREES = _core.assume_degrees()

#: Distinct systems, and for each geometry the index of its own. None if one system is for all.
RowSystems = tuple[list[_core.System], NDArray[np.int64] | None]


def identify_crs(crs: Any) -> _core.System:
    if hasattr(crs, "to_wkt"):
        return parse_system(crs.to_wkt())
    if not isinstance(crs, str | Integral):
        raise Error(f"crs must be a code such as 'EPSG:3067' or a pyproj.CRS, not {crs!r}")
    return parse_system(str(crs))


def has_degree_columns(columns: Any) -> bool:
    """Whether two columns are named as longitude and latitude, in either order."""
    return len(columns) == 2 and _core.names_longitude(str(columns[int(has_y_first(columns))]))


def list_systems(source: Source) -> RowSystems:
    """A CRS counts before SRIDs. The list is empty if the input has no system."""
    if source.crs is not None:
        return [identify_crs(source.crs)], None
    if source.is_degrees:
        return [DEGREES], None
    if source.srids is None:
        return [], None
    srids, indices = np.unique(source.srids, return_inverse=True)
    systems = list(map(create_srid_system, srids.tolist()))
    return systems, np.broadcast_to(indices.reshape(np.shape(source.srids)), source.shape).flatten()


def apply_system_options(source: Source, planar: bool, crs: Any) -> Source:
    """Reprojects to `crs`, if given. Otherwise `planar` disregards the names of columns."""
    if crs is None:
        return replace(source, is_degrees=False) if planar and source.is_degrees else source
    target = identify_crs(crs)
    try:
        reprojected = _core.reproject(source.input, list_systems(source), target)
    except Error as error:
        raise as_reported(error, source) from None
    return replace(
        source,
        input=reprojected,
        medium=max(source.medium, Medium.ARRAY),
        crs=crs,
        srids=None if source.srids is None else target.srid,
        is_degrees=False,
    )


def common_crs(*owners: Any) -> Any:
    """That of all inputs that have one."""
    known = [one.crs for one in owners if one.crs is not None]
    for crs in known[1:]:
        first, second = identify_crs(known[0]), identify_crs(crs)
        if not first.matches(second):
            raise Error(DIFFERENT_CRSS.format(first.label, second.label))
    return known[0] if known else None


def find_common_srid(srids: Any) -> int | None:
    """The SRID of all the geometries that have one. Only those above 0 are known."""
    if srids is None:
        return None
    known: list[int] = [srid for srid in np.unique(srids).tolist() if srid > 0]
    for srid in known[1:]:
        if not create_srid_system(known[0]).matches(create_srid_system(srid)):
            raise Error(DIFFERENT_SRIDS.format(known[0], srid))
    return known[0] if known else None


def require_matching_systems(a: Source, b: Source, *, takes_all_of_a: bool = False) -> None:
    """They must match in each row, where `a` may count as one geometry."""
    if takes_all_of_a:
        a = replace(a, shape=(), srids=find_common_srid(a.srids))
    if not (a.has_system and b.has_system):
        return
    (firsts, first_indices), (seconds, second_indices) = list_systems(a), list_systems(b)
    differs = np.array([[not one.matches(other) for other in seconds] for one in firsts])
    if not differs.any():
        return
    rows, columns = np.broadcast_arrays(
        0 if first_indices is None else first_indices.reshape(a.shape),
        0 if second_indices is None else second_indices.reshape(b.shape),
    )
    if not (is_different := differs[rows, columns]).any():
        return
    row = int(is_different.argmax())
    first, second = firsts[rows.flat[row]], seconds[columns.flat[row]]
    if first_indices is None or second_indices is None:
        cause = DIFFERENT_CRSS.format(first.label, second.label)
    else:
        cause = DIFFERENT_SRIDS.format(first.srid, second.srid)
    raise Error(cause, row if rows.shape else None)


def merge_systems(model: Source, other: Source) -> Source:
    """The model, with the system of the other input wherever it has none."""
    if not other.has_system:
        return model
    srids = other.srids if model.srids is None else model.srids
    if model.srids is not None and other.srids is not None:
        srids = np.where((model.srids <= 0) & (other.srids > 0), other.srids, model.srids)
    crs = other.crs if model.crs is None else model.crs
    return replace(model, crs=crs, srids=srids, is_degrees=model.is_degrees or other.is_degrees)
