import numpy as np
import pytest
import shapely

import oracle
import vernier


def test_generate():
    points = vernier.generate("disk", 300_000, seed=7)
    assert points.shape == (300_000, 2)
    assert 0.99 < np.hypot(*points.T).max() <= 1
    assert (vernier.generate("disk", 10, seed=7) == points[:10]).all()
    assert (vernier.generate("disk", 10, seed=8) != points[:10]).all()
    with pytest.raises(vernier.Error, match="none of the families square, disk"):
        vernier.generate("blob")
    with pytest.raises(vernier.Error, match="count"):
        vernier.generate("disk", -1)


def test_sign_map():
    q, r = (12.0, 12.0), (24.0, 24.0)
    found = vernier.sign_map(shapely.MultiPoint([(0.5, 0.5), q, r]), 24)
    assert found.points[2, 1].tolist() == [0.5 + 2**-53, 0.5 + 2**-52]
    moved = found.points.reshape(-1, 2).tolist()
    assert found.naive.ravel().tolist() == [oracle.sign(oracle.cross(p, q, r)) for p in moved]
    exact = [oracle.sign(oracle.cross(*oracle.exact([p, q, r]))) for p in moved]
    assert found.exact.ravel().tolist() == exact
    assert not found.tolerant.any()
    with pytest.raises(vernier.Error):
        vernier.sign_map([q, r])
