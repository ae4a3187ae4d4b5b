"""OpenTelemetry spans, by the GenAI conventions. They hold no prompt and no answer.

They are made only if the `otel` extra is installed, and go wherever the host program sends spans.
"""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from cpm_graph.domain.trace import ModelCall


@cache
def _api() -> Any:
    try:
        from opentelemetry import trace
    except ImportError:
        return None
    return trace


@contextmanager
def span(name: str, attributes: Mapping[str, str | int]) -> Iterator[None]:
    if _api() is None:
        yield
        return
    with _api().get_tracer("cpm_graph").start_as_current_span(name, attributes=attributes):
        yield


def record_call(call: ModelCall, provider: str, url: str | None) -> None:
    api = _api()
    if api is None or not api.get_current_span().is_recording():
        return
    operation = "text_completion" if isinstance(call.prompt, str) else "chat"
    sent, where = call.settings, urlsplit(url or "")
    attributes = {
        "gen_ai.operation.name": operation,
        "gen_ai.provider.name": provider,
        "gen_ai.request.model": sent.get("model", call.model),
        "gen_ai.request.temperature": sent.get("temperature"),
        "gen_ai.request.max_tokens": sent.get("max_tokens", sent.get("max_completion_tokens")),
        "gen_ai.response.finish_reasons": None if call.error else [call.finish],
        "gen_ai.usage.input_tokens": call.usage.input_tokens,
        "gen_ai.usage.cache_read.input_tokens": call.usage.cached_tokens,
        "gen_ai.usage.output_tokens": call.usage.output_tokens,
        "server.address": where.hostname,
        "server.port": where.port or {"http": 80, "https": 443}.get(where.scheme),
        "error.type": call.error.kind if call.error else None,
    }
    made = api.get_tracer("cpm_graph").start_span(
        f"{operation} {attributes['gen_ai.request.model']}",
        kind=api.SpanKind.CLIENT,
        attributes={key: value for key, value in attributes.items() if value is not None},
        start_time=time.time_ns() - int(call.seconds * 1e9),
    )
    if call.error:
        made.set_status(api.StatusCode.ERROR, call.error.message)
    made.end()
