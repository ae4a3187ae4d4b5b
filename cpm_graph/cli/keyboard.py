"""The loop of `chat`: read a line, answer it, and outlive its errors."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from cpm_graph import ConflictError, InputError, ModelError, ModelSetupError, Session
from cpm_graph.cli.terminal import tell
from cpm_graph.world import Group

Talk = TypeVar("Talk", Session, Group)


def typing_loop(talk: Talk, role: str, answer: Callable[[Talk, str], Talk]) -> bool:
    tell(f"\nYou are the {role}. /help lists the commands.")
    failed = False
    try:
        for line in _typed_lines():
            try:
                talk = answer(talk, line)
            except ModelSetupError:
                raise
            except (InputError, ModelError, ConflictError) as error:
                failed = True
                tell(f"Error: {error}")
    finally:
        tell(f"\nCarry on with: cpm-graph chat --resume {talk.id}")
    return sys.stdin.isatty() or not failed


def _typed_lines() -> Iterable[str]:
    prompt = "\n> " if sys.stdin.isatty() and sys.stdout.isatty() else ""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` line editing)
    with suppress(EOFError):
        while (line := input(prompt).strip()) not in ("/quit", "/exit"):
            if line:
                yield line
