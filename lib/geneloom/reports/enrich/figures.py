"""The dot plot."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from geneloom.core.errors import counted
from geneloom.reports.enrich.text import titles
from geneloom.view.style import ACCENT, INK, MUTED

_SHADES = LinearSegmentedColormap.from_list("strength", ["#F4B6CF", ACCENT, "#4A0D2B"])


def draw_dots(terms: pd.DataFrame, lists: list[str], figure: Figure) -> None:
    """A row for each term. Across runs the enrichment, or with several `lists` the list."""
    row, _ = pd.factorize(terms["term"])
    labels = titles(terms.drop_duplicates("term"))
    figure.set_size_inches(10, max(3.2, 1.4 + 0.25 * len(labels)))
    figure.set_layout_engine("constrained")
    axes = figure.subplots()
    if terms.empty:
        axes.set_axis_off()
        axes.text(0.5, 0.5, "No term to show", ha="center")
        return
    axes.set_yticks(range(len(labels)), [_short(label, 64) for label in labels])
    axes.set(ylim=(len(labels) - 0.3, -0.7), axisbelow=True)
    axes.grid(axis="y", color="#ECEDF0")
    if len(lists) > 1:
        across = pd.Index(lists).get_indexer(terms["list"])
        upright = sum(map(len, lists)) > 50
        axes.set_xticks(range(len(lists)), [_short(n, 24) for n in lists], rotation=90 * upright)
        axes.set_xlim(-0.6, len(lists) - 0.4)
    else:
        across = terms["enrichment"].to_numpy()
        axes.axvline(1, color=MUTED, lw=0.8)
        axes.set(xlabel="Fold enrichment", xlim=(0, 1.08 * max(across.max(), 1)))
    _dots(axes, across, row, terms)


def _dots(axes: Axes, across: np.ndarray, row: np.ndarray, terms: pd.DataFrame) -> None:
    most, good = terms["overlap"].max(), terms["significant"].to_numpy()
    area, strength = 14 + 170 * terms["overlap"] / most, -np.log10(terms["q"].clip(1e-300))
    keys = [
        Line2D(
            [],
            [],
            ls="",
            marker="o",
            ms=(14 + 170 * n / most) ** 0.5,
            c=MUTED,
            label=counted(n, "gene"),
        )
        for n in sorted({terms["overlap"].min(), most})
    ]
    if good.any():
        dots = axes.scatter(across[good], row[good], area[good], strength[good], cmap=_SHADES)
        axes.figure.colorbar(dots, label="-log10 q", shrink=0.6, aspect=25)
    if not good.all():
        hollow = {"facecolors": "none", "edgecolors": MUTED, "label": "not significant"}
        axes.scatter(across[~good], row[~good], area[~good], **hollow)  # type: ignore[arg-type]
    if "expected_random" in terms and "mhg" not in terms:
        random = terms["enrichment"] * terms["expected_random"] / terms["overlap"]
        axes.scatter(random, row, 50, INK, marker="|", label="mean of random networks")
    handles = [*keys, *axes.get_legend_handles_labels()[0]]
    axes.figure.legend(handles=handles, loc="outside lower right", ncols=4)


def _short(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"
