"""A step's description, and the command that is made from it."""

import os
import pkgutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from geneloom.core import progress
from geneloom.core.cache import cache_folder
from geneloom.core.errors import GeneloomError, InputError
from geneloom.core.options import Option, Options, flag
from geneloom.io.results import check_folder

if TYPE_CHECKING:
    from geneloom.reports.folder import Output

COLUMNS_HELP = "Columns by header or number, if they lack the usual names: {example}"


@dataclass(frozen=True)
class Input:
    """An input file. One that takes `many` is given by repeating its flag, and read into a list."""

    name: str
    reader: str
    """`module:name` of a function of path, role and columns, or of a `Layout` for `read_table`.

    Without one, the step gets the path.
    """
    label: str
    help: str
    example: str = ""
    """A choice of columns. Without one, the input has no option for its columns."""
    required: bool = True
    many: bool = False
    formats: str = "tabular,tabular.gz,tsv,csv,txt,xlsx"
    """Its Galaxy datatypes."""

    def read(self, paths: Sequence[Path], columns: Sequence[str]) -> Any:
        """`columns` holds no choice, one for all the files, or one for each."""
        from geneloom.io.tables import read_table

        if len(paths) > 1 and not self.many:
            raise InputError(f"{flag(self.name)} is given {len(paths)} times, but takes one file.")
        if len(columns) < 2:
            columns = ["".join(columns)] * len(paths)
        if len(columns) != len(paths):
            raise InputError(
                f"Give {flag(f'{self.name}_columns')} once, or once for each {flag(self.name)}."
            )
        reader = pkgutil.resolve_name(self.reader) if self.reader else lambda path, *_: path
        read = [
            reader(path, self.name, chosen)
            if callable(reader)
            else read_table(path, reader, self.name, chosen)
            for path, chosen in zip(paths, columns, strict=True)
        ]
        return read if self.many else read[0]


@dataclass(frozen=True)
class Step:
    """`run` takes the inputs by name, the options, and whether to draw. It writes `files`."""

    name: str
    help: str
    inputs: tuple[Input, ...]
    options: type[Options]
    files: tuple[str, ...]
    run: Callable[[Mapping[str, Any], Any, bool], "Output"]

    def command(self) -> click.Command:
        path = click.Path(path_type=Path, readable=False)
        params = [
            *(
                click.Option(
                    [flag(i.name)],
                    type=path,
                    multiple=True,
                    required=i.required,
                    help=i.help,
                    metavar="FILE",
                )
                for i in self.inputs
            ),
            click.Option(
                ["--out"], type=path, required=True, help="The result folder.", metavar="DIR"
            ),
            *(parameter(name, spec) for name, spec in self.options.specs()),
            click.Option(["--no-report"], is_flag=True, help="Write only tables and the summary."),
            *(
                click.Option(
                    [flag(f"{i.name}_columns")],
                    multiple=True,
                    help=COLUMNS_HELP.format(example=i.example),
                )
                for i in self.inputs
                if i.example
            ),
        ]
        return click.Command(
            self.name.split()[-1], callback=self._call, params=[*params], help=self.help
        )

    def _call(self, out: Path, no_report: bool, **values: Any) -> None:
        with as_command():
            options = self.options(**{name: values[name] for name, _ in self.options.specs()})
            paths = [path for item in self.inputs for path in values[item.name]]
            check_folder(out, self.files, paths)
            tables = {
                item.name: item.read(values[item.name], values.get(f"{item.name}_columns", ()))
                for item in self.inputs
                if values[item.name]
            }
            finish(self.run(tables, options, not no_report), out)


def parameter(name: str, spec: Option) -> click.Option:
    if isinstance(spec.default, bool):
        return click.Option([flag(name)], is_flag=True, help=spec.help)
    if isinstance(spec.default, tuple):
        default, metavar = ",".join(spec.default), "NAMES"
    else:
        default, metavar = (
            str(spec.default),
            "|".join([*spec.words, *["NUMBER"] * bool(spec.bounds)]),
        )
    return click.Option(
        [flag(name)], default=default, show_default=True, help=spec.help, metavar=metavar or "TEXT"
    )


def finish(output: "Output", folder: Path) -> None:
    """Save a result and tell the user about it."""
    output.save(folder)
    for warning in output.warnings:
        click.echo(f"Warning: {warning}", err=True)
    click.echo("\n".join([*output.headline, f"Results: {click.format_filename(folder)}"]))


@contextmanager
def as_command() -> Iterator[None]:
    """Show progress, and end with one message on an error that is not a fault of ours."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    os.environ.setdefault("MPLCONFIGDIR", str(cache_folder() / "matplotlib"))
    shown = progress.display.set(_bar)
    try:
        yield
    except GeneloomError as error:
        raise click.ClickException(str(error)) from None
    except MemoryError:
        raise click.ClickException(
            "Out of memory. Use fewer --threads or smaller inputs."
        ) from None
    finally:
        progress.display.reset(shown)


def _bar(items: Iterable[Any], label: str, total: int | None) -> Iterable[Any]:
    from tqdm import tqdm

    delay, interval = (1, 0.2) if sys.stderr.isatty() else (10, 10)
    return tqdm(items, label, total, leave=False, delay=delay, mininterval=interval)
