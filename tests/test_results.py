"""Result folders appear whole, and never cost the user a file."""

import errno
import json

import pytest

from geneloom.core.errors import InputError
from geneloom.io.results import check_folder, write_folder


def write(folder, **texts):
    files = {name: lambda path, text=text: path.write_text(text) for name, text in texts.items()}
    write_folder(folder, files, {"objective": 1})


def content(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != "summary.json"}


def test_a_rerun_replaces_our_files_and_keeps_others(tmp_path):
    out = tmp_path / "new" / "out"
    write(out, a="1", b="1")
    (out / "notes").write_text("mine")
    write(out, a="2", c="2")
    assert content(out) == {"a": "2", "c": "2", "notes": "mine"}
    assert list(json.loads((out / "summary.json").read_text())["files"]) == ["a", "c"]


@pytest.mark.parametrize("name", ["a", "b", "summary.json"])
def test_an_edited_or_foreign_file_is_never_replaced(tmp_path, name):
    write(tmp_path, a="1")
    (tmp_path / name).write_text("[]")
    before = content(tmp_path)
    with pytest.raises(InputError, match=f"holds '{name}'"):
        write(tmp_path, a="2", b="2")
    assert content(tmp_path) == before


def test_an_input_is_not_replaced(tmp_path):
    write(tmp_path, a="1")
    with pytest.raises(InputError, match="holds 'a'"):
        check_folder(tmp_path, [], [tmp_path / "a"])


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(InputError, match="not a folder"):
        write(tmp_path / "file" / "out", a="1")


def test_a_full_disk_leaves_things_as_they_were(tmp_path):
    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(tmp_path / "old", a="1")
    for name in ("old", "new"):
        with pytest.raises(InputError, match="No space left"):
            write_folder(tmp_path / name, {"a": lambda path: path.write_text("2"), "b": full}, {})
    assert [path.name for path in tmp_path.iterdir()] == ["old"]
    assert content(tmp_path / "old") == {"a": "1"}
