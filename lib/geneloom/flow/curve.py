"""The exact optimum as a function of gamma.

As gamma rises, flow is added along ever dearer routes, and the optimum changes only at their costs.
From a simplex that is optimal at one gamma, pivoting always on the best arc at a higher one meets
these costs in order. A route that will pay within a stride falls short of paying now by less than
that stride, so only the arcs on such routes need be held.
"""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd

from geneloom.core.arrays import Ints
from geneloom.core.progress import track
from geneloom.flow.options import MAX_GAMMA
from geneloom.flow.problem import COST_UNIT, DUST, FLOW_UNIT, TIE, Problem
from geneloom.flow.solver import Solver
from geneloom.flow.ties import possible_arcs, tied_arcs


def gamma_curve(problem: Problem) -> pd.DataFrame:
    """One row for each gamma at which more flow starts to pay.

    `total_flow`, `hits` and `mrnas` hold from there up to the next row, and count what some optimum
    uses. `objective` is the optimum at that gamma; it then falls by `total_flow` per unit of gamma.
    """
    rows = np.array([*track(_breakpoints(problem), "gamma curve")], np.int64).reshape(-1, 4)
    gamma, flow = rows[:, 0] / COST_UNIT, rows[:, 1] / FLOW_UNIT
    objective = np.zeros(len(rows))
    objective[1:] -= np.cumsum(flow[:-1] * np.diff(gamma))
    columns = {"gamma": gamma, "objective": objective, "total_flow": flow}
    return pd.DataFrame(columns | {"hits": rows[:, 2], "mrnas": rows[:, 3]})


def automatic_gamma(curve: pd.DataFrame) -> float:
    """The first hundredth above the gamma at which the last hit enters."""
    if curve.empty:
        return 0.0
    return (math.floor(curve["gamma"][curve["hits"].idxmax()] * 100 + 1e-4) + 1) / 100


def _breakpoints(problem: Problem) -> Iterator[tuple[int, int, int, int]]:
    most = Solver(problem).solve(MAX_GAMMA * COST_UNIT).total_flow
    solver, gamma, stride = Solver(problem), 0, COST_UNIT
    start, flow, used = -COST_UNIT, 0, (0, 0)
    while flow < most - DUST and gamma < MAX_GAMMA * COST_UNIT:
        stride, arcs = _stride(solver, gamma, stride * 5 // 4 + 1)
        gamma += stride
        solver.set_gamma(gamma)
        while gain := solver.simplex.steepest_step(arcs):
            if gamma - gain > start + TIE and solver.total_flow > flow + DUST:
                if flow:
                    yield start, flow, *used
                start = gamma - gain
                used = _used(solver, arcs, start)
            flow = solver.total_flow if start >= 0 else 0
    if flow:
        yield start, flow, *used


def _stride(solver: Solver, gamma: int, stride: int) -> tuple[int, Ints]:
    """Shorten the stride until few arcs could come into use within it, and take those in."""
    solver.solve(gamma, stride + TIE)
    budget = 2 * sum(map(len, solver.near(TIE))) + 3000
    while sum(map(len, near := solver.near(stride + TIE))) > budget:
        stride //= 2
    arcs = np.concatenate([solver.terminal, solver.admit(near)])
    solver.simplex.optimise(arcs)
    return stride, arcs


def _used(solver: Solver, arcs: Ints, gamma: int) -> tuple[int, int]:
    """How many hits and mRNAs some optimum uses, at a gamma for which the simplex is optimal."""
    target = solver.gamma
    solver.set_gamma(gamma)
    possible = possible_arcs(solver.simplex, tied_arcs(solver.simplex, arcs))
    solver.set_gamma(target)
    return possible[solver.supply].sum(), possible[solver.demand].sum()
