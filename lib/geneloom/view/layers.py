"""Where nodes go. x runs to the right and y downwards, as in Cytoscape."""

import numpy as np

from geneloom.core.arrays import Floats, Ints

ROW, COLUMN = 21.0, 175.0
_MOST_STEPS = 4
_MOST_ROWS = 130


def layered(band: Ints, source: Ints, target: Ints) -> Floats:
    """Bands from left to right, each node near its neighbours. Returns x and y for each node.

    Chains within a band step to the right, and a column that would be too tall is split.
    """
    step = np.zeros(len(band), int)
    within = band[source] == band[target]
    for _ in range(_MOST_STEPS - 1):
        np.maximum.at(step, target[within], step[source[within]] + 1)
    layer = np.unique(band * _MOST_STEPS + step, return_inverse=True)[1]
    members = [np.flatnonzero(layer == number) for number in range(layer.max(initial=-1) + 1)]
    splits = [-(-len(nodes) // _MOST_ROWS) for nodes in members]
    height = max(
        (len(nodes) / split for nodes, split in zip(members, splits, strict=True)), default=0
    )
    ends, others = np.append(source, target), np.append(target, source)
    y = _by_branch(len(band), ends, others) * height / max(len(band), 1)
    degree = np.bincount(ends, minlength=len(band))
    for sweep in range(24):
        for number in range(len(members))[:: 1 if sweep % 2 else -1]:
            nodes = members[number]
            wanted = (np.bincount(ends, y[others], len(band)) + y / 10) / (degree + 0.1)
            gap = max(1 / splits[number], min(0.45 * height / len(nodes), 3))
            y[nodes] = _spaced(wanted[nodes], gap, height)
    x = np.zeros(len(band))
    for nodes, split, first in zip(members, splits, np.cumsum([0, *splits]), strict=False):
        x[nodes[np.argsort(y[nodes])]] = first + np.arange(len(nodes)) % split
    return np.c_[x * COLUMN, y * ROW].round(1)


def _by_branch(size: int, ends: Ints, others: Ints) -> Floats:
    """Each node's place in a depth-first walk, which keeps branches and components together."""
    neighbours: list[list[int]] = [[] for _ in range(size)]
    for end, other in zip(ends.tolist(), others.tolist(), strict=True):
        neighbours[end].append(other)
    place: dict[int, int] = {}
    waiting = sorted(range(size), key=lambda node: len(neighbours[node]))
    while waiting:
        if (node := waiting.pop()) not in place:
            place[node] = len(place)
            waiting += sorted(neighbours[node], key=lambda other: -len(neighbours[other]))
    return np.array([place[node] for node in range(size)], float)


def _spaced(wanted: Floats, gap: float, height: float) -> Floats:
    """Near the wanted places and in their order, at least `gap` apart, from 0 to `height`."""
    order = np.argsort(wanted, kind="stable")
    offsets = gap * np.arange(len(order))
    slack = wanted[order] - offsets
    rising = (np.maximum.accumulate(slack) + np.minimum.accumulate(slack[::-1])[::-1]) / 2
    places = np.empty(len(order))
    places[order] = rising.clip(0, max(height - gap * len(order), 0)) + offsets
    return places
