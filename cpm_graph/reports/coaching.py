"""What went well, which lines mattered, and what to try: all from the turns, with no model."""

from collections.abc import Iterator, Sequence

from cpm_graph.domain.appraisal import rating_values
from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.taxonomy import valence_of
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.domain.wording import join_words
from cpm_graph.reports.skills import Skill
from cpm_graph.reports.untold import untold_facts

# These are felt toward the other person. Fear and sadness come with bad news, however it is told.
_TOWARD = ("trust", "gratitude", "affection")
_AGAINST = ("anger", "disgust", "hostility", "frustration", "suspicion", "shame")
_CLEAR = 2 * NOTICEABLE
_BLOW = 4 * NOTICEABLE
_LOW = 2.4


class Suggestion(Frozen):
    turn: int
    line: str
    advice: str


def rapport(scenario: Scenario, turn: Turn) -> float:
    """How far a turn brought the persona toward the speaker, or lost them.

    A rise counts before it is clipped, since an insult is one to a furious persona too.
    """
    nouns = _TOWARD + _AGAINST
    social = tuple(e for e in scenario.palette if e.known and e.known.noun in nouns)
    rises = {label: change.step for label, change in turn.changes.items() if change.step > 0}
    return valence_of(turn.delta | rises, social or scenario.palette)


def lost_on(scenario: Scenario, turns: Sequence[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.speaker == USER and rapport(scenario, turn) <= -_CLEAR]


def reason_for(scenario: Scenario, turn: Turn) -> str:
    """The cause of its largest move among those that go the way of the whole."""
    way = rapport(scenario, turn)
    way = way if abs(way) >= _CLEAR else valence_of(turn.delta, scenario.palette)
    along = {e.name: (way * e.valence * turn.delta[e.name] > 0) for e in scenario.palette}
    chief = turn.changes[max(along, key=lambda label: (along[label], abs(turn.delta[label])))]
    return chief.plain or chief.cause


def effect_of(turn: Turn) -> str:
    """Such as "more anger and less trust"."""
    moved = sorted(turn.delta.items(), key=lambda item: -abs(item[1]))[:2]
    words = [f"{'more' if by > 0 else 'less'} {k}" for k, by in moved if abs(by) >= NOTICEABLE]
    return join_words(words) or "little change"


def went_well(scenario: Scenario, turns: Sequence[Turn], skills: Sequence[Skill]) -> Iterator[str]:
    name, own = scenario.persona.short_name, [turn for turn in turns if turn.speaker == USER]
    best = max(own, key=lambda turn: rapport(scenario, turn), default=None)
    if best and rapport(scenario, best) >= _CLEAR:
        yield f"Your line on turn {best.index} reached {name}, with {effect_of(best)}."
    if shown := [skill.name for skill in skills if skill.evidence]:
        yield f"You showed these skills: {join_words(shown)}."
    told = [f for f in scenario.facts if any(f.topic in turn.disclosed for turn in turns)]
    if earned := [fact.topic for fact in told if fact.is_guarded]:
        yield f"You earned what {name} was keeping back: {join_words(earned)}."
    if told:
        yield f"You learned {len(told)} of the {len(scenario.facts)} facts of the case."
    if len(own) > 1 and not lost_on(scenario, turns):
        yield f"None of your lines turned {name} against you."


def to_try(scenario: Scenario, turns: Sequence[Turn], skills: Sequence[Skill]) -> Suggestion | None:
    """At the line that cost most. A lapse of courtesy comes before news that had to be given."""
    name, own = scenario.persona.short_name, [turn for turn in turns if turn.speaker == USER]
    if not own:
        return None
    if lost := lost_on(scenario, turns):
        turn = min(
            lost, key=lambda t: (_rating(t, "external_standards") >= _LOW, rapport(scenario, t))
        )
    else:
        turn = min(own, key=lambda t: valence_of(t.delta, scenario.palette))
    hurt = bool(lost) or valence_of(turn.delta, scenario.palette) <= -_BLOW
    unshown = next((skill for skill in skills if not skill.evidence), None)
    if hurt and min(_rating(turn, f"{side}_standards") for side in ("external", "internal")) < _LOW:
        advice = (
            f"{name} felt slighted or unfairly treated here. Start by saying what {name} seems to "
            "feel, and then make your point with no blame in it."
        )
    elif hurt:
        advice = (
            f"This was hard for {name} to hear. Prepare the ground first, and follow it with one "
            "thing that can be done."
        )
    elif unshown:
        turn, advice = own[-1], f"Try the skill \u201c{unshown.name}\u201d. {unshown.description}"
    elif untold_facts(scenario, turns):
        turn, advice = own[-1], f"{name} had more to tell. Ask an open question, and wait."
    else:
        return None
    return Suggestion(turn=turn.index, line=turn.input, advice=advice)


def _rating(turn: Turn, check: str) -> float:
    return rating_values(turn.appraisals).get(check, 3)
