"""A layered layout. x runs to the right and y downwards, as in Cytoscape."""

import numpy as np

from geneloom.core.arrays import Floats, Ints

ROW, COLUMN = 21.0, 165.0
_MOST_STEPS = 6
_MOST_ROWS = 130
_CLEAR = 10.0
_DETOURS = np.array([0, *(side * size for size in range(5, 125, 5) for side in (1, -1))])


def layered(band: Ints, source: Ints, target: Ints) -> Floats:
    """Bands from left to right, each node near its neighbours. Returns x and y for each node.

    Chains within a band step to the right, and a column that would be too tall is split.
    """
    size, step = len(band), np.zeros(len(band), int)
    within = band[source] == band[target]
    left = _walk(size, source[within], target[within])[1]
    within &= left[source] > left[target]  # the other edges close cycles
    for _ in range(_MOST_STEPS - 1):
        np.maximum.at(step, target[within], step[source[within]] + 1)
    layer = np.unique(band * _MOST_STEPS + step, return_inverse=True)[1]
    members = [np.flatnonzero(layer == number) for number in range(layer.max(initial=-1) + 1)]
    splits = [-(-len(nodes) // _MOST_ROWS) for nodes in members]
    height = max((len(n) / split for n, split in zip(members, splits, strict=True)), default=0)
    ends, others = np.append(source, target), np.append(target, source)
    y = _walk(size, ends, others)[0] * height / max(size, 1)
    degree = np.bincount(ends, minlength=size)
    for sweep in range(24):
        for number in range(len(members))[:: 1 if sweep % 2 else -1]:
            nodes = members[number]
            wanted = (np.bincount(ends, y[others], size) + y / 10) / (degree + 0.1)
            gap = max(1 / splits[number], min(0.8 * height / len(nodes), 4))
            y[nodes] = _spaced(wanted[nodes], gap, height)
    x = np.zeros(size)
    for nodes, split, first in zip(members, splits, np.cumsum([0, *splits]), strict=False):
        x[nodes[np.argsort(y[nodes])]] = first + np.arange(len(nodes)) % split
    return np.c_[x * COLUMN, y * ROW].round(1)


def detours(places: Floats, source: Ints, target: Ints, bend: Floats) -> Floats:
    """Add to each edge's bend the least that takes it past the nodes of the columns it crosses."""
    (x, y), (across, down) = places[source].T, (places[target] - places[source]).T
    tried = bend[:, None] + _DETOURS
    room = np.full(tried.shape, _CLEAR)
    columns = np.unique(places[:, 0])
    for column in columns if len(columns) < 200 else ():
        edges = np.flatnonzero((column - x) * (x + across - column) > 0)
        t = ((column - x[edges]) / across[edges])[:, None]
        slant = (np.hypot(across[edges], down[edges]) / across[edges])[:, None]
        at = y[edges, None] + t * down[edges, None] + 2 * t * (1 - t) * slant * tried[edges]
        taken = np.r_[-np.inf, np.sort(places[places[:, 0] == column, 1]), np.inf]
        below = np.searchsorted(taken, at)
        gap = np.minimum(taken[below] - at, at - taken[below - 1]) / np.abs(slant)
        room[edges] = np.minimum(room[edges], gap)
    return bend + _DETOURS[room.argmax(axis=1)] + 50 * (across == 0)


def _walk(size: int, source: Ints, target: Ints) -> tuple[Ints, Ints]:
    """The order in which a depth-first walk enters the nodes, and in which it leaves them.

    It takes small branches first, so that each stays beside the node that it hangs on.
    """
    onward: list[list[int]] = [[] for _ in range(size)]
    for start, end in zip(source.tolist(), target.tolist(), strict=True):
        onward[start].append(end)
    entered: dict[int, int] = {}
    left: dict[int, int] = {}
    waiting = sorted(range(size), key=lambda node: len(onward[node]))
    while waiting:
        node = waiting.pop()
        if node < 0:
            left[~node] = len(left)
        elif node not in entered:
            entered[node] = len(entered)
            waiting += [~node, *sorted(onward[node], key=lambda other: -len(onward[other]))]
    return np.argsort(list(entered)), np.argsort(list(left))


def _spaced(wanted: Floats, gap: float, height: float) -> Floats:
    """Near the wanted places and in their order, at least `gap` apart, from 0 to `height`."""
    order = np.argsort(wanted, kind="stable")
    offsets = gap * np.arange(len(order))
    slack = wanted[order] - offsets
    rising = (np.maximum.accumulate(slack) + np.minimum.accumulate(slack[::-1])[::-1]) / 2
    places = np.empty(len(order))
    places[order] = rising.clip(0, max(height - gap * len(order), 0)) + offsets
    return places
