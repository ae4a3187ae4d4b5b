"""The loop of `chat`: read a line, answer it, and outlive its errors."""

import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from cpm_graph import ConflictError, CpmError, InputError, ModelError, ModelSetupError, Session
from cpm_graph.cli.terminal import tell
from cpm_graph.world import Group

Talk = TypeVar("Talk", Session, Group)


def _read_ahead(talk: Session | Group) -> None:
    """The embedded model reads each persona while the first line is being typed."""
    sessions = [talk] if isinstance(talk, Session) else list(map(talk.session, talk.scene.names))

    def read() -> None:
        with suppress(CpmError):  # the first turn will say what is wrong
            for session in sessions:
                session.warm_up()

    if sys.stdin.isatty():
        threading.Thread(target=read, daemon=True).start()


def typing_loop(talk: Talk, role: str, answer: Callable[[Talk, str], Talk]) -> bool:
    _read_ahead(talk)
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
