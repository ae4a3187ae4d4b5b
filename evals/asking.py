"""One prompt that a model answers in JSON, for baselines, judges and generators."""

from typing import Any

from cpm_graph.concurrency import blocking
from cpm_graph.models.forms import Record, fill_form
from cpm_graph.models.llm import LLM

_TOKENS_FOR_A_TEXT, _TOKENS_FOR_A_FIELD = 160, 16


def fill(
    llm: LLM, system: str, task: str, form: Record, temperature: float = 0.2, sample: int = 0
) -> dict[str, Any]:
    """`sample` tells the cache that a repeated request wants an answer of its own."""
    schema = form.schema()
    texts, fields = (str(schema).count(word) for word in ("'string'", "'type'"))
    tokens = texts * _TOKENS_FOR_A_TEXT + fields * _TOKENS_FOR_A_FIELD
    return blocking(
        fill_form(llm, form, system, task, tokens, temperature=temperature, sample=sample)
    )
