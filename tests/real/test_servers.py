"""The 135M model on real servers. This tests the protocol: its appraisals mean nothing."""

import os
import subprocess

import pytest

from cpm_graph import ContextOverflowError, ModelSetupError
from cpm_graph.models.local.server import EmbeddedTransport

pytestmark = pytest.mark.real
OPTIONS = {"memory": False, "max_revisions": 0, "timeout": 900, "retries": 0, "concurrency": 1}
KEY = "a-key-for-this-test"
TOO_LONG = "Parcel 7 of 9, box 3, is at bay 12. " * 100


def assert_completes(engine, scenario, method):
    session = engine.start(scenario)
    list(session.play())
    turns = engine.resume(session.id).turns
    assert [(turn.index, turn.method) for turn in turns] == [(1, method), (2, method)]
    for turn in turns:
        calls = [call for run in turn.trace for call in run.calls]
        assert turn.reply
        assert any(turn.appraisals.values())
        assert all(call.usage.input_tokens and not call.retries for call in calls if not call.error)
    return session


@pytest.fixture
def llama_server(program, launch, port, gguf):
    def start(context):
        url = f"http://127.0.0.1:{port}"
        where = ["--host", "127.0.0.1", "--port", port, "--api-key", KEY]
        size = ["--threads", 1, "--parallel", 1, "--ctx-size", context]
        # Left alone, so small a model repeats itself inside a JSON string until it is cut off.
        brief = ["--repeat-penalty", 1.2, "--seed", 1]
        launch([program("llama-server"), "--model", gguf, *where, *size, *brief], f"{url}/health")
        return f"{url}/v1"

    return start


@pytest.fixture
def ollama(program, launch, port, gguf, tmp_path, monkeypatch):
    def start(context):
        monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{port}")
        own = {"HOME": str(tmp_path), "OLLAMA_MODELS": str(tmp_path / "models")}
        own |= {"OLLAMA_NO_CLOUD": "1", "OLLAMA_CONTEXT_LENGTH": str(context)}
        launch([program("ollama"), "serve"], f"http://127.0.0.1:{port}", **own)
        given = ("num_thread 1", "repeat_penalty 1.2", "seed 1")  # as for llama.cpp
        lines = [f"FROM {gguf}", *(f"PARAMETER {one}" for one in given)]
        (recipe := tmp_path / "Modelfile").write_text("\n".join(lines))
        command = [program("ollama"), "create", "small", "-f", recipe]
        subprocess.run(command, env=os.environ | own, check=True, capture_output=True, timeout=180)

    return start


def test_a_scenario_completes_on_llama_cpp(llama_server, scenario, make_engine):
    # conda-forge's build uses no AVX, so it gets the mode with the fewest calls.
    engine = make_engine("small", base_url=llama_server(8_192), api_key=KEY, mode="fast", **OPTIONS)
    assert assert_completes(engine, scenario, "reasoned").usage.cached_tokens


def test_llama_cpps_refusals_are_understood(llama_server, scenario, make_engine):
    url = llama_server(512)
    with pytest.raises(ModelSetupError, match="refused the API key"):
        make_engine("small", base_url=url, **OPTIONS).start(scenario).say("Hello.")
    with pytest.raises(ContextOverflowError):
        make_engine("small", base_url=url, api_key=KEY, **OPTIONS).start(scenario).say("Hello.")


def test_a_scenario_completes_on_ollama(ollama, scenario, make_engine):
    ollama(8_192)
    assert_completes(make_engine("ollama:small", **OPTIONS), scenario, "reasoned")


def test_ollamas_unknown_model_and_silent_cut_are_understood(ollama, scenario, make_engine):
    ollama(2_048)
    with pytest.raises(ModelSetupError, match="does not have the model"):
        make_engine("ollama:absent", **OPTIONS).start(scenario).say("Hello.")
    with pytest.raises(ContextOverflowError, match="OLLAMA_CONTEXT_LENGTH"):
        make_engine("ollama:small", **OPTIONS).start(scenario).say(TOO_LONG)


def test_readouts_run_on_the_embedded_server_whose_port_needs_its_key(
    gguf, scenario, make_engine, http, monkeypatch
):
    monkeypatch.setenv("CPM_THREADS", "1")
    embedded = EmbeddedTransport(gguf, timeout=300)
    assert_completes(make_engine(embedded, method="readout", **OPTIONS), scenario, "readout")
    endpoint = embedded._client.endpoint
    url, body = f"{endpoint.base_url}/completions", {"prompt": "One,", "max_tokens": 1}
    assert url.startswith("http://127.0.0.1:")
    assert http.post(url, json=body).status_code == 401
    with_key = {"Authorization": f"Bearer {endpoint.api_key}"}
    assert http.post(url, json=body, headers=with_key).status_code == 200
