"""A DeBERTa-v3 classifier of sentence pairs, in numpy.

Its makers publish no ONNX file, and PyTorch would be several times the size of this whole project.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Floats = NDArray[np.float32]
# Up to this distance DeBERTa tells every position apart. Beyond it, it groups them.
MOST_TOKENS = 128
_HEAD_WIDTH = 64
_WORDS = "deberta.embeddings.word_embeddings.weight"


class Deberta:
    """Matrices are held as bytes with a scale for each row, in a quarter of the memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._floats: dict[str, Floats] = {}
        self._bytes: dict[str, NDArray[np.int8]] = {}
        with safe_open(path, "numpy") as file:
            names = [name for name in file.keys() if name != _WORDS]  # noqa: SIM118 (not a dict)
        for name in names:
            with safe_open(path, "numpy") as file:  # pages stay in memory while the file is open
                self._keep(name.removeprefix("deberta."), file.get_tensor(name).astype(np.float32))
        count = sum(name.endswith("intermediate.dense.bias") for name in names)
        self._layers = [f"encoder.layer.{i}" for i in range(count)]
        distances = self._floats["encoder.rel_embeddings.weight"]
        middle = len(distances) // 2
        near = self._norm(distances[middle - MOST_TOKENS : middle + MOST_TOKENS], "encoder")
        self._distances = {
            layer: [self._heads(near, layer, part).swapaxes(1, 2) for part in ("query", "key")]
            for layer in self._layers
        }

    def _keep(self, name: str, values: Floats) -> None:
        if name.startswith("encoder.layer.") and values.ndim == 2:
            scales = np.maximum(np.abs(values).max(axis=1), 1e-9) / 127
            self._bytes[name] = np.rint(values / scales[:, None]).astype(np.int8)
            values = scales
        self._floats[name] = values

    def _linear(self, x: Floats, name: str) -> Floats:
        weight, bias = self._floats[f"{name}.weight"], self._floats[f"{name}.bias"]
        if (small := self._bytes.get(f"{name}.weight")) is None:
            return x @ weight.T + bias
        return (small.astype(np.float32) @ x.T).T * weight + bias

    def _norm(self, x: Floats, name: str) -> Floats:
        unit: Floats = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-7)
        weight, bias = (self._floats[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return unit * weight + bias

    def _heads(self, x: Floats, layer: str, part: str) -> Floats:
        projected = self._linear(x, f"{layer}.attention.self.{part}_proj")
        return np.ascontiguousarray(projected.reshape(len(x), -1, _HEAD_WIDTH).swapaxes(0, 1))

    def _attend(self, x: Floats, layer: str) -> Floats:
        """A score has three terms: word to word, word to distance, and distance to word."""
        n, at = len(x), np.arange(len(x))
        query, key, value = (self._heads(x, layer, part) for part in ("query", "key", "value"))
        asking, asked = (d[..., MOST_TOKENS - n : MOST_TOKENS + n] for d in self._distances[layer])
        apart = at[:, None] - at + n
        scores = query @ key.swapaxes(1, 2)
        scores += (query @ asked)[:, at[:, None], apart] + (key @ asking)[:, at, apart]
        mixed = softmax(scores / (3 * _HEAD_WIDTH) ** 0.5) @ value
        return mixed.swapaxes(0, 1).reshape(n, -1)

    def _added(self, x: Floats, update: Floats, name: str) -> Floats:
        return self._norm(x + self._linear(update, f"{name}.dense"), name)

    def chances(self, tokens: list[int]) -> Floats:
        """The probability of each class, for at most MOST_TOKENS tokens."""
        with safe_open(self._path, "numpy") as file:  # this table is half of the file
            table = file.get_slice(_WORDS)
            words = np.concatenate([table[token : token + 1] for token in tokens])
        x = self._norm(words.astype(np.float32), "embeddings")
        for layer in self._layers:
            x = self._added(x, self._attend(x, layer), f"{layer}.attention.output")
            wide = gelu(self._linear(x, f"{layer}.intermediate.dense"))
            x = self._added(x, wide, f"{layer}.output")
        return softmax(self._linear(gelu(self._linear(x[0], "pooler.dense")), "classifier"))


def softmax(x: Floats) -> Floats:
    raised = np.exp(x - x.max(-1, keepdims=True))
    shares: Floats = raised / raised.sum(-1, keepdims=True)
    return shares


def gelu(x: Floats) -> Floats:
    bent: Floats = 0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x)))
    return bent
