import json

from cpm_graph.cli.main import main
from cpm_graph.models.requests import Answer
from tests.models.wire import at, error


def doctor(server, *options):
    return main(["doctor", "--model", "m", "--base-url", server.url, *options])


def test_a_sound_server_passes_in_two_requests(server, capsys):
    assert doctor(server, "--json") == 0
    checks = json.loads(capsys.readouterr().out)["checks"]
    assert [(c["check"], c["passed"], c["advice"]) for c in checks] == [
        (name, True, []) for name in ("connection", "appraisal", "memory")
    ]
    assert len(server.requests) == 2


def test_a_bad_key_fails_and_names_the_setting(server, capsys):
    server.hook = lambda received: error(401, "No")
    assert doctor(server) == 1
    assert (
        "FAILED connection: m refused the API key (HTTP 401). Check CPM_API_KEY"
        in capsys.readouterr().out
    )
    assert len(server.requests) == 1


def test_a_model_that_writes_no_json_gets_advice(server, connect):
    server.hook = at("trigger", Answer("Sure!"))
    appraisal = connect().diagnose()[1]
    assert not appraisal.passed
    assert "larger model" in appraisal.advice[0]


def test_quirks_and_missing_counts_are_reported(server, connect):
    def hook(received):
        if "temperature" in received.body:
            return error(400, "temperature is not supported")
        return Answer(server.model.answer(received.request).text)

    server.hook = hook
    connection, appraisal = connect(memory=False).diagnose()
    assert "supports_temperature" in connection.advice[0]
    assert "no token counts" in appraisal.advice[0]


def test_every_nodes_model_is_tried_once(server, connect):
    server.hook = lambda got: error(404, "model not found") if got.body["model"] == "typo" else None
    found = connect(node_models={"critic": "typo", "coping": "typo"}).diagnose()
    [failed] = [diagnosis for diagnosis in found if not diagnosis.passed]
    assert "does not have the model typo" in failed.detail


def test_broken_embeddings_fail_the_memory_check(connect):
    memory = connect(embeddings="absent").diagnose()[-1]
    assert (memory.check, memory.passed) == ("memory", False)
    assert "--no-memory" in memory.advice[0]
