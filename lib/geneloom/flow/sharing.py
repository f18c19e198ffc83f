"""Among flows that cost the same, the one with the least sum of squares."""

import numpy as np
from scipy import sparse

from geneloom.core.arrays import Ints, Mask
from geneloom.flow.problem import DUST
from geneloom.flow.simplex import CAPACITY, FLOW, HEAD, TAIL, UNBOUNDED, Simplex


def least_squares(arcs: Ints, squared: Mask) -> Ints:
    """Re-route the flow on these arcs of a simplex. Only the `squared` ones count in the sum."""
    if arcs[FLOW].sum() <= DUST:
        return arcs[FLOW]

    import clarabel

    count, unit = arcs.shape[1], arcs[FLOW].mean()
    ends = np.unique(arcs[[TAIL, HEAD]].ravel(), return_inverse=True)[1]
    balance = sparse.csc_array((np.repeat([-1.0, 1.0], count), (ends, np.tile(range(count), 2))))
    bounded, identity = arcs[CAPACITY] < UNBOUNDED, sparse.eye_array(count, format="csr")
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
    flow = (np.array(solution.x) * unit).clip(0, arcs[CAPACITY]).astype(np.int64)
    if np.abs(balance @ (flow - arcs[FLOW])).max() <= DUST:
        return flow
    return _nearest_feasible(ends.reshape(2, -1), arcs[FLOW], flow, arcs[CAPACITY])


def _nearest_feasible(ends: Ints, flow: Ints, wanted: Ints, capacity: Ints) -> Ints:
    """Mend an answer that is slightly off, as it can be when scores span many orders of magnitude.

    It is the cheapest circulation if a move towards the wanted flow earns 1, any other costs 1.
    """
    simplex, (low, high) = Simplex(), np.sort([flow, wanted], axis=0)
    tail, head = simplex.add_nodes(ends.max() + 1)[ends]
    moves = [(1, -1, high - flow), (1, 1, capacity - high), (-1, -1, flow - low), (-1, 1, low)]
    added = []
    for sign, cost, room in moves:
        start, end = (tail[room > 0], head[room > 0])[::sign]
        added.append(simplex.add_arcs(start, end, cost, room[room > 0]))
    simplex.optimise()
    flow = flow.copy()
    for (sign, _, room), numbers in zip(moves, added, strict=True):
        flow[room > 0] += sign * simplex.arcs[FLOW, numbers]
    return flow
