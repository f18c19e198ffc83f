"""XML, read as a stream and without entities, and written a column at a time."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any
from xml.etree import ElementTree
from xml.parsers import expat

import numpy as np
import pandas as pd

from geneloom.core.errors import InputError
from geneloom.io.formats.reading import Reading

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in '&<>"\t\n\r'}
_FORBIDDEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@cache
def local(name: str) -> str:
    """A tag without its namespace."""
    return name.rpartition("}")[2]


def root_tag(data: bytes, reading: Reading) -> str:
    """The first tag, or '' if this is no XML. Refuses entities, which could expand without end."""

    def refuse(*_: object) -> None:
        raise reading.error("the XML declares entities, which are not read. Remove its DOCTYPE.")

    def stop(tag: str, _: object) -> None:
        raise StopIteration(tag.rpartition(":")[2])

    scanner = expat.ParserCreate()
    scanner.EntityDeclHandler, scanner.StartElementHandler = refuse, stop
    try:
        with suppress(expat.ExpatError):
            scanner.Parse(data, True)
    except StopIteration as found:
        return found.value
    return ""


def elements(data: bytes, reading: Reading) -> Iterator[ElementTree.Element]:
    """Each element once it is complete. Call `root_tag` first."""
    try:
        for _, element in ElementTree.iterparse(io.BytesIO(data)):
            yield element
    except ElementTree.ParseError as error:
        problem = f"the XML is damaged ({expat.ErrorString(error.code)}). Export it again."
        raise reading.error(problem, error.position[0]) from None


def escaped(value: Any) -> str:
    """A value as the text of an element or an attribute."""
    if isinstance(value, str):
        if _FORBIDDEN.search(value):
            raise InputError(
                f"The text {value[:60]!r} holds a control character, which XML does not allow. "
                "Remove it, or convert to CX2."
            )
        return value.translate(_ESCAPES)
    return repr(value).lower().replace("inf", "Infinity").replace("nan", "NaN")


def pieces(column: pd.Series, before: str, after: str, show: Callable[[Any], str] = escaped) -> Any:
    """Each value between two texts, and nothing for a missing one."""
    codes, found = pd.factorize(column)
    if column.dtype.kind == "f" and np.isfinite(found).all():
        show = repr
    return np.array([*(before + show(v) + after for v in found.tolist()), ""], object)[
        codes
    ].tolist()


def lines(columns: Iterable[list[str]], end: str) -> str:
    """The pieces row by row."""
    columns = list(columns)
    return "".join(chain.from_iterable(zip(*columns, [end] * len(columns[0]), strict=True)))
