"""Sentence embeddings by all-MiniLM-L6-v2, on this machine."""

import threading
from typing import Any

import numpy as np
from langchain_core.embeddings import Embeddings

from cpm_graph.concurrency import Places, in_own_thread, in_thread
from cpm_graph.models.local.sources import MINILM
from cpm_graph.models.local.weights import ensure_files


class MiniLM(Embeddings):
    def __init__(self) -> None:
        self._lock, self._loading = threading.Lock(), Places(1)
        self._loaded: tuple[Any, Any] | None = None

    def _load(self) -> tuple[Any, Any]:
        import onnxruntime
        from tokenizers import Tokenizer

        words, weights = map(str, ensure_files(MINILM))
        tokenizer = Tokenizer.from_file(words)
        tokenizer.padding = None
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more would spin against llama.cpp's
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
        if self._loaded:
            return await in_thread(self.embed_documents, texts)
        async with self._loading:  # it may have to be fetched, and one thread is enough for that
            return await in_own_thread(self.embed_documents, texts)
