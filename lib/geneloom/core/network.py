"""A network as a table of nodes and a table of edges: what every method gives and takes."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from geneloom.core.arrays import Ints, Mask

if TYPE_CHECKING:
    import networkx as nx

#: Node columns that hold a layout, where a network brings its own.
PLACE = ["layout_x", "layout_y"]
#: The start of the names of columns that a drawing adds.
STYLE = "style_"
#: Stands between several names in one cell, such as a node's conditions.
JOINER = "; "


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    """The rows as dictionaries of plain Python values, missing ones left out."""
    rows: list[dict[str, Any]] = [{} for _ in range(len(table))]
    for name, column in table.items():
        for row, value, known in zip(rows, column.tolist(), column.notna().tolist(), strict=True):
            if known:
                row[name] = value
    return rows


@dataclass(frozen=True, repr=False)
class Network:
    """Nodes and edges, each with any further columns.

    `nodes` starts with `id` (distinct text), `gene` and `kind`. `edges` starts with `source` and
    `target`, which are ids, and `weight`, which is never negative. `directed`, `sign`, `condition`
    and `scale` follow where they apply. Parallel edges are separate rows.
    """

    nodes: pd.DataFrame
    edges: pd.DataFrame
    name: str = "Network"
    attributes: dict[str, Any] = field(default_factory=dict)

    @property
    def ends(self) -> tuple[Ints, Ints]:
        """Each edge's source and target, as row numbers in `nodes`."""
        ids = pd.Index(self.nodes["id"])
        return ids.get_indexer(self.edges["source"]), ids.get_indexer(self.edges["target"])

    @property
    def directed(self) -> Mask:
        """Which edges are directed. Those that do not say are not."""
        if "directed" not in self.edges:
            return np.zeros(len(self.edges), bool)
        return self.edges["directed"].to_numpy(bool, na_value=False)

    def as_directed(self) -> "Network":
        """The network with every edge directed that does not say otherwise."""
        edges = self.edges.copy(deep=False)
        if "directed" in edges:
            edges["directed"] = edges["directed"].to_numpy(bool, na_value=True)
        else:
            edges.insert(3 + ("sign" in edges), "directed", True)
        return replace(self, edges=edges)

    def to_networkx(self) -> "nx.MultiDiGraph":
        """A graph with every column as an attribute. An undirected edge is one arc, as given."""
        import networkx as nx

        graph = nx.MultiDiGraph()
        graph.graph.update(self.attributes, name=self.name)
        graph.add_nodes_from((row.pop("id"), row) for row in records(self.nodes))
        edges = records(self.edges)
        graph.add_edges_from((row.pop("source"), row.pop("target"), row) for row in edges)
        return graph

    def __repr__(self) -> str:
        return f"<Network {self.name!r}: {len(self.nodes):,} nodes, {len(self.edges):,} edges>"
