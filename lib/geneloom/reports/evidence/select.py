"""The result folder of `evidence select`."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from geneloom.core.errors import counted
from geneloom.evidence.select.selection import Selection
from geneloom.reports.folder import Output

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHOWN = 9
_WAYS = {"up": "up", "down": "down", "both": "up or down"}


def output(result: Selection, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    files = Output(
        "evidence select", result.options, result.origins, result.warnings, result.figures
    )
    files.headline = verdict(result)
    files.add_tables(selected=result.selected, conditions=result.conditions)
    if report:
        from geneloom.view.figures import png
        from geneloom.view.page import Block, Listing, Page, Picture

        picture = files.add_bytes("selected.png", png(partial(_draw, result)))
        best = result.selected.groupby(result.selected.get("condition", lambda _: 0)).head(10)
        sections: dict[str, list[Block]] = {
            "Conditions": [
                Picture(picture, "Every scored gene, with the selected ones in pink."),
                Listing(result.conditions),
            ],
            "Strongest genes": [Listing(best)],
        }
        files.add_report(Page("Selected genes", files.headline, sections))
    return files


def verdict(result: Selection) -> list[str]:
    lines = []
    for row in result.conditions.head(_SHOWN).itertuples():
        line = (
            f"{row.condition}: {row.selected:,} of {counted(row.scored, 'gene')} selected "
            f"({_WAYS[row.direction]}). "
        )
        if not row.selected:
            line += "None passes --direction, --max-fdr and --min-change."
        elif np.isnan(row.largest_fdr):
            line += "The table has no adjusted p-values, so nothing tells them from noise."
        else:
            line += f"Their largest adjusted p-value is {row.largest_fdr:.2g}."
        if row.passing > row.selected:
            line += f" --top 1 would take all {row.passing:,} that pass the thresholds."
        lines.append(line)
    return lines + ["conditions.tsv has the other conditions."] * (len(result.scored) > _SHOWN)


def _draw(result: Selection, figure: "Figure") -> None:
    from geneloom.view.style import ACCENT

    shown = list(result.scored.items())[:_SHOWN]
    across, down = min(len(shown), 3), -(-len(shown) // 3)
    figure.set_size_inches(10, 3.2 * down)
    figure.set_layout_engine("constrained")
    for number, (name, genes) in enumerate(shown, 1):
        axes, change = figure.add_subplot(down, across, number), genes["log2_fold_change"]
        height, label = change.rank(), "Rank"
        if test := next((column for column in ("p", "fdr") if column in genes), None):
            height, label = -np.log10(genes[test].clip(1e-300)), f"-log10 {test}"
        for chosen, colour in ((~genes["selected"], "#C5C8CE"), (genes["selected"], ACCENT)):
            axes.plot(change[chosen], height[chosen], ".", color=colour, ms=5, mew=0)
        axes.locator_params(nbins=5)
        axes.set(title=name[:40], xlabel="log2 fold change", ylabel=label)
