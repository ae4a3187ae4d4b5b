"""llama.cpp inside this process, on a loopback port that needs a random key."""

import atexit
import os
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from cpm_graph.concurrency import Places, in_own_thread
from cpm_graph.domain.trace import Usage
from cpm_graph.environment import environment
from cpm_graph.errors import InputError, ModelSetupError
from cpm_graph.models.local.priming import prime
from cpm_graph.models.local.weights import DEFAULT, cache_folder, ensure_weights
from cpm_graph.models.remote.endpoint import Endpoint, EndpointTransport
from cpm_graph.models.requests import Answer, ChatRequest, NextWordsRequest, Request
from cpm_graph.models.transport import Listener, Transport

_RECENT_READINGS = 256
_TEXT_CONTEXT = 1_792
_CHAT_CONTEXT = 8_192
_SAVED_PROMPTS_MIB = 300
_SHIFTED_CHUNK_TOKENS = 64
_SLOWEST_CALL_SECONDS = 900.0


class EmbeddedTransport(Transport):
    """Starts at the first request, so reading stored sessions never loads a model."""

    is_local = True
    primers: Sequence[str] = ()  # what plain texts will start with, one for each slot

    def __init__(self, path: Path | None, timeout: float | None) -> None:
        if path is not None:
            _check_gguf(path)
        self.name = path.name if path else DEFAULT.file_name
        self._path = path
        self._timeout = timeout or _SLOWEST_CALL_SECONDS
        # One request at a time: a second would take another slot and evict its cache.
        self._in_use = Places(1)
        self._lock = threading.RLock()
        self._server: Any = None
        self._client: EndpointTransport | None = None
        self._for_text = False
        self._recent: dict[str, Answer] = {}

    async def warm_up(self, continuing_text: bool) -> None:
        if self._client is None:
            await in_own_thread(self._start, continuing_text)

    def _start(self, for_text: bool) -> None:
        """Plain texts get three small slots, and chat one large one."""
        with self._lock:
            if self._client is None or for_text != self._for_text:
                self.close()
                key = secrets.token_urlsafe(32)
                path, folder = self._path or ensure_weights(), cache_folder() / "primers"
                with suppress(OSError):
                    folder.mkdir(parents=True, exist_ok=True)
                self._server = _serve(path, key, for_text, folder)
                # llama.cpp's threads must stop before the interpreter does.
                atexit.register(self.close)
                if for_text:
                    prime(self._server.listening_address, key, path, folder, self.primers)
                url = f"{self._server.listening_address}/v1"
                self._client = EndpointTransport(
                    Endpoint(self.name, self.name, url, key), self._timeout
                )
                self._for_text = for_text

    def settings(self, request: Request) -> dict[str, Any]:
        return client.settings(request) if (client := self._client) else {}

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        async with self._in_use:
            is_chat = isinstance(request, ChatRequest)
            if isinstance(request, ChatRequest) and request.schema and self._for_text:
                await in_own_thread(self._start, False)  # a form's prompt outgrows a small slot
            await self.warm_up(not is_chat)
            assert self._client
            if not isinstance(request, NextWordsRequest):
                return await self._client.send(request, listener)
            # Appraisers share a stem and turns share memories, whose readings cannot have changed.
            if known := self._recent.pop(request.prompt, None):
                self._recent[request.prompt] = known
                read = known.usage.input_tokens
                return replace(known, usage=Usage(input_tokens=read, cached_tokens=read))
            answer = self._recent[request.prompt] = await self._client.send(request)
            if len(self._recent) > _RECENT_READINGS:
                del self._recent[next(iter(self._recent))]
            return answer

    def close(self) -> None:
        atexit.unregister(self.close)
        with self._lock:
            if self._client:
                self._client.close()
            self._client = self._server = None


def _check_gguf(path: Path) -> None:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise InputError(f"The model file {path} cannot be read: {error.strerror}.") from None
    if magic != b"GGUF":
        raise InputError(f"{path} is not a GGUF file.")


def _serve(path: Path, key: str, for_text: bool, saved: Path) -> Any:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    params.ui = params.endpoint_slots = False
    params.verbosity = 0
    params.slot_save_path = f"{saved}{os.sep}"
    # Speech acts, checks and the screenplay each keep a slot, so none evicts another's cache.
    params.n_parallel = 3 if for_text else 1
    context = environment().context or (_TEXT_CONTEXT if for_text else _CHAT_CONTEXT)
    params.n_ctx = params.n_parallel * context
    params.cache_idle_slots = False
    params.cache_ram_mib = _SAVED_PROMPTS_MIB
    # When the history window moves, the lines that stay are shifted instead of read again.
    params.n_cache_reuse = _SHIFTED_CHUNK_TOKENS
    # Weights are repacked for the CPU, and a mapped file would stay in memory beside them.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.n_gpu_layers = -1  # as many as fit, if this build of llama.cpp has a GPU
    if all(device["name"] == "CPU" for device in xllamacpp.get_device_info()):
        # On a CPU, flash attention doubles the time of the short batches that stems make.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads()
    try:
        return xllamacpp.Server(params)
    except RuntimeError as error:
        raise ModelSetupError(
            f"llama.cpp could not load {path} ({error}). If the file is damaged, delete it."
        ) from None


def threads() -> int:
    """-1 leaves it to llama.cpp, which counts physical cores but overlooks an affinity mask."""
    if wanted := environment().threads:
        return wanted
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    return allowed if allowed and allowed < (os.cpu_count() or 0) else -1
