import errno
import stat

import pytest

from cpm_graph import InputError
from cpm_graph.files.text import write_whole


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "out.json").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match=r"out\.json cannot be written: No space"):
        write_whole(file, "new")
    assert {path: path.read_text() for path in tmp_path.iterdir()} == {file: "old"}


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    (file := tmp_path / "out.json").touch(0o600)
    (link := tmp_path / "link.json").symlink_to(file)
    write_whole(link, "né\r\n")
    assert link.is_symlink()
    assert file.read_bytes() == "né\r\n".encode()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize("name", ["", "absent/out.json"])
def test_a_folder_or_a_file_in_none_cannot_be_written(tmp_path, name):
    with pytest.raises(InputError, match="cannot be written"):
        write_whole(tmp_path / name, "text")
