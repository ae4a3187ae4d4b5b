"""The entailment model, with random weights of its shape in place of the hub's."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from cpm_graph import ModelSetupError
from cpm_graph.concurrency import blocking
from cpm_graph.domain.settings import Limits
from cpm_graph.models.gateway import Gateway
from cpm_graph.models.llm import LLM
from cpm_graph.models.local.deberta import Deberta
from cpm_graph.models.local.entailment import Entailer
from cpm_graph.models.local.weights import cache_folder
from cpm_graph.models.requests import EntailmentRequest
from evals.meter import Meter

WORDS = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "rent", "rises", "falls", "and"]
WIDTH = 128


def tensors():
    rng, made = np.random.RandomState(0), {}

    def add(name, *shape):
        made[f"{name}.weight"] = rng.normal(len(shape) == 1, 0.12, shape)
        if not name.endswith("_embeddings"):
            made[f"{name}.bias"] = rng.normal(0, 0.1, shape[0])

    add("deberta.embeddings.word_embeddings", len(WORDS), WIDTH)
    add("deberta.encoder.rel_embeddings", 512, WIDTH)
    layers = [f"deberta.encoder.layer.{i}" for i in (0, 1)]
    closing = [f"{layer}.{part}" for layer in layers for part in ("attention.output", "output")]
    for name in ("deberta.embeddings", "deberta.encoder", *closing):
        add(f"{name}.LayerNorm", WIDTH)
    for name in ("pooler", *closing, *(f"{layer}.intermediate" for layer in layers)):
        add(f"{name}.dense", WIDTH, WIDTH)
    for layer in layers:
        for part in ("query", "key", "value"):
            add(f"{layer}.attention.self.{part}_proj", WIDTH, WIDTH)
    add("classifier", 3, WIDTH)
    return {name: values.astype(np.float16) for name, values in made.items()}


@pytest.fixture
def folder():
    (made := cache_folder() / Entailer.name).mkdir(parents=True)
    save_file(tensors(), made / "model.safetensors")
    vocabulary = {word: i for i, word in enumerate(WORDS)}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "model": {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"},
    }
    (made / "tokenizer.json").write_text(json.dumps(tokenizer))
    return made


@pytest.fixture
def llm():
    model = Meter()
    model.also_answers = ()
    return LLM(Gateway(model, {}, Limits(), {EntailmentRequest: Entailer()}), "trigger")


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ([1, 4, 5, 2, 4, 6, 2], [0.478, 0.184, 0.338]),
        ([1, *[4, 5, 7] * 41, 2, 4, 6, 6], [0.52, 0.245, 0.235]),
    ],
)
def test_it_computes_what_the_transformers_library_does(folder, tokens, expected):
    found = Deberta(folder / "model.safetensors").chances(tokens)
    assert found == pytest.approx(expected, abs=0.01)


def test_a_long_line_keeps_its_end_and_a_spelt_marker_is_no_marker(folder, llm):
    rises, falls, marked = (
        blocking(llm.entailment(f"{'and ' * 500}rent {end}", "rent falls " * 99))
        for end in ("rises", "falls", "[SEP] falls")
    )
    assert sum(rises.values()) == pytest.approx(1, abs=1e-3)
    assert rises != falls == marked
    assert {call.model for call in llm.calls} == {Entailer.name}


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json"])
def test_a_damaged_file_says_what_to_delete(folder, llm, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(ModelSetupError, match=f"Delete .*{Entailer.name}"):
        blocking(llm.entailment("rent rises", "rent falls"))


def test_a_failed_fetch_is_not_tried_again_on_every_line(llm, monkeypatch):
    tries = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *a, **_: tries.append(a) or 1 / 0)
    for _ in range(2):
        with pytest.raises(ModelSetupError, match="could not be fetched"):
            blocking(llm.entailment("rent rises", "rent falls"))
    assert len(tries) == 1
