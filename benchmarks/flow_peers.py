"""The flow programme in other solvers. Each returns the solve's time and the optimum."""

import numpy as np
import pandas as pd
from scipy import sparse

from measure import timed


def highs_interior_point(arcs: pd.DataFrame) -> tuple[float, float]:
    """The linear programme, less the inner capacity rows, which never bind and slow HiGHS down."""
    import highspy

    k, tail, head = (arcs[name].to_numpy() for name in ("k", "tail", "head"))
    size, column = max(tail.max(), head.max()) + 1, np.arange(len(arcs))
    ends = np.append(k * size + tail, k * size + head)
    inner = np.append(tail, head) >= 0
    signs, row = np.repeat([-1.0, 1.0], len(arcs)), np.unique(ends[inner], return_inverse=True)[1]
    balance = sparse.csc_array((signs[inner], (row, np.tile(column, 2)[inner])))
    outer = (tail < 0) | (head < 0)
    _, first, row = np.unique((head - tail)[outer], return_index=True, return_inverse=True)
    sharing = sparse.csc_array((np.ones(len(row)), (row, column[outer])))
    matrix = sparse.vstack([balance, sharing], format="csc")
    lp = highspy.HighsLp()
    lp.num_row_, lp.num_col_ = matrix.shape
    lp.col_cost_ = arcs["cost"].to_numpy()
    lp.col_lower_, lp.col_upper_ = np.zeros(len(arcs)), np.full(len(arcs), np.inf)
    lp.row_lower_ = np.zeros(matrix.shape[0])
    lp.row_upper_ = np.append(np.zeros(balance.shape[0]), arcs["capacity"].to_numpy()[outer][first])
    lp.a_matrix_.start_, lp.a_matrix_.index_ = matrix.indptr, matrix.indices
    lp.a_matrix_.value_ = matrix.data
    highs = highspy.Highs()
    for name, value in {"output_flag": False, "solver": "ipm", "threads": 1}.items():
        highs.setOptionValue(name, value)
    highs.passModel(lp)
    return timed(highs.run)[0], highs.getObjectiveValue()


def ortools_min_cost_flow(arcs: pd.DataFrame, repeats: int) -> tuple[float, float]:
    """One copy of the graph for each condition, joined by a shared node for each hit and mRNA."""
    from ortools.graph.python.min_cost_flow import SimpleMinCostFlow

    k, tail, head = (arcs[name].to_numpy() for name in ("k", "tail", "head"))
    size, whole = max(tail.max(), head.max()) + 1, 10**12
    source, sink = -1, -2
    hits, mrnas = arcs[tail < 0].drop_duplicates("head"), arcs[head < 0].drop_duplicates("tail")
    starts = [
        np.where(tail < 0, head, (k + 1) * size + tail),
        [source] * len(hits),
        mrnas["tail"],
        [source],
    ]
    ends = [
        np.where(head < 0, tail, (k + 1) * size + head),
        hits["head"],
        [sink] * len(mrnas),
        [sink],
    ]
    nodes = pd.factorize(np.concatenate([[source, sink], *starts, *ends]))[0][2:].reshape(2, -1)
    capacity = np.concatenate([np.ones(len(arcs)), hits["capacity"], mrnas["capacity"], [1]])
    cost = np.append(arcs["cost"], np.zeros(len(capacity) - len(arcs)))
    solver = SimpleMinCostFlow()
    numbers = solver.add_arcs_with_capacity_and_unit_cost(
        *nodes, np.rint(capacity * whole).astype(int), np.rint(cost * 1e9).astype(int)
    )
    solver.set_nodes_supplies(np.array([0, 1]), np.array([whole, -whole]))
    seconds, status = timed(solver.solve, repeats)
    assert status == solver.OPTIMAL, status
    return seconds, cost @ solver.flows(numbers) / whole
