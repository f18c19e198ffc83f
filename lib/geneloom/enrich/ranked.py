"""Terms at the top of a ranking: the minimum hypergeometric test."""

from dataclasses import replace
from typing import Any

import joblib
import numpy as np
import pandas as pd

from geneloom.core.errors import InputError, counted, some
from geneloom.core.progress import track
from geneloom.enrich.control import against_random
from geneloom.enrich.hypergeometric import log_factorials, minimum_tails
from geneloom.enrich.membership import OntologySource
from geneloom.enrich.options import RankedOptions
from geneloom.enrich.result import Enrichment, Tests, collect
from geneloom.enrich.study import Study, prepare, testable
from geneloom.io.columns import WEAKNESS, key
from geneloom.io.gene_lists import Genes, GeneSource, read_ranking
from geneloom.io.tables import Source

#: Terms for one task of a thread.
_BATCH = 500


def of_ranking(
    genes: GeneSource,
    gene_sets: Source | None = None,
    ontology: OntologySource | None = None,
    annotations: Source | None = None,
    background: GeneSource | None = None,
    **options: Any,
) -> Enrichment:
    """Find the terms whose genes crowd the top of a ranking, without choosing a cutoff.

    `mhg` is the smallest hypergeometric tail over all cutoffs that split no tie. `p` is the exact
    chance that a random order gives one as small.

    Parameters
    ----------
    genes
        Names in order, best first; a table with `gene`, `value` and perhaps `list`; or a result
        folder or zip with a `ranking.tsv`.
    gene_sets, ontology, annotations
        As in `of_lists`.
    background
        By default the ranked genes, or a network's universe. Its other genes tie for last place.
    **options
        Any of `RankedOptions`.

    Examples
    --------
    >>> sets = pd.DataFrame({"gene": list("ACDFS"), "term": "early"})
    >>> of_ranking(list("ABCDEFGHIJKLMNOPQRST"), sets).terms[["mhg", "p", "list_size"]]
            mhg         p  list_size
    0  0.013932  0.024445          6
    """
    chosen = RankedOptions(**options)
    read = _as_ranks(read_ranking(genes), chosen.order)
    study = prepare(read, gene_sets, ontology, annotations, background, chosen, ranked=True)
    tests = ((name, _test(study, read, rows, chosen)) for name, rows in study.lists().items())
    return collect(study, tests, read.runs if read.of_network else None, chosen)


def _as_ranks(genes: Genes, order: str) -> Genes:
    """The rows that have a value, which is now smallest for the best gene."""
    frame, notes = genes.frame, list(genes.notes)
    if "value" not in frame:
        if order != "auto":
            raise InputError(f"{genes.where}: --order {order} needs a column of values.")
        frame, order = frame.assign(value=np.arange(len(frame))), "smallest"
    header = genes.headers.get("value", "")
    value = frame["value"].astype(float)
    if value.nunique() < 2 and not genes.of_network:
        raise InputError(f"{genes.where}: no two values differ, so there is no ranking to test.")
    if order == "auto":
        ranks = (value.min(), value.max()) == (1, value.count())
        if not (header or genes.of_network) and (ranks or value.dropna().between(0, 1).all()):
            raise InputError(
                f"{genes.where}: the values have no header, and may be p-values or ranks. Give "
                "--order smallest if they are, or else --order largest."
            )
        if genes.order == "unclear":
            raise InputError(
                f"{genes.where}: the rows' order does not show this screen's direction. Give "
                "--order smallest for the depleted genes, largest for the enriched, or absolute."
            )
        order = "smallest" if WEAKNESS.match(key(header)) else genes.order or "largest"
        if header and (genes.further or genes.order):
            notes.append(f"{genes.where}: ranked by {header!r}, {order} first.")
    value = {"smallest": value, "largest": -value, "absolute": -value.abs()}[order]
    again = frame.duplicated(frame.columns.intersection(["list", "gene"]))
    for rows, fate in ((value.isna(), "without a value, left out"), (again, "repeated, best kept")):
        if rows.any():
            named = some(sorted(frame["gene"][rows].unique()))
            notes.append(f"{genes.where}: {counted(rows.sum(), 'row')} {fate}: {named}.")
    frame = frame.assign(value=value).dropna(subset="value")
    return replace(genes, frame=frame, notes=tuple(notes))


def _test(study: Study, genes: Genes, rows: pd.DataFrame, options: RankedOptions) -> Tests:
    value, ranked = np.full(study.matrix.shape[0], np.inf), np.unique(rows["place"].to_numpy())
    np.minimum.at(value, rows["place"].to_numpy(), rows["value"].to_numpy())
    order = np.argsort(value, kind="stable")
    order = order[: len(ranked)] if study.background == "ranking" else order
    value, matrix = value[order], study.matrix[order].tocsc()
    terms = testable(np.diff(matrix.indptr), options)
    matrix, lf = matrix[:, terms], log_factorials(len(order))
    bounds, ranks = matrix.indptr.astype(np.int64), matrix.indices.astype(np.int64)
    cuts = (
        np.searchsorted(value, value, "right"),
        np.append(np.searchsorted(value, value), len(value)),
    )
    batches = [bounds[start : start + _BATCH + 1] for start in range(0, len(terms) or 1, _BATCH)]
    done = joblib.Parallel(options.threads or -1, prefer="threads", return_as="generator")(
        joblib.delayed(minimum_tails)(lf, batch, ranks, *cuts) for batch in batches
    )
    log_p, log_tail, drawn, found = np.concatenate(list(track(done, "terms", len(batches)))).T
    return Tests(
        terms=terms,
        log_p=log_p,
        size=np.diff(bounds),
        drawn=drawn.astype(np.int64),
        found=found.astype(np.int64),
        members=study.universe.index.to_numpy()[order][ranks].tolist(),
        start=bounds,
        further={"mhg": np.exp(log_tail), **against_random(study, genes, ranked, terms, True)},
        genes=len(ranked),
        total=len(order),
        count=len(terms),
    )
