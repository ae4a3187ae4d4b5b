"""One speaker's feelings, written beside every row of a transcript."""

import os
from collections.abc import Iterator, Sequence
from hashlib import sha256

from cpm_graph.domain.appraisal import rating_values
from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.fields import lowercase, suggest
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import checked
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.errors import InputError
from cpm_graph.files.sheets import Copied, write_csv
from cpm_graph.files.text import as_path
from cpm_graph.files.transcripts import Layout, Transcript, read_transcript
from cpm_graph.research.playing import Player, Progress
from cpm_graph.research.scripts import PersonaSource, Script, script_of, stage_for

DETAILS = ("checks", "causes", "spans", "sessions")


def annotate(
    engine: Engine,
    file: str | os.PathLike[str],
    speaker: str,
    output: str | os.PathLike[str],
    *,
    persona: PersonaSource | None = None,
    taxonomy: str | Sequence[str] | None = None,
    details: Sequence[str] = (),
    prefix: str = "",
    jobs: int | None = None,
    progress: Progress | None = None,
    **layout: str | None,
) -> int:
    """Write the transcript as CSV, with `speaker`'s intensities after each row. Gives the rows.

    `details` adds any of `checks`, `causes`, `spans` and `sessions`, and `prefix` goes before the
    name of each new column. `layout` takes `speaker_column`, `text_column`, `dialogue_column` and
    `sheet`. Each dialogue is a session in the engine's store, so the same call carries on after a
    stop. It raises `InputError` before any line is appraised, if the file cannot be used.
    """
    target = as_path(output)
    if target.suffix.lower() in (".xlsx", ".xls", ".tsv", ".parquet", ".json", ".jsonl"):
        raise InputError(f"The output is CSV, so call it {target.with_suffix('.csv').name}.")
    if target.is_dir() or not target.parent.is_dir():
        raise InputError(f"{target} cannot be written. Name a file in a folder that exists.")
    transcript = read_transcript(file, checked(Layout, layout))
    if target.exists() and target.samefile(transcript.path):
        raise InputError(f"{target} is the transcript itself. Write to another file.")
    name = transcript.speaker(speaker)
    stage = stage_for(name, persona, taxonomy)
    checks = [check.name for appraiser in engine.appraisers for check in appraiser.checks]
    columns = _Columns(stage, checks, details)
    header = _header(transcript, [prefix + column for column in columns.names])
    fingerprint = engine.fingerprint

    def opened(dialogue: str) -> tuple[Script, Session]:
        title = f"{transcript.path.name} {dialogue}"
        script = script_of(stage, name, transcript.dialogues[dialogue], title)
        key = sha256(f"{fingerprint}{script.scenario.model_dump_json()}".encode()).hexdigest()
        return script, engine.start(script.scenario, idempotency_key=f"annotate {key}")

    every = (line for lines in transcript.dialogues.values() for line in lines)
    player = Player(sum(line.speaker != name and bool(line.text) for line in every), progress)

    def play(dialogue: str) -> str | None:
        return dialogue if player.play(opened(dialogue)[1], replies=False) else None

    list(player.each(engine, play, list(transcript.dialogues), jobs))

    def rows() -> Iterator[list[object]]:
        yield list(header)
        whose = {line.row: key for key, lines in transcript.dialogues.items() for line in lines}
        under_way: dict[str, Iterator[list[object]]] = {}
        for number, row in enumerate(transcript.grid.rows):
            if (dialogue := whose[number]) not in under_way:
                under_way[dialogue] = columns.cells(*opened(dialogue))
            copied = [Copied(cell) if isinstance(cell, str) else cell for cell in row.cells]
            yield [*copied, *next(under_way[dialogue])]
            if number == transcript.dialogues[dialogue][-1].row:
                del under_way[dialogue]

    write_csv(target, rows())
    return len(transcript.grid.rows)


def _header(transcript: Transcript, added: list[str]) -> list[str]:
    own = set(map(lowercase, transcript.grid.header))
    if taken := [name for name in added if lowercase(name) in own]:
        raise InputError(
            f"{transcript.path} has a column called '{taken[0]}' already. Rename it, or set ours "
            "apart with a prefix, as in --prefix cpm_."
        )
    return [*transcript.grid.header, *added]


class _Columns:
    def __init__(self, stage: Scenario, checks: Sequence[str], details: Sequence[str]) -> None:
        for detail in details:
            if detail not in DETAILS:
                raise InputError(f"'{detail}' is no detail. {suggest(detail, DETAILS)}")
        self._labels = stage.labels
        self._added = [
            *(f"check_{check}" for check in checks if "checks" in details),
            *(f"cause_{label}" for label in stage.labels if "causes" in details),
            *(["span"] if "spans" in details else []),
            *(["session", "session_turn"] if "sessions" in details else []),
        ]
        self.names = [*stage.labels, *self._added]

    def cells(self, script: Script, session: Session) -> Iterator[list[object]]:
        history = session.history
        for turns in script.turns:
            state = history[turns.stop - 1].emotions if turns.stop else session.initial
            # Of a speech that took several turns, the details are those of its strongest part.
            own = history[turns.start : turns.stop]
            chief = max(own, key=lambda turn: sum(map(abs, turn.delta.values())), default=None)
            found = {"session": session.id} | (_details_of(chief) if chief else {})
            yield [*(state[label] for label in self._labels), *map(found.get, self._added)]


def _details_of(turn: Turn) -> dict[str, object]:
    moved = [label for label, delta in turn.delta.items() if abs(delta) >= NOTICEABLE]
    return {
        **{f"check_{name}": value for name, value in rating_values(turn.appraisals).items()},
        **{f"cause_{label}": turn.changes[label].cause for label in moved},
        "span": turn.trigger and turn.trigger.span,
        "session_turn": turn.index,
    }
