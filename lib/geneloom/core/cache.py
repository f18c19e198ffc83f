"""A lasting place for compiled kernels and font lists, also where home is read-only."""

import os
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path


@cache
def cache_folder() -> Path:
    """The user's cache folder, or else one in the temporary folder that is theirs alone.

    Compiled code is loaded from here, so a folder that someone else can write to is never used.
    """
    user = os.getuid() if hasattr(os, "getuid") else None
    with suppress(OSError, RuntimeError):
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "geneloom")
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    with suppress(OSError):
        folder = Path(tempfile.gettempdir(), f"geneloom-cache-{user}")
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
        if status.st_uid == user and status.st_mode & 0o077 == 0:
            return folder
    return Path(tempfile.mkdtemp(prefix="geneloom-cache-"))
