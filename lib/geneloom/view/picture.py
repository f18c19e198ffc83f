"""A drawing as a picture with its legend. One unit of the layout is one point."""

from dataclasses import fields
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure

from geneloom.core.arrays import Floats
from geneloom.view.drawing import Drawing
from geneloom.view.figures import INK, MUTED
from geneloom.view.style import Look, Style

_MARGIN, _LEGEND_WIDTH, _LINE = 30.0, 250.0, 21.0
_LONGEST_LABEL = 22


def _polygon(corners: int, turn: float, radius: float) -> Floats:
    angle = (np.arange(corners) + turn) * 2 * np.pi / corners
    return radius * np.c_[np.cos(angle), np.sin(angle)]


_SHAPES = {
    "ellipse": _polygon(28, 0, 0.5),
    "rectangle": _polygon(4, 0.5, 0.5 * 2**0.5),
    "diamond": _polygon(4, 0, 0.68),
    "octagon": _polygon(8, 0.5, 0.58),
}


def draw_network(drawing: Drawing, figure: Figure) -> None:
    """Fill the figure, which is given the size that the network needs."""
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    low = drawing.places.min(axis=0, initial=0)
    high = drawing.places.max(axis=0, initial=0)
    nodes, style = drawing.network.nodes, drawing.style
    if len(nodes):
        _edges(axes, drawing)
        looks = {name: getattr(style, name).of(nodes) for name in _NODE_LOOKS}
        _nodes(axes, drawing.places, looks)
        _labels(axes, drawing, looks["size"])
    else:
        axes.text(0, 0, "The network is empty.", size=14)
    legend_end = _legend(axes, drawing, high[0] + 130, low[1])
    left, right = low[0] - 110, high[0] + 130 + _LEGEND_WIDTH
    top, bottom = low[1] - _MARGIN, max(high[1], legend_end) + _MARGIN
    axes.text(left + 10, bottom - 8, drawing.note, size=style.font_size, color=MUTED)
    axes.set(xlim=(left, right), ylim=(bottom, top))
    figure.set_size_inches((right - left) / 72, (bottom - top) / 72)


_NODE_LOOKS = ("shape", "size", "fill", "border", "border_width")


def _nodes(axes: Axes, places: Floats, looks: dict[str, list[Any]]) -> None:
    outlines = [
        place + size * _SHAPES[shape]
        for place, size, shape in zip(places, looks["size"], looks["shape"], strict=True)
    ]
    paint: Any = {"fc": looks["fill"], "ec": looks["border"], "lw": looks["border_width"]}
    axes.add_collection(PolyCollection(outlines, zorder=3, **paint), autolim=False)


def _shortened(name: str, most: int = _LONGEST_LABEL) -> str:
    return name if len(name) <= most else name[: most - 1] + "\u2026"


def _labels(axes: Axes, drawing: Drawing, sizes: list[float]) -> None:
    """Names beside the nodes, on pale pads that keep edges from running through them."""
    font, pads = drawing.style.font_size, []
    leftmost = drawing.places[:, 0].min()
    for (x, y), size, name in zip(drawing.places, sizes, drawing.network.nodes["gene"], strict=True):
        side, name = -1 if x == leftmost else 1, _shortened(name)
        near = x + side * (0.68 * size + 3)
        far = near + side * 0.66 * font * len(name)
        pads.append([(near, y - 6), (far, y - 6), (far, y + 6), (near, y + 6)])
        align = "left" if side > 0 else "right"
        axes.text(near, y + 0.36 * font, name, size=font, ha=align, color=INK, zorder=4)
    axes.add_collection(PolyCollection(pads, fc="white", lw=0, alpha=0.8, zorder=2), autolim=False)


def _edges(axes: Axes, drawing: Drawing) -> None:
    """Straight lines, bent where they would cover each other or run along a column."""
    style, edges = drawing.style, drawing.network.edges
    if edges.empty:
        return
    source, target = drawing.network.ends
    start, end = drawing.places[source], drawing.places[target]
    length = np.hypot(*(end - start).T).clip(1)[:, None]
    across = (end - start)[:, ::-1] * [1, -1] / length
    twin = edges.groupby(["source", "target"]).cumcount().to_numpy()
    bend = 14.0 * ((twin + 1) // 2) * (-1.0) ** twin + 45 * (start[:, 0] == end[:, 0])
    control = (start + end) / 2 + across * bend[:, None]
    heading = (end - control) / np.hypot(*(end - control).T).clip(1)[:, None]
    width, colour = np.array(style.edge_width.of(edges)), style.edge_colour.of(edges)
    radius = 0.6 * np.array(style.size.of(drawing.network.nodes))[target, None]
    arrow = (5 + width[:, None]) * edges.reindex(columns=["directed"]).fillna(False).to_numpy(bool)
    tip = end - heading * radius
    base, wing = tip - heading * arrow, heading[:, ::-1] * [1, -1] * arrow * 0.45
    t = np.linspace(0, 1, 13)[None, :, None]
    curves = (
        (1 - t) ** 2 * start[:, None] + 2 * t * (1 - t) * control[:, None] + t**2 * base[:, None]
    )
    paint: Any = {"color": colour, "alpha": style.edge_opacity, "zorder": 1}
    axes.add_collection(LineCollection(list(curves), lw=width, **paint), autolim=False)
    heads = list(np.stack([tip, base + wing, base - wing], axis=1))
    axes.add_collection(PolyCollection(heads, lw=0, **paint), autolim=False)


def legend_entries(drawing: Drawing) -> dict[str, dict[str, dict[str, Any]]]:
    """For each legend title and each label under it, the looks that its sample has."""
    entries: dict[str, dict[str, dict[str, Any]]] = {}
    for item in fields(Style):
        look = getattr(drawing.style, item.name)
        table: pd.DataFrame = drawing.network.edges if item.name.startswith("edge") else drawing.network.nodes
        for rule in look.rules if isinstance(look, Look) else ():
            for label, value in rule.legend(table[rule.column]):
                entries.setdefault(rule.title, {}).setdefault(label, {})[item.name] = value
    return entries


def _legend(axes: Axes, drawing: Drawing, x: float, y: float) -> float:
    """Draw the legend downwards from here, and return where it ends."""
    style = drawing.style
    for title, samples in legend_entries(drawing).items():
        axes.text(x, y + 4, title, size=style.font_size + 1, weight="bold")
        for label, looks in samples.items():
            y += _LINE
            if any(name.startswith("edge") for name in looks):
                colour = looks.get("edge_colour", style.edge_colour.default)
                axes.plot([x, x + 20], [y, y], c=colour, lw=looks.get("edge_width", 3))
            else:
                sample = {n: [looks.get(n, getattr(style, n).default)] for n in _NODE_LOOKS}
                _nodes(axes, np.array([[x + 10, y]]), sample)
            axes.text(x + 30, y + 4, _shortened(label, 30), size=style.font_size + 1)
        y += 1.7 * _LINE
    return y
