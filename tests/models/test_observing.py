"""Spans, callbacks and logs."""

import logging
import subprocess
import sys

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from tests.models.wire import LINE, SCENARIO, at, error, say


@pytest.fixture
def spans(monkeypatch):
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer", provider.get_tracer)
    return exporter.get_finished_spans


def test_spans_nest_as_turn_node_call_and_hold_no_text(spans, server, connect):
    session = connect().start(SCENARIO)
    turn = session.say(LINE)
    by_id = {span.context.span_id: span for span in spans()}
    [root] = [span for span in spans() if span.parent is None]
    calls = [span for span in spans() if span.name == "chat m"]
    nodes = [by_id[call.parent.span_id] for call in calls]
    assert root.attributes["gen_ai.conversation.id"] == session.id
    assert sorted(node.name for node in nodes) == sorted(got.node for got in server.requests)
    assert {node.context.trace_id for node in nodes} == {root.context.trace_id}
    assert sum(c.attributes["gen_ai.usage.input_tokens"] for c in calls) == turn.usage.input_tokens
    where = {(c.attributes["server.address"], c.attributes["server.port"]) for c in calls}
    assert [f"http://{host}:{port}/v1" for host, port in where] == [server.url]
    assert "cancer" not in "".join(span.to_json() for span in spans())


def test_a_failed_call_is_an_error_span(spans, server, connect):
    server.hook = at("coping", error(500, "Oops"))
    say(connect())
    [failed] = [span for span in spans() if not span.status.is_ok]
    assert failed.attributes["error.type"] == "ModelUnavailableError"


def test_a_turn_runs_without_opentelemetry(spans, connect, monkeypatch):
    monkeypatch.setattr("cpm_graph.telemetry._api", lambda: None)
    assert say(connect()).reply
    assert spans() == ()


def test_langchain_callbacks_see_each_call_and_its_node(server, connect):
    nodes = []

    class Handler(BaseCallbackHandler):
        def on_chat_model_start(self, serialized, messages, *, metadata, **rest):
            nodes.append(metadata["langgraph_node"])

    say(connect(callbacks=[Handler()]))
    assert sorted(nodes) == sorted(received.node for received in server.requests)


def test_a_retry_is_logged_through_logging(server, connect, caplog):
    caplog.set_level(logging.INFO, "cpm_graph")
    server.hook = at("coping", error(500, "Oops"), times=1)
    say(connect())
    assert "event='model call retried' node='coping'" in caplog.text


HOST = """
import logging, structlog, sys
from cpm_graph import Engine
with Engine("m", base_url=sys.argv[1], db=":memory:", embeddings="e") as engine:
    assert engine.start("biopsy-results").say("Hello.").missing
print(logging.root.handlers, logging.root.level, structlog.is_configured())
"""


def test_the_hosts_logging_is_left_alone(server):
    server.hook = at("coping", error(400, "content_filter"))
    done = subprocess.run([sys.executable, "-c", HOST, server.url], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"[] {logging.WARNING} False\n", "")
