"""The graphs that langgraph.json serves. CPM_MODEL and its fellows choose the model."""

from cpm_graph import build_chat_graph, build_graph
from cpm_graph.environment import environment

chat = build_chat_graph(environment().scenario)
graph = build_graph()
