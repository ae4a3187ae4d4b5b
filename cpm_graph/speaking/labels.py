"""Find where a model names a speaker, as in `Mrs. Quill: Go on.`"""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from anyascii import anyascii

from cpm_graph.domain.turn import TurnContext

_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "prof", "sir"}
_FILLERS = {"the", "a", "an", "of", "in", "at", "on", "to", "and", "with", "for"}
_MOST_WORDS = 8
_RESPELT_FROM = 0.75
_STARTS = re.compile(r"^|(?<=\n)|(?<=[.!?\"\u201d] )|(?<=[\u3002\uff01\uff1f])")
_LABEL = re.compile(
    r"[ *]*+([^\W\d_][^:\uff1a\n()*!?,\d]{0,60}?)(?: ?\([^()\n]{0,60}\))?[ *]{0,4}[:\uff1a]\**"
)
_MAY_GROW = re.compile(r"[ *]*+([^:\uff1a\n()*!?,\d]{0,60}+)(?:\([^()\n]{0,60}+\)?)?[ *]*+$")


def _words(text: str) -> list[str]:
    """In Latin letters, so that a name is known in any script."""
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(text)).lower())


def _vocabulary(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in _words(name)} - _FILLERS


class Labels:
    """A label counts only if it is made of the names and roles of those present, or has a title."""

    def __init__(self, context: TurnContext) -> None:
        persona, said = context.scenario.persona, (*context.history, context.exchange)
        others = {context.name_of(line.speaker) for line in said if line.speaker}
        self._others = _vocabulary([*others, context.scenario.user_role, "user human"])
        self._names = _vocabulary([persona.name]) - _TITLES
        # Of "a patient with chest pain", only the patient can be a label.
        role = re.split(r",| (?:with|at|of|in|on|who|whose|from|for) ", persona.role)[0]
        self._own = self._names | _vocabulary([role, "assistant"]) - self._others

    def _whose(self, label: str) -> str | None:
        words = [word for word in _words(label) if word not in _FILLERS]
        named = set(words) - _TITLES
        if not named or len(words) > _MOST_WORDS:
            return None
        respelt = not label.isascii() and all(
            get_close_matches(word, self._names, cutoff=_RESPELT_FROM) for word in named
        )
        if named <= self._own or (respelt and not named <= self._others):
            return "own"
        is_titled = words[0] in _TITLES | self._others and (label.istitle() or label.isupper())
        return "other" if named <= self._others or (is_titled and len(words) <= 3) else None

    def own_words(self, text: str) -> tuple[str, bool]:
        """The text less the persona's own labels, up to anyone else's, and whether there is one."""
        kept, done = "", 0
        for start in (found.start() for found in _STARTS.finditer(text)):
            label = _LABEL.match(text, start)
            if label and start >= done and (whose := self._whose(label[1])):
                kept, done = kept + text[done:start], label.end()
                if whose == "other":
                    return kept, True
        return kept + text[done:], False

    def undecided_from(self, text: str) -> int:
        """Where words start that a colon may yet show to be a label."""
        known = self._own | self._others | _TITLES | _FILLERS
        for start in (found.start() for found in _STARTS.finditer(text)):
            if tail := _MAY_GROW.match(text, start):
                *whole, last = _words(tail[1]) or [""]
                is_titled = whole and whole[0] in _TITLES | self._others and len(whole) < 3
                is_respelt = not whole and not tail[1].isascii() and tail[1].istitle()
                if (
                    is_titled
                    or is_respelt
                    or (set(whole) <= known and any(k.startswith(last) for k in known))
                ):
                    return start
        return len(text)
