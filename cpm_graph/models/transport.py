"""What the gateway asks of anything that can answer a prompt."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

from cpm_graph.errors import ModelError
from cpm_graph.models.requests import Answer, Request


class Listener(Protocol):
    """Receives a streamed answer."""

    def begin(self) -> None:
        """An attempt starts, so anything heard before belongs to one that failed."""

    def hear(self, text: str) -> bool:
        """Take the next piece, and return False to hear no more."""


class Fault(Exception):
    """One failed attempt. `error` is what the user gets if no later attempt succeeds."""

    def __init__(self, error: ModelError, *, retry: bool = False, wait: float | None = None):
        super().__init__(str(error))
        self.error, self.retry, self.wait = error, retry, wait
        self.status: int | None = None
        self.said = ""  # the server's words
        self.may_be_a_setting = False


class Adjusted(Exception):
    """The server refused a setting and the transport has stopped sending it: ask again."""


class Transport(ABC):
    """Makes single attempts. Retries, repairs and records are the gateway's."""

    name: str
    provider: str = "openai"  # whose protocol it speaks, for telemetry
    url: str | None = None
    secrets: tuple[str, ...] = ()
    is_local = False  # whether prompts are known to stay on this machine
    continues_text = True  # whether it may take plain text, and not only chat messages
    also_answers: tuple[type[Request], ...] = ()  # in place of our own encoders

    def settings(self, request: Request) -> dict[str, Any]:
        """Everything but the prompt that `send` would send now."""
        return {}

    @abstractmethod
    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        """Answer the request, or raise `Fault` or `Adjusted`."""

    async def warm_up(self) -> None:  # noqa: B027 (most need not)
        """Load whatever the first request would have to wait for."""

    async def read_ahead(self, request: Request) -> None:  # noqa: B027 (only if it costs nothing)
        """Read a prompt now, because a coming request will start in the same way."""

    def close(self) -> None:  # noqa: B027 (most transports hold nothing)
        """Release connections and servers."""
