"""What CX2, Cytoscape JSON, GraphML and XGMML share: named nodes, a layout, and reserved words."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.errors import counted, some
from geneloom.core.network import PLACE, Network, records
from geneloom.io.formats.reading import Reading, conform, is_numeric, places, texts
from geneloom.io.formats.values import canonical, from_rows, plain, typed

Json = dict[str, Any]


@dataclass(frozen=True)
class Reserved:
    """Attribute names that a format needs itself. Columns so named travel with a `_` added."""

    nodes: tuple[str, ...] = ("name",)
    edges: tuple[str, ...] = ()


def _like(name: str, words: Collection[str]) -> bool:
    return name.rstrip("_") in words


def _escaped(table: pd.DataFrame, words: Collection[str]) -> pd.DataFrame:
    return table.rename(columns=lambda name: name + "_" * _like(name, words))


def _unescaped(table: pd.DataFrame, words: Collection[str]) -> pd.DataFrame:
    free = set(words) - set(table)
    return table.rename(columns=lambda name: name[:-1] if _like(name, free) else name)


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
        nodes = _escaped(nodes.drop(columns=PLACE if placed else []), reserved.nodes)
        edges = canonical(network.edges.drop(columns=["source", "target"]))
        return cls(
            canonical(pd.DataFrame([{"name": ""} | network.attributes | {"name": network.name}])),
            nodes.rename(columns={"id": "name"}),
            _escaped(edges, reserved.edges),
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

    def finish(self, reserved: Reserved, reading: Reading, keys_may_be_names: bool) -> Network:
        nodes, edges = self.nodes.table(), self.edges.table()
        names = self._names(nodes, keys_may_be_names)
        nodes = reading.set_aside(_unescaped(nodes, reserved.nodes), ["id"])
        nodes["id"] = _distinct(names, reading)
        if "gene" not in nodes:
            nodes["gene"] = names
        layout = [{"x": place.get("x"), "y": place.get("y")} for place in self.layout]
        if any(place["x"] is not None for place in layout):
            nodes[PLACE] = pd.DataFrame(layout, dtype=float)
        edges = reading.set_aside(_unescaped(edges, reserved.edges), ["source", "target"])
        for end, keys in (("source", self.sources), ("target", self.targets)):
            edges[end] = nodes["id"].array[places(pd.Index(self.keys), keys, reading)]
        if any(self.directed) and "directed" not in edges:
            edges["directed"] = self.directed
        described = self.network.table()
        attributes = next(iter(json_rows(described)), {})
        name = str(attributes.pop("name", ""))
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
