"""XGMML, with the type attributes that Cytoscape 3 adds to it."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import pandas as pd

from geneloom.core.network import Network
from geneloom.io.formats.exchange import Export, Import, Json, Part, Reserved
from geneloom.io.formats.markup import DECLARATION, elements, escaped, lines, local, pieces
from geneloom.io.formats.reading import Reading
from geneloom.io.formats.values import LIST, column_type, parser, plain

_RESERVED = Reserved()
_CYTOSCAPE = "http://www.cytoscape.org"
_DIRECTED = f"{{{_CYTOSCAPE}}}directed"
_WRITTEN = {"string": "string", "long": "integer", "double": "real", "boolean": "boolean"}
_READ = {theirs: ours for ours, theirs in _WRITTEN.items()}


def write(network: Network) -> str:
    parts, directed = Export.of(network, _RESERVED), pd.Series(network.directed, dtype=int)
    source, target = map(pd.Series, network.ends)
    nodes = [
        pieces(parts.nodes.index.to_series(), '<node id="', '"'),
        pieces(parts.nodes["name"], ' label="', '">'),
        *_attributes(parts.nodes),
    ]
    if "x" in parts.layout:
        nodes.append(pieces(parts.layout["x"], '<graphics x="', '"'))
        nodes.append(pieces(parts.layout["y"], ' y="', '"/>'))
    edges = [
        pieces(source, '<edge source="', '"'),
        pieces(target, ' target="', '"'),
        pieces(directed, ' cy:directed="', '">'),
        *_attributes(parts.edges),
    ]
    return "".join(
        [
            f'{DECLARATION}<graph xmlns="http://www.cs.rpi.edu/XGMML" xmlns:cy="{_CYTOSCAPE}" ',
            f'label="{escaped(network.name)}" directed="{int(directed.any())}" ',
            'cy:documentVersion="3.0">\n',
            lines(_attributes(parts.network), "\n"),
            lines(nodes, "</node>\n"),
            lines(edges, "</edge>\n"),
            "</graph>\n",
        ]
    )


def _shown(value: Any) -> str:
    return escaped(int(value) if isinstance(value, bool) else value)


def _attributes(table: pd.DataFrame) -> Iterator[list[str]]:
    for name, column in table.items():
        kind = column_type(column)
        item, start = kind.removeprefix(LIST), f'<att name="{escaped(name)}"'
        single = f'{start} type="{_WRITTEN[item]}" cy:type="{item.title()}"'
        if kind == item:
            texts = pieces(column, f'{single} value="', '"/>', _shown)
            yield [text or f"{single}/>" for text in texts[:1]] + texts[1:]  # declares the column
        else:
            start += f' type="list" cy:type="List" cy:elementType="{item.title()}">'
            yield ["" if row is None else _list(start, single, row) for row in plain(column)]


def _list(start: str, single: str, values: list[Any]) -> str:
    items = (f'{single} value="{_shown(value)}"/>' for value in values if value is not None)
    return f"{start}{''.join(items)}</att>"


def read(data: bytes, reading: Reading) -> Network:
    """Nested graphs become part of the outer one. Their links to other nodes are skipped."""
    found, directions = Import(), []
    for element in elements(data, reading):
        tag = local(element.tag)
        if tag not in ("node", "edge") or "{http://www.w3.org/1999/xlink}href" in element.attrib:
            continue
        if tag == "node":
            found.keys.append(element.get("id") or element.attrib["label"])
            _add_row(element, found.nodes)
            drawn = element.find("{*}graphics")
            place = {} if drawn is None else drawn.attrib
            found.layout.append({axis: float(place[axis]) for axis in "xy" if axis in place})
        else:
            found.sources.append(element.attrib["source"])
            found.targets.append(element.attrib["target"])
            directions.append(element.get(_DIRECTED))
            _add_row(element, found.edges)
        element.clear()
    _add_row(element, found.network)
    usual = element.get("directed")
    found.directed = [(own or usual) in ("1", "true") for own in directions]
    return found.finish(reading, keys_may_be_names=False)


def _add_row(element: Element, part: Part) -> None:
    row: Json = {}
    for child in element:
        about = child.attrib
        if "name" not in about or local(child.tag) != "att":
            continue
        name, kind = about["name"], about.get("type", "string")
        if kind == "list":
            row[name] = [_value(item.attrib) for item in child]
        elif not len(child):
            row[name] = _value(about)
            if name not in part.types:
                part.types[name] = _READ.get(kind, "string")
    own = element.attrib
    if "label" in own:
        row.setdefault("name", own["label"])
    if "weight" in own:
        row.setdefault("weight", parser("double")(own["weight"]))
    part.rows.append(row)


@cache
def _parser(kind: str | None) -> Any:
    return parser(_READ.get(kind or "", "string"))


def _value(about: dict[str, str]) -> Any:
    return _parser(about.get("type"))(about["value"]) if "value" in about else None
