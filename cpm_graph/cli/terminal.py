"""Printing. Whatever users and models wrote is shown as text, never as markup or escapes."""

import json
import sys
from typing import Any

from pydantic_core import to_jsonable_python
from rich.console import Console, RenderableType
from rich.text import Text

from cpm_graph.domain.fields import printable

_PIPED_WIDTH = 200


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else _PIPED_WIDTH
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def show(text: str = "", style: str = "", end: str = "\n") -> None:
    console().print(plain(text, style), soft_wrap=True, end=end)


def draw(renderable: RenderableType) -> None:
    console().print(renderable)


def tell(text: str) -> None:
    """Progress and errors, which go to standard error."""
    print(printable(text), file=sys.stderr, flush=True)


def show_json(value: Any) -> None:
    print(json.dumps(to_jsonable_python(value)), flush=True)
