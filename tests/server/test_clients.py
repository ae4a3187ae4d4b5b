"""The habits of real chat clients and voice agents, at `/v1/chat/completions`."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import openai
import pytest
from langchain_openai import ChatOpenAI

from cpm_graph.testing import ScriptedModel

REPLY = "I waited all Friday. Nobody came and nobody rang."
ROLES = {"U": "user", "A": "assistant", "S": "system"}


def day(n):
    return [f"U Your order is late, day {n}.", f"A {REPLY}"]


def days(*numbers):
    return [said for n in numbers for said in day(n)][:-1]


def body(said, **more):
    messages = [{"role": ROLES[s[0]], "content": s[2:]} for s in said]
    return {"model": "missed-repair", "messages": messages, **more}


@pytest.fixture
def server(serve):
    server = serve(ScriptedModel(response=REPLY, task='{"title": "A late order"}'))

    def post(said, **more):
        answer = server.client.post("/v1/chat/completions", json=body(said, **more))
        assert answer.status_code == 200, answer.text
        found = answer.json()
        return (found["cpm"] or {}) | {"text": found["choices"][0]["message"]["content"]}

    server.post, server.felt = post, lambda: len(server.model.prompts("integration"))
    return server


@pytest.mark.parametrize(
    "said",
    [
        days(3, 4, 5),
        days(4, 5),
        ["S So far: the order was late.", *days(3, 4, 5)],
        ["U Summary: it was late.", "A Understood.", *days(3, 4, 5)],
        days(1, 4, 5),
        [*day(3), "U [Author's note: be terse]", *days(4, 5)],
        [*day(3), "U Remember to be terse.", *days(4, 5)],
    ],
)
def test_a_trimmed_or_annotated_history_goes_on_in_its_session(server, said):
    first = server.post(days(1, 2, 3, 4))
    later = server.post(said)
    assert (later["session"], later["index"], server.felt()) == (first["session"], 5, 5)
    assert server.post(days(4, 5, 6))["index"] == server.felt() == 6


def test_talks_are_not_joined_on_a_stock_line_or_across_callers(server):
    ann = server.post(days(1, 2, 3), user="ann")
    assert server.post(days(2, 3, 4), user="bob")["session"] != ann["session"]
    one = server.post([*day(1), "U Hello."])
    assert server.post(["U Hello.", f"A {REPLY}", "U Bye."])["session"] != one["session"]
    twins = {server.post([*day(n), *days(8, 9)])["session"] for n in (6, 7)}
    assert len(twins) == 2 and server.post(days(8, 9, 10))["session"] not in twins


@pytest.mark.parametrize("heard", [["A I waited all Friday. Nobody"], ["A "], []])
def test_an_interrupted_reply_is_recorded_as_it_was_heard(server, heard):
    first = server.post(["U When was it due?"])
    later = server.post(["U When was it due?", *heard, "U Sorry, which order?"])
    [turn, _] = server.engine.resume(later["session"]).history
    assert (later["session"], server.felt()) == (first["session"], 2)
    assert (turn.reply or "") == "".join(heard)[2:]


def test_a_named_session_needs_no_history(server):
    first, again = (server.post(["U Yes."], session="call-7") for _ in range(2))
    assert (again["session"], again["index"]) == (first["session"], 2)
    assert server.post(["U No."], session=first["session"])["index"] == 3
    assert server.post(["U Yes."], session="call-8")["session"] != first["session"]


def test_the_persona_can_speak_first_and_go_on(server):
    opening = server.post(["S Greet the caller."])
    assert opening["text"] == server.engine.start("missed-repair").scenario.opening
    assert server.post(["S Play Frank.", "A Delaney's Cafe."])["text"] == REPLY
    assert server.felt() == 0 and opening["index"] == 0
    first, more = server.post(days(1)), server.post([*day(1), "S Carry on."])
    assert more == first | {"text": f" {REPLY}"}
    later = server.post([day(1)[0], f"A {REPLY} {REPLY}", "U Sorry."])
    assert (later["session"], server.felt()) == (first["session"], 2)


def test_a_request_for_a_title_is_felt_by_nobody(server):
    task = f"U ### Task:\nGive a title.\n<chat_history>\nUSER: {'Late. ' * 900}\n</chat_history>"
    assert json.loads(server.post([task])["text"]) == {"title": "A late order"}
    assert (server.felt(), server.engine.sessions()) == (0, [])


def test_a_slow_turn_keeps_the_line_alive_and_a_retry_joins_it(serve):
    go = threading.Event()
    server = serve(ScriptedModel(trigger=lambda _: go.wait(30) and {}, response=REPLY))

    def lines():
        sent = body(days(1), stream=True)
        with server.client.stream("POST", "/v1/chat/completions", json=sent) as answer:
            yield from filter(None, answer.iter_lines())

    first, retry = lines(), lines()
    assert next(first).startswith(":") and next(retry).startswith(":")
    first.close()
    with ThreadPoolExecutor() as pool:
        interrupting = body([day(1)[0], "U Hello?"])
        next_line = pool.submit(server.client.post, "/v1/chat/completions", json=interrupting)
        go.set()
        opening, *chunks = (json.loads(s[6:]) for s in retry if s.startswith("data: {"))
    assert "".join(c["choices"][0]["delta"].get("content", "") for c in chunks) == REPLY
    assert opening["cpm"] == chunks[-1]["cpm"]
    assert next_line.result().json()["cpm"]["session"] == opening["cpm"]["session"]
    assert len(server.model.prompts("trigger")) == 2


def by_the_sdk(url, messages):
    with openai.OpenAI(base_url=url, api_key="none") as client:
        chunks = client.chat.completions.create(
            model="missed-repair", messages=messages, stream=True
        )
        return "".join(chunk.choices[0].delta.content or "" for chunk in chunks)


def by_langchain(url, messages):
    chunks = ChatOpenAI(model="missed-repair", base_url=url, api_key="none").stream(messages)
    return "".join(chunk.text for chunk in chunks)


def hold_thirty_turns(server, ask):
    messages = []
    for n in range(30):
        messages = [*messages[-6:], {"role": "user", "content": f"There is news of part {n}."}]
        assert ask(f"{server.url}/v1", messages) == REPLY
        messages.append({"role": "assistant", "content": REPLY[: 13 if n == 12 else None]})
    [session] = server.engine.sessions()
    assert session.turns == len(server.model.prompts("trigger")) == 30


@pytest.mark.parametrize("ask", [by_the_sdk, by_langchain])
def test_a_real_client_holds_thirty_turns_as_one_session(server, ask):
    hold_thirty_turns(server, ask)


def test_an_interruption_leaves_alone_a_caller_with_the_same_opening(server):
    first, _ = server.post(["U Hello."]), server.post(["U Hello."])
    assert server.post(["U Hello.", "U Is anyone there?"])["session"] != first["session"]
    assert [turn.reply for turn in server.engine.resume(first["session"]).history] == [REPLY]


def test_a_named_chat_can_regenerate_and_edit_with_no_new_appraisal(server):
    server.client.headers["X-OpenWebUI-Chat-Id"] = "chat-1"
    assert [server.post(days(1))["index"] for _ in range(2)] == [1, 1]
    later = server.post([day(1)[0], "A Fine.", *days(2)])
    assert (server.felt(), server.engine.resume(later["session"]).history[0].reply) == (2, "Fine.")
