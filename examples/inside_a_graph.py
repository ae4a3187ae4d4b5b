"""A persona as one node of a larger graph, which calls a manager when the customer is furious."""

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph

from cpm_graph import build_chat_graph


class Desk(MessagesState):
    emotions: dict[str, float]
    escalated: bool


desk = StateGraph(Desk)
desk.add_node("customer", build_chat_graph("missed-repair", method="learned"))
desk.add_node("manager", lambda state: {"escalated": True})
desk.add_edge(START, "customer")
desk.add_conditional_edges("customer", lambda s: "manager" if s["emotions"]["anger"] > 4 else END)
graph = desk.compile(checkpointer=InMemorySaver())

for line in ("Nobody can come for ten days.", "Stop whining. You're not our only customer."):
    state = graph.invoke({"messages": [("user", line)]}, {"configurable": {"thread_id": "1"}})
    print(state["messages"][-1].content, state["emotions"]["anger"], state.get("escalated", False))
