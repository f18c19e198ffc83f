"""The result folder of `evidence interactome`."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from geneloom.core.errors import counted
from geneloom.evidence.interactions.build import Interactome
from geneloom.reports.folder import Output

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def output(result: Interactome, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    edges, proteins = result.edges, len(result.network.nodes)
    figures = {"format": result.format, "taxon": result.taxon, "edges": len(edges)}
    figures |= {"proteins": proteins, "rows_left_out": dict(sorted(result.skipped.items()))}
    files = Output("evidence interactome", result.options, result.origins, result.warnings, figures)
    left_out = ", ".join(f"{why} {rows:,}" for why, rows in result.skipped.most_common())
    files.headline = [
        f"{counted(len(edges), 'interaction')} among {counted(proteins, 'protein')} score at least "
        f"{result.options.min_score:g} ({result.format}, taxon {result.taxon or 'unknown'}).",
        f"Rows left out: {left_out or 'none'}.",
    ]
    files.add_network(result.network)
    if report:
        _add_report(result, files)
    return files


def _add_report(result: Interactome, files: Output) -> None:
    from geneloom.view.figures import png
    from geneloom.view.page import Listing, Page, Picture

    page = Page("Interactome", files.headline)
    if len(result.edges):
        degree = pd.concat([result.edges["source"], result.edges["target"]]).value_counts()
        picture = png(partial(_draw, result.edges["weight"], degree))
        page.sections["Scores and partners"] = [
            Picture(picture, "All interactions that were kept.")
        ]
        hubs = degree.sort_index().nlargest(10).rename_axis("Protein").reset_index(name="Partners")
        page.sections["Hubs"] = [
            "These have the most partners, often because they are much studied or sticky. "
            "flow run exposes them with its control, and --exclude-proteins leaves them out.",
            Listing(hubs),
        ]
    files.add_report(page)


def _draw(weight: pd.Series, degree: pd.Series, figure: "Figure") -> None:
    figure.set_size_inches(10, 2.9)
    figure.subplots_adjust(0.08, 0.17, 0.98, 0.95, wspace=0.22)
    left, right = figure.subplots(1, 2)
    left.stairs(*np.histogram(weight, 50, (0, 1)), fill=True, color="#8A8F98")
    left.set(xlabel="Score", ylabel="Interactions")
    bins = np.arange(np.log2(degree.max()) + 1.5)
    right.stairs(*np.histogram(np.log2(degree), bins), fill=True, color="#8A8F98")
    right.set_xticks(bins, [f"{2**power:,.0f}" for power in bins])
    right.set(xlabel="Partners", ylabel="Proteins")
