"""Node and edge tables as networkx graphs."""

from typing import TYPE_CHECKING, Any

import pandas as pd

if TYPE_CHECKING:
    import networkx as nx


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    """The rows as dictionaries of plain Python values, missing ones left out."""
    rows = table.astype(object).where(table.notna(), None).to_dict("records")
    return [{name: value for name, value in row.items() if value is not None} for row in rows]


def to_networkx(nodes: pd.DataFrame, edges: pd.DataFrame) -> "nx.MultiDiGraph":
    """A graph with every column as an attribute. Parallel edges stay apart."""
    import networkx as nx

    graph = nx.MultiDiGraph()
    graph.add_nodes_from((row.pop("id"), row) for row in records(nodes))
    graph.add_edges_from((row.pop("source"), row.pop("target"), row) for row in records(edges))
    return graph
