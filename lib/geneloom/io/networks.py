"""Any network that a user has, read by content."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from geneloom.core.network import Network
from geneloom.io.layouts import EDGES
from geneloom.io.tables import read_table


@dataclass(frozen=True)
class NetworkFile:
    """A network with what `Table` also tells: how to name it, what was assumed, and its origin."""

    network: Network
    where: str
    notes: tuple[str, ...] = ()
    origin: dict[str, str] | None = None


NetworkSource: TypeAlias = NetworkFile | Network | pd.DataFrame | str | PathLike[str]


def read_network(source: NetworkSource, role: str = "network", columns: str = "") -> NetworkFile:
    """Read a result folder, its zip, a network format or an edge table; or wrap a network."""
    if isinstance(source, NetworkFile):
        return source
    if isinstance(source, Network):
        return NetworkFile(source, f"The {role}")
    if not isinstance(source, pd.DataFrame) and Path(source).is_dir():
        tables = (pd.read_csv(Path(source, f"{name}.tsv"), sep="\t") for name in ("nodes", "edges"))
        return NetworkFile(Network(*tables), f"The {role} {str(source)!r}")
    table = read_table(source, EDGES, role, columns)
    edges = table.frame.astype({"source": str, "target": str}).reset_index(drop=True)
    edges["weight"] = edges.get("weight", 1.0)
    ids = sorted({*edges["source"], *edges["target"]})
    nodes = pd.DataFrame({"id": ids, "gene": ids, "kind": "gene"})
    return NetworkFile(Network(nodes, edges), table.where, table.notes, table.origin)
