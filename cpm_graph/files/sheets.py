"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from cpm_graph.domain.fields import printable
from cpm_graph.files.text import replacing

Rows = Iterable[Iterable[object]]
_FORMULA = re.compile(r"\s*[=+@-]")
_NEGATIVE = re.compile(r"\s*-\d+([.,]\d+)?\s*")


class Copied(str):
    """A cell of someone's own table, in which a negative number stays a number."""


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).upper()  # which R, pandas and spreadsheets all read as a truth value
    if not isinstance(value, str):
        return value
    text = printable(value)
    is_number = isinstance(value, Copied) and _NEGATIVE.fullmatch(text)
    return f"'{text}" if _FORMULA.match(text) and not is_number else text


def csv_text(rows: Rows) -> str:
    output = io.StringIO()
    csv.writer(output).writerows(map(_cell, row) for row in rows)
    return output.getvalue()


def write_csv(path: Path, rows: Rows) -> None:
    """Row by row, so that a long table is never held whole."""
    with replacing(path) as file:
        for row in rows:
            file.write(csv_text([row]).encode())
