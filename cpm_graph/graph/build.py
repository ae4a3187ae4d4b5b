"""The nodes and edges of a turn."""

from copy import copy
from functools import partial
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Checkpointer

from cpm_graph.domain.fields import Frozen
from cpm_graph.graph.nodes import Nodes
from cpm_graph.graph.running import TracedNode, Work
from cpm_graph.graph.state import TurnInput, TurnOutput, TurnState
from cpm_graph.models.gateway import Caller

TurnGraph = CompiledStateGraph[Any, Any, Any, Any]


def compile_graph(nodes: Nodes, caller: Caller, checkpointer: Checkpointer = None) -> TurnGraph:
    """A node that the settings never reach is not in the graph."""
    router = nodes.router
    work: dict[str, Work] = {
        "recall": nodes.recall,
        "rubric": nodes.rubric,
        "trigger": nodes.trigger,
        **{appraiser.name: partial(nodes.appraise, appraiser) for appraiser in nodes.method.panel},
        "peer_review": nodes.peer_review,
        "integration": nodes.integration,
        "critic": nodes.critic,
        "response": nodes.response,
        "norm": nodes.norm,
    }
    graph: StateGraph[Any, Any, Any, Any] = StateGraph(
        TurnState, input_schema=TurnInput, output_schema=TurnOutput
    )
    graph.add_edge(START, "recall")
    reached = ["recall"]
    for name in reached:
        targets = router.targets(name)
        reached += [target for target in targets if target not in reached]
        ends = [END] if router.may_end_after(name) else []
        node = TracedNode(name, work[name], router, caller, nodes.abandon)
        graph.add_node(name, node, destinations=(*targets, *ends))
    return graph.compile(knowing_our_types(checkpointer), name="cpm_graph")


def knowing_our_types(checkpointer: Checkpointer) -> Checkpointer:
    """The same storage, with a serializer that loads our records and does not warn of them."""
    if not isinstance(checkpointer, BaseCheckpointSaver):
        return checkpointer
    ours = [(kind.__module__, kind.__name__) for kind in _stored_types(Frozen)]
    if checkpointer.serde is not BaseCheckpointSaver.serde:
        return checkpointer.with_allowlist(ours)
    checkpointer = copy(checkpointer)
    checkpointer.serde = JsonPlusSerializer(allowed_msgpack_modules=ours)
    return checkpointer


def _stored_types(base: type[Frozen]) -> list[type[Frozen]]:
    own = [kind for kind in base.__subclasses__() if kind.__module__.startswith("cpm_graph.domain")]
    return [*own, *(deeper for kind in own for deeper in _stored_types(kind))]
