"""Printing. Whatever users and models wrote is shown as text, never as markup or escapes."""

import json
import re
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import to_jsonable_python
from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from cpm_graph.domain.fields import printable

_PIPED_WIDTH = 200
_MARGIN = re.compile(r"^(\d\d |\d  | +)")  # a turn's number, or an indent


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else _PIPED_WIDTH
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def show(text: str = "", style: str = "", end: str = "\n") -> None:
    """On a terminal, a long line breaks between words and hangs under its first one."""
    out, text = console(), printable(text)
    if out.is_terminal and end:
        text = "\n".join(_wrapped(line, out.width) for line in text.split("\n"))
    out.print(Text(text, style), soft_wrap=True, end=end)


def _wrapped(line: str, width: int) -> str:
    indent = " " * (len(line) - len(_MARGIN.sub("", line)))
    return textwrap.fill(
        line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


class Paragraph:
    """An indented line that arrives in pieces, and is wrapped as `show` would wrap it."""

    def __init__(self, style: str) -> None:
        self._style, self._text, self._shown = style, "", 0

    def add(self, piece: str) -> None:
        self._text += piece
        # The last word may grow, and then belong on the next line.
        self._show(self._text.rpartition(" ")[0].rstrip())

    def end(self) -> None:
        self._show(self._text)
        show()

    def _show(self, text: str) -> None:
        out = console()
        text = _wrapped(text, out.width) if out.is_terminal else text
        show(text[self._shown :], self._style, end="")
        self._shown = len(text)


def draw(renderable: RenderableType) -> None:
    console().print(renderable)


def tell(text: str) -> None:
    """Progress and errors, which go to standard error."""
    print(printable(text), file=sys.stderr, flush=True)


def show_json(value: Any) -> None:
    print(json.dumps(to_jsonable_python(value)), flush=True)


@contextmanager
def progress_bar(what: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal. A log gets a line at each tenth of the way."""
    out, told = console(stderr=True), -1
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=out, transient=True, disable=not out.is_terminal) as bar:
        task = bar.add_task(what, total=None)

        def report(done: int, total: int) -> None:
            nonlocal told
            bar.update(task, completed=done, total=total)
            if not out.is_terminal and (tenths := 10 * done // max(total, 1)) > told:
                told = tenths
                tell(f"{what}: {done:,} of {total:,}")

        yield report
