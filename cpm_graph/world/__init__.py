"""Several personas, built on sessions. Nothing in the core imports this package."""

from cpm_graph.world.counterpart import Chatbot, converse, other_side
from cpm_graph.world.group import Group
from cpm_graph.world.town.town import Town

__all__ = ["Chatbot", "Group", "Town", "converse", "other_side"]
