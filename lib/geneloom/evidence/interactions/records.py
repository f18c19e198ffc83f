"""The rows of PSI-MITAB (IntAct, BioGRID, iRefIndex) and of BioGRID's own tables, as evidence."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count, product

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError

#: Partners, taxon, publications, methods, types and the file's own score; or why a row is no pair.
Record = tuple[str, str, str, list[str], list[str], list[str], float] | str
_TERM = re.compile(r"MI:\d{4}")
MITAB_SIGN = re.compile(r"taxid:|MI:\d{4}")
MITAB_WIDTH = 15
_COLUMNS = ("source", "target", "taxon", "publication", "method", "type")
_NO_PROTEIN = ("chebi", "chembl", "pubchem", "complex", "rnacentral", "-")
#: The kinds of interactor that count: protein, peptide, and unknown participant.
_PROTEIN = {"MI:0326", "MI:0327", "MI:0329"}
_SYMBOLS = [
    re.compile(r'(?:^|\|)[^:|]+:"?([^|]+?)"?\(gene name\)'),
    re.compile(r"(?:^|\|)hgnc:(?!HGNC:|\d+(?:\||$))([^|(]+)(?:\||$)"),
    re.compile(r"(?:^|\|)entrez gene/locuslink:(?!\d+(?:\||$))([^|(]+)(?:\||$)"),
]
_ISOFORM = re.compile(r"-(\d+|PRO_\d+)$")
_TAXON = re.compile(r"taxid:(-?\d+)")
_PUBMED = re.compile(r"pubmed:(\w+)", re.I)
_SCORE = re.compile(r"miscore:(\d+\.?\d*)", re.I)
#: BioGRID's experimental systems, by how their names start: the group of the method, and the type.
_SYSTEMS = {
    ("affinity capture", "proximity label", "cross-linking"): ("MI:0401", "MI:0915"),
    ("biochemical activity", "far western", "reconstituted complex"): ("MI:0401", "MI:0407"),
    ("co-crystal structure", "fret", "surface display", "thermal shift"): ("MI:0013", "MI:0407"),
    ("two-hybrid", "pca"): ("MI:0090", "MI:0407"),
    ("co-fractionation",): ("MI:0401", "MI:0403"),
    ("co-purification",): ("MI:0401", "MI:0914"),
    ("co-localization",): ("MI:0428", "MI:0403"),
    ("protein-peptide",): ("", "MI:0407"),
}


@lru_cache(2**17)
def _symbol(identifier: str, others: str, aliases: str) -> str:
    """The gene's symbol, or else the protein's own identifier; nothing for other molecules."""
    database, _, accession = identifier.partition("|")[0].partition(":")
    if database.lower() in _NO_PROTEIN:
        return ""
    found = (pattern.search(f"{aliases}|{others}") for pattern in _SYMBOLS)
    fallback = _ISOFORM.sub("", (accession or database).strip('"'))
    return next((match[1] for match in found if match), fallback).strip()


def mitab_record(cells: list[str]) -> Record:
    taxa = [found[1] if (found := _TAXON.search(cell)) else "" for cell in cells[9:11]]
    if not all(taxa) and any(c.strip(" -") and not _TAXON.search(c) for c in cells[9:11]):
        raise ValueError("columns 10 and 11 do not hold the partners' species, as 'taxid:9606'")
    if len(cells) > 35 and cells[35].strip().lower() == "true":
        return "negative result"
    first, second = _symbol(*cells[0:6:2]), _symbol(*cells[1:6:2])
    if not (first and second and _PROTEIN.issuperset(_TERM.findall("".join(cells[20:22])))):
        return "not two proteins"
    if taxa[0] != taxa[1]:
        return "two species"
    score = float(found[1]) if (found := _SCORE.search(cells[14])) else np.nan
    terms = _TERM.findall(cells[6]), _TERM.findall(cells[11])
    return first, second, taxa[0], _PUBMED.findall(cells[8]), *terms, score


def biogrid_record(cells: list[str]) -> Record:
    first, second = (cells[n + 7] if cells[n + 7] != "-" else cells[n + 5] for n in (0, 1))
    system = cells[11].lower()
    if "-" in (first, second) or system.endswith("-rna"):
        return "not two proteins"
    if cells[15] != cells[16]:
        return "two species"
    method, kind = next((t for names, t in _SYSTEMS.items() if system.startswith(names)), ("", ""))
    if cells[12].lower() == "genetic":
        method, kind = "MI:0254", "MI:0208"
    return first, second, cells[15], [cells[14].strip("-")], [method], [kind], np.nan


def evidence(
    rows: Iterable[tuple[int, str]],
    record: Callable[[list[str]], Record],
    width: int,
    where: str,
    skipped: Counter[str],
) -> pd.DataFrame:
    """A row for each publication, method and type of each numbered line. Text is kept only once."""
    known: dict[str, int] = defaultdict(count().__next__)
    codes, lines, scores = array("i"), array("i"), array("d")
    for line, found in _records(rows, record, width, where):
        if isinstance(found, str):
            skipped[found] += 1
            continue
        for details in product(*(values or [""] for values in found[3:6])):
            codes.extend([known[text] for text in (*found[:3], *details)])
            lines.append(line)
            scores.append(found[6])
    columns, texts = (
        np.reshape(codes, (-1, len(_COLUMNS))).T.astype(np.int32),
        pd.Index(list(known)),
    )
    table = {
        name: pd.Categorical.from_codes(column, texts).remove_unused_categories()
        for name, column in zip(_COLUMNS, columns, strict=True)
    }
    return pd.DataFrame(table | {"line": np.array(lines), "score": np.array(scores)})


def _records(
    rows: Iterable[tuple[int, str]], record: Callable[[list[str]], Record], width: int, where: str
) -> Iterator[tuple[int, Record]]:
    for line, text in rows:
        cells = text.rstrip("\n").split("\t", 36)
        if text.startswith('"') or '\t"' in text:
            cells = [_unquoted(cell) for cell in cells]
        if cells[0].startswith("#") or not any(map(str.strip, cells)):
            continue
        try:
            if len(cells) < width:
                raise ValueError(f"{len(cells)} tab-separated cells, but it needs {width} or more")
            yield line, record(cells)
        except ValueError as error:
            raise InputError(
                f"{where}, line {line}: {error}. Give the whole file as it was downloaded."
            ) from None


def _unquoted(cell: str) -> str:
    """A cell as it was before R or a spreadsheet saved it."""
    quoted = cell.startswith('"') and cell.endswith('"')
    return re.sub(r'["\\]"', '"', cell[1:-1]) if quoted else cell
