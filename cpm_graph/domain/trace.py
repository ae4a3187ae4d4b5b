"""The record of what each node did, and what it cost."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from pydantic import JsonValue, model_validator

from cpm_graph import errors
from cpm_graph.domain.checks import APPRAISERS
from cpm_graph.domain.fields import Frozen

NODES = (
    *("recall", "rubric", "trigger", *(appraiser.name for appraiser in APPRAISERS)),
    *("peer_review", "integration", "critic", "response", "norm"),
)


class Usage(Frozen):
    """`cached_tokens` are part of `input_tokens`. `cost` needs the engine's `prices`."""

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None

    @classmethod
    def total(cls, parts: Iterable["Usage"]) -> "Usage":
        every = list(parts)
        costs = [part.cost for part in every if part.cost is not None]
        return cls(
            calls=sum(part.calls for part in every),
            input_tokens=sum(part.input_tokens for part in every),
            cached_tokens=sum(part.cached_tokens for part in every),
            output_tokens=sum(part.output_tokens for part in every),
            cost=sum(costs) if costs else None,
        )


class Message(Frozen):
    role: Literal["system", "user", "assistant"]
    content: str


class Failure(Frozen):
    kind: str  # the name of a class in `cpm_graph.errors`
    message: str

    def as_error(self) -> errors.ModelError:
        kind = getattr(errors, self.kind, None)
        if isinstance(kind, type) and issubclass(kind, errors.ModelError):
            return kind(self.message)
        return errors.ModelError(self.message)


class ModelCall(Frozen):
    """One question to a model: chat messages, or plain text to continue."""

    model: str
    prompt: tuple[Message, ...] | str
    settings: dict[str, JsonValue] = {}
    raw: str = ""
    reasoning: str = ""
    next_words: dict[str, float] | None = None
    finish: str = "stop"
    retries: tuple[str, ...] = ()
    repairs: tuple[str, ...] = ()
    error: Failure | None = None
    seconds: float = 0.0
    usage: Usage = Usage()

    @property
    def prompt_text(self) -> str:
        return prompt_as_text(self.prompt)


def prompt_as_text(prompt: tuple[Message, ...] | str) -> str:
    if isinstance(prompt, str):
        return prompt
    return "\n\n".join(f"[{message.role}]\n{message.content}" for message in prompt)


# Why a node was left out, or what became of its work. `note` says the same in words.
Reason = Literal[
    "no_retriever",
    "mode",
    "routine",
    "kept",
    "switched_off",
    "given",
    "replaced",
    "earlier_reply",
    "discarded",
    "what_if",
]
EARLIER_REPLY = "Formed before the turn's reply was replaced."


class NodeTrace(Frozen):
    """One run of one node. `round` is 0, and then the number of the revision."""

    node: str
    round: int
    status: Literal["done", "skipped", "failed"]
    reason: Reason | None = None
    note: str | None = None
    inputs: dict[str, JsonValue] = {}
    result: JsonValue = None
    calls: tuple[ModelCall, ...] = ()
    started: float | None = None  # in seconds since 1970; a node that did not run has none
    seconds: float = 0.0

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """Format 1 had no `reason`, and this is the one note of its that replay depends on."""
        is_old = isinstance(stored, dict) and stored.get("note") == EARLIER_REPLY
        return {"reason": "earlier_reply", **stored} if is_old else stored

    @property
    def place(self) -> tuple[int, float]:
        """Where it belongs in a trace. A user's own appraisers come after the four."""
        known = self.node in NODES
        return self.round, NODES.index(self.node) if known else NODES.index("peer_review") - 0.5


def timeline(trace: Sequence[NodeTrace]) -> list[tuple[float, float]]:
    """When each run began and ended, in seconds from the first, less any time when none ran.

    Format 1 has no starting times, so its runs are laid end to end.
    """
    spans, clock, idle = dict[int, tuple[float, float]](), 0.0, 0.0
    for place, run in sorted(enumerate(trace), key=lambda pair: pair[1].started or 0):
        if run.started is not None:
            idle = max(idle, run.started - clock)
        start = clock if run.started is None else run.started - idle
        spans[place] = round(start, 4), round(start + run.seconds, 4)
        clock = max(clock, start + run.seconds)
    return [spans[place] for place in range(len(trace))]


def seconds_spent(trace: Sequence[NodeTrace]) -> float:
    return max((end for _, end in timeline(trace)), default=0.0)
