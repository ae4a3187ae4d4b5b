"""Facts and endings, and the conditions on which they open."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, model_validator

from cpm_graph.domain.fields import (
    HIGHEST,
    IF_USED,
    LOWEST,
    Authored,
    ByLabel,
    Intensity,
    Many,
    Name,
    Sentence,
    keyword,
    lowercase,
    printable,
)

_BOUND = re.compile(r"(?:(at[ _-]least|>=|=>|\u2265)|at[ _-]most|<=|=<|\u2264) ?(\d(?:\.\d+)?)")


class Threshold(Authored):
    """A range of one emotion. A file may give it as `at least 3`, `>= 3` or `at most 2.5`."""

    at_least: Intensity = LOWEST
    at_most: Intensity = HIGHEST

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: Any) -> Any:
        if isinstance(value, dict | Threshold):
            return value
        parts = [_BOUND.fullmatch(part) for part in lowercase(str(value)).split(" and ")]
        ends = {"at_least" if part[1] else "at_most": part[2] for part in parts if part}
        if len(ends) < len(parts):
            given = printable(str(value))
            raise ValueError(f"should be like 'at least 3' or 'at most 2', not '{given}'")
        return ends

    @model_validator(mode="after")
    def _can_hold(self) -> "Threshold":
        if self.at_least > self.at_most:
            raise ValueError("can never hold: at_least is above at_most")
        return self


class Requirements(Authored):
    """What must have happened: skills of the rubric shown, facts told, and turns taken."""

    skills: Many[Name] = ()
    facts: Many[Name] = ()
    turns: int = Field(default=1, ge=1)


class Progress(NamedTuple):
    """Where a talk stands once a line has been felt, and before it is answered."""

    turn: int
    emotions: Mapping[str, float]
    skills: Collection[str] = ()
    told: Collection[str] = ()


# Left out of the JSON when unused, since chat threads are stored under a digest of that JSON.
Requires = Annotated[Requirements | None, IF_USED]


def holds(when: Mapping[str, Threshold], requires: Requirements | None, now: Progress) -> bool:
    needed = requires or Requirements()
    return (
        all(t.at_least <= now.emotions[label] <= t.at_most for label, t in when.items())
        and all(skill.lower() in map(str.lower, now.skills) for skill in needed.skills)
        and all(topic in now.told for topic in needed.facts)
        and now.turn >= needed.turns
    )


class Fact(Authored):
    """Something true of the case, in the persona's words, and when they will say it."""

    topic: Name
    text: Sentence
    disclose: Annotated[Literal["freely", "when_asked", "guarded"], BeforeValidator(keyword)] = (
        "when_asked"
    )
    when: ByLabel[Threshold] = {}
    asked_by: Many[Sentence] = ()
    requires: Requires = None

    @model_validator(mode="before")
    @classmethod
    def _a_condition_guards(cls, value: Any) -> Any:
        guarded = isinstance(value, dict) and (value.get("when") or value.get("requires"))
        return value | {"disclose": value.get("disclose") or "guarded"} if guarded else value

    @model_validator(mode="after")
    def _only_guarded_has_a_condition(self) -> "Fact":
        if self.is_guarded != bool(self.when or self.requires):
            raise ValueError(
                "'disclose: guarded' and a condition such as 'when: {trust: at least 3}' "
                "go together. Give both or neither."
            )
        return self

    @property
    def is_guarded(self) -> bool:
        return self.disclose == "guarded"


class Ending(Authored):
    """A way for the conversation to end, once `when` and `requires` both hold."""

    name: Name
    when: ByLabel[Threshold] = {}
    text: Sentence
    after: int = Field(default=1, ge=1)
    requires: Requires = None

    @model_validator(mode="after")
    def _has_a_condition(self) -> "Ending":
        if not self.when and not self.requires:
            raise ValueError("needs a condition: give 'when', 'requires' or both")
        return self
