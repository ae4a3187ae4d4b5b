"""The emotional state in words. Models follow words better than numbers."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.taxonomy import Emotion

_SHOWS_FROM = 1.6
_CLEAR_FROM = 2.5
_OVERWHELMS_FROM = 4.0
_MOOD_SHOWS_FROM = 0.25
# Trust at rest is no distrust, so it goes unsaid.
_TRUST = {3: "has some trust in the other person", 4: "trusts the other person"}
_TRUST[5] = "trusts the other person completely"
_UNITS = ((43_200, "months"), (1_440, "days"), (60, "hours"), (1, "minutes"))
SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\.\.)[.!?]+(?= )")


def sentences(text: str) -> list[str]:
    ends = [0, *(end.end() for end in SENTENCE_END.finditer(text)), len(text)]
    return [part for a, b in pairwise(ends) if (part := text[a:b].strip())]


def join_words(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def feeling_words(
    palette: Sequence[Emotion],
    emotions: Mapping[str, float],
    delta: Mapping[str, float],
    limit: int,
) -> list[str]:
    """What shows most: the strongest emotions, counting what has just risen twice."""

    def prominence(emotion: Emotion) -> float:
        # Trust and anticipation are attitudes: high for a whole talk, and seldom its tone.
        standing = emotion.known and emotion.known.noun in ("trust", "anticipation")
        level = (emotions[emotion.name] - 1) * (0.6 if standing else 1.0)
        return level + delta.get(emotion.name, 0.0)

    showing = [e for e in palette if emotions[e.name] >= _SHOWS_FROM and prominence(e) > 0.3]
    ranked = sorted(showing, key=prominence, reverse=True)
    words = [_adjective(e, emotions[e.name]) for e in ranked]
    eased = sum(delta.get(e.name, 0.0) for e in palette if e.valence < 0)
    if eased <= -3 * NOTICEABLE:
        words.insert(0, "relieved")
    return list(dict.fromkeys(words))[:limit] or ["calm"]


def _adjective(emotion: Emotion, intensity: float) -> str:
    strength = (intensity >= _CLEAR_FROM) + (intensity >= _OVERWHELMS_FROM)
    if emotion.known and not emotion.like:
        return emotion.known.adjectives[strength]
    return f"{('touched by', 'full of', 'overcome by')[strength]} {emotion.name}"


def feelings(
    palette: Sequence[Emotion],
    emotions: Mapping[str, float],
    delta: Mapping[str, float],
    limit: int,
) -> str:
    """What shows most, and always the strongest emotion. Trust is left to `trust_in_words`."""
    felt = [emotion for emotion in palette if emotion.name != "trust"]
    words = feeling_words(felt, emotions, delta, limit)
    strongest = max(felt, key=lambda emotion: emotions[emotion.name], default=None)
    if strongest and emotions[strongest.name] >= _SHOWS_FROM:
        word = _adjective(strongest, emotions[strongest.name])
        if word not in words:
            words = [*([] if words == ["calm"] else words[: limit - 1]), word]
    if words[0] == "relieved" and words[1:] and strongest and strongest.valence < 0:
        return f"relieved, though still {_adjective(strongest, emotions[strongest.name])}"
    return join_words(words)


def trust_in_words(emotions: Mapping[str, float]) -> str | None:
    return _TRUST.get(int(emotions.get("trust", 1) + 0.5))


def mood_word(mood: float) -> str | None:
    if abs(mood) < _MOOD_SHOWS_FROM:
        return None
    return "good" if mood > 0 else "bad"


def describe(
    name: str,
    palette: Sequence[Emotion],
    emotions: Mapping[str, float],
    delta: Mapping[str, float],
    mood: float,
) -> str:
    sentences = [f"{name} is {feelings(palette, emotions, delta, limit=4)}."]
    if trust := trust_in_words(emotions):
        sentences.append(f"{name} {trust}.")
    for verb, sign in (("risen", 1), ("fallen", -1)):
        moved = [
            label if sign * delta[label] >= 2 * NOTICEABLE else f"{label} (a little)"
            for label in sorted(delta, key=lambda label: -sign * delta[label])
            if sign * delta[label] >= NOTICEABLE
        ]
        if moved:
            sentences.append(f"Just {verb}: {join_words(moved)}.")
    if word := mood_word(mood):
        sentences.append(f"The talk so far has put {name} in a {word} mood.")
    return " ".join(sentences)


def duration(minutes: float) -> str:
    size, unit = next((s, u) for s, u in _UNITS if minutes >= 2 * s or s == 1)
    return f"{minutes / size:.0f} {unit}"
