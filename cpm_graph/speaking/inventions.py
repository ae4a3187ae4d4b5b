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
_ASKS_FOR_A_DETAIL = re.compile(r"\b(?:which|what|any)\b", re.IGNORECASE)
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
    first = next(iter(sentences(answer)), "")
    if not _ASKS_FOR_A_DETAIL.search(question) or _UNSURE.search(first):
        return None
    denied = (stems(first) & stems(question)) - stems(case) if NEGATION.search(first) else set()
    return first if any(len(stem) > 4 for stem in denied) else None
