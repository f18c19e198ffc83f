"""Gene lists against a background: the hypergeometric test."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError
from geneloom.core.progress import track
from geneloom.enrich.control import against_random
from geneloom.enrich.hypergeometric import log_factorials, log_tails
from geneloom.enrich.membership import OntologySource
from geneloom.enrich.options import ListOptions
from geneloom.enrich.result import Enrichment, Tests, collect
from geneloom.enrich.study import prepare, testable
from geneloom.io.gene_lists import Genes, GeneSource, read_lists
from geneloom.io.tables import Source


def of_lists(
    genes: GeneSource,
    gene_sets: Source | None = None,
    ontology: OntologySource | None = None,
    annotations: Source | None = None,
    background: GeneSource | None = None,
    **options: Any,
) -> Enrichment:
    """Find the terms that hold more genes of a list than chance would give.

    With N background genes, B of them in the term, n in the list and b in both, `p` is the
    hypergeometric P(X >= b), and `enrichment` is (b / n) / (B / N).

    Parameters
    ----------
    genes
        Names, a table with `gene` and perhaps `list`, or a network's result folder or zip.
    gene_sets
        A GMT file, or a table with `gene` and `term`.
    ontology, annotations
        In place of gene sets: an OBO file, and a GAF file or a table with `gene` and `term`.
    background
        The genes that could have been in a list. By default a network's universe, or else all
        genes that have a term.
    **options
        Any of `ListOptions`.

    Raises
    ------
    InputError
        If an input or an option cannot be used.

    Examples
    --------
    >>> sets = pd.DataFrame({"gene": list("ABCDEF"), "term": ["first"] * 3 + ["second"] * 3})
    >>> of_lists(["A", "B", "C"], sets).terms[["term", "p", "enrichment"]]
        term     p  enrichment
    0  first  0.05         2.0
    """
    chosen = ListOptions(**options)
    predicted = chosen.nodes == "predicted"
    read = _predicted(read_lists(genes)) if predicted else read_lists(genes)
    study = prepare(read, gene_sets, ontology, annotations, background, chosen)
    sizes = np.bincount(study.matrix.indices, minlength=len(study.terms))
    terms, names = testable(sizes, chosen), study.universe.index.to_numpy()
    matrix, sizes, lf = study.matrix[:, terms], sizes[terms], log_factorials(len(names))
    lists = study.lists()

    def test(rows: pd.DataFrame) -> Tests:
        places = np.unique(rows["place"].to_numpy())
        if len(lists) == 1 and len(places) > max(1000, len(names) / 2):
            raise InputError(
                f"{read.where}: it holds {len(places):,} of the {len(names):,} background genes, "
                "and every row counts as selected. Select genes first, or use `enrich ranked`."
            )
        overlap = matrix[places].tocsc()
        found = np.diff(overlap.indptr).astype(np.int64)
        return Tests(
            terms=terms,
            log_p=log_tails(lf, sizes, len(places), found),
            size=sizes,
            drawn=np.full(len(terms), len(places)),
            found=found,
            members=names[places][overlap.indices].tolist(),
            start=overlap.indptr,
            further=against_random(study, read, places, terms, predicted),
            genes=len(places),
            total=len(names),
            count=len(terms) if chosen.correct_for == "all" else int(np.count_nonzero(found)),
        )

    tests = ((name, test(rows)) for name, rows in track(lists.items(), "lists", len(lists)))
    return collect(study, tests, read.runs if read.of_network else None, chosen)


def _predicted(genes: Genes) -> Genes:
    if "kind" not in genes.frame or genes.universe is None:
        raise InputError(f"{genes.where}: --nodes predicted needs the whole result of `flow run`.")
    frame = genes.frame[genes.frame["kind"].isin(["hidden", "factor"])]
    return replace(genes, frame=frame)
