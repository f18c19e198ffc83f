"""GraphML. It has no lists: they are written as JSON, with their type in the key's `desc`."""

from collections.abc import Callable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import pandas as pd

from geneloom.core.network import Network
from geneloom.io.formats.exchange import Export, Import, Json, Reserved
from geneloom.io.formats.markup import DECLARATION, elements, escaped, lines, local, pieces
from geneloom.io.formats.reading import Reading
from geneloom.io.formats.values import LIST, column_types, lists_as_text, parser

_RESERVED = Reserved(nodes=("name", "x", "y"), cytoscape=False)
_TYPES = {"int": "long", "integer": "long", "float": "double"}


def write(network: Network) -> str:
    parts = Export.of(network, _RESERVED)
    tables = {"graph": parts.network, "node": parts.nodes.join(parts.layout), "edge": parts.edges}

    def data(scope: str) -> Iterator[list[str]]:
        for number, (_, column) in enumerate(lists_as_text(tables[scope]).items()):
            yield pieces(column, f'<data key="{scope[0]}{number}">', "</data>")

    ends = (
        pieces(network.edges["source"], '<edge source="', '"'),
        pieces(network.edges["target"], ' target="', '">'),
    )
    return "".join(
        [
            f'{DECLARATION}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n',
            *(key for scope, table in tables.items() for key in _keys(scope, table)),
            f'<graph edgedefault="{"" if network.directed.any() else "un"}directed">\n',
            lines(data("graph"), "\n"),
            lines([pieces(parts.nodes["name"], '<node id="', '">'), *data("node")], "</node>\n"),
            lines([*ends, *data("edge")], "</edge>\n"),
            "</graph>\n</graphml>\n",
        ]
    )


def _keys(scope: str, table: pd.DataFrame) -> Iterator[str]:
    for number, (name, kind) in enumerate(column_types(table).items()):
        start = f'<key id="{scope[0]}{number}" for="{scope}" attr.name="{escaped(name)}"'
        if kind.startswith(LIST):
            yield f'{start} attr.type="string"><desc>{kind}</desc></key>\n'
        else:
            yield f'{start} attr.type="{kind}"/>\n'


def read(data: bytes, reading: Reading) -> Network:
    reader = _Reader(reading)
    actions = {name: getattr(reader, name) for name in ("key", "node", "edge", "hyperedge")}
    for element in elements(data, reading):
        if action := actions.get(local(element.tag)):
            action(element)
            element.clear()
    return reader.finish(element)


class _Reader:
    """Takes each element as it is completed. Nested graphs become part of the outer one."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.found = reading, Import()
        self.parts = {"graph": self.found.network, "node": self.found.nodes}
        self.parts["edge"] = self.found.edges
        self.keys: dict[str | None, tuple[str, Callable[[str], Any]]] = {}
        self.defaults: dict[str, Json] = {scope: {} for scope in self.parts}
        self.directions: list[str | None] = []

    def key(self, element: Element) -> None:
        if "yfiles.type" in element.attrib:
            return
        name, scope = element.get("attr.name", element.attrib["id"]), element.get("for", "all")
        kind, note = element.get("attr.type", "string"), element.findtext("{*}desc", "")
        kind = note if note.startswith(LIST) else _TYPES.get(kind, kind)
        self.keys[element.get("id")] = name, parser(kind)
        default = element.findtext("{*}default")
        for each in self.parts.keys() & {scope} if scope != "all" else self.parts:
            if scope != "all":
                self.parts[each].types[name] = kind
            if default is not None:
                self.defaults[each][name] = parser(kind)(default)

    def row(self, element: Element, scope: str) -> Json:
        row = self.defaults[scope].copy()
        for child in element:
            if known := self.keys.get(child.get("key")):
                row[known[0]] = known[1](child.text or "")
            elif len(child) and scope == "node":
                row |= _drawn_by_yed(child)
            elif local(child.tag) == "data" and not len(child) and (child.text or "").strip():
                row[child.attrib["key"]] = child.text
        self.parts[scope].rows.append(row)
        return row

    def node(self, element: Element) -> None:
        self.found.keys.append(element.attrib["id"])
        self.row(element, "node")

    def edge(self, element: Element) -> None:
        ends = element.attrib
        self.found.sources.append(ends["source"])
        self.found.targets.append(ends["target"])
        self.directions.append(ends.get("directed"))
        self.row(element, "edge")

    def hyperedge(self, _: Element) -> None:
        raise self.reading.error("hyperedges cannot be read. Replace them by edges of two nodes.")

    def finish(self, root: Element) -> Network:
        found, graphs = self.found, root.findall("{*}graph")
        if len(graphs) != 1:
            raise self.reading.error(f"holds {len(graphs)} graphs. Export one network to a file.")
        self.row(graphs[0], "graph")
        usual = graphs[0].get("edgedefault") == "directed"
        found.directed = [usual if own is None else own in ("true", "1") for own in self.directions]
        if all(isinstance(row.get(axis), int | float) for row in found.nodes.rows for axis in "xy"):
            found.layout = [{axis: row.pop(axis) for axis in "xy"} for row in found.nodes.rows]
            found.nodes.types = {n: t for n, t in found.nodes.types.items() if n not in ("x", "y")}
        return found.finish(self.reading, keys_may_be_names=True)


def _drawn_by_yed(data: Element) -> Json:
    """The label and the centre of a node, from yEd's own elements."""
    row: Json = {}
    if label := data.findtext("*/{*}NodeLabel", "").strip():
        row["label"] = label
    if (box := data.find("*/{*}Geometry")) is not None:
        for axis, size in (("x", "width"), ("y", "height")):
            row[axis] = float(box.get(axis, 0)) + float(box.get(size, 0)) / 2
    return row
