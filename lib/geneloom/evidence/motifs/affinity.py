"""Garnet's affinity of a motif for a region, in the real sequence and in a shuffled one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import joblib
import numpy as np
from Bio.motifs import Motif

from geneloom.core.arrays import Floats, Ints
from geneloom.core.kernel import kernel
from geneloom.core.options import Options
from geneloom.core.progress import track
from geneloom.evidence.motifs.scanner import Scanner, strands
from geneloom.evidence.motifs.scores import cutoffs, log_odds
from geneloom.evidence.motifs.shuffle import shuffled
from geneloom.io.sequences import Bases, Excerpts

_BASE = 10.0
_BLOCK_BASES, _BLOCK_CELLS = 2**20, 2**22


@dataclass(frozen=True)
class Model:
    """A site counts from the score `weak` on, and counts tenfold at `strong`."""

    weights: Floats
    weak: float
    strong: float

    @classmethod
    def of(cls, motif: Motif, background: Floats) -> "Model":
        weights = log_odds(motif, background)
        weak, strong = cutoffs(weights, background, 1e-3, 1e-4)
        weak = min(weak, 0.95)
        return cls(weights, weak, max(strong, weak + 0.05))


def affinity(bases: Bases, bounds: Ints, models: list[Model]) -> Floats:
    """Regions by motifs: a / (20 + a), where a sums 10 ** ((score - weak) / (strong - weak)).

    Each start counts once, on its better strand.
    """
    scanner, scratch = Scanner(bases), np.zeros(len(bases))
    region = np.repeat(np.arange(len(bounds) - 1, dtype=np.int32), np.diff(bounds))
    sums = np.zeros((len(models), len(bounds) - 1))
    for model, total in zip(models, sums, strict=True):
        plus, minus = (scanner.sites(weights, model.weak) for weights in strands(model.weights))
        starts, scores = np.append(plus[0], minus[0]), np.append(plus[1], minus[1])
        worth = np.exp((scores - model.weak) * (np.log(_BASE) / (model.strong - model.weak)))
        _add(total, region, starts, worth, scratch)
    sums /= 2 * _BASE + sums
    return sums.T.copy()


@kernel
def _add(total: Floats, region: Ints, starts: Ints, worth: Floats, best: Floats) -> None:
    for site, start in enumerate(starts):
        total[region[start]] += max(worth[site] - best[start], 0.0)
        best[start] = worth[site]
    for start in starts:
        best[start] = 0


def affinities(
    excerpts: Excerpts, models: list[Model], options: Options
) -> Iterator[tuple[int, Floats, Floats]]:
    """For each block of regions: the number of its first, its affinities, and those by chance."""
    bounds = excerpts.bounds
    load = bounds[:-1] // _BLOCK_BASES + np.arange(len(bounds) - 1) * len(models) // _BLOCK_CELLS
    cuts = [*np.flatnonzero(np.diff(load, prepend=-1)).tolist(), len(load)]

    def scan(first: int, last: int) -> tuple[int, Floats, Floats]:
        bases, own = excerpts.bases[bounds[first] : bounds[last]], bounds[first : last + 1]
        control = shuffled(bases, np.random.default_rng([options.seed, first]))
        return first, affinity(bases, own, models), affinity(control, own, models)

    pool = joblib.Parallel(options.threads or -1, prefer="threads", return_as="generator")
    yield from track(
        pool(joblib.delayed(scan)(*cut) for cut in pairwise(cuts)), "Scanning", len(cuts) - 1
    )
