"""A CX2 document on its way to Cytoscape, and what must be known of it beforehand."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from geneloom.core.errors import InputError, counted
from geneloom.io.formats.exchange import Json
from geneloom.io.grid import read_bytes

#: From this many nodes and edges together, CyREST makes no view, so no style and no layout.
VIEW_THRESHOLD = 200_000

_OPENING = re.compile(rb'(\xef\xbb\xbf)?\s*\[\s*\{\s*"CXVersion"\s*:\s*"2')


@dataclass(frozen=True)
class Document:
    """`aspects` is the CX2 itself. `conditions` are the values of that edge column."""

    aspects: list[Json]
    name: str
    nodes: int
    edges: int
    conditions: frozenset[str]

    @classmethod
    def of(cls, aspects: list[Json]) -> "Document":
        def elements(aspect: str) -> list[Json]:
            return [element for fragment in aspects for element in fragment.get(aspect, ())]

        def values(aspect: str, column: str) -> list[Any]:
            declared = [part.get(aspect, {}) for part in elements("attributeDeclarations")]
            entry: Json = next((part[column] for part in declared if column in part), {})
            rows = (row.get("v", {}) if aspect == "edges" else row for row in elements(aspect))
            return [row.get(entry.get("a", column), entry.get("v")) for row in rows]

        name = next(filter(None, values("networkAttributes", "name")), "Network")
        cells = values("edges", "condition")
        conditions = frozenset(condition for cell in cells for condition in conditions_in(cell))
        return cls(aspects, str(name), len(elements("nodes")), len(cells), conditions)


def conditions_in(cell: Any) -> list[str]:
    """The conditions of an edge, whose cell may be empty, one value or a list."""
    listed = cell if isinstance(cell, list) else [cell]
    return [str(value) for value in listed if value not in (None, "")]


def check_size(nodes: int, edges: int) -> None:
    """Raise if Cytoscape would not draw a network of this size."""
    if nodes + edges >= VIEW_THRESHOLD:
        raise InputError(
            f"The network has {counted(nodes, 'node')} and {counted(edges, 'edge')}, but Cytoscape "
            f"draws fewer than {VIEW_THRESHOLD:,} together. Take a part of it with "
            "`geneloom network extract`."
        )


def read_document(path: Path) -> Document | None:
    """The file as it is, or None if it does not hold CX2."""
    where = f"The network {str(path)!r}"
    if not path.is_file() or not _OPENING.match(data := read_bytes(path, where)):
        return None
    try:
        document = Document.of(json.loads(data))
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{where}: the CX2 is damaged ({error}). Download it again.") from None
    check_size(document.nodes, document.edges)
    return document
