"""Which genes belong to which term: GMT files, GAF files and gene-term tables."""

import csv
import re
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError, counted
from geneloom.core.memory import in_bulk
from geneloom.io import cells
from geneloom.io.columns import Column, ColumnFinder, Layout
from geneloom.io.grid import WORKBOOKS, decode, read_bytes
from geneloom.io.layouts import SCORES
from geneloom.io.streams import origin_of
from geneloom.io.tables import Source, Table, read_table

#: Stands for an empty cell: BioMart lists the genes without a term, too.
BLANK = "-"
_IDS = "entrez_id entrez entrez_gene ncbi_gene gene_id ensembl_gene_id gene_stable_id uniprot"
_TERMS = (
    "go_id go go_term_accession term_id go_term gs_name gene_set set pathway_id pathway category "
    "module"
)
MEMBERS = Layout(
    (
        Column("gene", f"{SCORES.columns[0].aliases} {_IDS}"),
        Column("term", _TERMS, lambda column, where: cells.names(column.replace("", BLANK), where)),
        Column("id", _IDS, cells.labels, required=False),
        Column("evidence", "evidence_code go_term_evidence_code", cells.labels, required=False),
        Column("qualifier", convert=cells.labels, required=False),
    ),
    plain=(("gene", "term"),),
)
_GAF = {"id": 1, "gene": 2, "qualifier": 3, "term": 4, "evidence": 6}
_GAF_ROW = re.compile(r"^(?:[^\t\n]*\t){4}\w+:\d+\t(?:[^\t\n]*\t){3}[A-Z]\t", re.M)
_WEIGHT = re.compile(r",\d\.\d+$")
_HEAD_BYTES = 2**17


def read_annotations(source: Source, role: str = "annotations", columns: str = "") -> Table:
    """A GAF file or a table, as `gene` and `term`, and perhaps `id`, `evidence` and `qualifier`."""
    return _read(source, role, columns, as_sets=False)


def read_gene_sets(source: Source, role: str = "gene_sets", columns: str = "") -> Table:
    """A GMT file or a table, as `gene` and `term`. A GMT file adds each set's `name`."""
    return _read(source, role, columns, as_sets=True)


def _read(source: Source, role: str, columns: str, as_sets: bool) -> Table:
    if isinstance(source, Table | pd.DataFrame):
        return read_table(source, MEMBERS, role, columns)
    where = f"The {role.replace('_', ' ')} file {str(source)!r}"
    data = read_bytes(Path(source), where)
    head = "" if columns or data.startswith(WORKBOOKS) else decode(data[:_HEAD_BYTES], where)
    rows = dict(enumerate(line.rstrip().split("\t")[:30] for line in head.split("\n", 30)[:30]))
    is_gaf = bool(_GAF_ROW.search(head)) or head.startswith("!gaf-version")
    if is_gaf and as_sets:
        raise InputError(f"{where}: a GAF file. Give it as --annotations, with its --ontology.")
    is_gmt = as_sets and any(len(row) > 2 for row in rows.values())
    is_gmt = is_gmt and ColumnFinder(MEMBERS, role, "", where).named_line(rows) is None
    if not (is_gaf or is_gmt):
        return read_table(source, MEMBERS, role, columns, data)
    with in_bulk():
        table = (_gaf if is_gaf else _gmt)(decode(data, where).split("\n"), where)
    origin = origin_of(source, data)
    return replace(table, origin=origin, headers={name: name for name in table.frame})


def _gaf(lines: list[str], where: str) -> Table:
    rows = {
        number: line.split("\t", 7)[:7]
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.lstrip('" ').startswith(("!", "#"))
    }
    if short := next((number for number, row in rows.items() if len(row) < 7), None):
        raise InputError(
            f"{where}, line {short}: fewer than the 7 tab-separated columns that a GAF row needs. "
            "Download the file again, or delete the row."
        )
    if not rows:
        raise InputError(f"{where}: there are no data rows. Check that it was saved in full.")
    grid = pd.DataFrame(list(rows.values()), list(rows), dtype=object)
    grid[2] = grid[2].where(grid[2] != "", grid[1])
    frame = {c.name: c.convert(grid[_GAF[c.name]].rename(c.name), where) for c in MEMBERS.columns}
    return Table(pd.DataFrame(frame), where)


def _gmt(lines: list[str], where: str) -> Table:
    rows = {
        number: next(csv.reader([line], delimiter="\t")) if '"' in line else line.split("\t")
        for number, line in enumerate(map(str.rstrip, lines), 1)
        if line and not line.startswith("#")
    }
    sets = {number: row for number, row in rows.items() if len(row) > 2}
    notes = []
    if bare := sorted(rows.keys() - sets.keys()):
        notes.append(f"{where}: {counted(len(bare), 'line')} without genes, from line {bare[0]}.")
    heads = pd.DataFrame([row[:2] for row in sets.values()], list(sets), ["term", "name"], object)
    terms = cells.names(heads["term"], where).rename("term")
    if (
        not terms.is_unique
        and (again := terms.duplicated() & ~pd.Series(sets).map(tuple).duplicated()).any()
    ):
        problem = (
            "a second gene set is called {value}. Rename it; or, if this is a table with one gene "
            "in each row, head its columns 'gene' and 'term'."
        )
        cells.refuse(terms, again, where, problem)
    counts = [len(row) - 2 for row in sets.values()]
    members = np.array(list(chain.from_iterable(row[2:] for row in sets.values())), object)
    codes, found = pd.factorize(members)
    owner = np.arange(len(sets)).repeat(counts)
    if heads["name"].isin(found).mean() > 0.5:
        notes.append(f"{where}: the second column holds genes, not descriptions, and was read so.")
        codes = np.append(codes, len(found) + np.arange(len(sets)))
        found, owner = np.append(found, heads["name"]), np.append(owner, np.arange(len(sets)))
        heads["name"] = ""
    unweighted = (_WEIGHT.sub("", gene) if "," in gene else gene for gene in found.tolist())
    spelled = pd.Series(list(map(str.strip, unweighted)), dtype=object)
    genes = cells.names(spelled.replace("", BLANK), where)
    filled = (spelled != "").to_numpy()[codes]
    codes, owner = codes[filled], owner[filled]
    names = heads["name"].str.strip().replace(r"(?i)^(na|https?://.*)$", "", regex=True)
    frame = {
        "gene": genes.array[codes],
        "term": terms.array[owner],
        "name": pd.Categorical(names)[owner],
    }
    return Table(pd.DataFrame(frame), where, tuple(notes))
