"""Coverage along a genome, from bigWig or bedGraph."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from geneloom.core.arrays import Floats
from geneloom.core.errors import InputError
from geneloom.io import cells
from geneloom.io.regions import MAX_POSITION, by_chromosome, chromosome
from geneloom.io.streams import Stream, unpacked

_BIGWIG = (b"\x26\xfc\x8f\x88", b"\x88\x8f\xfc\x26")
_ROW = re.compile(r"\s*[^#\s]\S*\s+[\d.e+]+\s+[\d.e+]+\s+\S+\s*$")
_MEND = "Give bigWig, or bedGraph: chromosome, start, end and value, separated by tabs."


@dataclass(frozen=True)
class Coverage:
    """`values(chrom, start, end)` has a number for each base: 0 where the file has none."""

    values: Callable[[str, int, int], Floats]
    chromosomes: list[str]
    origin: dict[str, str]


@dataclass(frozen=True)
class Signal:
    path: Path
    where: str

    def near(self, regions: pd.DataFrame, margin: int) -> Coverage:
        """The signal within `margin` of the regions. The rest of the file is not kept."""
        with unpacked(self.path, self.where) as file:
            start = file.peek(4)  # type: ignore[attr-defined]
            if start.startswith(_BIGWIG):
                return self._bigwig()
            stream = Stream(file, self.path.name)
            windows = {
                key: (
                    np.sort(regions["start"].to_numpy()[rows]) - margin,
                    np.sort(regions["end"].to_numpy()[rows]) + margin,
                )
                for key, rows in by_chromosome(regions).items()
            }
            kept: dict[str, list[pd.DataFrame]] = {}
            names: set[str] = set()
            for chunk in self._chunks(stream):
                names.update(chunk["chrom"].unique())
                for key, rows in by_chromosome(chunk).items():
                    if key in windows:
                        part, (starts, ends) = chunk.iloc[rows, 1:], windows[key]
                        near = starts.searchsorted(part["end"]) > ends.searchsorted(part["start"])
                        kept.setdefault(key, []).append(part[near])
        steps = {key: self._steps(pd.concat(kept.pop(key))) for key in list(kept)}

        def values(chrom: str, start: int, end: int) -> Floats:
            edges, heights = steps[chromosome(chrom)]
            low, high = edges.searchsorted((start, end), "right")
            return np.repeat(heights[low : high + 1], np.diff(np.r_[start, edges[low:high], end]))

        return Coverage(values, sorted(names), stream.origin)

    def _chunks(self, stream: Stream) -> Iterator[pd.DataFrame]:
        text = stream.text()
        head = enumerate(islice(text, 100), 1)
        line, first = next((row for row in head if _ROW.match(row[1])), (0, ""))
        if not line:
            raise InputError(f"{self.where}: no line of four columns at its start. {_MEND}")
        names = ["chrom", "start", "end", "value"]
        opening = pd.DataFrame([first.split()], columns=names)
        rest = pd.read_csv(
            text,
            sep=r"\s+",
            names=[*names, "more"],
            dtype={"chrom": object},
            keep_default_na=False,
            na_values=[""],
            skip_blank_lines=False,
            low_memory=False,
            chunksize=2**19,
        )
        try:
            yield self._checked(opening.set_axis([line]))
            for chunk in rest:
                if not isinstance(chunk.index, pd.RangeIndex):
                    raise pd.errors.ParserError(f"line {line + 1} has too many")
                yield self._checked(chunk.set_axis(chunk.index + line + 1))
        except pd.errors.ParserError:
            raise InputError(f"{self.where}: a line has too many columns. {_MEND}") from None

    def _checked(self, chunk: pd.DataFrame) -> pd.DataFrame:
        chrom = chunk["chrom"]
        aside = [name for name in chrom.dropna().unique() if name.startswith(("#", "track", "```"))]
        chunk = chunk[chrom.notna() & ~chrom.isin(aside)]
        numbers = chunk[["start", "end", "value"]].apply(pd.to_numeric, errors="coerce")
        start, end, value = (numbers[name].astype(float) for name in numbers)
        sound = (start >= 0) & (start <= end) & (end <= MAX_POSITION) & (start % 1 + end % 1 == 0)
        sound &= np.isfinite(value) | chunk["value"].isin(["nan", "NaN", "NA"])
        if not sound.all():
            cells.refuse(
                chunk["chrom"], ~sound, self.where, f"not an interval and a number. {_MEND}"
            )
        return chunk[["chrom"]].assign(
            start=start.astype(np.int64), end=end.astype(np.int64), value=value.fillna(0)
        )

    def _steps(self, rows: pd.DataFrame) -> tuple[np.ndarray, Floats]:
        """Where the signal changes, and its height before each change and after the last."""
        rows = rows.drop_duplicates().sort_values(["start", "end"])
        if (overlaps := rows["start"] < rows["end"].shift(fill_value=0)).any():
            problem = "the interval from {value} overlaps another. Give one track of coverage."
            cells.refuse(rows["start"], overlaps, self.where, problem)
        heights = np.zeros(2 * len(rows) + 1)
        heights[1::2] = rows["value"]
        return rows[["start", "end"]].to_numpy().ravel(), heights

    def _bigwig(self) -> Coverage:
        try:
            import pybigtools
        except ImportError:
            raise InputError(
                f"{self.where} is bigWig, which needs the package pybigtools. Install it, or "
                "convert the file to bedGraph."
            ) from None
        damaged = InputError(f"{self.where}: the bigWig is damaged or gzipped. Copy or unpack it.")
        try:
            reader = pybigtools.open(self.path.open("rb"))
        except Exception:  # its errors have no common class
            raise damaged from None
        sizes = reader.chroms()
        names = {chromosome(name): name for name in sizes}

        def values(chrom: str, start: int, end: int) -> Floats:
            name = names[chromosome(chrom)]
            result, low, high = np.zeros(end - start), max(start, 0), min(end, sizes[name])
            try:
                if low < high:
                    result[low - start : high - start] = reader.values(name, low, high, fillna=0)
            except Exception:
                raise damaged from None
            return np.nan_to_num(result, posinf=0, neginf=0)

        return Coverage(values, list(sizes), {"file": self.path.name})


def read_signal(source: Signal | str | PathLike[str], role: str = "signal", _: str = "") -> Signal:
    """Name the file. It is read once the regions are known."""
    if isinstance(source, Signal):
        return source
    return Signal(Path(source), f"The {role} file {str(source)!r}")
