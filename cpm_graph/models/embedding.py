"""Sentence embeddings: MiniLM on this machine, an endpoint's, or a LangChain object's."""

import threading
import time
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray
from rich.console import Console

from cpm_graph.errors import ModelUnavailableError
from cpm_graph.models.endpoint import Endpoint
from cpm_graph.models.faults import quote
from cpm_graph.models.weights import cache_folder, fetch

Vectors = NDArray[np.float32]
_REPO, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_WEIGHTS = "onnx/model_quantized.onnx"
_REMEMBERED_TEXTS = 50_000
_REST_AFTER_FAILURE = 60.0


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


def endpoint_embeddings(endpoint: Endpoint, timeout: float, retries: int = 2) -> Embeddings:
    from langchain_openai import AzureOpenAIEmbeddings, OpenAIEmbeddings

    options = endpoint.langchain_options(endpoint.http_client(timeout), timeout) | {
        "max_retries": retries,
        "check_embedding_ctx_length": False,  # it would send OpenAI's token ids, not text
    }
    return (AzureOpenAIEmbeddings if endpoint.azure_version else OpenAIEmbeddings)(**options)


class Embedder:
    """Unit vectors, remembered by their text. Nothing is stored, so the model can be changed."""

    def __init__(self, model: Embeddings, secrets: tuple[str, ...] = ()) -> None:
        self._model, self._secrets = model, secrets
        self._known: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = threading.Lock()
        self._failed: tuple[float, str] | None = None

    def embed(self, texts: Sequence[str]) -> Vectors:
        with self._lock:
            found = {text: self._known[text] for text in texts if text in self._known}
        if fresh := [text for text in dict.fromkeys(texts) if text not in found]:
            made = dict(zip(fresh, self._compute(fresh), strict=True))
            found |= made
            with self._lock:
                self._known |= made
                while len(self._known) > _REMEMBERED_TEXTS:
                    self._known.popitem(last=False)
        return np.stack([found[text] for text in texts])

    def _compute(self, texts: list[str]) -> Vectors:
        if self._failed and time.monotonic() < self._failed[0]:
            raise ModelUnavailableError(self._failed[1])
        try:
            vectors = np.array(self._model.embed_documents(texts), np.float32)
            whole = vectors.ndim == 2 and len(vectors) == len(texts) and vectors.size
            if not whole or not np.isfinite(vectors).all():
                raise ValueError("the answer is not one vector of numbers for each text")
        except Exception as error:  # a user's model can raise anything
            status = getattr(error, "status_code", None)
            why = f"HTTP {status}" if status else quote(str(error), self._secrets)
            self._failed = time.monotonic() + _REST_AFTER_FAILURE, f"The embeddings failed: {why}"
            raise ModelUnavailableError(self._failed[1]) from None
        unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        return unit
