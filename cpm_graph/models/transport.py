"""What the gateway asks of anything that can answer a prompt."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Protocol

from cpm_graph.domain.trace import Message, Usage
from cpm_graph.errors import ModelError

VERDICTS = ("entailment", "neutral", "contradiction")


class Listener(Protocol):
    """Receives a streamed answer."""

    def begin(self) -> None:
        """An attempt starts, so anything heard before belongs to one that failed."""

    def hear(self, text: str) -> bool:
        """Take the next piece, and return False to hear no more."""


@dataclass(frozen=True)
class Request:
    """Chat messages, or plain text to continue. `next_words` asks for that many probabilities."""

    node: str
    prompt: tuple[Message, ...] | str
    max_tokens: int
    temperature: float = 0.0
    schema: dict[str, Any] | None = None
    next_words: int = 0
    stop: tuple[str, ...] = ()
    sampling: dict[str, Any] = field(default_factory=dict)


class Inference(Request):
    """Two lines of text. The answer's `next_words` are the VERDICTS on the second."""


@dataclass(frozen=True)
class Answer:
    text: str = ""
    finish: str = "stop"
    reasoning: str = ""
    next_words: dict[str, float] | None = None
    usage: Usage = field(default_factory=Usage)


class Fault(Exception):
    """One failed attempt. `error` is what the user gets if no later attempt succeeds."""

    def __init__(self, error: ModelError, *, retry: bool = False, wait: float | None = None):
        super().__init__(str(error))
        self.error, self.retry, self.wait = error, retry, wait
        self.status: int | None = None
        self.complaint: str | None = None  # the server's words, if they may be about a setting


class Adjusted(Exception):
    """The server refused a setting and the transport has stopped sending it: ask again."""


class Transport(ABC):
    """Makes single attempts. Retries, repairs and records are the gateway's."""

    name: str
    provider: str = "openai"  # whose protocol it speaks, for telemetry
    secrets: tuple[str, ...] = ()
    is_local = False  # whether prompts are known to stay on this machine
    infers = False  # whether it answers an `Inference` in place of the entailment model

    def settings(self, request: Request) -> dict[str, Any]:
        """Everything but the prompt that `send` would send now."""
        return {}

    @abstractmethod
    def send(self, request: Request, listener: Listener | None = None) -> Answer:
        """Answer the request, or raise `Fault` or `Adjusted`."""

    def close(self) -> None:  # noqa: B027 (most transports hold nothing)
        """Release connections and servers."""
