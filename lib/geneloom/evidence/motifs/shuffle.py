"""Random sequence with the same pairs of neighbouring bases (Altschul and Erickson)."""

import numpy as np

from geneloom.core.kernel import kernel
from geneloom.io.sequences import UNKNOWN, Bases


@kernel
def shuffled(bases: Bases, random: np.random.Generator) -> Bases:
    """Shuffle each stretch between unknown bases, keeping its count of every dinucleotide."""
    result, start = bases.copy(), 0
    for end in range(len(bases) + 1):
        if end == len(bases) or bases[end] == UNKNOWN:
            if end - start > 3:
                _walk(result[start:end], random)
            start = end + 1
    return result


@kernel
def _walk(bases: Bases, random: np.random.Generator) -> None:
    """A uniform Euler path. The last exit from each base comes from a random tree."""
    pairs = np.zeros((4, 4), np.int64)
    for place in range(len(bases) - 1):
        pairs[bases[place], bases[place + 1]] += 1
    left, exits = pairs.sum(axis=1), np.full(4, -1)
    settled = left == 0
    settled[bases[-1]] = True
    for origin in range(4):  # Wilson's loop-erased walks
        base = origin
        while not settled[base]:
            exits[base] = _draw(pairs, base, left[base], random.random())
            base = exits[base]
        base = origin
        while not settled[base]:
            settled[base] = True
            pairs[base, exits[base]] -= 1
            left[base] -= 1
            base = exits[base]
    for place in range(1, len(bases)):
        base = bases[place - 1]
        if left[base]:
            bases[place] = _draw(pairs, base, left[base], random.random())
            pairs[base, bases[place]] -= 1
            left[base] -= 1
        else:
            bases[place] = exits[base]


@kernel
def _draw(pairs: np.ndarray, base: int, total: int, uniform: float) -> int:
    pick, a, c, g = int(uniform * total), pairs[base, 0], pairs[base, 1], pairs[base, 2]
    return int(pick >= a) + int(pick >= a + c) + int(pick >= a + c + g)
