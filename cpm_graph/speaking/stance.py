"""What an appraisal urges the persona to do: Scherer's action tendency, for the reply."""

from typing import Literal

from cpm_graph.domain.appraisal import rating_values
from cpm_graph.domain.turn import Turn

Stance = Literal["objects", "softens", "holds_back", "reels", "welcomes"]
_LOW, _HIGH = 2.4, 3.6


def stance_of(turn: Turn, is_question: bool) -> Stance | None:
    """None for a line that calls for nothing but its answer."""
    ratings, act = rating_values(turn.appraisals), turn.trigger.act if turn.trigger else ""
    support, conduct = (ratings.get(name, 3) for name in ("goal_support", "external_standards"))
    if conduct < _LOW and act != "inquiry":
        return "objects"
    if is_question:
        return None
    if act == "apology":
        return "softens" if conduct > _HIGH or support > _HIGH else "holds_back"
    return "reels" if support < _LOW else "welcomes" if support > _HIGH else None
