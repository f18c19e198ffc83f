"""Tables of any width: their cells as found, and matrices with a column for each sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TypeAlias

import pandas as pd

from geneloom.core.errors import InputError, some
from geneloom.core.names import Names
from geneloom.io import cells
from geneloom.io.columns import ColumnFinder, Layout, Row, key
from geneloom.io.tables import split_table


@dataclass(frozen=True)
class Sheet:
    """A table's header and data rows, before any column is interpreted."""

    header: Row | None
    body: pd.DataFrame
    """Indexed by line number, with the columns numbered from 0."""
    finder: ColumnFinder
    notes: tuple[str, ...]
    origin: dict[str, str] | None

    @property
    def where(self) -> str:
        return self.finder.where

    @property
    def titles(self) -> Row:
        """The header, or else the columns' numbers from 1."""
        return self.header or [str(place + 1) for place in self.body]

    def stated(self) -> dict[str, int]:
        """The positions of the layout's columns that the header or the option gives."""
        return self.finder.stated(self.header, self.body.shape[1])

    def column(self, place: int) -> pd.Series:
        """The cells, under a name for messages."""
        return self.body[place].rename(f"column {self.titles[place]!r} value")

    def text(self, place: int) -> pd.Series:
        """The cells as text, which may be empty."""
        codes, found = pd.factorize(self.body[place])
        tidy = pd.Series([*map(cells.as_name, found.tolist()), ""], dtype=object)
        return pd.Series(tidy.to_numpy()[codes], self.body.index, object)

    def numbers(self, place: int) -> pd.Series:
        """Finite numbers, and NaN where a cell is empty or says `NA` or the like."""
        given = ~cells.labels(self.body[place], self.where).fillna("").isin(cells.MISSING)
        return cells.numbers(self.column(place)[given], self.where).reindex(self.body.index)

    def is_numeric(self, place: int) -> bool:
        """Whether most of the first cells that hold anything are numbers."""
        given = [c for c in map(str, self.body[place].head(200)) if c.lower() not in cells.MISSING]
        return cells.mostly_numbers(given)

    def unclear(self, problem: str) -> InputError:
        """An error that shows the header, and how to choose columns."""
        return self.finder.unclear(problem, self.header, self.body.shape[1])


SheetSource: TypeAlias = Sheet | pd.DataFrame | str | PathLike[str]


def read_sheet(source: SheetSource, role: str, columns: str, *layouts: Layout) -> Sheet:
    """Read like `read_table`, as the first layout that the header names, or else as the last."""
    if isinstance(source, Sheet):
        return source
    asked = {key(part.partition("=")[0]) for part in columns.split(",")} - {"", "sheet"}
    fitting = [one for one in layouts if asked <= {column.name for column in one.columns}]
    header, body, finder, notes, origin = split_table(source, fitting or [*layouts], role, columns)
    required = {column.name for column in finder.layout.columns if column.required}
    if not header and len(body) > 1 and required & set(map(key, body.iloc[0])):
        header, body = [cells.as_name(cell) for cell in body.iloc[0]], body[1:]  # numbers as names
    return Sheet(header, body.set_axis(range(body.shape[1]), axis=1), finder, tuple(notes), origin)


def read_matrix(
    sheet: Sheet, samples: Sequence[str] | None = None
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rows' labels, which are the layout's columns, and the samples' values.

    Labels without usual names are the text columns at the start, in an order of `Layout.plain`.
    `samples` are headers or, in a file without any, numbers. The default is every numeric column.
    """
    layout, places = sheet.finder.layout, sheet.stated()
    leading = next((place for place in sheet.body if sheet.is_numeric(place)), 0)
    for order in layout.plain:
        plain = {name: place for place, name in enumerate(order)}
        if len(order) == leading and places.items() <= plain.items():
            places = {n: p for n, p in plain.items() if n in places or n not in sheet.finder.chosen}
    labels = {}
    for column in layout.columns:
        if column.name in places:
            found = sheet.body[places[column.name]].rename(column.name)
            labels[column.name] = column.convert(found, sheet.where)
        elif column.required:
            raise sheet.unclear(f"cannot tell which is the {column.name} column")
    others = [place for place in sheet.body if place not in places.values()]
    titles = pd.Index([cells.unguarded(sheet.titles[place]) for place in others])
    if samples is None:
        samples = titles[[sheet.is_numeric(place) for place in others]].tolist()
    values = {}
    for name, found in zip(samples, Names(titles).find(samples), strict=True):
        if found < 0 or (titles == titles[found]).sum() > 1:
            raise InputError(
                f"{sheet.where}: {'no' if found < 0 else 'more than one'} sample is called "
                f"{name!r}. The samples are {some(titles, 30)}. Check the names."
            )
        values[titles[found]] = cells.numbers(sheet.column(others[found]), sheet.where)
    return pd.DataFrame(labels), pd.DataFrame(values)
