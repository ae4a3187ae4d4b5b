"""Run, stop and resume a town."""

import random
from collections.abc import Iterator
from typing import Self

from cpm_graph.domain.fields import Frozen, Sentence
from cpm_graph.domain.settings import checked
from cpm_graph.domain.trace import Usage
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.world.cast import Cast, Company, Records
from cpm_graph.world.files import Source, load_world
from cpm_graph.world.town.life import Life
from cpm_graph.world.town.loop import live
from cpm_graph.world.town.mind import Mind
from cpm_graph.world.town.planning import Rules
from cpm_graph.world.town.replay import TownReplay, compared
from cpm_graph.world.town.report import town_report
from cpm_graph.world.town.state import Decision, Happening, ResidentState, TownStep
from cpm_graph.world.town.world import World


class _Record(Company):
    world: World
    seed: int
    start: TownStep


class _Line(Frozen):
    line: Sentence


def _records(engine: Engine) -> Records[_Record]:
    return Records(engine, "town", _Record)


class Town:
    """A tick is stored whole, with every turn that it brought, or not at all."""

    def __init__(self, engine: Engine, record: _Record) -> None:
        self._engine, self._start = engine, record.start
        self.id, self.world, self.seed = record.id, record.world, record.seed
        self._rules = Rules(record.world)
        self._cast = Cast(engine, "town", record, TownStep)

    @classmethod
    def start(cls, engine: Engine, world: Source | World, *, seed: int = 0) -> Self:
        loaded, residents = load_world(world), []
        for resident in loaded.residents:
            session = engine.start(loaded.scenario_of(resident))
            means = resident.model_dump(include={"place", "money", "minutes", "vigour", "has"})
            who = {"name": resident.persona.short_name, "session": session.id}
            residents.append(ResidentState(**who, emotions=session.initial, **means))
        start = TownStep(tick=0, residents=tuple(residents))
        sessions = {resident.name: resident.session for resident in residents}
        record = _Record(sessions=sessions, world=loaded, seed=seed, start=start)
        _records(engine).shelf.put(record.id, record)
        return cls(engine, record)

    @classmethod
    def resume(cls, engine: Engine, town_id: str) -> Self:
        return cls(engine, _records(engine).find(town_id))

    @staticmethod
    def stored(engine: Engine) -> dict[str, World]:
        return {name: record.world for name, record in _records(engine).shelf.all().items()}

    @staticmethod
    def stored_sessions(engine: Engine) -> list[str]:
        """The ids of every stored town's sessions."""
        return [
            its for town in _records(engine).shelf.all().values() for its in town.sessions.values()
        ]

    @property
    def steps(self) -> list[TownStep]:
        """The start, and then every tick and every word from the user."""
        return [self._start, *self._cast.steps]

    @property
    def tick(self) -> int:
        return self._latest.tick

    @property
    def residents(self) -> list[ResidentState]:
        return [resident.model_copy(deep=True) for resident in self._latest.residents]

    @property
    def usage(self) -> Usage:
        chosen = (call.usage for s in self.steps for made in s.decisions for call in made.calls)
        return Usage.total([*chosen, *(member.usage for member in self._cast.members.values())])

    def session(self, resident: str) -> Session:
        return self._cast.stored_session(resident)

    def run(self, ticks: int | None = None) -> Iterator[TownStep]:
        """Yield each tick once it is stored: so many more, or the rest of the world's day."""
        for _ in range(self.world.ticks - self.tick if ticks is None else ticks):
            yield self.step()

    def step(self) -> TownStep:
        with self._cast.together():
            lives = self._lives(self.tick + 1)
            for number, news in enumerate(self.world.news):
                for name, life in lives.items() if news.tick == self.tick + 1 else ():
                    if name in news.told_to or life.me.place == news.place:
                        life.learn(number)
            for life in lives.values():
                live(life)
            for life in lives.values():
                life.me.busy_minutes = max(0, life.me.busy_minutes - self.world.tick_minutes)
            return self._store(lives)

    def say(self, resident: str, line: str) -> Turn:
        """Step in and talk to a resident, who then thinks again about what matters most."""
        name, text = self._cast.named(resident), checked(_Line, {"line": line}).line
        with self._cast.together():
            lives = self._lives(self.tick)
            turn = lives[name].mind.feel(text, USER, reply=True)
            lives[name].note("user", text, who=USER, to=name, reply=turn.reply)
            lives[name].plan(advice=text)
            self._store(lives)
        return turn

    def replay(self) -> TownReplay:
        """Run it all again from the recorded answers, with no model."""
        choices = [call for step in self.steps for made in step.decisions for call in made.calls]
        with self._engine.replaying(list(self._cast.members.values()), choices) as engine:
            again = self.start(engine, self.world, seed=self.seed)

            def take_again(step: TownStep) -> TownStep:
                if said := [done for done in step.happenings if done.kind == "user"]:
                    again.say(str(said[0].to), said[0].text)
                    return again.steps[-1]
                return again.step()

            return compared(self.steps, take_again)

    def to_html(self) -> str:
        return town_report(self.world, self.steps)

    @staticmethod
    def delete_stored(engine: Engine, town_id: str) -> str:
        """Delete a town with its sessions, and return its whole id."""
        return _records(engine).delete(town_id)

    @property
    def _latest(self) -> TownStep:
        return self._cast.steps[-1] if self._cast.steps else self._start

    def _lives(self, tick: int) -> dict[str, Life]:
        chance = random.Random(f"{self.seed} {len(self._cast.steps)}")
        happenings, decisions = list[Happening](), list[Decision]()
        now = tick * self.world.tick_minutes
        minds = {
            state.name: Mind(self._cast.members[state.name], state, now, chance, decisions)
            for state in self.residents
        }
        return {name: Life(self._rules, m, minds, tick, happenings) for name, m in minds.items()}

    def _store(self, lives: dict[str, Life]) -> TownStep:
        anyone = next(iter(lives.values()))  # the lists are shared
        step = TownStep(
            tick=anyone.tick,
            residents=tuple(life.me for life in lives.values()),
            happenings=tuple(anyone.happenings),
            decisions=tuple(anyone.mind.decisions),
        )
        self._cast.store(step)
        return step
