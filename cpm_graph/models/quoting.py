"""Keep users' and models' text as text inside a prompt."""

import json
import re
from functools import lru_cache

from cpm_graph.domain.fields import one_line

# Servers read `<|im_end|>`, `</s>` or `[INST]` in a prompt as control tokens, and our own
# markers are tags too. Each swap keeps the length, so a span can be found again in the line.
_OPENS_TAG = re.compile(r"<(?=[|/\uff5cA-Za-z])")
_OPENS_COMMAND = re.compile(r"\[(?=/?[A-Z_]{4,}\])")
_QUOTED_CHARS = 1_200


@lru_cache(maxsize=4_096)  # every prompt of a turn holds the same texts
def escape_for_prompt(text: str) -> str:
    return _OPENS_COMMAND.sub("(", _OPENS_TAG.sub("\u2039", one_line(text)))


def quoted(text: str) -> str:
    return json.dumps(escape_for_prompt(text), ensure_ascii=False)


def shortened(text: str, limit: int) -> str:
    """A small model has little room, so a long text keeps its start and its end."""
    text = escape_for_prompt(text)
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]} ... {text[-limit // 3 :]}"


def in_quotes(text: str) -> str:
    return '"' + shortened(text, _QUOTED_CHARS).replace('"', "'") + '"'
