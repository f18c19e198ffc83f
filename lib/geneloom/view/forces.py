"""A force-directed layout in which no label covers another. It has no random part."""

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from geneloom.core.arrays import Floats, Ints
from geneloom.core.kernel import fast_kernel, kernel

_ROUNDS = 160
#: In a larger component each node is repelled by a sample of this many, another in each round.
_REPELLERS = 600
_PIVOTS = 24
_EDGE, _GAP, _CELL = 62.0, 60.0, 6.0
_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)


def force_directed(source: Ints, target: Ints, boxes: Floats) -> Floats:
    """Return x and y for each node. `boxes` gives its radius and the width of its label."""
    size = len(boxes)
    links = sparse.csr_array((np.ones(len(source)), (source, target)), shape=(size, size))
    links = (links + links.T).astype(bool).astype(float)
    component = csgraph.connected_components(links, directed=False)[1]
    order = np.lexsort((component, -np.bincount(component)[component]))
    links, places = links[order][:, order], np.zeros((size, 2))
    starts = np.flatnonzero(np.diff(component[order], prepend=-1)).tolist()
    parts = [slice(*ends) for ends in zip(starts, [*starts[1:], size], strict=False)]
    area = (2 * boxes[:, 0] + boxes[:, 1]) * (2 * boxes[:, 0] + _CELL)
    for part in parts:
        count = part.stop - part.start
        if count > 2:
            places[part] = _component(links[part, part], area[order[part]].mean())
        else:
            places[part, 1] = _EDGE * 0.7 * np.arange(count)
    _pack(places, parts, boxes[order].sum(axis=1))
    places = places[np.argsort(order)]
    degree = np.bincount(np.append(source, target), minlength=size)
    _make_room(places, boxes, np.argsort(-degree, kind="stable"))
    return places.round(1)


def _component(links: sparse.csr_array, area: float) -> Floats:
    """One connected part, lying on its long side, large enough for its edges and labels."""
    size = links.shape[0]
    x, y = _rough(links).T.astype(np.float32, order="C")
    _relax(x, y, links.indptr, links.indices)
    places = np.c_[x - np.median(x), y - np.median(y)].astype(float)
    axes = np.linalg.eigh(places.T @ places)[1][:, ::-1]
    places = places @ (axes * np.where(axes[0] < 0, -1, 1)) * [1.2, 1]
    tail, head = links.nonzero()
    edge = np.median(np.hypot(*(places[tail] - places[head])[tail != head].T))
    radius = np.hypot(*places.T)
    # The inner half of the nodes cover about a third of their disc.
    scale = max(_EDGE / edge, (1.6 * size * area / np.pi) ** 0.5 / np.median(radius))
    return places * scale


def _rough(links: sparse.csr_array) -> Floats:
    """A start without tangles: the main axes of the distances to a few nodes far apart."""
    size = links.shape[0]
    nearest, rows = np.full(size, np.inf), []
    for _ in range(min(_PIVOTS, size // 4 + 2)):
        rows.append(csgraph.dijkstra(links, indices=nearest.argmax()))
        nearest = np.minimum(nearest, rows[-1])
    squares = np.square(rows).T
    squares -= squares.mean(axis=0)
    squares -= squares.mean(axis=1, keepdims=True)
    places = squares @ np.linalg.eigh(squares.T @ squares)[1][:, -2:]
    turn = _GOLDEN_ANGLE * np.arange(size)
    return places * (size**0.5 / places.std()) + np.c_[np.cos(turn), np.sin(turn)] / 2


def _pack(places: Floats, parts: list[slice], reach: Floats) -> None:
    """Put the components in rows, the largest first."""
    extents = []
    for part in parts:
        places[part] -= places[part].min(axis=0)
        width = (places[part, 0] + reach[part]).max()
        extents.append((width + _GAP, places[part, 1].max() + _GAP))
    widest = max((width for width, _ in extents), default=0)
    limit = max(widest, 1.3 * sum(width * height for width, height in extents) ** 0.5)
    x = y = tallest = 0.0
    for part, (width, height) in zip(parts, extents, strict=True):
        if x + width > limit:
            x, y, tallest = 0.0, y + tallest, 0.0
        places[part] += x, y
        x, tallest = x + width, max(tallest, height)


@fast_kernel
def _relax(x: Floats, y: Floats, start: Ints, neighbour: Ints) -> None:
    """Edges pull, nodes repel, hubs the more so, and the centre attracts; in ever smaller steps."""
    size = len(x)
    mass = np.sqrt(start[1:] - start[:-1] + 1.0).astype(np.float32)
    stride, gravity = -(-size // _REPELLERS), (len(neighbour) / size / 2) ** 1.5
    for turn in range(_ROUNDS):
        reach = size**0.5 * (1 - turn / _ROUNDS) ** 2 / 3
        sample = slice(turn % stride, size, stride)
        xs, ys, masses = x[sample].copy(), y[sample].copy(), mass[sample].copy()
        for node in range(size):
            push_x = push_y = np.float32(0)
            for other in range(len(xs)):
                dx, dy = x[node] - xs[other], y[node] - ys[other]
                force = masses[other] / (dx * dx + dy * dy + np.float32(0.05 * stride))
                push_x, push_y = push_x + force * dx, push_y + force * dy
            move_x, move_y = push_x * stride * mass[node], push_y * stride * mass[node]
            stiffness = gravity * mass[node]
            move_x, move_y = move_x - stiffness * x[node], move_y - stiffness * y[node]
            for j in range(start[node], start[node + 1]):
                dx, dy = x[neighbour[j]] - x[node], y[neighbour[j]] - y[node]
                pull = (dx * dx + dy * dy) ** 0.5
                move_x, move_y = move_x + pull * dx, move_y + pull * dy
                stiffness += 2 * pull + 1
            step = min(1 / stiffness, reach / ((move_x**2 + move_y**2) ** 0.5 + 1e-9))
            x[node] += step * move_x
            y[node] += step * move_y


@kernel
def _make_room(places: Floats, boxes: Floats, order: Ints) -> None:
    """Move each node in turn along a spiral until it and its label cover no cell that is taken."""
    side = 256
    while side * side < 600 * len(order):
        side *= 2
    taken = np.zeros((side, side), np.bool_)  # wraps round, so that any extent fits
    for node in order:
        radius, label = boxes[node]
        for attempt in range(side):
            distance, angle = 2.0 * attempt, _GOLDEN_ANGLE * attempt
            x, y = (
                places[node, 0] + distance * np.cos(angle),
                places[node, 1] + distance * np.sin(angle),
            )
            rows = (
                np.arange((y - radius) // _CELL, (y + radius) // _CELL + 1).astype(np.int64) % side
            )
            columns = np.arange((x - radius) // _CELL, (x + radius + label) // _CELL + 1)
            cells = columns.astype(np.int64) % side
            free = True
            for row in rows:
                for cell in cells:
                    free &= not taken[row, cell]
            if free:
                break
        for row in rows:
            for cell in cells:
                taken[row, cell] = True
        places[node, 0], places[node, 1] = x, y
