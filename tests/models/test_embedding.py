import numpy as np
import pytest

from cpm_graph import ModelUnavailableError
from cpm_graph.concurrency import blocking
from cpm_graph.engine.options import Setup
from cpm_graph.models.embedding import Embedder
from cpm_graph.models.local.minilm import MiniLM
from evals.loopback import Raw
from tests.models.wire import error, say


def vectors(of):
    def hook(received):
        texts = received.body["input"]
        return Raw({"data": [{"index": i, "embedding": of(t)} for i, t in enumerate(texts)]})

    return hook


@pytest.fixture
def embedder(server):
    return Setup("m", {"base_url": server.url, "embeddings": "e", "retries": 0}).embedder


def test_an_endpoint_gets_each_text_once_and_gives_unit_vectors(embedder, server):
    server.hook = vectors(lambda text: [float(len(text)), 4.0])
    assert np.allclose(blocking(embedder.embed(["abc", "abc"])), [[0.6, 0.8]] * 2)
    assert blocking(embedder.embed(["d", "abc"])).shape == (2, 2)
    assert [(got.path, got.body["model"], got.body["input"]) for got in server.requests] == [
        ("/v1/embeddings", "e", ["abc"]),
        ("/v1/embeddings", "e", ["d"]),
    ]


@pytest.mark.parametrize(
    "hook",
    [
        lambda received: error(500, "Oops"),
        lambda received: Raw({"data": [{"index": 0, "embedding": [1.0, 2.0]}]}),
        vectors(lambda text: [float("nan"), 1.0]),
        vectors(lambda text: []),
        vectors(lambda text: [1.0] * len(text)),
    ],
    ids=["500", "too few", "NaN", "empty", "ragged"],
)
def test_broken_embeddings_are_an_error_and_then_left_to_rest(hook, embedder, server):
    server.hook = hook
    for _ in range(2):
        with pytest.raises(ModelUnavailableError, match="embeddings failed"):
            blocking(embedder.embed(["a", "bb"]))
    assert len(server.requests) == 1


def test_a_turn_goes_on_without_embeddings(connect):
    turn = say(connect(embeddings="absent"))
    assert "HTTP 404" in turn.trace[0].note
    assert turn.recalled


def test_minilm_offline_says_so():
    with pytest.raises(ModelUnavailableError, match="could not be fetched"):
        blocking(Embedder(MiniLM()).embed(["Hello."]))
