"""YAML or JSON as plain values, with the line that each came from.

Every scalar stays a string, and the field that receives it decides its type. So an unquoted `No`
is a line of dialogue and `007` keeps its zeros.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from cpm_graph.domain.fields import Place, lowercase
from cpm_graph.errors import InputError
from cpm_graph.files.text import read_text, unfenced

MAX_DEPTH = 20
MAX_VALUES = 200_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE_IT = "Put text in double quotes if it holds ': ' or ' #', or starts with a symbol."
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep."
_ESCAPED_PAIR = re.compile(r"(?i)(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})")
_JSON_COMMENT = re.compile(r"(?m)^[ \t]*+//.*")
_SYNTAX_SPACES = re.compile("(?m)^[ \xa0]*+(?:-\xa0+)?|(?<=:)\xa0")
_HASH_IN_TEXT = re.compile(r" #\w")
_NUMBER_OR_SENTENCE = re.compile(r" # *(\d.*|.*[.?!])")


@dataclass
class Document:
    path: Path
    value: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line_of(self, place: Place) -> int:
        """The line of the nearest thing on the way to `place` that the file has."""
        return next(
            (self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), 1
        )

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Put this place's line before the message of an `InputError`."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.path}:{self.line_of(place)}: {error}") from None


def read_document(path: Path) -> Document:
    text = _as_yaml(read_text(path))
    try:
        return _Reader(path, text).read()
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{path}:{_syntax_fault(text, error)}") from None
    except yaml.YAMLError:
        odd = re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start() if odd else 0) + 1
        raise InputError(f"{path}:{line}: holds a control character. Remove it.") from None


def _syntax_fault(text: str, error: yaml.MarkedYAMLError) -> str:
    """The line to look at, and what to do there."""
    is_json = text.lstrip().startswith("{")
    # What was never closed is found where it opens, but a JSON file is one pair of brackets.
    unclosed = re.search("quoted" if is_json else "quoted|simple key|flow", error.context or "")
    mark = (unclosed and error.context_mark) or error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in str(error.problem):  # the parser's own limit, met as it looks ahead
        return f"{line}: {_TOO_DEEP}"
    if is_json:
        advice = "Check the commas, quotes and brackets here and on the line before."
    elif re.match(r" *\t", "".join(text.split("\n")[line - 1 : line])):
        advice = "Indent with spaces, not tabs."
    else:
        advice = f"Check the indentation. {_QUOTE_IT}"
    return f"{line}: {error.problem}. {advice}"


def _as_yaml(text: str) -> str:
    """Undo what pasting and JSON editors add. Every line keeps its number."""
    text = "\n".join(line.rstrip(" \t") for line in text.split("\n"))
    text = unfenced(text)
    if (bare := _JSON_COMMENT.sub("", text)).lstrip().startswith("{"):
        # Two things that JSON allows and YAML does not.
        text = _ESCAPED_PAIR.sub(_astral, bare.replace("\t", " "))
    return _SYNTAX_SPACES.sub(lambda spaces: spaces[0].replace("\xa0", " "), text)


def _astral(pair: re.Match[str]) -> str:
    return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")


class _Reader:
    """Works from parser events, so a limit stops a file before it has been built."""

    def __init__(self, path: Path, text: str) -> None:
        self._document = Document(path)
        self._source = re.split("[\n\x85\u2028\u2029]", text)
        self._events: Iterator[Any] = iter(yaml.parse(text, _LOADER))
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def read(self) -> Document:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())) is not None:
                if self._document.value is not None:
                    raise self._error(event, "a second document starts here. Keep one in a file.")
                self._document.value = value
        return self._document

    def _error(self, event: Any, message: str) -> InputError:
        return InputError(f"{self._document.path}:{event.start_mark.line + 1}: {message}")

    def _value(self, event: Any, place: Place) -> Any:
        before = self._count
        self._document.lines.setdefault(place, event.start_mark.line + 1)
        if len(place) > MAX_DEPTH:
            raise self._error(event, _TOO_DEEP)
        value: Any
        size = 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"'*{event.anchor}' refers to nothing. {_QUOTE_IT}")
            value, size = self._anchors[event.anchor]
        elif event.tag:
            raise self._error(event, f"YAML tags are not read. {_QUOTE_IT}")
        elif isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, place)
            size += len(event.value) // 100
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(place)
        else:
            value = self._mapping(place)
        self._count += size
        if self._count > MAX_VALUES:
            raise self._error(event, f"the file holds more than {MAX_VALUES:,} values.")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _scalar(self, event: Any, place: Place) -> str | None:
        if event.style:
            return str(event.value)
        self._look_for_an_item(event, in_a_list=any(isinstance(part, int) for part in place))
        line = "".join(self._source[event.end_mark.line : event.end_mark.line + 1])
        rest = line[event.end_mark.column :]
        if _HASH_IN_TEXT.match(rest):
            raise self._error(event, f"YAML would drop all that follows the '#'. {_QUOTE_IT}")
        may_go_on = " " in event.value or _NUMBER_OR_SENTENCE.fullmatch(rest)
        if rest.startswith(" #") and may_go_on and event.value[-1:] not in ".!?":
            self._warn(event.end_mark.line, f"all that follows the '#' is left out. {_QUOTE_IT}")
        return None if event.value in ("", "~", "null") else str(event.value)

    def _look_for_an_item(self, event: Any, in_a_list: bool) -> None:
        """YAML takes an item that is indented too far for more of the text before it."""
        said = "this line is joined to the one before. If it is an item of a list, indent it less."
        for line in range(event.start_mark.line + 1, event.end_mark.line + 1):
            if self._source[line].lstrip().startswith("- "):
                if in_a_list:
                    raise InputError(f"{self._document.path}:{line + 1}: {said} If not, quote it.")
                self._warn(line, said)

    def _warn(self, line: int, message: str) -> None:
        warnings.warn(f"{self._document.path}:{line + 1}: {message}", stacklevel=2)

    def _sequence(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, (*place, len(items))))
        return items

    def _mapping(self, place: Place) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, f"a key should be a plain word. {_QUOTE_IT}")
            key = lowercase(event.value)
            if key in entries:
                first = self._document.lines[(*place, key)]
                raise self._error(
                    event, f"'{key}' was given on line {first} too. Keep one of them."
                )
            self._document.lines[(*place, key)] = line
            entries[key] = self._value(next(self._events), (*place, key))
        return entries
