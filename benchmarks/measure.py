"""Timing and printing that all benchmarks share."""

import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

SHARED = Path(__file__).resolve().parents[2] / "shared"
GENELOOM = [sys.executable, "-m", "geneloom_tools"]


def timed(work: Callable[[], Any], repeats: int = 1) -> tuple[float, Any]:
    """The median wall time, and the last result."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return median(times), result


def apart(work: Callable[..., Any], *arguments: Any) -> Any:
    """Call in a new process. Some peers bring libraries that clash, or hold on to memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def command(*words: object, repeats: int = 1) -> tuple[float, float]:
    """A whole command's median wall time, and its peak memory in GB."""
    return apart(_command, [str(word) for word in words], repeats)


def _command(words: list[str], repeats: int) -> tuple[float, float]:
    def run() -> float:
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"Failed: {' '.join(words)}")
        return usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)

    return timed(run, repeats)


def show(label: str, seconds: float, ours: float | None = None, note: str = "") -> None:
    ratio = f"{seconds / ours:,.1f}x ours" if ours else ""
    print(f"  {label:<58}{seconds:9.3f} s {ratio:>14}  {note}", flush=True)
