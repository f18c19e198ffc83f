"""What the report of an enrichment says."""

from functools import partial

import pandas as pd

from geneloom.enrich.result import JOINER, Enrichment
from geneloom.reports.enrich.figures import draw_dots
from geneloom.reports.enrich.text import distinct, titles
from geneloom.reports.folder import Output
from geneloom.view.figures import png
from geneloom.view.page import Block, Listing, Page, Picture

_SHOWN = 24
_HEADINGS = {
    "list": "List",
    "term": "Term",
    "name": "Name",
    "q": "q",
    "q_random": "q against random",
    "enrichment": "Fold",
    "overlap": "Found",
    "expected_random": "In random networks",
    "list_size": "Among",
    "term_size": "Term size",
    "genes": "Genes",
}


def add_report(result: Enrichment, files: Output) -> None:
    """Add the dot plot and the page."""
    terms, many = result.terms, len(result.lists) > 1
    found = terms[terms["significant"]]
    shown = _leading(found if len(found) else terms)
    lists = shown["list"].unique().tolist() if many else []
    dots = terms[terms["term"].isin(shown["term"]) & terms["list"].isin(shown["list"])]
    dots = pd.concat([shown, dots[dots["significant"]].drop(shown.index, errors="ignore")])
    picture = files.add_bytes("terms.png", png(partial(draw_dots, dots, lists)))
    caption = "A term with nearly the same genes as a better one is left out. terms.tsv has all."
    title = "Enriched terms" if len(found) else "The closest terms, none of them significant"
    sections: dict[str, list[Block]] = {title: [Picture(picture, caption), _listing(shown, many)]}
    hubs = terms[(terms["q"] <= result.options.fdr) & ~terms["significant"]]
    if len(hubs):
        sections["Not confirmed by the control"] = [
            "These pass against the background, but do not stand out from the networks of random "
            "genes, which run through the same well-studied proteins.",
            _listing(distinct(hubs.sort_values("log10_p", kind="stable"), 10), many),
        ]
    if many:
        best = titles(found).groupby(found["list"]).first()
        table = result.lists.assign(best=result.lists["list"].map(best))
        table = table[["list", "genes", "significant", "best"]]
        table.columns = ["List", "Genes used", "Enriched terms", "Best term"]
        sections["Lists"] = [Listing(table, fold="Every list" * (len(table) > _SHOWN))]
    fates = result.inputs.groupby("status")["gene"].nunique()
    sections["What became of your genes"] = [
        "inputs.tsv has a line for every gene.",
        Listing(fates.rename_axis("Status").reset_index(name="Genes")),
    ]
    files.add_report(Page("Gene set enrichment", files.headline, sections))


def _leading(terms: pd.DataFrame) -> pd.DataFrame:
    """The best distinct terms of the lists with the strongest ones."""
    best = terms.groupby("list")["log10_p"].min().nsmallest(_SHOWN).index
    lists = terms[terms["list"].isin(best)].groupby("list", sort=False)
    return pd.concat([distinct(rows, _SHOWN // len(best)) for _, rows in lists] or [terms])


def _listing(terms: pd.DataFrame, many: bool) -> Listing:
    def first(text: str) -> str:
        genes = text.split(JOINER)
        return JOINER.join(genes[:6]) + " …" * (len(genes) > 6)

    hidden = {
        "list": not many,
        "name": terms["name"].eq("").all(),
        "expected_random": "mhg" in terms,
    }
    table = terms.assign(genes=terms["genes"].map(first))
    columns = [name for name in _HEADINGS if name in terms and not hidden.get(name)]
    return Listing(table[columns].rename(columns=_HEADINGS))
