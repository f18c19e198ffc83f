"""The control of a screen: how strong genes get when the screen is shuffled."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats, Ints
from geneloom.core.parallel import seeded_map
from geneloom.evidence.screen.counts import fold_changes
from geneloom.evidence.screen.options import ScreenOptions


@dataclass(frozen=True)
class Shuffles:
    """A gene's strength is its guides' summed fold change over the root of their number."""

    shuffled: str
    """`guides` among the genes or, if most genes have only one, the `samples` of each guide."""
    fdr: Floats
    """For each gene: shuffled genes that are as strong, over real ones that are."""
    p: float
    """The share of shuffles whose leading genes are as strong as the real ones, on average."""
    curve: pd.DataFrame
    """The `real` strengths, largest first, and the mean `shuffled` strength at each rank."""


def shuffle(normalised: Floats, sizes: Ints, options: ScreenOptions) -> Shuffles:
    """`normalised` has the guides of one gene after another, and `sizes` says how many."""
    controls, runs = len(options.control), options.randomizations
    changes, starts = fold_changes(normalised, controls), np.cumsum(sizes) - sizes
    by_guide = np.median(sizes) >= 2
    centre = np.median(changes) if by_guide else 0

    def strength(values: Floats) -> Floats:
        signed = np.round(np.add.reduceat(values - centre, starts) / np.sqrt(sizes), 9)
        return {"depleted": -signed, "enriched": signed, "both": abs(signed)}[options.direction]

    def run(rng: np.random.Generator) -> Floats:
        if by_guide:
            return np.sort(strength(rng.permutation(changes)))
        return np.sort(strength(fold_changes(rng.permuted(normalised, axis=1), controls)))

    real = strength(changes)
    rising, leading = np.sort(real), max(1, len(real) // 100)
    as_strong, total, beaten = np.ones(len(real)), np.zeros(len(real)), 1
    for random in seeded_map(run, runs, "Shuffled screens", options):
        as_strong += len(real) - np.searchsorted(random, rising)
        beaten += random[-leading:].sum() >= rising[-leading:].sum() - 1e-6
        total += random
    rates = as_strong / (runs + 1) / (len(real) - np.searchsorted(rising, rising))
    fdr = np.minimum.accumulate(rates)[np.searchsorted(rising, real)].clip(max=1)
    curve = pd.DataFrame({"real": rising[::-1], "shuffled": total[::-1] / runs})
    return Shuffles("guides" if by_guide else "samples", fdr, float(beaten / (runs + 1)), curve)
