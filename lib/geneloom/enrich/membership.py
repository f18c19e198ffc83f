"""Gene sets, or an ontology with its annotations, as one matrix of genes by terms."""

from dataclasses import dataclass
from os import PathLike
from typing import TypeAlias

import numpy as np
import pandas as pd
from scipy import sparse

from geneloom.core.arrays import Ints
from geneloom.core.errors import InputError, counted, some
from geneloom.core.names import Names
from geneloom.core.ontology import Ontology
from geneloom.enrich.options import EnrichOptions
from geneloom.io.gene_sets import BLANK
from geneloom.io.obo import OntologyFile
from geneloom.io.tables import Table

OntologySource: TypeAlias = OntologyFile | str | PathLike[str]


@dataclass(frozen=True)
class Membership:
    """`terms` has `term`, `name` and `namespace` for each column of the matrix."""

    genes: pd.Index
    terms: pd.DataFrame
    matrix: sparse.csr_array


def membership(
    table: Table,
    ontology: Ontology | None,
    asked: pd.Index,
    options: EnrichOptions,
    notes: list[str],
) -> Membership:
    """`asked` holds the user's genes, which decide between a table's kinds of identifier."""
    frame = _believed(_matching(table, asked, notes), options)
    genes, terms = frame["gene"].cat, frame["term"].cat
    matrix = _matrix(genes.codes, terms.codes, (len(genes.categories), len(terms.categories)))
    if ontology is not None:
        places = _places(terms.categories, ontology, table.where, notes)
        matrix = matrix[:, places >= 0] @ _ancestors(ontology, options)[places[places >= 0]]
        about = pd.DataFrame(
            {"term": ontology.ids, "name": ontology.names, "namespace": ontology.namespaces}
        ).sort_values("term")
    else:
        about = pd.DataFrame({"term": terms.categories, "name": "", "namespace": ""})
        if "name" in frame:
            row = np.zeros(len(about), int)
            row[terms.codes] = np.arange(len(frame))
            about["name"] = frame["name"].iloc[row].astype(str).array
        about = about[about["term"] != BLANK]
    if options.namespaces:
        _require(options.namespaces, set(about["namespace"]) - {""}, "--namespaces")
        about = about[about["namespace"].isin(options.namespaces)]
    return Membership(genes.categories, about.reset_index(drop=True), matrix[:, about.index])


def _matrix(rows: pd.Series, columns: pd.Series, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape=shape)


def _matching(table: Table, asked: pd.Index, notes: list[str]) -> pd.DataFrame:
    """The table with the column that knows most of the genes as its `gene`."""
    frame = table.frame
    readings = {"": frame}
    if "id" in frame:
        named = frame.dropna(subset="id")
        readings["its gene ids fit your genes"] = named.assign(gene=named["id"].astype("category"))
    if not table.headers:
        swapped = frame.rename(columns={"gene": "term", "term": "gene"})
        readings["the second column holds the genes"] = swapped
    known = {
        why: (Names(read["gene"].cat.categories).find(asked) >= 0).sum()
        for why, read in readings.items()
    }
    best = max(known, key=known.__getitem__)
    if not known[best] and len(asked):
        raise InputError(
            f"{table.where}: it has none of your genes. It has {some(frame['gene'].unique())}; you "
            f"gave {some(asked)}. Use one species and one kind of identifier in both."
        )
    notes += [f"{table.where}: {best}, and it was read so."] * bool(best)
    return readings[best]


def _believed(frame: pd.DataFrame, options: EnrichOptions) -> pd.DataFrame:
    if "qualifier" in frame:
        denied = [
            q for q in frame["qualifier"].dropna().unique() if "not" in q.replace("|", " ").split()
        ]
        frame = frame[~frame["qualifier"].isin(denied)]
    if "evidence" in frame:
        frame = frame[~frame["evidence"].isin([code.lower() for code in options.exclude_evidence])]
    return frame


def _places(terms: pd.Index, ontology: Ontology, where: str, notes: list[str]) -> Ints:
    places = ontology.find(terms.tolist())
    unknown = terms[places < 0]
    if 2 * len(unknown) > len(terms):
        raise InputError(
            f"{where}: {len(unknown):,} of its {len(terms):,} terms are not in the ontology, such "
            f"as {some(unknown, 3)}. The ontology has {some(ontology.ids, 3)}. Give the whole "
            "ontology that the annotations were made for, not a slim."
        )
    if len(unknown := unknown.drop(BLANK, errors="ignore")):
        notes.append(
            f"{where}: {counted(len(unknown), 'term')} left out, as obsolete or not in the "
            f"ontology: {some(unknown)}."
        )
    return places


def _ancestors(ontology: Ontology, options: EnrichOptions) -> sparse.csr_array:
    known = {*ontology.links["relation"].unique(), *EnrichOptions.relations}
    _require(options.relations, known, "--relations")
    return ontology.ancestors(options.relations)


def _require(chosen: tuple[str, ...], known: set[str], option: str) -> None:
    if unknown := sorted(set(chosen) - known):
        raise InputError(
            f"{option} has {some(unknown)}, but the terms have {some(sorted(known), 12)}."
        )
