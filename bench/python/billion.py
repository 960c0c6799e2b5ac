"""Times the hull of 1e9 generated points, or so many as the argument says, on a local cluster."""

import resource
import sys
import time
from collections.abc import Callable
from typing import Any

import dask.array
import numpy as np
from distributed import Client, LocalCluster
from numpy.typing import NDArray

import vernier
import vernier.dask

PARTITION = 4_000_000
LOOPBACK = "127.0.0.1"


def normal_points(seed: int) -> NDArray[np.float64]:
    return np.random.default_rng(seed).standard_normal((PARTITION, 2))


def peak_megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def timed(run: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = run()
    return time.perf_counter() - start, result


def serial_hull(partitions: int) -> tuple[float, NDArray[np.float64]]:
    """The vertices that one process finds, and how long the hulls take beside the generating."""
    vertices, spent = np.empty((0, 2)), 0.0
    for seed in range(partitions):
        points = normal_points(seed)
        start = time.perf_counter()
        vertices = np.concatenate([vertices, points[vernier.convex_hull(points, threads=1)]])
        spent += time.perf_counter() - start
    return spent, vertices[vernier.convex_hull(vertices)]


def main() -> None:
    partitions = max(1, round(float(sys.argv[1]) if sys.argv[1:] else 1e9) // PARTITION)
    points = dask.array.map_blocks(
        lambda block_id: normal_points(block_id[0]),
        chunks=((PARTITION,) * partitions, (2,)),
        meta=np.empty((0, 2)),
    )
    alone, (in_hulls, expected) = timed(lambda: serial_hull(partitions))
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host=LOOPBACK,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        together, hull = timed(vernier.dask.convex_hull(points, details=True).compute)
        peak = max(client.run(peak_megabytes).values())
    if not np.array_equal(hull.geometry, expected):
        sys.exit("the cluster and one process disagree")
    print(f"{len(points):.0e} points, {len(expected)} vertices")
    print(f"one process: {alone:.1f} s, of which {in_hulls:.2f} s in hulls")
    print(f"two workers: {together:.1f} s, at most {peak} MB each")


if __name__ == "__main__":
    main()
