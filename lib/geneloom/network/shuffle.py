"""Random networks in which every node keeps its degree, by exchanging the edges' partners.

An edge is one number, `source << 32 | target`. If it is undirected, the smaller node is the source.
"""

import numpy as np

from geneloom.core.arrays import Ints
from geneloom.core.kernel import kernel

SHIFT = 32
LOW = (1 << SHIFT) - 1
_BATCH = 64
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
def _proposal(edges: Ints, first: int, draw: int, directed: bool) -> tuple[int, int, int, int]:
    """The ends of two edges. The last bit of `draw` turns an undirected second one round."""
    c, d = edges[draw >> 1] >> SHIFT, edges[draw >> 1] & LOW
    turned = (c ^ d) * (0 if directed else draw & 1)
    return edges[first] >> SHIFT, edges[first] & LOW, c ^ turned, d ^ turned


@kernel
def _shuffle(edges: Ints, slots: Ints, directed: bool, tries: int, rng: np.random.Generator) -> int:
    """Each batch's slots are read once ahead, so that the processor fetches them side by side.

    What is returned only keeps the compiler from dropping those reads.
    """
    for edge in edges:
        slots[_find(slots, edge)] = edge
    firsts, draws, fetched = np.empty(_BATCH, np.int64), np.empty(_BATCH, np.int64), 0
    for _ in range(0, tries, _BATCH):
        for n in range(_BATCH):
            firsts[n], draws[n] = rng.random() * len(edges), rng.random() * 2 * len(edges)
        for n in range(_BATCH):
            a, b, c, d = _proposal(edges, firsts[n], draws[n], directed)
            for source, target in ((a, b), (c, d), (a, d), (c, b)):
                fetched ^= slots[_home(slots, _edge(source, target, directed))]
        for n in range(_BATCH):
            a, b, c, d = _proposal(edges, firsts[n], draws[n], directed)
            one, other = _edge(a, d, directed), _edge(c, b, directed)
            if a == d or c == b:
                if directed and a != d:
                    _reverse_cycle(edges, slots, firsts[n], draws[n] >> 1)
            elif not (_has(slots, one) or _has(slots, other)):
                _replace(edges, slots, firsts[n], one)
                _replace(edges, slots, draws[n] >> 1, other)
    return fetched
