"""A network in another program's format, and what that format leaves out."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError, some
from geneloom.core.memory import in_bulk
from geneloom.core.network import Network
from geneloom.io.formats import cx2, cytoscape_json, graphml, sif, spras, xgmml
from geneloom.io.formats.values import column_type

WRITERS: dict[str, Callable[[Network], str]] = {
    "cx2": cx2.write,
    "cyjs": cytoscape_json.write,
    "sif": sif.write,
    "graphml": graphml.write,
    "xgmml": xgmml.write,
    "spras_edges": spras.write_edges,
    "spras_nodes": spras.write_nodes,
    "spras_pathway": spras.write_pathway,
}


def to_bytes(network: Network, to: str) -> bytes:
    """The file's content in one of the `WRITERS`' formats."""
    if to not in WRITERS:
        raise InputError(f"There is no format {to!r}. Choose one of {some(WRITERS, 10)}.")
    with in_bulk():
        return WRITERS[to](network).encode()


def write_network(network: Network, path: str | PathLike[str], to: str) -> list[str]:
    """Write the network in one of the `WRITERS`' formats, and return warnings of what is lost."""
    Path(path).write_bytes(to_bytes(network, to))
    return losses(network, to)


def losses(network: Network, to: str) -> list[str]:
    """What the format cannot hold of this network, in words."""
    nodes, edges, lost = network.nodes, network.edges, []
    if to in ("cx2", "cyjs"):
        columns = (*nodes.items(), *edges.items(), *pd.DataFrame([network.attributes]).items())
        if infinite := [name for name, column in columns if _has_infinity(column)]:
            lost.append(f"the infinite values in {some(infinite)}")
    if to == "sif":
        usual = {"id": True, "gene": nodes["gene"].equals(nodes["id"])}
        usual["kind"] = nodes["kind"].eq("gene").all()
        lost += _columns("node", [name for name in nodes if not usual.get(name)])
        kept = {"source", "target", "interaction", *["weight"] * int(edges["weight"].eq(1).all())}
        lost += _columns("edge", [name for name in edges if name not in kept])
        if edges.filter(["source", "target", "interaction"]).astype(str).duplicated().any():
            lost.append("parallel edges of one kind, which readers take as one")
    if to.startswith("spras"):
        kept = {"source", "target", "weight", "directed"}
        lost += _columns("edge", [name for name in edges if name not in kept])
        if edges["weight"].max() > 1:
            lost.append(f"weights above 1, so all were divided by {edges['weight'].max():g}")
    if (to == "sif" or to.startswith("spras")) and network.attributes:
        lost.append(f"the network's attributes {some(network.attributes)}")
    return [f"The format {to} cannot hold {what}." for what in lost]


def _columns(of: str, names: list[str]) -> list[str]:
    return [f"the {of} columns {some(names, 12)}"] if names else []


def _has_infinity(column: pd.Series) -> bool:
    return column_type(column).endswith("double") and np.isinf(_flat(column)).any()


def _flat(column: pd.Series) -> pd.Series:
    return column.explode().dropna().astype(float) if column.dtype == object else column
