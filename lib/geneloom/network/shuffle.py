"""Random networks in which every node keeps its degree, by exchanging the edges' partners.

An edge is one number, `source << 32 | target`. If it is undirected, the smaller node is the source.
"""

import numpy as np

from geneloom.core.arrays import Ints
from geneloom.core.kernel import kernel

SHIFT = 32
LOW = (1 << SHIFT) - 1
_FREE = 0  # a loop at node 0, and so no edge


def shuffled(edges: Ints, directed: bool, swaps: int, rng: np.random.Generator) -> Ints:
    """A shuffle of sorted, distinct edges without loops, after `swaps` tries for each; sorted too.

    Each move is as likely as its reverse and a refused one counts as a try, so in the long run all
    simple graphs with these degrees (in and out, if `directed`) are equally likely.
    """
    edges = edges.astype(np.int64)
    if len(edges) > 1:
        slots = np.zeros(4 << len(edges).bit_length(), np.int64)
        _shuffle(edges, slots, directed, max(swaps * len(edges), 200), rng)
        edges.sort()
    return edges


@kernel
def _home(slots: Ints, edge: int) -> int:
    return ((edge ^ (edge >> 29)) * 0x2545F4914F6CDD1D >> SHIFT) & (len(slots) - 1)


@kernel
def _find(slots: Ints, edge: int) -> int:
    """The slot of the hash set that holds the edge, or else the free one that would."""
    at = _home(slots, edge)
    while slots[at] != edge and slots[at] != _FREE:
        at = (at + 1) & (len(slots) - 1)
    return at


@kernel
def _has(slots: Ints, edge: int) -> bool:
    return slots[_find(slots, edge)] != _FREE


@kernel
def _replace(edges: Ints, slots: Ints, row: int, new: int) -> None:
    """Change one edge. Entries that had to pass the old one's slot move up."""
    mask = len(slots) - 1
    hole = _find(slots, edges[row])
    at = (hole + 1) & mask
    while slots[at] != _FREE:
        if (at - _home(slots, slots[at])) & mask >= (at - hole) & mask:
            slots[hole], hole = slots[at], at
        at = (at + 1) & mask
    slots[hole] = _FREE
    slots[_find(slots, new)] = edges[row] = new


@kernel
def _edge(source: int, target: int, directed: bool) -> int:
    if directed:
        return source << SHIFT | target
    return min(source, target) << SHIFT | max(source, target)


@kernel
def _reverse_cycle(edges: Ints, slots: Ints, first: int, second: int) -> None:
    """Turn a, b, c into a, c, b if they are a one-way cycle. No exchange of two edges can."""
    a, b, c = edges[first] >> SHIFT, edges[first] & LOW, edges[second] & LOW
    closing = c << SHIFT | a
    back = a << SHIFT | c, b << SHIFT | a, c << SHIFT | b
    if not _has(slots, closing) or _has(slots, back[0]):
        return
    if _has(slots, back[1]) or _has(slots, back[2]):
        return
    third = np.searchsorted(edges, c << SHIFT)  # directed edges stay in the order of their sources
    while edges[third] != closing:
        third += 1
    _replace(edges, slots, first, back[0])
    _replace(edges, slots, second, back[1])
    _replace(edges, slots, third, back[2])


@kernel
def _shuffle(
    edges: Ints, slots: Ints, directed: bool, tries: int, rng: np.random.Generator
) -> None:
    for edge in edges:
        slots[_find(slots, edge)] = edge
    for _ in range(tries):
        first, draw = int(rng.random() * len(edges)), int(rng.random() * 2 * len(edges))
        second = draw >> 1
        a, b = edges[first] >> SHIFT, edges[first] & LOW
        c, d = edges[second] >> SHIFT, edges[second] & LOW
        if draw & 1 and not directed:
            c, d = d, c
        if a == d or c == b:
            if directed and a != d:
                _reverse_cycle(edges, slots, first, second)
            continue
        one, other = _edge(a, d, directed), _edge(c, b, directed)
        if not (_has(slots, one) or _has(slots, other)):
            _replace(edges, slots, first, one)
            _replace(edges, slots, second, other)
