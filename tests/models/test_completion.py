"""The readout method's path, `/v1/completions`."""

import math

import pytest

from cpm_graph import ContextOverflowError, ModelSetupError, ModelUnavailableError
from cpm_graph.concurrency import blocking
from cpm_graph.domain.settings import Limits
from cpm_graph.models.choose import choose
from cpm_graph.models.gateway import Gateway
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import CompletionRequest
from cpm_graph.testing import ScriptedModel
from evals.loopback import Raw
from tests.models.wire import at, error, say

WORDS = {" bad": 0.5, " Bad": 0.25, " good": 0.125}


class Heard:
    def begin(self):
        self.text = ""

    def hear(self, text):
        self.text += text
        return True


def choice(**fields):
    return {"choices": [{"text": " bad", **fields}]}


@pytest.fixture
def llm(server):
    server.model = ScriptedModel(next_words=lambda prompt: WORDS, response="Oh no. Not that.")
    transport = choose("m", server.url, None, timeout=30)
    yield LLM(Gateway(transport, {}, Limits()), "response")
    transport.close()


def test_a_readout_turn_runs_over_http(server, connect):
    server.model = ScriptedModel(next_words=lambda prompt: WORDS, response="Oh no. Not that.")
    turn = say(connect(method="readout"))
    assert "Oh no." in turn.reply
    assert all(turn.appraisals.values())
    assert {received.path for received in server.requests} == {"/v1/completions"}


def test_llama_cpps_form_of_probabilities_reads_as_openais(llm, server):
    expected = pytest.approx({"bad": 0.75, "good": 0.125}, abs=0.001)
    assert blocking(llm.next_words("It is")) == expected
    top = [{"token": word, "logprob": math.log(p)} for word, p in WORDS.items()]
    top += [{"token": "never", "logprob": None}, {"token": "nor", "logprob": -math.inf}]
    server.hook = lambda received: Raw(choice(logprobs={"content": [{"top_logprobs": top}]}))
    assert blocking(llm.next_words("It is")) == expected


@pytest.mark.parametrize(
    "reply",
    [
        error(503, "Loading model"),
        error(200, "Overloaded"),
        Raw("<html>"),
        Raw("null"),
        Raw({"choices": []}),
        Raw({"choices": ["bad"]}),
        Raw('{"choices": [', cut=True),
        Raw(choice(logprobs=[1])),
        Raw(choice(logprobs={"top_logprobs": [None]})),
        Raw(choice(logprobs={"top_logprobs": [{"bad": "high"}]})),
        Raw(choice(text=7, logprobs={"top_logprobs": [{"bad": -1}]})),
        Raw(choice(logprobs={"top_logprobs": [{"bad": -1}]}) | {"usage": {"prompt_tokens": "x"}}),
    ],
    ids=lambda reply: str(reply.body)[-40:],
)
def test_a_broken_reading_is_retried_and_at_last_an_error(reply, llm, server):
    server.hook = at("response", reply, times=4)
    with pytest.raises(ModelUnavailableError, match="Tried 3 times"):
        blocking(llm.next_words("It is"))
    assert set(blocking(llm.next_words("It is"))) == {"bad", "good"}


@pytest.mark.parametrize(
    ("reply", "kind", "says"),
    [
        (error(401, "No"), ModelSetupError, "refused the API key"),
        (Raw(choice(logprobs=None)), ModelSetupError, "--method reasoned"),
        (error(400, "exceeds the available context size"), ContextOverflowError, "too long"),
    ],
)
def test_a_hopeless_reading_fails_at_once(reply, kind, says, llm, server):
    server.hook = at("response", reply)
    with pytest.raises(kind, match=says):
        blocking(llm.next_words("It is"))
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        Raw(events=[choice()], cut=True),
        Raw(events=[choice(), "[DONE]"]),
        Raw(events=[choice(), {"error": "Out of memory"}]),
        Raw(events=["{oops"]),
    ],
    ids=["cut", "no finish", "error", "garbage"],
)
def test_a_broken_stream_starts_again(reply, llm, server):
    server.hook, heard = at("response", reply, times=1), Heard()
    answer = blocking(llm.send(CompletionRequest("response", "ROSA:", max_tokens=20), heard))
    assert answer.text == heard.text == "Oh no. Not that."
    assert len(llm.calls[0].retries) == 1
