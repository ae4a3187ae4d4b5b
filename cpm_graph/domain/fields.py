"""Field types shared by the domain's models, and the limits on their size."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic_core import InitErrorDetails

LOWEST, HIGHEST = 1.0, 5.0
MAX_LINE_CHARS = 4_000
MAX_TEXT_CHARS = 20_000
MAX_NAME_CHARS = 200
MAX_ITEMS = 20_000

# Control characters, lone surrogates and bidirectional overrides: none is speech, and each can
# break a request, a database or a terminal.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]"
)
T = TypeVar("T")
Place = tuple[str | int, ...]


class Frozen(BaseModel):
    """An immutable record that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Authored(Frozen):
    """A record that people write: a key left empty is absent, and a misspelt one gets advice."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        value = {key: item for key, item in value.items() if key != "$schema"}  # editors add it
        refuse(((key,), cls._advice(str(key))) for key in value if key not in cls.model_fields)
        return {key: item for key, item in value.items() if item is not None}

    @classmethod
    def _advice(cls, key: str) -> str:
        advice = suggest(key, cls.model_fields)
        if advice.startswith("Use"):
            advice += " If it is text that holds ': ' or ',', put the text in double quotes."
        return f"is not a known key. {advice}"


def refuse(faults: Iterable[tuple[Place, str]]) -> None:
    """Raise each fault, if there are any, at its own place within the value being validated."""
    details = [
        InitErrorDetails(type="value_error", loc=place, input=None, ctx={"error": fault})
        for place, fault in faults
    ]
    if details:
        raise ValidationError.from_exception_data("input", details)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(re.sub(r"\s", " ", text)).split())


def suggest(word: str, known: Iterable[str]) -> str:
    """What to tell someone who wrote `word` where one of `known` belongs."""
    choices = list(known)
    close = get_close_matches(word[:100].strip().lower(), choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Use one of: {', '.join(choices)}."


def with_breaks(text: str) -> str:
    """Lines and paragraphs are kept, and so is the indent of a list's item."""
    lines = [
        " " * (len(line) - len(line.lstrip(" "))) + words if (words := one_line(line)) else ""
        for line in text.splitlines()
    ]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _tidy(value: Any, spacing: Callable[[str], str] = one_line) -> Any:
    if not isinstance(value, str):
        return value
    if len(value) > 2 * MAX_TEXT_CHARS:
        raise ValueError(f"has {len(value):,} characters, which is far too long")
    text = unicodedata.normalize("NFC", spacing(value))
    if not text:
        raise ValueError("is empty")
    return text


def lowercase(value: Any) -> Any:
    return one_line(value).lower() if isinstance(value, str) else value


def keyword(value: Any) -> Any:
    """`Not up` and `not-up` both mean `not_up`."""
    return re.sub("[ -]", "_", lowercase(value)) if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return (value,) if isinstance(value, str | dict | BaseModel) else value


def _distinct_labels(value: Any) -> Any:
    if isinstance(value, dict):
        labels = [lowercase(label) for label in value]
        for label in labels:
            if labels.count(label) > 1:
                raise ValueError(f"gives '{label}' twice. Keep one of them.")
    return value


def _plain_label(label: str) -> str:
    letters = "".join(c for c in label if unicodedata.category(c) not in ("Mn", "Mc", "Cf"))
    if len(label) > 40 or not re.fullmatch(r"[^\W\d_][\w' -]*", letters):
        raise ValueError(f"'{label}' is no emotion label. Use a word or two, such as 'guilt'.")
    return label


_ON_ONE_LINE = BeforeValidator(lambda value: _tidy(value))
_IN_PARAGRAPHS = BeforeValidator(lambda value: _tidy(value, with_breaks))
# Such a field is left out of the JSON while it is unused.
IF_USED = Field(exclude_if=lambda value: not value and value != 0)
Name = Annotated[str, Field(max_length=MAX_NAME_CHARS), _ON_ONE_LINE]
Sentence = Annotated[str, Field(max_length=MAX_LINE_CHARS), _ON_ONE_LINE]
Typed = Annotated[str, Field(max_length=MAX_LINE_CHARS), _IN_PARAGRAPHS]
Text = Annotated[str, Field(max_length=MAX_TEXT_CHARS), _IN_PARAGRAPHS]
Label = Annotated[str, BeforeValidator(lowercase), AfterValidator(_plain_label)]
Intensity = Annotated[float, Field(ge=LOWEST, le=HIGHEST)]
Minutes = Annotated[float, Field(ge=0, le=100 * 365 * 24 * 60)]
Many = Annotated[tuple[T, ...], Field(max_length=MAX_ITEMS), BeforeValidator(_listed)]
ByLabel = Annotated[dict[Label, T], Field(max_length=100), BeforeValidator(_distinct_labels)]
Emotions = dict[str, float]
