"""The part of a network that gets drawn, with its places and its style."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats
from geneloom.core.network import PLACE, Network
from geneloom.view.layers import detours, layered
from geneloom.view.style import Style

MAX_NODES = 2_000
MAX_EDGES = 10_000


@dataclass(frozen=True)
class Drawing:
    """`network` has the layout and the style's columns. `note` says what was left out, if any."""

    network: Network
    style: Style
    note: str

    @cached_property
    def places(self) -> Floats:
        return self.network.nodes[PLACE].to_numpy(float)

    @cached_property
    def arrows(self) -> list[str]:
        """Each edge's head: a triangle, a tee if it inhibits, or none if it is undirected."""
        sign = pd.to_numeric(self.network.edges.reindex(columns=["sign"])["sign"], errors="coerce")
        heads = np.where(sign.astype(float) < 0, "tee", "triangle")
        return np.where(self.network.directed, heads, "none").tolist()

    @cached_property
    def bends(self) -> Floats:
        """How far each edge bows to its right, so as not to cover its twin or another node."""
        source, target = self.network.ends
        pairs = pd.DataFrame(np.sort([source, target], axis=0).T)
        twin = pairs.groupby([0, 1]).cumcount().to_numpy()
        bend = 16.0 * ((twin + 1) // 2) * (-1.0) ** twin * np.sign(target - source)
        return detours(self.places, source, target, bend) if self.style.bands else bend


def draw(network: Network, style: Style, whole: bool = False) -> Drawing:
    """Lay out the strongest part, or the `whole`. A network's own complete layout is kept."""
    shown = network if whole else _strongest(network, style.strength)
    nodes, note = shown.nodes, ""
    if len(nodes) < len(network.nodes) or len(shown.edges) < len(network.edges):
        note = (
            f"The strongest {len(nodes):,} of {len(network.nodes):,} nodes and "
            f"{len(shown.edges):,} of {len(network.edges):,} edges are shown. The tables hold all."
        )
    places = nodes.reindex(columns=PLACE).to_numpy(float)
    if len(nodes) and np.isfinite(places).all() and (extent := np.ptp(places, axis=0).max()):
        # Other programs lay out in units of their own, such as 0 to 1.
        usual = 100 * len(nodes) ** 0.5
        places = places if usual / 8 < extent < usual * 8 else places * (usual / extent)
    elif style.bands:
        places = layered(np.array(style.bands.of(nodes), int), *shown.ends)
    else:
        from geneloom.view.forces import force_directed

        places = force_directed(*shown.ends, style.boxes(nodes))
    placed = nodes.assign(**dict(zip(PLACE, places.T, strict=True)))
    return Drawing(replace(shown, nodes=placed), style, note)


def _strongest(network: Network, strength: str) -> Network:
    """The nodes of the strongest edges, and the strongest edges among those.

    Of equal edges, those between well-connected nodes come first, and then names decide.
    """
    nodes, edges = network.nodes, network.edges
    if len(nodes) <= MAX_NODES and len(edges) <= MAX_EDGES:
        return network
    ends, by_name = np.transpose(network.ends), nodes["id"].argsort().to_numpy()
    weaker_end = np.bincount(ends.ravel())[ends].min(axis=1)
    names = np.argsort(by_name)[ends] @ [len(nodes), 1]
    order = np.lexsort((names, -weaker_end, -edges[strength].to_numpy(float)))
    ends = ends[order]
    wanted = np.zeros(len(nodes), bool)
    wanted[pd.unique(np.append(ends, by_name))[:MAX_NODES]] = True
    kept = order[wanted[ends].all(axis=1)][:MAX_EDGES]
    return replace(
        network,
        nodes=nodes[wanted].reset_index(drop=True),
        edges=edges.iloc[kept].reset_index(drop=True),
    )
