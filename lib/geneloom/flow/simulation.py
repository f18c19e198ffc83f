"""A simulated study with a planted pathway, for the demo, the tests and the benchmarks."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats, Ints


@dataclass(frozen=True)
class SimulatedStudy:
    """The four input tables, and the `planted` genes with their `condition` and `kind`."""

    interactome: pd.DataFrame
    tf_targets: pd.DataFrame
    hits: pd.DataFrame
    expression: pd.DataFrame
    planted: pd.DataFrame

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """Keyword arguments for `geneloom.flow.run`."""
        names = ("interactome", "tf_targets", "hits", "expression")
        return {name: getattr(self, name) for name in names}


def simulate(
    *,
    proteins: int = 3000,
    interactions: int = 15_000,
    factors: int = 200,
    targets_per_factor: int = 40,
    conditions: int = 2,
    hits: int = 18,
    mrnas: int = 18,
    seed: int = 0,
) -> SimulatedStudy:
    """Simulate an interactome with hubs, and plant one pathway in each condition.

    A pathway has two hidden relays, each bound to four hits and to one factor, which regulates
    eight responsive genes. The other `hits` and `mrnas` of a condition are random genes.
    Interactions among hubs have the highest weights, as those of well-studied proteins do.
    """
    rng = np.random.default_rng(seed)
    names = np.array([f"G{n:0{len(str(proteins))}}" for n in rng.permutation(proteins) + 1], object)
    popularity = (np.arange(proteins) + 2.0) ** -0.65
    ends = rng.choice(proteins, (3 * interactions // 2, 2), p=popularity / popularity.sum())
    ends = pd.unique(np.sort(ends[ends[:, 0] != ends[:, 1]]) @ [proteins, 1])[:interactions]
    regulators = rng.choice(np.arange(20, proteins // 2), factors, replace=False)
    targets = rng.integers(proteins, size=factors * targets_per_factor)

    def edges(source: Ints, target: Ints, low: float | Floats) -> pd.DataFrame:
        weight = (low + (0.99 - low) * rng.beta(1.5, 3, len(target))).round(4)
        return pd.DataFrame({"source": names[source], "target": names[target], "weight": weight})

    def rows(k: int, genes: Ints, **columns: object) -> pd.DataFrame:
        return pd.DataFrame({"condition": f"condition_{k + 1}", "gene": names[genes], **columns})

    first, second = np.divmod(ends, proteins)
    ppi = [edges(first, second, 0.3 + 0.6 * np.exp(-second / (0.03 * proteins)))]
    regulation = [edges(regulators.repeat(targets_per_factor), targets, 0.3)]
    screens, changes, planted = [], [], []
    ordinary = np.setdiff1d(np.arange(20, proteins), regulators)
    chosen = rng.choice(ordinary, (conditions, 2 + hits), replace=False)
    responsive = rng.choice(np.unique(targets), (conditions, mrnas), replace=False)
    for k, factor in enumerate(regulators[:conditions]):
        relays, found = chosen[k, :2], chosen[k, 2:]
        ppi.append(edges(np.tile(relays, 5), np.append(found[:8], [factor] * 2), 0.75))
        regulation.append(edges(factor.repeat(8), responsive[k, :8], 0.75))
        screens.append(rows(k, found, score=rng.uniform(2, 6, hits).round(3)))
        change = rng.uniform(1, 4, mrnas) * rng.choice([-1, 1], mrnas)
        changes.append(rows(k, responsive[k], log2_fold_change=change.round(3)))
        planted.append(rows(k, np.append(relays, factor), kind=["hidden", "hidden", "factor"]))
    tables = ppi, regulation, screens, changes, planted
    return SimulatedStudy(*(pd.concat(parts, ignore_index=True) for parts in tables))
