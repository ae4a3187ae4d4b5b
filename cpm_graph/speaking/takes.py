"""Ask for the reply until it is the persona's, a bounded number of times."""

import re
from collections.abc import Callable
from dataclasses import replace

from cpm_graph.domain.fields import one_line
from cpm_graph.errors import ModelAnswerError
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import ChatRequest, CompletionRequest
from cpm_graph.speaking.filter import ReplyFilter, is_out_of_role

MAX_TAKES = 3
RETAKE_TEMPERATURE = 0.8
_MORE_TOKENS = 4
_WHOLE_SENTENCES = re.compile(
    r".*(?:(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)[.!?](?= |$)|[\u3002\uff01\uff1f])"
)


async def speak(
    llm: LLM,
    request: ChatRequest | CompletionRequest,
    reply_filter: ReplyFilter,
    corrected: Callable[[str], ChatRequest | None] = lambda text: None,
) -> str:
    """The reply. An empty one or an assistant's is asked for again, and in the end is an error.

    One that the filter objects to is retaken, with any `corrected` request, but at last accepted.
    """
    usable = fault = None
    for _ in range(MAX_TAKES):
        answer = await llm.send(request, reply_filter)
        text, is_cut = reply_filter.text, answer.finish == "length"
        whole = _WHOLE_SENTENCES.match(text)
        if is_cut and text:
            text = whole[0] if whole else f"{text}..."
        if is_cut and reply_filter.may_be_thinking:
            fault = "its tokens ran out while it was thinking"
            request = replace(request, max_tokens=request.max_tokens * _MORE_TOKENS)
        elif not re.search(r"\w|\.\.\.|\u2026", text):
            fault = "it has no spoken words"
        elif is_out_of_role(text):
            fault = "it is in an assistant's voice"
        else:
            usable, fault = text, reply_filter.objection(text)
            request = (corrected(text) if fault else None) or request
        if not fault:
            if text != one_line(f"{reply_filter.lead} {answer.text}"):
                llm.note_repairs("kept only the persona's own words")
            break
        llm.note_repairs(f"rejected: {fault}")
        request = replace(request, temperature=RETAKE_TEMPERATURE)
    if usable is None:
        raise ModelAnswerError(
            f"{llm.calls[-1].model} gave no usable reply in {MAX_TAKES} tries: {fault}."
        )
    reply_filter.deliver(usable)
    return usable
