"""A stored turn with one part of its appraisal changed, ready to be integrated again."""

from cpm_graph.domain.appraisal import Rating
from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.fields import suggest
from cpm_graph.domain.turn import Turn, WhatIf
from cpm_graph.errors import InputError


def supposing(turn: Turn, change: WhatIf, panel: tuple[Appraiser, ...]) -> Turn:
    """Raises `InputError` if the turn has no such rating or appraiser."""
    made = {name: own for name, own in turn.appraisals.items() if own}
    if not made:
        raise InputError(f"Turn {turn.index} has no ratings to change.")
    if not change.ratings and not change.without:
        raise InputError("Give a rating to change, or an appraiser to turn off.")
    for name in change.without:
        if name not in made:
            raise InputError(f"'{name}' did not rate turn {turn.index}. {suggest(name, made)}")
    kept = {name: own for name, own in made.items() if name not in change.without}
    if not kept:
        raise InputError("Keep at least one appraiser.")
    owners = {check: a for a in panel if a.name in kept for check in kept[a.name].ratings}
    for check, value in change.ratings.items():
        if check not in owners:
            raise InputError(f"Turn {turn.index} has no rating '{check}'. {suggest(check, owners)}")
        owner, ratings = owners[check], kept[owners[check].name].ratings
        # The old reason argues for the old value, and a model that integrates would read it.
        meaning = next(c for c in owner.checks if c.name == check).level(value)
        rating = Rating(value=value, reason=f"{meaning.capitalize()}.")
        kept[owner.name] = owner.conclude(ratings | {check: rating})
    standing = tuple(a for a in turn.review if a.check in owners and a.check not in change.ratings)
    appraisals = {name: kept.get(name) for name in turn.appraisals}
    return turn.model_copy(update={"appraisals": appraisals, "review": standing, "what_if": change})
