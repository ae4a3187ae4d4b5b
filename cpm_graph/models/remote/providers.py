"""The services that a model's name can start with. A new one is a row of `PROVIDERS`."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from cpm_graph.errors import InputError
from cpm_graph.models.remote.address import Endpoint
from cpm_graph.models.remote.quirks import Quirks

_OLLAMA_PORT = 11434


def checked_url(url: str) -> str:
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
    url = checked_url(host if "://" in host else f"http://{host}")
    if "://" not in host and urlsplit(url).port is None:
        url = f"{url}:{_OLLAMA_PORT}"
    return f"{url.removesuffix('/v1')}/v1"


@dataclass(frozen=True)
class Provider:
    """A service that speaks OpenAI's protocol."""

    url: str | None = None
    url_variable: str | None = None  # if it is set, it stands in for `url`
    key_variable: str | None = None  # if there is one, the service needs a key
    quirks: Quirks = field(default_factory=Quirks)
    continues_text: bool = False  # whether it has `/completions`
    read_url: Callable[[str], str] = checked_url
    azure_version: str | None = None
    # With `--base-url` the name is taken to mean only the protocol, so the key is not sent there.
    names_a_protocol: bool = False
    known_as: str | None = None  # to OpenTelemetry, if not by its prefix


_OPENAI = Quirks(length_field="max_completion_tokens")
PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1",
        "OPENAI_BASE_URL",
        "OPENAI_API_KEY",
        _OPENAI,
        names_a_protocol=True,
    ),
    "azure": Provider(
        None,
        "AZURE_OPENAI_ENDPOINT",
        "AZURE_OPENAI_API_KEY",
        _OPENAI,
        azure_version="2024-10-21",
        known_as="azure.ai.openai",
    ),
    "ollama": Provider(
        "127.0.0.1",
        "OLLAMA_HOST",
        quirks=Quirks(cuts_long_prompts=True),
        continues_text=True,
        read_url=_ollama_url,
    ),
    # It takes no bounds in a schema, and not both ways of sampling (BerriAI/litellm#21016, #15097).
    "anthropic": Provider(
        "https://api.anthropic.com/v1",
        key_variable="ANTHROPIC_API_KEY",
        quirks=Quirks(supports_bounds=False, supports_top_p=False),
    ),
    # Its thinking is paid out of `max_tokens` (vectorize-io/hindsight#3365).
    "gemini": Provider(
        "https://generativelanguage.googleapis.com/v1beta/openai",
        key_variable="GEMINI_API_KEY",
        quirks=Quirks(thinks=True),
        known_as="gcp.gemini",
    ),
    "groq": Provider("https://api.groq.com/openai/v1", key_variable="GROQ_API_KEY"),
    "openrouter": Provider("https://openrouter.ai/api/v1", key_variable="OPENROUTER_API_KEY"),
}


def provider_of(model: object) -> str | None:
    prefix, colon, _ = model.partition(":") if isinstance(model, str) else ("", "", "")
    return prefix if colon and prefix in PROVIDERS else None


def endpoint_for(
    name: str, base_url: str | None, api_key: str | None, own_key: str | None = None
) -> Endpoint:
    """`own_key` is CPM_API_KEY, unless that was meant for another server."""
    prefix, _, model = name.partition(":")
    if (provider := PROVIDERS.get(prefix)) and not model:
        raise InputError(f"'{name}' lacks the model's name, as in {prefix}:NAME.")
    if base_url and (provider is None or provider.names_a_protocol):
        url = checked_url(base_url)
        quirks = Quirks(cuts_long_prompts=urlsplit(url).port == _OLLAMA_PORT)
        served = model if provider else name
        return Endpoint(name, served, url, _key(api_key or own_key), quirks=quirks)
    if provider is None:
        *first, last = (f"{known}:{name}" for known in PROVIDERS)
        raise InputError(
            f"'{name}' does not say where the model is. Use {', '.join(first)} or {last}, "
            "add --base-url, or give the path of a .gguf file."
        )
    address = base_url or os.environ.get(provider.url_variable or "") or provider.url
    # A service with a fixed address gets its own key there, and nowhere else.
    is_elsewhere = base_url and provider.url
    usual = None if is_elsewhere else os.environ.get(provider.key_variable or "")
    key = _key(api_key or usual or own_key)
    if not address or (provider.key_variable and not key and not is_elsewhere):
        lacking = provider.key_variable if address else provider.url_variable
        raise InputError(f"{name} needs the environment variable {lacking}.")
    endpoint = Endpoint(
        name,
        model,
        (checked_url if base_url else provider.read_url)(address),
        key,
        azure_version=provider.azure_version
        and (os.environ.get("OPENAI_API_VERSION") or provider.azure_version),
        is_openai=prefix == "openai",
        quirks=provider.quirks,
        continues_text=provider.continues_text,
        provider=provider.known_as or prefix,
        is_version_chosen=bool(os.environ.get("OPENAI_API_VERSION")),
    )
    return replace(endpoint, key_setting=provider.key_variable or endpoint.key_setting)


def _key(key: str | None) -> str | None:
    key = (key or "").strip()
    if not key.isascii() or not key.isprintable():
        raise InputError("The API key holds a character that no key has. Copy it again.")
    return key or None
