"""The control of a screen: how strong genes get when the screen is shuffled."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats, Ints
from geneloom.core.parallel import seeded_map
from geneloom.evidence.screen.counts import fold_changes
from geneloom.evidence.screen.options import ScreenOptions

#: Noise depends on abundance, so a guide is compared with at least this many of like abundance.
_ALIKE = 200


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


def shuffle(normalised: Floats, factors: Floats, sizes: Ints, options: ScreenOptions) -> Shuffles:
    """`normalised` has the guides of one gene after another, and `sizes` says how many."""
    controls, runs = len(options.control), options.randomizations
    changes, starts = fold_changes(normalised, controls), np.cumsum(sizes) - sizes
    by_guide = np.median(sizes) >= 2
    centre = np.median(changes) if by_guide else 0
    abundance = normalised.mean(axis=1)  # the control's alone would share its noise with the change
    order = np.argsort(abundance, kind="stable")
    strata, back = np.array_split(order, np.clip(len(order) // _ALIKE, 1, 50)), np.argsort(order)
    pools = [changes[rows] for rows in strata]
    if not by_guide:
        noise = np.concatenate([_noise(normalised[rows], factors, controls) for rows in strata])
        noise, expected = noise[back], np.outer(abundance, factors)

    def strength(values: Floats) -> Floats:
        signed = np.round(np.add.reduceat(values - centre, starts) / np.sqrt(sizes), 9)
        return {"depleted": -signed, "enriched": signed, "both": abs(signed)}[options.direction]

    def run(rng: np.random.Generator) -> Floats:
        if by_guide:
            return np.sort(strength(np.concatenate([*map(rng.permutation, pools)])[back]))
        swapped = rng.permuted(normalised, axis=1)
        drawn = rng.poisson(rng.gamma(1 / noise, expected * noise)) / factors
        return np.maximum(*(np.sort(strength(fold_changes(n, controls))) for n in (swapped, drawn)))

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


def _noise(normalised: Floats, factors: Floats, controls: int) -> Floats:
    """For each count, the negative binomial dispersion among its group's replicates.

    A group of one sample takes that of the other group.
    """
    found = np.zeros(len(factors))
    for group in (slice(controls), slice(controls, None)):
        counts = normalised[:, group]
        if (size := counts.shape[1]) > 1 and counts.any():
            mean, variance = counts.mean(axis=1), counts.var(axis=1, ddof=1)
            excess = variance.sum() - mean.sum() * (1 / factors[group]).mean()
            found[group] = max(excess / max((mean**2 - variance / size).sum(), 1), 1e-6)
    return np.broadcast_to(np.where(found, found, max(found.max(), 1e-6)), normalised.shape)
