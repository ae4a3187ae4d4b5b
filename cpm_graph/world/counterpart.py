"""Something else takes the user's side: another persona, a function, or a chatbot's endpoint."""

from collections.abc import Callable, Iterator, Sequence
from typing import Self

from cpm_graph.concurrency import blocking
from cpm_graph.domain.fields import MAX_LINE_CHARS, MAX_NAME_CHARS, MAX_TEXT_CHARS, one_line
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import Limits, checked
from cpm_graph.domain.trace import Message
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.session import Session
from cpm_graph.environment import environment
from cpm_graph.errors import InputError, ModelAnswerError
from cpm_graph.models.answers import without_thinking
from cpm_graph.models.choose import choose, is_embedded
from cpm_graph.models.gateway import Gateway
from cpm_graph.models.llm import LLM
from cpm_graph.models.remote.providers import provider_of
from cpm_graph.models.requests import ChatRequest

Messages = list[dict[str, str]]
_BEGINS = "The conversation begins."
_CHATBOT_TOKENS = 400


class Chatbot:
    """A chat endpoint under test. It gets only the key given here, or its provider's own."""

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        system: str | None = None,
    ) -> None:
        if not provider_of(model) and not is_embedded(model, None):
            base_url = base_url or environment().base_url
        self._gateway = Gateway(choose(model, base_url, api_key, None), {}, Limits())
        self._system = [Message(role="system", content=system)] if system else []

    def __call__(self, messages: Sequence[dict[str, str]]) -> str:
        prompt = (*self._system, *(checked(Message, message) for message in messages))
        request = ChatRequest("chatbot", prompt, _CHATBOT_TOKENS, temperature=0.7)
        return without_thinking(blocking(LLM(self._gateway, "chatbot").send(request)).text)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._gateway.close()


def other_side(scenario: Scenario, persona: Persona | None = None) -> Scenario:
    """The scene as the user's side sees it. With no persona, one is made from the brief."""
    role = scenario.user_role
    own = persona or Persona(
        name=f"The {role}"[:MAX_NAME_CHARS], role=role, background=scenario.brief or f"A {role}."
    )
    if persona and scenario.brief:
        background = f"{own.background} {scenario.brief}"[:MAX_TEXT_CHARS]
        own = own.model_copy(update={"background": background})
    return Scenario(persona=own, setting=scenario.setting, user_role=scenario.persona.name)


def converse(
    session: Session, counterpart: Session | Callable[[Messages], str], turns: int = 8
) -> Iterator[Turn]:
    """Let the two talk, until `turns` or either's ending.

    A function gets the talk so far as chat messages, in which the persona is the `user`.
    """
    for _ in range(turns):
        if not session.scenario.opening and not session.length:
            session.observe(_BEGINS, minutes=0)
            yield session.regenerate()
        if session.ending or (isinstance(counterpart, Session) and counterpart.ending):
            return
        messages = _messages(session)
        if isinstance(counterpart, Session):
            line = counterpart.say(messages[-1]["content"] if messages else "...").reply
        else:
            line = counterpart(messages)
        if not isinstance(line, str):
            raise InputError(f"The counterpart must return text, not {type(line).__name__}.")
        if not (line := one_line(line)[:MAX_LINE_CHARS]):
            raise ModelAnswerError("The counterpart said nothing.")
        yield session.say(line)


def _messages(session: Session) -> Messages:
    said = [("user", session.scenario.opening)]
    for turn in session.history:
        said += [("assistant", turn.input if turn.speaker else None), ("user", turn.reply)]
    return [{"role": role, "content": text} for role, text in said if text]
