"""The errors that geneloom raises on purpose, and wording that their messages share."""

from collections.abc import Iterable


class GeneloomError(Exception):
    """A failure whose message is complete: the command line prints it without a traceback."""


class InputError(GeneloomError, ValueError):
    """A file, table or option cannot be used. The message says where, why and what to do."""


def some(names: Iterable[object], most: int = 5) -> str:
    """Quote the first few names for a message.

    >>> some(["TP53", "MYC", "FOS"], most=2)
    "'TP53', 'MYC' and 1 more"
    """
    texts = [str(name) for name in names]
    shown = ", ".join(repr(text[:60]) for text in texts[:most]) or "nothing"
    return f"{shown} and {len(texts) - most:,} more" if len(texts) > most else shown


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "hit"), counted(1200, "hit")
    ('1 hit', '1,200 hits')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
