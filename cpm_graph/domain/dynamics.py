"""How intensities move: decay with time, then the step that an appraisal proposes."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from cpm_graph.domain.fields import HIGHEST, LOWEST, Emotions

Dynamics = Literal["graded", "paper", "halving"]
NOTICEABLE = 0.25
_PRECISION = 3
_FULL_STEP_HEADROOM = 1.5
_MOOD_PULL = 0.15
_MOOD_HALF_LIFE = 240.0


class Update(NamedTuple):
    """`emotions` is the previous state plus `decay` plus `delta`."""

    emotions: Emotions
    delta: Emotions
    decay: Emotions


def largest_step(dynamics: Dynamics) -> float:
    return 1.0 if dynamics == "paper" else 2.0


def fit_step(step: float, dynamics: Dynamics) -> float:
    """The nearest step that the dynamics allow."""
    if dynamics == "paper":
        return float((step >= 0.5) - (step <= -0.5))
    limit = largest_step(dynamics)
    return _rounded(min(limit, max(-limit, step)))


def decayed(
    emotions: Mapping[str, float],
    resting: Mapping[str, float],
    half_lives: Mapping[str, float],
    minutes: float,
) -> Emotions:
    return {
        label: _rounded(
            resting[label] + (value - resting[label]) * 0.5 ** (minutes / half_lives[label])
        )
        for label, value in emotions.items()
    }


def apply_steps(
    previous: Mapping[str, float],
    current: Mapping[str, float],
    steps: Mapping[str, float],
    dynamics: Dynamics,
    reactivity: float = 1.0,
) -> Update:
    """Add `steps` to `current`, which is `previous` after the time between the turns."""
    emotions, delta, decay = {}, {}, {}
    for label, value in current.items():
        step = fit_step(steps[label] * (1.0 if dynamics == "paper" else reactivity), dynamics)
        if dynamics == "graded" and step > 0:
            # Near the top a rise shrinks with the room left, so a long talk does not pin it at 5.
            step *= min(1.0, (HIGHEST - value) / _FULL_STEP_HEADROOM)
        new = _rounded(min(HIGHEST, max(LOWEST, value + step)))
        delta[label] = _rounded(new - value)
        if dynamics == "halving" and abs(step) < NOTICEABLE:
            new = _rounded((new + LOWEST) / 2)
        emotions[label] = new
        decay[label] = _rounded(new - delta[label] - previous[label])
    return Update(emotions, delta, decay)


def next_mood(mood: float, valence: float, minutes: float, persistence: float) -> float:
    """A slow average of how turns have felt, from -1 to 1, that fades over hours."""
    faded = mood * 0.5 ** (minutes / (_MOOD_HALF_LIFE * persistence))
    felt = min(1.0, max(-1.0, valence / 2))
    return _rounded(faded + _MOOD_PULL * abs(felt) * ((1 if felt > 0 else -1) - faded))


def _rounded(value: float) -> float:
    return round(value, _PRECISION) + 0.0  # the sum turns -0.0 into 0.0
