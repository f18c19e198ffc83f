"""The part of a network that gets drawn, with its places and its style."""

from dataclasses import dataclass

import pandas as pd

from geneloom.core.arrays import Floats, Ints
from geneloom.view.layout import layered
from geneloom.view.style import Style

MAX_NODES = 2_000
MAX_EDGES = 10_000


@dataclass(frozen=True)
class Drawing:
    """`source` and `target` give each edge's rows in `nodes`; `places` each node's x and y."""

    title: str
    nodes: pd.DataFrame
    edges: pd.DataFrame
    style: Style
    source: Ints
    target: Ints
    places: Floats
    note: str
    """What was left out, if anything."""


def drawing(
    title: str,
    nodes: pd.DataFrame,
    edges: pd.DataFrame,
    style: Style,
    strength: str,
    band: pd.Series,
) -> Drawing:
    """Lay out the strongest edges, by their column `strength`, as far as the limits allow.

    `band` gives each node's layer.
    """
    ranked = edges.sort_values(strength, ascending=False, kind="stable")
    ends = pd.unique(ranked[["source", "target"]].to_numpy().ravel())
    wanted = pd.Index(ends).append(pd.Index(nodes["id"])).unique()[:MAX_NODES]
    shown = nodes[nodes["id"].isin(wanted)]
    links = ranked[ranked["source"].isin(wanted) & ranked["target"].isin(wanted)].head(MAX_EDGES)
    source, target = (pd.Index(shown["id"]).get_indexer(links[end]) for end in ("source", "target"))
    note = ""
    if len(shown) < len(nodes) or len(links) < len(edges):
        note = (
            f"The strongest {len(shown):,} of {len(nodes):,} nodes and {len(links):,} of "
            f"{len(edges):,} edges are drawn. The tables hold all."
        )
    places = layered(band[shown.index].to_numpy(int), source, target)
    shown, links = shown.reset_index(drop=True), links.reset_index(drop=True)
    return Drawing(title, shown, links, style, source, target, places, note)
