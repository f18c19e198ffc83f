"""A count table, and its samples' size factors."""

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats
from geneloom.core.errors import InputError, some
from geneloom.evidence.screen.options import ScreenOptions
from geneloom.io import cells
from geneloom.io.columns import Column, Layout
from geneloom.io.matrices import Sheet, SheetSource, read_matrix, read_sheet

COUNTS = Layout(
    (
        Column("guide", "sgrna sgrna_id guide_id grna shrna hairpin sequence id", required=False),
        Column(
            "gene", "symbol gene_symbol gene_name target_gene genes gene_id target entrez entrez_id"
        ),
    ),
    plain=(("guide", "gene"), ("gene",)),
)
PSEUDOCOUNT = 0.5
#: With a smaller share of guides seen in every sample, their median says little about the rest.
_COMPLETE = 0.1


def read_counts(source: SheetSource, role: str = "counts", columns: str = "") -> Sheet:
    """Read a table of guide, gene and one column of counts for each sample."""
    return read_sheet(source, role, columns, COUNTS)


def chosen_counts(sheet: Sheet, options: ScreenOptions) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Guides and their counts, controls' columns first, in an order that the file's cannot move."""
    samples = options.control + options.treated
    if not (options.control and options.treated):
        raise InputError(
            f"Name the samples to compare, as in --control A,B --treated C,D. {sheet.where} has "
            f"the columns {some(sheet.titles, 30)}."
        )
    guides, counts = read_matrix(sheet, samples)
    if counts.shape[1] < len(samples):
        raise InputError("A sample is named twice in --control and --treated. Name each once.")
    if not (sheet.header or sheet.stated() or "guide" in guides or "2" in counts):
        raise InputError(
            f"{sheet.where}: column 2 may hold counts or the genes' numbers. Give "
            "--counts-columns gene=1, or guide=1,gene=2."
        )
    for _, column in counts.items():
        _check(column, sheet.where)
    guides = pd.DataFrame({"guide": guides.get("guide", guides["gene"]), "gene": guides["gene"]})
    order = np.lexsort([*counts.to_numpy().T, *(guides[name].cat.codes for name in guides)])
    return guides.iloc[order].reset_index(drop=True), counts.iloc[order].reset_index(drop=True)


def _check(counts: pd.Series, where: str) -> None:
    """Normalised counts pass. Logs, shares and whole numbers with a thousands point do not."""
    broken, largest = counts % 1 > 0, counts.max()
    if (wrong := ~counts.between(0, 1e15) | (broken & (largest < 30))).any():
        problem = "{value} in sample {column} is not a count. Give reads, not logs or shares."
        cells.refuse(counts, wrong, where, problem)
    if not largest:
        raise InputError(f"{where}: sample {counts.name!r} has no reads. Leave it out.")
    three_places = counts.round(3).equals(counts) and not counts.round(2).equals(counts)
    if three_places and largest < 1000 and counts[~broken].median() > counts[broken].median():
        problem = "the point in {value} seems to mark thousands. Save the counts without it."
        cells.refuse(counts, broken, where, problem)


def size_factors(counts: Floats, notes: list[str]) -> Floats:
    """DESeq2's median of ratios, or total counts if nearly every guide has a zero somewhere."""
    complete, seen = counts.all(axis=1), counts.any(axis=1).sum()
    if complete.sum() >= _COMPLETE * seen:
        logs = np.log(counts[complete])
        return np.exp(np.median(logs - logs.mean(axis=1, keepdims=True), axis=0))
    notes.append(
        f"Only {complete.sum():,} of {seen:,} guides have reads in every sample, so the samples "
        "were scaled by their total counts."
    )
    totals = np.log(counts.sum(axis=0))
    return np.exp(totals - totals.mean())


def fold_changes(normalised: Floats, controls: int) -> Floats:
    """Each guide's log2 ratio of the later columns' mean to that of the first `controls`."""
    before, after = normalised[:, :controls].mean(axis=1), normalised[:, controls:].mean(axis=1)
    return np.log2((after + PSEUDOCOUNT) / (before + PSEUDOCOUNT))
