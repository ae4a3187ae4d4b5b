"""Ratings in words. These are rendered from numbers, and are no model's prose."""

from collections.abc import Mapping, Sequence

# What it means for a rating to lie below, and above, that of a line that moves nothing.
_MEANINGS = {
    "novelty": ("it is nothing new", "it is new to {name}"),
    "pleasantness": ("it is unpleasant", "it is pleasant"),
    "goal_relevance": ("little is at stake", "it matters to {name}"),
    "cause_self": ("it is not {name}'s doing", "{name} had a hand in it"),
    "cause_other": ("nobody is to thank or blame", "it is another person's doing"),
    "cause_circumstances": ("it was no accident", "it is down to circumstances"),
    "intent": ("nobody meant it", "it was meant"),
    "near_consequences": ("{name} is worse off now", "{name} is better off now"),
    "far_consequences": ("the future looks worse", "the future looks better"),
    "expectedness": ("{name} did not see it coming", "{name} saw it coming"),
    "certainty": ("the outcome is still open", "the outcome is settled"),
    "goal_support": ("it works against what {name} wants", "it helps what {name} wants"),
    "urgency": ("nothing has to be done", "it calls for action"),
    "control": ("it is out of {name}'s hands", "it is in {name}'s hands"),
    "power": ("{name} can do little about it", "{name} feels able to deal with it"),
    "adjustment": ("it would be hard to live with", "it is easy to live with"),
    "external_standards": ("it is rude or unfair", "it is considerate"),
    "internal_standards": ("it hurts {name}'s self-respect", "it affirms who {name} is"),
}
_MIDDLE = 3
UNMOVED = "Nothing in the ratings moves it."


def _clause(check: str, rating: float, resting: float) -> str:
    """A rating can have left its rest, and still not be past the middle of its scale."""
    is_above = rating > resting
    is_partial = rating < _MIDDLE if is_above else rating > _MIDDLE
    return f"{'in part ' * is_partial}{_MEANINGS[check][is_above]}"


def cause(
    name: str, checks: Sequence[str], ratings: Mapping[str, float], resting: Mapping[str, float]
) -> tuple[str, str]:
    """With the ratings that it rests on, and without them."""
    if not checks:
        return "The ratings move it together, and none of them alone.", "It is the line as a whole."
    clauses = (_clause(c, ratings[c], resting[c]).format(name=name) for c in checks)
    text, numbers = ", and ".join(clauses), ", ".join(f"{c} {ratings[c]:.1f}" for c in checks)
    return f"{text[0].upper()}{text[1:]} ({numbers}).", f"{text[0].upper()}{text[1:]}."
