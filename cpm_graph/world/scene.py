"""A group scene's file."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field, model_validator

from cpm_graph.domain.fields import (
    MAX_TEXT_CHARS,
    Authored,
    ByLabel,
    Many,
    Name,
    Place,
    Sentence,
    Text,
    refuse,
    suggest,
)
from cpm_graph.domain.scenario import Direction, Scenario
from cpm_graph.domain.wording import join_words

MAX_MEMBERS = 12


class GroupLine(Authored):
    """One scripted line. `heard_by` makes it an aside, and `expect` is by member."""

    say: Sentence
    heard_by: Many[Name] = ()
    expect: dict[Name, ByLabel[Direction]] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_speech(cls, value: Any) -> Any:
        return {"say": value} if isinstance(value, str) else value


class GroupScene(Authored):
    """Each member is a scenario of its own, and takes the scene's setting and user role."""

    members: Annotated[Many[Scenario], Field(min_length=2, max_length=MAX_MEMBERS)]
    title: Name | None = None
    domain: Name | None = None
    brief: Text | None = None
    setting: Sentence | None = None
    user_role: Name = "other person"
    turns: Many[GroupLine] = ()

    @model_validator(mode="after")
    def _is_sound(self) -> "GroupScene":
        refuse(self._faults())
        return self

    def _faults(self) -> Iterator[tuple[Place, str]]:
        labels = {name.lower(): m.labels for name, m in zip(self.names, self.members, strict=True)}
        for i, member in enumerate(self.members):
            if self.names[i].lower() in (name.lower() for name in (*self.names[:i], "user")):
                yield ("members", i), f"is called {self.names[i]}, which is taken. Rename one."
            for key in ("opening", "turns", "setting"):
                if getattr(member, key):
                    yield ("members", i, key), "is not for a member: the scene is shared."
        for i, line in enumerate(self.turns):
            for name in (*line.heard_by, *line.expect):
                if name.lower() not in labels:
                    yield ("turns", i), f"'{name}' is no member. {suggest(name, self.names)}"
                elif odd := set(line.expect.get(name, ())) - set(labels[name.lower()]):
                    yield ("turns", i, "expect"), f"'{min(odd)}' is not in {name}'s taxonomy."

    @property
    def names(self) -> list[str]:
        return [member.persona.short_name for member in self.members]

    def scenario_of(self, member: Scenario) -> Scenario:
        others = [f"{m.persona.name} ({m.persona.role})" for m in self.members if m is not member]
        setting = f"{self.setting or ''} Also here: {join_words(others)}.".strip()
        shared = {
            "title": f"{(self.title or 'Group')[:150]}: {member.persona.short_name[:40]}",
            "setting": setting[:MAX_TEXT_CHARS],
            "user_role": self.user_role,
        }
        return member.model_copy(update=shared)
