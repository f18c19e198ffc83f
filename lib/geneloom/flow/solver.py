"""The exact solver: a small min-cost flow that grows until prices prove it optimal for the whole.

Total flow is at most 1, so inner capacities never bind and conditions compete only for shared hits
and mRNAs. That makes the programme one ordinary min-cost flow on a stack of copies of the graph:

    root -> hit -> its copy in a condition -> ... -> an mRNA's copy -> that mRNA -> root

Only a sliver of the stack ever matters. The solver holds that sliver, solves it, and searches the
whole graph for routes that would pay at the resulting prices. When there are none, it is done.
"""

import numpy as np

from geneloom.core.arrays import Ints
from geneloom.flow.paths import Routes
from geneloom.flow.problem import TIE, Problem, whole_flow
from geneloom.flow.simplex import COST, FLOW, Simplex


class Solver:
    """One problem, solved at any gamma in turn. Costs and flows are whole numbers.

    Attributes
    ----------
    supply, demand
        The simplex's arc for each distinct hit and mRNA, which holds its capacity.
    entries, exits
        The simplex's arc for each row of the hits and the responses.
    keys, inner
        For each arc taken from the graph: condition * arcs + arc, ascending, and the simplex's arc.
    prices, routes
        From the last solve: what a unit more capacity would gain, for each distinct hit and mRNA,
        and the search in each condition that found nothing better at those prices.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem, self.simplex, self.gamma = problem, Simplex(), 0
        hits, responses, add_arcs = problem.hits, problem.responses, self.simplex.add_arcs
        self._copy = np.zeros((len(problem.conditions), problem.graph.size), np.int32)
        self._hits = self.simplex.add_nodes(len(hits.nodes))
        self._mrnas = self.simplex.add_nodes(len(responses.nodes))
        self.supply = add_arcs(0, self._hits, 0, whole_flow(hits.capacity))
        self.demand = add_arcs(self._mrnas, 0, 0, whole_flow(responses.capacity))
        hit_copies = self._copies(hits.condition, hits.node)
        mrna_copies = self._copies(responses.condition, responses.node)
        self.entries = add_arcs(self._hits[hits.gene], hit_copies, hits.whole_cost)
        self.exits = add_arcs(mrna_copies, self._mrnas[responses.gene], responses.whole_cost)
        self.terminal = np.arange(1, self.simplex.arcs.shape[1])
        self.keys = self.inner = np.empty(0, np.int64)

    @property
    def total_flow(self) -> int:
        return int(self.simplex.arcs[FLOW, self.supply].sum())

    def set_gamma(self, gamma: int) -> Simplex:
        self.gamma = gamma
        self.simplex.arcs[COST, self.supply] = -gamma
        return self.simplex

    def solve(self, gamma: int, margin: int = TIE) -> "Solver":
        """Find an optimum, leaving `routes` good for costs up to `gamma + margin`."""
        self.set_gamma(gamma)
        while True:
            self.simplex.optimise()
            potential = self.simplex.potential
            self.prices = (gamma - potential[self._hits]).clip(0), potential[self._mrnas].clip(0)
            self.routes = [
                Routes(self.problem, k, self.prices, gamma + margin)
                for k in self.problem.conditions
            ]
            paying = [routes.best(gamma - 1) for routes in self.routes]
            if not any(map(len, paying)):
                return self
            self.admit(paying)

    def near(self, slack: int) -> list[Ints]:
        """For each condition, the graph's arcs on routes that fall short of paying by `slack`."""
        return [routes.within(self.gamma + slack) for routes in self.routes]

    def admit(self, arcs: list[Ints]) -> Ints:
        """Take in graph arcs, given for each condition. Return their numbers in the simplex."""
        graph = self.problem.graph
        keys = np.concatenate([a + np.int64(k * len(graph.tail)) for k, a in enumerate(arcs)])
        new = _distinct(keys)
        known = np.append(self.keys, -1)[np.searchsorted(self.keys, new)] == new
        new = new[~known]
        condition, arc = self.split(new)
        tail = self._copies(condition, graph.tail[arc])
        head = self._copies(condition, graph.head[arc])
        numbers = self.simplex.add_arcs(tail, head, graph.out.cost[arc])
        places = np.searchsorted(self.keys, new)
        self.keys = np.insert(self.keys, places, new)
        self.inner = np.insert(self.inner, places, numbers)
        return self.inner[np.searchsorted(self.keys, keys)]

    def split(self, keys: Ints) -> tuple[Ints, Ints]:
        """The condition and the graph's arc for each key."""
        return np.divmod(keys, len(self.problem.graph.tail))

    def _copies(self, condition: Ints, node: Ints) -> Ints:
        """The simplex's node for each node of the graph in its condition, added if need be."""
        copy, keys = self._copy.reshape(-1), condition * self._copy.shape[1] + node
        new = _distinct(keys[copy[keys] == 0])
        copy[new] = self.simplex.add_nodes(len(new))
        return copy[keys]


def _distinct(keys: Ints) -> Ints:
    """Like `np.unique` for keys that are never negative, at a tenth of its time."""
    keys = np.sort(keys)
    return keys[np.diff(keys, prepend=-1) > 0]
