"""Weight matrices from counts, scaled so that a window scores from 0 to 1."""

import numpy as np
from Bio.motifs import Motif

from geneloom.core.arrays import Floats, Ints
from geneloom.core.kernel import kernel

PSEUDOCOUNT = 0.25
_STEPS = 10_000


def composition(gc: float) -> Floats:
    """The shares of A, C, G and T."""
    return np.array([1 - gc, gc, gc, 1 - gc]) / 2


def frequencies(motif: Motif) -> Floats:
    """A row of A, C, G and T for each position."""
    shares = motif.counts.normalize(PSEUDOCOUNT)
    return np.array([shares[base] for base in "ACGT"]).T


def rescaled(weights: Floats) -> Floats:
    """The same ranking of windows, with the worst at 0 and the best at 1."""
    above = weights - weights.min(axis=1, keepdims=True)
    return above / (above.max(axis=1).sum() or 1)


def log_odds(motif: Motif, background: Floats) -> Floats:
    return rescaled(np.log2(frequencies(motif) / background))


def cutoffs(weights: Floats, background: Floats, *chances: float) -> list[float]:
    """For each chance, the lowest score that a random window reaches no more often; at most 1."""
    tail = _tail(np.rint(weights * _STEPS).astype(np.int64, order="C"), background)
    return [min(int(np.count_nonzero(tail > chance)) / _STEPS, 1.0) for chance in chances]


@kernel
def _tail(steps: Ints, background: Floats) -> Floats:
    """The chance of reaching each whole score, by convolving the columns."""
    density = np.ones(1)
    for row in steps:
        before, density = density, np.zeros(len(density) + row.max())
        for base in range(4):
            shifted, share = density[row[base] :], background[base]
            for score in range(len(before)):
                shifted[score] += share * before[score]
    return np.cumsum(density[::-1])[::-1]
