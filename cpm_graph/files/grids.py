"""The rows of a CSV, TSV, XLSX or JSON Lines file, under the header that names some columns."""

import csv
import io
import json
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from cpm_graph.domain.fields import lowercase, suggest
from cpm_graph.errors import InputError
from cpm_graph.files.text import read_bytes

MAX_BYTES = 50_000_000
MAX_ROWS = 100_000
MAX_COLUMNS = 500
_MAX_UNPACKED_BYTES = 300_000_000
_HEADER_WITHIN = 50


class Row(NamedTuple):
    line: int
    cells: list[str]


class Grid(NamedTuple):
    """No row is empty, and each is as long as the header."""

    header: list[str]
    rows: list[Row]


def _is_header(cells: Sequence[str], columns: Sequence[str]) -> bool:
    return set(map(lowercase, columns)) <= set(map(lowercase, cells))


def filled(path: Path, rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if "".join(row.cells).strip()), MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise InputError(f"{path} has more than {MAX_ROWS:,} rows. Split it into several files.")
    return kept


def _under_header(path: Path, rows: Iterator[Row], columns: Sequence[str]) -> Grid | None:
    """Whatever stands above the header is a title. Columns that are wholly empty are dropped."""
    found = (row.cells for row in islice(rows, _HEADER_WITHIN) if _is_header(row.cells, columns))
    if (header := next(found, None)) is None:
        return None
    body = filled(path, (row for row in rows if row.cells != header))
    if (width := max([len(header), *(len(row.cells) for row in body)])) > MAX_COLUMNS:
        raise InputError(f"{path} has more than {MAX_COLUMNS} columns.")
    for cells in (header, *(row.cells for row in body)):
        cells += [""] * (width - len(cells))
    used = [i for i in range(width) if header[i].strip() or any(r.cells[i].strip() for r in body)]
    return Grid(
        [header[i].strip() for i in used],
        [Row(line, [cells[i] for i in used]) for line, cells in body],
    )


def _records(path: Path, text: str, delimiter: str, quoting: Any) -> Iterator[Row]:
    lines = io.StringIO(text)
    reader = csv.reader(
        lines, delimiter=delimiter, quoting=quoting, strict=True, skipinitialspace=True
    )
    start = 1
    try:
        for cells in reader:
            yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}:{start}: a quotation mark is out of place ({error}). Put the whole cell in "
            'double quotes, and write each " inside it twice.'
        ) from None


def read_delimited(path: Path, text: str, columns: Sequence[str]) -> Grid | None:
    """The separator is the one that makes a header out of one of the first lines."""
    lines = text.split("\n", _HEADER_WITHIN)
    for skipped, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in ",\t;|":
            header = next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True))
            if _is_header(header, columns):
                untitled = "\n" * skipped + "\n".join(lines[skipped:])
                return _delimited(path, untitled, delimiter, header)
    return None


def _delimited(path: Path, text: str, delimiter: str, header: list[str]) -> Grid | None:
    try:
        rows = filled(path, _records(path, text, delimiter, csv.QUOTE_MINIMAL))
    except InputError:
        if delimiter != "\t":
            raise
        rows = filled(path, _records(path, text, delimiter, csv.QUOTE_NONE))  # as TSV is defined
    named = max(i for i, name in enumerate(header, start=1) if name.strip())
    for line, cells in rows:
        if "".join(cells[named:]).strip():
            raise InputError(
                f"{path}:{line}: has more cells than the header has names. If a text holds "
                f"{delimiter!r}, put it in double quotes. If it is a column, give it a name."
            )
    return _under_header(path, iter(rows), rows[0].cells)


def _as_typed(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def read_workbook(path: Path, columns: Sequence[str], sheet: str | None) -> Grid | None:
    """The one sheet that has these columns, or else the one that is named."""
    from openpyxl import load_workbook

    packed = io.BytesIO(read_bytes(path, MAX_BYTES))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(packed).infolist()) > _MAX_UNPACKED_BYTES:
            raise InputError(f"{path} unpacks to over {_MAX_UNPACKED_BYTES // 10**6} MB.")
        with warnings.catch_warnings(action="ignore"):  # of styles, which are not read
            book = load_workbook(packed, read_only=True, data_only=True)
        names, found = [page.title for page in book.worksheets], {}
        if sheet and lowercase(sheet) not in map(lowercase, names):
            raise InputError(f"{path} has no sheet '{sheet}'. {suggest(sheet, names)}")
        for page in book.worksheets:
            page.reset_dimensions()  # some programs write a size that leaves rows out
            rows = (
                Row(line, [_as_typed(value) for value in values])
                for line, values in enumerate(page.iter_rows(values_only=True), start=1)
            )
            is_wanted = not sheet or lowercase(sheet) == lowercase(page.title)
            if is_wanted and (grid := _under_header(path, rows, columns)):
                found[page.title] = grid
    except InputError:
        raise
    except (zipfile.BadZipFile, LookupError, ValueError, TypeError, SyntaxError, OSError) as error:
        raise InputError(
            f"{path} is damaged, has a password or is no workbook ({error}). Save it again as XLSX."
        ) from None
    if len(found) > 1:
        raise InputError(f"{path} has lines on the sheets {', '.join(found)}. Name one: --sheet.")
    return next(iter(found.values()), None)


def _objects(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    """One on each line, or all of them in one array."""
    is_array = text.lstrip().startswith("[")
    for line, part in enumerate([text] if is_array else io.StringIO(text), start=1):
        if not part.strip():
            continue
        try:
            value = json.loads(part, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            at = error.lineno if is_array else line
            raise InputError(f"{path}:{at}: is not one whole JSON object ({error.msg}).") from None
        except RecursionError:
            raise InputError(f"{path}:{line}: is nested too deeply.") from None
        yield from enumerate(value, start=1) if is_array else [(line, value)]


def read_objects(path: Path, text: str, columns: Sequence[str]) -> Grid | None:
    places: dict[str, int] = {}
    header: list[str] = []

    def row(line: int, record: Any) -> Row:
        if not isinstance(record, dict):
            raise InputError(f"{path}:{line}: should be an object, with a key for each column.")
        cells = {}
        for key, value in record.items():
            if places.setdefault(lowercase(key), len(header)) == len(header):
                header.append(key)
            is_plain = isinstance(value, str | None)
            cells[places[lowercase(key)]] = value if is_plain else json.dumps(value)
        if len(header) > MAX_COLUMNS:
            raise InputError(f"{path} has more than {MAX_COLUMNS} columns.")
        return Row(line, [cells.get(i) or "" for i in range(len(header))])

    rows = filled(path, (row(*found) for found in _objects(path, text)))
    if not _is_header(header, columns):
        return None
    return _under_header(path, chain([Row(0, header)], rows), columns)
