"""Which server each way of naming a model reaches, and with which key."""

import pytest
from langchain_core.language_models import FakeListChatModel
from langchain_openai import ChatOpenAI

from cpm_graph import Engine, InputError, ModelSetupError
from cpm_graph.models.choose import choose
from cpm_graph.models.local.sources import SPEAKER
from cpm_graph.models.remote.providers import endpoint_for
from cpm_graph.testing import ScriptedModel
from evals.loopback import Raw
from tests.models.wire import SCENARIO, calls_of, say

CHAT = "/v1/chat/completions"


@pytest.fixture(autouse=True)
def every_provider(monkeypatch, server):
    root = server.url.removesuffix("/v1")
    for name, value in {
        "OPENAI_BASE_URL": server.url,
        "OPENAI_API_KEY": "paid-openai-key",
        "OPENAI_ORG_ID": "paid-organisation",
        "OPENAI_PROJECT_ID": "paid-project",
        "AZURE_OPENAI_ENDPOINT": root,
        "AZURE_OPENAI_API_KEY": "azure-key-1234",
        "OLLAMA_HOST": root.removeprefix("http://"),
    }.items():
        monkeypatch.setenv(name, value)


def sent(server, header="authorization"):
    return {received.headers.get(header) for received in server.requests}


def test_keys_in_the_environment_cause_no_call(server):
    with Engine(db=":memory:") as engine:
        assert (engine.settings.model, engine.settings.method) == (SPEAKER.file_name, "learned")
        with pytest.raises(ModelSetupError, match=r"could not be fetched|cannot be written"):
            say(engine)
    assert server.requests == []


@pytest.mark.parametrize(
    ("model", "path", "header", "key", "length"),
    [
        ("openai:m", CHAT, "authorization", "Bearer paid-openai-key", "max_completion_tokens"),
        (
            "azure:m",
            "/openai/deployments/m/chat/completions?api-version=2024-10-21",
            "api-key",
            "azure-key-1234",
            "max_completion_tokens",
        ),
        ("ollama:m", CHAT, "authorization", "Bearer none", "max_tokens"),
    ],
)
def test_a_provider_uses_its_own_variables(model, path, header, key, length, server, make_engine):
    assert say(make_engine(model)).method == "reasoned"
    assert {(got.path, got.body["model"]) for got in server.requests} == {(path, "m")}
    assert sent(server, header) == {key}
    assert all(length in got.body for got in server.requests)
    assert ("paid-" in str([got.headers for got in server.requests])) == (model == "openai:m")


@pytest.mark.parametrize("model", ["m", "openai:m", "gpt-5-pro"])
@pytest.mark.parametrize("key", [None, "own-key-1234"])
def test_a_custom_server_gets_nothing_of_openais(model, key, serve, make_engine, monkeypatch):
    monkeypatch.setenv("CPM_API_KEY", key or "")
    custom = serve()
    say(make_engine(model, base_url=custom.url, embeddings=model))
    assert {got.path for got in custom.requests} == {CHAT, "/v1/embeddings"}
    assert sent(custom) == {f"Bearer {key or 'none'}"}
    assert "paid-" not in str([got.headers for got in custom.requests])


def test_openais_custom_headers_stay_with_openai(server, connect, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer paid-1\nX-Team: paid-2")
    say(connect(api_key="own-key-1234"))
    assert (sent(server), sent(server, "x-team")) == ({"Bearer own-key-1234"}, {None})


@pytest.mark.parametrize("variable", ["OPENAI_PROXY", "OPENAI_API_BASE"])
@pytest.mark.parametrize("model", ["ollama:m", "azure:m"])
def test_openais_other_variables_do_not_divert_a_call(
    variable, model, serve, make_engine, monkeypatch
):
    other = serve()
    monkeypatch.setenv(variable, other.url)
    assert say(make_engine(model, embeddings=model)).reply
    assert other.requests == []


def test_a_proxy_sees_no_loopback_traffic(serve, server, connect, monkeypatch):
    proxy = serve(hook=lambda received: Raw("", 502))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
    assert say(connect(embeddings="e")).reply
    assert proxy.requests == []


def test_the_environment_can_name_model_server_and_key(serve, monkeypatch):
    custom = serve()
    monkeypatch.setenv("CPM_MODEL", "llama3:8b")
    monkeypatch.setenv("CPM_BASE_URL", f"{custom.url}/chat/completions/")
    monkeypatch.setenv("CPM_API_KEY", " own-key-1234\n")
    with Engine(db=":memory:") as engine:
        say(engine)
    assert {(got.path, got.body["model"]) for got in custom.requests} == {(CHAT, "llama3:8b")}
    assert sent(custom) == {"Bearer own-key-1234"}


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434/v1"),
        ("localhost", "http://localhost:11434/v1"),
        ("localhost:99", "http://localhost:99/v1"),
        (":99", "http://127.0.0.1:99/v1"),
        ("0.0.0.0", "http://127.0.0.1:11434/v1"),
        ("http://0.0.0.0:99", "http://127.0.0.1:99/v1"),
        ("https://localhost/", "https://localhost/v1"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(host, url, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert endpoint_for("ollama:m", None, None).base_url == url


def test_a_langchain_object_is_used_as_it_is(make_engine):
    scripted = say(make_engine(order="sequential"))
    answers = [call.raw for run in scripted.trace for call in run.calls]
    turn = say(make_engine(FakeListChatModel(responses=answers), order="sequential"))
    assert (turn.reply, turn.appraisals) == (scripted.reply, scripted.appraisals)
    assert calls_of(turn, "trigger")[0].model == "FakeListChatModel"


def test_a_langchain_object_cannot_give_readouts(make_engine):
    with pytest.raises(ModelSetupError, match="--method reasoned"):
        say(make_engine(FakeListChatModel(responses=["x"]), method="readout"))


def test_nodes_can_use_other_models_and_servers(serve, server, make_engine):
    custom, third = serve(), serve(ScriptedModel(response="From the third."))
    own = ChatOpenAI(model="talker", base_url=third.url, api_key="third-key-1234", temperature=0.9)
    nodes = {"critic": "big", "coping": "openai:paid", "response": own}
    turn = say(make_engine("m", base_url=custom.url, api_key="own-key-1234", node_models=nodes))
    assert {got.node for got in custom.requests if got.body["model"] == "big"} == {"critic"}
    assert [got.node for got in server.requests] == ["coping"]
    assert (sent(custom), sent(server)) == ({"Bearer own-key-1234"}, {"Bearer paid-openai-key"})
    assert (turn.reply, third.requests[0].body["temperature"]) == ("From the third.", 0.9)


def test_the_main_servers_key_goes_to_no_other_provider(serve, server, make_engine, monkeypatch):
    monkeypatch.setenv("CPM_API_KEY", "own-key-1234")
    monkeypatch.delenv("OPENAI_API_KEY")
    url = serve().url
    say(make_engine("m", base_url=url, node_models={"critic": "ollama:m"}, embeddings="ollama:e"))
    assert sent(server) == {"Bearer none"}
    with pytest.raises(InputError, match="OPENAI_API_KEY"):
        make_engine("m", base_url=url, node_models={"critic": "openai:m"})


def test_a_gguf_file_is_embedded_and_not_loaded_until_asked(tmp_path, make_engine):
    (path := tmp_path / "mine.gguf").write_bytes(b"GGUF")
    settings = make_engine(path).start(SCENARIO).settings
    assert (settings.model, settings.method) == ("mine.gguf", "learned")


@pytest.mark.parametrize(
    ("model", "options", "says"),
    [
        ("gpt-4o", {}, "Use openai:gpt-4o"),
        ("openai:", {}, "lacks the model's name"),
        ("absent.gguf", {}, "cannot be read"),
        (42, {}, "not int"),
        ("m", {"base_url": "localhost:8080"}, "should look like"),
        ("m", {"base_url": "http://me:secret@localhost/v1"}, "no password"),
        ("openai:m", {"api_key": "k\u00e9y"}, "Copy it again"),
        ("openai:m", {"node_models": {"critik": "openai:n"}}, "critic"),
        ("openai:m", {"node_models": "openai:n"}, "node_models"),
        ("openai:m", {"embeddings": 42}, "embeddings"),
        ("openai:m", {"timout": 1}, "timeout"),
        ("openai:m", {"concurrency": 0}, "concurrency"),
    ],
)
def test_a_wrong_choice_says_what_to_change(model, options, says, make_engine):
    with pytest.raises(InputError, match=says):
        make_engine(model, **options)


@pytest.mark.parametrize(("given", "used"), [(30, 30), (None, 900)])
def test_the_embedded_model_obeys_a_timeout(given, used):
    assert choose(None, None, None, given)._timeout == used
