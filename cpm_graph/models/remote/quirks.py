"""The ways in which OpenAI-compatible servers differ, and how to learn them from a refusal."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cpm_graph.models.requests import ChatRequest

_THINKING_ALLOWANCE = 8_000


@dataclass(frozen=True)
class Quirks:
    json_format: Literal["json_schema", "json_object", "text"] = "json_schema"
    length_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    supports_temperature: bool = True
    supports_system_message: bool = True
    supports_stream_usage: bool = True
    supports_streaming: bool = True
    thinks: bool = False
    cuts_long_prompts: bool = False
    reply_settings: Mapping[str, Any] = field(default_factory=dict)  # added for `response` alone

    def body(self, request: ChatRequest) -> dict[str, Any]:
        """The request's settings as this server takes them."""
        body: dict[str, Any] = {
            self.length_field: request.max_tokens + _THINKING_ALLOWANCE * self.thinks
        }
        if self.supports_temperature:
            body |= {"temperature": request.temperature, "top_p": 1}
        if request.schema and self.json_format == "json_schema":
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": request.node, "strict": True, "schema": request.schema},
            }
        elif request.schema and self.json_format == "json_object":
            body["response_format"] = {"type": "json_object"}
        return body | dict(self.reply_settings) if request.node == "response" else body

    def after_refusal(self, complaint: str, request: ChatRequest, streamed: bool) -> "Quirks":
        """These quirks, less the setting that a server's complaint is about."""

        def about(pattern: str) -> bool:
            return bool(re.search(pattern, complaint, re.IGNORECASE))

        if self.supports_temperature and about(r"temperature|top_p"):
            return replace(self, supports_temperature=False)
        if about("max_completion_tokens") and about("max_tokens"):
            return replace(self, length_field="max_completion_tokens")
        if streamed and self.supports_stream_usage and about("stream_options|include_usage"):
            return replace(self, supports_stream_usage=False)
        if streamed and about(r"\bstream"):
            return replace(self, supports_streaming=False)
        if self.supports_system_message and about(
            r"system (role|message|prompt|instruction)|'system'|roles must alternate"
        ):
            return replace(self, supports_system_message=False)
        # Servers word this refusal in too many ways to match, so any other one counts.
        if request.schema and self.json_format != "text":
            lower = self.json_format == "json_schema"
            return replace(self, json_format="json_object" if lower else "text")
        return self
