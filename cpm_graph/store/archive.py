"""A whole session as one JSON file."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import model_validator

from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.record import SessionRecord
from cpm_graph.domain.settings import checked
from cpm_graph.domain.turn import Turn, new_id
from cpm_graph.errors import InputError
from cpm_graph.files.text import read_text

FORMAT = "cpm-graph session"
VERSION = 1
MAX_ARCHIVE_BYTES = 500_000_000


class Archive(Frozen):
    format: Literal["cpm-graph session"] = "cpm-graph session"
    version: int = VERSION
    session: SessionRecord
    turns: tuple[Turn, ...]

    @model_validator(mode="after")
    def _is_one_conversation(self) -> "Archive":
        session = self.session
        labels, parent = set(session.scenario.labels), None
        if not session.id.isascii():
            raise ValueError("the session's id may hold only ASCII letters, digits, '-' and '_'")
        if not 1970 < session.created.year < 3000:
            raise ValueError(f"the session cannot date from the year {session.created.year}")
        if session.past and set(session.past.emotions) != labels:
            raise ValueError("the session's past has other emotions than the scenario's")
        for index, turn in enumerate(self.turns, start=1):
            if (turn.index, turn.parent) != (index, parent):
                raise ValueError(f"turn {index} is missing or out of order")
            if not turn.id or not turn.id.isprintable():
                raise ValueError(f"turn {index} has no usable id")
            if not labels == set(turn.emotions) == set(turn.delta) == set(turn.decay):
                raise ValueError(f"turn {index} has other emotions than the scenario's")
            if bool(turn.given) != (turn.kind == "set"):
                raise ValueError(
                    f"turn {index} must have 'given' if, and only if, it is of kind set"
                )
            if turn.given:
                turn.given.applied_to(session.scenario)  # raises if its facts do not fit
            parent = turn.id
        return self

    def with_new_turn_ids(self) -> list[Turn]:
        """The store may hold these turns already, as part of another session."""
        path: list[Turn] = []
        for turn in self.turns:
            ids = {"id": new_id(), "parent": path[-1].id if path else None}
            path.append(turn.model_copy(update=ids))
        return path


def archive_text(record: SessionRecord, turns: Sequence[Turn]) -> str:
    return Archive(session=record, turns=tuple(turns)).model_dump_json() + "\n"


def read_archive(path: Path) -> Archive:
    text = read_text(path, MAX_ARCHIVE_BYTES)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}:{error.lineno}: is not a whole JSON file ({error.msg})."
        ) from None
    except (RecursionError, ValueError):  # nesting, or a number, beyond what Python reads
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(f"{path} is not a session that `cpm-graph export` wrote.")
    if str(data.get("version")) != str(VERSION):
        raise InputError(
            f"{path} has format version {str(data.get('version'))[:20]}, and this cpm-graph reads "
            f"{VERSION}. If a newer release wrote it, upgrade cpm-graph."
        )
    try:
        archive = checked(Archive, data)
        archive.model_dump_json()  # fails on text that no database could hold
    except ValueError as error:
        raise InputError(f"{path} is damaged: {error}") from None
    return archive
