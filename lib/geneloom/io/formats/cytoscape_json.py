"""Cytoscape JSON (`.cyjs`): the elements of Cytoscape.js."""

from typing import Any

from geneloom import __version__
from geneloom.core.network import Network, records
from geneloom.io.formats.exchange import Export, Import, Json, Part, Reserved, json_rows, json_text
from geneloom.io.formats.reading import Reading
from geneloom.io.formats.values import column_types

_RESERVED = Reserved(nodes=("name", "parent", "id"), edges=("id", "source", "target"))
#: Our own key, which other readers skip. JSON cannot show the type of a column without values.
_TYPES = "geneloom_column_types"


def write(network: Network) -> str:
    parts = Export.of(network, _RESERVED)
    nodes = [{"data": {"id": row["name"], **row}} for row in json_rows(parts.nodes)]
    for node, place in zip(nodes, records(parts.layout), strict=True):
        if place:
            node["position"] = place
    edges = parts.edges.copy(deep=False)
    for end in ("target", "source"):
        edges.insert(0, end, network.edges[end].array)
    return json_text(
        {
            "format_version": "1.0",
            "generated_by": f"geneloom-{__version__}",
            "target_cytoscapejs_version": "~2.1",
            _TYPES: {"nodes": column_types(parts.nodes), "edges": column_types(parts.edges)},
            "data": json_rows(parts.network)[0],
            "elements": {"nodes": nodes, "edges": [{"data": row} for row in json_rows(edges)]},
        }
    )


def read(document: Any, reading: Reading) -> Network:
    """Read a whole document or its elements alone, grouped or in one list."""
    if not (isinstance(document, dict) and "elements" in document):
        document = {"elements": document}
    groups = document["elements"]
    if isinstance(groups, list):
        groups = {
            "nodes": [element for element in groups if not _is_edge(element)],
            "edges": [element for element in groups if _is_edge(element)],
        }
    if "nodes" not in groups:
        raise reading.error("JSON, but without nodes. Export the network as CX2 or Cytoscape JSON.")
    nodes, edges = ([item["data"] for item in groups.get(n, [])] for n in ("nodes", "edges"))
    for edge in edges:
        edge.pop("id", None)
    types = document.get(_TYPES, {})
    return Import(
        Part([dict(document.get("data") or {})]),
        Part(nodes, types.get("nodes", {})),
        Part(edges, types.get("edges", {})),
        keys=[str(node.pop("id")) for node in nodes],
        sources=[str(edge.pop("source")) for edge in edges],
        targets=[str(edge.pop("target")) for edge in edges],
        layout=[node.get("position") or {} for node in groups["nodes"]],
        directed=[document.get("directed") is True] * len(edges),
    ).finish(reading, keys_may_be_names=True)


def _is_edge(element: Json) -> bool:
    if "group" in element:
        return element["group"] == "edges"
    return {"source", "target"} <= set(element["data"])
