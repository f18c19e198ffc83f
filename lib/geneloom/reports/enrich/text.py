"""What an enrichment and its control amount to, in a few sentences."""

import pandas as pd

from geneloom.core.errors import counted
from geneloom.enrich.result import JOINER, Enrichment

_BACKGROUNDS = {
    "given": "from your background",
    "network": "that could have been in the network",
    "ranking": "of the ranking",
    "annotated": "that have a term. If your experiment could find only some of them, such as the "
    "expressed or the screened ones, give those as --background",
}
#: Terms that share more than this part of their genes tell the same story.
_ALIKE = 0.7


def titles(terms: pd.DataFrame) -> pd.Series:
    """A term's name, unless it has none or shares it, as the descriptions in a GMT file may."""
    shared = terms.groupby("name")["term"].transform("nunique") > 1
    return terms["name"].mask(shared | (terms["name"] == ""), terms["term"])


def distinct(terms: pd.DataFrame, most: int) -> pd.DataFrame:
    """The first rows, without those whose genes are nearly an earlier one's."""
    kept: dict[int, set[str]] = {}
    for row, text in terms["genes"].items():
        genes = set(text.split(JOINER))
        if all(len(genes & other) <= _ALIKE * len(genes | other) for other in kept.values()):
            kept[row] = genes
        if len(kept) == most:
            break
    return terms.loc[list(kept)]


def verdict(result: Enrichment) -> list[str]:
    figures, fdr = result.figures, result.options.fdr
    if result.inputs.empty:
        return ["The network has no genes to test."]
    lead = f"No term is enriched at a false discovery rate of {fdr:g}."
    if len(found := result.terms[result.terms["significant"]]):
        ranked = found.sort_values("log10_p", kind="stable").drop_duplicates("term")
        best = JOINER.join(titles(distinct(ranked, 3)))
        share = f" in {(result.lists['significant'] > 0).sum():,} of {len(result.lists):,} lists"
        lead = (
            f"{counted(len(found), 'enriched term')}{share * (len(result.lists) > 1)}, at a false "
            f"discovery rate of {fdr:g}. First: {best}."
        )
    background = (
        f"{counted(figures['terms_tested'], 'term')} tested against the "
        f"{counted(figures['background_size'], 'gene')} {_BACKGROUNDS[result.background]}."
    )
    return [lead, *_control(result), background]


def _control(result: Enrichment) -> list[str]:
    runs, figures = result.random_networks, result.figures
    if runs is None:
        return []
    if not runs:
        return ["No random networks came with the genes, so terms may only reflect hub proteins."]
    passed = (
        f"Against the background alone: {counted(figures['significant_without_control'], 'term')}."
    )
    if 1 / (runs + 1) > result.options.fdr:
        return [
            f"{passed} But {counted(runs, 'random network')} cannot confirm any at this rate. "
            "Repeat `flow run` with more --randomizations."
        ]
    return [
        f"{passed} Of these, {figures['significant']:,} also stand out from "
        f"{counted(runs, 'network')} built from random genes, and only they count as enriched."
    ]
