"""Result folders: written whole or not at all, and never over a file that is not ours."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from geneloom import __version__
from geneloom.core.errors import InputError, some

FORMAT_VERSION = 1
SUMMARY = "summary.json"

#: Writes one file of a result to the path given.
Writer = Callable[[Path], object]


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _earlier_result(folder: Path) -> set[str]:
    """The files in `folder` that geneloom wrote and nobody has changed since."""
    try:
        summary = json.loads((folder / SUMMARY).read_bytes())
        if summary["program"] != "geneloom" or summary["format_version"] > FORMAT_VERSION:
            return set()
        listed = (path for path in folder.iterdir() if path.name in summary["files"])
        return {SUMMARY} | {
            path.name
            for path in listed
            if path.is_file() and _checksum(path) == summary["files"][path.name]
        }
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def check_folder(folder: Path, names: Iterable[str], inputs: Iterable[Path] = ()) -> None:
    """Raise unless files with these names can be written into `folder` without loss."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(
            f"{str(nearest)!r} is not a folder you can write to. Choose another --out."
        )
    ours = _earlier_result(folder)
    read = {path.resolve() for path in inputs}
    kept = [n for n in (SUMMARY, *names) if n not in ours and os.path.lexists(folder / n)]
    kept += [name for name in sorted(ours) if {(folder / name).resolve(), folder.resolve()} & read]
    if kept:
        raise InputError(
            f"{str(folder)!r} holds {some(kept)}, which geneloom will not replace (an input, or "
            "written or changed by someone else). Choose another --out, or move the files."
        )


def write_folder(folder: Path, files: Mapping[str, Writer], summary: Mapping[str, Any]) -> None:
    """Write the files and `summary.json`, in place of an earlier result. Other files stay."""
    check_folder(folder, files)
    existed = os.path.lexists(folder)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        beside = folder if existed else folder.parent
        with tempfile.TemporaryDirectory(prefix=".geneloom-", dir=beside) as temporary:
            staged = Path(temporary, "result")
            staged.mkdir()
            for name, write in files.items():
                write(staged / name)
            whole = {
                "program": "geneloom",
                "program_version": __version__,
                "format_version": FORMAT_VERSION,
                **summary,
                "files": {name: _checksum(staged / name) for name in sorted(files)},
            }
            text = json.dumps(whole, indent=2, allow_nan=False)
            (staged / SUMMARY).write_text(text + "\n", encoding="utf-8")
            if not existed:
                staged.rename(folder)
                return
            for name in _earlier_result(folder) - {SUMMARY, *files}:
                (folder / name).unlink()
            for name in (*files, SUMMARY):
                (staged / name).replace(folder / name)
    except OSError as error:
        raise InputError(
            f"Could not write {str(folder)!r} ({error.strerror}). Free space or change --out."
        ) from None
