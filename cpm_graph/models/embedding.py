"""Sentence embeddings, from whichever model the engine was given."""

import threading
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import Protocol

import httpx2
import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray

from cpm_graph.concurrency import PerLoop, in_own_thread
from cpm_graph.errors import ModelUnavailableError
from cpm_graph.models.remote.address import Endpoint
from cpm_graph.models.remote.faults import quote
from cpm_graph.models.requests import Answer, Request, SimilarityRequest
from cpm_graph.models.transport import Listener, Transport

Vectors = NDArray[np.float32]
_REMEMBERED_TEXTS = 50_000
_SAME_MODEL_FROM = 0.999
_REST_AFTER_FAILURE = 60.0


class EndpointEmbeddings:
    def __init__(self, endpoint: Endpoint, timeout: float, retries: int) -> None:
        from langchain_openai import AzureOpenAIEmbeddings, OpenAIEmbeddings  # slow to import

        def build(http: httpx2.AsyncClient) -> Embeddings:
            options = endpoint.langchain_options(http, timeout) | {
                "max_retries": retries,
                "check_embedding_ctx_length": False,  # it would send OpenAI's token ids, not text
            }
            return (AzureOpenAIEmbeddings if endpoint.azure_version else OpenAIEmbeddings)(
                **options
            )

        self.models = PerLoop(lambda: endpoint.http_client(timeout), build)

    async def aembed_documents(self, texts: list[str]) -> list[list[float]]:
        return await self.models.get().aembed_documents(texts)


class ObjectEmbeddings:
    """The user's own. Its blocking method is the one that is sure to be there, on any loop."""

    def __init__(self, model: Embeddings) -> None:
        self._model = model

    async def aembed_documents(self, texts: list[str]) -> list[list[float]]:
        return await in_own_thread(self._model.embed_documents, texts)


class EmbeddingModel(Protocol):
    async def aembed_documents(self, texts: list[str]) -> list[list[float]]: ...


class Embedder(Transport):
    """Unit vectors, remembered by their text."""

    name, provider = "embeddings", "local"

    def __init__(self, model: EmbeddingModel, secrets: tuple[str, ...] = ()) -> None:
        self._model, self._secrets = model, secrets
        self._known: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = threading.Lock()
        self._failed: tuple[float, str] | None = None

    async def embed(self, texts: Sequence[str]) -> Vectors:
        with self._lock:
            found = {text: self._known[text] for text in texts if text in self._known}
        if fresh := [text for text in dict.fromkeys(texts) if text not in found]:
            made = dict(zip(fresh, await self._compute(fresh), strict=True))
            found |= made
            with self._lock:
                self._known |= made
                while len(self._known) > _REMEMBERED_TEXTS:
                    self._known.popitem(last=False)
        return np.stack([found[text] for text in texts])

    async def adopt(self, vectors: Mapping[str, Vectors]) -> bool:
        """Take stored vectors as known, unless a sample shows that another model made them."""
        text, stored = next(iter(vectors.items()))
        [own] = await self.embed([text])
        if any(v.shape != own.shape for v in vectors.values()) or own @ stored < _SAME_MODEL_FROM:
            return False
        with self._lock:
            self._known |= vectors
        return True

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        assert isinstance(request, SimilarityRequest)
        vectors = await self.embed([request.prompt, *request.choices])
        return Answer(str((vectors[1:] @ vectors[0]).argmax()))

    def close(self) -> None:
        if isinstance(self._model, EndpointEmbeddings):
            self._model.models.close()

    async def _compute(self, texts: list[str]) -> Vectors:
        if self._failed and time.monotonic() < self._failed[0]:
            raise ModelUnavailableError(self._failed[1])
        try:
            vectors = np.array(await self._model.aembed_documents(texts), np.float32)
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
