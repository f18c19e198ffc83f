"""The flow programme as arrays: one graph, and where each condition enters and leaves it.

The solver works in whole numbers, so it is exact and cannot cycle. A cost of 1 is `COST_UNIT`, and
the whole flow is `FLOW_UNIT`.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from geneloom.core.arrays import Floats, Ints, Mask
from geneloom.core.kernel import kernel

COST_UNIT = 2**42
FLOW_UNIT = 2**56
#: Costs closer than this (1e-9) are tied, and flows below this (2e-13) are rounding.
TIE = round(1e-9 * COST_UNIT)
DUST = 2**14


def whole_cost(cost: Floats) -> Ints:
    return np.rint(cost * COST_UNIT).astype(np.int64)


def whole_flow(flow: Floats) -> Ints:
    return np.rint(flow * FLOW_UNIT).clip(1).astype(np.int64)


class Adjacency(NamedTuple):
    """The arcs at node v are those from `start[v]` up to `stop[v]` in the other arrays."""

    start: Ints
    stop: Ints
    neighbour: Ints
    cost: Ints
    arc: Ints


class Graph:
    """Proteins, then mRNAs, joined by arcs that are distinct and sorted by tail, then head."""

    def __init__(self, proteins: int, size: int, tail: Ints, head: Ints, weight: Floats) -> None:
        self.proteins, self.size, self.weight = proteins, size, weight
        self.tail, self.head = tail.astype(np.int32), head.astype(np.int32)
        self.cost = -np.log(weight)
        start = np.searchsorted(self.tail, np.arange(size + 1, dtype=np.int32)).astype(np.int32)
        arcs = np.arange(len(tail), dtype=np.int32)
        self.out = Adjacency(start[:-1], start[1:], self.head, whole_cost(self.cost), arcs)
        back = sparse.csr_array((arcs, self.head, start), shape=(size, size)).tocsc()
        cost = self.out.cost[back.data]
        self.into = Adjacency(back.indptr[:-1], back.indptr[1:], back.indices, cost, back.data)
        #: Searches order costs to within 2**grain, about a tenth of the mean cost of an arc.
        self.grain = max(int(cost.sum(dtype=float) / max(len(cost), 1)).bit_length() - 4, 0)


class Terminals:
    """The hits or the responsive genes: one row for each condition and gene, sorted by condition.

    A row's `share` of all values sets its cost. The shares of one gene add up to its `capacity`.
    """

    def __init__(self, condition: Ints, node: Ints, value: Floats) -> None:
        self.condition, self.node, self.value = condition, node, value
        relative = value / value.max()
        self.share = relative / relative.sum()
        self.cost = np.log(value.max()) + np.log(relative.sum()) - np.log(value)
        self.whole_cost = whole_cost(self.cost)
        self.nodes, self.gene = np.unique(node, return_inverse=True)
        self.capacity = np.bincount(self.gene, self.share).astype(float)
        self._start = np.searchsorted(condition, np.arange(condition[-1] + 2)).tolist()

    def priced(self, condition: int, prices: Ints) -> tuple[Ints, Ints]:
        """One condition's nodes, and their whole costs plus the price of each distinct gene."""
        rows = slice(*self._start[condition : condition + 2])
        return self.node[rows], self.whole_cost[rows] + prices[self.gene[rows]]

    def moved(self, nodes: Ints) -> "Terminals":
        """The same values on other genes, given in the order of `self.nodes`."""
        return Terminals(self.condition, nodes[self.gene], self.value)


@dataclass(frozen=True)
class Problem:
    """The programme, except for gamma. Each condition has both hits and responses."""

    graph: Graph
    hits: Terminals
    responses: Terminals
    transit: bool

    @property
    def conditions(self) -> range:
        return range(self.hits.condition[-1] + 1)

    @cached_property
    def is_open(self) -> Mask:
        """The nodes that arcs may enter: responsive mRNAs, and proteins (hits only in transit)."""
        is_open = np.arange(self.graph.size) < self.graph.proteins
        is_open[self.hits.nodes], is_open[self.responses.nodes] = self.transit, True
        return is_open

    @cached_property
    def out(self) -> Adjacency:
        """The arcs that flow may take, by tail."""
        return Adjacency(*_ending_in(self.is_open, *self.graph.out))

    @cached_property
    def into(self) -> Adjacency:
        """The same arcs, by head."""
        into = self.graph.into
        return into._replace(stop=np.where(self.is_open, into.stop, into.start))


@kernel
def _ending_in(
    wanted: Mask, start: Ints, stop: Ints, neighbour: Ints, cost: Ints, arc: Ints
) -> tuple[Ints, Ints, Ints, Ints, Ints]:
    bounds = np.zeros(len(start) + 1, np.int32)
    ends, costs, arcs = np.empty_like(neighbour), np.empty_like(cost), np.empty_like(arc)
    count = 0
    for node in range(len(start)):
        for j in range(np.uint64(start[node]), np.uint64(stop[node])):
            if wanted[np.uint32(neighbour[j])]:
                ends[count], costs[count], arcs[count] = neighbour[j], cost[j], arc[j]
                count += 1
        bounds[node + 1] = count
    return bounds[:-1], bounds[1:], ends[:count], costs[:count], arcs[:count]
