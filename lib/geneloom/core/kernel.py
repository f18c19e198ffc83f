"""The decorator for compiled functions."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba

from geneloom.core.cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F, **options: Any) -> F:
    """Compile with Numba on first use, cache the result on disk, and run without the GIL.

    Numba notices edits only to the function's own file, so kernels that call each other share one.
    """
    chosen = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = chosen or str(cache_folder() / "numba")
    try:
        return numba.njit(cache=True, nogil=True, error_model="numpy", **options)(function)
    finally:
        numba.config.CACHE_DIR = chosen


def fast_kernel(function: F) -> F:
    """A kernel whose sums may be reordered, so that they vectorise. It must not meet NaN."""
    return kernel(function, fastmath=True)
