"""Where a model is served, and the HTTP client that reaches it."""

import os
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlsplit

import httpx2

from cpm_graph.models.remote.quirks import Quirks

_NO_KEY = "none"  # the SDK would send OPENAI_API_KEY if given nothing


@dataclass(frozen=True)
class Endpoint:
    """Where a model is served. `azure_version` is set for Azure alone."""

    name: str
    model: str
    base_url: str
    api_key: str | None = field(default=None, repr=False)
    key_setting: str = "CPM_API_KEY or api_key"
    azure_version: str | None = None
    is_openai: bool = False
    quirks: Quirks = field(default_factory=Quirks)
    continues_text: bool = True
    provider: str = "openai"  # as OpenTelemetry names it
    is_version_chosen: bool = False

    @property
    def is_local(self) -> bool:
        return urlsplit(self.base_url).hostname in ("127.0.0.1", "localhost", "::1")

    @property
    def chat_url(self) -> str:
        if not self.azure_version:
            return f"{self.base_url}/chat/completions"
        deployment = f"{self.base_url}/openai/deployments/{quote(self.model)}"
        return f"{deployment}/chat/completions?api-version={quote(self.azure_version)}"

    @cached_property
    def headers(self) -> dict[str, str]:
        if self.azure_version:
            return {"api-key": self.api_key or _NO_KEY}
        account = _openai_account() if self.is_openai else {}
        return {"Authorization": f"Bearer {self.api_key or _NO_KEY}", **account}

    def http_client(self, timeout: float) -> httpx2.AsyncClient:
        remote = not self.is_local  # a proxy in the environment must not see loopback traffic
        return httpx2.AsyncClient(
            timeout=timeout,
            trust_env=remote,
            proxy=os.environ.get("OPENAI_PROXY") or None if remote and self.is_openai else None,
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=100),
            event_hooks={"request": [] if self.is_openai else [self._drop_openai_account]},
        )

    def langchain_options(self, http: httpx2.AsyncClient, timeout: float) -> dict[str, Any]:
        """For the embeddings. Whatever is left out, LangChain reads from OPENAI_*."""
        options = {
            "model": self.model,
            "api_key": self.api_key or _NO_KEY,
            "timeout": timeout,
            "http_async_client": http,
            "openai_proxy": None,
            "base_url": None if self.azure_version else self.base_url,
        }
        azure = {"azure_endpoint": self.base_url, "api_version": self.azure_version}
        return options | azure if self.azure_version else options

    async def _drop_openai_account(self, request: httpx2.Request) -> None:
        """The SDK adds these headers from the environment, whichever server it talks to."""
        for header in _openai_account():
            request.headers.pop(header, None)
        request.headers.update(self.headers)


def _openai_account() -> dict[str, str]:
    """The headers that OpenAI's own SDK takes from the environment."""
    lines = (
        line.partition(":") for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
    )
    found = {
        "OpenAI-Organization": os.environ.get(
            "OPENAI_ORG_ID", os.environ.get("OPENAI_ORGANIZATION")
        ),
        "OpenAI-Project": os.environ.get("OPENAI_PROJECT_ID"),
        **{name.strip(): value.strip() for name, _, value in lines},
    }
    return {name: value for name, value in found.items() if value}
