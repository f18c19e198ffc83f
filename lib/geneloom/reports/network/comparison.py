"""The result folder of `network compare`."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pandas as pd

from geneloom.core.errors import counted
from geneloom.core.network import records
from geneloom.network.overlap import Comparison
from geneloom.reports.folder import Origins, Output

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LEVEL = 0.05
_TOLD, _DRAWN = 3, 30
_HEADINGS = {
    "first": "Network",
    "second": "Other network",
    "shared_edges": "Shared edges",
    "expected": "In shuffles",
    "fold": "Fold",
    "p": "p",
    "jaccard_edges": "Jaccard of edges",
    "shared_nodes": "Shared genes",
    "jaccard_nodes": "Jaccard of genes",
}


def compared(result: Comparison, inputs: Origins, report: bool = True) -> Output:
    """The files of a comparison; `.save(folder)` writes them as the command does."""
    figures = {"directed": result.directed, "pairs": records(result.pairs)}
    files = Output("network compare", result.options, inputs, result.warnings, figures)
    ranked = result.pairs.sort_values(["p", "jaccard_edges"], ascending=[True, False])
    files.headline = _verdict(ranked, result.options.randomizations)
    files.add_network(result.network)
    files.add_tables(pairs=result.pairs, randomizations=result.randomizations)
    if report:
        _add_report(result, ranked, files)
    return files


def _verdict(pairs: pd.DataFrame, runs: int) -> list[str]:
    lines = [_sentence(pair, runs) for pair in pairs.head(_TOLD).itertuples()]
    if not runs:
        return ["The control did not run, so shared hubs may explain any overlap.", *lines]
    if 1 / (1 + runs) > _LEVEL:
        return ["Too few shuffles to tell whether the overlap is more than chance.", *lines]
    if len(pairs) > 1:
        return [
            f"{(pairs['p'] <= _LEVEL).sum()} of {len(pairs)} pairs of networks share more edges "
            f"than their degrees explain (p at most {_LEVEL}, not corrected for their number).",
            *lines,
        ]
    more = "share more" if pairs["p"].iloc[0] <= _LEVEL else "do not share clearly more"
    return [f"The two networks {more} edges than their degrees explain.", *lines]


def _sentence(pair: Any, runs: int) -> str:
    shared = (
        f"{pair.first} and {pair.second} share {counted(pair.shared_edges, 'edge')} "
        f"(Jaccard {pair.jaccard_edges:.2g})"
    )
    if not runs:
        return f"{shared}."
    chance = f"{pair.fold:,.1f} times the {pair.expected:,.{1 if pair.expected >= 1 else 3}f}"
    chance = chance if pair.expected else "against none"
    return (
        f"{shared}, {chance} of shuffled networks (p = {pair.p:.2g}, {counted(runs, 'shuffle')})."
    )


def _add_report(result: Comparison, pairs: pd.DataFrame, files: Output) -> None:
    from geneloom.reports.network.styles import drawing_of
    from geneloom.view.figures import png
    from geneloom.view.page import Block, Listing, Page, Picture

    table = pairs[list(_HEADINGS)].dropna(axis=1, how="all").rename(columns=_HEADINGS)
    rule = "A to B differs from B to A" if result.directed else "direction does not count"
    overlap: list[Block] = [f"An edge is a pair of different genes, and {rule}.", Listing(table)]
    if len(result.randomizations):
        picture = png(partial(_draw_control, pairs.head(_DRAWN), result.randomizations))
        caption = (
            "The real overlap (pink) and that of each shuffle (grey). A shuffle exchanges partners "
            "between edges, so every gene keeps its degree and hubs stay hubs. Each network is "
            "held against shuffles of the other, and the control with the larger p is shown."
        )
        overlap.append(Picture(files.add_bytes("overlap.png", picture), caption))
    sections = {"Overlap and control": overlap}
    viewer = files.add_drawing(drawing_of(result.network))
    if len(result.network.nodes):
        sections["Merged network"] = ["An edge's weight is how many networks hold it.", viewer]
    files.add_report(Page(f"Overlap of {len(result.names)} networks", files.headline, sections))


def _draw_control(pairs: pd.DataFrame, runs: pd.DataFrame, figure: "Figure") -> None:
    from geneloom.view.style import ACCENT, MUTED

    figure.set_size_inches(7, 0.9 + 0.35 * len(pairs))
    figure.set_layout_engine("constrained")
    axes, names = figure.subplots(), list(zip(pairs["first"], pairs["second"], strict=True))
    by_pair = runs.groupby(["first", "second"])["shared_edges"]
    for row, pair in enumerate(names):
        shared = by_pair.get_group(pair).unique()
        axes.plot(shared, [row] * len(shared), "|", color=MUTED, markersize=12)
    axes.plot(pairs["shared_edges"], range(len(pairs)), "o", color=ACCENT, clip_on=False)
    axes.set_yticks(range(len(pairs)), [f"{one[:25]} and {other[:25]}" for one, other in names])
    axes.set(xlabel="Shared edges", ylim=(len(pairs) - 0.5, -0.5))
    axes.locator_params(axis="x", integer=True)
