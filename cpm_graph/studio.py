"""The turn graph that langgraph.json serves. CPM_MODEL and its fellows choose the model."""

from cpm_graph import build_graph

graph = build_graph()
