"""The arguments of `Engine` and `build_graph`, resolved against presets and the environment."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypedDict

from langchain_core.callbacks import Callbacks
from langchain_core.embeddings import Embeddings

from cpm_graph.agents.readout.calibration import read_calibration
from cpm_graph.agents.readout.passage import primer
from cpm_graph.agents.reasoned.prompts import read_overrides
from cpm_graph.domain.dynamics import Dynamics
from cpm_graph.domain.fields import suggest
from cpm_graph.domain.settings import Limits, Method, Mode, Order, Settings, checked, preset_values
from cpm_graph.domain.trace import NODES
from cpm_graph.errors import InputError
from cpm_graph.models.choose import Model, choose, endpoint_for, is_embedded
from cpm_graph.models.embedded import EmbeddedTransport
from cpm_graph.models.embedding import Embedder, MiniLM, endpoint_embeddings
from cpm_graph.models.gateway import Gateway
from cpm_graph.models.redaction import worth_hiding

Folder = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """Each is described in docs/api.md. None means the default."""

    base_url: str | None
    api_key: str | None
    node_models: Mapping[str, Model] | None
    embeddings: str | Embeddings | None
    callbacks: Callbacks

    preset: str | None
    method: Method | None
    mode: Mode | None
    order: Order | None
    dynamics: Dynamics | None
    max_revisions: int | None
    window: int | None
    memory: bool | None
    norms: bool | None
    recall: Mapping[str, float] | None
    prompts: Folder | None
    calibration: Folder | None

    timeout: float | None
    retries: int | None
    concurrency: int | None
    max_calls: int | None
    max_tokens: int | None
    prices: Mapping[str, Any] | None


class Setup:
    """Checks every option at once. It loads no model and opens no connection."""

    def __init__(self, model: Model | None, options: Options) -> None:
        for name in options:
            if name not in Options.__optional_keys__:
                known = sorted(Options.__optional_keys__)
                raise InputError(f"'{name}' is not an option. {suggest(name, known)}")
        given: dict[str, Any] = {k: v for k, v in options.items() if v is not None}
        given = {**preset_values(given.get("preset")), **given}
        model = model if model is not None else os.environ.get("CPM_MODEL") or None
        base_url, api_key = given.get("base_url") or _base_url_for(model), given.get("api_key")

        if given.get("method") == "readout":
            # Stems sent side by side would land in different slots, and each read the passage anew.
            given.setdefault("concurrency", 1)
        self.limits = checked(Limits, {k: given[k] for k in Limits.model_fields if k in given})
        self.is_embedded = is_embedded(model, base_url)
        self.method_was_given = "method" in given
        self.callbacks: Callbacks = given.get("callbacks")
        main = choose(model, base_url, api_key, self.limits.timeout)
        if isinstance(main, EmbeddedTransport):
            main.primers = [primer(name) for name in ("acts", "checks", "play")]
        by_node, made = {}, {}
        node_models = given.get("node_models", {})
        if not isinstance(node_models, Mapping):
            raise InputError("node_models should map nodes to models, as in {'critic': MODEL}.")
        for node, other in node_models.items():
            if node not in NODES[1:]:
                raise InputError(
                    f"'{node}' is no node that asks a model. {suggest(node, NODES[1:])}"
                )
            identity = other if isinstance(other, str) else id(other)
            if identity not in made:
                url, key, shares = _reach(other, model, base_url, api_key)
                made[identity] = choose(other, url, key, self.limits.timeout, shares)
            by_node[node] = made[identity]
        self.gateway = Gateway(main, by_node, self.limits)

        embeddings = given.get("embeddings") or MiniLM()
        secrets = main.secrets
        self.is_local = all(transport.is_local for transport in (main, *made.values()))
        if isinstance(embeddings, str):
            endpoint = endpoint_for(embeddings, *_reach(embeddings, model, base_url, api_key))
            embeddings = endpoint_embeddings(endpoint, self.limits.timeout, self.limits.retries)
            secrets = worth_hiding(endpoint.api_key)
            self.is_local &= endpoint.is_local
        elif not hasattr(embeddings, "embed_documents"):
            raise InputError("embeddings should be a model's name or a LangChain Embeddings.")
        self.embedder = Embedder(embeddings, secrets)

        settings = {k: given[k] for k in Settings.model_fields if k in given}
        settings.setdefault("method", "readout" if self.is_embedded else "reasoned")
        if "prompts" in settings:
            settings["prompts"] = read_overrides(Path(settings["prompts"]))
        if "calibration" in settings:
            settings["calibration"] = read_calibration(Path(settings["calibration"]))
        self.settings = checked(Settings, settings | {"model": main.name})
        if self.settings.prompts and self.settings.method == "readout":
            raise InputError(
                "--prompts replaces the prompts of --method reasoned. A readout has none."
            )


def _provider(model: object) -> str | None:
    prefix, colon, _ = model.partition(":") if isinstance(model, str) else ("", "", "")
    return prefix if colon and prefix in ("openai", "azure", "ollama") else None


def _base_url_for(model: Model | None) -> str | None:
    """CPM_BASE_URL is for a bare name. A provider or a file says where it is by itself."""
    if _provider(model) or (model is not None and is_embedded(model, None)):
        return None
    return os.environ.get("CPM_BASE_URL") or None


def _reach(
    other: Model, main: Model | None, base_url: str | None, api_key: str | None
) -> tuple[str | None, str | None, bool]:
    """A second model shares the first one's address and key only if it has the same provider."""
    shares = _provider(other) == _provider(main) and not is_embedded(other, None)
    return (base_url, api_key, True) if shares else (None, None, False)
