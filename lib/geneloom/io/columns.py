"""What a table should hold, and which of a file's rows and columns hold it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pandas as pd

from geneloom.core.errors import InputError, some
from geneloom.core.options import flag
from geneloom.io import cells

Row = list[str]
_STRENGTH = re.compile(
    r"score|weight|conf|prob|prize|strength|importance|effect|change|log|fc|ratio|beta|stat|corr"
    r"|value|abs|flow|support|^[rtwz]$"
)
#: Headers of numbers of which the smaller is the stronger.
WEAKNESS = re.compile(
    r"^(?!.*log)(p|q|(neg|pos)score|(blast|hmm|min)?eval(ue)?s?"
    r"|.*(pval|qval|padj|adjp|fdr|rank|cost|distance).*)$"
)
_ANNOTATION = re.compile(r"^chr|strand|biotype|genetype|direction|regul|^sig|note|comment|descr")


@dataclass(frozen=True)
class Column:
    """One column: its name here, its other usual names (best first), and how to read its cells."""

    name: str
    aliases: str = ""
    convert: Callable[[pd.Series, str], pd.Series] = cells.names
    required: bool = True
    sole: bool = False
    """If two headers fit, ask rather than take the better. `source` often names a database."""

    @property
    def keys(self) -> list[str]:
        return [key(name) for name in (self.name, *self.aliases.split())]


@dataclass(frozen=True)
class Layout:
    """A kind of table. `plain` lists, for each width, the columns of a file without usual names."""

    columns: tuple[Column, ...]
    plain: tuple[tuple[str, ...], ...]
    groups: str = ""
    """The column whose few labels divide the rows, and which must not be overlooked."""
    keep_further: bool = False


def key(name: object) -> str:
    """A column name without case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", str(name).casefold())


def suggests_strength(title: str, column: pd.Series) -> bool:
    """Whether numbers under no usual name may be taken for a strength.

    The header decides. Without one, all may but huge whole ones, such as PubMed ids.
    """
    if title:
        return bool(_STRENGTH.search(key(title))) and not WEAKNESS.match(key(title))
    numbers = pd.to_numeric(column, errors="coerce").dropna()
    return not (numbers.mod(1).eq(0).all() and 2 * numbers.ge(10**5).sum() > len(numbers))


class ColumnFinder:
    """Finds a layout's columns in one file: by option, by usual name, then by position.

    `chosen` is the user's `name=column,...`. A column is a header, a number from 1, or `none`.
    """

    def __init__(self, layout: Layout, role: str, chosen: str, where: str) -> None:
        self.layout, self.where, self.option = layout, where, flag(f"{role}_columns")
        pairs = (part.partition("=") for part in chosen.split(",") if part.strip())
        self.chosen = {key(name): column.strip() for name, _, column in pairs}
        self.sheet = self.chosen.pop("sheet", "")
        self._numbers = {c.name for c in layout.columns if c.convert is cells.numbers}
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
        wide = [(line, row) for line, row in head.items() if len(row) > 1]
        start = next((n for n, (_, row) in enumerate(wide) if row[0][:1] != "#"), len(wide))
        for place in range(max(start - 1, 0), min(start + 1, len(wide) - 1)):
            (line, top), below = wide[place], [row for _, row in wide[place + 1 :]]
            fits = place == start or len(top) == len(below[0])
            words_over_numbers = any(
                cells.is_number(under)
                and not cells.is_number(over)
                and (over.lower() not in cells.MISSING or (not over and under in ("0", "1")))
                for over, under in zip(top[::-1], below[0][::-1], strict=False)
            )
            recurs = any(a and a == b for row in below for a, b in zip(top, row, strict=False))
            if fits and words_over_numbers and not recurs:
                return line
        return None

    def positions(self, header: Row | None, body: pd.DataFrame) -> dict[str, int]:
        """The position of each column that the table has."""
        width = body.shape[1]
        stated = self.stated(header, width)
        if self.layout.keep_further and not (header or stated):
            self._refuse_possible_header(body)
        guessed = self._by_position(stated, header, width)
        if header and stated:  # then only a numeric column is taken for a number
            guessed = {name: place for name, place in guessed.items() if name not in self._numbers}
        guessed |= self._lone_number(stated | guessed, header, body.head(200))
        guessed = {name: place for name, place in guessed.items() if name not in self.chosen}
        for column in self.layout.columns:
            if column.required and column.name not in stated | guessed:
                raise self.unclear(f"cannot tell which is the {column.name} column", header, width)
        for name in self._numbers & guessed.keys():
            title = header[guessed[name]] if header else ""
            doubtful = stated or not title or WEAKNESS.match(key(title))
            if doubtful and not suggests_strength(title, body.iloc[:, guessed[name]]):
                shown = repr(title) if title else f"column {guessed[name] + 1}"
                problem = f"{shown} does not look like a {name}, where larger is stronger"
                raise self.unclear(problem, header, width, name)
        groups = self.layout.groups
        if groups in guessed and not _repeats(body.iloc[:, guessed[groups]]):
            if stated:
                del guessed[groups]
            elif len(body) > 9:
                raise self.unclear(f"column 1 has too many labels for a {groups}", header, width)
        if header and groups and groups not in stated | guessed | self.chosen:
            self._refuse_unused_groups(stated | guessed, header, body)
        return stated | guessed

    def _refuse_possible_header(self, body: pd.DataFrame) -> None:
        """One usual name of an edge's end, in the first row only, may be a header or a gene.

        It matters where every row is kept, since a header would pass for an edge.
        """
        ends = [column for column in self.layout.columns if column.sole]
        first = [str(cell).strip() for cell in body.iloc[0]]
        if len(first) < len(ends) or any(map(cells.is_number, first)):
            return
        for cell in first[: len(ends)]:
            usual = any(key(cell) in end.keys for end in ends)
            if usual and not body.iloc[1:].isin([cell]).any(axis=None):
                named = ",".join(f"{end.name}={top}" for end, top in zip(ends, first, strict=False))
                counted = ",".join(f"{end.name}={n}" for n, end in enumerate(ends, 1))
                raise InputError(
                    f"{self.where}: cannot tell whether the first row, {some(first)}, is a header. "
                    f"Give {self.option} {named!r} if it is, or {self.option} {counted} if not."
                )

    def _refuse_unused_groups(self, found: dict[str, int], header: Row, body: pd.DataFrame) -> None:
        for place in set(range(len(header))) - set(found.values()):
            labels, name = body.iloc[:, place], self.layout.groups
            if _ANNOTATION.search(key(header[place])) or cells.mostly_numbers(labels.head(200)):
                continue
            if 1 < labels.nunique() <= 12 and _repeats(labels):
                raise self.unclear(
                    f"{header[place]!r} may be the {name}", header, len(header), name
                )

    def stated(self, header: Row | None, width: int) -> dict[str, int]:
        """The columns that the header or the option gives."""
        found = self.by_name(header or [])
        for name, choice in self.chosen.items():
            if choice.isdecimal() and 0 < int(choice) <= width:
                found = {n: p for n, p in found.items() if p != int(choice) - 1}
                found[name] = int(choice) - 1
            elif name not in found and choice.lower() != "none":
                raise self.unclear(f"there is no column {choice!r}", header, width)
        for column in self.layout.columns:
            if header and column.name in found.keys() - self.chosen.keys():
                keys = column.keys if column.sole else [key(header[found[column.name]])]
                if len(rivals := [name for name in header if key(name) in keys]) > 1:
                    problem = f"each of {some(rivals)} could be the {column.name}"
                    raise self.unclear(problem, header, width)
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
                return {name: place for name, place in places.items() if name and name not in found}
        return {}

    def _lone_number(
        self, found: dict[str, int], header: Row | None, sample: pd.DataFrame
    ) -> dict[str, int]:
        """The one numeric column left over, for a number that no usual name gives."""
        wanted = list(self._numbers)
        if not found or len(wanted) != 1 or wanted[0] in found | self.chosen:
            return {}
        numeric = [
            place
            for place in range(sample.shape[1])
            if place not in found.values()
            and (header is None or header[place])
            and cells.mostly_numbers(sample.iloc[:, place])
        ]
        if len(numeric) > 1:
            problem = f"several columns could be the {wanted[0]}"
            raise self.unclear(problem, header, sample.shape[1], wanted[0])
        return dict(zip(wanted, numeric, strict=False))

    def unclear(self, problem: str, header: Row | None, width: int, name: str = "") -> InputError:
        """`name` is the optional column in doubt, if it is about one."""
        seen = f"The header is {some(header, 12)}" if header else f"No header; {width} columns"
        usual = list(filter(None, self.layout.plain[0]))
        example = ",".join(f"{name}={n}" for n, name in enumerate(usual, 1))
        mend = (
            f"Name the columns {some(usual)}, or give their headers or numbers, as "
            f"in {self.option} {example}"
        )
        if name:
            mend = f"Call that column {name!r}, or give {self.option} {name}=HEADER or {name}=none"
        return InputError(f"{self.where}: {problem}. {seen}. {mend}.")


def _repeats(labels: pd.Series) -> bool:
    return 2 * labels.nunique() <= len(labels) + 1
