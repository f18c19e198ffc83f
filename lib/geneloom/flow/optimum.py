"""All optimal flows at one gamma, described in ways that do not depend on the solver."""

from copy import deepcopy

import numpy as np

from geneloom.core.arrays import Floats, Ints, Mask
from geneloom.flow.certificate import Certificate, Flow, certify
from geneloom.flow.problem import COST_UNIT, DUST, FLOW_UNIT, TIE
from geneloom.flow.sharing import least_squares
from geneloom.flow.simplex import COST, FLOW, HEAD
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
        """The one optimal flow with the least sum of squares."""
        solver, varying = self._solver, self._varying()
        arcs = solver.simplex.arcs
        # Capacities, and the free arcs to the sink without factors, are not variables.
        variables = [solver.entries, solver.inner[arcs[COST, solver.inner] > 0], solver.exits]
        flow = arcs[FLOW].copy()
        flow[varying] = least_squares(arcs[:, varying], np.isin(varying, np.concatenate(variables)))
        return self._certified(flow / FLOW_UNIT)[0]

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
