"""Print the graph of a turn as Mermaid, for docs/architecture.md."""

from cpm_graph import build_graph

_ENDS = {"__start__": "line", "__end__": "turn"}


def drawing() -> str:
    edges = build_graph("embedded", method="reasoned").get_graph().edges
    lines = (f"    {_ENDS.get(a, a)} --> {_ENDS.get(b, b)}" for a, b, *_ in edges)
    return "\n".join(["flowchart LR", *lines])


if __name__ == "__main__":
    print(drawing())
