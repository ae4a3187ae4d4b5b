"""What the persona may say, must say, and still keeps back."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from cpm_graph.domain.conditions import Ending, Fact, Progress, holds
from cpm_graph.domain.scenario import Scenario

_STANDING_CHARS, _MOST_OFFERED = 4_000, 8


class FactPlan(NamedTuple):
    """The facts that bear on one reply. Of a locked fact it holds the topic alone."""

    known: tuple[Fact, ...]
    to_give: tuple[Fact, ...]
    locked: tuple[str, ...]
    to_evade: tuple[str, ...]


def unlocked_by(scenario: Scenario, before: Iterable[str], now: Progress) -> tuple[str, ...]:
    """The topics of the guarded facts that are open. Once open, a fact stays so."""
    already = set(before)
    return tuple(
        fact.topic
        for fact in scenario.facts
        if fact.is_guarded and (fact.topic in already or holds(fact.when, fact.requires, now))
    )


def known_facts(scenario: Scenario, unlocked: tuple[str, ...]) -> tuple[Fact, ...]:
    return tuple(fact for fact in scenario.facts if not fact.is_guarded or fact.topic in unlocked)


def standing_facts(scenario: Scenario) -> list[Fact]:
    """Those that every reply's prompt holds. Any other open fact is retrieved for each line."""
    facts = [fact for fact in scenario.facts if not fact.is_guarded]
    if sum(len(fact.topic) + len(fact.text) for fact in facts) <= _STANDING_CHARS:
        return facts
    return [fact for fact in facts if fact.disclose == "freely"][:_MOST_OFFERED]


def awaits_a_skill(scenario: Scenario, unlocked: Collection[str], shown: Collection[str]) -> bool:
    """Whether a locked fact or an ending waits for a skill that has not been shown yet."""
    locked = [fact for fact in scenario.facts if fact.topic not in unlocked]
    needs = filter(None, (*(f.requires for f in locked), *(e.requires for e in scenario.endings)))
    return bool({skill.lower() for n in needs for skill in n.skills} - set(map(str.lower, shown)))


def plan_facts(
    scenario: Scenario,
    unlocked: tuple[str, ...],
    disclosed: tuple[str, ...],
    asked: tuple[str, ...],
) -> FactPlan:
    """The persona answers what was asked, and comes out with one newly opened fact."""
    known = known_facts(scenario, unlocked)
    answers = [fact for fact in known if fact.topic in asked]
    confessions = [f for f in known if f.is_guarded and f.topic not in disclosed + asked]
    locked = tuple(fact.topic for fact in scenario.facts if fact not in known)
    return FactPlan(
        known=known,
        to_give=(*answers, *confessions[:1]),
        locked=locked,
        to_evade=tuple(topic for topic in locked if topic in asked),
    )


def ending_reached(scenario: Scenario, now: Progress) -> Ending | None:
    due = (end for end in scenario.endings if now.turn >= end.after)
    return next((end for end in due if holds(end.when, end.requires, now)), None)
