"""No key is kept or shown, even when the server sends it back."""

import logging
import traceback

import pytest

from cpm_graph import ModelError, ReplyText, build_chat_graph
from cpm_graph.cli.main import main
from cpm_graph.models.requests import Answer
from cpm_graph.testing import ScriptedModel
from cpm_graph.world import Chatbot
from tests.models.wire import LINE, SCENARIO, at, error

KEY = "sk-proj-Zq81vXw3Lm0PaT7yRb52"
ECHO = f"You sent Bearer {KEY} just now, did you not?"


@pytest.mark.parametrize(
    "hook",
    [
        at("coping", error(500, ECHO)),
        at("coping", error(200, ECHO)),
        at("coping", error(500, "x" * 350 + KEY)),
        at("coping", Answer(ECHO, reasoning=ECHO)),
        at("coping", Answer("{}", finish=KEY)),
        at("response", Answer(ECHO)),
    ],
    ids=["error", "error in a 200", "error that is cut", "answer", "finish reason", "reply"],
)
def test_an_echoed_key_is_in_no_database_export_event_or_log(
    hook, server, connect, tmp_path, caplog
):
    caplog.set_level(logging.DEBUG)
    server.hook, server.model = hook, ScriptedModel(trigger={"event": ECHO})
    engine = connect(api_key=KEY, db=tmp_path / "kept.db")
    session = engine.start(SCENARIO)
    events = list(session.stream(LINE))
    export = session.export()
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("kept.db*")).decode("latin-1")
    spoken = "".join(event.text for event in events if isinstance(event, ReplyText))
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert all("[key]" in text for text in (export, engine.resume(session.id).export()))
    for text in (export, stored, spoken, repr(events), caplog.text):
        assert KEY[:12] not in text


@pytest.mark.parametrize("status", [400, 401, 404, 500])
def test_an_echoed_key_is_in_no_traceback(status, server, connect):
    server.hook = lambda received: error(status, ECHO)
    with pytest.raises(ModelError) as raised:
        connect(api_key=KEY).start(SCENARIO).say(LINE)
    assert KEY not in "".join(traceback.format_exception(raised.value))


def test_a_reply_that_ends_like_the_start_of_a_key_is_whole(server, connect):
    server.model = ScriptedModel(response="Give me the results")
    assert connect(api_key=KEY).start(SCENARIO).say(LINE).reply == "Give me the results"


def test_the_key_of_the_embeddings_is_hidden_too(server, make_engine, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.hook = lambda received: error(200, ECHO)
    session = make_engine(embeddings="openai:e").start(SCENARIO)
    assert "embeddings failed" in session.say(LINE).trace[0].note
    assert KEY not in session.export()


def test_no_key_reaches_a_server_that_it_was_not_given_for(serve, make_engine, monkeypatch):
    own, other = serve(), serve()
    for variable in ("CPM_API_KEY", "OPENAI_API_KEY", "GROQ_API_KEY", "AZURE_OPENAI_API_KEY"):
        monkeypatch.setenv(variable, f"{KEY}-{variable}")
    monkeypatch.setenv("OLLAMA_HOST", other.url)
    second = {"node_models": {"critic": "ollama:x"}, "embeddings": "ollama:e"}
    engine = make_engine("m", base_url=own.url, **second)
    engine.start(SCENARIO).say(LINE), engine.diagnose(), engine.ask("A title?")
    graph = build_chat_graph(SCENARIO, "m", base_url=own.url, **second)
    graph.invoke({"messages": [{"role": "user", "content": LINE}]})
    assert (
        main(
            [
                "spar",
                SCENARIO,
                "--turns",
                "1",
                "--model",
                "m",
                "--base-url",
                own.url,
                "--chatbot",
                "ollama:x",
            ]
        )
        == 0
    )
    monkeypatch.setenv("CPM_BASE_URL", other.url)
    elsewhere = {"base_url": other.url}
    for name, where in [
        ("ollama:x", {}),
        ("x", {}),
        ("openai:x", elsewhere),
        ("groq:x", elsewhere),
    ]:
        with Chatbot(name, **where) as bot:
            assert bot([{"role": "user", "content": LINE}])
    assert {got.headers["authorization"] for got in own.requests} == {f"Bearer {KEY}-CPM_API_KEY"}
    assert len(other.requests) > 6 and KEY not in str([got.headers for got in other.requests])
