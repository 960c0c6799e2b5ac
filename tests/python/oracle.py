"""Brute force on Fractions."""

from fractions import Fraction
from itertools import combinations, permutations


def exact(points):
    return [tuple(Fraction(*x.as_integer_ratio()) for x in point) for point in points]


def sign(value):
    return (value > 0) - (value < 0)


def cross(p, q, r):
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def dot(p, q, r):
    return (q[0] - p[0]) * (r[0] - p[0]) + (q[1] - p[1]) * (r[1] - p[1])


def squared(p, q):
    return dot(p, q, q)


def determinant(rows):
    if len(rows) == 1:
        return rows[0][0]
    minors = ([row[:j] + row[j + 1 :] for row in rows[1:]] for j in range(len(rows)))
    return sum((-1) ** j * rows[0][j] * determinant(minor) for j, minor in enumerate(minors))


def hull(points):
    """Indices, by wrapping from the least point."""
    order = [points.index(min(points))]
    while len(set(points)) > 1:
        p = points[order[-1]]
        ahead = [q for q in points if q != p and all(cross(p, q, r) >= 0 for r in points)]
        following = points.index(max(ahead, key=lambda q: squared(p, q)))
        if following == order[0]:
            break
        order.append(following)
    return order


def area(ring):
    return abs(sum(cross(ring[0], ring[i - 1], ring[i]) for i in range(len(ring)))) / 2


def squared_diameter(points):
    return max(squared(p, q) for p in points for q in points)


def boxes(points):
    """For each direction between two points, the extents across and along it, and their scale."""
    for p, q in permutations(set(points), 2):
        across, along = ([measure(p, q, r) for r in points] for measure in (cross, dot))
        yield max(across) - min(across), max(along) - min(along), squared(p, q)


def squared_radius(points):
    centres = [((p[0] + q[0]) / 2, (p[1] + q[1]) / 2) for p, q in combinations(points, 2)]
    for p, q, r in combinations(points, 3):
        if turn := 2 * cross(p, q, r):
            u, v = squared(p, q), squared(p, r)
            x = ((r[1] - p[1]) * u - (q[1] - p[1]) * v) / turn
            y = ((q[0] - p[0]) * v - (r[0] - p[0]) * u) / turn
            centres.append((p[0] + x, p[1] + y))
    return min(max(squared(centre, p) for p in points) for centre in centres)
