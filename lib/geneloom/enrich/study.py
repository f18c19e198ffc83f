"""From the inputs to one background, keeping track of what became of every gene."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from geneloom.core.arrays import Ints
from geneloom.core.errors import InputError, counted, some
from geneloom.core.names import Names
from geneloom.enrich.membership import Membership, OntologySource, membership
from geneloom.enrich.options import EnrichOptions
from geneloom.io.gene_lists import Genes, GeneSource, read_background
from geneloom.io.gene_sets import read_annotations, read_gene_sets
from geneloom.io.obo import OntologyFile, read_ontology
from geneloom.io.tables import Source, Table

MAX_LISTS = 1000
USED = "used"


@dataclass(frozen=True)
class Study:
    """The genes that count, and which of them each term has."""

    universe: Names
    terms: pd.DataFrame
    matrix: sparse.csr_array
    """`universe` by `terms`."""
    background: str
    """Where the universe is from: `given`, `network`, `ranking` or `annotated`."""
    inputs: pd.DataFrame
    """Every row of the genes, with its `list`, `status` and `place` in the universe."""
    notes: list[str]
    origins: dict[str, dict[str, str] | None]

    def lists(self) -> dict[str, pd.DataFrame]:
        """The used rows of each list."""
        used = self.inputs[self.inputs["place"] >= 0].drop(columns=["gene", "status"])
        return dict(iter(used.groupby("list", observed=False))) if len(used) else {"all": used}


def prepare(
    genes: Genes,
    gene_sets: Source | None,
    ontology: OntologySource | None,
    annotations: Source | None,
    background: GeneSource | None,
    options: EnrichOptions,
    ranked: bool = False,
) -> Study:
    """Read the other inputs and match the names. A ranking is its own default background."""
    if (ontology is None) != (annotations is None) or (ontology is None) == (gene_sets is None):
        raise InputError("Give either --gene-sets, or both --ontology and --annotations.")
    if options.min_size > options.max_size:
        raise InputError("--min-size is above --max-size, so no term could be tested.")
    labels = _labels(genes)
    given: dict[str, Table | OntologyFile] = {"genes": genes}
    names, source, pool = genes.frame["gene"].cat.categories, "annotated", None
    if background is not None:
        given["background"] = chosen = read_background(background)
        source, pool = "given", chosen.frame["gene"].cat.categories
        _require_within(genes, pool, chosen.where)
    elif genes.universe is not None:
        source, pool = "network", genes.universe.sort_values()
    elif genes.picked:
        raise InputError(
            f"{genes.where}: these are only an experiment's hits. Give all the genes that it "
            "scored as --background: a screen's genes.tsv, or the table they were selected from."
        )
    elif ranked:
        source, pool = "ranking", names
    elif genes.of_network:
        raise InputError(
            f"{genes.where}: these genes are from a network, and against the genome its "
            "well-studied proteins would seem enriched for nearly anything. Give the whole result "
            "of `flow run` (the folder or its zip) as --genes, or give as --background the genes "
            "that could have been in the network, such as the interactome."
        )
    graph = None
    if ontology is not None and annotations is not None:
        file = ontology if isinstance(ontology, OntologyFile) else read_ontology(ontology)
        given["ontology"], graph = file, file.ontology
        given["annotations"] = table = read_annotations(annotations)
    else:
        given["gene_sets"] = table = read_gene_sets(gene_sets)
    notes = [note for item in given.values() for note in item.notes]
    members = membership(table, graph, names if pool is None else pool, options, notes)
    annotated = options.universe == "annotated" or (
        options.universe == "auto" and graph is not None
    )
    universe, matrix = _within(members, pool, annotated)
    place = universe.of(genes.frame["gene"])
    known = (place >= 0) | (pool is None)
    if pool is not None and not known.all():
        known = Names(pool).of(genes.frame["gene"]) >= 0
    reasons = {"not in the background": ~known, "has no term": place < 0}
    status = pd.Categorical.from_codes(
        np.select(list(reasons.values()), [0, 1], 2), [*reasons, USED]
    )
    inputs = genes.frame.assign(list=labels, place=place, status=status)
    notes += _losses(inputs, genes.where) + _other_species(genes, members.genes, pool)
    origins = {role: item.origin for role, item in given.items()}
    return Study(universe, members.terms, matrix, source, inputs, notes, origins)


def testable(sizes: Ints, options: EnrichOptions) -> Ints:
    """The numbers of the terms whose size is within the limits."""
    return np.flatnonzero((sizes >= options.min_size) & (sizes <= options.max_size))


def _labels(genes: Genes) -> pd.Categorical:
    """Each row's list. Numbered lists are in the order of their numbers."""
    if "list" not in genes.frame:
        return pd.Categorical.from_codes(np.zeros(len(genes.frame), int), ["all"])
    labels = genes.frame["list"].array
    if len(names := labels.categories) > MAX_LISTS:
        raise InputError(
            f"{genes.where}: {len(names):,} lists ({some(names)}), and the limit is "
            f"{MAX_LISTS:,}. Check which column names the lists, or split the table."
        )
    return labels.reorder_categories(sorted(names, key=lambda name: len(name) * name.isdecimal()))


def _require_within(genes: Genes, pool: pd.Index, where: str) -> None:
    names = genes.frame["gene"].cat.categories
    outside = names[Names(pool).find(names) < 0]
    if 2 * (len(names) - len(outside)) < min(len(names), len(pool)):
        raise InputError(
            f"{where}: it lacks {len(outside):,} of your {len(names):,} genes, such as "
            f"{some(outside, 3)}, and has {some(pool, 3)}. A background holds every gene that "
            "could have been picked, your own included, with the same kind of identifier."
        )


def _within(
    members: Membership, pool: pd.Index | None, annotated: bool
) -> tuple[Names, sparse.csr_array]:
    """The genes of the pool that count, and their rows of the matrix."""
    names = members.genes if pool is None else pool
    rows = Names(members.genes).find(names)
    exact = names.isin(members.genes)
    rows[~exact & np.isin(rows, rows[exact])] = -1  # fly's Dl is not dl
    has_term = (rows >= 0) & (np.diff(members.matrix.indptr)[rows] > 0)
    counts = has_term | (pool is not None and not annotated)
    empty = sparse.csr_array((1, members.matrix.shape[1]), dtype=bool)
    return Names(names[counts]), sparse.vstack([members.matrix, empty], "csr")[rows[counts]]


def _other_species(genes: Genes, known: pd.Index, pool: pd.Index | None) -> list[str]:
    """Mouse names that fit human ones are of conserved genes, and no fair draw from the genome."""
    names = genes.frame["gene"].cat.categories
    names = names[Names(known).find(names) >= 0]
    others = names[~names.isin(known) & (names == names.str.capitalize())]
    if 2 * others.str.upper().isin(known).sum() <= len(names):
        return []
    note = (
        f"{genes.where}: names such as {some(others, 3)} fit the terms' genes only in another "
        "letter case. If they are mouse or rat genes, those named otherwise (Trp53) are lost. "
        "Use that species' terms, or translate them with `evidence map-ids`"
    )
    if pool is None or not others.isin(pool).any():
        raise InputError(f"{note}, or give a --background that is spelled like them.")
    return [f"{note}."]


def _losses(inputs: pd.DataFrame, where: str) -> list[str]:
    lost = inputs[inputs["status"] != USED].groupby("status")["gene"].unique()
    notes = [
        f"{where}: {counted(len(names), 'gene')} of {inputs['gene'].nunique():,} not used "
        f"({why}): {some(sorted(names))}."
        for why, names in lost.items()
    ]
    if len(inputs) and (inputs["place"] < 0).all():
        raise InputError(f"{' '.join(notes)} None is left. Check the species and the identifiers.")
    return notes
