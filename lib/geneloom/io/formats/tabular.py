"""Edge tables and node tables with all their columns."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from geneloom.core.errors import counted, some
from geneloom.core.names import Names
from geneloom.core.network import Network
from geneloom.io import cells
from geneloom.io.columns import WEAKNESS, key, suggests_strength
from geneloom.io.formats.reading import (
    WEIGHTS,
    Reading,
    conform,
    conform_nodes,
    free_name,
    named,
    texts,
)
from geneloom.io.formats.values import DECIMAL_COMMA, canonical, from_cells, lists_as_text
from geneloom.io.layouts import REGULATORS
from geneloom.io.tables import Table

_SAMPLE = 300
_REGULATORS = {*map(key, REGULATORS.split())}
#: Headers of a first end that could as well be the second, such as `protein_a` and `node1`.
_EITHER_END = re.compile(r"bait|.*(protein|gene|node|interactor)[a1]")
_TEXT = {"condition", "scale", "gene", "kind"}


def _further(table: Table) -> pd.DataFrame:
    """The columns that the layout does not name. Those of a file are still text."""
    columns: dict[str, pd.Series] = {}
    for place, (header, column) in table.further.items():
        name = free_name(cells.unguarded(header) or f"column_{place + 1}", columns)
        columns[name] = column.rename(name)
    return pd.DataFrame(columns, table.frame.index)


def _typed(frame: pd.DataFrame, table: Table, reading: Reading) -> pd.DataFrame:
    """A file's text gets the type that its column's cells share. A data frame keeps its types."""
    frame = frame.astype(dict.fromkeys(names := frame.select_dtypes("category").columns, "str"))
    raw = [n for n in frame if table.origin and n not in names and frame[n].dtype.kind == "O"]
    samples = frame[raw].head(_SAMPLE).to_numpy().ravel()
    commas = DECIMAL_COMMA.search("\n".join(samples))
    for name in raw:
        column = frame[name]
        unclear = commas and column.str.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}").any()
        frame[name] = from_cells(column, "string" if name in _TEXT or unclear else "")
        if frame[name].dtype == "str" and name not in _TEXT and _mostly_numbers(column):
            reading.note(
                f"the column {name!r} was kept as text, since not all its cells are plain numbers."
            )
    return canonical(frame)


def _is_missing(column: pd.Series) -> pd.Series:
    spellings = {form(word) for word in cells.MISSING for form in (str, str.upper, str.title)}
    return column.isna() | column.isin([*spellings, "NaN"])


def _mostly_numbers(column: pd.Series) -> bool:
    sample = column.head(_SAMPLE)
    return cells.mostly_numbers(sample[~_is_missing(sample)])


def _numbers(column: pd.Series, where: str) -> pd.Series:
    """Weights, which every row has or none."""
    if (missing := _is_missing(column)).all():
        return pd.Series(1.0, column.index)
    if missing.any():
        problem = (
            "the {column} is missing. Fill it in, delete the row, or give weight=none in the "
            "table's column option."
        )
        cells.refuse(column, missing, where, problem)
    return cells.numbers(column, where)


def read_edges(table: Table, reading: Reading, weigh: bool) -> Network:
    """With `weigh`, a table without a `weight` gets it from a column that is fit for it."""
    frame, further = table.frame.copy(deep=False), _further(table)
    if not any(header for header, _ in table.further.values()):
        third = further.get("column_3", pd.Series())
        if (
            weigh
            and "weight" not in frame
            and _mostly_numbers(third)
            and suggests_strength("", third)
        ):
            frame["weight"] = further.pop("column_3")
        if "column_4" in further and further["column_4"].isin([*"UDud"]).all():
            frame["directed"] = cells.switches(further.pop("column_4"), table.where)
        if "column_3" in further and "weight" not in frame and not _mostly_numbers(third):
            reading.note("no header was found, so the first row was read as an edge.")
    if "weight" in frame:
        frame["weight"] = _numbers(frame["weight"], table.where)
    elif weigh:
        _weigh(frame, further, reading)
    else:
        frame["weight"] = 1.0
    further = reading.set_aside(further, frame.columns)
    edges = _typed(pd.concat([frame, further], axis=1), table, reading)
    network, first = conform(None, edges, reading, name=""), key(table.headers.get("source", ""))
    reading.ordered = not _EITHER_END.fullmatch(first)
    if first not in _REGULATORS:
        return network
    nodes = network.nodes
    kinds = nodes["kind"].mask(nodes["id"].isin(edges["source"]), "regulator")
    return replace(network, nodes=nodes.assign(kind=kinds)).as_directed()


def without_mirrors(network: Network) -> Network:
    """One edge for the undirected rows A-B and B-A, if they are alike in all else."""
    source, target = network.ends
    low, high, size = np.minimum(source, target), np.maximum(source, target), len(network.nodes)
    pair, turned = pd.Index(low * size + high), source > target
    rows = np.flatnonzero(pair.duplicated(keep=False) & ~network.directed)
    if not turned[rows].any():
        return network
    rest = lists_as_text(network.edges.iloc[rows].drop(columns=["source", "target"]))
    rest[free_name("pair", rest)] = pair[rows]
    content, turned = pd.util.hash_pandas_object(rest, index=False), turned[rows]
    mirrors = rows[turned][content[turned].isin(content[~turned])]
    edges = network.edges.drop(network.edges.index[mirrors])
    return replace(network, edges=edges.reset_index(drop=True))


def _weigh(frame: pd.DataFrame, further: pd.DataFrame, reading: Reading) -> None:
    """Take the weights from a usual name, from a rank, or from the only column of numbers."""
    numeric = [name for name, column in further.items() if _mostly_numbers(column)]
    if usual := named(further[numeric], WEIGHTS):
        frame["weight"] = _numbers(further[usual[0]], reading.where)
    elif ranked := named(further[numeric], ["rank"]):
        ranks = _numbers(further[ranked[0]], reading.where)
        frame["weight"] = 1 / (1 + ranks - min(1, ranks.min()))
        if "scale" not in frame:
            frame["scale"] = "reciprocal rank"
    elif len(numeric) == 1 and suggests_strength(
        re.sub(r"^column_\d+$", "", numeric[0]), further[numeric[0]]
    ):
        frame["weight"] = _numbers(further[numeric[0]], reading.where)
        reading.note(f"column {numeric[0]!r} was read as the weight.")
    elif weak := [name for name in numeric if WEAKNESS.match(key(name))]:
        reading.note(
            f"all weights are 1, since a smaller {weak[0]!r} is stronger. To rank by it, give "
            f"`network extract` --by {weak[0]} --ascending."
        )
    elif numeric:
        reading.note(
            f"all weights are 1. To take them from one of {some(numeric)}, name it 'weight' or "
            "give weight=NAME in the table's column option."
        )


def join_nodes(network: Network, table: Table, reading: Reading) -> Network:
    """Add a table's columns to the nodes that it names, by their id or else by their gene."""
    further = reading.set_aside(_further(table), ["id"])
    given = _typed(pd.concat([table.frame, further], axis=1), table, reading)
    if further.columns.empty:
        given["listed"] = True
    given = given[~lists_as_text(given).duplicated()]
    if (again := given["id"].duplicated()).any():
        names = given["id"].set_axis(table.frame.index[given.index])
        problem = "{value} is listed again with other values. Keep one row for each node."
        cells.refuse(names, again, table.where, problem)
    nodes = network.nodes
    if {"gene", "kind"} <= set(given) and nodes["id"].isin(given["id"]).all():
        nodes = given[["id"]].merge(nodes, "left", "id")  # a table of ours lists every node
    known = Names(pd.Index(given["id"]))
    rows = known.find(nodes["id"].tolist())
    rows = np.where(rows < 0, known.find(texts(nodes["gene"]).fillna("").tolist()), rows)
    if len(nodes) and (rows < 0).all():
        raise reading.error(
            f"none of its names, such as {some(given['id'], 3)}, is in the network, which has "
            f"{some(nodes['id'], 3)}. Use the same kind of identifier in both."
        )
    if len(unused := given["id"][~np.isin(np.arange(len(given)), rows)]):
        reading.note(f"{counted(len(unused), 'row')} not in the network: {some(unused)}.")
    added = given.drop(columns="id").reset_index(drop=True)
    if (rows < 0).any():
        gapped = {"bool": "boolean", "int64": "Int64"}
        added = added.astype({name: gapped.get(str(t), t) for name, t in added.dtypes.items()})
    added = added.reindex(rows).set_axis(nodes.index)
    nodes = nodes.copy()
    for name, column in added.items():
        if name in ("gene", "kind"):
            column = texts(column).fillna(nodes[name])
        elif name in nodes:
            reading.note(f"its column {name!r} replaces the network's own.")
        nodes[name] = column
    return replace(network, nodes=conform_nodes(nodes, reading))
