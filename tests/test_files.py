import os
from pathlib import Path

import pytest

from kathdesk.errors import UserError
from kathdesk.files import new_folder, write_file


def test_a_failed_write_names_the_file_and_leaves_nothing(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(UserError, match="taken: cannot be written"):
        write_file(tmp_path / "taken", "α")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_a_folder_that_is_filled_meanwhile_is_not_replaced(tmp_path):
    release = tmp_path / "release"
    with pytest.raises(UserError, match="release: cannot be written"), new_folder(release) as scratch:
        write_file(scratch / "card", "ours")
        release.mkdir()
        write_file(release / "card", "theirs")
    assert [path.read_bytes() for path in tmp_path.glob("*/card")] == [b"theirs"]


def test_a_file_that_windows_holds_for_a_moment_is_replaced(tmp_path, monkeypatch):
    replace, held = Path.replace, PermissionError(13, "Access is denied")
    held.winerror = 5

    def refuse_once(source, target):
        monkeypatch.setattr(Path, "replace", replace)
        raise held

    monkeypatch.setattr(Path, "replace", refuse_once)
    write_file(tmp_path / "share", "α\n")
    assert (tmp_path / "share").read_bytes() == "α\n".encode()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, "α")
        assert reader.read() == "α".encode() and pipe.is_fifo()
