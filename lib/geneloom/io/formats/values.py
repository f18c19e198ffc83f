"""The types that a network's columns can have, under the names that CX2 gives them."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

from geneloom.io import cells

LIST = "list_of_"
DECIMAL_COMMA = re.compile(r"^-?0,\d+$", re.MULTILINE)
_HOLDS: dict[str, set[type]] = {
    "string": {str},
    "boolean": {bool},
    "long": {int},
    "double": {int, float},
}
_DTYPES = {"boolean": ("bool", "boolean"), "long": ("int64", "Int64"), "double": ("float64",) * 2}
_TRUTH = {"true": True, "1": True, "false": False, "0": False}
_PARSERS: dict[str, Callable[[str], Any]] = {
    "boolean": lambda text: _TRUTH[text.strip().lower()],
    "long": int,
    "double": float,
}
# Numbers have no leading zeros or very many digits, and are no clone names such as 2310009E13.
_WHOLE = r"[-+]?(?:0|[1-9]\d{0,17})"
_SPELLINGS = {
    "boolean": "(?i:true|false)",
    "long": _WHOLE,
    "double": rf"{_WHOLE}(?:\.\d*(?:[eE][-+]?\d+)?|[eE][-+]\d+)?|[-+]?(?:\.\d+|\de\d+|[iI]nf)",
}


def plain(column: pd.Series) -> list[Any]:
    """The values as Python's own, with None for a missing one."""
    return column.to_numpy(object, na_value=None).tolist()


def _kind(values: list[Any], declared: str = "") -> str:
    """The declared type if it holds all values, else the narrowest that does, else ''."""
    found = set(map(type, values)) - {type(None)}
    if found == {list}:
        inner = _kind([*chain.from_iterable(filter(None, values))], declared.removeprefix(LIST))
        return LIST + inner if inner in _HOLDS else ""
    fitting = [kind for kind, types in _HOLDS.items() if found <= types]
    return declared if declared in fitting else next(iter(fitting), "")


def column_type(column: pd.Series) -> str:
    """CX2's name for the column's type.

    >>> column_type(pd.Series([1, None], dtype="Int64")), column_type(pd.Series([[0.5], None]))
    ('long', 'list_of_double')
    """
    if column.dtype == object:
        return _kind(plain(column)) or "string"
    kinds = {"b": "boolean", "i": "long", "u": "long", "f": "double"}
    return kinds.get(column.dtype.kind, "string")


def column_types(table: pd.DataFrame) -> dict[str, str]:
    return {name: column_type(column) for name, column in table.items()}


def as_text(value: Any) -> str | None:
    """Text as it is, and anything else as JSON."""
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, default=str)


def typed(values: list[Any], declared: str = "") -> pd.Series:
    """A column of Python values. Values that share no type become text, so nothing is cut."""
    kind = _kind(values, declared)
    if declared in _PARSERS and kind in ("", "string"):  # such as numbers in quotation marks
        parse = parser(declared)
        parsed = [parse(value) if isinstance(value, str) else value for value in values]
        if _kind(parsed, declared) == declared:
            values, kind = parsed, declared
    if kind == LIST + "double":
        values = [row and [item if item is None else float(item) for item in row] for row in values]
    if kind.startswith(LIST):
        return pd.Series(values, dtype=object)
    if kind in _DTYPES:
        try:
            return pd.Series(values, dtype=_DTYPES[kind][None in values])
        except (OverflowError, TypeError):
            kind = ""
    return pd.Series(values if kind else [*map(as_text, values)], dtype="str")


def from_rows(rows: list[dict[str, Any]], types: Mapping[str, str]) -> pd.DataFrame:
    """A table of the declared columns and any others that the rows have."""
    names = dict.fromkeys(chain(types, chain.from_iterable(rows)))
    columns = {name: typed([row.get(name) for row in rows], types.get(name, "")) for name in names}
    return pd.DataFrame(columns, pd.RangeIndex(len(rows)))


def canonical(table: pd.DataFrame) -> pd.DataFrame:
    """The table with every column in one of our types."""
    table = table.reset_index(drop=True)
    for name, column in table.items():
        if column.dtype == object or isinstance(column.dtype, pd.CategoricalDtype):
            table[name] = typed([*map(_python, plain(column))])
        elif column.dtype.kind not in "biuf":
            table[name] = column.astype("str")
    return table


def _python(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [*map(_python, value)]
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else value


def parser(kind: str) -> Callable[[str], Any]:
    """Reads one value of this type from text. What does not fit stays text."""
    convert = json.loads if kind.startswith(LIST) else _PARSERS.get(kind, str)

    def parse(text: str) -> Any:
        try:
            return convert(text)
        except (ValueError, KeyError):
            return text if text.strip() else None

    return convert if convert is str else parse


def from_cells(column: pd.Series, kind: str = "") -> pd.Series:
    """A table's text cells as values of the given type, or else of the type that they all have.

    >>> from_cells(pd.Series(["1", "NA"])).tolist(), from_cells(pd.Series(["007", "NA"])).tolist()
    ([1, <NA>], ['007', 'NA'])
    """
    codes, found = pd.factorize(column.to_numpy(object))
    texts = [cells.unguarded(text) if text[:1] == "'" else text for text in found.tolist()]
    if not kind:
        kind, texts = _guess([text.strip() for text in texts])
    parse = parser(kind)
    distinct = typed([parse(text) if text else None for text in texts], kind)
    return distinct.take(codes).set_axis(column.index)


def _guess(texts: list[str]) -> tuple[str, list[str]]:
    """The type of a column, and its cells in that type's spelling."""
    filled = ["" if text.lower() in cells.MISSING else text for text in texts]
    lines = "\n".join([*filter(None, filled), ""])
    if DECIMAL_COMMA.search(lines) and "." not in lines:
        lines, filled = lines.replace(",", "."), [text.replace(",", ".") for text in filled]
    for kind, spelling in _SPELLINGS.items():
        if re.fullmatch(rf"(?:(?:{spelling})\n)++", lines):
            return kind, filled
    return "string", texts


def lists_as_text(table: pd.DataFrame) -> pd.DataFrame:
    """A canonical table for a format without lists: they become JSON."""
    table = table.copy(deep=False)
    for name in table.columns[table.dtypes == np.dtype(object)]:
        table[name] = pd.Series([*map(as_text, plain(table[name]))], table.index, "str")
    return table
