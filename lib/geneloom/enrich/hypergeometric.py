"""Hypergeometric tails, and the minimum hypergeometric test of Eden et al. 2007. All in logs.

Of `total` genes, `size` are in the term; `drawn` are in the list, and `found` in both.
`lf` holds the logs of the factorials up to `total`.
"""

from math import exp, log, log1p

import numpy as np
from scipy.special import gammaln

from geneloom.core.arrays import Floats, Ints
from geneloom.core.kernel import kernel

#: Tails whose logs differ by less than this are equal but for rounding.
_SAME = 1e-9


def log_factorials(total: int) -> Floats:
    return gammaln(np.arange(total + 1) + 1.0)


@kernel
def _choose(lf: Floats, n: int, k: int) -> float:
    return lf[n] - lf[k] - lf[n - k]


@kernel
def _point(lf: Floats, size: int, drawn: int, found: int) -> float:
    total = len(lf) - 1
    ways = _choose(lf, size, found) + _choose(lf, total - size, drawn - found)
    return ways - _choose(lf, total, drawn)


@kernel
def _tail(lf: Floats, size: int, drawn: int, found: int) -> float:
    """P(X >= found), summed away from the mean so that the terms fall."""
    total = len(lf) - 1
    rest = total - size - drawn
    if found <= max(0, -rest):
        return 0.0
    if found > min(size, drawn):
        return -np.inf
    term = whole = 1.0
    if found * total > size * drawn:
        for k in range(found, min(size, drawn)):
            term *= (size - k) * (drawn - k) / ((k + 1) * (rest + k + 1))
            whole += term
            if term < 1e-14 * whole:
                break
        return min(_point(lf, size, drawn, found) + log(whole), 0.0)
    for k in range(found - 1, max(0, -rest), -1):
        term *= k * (rest + k) / ((size - k + 1) * (drawn - k + 1))
        whole += term
        if term < 1e-14 * whole:
            break
    return log1p(-exp(_point(lf, size, drawn, found - 1)) * whole)


@kernel
def log_tails(lf: Floats, size: Ints, drawn: int, found: Ints) -> Floats:
    """For each term, the chance of finding at least as many genes."""
    tails = np.empty(len(size))
    for term in range(len(size)):
        tails[term] = _tail(lf, size[term], drawn, found[term])
    return tails


@kernel
def _within(lf: Floats, size: int, drawn: int, found: int, limit: float) -> bool:
    """Whether the tail is at most `limit`. Its first term, or a geometric bound, mostly decides."""
    rest = len(lf) - 1 - size - drawn
    if max(0, -rest) < found <= drawn:
        excess = _point(lf, size, drawn, found) - limit
        if excess > 0:
            return False
        ratio = (size - found) * (drawn - found) / ((found + 1) * (rest + found + 1))
        if exp(excess) < 1 - ratio:
            return True
    return _tail(lf, size, drawn, found) <= limit


@kernel
def _last_within(lf: Floats, size: int, found: int, limit: float, low: int, guess: int) -> int:
    """The longest list, `low` or longer, in which `found` genes have a tail of at most `limit`."""
    high, step = len(lf) - 1, 1
    while high - low > 1:
        if not low < guess < high:
            guess, step = (low + high) // 2, len(lf)
        if _within(lf, size, guess, found, limit):
            low, guess = guess, guess + step
        else:
            high, guess = guess, guess - step
        step = min(2 * step, len(lf))
    return low


@kernel
def _exact(lf: Floats, size: int, statistic: float, cut_before: Ints) -> float:
    """The chance that a random order reaches the statistic at some allowed cutoff.

    An order does so if it has b genes among the first n[b]. Orders are counted by the last b with
    exactly that many: `last[b]` is the chance of never qualifying again from there.
    """
    total = len(lf) - 1
    n, reach, stride = np.zeros(size + 1, np.int64), 0, 1
    for b in range(1, size + 1):
        further = _last_within(lf, size, b, statistic + _SAME, max(reach, b - 1), reach + stride)
        reach, stride, n[b] = further, further - reach, cut_before[further]
    last, onward, chance = np.zeros(size + 1), np.zeros(size + 1), 0.0
    for b in range(size, 0, -1):
        if n[b] < b or total - n[b] < size - b:
            continue
        onward[b], again = _choose(lf, total - n[b], size - b), 0.0
        for c in range(b + 1, size + 1):
            if last[c] > 0 and n[c] - n[b] >= c - b:
                again += last[c] * exp(_choose(lf, n[c] - n[b], c - b) + onward[c] - onward[b])
        last[b] = max(1 - again, 0.0)
        chance += last[b] * exp(_point(lf, size, n[b], b) - statistic)
    return min(statistic + log(max(chance, 1.0)), 0.0)


@kernel
def minimum_tails(
    lf: Floats, bounds: Ints, ranks: Ints, cut_after: Ints, cut_before: Ints
) -> Floats:
    """For each term: its exact p-value, its smallest tail, and `drawn` and `found` there.

    A term's genes stand at the ascending `ranks`, from 0, between two `bounds`. The list may be cut
    only between ties: `cut_after[r]` is the shortest list with rank r, and `cut_before[n]` the
    longest with at most n genes.
    """
    tests = np.zeros((len(bounds) - 1, 4))
    for term in range(len(tests)):
        own = ranks[bounds[term] : bounds[term + 1]]
        best = 0.0
        for found in range(len(own), 0, -1):
            drawn = cut_after[own[found - 1]]
            if found < len(own) and own[found] < drawn:
                continue
            if _within(lf, len(own), drawn, found, min(best + _SAME, -2 * _SAME)):
                best = _tail(lf, len(own), drawn, found)
                tests[term, 1], tests[term, 2], tests[term, 3] = best, drawn, found
        if best < 0:
            tests[term, 0] = _exact(lf, len(own), best, cut_before)
    return tests
