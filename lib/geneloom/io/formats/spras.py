"""The tables of SPRAS. They are read as any edge table and node table are."""

import numpy as np
import pandas as pd

from geneloom.core.network import Network
from geneloom.io.cells import guarded
from geneloom.io.formats.reading import free_name
from geneloom.io.formats.values import canonical, lists_as_text


def _text(table: pd.DataFrame, header: bool = True) -> str:
    return table.to_csv(sep="\t", index=False, header=header, lineterminator="\n")


def _links(network: Network, third: str, values: pd.Series) -> pd.DataFrame:
    ends = {"Node1": network.edges["source"], "Node2": network.edges["target"]}
    return pd.DataFrame({**ends, third: values, "Direction": np.where(network.directed, "D", "U")})


def write_edges(network: Network) -> str:
    """The interactome, without a header. SPRAS takes no weight above 1."""
    weights = network.edges["weight"]
    return _text(_links(network, "Weight", weights / max(1, weights.max())), header=False)


def write_pathway(network: Network) -> str:
    """The form of an algorithm's output, where the strongest edges have rank 1."""
    ranks = network.edges["weight"].rank(method="dense", ascending=False).astype(int)
    return _text(_links(network, "Rank", ranks))


def write_nodes(network: Network) -> str:
    """Every column. A flow network's hits are the sources, and its responsive genes the targets."""
    nodes = lists_as_text(canonical(network.nodes))
    nodes = nodes.rename(columns={"NODEID": free_name("NODEID", nodes), "id": "NODEID"})
    if "hit_score" in nodes and "prize" not in nodes:
        nodes["prize"] = nodes["hit_score"]
    for name, kinds in (("sources", ["hit"]), ("targets", ["mrna", "target"])):
        if name not in nodes and (chosen := nodes["kind"].isin(kinds)).any():
            nodes[name] = chosen.astype("boolean").where(chosen)
    for name in nodes.columns[nodes.dtypes == "str"].drop(
        "NODEID"
    ):  # SPRAS matches ids as they are
        nodes[name] = nodes[name].map(guarded, na_action="ignore")
    return _text(nodes.rename(columns=guarded))
