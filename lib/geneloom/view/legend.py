"""A style's legend as rows, which the picture, the CX2 file and the viewer all draw."""

from dataclasses import dataclass
from typing import Any

from geneloom.view.drawing import Drawing
from geneloom.view.style import EDGE_LOOKS, NODE_LOOKS, shortened

WIDTH, LINE = 230.0, 22.0
_MOST_SAMPLES = 12


@dataclass(frozen=True)
class Row:
    """A heading, or a label with the looks of a sample node or edge. `y` is the row's middle."""

    y: float
    text: str
    node: dict[str, Any] | None = None
    edge: dict[str, Any] | None = None


def legend(drawing: Drawing) -> list[Row]:
    """Rules with one title share their samples. Values that the network lacks are left out."""
    style, network = drawing.style, drawing.network
    rows, y = [], 0.0
    kinds = ("node", NODE_LOOKS, network.nodes), ("edge", EDGE_LOOKS, network.edges)
    for kind, names, table in kinds:
        plain = {name: getattr(style, name).default for name in names}
        entries: dict[str, dict[str, dict[str, Any]]] = {}
        for name in names:
            for rule in getattr(style, name).rules:
                for label, look in rule.legend(table[rule.column]):
                    entries.setdefault(rule.title, {}).setdefault(label, dict(plain))[name] = look
        for title, samples in entries.items():
            rows.append(Row(y, title))
            for label, looks in list(samples.items())[:_MOST_SAMPLES]:
                y += max(LINE, looks.get("size", 0) + 4)
                rows.append(Row(y, shortened(label, 28), **{kind: looks}))
            if len(samples) > _MOST_SAMPLES:
                rows.append(Row(y := y + LINE, f"and {len(samples) - _MOST_SAMPLES:,} more"))
            y += 1.7 * LINE
    return rows


def corner(drawing: Drawing) -> tuple[float, float]:
    """Where the legend starts: to the right of all labels, level with the highest node."""
    if not len(drawing.places):
        return 200.0, 0.0
    right = drawing.places[:, 0] + drawing.style.boxes(drawing.network.nodes).sum(axis=1)
    return float(right.max()) + 40, float(drawing.places[:, 1].min())
