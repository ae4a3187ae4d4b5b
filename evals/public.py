"""Reading the public data sets, which the user obtains and names with --data."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from cpm_graph import CpmError, InputError
from cpm_graph.domain.fields import lowercase
from cpm_graph.files.grids import read_delimited
from cpm_graph.files.text import read_text

ANYONE = {"name": "Alex", "role": "an adult", "background": "Alex lives an ordinary life."}
_MOST_BYTES = 100_000_000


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
    except (LookupError, ValueError, TypeError, RecursionError, BadZipFile) as error:
        why = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{path} does not have the expected shape: {why}.") from None


def read_rows(path: Path, *columns: str) -> list[dict[str, str]]:
    if (grid := read_delimited(path, read_text(path, _MOST_BYTES), columns)) is None:
        raise InputError(f"{path}: no header names all of the columns {', '.join(columns)}.")
    places = {column: list(map(lowercase, grid.header)).index(column) for column in columns}
    rows = ({name: row.cells[i].strip() for name, i in places.items()} for row in grid.rows)
    return [row for row in rows if any(row.values())]


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path, _MOST_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: is not whole JSON ({error.msg}).") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply.") from None
