"""A file as a grid of text cells. The content decides the format, never the file's name."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
from bs4.dammit import UnicodeDammit

from geneloom.core.errors import InputError
from geneloom.io.streams import unpacked

MAX_BYTES = 2**30
HEAD_LINES = 200
_BINARY = re.compile(r"[\x01-\x08\x0e-\x1a]")
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_bytes(path: Path, where: str) -> bytes:
    """The file's content, unpacked if it is gzip. `where` names the file in messages."""
    with unpacked(path, where) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{where}: larger than the limit of 1 GiB. Remove rows or columns.")
    return data


def read_grids(data: bytes, where: str) -> dict[str, pd.DataFrame]:
    """The cells of a text, or of each sheet that has any. Rows are indexed by line number."""
    grids = _sheets(data, where) if data.startswith(WORKBOOKS) else {"": _delimited(data, where)}
    return {name: grid.set_axis(grid.index + 1) for name, grid in grids.items() if not grid.empty}


def _sheets(data: bytes, where: str) -> dict[str, pd.DataFrame]:
    from python_calamine import CalamineError

    try:
        sheets = pd.read_excel(
            io.BytesIO(data), None, header=None, dtype=str, na_filter=False, engine="calamine"
        )
    except CalamineError:
        raise InputError(
            f"{where}: not a readable workbook. Unpack it, or save the table as xlsx, TSV or CSV."
        ) from None
    return {name: sheet.fillna("").astype(object) for name, sheet in sheets.items()}


def decode(data: bytes, where: str) -> str:
    """The text, with line feeds as line ends."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if _BINARY.search(text, 0, 4096):
        raise InputError(f"{where}: not a text table. Save it as TSV, CSV or xlsx.")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def _delimited(data: bytes, where: str) -> pd.DataFrame:
    content = decode(data, where)
    head = [line for line in content[:1_000_000].split("\n")[:HEAD_LINES] if line.strip()]
    if not content.strip():
        return pd.DataFrame()
    try:
        separator, width = _separator(head)
        grid = pd.read_csv(
            io.BytesIO(content.encode()),
            sep=r"\s+" if separator == " " else separator,
            names=range(width + 1),
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=separator != "\t",
            low_memory=False,
        )
    except (pd.errors.ParserError, csv.Error) as error:
        if line := re.search(r"fields in line (\d+)", str(error)):
            problem = f", line {line[1]}: more cells than in the first rows. Quote or remove them."
        elif row := re.search(r"string starting at row (\d+)", str(error)):
            problem = f", line {int(row[1]) + 1}: a quotation mark is never closed. Remove it."
        else:
            problem = ": not a text table. Save it as TSV, CSV or xlsx."
        raise InputError(where + problem) from None
    if len(grid) < content.rstrip("\n").count("\n") + 1:
        _number_lines(grid, separator, where)
    return grid


def _number_lines(grid: pd.DataFrame, separator: str, where: str) -> None:
    """Allow for quoted line breaks, unless stray quotation marks have swallowed whole rows."""
    breaks = sum(grid[place].str.count("\n") for place in grid)
    grid.index += np.cumsum(breaks) - breaks
    least = max((grid != "").sum(axis=1).median() - 1, 1)
    for line, *row in grid[np.asarray(breaks) > 0].itertuples():
        if any(part.count(separator) >= least for cell in row for part in cell.split("\n")[1:]):
            raise InputError(f"{where}, line {line + 1}: a quotation mark spans rows. Remove it.")


def _separator(lines: list[str]) -> tuple[str, int]:
    """The first separator that splits most lines, and the most cells that it gives."""
    voters = [line for line in lines if not line.startswith(("#", "```"))]
    counts = {mark: Counter(_cells(line, mark) for line in voters) for mark in ";,"}
    even = {mark: max((n for c, n in counts[mark].items() if c > 1), default=0) for mark in ";,"}
    splits = (
        mark
        for mark in ("\t", *sorted(";,", key=lambda mark: -even[mark]), " ")
        if 2 * sum(_cells(line, mark) > 1 for line in voters[-20:]) > len(voters[-20:])
    )
    separator = next(splits, "\t")
    return separator, max((_cells(line, separator) for line in lines), default=1)


def _cells(line: str, separator: str) -> int:
    line = " ".join(line.split()) if separator == " " else line
    return len(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
