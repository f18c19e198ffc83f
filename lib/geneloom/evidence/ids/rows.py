"""The table to translate: which columns hold names, and its rows under the new ones."""

from contextlib import suppress
from dataclasses import replace

import pandas as pd

from geneloom.core.errors import InputError
from geneloom.evidence.ids.catalogue import Catalogue
from geneloom.evidence.select.contrasts import deseq2_header
from geneloom.io import cells
from geneloom.io.columns import Column, Layout, key
from geneloom.io.layouts import EDGES, SCORES
from geneloom.io.matrices import Sheet, SheetSource, read_sheet

_GENE, *_FURTHER = SCORES.columns
_IDS = "ensembl ensembl_gene_id ensembl_id entrez entrez_id uniprot uniprot_id"
_GENES = Layout((replace(_GENE, aliases=f"{_GENE.aliases} {_IDS}"), *_FURTHER), plain=(("gene",),))
_EDGES = replace(EDGES, columns=(*EDGES.columns[:4], Column("condition", required=False)))
_NAMED = ("gene", "source", "target")


def read_names(source: SheetSource, role: str = "input", columns: str = "") -> Sheet:
    """Read a table of genes or of edges, with any further columns."""
    return read_sheet(source, role, columns, _EDGES, _GENES)


def locate(sheet: Sheet, genes: Catalogue) -> dict[str, int]:
    """The positions of `gene`, or of `source` and `target`, and of the value and the condition."""
    places, width = sheet.stated(), sheet.body.shape[1]
    if sheet.finder.layout is _EDGES:
        if not {"source", "target"} <= places.keys():
            raise sheet.unclear("cannot tell which are the source and the target")
        return places
    if "gene" in places:
        return places
    if not places and width > 1 and _joins_genes(sheet, 1, genes):
        weighted = width > 2 and not sheet.header and sheet.is_numeric(2)
        return {"source": 0, "target": 1, **({"weight": 2} if weighted else {})}
    if not places and width == 3 and not _known(sheet, 1, genes) and _joins_genes(sheet, 2, genes):
        return {"source": 0, "interaction": 1, "target": 2}  # SIF
    if deseq2_header(sheet):
        return {"gene": 0, "value": 2, "significance": 6} | places
    if width == 3 and sheet.is_numeric(2) and not _known(sheet, 0, genes):
        return {"condition": 0, "gene": 1, "value": 2} | places
    if 0 in places.values():
        raise sheet.unclear("cannot tell which is the gene column")
    valued = width == 2 and not sheet.header and sheet.is_numeric(1)
    return {"gene": 0, **({"value": 1} if valued else {})} | places


def _known(sheet: Sheet, place: int, genes: Catalogue) -> bool:
    names = sheet.text(place).unique()
    return 4 * sum(bool(genes.find(name).genes) for name in names) > len(names)


def _joins_genes(sheet: Sheet, other: int, genes: Catalogue) -> bool:
    """Whether the first column and the other name genes, and mostly not the same one twice."""
    alike = sheet.is_numeric(0) == sheet.is_numeric(other)
    if not (alike and _known(sheet, 0, genes) and _known(sheet, other, genes)):
        return False
    pairs = set(zip(sheet.text(0), sheet.text(other), strict=True))
    return 2 * sum(genes.find(a).genes == genes.find(b).genes for a, b in pairs) < len(pairs)


def names_of(sheet: Sheet, places: dict[str, int]) -> pd.DataFrame:
    """The columns that hold gene names, with empty text for a missing one."""
    return pd.DataFrame({name: sheet.text(places[name]) for name in _NAMED if name in places})


def translated(sheet: Sheet, places: dict[str, int], pairs: pd.DataFrame) -> pd.DataFrame:
    """A row for each output of `pairs` (`input`, `output`), indexed by the line it came from.

    Where different names become the same gene or edge, the most significant stays, or else the
    one with the largest value.
    """
    old = names_of(sheet, places)
    rows, ends = old.rename_axis("line").reset_index(), [f"new {name}" for name in old]
    for name, end in zip(old, ends, strict=True):
        rows = rows.merge(pairs.set_axis([name, end], axis=1))
    table = pd.DataFrame({place: _kept(sheet, place) for place in sheet.body}).loc[rows["line"]]
    for name, end in zip(old, ends, strict=True):
        table[places[name]] = rows[end].to_numpy()
    value = places.get("value", places.get("weight"))
    if value is not None and sheet.is_numeric(value):
        apart = [name for name in ("condition", "directed") if name in places]
        rows = rows.assign(**{name: table[places[name]].to_numpy() for name in apart}, doubt=1.0)
        rows["smallness"] = -sheet.numbers(value).abs()[rows["line"]].to_numpy()
        if "significance" in places:
            doubt = cells.numbers_if_any(sheet.body[places["significance"]], sheet.where)
            rows["doubt"] = doubt.fillna(1)[rows["line"]].to_numpy()
        rows = rows.sort_values([*apart, "smallness", *ends, *old])
        groups = rows.sort_values("doubt", kind="stable").groupby([*apart, *ends], dropna=False)
        first = groups[list(old)].transform("first").loc[rows.index]
        rows = rows[(first == rows[list(old)]).all(axis=1)]
        table = table.iloc[rows.index]
    return table.drop_duplicates().set_axis(_titles(sheet, places), axis=1)


def _kept(sheet: Sheet, place: int) -> pd.Series:
    """Cells stay text, except signed numbers, which would be written behind an apostrophe."""
    text = sheet.text(place)
    if sheet.is_numeric(place) and any(cell[:1] in "-+\u2212" for cell in text.unique() if cell):
        with suppress(InputError):
            return sheet.numbers(place)
    return text if sheet.body[place].dtype.kind == "O" else sheet.body[place]


def _titles(sheet: Sheet, places: dict[str, int]) -> list[str]:
    """The header, with the standard names for the translated columns and none used twice."""
    header = deseq2_header(sheet) or sheet.header
    ours = {place: name for name, place in places.items() if name in _NAMED or not header}
    titles: list[str] = []
    for place in sheet.body:
        title = cells.unguarded(header[place]) if header else ""
        if not title or title in titles or key(title) in ours.values():
            title = f"{title or 'column'}_{place + 1}"
        titles.append(ours.get(place, title))
    return titles
