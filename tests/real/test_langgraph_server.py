import shutil

import pytest

from cpm_graph import Turn
from cpm_graph.testing import ScriptedModel
from evals.loopback import Loopback

pytestmark = pytest.mark.real


def test_the_graph_answers_turns_under_langgraph_dev(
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
        [assistant] = http.post(f"{url}/assistants/search", json={}).json()
        schemas = http.get(f"{url}/assistants/{assistant['assistant_id']}/schemas").json()
        assert "context" in schemas["input_schema"]["properties"]
