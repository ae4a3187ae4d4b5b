"""From what the user gave as a model to the transport that reaches it."""

import os
from pathlib import Path

from langchain_core.language_models import BaseChatModel

from cpm_graph.domain.settings import Limits
from cpm_graph.errors import InputError
from cpm_graph.models.local.server import EmbeddedTransport
from cpm_graph.models.local.sources import SPEAKER, Source
from cpm_graph.models.remote.chat import ObjectTransport
from cpm_graph.models.remote.endpoint import EndpointTransport
from cpm_graph.models.remote.providers import endpoint_for
from cpm_graph.models.transport import Transport

Model = str | os.PathLike[str] | BaseChatModel | Transport
EMBEDDED = "embedded"


def is_embedded(model: Model | None, base_url: str | None) -> bool:
    if base_url or isinstance(model, BaseChatModel | Transport):
        return False
    return model in (None, EMBEDDED) or str(model).lower().endswith(".gguf")


def choose(
    model: Model | None,
    base_url: str | None,
    api_key: str | None,
    timeout: float | None,
    own_key: str | None = None,
    embedded: Source = SPEAKER,
) -> Transport:
    patience = timeout or Limits().timeout
    if isinstance(model, Transport):
        return model
    if isinstance(model, BaseChatModel):
        return ObjectTransport(model, patience)
    if not isinstance(model, str | os.PathLike | None):
        raise InputError(
            f"model should be a name, a path or a LangChain chat model, not {type(model).__name__}."
        )
    if is_embedded(model, base_url):
        is_ours = model is None or model == EMBEDDED
        return EmbeddedTransport(embedded if is_ours else Path(str(model)).expanduser(), timeout)
    if model is None:
        raise InputError("--base-url needs --model too: the name that the server knows it by.")
    return EndpointTransport(endpoint_for(str(model), base_url, api_key, own_key), patience)
