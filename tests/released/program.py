"""A program written against release 0.1.0, which every later release must run as it stands.

    python program.py SCRATCH_FOLDER

It uses only what that release documents, and asserts what its manual promises. Results may gain
keys and attributes. It downloads nothing, and talks only to servers that it starts on loopback.
"""

import asyncio
import csv
import gc
import io
import json
import os
import re
import subprocess
import sys
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit
from xml.etree import ElementTree

import openai
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.embeddings import Embeddings
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

import cpm_graph
from cpm_graph import (
    AsyncEngine,
    AsyncSession,
    BudgetError,
    ConflictError,
    ContextOverflowError,
    CpmError,
    Debrief,
    Engine,
    InputError,
    ModelAnswerError,
    ModelError,
    ModelSetupError,
    ModelUnavailableError,
    NodeFinished,
    NotFoundError,
    Persona,
    ReplyRestarted,
    ReplyText,
    Scenario,
    Session,
    SessionEndedError,
    StoreError,
    Turn,
    TurnContext,
    TurnFinished,
    build_graph,
    debrief,
    load_persona,
    load_scenario,
)
from cpm_graph.cli.main import main as command_line
from cpm_graph.testing import ScriptedModel
from cpm_graph.world import Chatbot, Group, Town, converse, other_side

TOKEN = "the-owners-token-for-tests"
LINE, REPLY, SECRET = "The engineer is not coming.", "Is that so?", "I tried to open it myself."
PERSONA = {
    "name": "Ana Reis",
    "role": "owner of a cafe",
    "background": "Her coffee machine has been broken for nine days.",
    "traits": ["blunt"],
    "sample_lines": ["Nine days!"],
    "speaking_style": "Short sentences.",
    "goals": [{"hope": "It is mended today.", "fear": "I lose my regulars."}, "I am believed."],
    "values": ["Promises are kept."],
    "baseline": {"fear": 1.5},
    "temperament": {"reactivity": 1, "persistence": 2},
    "memories": ["The engineer did not come on Monday.", "My regulars went next door."],
}
CASE = {
    "persona": PERSONA,
    "title": "The coffee machine",
    "domain": "customer service",
    "brief": "Tell her that nobody can come.",
    "setting": "A phone call.",
    "user_role": "support agent",
    "emotions": {"anger": 2},
    "opening": "At last.",
    "rubric": {
        "name": "Manners",
        "items": [{"name": "candour", "description": "Says it plainly.", "examples": ["No."]}],
    },
    "facts": [
        {"topic": "my order number", "text": "It's 40417.", "asked_by": ["Which order?"]},
        {"topic": "something about the machine", "text": SECRET, "when": {"trust": "at least 3"}},
    ],
    "endings": [{"name": "hangs up", "when": {"anger": {"at_least": 4.9}}, "text": "She goes."}],
    "turns": [
        {"say": LINE, "expect": {"anger": "up"}},
        {"event": "Hold music plays.", "minutes": 10},
    ],
}
BEN = {"name": "Ben Cole", "role": "waiter", "background": "Works in the cafe."}
GROUP = {
    "title": "The cafe",
    "user_role": "support agent",
    "members": [{"persona": PERSONA}, {"persona": BEN}],
    "turns": [{"say": LINE, "heard_by": "Ana", "expect": {"Ana": {"anger": "up"}}}],
}
WORLD = {
    "title": "The lane",
    "ticks": 2,
    "places": [
        {"name": "the cafe", "activities": [{"name": "wipe the tables", "minutes": 60}]},
        {"name": "the shop", "activities": [{"name": "buy beans", "costs": 2, "gives": "beans"}]},
    ],
    "residents": [
        {
            "persona": PERSONA,
            "place": "the cafe",
            "money": 5,
            "wants": [{"problem": "The tin is empty.", "goal": "get beans", "item": "beans"}],
        },
        {"persona": BEN, "place": "the cafe"},
    ],
    "news": [{"text": "The bridge is shut.", "tick": 1, "told_to": "Ben"}],
}
CHECKS = {
    "relevance": "novelty pleasantness goal_relevance",
    "implication": "cause_self cause_other cause_circumstances near_consequences "
    "far_consequences expectedness goal_support urgency",
    "coping": "control power adjustment",
    "normative": "external_standards internal_standards",
}
NODES = ["recall", "trigger", *CHECKS, "peer_review", "integration", "critic", "response", "norm"]
TURN = (
    "index kind speaker input minutes reply direction emotions delta decay mood trigger appraisals "
    "review changes critic missing recalled norm unlocked disclosed ending usage"
)
USAGE = "calls input_tokens cached_tokens output_tokens cost"
INFO = "title persona turns created forked_from"
DEBRIEF = (
    "session title persona model notice opening lines trajectory turning_points ending facts "
    "rubric skills panas memory"
)


# Stand-ins for the models


class SharedWords(Embeddings):
    """Texts are close when they share words."""

    def embed_query(self, text):
        vector = [0.0] * 64
        for word in re.findall(r"\w{3,}", text.lower()):
            vector[zlib.crc32(word.encode()) % len(vector)] += 1
        return vector

    def embed_documents(self, texts):
        return [self.embed_query(text) for text in texts]


def first_choice(prompt):
    return {"choice": re.search(r'The choices: "(.*?)"', prompt)[1]}


def scripted(**script):
    usual = {"integration": {"anger": 0.5}, "response": REPLY, "choice": first_choice}
    return ScriptedModel(**usual | script)


def engine_on(model=None, **options):
    return Engine(model or scripted(), **{"db": ":memory:", "embeddings": SharedWords()} | options)


def bad_news(prompt):
    return {"news": 0.97} if prompt.endswith("Kind:") else {"bad": 0.5, "worse": 0.1, "high": 0.2}


def filled(schema, name="", within=""):
    """An answer that fits the schema: a little more anger, and nothing else of note."""
    match schema["type"]:
        case "object":
            return {key: filled(inner, key, name) for key, inner in schema["properties"].items()}
        case "array":
            return []
        case "boolean":
            return True
        case "integer" | "number" if name == "step":
            return 0.5 if within == "anger" else 0
        case "integer" | "number":
            return (schema.get("minimum", 0) + schema.get("maximum", 0)) // 2
        case _ if name == "span":
            return "engineer"  # so every line that is sent to the endpoint holds this word
        case _:
            return schema.get("enum", ["words"])[0 if name == "choice" else -1]


class OpenAIProtocol(BaseHTTPRequestHandler):
    """The model `busy` always fails, and `locked` refuses every key."""

    def log_message(self, *_):
        pass

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.heard.append(asked | {"key": self.headers["Authorization"]})
        if status := {"busy": 503, "locked": 401}.get(asked.get("model")):
            return self.answer(json.dumps({"error": {"message": "No."}}), status=status)
        if "/embeddings" in self.path:
            vectors = SharedWords().embed_documents(asked["input"])
            data = [{"index": n, "embedding": vector} for n, vector in enumerate(vectors)]
            return self.answer(json.dumps({"object": "list", "data": data}))
        schema = asked.get("response_format", {}).get("json_schema", {}).get("schema")
        said = {"role": "assistant", "content": json.dumps(filled(schema)) if schema else REPLY}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        choice = {"index": 0, "finish_reason": "stop"}
        choice["delta" if asked.get("stream") else "message"] = said
        body = json.dumps({"id": "1", "model": "tiny", "choices": [choice], "usage": usage})
        if asked.get("stream"):
            return self.answer(f"data: {body}\n\ndata: [DONE]\n\n", "text/event-stream")
        return self.answer(body)

    def answer(self, text, kind="application/json", status=200):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())


@contextmanager
def model_server():
    """It has a `url`, the `flags` that choose it, and the requests that it `heard`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), OpenAIProtocol) as server:
        server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        server.flags = ["--model", "tiny", "--base-url", server.url, "--embeddings", "words"]
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


# Ways to drive the product


def environment(folder):
    """Keeps every file in the folder, and finds the same package in a child process."""
    theirs = r"CPM_|OPENAI_|AZURE_|OLLAMA_|LANGSMITH_|LANGCHAIN_|(?i:\w+_proxy$)"
    return {name: value for name, value in os.environ.items() if not re.match(theirs, name)} | {
        "PYTHONPATH": str(Path(cpm_graph.__file__).resolve().parents[1]),
        "XDG_DATA_HOME": str(folder / "data"),
        "XDG_STATE_HOME": str(folder / "state"),
        "CPM_DB": str(folder / "default.db"),
        "CPM_CACHE": str(folder / "cache"),
        "HF_HUB_OFFLINE": "1",
    }


@contextmanager
def practice_room(folder, *flags):
    """Starts `serve`, and gives a function that waits for its address."""
    command = [sys.executable, "-m", "cpm_graph", "serve", "--port", "0", "--json", *flags]
    variables = environment(folder) | {"CPM_TOKEN": TOKEN}
    with subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE) as process:
        try:
            yield lambda: json.loads(process.stdout.readline())["url"]
        finally:
            process.kill()


class Client:
    """`client("POST /api/...", body, status)` gives JSON, a list of events, or text."""

    def __init__(self, url, token=TOKEN):
        self.url, self.token = url, token

    def __call__(self, route, body=None, status=200, headers=None):
        sent = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if isinstance(body, dict):
            body, sent["Content-Type"] = json.dumps(body), "application/json"
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=60)
        try:
            connection.request(*route.split(), body, sent | (headers or {}))
            answer = connection.getresponse()
            text, kind = answer.read().decode(), answer.getheader("Content-Type", "")
        finally:
            connection.close()
        assert answer.status == status, (route, answer.status, text)
        if status >= 400:
            has(json.loads(text)["error"], "type message faults")
        if "event-stream" in kind:
            return [json.loads(data) for data in re.findall(r"^data: (\{.*)$", text, re.M)]
        return json.loads(text) if text and "json" in kind else text


def cli(*words, status=0, typed=""):
    """What the command prints on standard output."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.StringIO(typed)):
        try:
            ended = command_line([str(word) for word in words])
        except SystemExit as stop:
            ended = stop.code
    assert ended == status, (words, ended, err.getvalue())
    return out.buffer.getvalue().decode()


def cli_lines(*words, **more):
    return [json.loads(line) for line in cli(*words, "--json", **more).splitlines()]


def cli_json(*words, **more):
    [only] = cli_lines(*words, **more)
    return only


def has(thing, names):
    """Asserts that a dict has these keys, or anything else these attributes."""
    holds = thing.__contains__ if isinstance(thing, dict) else lambda name: hasattr(thing, name)
    lacking = [name for name in names.split() if not holds(name)]
    assert not lacking, f"{type(thing).__name__} lacks {lacking}"
    return thing


@contextmanager
def raises(kind, saying=""):
    try:
        yield
    except kind as error:
        assert saying in str(error), error
    else:
        raise AssertionError(f"{kind.__name__} was not raised")


def written(name, content):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return path


def streamed_text(events):
    text = ""
    for event in events:
        if isinstance(event, ReplyText):
            text += event.text
        elif isinstance(event, ReplyRestarted):
            text = ""
    return text


# The library


def names_and_files():
    imported = {
        name
        for name, value in globals().items()
        if not name.startswith("_") and value is getattr(cpm_graph, name, None)
    }
    assert len(imported) == 29 and imported <= set(cpm_graph.__all__)
    families = {
        CpmError: (InputError, ConflictError, StoreError, BudgetError, ModelError),
        InputError: (NotFoundError, SessionEndedError),
        ValueError: (InputError,),
        ModelError: (
            ModelSetupError,
            ModelUnavailableError,
            ModelAnswerError,
            ContextOverflowError,
        ),
    }
    assert all(issubclass(kind, base) for base, kinds in families.items() for kind in kinds)

    assert isinstance(load_persona("rosa-okafor"), Persona)
    assert load_persona("ana.json") == Persona(**PERSONA)
    assert load_scenario("biopsy-results").persona.name == "Rosa Okafor"
    scenario = has(load_scenario("case.json"), " ".join(CASE) + " taxonomy dynamics")
    assert scenario == Scenario(**CASE)
    has(scenario.persona, " ".join(PERSONA))
    loose = written("loose.yaml", "persona: ana.json\nTaxonomy: Ekman\nTurns: Hello.\n")
    assert load_scenario(loose).turns[0].say == "Hello."
    with raises(InputError, "bad.yaml:2"):
        load_scenario("bad.yaml")
    with raises(NotFoundError):
        load_scenario("no-such-case")


def a_turn():
    amendment = {"check": "urgency", "rating": 5, "reason": "It cannot wait."}
    model = scripted(
        trigger={"topics": ["my order number"]},
        implication={"goal_support": 1},
        peer_review={"amendments": [amendment]},
    )
    with engine_on(model) as engine:
        session = engine.start(CASE)
        assert (session.initial["anger"], session.initial["fear"]) == (2, 1.5)
        turn = session.say(LINE, minutes=2)
    assert isinstance(turn, Turn)
    has(has(turn, f"{TURN} trace").model_dump(), f"{TURN} trace")
    assert (turn.index, turn.kind, turn.speaker, turn.minutes) == (1, "speech", "user", 2)
    assert (turn.input, turn.reply, turn.ending, turn.missing) == (LINE, REPLY, None, {})
    assert turn.delta["anger"] == 0.5 and turn.decay["anger"] < 0 and -1 <= turn.mood < 0
    for label, old in session.initial.items():
        assert abs(old + turn.decay[label] + turn.delta[label] - turn.emotions[label]) < 0.002
        has(turn.changes[label], "step cause confidence")
    has(turn.trigger, "span event actor target act goals grounding understanding cues weight")
    for name, checks in CHECKS.items():
        has(has(turn.appraisals[name], "summary").ratings, checks)
    assert has(turn.appraisals["implication"].ratings["goal_support"], "reason").value == 1
    assert [(made.check, made.before, made.after) for made in turn.review] == [("urgency", 3, 5)]
    assert (turn.critic.verdict, turn.critic.revisions, turn.critic.findings) == ("accepted", 0, ())
    assert turn.recalled[0].text == PERSONA["memories"][0]
    assert turn.norm.text and turn.recalled[0].id in turn.norm.memories
    assert turn.unlocked == () and set(turn.disclosed) <= {"my order number"}
    assert has(turn.usage, USAGE).calls == len(model.prompts()) and turn.usage.cost is None
    assert [run.node for run in turn.trace if run.node in NODES] == NODES
    analysis = next(run for run in turn.trace if run.node == "trigger")
    has(analysis, "round status note inputs result seconds")
    call = has(analysis.calls[0], "model prompt settings raw retries repairs error usage")
    assert LINE in call.prompt_text and LINE in model.prompts("trigger")[0]
    assert not any(SECRET in prompt for prompt in model.prompts())


def sessions():
    model = scripted(response=[REPLY, "Say that again."] + [REPLY] * 20)
    with engine_on(model, db="library.db", mode="fast") as engine:
        for source in ("biopsy-results", "case.json", Path("case.json"), Scenario(**CASE)):
            assert engine.start(source).turns == []
        session = engine.start(CASE, idempotency_key="start")
        assert isinstance(session, Session) and session.settings == engine.settings
        assert session.scenario.persona.name == "Ana Reis"
        assert engine.start(CASE, idempotency_key="start").id == session.id
        first = session.say(LINE, idempotency_key="one")
        assert session.say(LINE, idempotency_key="one") == first
        for wrong in ({"line": "Another.", "idempotency_key": "one"}, {"line": "x" * 4001}):
            with raises(InputError):
                session.say(**wrong)
        again = session.regenerate()
        assert (again.index, again.reply, again.emotions) == (1, "Say that again.", first.emotions)

        event = session.observe("The line crackles.", minutes=5, idempotency_key="two")
        assert (event.kind, event.speaker, event.reply) == ("event", None, None)
        assert session.observe("Nobody can come.", speaker="user").reply is None
        assert session.record_reply("Monday?").reply == session.turns[-1].reply == "Monday?"
        assert "Ana" in session.describe()
        assert [fact.text for fact in session.facts] == ["It's 40417."]
        by_hand = session.set_emotions({"trust": 4})
        assert (by_hand.kind, by_hand.unlocked) == ("set", ("something about the machine",))
        assert session.emotions["trust"] == 4 and SECRET in [fact.text for fact in session.facts]
        assert session.usage.calls == sum(turn.usage.calls for turn in session.turns) > 0

        panas = session.panas(at=1, seed=3)
        assert (len(panas.items), panas.positive, panas.negative) == (20, 30, 30)
        graph = session.memory_graph()
        assert len(graph.memories) >= 5 and graph.norms and graph.influential()[0].memory.text
        assert ElementTree.fromstring(graph.to_graphml()).tag.endswith("graphml")
        assert engine.resume(session.id[:8]).turns == session.turns and len(session.turns) == 4

        fork = session.fork(at=1)
        assert fork.turns == session.turns[:1] and len(fork.facts) == 1
        assert len(session.fork().turns) == 4
        later = session.follow_up(minutes=600)
        assert later.turns == [] and later.emotions["trust"] < 4 and len(later.facts) == 2
        assert len(later.memory_graph().memories) == len(graph.memories)
        assert session.follow_up({"persona": PERSONA}, minutes=1).scenario.title is None
        listed = {info.id: has(info, INFO) for info in engine.sessions()}
        assert (listed[fork.id].forked_from, listed[session.id].turns) == (session.id, 4)

        asked = len(model.prompts())
        replayed = engine.replay(session.id)
        assert (replayed.session, replayed.divergence, len(replayed.turns)) == (session.id, None, 4)
        assert has(engine.estimate(CASE), USAGE).calls > engine.estimate(CASE, reply=False).calls
        assert len(model.prompts()) == asked
        rerun = engine.rerun(fork.id)
        assert rerun.id != fork.id and rerun.turns[0].reply == "Say that again."
        assert all(has(found, "check detail advice").passed for found in engine.diagnose())

        stale = engine.resume(fork.id)
        assert fork.say("Hello.", speaker="Ben").speaker == "Ben"
        with raises(ConflictError):
            stale.say(LINE)
        assert stale.say(LINE).index == 3
        assert stale.set_emotions({"anger": 5}).ending.name == stale.ending.name == "hangs up"
        with raises(SessionEndedError):
            stale.say(LINE)
        assert stale.set_emotions({"anger": 2}).ending is stale.ending is None

        exported = json.loads(session.export("session.json"))
        assert has(exported, "format version session turns") == json.loads(session.export())
        assert engine.import_session("session.json").id != session.id
        turns = session.turns
        assert engine.delete(session.id) == session.id
        with raises(NotFoundError):
            engine.resume(session.id)
        assert engine.resume(fork.id).turns[0] == turns[0]
    other = engine_on()
    imported = other.import_session(Path("session.json"))
    assert (imported.id, imported.turns) == (session.id, turns)
    with raises(InputError):
        other.import_session(written("damaged.json", "{"))
    other.close()
    with raises(StoreError), engine_on(db=written("damaged.db", "No database. " * 99)) as broken:
        broken.sessions()


def streams_and_debriefs():
    replies = ["Well now, let me see about that, but as an AI I cannot."] + [REPLY] * 9
    model = scripted(response=replies, rubric={"skills": ["candour"]})
    with engine_on(model, mode="fast") as engine:
        session = engine.start(CASE)
        events = list(session.stream(LINE, speaker="user", minutes=1, idempotency_key="one"))
        assert isinstance(events[-1], TurnFinished) and events[-1].turn == session.turns[0]
        assert any(isinstance(event, ReplyRestarted) for event in events)
        assert streamed_text(events) == REPLY
        nodes = [event for event in events if isinstance(event, NodeFinished)]
        assert {"integration", "response"} <= {e.node for e in nodes if e.trace.status == "done"}
        for _ in session.stream("Never finished."):
            break
        played = [event.turn for event in session.play() if isinstance(event, TurnFinished)]
        assert [(turn.index, turn.kind, turn.minutes) for turn in played] == [(2, "event", 10)]
        assert list(session.play(reply=False)) == []

        assert debrief(session, tag=False).skills is None and not model.prompts("rubric")
        made = has(debrief(session), DEBRIEF)
        assert isinstance(made, Debrief) and len(made.trajectory) == 3
        assert has(made.turning_points[0], "span valence changes").line.text == LINE
        [skill] = made.skills
        assert (skill.name, skill.evidence[0].turn, skill.evidence[0].words) == ("candour", 1, LINE)
        assert LINE in made.to_html() and SECRET not in made.to_html()
        more = debrief(session, panas=True, secrets=True)
        assert [has(scores, "positive negative").turn for scores in more.panas] == [0, 2]
        assert has(more.facts[1], "topic guarded told_on").text == SECRET

        with ThreadPoolExecutor(2) as pool:
            assert set(pool.map(lambda line: engine.start(CASE).say(line).reply, "ab")) == {REPLY}


def pipeline_options():
    def said(model=None, case=CASE, **options):
        with engine_on(model, **options) as engine:
            return engine.start(case).say(LINE)

    def asked(turn):
        return {run.node for run in turn.trace if run.calls}

    with Engine(db=":memory:") as embedded, engine_on() as usual:
        assert (embedded.settings.mode, usual.settings.method) == ("full", "reasoned")
        own = usual.settings
        assert (own.mode, own.order, own.max_revisions, own.window) == ("full", "parallel", 2, 16)
        assert own.memory and own.norms and own.recall.limit == 5
    for wrong in ({"mode": "slow"}, {"no_such_option": 1}):
        with raises(InputError):
            engine_on(**wrong)

    routine = said(scripted(trigger={"weight": "routine"}), mode="auto")
    assert set(routine.delta.values()) == {0} and not asked(routine) & set(CHECKS)
    fast = said(mode="fast", memory=False, dynamics="halving")
    assert (asked(fast), fast.recalled, fast.norm) == ({"integration", "response"}, (), None)
    assert fast.emotions["fear"] == 1.25
    recalled = said(mode="fast", norms=False, recall={"recency": 0.5, "limit": 1})
    assert (len(recalled.recalled), recalled.norm) == (1, None)
    with engine_on(scripted(integration={"anger": 1}), preset="paper") as paper:
        assert (paper.settings.order, paper.settings.norms) == ("sequential", False)
        assert paper.start(CASE).say(LINE).emotions["anger"] == 3

    objection = {"proportion": {"passes": False, "stage": "integration", "reason": "Too much."}}
    critic = said(scripted(critic=objection), max_revisions=1, order="sequential").critic
    assert (critic.verdict, critic.revisions) == ("exhausted", 1)
    assert has(critic.findings[0], "check stage").feedback == "Too much."
    lame = said(scripted(coping=ModelUnavailableError("Down.")), retries=0)
    assert list(lame.missing) == ["coping"] and lame.appraisals["coping"] is None

    with engine_on(model := scripted(), mode="fast", window=2, memory=False) as engine:
        session = engine.start(CASE)
        for line in ("Alpha.", "Beta.", "Gamma.", "Delta."):
            session.observe(line)
        assert "Alpha." in model.prompts()[1] and "Alpha." not in model.prompts()[-1]

    own = {"persona": BEN, "taxonomy": ["anger", {"name": "homesickness", "like": "sadness"}]}
    priced = said(
        case=own,
        mode="fast",
        node_models={"response": ScriptedModel(response="From the other.")},
        prices={"input": 2, "output": 8, "cached": 0.5},
    )
    assert (list(priced.emotions), priced.reply) == (["anger", "homesickness"], "From the other.")
    used = priced.usage
    assert abs(used.cost - (2 * used.input_tokens + 8 * used.output_tokens) / 1e6) < 1e-9

    for kind, model, options in (
        (BudgetError, None, {"max_calls": 0}),
        (BudgetError, None, {"max_tokens": 1}),
        (ModelAnswerError, scripted(integration="Prose."), {}),
        (ContextOverflowError, scripted(integration=ContextOverflowError("Long.")), {}),
    ):
        with engine_on(model, mode="fast", **options) as engine:
            session = engine.start(CASE)
            with raises(kind):
                session.say(LINE)
            assert session.turns == engine.resume(session.id).turns == []

    written("mine/critic.md", '{% include "turn.md" %}\nBe fair to {{ name }}.')
    written("mine/coping.md", "{{ appraiser.question }} Can {{ name }} bear {{ latest.text }}")
    with engine_on(model := scripted(), prompts="mine", db="prompts.db") as engine:
        edited = engine.start(CASE)
        edited.say(LINE)
    assert "Be fair to Ana." in model.prompts("critic")[0]
    assert f"Can Ana bear {LINE}" in model.prompts("coping")[0]
    written("mine/critic.md", "Be harsh.")
    with engine_on(prompts=Path("mine"), db="prompts.db") as engine:
        found = engine.replay(edited.id).divergence
    assert (found.turn, found.node) == (1, "critic") and found.reason

    reader = scripted(next_words=bad_news, entailment=lambda line, hope: {"contradiction": 0.9})
    read = said(reader, method="readout")
    assert read.direction and read.appraisals["implication"].ratings["goal_support"].value < 3
    read = said(reader, method="readout", calibration="constants.json")
    assert read.appraisals["implication"].ratings["goal_support"].value > 3


def endpoints(server):
    class Nodes(BaseCallbackHandler):
        seen = []

        def on_chat_model_start(self, serialized, messages, *, metadata=None, **_):
            self.seen += metadata.values()

    key = "a-key-that-is-never-stored"
    reach = {"base_url": server.url, "api_key": key, "mode": "fast", "embeddings": "words"}
    with engine_on("tiny", **reach, callbacks=[Nodes()], timeout=30, concurrency=1) as engine:
        session = engine.start(CASE)
        turn = session.say(LINE)
        assert (turn.reply, turn.usage.input_tokens) == (REPLY, 100 * turn.usage.calls)
        assert key not in session.export() and server.heard[-1]["key"] == f"Bearer {key}"
        assert "response" in Nodes.seen and "words" in [asked["model"] for asked in server.heard]
    for model, kind, retries in (
        ("busy", ModelUnavailableError, 0),
        ("locked", ModelSetupError, 2),
    ):
        with engine_on(model, **reach, retries=retries) as engine, raises(kind):
            engine.start(CASE).say(LINE)
        assert [asked["model"] for asked in server.heard].count(model) == 1

    host = server.url.removesuffix("/v1")
    for model, variables in (
        ("openai:tiny", {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": key}),
        ("azure:tiny", {"AZURE_OPENAI_ENDPOINT": host, "AZURE_OPENAI_API_KEY": key}),
        ("ollama:tiny", {"OLLAMA_HOST": host}),
        (None, {"CPM_MODEL": "tiny", "CPM_BASE_URL": server.url, "CPM_API_KEY": key}),
        (ChatOpenAI(model="tiny", base_url=server.url, api_key=key), {}),
    ):
        replying = {"mode": "fast", "memory": False, "embeddings": SharedWords()}
        if isinstance(model, ChatOpenAI):
            model, replying["node_models"] = scripted(), {"response": model}
        before = len(server.heard)
        with patch.dict(os.environ, variables), Engine(model, **replying) as engine:
            assert engine.start(CASE).say(LINE).reply == REPLY and len(server.heard) > before
    assert Path(os.environ["CPM_DB"]).exists()


def awaited():
    options = {"db": ":memory:", "embeddings": SharedWords(), "mode": "fast"}
    engine = AsyncEngine(scripted(), **options)

    async def first_loop():
        session = await engine.start(CASE, idempotency_key="start")
        assert isinstance(session, AsyncSession) and session.settings == engine.settings
        turn = await session.say(LINE, speaker="user", minutes=1, idempotency_key="one")
        assert (await session.regenerate()).emotions == turn.emotions == session.emotions
        played = [event async for event in session.play(reply=False)]
        assert played[-1].turn.kind == "event"
        with engine_on(mode="fast") as blocking:
            assert blocking.start(CASE).say(LINE).reply == REPLY
        return session

    async def second_loop(session):
        events = [event async for event in session.stream("Sorry.", minutes=0)]
        assert streamed_text(events) == events[-1].turn.reply == REPLY
        assert (await session.observe("Hello?", speaker="user", minutes=2)).reply is None
        assert (await session.record_reply("Monday?")).reply == "Monday?"
        assert (await session.set_emotions({"trust": 4})).kind == "set"
        assert (len(session.turns), len(session.facts), session.ending) == (5, 2, None)
        assert (session.initial["anger"], session.scenario.title) == (2, CASE["title"])
        assert session.usage.calls and "Ana" in session.describe() and session.memory_graph().norms
        assert len((await session.panas(at=0, seed=1)).items) == 20
        fork, later = await asyncio.gather(session.fork(at=1), session.follow_up(minutes=60))
        assert (len(fork.turns), (await later.say(LINE)).index) == (1, 1)
        assert (await engine.resume(session.id)).turns == session.turns
        assert (await engine.replay(fork.id)).divergence is None
        assert isinstance(await engine.rerun(fork.id), AsyncSession)
        assert (await engine.estimate(CASE, reply=False)).calls
        assert all(found.passed for found in await engine.diagnose())
        has(json.loads(await session.export("awaited.json")), "session turns")
        assert await engine.delete(session.id) == session.id
        assert session.id not in [info.id for info in await engine.sessions()]
        await engine.close()
        async with AsyncEngine(scripted(), **options) as other:
            assert (await other.import_session("awaited.json")).id == session.id

    asyncio.run(second_loop(asyncio.run(first_loop())))


def the_graph():
    context = {"scenario": "scam-call", "input": "The money is gone.", "emotions": {"fear": 2}}
    turn = build_graph(scripted(), mode="fast").invoke({"context": context})["turn"]
    assert isinstance(turn, Turn) and turn.delta["anger"] == 0.5 and turn.emotions["fear"] <= 2

    graph = build_graph(model := scripted(), checkpointer=InMemorySaver())
    thread = {"configurable": {"thread_id": "one"}}
    history = [{"input": "Good morning.", "reply": "Is it?"}]
    given = TurnContext(
        scenario=Scenario(**CASE), input=LINE, emotions={"anger": 3}, history=history
    )
    first = graph.invoke({"context": given}, thread)["turn"]
    assert "Good morning." in model.prompts("trigger")[0]
    assert graph.get_state(thread).values["turn"].emotions == first.emotions
    second = asyncio.run(graph.ainvoke({"context": given}, thread))["turn"]
    assert (second.emotions, second.reply) == (first.emotions, REPLY)


def worlds(server):
    with engine_on(mode="fast", norms=False) as engine:
        group = Group.start(engine, "group.json")
        heard = []
        done = group.say(f"Ben, {LINE}", idempotency_key="one", listener=lambda *e: heard.append(e))
        assert [said.speaker for said in done.utterances] == ["user", "Ben"]
        assert (done.index, done.utterances[1].text) == (1, REPLY)
        assert {name for name, _ in heard} == set(done.utterances[0].heard) == {"Ana", "Ben"}
        assert group.say(f"Ben, {LINE}", idempotency_key="one") == done
        assert set(group.say("How are you?", heard_by=["Ana"]).utterances[0].heard) == {"Ana"}
        assert group.session("Ana").emotions["anger"] > 2
        assert -1 <= group.impressions("Ana")["user"] < 0
        assert Group.resume(engine, group.id).rounds == group.rounds
        fork = group.fork(at=1)
        assert len(fork.rounds) == 1 and Group.delete_stored(engine, fork.id) == fork.id
        assert Group.stored(engine) == {group.id: group.scene}
        assert Group.start(engine, "two-parents").session("Karim").turns == []

        def my_chatbot(messages):
            assert messages == [{"role": "user", "content": CASE["opening"]}]
            return "Please hold."

        assert [t.input for t in converse(engine.start(CASE), my_chatbot, turns=1)] == [
            "Please hold."
        ]
        with Chatbot("bot", base_url=server.url, api_key="its-own", system="Be brief.") as bot:
            assert next(converse(engine.start(CASE), bot)).input == REPLY
        assert server.heard[-1]["messages"][0]["content"] == "Be brief."
        assert server.heard[-1]["key"] == "Bearer its-own"
        assert other_side(Scenario(**CASE)).persona.role == "support agent"
        other = engine.start(other_side(Scenario(**CASE), Persona(**BEN)))
        assert len(list(converse(engine.start(CASE), other, turns=1))) == len(other.turns) == 1

        town = Town.start(engine, "world.json", seed=1)
        [step] = town.run(1)
        assert step.tick == town.tick == 1 and step == town.steps[-1]
        assert {"plan", "news"} <= {has(done, "who place text").kind for done in step.happenings}
        assert has(step.decisions[0], "who about chances chosen").calls
        assert town.say("Ana", "Sit down.") == town.session("Ana").turns[-1]
        town = Town.resume(engine, town.id)
        assert (town.step().tick, list(town.run()), town.seed) == (2, [], 1)
        ana = has(town.residents[0], "session place money minutes vigour emotions plan news")
        assert (ana.name, ana.has) == ("Ana", ["beans"]) and town.usage.calls
        again = town.replay()
        assert (again.divergence, len(again.steps)) == (None, len(town.steps))
        assert "The lane" in town.to_html() and Town.stored(engine) == {town.id: town.world}
        assert Town.delete_stored(engine, town.id) == town.id and not Town.stored(engine)
        assert Town.start(engine, "small-town").residents[0].name == "Marta"


# The command line


def commands(server):
    os.environ["CPM_DB"] = str(Path("commands.db").resolve())
    model = server.flags
    fast = [*model, "--mode", "fast"]
    whole = "session title persona model initial turns usage"

    assert cpm_graph.__version__ in cli("--version")
    cli("show", "nobody", status=2)
    listed = has(cli_json("list"), "scenarios personas groups worlds")
    assert "biopsy-results" in [has(s, "domain persona")["name"] for s in listed["scenarios"]]
    kinds = {"persona": "ana", "scenario": "case", "group": "group", "world": "world"}
    checked = cli_lines("check", *(f"{name}.json" for name in kinds.values()))
    for kind, found in zip(kinds, checked, strict=True):
        assert has(found, f"file warnings {kind}")["valid"]
    assert not has(cli_json("check", "bad.yaml", status=2), "file errors")["valid"]
    has(cli_json("schema", "persona")["properties"], " ".join(PERSONA))
    has(cli_json("schema", "scenario")["properties"], " ".join(CASE))
    assert "critic.md" in has(cli_json("prompts", "copied"), "folder")["files"]
    doctor = has(cli_json("doctor", *model), "model checks")
    assert doctor["passed"] and has(doctor["checks"][0], "check passed detail advice")

    every_flag = (
        "--preset paper --method reasoned --mode auto --order parallel --dynamics halving "
        "--max-revisions 1 --window 4 --no-memory --no-norms --recall recency=0.5 --prompts copied "
        "--calibration constants.json --node-model response=large --timeout 30 --retries 1 "
        "--concurrency 2 --max-calls 99 --max-tokens 99999 --prices 2,8,0.5 --trials 2 --verbose"
    )
    before = len(server.heard)
    dry = cli_json("run", "case.json", "--dry-run", *model, *every_flag.split())
    assert dry["sessions"] == 2 and has(dry["estimate"], USAGE)["cost"] > 0
    assert len(server.heard) == before

    played = has(cli_json("run", "case.json", *model, "--csv", "run.csv"), whole)
    one, turn = played["session"], has(played["turns"][0], TURN)
    assert has(turn["expect"][0], "label expected delta")["passed"] and turn["reply"] == REPLY
    rows = list(csv.DictReader(io.StringIO(Path("run.csv").read_text("utf-8"))))
    assert [row["turn"] for row in rows] == ["0", "1", "2"]
    has(rows[0], "session scenario kind input reply anger delta_anger")
    missed = written("missed.json", CASE | {"turns": [{"say": LINE, "expect": {"joy": "up"}}]})
    batch = ["--trials", 2, "--jobs", 2, "--fresh", "--no-reply"]
    trials = cli_lines("run", missed, *fast, *batch, status=1)
    assert [trial["turns"][0]["reply"] for trial in trials] == [None, None]

    chat = cli_lines("chat", "case.json", *fast, typed=f"{LINE}\n/set fear=3\n/quit\n")
    assert [has(turn, f"session {TURN}")["kind"] for turn in chat] == ["speech", "set"]
    two = chat[0]["session"]
    assert REPLY in cli("chat", "--resume", two, *model, typed="/help\n/state\n/why\n")
    said = cli_json("say", two, LINE, *model, "--minutes", 3, "--idempotency-key", "one")
    assert (has(said, f"session {TURN}")["index"], said["minutes"]) == (3, 3)
    assert has(cli_json("regenerate", two, *model), TURN)["emotions"] == said["emotions"]
    assert cli_json("say", two, "An engineer passes.", "--event", *model)["kind"] == "event"
    assert has(cli_json("set", two, "fear=4"), whole)["turns"][-1]["emotions"]["fear"] == 4

    assert cli_json("show", one) == played and LINE in cli("show", one[:8])
    assert one in [has(info, INFO)["session"] for info in cli_lines("sessions")]
    assert cli_lines("sessions", "--db", ":memory:") == []
    [traced] = has(cli_json("trace", one, "--turn", 1, "--node", "critic"), "session")["turns"]
    has(traced, "index input delta decay emotions trigger appraisals changes critic")
    has(traced["trace"][0], "node round status note inputs result calls seconds")
    has(traced["trace"][0]["calls"][0], "model prompt settings raw retries repairs usage")
    assert LINE in cli("trace", one, "--turn", 1, "--full")
    assert "anger" in cli("trace", one, "--why", "anger")
    fork = has(cli_json("fork", one, "--at", 1), whole)
    assert len(fork["turns"]) == 1 and re.fullmatch(r"[\w-]+\n", cli("fork", one))
    later = cli_json("follow-up", one, "--minutes", 60, "--scenario", "case.json")
    assert has(later, whole)["turns"] == []
    assert has(cli_json("replay", one, "--prompts", "copied"), whole)["divergence"] is None
    has(cli_json("replay", one, "--prompts", "harsh", status=1)["divergence"], "turn node reason")
    has(has(cli_json("replay", fork["session"], *fast), whole)["original"], whole)
    panas = cli_json("panas", one, *model, "--at", 1, "--seed", 2)
    assert len(has(panas, "session turn seed positive negative")["items"]) == 20
    has(cli_json("memory", one, "-o", "memory.xml"), "session memories norms influential")
    assert ElementTree.parse("memory.xml").getroot().tag.endswith("graphml")
    has(cli_json("report", one, *model, "--panas", "--secrets", "-o", "report.html"), DEBRIEF)
    assert SECRET in Path("report.html").read_text("utf-8") and SECRET not in cli("report", one)
    has(cli_json("export", one, "-o", "one.json"), "session file")
    assert list(csv.DictReader(io.StringIO(cli("export", one, "--csv")))) == rows
    assert cli_json("delete", one).items() >= {"session": one, "deleted": True}.items()
    imported = has(cli_json("import", "one.json"), whole)
    assert (imported["session"], imported["turns"][0]["changes"]) == (one, turn["changes"])

    spar = ["spar", "case.json", "--turns", 1, *fast, "--max-revisions", 0, "--no-memory"]
    assert has(cli_json(*spar, "--persona", "ana.json"), whole)["turns"][0]["input"] == REPLY
    bot = ["--chatbot", "bot", "--chatbot-url", server.url]
    has(cli_json(*spar, *bot, "--chatbot-system", written("system.txt", "Be brief.")), whole)
    group = has(cli_json("run", "group.json", *fast), "group rounds members")
    has(group["members"]["Ana"], f"{whole} impressions")
    aside = cli_json("chat", "--resume", group["group"], *model, typed=f"/aside Ben {LINE}\n")
    has(has(aside, "group index")["utterances"][0], "speaker text heard")

    light = [*fast, "--max-revisions", 0, "--no-memory"]
    town = cli_json("world", "world.json", "--ticks", 1, "--seed", 1, "-o", "town.html", *light)
    has(has(town, "world tick residents usage")["happenings"][0], "tick kind who place text")
    assert "The lane" in Path("town.html").read_text("utf-8")
    told = cli_json("world", "--resume", town["world"], "--say", "Ana", LINE, "--ticks", 0, *model)
    assert "user" in [done["kind"] for done in told["happenings"]]
    assert cli_json("world", "--replay", town["world"])["divergence"] is None
    has(cli_json("report", town["world"]), "world steps")
    assert cli_json("world", "--delete", town["world"])["deleted"] == town["world"]
    assert has(cli_json("world", "--list"), "title")["group"] == group["group"]


# The HTTP API


def routes(url):
    owner, nobody = Client(url), Client(url, token=None)
    view = "session forked_from scenario initial emotions ending turns"
    card = "title domain brief setting user_role persona short_name role opening"

    page = nobody("GET /")
    assert "<html" in page.lower() and nobody("GET /report.css")
    assert nobody("GET /" + re.search(r'<script[^>]* src="/?(.*?)"', page)[1])
    assert "/api/sessions" in nobody("GET /openapi.json")["paths"]
    nobody("GET /api/sessions", status=401)
    assert has(owner("GET /api/me"), "learner scenario model hosted")["owner"]

    has(nobody("GET /api/schemas/persona.json")["properties"], "name")
    has(nobody("GET /api/schemas/scenario.json")["properties"], "persona")
    has(owner("GET /api/rubrics"), "spikes nurse de-escalation")
    assert has(owner("POST /api/cases/check", CASE), "warnings labels")["faults"] == []
    has(owner("POST /api/cases/check", {"title": "Nobody"})["faults"][0], "place message")
    read = owner("POST /api/cases/read", owner("POST /api/cases/write", CASE))
    owner("PUT /api/scenarios/mine", read, 204)
    assert Scenario(**owner("GET /api/scenarios/mine")) == Scenario(**CASE)
    origins = {has(s, card)["name"]: s["origin"] for s in owner("GET /api/scenarios")}
    assert [origins[name] for name in ("mine", "own", "scam-call")] == [
        "saved",
        "folder",
        "bundled",
    ]

    key = {"Idempotency-Key": "one"}
    started = has(owner("POST /api/sessions", {"scenario": "mine"}, 201, key), view)
    assert owner("POST /api/sessions", {"scenario": "mine"}, 201, key) == started
    has(owner("POST /api/sessions", {"case": CASE}, 201)["scenario"], card)
    one = f"/api/sessions/{started['session']}"
    turn = has(owner(f"POST {one}/turns", {"text": LINE}, headers=key), TURN)
    assert owner(f"POST {one}/turns", {"text": LINE}, headers=key) == turn
    assert (turn["reply"], turn["delta"]["anger"]) == (REPLY, 0.5)
    event = {"text": "An engineer passes.", "kind": "event", "reply": False, "minutes": 5}
    assert owner(f"POST {one}/turns", event)["reply"] is None
    events = owner(f"POST {one}/turns", {"text": LINE, "stream": True})
    assert has(events[0], "node status")["type"] == "node" and events[-1]["type"] == "turn"
    assert "".join(e["text"] for e in events if e["type"] == "text") == REPLY
    assert has(owner(f"POST {one}/regenerate"), TURN)["emotions"] == events[-1]["turn"]["emotions"]
    assert owner(f"POST {one}/turns", {"text": "x" * 4001}, 422)["error"]["type"] == "bad_input"
    assert len(has(owner(f"GET {one}"), view)["turns"]) == 3
    assert started["session"] in [has(info, INFO)["id"] for info in owner("GET /api/sessions")]
    fork = has(owner(f"POST {one}/forks", {"at": 1}, 201), view)
    assert (fork["forked_from"], len(fork["turns"])) == (started["session"], 1)
    has(owner(f"GET {one}/turns/1/trace")[0], "node round status result calls")
    has(owner(f"GET {one}/export"), "format version session turns")
    assert "<svg" in owner(f"GET {one}/chart?beside={fork['session']}")
    assert len(has(owner(f"POST {one}/debrief?panas=true"), DEBRIEF)["panas"]) == 2
    assert SECRET in owner(f"POST {one}/report")
    owner(f"DELETE {one}", status=204)
    assert owner(f"GET {one}", status=404)["error"]["type"] == "not_found"

    link = has(owner("POST /api/links", {"scenario": "mine"}, 201), "title created")["link"]
    learner = Client(url, nobody(f"POST /api/links/{link}/learners", {"name": "Kim"}, 201)["token"])
    assert learner("GET /api/me")["learner"] == "Kim"
    attempt = learner("POST /api/sessions", {}, 201)["session"]
    assert learner(f"POST /api/sessions/{attempt}/turns", {"text": LINE})["appraisals"]
    assert [info["id"] for info in learner("GET /api/sessions")] == [attempt]
    assert SECRET not in learner(f"POST /api/sessions/{attempt}/report")
    learner(f"GET /api/sessions/{attempt}/export", status=403)
    learner(f"GET /api/sessions/{fork['session']}", status=404)
    [made] = owner("GET /api/links")[0]["attempts"]
    assert (has(made, INFO)["id"], made["learner"]) == (attempt, "Kim")
    owner(f"DELETE /api/links/{link}", status=204)
    learner("GET /api/me", status=401)

    assert "pair" in [has(s, "title members")["name"] for s in owner("GET /api/group-scenes")]
    group = owner("POST /api/groups", {"scene": "pair"}, 201)["group"]
    rounds, aside = f"POST /api/groups/{group}/rounds", {"text": LINE, "heard_by": ["Ana"]}
    done = has(owner(rounds, aside, headers=key), "index utterances")
    assert owner(rounds, aside, headers=key) == done
    events = owner(rounds, aside | {"stream": True})
    assert (events[0]["member"], events[-1]["round"]["index"]) == ("Ana", 2)
    has(has(owner(f"GET /api/groups/{group}"), "scene rounds impressions")["members"]["Ben"], view)
    assert [scene["name"] for scene in owner("GET /api/groups")] == [group]
    assert len(owner(f"POST /api/groups/{group}/forks", {"at": 1}, 201)["rounds"]) == 1

    with openai.OpenAI(base_url=f"{url}v1", api_key=TOKEN) as client:
        assert {"mine", "missed-repair"} <= {model.id for model in client.models.list()}
        messages = [{"role": "user", "content": LINE}]
        answer = client.chat.completions.create(model="mine", messages=messages, user="kim")
        assert answer.choices[0].message.content == REPLY and answer.usage.total_tokens
        has(answer.cpm, "session index emotions delta ending")
        messages += [{"role": "assistant", "content": REPLY}, *messages]
        chunks = list(
            client.chat.completions.create(model="mine", messages=messages, user="kim", stream=True)
        )
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == REPLY
    assert (chunks[-1].cpm["session"], chunks[-1].cpm["index"]) == (answer.cpm["session"], 2)
    owner("DELETE /api/scenarios/mine", status=204)
    owner("GET /api/scenarios/mine", status=404)


def write_files():
    readings = " ".join(CHECKS.values()).split()
    readings += ["pleasantness again", "goal_relevance again", "goal_support again"]
    themes = ["favourable", "offence", "care", "threat", "loss", "obstruction", "fault"]
    constants = {
        "model": "another",
        "readings": {name: {"bias": 4, "weights": {}} for name in [*readings, "second opinion"]},
        "acts": {"matters": {"bias": 9}, "rude": {"bias": -9}, "kind": {"bias": -9}},
        "full": {name: {"weights": {"goal_support": 1}} for name in themes},
        "quick": {name: {"weights": {"goal_support": 1}} for name in themes},
    }
    for name, content in {
        "ana.json": PERSONA,
        "case.json": CASE,
        "group.json": GROUP,
        "world.json": WORLD,
        "constants.json": constants,
        "bad.yaml": "persona: ana.json\nturn: [Hello.]\n",
        "harsh/critic.md": "Be harsh.",
        "served/own.json": CASE,
        "served/pair.json": GROUP,
    }.items():
        written(name, content)


def main(folder):
    gc.freeze()  # walking the imported modules again and again would cost seconds
    gc.set_threshold(50_000)
    folder.mkdir(parents=True, exist_ok=True)
    variables = environment(folder)
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(folder)
    write_files()
    flags = ["--db", "served.db", "--scenarios", "served", "--mode", "fast"]
    flags += ["--host", "127.0.0.1", "--workers", "1", "--rate-limit", "120", "--token", TOKEN]
    with (
        model_server() as server,
        model_server() as behind_the_room,
        practice_room(folder, *behind_the_room.flags, *flags) as address,
        ThreadPoolExecutor(1) as pool,
    ):
        # The room is a process of its own, so its start and its work can overlap the rest.
        served = pool.submit(lambda: routes(address()))
        names_and_files()
        a_turn()
        sessions()
        streams_and_debriefs()
        pipeline_options()
        awaited()
        the_graph()
        worlds(server)
        endpoints(server)
        commands(server)
        served.result()
    assert not any(Path(os.environ["CPM_CACHE"]).rglob("*")), "Something was fetched."
    print(f"Every promise holds for {cpm_graph.__file__}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
