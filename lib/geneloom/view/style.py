"""How a network looks, described once for every way of drawing it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats

INK, MUTED, ACCENT = "#1F2430", "#8A8F98", "#D6336C"
#: Distinct also for most colour-blind readers. The first two are those of Wilson 2016.
PALETTE = ("#1B9E77", "#7B3FA0", "#3A87C8", "#D9A400", "#A6511D", "#44C2D6", "#8FA31E", "#555555")
_PALE = ("#A9C7E4", "#F6B77C", "#93D3B4", "#C9AEDD", "#F2DC7E", "#F0A3B5", "#C8B09B", "#C5C8CE")
NODE_LOOKS = ("shape", "size", "fill", "border", "border_width")
EDGE_LOOKS = ("edge_colour", "edge_width")


def _polygon(corners: int, turn: float, radius: float) -> Floats:
    angle = (np.arange(corners) + turn) * 2 * np.pi / corners
    return radius * np.c_[np.cos(angle), np.sin(angle)]


#: The shapes, at size 1.
OUTLINES = {
    "ellipse": _polygon(28, 0, 0.5),
    "rectangle": _polygon(4, 0.5, 0.5**0.5),
    "diamond": _polygon(4, 0, 0.5),
    "octagon": _polygon(8, 0.5, 0.54),
}


def shortened(name: str, most: int = 22) -> str:
    """A name as it is drawn: on one line, and not too long."""
    name = "".join(letter if letter.isprintable() else " " for letter in name[: most + 1])
    return name if len(name) <= most else name[: most - 1] + "\u2026"


@dataclass(frozen=True)
class Discrete:
    """A look for each value of a column."""

    column: str
    title: str
    looks: Mapping[str, Any]

    def apply(self, values: pd.Series) -> pd.Series:
        return values.astype(object).map(self.looks)

    def legend(self, values: pd.Series) -> list[tuple[str, Any]]:
        present = set(values.dropna())
        return [(value, look) for value, look in self.looks.items() if value in present]


@dataclass(frozen=True)
class Continuous:
    """Sizes or colours at ascending values of a column, and in a straight line between them."""

    column: str
    title: str
    points: tuple[tuple[float, Any], ...]

    @classmethod
    def over(cls, column: str, title: str, span: tuple[float, float], *looks: Any) -> "Continuous":
        """The looks at equal steps over the span."""
        at = np.linspace(*span, len(looks)).tolist()
        return cls(column, title, tuple(zip(at, looks, strict=True)))

    def apply(self, values: pd.Series) -> pd.Series:
        known = values.dropna().astype(float)
        at, looks = zip(*self.points, strict=True)
        if not isinstance(looks[0], str):
            return pd.Series(np.interp(known, at, looks).round(2), known.index).reindex(
                values.index
            )
        channels = np.array([list(bytes.fromhex(colour[1:])) for colour in looks]).T
        mixed = np.rint([np.interp(known, at, channel) for channel in channels]).astype(np.uint8)
        colours = ["#" + bytes(colour).hex().upper() for colour in mixed.T.tolist()]
        return pd.Series(colours, known.index, object).reindex(values.index)

    def legend(self, values: pd.Series) -> list[tuple[str, Any]]:
        if values.isna().all():
            return []
        at, looks = zip(*self.points, strict=True)
        for digits in range(3, 18):
            labels = [f"{x:,.0f}" if 10**digits <= abs(x) < 1e9 else f"{x:.{digits}g}" for x in at]
            if len(set(labels)) == len(at):
                break
        labels[-1] += " or more" * bool(values.max() > at[-1])
        return list(zip(labels, looks, strict=True))


@dataclass(frozen=True)
class Look:
    """One visual property: from the first rule that covers a row, or else the default."""

    default: Any
    rules: tuple[Discrete | Continuous, ...] = ()

    def of(self, table: pd.DataFrame) -> list[Any]:
        """The property's value for each row."""
        looks = np.full(len(table), self.default, object)
        for rule in reversed(self.rules):
            found = rule.apply(table[rule.column])
            looks[found.notna()] = found.dropna().to_numpy()
        return looks.tolist()


@dataclass(frozen=True)
class Filter:
    """A slider in the viewer that hides edges or nodes below a value, or `at_most` above it."""

    column: str
    title: str
    on: str = "edges"
    at_most: bool = False


@dataclass(frozen=True)
class Style:
    """Lengths are in the layout's units."""

    shape: Look = Look("ellipse")
    size: Look = Look(14.0)
    fill: Look = Look("#FFFFFF")
    border: Look = Look(MUTED)
    border_width: Look = Look(1.0)
    edge_colour: Look = Look(MUTED)
    edge_width: Look = Look(1.0)
    bands: Look | None = None
    """Each node's layer, from left to right. Without it the layout is force-directed."""
    strength: str = "weight"
    """The edge column that decides what is drawn of a large network."""
    font_size: int = 11
    edge_opacity: float = 0.6
    filters: tuple[Filter, ...] = ()
    columns: tuple[str, ...] = ()
    """The node columns in the viewer's table; by default the first few."""

    def boxes(self, nodes: pd.DataFrame) -> Floats:
        """The room that each node needs: its radius, and the width of its label."""
        letters = np.array([len(shortened(name)) for name in nodes["gene"]])
        return np.c_[np.array(self.size.of(nodes)) / 2 + 3, 0.68 * self.font_size * letters + 2]


def colours(names: Iterable[str], pale: bool = False) -> dict[str, str]:
    """A colour for each name. Beyond eight they repeat."""
    return dict(zip(names, cycle(_PALE if pale else PALETTE), strict=False))
