"""Files read as they come, unpacked on the way if they are gzip."""

import gzip
import hashlib
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from geneloom.core.errors import InputError


def origin_of(path: str | PathLike[str], data: bytes) -> dict[str, str]:
    """How a summary names an input: the file's name, and the SHA-256 of its unpacked content."""
    return {"file": Path(path).absolute().name, "sha256": hashlib.sha256(data).hexdigest()}


class Stream(io.RawIOBase):
    """A file's unpacked bytes. `origin` holds once all have been read."""

    def __init__(self, source: io.BufferedIOBase, name: str) -> None:
        self._source, self._name, self._digest = source, name, hashlib.sha256()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._source.readinto(buffer)
        self._digest.update(memoryview(buffer)[:count])
        return count

    @property
    def origin(self) -> dict[str, str]:
        return {"file": self._name, "sha256": self._digest.hexdigest()}

    def text(self) -> io.TextIOWrapper:
        """The content as text, with any kind of line end."""
        return io.TextIOWrapper(io.BufferedReader(self, 2**20), "utf-8-sig", "replace")


@contextmanager
def unpacked(path: Path, where: str) -> Iterator[io.BufferedIOBase]:
    """Open a file, and turn any failure in reading it into one message."""
    try:
        with path.open("rb") as file:
            yield gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{where}: the gzip file is damaged ({error}). Copy it again.") from None
    except OSError as error:
        raise InputError(f"{where}: cannot be read ({error.strerror}). Check the path.") from None
