"""CX2, the format of Cytoscape 3.10 and later and of NDEx."""

from collections import defaultdict

from geneloom.core.network import Network, records
from geneloom.io.formats.exchange import Export, Import, Json, Part, Reserved, json_rows, json_text
from geneloom.io.formats.reading import Reading
from geneloom.io.formats.values import column_type

_RESERVED = Reserved()


def to_cx2(network: Network, visuals: dict[str, list[Json]] | None = None) -> list[Json]:
    """A CX2 document, with `visuals` as further aspects. A node's `id` becomes its `name`."""
    parts = Export.of(network, _RESERVED)
    places = records(parts.layout)
    joined = zip(*(ends.tolist() for ends in network.ends), json_rows(parts.edges), strict=True)
    tables = {"networkAttributes": parts.network, "nodes": parts.nodes, "edges": parts.edges}
    aspects: dict[str, list[Json]] = {
        "attributeDeclarations": [
            {
                aspect: {name: {"d": column_type(table[name])} for name in table}
                for aspect, table in tables.items()
            }
        ],
        "networkAttributes": json_rows(parts.network),
        "nodes": [{"id": n, **places[n], "v": v} for n, v in enumerate(json_rows(parts.nodes))],
        "edges": [{"id": n, "s": s, "t": t, "v": v} for n, (s, t, v) in enumerate(joined)],
        **(visuals or {}),
    }
    return [
        {"CXVersion": "2.0", "hasFragments": False},
        {"metaData": [{"name": name, "elementCount": len(part)} for name, part in aspects.items()]},
        *({name: part} for name, part in aspects.items()),
        {"status": [{"success": True}]},
    ]


def write(network: Network) -> str:
    return json_text(to_cx2(network))


def read(document: list[Json], reading: Reading) -> Network:
    if not str(document[0].get("CXVersion")).startswith("2."):
        raise reading.error("this is not version 2 of CX. Export the network as CX2.")
    aspects: dict[str, list[Json]] = defaultdict(list)
    for fragment in document[1:]:
        for name, elements in fragment.items():
            aspects[name] += elements
    if not all(status.get("success", True) for status in aspects["status"]):
        raise reading.error("the file says that its export failed. Export it again.")

    def part(aspect: str, rows: list[Json]) -> Part:
        found = (block.get(aspect, {}) for block in aspects["attributeDeclarations"])
        return _declared(rows, {name: about for block in found for name, about in block.items()})

    nodes, edges = aspects["nodes"], aspects["edges"]
    return Import(
        part("networkAttributes", aspects["networkAttributes"]),
        part("nodes", [node.get("v") or {} for node in nodes]),
        part("edges", [edge.get("v") or {} for edge in edges]),
        keys=[node["id"] for node in nodes],
        sources=[edge["s"] for edge in edges],
        targets=[edge["t"] for edge in edges],
        layout=nodes,
    ).finish(reading, keys_may_be_names=False)


def _declared(rows: list[Json], declarations: dict[str, Json]) -> Part:
    """The rows under their full names, with the declared defaults."""
    aliases = {about["a"]: name for name, about in declarations.items() if "a" in about}
    defaults = {name: about["v"] for name, about in declarations.items() if "v" in about}
    if aliases or defaults:
        rows = [defaults | {aliases.get(n, n): value for n, value in row.items()} for row in rows]
    types = {name: about.get("d", "string") for name, about in declarations.items()}
    return Part(rows, {name: kind.replace("integer", "long") for name, kind in types.items()})
