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
from cpm_graph.models.local.sources import Source
from cpm_graph.models.local.weights import cache_folder, ensure_weights
from cpm_graph.models.remote.address import Endpoint
from cpm_graph.models.remote.endpoint import EndpointTransport
from cpm_graph.models.remote.quirks import Quirks
from cpm_graph.models.requests import Answer, NextWordsRequest, Request
from cpm_graph.models.transport import Listener, Transport

_RECENT_READINGS = 256
_TEXT_CONTEXT = 1_792
_CHAT_CONTEXT = 8_192
_SAVED_PROMPTS_MIB = 300
_SHIFTED_CHUNK_TOKENS = 64
_SLOWEST_CALL_SECONDS = 900.0
# Left to itself a small model narrates, rambles and then loops. So a reply opens with a spoken
# word and no speaker's label, quotes nothing, and ends at the first full stop past 90 characters.
_ONE_BREATH = r"""
root ::= [^"(\[*\n] ([^":\n] | figure){0,90} ([^":.!?\u3002\n] | figure | title ".")* [.!?\u3002]?
figure ::= [0-9] [.:] [0-9]
title ::= "Mr" | "Mrs" | "Ms" | "Dr"
"""
QUIRKS = Quirks(penalises_echoes=True, reply_settings={"grammar": _ONE_BREATH})


class EmbeddedTransport(Transport):
    """Starts at the first request, so reading stored sessions never loads a model."""

    is_local = True
    primers: Sequence[str] = ()  # what plain texts will start with, one for each slot

    def __init__(self, model: Path | Source, timeout: float | None) -> None:
        if isinstance(model, Path):
            _check_gguf(model)
        self.model, self.name = model, model.name if isinstance(model, Path) else model.file_name
        self._timeout = timeout or _SLOWEST_CALL_SECONDS
        # One request at a time: a second would take another slot and evict its cache.
        self._in_use = Places(1)
        self._lock = threading.RLock()
        self._server: Any = None
        self._client: EndpointTransport | None = None
        self._recent: dict[str, Answer] = {}

    async def warm_up(self) -> None:
        if self._client is None:
            await in_own_thread(self._start)

    def _start(self) -> None:
        with self._lock:
            if self._client is None:
                key, folder = secrets.token_urlsafe(32), cache_folder() / "primers"
                path = self.model if isinstance(self.model, Path) else ensure_weights(self.model)
                with suppress(OSError):
                    folder.mkdir(parents=True, exist_ok=True)
                self._server = _serve(path, key, len(self.primers), folder)
                # llama.cpp's threads must stop before the interpreter does.
                atexit.register(self.close)
                if self.primers:
                    prime(self._server.listening_address, key, path, folder, self.primers)
                url = f"{self._server.listening_address}/v1"
                self._client = EndpointTransport(
                    Endpoint(self.name, self.name, url, key, quirks=QUIRKS), self._timeout
                )

    async def read_ahead(self, request: Request) -> None:
        await self.send(request)

    def settings(self, request: Request) -> dict[str, Any]:
        return client.settings(request) if (client := self._client) else {}

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        async with self._in_use:
            await self.warm_up()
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


def _serve(path: Path, key: str, primers: int, saved: Path) -> Any:
    # OpenMP's threads wait for each other by spinning. If one of them loses its core to another
    # program, the others must soon sleep, or they keep it waiting for theirs.
    os.environ.setdefault("GOMP_SPINCOUNT", "20000")
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    params.ui = params.endpoint_slots = False
    params.verbosity = 0
    params.slot_save_path = f"{saved}{os.sep}"
    # Each primer keeps a small slot, so that none evicts another's cache. Chat has one large slot.
    params.n_parallel = primers or 1
    context = environment().context or (_TEXT_CONTEXT if primers else _CHAT_CONTEXT)
    params.n_ctx = params.n_parallel * context
    params.cache_idle_slots = False
    params.cache_ram_mib = _SAVED_PROMPTS_MIB
    if not primers:
        # Personas share the start of their prompts. So that one does not pass for another and
        # overwrite its cache, every prompt is put aside before the next is read.
        params.slot_prompt_similarity, params.cache_ram_mib = 0.0, 2 * _SAVED_PROMPTS_MIB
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
