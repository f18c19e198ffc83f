"""Statistics that several methods share."""

import numpy as np

from geneloom.core.arrays import Floats, Mask


def empirical_p(as_extreme: Mask) -> Floats:
    """The p-values from a row for each random run. The real result counts as one more run.

    >>> empirical_p(np.array([[True, False], [False, False], [False, False]])).tolist()
    [0.5, 0.25]
    """
    return (1 + as_extreme.sum(axis=0)) / (1 + len(as_extreme))


def benjamini_hochberg(p: Floats, tests: int | None = None) -> Floats:
    """The q-values. If there were more `tests` than p-values, the others count as p = 1.

    >>> benjamini_hochberg(np.array([0.04, 0.01, 0.03]), tests=4).round(3).tolist()
    [0.053, 0.04, 0.053]
    """
    order, q = np.argsort(-p), np.empty(len(p))
    q[order] = np.minimum.accumulate(p[order] * (tests or len(p)) / np.arange(len(p), 0, -1))
    return np.minimum(q, 1)
