"""Authority, the aggregate score of Wilson 2016, and the list of genes to test."""

import numpy as np
import pandas as pd
from scipy import sparse

from geneloom.core.arrays import Floats, Ints, Mask

PREDICTED = ("hidden", "factor")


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


def score_groups(nodes: pd.DataFrame, shared: Mask, by_condition: list[str]) -> pd.DataFrame:
    """Each protein's `score`, and its `group_rank` among those of its kind and condition.

    `shared` marks the nodes of several conditions, which form one group. `by_condition` names the
    flow and authority columns; each is divided by its largest value in the group.
    """
    scores = pd.DataFrame({"score": np.nan, "group_rank": pd.NA}, nodes.index)
    proteins = nodes.assign(condition=nodes["condition"].mask(shared, ""))[nodes["kind"] != "mrna"]
    for _, group in proteins.groupby(["kind", "condition"]):
        metrics = group[by_condition].to_numpy()
        metrics = metrics[:, metrics.any(axis=0)]
        rarity = 1 - group[["frequency"]].dropna(axis=1).to_numpy()
        metrics = np.hstack([metrics / metrics.max(axis=0), rarity])
        score = pd.Series(aggregate(metrics).round(9) if metrics.size else 0.0, group.index)
        scores.loc[group.index, "score"] = score
        scores.loc[group.index, "group_rank"] = score.rank(method="min", ascending=False)
    return scores.astype({"group_rank": "Int64"})


def genes_to_test(nodes: pd.DataFrame) -> pd.DataFrame:
    """The predicted proteins: the specific ones first, then those required, then by score."""
    predicted = nodes[nodes["kind"].isin(PREDICTED)].sort_values(
        ["specific", "tie", "score", "flow", "gene"], ascending=[False, True, False, False, True]
    )
    columns = ["gene", "kind", "condition", "score", "frequency", "specific", "tie", "flow"]
    ranking = predicted[columns + ["stability", "degree", "hits"]].reset_index(drop=True)
    return ranking.assign(rank=ranking.index + 1)[["rank", *ranking.columns]]
