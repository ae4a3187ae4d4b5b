"""A session as people read it, and as JSON and CSV."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any

from rich import box
from rich.table import Table

from cpm_graph import NodeFinished, ReplyRestarted, ReplyText, Scenario, Session, Turn, TurnFinished
from cpm_graph.cli.terminal import Paragraph, console, counted, draw, plain, show
from cpm_graph.domain.events import Event
from cpm_graph.domain.expectations import verdicts
from cpm_graph.domain.trace import Usage
from cpm_graph.files.sheets import csv_text
from cpm_graph.store.archive import VERSION

_SHOWN_FROM = 0.1


def expectations(session: Session, turn: Turn) -> list[dict[str, Any]]:
    found = verdicts(session.scenario, [*session.history[: turn.index - 1], turn])
    return [verdict._asdict() for verdict in found.get(turn.index, ())]


def turn_json(session: Session, turn: Turn) -> dict[str, Any]:
    return turn.model_dump(mode="json", exclude={"trace"}) | {"expect": expectations(session, turn)}


def session_json(session: Session, turns: Sequence[Turn] | None = None) -> dict[str, Any]:
    return {
        "version": VERSION,
        "session": session.id,
        "title": session.scenario.title,
        "persona": session.scenario.persona.name,
        "model": session.settings.model,
        "initial": session.initial,
        "turns": [turn_json(session, t) for t in (session.history if turns is None else turns)],
        "usage": session.usage,
    }


def trajectories_csv(sessions: Sequence[Session]) -> str:
    """A row for each turn, and row 0 for the start."""
    labels = list(dict.fromkeys(label for session in sessions for label in session.initial))
    header = ["session", "scenario", "turn", "kind", "input", "reply"]
    rows: list[list[object]] = [[*header, *labels, *(f"delta_{k}" for k in labels)]]
    for session in sessions:
        whose = [session.id, session.scenario.title or session.scenario.persona.name]
        start = [*map(session.initial.get, labels), *[""] * len(labels)]
        rows.append([*whose, 0, "start", "", session.scenario.opening, *start])
        for turn in session.history:
            numbers = [*map(turn.emotions.get, labels), *map(turn.delta.get, labels)]
            rows.append([*whose, turn.index, turn.kind, turn.input, turn.reply, *numbers])
    return csv_text(rows)


def levels(emotions: Mapping[str, float]) -> str:
    return ", ".join(f"{k} {v:.1f}" for k, v in emotions.items() if v >= 1.05) or "all at rest"


def usage_line(usage: Usage) -> str:
    cost = "" if usage.cost is None else f", cost {usage.cost:.4f}"
    read = f"{usage.input_tokens:,} tokens in ({usage.cached_tokens:,} cached)"
    return f"{counted(usage.calls, 'call')}, {read}, {usage.output_tokens:,} out{cost}"


def show_opening(session: Session) -> None:
    scenario, persona = session.scenario, session.scenario.persona
    show(f"{scenario.title or persona.name} (session {session.id})", "bold")
    show(f"{persona.name}, {persona.role}. {scenario.setting or ''}".strip())
    show(f"At the start: {levels(session.initial)}", "dim")
    if scenario.opening:
        show(f"\n   {persona.short_name}: {scenario.opening}", "cyan")


def show_line(scenario: Scenario, index: int, speaker: str | None, text: str) -> None:
    who = scenario.user_role if speaker == "user" else speaker
    show(
        f"\n{index:<2} {who[:1].upper()}{who[1:]}: {text}" if who else f"\n{index:<2} [{text}]",
        "bold",
    )


def show_feelings(session: Session, turn: Turn) -> None:
    if appraised := [f"{name} {a.summary}" for name, a in turn.appraisals.items() if a]:
        show(f"   appraised: {', '.join(appraised)}", "dim")
    moves = sorted(turn.delta.items(), key=lambda item: -abs(item[1]))
    shown = [f"{k} {v:+.2f} to {turn.emotions[k]:.1f}" for k, v in moves if abs(v) >= _SHOWN_FROM]
    show(f"   feels: {', '.join(shown) or 'no change'}", "yellow" if shown else "dim")
    for node, why in turn.missing.items():
        show(f"   missing {node}: {why}", "red")
    if turn.critic and turn.critic.findings:
        reduced = ", so the update is reduced" if turn.critic.verdict == "exhausted" else ""
        revisions = counted(turn.critic.revisions, "revision")
        show(f"   critic: {turn.critic.verdict}, {revisions}{reduced}", "dim")
    if results := expectations(session, turn):
        marks = [
            f"{r['label']} {r['expected']} ({'met' if r['passed'] else 'MISSED'})" for r in results
        ]
        show(
            f"   expected: {', '.join(marks)}",
            "green" if all(r["passed"] for r in results) else "red",
        )
    if turn.ending:
        show(f"   ending ({turn.ending.name}): {turn.ending.text}", "bold magenta")


def show_turn(session: Session, turn: Turn) -> None:
    show_line(
        session.scenario,
        turn.index,
        turn.speaker,
        f"set {turn.input}" if turn.kind == "set" else turn.input,
    )
    if turn.reply:
        show(f"   {session.scenario.persona.short_name}: {turn.reply}", "cyan")
    show_feelings(session, turn)


def show_live(session: Session, events: Iterable[Event]) -> Turn:
    """Print one turn's reply as it arrives, and then its feelings."""
    speaker = f"   {session.scenario.persona.short_name}: "
    speaking: Paragraph | None = None
    status = console(stderr=True).status("   appraising")
    try:
        for event in events:
            if isinstance(event, NodeFinished) and not speaking and event.node != "norm":
                status.start()
                status.update(f"   {event.node} done")
            elif isinstance(event, ReplyText):
                status.stop()
                if not speaking:
                    speaking = Paragraph("cyan")
                    speaking.add(speaker)
                speaking.add(event.text)
            elif isinstance(event, ReplyRestarted) and speaking:
                speaking.add(" [starts again]")
                speaking.end()
                speaking = None
            elif isinstance(event, TurnFinished):
                break
    finally:
        status.stop()
        if speaking:
            speaking.end()
    assert isinstance(event, TurnFinished)
    if event.turn.reply and not speaking:
        show(speaker + event.turn.reply, "cyan")
    show_feelings(session, event.turn)
    return event.turn


def show_trajectory(*sessions: Session) -> None:
    """Emotions by turn. With two sessions, each cell holds both."""
    paths = [[s.initial, *(turn.emotions for turn in s.history)] for s in sessions]
    labels, length = list(sessions[0].initial), max(map(len, paths))
    needed = sum(max(len(label), 6 * len(paths) - 3) + 2 for label in labels)
    at_once = ceil(len(labels) / ceil(needed / max(20, console().width - 10)))
    for first in range(0, len(labels), at_once):
        shown = labels[first : first + at_once]
        table = Table("turn", box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1))
        for label in shown:
            table.add_column(plain(label), justify="right")
        for index in range(length):
            cells = [
                " | ".join(f"{p[index][k]:.1f}" if index < len(p) else "-" for p in paths)
                for k in shown
            ]
            table.add_row(str(index or "start"), *cells)
        draw(table)


def show_session(session: Session) -> None:
    show_opening(session)
    for turn in session.history:
        show_turn(session, turn)
    show_closing(session)


def show_closing(session: Session) -> None:
    show_trajectory(session)
    show(usage_line(session.usage), "dim")
