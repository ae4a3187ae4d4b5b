"""An agent with a tool and a persona's feelings. It needs the extra `agents`, and a chat model.

CPM_MODEL=NAME CPM_BASE_URL=http://localhost:8080/v1 python examples/agent_with_tools.py
"""

import os

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI

from cpm_graph.middleware import PersonaMiddleware


def read_diary(day: str) -> str:
    """What the cafe has booked on a day of the week."""
    return "A wedding lunch for sixty." if day.lower() == "saturday" else "Nothing special."


model = ChatOpenAI(
    model=os.environ["CPM_MODEL"],
    base_url=os.environ["CPM_BASE_URL"],
    api_key=os.environ.get("CPM_API_KEY", "none"),
)
feelings = PersonaMiddleware("missed-repair", method="learned")
agent = create_agent(model, [read_diary], middleware=[feelings])

state = agent.invoke({"messages": [("user", "We can't come before Monday. Is Saturday busy?")]})
print(state["messages"][-1].content, state["emotions"])
