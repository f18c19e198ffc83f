"""From an interactome and factor targets to the graph that flow runs on."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from geneloom.core.arrays import Floats, Ints, Mask
from geneloom.core.errors import InputError, counted, some
from geneloom.core.names import Names
from geneloom.core.options import flag
from geneloom.flow.options import SCALES, FlowOptions
from geneloom.flow.problem import Graph
from geneloom.io.tables import Table


@dataclass(frozen=True)
class Wiring:
    """The graph and its names. Nodes are the proteins, then the genes that flow can end in.

    Without factors each protein is such a gene, reached from itself by an arc that costs nothing.
    """

    graph: Graph
    proteins: Names
    targets: Names
    has_factors: bool
    is_protein: Mask
    """For each of `proteins`: it is not excluded."""
    is_target: Mask
    """For each of `targets`: a factor that counts regulates it."""

    @property
    def names(self) -> pd.Index:
        return self.proteins.index.append(self.targets.index)

    @cached_property
    def degree(self) -> Ints:
        """For each node: a protein's number of partners, or an mRNA's number of factors."""
        graph, size = self.graph, self.graph.proteins
        arcs = np.ones(len(graph.head), bool), graph.head, np.append(0, graph.out.stop)
        links = sparse.csr_array(arcs, shape=(graph.size, graph.size))[:size, :size]
        partners = np.diff((links + links.T).indptr)
        factors = (graph.into.stop - graph.into.start)[size:]
        return np.append(partners, factors if self.has_factors else partners)


def wire(
    interactome: Table, tf_targets: Table | None, options: FlowOptions, notes: list[str]
) -> Wiring:
    """Join both tables. Duplicate arcs keep the largest weight; loops and zeros are dropped."""
    edges = interactome.frame
    proteins = Names(edges["source"].cat.categories.union(edges["target"].cat.categories))
    size = len(proteins.index)
    is_protein = ~proteins.among(options.exclude_proteins)
    for name in ("exclude_proteins", "exclude_factors"):
        asked = pd.Index(getattr(options, name)).difference(getattr(FlowOptions, name))
        if len(unknown := asked[proteins.find(asked) < 0]):
            notes.append(f"{flag(name)}: not in the interactome, so not excluded: {some(unknown)}.")
    tail, head = proteins.of(edges["source"]), proteins.of(edges["target"])
    weight = _probabilities(interactome, "interactome_scale", options, notes)
    kept = (weight > 0) & (tail != head) & is_protein[tail] & is_protein[head]
    mutual = kept & (not options.directed)
    if "directed" in edges:
        mutual = kept & ~edges["directed"].fillna(options.directed).to_numpy(bool)
    arcs = [(tail[kept], head[kept], weight[kept]), (head[mutual], tail[mutual], weight[mutual])]
    if tf_targets is None:
        targets, is_target = proteins, is_protein
        factor = target = np.flatnonzero(is_protein)
        weight = np.ones(len(factor))
    else:
        targets = Names(tf_targets.frame["target"].cat.categories)
        factor = _factors(tf_targets, proteins, interactome.where, notes)
        weight = _probabilities(tf_targets, "tf_targets_scale", options, notes)
        counts = is_protein & ~proteins.among(options.exclude_factors)
        kept = (weight > 0) & (factor >= 0) & counts[factor]
        target = tf_targets.frame["target"].cat.codes.to_numpy(np.int64)
        factor, target, weight = factor[kept], target[kept], weight[kept]
        is_target = np.bincount(target, minlength=len(targets.index)) > 0
    arcs.append((factor, target + size, weight))
    nodes = size + len(targets.index)
    graph = Graph(size, nodes, *_strongest(nodes, *map(np.concatenate, zip(*arcs, strict=True))))
    return Wiring(graph, proteins, targets, tf_targets is not None, is_protein, is_target)


def _factors(table: Table, proteins: Names, interactome: str, notes: list[str]) -> Ints:
    names = table.frame["source"].cat.categories
    unknown = names[proteins.find(names) < 0]
    if len(unknown) == len(names):
        raise InputError(
            f"{table.where}: no factor is in the interactome. The factors are like {some(names)}. "
            f"{interactome} has {some(proteins.index)}. Use one kind of identifier in both."
        )
    if len(unknown):
        notes.append(
            f"{table.where}: {counted(len(unknown), 'factor')} of {len(names):,} left out, "
            f"as not in the interactome: {some(unknown)}."
        )
    return proteins.of(table.frame["source"])


def _strongest(size: int, tail: Ints, head: Ints, weight: Floats) -> tuple[Ints, Ints, Floats]:
    keys = tail.astype(np.int64) * size + head
    order = np.argsort(keys)
    first = np.flatnonzero(np.diff(keys[order], prepend=-1))
    arcs = order[first]
    return tail[arcs], head[arcs], np.maximum.reduceat(weight[order], first)


def _probabilities(table: Table, option: str, options: FlowOptions, notes: list[str]) -> Floats:
    """The table's weights, between 0 and the cap. A negative weight's sign is ignored."""
    if "weight" not in table.frame:
        notes.append(f"{table.where}: there are no weights, so all edges count alike.")
        return np.full(len(table.frame), options.cap)
    weight, scale = np.abs(table.frame["weight"].to_numpy()), getattr(options, option)
    if scale == "auto":
        stated = table.frame.reindex(columns=["scale"])["scale"].dropna().unique()
        if len(stated) > 1:
            raise InputError(
                f"{table.where}: the weights are on several scales ({some(stated)}). Convert them "
                f"to one, or name the one that holds for all with {flag(option)}."
            )
        scale = next((s for s in stated if s in SCALES[1:]), None) or _scale(table, weight, option)
        if scale == "permille":
            notes.append(f"{table.where}: weights run up to {weight.max():g}; divided by 1000.")
    if scale == "permille":
        weight = weight / 1000
    elif scale == "relative":
        weight = weight / (weight.max() or 1)
    elif scale == "cost":
        weight = np.exp(-weight)
    if len(above := table.frame.index[weight > 1]):
        notes.append(
            f"{table.where}: {counted(len(above), 'weight')} above the scale's top, first in line "
            f"{above[0]}, taken as {options.cap:g}."
        )
    return np.minimum(weight, options.cap)


def _scale(table: Table, weight: Floats, option: str) -> str:
    """Probabilities, allowing a stray value, or STRING's scores. Anything else could be a cost."""
    if (weight > 1).sum() <= max(len(weight) // 100, len(weight) > 2):
        return "probability"
    if 150 <= weight.max() <= 1000 and np.median(weight) >= 100 and (weight % 1 == 0).all():
        return "permille"
    raise InputError(
        f"{table.where}, line {table.frame.index[np.argmax(weight > 1)]}: the weights run from "
        f"{weight.min():g} to {weight.max():g}, so they are not probabilities. Say what they are "
        f"with {flag(option)}: 'relative' if larger is stronger, 'cost' if larger is weaker."
    )
