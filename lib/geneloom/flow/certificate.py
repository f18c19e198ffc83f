"""Proof that a flow is optimal, checked against the problem without trusting the solver."""

from dataclasses import dataclass

import numpy as np

from geneloom.core.arrays import Floats, Ints
from geneloom.core.errors import GeneloomError
from geneloom.core.kernel import kernel
from geneloom.flow.problem import COST_UNIT, Problem

TOLERANCE = 1e-9


@dataclass(frozen=True)
class Flow:
    """Amounts for each row of the hits and the responses, and on some arcs in some conditions."""

    entries: Floats
    exits: Floats
    condition: Ints
    arc: Ints
    amount: Floats


@dataclass(frozen=True)
class Certificate:
    """No flow can cost less than `bound`, and this one costs `objective`."""

    objective: float
    bound: float
    flow_error: float
    """The largest breach of conservation, of a capacity, or of a closed node."""
    price_error: float
    """The most that any arc of the whole graph would pay at the prices."""


def certify(
    problem: Problem, gamma: float, flow: Flow, prices: tuple[Ints, Ints], to_sink: list[Ints]
) -> Certificate:
    """Check a flow and its dual: the prices, and each node's cost to the sink in each condition."""
    graph, hits, responses = problem.graph, problem.hits, problem.responses
    objective = (
        flow.entries @ (hits.cost - gamma)
        + (flow.amount * graph.cost[flow.arc]).sum()
        + flow.exits @ responses.cost
    )
    bound = -(hits.capacity @ prices[0] + responses.capacity @ prices[1]) / COST_UNIT
    errors = [-prices[0].min(), -prices[1].min(), 0]
    for k, cost in enumerate(to_sink):
        (starts, entry), (ends, exit_cost) = (
            hits.priced(k, prices[0]),
            responses.priced(k, prices[1]),
        )
        errors += [gamma * COST_UNIT - (entry + cost[starts]).min(), (cost[ends] - exit_cost).max()]
        errors.append(_largest_shortcut(*problem.into[:4], cost))
    certificate = Certificate(
        float(objective) + 0.0,
        float(bound) + 0.0,
        _flow_error(problem, flow),
        float(max(errors) / COST_UNIT) + 0.0,
    )
    gap = abs(certificate.objective - certificate.bound) / max(gamma, 1)
    if not max(gap, certificate.flow_error, certificate.price_error) <= TOLERANCE:
        raise GeneloomError(f"The flow is not proven optimal: {certificate}. Please report this.")
    return certificate


def _flow_error(problem: Problem, flow: Flow) -> float:
    graph, hits, responses = problem.graph, problem.hits, problem.responses
    changes = [
        (hits.condition * graph.size + hits.node, flow.entries),
        (responses.condition * graph.size + responses.node, -flow.exits),
        (flow.condition * graph.size + graph.head[flow.arc], flow.amount),
        (flow.condition * graph.size + graph.tail[flow.arc], -flow.amount),
    ]
    nodes, amounts = map(np.concatenate, zip(*changes, strict=True))
    errors = [
        np.abs(np.bincount(np.unique(nodes, return_inverse=True)[1], amounts)),
        np.bincount(hits.gene, flow.entries) - hits.capacity,
        np.bincount(responses.gene, flow.exits) - responses.capacity,
        flow.amount[~problem.is_open[graph.head[flow.arc]]],
        -flow.entries,
        -flow.exits,
        -flow.amount,
    ]
    return float(np.concatenate(errors).max())


@kernel
def _largest_shortcut(start: Ints, stop: Ints, tail: Ints, cost: Ints, to_sink: Ints) -> int:
    largest = 0
    for head in range(len(to_sink)):
        for j in range(np.uint64(start[head]), np.uint64(stop[head])):
            largest = max(largest, to_sink[np.uint32(tail[j])] - cost[j] - to_sink[head])
    return largest
