"""The controls: the same solve for random genes, and for noisy weights."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats, Ints
from geneloom.core.parallel import seeded_map
from geneloom.flow.optimum import Optimum
from geneloom.flow.options import FlowOptions
from geneloom.flow.problem import Graph, Problem
from geneloom.flow.ranking import COMMON
from geneloom.flow.solver import Solver
from geneloom.flow.study import Study

#: Degree matching draws from at least this many genes.
BIN_SIZE = 100
#: A random network with less than this share of the real one's flow is too small to expose hubs.
ENOUGH_FLOW = 0.75
_RAISES = (0.25, 0.5, 1, 1.5, 2, 4, 8)


@dataclass(frozen=True)
class Run:
    """What is kept of a solve: the nodes of some optimum, and of those the predicted proteins."""

    objective: float
    gamma: float
    total_flow: float
    nodes: Ints
    predicted: Ints

    @classmethod
    def of(cls, optimum: Optimum, has_factors: bool) -> "Run":
        problem, nodes = optimum.problem, optimum.nodes
        proteins = problem.graph.proteins
        given = [problem.hits.nodes] + ([] if has_factors else [problem.responses.nodes - proteins])
        predicted = np.setdiff1d(nodes[nodes < proteins], np.concatenate(given))
        return cls(
            optimum.certificate.objective, optimum.gamma, optimum.total_flow, nodes, predicted
        )


class Pool:
    """Genes in bins of like degree; with equal degrees, in one bin."""

    def __init__(self, nodes: Ints, degree: Ints) -> None:
        order = np.argsort(-degree, kind="stable")
        cuts = [0]
        for change in (np.flatnonzero(np.diff(degree[order])) + 1).tolist():
            if min(change - cuts[-1], len(nodes) - change) >= BIN_SIZE:
                cuts.append(change)
        self._bins = np.split(nodes[order], cuts[1:])
        self._bin = np.zeros(nodes.max() + 1, int)
        for number, members in enumerate(self._bins):
            self._bin[members] = number

    def draw(self, nodes: Ints, rng: np.random.Generator) -> Ints:
        """A different random gene for each of these, from its own bin."""
        drawn, bins = np.empty_like(nodes), self._bin[nodes]
        for number, count in zip(*np.unique(bins, return_counts=True), strict=True):
            drawn[bins == number] = rng.choice(self._bins[number], count, replace=False)
        return drawn


def random_runs(study: Study, real: Run, options: FlowOptions) -> list[Run]:
    """Move the values to random genes, one for each distinct gene, and solve again.

    The objective is always that at the real gamma. A network that is much smaller than the real one
    there is grown by raising gamma, or every gene would look specific.
    """
    wiring = study.wiring
    degree = wiring.degree * (options.sampling == "degree")
    proteins = np.flatnonzero(wiring.is_protein)
    targets = np.flatnonzero(wiring.is_target) + wiring.graph.proteins
    pools = Pool(proteins, degree[proteins]), Pool(targets, degree[targets])
    task = partial(_random_run, study.problem, real, wiring.has_factors, pools)
    return list(seeded_map(task, options.randomizations, "random networks", options))


def _random_run(
    problem: Problem,
    real: Run,
    has_factors: bool,
    pools: tuple[Pool, Pool],
    rng: np.random.Generator,
) -> Run:
    hits, responses = (
        side.moved(pool.draw(side.nodes, rng))
        for side, pool in zip((problem.hits, problem.responses), pools, strict=True)
    )
    solver = Solver(replace(problem, hits=hits, responses=responses))
    first = optimum = Optimum(solver, real.gamma)
    for extra in _RAISES:
        if optimum.total_flow >= ENOUGH_FLOW * real.total_flow:
            break
        optimum = Optimum(solver, real.gamma + extra)
    return replace(Run.of(optimum, has_factors), objective=first.certificate.objective)


def noisy_runs(study: Study, gamma: float, options: FlowOptions) -> list[Run]:
    """Disturb each interaction's weight, alike in both directions, and solve again."""
    if not options.noise_runs:
        return []
    graph = study.problem.graph
    inner = np.flatnonzero(graph.head < graph.proteins)
    low, high = np.sort([graph.tail[inner], graph.head[inner]], axis=0).astype(np.int64)
    pair = np.unique(low * graph.size + high, return_inverse=True)[1]
    task = partial(_noisy_run, study, gamma, options, inner, pair)
    return list(seeded_map(task, options.noise_runs, "noisy networks", options))


def _noisy_run(
    study: Study,
    gamma: float,
    options: FlowOptions,
    inner: Ints,
    pair: Ints,
    rng: np.random.Generator,
) -> Run:
    graph, weight = study.problem.graph, study.problem.graph.weight.copy()
    factor = rng.normal(1, options.noise, len(pair)).clip(0.01)
    weight[inner] = np.minimum(weight[inner] * factor[pair], options.cap)
    noisy = Graph(graph.proteins, graph.size, graph.tail, graph.head, weight)
    solver = Solver(replace(study.problem, graph=noisy))
    return Run.of(Optimum(solver, gamma), study.wiring.has_factors)


def frequency(runs: list[Run], size: int) -> Floats:
    """For each node of the graph, the share of the runs that hold it; NaN without runs."""
    if not runs:
        return np.full(size, np.nan)
    return np.bincount(np.concatenate([run.nodes for run in runs]), minlength=size) / len(runs)


def run_table(real: Run, runs: list[Run], size: int) -> pd.DataFrame:
    """A row for each random run. As for the real one, all other runs decide what is specific."""
    count = np.bincount(np.concatenate([run.nodes for run in (real, *runs)]), minlength=size)
    return pd.DataFrame(
        [
            (
                number,
                run.objective,
                run.gamma,
                run.total_flow,
                len(run.predicted),
                int(((count[run.predicted] - 1) / len(runs) < COMMON).sum()),
            )
            for number, run in enumerate(runs, 1)
        ],
        columns=["run", "objective", "gamma", "total_flow", "predicted", "specific"],
    )


def universe_table(study: Study, runs: list[Run]) -> pd.DataFrame:
    """Each protein with an arc, and the numbers of the runs that have it as given or predicted."""
    wiring, size = study.wiring, study.wiring.graph.proteins
    given: list[list[str]] = [[] for _ in range(size)]
    predicted: list[list[str]] = [[] for _ in range(size)]
    for number, run in enumerate(runs, 1):
        inputs = np.setdiff1d(run.nodes[run.nodes < size], run.predicted, assume_unique=True)
        for column, nodes in ((given, inputs), (predicted, run.predicted)):
            for node in nodes.tolist():
                column[node].append(str(number))
    table = pd.DataFrame(
        {
            "gene": wiring.proteins.index,
            "given_in": list(map(" ".join, given)),
            "predicted_in": list(map(" ".join, predicted)),
        }
    )
    has_arc = (wiring.degree + wiring.graph.out.stop - wiring.graph.out.start)[:size] > 0
    return table[has_arc].reset_index(drop=True)
