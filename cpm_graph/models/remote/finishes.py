"""What the many names for the end of an answer mean."""

import re

from cpm_graph.errors import ModelAnswerError, ModelUnavailableError
from cpm_graph.models.transport import Fault

# OpenAI's and Gemini's; Anthropic's; Bedrock's; Zhipu's.
_FILTERED = re.compile(
    r"content_filter|safety|recitation|prohibited|blocklist|spii|refusal|guardrail|sensitive"
)
# OpenAI's, Ollama's and Mistral's; Anthropic's and Gemini's; the Responses API's.
_CUT = re.compile(r"length|max_tokens|context_window|max_output_tokens|token_limit")
# OpenRouter's and Mistral's; vLLM's; DeepSeek's; Gemini's.
_INTERRUPTED = re.compile(
    r"error|abort|cancel|interrupt|incomplete|timeout|insufficient_system|malformed|^other$"
)


def finish_of(model: str, reason: str) -> str:
    """`length` for any cut, and otherwise the reason. Raises `Fault` if the answer is no answer."""
    if _FILTERED.search(lowered := reason.lower()):
        raise Fault(ModelAnswerError(f"{model} refused to answer: {reason}"))
    if _CUT.search(lowered):
        return "length"
    if _INTERRUPTED.search(lowered):
        error = ModelUnavailableError(f"The answer of {model} was interrupted ({reason}).")
        raise Fault(error, retry=True)
    return reason
