"""Reading the public data sets, which the user obtains and names with --data."""

import csv
import hashlib
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from cpm_graph import CpmError, InputError
from cpm_graph.files.text import read_text

ANYONE = {"name": "Alex", "role": "an adult", "background": "Alex lives an ordinary life."}
_MOST_BYTES = 100_000_000
_HEADER_WITHIN = 20


def in_split(name: str, split: str) -> bool:
    """A quarter of the items, picked by a hash of their names, are for tuning."""
    return (hashlib.sha256(name.encode()).digest()[0] % 4 == 0) == (split == "tuning")


@contextmanager
def reading(path: Path) -> Iterator[Path]:
    """Around the code that takes a file apart, so that a file of another shape is named."""
    try:
        yield path
    except CpmError:
        raise
    except (LookupError, ValueError, TypeError, RecursionError, csv.Error, BadZipFile) as error:
        why = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{path} does not have the expected shape: {why}.") from None


def read_rows(path: Path, *columns: str) -> list[dict[str, str]]:
    """The header is the first line that names every column, whatever stands above it."""
    lines = io.StringIO(read_text(path, _MOST_BYTES))
    for line in islice(lines, _HEADER_WITHIN):
        delimiter = max(",;|\t", key=line.count)
        with reading(path):
            header = [
                name.strip().lower() for name in next(csv.reader([line], delimiter=delimiter))
            ]
            if set(columns) <= set(header):
                reader = csv.DictReader(lines, header, delimiter=delimiter, restval="", strict=True)
                rows = [{column: row[column].strip() for column in columns} for row in reader]
                return [row for row in rows if any(row.values())]
    raise InputError(f"{path}: no header names all of the columns {', '.join(columns)}.")


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path, _MOST_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: is not whole JSON ({error.msg}).") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply.") from None
