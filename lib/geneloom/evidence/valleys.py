"""Valleys within the peaks of histone marks, where factors can reach the DNA (Wilson 2016)."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from geneloom.core.arrays import Floats, Ints
from geneloom.core.errors import InputError, counted, some
from geneloom.core.kernel import kernel
from geneloom.core.progress import track
from geneloom.evidence.binding_options import ValleyOptions
from geneloom.io import cells
from geneloom.io.regions import chromosome, note_absent, read_regions
from geneloom.io.signal import Coverage, Signal, read_signal
from geneloom.io.tables import Source, Table

MAX_PEAK, PROMINENCE = 10_000_000, 0.2
_REACH, _TRACKS = 4, 3
#: Whether a signal fits is judged on a sample of peaks, each against the bases on both sides.
_SAMPLE, _FEWEST, _FLANK = 1000, 20, 500
_LEAST_RAISED, _CLEAR_GAIN = 2 / 3, 0.1
_COLUMNS = {
    "chrom": str,
    "start": int,
    "end": int,
    "bottom": int,
    "depth": float,
    "prominent": bool,
}


@dataclass(frozen=True)
class Track:
    """One peak's signal, for drawing."""

    mark: str
    chrom: str
    start: int
    raw: Floats
    smooth: Floats


@dataclass(frozen=True, repr=False)
class ValleyResult:
    regions: pd.DataFrame
    """The valleys of all marks, merged where they overlap."""
    valleys: pd.DataFrame
    """Each mark's own. One is `prominent` if both summits reach a fifth of the peak's height."""
    marks: pd.DataFrame
    tracks: list[Track]
    options: ValleyOptions
    origins: dict[str, dict[str, str] | None]
    warnings: list[str]


def find_valleys(
    peaks: Sequence[Source], signals: Sequence[Signal | str | PathLike[str]] = (), **settings: Any
) -> ValleyResult:
    """Find the valleys in each mark's peaks, and unite them.

    Parameters
    ----------
    peaks, signals
        For each mark, in the same order: its peaks, and its coverage as bigWig or bedGraph.
    settings
        The fields of `ValleyOptions`.
    """
    options = ValleyOptions(**settings)
    if not peaks or (len(peaks) != len(signals) and not options.whole_peaks):
        raise InputError(
            f"There are {counted(len(peaks), 'peak file')} and {counted(len(signals), 'signal')}. "
            "Give one --signal for each --peaks, in the same order, or give --whole-peaks."
        )
    tables = [read_regions(source, "peaks") for source in peaks]
    names = [table.origin["file"] if table.origin else "mark" for table in tables]
    notes = [note for table in tables for note in table.notes]
    origins, found, marks, tracks, contrasts = {}, [], [], [], []
    samples = [table.frame.iloc[:: len(table.frame) // _SAMPLE + 1] for table in tables]
    sources = [read_signal(source) for source in signals]
    for number, (table, name) in enumerate(zip(tables, names, strict=True), 1):
        mark = name if names.count(name) == 1 else f"{name} {number}"
        origins[f"peaks_{number}"] = table.origin
        if options.whole_peaks:
            found.append(table.frame.assign(mark=mark))
            marks.append({"mark": mark, "peaks": len(table.frame)})
            continue
        signal, margin = sources[number - 1], max(2 * _REACH * options.smoothing, _FLANK)
        coverage = signal.near(pd.concat([table.frame, *samples]), margin)
        origins[f"signal_{number}"] = coverage.origin
        covered = _covered(table, coverage, signal.where, notes)
        valleys, rough, broad, shown = _survey(covered, coverage, mark, options)
        if not shown:
            raise InputError(
                f"{signal.where} is zero in every peak. {table.where} may belong to another "
                "signal: give both in the same order, and from the same assembly."
            )
        contrasts.append([_contrast(sample, coverage) for sample in samples])
        found.append(valleys.assign(mark=mark))
        tracks += shown
        marks.append(
            {"mark": mark, "signal": signal.path.name, "peaks": len(covered)}
            | {"valleys": len(valleys), "prominent": int(valleys["prominent"].sum())}
            | {"at_half_smoothing": rough, "at_double_smoothing": broad}
        )
    if contrasts:
        _check_pairs(np.array(contrasts), tables, sources)
    valleys = pd.concat(found, ignore_index=True).astype({"chrom": str})
    spelling = {chromosome(name): name for name in sorted(valleys["chrom"].unique())}
    valleys["chrom"] = valleys["chrom"].map(lambda name: spelling[chromosome(name)])
    valleys = valleys.sort_values(["chrom", "start", "end", "mark"], ignore_index=True)
    return ValleyResult(
        _united(valleys), valleys, pd.DataFrame(marks), tracks, options, origins, notes
    )


def _covered(table: Table, coverage: Coverage, where: str, notes: list[str]) -> pd.DataFrame:
    peaks = table.frame
    if (wide := peaks["end"] - peaks["start"] > MAX_PEAK).any():
        problem = f"the peak from {{value}} is over {MAX_PEAK:,} bases long. Give called peaks."
        cells.refuse(peaks["start"], wide, table.where, problem)
    present = peaks["chrom"].map(chromosome).isin(map(chromosome, coverage.chromosomes)).to_numpy()
    notes += note_absent(table, present, coverage.chromosomes, where)
    return peaks[present & (peaks["end"] > peaks["start"])]


def _contrast(peaks: pd.DataFrame, coverage: Coverage) -> tuple[int, int]:
    """In how many peaks the signal is higher than beside them, and in how many lower."""
    known, higher, lower = set(map(chromosome, coverage.chromosomes)), 0, 0
    for chrom, start, end in peaks.itertuples(index=False):
        if chromosome(chrom) in known and 0 < end - start <= MAX_PEAK:
            raw = coverage.values(chrom, start - _FLANK, end + _FLANK)
            rise = round(raw[_FLANK:-_FLANK].mean() - raw.mean(), 9)
            higher, lower = higher + (rise > 0), lower + (rise < 0)
    return higher, lower


def _check_pairs(contrasts: Ints, peaks: list[Table], signals: list[Signal]) -> None:
    """Refuse signals that fit the peaks clearly better in another order, or not at all."""
    higher, judged = contrasts[..., 0].T, contrasts.sum(axis=2).T
    raised = np.where(judged >= _FEWEST, higher / np.maximum(judged, 1), np.nan)
    # A signal that is flat at another mark's peaks fits them no better than chance.
    fit = np.where(judged.max(axis=1, keepdims=True) >= _FEWEST, np.nan_to_num(raised, nan=0.5), 0)
    own, best = linear_sum_assignment(fit, maximize=True)
    if fit[own, best].sum() - fit.trace() > _CLEAR_GAIN:
        order = some([signals[number].path.name for number in best], len(best))
        raise InputError(
            f"The signals fit the peaks better in the order {order}. Give each --signal in the "
            "same place as its --peaks."
        )
    for table, signal, share in zip(peaks, signals, raised.diagonal(), strict=True):
        if share < _LEAST_RAISED:
            raise InputError(
                f"{signal.where} is higher in only {share:.0%} of the peaks than beside them. "
                f"{table.where} needs the signal that it was called on, of the same assembly."
            )


def _survey(
    peaks: pd.DataFrame, coverage: Coverage, mark: str, options: ValleyOptions
) -> tuple[pd.DataFrame, int, int, list[Track]]:
    """A mark's valleys, their number at half and twice the smoothing, and its highest peaks."""
    margin = 2 * _REACH * options.smoothing
    bells = [_bell(options.smoothing * factor) for factor in (1, 0.5, 2)]
    rows, rough, broad = [], 0, 0
    highest: list[tuple[float, Track]] = []
    for chrom, start, end in track(peaks.itertuples(index=False), "Peaks", len(peaks)):
        raw = coverage.values(chrom, start - margin, end + margin).clip(min=0)
        smooth, *others = (
            np.convolve(
                raw[margin - len(bell) // 2 :][: end - start + len(bell) - 1], bell, "valid"
            )
            for bell in bells
        )
        own, finer, coarser = (sweep(curve, options.depth) for curve in (smooth, *others))
        rough, broad, height = rough + len(finer), broad + len(coarser), smooth.max()
        for low, high, bottom, left, right in own.tolist():
            summit = min(smooth[left], smooth[right])
            depth, prominent = smooth[bottom] / summit, summit >= PROMINENCE * height
            width = min(max(high - low, options.min_width), end - start)
            low = min(max((low + high - width) // 2, 0), end - start - width)
            rows.append((chrom, start + low, start + low + width, start + bottom, depth, prominent))
        if height:
            highest.append(
                (-height, Track(mark, chrom, start, raw[margin:][: end - start], smooth))
            )
            highest = sorted(highest, key=lambda item: item[0])[:_TRACKS]
    valleys = pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS).round({"depth": 4})
    return valleys, rough, broad, [shown for _, shown in highest]


def _bell(sigma: float) -> Floats:
    reach = int(_REACH * sigma)
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / (sigma or 1)) ** 2)
    return bell / bell.sum()


@kernel
def sweep(signal: Floats, depth: float) -> Ints:
    """A row for each valley: its start, end and bottom, and the summits to its left and right."""
    summits, bottoms, bottom = [0], [0][:0], -1
    for place, value in enumerate(signal):
        if bottom >= 0 and signal[bottom] < depth * value:
            summits.append(place)
            bottoms.append(bottom)
            bottom = -1
        elif bottom >= 0:
            bottom = place if value < signal[bottom] else bottom
        elif value > signal[summits[-1]]:
            summits[-1] = place
        elif value < depth * signal[summits[-1]]:
            bottom = place
    valleys = np.empty((len(bottoms), 5), np.int64)
    for row, bottom in enumerate(bottoms):
        left, right, low, high = summits[row], summits[row + 1], bottom, bottom
        rim = depth * min(signal[left], signal[right])
        while signal[low - 1] < rim:
            low -= 1
        while signal[high] < rim:
            high += 1
        valleys[row] = low, high, bottom, left, right
    return valleys


def _united(valleys: pd.DataFrame) -> pd.DataFrame:
    reach = valleys.groupby("chrom")["end"].cummax().groupby(valleys["chrom"]).shift(fill_value=-1)
    groups = valleys.groupby((valleys["start"] >= reach).cumsum())
    regions = groups.agg(chrom=("chrom", "first"), start=("start", "min"), end=("end", "max"))
    marks = valleys["mark"].to_numpy()
    regions["marks"] = [", ".join(sorted(set(marks[rows]))) for rows in groups.indices.values()]
    if "prominent" in valleys:
        regions["prominent"] = groups["prominent"].any()
    return regions.reset_index(drop=True)
