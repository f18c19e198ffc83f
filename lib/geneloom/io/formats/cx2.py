"""CX2, the format of Cytoscape 3.10 and later and of NDEx."""

from typing import Any

import pandas as pd

from geneloom.core.network import PLACE, Network, records

Json = dict[str, Any]


def column_type(column: pd.Series) -> str:
    """CX2's name for the column's type."""
    kinds = {"b": "boolean", "i": "long", "u": "long", "f": "double"}
    return kinds.get(column.dtype.kind, "string")


def to_cx2(network: Network, visuals: dict[str, list[Json]] | None = None) -> list[Json]:
    """A CX2 document, with `visuals` as further aspects. A node's `id` becomes its `name`."""
    placed = set(PLACE) <= set(network.nodes)
    nodes = network.nodes.drop(columns=PLACE if placed else []).rename(columns={"id": "name"})
    edges = network.edges.drop(columns=["source", "target"])
    places = records(network.nodes[PLACE].set_axis(["x", "y"], axis=1) if placed else nodes[[]])
    described = {"name": network.name, **network.attributes}
    joined = zip(*(ends.tolist() for ends in network.ends), records(edges), strict=True)
    tables = {"networkAttributes": pd.DataFrame([described]), "nodes": nodes, "edges": edges}
    aspects: dict[str, list[Json]] = {
        "attributeDeclarations": [
            {
                aspect: {name: {"d": column_type(table[name])} for name in table}
                for aspect, table in tables.items()
            }
        ],
        "networkAttributes": [described],
        "nodes": [{"id": n, **places[n], "v": v} for n, v in enumerate(records(nodes))],
        "edges": [{"id": n, "s": s, "t": t, "v": v} for n, (s, t, v) in enumerate(joined)],
        **(visuals or {}),
    }
    return [
        {"CXVersion": "2.0", "hasFragments": False},
        {"metaData": [{"name": name, "elementCount": len(part)} for name, part in aspects.items()]},
        *({name: part} for name, part in aspects.items()),
        {"status": [{"success": True}]},
    ]
