"""What CX2, Cytoscape JSON, GraphML and XGMML share: named nodes, a layout, and reserved words."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.errors import counted, some
from geneloom.core.network import PLACE, STYLE, Network, records
from geneloom.io.formats.reading import Reading, conform, free_name, is_numeric, places, texts
from geneloom.io.formats.values import canonical, column_type, from_rows, plain, typed

Json = dict[str, Any]
#: The network attribute that is true in our styled CX2.
DRAWING = "geneloom_drawing"
#: The network attribute that holds, as JSON, the own name of each column that travels renamed.
_RENAMED = "geneloom_renamed"
#: Cytoscape's columns with their types. It fills `suid` itself.
_BUILT_IN = {"suid": "", "name": "string", "shared name": "string", "selected": "boolean"}
_EDGE_BUILT_IN = _BUILT_IN | {"interaction": "string", "shared interaction": "string"}


@dataclass(frozen=True)
class Reserved:
    """Attribute names that a format needs itself. Columns so named travel with a `_` added."""

    nodes: tuple[str, ...] = ("name",)
    edges: tuple[str, ...] = ()
    network: tuple[str, ...] = ("name", _RENAMED)
    cytoscape: bool = True
    """Whether Cytoscape's rules hold too: it ignores letter case and has columns of its own."""

    def renamed(self, part: str, table: pd.DataFrame) -> dict[str, str]:
        """The new name of each column that needs one. A name in lower case stays before others."""
        fold = str.lower if self.cytoscape else str
        built_in = (_EDGE_BUILT_IN if part == "edges" else _BUILT_IN) if self.cytoscape else {}
        taken, present, found = set(getattr(self, part)), set(map(fold, table)), {}
        for name in sorted(table, key=lambda name: (name != name.lower(), name)):
            folded = fold(name)
            clashes = folded in built_in and built_in.get(name) != column_type(table[name])
            if clashes or folded in taken or not name.strip():
                folded = free_name(folded, taken | present)
                found[name] = name + "_" * (len(folded) - len(fold(name)))
            taken.add(folded)
        return found


def _restored(table: pd.DataFrame, renamed: dict[str, str]) -> pd.DataFrame:
    return table.rename(columns={new: own for own, new in renamed.items() if own not in table})


def _without_style(table: pd.DataFrame) -> pd.DataFrame:
    """The nodes or edges of one of our drawings, without what the drawing added."""
    added = [name for name in table if name.startswith(STYLE)]
    if "interaction" in table and table["interaction"].isin(["interacts with"]).all():
        added.append("interaction")
    return table.drop(columns=added)


@dataclass(frozen=True)
class Export:
    """A network's attributes for writing: the `network` in one row, and `nodes` led by `name`."""

    network: pd.DataFrame
    nodes: pd.DataFrame
    edges: pd.DataFrame
    layout: pd.DataFrame
    """`x` and `y`, or no columns unless every node has a place."""

    @classmethod
    def of(cls, network: Network, reserved: Reserved) -> "Export":
        nodes = canonical(network.nodes)
        layout = nodes.reindex(columns=PLACE).astype(float).set_axis(["x", "y"], axis=1)
        placed = set(PLACE) <= set(nodes) and np.isfinite(layout.to_numpy()).all()
        tables = {
            "network": canonical(pd.DataFrame([network.attributes])),
            "nodes": nodes.drop(columns=["id", *(PLACE if placed else [])]),
            "edges": canonical(network.edges.drop(columns=["source", "target"])),
        }
        renamed = {part: reserved.renamed(part, table) for part, table in tables.items()}
        tables = {part: table.rename(columns=renamed[part]) for part, table in tables.items()}
        tables["network"].insert(0, "name", network.name)
        tables["nodes"].insert(0, "name", nodes["id"])
        if any(renamed.values()):
            tables["network"][_RENAMED] = json_text(renamed)
        return cls(
            tables["network"],
            tables["nodes"],
            tables["edges"],
            layout if placed else layout[[]],
        )


def json_rows(table: pd.DataFrame) -> list[Json]:
    """The rows without what JSON has no word for: missing and infinite numbers."""
    table = table.copy(deep=False)
    for name, column in table.items():
        if column.dtype.kind == "f":
            table[name] = column.where(np.isfinite(column))
        elif column.dtype == object:
            lists = [row and [item for item in row if _finite(item)] for row in plain(column)]
            table[name] = pd.Series(lists, table.index, object)
    return records(table)


def _finite(item: Any) -> bool:
    return item is not None and not (isinstance(item, float) and not np.isfinite(item))


def json_text(document: Any) -> str:
    return json.dumps(document, allow_nan=False, check_circular=False, separators=(",", ":"))


@dataclass
class Part:
    """The attributes of a file's nodes, edges or network, and the types that it declares."""

    rows: list[Json] = field(default_factory=list)
    types: dict[str, str] = field(default_factory=dict)

    def table(self) -> pd.DataFrame:
        return from_rows(self.rows, self.types)


@dataclass
class Import:
    """What a reader collects. `keys` are the file's node ids, which the edges' ends refer to."""

    network: Part = field(default_factory=Part)
    nodes: Part = field(default_factory=Part)
    edges: Part = field(default_factory=Part)
    keys: list[Any] = field(default_factory=list)
    sources: list[Any] = field(default_factory=list)
    targets: list[Any] = field(default_factory=list)
    layout: list[Json] = field(default_factory=list)
    directed: list[bool] = field(default_factory=list)
    """Each edge's direction by the format's own means. An attribute `directed` comes first."""

    def finish(self, reading: Reading, keys_may_be_names: bool) -> Network:
        nodes, edges = self.nodes.table(), self.edges.table()
        attributes = next(iter(json_rows(self.network.table())), {})
        name, renamed = str(attributes.pop("name", "")), json.loads(attributes.pop(_RENAMED, "{}"))
        own = {new: old for old, new in renamed.get("network", {}).items()}
        attributes = {own.get(new, new): value for new, value in attributes.items()}
        if attributes.pop(DRAWING, False):
            nodes, edges = _without_style(nodes), _without_style(edges)
            attributes.pop("__Annotations", None)
            if str(attributes.get("description")).startswith("The strongest "):
                reading.note(
                    f"this drawing holds only a part ({attributes.pop('description').rstrip('.')})"
                    ". For the whole network, give its result folder."
                )
        names = self._names(nodes, keys_may_be_names)
        nodes = reading.set_aside(_restored(nodes, renamed.get("nodes", {})), ["id"])
        nodes["id"] = _distinct(names, reading)
        if "gene" not in nodes:
            nodes["gene"] = names
        layout = [{"x": place.get("x"), "y": place.get("y")} for place in self.layout]
        if any(place["x"] is not None for place in layout):
            nodes[PLACE] = pd.DataFrame(layout, dtype=float)
        edges = reading.set_aside(_restored(edges, renamed.get("edges", {})), ["source", "target"])
        for end, keys in (("source", self.sources), ("target", self.targets)):
            edges[end] = nodes["id"].array[places(pd.Index(self.keys), keys, reading)]
        if any(self.directed) and "directed" not in edges:
            edges["directed"] = self.directed
        return conform(nodes, edges, reading, name=name, attributes=attributes)

    def _names(self, nodes: pd.DataFrame, keys_may_be_names: bool) -> pd.Series:
        """Each node's name. Takes the attribute `name` out of `nodes` if that is it."""
        keys = typed([*map(str, self.keys)])
        labels = [name for name in ("name", "shared name", "shared_name", "label") if name in nodes]
        if not labels:
            return keys
        column = nodes[labels[0]]
        if is_numeric(column):
            column = column.convert_dtypes()
        names = texts(column).replace("", None).fillna(keys)
        if keys_may_be_names and not names.equals(keys):
            if not all(re.fullmatch(r"[n\d:]+", key) for key in keys):
                return keys
            if "SUID" not in nodes and keys[0] not in ("0", "n0"):
                nodes["file_id"] = keys
        if labels[0] == "name":
            del nodes["name"]
        return names


def _distinct(names: pd.Series, reading: Reading) -> pd.Series:
    """The names, with a number after each that came before."""
    again = names[names.duplicated()]
    if again.empty:
        return names
    reading.note(
        f"{counted(len(again), 'node')} had the name of another ({some(again.unique())}), "
        "and got a number in its id."
    )
    ids, taken, last = names.tolist(), set(names), dict.fromkeys(again, 1)
    for row, name in again.items():
        while ids[row] in taken:
            last[name] += 1
            ids[row] = f"{name} ({last[name]})"
        taken.add(ids[row])
    return typed(ids)
