"""What is stored of an experiment beside its sessions: its latest plan, and each finished trial."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cpm_graph.domain.fields import Frozen, suggest
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.errors import NotFoundError
from cpm_graph.research.experiment import Threshold

_AT_ONCE = 500


class Trial(Frozen):
    """One scenario, played once under one condition. `key` changes with all that shapes it."""

    key: str
    experiment: str
    condition: str
    scenario: str
    repeat: int
    seed: int
    session: str | None = None


class Plan(Frozen):
    trials: tuple[Trial, ...]
    thresholds: tuple[Threshold, ...]


class Ledger:
    def __init__(self, engine: Engine) -> None:
        self.plans, self.finished = engine.shelf("experiment", Plan), engine.shelf("trial", Trial)

    def among(self, trials: list[Trial]) -> dict[str, Trial]:
        """Those of these that are finished, by key."""
        found: dict[str, Trial] = {}
        for start in range(0, len(trials), _AT_ONCE):
            found |= self.finished.among([trial.key for trial in trials[start : start + _AT_ONCE]])
        return found


@dataclass(frozen=True)
class Results:
    """An experiment as it was last run. It reads from `engine`, which must stay open."""

    engine: Engine
    name: str
    plan: Plan

    @cached_property
    def trials(self) -> list[Trial]:
        """The finished ones, in the order of the plan."""
        found = Ledger(self.engine).among(list(self.plan.trials))
        return [found[trial.key] for trial in self.plan.trials if trial.key in found]

    @property
    def unfinished(self) -> int:
        return len(self.plan.trials) - len(self.trials)

    @property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(trial.condition for trial in self.plan.trials))

    def sessions(self, condition: str | None = None) -> Iterator[Session]:
        for trial in self.trials:
            if condition in (None, trial.condition):
                yield self.engine.resume(str(trial.session))

    def __iter__(self) -> Iterator[Session]:
        return self.sessions()


def results_of(engine: Engine, name: str) -> Results:
    """A stored experiment, by its name. Raises `NotFoundError` if it was never run here."""
    plans = Ledger(engine).plans
    if (plan := plans.get(name)) is None:
        advice = suggest(name, known) if (known := plans.all()) else "It holds none."
        raise NotFoundError(f"The database has no experiment '{name[:80]}'. {advice}")
    return Results(engine, name, plan)


def superseded(engine: Engine) -> set[str | None]:
    """The sessions of trials that were run again, or dropped, after their experiment changed."""
    ledger = Ledger(engine)
    current = {trial.key for plan in ledger.plans.all().values() for trial in plan.trials}
    return {trial.session for key, trial in ledger.finished.all().items() if key not in current}
