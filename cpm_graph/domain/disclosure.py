"""What the persona may say, must say, and still keeps back."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cpm_graph.domain.scenario import Ending, Fact, Scenario, holds


class FactPlan(NamedTuple):
    """The facts that bear on one reply. Of a locked fact it holds the topic alone."""

    known: tuple[Fact, ...]
    to_give: tuple[Fact, ...]
    locked: tuple[str, ...]
    to_evade: tuple[str, ...]


def unlocked_by(
    scenario: Scenario, before: Iterable[str], emotions: Mapping[str, float]
) -> tuple[str, ...]:
    """The topics of the guarded facts that are open. Once open, a fact stays so."""
    already = set(before)
    return tuple(
        fact.topic
        for fact in scenario.facts
        if fact.when and (fact.topic in already or holds(fact.when, emotions))
    )


def known_facts(scenario: Scenario, unlocked: tuple[str, ...]) -> tuple[Fact, ...]:
    return tuple(fact for fact in scenario.facts if not fact.when or fact.topic in unlocked)


def plan_facts(
    scenario: Scenario,
    unlocked: tuple[str, ...],
    disclosed: tuple[str, ...],
    asked: tuple[str, ...],
) -> FactPlan:
    """The persona answers what was asked, and comes out with one newly opened fact."""
    known = known_facts(scenario, unlocked)
    answers = [fact for fact in known if fact.topic in asked]
    confessions = [fact for fact in known if fact.when and fact.topic not in disclosed + asked]
    locked = tuple(fact.topic for fact in scenario.facts if fact not in known)
    return FactPlan(
        known=known,
        to_give=(*answers, *confessions[:1]),
        locked=locked,
        to_evade=tuple(topic for topic in locked if topic in asked),
    )


def ending_reached(scenario: Scenario, index: int, emotions: Mapping[str, float]) -> Ending | None:
    reached = (end for end in scenario.endings if index >= end.after and holds(end.when, emotions))
    return next(reached, None)
