"""The image and the session file, on the caller's side."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from geneloom.core.errors import InputError, some

IMAGE_ENDINGS = (".png", ".svg", ".pdf")


@dataclass(frozen=True)
class Downloads:
    """The files that the caller wants. They are checked on creation, before anything is sent."""

    image: Path | None = None
    session: Path | None = None
    overwrite: bool = False

    def __post_init__(self) -> None:
        if self.image:
            self._check(self.image, "--image", IMAGE_ENDINGS)
        if self.session:
            self._check(self.session, "--session", (".cys",))

    def _check(self, path: Path, flag: str, endings: tuple[str, ...]) -> None:
        where = f"{flag} {str(path)!r}"
        if path.suffix.lower() not in endings:
            raise InputError(f"{where} must end in one of {some(endings)}.")
        if not (os.access(path.parent, os.W_OK) and path.parent.is_dir()):
            raise InputError(f"{where} is not in a folder that you can write to.")
        if os.path.lexists(path) and not self.overwrite:
            raise InputError(f"{where} exists. Choose another name, or add --overwrite.")

    def write(self, path: Path, data: bytes) -> None:
        """Write one of the files, whole or not at all."""
        try:
            with tempfile.TemporaryDirectory(prefix=".geneloom-", dir=path.parent) as temporary:
                staged = Path(temporary, "download")
                staged.write_bytes(data)
                if not self.overwrite:
                    path.touch(exist_ok=False)
                staged.replace(path)
        except OSError as error:
            raise InputError(f"Could not write {str(path)!r} ({error.strerror}).") from None
