"""What every reader ends with: any two tables brought into the form of a `Network`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError, counted, some
from geneloom.core.network import PLACE, Network
from geneloom.io import cells
from geneloom.io.columns import key
from geneloom.io.formats.values import LIST, as_text, column_type, plain, typed
from geneloom.io.layouts import EDGES

WEIGHTS, DIRECTIONS = (
    next(column.keys for column in EDGES.columns if column.name == name)
    for name in ("weight", "directed")
)
_SIGNS: dict[str, int | None] = {
    **dict.fromkeys(["1", "+1", "1.0", "+", "positive", "activation", "activates"], 1),
    **dict.fromkeys(["-1", "-1.0", "-", "negative", "inhibition", "inhibits", "repression"], -1),
    **dict.fromkeys(["0", "0.0"], 0),
    **dict.fromkeys(["", "na"]),
}


@dataclass
class Reading:
    """One file being read: how messages name it, and what was assumed so far."""

    where: str
    notes: list[str] = field(default_factory=list)
    is_table: bool = False
    ordered: bool = False
    """Whether the ends are a table's source and target, whose order may mean something."""

    def note(self, text: str) -> None:
        self.notes.append(f"{self.where}: {text}")

    def error(self, text: str, line: int | None = None) -> InputError:
        return InputError(f"{self.where}{f', line {line}' if line else ''}: {text}")

    def set_aside(self, table: pd.DataFrame, names: Iterable[str]) -> pd.DataFrame:
        """Rename the columns that have a name of ours but another meaning."""
        for name in names:
            if name in table:
                other = free_name(name, table)
                self.note(f"the column {name!r} has a name of ours, and is kept as {other!r}.")
                table = table.rename(columns={name: other})
        return table


def free_name(name: str, taken: Any) -> str:
    while name in taken:
        name += "_"
    return name


def named(table: pd.DataFrame, keys: Iterable[str]) -> list[str]:
    """The columns with these usual names, best first."""
    return [name for wanted in keys for name in table.columns if key(name) == wanted]


def is_numeric(column: pd.Series) -> bool:
    return column_type(column) in ("long", "double")


def texts(column: pd.Series) -> pd.Series:
    return column if column.dtype == "str" else typed([*map(as_text, plain(column))])


def _labels(column: pd.Series) -> pd.Series:
    """Text, or lists of text."""
    if not column_type(column).startswith(LIST):
        return texts(column)
    return typed([row and [*map(as_text, row)] for row in plain(column)])


def conform(
    nodes: pd.DataFrame | None, edges: pd.DataFrame, reading: Reading, **described: Any
) -> Network:
    """A network from nodes with `id` and edges with `source` and `target`, in canonical types."""
    edges = _weights(_signs(_directions(edges, reading), reading), reading)
    if "scale" in edges and edges["scale"].isna().all():
        edges["scale"] = texts(edges["scale"])
    if "scale" in edges and column_type(edges["scale"]) != "string":
        edges = reading.set_aside(edges, ["scale"])
    if "condition" in edges:
        edges["condition"] = _labels(edges["condition"])
    if nodes is None:
        ends = {*edges["source"].unique().tolist(), *edges["target"].unique().tolist()}
        nodes = pd.DataFrame({"id": typed(sorted(ends))})
    first = ["source", "target", "weight", "sign", "directed", "condition", "scale"]
    return Network(conform_nodes(nodes, reading), _led_by(edges, first), **described)


def conform_nodes(nodes: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    nodes = reading.set_aside(nodes, [n for n in PLACE if n in nodes and not is_numeric(nodes[n])])
    for name, default in (("gene", nodes["id"]), ("kind", "gene")):
        if name in nodes and nodes[name].dtype.kind in "bf":
            nodes = reading.set_aside(nodes, [name])
        nodes[name] = texts(nodes[name]).fillna(default) if name in nodes else default
    return _led_by(nodes, ["id", "gene", "kind"])


def places(ids: pd.Index, wanted: Any, reading: Reading) -> Any:
    """The row of each edge end among the file's nodes."""
    if ids.has_duplicates:
        twice = some(ids[ids.duplicated()].unique())
        raise reading.error(f"several nodes have the id {twice}. Give each node its own.")
    found = ids.get_indexer(wanted)
    if (found < 0).any():
        lost = some(pd.unique(np.asarray(wanted, object)[found < 0]))
        raise reading.error(f"edges end at {lost}, which no node has as its id. Add the nodes.")
    return found


def _led_by(table: pd.DataFrame, first: list[str]) -> pd.DataFrame:
    return table[[*dict.fromkeys([*(name for name in first if name in table), *table.columns])]]


def _says_direction(column: pd.Series) -> bool:
    words = {word.lower() for word in texts(column).dropna().unique()}
    return bool(words) and words <= {"directed", "undirected"}


def _directions(edges: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    gephi = [name for name in named(edges, ["type"]) if _says_direction(edges[name])]
    for name in ["directed"] if "directed" in edges else [*gephi, *named(edges, DIRECTIONS)][:1]:
        column = edges[name]
        try:
            found = column if column.dtype.kind == "b" else cells.switches(texts(column), "")
        except InputError:
            return reading.set_aside(edges, ["directed"])
        edges = edges.drop(columns=name)
        edges["directed"] = found if found.hasnans else found.astype(bool)
    return edges


def _signs(edges: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    if "sign" not in edges:
        return edges
    column = edges["sign"]
    codes, found = pd.factorize(column if is_numeric(column) else texts(column))
    words = [*(str(value).lower() for value in found.tolist()), *[""] * column.hasnans]
    if not set(words) <= set(_SIGNS):
        return reading.set_aside(edges, ["sign"])
    edges["sign"] = typed([_SIGNS[word] for word in words], "long").array[codes]
    return edges


def _weights(edges: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    if "weight" in edges and not is_numeric(edges["weight"]):
        try:
            edges["weight"] = texts(edges["weight"]).astype(float)
        except ValueError:
            edges = reading.set_aside(edges, ["weight"])
    given = "weight" if "weight" in edges else None
    given = given or next((n for n in named(edges, WEIGHTS) if is_numeric(edges[n])), None)
    weights = edges[given].to_numpy(float, na_value=np.nan) if given else np.ones(len(edges))
    if np.isinf(weights).any():
        ends = edges.iloc[np.isinf(weights).argmax()][["source", "target"]]
        raise reading.error(f"the edge between {some(ends)} has an infinite weight. Correct it.")
    if (missing := np.isnan(weights)).all():
        weights = np.ones(len(edges))
    elif missing.any():
        lacking = counted(int(missing.sum()), "edge")
        reading.note(f"the weight is missing for {lacking}, and was set to 0, the weakest.")
    if (negative := weights < 0).any():
        signs = edges["sign"] if "sign" in edges else pd.Series(1, edges.index)
        edges["sign"] = signs.mask(negative, -1)
    edges["weight"] = np.abs(np.nan_to_num(weights, nan=0.0))
    return edges
