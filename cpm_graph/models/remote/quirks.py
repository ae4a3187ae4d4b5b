"""The ways in which OpenAI-compatible servers differ, and how to learn them from a refusal."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from cpm_graph.models.requests import ChatRequest

JsonFormat = Literal["json_schema", "json_object", "text"]
PLAINER: Mapping[JsonFormat, JsonFormat] = {"json_schema": "json_object", "json_object": "text"}
_THINKING_ALLOWANCE = 8_000
_LEAST_ANSWER = 48
_MOST_CHOICES = 11
_NO_ECHO = {"dry_multiplier": 2.0, "dry_base": 2.0, "dry_allowed_length": 3}


@dataclass(frozen=True)
class Quirks:
    json_format: JsonFormat = "json_schema"
    length_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    supports_bounds: bool = True
    supports_temperature: bool = True
    supports_top_p: bool = True
    supports_seed: bool = True
    supports_system_message: bool = True
    supports_stream_usage: bool = True
    supports_streaming: bool = True
    penalises_echoes: bool = False  # by llama.cpp's DRY sampler
    thinks: bool = False
    cuts_long_prompts: bool = False
    longest_answer: int | None = None
    reply_settings: Mapping[str, Any] = field(default_factory=dict)  # added for `response` alone

    def allowance(self, request: ChatRequest) -> int:
        wanted = request.max_tokens + _THINKING_ALLOWANCE * self.thinks
        return min(wanted, self.longest_answer or wanted)

    def body(self, request: ChatRequest) -> dict[str, Any]:
        """The request's settings as this server takes them."""
        body: dict[str, Any] = {self.length_field: self.allowance(request)}
        if self.supports_temperature:
            body["temperature"] = request.temperature
        if self.supports_top_p:
            body["top_p"] = 1
        if self.supports_seed and request.seed is not None:
            body["seed"] = request.seed
        if self.penalises_echoes and request.unechoed:
            body |= _NO_ECHO | {"dry_penalty_last_n": request.unechoed}
        if request.schema and self.json_format == "json_schema":
            schema = request.schema if self.supports_bounds else _unbounded(request.schema)
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": request.node, "strict": True, "schema": schema},
            }
        elif request.schema and self.json_format == "json_object":
            body["response_format"] = {"type": "json_object"}
        return body | dict(self.reply_settings) if request.node == "response" else body

    def after_refusal(self, said: str, request: ChatRequest, streamed: bool) -> "Quirks":
        """These quirks, less a setting that was sent and that the server's words name."""
        sent = self.body(request) | {"stream": streamed, "messages": True}
        for words, setting, change in REFUSALS:
            is_named = sent.get(setting, False) is not False and re.search(words, said, re.I)
            if is_named and (better := replace(self, **change)) != self:
                return better
        if "response_format" in sent and _ABOUT_THE_FORMAT.search(said):
            return replace(self, json_format=PLAINER[self.json_format])
        return self

    def under_the_cap(self, said: str) -> "Quirks":
        """These quirks with the model's limit on an answer, if the words give one."""
        most = _LONGEST_ANSWER.search(said)
        return replace(self, longest_answer=int(most[most.lastindex or 0])) if most else self


def room_for(said: str, asked: int) -> int | None:
    """The smaller allowance with which this one request would pass, if the words give one."""
    if afforded := _AFFORDED.search(said):
        room = int(afforded[1])
    elif over := _OVER_THE_MINUTE.search(said):
        room = asked - (int(over[2]) - int(over[1]))
    elif (context := _CONTEXT.search(said)) and (prompt := _PROMPT.search(said)):
        room = int(context[1]) - int(prompt[prompt.lastindex or 0])
        room = min(room, asked // 2) if "at least" in said else room  # it stopped counting there
    else:
        return None
    return room if _LEAST_ANSWER <= room < asked else None


class Refusal(NamedTuple):
    """If `setting` was sent and the server's complaint has these words, make the change."""

    words: str
    setting: str
    change: Mapping[str, Any]


REFUSALS = (
    # OpenAI's reasoning models, when thinking uses the allowance up (srbhr/Resume-Matcher#747).
    Refusal("model output limit was reached", "messages", {"thinks": True}),
    Refusal(r"\bseed\b", "seed", {"supports_seed": False}),
    # Anthropic takes only one of the two (BerriAI/litellm#15097).
    Refusal(r"top_p", "top_p", {"supports_top_p": False}),
    Refusal(
        r"temperature", "temperature", {"supports_temperature": False, "supports_top_p": False}
    ),
    Refusal("max_completion_tokens", "max_tokens", {"length_field": "max_completion_tokens"}),
    Refusal(
        r"(?=.*max_completion_tokens).*(unknown|unrecogni|extra_forbidden)",
        "max_completion_tokens",
        {"length_field": "max_tokens"},
    ),
    # Anthropic's schemas have no bounds (BerriAI/litellm#21016).
    Refusal(
        r"\b(minimum|maximum)\b.{0,40}not supported", "response_format", {"supports_bounds": False}
    ),
    Refusal("stream_options|include_usage", "stream", {"supports_stream_usage": False}),
    Refusal(r"\bstream(ing)?\b", "stream", {"supports_streaming": False}),
    Refusal(
        r"system (role|message|prompt|instruction)|'system'|roles must alternate",
        "messages",
        {"supports_system_message": False},
    ),
)
_ABOUT_THE_FORMAT = re.compile(
    r"response.format|json.?(schema|object|mode)|structured output", re.I
)
# vLLM, in its older and newer words (vllm-project/vllm#20409, #42474).
_CONTEXT = re.compile(r"maximum context length is (\d{1,9})")
_PROMPT = re.compile(r"(\d{1,9}) in the messages|(\d{1,9}) input tokens|(\d{1,9}) of text input")
# Groq counts the whole allowance against the minute (zeeyado/koassistant.koplugin#106).
_OVER_THE_MINUTE = re.compile(r"too large for.{0,300}Limit (\d{1,9}), Requested (\d{1,9})")
_AFFORDED = re.compile(r"can only afford (\d{1,9})")  # OpenRouter (Gitlawb/openclaude#1125)
_LONGEST_ANSWER = re.compile(
    r"supports at most (\d{1,9}) completion tokens|range of max_tokens is \[1, (\d{1,9})\]"
    r"|max_\w*tokens\W+must be less than or equal to\W+(\d{1,9})|max_tokens: \d+ > (\d{1,9})"
)


def _unbounded(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") != "integer":
        return {key: _unbounded(value) for key, value in schema.items()}
    choices = list(range(schema["minimum"], schema["maximum"] + 1))
    return {"type": "integer"} | ({"enum": choices} if len(choices) <= _MOST_CHOICES else {})
