"""From a database's file to one scored edge for each pair of genes."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any, TextIO

import numpy as np
import pandas as pd

from geneloom.core.arrays import Ints
from geneloom.core.errors import InputError, counted, some
from geneloom.core.network import Network
from geneloom.core.ontology import Ontology
from geneloom.core.progress import track
from geneloom.evidence.interactions import miscore, records, string_links
from geneloom.evidence.interactions.options import InteractomeOptions
from geneloom.io.columns import Column, Layout, key
from geneloom.io.obo import read_ontology
from geneloom.io.streams import Stream, unpacked
from geneloom.io.tables import Source, read_table

NAMES = Layout(
    (
        Column("id", "string_protein_id protein_external_id protein"),
        Column("name", "preferred_name symbol gene_symbol gene"),
    ),
    plain=(("id", "name"),),
)
_STRING_ID = re.compile(r"^(\d+)\.")


@dataclass
class Interactome:
    """`network` has an undirected edge for each pair. `skipped` counts the rows left out."""

    options: InteractomeOptions
    where: str
    format: str = ""
    taxon: str = ""
    skipped: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    origins: dict[str, dict[str, str] | None] = field(default_factory=dict)
    network: Network = field(init=False)

    @property
    def edges(self) -> pd.DataFrame:
        return self.network.edges


def interactome(
    input: str | PathLike[str],
    mi_ontology: str | PathLike[str] | None = None,
    names: Source | None = None,
    **options: Any,
) -> Interactome:
    """Stream PSI-MITAB, iRefIndex, a BioGRID table or STRING links into a scored edge table.

    Parameters
    ----------
    input
        The file, which may be gzipped.
    mi_ontology
        The PSI-MI ontology as OBO, to score MITAB rows that have no MIscore.
    names
        A table of `id` and `name`, such as STRING's protein.info, to rename the partners.
    **options
        Any of `InteractomeOptions`.
    """
    result = Interactome(InteractomeOptions(**options), f"The input {str(input)!r}")
    ontology, renaming = None, pd.Series()
    if mi_ontology is not None:
        read = read_ontology(mi_ontology, "mi_ontology")
        ontology, result.origins["mi_ontology"] = read.ontology, read.origin
        if "MI:0401" not in ontology.ids:
            raise InputError(f"{read.where}: this is not PSI-MI. Give psi-mi.obo.")
    if names is not None:
        table = read_table(names, NAMES, "names")
        renaming, result.origins["names"] = _renaming(table.frame, table.where), table.origin
    with unpacked(Path(input), result.where) as file:
        stream = Stream(file, Path(input).name)
        rows = _rows(stream.text(), result)
        result.origins["input"] = stream.origin
    rows = _one_species(rows, result)
    genes, rows["pair"] = _pairs(rows, renaming, result)
    rows = _without(rows, rows["pair"] % (len(genes) + 1) == 0, "a protein with itself", result)
    if result.format == "STRING":
        edges = rows.groupby("pair")[["weight"]].max().assign(scale="probability")
    else:
        edges = _scored(rows, ontology, result).assign(scale="miscore")
        weak = edges["weight"] < result.options.min_score
        _without(rows, rows["pair"].isin(edges.index[weak]), "below the lowest score", result)
        edges = edges[~weak]
    source, target = np.divmod(edges.index.to_numpy(np.int64), max(len(genes), 1))
    ends = pd.DataFrame({"source": genes[source], "target": genes[target]})
    used = genes[np.bincount(np.append(source, target), minlength=len(genes)) > 0]
    nodes = pd.DataFrame({"id": used, "gene": used, "kind": "protein"})
    result.network = Network(nodes, ends.join(edges.reset_index(drop=True)), "Interactome")
    result.skipped = +result.skipped
    return result


def _rows(text: TextIO, result: Interactome) -> pd.DataFrame:
    """Tell the format from the first lines, and read the rest."""
    lines = enumerate(iter(text.readline, ""), 1)
    for number, line in islice(lines, 100):
        cells = line.split("\t")
        if string_links.columns_of(line):
            result.format, least = "STRING", result.options.min_score
            rows = string_links.links(text, line, number, least, result.where, result.skipped)
            taxa = rows["source"].cat.categories.astype(str).str.extract(_STRING_ID)[0].fillna("")
            codes, found = pd.factorize(taxa)
            return rows.assign(
                taxon=pd.Categorical.from_codes(codes[rows["source"].cat.codes], found)
            )
        if key(cells[0]) == "biogridinteractionid" and len(cells) >= 24:
            result.format, record, width = "BioGRID", records.biogrid_record, 17
            return records.evidence(
                track(lines, "rows"), record, width, result.where, result.skipped
            )
        if len(cells) > 1 and records.MITAB_SIGN.search(line):
            result.format, record, width = "PSI-MITAB", records.mitab_record, records.MITAB_WIDTH
            rest = track(chain([(number, line)], lines), "rows")
            return records.evidence(rest, record, width, result.where, result.skipped)
    raise InputError(
        f"{result.where}: no rows of PSI-MITAB, a BioGRID table or STRING links. These are read as "
        "downloaded, plain or gzipped, so unpack a zip. A plain edge table needs no such step."
    )


def _without(rows: pd.DataFrame, wrong: pd.Series, why: str, result: Interactome) -> pd.DataFrame:
    lines = rows.loc[wrong, "line"].nunique() if "line" in rows else wrong.sum()
    result.skipped[why] += int(lines)
    return rows[~wrong] if lines else rows


def _one_species(rows: pd.DataFrame, result: Interactome) -> pd.DataFrame:
    """Species share symbols, such as CDC42, so their pairs must not be pooled."""
    counts = rows["taxon"].value_counts().sort_index(key=lambda taxa: taxa.astype(str))
    asked = str(result.options.taxon or "")
    result.taxon = asked or (counts.idxmax() if len(counts) else "")
    if asked and len(rows) and not counts.get(asked):
        found = some(counts.sort_values(ascending=False).index)
        raise InputError(f"{result.where}: no pair has the taxon {asked}. Its taxa are {found}.")
    if not asked and (counts > 0).sum() > 1:
        result.warnings.append(
            f"{result.where}: it has several species, and only the most frequent, taxon "
            f"{result.taxon or 'unknown'}, was kept. Choose another with --taxon."
        )
    return _without(rows, rows["taxon"] != result.taxon, "another species", result)


def _renaming(table: pd.DataFrame, where: str) -> pd.Series:
    names = table.astype(str).drop_duplicates().set_index("id")["name"]
    if len(again := names.index[names.index.duplicated()]):
        raise InputError(f"{where}: several names for {some(again.unique())}. Keep one for each.")
    return names


def _pairs(rows: pd.DataFrame, renaming: pd.Series, result: Interactome) -> tuple[pd.Index, Ints]:
    """The genes in order, and for each row one number for its two, whichever comes first."""
    ends = [rows[end].cat for end in ("source", "target")]
    given = ends[0].categories.union(ends[1].categories).astype(str)
    names = renaming.reindex(given)
    if len(renaming) and len(given) and names.isna().all():
        raise InputError(
            f"{result.where}: the names are for others, such as {some(renaming.index, 3)}, than "
            f"its {some(given, 3)}. Give those of the same species and release."
        )
    if len(renaming) and len(kept := given[names.isna()]):
        result.warnings.append(f"{counted(len(kept), 'protein')} without a name: {some(kept)}.")
    if result.format == "STRING" and not len(renaming):
        result.warnings.append("For gene symbols, give STRING's protein.info file as --names.")
    codes, genes = pd.factorize(names.fillna(given.to_series()).astype(str), sort=True)
    first, second = (codes[given.get_indexer(end.categories)][end.codes] for end in ends)
    return genes, np.minimum(first, second) * len(genes) + np.maximum(first, second)


def _scored(rows: pd.DataFrame, ontology: Ontology | None, result: Interactome) -> pd.DataFrame:
    """The file's own MIscore for each pair, or else the one that its evidence gives."""
    terms = rows["method"].cat.categories.union(rows["type"].cat.categories)
    roots = miscore.roots_of(terms, ontology)
    if not result.options.genetic:
        genetic = [term for term, root in roots.items() if root in miscore.GENETIC]
        wrong = rows["method"].isin(genetic) | rows["type"].isin(genetic)
        rows = _without(rows, wrong, "genetic interaction", result)
    given = rows.groupby("pair")["score"].max()
    given = given.where((given <= 1) & (not result.options.rescore))
    if result.format == "PSI-MITAB" and not ontology and given.isna().any():
        raise InputError(
            f"{result.where}: to compute the MIscore of {counted(given.isna().sum(), 'pair')}, "
            "give the PSI-MI ontology (psi-mi.obo, from HUPO-PSI) as --mi-ontology."
        )
    edges = miscore.miscore(rows, roots)
    return edges.assign(weight=given.fillna(edges["weight"]))
