"""Tables as people save them, read into clean data frames; and tables written as TSV."""

import csv
from collections.abc import Callable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from geneloom.core.errors import InputError, counted, some
from geneloom.io import cells
from geneloom.io.columns import ColumnFinder, Layout, Row, key
from geneloom.io.grid import HEAD_LINES, read_bytes, read_grids
from geneloom.io.streams import origin_of


@dataclass(frozen=True)
class Table:
    """A clean table. `frame` is indexed by line number and has the layout's column names."""

    frame: pd.DataFrame
    where: str
    """How messages name the table."""
    notes: tuple[str, ...] = ()
    """What was skipped or assumed while reading."""
    origin: dict[str, str] | None = None
    """The file's name and the SHA-256 of its unpacked content."""
    headers: dict[str, str] = field(default_factory=dict)
    """What the file calls each column."""
    further: dict[int, tuple[str, pd.Series]] = field(default_factory=dict)
    """The header and cells of each other column by its position, if the layout keeps them."""


Source: TypeAlias = Table | pd.DataFrame | str | PathLike[str]


def read_table(
    source: Source, layout: Layout, role: str, columns: str = "", data: bytes | None = None
) -> Table:
    """Read a TSV, CSV, gzip or Excel file, or check a data frame.

    Parameters
    ----------
    source
        A path or a data frame. A table that is already read is returned as it is.
    layout
        The columns to find.
    role
        The input's name, such as `tf_targets`, for messages.
    columns
        Columns chosen by header or number, such as `gene=Symbol,value=3`, and `sheet=NAME`.
    data
        The file's unpacked content, if it has been read. A pipe cannot be read twice.

    Raises
    ------
    InputError
        Naming the file, line, cause and mend.
    """
    if isinstance(source, Table):
        return source
    header, body, finder, notes, origin = split_table(source, [layout], role, columns, data)
    where = finder.where
    places = finder.positions(header, body)
    frame = {}
    headers = {name: header[place] for name, place in places.items()} if header else {}
    for column in layout.columns:
        if (place := places.get(column.name)) is not None:
            frame[column.name] = column.convert(body.iloc[:, place].rename(column.name), where)
            usual = not header or key(header[place]) in column.keys
            if header and not usual and column.name not in finder.chosen:
                notes.append(f"{where}: column {header[place]!r} was read as the {column.name}.")
    others = set(range(body.shape[1])) - set(places.values()) if layout.keep_further else set()
    further = {p: (header[p] if header else "", body.iloc[:, p]) for p in sorted(others)}
    return Table(pd.DataFrame(frame), where, tuple(notes), origin, headers, further)


def split_table(
    source: pd.DataFrame | str | PathLike[str],
    layouts: list[Layout],
    role: str,
    columns: str,
    data: bytes | None = None,
) -> tuple[Row | None, pd.DataFrame, ColumnFinder, list[str], dict[str, str] | None]:
    """Header, data rows, finder, notes and origin: of the first layout named, or else the last."""
    notes: list[str] = []
    where, origin = f"The {role.replace('_', ' ')} table", None
    where += "" if isinstance(source, pd.DataFrame) else f" {str(source)!r}"
    *rivals, last = (ColumnFinder(layout, role, columns, where) for layout in layouts)
    if isinstance(source, pd.DataFrame):
        header, body = _split_frame(source)
        finder = next((f for f in rivals if f.named_line({1: header or []})), last)
    else:
        data = read_bytes(Path(source), where) if data is None else data
        origin = origin_of(source, data)
        grids = read_grids(data, where)
        finder = next((f for f in rivals for g in grids.values() if f.named_line(_head(g))), last)
        header, body = _split_grid(_sheet(grids, finder, notes), finder, notes)
    if body.empty:
        raise InputError(f"{where}: there are no data rows. Check that it was saved in full.")
    return header, body, finder, notes, origin


def _split_frame(frame: pd.DataFrame) -> tuple[Row | None, pd.DataFrame]:
    header = [str(name) for name in frame.columns]
    if not pd.api.types.is_numeric_dtype(frame.index) or frame.index.name:
        header = [str(name or "") for name in frame.index.names] + header
        frame = frame.reset_index(allow_duplicates=True)
    body = frame.set_axis(range(1, len(frame) + 1)).set_axis(range(len(header)), axis=1)
    return (None if all(name.isdecimal() for name in header if name) else header), body


def _sheet(grids: dict[str, pd.DataFrame], finder: ColumnFinder, notes: list[str]) -> pd.DataFrame:
    """The only sheet, the one asked for, or the only one with the usual column names."""
    if len(grids) < 2:
        return next(iter(grids.values()), pd.DataFrame())
    if finder.sheet:
        fitting = [name for name in grids if key(name) == key(finder.sheet)]
    else:
        fitting = [name for name, grid in grids.items() if finder.named_line(_head(grid))]
        notes += [f"{finder.where}: only the sheet {name!r} was read." for name in fitting]
    if len(fitting) != 1:
        raise InputError(
            f"{finder.where}: cannot tell which sheet to read, of {some(grids, 10)}. Save the "
            f"table alone, or give {finder.option} sheet=NAME."
        )
    return grids[fitting[0]]


def _head(grid: pd.DataFrame) -> dict[int, Row]:
    return {line: _trimmed(row) for line, *row in grid.head(30).itertuples()}


def _split_grid(
    grid: pd.DataFrame, finder: ColumnFinder, notes: list[str]
) -> tuple[Row | None, pd.DataFrame]:
    """Separate the header and the data from titles, comments and empty rows and columns."""
    if grid.empty:
        return None, grid
    codes, starts = pd.factorize(grid.iloc[:, 0])
    starts = [start.strip() for start in starts.tolist()]
    unsure = grid[np.array([not start for start in starts])[codes]]
    blank = grid.index.isin([line for line, *row in unsure.itertuples() if not _trimmed(row)])
    aside = np.array([start.startswith(("#", "```")) for start in starts])[codes]
    head = _head(grid.iloc[np.flatnonzero(~blank)[:HEAD_LINES]])
    line = finder.header_line(head)
    header = head[line] if line else None
    first = line or next((n for n, row in head.items() if len(row) > 1 and row[0][:1] != "#"), 0)
    aside |= grid.index < first
    if line:
        twins = grid[codes == codes[line - 1]]
        blank |= grid.index.isin(twins.index[(twins == grid.loc[line]).all(axis=1)])
    if len(skipped := grid.index[aside & ~blank]):
        notes.append(
            f"{finder.where}: {counted(len(skipped), 'title or comment line')} skipped, from line "
            f"{skipped[0]}: {some(_trimmed(list(grid.loc[skipped[0]])), 3)}."
        )
    return _squared(header, grid[~(aside | blank)], finder)


def _trimmed(row: Row) -> Row:
    row = [cell.strip() for cell in row]
    while row and not row[-1]:
        row.pop()
    return row


def _squared(
    header: Row | None, body: pd.DataFrame, finder: ColumnFinder
) -> tuple[Row | None, pd.DataFrame]:
    """Give the header a name for each column. Drop empty ones, unless the user counts columns."""
    named = dict(enumerate(header or []))
    keep = [p for p in body.columns if named.get(p) or any(map(str.strip, body[p].to_numpy()))]
    if header and keep[-1] >= len(header):
        beyond = body.loc[:, len(header) :].map(str.strip).ne("").any(axis=1)
        row_names = keep[-1] == len(header) and beyond.all() and body[0].is_unique
        split_numbers = (
            body[keep[-2:]].map(lambda cell: cell.strip(" -").isdecimal()).all(axis=None)
        )
        if not row_names or split_numbers:
            problem = "more cells than the header has. Quote values that hold the separator."
            cells.refuse(body[keep[-1]], beyond, finder.where, problem)
        named = dict(enumerate(header, 1))
    if keep and any(choice.isdecimal() for choice in finder.chosen.values()):
        keep = list(range(keep[-1] + 1))
    elif header and not named.get(0) and len(keep) > 1 and _counts_rows(body[0]):
        keep.pop(0)
    return header and [named.get(place, "") for place in keep], body[keep]


def _counts_rows(column: pd.Series) -> bool:
    start = column.head(HEAD_LINES).tolist()
    return any(start == [str(first + n) for n in range(len(start))] for first in (0, 1))


def write_table(frame: pd.DataFrame, path: Path) -> None:
    """Write TSV. Text that a spreadsheet would run gets an apostrophe, which reading removes."""
    columns = [_written(column) for _, column in frame.items()]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(map(cells.guarded, frame.columns))
        writer.writerows(zip(*columns, strict=True))


def _written(column: pd.Series) -> NDArray[np.object_]:
    """The cells as text. Each distinct value is formatted once."""
    codes, found = pd.factorize(column)
    form: Callable[[Any], str] = "{:.12g}".format if column.dtype.kind == "f" else cells.guarded
    return np.array([*map(form, found.tolist()), ""], object)[codes]
