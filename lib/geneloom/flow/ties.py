"""Which arcs can change at no cost: those on a cycle of tied arcs that all have room."""

import numpy as np

from geneloom.core.arrays import Ints, Mask
from geneloom.core.kernel import kernel
from geneloom.flow.problem import DUST, TIE
from geneloom.flow.simplex import CAPACITY, COST, FLOW, HEAD, TAIL, Simplex


def tied_arcs(simplex: Simplex, arcs: Ints) -> Ints:
    """Of `arcs`, which must hold all optima, those without reduced cost in one strong component.

    The optimal flows differ only on these, and each that has no flow now has some in one of them.
    """
    arcs, tail, head, forward, backward = _tight(simplex.arcs, simplex.potential, arcs)
    component = _components(len(simplex.tree), tail, head, forward, backward)
    return arcs[component[tail] == component[head]]


def possible_arcs(simplex: Simplex, tied: Ints) -> Mask:
    """For every arc of the simplex: it has flow in some optimum."""
    possible = simplex.arcs[FLOW] > DUST
    possible[tied] |= simplex.arcs[CAPACITY][tied] > DUST
    return possible


@kernel
def _tight(table: Ints, potential: Ints, arcs: Ints) -> tuple[Ints, Ints, Ints, Mask, Mask]:
    """The arcs without reduced cost, their ends, and whether their flow can rise and fall."""
    found = np.empty((3, len(arcs)), np.int64)
    room = np.empty((2, len(arcs)), np.bool_)
    count = 0
    for arc in arcs:
        tail, head, flow = table[TAIL, arc], table[HEAD, arc], table[FLOW, arc]
        found[0, count], found[1, count], found[2, count] = arc, tail, head
        room[0, count], room[1, count] = table[CAPACITY, arc] - flow > DUST, flow > DUST
        count += abs(table[COST, arc] + potential[head] - potential[tail]) <= TIE
    return found[0, :count], found[1, :count], found[2, :count], room[0, :count], room[1, :count]


@kernel
def _components(size: int, tail: Ints, head: Ints, forward: Mask, backward: Mask) -> Ints:
    """Label the strong components (Tarjan). SciPy's costs too much to call at every breakpoint."""
    first = np.full(size, -1, np.int32)
    following, target = np.empty(2 * len(tail), np.int32), np.empty(2 * len(tail), np.int32)
    for arc in range(len(tail)):
        if forward[arc]:
            link, node = 2 * arc, tail[arc]
            following[link], target[link], first[node] = first[node], head[arc], link
        if backward[arc]:
            link, node = 2 * arc + 1, head[arc]
            following[link], target[link], first[node] = first[node], tail[arc], link
    component, low = np.full(size, -1, np.int32), np.empty(size, np.int32)
    order, stack, path = np.full(size, -1, np.int32), np.empty_like(low), np.empty_like(low)
    stacked = 0
    for root in range(size):
        if order[root] >= 0:
            continue
        depth, path[0] = 0, root
        while depth >= 0:
            node = path[depth]
            if order[node] < 0:
                order[node] = low[node] = stacked
                stack[stacked], stacked = node, stacked + 1
            if first[node] >= 0:
                other = target[first[node]]
                if order[other] < 0:
                    depth += 1
                    path[depth] = other
                    continue
                if component[other] < 0:
                    low[node] = min(low[node], low[other])
                first[node] = following[first[node]]
                continue
            depth -= 1
            while low[node] == order[node] and stacked > order[node]:
                stacked -= 1
                component[stack[stacked]] = node
    return component
