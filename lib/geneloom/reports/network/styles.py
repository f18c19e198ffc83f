"""The style of each kind of network, which is recognised by its columns."""

from dataclasses import replace

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from geneloom.core.network import Network
from geneloom.view.drawing import Drawing, draw
from geneloom.view.style import (
    ACCENT,
    MUTED,
    PALETTE,
    Continuous,
    Discrete,
    Filter,
    Look,
    Style,
    colours,
)

_FLOW_KINDS = pd.DataFrame(
    [
        ("hit", "screen hit", "rectangle", 14.0, 0),
        ("hidden", "hidden protein", "ellipse", 13.0, 1),
        ("factor", "transcription factor", "diamond", 18.0, 2),
        ("mrna", "mRNA", "octagon", 17.0, 3),
        ("target", "responsive protein", "octagon", 17.0, 3),
    ],
    columns=["kind", "role", "shape", "size", "band"],
).set_index("kind")
_FLOW_NUMBERS = ["flow", "frequency", "hit_score", "change"]
_REGULATORS = ("factor", "regulator", "tf")


def drawing_of(network: Network, whole: bool = False) -> Drawing:
    """The network laid out in the style of its kind: its strongest part, or the `whole`."""
    nodes, edges = network.nodes, network.edges
    numbers = [nodes.get(name) for name in (*_FLOW_NUMBERS, "is_factor")] + [edges.get("flow")]
    is_flow = nodes["kind"].isin(_FLOW_KINDS.index).all() and all(
        column is not None and (is_numeric_dtype(column) or column.isna().all())
        for column in numbers
    )
    return draw(*(_flow if is_flow else _general)(network), whole)


def _flow(network: Network) -> tuple[Network, Style]:
    """The visual language of Wilson 2016: hits, hidden proteins, factors and mRNAs, in layers."""
    nodes, kinds = network.nodes.astype(dict.fromkeys(_FLOW_NUMBERS, float)), _FLOW_KINDS
    nodes = nodes.assign(
        style_role=nodes["kind"].mask(nodes["is_factor"].eq(True), "factor").map(kinds["role"]),
        style_chance=nodes["frequency"].where(nodes["kind"].isin(["hidden", "factor"])),
    )
    change = _span(nodes["change"].abs())[1]
    shapes = Discrete("style_role", "Kind", dict(kinds[["role", "shape"]].to_numpy()))
    fills = (
        Continuous.over("hit_score", "Hit score", _span(nodes["hit_score"]), "#D9DBDF", "#3C414D"),
        Continuous.over(
            "change", "Expression change", (-change, change), "#2166AC", "#F7F7F7", "#E08214"
        ),
    )
    chance = "style_chance", "Share of random networks", (0, 0.5)
    flow = Continuous.over("flow", "Flow", (0, _span(network.edges["flow"])[1]), 0.7, 7.0)
    edges, edge_colour = _edge_colours(network)
    style = Style(
        shape=Look("ellipse", (shapes,)),
        size=Look(
            14.0, (Discrete("style_role", "Kind", dict(kinds[["role", "size"]].to_numpy())),)
        ),
        fill=Look("#FFFFFF", fills),
        border=Look(MUTED, (Continuous.over(*chance, ACCENT, "#F59F4B", MUTED),)),
        border_width=Look(1.0, (Continuous.over(*chance, 3.0, 2.2, 1.0),)),
        edge_colour=edge_colour,
        edge_width=Look(2.5, (flow,)),
        bands=Look(0, (Discrete("kind", "", kinds["band"].to_dict()),)),
        strength="flow",
        filters=(
            Filter("weight", "Weight"),
            Filter("flow", "Flow"),
            Filter("frequency", "In random networks", "nodes", at_most=True),
        ),
        columns=("gene", "kind", "condition", *_FLOW_NUMBERS, "tie", "degree"),
    )
    return replace(network, nodes=nodes, edges=edges), style


def _general(network: Network) -> tuple[Network, Style]:
    """Size by links, colour by module or kind, regulators as diamonds, and width by weight."""
    nodes, ends = network.nodes, np.concatenate(network.ends)
    nodes = nodes.assign(style_links=np.bincount(ends, minlength=len(nodes)).astype(float))
    edges, edge_colour = _edge_colours(network)
    style = Style(
        fill=Look("#A9C7E4"),
        border=Look("#5B6270"),
        border_width=Look(0.8),
        edge_colour=edge_colour,
        edge_width=Look(1.5),
        edge_opacity=0.6 if len(edges) < 1500 else 0.35,
        filters=(Filter("weight", "Weight"), Filter("frequency", "Frequency", "nodes", True)),
    )
    if (links := _span(nodes["style_links"].clip(upper=60)))[1] > links[0] + 1:
        sizes = Continuous.over("style_links", "Edges of the node", links, 12.0, 27.0)
        style = replace(style, size=Look(14.0, (sizes,)))
    if edges["weight"].nunique() > 1:
        widths = Continuous.over("weight", "Weight", _span(edges["weight"]), 0.6, 3.5)
        style = replace(style, edge_width=Look(2.5, (widths,)))
    if column := _grouping(nodes, "module", "group", "kind"):
        nodes["style_group"] = nodes[column].astype("string")
        groups = colours(nodes[column].dropna().sort_values().astype("string").unique(), pale=True)
        rule = Discrete("style_group", column.capitalize(), groups)
        style = replace(style, fill=Look("#FFFFFF", (rule,)))
    if nodes["kind"].isin(_REGULATORS).any():
        shapes = Discrete("kind", "Kind", dict.fromkeys(_REGULATORS, "diamond"))
        style = replace(style, shape=Look("ellipse", (shapes,)))
    return replace(network, nodes=nodes, edges=edges), style


def _edge_colours(network: Network) -> tuple[pd.DataFrame, Look]:
    """By condition, by the networks that hold an edge, or else by sign.

    A part of a network keeps the colours of the whole, whose `conditions` it has as an attribute.
    """
    edges, whole = network.edges, network.attributes.get("conditions")
    whole = list(map(str, whole)) if isinstance(whole, list) and "condition" in edges else []
    column = "condition" if whole else _grouping(edges, "condition", "networks")
    if column == "networks" and edges[column].nunique() > len(PALETTE):
        groups = edges["weight"].astype(int)
        looks, title = colours(map(str, sorted(groups.unique()))), "Networks with the edge"
    elif column:
        groups = edges[column].astype("string")
        looks, title = colours(sorted({*whole, *groups.dropna()})), column.capitalize()
    elif is_numeric_dtype(edges.get("sign")):
        groups = np.sign(edges["sign"].astype(float)).map({1: "positive", -1: "negative"})
        looks, title = {"positive": PALETTE[2], "negative": "#D1495B"}, "Sign"
    else:
        return edges, Look(MUTED)
    rule = Discrete("style_group", title, looks)
    return edges.assign(style_group=groups.astype("string")), Look(MUTED, (rule,))


def _grouping(table: pd.DataFrame, *columns: str) -> str:
    """The first of these columns that has several plain values."""
    plain = (name for name in columns if name in table and not table[name].map(np.ndim).any())
    return next((name for name in plain if table[name].nunique() > 1), "")


def _span(values: pd.Series) -> tuple[float, float]:
    """The least and greatest value; from 0 if they are the same, and 0 to 1 without any."""
    known = values.astype(float)[np.isfinite]
    low, high = (known.min(), known.max()) if known.any() else (0.0, 1.0)
    return (low, high) if low < high else (min(low, 0.0), max(high, 0.0))
