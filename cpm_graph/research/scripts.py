"""A dialogue of a transcript as a scenario, in which one speaker is the persona."""

import os
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cpm_graph.domain.fields import MAX_LINE_CHARS
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import checked
from cpm_graph.files.library import load_either
from cpm_graph.files.transcripts import Said

PersonaSource = str | os.PathLike[str] | Persona | Scenario


class Script(NamedTuple):
    """`turns[n]` is the range of turns that the dialogue's line n makes, counted from 0."""

    scenario: Scenario
    turns: list[range]


def stage_for(
    speaker: str, persona: PersonaSource | None, taxonomy: str | Sequence[str] | None = None
) -> Scenario:
    """Of a scenario, only what comes before the first word is kept."""
    if persona is None:
        about = f"{speaker} is taking part in this conversation."
        persona = checked(Persona, {"name": speaker, "role": "an adult", "background": about})
    found = persona if isinstance(persona, Persona | Scenario) else load_either(persona)
    stage: dict[str, Any] = {"persona": found}
    if isinstance(found, Scenario):
        kept = ("persona", "setting", "user_role", "taxonomy", "dynamics", "emotions")
        stage = {name: getattr(found, name) for name in kept}
    return checked(Scenario, stage | ({"taxonomy": taxonomy} if taxonomy else {}))


def _as_context(words: list[str]) -> str | None:
    text, half = " ".join(words), MAX_LINE_CHARS // 2 - 3
    return f"{text[:half]} ... {text[-half:]}" if len(text) > MAX_LINE_CHARS else text or None


def _heard(line: Said) -> Iterator[dict[str, Any]]:
    """A speech that is too long for one turn becomes several, with no time between them."""
    for number, part in enumerate(textwrap.wrap(line.text, MAX_LINE_CHARS)):
        said = {"say": part, "by": line.speaker} if line.speaker else {"event": part}
        yield said | {"minutes": 0 if number else 1}


def script_of(stage: Scenario, speaker: str, lines: Sequence[Said], title: str) -> Script:
    """The speaker's own lines become the opening and the replies, so they are never appraised."""
    heard: list[dict[str, Any]] = []
    own: list[list[str]] = [[]]
    turns = []
    for line in lines:
        before = len(heard)
        if line.speaker != speaker:
            heard += _heard(line)
            own += [[] for _ in heard[before:]]
        elif line.text:
            own[-1].append(line.text)
        turns.append(range(before, len(heard)))
    opening, *replies = map(_as_context, own)
    script = [line | {"reply": reply} for line, reply in zip(heard, replies, strict=True)]
    scene = {"title": title[-200:], "opening": opening, "turns": script}
    return Script(checked(Scenario, dict(stage) | scene), turns)
