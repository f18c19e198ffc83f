"""A drawing as a picture with its legend. One unit of the layout is one point."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure

from geneloom.core.arrays import Floats
from geneloom.view import legend
from geneloom.view.drawing import Drawing
from geneloom.view.style import INK, MUTED, NODE_LOOKS, OUTLINES, shortened

_MARGIN = 35.0
_MOST_PIXELS = 9e6


def draw_network(drawing: Drawing, figure: Figure) -> None:
    """Fill the figure, which is given the size and resolution that the network needs."""
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    nodes, style, places = drawing.network.nodes, drawing.style, drawing.places
    if len(nodes):
        _edges(axes, drawing)
        _nodes(axes, places, {name: getattr(style, name).of(nodes) for name in NODE_LOOKS})
        _labels(axes, drawing)
    else:
        places = np.zeros((1, 2))
        axes.text(0, 0, "The network is empty.", size=14)
    x, y = legend.corner(drawing)
    rows = legend.legend(drawing)
    # The legend grows with a large network, so that it can be read on the same page.
    zoom = max(1, np.ptp(places, axis=0).max() / 1300)
    _legend(axes, rows, x, y, style.font_size + 1, zoom)
    left, right = places[:, 0].min() - _MARGIN, x + legend.WIDTH * zoom * bool(rows)
    lowest = max([places[:, 1].max(), *(y + zoom * row.y for row in rows)])
    top, bottom = y - _MARGIN * zoom, lowest + _MARGIN * zoom
    axes.text(left + 10, bottom - 8 * zoom, drawing.note, size=style.font_size * zoom, color=MUTED)
    axes.set(xlim=(left, right), ylim=(bottom, top))
    width, height = (right - left) / 72, (bottom - top) / 72
    figure.set_size_inches(width, height)
    figure.set_dpi(min(200, (_MOST_PIXELS / width / height) ** 0.5, 30_000 / max(width, height)))


def _nodes(axes: Axes, places: Floats, looks: dict[str, list[Any]]) -> None:
    outlines = [
        place + size * OUTLINES[shape]
        for place, size, shape in zip(places, looks["size"], looks["shape"], strict=True)
    ]
    paint: Any = {"fc": looks["fill"], "ec": looks["border"], "lw": looks["border_width"]}
    axes.add_collection(PolyCollection(outlines, zorder=3, **paint), autolim=False)


def _labels(axes: Axes, drawing: Drawing) -> None:
    """Names to the right of the nodes, on pale pads that keep edges from running through them."""
    nodes, font, pads = drawing.network.nodes, drawing.style.font_size, []
    boxes = drawing.style.boxes(nodes)
    for (x, y), (radius, width), name in zip(drawing.places, boxes, nodes["gene"], strict=True):
        near, far, half = x + radius, x + radius + width, 0.55 * font
        pads.append([(near, y - half), (far, y - half), (far, y + half), (near, y + half)])
        axes.text(near + 1, y + 0.36 * font, shortened(name), size=font, color=INK, zorder=4)
    axes.add_collection(PolyCollection(pads, fc="white", lw=0, alpha=0.85, zorder=2), autolim=False)


def _edges(axes: Axes, drawing: Drawing) -> None:
    style, edges, places = drawing.style, drawing.network.edges, drawing.places
    if edges.empty:
        return
    source, target = drawing.network.ends
    start, end = places[source], places[target]
    width, colour = np.array(style.edge_width.of(edges)), style.edge_colour.of(edges)
    middle = (start + end) / 2 + _unit(end - start)[:, ::-1] * [-1, 1] * drawing.bends[:, None]
    loop = (source == target)[:, None]
    first = np.where(loop, start + np.array([0, -48]), start + 2 / 3 * (middle - start))
    second = np.where(loop, end + np.array([-48, 0]), end + 2 / 3 * (middle - end))
    heading = _unit(end - second)
    tip = end - heading * 0.55 * np.array(style.size.of(drawing.network.nodes))[target, None]
    arrows = np.array(drawing.arrows)[:, None]
    size, tee = (5 + width[:, None]) * (arrows != "none"), arrows == "tee"
    base = tip - heading * np.where(tee, 2.5, size)
    wing = heading[:, ::-1] * [1, -1] * size * np.where(tee, 0.7, 0.45)
    t = np.linspace(0, 1, 13)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    curves = weights @ np.stack([start, first, second, base], axis=1)
    straight = (drawing.bends == 0) & ~loop[:, 0]
    lines = [line[::12] if plain else line for line, plain in zip(curves, straight, strict=True)]
    paint: Any = {"color": colour, "alpha": style.edge_opacity}
    axes.add_collection(LineCollection(lines, lw=width, zorder=1, **paint), autolim=False)
    if size.any():
        heads: Any = np.stack(
            [tip - tee * wing, tip + tee * wing, base + wing, base - wing], axis=1
        )
        axes.add_collection(PolyCollection(heads, lw=0, zorder=2.5, **paint), autolim=False)


def _unit(vectors: Floats) -> Floats:
    return vectors / np.hypot(*vectors.T).clip(1)[:, None]


def _legend(
    axes: Axes, rows: list[legend.Row], x: float, top: float, font: int, zoom: float
) -> None:
    for row in rows:
        y, sample = top + zoom * row.y, row.node or row.edge
        looks = {k: v if isinstance(v, str) else zoom * v for k, v in (sample or {}).items()}
        if row.node:
            _nodes(axes, np.array([[x + 14 * zoom, y]]), {k: [v] for k, v in looks.items()})
        if row.edge:
            ends = x + zoom * np.array([2, 26])
            axes.plot(ends, [y, y], c=looks["edge_colour"], lw=looks["edge_width"])
        place = x + 36 * zoom * bool(sample), y + 0.36 * font * zoom
        axes.text(*place, row.text, size=font * zoom, weight="normal" if sample else "bold")
