"""The one parallel map: repeated random work whose results do not depend on the thread count."""

import zlib
from collections.abc import Callable, Iterable
from typing import TypeVar

import joblib
import numpy as np

from geneloom.core.options import Options
from geneloom.core.progress import track

T = TypeVar("T")


def seeded_map(
    task: Callable[[np.random.Generator], T], count: int, label: str, options: Options
) -> Iterable[T]:
    """Run `task` `count` times on threads and yield the results in order.

    Each run has its own generator, made from the seed, the label and the run's number. So two maps
    with different labels are independent, and a longer map starts with a shorter one's results.
    """
    stream = zlib.crc32(label.encode())
    runs = (
        joblib.delayed(task)(np.random.default_rng([options.seed, stream, run]))
        for run in range(count)
    )
    threads = max(1, min(count, options.threads or joblib.cpu_count()))
    results = joblib.Parallel(threads, prefer="threads", return_as="generator")(runs)
    return track(results, label, count)
