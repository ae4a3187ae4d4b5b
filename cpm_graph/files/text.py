"""A file's text, whichever way an editor encoded it, and files written whole."""

import os
import re
import shutil
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from charset_normalizer import from_bytes

from cpm_graph.errors import InputError

MAX_FILE_BYTES = 4_000_000
# Left to choose among all encodings, the library misreads short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_FENCE = re.compile(r"\A(\s*+)```\w*(\n.*\n)```\s*\Z", re.DOTALL)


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
    found = from_bytes(read_bytes(path, limit), cp_isolation=_ENCODINGS).best()
    if found is None:
        raise InputError(f"{path}:1: this is not text. Save it as UTF-8.")
    if found.encoding == "cp1252":
        warnings.warn(
            f"{path} was read as Windows-1252. If its letters look wrong, save it as UTF-8.",
            stacklevel=2,
        )
    return re.sub(r"\r{1,2}\n|\r", "\n", str(found)).lstrip("\ufeff").rstrip("\x1a")


def write_whole(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace a file in one step, so a failure leaves what was there."""
    target = Path(os.path.realpath(path))  # a link stays a link
    partial = target.parent / f".{uuid4().hex}.partial"
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            with path.open("wb") as file:
                yield file
            return
        with partial.open("wb") as file:
            with suppress(OSError):  # a private file stays private
                shutil.copymode(target, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def make_folder(given: str | os.PathLike[str]) -> Path:
    try:
        (folder := as_path(given)).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{given} cannot be made: {error.strerror}.") from None
    return folder


def unfenced(text: str) -> str:
    """Less a Markdown fence round the whole. Each line keeps its number."""
    return _FENCE.sub(r"\1\2", text)
