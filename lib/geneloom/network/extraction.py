"""A part of a network, chosen by condition, strength and neighbourhood."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats, Ints, Mask
from geneloom.core.errors import InputError, counted, some
from geneloom.core.names import Names
from geneloom.core.network import JOINER, Network
from geneloom.io.formats.reading import is_numeric
from geneloom.io.networks import NetworkSource, read_network
from geneloom.network.options import ExtractOptions

_BY_CONDITION = "flow", "authority", "hit_score", "change"


@dataclass(frozen=True, repr=False)
class Extract:
    """The part, with its strongest edges first and its nodes sorted."""

    network: Network
    stages: pd.DataFrame
    """How many `edges` were left after each `stage`."""
    warnings: list[str]
    options: ExtractOptions


def extract(source: NetworkSource, **settings: Any) -> Extract:
    """Cut a part out of a network. The keywords are those of `ExtractOptions`.

    The result does not depend on the order of the rows.

    Raises
    ------
    InputError
        If a column is unknown, or all of the genes or of the conditions are.

    Examples
    --------
    >>> edges = pd.DataFrame({"source": [*"AAB"], "target": [*"BCD"], "weight": [1, 3, 2]})
    >>> extract(edges, genes="A", top=1).network.nodes["id"].tolist()
    ['A', 'C']
    """
    options, file = ExtractOptions(**settings), read_network(source)
    file = file.as_directed() if options.directed else file
    network, warnings = file.network, list(file.notes)
    by, ends = options.by or _usual(network.edges), np.array(network.ends)
    strengths = _strengths(network.edges, by, options.ascending)
    kept, seeds = np.ones(len(network.edges), bool), np.zeros(len(network.nodes), bool)
    stages = {"the whole network": len(kept)}
    if options.condition:
        conditions = network.edges.reset_index(drop=True).reindex(columns=["condition"])
        conditions = conditions.explode("condition")
        chosen = conditions[_matching(conditions, options.condition, "condition", warnings)]
        kept &= np.isin(np.arange(len(kept)), chosen.index)
        nodes = _nodes_in(network, chosen["condition"], conditions["condition"])
        network = replace(network, nodes=nodes)
        stages[f"the condition {some(options.condition)}"] = kept.sum()
    if not isinstance(options.threshold, str):
        column = options.by[:1] or ("weight",)
        values = _strengths(network.edges, column, options.ascending)[0]
        kept &= values >= (-1 if options.ascending else 1) * options.threshold
        bound = "at most" if options.ascending else "at least"
        stages[f"a {column[0]} of {bound} {options.threshold:g}"] = kept.sum()
    if options.genes:
        seeds = _matching(network.nodes[["gene", "id"]], options.genes, "gene", warnings)
        kept &= _near(seeds, ends[:, kept], options.radius)[ends].all(axis=0)
        stages[f"a radius of {options.radius} around {some(options.genes)}"] = kept.sum()
    if options.top:
        kept = _strongest(kept, strengths, options.top)
        stages[f"the top {options.top:,} by {by[0]}"] = kept.sum()
        if kept.sum() > options.top:
            warnings.append(
                f"{kept.sum():,} edges were kept in place of {options.top:,}, since the last are "
                "equally strong. To break the tie, add a second column to --by."
            )
    if len(stages) == 1:
        seeds[:] = True
        warnings.append("Nothing was cut. Give --top, --threshold, --genes or --condition.")
    if not kept.any():
        cause = next(stage for stage, left in stages.items() if not left)
        warnings.insert(0, f"The result is empty: {cause} leaves no edge.")
    seeds[ends[:, kept]] = True
    part = replace(
        network,
        nodes=network.nodes[seeds].sort_values("id", ignore_index=True),
        edges=_sorted(network.edges[kept], strengths[:, kept]),
    )
    table = pd.DataFrame({"stage": list(stages), "edges": list(stages.values())})
    return Extract(part, table, warnings, options)


def in_order(network: Network) -> Network:
    """The network as `extract` gives it, whatever the order of its rows."""
    strengths = _strengths(network.edges, _usual(network.edges), ascending=False)
    nodes = network.nodes.sort_values("id", ignore_index=True)
    return replace(network, nodes=nodes, edges=_sorted(network.edges, strengths))


def _usual(edges: pd.DataFrame) -> tuple[str, ...]:
    return ("flow" if "flow" in edges and is_numeric(edges["flow"]) else "weight",)


def _nodes_in(network: Network, chosen: pd.Series, every: pd.Series) -> pd.DataFrame:
    """The nodes of a flow network with the values of the chosen conditions alone.

    `chosen` and `every` hold conditions, indexed by the row of the edge.
    """
    nodes, names = network.nodes.copy(), sorted(chosen.unique())
    flows = [f"flow_{name}" for name in names]
    if not all(name in nodes and is_numeric(nodes[name]) for name in ("flow", *flows)):
        return nodes
    ends, rows = np.array(network.ends), np.arange(len(nodes))
    present = np.array([np.isin(rows, ends[:, chosen.index[chosen == n]]) for n in names]).T
    labels = pd.Series([JOINER.join(np.array(names)[row]) for row in present], nodes.index, "str")
    unchanged = labels == nodes.get("condition")
    for value in {"hit_score", "change"} & set(nodes):
        own = nodes.reindex(columns=[f"{value}_{name}" for name in names])
        own = own.apply(pd.to_numeric, errors="coerce").to_numpy(float, na_value=np.nan)[:, ::-1]
        strongest = own[rows, np.nan_to_num(np.abs(own), nan=-1).argmax(axis=1)]
        nodes[value] = nodes[value].where(unchanged, strongest)
    nodes["condition"], nodes["flow"] = labels.where(labels != ""), nodes[flows].sum(axis=1)
    others = set(every.dropna()) - set(names)
    gone = [f"{value}_{name}" for value in _BY_CONDITION for name in others]
    return nodes.drop(columns=gone, errors="ignore")


def _strengths(edges: pd.DataFrame, by: tuple[str, ...], ascending: bool) -> Floats:
    """A row for each column of `by`, in which larger is stronger and a missing value weakest."""
    numeric = pd.Index([name for name, column in edges.items() if is_numeric(column)])
    found = Names(numeric).find(by)
    if (found < 0).any():
        raise InputError(
            f"--by is {','.join(by)!r}, but the numeric columns of the edges are "
            f"{some(numeric, 12)}. Choose among these."
        )
    values = edges[numeric[found]].to_numpy(float, na_value=np.nan).T
    return np.where(np.isnan(values), -np.inf, -values if ascending else values)


def _matching(table: pd.DataFrame, wanted: tuple[str, ...], noun: str, warnings: list[str]) -> Mask:
    """The rows that have one of the wanted names in some column."""
    known = pd.Index(sorted(table.stack().dropna().unique()))
    found = Names(known).find(wanted)
    unknown = [name for name, place in zip(wanted, found, strict=True) if place < 0]
    if len(unknown) == len(wanted):
        has = f"Its {noun}s include {some(known)}" if len(known) else f"It names no {noun}s"
        raise InputError(f"The network has no {noun} {some(unknown)}. {has}.")
    if unknown:
        warnings.append(f"{counted(len(unknown), noun)} not in the network: {some(unknown, 20)}.")
    return table.isin(known[found[found >= 0]]).any(axis=1).to_numpy(copy=True)


def _near(seeds: Mask, ends: Ints, radius: int) -> Mask:
    near = seeds.copy()
    for _ in range(radius):
        leading_out = near[ends[0]] != near[ends[1]]
        if not leading_out.any():
            break
        near[ends[:, leading_out]] = True
    return near


def _strongest(kept: Mask, strengths: Floats, top: int) -> Mask:
    """The `top` of the kept edges, and those tied with the last."""
    rows = np.flatnonzero(kept)
    order = rows[np.lexsort(-strengths[::-1, rows])][:top]
    chosen = kept & (strengths == strengths[:, order[-1:]]).all(axis=0) if len(order) else kept
    chosen[order] = True
    return chosen


def _sorted(edges: pd.DataFrame, strengths: Floats) -> pd.DataFrame:
    """By strength, then by name. Parallel edges go by the rest of their content."""
    source, target = (pd.factorize(edges[end], sort=True)[0] for end in ("source", "target"))
    parallel = pd.Index(source * len(edges) + target).duplicated(keep=False)
    content = np.zeros(len(edges), np.uint64)
    content[parallel] = pd.util.hash_pandas_object(edges[parallel].astype(str), index=False)
    order = np.lexsort((content, target, source, *-strengths[::-1]))
    return edges.iloc[order].reset_index(drop=True)
