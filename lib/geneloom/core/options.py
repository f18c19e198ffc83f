"""A step's options, written once for the Python call, the command line and the Galaxy form."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from geneloom.core.errors import InputError

T = TypeVar("T")


def flag(name: str) -> str:
    """The command line's spelling of an option or input."""
    return "--" + name.replace("_", "-")


@dataclass(frozen=True)
class Option:
    """What one option means and accepts.

    The default's type gives the kind: a switch, a whole number, a number or a tuple of names.
    Text is one of `words`, or a number within `bounds` (both ends included); without either, any.
    """

    default: Any
    label: str
    help: str
    bounds: tuple[float, float] | None = None
    words: tuple[str, ...] = ()
    advanced: bool = False

    @property
    def accepts(self) -> str:
        """The allowed values, in words."""
        allowed = [repr(word) for word in self.words]
        if self.bounds:
            kind = "a whole number" if type(self.default) is int else "a number"
            allowed.append(f"{kind} from {self.bounds[0]:.12g} to {self.bounds[1]:.12g}")
        return " or ".join(allowed) or "True or False"

    def parse(self, name: str, value: Any) -> Any:
        """Return `value`, which may be typed text, as this option's kind."""
        if isinstance(self.default, tuple):
            names = value.split(",") if isinstance(value, str) else map(str, value)
            return tuple(name.strip() for name in names if name.strip())
        if isinstance(self.default, bool) and value in (True, False):
            return bool(value)
        if isinstance(self.default, str) and not (self.words or self.bounds):
            return str(value).strip()
        if (word := str(value).strip().lower()) in self.words:
            return word
        try:
            number = float(value)
        except (TypeError, ValueError):
            number = float("nan")
        if self.bounds and self.bounds[0] <= number <= self.bounds[1]:
            if type(self.default) is not int:
                return number
            if number.is_integer():
                return int(number)
        raise InputError(f"{flag(name)} is {value!r}, but must be {self.accepts}.")


def option(default: T, label: str, help: str, **details: Any) -> T:
    """Declare a field of an `Options` class; `details` are the other fields of `Option`."""
    return field(default=default, metadata={"option": Option(default, label, help, **details)})


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of every step. Subclasses add their own; all are checked on creation."""

    seed: int = option(
        0,
        "Random seed",
        "The same seed gives the same tables, at any number of threads.",
        bounds=(0, 2**32 - 1),
        advanced=True,
    )
    threads: int = option(
        0, "Threads", "Threads to use; 0 takes the cores granted.", bounds=(0, 1024), advanced=True
    )

    def __post_init__(self) -> None:
        for name, spec in self.specs():
            object.__setattr__(self, name, spec.parse(name, getattr(self, name)))

    @classmethod
    def specs(cls) -> Iterator[tuple[str, Option]]:
        """Each option's name and description: the step's own, then the common ones."""
        common = len(fields(Options))
        for item in fields(cls)[common:] + fields(cls)[:common]:
            yield item.name, item.metadata["option"]
