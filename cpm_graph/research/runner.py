"""Run an experiment's trials once each, however often it is stopped and whoever shares it."""

import os
import platform
import time
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

from cpm_graph import __version__
from cpm_graph.domain.digest import digest
from cpm_graph.domain.trace import Usage
from cpm_graph.domain.turn import EDITION
from cpm_graph.engine.engine import Engine
from cpm_graph.environment import environment
from cpm_graph.errors import InputError
from cpm_graph.research.experiment import Condition, Experiment, ExperimentSource, load_experiment
from cpm_graph.research.playing import OWN_FAULTS, Player, Progress
from cpm_graph.research.records import Ledger, Plan, Trial
from cpm_graph.store.database import MEMORY

Db = str | os.PathLike[str] | None
_WAIT_SECONDS = 0.5  # for a trial that another worker holds


@contextmanager
def _engine(condition: Condition, db: Db, usual: Mapping[str, Any]) -> Iterator[Engine]:
    try:
        engine = Engine(db=db, **condition.options(usual))
    except InputError as error:
        raise InputError(f"The condition '{condition.name}': {error}") from None
    with engine:
        yield engine


def _trials(experiment: Experiment, condition: Condition, engine: Engine) -> list[Trial]:
    """A scenario's repeat has the same seed under every condition, which pairs them."""
    trials = []
    shared = (experiment.name, condition.name, engine.fingerprint, experiment.replies)
    for name, scenario in experiment.scenarios.items():
        played = digest(*shared, name, condition.applied_to(scenario).model_dump_json())
        for repeat in range(1, experiment.repeats + 1):
            seed = int(digest(experiment.seed, name, repeat)[:7], 16)
            place: dict[str, Any] = {
                "condition": condition.name,
                "scenario": name,
                "repeat": repeat,
            }
            key = f"trial {digest(played, repeat, seed)[:32]}"
            trials.append(Trial(key=key, experiment=experiment.name, seed=seed, **place))
    return trials


def estimate_experiment(
    source: ExperimentSource, *, db: Db = None, **options: Any
) -> dict[str, tuple[int, Usage]]:
    """For each condition, the trials that are still to run and what they would use."""
    experiment, found = load_experiment(source), {}
    for condition in experiment.conditions:
        with _engine(condition, db, options) as engine:
            trials = _trials(experiment, condition, engine)
            done = Ledger(engine).among(trials)
            left = [trial.scenario for trial in trials if trial.key not in done]
            each = {
                name: engine.estimate(
                    condition.applied_to(experiment.scenarios[name]), reply=experiment.replies
                )
                for name in dict.fromkeys(left)
            }
            found[condition.name] = len(left), Usage.total(each[name] for name in left)
    return found


def run_experiment(
    source: ExperimentSource,
    *,
    db: Db = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> str:
    """Play every trial that is not stored yet, and give the name for `results_of`.

    `options` are an `Engine`'s, `model` among them, and hold wherever a condition is silent. A
    trial whose model fails is left for the next run, with a warning. Other errors are raised.
    """
    experiment, waiting = load_experiment(source), {}
    if (db or environment().db) == MEMORY:
        raise InputError("An experiment is kept in a database, so it cannot use :memory:.")
    for condition in experiment.conditions:  # so that any wrong one is found before a model is paid
        with _engine(condition, db, options) as engine:
            waiting[condition.name] = _trials(experiment, condition, engine)
    plan = Plan(trials=sum(map(tuple, waiting.values()), ()), thresholds=experiment.thresholds)
    with Engine("embedded", db=db) as store:
        Ledger(store).plans.put(experiment.name, plan)
    player = Player(sum(len(experiment.scenarios[t.scenario].turns) for t in plan.trials), progress)
    while True:
        for condition in experiment.conditions:
            if trials := waiting[condition.name]:
                with _engine(condition, db, options) as engine:
                    attempt = partial(_attempt, experiment, condition, engine, player)
                    waiting[condition.name] = list(player.each(engine, attempt, trials, jobs))
        if not any(waiting.values()):
            return experiment.name
        time.sleep(_WAIT_SECONDS)


def _attempt(
    experiment: Experiment, condition: Condition, engine: Engine, player: Player, trial: Trial
) -> Trial | None:
    """Gives the trial back if another worker holds it."""
    scenario, finished = experiment.scenarios[trial.scenario], Ledger(engine).finished
    with engine.claim(trial.key) as is_ours:
        if finished.get(trial.key):
            player.advance(len(scenario.turns))
            return None
        if not is_ours:
            return trial
        about = trial.model_dump(exclude={"key", "session"}) | {"versions": _versions(engine)}
        session = engine.start(
            condition.applied_to(scenario),
            idempotency_key=trial.key,
            seed=trial.seed,
            metadata=experiment.metadata | {"trial": about},
        )
        try:
            if player.play(session, experiment.replies):
                finished.put(
                    trial.key, trial.model_copy(update={"session": session.id}), session.id
                )
        except OWN_FAULTS as error:
            where = f"{trial.condition}, {trial.scenario}, repeat {trial.repeat}"
            warnings.warn(f"The trial {where} is not finished: {error}", stacklevel=1)
    return None


def _versions(engine: Engine) -> dict[str, str]:
    return {
        "cpm_graph": __version__,
        "langgraph": version("langgraph"),
        "python": platform.python_version(),
        "prompts": str(EDITION),
        "engine": engine.fingerprint,
    }
