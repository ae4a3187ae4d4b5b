"""Each kind of question that can be put to a model, and the answer. `node` is who asks."""

from dataclasses import dataclass, field
from typing import Any

from cpm_graph.domain.trace import Message, Usage
from cpm_graph.models.local.tokens import Passage

VERDICTS = ("entailment", "neutral", "contradiction")


@dataclass(frozen=True)
class ChatRequest:
    """`sample` tells a cache that a repeated request wants an answer of its own.

    `unechoed` is how many of the prompt's last tokens the answer should copy no phrase from.
    """

    node: str
    prompt: tuple[Message, ...]
    max_tokens: int
    temperature: float = 0.0
    schema: dict[str, Any] | None = None
    sample: int = 0
    unechoed: int = 0
    seed: int | None = None


@dataclass(frozen=True)
class CompletionRequest:
    """Plain text to continue. `sampling` holds further settings of llama.cpp's."""

    node: str
    prompt: str
    max_tokens: int
    temperature: float = 0.0
    stop: tuple[str, ...] = ()
    sampling: dict[str, Any] = field(default_factory=dict)
    seed: int | None = None


@dataclass(frozen=True)
class NextWordsRequest:
    """The answer's `next_words` are the log probabilities of the likeliest next tokens."""

    node: str
    prompt: str


@dataclass(frozen=True)
class EntailmentRequest:
    """The answer's `next_words` are the log probabilities of the VERDICTS on the claim."""

    node: str
    said: str
    claim: str

    @property
    def prompt(self) -> str:
        return f"{self.said}\n{self.claim}"


@dataclass(frozen=True)
class RatingRequest:
    """For the trained encoder. The answer's text is its reading of the passage, as JSON."""

    node: str
    passage: Passage

    @property
    def prompt(self) -> str:
        passage = self.passage
        goals = (f"Goal: {goal}" for goal in passage.goals)
        return "\n".join([*passage.context, "", f"{passage.lead} {passage.line}", *goals])


@dataclass(frozen=True)
class SimilarityRequest:
    """For the embeddings. The answer's text is the index of the choice nearest to the prompt."""

    node: str
    prompt: str
    choices: tuple[str, ...]


Request = (
    ChatRequest
    | CompletionRequest
    | NextWordsRequest
    | EntailmentRequest
    | RatingRequest
    | SimilarityRequest
)
# These ask no language model, so they are in no budget, no queue and no usage.
FREE_REQUESTS = (RatingRequest, SimilarityRequest)


@dataclass(frozen=True)
class Answer:
    text: str = ""
    finish: str = "stop"
    reasoning: str = ""
    next_words: dict[str, float] | None = None
    usage: Usage = field(default_factory=Usage)
