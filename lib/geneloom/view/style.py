"""How a network looks, described once for every way of drawing it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

#: Distinct also for most colour-blind readers. The first two are those of Wilson 2016.
PALETTE = ("#1B9E77", "#7B3FA0", "#3A87C8", "#D9A400", "#A6511D", "#44C2D6", "#8FA31E", "#555555")


@dataclass(frozen=True)
class Discrete:
    """A look for each value of a column."""

    column: str
    title: str
    looks: Mapping[str, Any]

    def apply(self, values: pd.Series) -> pd.Series:
        return values.astype(object).map(self.looks)

    def legend(self, values: pd.Series) -> list[tuple[str, Any]]:
        present = set(values)
        return [(value, look) for value, look in self.looks.items() if value in present]


@dataclass(frozen=True)
class Continuous:
    """Sizes or colours at ascending values of a column, and in a straight line between them."""

    column: str
    title: str
    points: tuple[tuple[float, Any], ...]

    def apply(self, values: pd.Series) -> pd.Series:
        known = values.dropna().astype(float)
        at, looks = zip(*self.points, strict=True)
        if not isinstance(looks[0], str):
            return pd.Series(np.interp(known, at, looks), known.index).reindex(values.index)
        channels = np.array([list(bytes.fromhex(colour[1:])) for colour in looks]).T
        mixed = np.rint([np.interp(known, at, channel) for channel in channels]).astype(np.uint8)
        colours = ["#" + bytes(colour).hex().upper() for colour in mixed.T.tolist()]
        return pd.Series(colours, known.index, object).reindex(values.index)

    def legend(self, values: pd.Series) -> list[tuple[str, Any]]:
        return [(f"{at:.3g}", look) for at, look in self.points] if values.notna().any() else []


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
class Style:
    """Lengths are in the layout's units. Shapes are ellipse, rectangle, diamond and octagon."""

    shape: Look = Look("ellipse")
    size: Look = Look(14.0)
    fill: Look = Look("#FFFFFF")
    border: Look = Look("#8A8F98")
    border_width: Look = Look(1.0)
    edge_colour: Look = Look("#8A8F98")
    edge_width: Look = Look(1.0)
    bands: Look | None = None
    """Each node's layer, from left to right. Without it the layout is force-directed."""
    strength: str = "weight"
    """The edge column that decides what is drawn of a large network."""
    font_size: int = 11
    edge_opacity: float = 0.6


def colours(names: list[str]) -> dict[str, str]:
    """A colour for each name. Beyond eight they repeat."""
    return {name: PALETTE[number % len(PALETTE)] for number, name in enumerate(names)}
