"""The result tables of DESeq2, limma, edgeR and MAGeCK, brought into one form."""

import re
from dataclasses import dataclass

import pandas as pd

from geneloom.core.errors import InputError
from geneloom.io import cells
from geneloom.io.columns import Column, Layout, Row, key
from geneloom.io.layouts import CHANGES
from geneloom.io.matrices import Sheet, SheetSource, read_sheet

_USUAL = {column.name: column.aliases for column in CHANGES.columns}
_LOGS = "log2_fold_change log_fold_change log2fc logfc avg_log2fc lfc neg_lfc logfoldchanges"
_ADJUSTED = (
    "neg_fdr pvals_adj adj_p adj_p_value adjusted_p_value p_adjust p_adjusted fdr_p_value bh"
)
_COLUMNS = (
    Column("gene", f"{_USUAL['gene']} entrez_id ensembl_gene_id names", required=False),
    Column("value", _LOGS),
    Column("p", "p_value p_val pvals neg_p_value", required=False),
    Column("fdr", f"{_USUAL['significance']} {_ADJUSTED}", required=False),
    Column("condition", "contrast comparison cluster group", required=False),
)
RESULTS = Layout(_COLUMNS, plain=(("gene", "value"),))
_DESEQ2 = ["gene", "baseMean", "log2FoldChange", "lfcSE", "stat", "pvalue", "padj"]


@dataclass(frozen=True)
class Contrast:
    """One comparison. `name` is empty unless the table itself gives one."""

    name: str
    genes: pd.DataFrame
    """`gene`, `log2_fold_change`, and `p` and `fdr` if given. Numbers may be missing."""
    sheet: Sheet
    mageck: bool


def read_results(source: SheetSource, role: str = "results", columns: str = "") -> Sheet:
    """Read a table with a gene and its log fold change in each row."""
    return read_sheet(source, role, columns, RESULTS)


def deseq2_header(sheet: Sheet) -> Row | None:
    """The header that Galaxy's DESeq2 output lacks, if the columns behave like it."""
    if sheet.header or sheet.body.shape[1] < len(_DESEQ2) or not sheet.is_numeric(1):
        return None
    start = sheet.body.iloc[:200, 1:7].apply(cells.numbers_if_any, where=sheet.where)
    signs = start[2] * start[4] < 0
    if start[[5, 6]].gt(1).any(axis=None) or start[[1, 3, 5, 6]].lt(0).any(axis=None):
        return None
    return None if signs.mean() > 0.1 else _DESEQ2 + sheet.titles[len(_DESEQ2) :]


def contrasts(sheet: Sheet) -> list[Contrast]:
    """One contrast, or one for each condition of a long table or of MAGeCK's `mle`."""
    places = sheet.stated()
    if header := deseq2_header(sheet):
        places = {"value": 2, "p": 5, "fdr": 6} | places
        places = {n: p for n, p in places.items() if sheet.finder.chosen.get(n) != "none"}
    elif not sheet.header and sheet.body.shape[1] == 2:
        places = {"value": 1} | places
    titles = {title: place for place, title in enumerate(header or sheet.titles)}
    genes = _genes(sheet, places)
    betas = [title.removesuffix("|beta") for title in titles if title.endswith("|beta")]
    if betas and "value" not in places:
        ends = {"value": "beta", "p": "p-value", "fdr": "fdr"}
        each = {
            name: {
                n: titles[f"{name}|{end}"] for n, end in ends.items() if f"{name}|{end}" in titles
            }
            for name in betas
        }
        return [Contrast(n, _frame(sheet, genes, at), sheet, True) for n, at in each.items()]
    if "value" not in places:
        raise sheet.unclear("cannot tell which column is the value, a log2 fold change")
    frame = _frame(sheet, genes, places)
    keys = {key(title): place for title, place in titles.items()}
    mageck = key(sheet.titles[places["value"]]) in ("neglfc", "poslfc")
    for name, gain in (("p", "pospvalue"), ("fdr", "posfdr")):
        if mageck and name in frame and gain in keys and name not in sheet.finder.chosen:
            frame[name] = frame[name].mask(frame["log2_fold_change"] > 0, sheet.numbers(keys[gain]))
    if "condition" not in places:
        return [Contrast("", frame, sheet, mageck)]
    names = cells.names(sheet.body[places["condition"]].rename("condition"), sheet.where)
    return [Contrast(name, rows, sheet, mageck) for name, rows in frame.groupby(names)]


def _genes(sheet: Sheet, places: dict[str, int]) -> pd.Series:
    """The gene column. Where there is no symbol, the first column stands in if it identifies."""
    genes = sheet.text(places.get("gene", 0))
    if "gene" not in places and (0 in places.values() or 2 * genes.nunique() < len(genes)):
        raise sheet.unclear("cannot tell which is the gene column")
    first, genes = sheet.text(0), genes.replace("---", "")
    row_numbers = not sheet.titles[0] and sheet.is_numeric(0)
    distinct = first.nunique() >= genes.nunique() and key(sheet.titles[0])[:3] != "chr"
    if 0 not in places.values() and distinct and not row_numbers:
        genes = genes.mask(genes.isin(["", "NA"]), first)
    cells.names(genes[genes != ""].rename("gene"), sheet.where)  # refuses broken quotation
    return genes.astype(str)


def _frame(sheet: Sheet, genes: pd.Series, places: dict[str, int]) -> pd.DataFrame:
    change, title = sheet.numbers(places["value"]), sheet.titles[places["value"]]
    if re.fullmatch("fc|foldchange|ratio", key(title)) and 0 <= change.min() < 1:
        raise InputError(f"{sheet.where}: {title!r} holds ratios. Give their log2 instead.")
    frame = pd.DataFrame({"gene": genes, "log2_fold_change": change})
    for name in ("p", "fdr"):
        if name in places:
            frame[name] = sheet.numbers(places[name])
            if (wrong := (frame[name] < 0) | (frame[name] > 1)).any():
                problem = "the {column} {value} is not a p-value. Choose the right column."
                cells.refuse(sheet.column(places[name]), wrong, sheet.where, problem)
    return frame
