"""A resident's tick as a LangGraph loop: plan, chat, choose, move or act, and the critic."""

from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from cpm_graph.world.town.life import MOST_ACTIONS, Life
from cpm_graph.world.town.state import Verdict

Update = dict[str, Any]


class LoopState(TypedDict):
    life: Life
    actions: int
    action: str | None
    chatted: bool
    verdict: Verdict | None


def _plan(state: LoopState) -> Update:
    state["life"].plan()
    return {}


def _chat(state: LoopState) -> Update:
    """One chat a tick at most, on waking or on arriving somewhere."""
    life = state["life"]
    if not state["chatted"] and (approach := life.approach()):
        life.chat(*approach)
        return {"chatted": True}
    return {}


def _choose(state: LoopState) -> Update:
    life = state["life"]
    go_on = life.is_free and state["actions"] < MOST_ACTIONS
    return {"action": life.choose() if go_on else None, "actions": state["actions"] + 1}


def _move(state: LoopState) -> Update:
    state["life"].move(str(state["action"]))
    return {}


def _act(state: LoopState) -> Update:
    state["life"].act(str(state["action"]))
    return {}


def _critic(state: LoopState) -> Update:
    return {"verdict": state["life"].criticise()}


def _after_choice(state: LoopState) -> str:
    if state["action"] is None:
        return END
    return "move" if state["life"].is_a_move(state["action"]) else "act"


def _after_critic(state: LoopState) -> str:
    if state["verdict"] != "not_finished_yet":
        return "plan"
    return "chat" if state["life"].is_a_move(str(state["action"])) else "choose"


@cache
def _graph() -> CompiledStateGraph[Any, Any, Any, Any]:
    graph: StateGraph[Any, Any, Any, Any] = StateGraph(LoopState)
    for node in (_plan, _chat, _choose, _move, _act, _critic):
        graph.add_node(node.__name__.lstrip("_"), node)
    for edge in ((START, "plan"), ("plan", "chat"), ("chat", "choose")):
        graph.add_edge(*edge)
    graph.add_conditional_edges("choose", _after_choice, ["move", "act", END])
    graph.add_edge("move", "critic")
    graph.add_edge("act", "critic")
    graph.add_conditional_edges("critic", _after_critic, ["plan", "chat", "choose"])
    return graph.compile(checkpointer=False, name="resident")


def live(life: Life) -> None:
    if life.is_free:
        start = LoopState(life=life, actions=0, action=None, chatted=False, verdict=None)
        _graph().invoke(start)
