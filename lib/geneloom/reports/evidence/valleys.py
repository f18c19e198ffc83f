"""The result folder of `evidence valleys`."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from geneloom.core.errors import counted
from geneloom.evidence.valleys import PROMINENCE, ValleyResult
from geneloom.io.regions import chromosome
from geneloom.reports.folder import Output

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHOWN = 9


def output(result: ValleyResult, report: bool = True) -> Output:
    """The files of a result; `output(result).save(folder)` writes them as the command does."""
    regions = result.regions
    figures = {
        **{name: int(total) for name, total in result.marks.sum(numeric_only=True).items()},
        "regions": len(regions),
        "bases": int((regions["end"] - regions["start"]).sum()),
    }
    files = Output("evidence valleys", result.options, result.origins, result.warnings, figures)
    files.headline = _verdict(figures, result.options.smoothing)
    files.add_tables(regions=regions, valleys=result.valleys, marks=result.marks)
    bed = regions[["chrom", "start", "end"]].to_csv(sep="\t", header=False, index=False)
    files.add_bytes("regions.bed", bed.encode())
    if report:
        from geneloom.view.figures import png
        from geneloom.view.page import Block, Listing, Page, Picture

        marks = result.marks.rename(columns=lambda name: name.replace("_", " ").capitalize())
        sections: dict[str, list[Block]] = {"Marks": [Listing(marks)]}
        if result.tracks:
            picture = files.add_bytes("tracks.png", png(partial(_draw, result)))
            caption = (
                "Each mark's highest peaks: the signal in grey, smoothed in black. Prominent "
                "valleys are pink, the others yellow."
            )
            sections["Tracks"] = [Picture(picture, caption)]
        files.add_report(Page("Valleys within peaks", files.headline, sections))
    return files


def _verdict(figures: dict[str, int], smoothing: int) -> list[str]:
    peaks = counted(figures["peaks"], "peak")
    united = f"{counted(figures['regions'], 'region')} of {figures['bases']:,} bases in all"
    if "valleys" not in figures:
        return [f"{peaks}, kept whole, unite into {united}."]
    if not figures["valleys"]:
        return [
            f"No valley in {peaks}: the signal never dips deep enough between two summits. Lower "
            "--smoothing or raise --depth; for open chromatin or a factor, give --whole-peaks."
        ]
    found = f"{counted(figures['valleys'], 'valley')} in {peaks}, united into {united}."
    flanks = (
        f"{figures['prominent']:,} are prominent: both summits reach {PROMINENCE:.0%} of the "
        "peak's height. The others lie in low flanks, and may be noise."
    )
    if not smoothing:
        return [found, flanks]
    others = f"{figures['at_half_smoothing']:,}, and twice {figures['at_double_smoothing']:,}"
    return [found, f"{flanks} Half the smoothing would give {others}."]


def _draw(result: ValleyResult, figure: "Figure") -> None:
    from geneloom.view.style import ACCENT, INK, PALETTE

    tracks, valleys = result.tracks[:_SHOWN], result.valleys
    figure.set_size_inches(10, 1.6 * len(tracks))
    figure.set_layout_engine("constrained")
    for axes, track in zip(figure.subplots(len(tracks), squeeze=False).flat, tracks, strict=True):
        step, end = len(track.raw) // 20_000 + 1, track.start + len(track.raw)
        at = np.arange(track.start, end, step)
        axes.fill_between(at, track.raw[::step], color="#C5C8CE", lw=0)
        axes.plot(at, track.smooth[::step], color=INK, lw=1)
        own = valleys[(valleys["mark"] == track.mark) & valleys["bottom"].between(track.start, end)]
        for valley in own[own["chrom"].map(chromosome) == chromosome(track.chrom)].itertuples():
            colour = ACCENT if valley.prominent else PALETTE[3]
            axes.axvspan(valley.start, valley.end, color=colour, alpha=0.3, lw=0)
        axes.set_title(f"{track.mark}, {track.chrom}", loc="left", fontsize=9)
        axes.set(xlim=(track.start, end), ylim=(0, None), ylabel="Signal")
        axes.xaxis.set_major_formatter("{x:,.0f}")
