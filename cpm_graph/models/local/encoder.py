"""DeBERTa-v3 with adapters merged in, on ONNX Runtime.

Its makers publish no ONNX file, and PyTorch would be several times the size of this whole project.
So the graph is written out here, and filled from the published weights when it is loaded.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx.parser
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open

from cpm_graph.models.local.tokens import DISTANCES, LAYERS, MIDDLE_LAYER, distances

Floats = NDArray[np.float32]
Halves = NDArray[np.float16]
_WORDS = "deberta.embeddings.word_embeddings.weight"
_WIDTH, _HEADS, _BLOCK = 768, 12, 64
_SCALE = (3 * _WIDTH / _HEADS) ** -0.5
_NO_PAST = np.empty((2 * LAYERS, _HEADS, 0, _WIDTH // _HEADS), np.float16)
_LINEAR = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
}
_NORMS = {"mixed": "attention.output.LayerNorm", "out": "output.LayerNorm"}

_GRAPH = """
<ir_version: 10, opset_import: ["": 20, "com.microsoft": 1]>
encoder (float[N, {width}] words, float16[{rows}, {heads}, M, {narrow}] past, int64[1] low,
         int64[1] high, int64[{heads}, N, T] apart, int64[{heads}, T, N] mirrored)
    => (float[N, {width}] out{middle}, float[N, {width}] out{last},
        float16[{rows}, {heads}, N, {narrow}] present)
<int64[3] split = {{0, {heads}, -1}}, int64[2] joined = {{0, -1}}, float scale = {{{scale}}},
 int64[1] last_axis = {{2}}, int64[4] stacked = {{{rows}, {heads}, -1, {narrow}}}>
{{
    out0 = LayerNormalization <epsilon = 1e-7> (words, first_gain, first_shift)
    {layers}
    made = Concat <axis = 0> ({made})
    made_by_layer = Reshape(made, stacked)
    present = Cast <to = 10> (made_by_layer)
}}"""
# A score has three terms: word to word, word to distance, and distance to word.
_LAYER = """
    query{n} = {query}
    key{n} = {key}
    value{n} = {value}
    q_split{n} = Reshape(query{n}, split)
    k_split{n} = Reshape(key{n}, split)
    v_split{n} = Reshape(value{n}, split)
    q{n} = Transpose <perm = [1, 0, 2]> (q_split{n})
    k_own{n} = Transpose <perm = [1, 0, 2]> (k_split{n})
    v_own{n} = Transpose <perm = [1, 0, 2]> (v_split{n})
    k_kept{n} = Gather(past, key_row{n})
    v_kept{n} = Gather(past, value_row{n})
    k_past{n} = Cast <to = 1> (k_kept{n})
    v_past{n} = Cast <to = 1> (v_kept{n})
    k{n} = Concat <axis = 1> (k_past{n}, k_own{n})
    v{n} = Concat <axis = 1> (v_past{n}, v_own{n})
    k_turned{n} = Transpose <perm = [0, 2, 1]> (k{n})
    words{n} = MatMul(q{n}, k_turned{n})
    key_near{n} = Slice(key_distances{n}, low, high, last_axis)
    query_near{n} = Slice(query_distances{n}, low, high, last_axis)
    q_all{n} = MatMul(q{n}, key_near{n})
    k_all{n} = MatMul(k{n}, query_near{n})
    q_apart{n} = GatherElements <axis = 2> (q_all{n}, apart)
    k_mirrored{n} = GatherElements <axis = 2> (k_all{n}, mirrored)
    k_apart{n} = Transpose <perm = [0, 2, 1]> (k_mirrored{n})
    summed{n} = Sum(words{n}, q_apart{n}, k_apart{n})
    scores{n} = Mul(summed{n}, scale)
    shares{n} = Softmax(scores{n})
    drawn{n} = MatMul(shares{n}, v{n})
    by_word{n} = Transpose <perm = [1, 0, 2]> (drawn{n})
    attended{n} = Reshape(by_word{n}, joined)
    mix{n} = {mix}
    with_mix{n} = Add(mix{n}, out{before})
    mixed{n} = LayerNormalization <epsilon = 1e-7> (with_mix{n}, mixed_gain{n}, mixed_shift{n})
    widen{n} = {widen}
    bent{n} = Gelu(widen{n})
    narrow{n} = {narrow}
    with_narrow{n} = Add(narrow{n}, mixed{n})
    out{n} = LayerNormalization <epsilon = 1e-7> (with_narrow{n}, out_gain{n}, out_shift{n})
"""
# Weights and inputs both become bytes, a block at a time. One scale for a whole tensor would be
# set by DeBERTa's few huge activations, and would flatten the rest.
_PRODUCT = (
    "com.microsoft.MatMulNBits <K = {inputs}, N = {outputs}, bits = 8, block_size = {block}, "
    'accuracy_level = 4> ({x}, {name}_bytes{n}, {name}_scales{n}, "", "", {name}_bias{n})'
)


class States(NamedTuple):
    """`kept` holds the keys and values of every layer, which is all that later parts need."""

    middle: Floats
    last: Floats
    kept: Halves


class Encoder:
    """`adapters` maps `LAYER.NAME.down` and `.up` to the two factors of a change to a matrix."""

    def __init__(self, path: Path, adapters: Mapping[str, NDArray[np.floating]], threads: int):
        self._path = path
        arrays: dict[str, NDArray[np.generic]] = {}
        arrays["first_gain"] = self._read("embeddings.LayerNorm.weight")
        arrays["first_shift"] = self._read("embeddings.LayerNorm.bias")
        table = self._read("encoder.rel_embeddings.weight")
        table = (table - table.mean(1)[:, None]) / np.sqrt(table.var(1)[:, None] + 1e-7)
        table = table * self._read("encoder.LayerNorm.weight") + self._read(
            "encoder.LayerNorm.bias"
        )
        layers = [self._layer(n, table, adapters, arrays) for n in range(1, LAYERS + 1)]
        model = onnx.parser.parse_model(
            _GRAPH.format(
                width=_WIDTH,
                heads=_HEADS,
                middle=MIDDLE_LAYER,
                last=LAYERS,
                scale=_SCALE,
                rows=2 * LAYERS,
                narrow=_WIDTH // _HEADS,
                made=", ".join(f"k_own{n}, v_own{n}" for n in range(1, LAYERS + 1)),
                layers="".join(layers),
            )
        )
        while arrays:
            name, array = arrays.popitem()
            model.graph.initializer.append(onnx.numpy_helper.from_array(array, name))
        graph = model.SerializeToString()
        del model
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_cpu_mem_arena = False  # or one long line would hold its memory for good
        # Threads that spin while they wait would take the cores from llama.cpp.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def _read(self, name: str) -> Floats:
        with safe_open(self._path, "numpy") as file:  # pages stay in memory while the file is open
            return np.asarray(file.get_tensor(f"deberta.{name}"), np.float32)

    def _layer(
        self,
        n: int,
        table: Floats,
        adapters: Mapping[str, NDArray[np.floating]],
        arrays: dict[str, NDArray[np.generic]],
    ) -> str:
        """One layer's text. Its weights are put in `arrays`."""
        inputs = {"mix": f"attended{n}", "widen": f"mixed{n}", "narrow": f"bent{n}"}
        arrays[f"key_row{n}"], arrays[f"value_row{n}"] = np.array(2 * n - 2), np.array(2 * n - 1)
        products = {}
        for name, stored in _LINEAR.items():
            weight, bias = (
                self._read(f"encoder.layer.{n - 1}.{stored}.{p}") for p in ("weight", "bias")
            )
            if name in ("query", "key"):  # distances are projected by the base weights alone
                by_head = (table @ weight.T + bias).T.reshape(_HEADS, -1, DISTANCES)
                arrays[f"{name}_distances{n}"] = by_head
            if (down := adapters.get(f"{n - 1}.{stored}.down")) is not None:
                weight += adapters[f"{n - 1}.{stored}.up"].astype(np.float32) @ down.astype(
                    np.float32
                )
            blocks = weight.reshape(len(weight), -1, _BLOCK)
            scales = np.maximum(np.abs(blocks).max(2), 1e-9) / 127
            arrays[f"{name}_bytes{n}"] = np.rint(blocks / scales[..., None] + 128).astype(np.uint8)
            arrays[f"{name}_scales{n}"], arrays[f"{name}_bias{n}"] = scales, bias
            products[name] = _PRODUCT.format(
                x=inputs.get(name, f"out{n - 1}"),
                name=name,
                n=n,
                inputs=weight.shape[1],
                outputs=len(weight),
                block=_BLOCK,
            )
        for name, stored in _NORMS.items():
            arrays[f"{name}_gain{n}"] = self._read(f"encoder.layer.{n - 1}.{stored}.weight")
            arrays[f"{name}_shift{n}"] = self._read(f"encoder.layer.{n - 1}.{stored}.bias")
        return _LAYER.format(n=n, before=n - 1, **products)

    def read(self, tokens: Sequence[int], earlier: Sequence[Halves]) -> States:
        """The states of these tokens, when they follow the parts whose `kept` are `earlier`."""
        with safe_open(self._path, "numpy") as file:  # this table is half of the file
            table = file.get_slice(_WORDS)
            words = np.concatenate([table[token : token + 1] for token in tokens])
        past = np.concatenate([_NO_PAST, *earlier], axis=2)
        end = past.shape[2] + len(words)
        apart = distances(range(end - len(words), end), range(end))
        low, high = apart.min(), apart.max() + 1
        inputs = {
            "words": words.astype(np.float32),
            "past": past,
            "low": np.array([low]),
            "high": np.array([high]),
            "apart": np.tile(apart - low, (_HEADS, 1, 1)),
            "mirrored": np.tile(apart.T - low, (_HEADS, 1, 1)),
        }
        return States(*self._session.run(None, inputs))
