"""A screen's hits against the control, and the quality of its samples."""

import numpy as np
from matplotlib.figure import Figure

from geneloom.evidence.screen.scoring import ScreenResult
from geneloom.view.style import ACCENT, INK, MUTED, PALETTE


def draw_hits(result: ScreenResult, figure: Figure) -> None:
    figure.set_size_inches(10, 3.4)
    figure.subplots_adjust(0.08, 0.14, 0.98, 0.96, wspace=0.2)
    left, right = figure.subplots(1, 2)
    guides = result.guides
    layers = {
        "other guides": (guides["status"] == "used", "#C5C8CE"),
        "guides of hits": (guides["gene"].isin(result.hits["gene"]), ACCENT),
        "control guides": (guides["status"] == "control", INK),
    }
    for label, (chosen, colour) in layers.items():
        rows = guides[chosen]
        x, y = np.log10(rows["control_mean"] + 1), rows["log2_fold_change"]
        left.plot(x, y, ".", color=colour, ms=3.5, mew=0, label=label)
    left.set(xlabel="log10 (reads in the control + 1)", ylabel="log2 fold change")
    left.legend(loc="lower left", markerscale=2.5)
    if result.shuffles is None:
        right.set_axis_off()
        return
    curve = result.shuffles.curve
    ranks = np.arange(1, len(curve) + 1)
    right.plot(np.log10(ranks), curve["real"], color=ACCENT, label="your genes")
    shuffled = f"shuffled {result.shuffles.shuffled}"
    right.plot(np.log10(ranks), curve["shuffled"], color=MUTED, label=shuffled)
    powers = range(len(str(len(curve))))
    right.set_xticks(powers, [f"{10**power:,}" for power in powers])
    right.set(xlabel="Rank", ylabel="Strength")
    right.legend(loc="lower left")


def draw_quality(result: ScreenResult, figure: Figure) -> None:
    figure.set_size_inches(10, 3.4)
    figure.subplots_adjust(0.08, 0.14, 0.98, 0.96, wspace=0.3)
    left, right = figure.subplots(1, 2)
    logs = np.log10(result.normalised.to_numpy() + 1).T
    bins = np.linspace(0, logs.max(), 50)
    groups = result.samples["group"]
    for values, group, later in zip(logs, groups, groups.duplicated(), strict=True):
        colour = INK if group == "control" else PALETTE[2]
        left.stairs(*np.histogram(values, bins), color=colour, label=None if later else group)
    left.set(xlabel="log10 (normalised reads + 1)", ylabel="Guides")
    left.legend(loc="upper left")
    with np.errstate(all="ignore"):
        similarity = np.corrcoef(logs) if logs.shape[1] > 1 else np.eye(len(logs))
    image = right.imshow(similarity, cmap="Blues", vmax=1, aspect="auto")
    figure.colorbar(image, label="Correlation of the log counts")
    numbered = list(enumerate(result.samples["sample"], 1))[:: -(-len(logs) // 16)]
    places = [number - 1 for number, _ in numbered]
    right.set_xticks(places, [str(number) for number, _ in numbered])
    right.set_yticks(places, [f"{name[-12:]}  {number}" for number, name in numbered])
