"""Fetching and converting, with a made-up model of a few kilobytes in place of the hub."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import gguf
import numpy as np
import pytest

from cpm_graph import ModelSetupError
from cpm_graph.models.local.sources import Source
from cpm_graph.models.local.weights import cache_folder, ensure_weights

TINY = Source("made-up/Tiny", "main", "Q8_0", download_gb=0.001, converted_gb=0.001)
WIDTH = 32
TENSORS = {
    "model.embed_tokens.weight": np.ones((3, WIDTH)),
    "model.layers.0.self_attn.q_proj.weight": np.arange(WIDTH)[:, None] * np.ones(WIDTH),
    "model.norm.weight": np.full(WIDTH, 0.5),
}
CONFIG = {
    **dict.fromkeys(("hidden_size", "intermediate_size", "max_position_embeddings"), WIDTH),
    **dict.fromkeys(("num_attention_heads", "num_key_value_heads"), 4),
    **dict.fromkeys(("num_hidden_layers", "bos_token_id", "eos_token_id"), 1),
    "rope_theta": 1e4,
    "rms_norm_eps": 1e-5,
    "vocab_size": 3,
}
TOKENIZER = {
    "model": {"vocab": {"b": 2, "a": 0, "<end>": 1}, "merges": [["a", "b"]]},
    "added_tokens": [{"id": 1, "content": "<end>", "special": True}],
}


def safetensors():
    header, data = {}, b""
    for name, values in TENSORS.items():
        bits = (values.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16).tobytes()
        offsets = [len(data), len(data) + len(bits)]
        header[name] = {"dtype": "BF16", "shape": values.shape, "data_offsets": offsets}
        data += bits
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


class Hub:
    def __init__(self):
        self.fetched = []
        self.files = {
            "config.json": json.dumps(CONFIG).encode(),
            "tokenizer.json": json.dumps(TOKENIZER).encode(),
            "tokenizer_config.json": b'{"chat_template": "{{ messages }}"}',
            "model.safetensors": safetensors(),
        }

    def download(self, repo, name, *, revision, local_dir):
        if name not in self.files:
            raise ConnectionError("The line went dead.")
        self.fetched.append(name)
        local_dir.mkdir(exist_ok=True)
        (local_dir / name).write_bytes(self.files[name])
        return local_dir / name


@pytest.fixture
def hub(monkeypatch):
    made = Hub()
    monkeypatch.setattr("huggingface_hub.hf_hub_download", made.download)
    return made


def kept():
    return [path.name for path in cache_folder().iterdir() if path.suffix != ".lock"]


@pytest.mark.parametrize("quantisation", ["Q4_0", "Q8_0"])
def test_conversion_keeps_the_weights_and_pairs_the_rotary_halves(quantisation, hub):
    file = gguf.GGUFReader(ensure_weights(replace(TINY, quantisation=quantisation)))
    read = {t.name: gguf.dequantize(t.data, t.tensor_type) for t in file.tensors}
    assert [t.tensor_type.name for t in file.tensors] == ["Q8_0", quantisation, "F32"]
    assert read["blk.0.attn_q.weight"][:8, 0].round().tolist() == [0, 4, 1, 5, 2, 6, 3, 7]
    assert read["output_norm.weight"].tolist() == [0.5] * WIDTH
    assert file.fields["tokenizer.ggml.tokens"].contents() == ["a", "<end>", "b"]


def test_it_says_size_and_place_and_fetches_once_however_many_ask(hub, capsys):
    with ThreadPoolExecutor(3) as pool:
        [path] = set(pool.map(ensure_weights, [TINY] * 3))
    said = capsys.readouterr()
    assert (said.out, said.err.count(f"0.001 GB of it stays in {path.parent}")) == ("", 1)
    assert hub.fetched == list(hub.files)
    assert kept() == ["Tiny-Q8_0.gguf"]


def test_a_broken_download_keeps_the_files_that_arrived(hub):
    weights = hub.files.pop("model.safetensors")
    with pytest.raises(ModelSetupError, match="line went dead"):
        ensure_weights(TINY)
    hub.files["model.safetensors"] = weights
    assert ensure_weights(TINY).exists()
    assert hub.fetched == list(hub.files)


def test_an_interrupted_conversion_leaves_no_model_and_needs_no_new_download(hub, monkeypatch):
    def interrupt(writer):
        writer.close()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(gguf.GGUFWriter, "write_tensors_to_file", interrupt)
        ensure_weights(TINY)
    assert not list(cache_folder().rglob("*.gguf"))
    assert len(gguf.GGUFReader(ensure_weights(TINY)).tensors) == len(TENSORS)
    assert hub.fetched == list(hub.files)


@pytest.mark.parametrize("name", ["config.json", "model.safetensors"])
def test_a_damaged_download_is_fetched_again(name, hub):
    whole = hub.files[name]
    hub.files[name] = whole[:-20]
    with pytest.raises(ModelSetupError, match="could not be converted"):
        ensure_weights(TINY)
    hub.files[name] = whole
    assert ensure_weights(TINY).exists()


def test_offline_it_says_what_to_do():
    with pytest.raises(ModelSetupError, match="again when online, or name another model"):
        ensure_weights(TINY)


def test_too_little_room_is_found_before_the_download(hub):
    with pytest.raises(ModelSetupError, match=r"GB are free.*CPM_CACHE"):
        ensure_weights(replace(TINY, download_gb=1e9))
    assert hub.fetched == []
