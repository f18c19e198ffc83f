"""Shortest paths through the whole graph, in one condition, at given prices.

A route costs its hit's entry, its arcs and its mRNA's exit. One search backwards gives each node's
cost to the sink. With that, the search forwards visits only nodes on routes within a limit.
"""

import numpy as np

from geneloom.core.arrays import Ints
from geneloom.core.kernel import kernel
from geneloom.flow.problem import Problem

_BUCKETS = 1024


class Routes:
    """The routes of condition `k` that cost at most `limit`, prices of hits and mRNAs included."""

    def __init__(self, problem: Problem, k: int, prices: tuple[Ints, Ints], limit: int) -> None:
        self._problem = problem
        self._hits, self._entry = problem.hits.priced(k, prices[0])
        self._mrnas, exit_cost = problem.responses.priced(k, prices[1])
        ceiling = limit + 1 - self._entry.min()
        #: Each node's cost to the sink, cut off where no hit could afford it.
        self.to_sink = np.full(problem.graph.size, ceiling)
        self.to_sink[self._mrnas] = np.minimum(exit_cost, ceiling)
        self._onward = _spread(*problem.into, self.to_sink, self._mrnas, problem.graph.grain)

    def best(self, limit: int) -> Ints:
        """The arcs of each hit's and each mRNA's cheapest route, if that is within the limit."""
        if (self._entry + self.to_sink[self._hits]).min() > limit:
            return np.empty(0, np.int32)
        _, ceiling, backward = self._from_source(limit)
        graph, hits = self._problem.graph, self._hits[self._entry < ceiling[self._hits]]
        return np.concatenate(
            [_follow(hits, self._onward, graph.head), _follow(self._mrnas, backward, graph.tail)]
        )

    def within(self, limit: int) -> Ints:
        """Every arc that lies on a route within the limit."""
        label, ceiling, _ = self._from_source(limit)
        return _affordable(*self._problem.out, label, ceiling)

    def _from_source(self, limit: int) -> tuple[Ints, Ints, Ints]:
        ceiling = limit + 1 - self.to_sink
        label, affordable = ceiling.copy(), self._entry < ceiling[self._hits]
        hits = self._hits[affordable]
        label[hits] = self._entry[affordable]
        return label, ceiling, _spread(*self._problem.out, label, hits, self._problem.graph.grain)


@kernel
def _spread(
    start: Ints,
    stop: Ints,
    neighbour: Ints,
    cost: Ints,
    arc: Ints,
    label: Ints,
    seeds: Ints,
    grain: int,
) -> Ints:
    """Lower `label` to the distance from the seeds, and return the arc that reaches each node.

    Waiting nodes sit in a ring of buckets, each a circular list behind its own head entry. A node
    whose label falls again is queued again, so a bucket's width, 2**grain, affects only speed.
    """
    size = len(label)
    via = np.full(size, -1, np.int32)
    after = np.arange(size + _BUCKETS, dtype=np.int32)
    before = after.copy()

    def unlink(node: np.integer) -> None:
        after[before[node]], before[after[node]] = after[node], before[node]
        after[node] = before[node] = node

    def enqueue(node: np.integer) -> None:
        bucket = size + ((label[node] >> grain) & (_BUCKETS - 1))
        after[before[bucket]], before[node] = node, before[bucket]
        after[node], before[bucket] = bucket, node

    lowest = label[seeds[0]] if len(seeds) else 0
    for node in seeds:
        lowest = min(lowest, label[node])
        enqueue(node)
    turn, idle = lowest >> grain, 0
    while idle < _BUCKETS:
        node = after[size + (turn & (_BUCKETS - 1))]
        if node >= size:
            turn, idle = turn + 1, idle + 1
            continue
        idle, here = 0, label[node]
        unlink(node)
        for j in range(np.uint64(start[node]), np.uint64(stop[node])):
            other = np.uint32(neighbour[j])
            if here + cost[j] < label[other]:
                label[other], via[other] = here + cost[j], arc[j]
                unlink(other)
                enqueue(other)
    return via


@kernel
def _follow(nodes: Ints, via: Ints, far_end: Ints) -> Ints:
    """The arcs of a search tree between the nodes and its roots."""
    seen = np.zeros(len(via), np.bool_)
    found = np.empty(len(via), np.int32)
    count = 0
    for node in nodes:
        while via[node] >= 0 and not seen[node]:
            seen[node], found[count] = True, via[node]
            node, count = far_end[via[node]], count + 1
    return found[:count]


@kernel
def _affordable(
    start: Ints, stop: Ints, neighbour: Ints, cost: Ints, arc: Ints, label: Ints, ceiling: Ints
) -> Ints:
    found = np.empty(len(arc), np.int32)
    count = 0
    for node in range(len(label)):
        if label[node] >= ceiling[node]:
            continue
        for j in range(np.uint64(start[node]), np.uint64(stop[node])):
            if label[node] + cost[j] < ceiling[np.uint32(neighbour[j])]:
                found[count] = arc[j]
                count += 1
    return found[:count]
