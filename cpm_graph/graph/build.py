"""The nodes and edges of a turn."""

from functools import partial
from itertools import pairwise
from typing import Any

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Checkpointer

from cpm_graph.agents.stages import Agents
from cpm_graph.domain.checks import APPRAISERS
from cpm_graph.domain.settings import Settings
from cpm_graph.graph.nodes import Nodes
from cpm_graph.graph.running import traced
from cpm_graph.graph.state import TurnInput, TurnOutput, TurnState
from cpm_graph.models.gateway import Caller

TurnGraph = CompiledStateGraph[Any, Any, Any, Any]


def compile_graph(
    agents: Agents, settings: Settings, caller: Caller, checkpointer: Checkpointer = None
) -> TurnGraph:
    nodes = Nodes(agents, settings)
    panel = {appraiser.name: partial(nodes.appraise, appraiser) for appraiser in APPRAISERS}
    work: dict[str, Any] = {
        "recall": nodes.recall,
        "trigger": nodes.trigger,
        **panel,
        "peer_review": nodes.peer_review,
        "integration": nodes.integration,
        "critic": nodes.critic,
        "response": nodes.response,
        "norm": nodes.norm,
    }
    graph: StateGraph[Any, Any, Any, Any] = StateGraph(
        TurnState, input_schema=TurnInput, output_schema=TurnOutput
    )
    for name, node in work.items():
        graph.add_node(name, traced(name, node, caller))

    graph.add_edge(START, "recall")
    graph.add_conditional_edges("recall", _after_recall, ["trigger", "response"])
    if settings.order == "parallel":
        for appraiser in panel:
            graph.add_edge("trigger", appraiser)
        graph.add_edge(list(panel), "peer_review")
    else:
        for earlier, later in pairwise(["trigger", *panel, "peer_review"]):
            graph.add_edge(earlier, later)
    graph.add_edge("peer_review", "integration")
    graph.add_edge("integration", "critic")
    graph.add_conditional_edges("critic", _after_critic, ["trigger", "response", "norm"])
    graph.add_conditional_edges("response", _after_response, ["norm", END])
    graph.add_edge("norm", END)
    return graph.compile(checkpointer, name="cpm_graph")


def _after_recall(state: TurnState) -> str:
    return "response" if state["context"].appraised else "trigger"


def _after_critic(state: TurnState) -> str:
    if state["turn"] is None:
        return "trigger"
    return "response" if state["context"].reply else "norm"


def _after_response(state: TurnState) -> str:
    return END if state["context"].appraised else "norm"
