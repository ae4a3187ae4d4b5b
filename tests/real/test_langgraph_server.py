import shutil

import pytest
from langgraph_sdk import get_sync_client

from cpm_graph import Turn
from cpm_graph.testing import ScriptedModel
from evals.loopback import Loopback

pytestmark = pytest.mark.real


def test_both_graphs_answer_under_langgraph_dev(
    program, launch, port, http, tmp_path, pytestconfig
):
    shutil.copy(pytestconfig.rootpath / "langgraph.json", tmp_path)
    url = f"http://127.0.0.1:{port}"
    model = ScriptedModel(implication={"goal_support": 1}, integration={"fear": 1}, response="Oh.")
    with Loopback(model) as server:
        launch(
            [program("langgraph"), "dev", "--no-browser", "--no-reload", "--port", port],
            f"{url}/ok",
            CPM_MODEL="m",
            CPM_BASE_URL=server.url,
            LANGGRAPH_CLI_NO_ANALYTICS="1",
            LANGGRAPH_NO_VERSION_CHECK="true",
            LANGSMITH_TRACING="false",
        )
        thread = http.post(f"{url}/threads", json={}).json()["thread_id"]
        for line in ("It is cancer.", "It has spread."):
            context = {"scenario": "biopsy-results", "input": line}
            run = {"assistant_id": "turn", "input": {"context": context}}
            answer = http.post(f"{url}/threads/{thread}/runs/wait", json=run).json()
            assert "turn" in answer, answer
            turn = Turn.model_validate(answer["turn"])
            assert (turn.input, turn.reply) == (line, "Oh.")
            assert turn.delta["fear"] > 0
        [assistant] = http.post(f"{url}/assistants/search", json={"graph_id": "turn"}).json()
        schemas = http.get(f"{url}/assistants/{assistant['assistant_id']}/schemas").json()
        assert "context" in schemas["input_schema"]["properties"]

        client = get_sync_client(url=url, api_key=None)
        thread, fears = client.threads.create()["thread_id"], []
        for line in ("It is cancer.", "It has spread."):
            said = {"messages": [{"role": "user", "content": line}]}
            parts = client.runs.stream(thread, "chat", input=said, stream_mode="messages-tuple")
            assert "".join(p.data[0]["content"] for p in parts if p.event == "messages") == "Oh."
            state = client.threads.get_state(thread)["values"]
            fears.append(state["emotions"]["fear"])
        assert fears[1] > fears[0] > 3 and len(state["messages"]) == 4
