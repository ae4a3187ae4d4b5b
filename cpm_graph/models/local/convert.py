"""Turn a Llama-like checkpoint from the model hub into a GGUF file, without PyTorch."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from cpm_graph.models.local.sources import Source

Quant, Kind = gguf.GGMLQuantizationType, gguf.TokenType
_ROWS_AT_ONCE = 4096  # keeps the float32 copies of the embedding table small


def convert(
    source: Source, folder: Path, target: Path, progress: Callable[[int, int], None]
) -> None:
    """Write the weights in `folder` to `target`. `progress` is told tensors done and in all."""
    config = json.loads((folder / "config.json").read_text("utf-8"))
    writer = gguf.GGUFWriter(target, source.architecture)
    _describe_architecture(writer, config)
    _describe_tokenizer(writer, source, folder, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = [tensor for shard in source.shards for tensor in _bfloat16_tensors(folder / shard)]
    for done, (name, bits) in enumerate(tensors, start=1):
        if name.endswith("q_proj.weight"):
            bits = _interleave_rotary_halves(bits, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            bits = _interleave_rotary_halves(bits, config["num_key_value_heads"])
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        if gguf_name is None:
            raise ValueError(f"{name} is not a tensor of a Llama model")
        if bits.ndim == 1:
            writer.add_tensor(gguf_name, _to_float32(bits))
        else:
            # The embedding table is also the output layer, where precision counts most.
            kind = Quant.Q8_0 if "embed_tokens" in name else getattr(Quant, source.quantisation)
            blocks = [
                gguf.quantize(_to_float32(bits[row : row + _ROWS_AT_ONCE]), kind)
                for row in range(0, len(bits), _ROWS_AT_ONCE)
            ]
            writer.add_tensor(gguf_name, np.concatenate(blocks), raw_dtype=kind)
        progress(done, len(tensors))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _bfloat16_tensors(path: Path) -> Iterator[tuple[str, NDArray[np.uint16]]]:
    """Map each tensor's raw bits. The safetensors library has no bfloat16 for numpy."""
    with path.open("rb") as file:
        header_size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(header_size))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            raise ValueError(f"{name} is {entry['dtype']}, and only BF16 can be converted")
        offset = 8 + header_size + entry["data_offsets"][0]
        yield name, np.memmap(path, np.uint16, "r", offset, tuple(entry["shape"]))


def _to_float32(bits: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (np.asarray(bits).astype(np.uint32) << 16).view(np.float32)


def _interleave_rotary_halves(rows: NDArray[np.uint16], heads: int) -> NDArray[np.uint16]:
    """The hub stores a head's rotary pairs as two halves; llama.cpp wants them side by side."""
    return rows.reshape(heads, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)


def _describe_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])
    if "embedding_multiplier" in config:  # Granite scales four things that Llama does not
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def _describe_tokenizer(
    writer: gguf.GGUFWriter, source: Source, folder: Path, config: dict[str, Any]
) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    settings = json.loads((folder / "tokenizer_config.json").read_text("utf-8"))
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {
        token["content"]: Kind.CONTROL if token["special"] else Kind.USER_DEFINED for token in added
    }
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(source.pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, Kind.NORMAL) for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(source.chat_template or settings["chat_template"])
