"""The reply from one chat prompt, for hosted and embedded models alike.

The messages only grow from turn to turn, each turn's direction included, so none is read twice.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from cpm_graph.domain.disclosure import FactPlan
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.telling import told_in_words
from cpm_graph.domain.trace import Message, prompt_as_text
from cpm_graph.domain.turn import Exchange, Turn, TurnContext
from cpm_graph.models.gateway import CHARS_IN_A_TOKEN
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import escape_for_prompt, quoted
from cpm_graph.models.requests import ChatRequest
from cpm_graph.prompts.library import Prompts
from cpm_graph.prompts.values import part_values, reply_values, stage_values
from cpm_graph.speaking.filter import ReplyFilter
from cpm_graph.speaking.inventions import denial_in, invention_in
from cpm_graph.speaking.speaker import Emit, Reply
from cpm_graph.speaking.stance import stance_of
from cpm_graph.speaking.takes import RETAKE_TEMPERATURE, speak

_TEMPERATURE = 0.2  # the paper's
_FREE_TEMPERATURE = 0.4
_REPLY_TOKENS = 250
_DENIAL = re.compile(r"(?:no|nope|never|nothing|of course not)[,.!]", re.IGNORECASE)
# "I don't smoke" denies, where "I don't want to say" evades.
_DISOWNING = re.compile(
    r"I(?:.ve never| never| (?:do|did|have)(?:n.t| not)) (?!(?:really |quite |even )?"
    r"(?:know|want|wish|think|feel|like|see|understand|remember|recall|need|have to))"
)
_BACKSTAGE = re.compile(r"\b(?:actor|simulation|fictional|role.?play)", re.IGNORECASE)


def _heard(context: TurnContext, exchange: Exchange) -> str:
    line = context.as_heard(exchange)
    who = context.title_of(line.speaker) if line.speaker else "This happens"
    return f"{escape_for_prompt(who)}: {quoted(line.input)}"


def _talk(context: TurnContext, latest: str, is_small: bool) -> list[Message]:
    """By turns, starting with the user, since some servers take nothing else.

    The opening is the model's own turn. Quoted in the user's, a small model answers it. With no
    turn of its own before it, such a model narrates, so it is shown one.
    """
    waiting, messages = list[str](), []
    if context.opening:
        messages.append(Message(role="user", content="The scene begins. You speak first."))
        messages.append(Message(role="assistant", content=escape_for_prompt(context.opening)))
    elif is_small:
        name = escape_for_prompt(context.scenario.persona.short_name)
        called = f'Earlier, someone called: "Is that you, {name}?"\nReply briefly as {name}.'
        messages.append(Message(role="user", content=called))
        messages.append(Message(role="assistant", content="Yes, it's me."))
    for past in context.history:
        waiting.append(_heard(context, past))
        if past.reply:
            waiting += [escape_for_prompt(past.direction)] if past.direction else []
            messages.append(Message(role="user", content="\n".join(waiting)))
            messages.append(Message(role="assistant", content=escape_for_prompt(past.reply)))
            waiting = []
    return [*messages, Message(role="user", content="\n".join([*waiting, latest]))]


class _Take(NamedTuple):
    request: ChatRequest
    direction: str | None


class ChatSpeaker:
    def __init__(self, prompts: Prompts, remembers: bool, is_small: bool) -> None:
        """A small model's answers are checked for numbers and names that it has made up."""
        self._prompts, self._remembers, self._is_small = prompts, remembers, is_small
        self._thinks_aloud = False

    def _system(self, values: Mapping[str, Any]) -> Message:
        parts = (self._prompts.render(name, values) for name in ("response_system", "facts"))
        return Message(role="system", content="\n\n".join(filter(None, parts)))

    def opening_request(self, context: TurnContext) -> ChatRequest | None:
        if self._prompts.is_replaced("response_system") or self._prompts.is_replaced("facts"):
            return None  # it may use what only the turn can give
        values = stage_values(StageInputs(context, {})) | part_values(context, self._remembers)
        talk = _talk(context, "...", self._is_small)
        return ChatRequest("response", (self._system(values), *talk), 1)

    def _request(self, context: TurnContext, values: Mapping[str, Any]) -> _Take:
        task = self._prompts.render("response", values)
        if self._prompts.shows_the_talk("response"):
            talk, direction = [Message(role="user", content=task)], None
        else:
            direction = escape_for_prompt(task)
            latest = f"{_heard(context, context.exchange)}\n{direction}"
            talk = _talk(context, latest, self._is_small)
        # A small model parrots its prompt. But an answer may repeat a fact, letter for letter.
        is_free = self._is_small and not values["is_question"]
        prompt = (self._system(values), *talk)
        unechoed = sum(len(m.content) for m in prompt) // CHARS_IN_A_TOKEN if is_free else 0
        usual = _FREE_TEMPERATURE if is_free else _TEMPERATURE
        temperature = RETAKE_TEMPERATURE if context.appraised else usual
        request = ChatRequest("response", prompt, _REPLY_TOKENS, temperature, unechoed=unechoed)
        return _Take(request, direction)

    async def reply(
        self, llm: LLM, inputs: StageInputs, turn: Turn, facts: FactPlan, emit: Emit
    ) -> Reply:
        context, values = inputs.context, reply_values(inputs, turn, facts, self._remembers)
        values["stance"] = None if values["evades"] else stance_of(turn, values["is_question"])
        take = self._request(context, values)
        # The worked examples come before the persona's name, and their details are nobody's.
        given = prompt_as_text(take.request.prompt)
        given = given[given.find(escape_for_prompt(context.scenario.persona.name)) :]
        case = given.rpartition(_heard(context, context.exchange))[0]

        def denies(said: str) -> bool:
            # Where the line may be about an open fact, "I never floss" can be the true answer.
            is_a_fact = values["hinted"] and told_in_words(facts.known, context.input, said)
            return bool(_DENIAL.match(said) or (_DISOWNING.match(said) and not is_a_fact))

        def objection(said: str) -> str | None:
            if values["evades"] and denies(said):
                return "it denies a secret"
            if (word := _BACKSTAGE.search(said)) and word[0].lower() not in given.lower():
                return "it steps out of the scene"
            if not (self._is_small and values["is_question"]):
                return None
            made_up = invention_in(said, given) or denial_in(said, context.input, case)
            return made_up and f"it invents a detail ({made_up})"

        def corrected(said: str) -> ChatRequest:
            nonlocal take
            if _BACKSTAGE.search(said):
                return take.request
            # An answer that also holds a fact gets a second chance as it was.
            if len(llm.calls) > 1 or not told_in_words(facts.known, context.input, said):
                take = self._request(context, values | {"at_a_loss": True})
            return take.request

        reply_filter = ReplyFilter(context, emit, objection=objection)
        reply_filter.thinks_aloud = self._thinks_aloud
        try:
            return Reply(await speak(llm, take.request, reply_filter, corrected), take.direction)
        finally:
            self._thinks_aloud |= reply_filter.thinks_aloud
