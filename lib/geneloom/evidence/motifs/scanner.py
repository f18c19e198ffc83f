"""The sites of many weight matrices in one sequence.

Positions are sorted by the eight bases that start there, and each keeps the 32 bases around it in
one word. A matrix then visits only the 8-mers that could be part of a site, and scores the rest
of a word by table, four bases at a time. No site is missed.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from geneloom.core.arrays import Floats, Ints
from geneloom.core.kernel import kernel
from geneloom.io.sequences import UNKNOWN, Bases

_BEFORE, _ANCHOR, _WORD = 12, 8, 32
#: A score this close to the threshold reaches it, whatever the order of its sum.
SLACK = 1e-9


class Scanner:
    """An index of a sequence, at 13 bytes a base. Threads may share it.

    >>> from geneloom.io.sequences import encode
    >>> gat = np.eye(4)[[2, 0, 3]]
    >>> Scanner(encode(b"ccGATnATCc")).sites(gat, 3)[0].tolist()
    [2]
    """

    def __init__(self, bases: Bases) -> None:
        self._bases = bases
        self._index = _index(bases)

    def sites(self, weights: Floats, threshold: float) -> tuple[Ints, Floats]:
        """The starts and scores of the windows that reach the threshold, in no useful order.

        `weights` has a row of A, C, G and T for each position. No window holds an unknown base.
        """
        matrix = np.ascontiguousarray(weights, np.float64)
        return _sites(self._bases, *self._index, matrix, threshold - SLACK)


def strands(weights: Floats) -> tuple[Floats, Floats]:
    """The matrix, and the one that finds its sites on the other strand."""
    return weights, weights[::-1, ::-1]


@kernel
def _index(bases: Bases) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], Bases]:
    """Where each 8-mer's entries begin; their words and positions; the known bases from each."""
    size = len(bases)
    first = np.zeros(4**_ANCHOR + 2, np.uint32)
    words, places = np.empty(size, np.uint64), np.empty(size, np.int32)
    for filling in (False, True):
        word = np.uint64(0)
        for place in range(_BEFORE + 1 - _WORD, size):
            last = place + _WORD - _BEFORE - 1
            word = word >> np.uint64(2) | np.uint64(bases[last] & 3 if last < size else 0) << 62
            if place < 0 or bases[place] == UNKNOWN:
                continue
            kmer = np.int64(word >> np.uint64(2 * _BEFORE)) & 0xFFFF
            if filling:
                words[first[kmer + 1]], places[first[kmer + 1]] = word, place
                first[kmer + 1] += 1
            else:
                first[kmer + 2] += 1
        if not filling:
            first[:] = np.cumsum(first)
    known, run = np.empty(size, np.uint8), 0
    for place in range(size - 1, -1, -1):
        run = 0 if bases[place] == UNKNOWN else min(run + 1, 255)
        known[place] = run
    return first, words, places, known


@kernel
def _anchor(weights: Floats) -> int:
    """The first of the eight columns that tell most, such that the word holds all that it can."""
    width = len(weights)
    telling = np.array([row.max() - row.mean() for row in weights])
    spill = width - (_WORD - _BEFORE)
    low, high = max(0, min(spill, _BEFORE)), min(max(spill, _BEFORE), max(width - _ANCHOR, 0))
    return low + int(
        np.array([telling[a : a + _ANCHOR].sum() for a in range(low, high + 1)]).argmax()
    )


@kernel
def _tables(weights: Floats, offset: int) -> Floats:
    """The score of each value of each byte of a word that starts at column `offset`."""
    tables = np.zeros((_WORD // 4, 256))
    for column in range(max(offset, 0), min(offset + _WORD, len(weights))):
        byte, pair = divmod(column - offset, 4)
        for value in range(256):
            tables[byte, value] += weights[column, value >> 2 * pair & 3]
    return tables


@kernel
def _sites(
    bases: Bases,
    first: NDArray[Any],
    words: NDArray[Any],
    places: NDArray[Any],
    known: Bases,
    weights: Floats,
    threshold: float,
) -> tuple[Ints, Floats]:
    width, anchor = len(weights), _anchor(weights)
    offset = anchor - _BEFORE
    t = _tables(weights, offset)
    outside = [c for c in range(width) if not offset <= c < offset + _WORD]
    need = threshold - sum([weights[c].max() for c in outside])
    need_of_anchor = need - sum([t[byte].max() for byte in (0, 1, 2, 5, 6, 7)])
    lows = np.argsort(-t[3])
    starts, scores = np.empty(len(bases) + 1, np.int32), np.empty(len(bases) + 1)
    found = np.uint64(0)
    for high in range(256):
        for low in lows:
            core = t[4, high] + t[3, low]
            if core < need_of_anchor:
                break
            kmer = high << 8 | low
            for entry in range(np.uint64(first[kmer]), np.uint64(first[kmer + 1])):
                w = np.int64(words[entry])
                left = t[0, w & 255] + t[1, w >> 8 & 255] + t[2, w >> 16 & 255]
                right = t[5, w >> 40 & 255] + t[6, w >> 48 & 255] + t[7, w >> 56 & 255]
                score = core + left + right
                starts[found], scores[found] = entry, score
                found += np.uint64(score >= need)
    kept = 0
    for candidate in range(found):
        start, score = places[starts[candidate]] - anchor, scores[candidate]
        if start >= 0 and known[start] >= width:
            for column in outside:
                score += weights[column, bases[start + column]]
            starts[kept], scores[kept] = start, score
            kept += score >= threshold
    return starts[:kept].copy(), scores[:kept].copy()
