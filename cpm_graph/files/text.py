"""A file's text, whichever way an editor encoded it, and files written whole."""

import codecs
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from cpm_graph.errors import InputError

MAX_FILE_BYTES = 4_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def as_path(given: str | os.PathLike[str]) -> Path:
    if not isinstance(given, str | os.PathLike) or "\0" in os.fspath(given):
        raise InputError(f"{given!r:.80} is not a file's path.")
    return Path(os.path.expanduser(given))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"{path} is over the limit of {limit // 10**6} MB.")
    return data


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    data = read_bytes(path, limit)
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}:{line}: this is not text, or it mixes encodings. Save it as UTF-8."
        ) from None
    return re.sub(r"\r{1,2}\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2] and len(data) % 2 == 0:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    readable = data.decode("utf-8", "ignore")
    # Bytes that are UTF-8 in one place and not in another have no right reading.
    return "utf-8" if readable.encode() == data or not readable.isascii() else "cp1252"


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one step, so a failure leaves what was there."""
    target = Path(os.path.realpath(path))  # a link stays a link
    partial = target.parent / f".{uuid4().hex}.partial"
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_text(text, "utf-8")
            return
        with partial.open("w", encoding="utf-8", newline="") as file:
            with suppress(OSError):  # a private file stays private
                shutil.copymode(target, partial)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
