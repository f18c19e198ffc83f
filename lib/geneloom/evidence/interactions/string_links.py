"""STRING's links files, read in pieces."""

import io
import re
from collections import Counter
from functools import partial
from itertools import chain
from typing import TextIO

import pandas as pd
from pandas.api.types import union_categoricals

from geneloom.core.errors import InputError
from geneloom.core.progress import track
from geneloom.io import cells

_ROWS = 500_000
_WANTED = ["protein1", "protein2", "combined_score"]
_SEPARATOR = re.compile(r"[\t,;]")


def columns_of(header: str) -> list[str]:
    """The column names, if this is the header of a links file."""
    names = re.findall(r"\w+", header.lower())
    return names if set(_WANTED) <= set(names) else []


def links(
    text: TextIO, header: str, line: int, least: float, where: str, skipped: Counter[str]
) -> pd.DataFrame:
    """`source`, `target` and `weight` of the rows after the header that score at least `least`."""
    separator = found[0] if (found := _SEPARATOR.search(header.strip())) else r"\s+"
    names, first = columns_of(header), text.readline()
    if len(re.split(separator, first.strip(" \t\n,;"))) > len(names):
        raise InputError(
            f"{where}, line {line + 1}: more cells than the header has names. Save the table "
            "without row names, or give it as it was downloaded."
        )
    read = partial(
        pd.read_csv,
        sep=separator,
        names=names,
        usecols=_WANTED,
        index_col=False,
        dtype="category",
        na_filter=False,
        skip_blank_lines=False,
        skipinitialspace=True,
        chunksize=_ROWS,
    )
    kept: list[pd.DataFrame] = []
    line += not first.strip()
    try:
        rest = track(read(text), "half millions of rows")
        for piece in chain(read(io.StringIO(first)) if first.strip() else (), rest):
            if kept and piece.empty:
                continue
            piece.index = pd.RangeIndex(line + 1, (line := line + len(piece)) + 1)
            piece = piece[(piece[_WANTED] != "").any(axis=1)]
            weight = _scores(piece["combined_score"], where) / 1000
            skipped["below the lowest score"] += int((weight < least).sum())
            kept.append(piece.assign(weight=weight)[weight >= least])
    except pd.errors.ParserError as error:
        raise InputError(f"{where}: the rows do not fit the header ({error}).") from None
    source, target = (union_categoricals([piece[name] for piece in kept]) for name in _WANTED[:2])
    weight = pd.concat([piece["weight"] for piece in kept]).to_numpy()
    return pd.DataFrame({"source": source, "target": target, "weight": weight})


def _scores(column: pd.Series, where: str) -> pd.Series:
    values = pd.to_numeric(column.cat.categories, errors="coerce").to_numpy(float)
    valid = (values >= 0) & (values <= 1000) & (values == values.round())
    if not valid[column.cat.codes].all():
        problem = "the {column} {value} is no whole number from 0 to 1000. Download the file again."
        cells.refuse(column, ~valid[column.cat.codes], where, problem)
    return pd.Series(values[column.cat.codes], column.index)
