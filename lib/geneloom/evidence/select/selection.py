"""From result tables to one table of selected genes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from geneloom.core.errors import InputError, counted, some
from geneloom.evidence.screen.picking import is_control, strongest
from geneloom.evidence.select.contrasts import Contrast, contrasts, read_results
from geneloom.evidence.select.options import SelectOptions
from geneloom.io.matrices import SheetSource

_SIGNS = {"down": -1, "up": 1, "both": 0}
_ENDINGS = re.compile(r"(\.(gene_summary|tsv|csv|txt|tab|tabular|xlsx?|dat|gz))+$", re.IGNORECASE)


@dataclass(frozen=True, repr=False)
class Selection:
    """Selected genes. `docs/screens.md` describes the tables' columns."""

    selected: pd.DataFrame
    conditions: pd.DataFrame
    """For each condition, how many genes passed each rule."""
    scored: dict[str, pd.DataFrame]
    """Each condition's rows that have a fold change, and whether they were `selected`."""
    warnings: list[str]
    origins: dict[str, dict[str, str] | None]
    options: SelectOptions

    @property
    def figures(self) -> dict[str, Any]:
        """The numbers that sum the result up."""
        each = self.conditions.set_index("condition")["selected"].to_dict()
        return {"selected": len(self.selected), "conditions": each}


def select_genes(
    results: SheetSource | Sequence[SheetSource] | Mapping[str, SheetSource], **options: Any
) -> Selection:
    """Take the strongest genes of one or several conditions, as hits or responsive genes.

    Parameters
    ----------
    results
        Results of DESeq2, limma, edgeR or MAGeCK, or any table of `gene` and `log2_fold_change`:
        a data frame or a path, a list of them, or a dictionary by condition.
    **options
        Any of `SelectOptions`, such as `top=1, max_fdr=0.01`.

    Raises
    ------
    InputError
        If a table or an option cannot be used.

    Examples
    --------
    >>> table = pd.DataFrame({"gene": [*"ABC"], "logFC": [3, 2, -1], "FDR": [0.9, 0.01, 0.01]})
    >>> select_genes({"heat": table}).selected["gene"].tolist()
    ['B', 'C']
    """
    if isinstance(results, Mapping):
        options, results = {"conditions": tuple(results), **options}, list(results.values())
    chosen = SelectOptions(**options)
    sources = results if isinstance(results, list | tuple) else [results]
    sheets = [read_results(source) for source in sources]
    found = [contrast for sheet in sheets for contrast in contrasts(sheet)]
    notes = [note for sheet in sheets for note in sheet.notes]
    names, scored, rows = _names(found, chosen), {}, []
    for name, contrast, direction in zip(names, found, _directions(found, chosen), strict=True):
        scored[name], counts = _select(contrast, direction, chosen, notes)
        rows.append({"condition": name, "direction": direction, **counts})
    taken = pd.concat(
        genes[genes["selected"]].assign(condition=name) for name, genes in scored.items()
    )
    named = len(found) > 1 or chosen.conditions or found[0].name
    columns = [*["condition"] * bool(named), "gene", "log2_fold_change", "fdr"]
    origins = {f"results {number}": sheet.origin for number, sheet in enumerate(sheets, 1)}
    selected = taken.filter(columns).reset_index(drop=True)
    return Selection(selected, pd.DataFrame(rows), scored, notes, origins, chosen)


def _names(found: list[Contrast], options: SelectOptions) -> list[str]:
    own = [c.name or _ENDINGS.sub("", (c.sheet.origin or {}).get("file", "")) for c in found]
    names = list(options.conditions) or [name or "all" for name in own]
    if (
        not found
        or len({name.casefold() for name in names}) != len(names)
        or len(names) != len(own)
    ):
        raise InputError(
            f"The tables hold {counted(len(found), 'condition')}, and the names are {some(names)}. "
            "Give each a name of its own with --conditions A,B."
        )
    return names


def _directions(found: list[Contrast], options: SelectOptions) -> list[str]:
    given = [word.lower() for word in options.direction or ("auto",)]
    given *= len(found) if len(given) == 1 else 1
    if len(given) != len(found) or not set(given) <= {"auto", *_SIGNS}:
        raise InputError(
            f"--direction is {some(options.direction)}, but must be up, down, both or auto: once, "
            f"or for each of the {counted(len(found), 'condition')}."
        )
    usual = ["down" if contrast.mageck else "both" for contrast in found]
    return [auto if word == "auto" else word for word, auto in zip(given, usual, strict=True)]


def _select(
    contrast: Contrast, direction: str, options: SelectOptions, notes: list[str]
) -> tuple[pd.DataFrame, dict[str, float]]:
    """The scored rows, best first, and how many genes pass each rule."""
    genes, where = contrast.genes.dropna(subset="log2_fold_change"), contrast.sheet.where
    if (nameless := genes["gene"] == "").any():
        notes.append(f"{where}: {counted(nameless.sum(), 'row')} without a gene left out.")
    genes = genes[~nameless]
    if (control := is_control(genes["gene"], options.control_genes, notes)).any():
        labels = sorted(set(genes["gene"][control]))
        notes.append(f"{where}: left out as controls: {some(labels)}.")
    genes = genes[~control].assign(smallness=lambda rows: -rows["log2_fold_change"].abs())
    tests = [name for name in ("p", "fdr") if name in genes]
    if options.rank_by == "significance" and not tests:
        raise InputError(f"{where}: there are no p-values. Use --rank-by change.")
    order = ["smallness", *tests] if options.rank_by == "change" else [*tests, "smallness"]
    genes = genes.sort_values([*order, "gene", "log2_fold_change"]).drop(columns="smallness")
    change, scored = genes["log2_fold_change"], genes["gene"].nunique()
    if scored < len(genes):
        notes.append(f"{where}: some genes have several rows. The strongest that passes was taken.")
    fits = (change * _SIGNS[direction] >= 0) & (change.abs() >= options.min_change) & (change != 0)
    if "fdr" in genes:
        fits &= genes["fdr"].fillna(1) <= options.max_fdr
    passing = genes[fits].drop_duplicates("gene")
    taken = strongest(passing, options.top, scored)
    counts = {
        "rows": len(contrast.genes),
        "scored": scored,
        "passing": len(passing),
        "selected": len(taken),
        "largest_fdr": taken["fdr"].fillna(1).max() if "fdr" in taken else float("nan"),
    }
    return genes.assign(selected=genes.index.isin(taken.index)).reset_index(drop=True), counts
