"""A transcript that someone already has: a table, or plain `Name: line` text."""

import io
import os
import re
import unicodedata
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cpm_graph.domain.fields import MAX_NAME_CHARS, Authored, Name, lowercase, one_line, suggest
from cpm_graph.errors import InputError
from cpm_graph.files import grids
from cpm_graph.files.grids import Grid, Row
from cpm_graph.files.text import as_path, read_text, unfenced

MAX_DIALOGUE_ROWS = 5_000
_OTHER_FORMATS = (".xls", ".ods", ".numbers", ".docx", ".doc", ".pdf", ".rtf", ".parquet")
_TIME = r"[\[(]?(\d{1,2}(?::\d\d){1,2}(?:[.,]\d+)?)[\])]?"
_NAME = r"([^\W\d_][^\s:\uff1a,;!?*]{0,39}(?: [^\s:\uff1a,;!?*\[(]{1,40}){0,3}?)"
_SPOKEN = re.compile(
    rf"(?:{_TIME} *(?:- )?)?(?:[-*] )?\**{_NAME}\**(?: {_TIME})? ?[:\uff1a](?!//|\d\d)\**(.*)"
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # as in a log that was saved from a terminal
_DIRECTION = re.compile(r"\[.*\]|\(.*\)")


class Layout(Authored):
    """Where the lines are, if not in columns named `speaker`, `text` and `dialogue`."""

    speaker_column: Name = "speaker"
    text_column: Name = "text"
    dialogue_column: Name | None = None
    sheet: Name | None = None


class Said(NamedTuple):
    """`row` is its place in the grid. A line that nobody said is an event."""

    row: int
    speaker: str
    text: str


def same_name(name: str) -> str:
    """The form in which two spellings of one name agree."""
    return unicodedata.normalize("NFKC", one_line(name)).casefold().rstrip(":. ")


@dataclass(frozen=True)
class Transcript:
    path: Path
    grid: Grid
    dialogues: dict[str, list[Said]]

    def speaker(self, name: str) -> str:
        """The name as the file spells it. Raises `InputError` if nobody there has it."""
        said = (line.speaker for lines in self.dialogues.values() for line in lines)
        known = {same_name(speaker): speaker for speaker in reversed(list(said)) if speaker}
        if same_name(name) not in known:
            advice = suggest(name, sorted(known.values())[:30])
            raise InputError(f"{self.path} has no line by '{name[:60]}'. {advice}")
        return known[same_name(name)]


def read_transcript(source: str | os.PathLike[str], layout: Layout) -> Transcript:
    path = as_path(source)
    grid = _grid(path, layout)
    names = [lowercase(name) for name in grid.header]
    wanted = (layout.speaker_column, layout.text_column, layout.dialogue_column or "dialogue")
    for name in map(lowercase, wanted):
        if names.count(name) > 1:
            raise InputError(f"{path} has two columns called '{name}'. Rename one.")
    who, what, where = (names.index(n) if n in names else None for n in map(lowercase, wanted))
    assert who is not None and what is not None
    if layout.dialogue_column and where is None:
        raise InputError(f"{path} has no column '{wanted[2]}'. {suggest(wanted[2], grid.header)}")
    if where is None and set(names) - {names[who], names[what], "time"}:
        advice = "so it is read as one dialogue. If it holds several, name their column."
        warnings.warn(f"{path} has no column 'dialogue', {advice}", stacklevel=2)
    dialogues: dict[str, list[Said]] = {}
    spellings: dict[str, str] = {}
    dialogue, unnamed = "", []
    for number, (line, cells) in enumerate(grid.rows):
        # A spreadsheet gives a merged cell's value to its first row alone.
        if where is not None and (named := one_line(cells[where])):
            dialogue = spellings.setdefault(f"in {same_name(named)}", named)
        speaker, text = one_line(cells[who]).rstrip(": "), one_line(cells[what])
        if len(speaker) > MAX_NAME_CHARS:
            raise InputError(f"{path}:{line}: the speaker is over {MAX_NAME_CHARS} characters.")
        if text and not speaker and not _DIRECTION.fullmatch(text):
            unnamed.append(line)
        said = Said(number, spellings.setdefault(f"by {same_name(speaker)}", speaker), text)
        dialogues.setdefault(dialogue, []).append(said)
        if len(dialogues[dialogue]) > MAX_DIALOGUE_ROWS:
            raise InputError(
                f"{path}:{line}: one dialogue may have {MAX_DIALOGUE_ROWS:,} rows. If these are "
                "several, tell them apart in a column called 'dialogue'."
            )
    if not dialogues:
        raise InputError(f"{path} has a header and no rows.")
    if unnamed:
        warnings.warn(
            f"{path}:{unnamed[0]}: rows that name no speaker are read as events. "
            f"There are {len(unnamed):,}.",
            stacklevel=2,
        )
    return Transcript(path, grid, dialogues)


def _grid(path: Path, layout: Layout) -> Grid:
    suffix, columns = path.suffix.lower(), (layout.speaker_column, layout.text_column)
    if suffix in _OTHER_FORMATS:
        raise InputError(f"{path}: {suffix} files are not read. Save it as XLSX, CSV or text.")
    if suffix in (".xlsx", ".xlsm"):
        grid = grids.read_workbook(path, columns, layout.sheet)
    elif (text := _text(path)).lstrip().startswith("{") or "json" in suffix:
        grid = grids.read_objects(path, text, columns)
    else:
        grid = grids.read_delimited(path, text, columns)
        if grid is None and suffix not in (".csv", ".tsv"):
            grid = _plain(path, text, columns)
    if grid is None:
        raise InputError(
            f"{path} has no header with the columns '{columns[0]}' and '{columns[1]}'. Name yours "
            "with --speaker-column and --text-column (speaker_column and text_column in an "
            "experiment), or give a text file of 'Name: line' lines."
        )
    return grid


def _text(path: Path) -> str:
    return unfenced(_COLOUR.sub("", read_text(path, grids.MAX_BYTES)))


def _plain(path: Path, text: str, columns: tuple[str, str]) -> Grid | None:
    rows = grids.filled(path, _spoken_lines(text))
    if not rows:
        return None
    if any(row.cells[0] for row in rows):
        return Grid(["time", *columns], rows)
    return Grid(list(columns), [Row(line, cells[1:]) for line, cells in rows])


def _spoken_lines(text: str) -> Iterator[Row]:
    """A line with no name goes on from the one before. Before the first name, it is a title."""
    start, time, speaker, words = 0, "", "", list[str]()
    names = set[str]()
    for number, raw in enumerate(io.StringIO(text), start=1):
        line = one_line(raw)
        found = _SPOKEN.fullmatch(line)
        # "and then he said: go" is a wrapped line, where "dr lee: go" may be a speaker.
        if found and same_name(found[2]) not in names and _is_prose(found[2]):
            found = None
        if not found and not (start and _DIRECTION.fullmatch(line)):
            words.append(line)
            continue
        if start:
            yield Row(start, [time, speaker, one_line(" ".join(words))])
        start = number
        if found:
            time, speaker, words = found[1] or found[3] or "", found[2], [found[4]]
            names.add(same_name(speaker))
        else:
            time, speaker, words = "", "", [line]
    if start:
        yield Row(start, [time, speaker, one_line(" ".join(words))])


def _is_prose(name: str) -> bool:
    words = name.split()
    return len(words) > 2 and words[-1].islower()
