"""The flow network in the visual language of Wilson 2016, the gamma curve and the control."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from geneloom.flow.ranking import COMMON
from geneloom.view.drawing import Drawing, drawing
from geneloom.view.figures import ACCENT, INK, MUTED
from geneloom.view.style import Continuous, Discrete, Look, Style, colours

_ROLES = {
    "hit": ("screen hit", "rectangle", 0),
    "hidden": ("hidden protein", "ellipse", 1),
    "factor": ("transcription factor", "diamond", 2),
    "mrna": ("mRNA", "octagon", 3),
    "target": ("responsive protein", "octagon", 3),
}


def network(nodes: pd.DataFrame, edges: pd.DataFrame, conditions: list[str]) -> Drawing:
    """Hits, hidden proteins, factors and mRNAs from left to right."""
    names, shapes, bands = (
        dict(zip(_ROLES, part, strict=True)) for part in zip(*_ROLES.values(), strict=True)
    )
    kind = nodes["kind"].mask(nodes["is_factor"], "factor")
    predicted = nodes["kind"].isin(["hidden", "factor"])
    shown = nodes.assign(role=kind.map(names), chance=nodes["frequency"].where(predicted))
    score = np.nan_to_num([nodes["hit_score"].min(), nodes["hit_score"].max()])
    change = np.nan_to_num(nodes["change"].abs().max()) or 1.0
    most = np.nan_to_num(edges["flow"].max()) or 1.0
    shading = ((score[0] if score[0] < score[1] else 0, "#D9DBDF"), (score[1] or 1, "#3C414D"))
    diverging = ((-change, "#2166AC"), (0, "#F7F7F7"), (change, "#E08214"))
    chance = "Share of random networks"
    style = Style(
        shape=Look("ellipse", (Discrete("role", "Kind", {names[k]: shapes[k] for k in _ROLES}),)),
        fill=Look(
            "#FFFFFF",
            (
                Continuous("hit_score", "Hit score", shading),
                Continuous("change", "Expression change", diverging),
            ),
        ),
        border=Look(
            MUTED,
            (
                Continuous(
                    "chance", chance, ((0, ACCENT), (COMMON / 2, "#F59F4B"), (COMMON, MUTED))
                ),
            ),
        ),
        border_width=Look(
            1.0, (Continuous("chance", chance, ((0, 3.5), (COMMON / 2, 2.5), (COMMON, 1.0))),)
        ),
        edge_colour=Look(MUTED, (Discrete("condition", "Condition", colours(conditions)),)),
        edge_width=Look(1.0, (Continuous("flow", "Flow", ((0, 0.6), (most, 7.0))),)),
    )
    return drawing("Flow network", shown, edges, style, "flow", nodes["kind"].map(bands))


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
