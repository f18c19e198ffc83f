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
from geneloom.flow.simplex import COST, FLOW
from geneloom.flow.solver import Solver
from geneloom.flow.ties import possible_arcs, tied_arcs

#: A study with more rows of hits and responses than this gets a coarser curve.
MOST_EXACT = 4_000
_SHORTEST_STRIDE = COST_UNIT // 128


def gamma_curve(problem: Problem) -> pd.DataFrame:
    """One row for each gamma at which more flow starts to pay.

    `total_flow`, `hits` and `mrnas` hold from there up to the next row, and count what some optimum
    uses. `objective` is the optimum at that gamma; it then falls by `total_flow` per unit of gamma.
    A large study gets one exact row for each 1/128 of gamma in which the optimum changes.
    """
    rows = list(track(_rows(problem), "gamma curve"))
    kinds = {"gamma": float, "objective": float, "total_flow": float, "hits": int, "mrnas": int}
    return pd.DataFrame(rows, columns=list(kinds)).astype(kinds)


def just_above(gamma: float) -> float:
    """The first hundredth above."""
    return (math.floor(gamma * 100 + 1e-4) + 1) / 100


def automatic_gamma(curve: pd.DataFrame) -> float:
    """Just above the row in which the last hit enters."""
    return 0.0 if curve.empty else just_above(curve["gamma"][curve["hits"].idxmax()])


def _rows(problem: Problem) -> Iterator[tuple[float, float, float, int, int]]:
    most = Solver(problem).solve(MAX_GAMMA * COST_UNIT).total_flow
    grain = (
        _SHORTEST_STRIDE if len(problem.hits.node) + len(problem.responses.node) > MOST_EXACT else 1
    )
    solver = Solver(problem)
    simplex, end, stride, flow = solver.simplex, 0, COST_UNIT, 0
    while flow < most - DUST and end < MAX_GAMMA * COST_UNIT:
        stride, arcs = _stride(solver, end, stride)
        end += stride
        while gain := solver.set_gamma(end).steepest_step(arcs):
            gamma = min((end - gain) // grain * grain + grain, end)
            solver.set_gamma(min(gamma + TIE * (grain == 1), end)).optimise(arcs)
            if solver.total_flow > flow + DUST:
                flow, used = solver.total_flow, possible_arcs(simplex, tied_arcs(simplex, arcs))
                cost = (simplex.arcs[COST].astype(float) * simplex.arcs[FLOW]).sum()
                objective = (cost + (solver.gamma - gamma) * flow) / FLOW_UNIT / COST_UNIT
                counts = used[solver.supply].sum(), used[solver.demand].sum()
                yield gamma / COST_UNIT, round(objective, 11) + 0.0, flow / FLOW_UNIT, *counts


def _stride(solver: Solver, gamma: int, last: int) -> tuple[int, Ints]:
    """A stride within which few arcs could come into use, if there is one; and those arcs."""
    steps = last // _SHORTEST_STRIDE * 5 // 4 + 1
    solver.solve(gamma, steps * _SHORTEST_STRIDE + TIE)
    budget = 2 * sum(map(len, solver.near(TIE))) + 3000
    while sum(map(len, near := solver.near(steps * _SHORTEST_STRIDE + TIE))) > budget and steps > 1:
        steps //= 2
    arcs = np.concatenate([solver.terminal, solver.admit(near)])
    solver.simplex.optimise(arcs)
    return steps * _SHORTEST_STRIDE, arcs
