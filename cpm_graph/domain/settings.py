"""How an engine appraises, and the limits on what it may ask of a model."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, JsonValue, ValidationError

from cpm_graph.domain.dynamics import Dynamics
from cpm_graph.domain.fields import Frozen, suggest
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import Usage
from cpm_graph.errors import InputError

Method = Literal["reasoned", "readout"]
Mode = Literal["full", "auto", "fast"]
Order = Literal["parallel", "sequential"]
M = TypeVar("M", bound=BaseModel)

PRESETS: Mapping[str, Mapping[str, Any]] = {
    "paper": {
        "method": "reasoned",
        "order": "sequential",
        "mode": "full",
        "dynamics": "paper",
        "norms": False,
    }
}


class Recall(Frozen):
    """How many memories come to mind, and the weights of what brings them."""

    limit: int = Field(default=5, ge=1, le=50)
    relevance: float = Field(default=1.0, ge=0)
    recency: float = Field(default=0.15, ge=0)
    salience: float = Field(default=0.15, ge=0)


class Settings(Frozen):
    """What shapes a turn. Each session stores its own copy; a key or an address is never here."""

    method: Method
    mode: Mode = "full"
    order: Order = "parallel"
    dynamics: Dynamics | None = None
    max_revisions: int = Field(default=2, ge=0, le=10)
    window: int = Field(default=16, ge=2, le=1_000)
    memory: bool = True
    norms: bool = True
    recall: Recall = Recall()
    prompts: dict[str, str] = {}
    calibration: dict[str, JsonValue] | None = None
    model: str = ""

    def applied_to(self, scenario: Scenario) -> Scenario:
        if self.dynamics in (None, scenario.dynamics):
            return scenario
        return scenario.model_copy(update={"dynamics": self.dynamics})


class Prices(Frozen):
    """The price of a million tokens. Cached input costs as much as input unless it is given."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(default=None, ge=0)

    def cost(self, usage: Usage) -> float:
        cached = self.input if self.cached is None else self.cached
        fresh = usage.input_tokens - usage.cached_tokens
        return (
            fresh * self.input + usage.cached_tokens * cached + usage.output_tokens * self.output
        ) / 1e6


class Limits(Frozen):
    timeout: float = Field(default=120.0, gt=0)
    retries: int = Field(default=2, ge=0, le=10)
    concurrency: int = Field(default=8, ge=1)
    max_calls: int | None = Field(default=None, ge=0)
    max_tokens: int | None = Field(default=None, ge=0)
    prices: Prices | dict[str, Prices] | None = None

    def prices_of(self, model: str) -> Prices | None:
        return self.prices.get(model) if isinstance(self.prices, dict) else self.prices


def checked(kind: type[M], values: object) -> M:
    """Validate a caller's arguments, with an error that names the wrong one."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"] if "[" not in str(part))
        message = first["msg"].removeprefix("Value error, ")
        raise InputError(f"{place}: {message}" if place else message) from None


def preset_values(preset: str | None) -> Mapping[str, Any]:
    if preset is not None and preset not in PRESETS:
        raise InputError(f"'{preset}' is no preset. {suggest(preset, PRESETS)}")
    return PRESETS[preset] if preset else {}
