"""From what the user gave as a model to the transport that reaches it."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel

from cpm_graph.errors import InputError
from cpm_graph.models.chat import ChatTransport
from cpm_graph.models.embedded import EmbeddedTransport
from cpm_graph.models.endpoint import Endpoint, EndpointTransport
from cpm_graph.models.quirks import Quirks
from cpm_graph.models.transport import Transport

Model = str | os.PathLike[str] | BaseChatModel | Transport
EMBEDDED = "embedded"
_OLLAMA_PORT = 11434
_AZURE_VERSION = "2024-10-21"
_OPENAI_QUIRKS = Quirks(length_field="max_completion_tokens")


def is_embedded(model: Model | None, base_url: str | None) -> bool:
    if base_url or isinstance(model, BaseChatModel | Transport):
        return False
    return model in (None, EMBEDDED) or str(model).lower().endswith(".gguf")


def choose(
    model: Model | None,
    base_url: str | None,
    api_key: str | None,
    timeout: float,
    gets_own_key: bool = True,
) -> Transport:
    if isinstance(model, Transport):
        return model
    if isinstance(model, BaseChatModel):
        return ChatTransport(model, timeout)
    if not isinstance(model, str | os.PathLike | None):
        raise InputError(
            f"model should be a name, a path or a LangChain chat model, not {type(model).__name__}."
        )
    if is_embedded(model, base_url):
        path = None if model is None or model == EMBEDDED else Path(model).expanduser()
        return EmbeddedTransport(path, timeout)
    if model is None:
        raise InputError("--base-url needs --model too: the name that the server knows it by.")
    return EndpointTransport(endpoint_for(str(model), base_url, api_key, gets_own_key), timeout)


def endpoint_for(
    name: str, base_url: str | None, api_key: str | None, gets_own_key: bool = True
) -> Endpoint:
    """`gets_own_key` is false where CPM_API_KEY was meant for another server."""
    provider, _, model = name.partition(":")
    env = os.environ.get
    own_key = api_key or (env("CPM_API_KEY") if gets_own_key else None)
    if provider in ("openai", "azure", "ollama") and not model:
        raise InputError(f"'{name}' lacks the model's name, as in {provider}:NAME.")
    if provider == "azure":
        url = base_url or _required("AZURE_OPENAI_ENDPOINT", None, name)
        key = _required("AZURE_OPENAI_API_KEY", api_key, name, own_key)
        version = env("OPENAI_API_VERSION") or _AZURE_VERSION
        return Endpoint(
            name, model, _url(url), key, "AZURE_OPENAI_API_KEY", version, quirks=_OPENAI_QUIRKS
        )
    if provider == "ollama":
        url = _url(base_url) if base_url else _ollama_url(env("OLLAMA_HOST") or "127.0.0.1")
        return Endpoint(name, model, url, _key(own_key), quirks=Quirks(cuts_long_prompts=True))
    if provider == "openai" and not base_url:
        url = _url(env("OPENAI_BASE_URL") or "https://api.openai.com/v1")
        key = _required("OPENAI_API_KEY", api_key, name, own_key)
        return Endpoint(name, model, url, key, "OPENAI_API_KEY", None, True, _OPENAI_QUIRKS)
    if not base_url:
        raise InputError(
            f"'{name}' does not say where the model is. Use openai:{name}, azure:{name} or "
            f"ollama:{name}, add --base-url, or give the path of a .gguf file."
        )
    url = _url(base_url)
    quirks = Quirks(cuts_long_prompts=urlsplit(url).port == _OLLAMA_PORT)
    return Endpoint(
        name, model if provider == "openai" else name, url, _key(own_key), quirks=quirks
    )


def _required(variable: str, given: str | None, name: str, last_resort: str | None = None) -> str:
    if value := _key(given or os.environ.get(variable) or last_resort):
        return value
    raise InputError(f"{name} needs the environment variable {variable}.")


def _key(key: str | None) -> str | None:
    key = (key or "").strip()
    if not key.isascii() or not key.isprintable():
        raise InputError("The API key holds a character that no key has. Copy it again.")
    return key or None


def _url(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The base URL should look like http://localhost:8080/v1.")
    if parts.username or parts.password or parts.query:
        raise InputError("The base URL must hold no password or query. Put a key in CPM_API_KEY.")
    return url.strip().rstrip("/").removesuffix("/chat/completions")


def _ollama_url(host: str) -> str:
    """OLLAMA_HOST may lack a scheme, a host or a port, or name every interface."""
    host = re.sub(r"^(https?://)?(0\.0\.0\.0(?=[:/]|$)|(?=:))", r"\g<1>127.0.0.1", host.strip())
    url = _url(host if "://" in host else f"http://{host}")
    if "://" not in host and urlsplit(url).port is None:
        url = f"{url}:{_OLLAMA_PORT}"
    return f"{url.removesuffix('/v1')}/v1"
