"""Sentence embeddings by all-MiniLM-L6-v2, on this machine."""

import threading
from typing import Any

import numpy as np
from langchain_core.embeddings import Embeddings
from rich.console import Console

from cpm_graph.concurrency import in_own_thread, in_thread
from cpm_graph.models.local.weights import cache_folder, fetch

_REPO, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_WEIGHTS = "onnx/model_quantized.onnx"


class MiniLM(Embeddings):
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None

    def _load(self) -> tuple[Any, Any]:
        import onnxruntime
        from tokenizers import Tokenizer

        folder = cache_folder() / _REPO.partition("/")[2]
        if not (folder / _WEIGHTS).exists():
            Console(stderr=True, markup=False, highlight=False, soft_wrap=True).print(
                f"First use of memory: fetching {_REPO} (23 MB) from huggingface.co to {folder}."
            )
        tokenizer = Tokenizer.from_file(str(fetch(_REPO, _REVISION, "tokenizer.json", folder)))
        tokenizer.padding = None
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more would spin against llama.cpp's
        weights = str(fetch(_REPO, _REVISION, _WEIGHTS, folder))
        return tokenizer.compile(), onnxruntime.InferenceSession(
            weights, options, ["CPUExecutionProvider"]
        )

    def embed_query(self, text: str) -> list[float]:
        with self._lock:
            tokenizer, model = self._loaded = self._loaded or self._load()
        ids = np.array([tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        vector: list[float] = model.run(None, inputs)[0][0].mean(axis=0).tolist()
        return vector

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        # One at a time: the model quantises each batch as a whole, so company changes a vector.
        return [self.embed_query(text) for text in texts]

    async def aembed_documents(self, texts: list[str]) -> list[list[float]]:
        return await (in_thread if self._loaded else in_own_thread)(self.embed_documents, texts)
