"""Give an agent from LangChain's `create_agent` a persona's feelings. It needs `langchain`."""

from collections.abc import Awaitable, Callable
from typing import Any, NotRequired, Unpack

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.messages import SystemMessage
from langgraph.runtime import Runtime

from cpm_graph.concurrency import blocking
from cpm_graph.domain.disclosure import known_facts
from cpm_graph.domain.wording import describe
from cpm_graph.engine.messages import MessageLog
from cpm_graph.engine.options import Options, Setup
from cpm_graph.engine.runner import Runner
from cpm_graph.files.library import ScenarioSource, as_scenario
from cpm_graph.models.choose import Model
from cpm_graph.models.quoting import escape_for_prompt, quoted

__all__ = ["PersonaMiddleware"]


class _State(AgentState[Any]):
    emotions: NotRequired[dict[str, float]]
    affect: NotRequired[dict[str, float]]
    ending: NotRequired[dict[str, str] | None]


class PersonaMiddleware(AgentMiddleware[_State, Any, Any]):
    """Appraises each of the user's lines, and tells the agent's model who it is and how it feels.

    `scenario` is whatever `Engine.start` takes. `model` and `options` are an engine's, and serve
    the appraisal alone: the agent's own model speaks and calls the tools. The agent's state gains
    `emotions`, `affect` and `ending`. A line after an ending raises `SessionEndedError`.
    """

    state_schema = _State

    def __init__(
        self, scenario: ScenarioSource, model: Model | None = None, **options: Unpack[Options]
    ) -> None:
        self._log = MessageLog(Runner(Setup(model, options)), as_scenario(scenario))

    async def abefore_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        return (await self._log.hear(state["messages"], False, lambda event: None)).update

    def before_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        return blocking(self.abefore_agent(state, runtime))

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        return handler(self._in_role(request))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        return await handler(self._in_role(request))

    def _in_role(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        conversation = self._log.conversation(request.state["messages"])
        state, head = conversation.states[-1], conversation.head
        scenario, persona = state.scenario, state.scenario.persona
        delta = head.delta if head else {}
        lines = [
            f"You are {persona.name}, {persona.role}. {persona.background}",
            *(f"You hope: {quoted(goal.hope)}" for goal in persona.goals),
            *([f"How you speak: {persona.speaking_style}"] if persona.speaking_style else []),
            *(f"You know: {quoted(fact.text)}" for fact in known_facts(scenario, state.unlocked)),
            describe(persona.short_name, scenario.palette, state.emotions, delta, state.mood),
            "Let these feelings show in what you say and do, without naming them.",
            *([f"The talk ends here: {head.ending.text}"] if head and head.ending else []),
        ]
        role = "\n".join(map(escape_for_prompt, lines))
        own = request.system_message.content if request.system_message else ""
        content = (
            f"{own}\n\n{role}".strip()
            if isinstance(own, str)
            else [*own, {"type": "text", "text": role}]
        )
        return request.override(system_message=SystemMessage(content))
