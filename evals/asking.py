"""One prompt that a model answers in JSON, for baselines, judges and generators."""

from typing import Any

from cpm_graph.agents.reasoned.forms import Record, ask_to_fill
from cpm_graph.models.asker import Asker

_TOKENS_FOR_A_TEXT, _TOKENS_FOR_A_FIELD = 160, 16


def fill(
    ask: Asker, system: str, task: str, form: Record, temperature: float = 0.2, sample: int = 0
) -> dict[str, Any]:
    """`sample` tells the cache that a repeated request wants an answer of its own."""
    schema = form.schema()
    texts, fields = (str(schema).count(word) for word in ("'string'", "'type'"))
    tokens = texts * _TOKENS_FOR_A_TEXT + fields * _TOKENS_FOR_A_FIELD
    sampling = {"sample": sample}
    return ask_to_fill(ask, form, system, task, tokens, temperature=temperature, sampling=sampling)
