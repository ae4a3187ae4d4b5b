"""The official client against our endpoint."""

import openai
import pytest

from cpm_graph.testing import ScriptedModel
from tests.server.conftest import steps

RUDE = "Stop wasting my time."


@pytest.fixture
def chat(serve):
    replies = (f"Reply {n}." for n in range(1, 100))
    server = serve(ScriptedModel(integration=steps, response=lambda _: next(replies)))
    with openai.OpenAI(base_url=f"{server.url}/v1", api_key="none", max_retries=0) as client:

        def send(*said, model="missed-repair", **options):
            messages = [{"role": "system", "content": "Be cheerful."}]
            messages += [
                {"role": ("user", "assistant")[i % 2], "content": s} for i, s in enumerate(said)
            ]
            return client.chat.completions.create(model=model, messages=messages, **options)

        send.client, send.felt = client, lambda: len(server.model.prompts("integration"))
        send.model, send.server = server.model, server
        yield send


def test_a_conversation_goes_on_in_one_session_streamed_or_not(chat):
    assert "missed-repair" in [model.id for model in chat.client.models.list()]
    first = chat(RUDE)
    assert first.choices[0].message.content == "Reply 1."
    *chunks, usage = chat(
        RUDE, "Reply 1.", "Sorry.", stream=True, stream_options={"include_usage": True}
    )
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == "Reply 2."
    assert (chunks[-1].cpm["session"], chunks[-1].cpm["index"]) == (first.cpm["session"], 2)
    assert usage.usage.total_tokens > 0
    assert chat.felt() == 2


def test_regenerating_leaves_the_emotions_unchanged(chat):
    first, again = chat(RUDE), chat(RUDE)
    assert again.choices[0].message.content == "Reply 2."
    assert (again.cpm["emotions"], chat.felt()) == (first.cpm["emotions"], 1)
    after_each = [chat(RUDE, reply, "Sorry.").cpm for reply in ("Reply 1.", "Reply 2.")]
    assert after_each[0]["emotions"] == after_each[1]["emotions"]
    assert "Reply 2." in chat.model.prompts("response")[-1]
    assert chat.felt() == 3


def test_an_edited_history_forks_and_an_unknown_one_is_felt_once(chat):
    rude = chat("Hello.", "Hm.", RUDE)
    assert (rude.cpm["index"], chat.felt()) == (2, 2)
    civil = chat("Hello.", "Hm.", "Thank you.")
    assert civil.cpm["session"] != rude.cpm["session"]
    assert civil.cpm["emotions"]["anger"] < rude.cpm["emotions"]["anger"]
    assert chat.felt() == 3


def test_mistakes_come_back_as_the_clients_own_errors(chat):
    with pytest.raises(openai.NotFoundError, match="no scenario"):
        chat("Hello.", model="gpt-4")
    with pytest.raises(openai.UnprocessableEntityError, match="4,000 characters"):
        chat("Hello. " * 900)


def test_a_reply_of_ours_that_comes_back_after_a_restart_is_no_edit(chat):
    first = chat("Hello.")
    assert chat("Hello.", "As an AI ... Reply 1.", "Go on.").cpm["session"] == first.cpm["session"]
