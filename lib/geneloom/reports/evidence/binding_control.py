"""Motifs beside their control, as a picture and a table."""

from functools import partial

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from geneloom.evidence.motifs.control import MAX_Q
from geneloom.reports.folder import Output
from geneloom.view.figures import png
from geneloom.view.page import Block, Listing, Picture
from geneloom.view.style import ACCENT, MUTED

_SHOWN, _BARS = 25, 12
_HEADINGS = {"share_shuffled": "Shuffled", "q": "q"}


def control(
    motifs: pd.DataFrame, files: Output, measure: str, chance: str, least: float
) -> list[Block]:
    """`measure` says what `share` is a share of, and `chance` what was shuffled."""
    picture = files.add_bytes("control.png", png(partial(_draw, motifs, measure, chance)))
    table = motifs.head(_SHOWN).drop(columns="p")
    table = table.rename(columns=lambda name: _HEADINGS.get(name, name.capitalize()))
    return [
        Picture(picture, "Left: every motif, the enriched in pink. Right: the strongest."),
        f"A motif is enriched if its share is at least {least:g} times that with "
        f"{chance}, and q is at most {MAX_Q:g}. Factors of one family have like motifs, and cannot "
        "be told apart. motifs.tsv has all.",
        Listing(table, ("Share", "Shuffled")),
    ]


def _draw(motifs: pd.DataFrame, measure: str, chance: str, figure: Figure) -> None:
    figure.set_size_inches(10, 3.6)
    figure.set_layout_engine("constrained")
    left, right = figure.subplots(1, 2)
    shades = np.where(motifs["enriched"], ACCENT, MUTED)
    top = 1.05 * max(motifs[["share", "share_shuffled"]].max(axis=None), 0.01)
    left.axline((0, 0), slope=1, color=MUTED, lw=0.8)
    left.scatter(
        motifs["share_shuffled"], motifs["share"], 14, shades, alpha=0.7, lw=0, clip_on=False
    )
    left.set(xlabel=f"With {chance}", ylabel=measure, xlim=(0, top), ylim=(0, top))
    best = motifs.head(_BARS)
    at = np.arange(len(best))
    right.barh(at - 0.2, best["share"], 0.4, color=shades[:_BARS])
    right.barh(at + 0.2, best["share_shuffled"], 0.4, color="#D9DBE0", label=chance)
    right.set_yticks(at, [name[:24] for name in best["name"]])
    right.set(xlabel=measure, ylim=(max(len(best), 5) - 0.4, -0.6), xlim=(0, top))
    right.legend(loc="lower right", bbox_to_anchor=(1, 1), borderaxespad=0)
