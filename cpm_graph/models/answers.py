"""Get a JSON object out of what a model really wrote."""

import json
import re
from typing import Any

import json_repair

from cpm_graph.domain.fields import printable
from cpm_graph.models.requests import Answer

MAX_ANSWER_CHARS = 100_000
_MAX_DEPTH = 40
_THINKING_ENDS = re.compile(r"</(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
_THINKING_STARTS = re.compile(r"\s*<(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
# A string, or else an unquoted value with a digit in it, such as 80%, 1,5 or one with a dash.
_BARE = re.compile(
    r'"(?:[^"\\]|\\.)*"|(?<=:)[ \t]*(?P<value>[^\s"\'\[{,}\d]{0,2} ?\d(?:[^,}\]\n"#]|,(?=\d))*)'
)
_JSON_NUMBER = re.compile(r"-?\d+(\.\d+)?([eE][-+]?\d+)?")
_NOT_JSON = "The answer is not a JSON object."


def without_thinking(text: str) -> str:
    """What follows the last think block. A block that is still open leaves nothing."""
    spoken = _THINKING_ENDS.split(text)[-1]
    return "" if _THINKING_STARTS.match(spoken) else spoken


def json_object(answer: Answer, repairs: list[str]) -> dict[str, Any]:
    """The answer's object, noting each liberty taken. Raises ValueError with what is wrong."""
    text = without_thinking(answer.text)
    if text != answer.text:
        repairs.append("dropped a think block")
    if not text.strip() and answer.finish != "length" and "{" in answer.reasoning:
        text = answer.reasoning
        repairs.append("took the answer from reasoning_content")
    text = text.strip()
    if not text:
        raise ValueError("The answer is empty.")
    if len(text) > MAX_ANSWER_CHARS or _depth(text) > _MAX_DEPTH:
        raise ValueError("The answer is far too long or too deeply nested.")
    start = text.find("{")
    if start < 0:
        raise ValueError(_NOT_JSON)
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(text, start)
    except ValueError:
        if answer.finish == "length":
            raise ValueError("The answer was cut off. Keep every text field short.") from None
        value = json_repair.loads(_BARE.sub(_as_written, text[start : text.rfind("}") + 1]))
        repairs.append("mended the JSON syntax")
    else:
        if start or end < len(text):
            repairs.append("dropped text around the JSON")
    if not isinstance(value, dict):
        raise ValueError(_NOT_JSON)
    return {printable(key): _printable_inside(item) for key, item in value.items()}


def _as_written(found: re.Match[str]) -> str:
    """The library would keep only such a value's digits. As a string it reaches its form whole."""
    value = (found["value"] or "").partition("//")[0].strip()
    return json.dumps(value) if value and not _JSON_NUMBER.fullmatch(value) else found[0]


def _depth(text: str) -> int:
    depth = deepest = 0
    for bracket in re.findall(r"[\[\]{}]", text):
        depth = max(0, depth + (1 if bracket in "[{" else -1))
        deepest = max(deepest, depth)
    return deepest


def _printable_inside(value: Any) -> Any:
    if isinstance(value, dict):
        return {printable(key): _printable_inside(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_printable_inside(item) for item in value]
    return printable(value) if isinstance(value, str) else value
