"""What a table should hold, and which of a file's rows and columns hold it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pandas as pd

from geneloom.core.errors import InputError, some
from geneloom.core.options import flag
from geneloom.io import cells

Row = list[str]
NOT_A_STRENGTH = re.compile(r"^(p|q|adjp.*|padj.*)$|pval|qval|fdr|rank|cost|distance")


@dataclass(frozen=True)
class Column:
    """One column: its name here, its other usual names (best first), and how to read its cells."""

    name: str
    aliases: str = ""
    convert: Callable[[pd.Series, str], pd.Series] = cells.names
    required: bool = True

    @property
    def keys(self) -> list[str]:
        return [key(name) for name in (self.name, *self.aliases.split())]


@dataclass(frozen=True)
class Layout:
    """A kind of table. `plain` lists, for each width, the columns of a file without usual names."""

    columns: tuple[Column, ...]
    plain: tuple[tuple[str, ...], ...]
    keep_further: bool = False


def key(name: object) -> str:
    """A column name without case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", str(name).casefold())


class ColumnFinder:
    """Finds a layout's columns in one file: by option, by usual name, then by position.

    `chosen` is the user's `name=column,...`. A column is a header, a number from 1, or `none`.
    """

    def __init__(self, layout: Layout, role: str, chosen: str, where: str) -> None:
        self.layout, self.where, self.option = layout, where, flag(f"{role}_columns")
        pairs = (part.partition("=") for part in chosen.split(",") if part.strip())
        self.chosen = {key(name): column.strip() for name, _, column in pairs}
        self.sheet = self.chosen.pop("sheet", "")
        known = [column.name for column in layout.columns]
        if not (set(self.chosen) <= set(known) and all(self.chosen.values())):
            raise InputError(
                f"{self.option} is {chosen!r}, but must be like '{known[0]}=2' or "
                f"'{known[0]}=Header', with names among {some(known, 10)}."
            )

    def by_name(self, header: Row) -> dict[str, int]:
        """The positions of the columns that `header` names."""
        keys = [key(name) for name in header]
        found: dict[str, int] = {}
        for column in sorted(self.layout.columns, key=lambda item: item.name not in self.chosen):
            wanted = [key(self.chosen[column.name])] if column.name in self.chosen else column.keys
            wanted = [name for name in wanted if not name.isdecimal()]
            places = (keys.index(name) for name in wanted if name in keys)
            if (place := next((p for p in places if p not in found.values()), None)) is not None:
                found[column.name] = place
        return found

    def named_line(self, head: Mapping[int, Row]) -> int | None:
        """Of the first rows, the one that names the most columns, all required ones among them."""
        required = {column.name for column in self.layout.columns if column.required}
        named = {
            line: len(found)
            for line, row in head.items()
            if required <= set(found := self.by_name(row))
            and (len(row) > 4 or not any(map(cells.is_number, row)))
        }
        return max(named, key=named.__getitem__, default=None)

    def header_line(self, head: Mapping[int, Row]) -> int | None:
        """The row that names the columns, or else a first row with words above numbers."""
        if named := self.named_line(head):
            return named
        rows = [(line, row) for line, row in head.items() if len(row) > 1 and row[0][:1] != "#"]
        if len(rows) < 2:
            return None
        (line, first), below = rows[0], [row for _, row in rows[1:]]
        words_over_numbers = any(
            cells.is_number(under) and not cells.is_number(top) and top.lower() not in cells.MISSING
            for top, under in zip(first[::-1], below[0][::-1], strict=False)
        )
        recurs = any(
            top and top == under for row in below for top, under in zip(first, row, strict=False)
        )
        return line if words_over_numbers and not recurs else None

    def positions(self, header: Row | None, sample: pd.DataFrame) -> dict[str, int]:
        """The position of each column that the table has. `sample` holds its first data rows."""
        width = sample.shape[1]
        found = self._stated(header, width)
        guessed = self._by_position(found, header, width)
        guessed |= self._lone_number(found | guessed, header, sample)
        for column in self.layout.columns:
            place = guessed.get(column.name)
            if place is not None and column.name not in self.chosen:
                if header and NOT_A_STRENGTH.search(key(header[place])):
                    problem = f"{header[place]!r} does not look like a {column.name}"
                    raise self._unclear(f"{problem}, where larger is stronger", header, width)
                found[column.name] = place
            if column.required and column.name not in found:
                raise self._unclear(f"cannot tell which is the {column.name} column", header, width)
        return found

    def _stated(self, header: Row | None, width: int) -> dict[str, int]:
        """The columns that the header or the option gives."""
        found = self.by_name(header or [])
        for name, choice in self.chosen.items():
            if choice.isdecimal() and 0 < int(choice) <= width:
                found = {n: p for n, p in found.items() if p != int(choice) - 1}
                found[name] = int(choice) - 1
            elif name not in found and choice.lower() != "none":
                raise self._unclear(f"there is no column {choice!r}", header, width)
        for name, place in found.items():
            if header and name not in self.chosen and header.count(header[place]) > 1:
                raise self._unclear(f"two columns are called {header[place]!r}", header, width)
        return found

    def _by_position(self, found: dict[str, int], header: Row | None, width: int) -> dict[str, int]:
        if header and not header[0]:
            first = next(column.name for column in self.layout.columns if column.required)
            if first in found:
                return {}  # the unnamed column holds row numbers
            if width != 2:
                return {first: 0}
        for order in self.layout.plain:
            places = {name: place for place, name in enumerate(order)}
            if (
                len(order) == width
                and found.items() <= places.items()
                and not (header and width > 3)
            ):
                return {name: place for name, place in places.items() if name not in found}
        return {}

    def _lone_number(
        self, found: dict[str, int], header: Row | None, sample: pd.DataFrame
    ) -> dict[str, int]:
        """The one numeric column left over, for a number that no usual name gives."""
        wanted = [c.name for c in self.layout.columns if c.convert is cells.numbers]
        if not found or len(wanted) != 1 or wanted[0] in found | self.chosen:
            return {}
        numeric = [
            place
            for place in range(sample.shape[1])
            if place not in found.values()
            and (header is None or header[place])
            and sample.iloc[:, place].map(lambda cell: cells.is_number(str(cell))).mean() > 0.5
        ]
        if len(numeric) > 1:
            problem = f"several columns could be the {wanted[0]}"
            raise self._unclear(problem, header, sample.shape[1])
        return dict(zip(wanted, numeric, strict=False))

    def _unclear(self, problem: str, header: Row | None, width: int) -> InputError:
        seen = f"The header is {some(header, 12)}" if header else f"No header; {width} columns"
        example = ",".join(f"{name}={n}" for n, name in enumerate(self.layout.plain[0], 1))
        return InputError(
            f"{self.where}: {problem}. {seen}. Name the columns {some(self.layout.plain[0])}, or "
            f"give their headers or numbers, as in {self.option} {example}."
        )
