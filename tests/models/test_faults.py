"""Each wire fault recovers, or gives a typed error and leaves the session as it was."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count, pairwise

import pytest

from cpm_graph import (
    ContextOverflowError,
    Engine,
    ModelAnswerError,
    ModelSetupError,
    ModelUnavailableError,
    ReplyRestarted,
    ReplyText,
)
from cpm_graph.domain.trace import Usage
from cpm_graph.models.requests import Answer
from cpm_graph.testing import ScriptedModel
from evals.loopback import Loopback, Raw, on_the_wire
from tests.conftest import SharedWords
from tests.models.wire import LINE, SCENARIO, at, calls_of, error, piece, say

REPLY = "Oh no. Are you sure about that, doctor?"


def script():
    return ScriptedModel(implication={"goal_support": 1}, integration={"fear": 1}, response=REPLY)


@dataclass
class Wire:
    """`reply` is what the server sends, or makes that from the request and the right answer."""

    name: str
    reply: Raw | Answer | Callable
    says: str  # in the trace of a turn that recovered, or in the error
    raises: type[Exception] | None = None
    node: str | None = "trigger"  # None: every request, for ever
    requests: int = 1  # how many are answered wrongly


def rewritten(change):
    return lambda received, right: Answer(change(right))


def refusing(when, message, status=400):
    return lambda received, right: error(status, message) if when(received.body) else None


def json_format(body):
    return body.get("response_format", {}).get("type")


def roles(body):
    return [message["role"] for message in body["messages"]]


def message(**fields):
    said = {"role": "assistant", "content": None, **fields}
    return Raw({"choices": [{"index": 0, "message": said, "finish_reason": "stop"}]})


def thinks_at_length(received, right):
    return Answer("", "length", "Let me see") if received.body["max_tokens"] < 8_000 else None


def empty_when_cold(received, right):
    return Answer("") if received.body["temperature"] < 0.5 else None


def never_streams(received, right):
    return on_the_wire(Answer(right), replace(received, body=received.body | {"stream": False}))


def strict_about_roles(body):
    return roles(body)[0] != "system" or any(a == b for a, b in pairwise(roles(body)))


OVERFLOW = "This model's maximum context length is 4096 tokens."
NO_QUOTA = Raw({"error": {"message": "Check your plan.", "code": "insufficient_quota"}}, 429)
FAULTS = [
    # The connection and the status.
    Wire("429", error(429, "Slow down"), "rate limited", requests=2),
    Wire("429 for ever", error(429, "Slow down"), "rate limited", ModelUnavailableError, None, 3),
    Wire("Retry-After", error(429, "Slow down", retry_after="0.1"), "Waited 0.1 s"),
    Wire("retry-after-ms", error(429, "Slow down", retry_after_ms="100"), "Waited 0.1 s"),
    Wire("Retry-After of nonsense", error(503, "Busy", retry_after="soon"), "HTTP 503"),
    Wire(
        "Retry-After of an hour",
        error(429, "", retry_after="3600"),
        "3600 s",
        ModelUnavailableError,
    ),
    Wire(
        "Retry-After as a date",
        error(429, "", retry_after="Fri, 01 Jan 2100 00:00:00 GMT"),
        "asks for a wait",
        ModelUnavailableError,
    ),
    Wire("500", error(500, "Oops"), "HTTP 500"),
    Wire(
        "a proxy's 502 page",
        Raw("<h1>Bad Gateway</h1>", 502),
        "Bad Gateway",
        ModelUnavailableError,
        None,
        3,
    ),
    Wire("a body cut short", Raw('{"choices": [', cut=True), "was cut"),
    Wire("a page in a 200", Raw("<html>", 200, {"Content-Type": "text/html"}), "unusable response"),
    Wire("an error in a 200", error(200, "Provider overloaded"), "Provider overloaded"),
    Wire("empty choices", Raw({"choices": []}), "unusable response"),
    Wire(
        "null choices", Raw({"choices": None}), "unusable response", ModelUnavailableError, None, 3
    ),
    # Mistakes in the set-up, which no retry can mend.
    Wire("a bad key", error(401, "Unauthorized"), "refused the API key", ModelSetupError, None),
    Wire(
        "a bad key as 400",
        error(400, "API key not valid"),
        "refused the API key",
        ModelSetupError,
        None,
    ),
    Wire(
        "a bad key in a 200",
        error(200, "Invalid API key"),
        "refused the API key",
        ModelSetupError,
        None,
    ),
    Wire(
        "an unknown model",
        error(404, "model 'm' not found"),
        "Check --model",
        ModelSetupError,
        None,
    ),
    Wire(
        "an unknown model as 400",
        error(400, "Invalid model: m"),
        "Check --model",
        ModelSetupError,
        None,
    ),
    Wire("no credit", NO_QUOTA, "no credit", ModelSetupError, None),
    Wire("a wrong path", Raw("Not Found", 404), "Check --base-url", ModelSetupError, None),
    Wire(
        "a redirect",
        error(307, "", location="/elsewhere"),
        "Check --base-url",
        ModelSetupError,
        None,
    ),
    Wire(
        "400 whatever is sent", error(400, "No"), "rejected the request", ModelSetupError, None, 3
    ),
    # Settings that a server refuses.
    Wire(
        "no json_schema",
        refusing(lambda b: json_format(b) == "json_schema", "Bad response_format type"),
        "json_object",
        node=None,
    ),
    Wire(
        "no json_schema, as 422",
        refusing(lambda b: json_format(b) == "json_schema", "Bad response_format type", 422),
        "json_object",
        node=None,
    ),
    Wire(
        "no response_format",
        refusing(json_format, "Unknown field response_format"),
        "'text'",
        node=None,
        requests=2,
    ),
    Wire(
        "no temperature",
        refusing(lambda b: "temperature" in b, "Unsupported: 'temperature'"),
        "supports_temperature",
        node=None,
    ),
    Wire(
        "no max_tokens",
        refusing(lambda b: "max_tokens" in b, "Use max_completion_tokens, not max_tokens"),
        "length_field",
        node=None,
    ),
    Wire(
        "no system message",
        refusing(lambda b: "system" in roles(b), "System role not supported"),
        "supports_system_message",
        node=None,
    ),
    Wire(
        "no system message, as 500",
        refusing(lambda b: "system" in roles(b), "Jinja Exception: System role not supported", 500),
        "supports_system_message",
        node=None,
    ),
    Wire(
        "no stream_options",
        refusing(lambda b: "stream_options" in b, "Unknown: stream_options"),
        "supports_stream_usage",
        node=None,
    ),
    Wire(
        "no streaming",
        refusing(lambda b: b.get("stream"), "Streaming is not supported"),
        "supports_streaming",
        node=None,
    ),
    Wire("stream ignored", never_streams, "supports_streaming", node="response"),
    Wire("context overflow", error(400, OVERFLOW), "prompt was too long"),
    Wire(
        "context overflow for ever", error(400, OVERFLOW), "too long", ContextOverflowError, None, 2
    ),
    # What the model writes.
    Wire("fenced JSON", rewritten("```json\n{}\n```".format), "dropped text around"),
    Wire("a think block", rewritten("<think>{{hm}}</think>{}".format), "dropped a think block"),
    Wire("a trailing comma", rewritten(lambda text: text[:-1] + ",}"), "mended the JSON"),
    Wire("extra keys", rewritten(lambda text: text[:-1] + ', "mood": 1}'), "extra keys: mood"),
    Wire("missing keys", Answer('{"event": "news"}'), "keys are missing"),
    Wire(
        "just out of range",
        rewritten(lambda text: text.replace(": 1}", ": 0}")),
        "clipped",
        node="implication",
    ),
    Wire(
        "far out of range",
        rewritten(lambda text: text.replace(": 1}", ": 70}")),
        "from 1 to 5",
        node="implication",
    ),
    Wire(
        "JSON in reasoning_content",
        lambda _, right: Answer(reasoning=right),
        "from reasoning_content",
    ),
    Wire("cut-off JSON", lambda _, right: Answer(right[:-9], "length"), "cut off"),
    Wire("whitespace until length", Answer("{" + " \n" * 900, "length"), "cut off"),
    Wire("thought until length", thinks_at_length, "thought until", node=None),
    Wire("null content", message(), "is empty"),
    Wire("empty at a low temperature", empty_when_cold, "is empty"),
    Wire("endless nesting", Answer('{"a":' * 5_000), "deeply nested"),
    Wire(
        "prose for ever",
        Answer("Sure, happy to help!"),
        "not a JSON object",
        ModelAnswerError,
        None,
        3,
    ),
    Wire(
        "a refusal", message(refusal="I cannot."), "refused to answer: I cannot", ModelAnswerError
    ),
    Wire("a filtered answer", Answer("", "content_filter"), "content_filter", ModelAnswerError),
    Wire("a filtered prompt", error(400, "content_filter"), "content filter", ModelAnswerError),
    # The streamed reply.
    Wire(
        "a cut stream",
        Raw(events=[piece("Well I never did hear")], cut=True),
        "was cut",
        node="response",
    ),
    Wire(
        "a stream with no finish",
        Raw(events=[piece("Well I never did hear")]),
        "was cut",
        node="response",
    ),
    Wire(
        "cut streams for ever",
        Raw(events=[piece("Well")], cut=True),
        "was cut",
        ModelUnavailableError,
        "response",
        3,
    ),
    Wire("an empty stream", Raw(events=["[DONE]"]), "empty stream", node="response"),
    Wire(
        "an error in a stream",
        Raw(events=[piece("Well"), {"error": {"message": "GPU fell over"}}]),
        "GPU fell over",
        node="response",
    ),
    Wire("garbage in a stream", Raw(events=["{oops"]), "unusable response", node="response"),
    Wire(
        "a spoken think block",
        Answer(f"<think>She must sound very afraid now.</think>{REPLY}"),
        "own words",
        node="response",
    ),
    Wire("an empty reply", empty_when_cold, "no spoken words", node="response"),
    Wire("empty replies for ever", Answer(""), "no usable reply", ModelAnswerError, "response", 3),
]


@pytest.fixture(scope="module")
def clean():
    """The turn that a sound server gives."""
    with Engine(script(), db=":memory:", embeddings=SharedWords()) as engine:
        return say(engine)


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_wire_fault(fault, clean, serve, make_engine):
    spoiled = []

    def hook(received):
        # Without a schema the server cannot tell the node, so the clean turn's answers are used.
        asked = [m["content"] for m in received.body["messages"]]
        node, right = next(
            (
                (run.node, call.raw)
                for run in clean.trace
                for call in run.calls
                if any(text.endswith(call.prompt[-1].content) for text in asked)
            ),
            (received.node, None),
        )
        right = right or script().answer(received.request).text
        due = fault.node is None or (node == fault.node and len(spoiled) < fault.requests)
        reply = fault.reply if due else None
        if reply := reply(received, right) if callable(reply) else reply:
            spoiled.append(received)
        return reply or Answer(right)

    engine = make_engine("m", base_url=serve(hook=hook).url)
    session = engine.start(SCENARIO)
    if fault.raises:
        with pytest.raises(fault.raises, match=fault.says):
            session.say(LINE)
        for view in (session, engine.resume(session.id)):
            assert (view.turns, view.emotions) == ([], session.initial)
    else:
        turn = session.say(LINE)
        assert (turn.reply, turn.delta, turn.missing) == (REPLY, clean.delta, {})
        assert turn.appraisals == clean.appraisals
        notes = [run.note or "" for run in turn.trace]
        notes += [n for run in turn.trace for c in run.calls for n in (*c.retries, *c.repairs)]
        assert fault.says in "\n".join(notes)
    assert len(spoiled) == fault.requests


def test_a_silent_server_times_out(server, connect):
    server.hook = lambda received: server.closing.wait() and None
    with pytest.raises(ModelUnavailableError, match=r"timed out after 0\.05 s.*Tried 2 times"):
        say(connect(timeout=0.05, retries=1))


def test_a_server_that_has_gone_is_named_as_the_cause(make_engine):
    with Loopback() as server:
        engine = make_engine("m", base_url=server.url)
        session = engine.start(SCENARIO)
        first = session.say("Hello.")
    with pytest.raises(ModelUnavailableError, match="Is the server running"):
        session.say(LINE)
    assert engine.resume(session.id).turns == [first]


def test_a_base_url_without_v1_gets_it(server, make_engine):
    server.hook = lambda got: None if got.path.startswith("/v1/") else Raw("Not Found", 404)
    turn = say(make_engine("m", base_url=server.url.removesuffix("/v1")))
    assert "adding /v1" in calls_of(turn, "trigger")[0].retries[0]
    assert {got.path for got in server.requests[1:]} == {"/v1/chat/completions"}


def test_a_repair_starts_with_a_system_message_and_alternates(server, connect):
    prose = at("trigger", Answer("Sure!"), times=2)
    server.hook = lambda got: error(401, "") if strict_about_roles(got.body) else prose(got)
    calls = calls_of(say(connect()), "trigger")
    assert [len(call.prompt) for call in calls] == [2, 4, 4]
    assert "not a JSON object" in calls[-1].prompt[-1].content


def test_a_models_name_is_not_taken_for_a_complaint(server, make_engine):
    server.hook = at("trigger", error(400, "Bad response_format type"), times=1)
    make_engine("low-temperature", base_url=server.url).diagnose()
    retried = server.requests[2].body
    assert (json_format(retried), retried.get("temperature")) == ("json_object", 0.2)


def test_a_step_down_that_did_not_help_is_forgotten(server, connect):
    session, seen = connect().start(SCENARIO), count()
    server.hook = lambda got: error(400, "Down for repairs") if next(seen) < 3 else None
    with pytest.raises(ModelSetupError, match="Down for repairs"):
        session.say(LINE)
    turn = session.say(LINE)
    assert json_format(calls_of(turn, "trigger")[0].settings) == "json_schema"


def test_an_overflow_drops_the_oldest_turns(server, connect):
    session = connect(memory=False).start(SCENARIO)
    session.say("The lift is broken.")
    session.say("The kettle is on.")
    server.hook = lambda got: error(400, OVERFLOW) if "lift is" in json.dumps(got.body) else None
    prompt = calls_of(session.say(LINE), "response")[-1].prompt_text
    assert "kettle is on" in prompt
    assert "lift is" not in prompt


def test_a_prompt_that_ollama_cut_silently_is_an_overflow(server, make_engine):
    server.hook = at("trigger", Answer("{}", usage=Usage(input_tokens=1_024)))
    with pytest.raises(ContextOverflowError, match="OLLAMA_CONTEXT_LENGTH"):
        say(make_engine("ollama:m", base_url=server.url))


def test_a_listener_is_told_when_a_cut_reply_starts_again(server, connect):
    cut = Raw(events=[piece("Well I never did hear such a thing")], cut=True)
    server.hook = at("response", cut, times=1)
    events = list(connect().start(SCENARIO).stream(LINE))
    [restart] = [i for i, event in enumerate(events) if isinstance(event, ReplyRestarted)]
    after = "".join(event.text for event in events[restart:] if isinstance(event, ReplyText))
    assert after == events[-1].turn.reply == "I see."


def test_lone_surrogates_and_nuls_reach_neither_the_wire_nor_the_store(server, connect):
    server.hook = at("response", Answer("Oh \ud83d no\x00."))
    engine = connect()
    session = engine.start(SCENARIO)
    session.say("Bad \ud83d news.")
    [turn] = engine.resume(session.id).turns
    assert turn.reply.startswith("Oh")
    assert not {"\ud83d", "\x00"} & set(turn.reply + turn.input + calls_of(turn, "response")[0].raw)


@pytest.mark.parametrize("reply", [error(500, "Oops"), Answer("Sure!")], ids=["down", "prose"])
def test_a_failed_appraiser_is_marked_missing(reply, server, connect):
    server.hook = at("coping", reply)
    turn = say(connect())
    assert [name for name, made in turn.appraisals.items() if made is None] == ["coping"]
    assert list(turn.missing) == ["coping"]
    assert turn.reply


def test_a_turn_needs_at_least_one_appraiser(server, connect):
    server.hook = lambda got: None if got.node == "trigger" else error(500, "Oops")
    with pytest.raises(ModelUnavailableError, match="All four appraisers failed"):
        say(connect())
