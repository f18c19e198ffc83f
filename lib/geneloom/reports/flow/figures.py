"""The gamma curve and the control."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from geneloom.flow.ranking import COMMON
from geneloom.view.style import ACCENT, INK, MUTED


def draw_curve(curve: pd.DataFrame, gamma: float, figure: Figure) -> None:
    figure.set_size_inches(10, 2.9)
    figure.subplots_adjust(0.06, 0.16, 0.98, 0.95, wspace=0.2)
    low, high = min(curve["gamma"].min(), gamma), max(curve["gamma"].max(), gamma)
    pad = max((high - low) / 20, 0.1)
    at = np.r_[low - pad, curve["gamma"], high + pad]
    panels = {
        "Genes in the network": {"hits": INK, "mrnas": "#3A87C8"},
        "Total flow": {"total_flow": INK},
    }
    for axes, (label, lines) in zip(figure.subplots(1, 2), panels.items(), strict=True):
        for column, colour in lines.items():
            values = np.r_[0, curve[column], curve[column].iloc[-1]]
            name = {"hits": "hits", "mrnas": "responsive genes"}.get(column)
            axes.step(at, values, where="post", color=colour, label=name)
        axes.axvline(gamma, color=ACCENT, label=f"gamma {gamma:g}")
        axes.set(xlabel="Gamma", ylabel=label)
    figure.axes[0].legend(loc="upper left")


def draw_control(
    runs: pd.DataFrame, objective: float, ranking: pd.DataFrame, figure: Figure
) -> None:
    figure.set_size_inches(10, 2.9)
    figure.subplots_adjust(0.06, 0.16, 0.98, 0.95, wspace=0.2)
    left, right = figure.subplots(1, 2)
    gains = -runs["objective"].round(9)
    left.stairs(*np.histogram(gains, 20), fill=True, color="#C5C8CE", label="random genes")
    left.axvline(-objective, color=ACCENT, label="your genes")
    left.set(xlabel="How well the genes connect (minus the objective)", ylabel="Networks")
    left.legend()
    shades = np.where(ranking["frequency"] < COMMON, ACCENT, MUTED)
    right.scatter(ranking["frequency"], ranking["flow"], 12, shades, alpha=0.7, lw=0)
    right.set(xlabel="Share of random networks with the protein", ylabel="Flow", xlim=(-0.03, 1.03))
