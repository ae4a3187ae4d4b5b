"""How an engine appraises, and the limits on what it may ask of a model."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, JsonValue, ValidationError, model_validator

from cpm_graph.domain.checks import Appraiser, panel_with
from cpm_graph.domain.dynamics import Dynamics
from cpm_graph.domain.fields import (
    IF_USED,
    MAX_NAME_CHARS,
    Frozen,
    Many,
    keyword,
    printable,
    suggest,
)
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import Usage
from cpm_graph.errors import InputError

MethodName = Literal["learned", "reasoned", "readout"]
SpeakerName = Literal["chat", "screenplay"]
Mode = Literal["full", "auto", "fast"]
Order = Literal["parallel", "sequential"]
_Price = Annotated[float, Field(ge=0, le=1e12)]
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

    method: MethodName
    speaker: SpeakerName = "chat"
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
    appraisers: Annotated[Many[Appraiser], Field(max_length=12)] = ()
    without: Annotated[Many[Annotated[str, BeforeValidator(keyword)]], IF_USED] = ()
    model: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """In format 1 the method was the speaker too."""
        is_readout = isinstance(stored, dict) and stored.get("method") == "readout"
        return {"speaker": "screenplay", **stored} if is_readout else stored

    @model_validator(mode="after")
    def _names_are_free(self) -> "Settings":
        panel = [appraiser.name for appraiser in panel_with(self.appraisers)]
        stages = ["trigger", *panel, "peer_review", "critic"]
        for name in self.without:
            if name not in stages:
                raise ValueError(f"without: '{name}' cannot be left out. {suggest(name, stages)}")
        if set(panel) <= set(self.without):
            raise ValueError("without: keep at least one appraiser, or use mode fast")
        if self.without and self.mode == "fast":
            raise ValueError("without: mode fast is one step, so it has no stage to leave out")
        return self

    @property
    def has_norms(self) -> bool:
        return self.memory and self.norms

    def applied_to(self, scenario: Scenario) -> Scenario:
        if self.dynamics in (None, scenario.dynamics):
            return scenario
        return scenario.model_copy(update={"dynamics": self.dynamics})


class Prices(Frozen):
    """The price of a million tokens. Cached input costs as much as input unless it is given."""

    input: _Price
    output: _Price
    cached: _Price | None = None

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


def checked_key(key: str) -> str:
    if not isinstance(key, str) or not 0 < len(key) <= MAX_NAME_CHARS or printable(key) != key:
        raise InputError(f"An idempotency key is 1 to {MAX_NAME_CHARS} printable characters.")
    return key


def preset_values(preset: str | None) -> Mapping[str, Any]:
    if preset is not None and preset not in PRESETS:
        raise InputError(f"'{preset}' is no preset. {suggest(preset, PRESETS)}")
    return PRESETS[preset] if preset else {}
