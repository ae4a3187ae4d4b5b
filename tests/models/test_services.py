"""Real services' ways, each on a mock that is built from the report that its name gives."""

import json

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage

from cpm_graph import (
    ContextOverflowError,
    Engine,
    ModelAnswerError,
    ModelSetupError,
    ModelUnavailableError,
)
from cpm_graph.domain.trace import Usage
from cpm_graph.models.remote.ollama import was_cut
from cpm_graph.models.requests import Answer
from cpm_graph.testing import ScriptedModel
from evals.loopback import Raw
from tests.models.wire import LINE, SCENARIO, at, calls_of, error, piece, say

USUAL = "I see."
SO_FAR = piece("I see. But what")


def failing(status, **said):
    return Raw({"error": said}, status)


def stream(*events):
    return Raw(events=[*events, "[DONE]"])


def delta(finish=None, **said):
    return {"choices": [{"index": 0, "delta": said, "finish_reason": finish}]}


def counts(read, written, total=None):
    total = total or read + written
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": total}


NO_CREDIT = "Your team has either used all available credits or reached its monthly limit."
FLAGGED = failing(403, message="input was flagged", metadata={"reasons": ["self-harm"]})
LM_STUDIO = "the model is loaded with context length of only 2048 tokens"
REFUSALS = {
    "HKUDS/Vibe-Trading#308": (stream(SO_FAR, delta("SAFETY")), ModelAnswerError, "SAFETY"),
    "Gemini's filter": (
        stream(SO_FAR, {"choices": [{"index": 0, "finish_reason": "content_filter: PROHIBITED"}]}),
        ModelAnswerError,
        "PROHIBITED",
    ),
    "OpenRouter's moderation": (FLAGGED, ModelAnswerError, "self-harm"),
    "claude-quickstarts#229": (
        error(400, "credit balance is too low"),
        ModelSetupError,
        "no credit",
    ),
    "continue#10373": (error(429, NO_CREDIT), ModelSetupError, "no credit"),
    "warp#14863": (error(403, NO_CREDIT), ModelSetupError, "no credit"),
    "langchain4j#5813": (
        stream(delta(refusal="I will not do that."), delta("stop")),
        ModelAnswerError,
        "refused to answer: I will not",
    ),
    "dyad#925": (Raw(events=[{"error": LM_STUDIO}]), ContextOverflowError, "2048"),
    "llama.cpp#19774": (
        error(500, "Context size has been exceeded."),
        ContextOverflowError,
        "size",
    ),
    "cline#3120": (error(400, "maximum prompt length is 131072"), ContextOverflowError, "131072"),
    "shell_gpt#653": (
        error(429, "Request too large for m on tokens per min: Limit 600, Requested 12328."),
        ContextOverflowError,
        "Limit 600",
    ),
}


@pytest.mark.parametrize("source", REFUSALS)
def test_what_no_retry_can_mend_is_named_at_once(source, server, connect):
    sent, kind, words = REFUSALS[source]
    server.hook = at("response", sent)
    with pytest.raises(kind, match=words):
        (session := connect(memory=False).start(SCENARIO)).say(LINE)
    assert (session.length, sum(got.node == "response" for got in server.requests)) == (0, 1)


def test_a_filtered_answer_may_have_no_message(server, connect):
    server.hook = at("trigger", Raw({"choices": [{"index": 0, "finish_reason": "SAFETY"}]}))
    with pytest.raises(ModelAnswerError, match="SAFETY"):
        say(connect())
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "last",
    [
        delta("error") | {"usage": dict.fromkeys(counts(0, 0))},  # maximhq/bifrost#5425
        delta("abort"),
        delta("insufficient_system_resource"),
        {"choices": [delta("stop")["choices"][0] | {"native_finish_reason": "network_error"}]},
    ],
)
def test_an_interrupted_reply_is_never_stored(last, server, connect):
    server.hook = at("response", stream(SO_FAR, last))
    with pytest.raises(ModelUnavailableError, match="interrupted"):
        say(connect())


THOUGHT = [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}]
STREAMS = {
    "oh-my-pi#9609": (stream(piece("I see."), piece(" What now?")), "I see. What now?", (0, 0)),
    "ogx#5122": (
        stream(
            *(
                piece(t, f) | {"usage": counts(100, n)}
                for t, f, n in [("I", None, 2), (" see.", "stop", 6)]
            )
        ),
        "I see.",
        (100, 6),
    ),
    "clarifai-python#978": (
        stream(piece("No.", "stop") | {"usage": counts(100, 20, 620)}),
        "No.",
        (100, 520),
    ),
    "litellm#16272": (
        stream(delta(content=THOUGHT), delta("stop", content=[{"type": "text", "text": "No."}])),
        "No.",
        (0, 0),
    ),
    "go-moonshot#17": (
        stream(
            piece("No."), {"choices": [delta("stop")["choices"][0] | {"usage": counts(19, 13)}]}
        ),
        "No.",
        (19, 13),
    ),
}


@pytest.mark.parametrize("source", STREAMS)
def test_a_stream_gives_its_words_and_counts(source, server, connect):
    sent, reply, tokens = STREAMS[source]
    server.hook = at("response", sent)
    [call] = calls_of(turn := say(connect()), "response")
    assert (turn.reply, call.retries) == (reply, ())
    assert (call.usage.input_tokens, call.usage.output_tokens) == tokens


def read(body):
    return len(json.dumps(body["messages"])) // 4


def over(limit, words):
    def refusal(body):
        sizes = {"limit": limit, "read": read(body), "most": body["max_tokens"]}
        total = sizes["read"] + sizes["most"]
        return total > limit and error(400, words.format(total=total, **sizes))

    return refusal


STUB = Answer("I just do not", "length", usage=Usage(input_tokens=900, output_tokens=246))
UNVERIFIED = json.dumps({"error": {"message": "You must be verified to stream this model"}})
# Each refuses some requests. The last column must hold of the last request with a schema.
SETTINGS = {
    "Resume-Matcher#747": (
        lambda b: (
            b["max_tokens"] < 3_000 and error(400, "max_tokens or model output limit was reached")
        ),
        lambda b: b["max_tokens"] > 8_000,
    ),
    "hindsight#3365": (lambda b: b["max_tokens"] < 1_500 and b.get("stream") and STUB, bool),
    "vllm#20409": (
        over(
            1_900,
            "maximum context length is {limit} tokens. "
            "({read} in the messages, {most} in the completion)",
        ),
        lambda b: b["max_tokens"] + read(b) <= 1_900,
    ),
    "vllm#42474": (
        over(
            1_900,
            "maximum context length is {limit} tokens. However, you requested {most} output "
            "tokens and your prompt contains {read} input tokens",
        ),
        bool,
    ),
    "koassistant#106": (
        over(1_900, "Request too large for m: Limit {limit}, Requested {total}"),
        bool,
    ),
    "openclaude#1125": (
        lambda b: b["max_tokens"] > 900 and error(402, "fewer max_tokens, but can only afford 900"),
        lambda b: b["max_tokens"] <= 900,
    ),
    "litellm#21016": (
        lambda b: (
            "minimum" in str(b)
            and error(400, "For 'integer' type, properties maximum, minimum are not supported")
        ),
        bool,
    ),
    "litellm#15097": (
        lambda b: "top_p" in b and error(400, "temperature and top_p cannot both be specified"),
        lambda b: "temperature" in b,
    ),
    "lamb#27": (
        lambda b: (
            b.get("stream")
            and failing(400, message="Provider returned error", metadata={"raw": UNVERIFIED})
        ),
        bool,
    ),
}


@pytest.mark.parametrize("source", SETTINGS)
def test_only_the_setting_that_was_refused_is_given_up(source, server, connect):
    refusal, holds = SETTINGS[source]
    server.hook = lambda got: refusal(got.body) or None
    turn = say(connect())
    *_, last = (got.body for got in server.requests if got.node != "response")
    assert (turn.reply, turn.missing) == (USUAL, {})
    assert any(call.retries for run in turn.trace for call in run.calls)
    assert last["response_format"]["type"] == "json_schema" and holds(last)


@pytest.mark.parametrize(
    "once",
    [
        failing(400, code="json_validate_failed", message="Failed to generate JSON"),
        error(400, "Something passing went wrong"),
    ],
)
def test_one_bad_request_does_not_cost_the_schema(once, server, connect):
    right, refuse = Answer(calls_of(say(connect()), "trigger")[0].raw), at("trigger", once, times=1)
    server.hook = lambda got: right if "json_object" in str(got.body) else refuse(got)
    turn = say(connect(), LINE)
    assert calls_of(turn, "critic")[0].settings["response_format"]["type"] == "json_schema"


@pytest.mark.parametrize(
    "body",
    [
        json.dumps([{"error": {"message": "x" * 600, "details": [{"retryDelay": "0.2s"}]}}]),
        json.dumps({"error": {"message": "Please try again in 200ms."}}),
    ],
    ids=["jp#1061", "eliza#4040"],
)
def test_a_wait_may_be_given_in_the_body(body, server, connect):
    server.hook = at("trigger", Raw(body, 429), times=1)
    assert "Waited 0.2 s" in calls_of(say(connect()), "trigger")[0].retries[0]


def test_azure_gets_the_version_that_it_names_unless_one_was_chosen(
    server, make_engine, monkeypatch
):
    old = error(400, "enabled only for api versions 2024-12-01-preview and later")
    server.hook = lambda got: None if "2024-12-01-preview" in got.path else old
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url.removesuffix("/v1"))
    assert say(make_engine("azure:o1", api_key="a-key-for-azure")).reply
    monkeypatch.setenv("OPENAI_API_VERSION", "2024-02-01")
    with pytest.raises(ModelSetupError, match="OPENAI_API_VERSION"):
        say(make_engine("azure:o1", api_key="a-key-for-azure"))


@pytest.mark.parametrize(
    ("chars", "tokens", "context", "is_cut"),
    [
        (21_000, 4_000, 4_096, True),
        (6_800, 1_500, 1_500, True),
        (8_400, 512, 0, True),
        (8_400, 2_000, 4_096, False),
        (8_400, 90, 4_096, False),
    ],
)
def test_ollamas_silent_cuts_show_in_its_counts(chars, tokens, context, is_cut):
    assert was_cut(chars, tokens, context) == is_cut


@pytest.mark.parametrize(
    "about", [{"done_reason": "length"}, {"stop_reason": "model_context_window_exceeded"}]
)
def test_a_model_objects_cut_reply_ends_at_its_last_sentence(about, make_engine):
    cut = AIMessage("I see. But what about my", response_metadata=about)
    speaker = GenericFakeChatModel(messages=iter([cut]), disable_streaming=True)
    turn = say(make_engine(node_models={"response": speaker}))
    assert (turn.reply, calls_of(turn, "response")[0].finish) == ("I see.", "length")


def test_a_database_url_may_name_another_driver(tmp_path):
    with Engine(ScriptedModel(), db=f"sqlite+aiosqlite:///{tmp_path}/a.db") as engine:
        say(engine)
    with Engine(db=tmp_path / "a.db") as engine:
        assert engine.sessions()[0].turns == 1


def answering(step, confidence="90"):
    change = '{"cause": "c", "step": %s, "confidence": %s}'
    return '{"anger": ' + change % (step, confidence) + "}"


ANGRY = {"persona": {"name": "Al", "role": "r", "background": "b"}, "taxonomy": ["anger"]}


@pytest.mark.parametrize(
    ("raw", "step", "confidence"),
    [
        *((answering(s), -1, 0.9) for s in ("\u22121", "\u20131", '"\u22121"', "- 1", "-1,0")),
        (answering("+1"), 1, 0.9),
        (answering("-0,5"), -0.5, 0.9),
        *((answering(1, c), 1, 0.8) for c in ('"80%"', "80%", "0.8")),
        (answering(1, "1.0"), 1, 1.0),
        *((answering(1, c), 1, 0.5) for c in ("null", '"high"')),
    ],
)
def test_a_repair_keeps_a_values_meaning(raw, step, confidence, make_engine):
    turn = make_engine(ScriptedModel(integration=[raw])).start(ANGRY).observe("It is late.")
    assert (turn.changes["anger"].step, turn.changes["anger"].confidence) == (step, confidence)


@pytest.mark.parametrize(
    ("line", "span", "found"),
    [
        ("We never recieved your order.", "never received your order", "never recieved your order"),
        ('Your order is "lost" again.', "order is 'lost' again", 'order is "lost" again'),
        ("Your order, sadly, is late.", "order sadly is late", "order, sadly, is late"),
        ("Your order is very, very late.", "Your order ... late", "Your order is very, very late"),
        ("Your order is late.", "\u00aborder is late\u00bb", "order is late"),
        ("Your order is 15 days late.", "order is 5 days late", None),
        ("It is seventeen days late.", "It is seventy days late", None),
        ("Your order is late.", "the cat is out", None),
    ],
)
def test_a_span_with_a_small_change_costs_no_call(line, span, found, make_engine):
    turn = make_engine(ScriptedModel(trigger={"span": span})).start(ANGRY).observe(line)
    assert (turn.trigger.span, bool(turn.critic.revisions)) == (found or line, not found)
