"""Progress of long work. The library only announces it; whoever calls decides what is shown."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

#: Set this to a function of (items, label, total or None) that yields the items, such as tqdm.
display: ContextVar[Callable[[Iterable[Any], str, int | None], Iterable[Any]] | None] = ContextVar(
    "display", default=None
)


def track(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """Yield the items, through the progress display if there is one."""
    show = display.get()
    return show(items, label, total) if show else items
