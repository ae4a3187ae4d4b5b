"""The JSON that an agent fills in: a schema that any server takes, and a forgiving reader.

The schemas have every field required, no defaults, no open objects and no references. Label sets
come from the scenario, so forms are built for each call rather than declared as classes.
"""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from cpm_graph.domain.fields import one_line
from cpm_graph.domain.trace import Message
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import ChatRequest

_MAX_TEXT_CHARS = 600
_MAX_ITEMS = 40
_UNKNOWN_CONFIDENCE = 0.5
_SIGNS = str.maketrans("\u2212\u2010\u2011\u2012\u2013\u2014\ufe63\uff0d\uff0b", "--------+", " ")


class Form(Protocol):
    def schema(self) -> dict[str, Any]: ...

    def read(self, value: Any, place: str, repairs: list[str]) -> Any:
        """The value as its type, noting each repair. Raises ValueError if it has no reading."""


@dataclass(frozen=True)
class Words:
    def schema(self) -> dict[str, Any]:
        return {"type": "string"}

    def read(self, value: Any, place: str, repairs: list[str]) -> str:
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            value = "; ".join(value)
        if not isinstance(value, str | None):
            raise ValueError(f'"{place}" must be text.')
        return one_line(value or "")[:_MAX_TEXT_CHARS]


@dataclass(frozen=True)
class Number:
    """A whole number is held to its range. A real one is left for the critic's rules to judge."""

    low: int
    high: int
    whole: bool = True

    def schema(self) -> dict[str, Any]:
        if self.whole:
            return {"type": "integer", "minimum": self.low, "maximum": self.high}
        return {"type": "number"}

    def read(self, value: Any, place: str, repairs: list[str]) -> float:
        number = _number(value)
        # One past the end is a slip. Further out, the model is using some other scale.
        slack = 1 if self.whole else 100
        if not self.low - slack <= number <= self.high + slack:
            raise ValueError(f'"{place}" must be a number from {self.low} to {self.high}.')
        if self.whole and not self.low <= number <= self.high:
            repairs.append(f"clipped {place} from {number:g}")
            return float(min(self.high, max(self.low, number)))
        return number


@dataclass(frozen=True)
class Confidence:
    """Asked for as a percentage, and read as a share. No step is lost for want of one."""

    def schema(self) -> dict[str, Any]:
        return Number(0, 100).schema()

    def read(self, value: Any, place: str, repairs: list[str]) -> float:
        is_percent = isinstance(value, str) and "%" in value
        number = _number(value.replace("%", "") if is_percent else value)
        if not 0 <= number <= 101:
            repairs.append(f"read {place} as {_UNKNOWN_CONFIDENCE}")
            return _UNKNOWN_CONFIDENCE
        return min(number, 100) / 100 if is_percent or number > 1 else number


@dataclass(frozen=True)
class Flag:
    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}

    def read(self, value: Any, place: str, repairs: list[str]) -> bool:
        if str(value).lower() not in ("true", "false"):
            raise ValueError(f'"{place}" must be true or false.')
        return str(value).lower() == "true"


@dataclass(frozen=True)
class Choice:
    """`otherwise` stands in for an unlisted answer, where one is not worth asking again for."""

    options: Sequence[str]
    otherwise: str | None = None

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.options)}

    def read(self, value: Any, place: str, repairs: list[str]) -> str:
        for option in self.options:
            if _key(option) == _key(str(value)):
                return option
        if self.otherwise is None:
            raise ValueError(f'"{place}" must be one of: {", ".join(self.options)}.')
        repairs.append(f"read {place} as {self.otherwise}")
        return self.otherwise


@dataclass(frozen=True)
class ListOf:
    item: Form

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.schema()}

    def read(self, value: Any, place: str, repairs: list[str]) -> list[Any]:
        items = value if isinstance(value, list) else [] if value is None else [value]
        return [self.item.read(item, place, repairs) for item in items[:_MAX_ITEMS]]


@dataclass(frozen=True)
class Record:
    fields: Mapping[str, Form]

    def schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: form.schema() for name, form in self.fields.items()},
            "required": list(self.fields),
            "additionalProperties": False,
        }

    def read(self, value: Any, place: str, repairs: list[str]) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise ValueError(f'"{place}" must be an object with: {", ".join(self.fields)}.')
        given = {_key(name): item for name, item in value.items()}
        wanted = {_key(name) for name in self.fields}
        inner = next(iter(given.values()), None)
        if len(given) == 1 and not wanted & set(given) and isinstance(inner, dict):
            repairs.append("unwrapped the object")
            return self.read(inner, place, repairs)
        if lacking := [name for name in self.fields if _key(name) not in given]:
            within = f' in "{place}"' if place else ""
            raise ValueError(f"These keys are missing{within}: {', '.join(lacking)}.")
        if extra := sorted(set(given) - wanted):
            repairs.append(f"dropped extra keys: {', '.join(extra)[:_MAX_TEXT_CHARS]}")
        return {
            name: form.read(given[_key(name)], f"{place}.{name}".lstrip("."), repairs)
            for name, form in self.fields.items()
        }


async def fill_form(
    llm: LLM, form: Record, system: str, task: str, max_tokens: int, **settings: Any
) -> dict[str, Any]:
    """The model's answer, read by the form. `settings` are further fields of the request."""
    prompt = (Message(role="system", content=system), Message(role="user", content=task))
    request = ChatRequest(llm.node, prompt, max_tokens, schema=form.schema(), **settings)
    return await llm.json(request, lambda answer, repairs: form.read(answer, "", repairs))


def _key(name: str) -> str:
    return name.strip().lower().replace(" ", "_")


def _number(value: Any) -> float:
    """NaN if it is none. A dash is a minus, and a comma before one or two digits a point."""
    if isinstance(value, str):
        value = re.sub(r",(?=\d\d?$)", ".", value.translate(_SIGNS))
    try:
        return math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan
