"""An answer of the right shape that says nothing: for cost estimates and scripted tests."""

import json
import re
from typing import Any

from cpm_graph.domain.trace import prompt_as_text
from cpm_graph.models.requests import ChatRequest

_LATEST_LINE = re.compile(r'<latest[^>\n]*>\n[^\n"]*: (".*")\n</latest>')


def blank_answer(request: ChatRequest, words: str) -> dict[str, Any]:
    """Middle ratings, no steps, every check passed, and `words` in every text field."""
    latest = _LATEST_LINE.search(prompt_as_text(request.prompt))

    def blank(name: str, schema: dict[str, Any]) -> Any:
        match schema["type"]:
            case "object":
                return {key: blank(key, inner) for key, inner in schema["properties"].items()}
            case "array":
                return []
            case "boolean":
                return True
            case "integer" | "number":
                return (schema.get("minimum", 0) + schema.get("maximum", 0)) // 2
            case _ if name == "span" and latest:
                return json.loads(latest[1])
            case _:
                return schema.get("enum", [words])[-1]

    assert request.schema
    answer: dict[str, Any] = blank("", request.schema)
    return answer
