"""Text cells as names, numbers and yes-or-no values."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NoReturn

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError

#: Starts of a formula or a comment. Such cells are written behind an apostrophe.
FORMULA = r"'*[=+\-@#]"
MISSING = {"", "na", "n/a", "nan", "null", "none", "#n/a", "-", "."}
_FORMULA = re.compile(FORMULA)
_GUARDED = re.compile("'" + FORMULA)
_NUMBER = re.compile(r"[-+\u2212]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?")
_TRUTH = {
    **dict.fromkeys(["true", "t", "yes", "y", "1", "1.0", "d", "directed"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0", "0.0", "u", "undirected"], False),
    **dict.fromkeys(MISSING),
}


def is_number(cell: str) -> bool:
    """Whether the cell looks like a number, in any spelling that `numbers` considers."""
    return bool(_NUMBER.fullmatch(cell.strip()))


def mostly_numbers(cells: Iterable[object]) -> bool:
    """Whether over half of the cells look like numbers."""
    found = [is_number(str(cell)) for cell in cells]
    return 2 * sum(found) > len(found)


def refuse(cells: pd.Series, wrong: object, where: str, problem: str) -> NoReturn:
    """Raise for the first wrong cell. `problem` may hold `{value}` and `{column}`."""
    bad = cells[np.asarray(wrong)]
    problem = problem.format(value=repr(str(bad.iloc[0])[:60]), column=cells.name)
    others = f" There are {len(bad) - 1:,} more like it." if len(bad) > 1 else ""
    raise InputError(f"{where}, line {bad.index[0]}: {problem}{others}")


def guarded(value: object) -> str:
    """The value as text, behind an apostrophe if a spreadsheet would take it for a formula."""
    return "'" + value if isinstance(value, str) and _FORMULA.match(value) else str(value)


def unguarded(text: str) -> str:
    """The text without the apostrophe that `write_table` puts before a formula."""
    return text[1:] if _GUARDED.match(text) else text


def as_name(cell: object) -> str:
    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
    return unguarded(unicodedata.normalize("NFKC", text).strip().strip("\ufeff\u200b"))


def names(cells: pd.Series, where: str) -> pd.Series:
    """Identifiers, as a categorical with sorted categories. `NA` and `nan` are names too."""
    codes, found = pd.factorize(cells)
    tidy = np.array([*map(as_name, found.tolist()), *[""] * int((codes < 0).any())], dtype=object)
    merged, categories = pd.factorize(tidy, sort=True)
    if len(categories) and categories[0] == "":
        problem = "the {column} is empty. Fill it in, check the separators, or delete the row."
        refuse(cells, merged[codes] == 0, where, problem)
    if re.search("[\t\n]", "".join(categories)):
        broken = np.array(["\t" in name or "\n" in name for name in tidy])
        problem = "the {column} {value} holds a tab or line break. Check the quotation marks."
        refuse(cells, broken[codes], where, problem)
    return pd.Series(pd.Categorical.from_codes(merged[codes], categories), cells.index)


def numbers(cells: pd.Series, where: str) -> pd.Series:
    """Finite numbers, with a decimal point or, where that is unambiguous, a decimal comma."""
    try:
        values = cells.to_numpy().astype(float)
    except (ValueError, TypeError):
        values = np.array([_float(text) for text in _with_points(cells, where)])
    if not np.isfinite(values).all():
        problem = "the {column} {value} is not a finite number. Correct it or delete the row."
        refuse(cells, ~np.isfinite(values), where, problem)
    return pd.Series(values, cells.index)


def _with_points(cells: pd.Series, where: str) -> pd.Series:
    texts = cells.map(as_name).str.replace("\u2212", "-")
    comma = texts.str.contains(",")
    grouped = texts[comma].str.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+").all()
    if comma.any() and (grouped or texts.str.contains(r"\d\.\d").any()):
        problem = (
            "the comma in the {column} {value} may mark decimals or thousands. "
            "Save the numbers with a decimal point and no thousands separator."
        )
        refuse(cells, comma, where, problem)
    return texts.str.replace(",", ".")


def _float(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return float("nan")


def labels(cells: pd.Series, where: str) -> pd.Series:
    """Text in lower case, which may be missing."""
    codes, found = pd.factorize(cells)
    words = np.array([*(as_name(cell).lower() or None for cell in found.tolist()), None], object)
    return pd.Series(words[codes], cells.index, object)


def numbers_if_any(cells: pd.Series, where: str) -> pd.Series:
    """Numbers, and NaN for any other cell."""
    return pd.Series(
        [_float(as_name(cell).replace(",", ".")) for cell in cells], cells.index, float
    )


def switches(cells: pd.Series, where: str) -> pd.Series:
    """True, False or missing, from the usual spellings."""
    words = labels(cells, where).fillna("")
    if not (known := words.isin(_TRUTH)).all():
        refuse(cells, ~known, where, "{column} is {value}. Write true or false (or D or U).")
    return words.map(_TRUTH).astype("boolean")
