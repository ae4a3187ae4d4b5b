"""The reply from one chat prompt, for hosted and embedded models alike."""

from cpm_graph.domain.disclosure import FactPlan
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.trace import Message
from cpm_graph.domain.turn import Turn
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import ChatRequest
from cpm_graph.prompts.library import Prompts
from cpm_graph.prompts.values import reply_values
from cpm_graph.speaking.filter import RETAKE_TEMPERATURE, ReplyFilter, speak
from cpm_graph.speaking.speaker import Emit, Reply

_TEMPERATURE = 0.2  # the paper's
_REPLY_TOKENS = 250


class ChatSpeaker:
    continues_text = False

    def __init__(self, prompts: Prompts) -> None:
        self._prompts = prompts

    async def reply(
        self, llm: LLM, inputs: StageInputs, turn: Turn, facts: FactPlan, emit: Emit
    ) -> Reply:
        values = reply_values(inputs, turn, facts)
        messages = (
            Message(role="system", content=self._prompts.render("response_system", values)),
            Message(role="user", content=self._prompts.render("response", values)),
        )
        temperature = RETAKE_TEMPERATURE if inputs.context.appraised else _TEMPERATURE
        request = ChatRequest(llm.node, messages, _REPLY_TOKENS, temperature)
        return Reply(await speak(llm, request, ReplyFilter(inputs.context, emit)))
