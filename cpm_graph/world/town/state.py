"""How a town stands, and the record of each step that it takes."""

from typing import Literal

from pydantic import BaseModel

from cpm_graph.domain.fields import Emotions, Frozen
from cpm_graph.domain.trace import ModelCall

Verdict = Literal["success", "fail", "not_finished_yet"]
Kind = Literal["news", "plan", "move", "act", "chat", "user", "success", "fail"]


class Course(Frozen):
    """One way to a goal: activities in order, and their price."""

    steps: tuple[str, ...]
    money: int
    minutes: int
    vigour: int


class Plan(Frozen):
    """The six steps of planning. `steps` is what remains of the cheapest of `options`."""

    problem: str
    goal: str
    rubric: str
    item: str
    distance: int
    options: tuple[Course, ...]
    steps: tuple[str, ...]


class ResidentState(BaseModel):
    """`news` maps each piece that the resident knows, by its number, to whom it came from."""

    name: str
    session: str
    place: str
    money: int
    minutes: int
    vigour: int
    has: list[str]
    emotions: Emotions
    plan: Plan | None = None
    tries: int = 0
    busy_minutes: int = 0
    settled: list[str] = []
    news: dict[int, str | None] = {}
    shared: dict[str, list[int]] = {}
    last_chat: dict[str, int] = {}
    impressions: dict[str, float] = {}


class Happening(Frozen):
    kind: Kind
    who: str
    place: str
    text: str
    to: str | None = None
    reply: str | None = None
    news: int | None = None


class Decision(Frozen):
    """A choice among valid candidates, with the chance that the model gave each."""

    who: str
    about: str
    chances: dict[str, float]
    chosen: str
    calls: tuple[ModelCall, ...] = ()


class TownStep(Frozen):
    """A tick, or a word from the user between two ticks, and the residents after it."""

    tick: int
    residents: tuple[ResidentState, ...]
    happenings: tuple[Happening, ...] = ()
    decisions: tuple[Decision, ...] = ()
