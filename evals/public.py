"""Reading the public data sets, which the user obtains and names with --data."""

import csv
import hashlib
import io
import json
from pathlib import Path
from typing import Any

from cpm_graph import InputError
from cpm_graph.files.text import read_text

ANYONE = {"name": "Alex", "role": "an adult", "background": "Alex lives an ordinary life."}
_MOST_BYTES = 100_000_000


def in_split(name: str, split: str) -> bool:
    """A quarter of the items, picked by a hash of their names, are for tuning."""
    return (hashlib.sha256(name.encode()).digest()[0] % 4 == 0) == (split == "tuning")


def read_rows(path: Path, *columns: str) -> list[dict[str, str]]:
    text = read_text(path, _MOST_BYTES)
    delimiter = max(",;|\t", key=text.partition("\n")[0].count)
    reader = csv.DictReader(io.StringIO(text), delimiter=delimiter, restval="")
    reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
    if lacking := [column for column in columns if column not in reader.fieldnames]:
        raise InputError(f"{path}:1: the header lacks the column {lacking[0]}.")
    rows = [{column: row[column].strip() for column in columns} for row in reader]
    return [row for row in rows if any(row.values())]


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path, _MOST_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: is not whole JSON ({error.msg}).") from None
