"""The commands that read and arrange stored sessions, and ask no model."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.table import Table

from cpm_graph import InputError, Session
from cpm_graph.cli import terminal, transcript
from cpm_graph.cli.arguments import open_store
from cpm_graph.cli.terminal import plain, show_json, tell
from cpm_graph.files.text import write_whole


def sessions(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        listed = engine.sessions()
    if args.json:
        for info in listed:
            show_json({"session": info.id, **info.model_dump(exclude={"id"})})
    elif not listed:
        tell("There are no sessions yet. Try: cpm-graph run biopsy-results")
    else:
        table = Table(box=box.SIMPLE_HEAD)
        for name in ("session", "started", "title", "turns", "forked from"):
            table.add_column(name, no_wrap=name == "session")
        for info in listed:
            started = f"{info.created.astimezone():%Y-%m-%d %H:%M}"
            cells = info.id, started, info.title, str(info.turns), (info.forked_from or "")[:8]
            table.add_row(*map(plain, cells))
        terminal.draw(table)


def show(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        session = engine.resume(args.id)
        if args.json:
            show_json(transcript.session_json(session))
        else:
            transcript.show_session(session)


def _made(args: argparse.Namespace, session: Session) -> None:
    """Only the id goes to standard output, so that a script can take it."""
    if args.json:
        show_json(transcript.session_json(session))
    else:
        terminal.show(session.id)
        tell(f"Carry on with: cpm-graph chat --resume {session.id}")


def fork(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        _made(args, engine.resume(args.id).fork(args.at))


def follow_up(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        earlier = engine.resume(args.id)
        _made(args, earlier.follow_up(args.scenario, minutes=args.minutes))


def import_(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        _made(args, engine.import_session(args.file))


def emotions_of(words: Sequence[str]) -> dict[str, float]:
    try:
        return {label: float(value) for label, value in (word.split("=") for word in words)}
    except ValueError:
        raise InputError("Give emotions as LABEL=VALUE, such as fear=4 anger=1.5.") from None


def set_(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        session = engine.resume(args.id)
        turn = session.set_emotions(emotions_of(args.emotions))
        if args.json:
            show_json(transcript.session_json(session))
        else:
            transcript.show_turn(session, turn)


def export(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        session = engine.resume(args.id)
        as_csv = args.csv or str(args.output).lower().endswith(".csv")
        text = transcript.trajectories_csv([session]) if as_csv else session.export()
    if args.output is None:
        sys.stdout.buffer.write(text.encode())
        return
    write_whole(Path(args.output), text)
    if args.json:
        show_json({"session": session.id, "file": args.output})
    else:
        tell(f"Wrote {args.output}.")


def delete(args: argparse.Namespace) -> None:
    with open_store(args) as engine:
        deleted = engine.delete(args.id)
    if args.json:
        show_json({"session": deleted, "deleted": True})
    else:
        terminal.show(f"Deleted session {deleted}.")
