"""All optimal flows at one gamma, described in ways that do not depend on the solver."""

from copy import deepcopy

import numpy as np
from scipy import sparse

from geneloom.core.arrays import Floats, Ints, Mask
from geneloom.flow.certificate import Certificate, Flow, certify
from geneloom.flow.problem import COST_UNIT, DUST, FLOW_UNIT, TIE
from geneloom.flow.simplex import CAPACITY, COST, FLOW, HEAD, TAIL, UNBOUNDED
from geneloom.flow.solver import Solver
from geneloom.flow.ties import possible_arcs, tied_arcs


class Optimum:
    """A certified solve. Its methods hold until the solver is used again.

    Attributes
    ----------
    certificate
        The proof for the flow that the solver found.
    entries, exits
        For each row of the hits and the responses: it has flow in some optimum.
    condition, arc
        The arcs of the graph that have flow in some optimum.
    nodes
        Their ends, ascending.
    """

    def __init__(self, solver: Solver, gamma: float) -> None:
        self.problem, self.gamma = solver.problem, gamma
        self._solver, graph = solver.solve(round(gamma * COST_UNIT)), solver.problem.graph
        candidates = np.concatenate([solver.terminal, solver.admit(solver.near(TIE))])
        solver.simplex.optimise()
        self._tied = tied_arcs(solver.simplex, candidates)
        possible = possible_arcs(solver.simplex, self._tied)
        self.entries, self.exits = possible[solver.entries], possible[solver.exits]
        self._inner = solver.inner[possible[solver.inner]]
        self.condition, self.arc = solver.split(solver.keys[possible[solver.inner]])
        self.nodes = np.union1d(graph.tail[self.arc], graph.head[self.arc])
        self.total_flow = solver.total_flow / FLOW_UNIT
        self.certificate = self._certified(solver.simplex.arcs[FLOW] / FLOW_UNIT)[1]

    def unique_flow(self) -> Flow:
        """The one optimal flow with the least sum of squares. It shares ties out evenly."""
        solver, varying = self._solver, self._varying()
        amounts = solver.simplex.arcs[FLOW] / FLOW_UNIT
        if len(varying):
            # Capacities, and the free arcs to the sink without factors, are not variables.
            costly = solver.inner[solver.simplex.arcs[COST, solver.inner] > 0]
            squared = np.isin(varying, np.concatenate([solver.entries, costly, solver.exits]))
            amounts[varying] = _least_squares(solver.simplex.arcs[:, varying], squared)
        return self._certified(amounts)[0]

    def required(self) -> Mask:
        """For each of `nodes`: every optimum has flow through it."""
        solver, varying = self._solver, self._varying()
        arcs = np.concatenate([solver.entries[self.entries], self._inner])
        heads = [self.problem.hits.node[self.entries], self.problem.graph.head[self.arc]]
        place = np.searchsorted(self.nodes, np.concatenate(heads))
        required = np.zeros(len(self.nodes), bool)
        required[place[~np.isin(arcs, varying)]] = True
        simplex = deepcopy(solver.simplex)
        simplex.arcs[COST, 1:] = 0
        for node in np.flatnonzero(~required):
            inflow = arcs[place == node]
            if simplex.arcs[FLOW, inflow].sum() > DUST:
                simplex.arcs[COST, inflow] = 1
                simplex.optimise(varying)
                simplex.arcs[COST, inflow] = 0
                required[node] = simplex.arcs[FLOW, inflow].sum() > DUST
        return required

    def _varying(self) -> Ints:
        """The tied arcs, less the dead ends, whose flow conservation fixes."""
        simplex, arcs = self._solver.simplex, self._tied
        while True:
            ends = simplex.arcs[: HEAD + 1, arcs]
            alive = (np.bincount(ends.ravel())[ends] > 1).all(axis=0)
            if alive.all():
                return arcs
            arcs = arcs[alive]

    def _certified(self, amounts: Floats) -> tuple[Flow, Certificate]:
        solver = self._solver
        entries, exits = amounts[solver.entries] * self.entries, amounts[solver.exits] * self.exits
        flow = Flow(entries, exits, self.condition, self.arc, amounts[self._inner])
        to_sink = [routes.to_sink for routes in solver.routes]
        return flow, certify(self.problem, self.gamma, flow, solver.prices, to_sink)


def _least_squares(arcs: Ints, squared: Mask) -> Floats:
    """Re-route the flow on these arcs for the least sum of squares on some of them."""
    import clarabel

    count, unit = arcs.shape[1], arcs[FLOW].mean()
    ends = np.unique(arcs[[TAIL, HEAD]].ravel(), return_inverse=True)[1]
    balance = sparse.csc_array((np.repeat([-1.0, 1.0], count), (ends, np.tile(range(count), 2))))
    bounded = arcs[CAPACITY] < UNBOUNDED
    identity = sparse.eye_array(count, format="csr")
    settings = clarabel.DefaultSettings()
    settings.verbose, settings.max_threads = False, 1
    settings.tol_feas = settings.tol_gap_abs = settings.tol_gap_rel = 1e-13
    solution = clarabel.DefaultSolver(
        sparse.diags_array(1.0 * squared, format="csc"),
        np.zeros(count),
        sparse.vstack([balance, -identity, identity[bounded]], format="csc"),
        np.concatenate([balance @ arcs[FLOW], np.zeros(count), arcs[CAPACITY, bounded]]) / unit,
        [clarabel.ZeroConeT(balance.shape[0]), clarabel.NonnegativeConeT(count + bounded.sum())],
        settings,
    ).solve()
    return np.maximum(solution.x, 0) * unit / FLOW_UNIT
