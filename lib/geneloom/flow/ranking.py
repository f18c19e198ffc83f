"""Authority, the aggregate score of Wilson 2016, and the list of genes to test."""

import numpy as np
import pandas as pd
from scipy import sparse

from geneloom.core.arrays import Floats, Ints, Mask

PREDICTED = ("hidden", "factor")
#: A gene is specific if it is in less than this share of the random networks.
COMMON = 0.5
_RANKING = (
    "rank gene kind condition score frequency specific flow tie stability degree hits "
    "aggregate aggregate_rank"
)


def authority(size: int, tail: Ints, head: Ints) -> Floats:
    """Kleinberg's authority in an unweighted graph, summing to 1, iterated from equal values."""
    if not len(tail):
        return np.zeros(size)
    links = sparse.csr_array((np.ones(len(tail)), (tail, head)), shape=(size, size))
    back, score = links.T.tocsr(), np.ones(size)
    for _ in range(10_000):
        last, score = score, back @ (links @ score)
        score /= score.sum()
        if np.abs(score - last).max() < 1e-14:
            break
    return score.round(10)


def aggregate(metrics: Floats) -> Floats:
    """The mean of each row, its columns weighted by their standard deviations.

    >>> aggregate(np.array([[1.0, 0.5], [0.0, 0.5]])).tolist()
    [1.0, 0.0]
    """
    spread = metrics.std(axis=0).round(12)
    return np.average(metrics, axis=1, weights=spread if spread.any() else None)


def aggregate_groups(nodes: pd.DataFrame, shared: Mask, by_condition: list[str]) -> pd.DataFrame:
    """Each protein's `aggregate`, and its `aggregate_rank` among those of its kind and condition.

    `shared` marks the nodes of several conditions, which form one group. `by_condition` names the
    flow and authority columns; each is divided by its largest value in the group.
    """
    scores = pd.DataFrame(np.nan, nodes.index, ["aggregate", "aggregate_rank"])
    proteins = nodes.assign(condition=nodes["condition"].mask(shared, ""))[nodes["kind"] != "mrna"]
    for _, group in proteins.groupby(["kind", "condition"]):
        metrics = group[by_condition].to_numpy()
        metrics = metrics[:, metrics.any(axis=0)]
        rarity = 1 - group[["frequency"]].dropna(axis=1).to_numpy()
        metrics = np.hstack([metrics / metrics.max(axis=0), rarity])
        score = pd.Series(aggregate(metrics).round(8) if metrics.size else 0.0, group.index)
        scores.loc[group.index] = np.c_[score, score.rank(method="min", ascending=False)]
    return scores.astype({"aggregate_rank": "Int64"})


def genes_to_test(nodes: pd.DataFrame) -> pd.DataFrame:
    """The predicted proteins by `score`: their flow, discounted by how often chance finds them.

    The score falls to 0 for a gene in half of the random networks, whatever its flow.
    """
    predicted = nodes[nodes["kind"].isin(PREDICTED)]
    discount = (1 - predicted["frequency"].fillna(0) / COMMON).clip(lower=0)
    ranking = predicted.assign(score=(predicted["flow"] * discount).round(10)).sort_values(
        ["score", "frequency", "gene"], ascending=[False, True, True], ignore_index=True
    )
    return ranking.assign(rank=ranking.index + 1)[_RANKING.split()]
