"""Find a number, a name or a denial in an answer that nothing in its prompt gave."""

import re

from cpm_graph.domain.telling import NEGATION, stems
from cpm_graph.domain.wording import sentences

_UNITS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
_UNITS += "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_UNITS.split(), start=2)} | {"twice": 2, "dozen": 12}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)}
_NUMBER = re.compile(rf"\d+(?:,\d{{3}})*|\b(?:{'|'.join(_VALUES)})\b", re.IGNORECASE)
_NAME = re.compile(
    r"(?:(?<=[a-z,] )|(?<=Mr\. )|(?<=Mrs\. )|(?<=Dr\. ))(?!God\b|Mr|Dr\b)[A-Z][a-z]{2,}"
)
_ASKS_FOR_A_DETAIL = re.compile(r"\b(?:which|what|when|any)\b", re.IGNORECASE)
_UNSURE = re.compile(r"\b(?:know|sure|remember|recall|idea|say|tell|think|want|mean)\b|\?")


def _value(number: str) -> int:
    return _VALUES.get(number.lower()) or int(number.replace(",", "")[:18])


def invention_in(answer: str, given: str) -> str | None:
    """A number may be given in words and said in figures, whole or in its parts."""
    known = {0, 1, *map(_value, _NUMBER.findall(given))}
    pairs = re.findall(rf"({_TENS.replace(' ', '|')})[ -](\w+)", given.lower())
    known |= {_VALUES[tens] + _VALUES.get(unit, unit == "one") for tens, unit in pairs}
    known |= {value * scale for value in known for scale in (100, 1_000)}
    known |= {part for value in known if value < 100 for part in (value % 10, value - value % 10)}
    numbers = (n for n in _NUMBER.findall(answer) if _value(n) not in known)
    names = (name for name in _NAME.findall(answer) if name.lower() not in given.lower())
    return next(numbers, None) or next(names, None)


def denial_in(answer: str, question: str, case: str) -> str | None:
    """Such as "I'm not allergic", when only the question has spoken of allergies."""
    new = {stem for stem in stems(question) - stems(case) if len(stem) > 4}
    claims = (s for s in sentences(answer) if NEGATION.search(s) and not _UNSURE.search(s))
    denials = (claim for claim in claims if new & stems(claim))
    return next(denials, None) if _ASKS_FOR_A_DETAIL.search(question) else None
