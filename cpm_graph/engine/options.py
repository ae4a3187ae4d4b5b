"""The arguments of `Engine` and `build_graph`, resolved against presets and the environment."""

import os
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, TypedDict

from langchain_core.callbacks import Callbacks
from langchain_core.embeddings import Embeddings

from cpm_graph.appraisal.learned.reading import Reader
from cpm_graph.appraisal.learned.weights import BUNDLED
from cpm_graph.appraisal.readout.calibration import read_calibration
from cpm_graph.domain.checks import Appraiser, panel_with
from cpm_graph.domain.dynamics import Dynamics
from cpm_graph.domain.fields import suggest
from cpm_graph.domain.settings import (
    Limits,
    MethodName,
    Mode,
    Order,
    Settings,
    SpeakerName,
    checked,
    preset_values,
)
from cpm_graph.domain.trace import NODES
from cpm_graph.domain.turn import EDITION
from cpm_graph.engine.parts import METHODS, default_method, default_speaker, prepare, prime
from cpm_graph.environment import environment
from cpm_graph.errors import InputError
from cpm_graph.files.library import load_appraisers
from cpm_graph.files.text import as_path
from cpm_graph.models.choose import Model, choose, is_embedded
from cpm_graph.models.embedding import Embedder, EndpointEmbeddings, ObjectEmbeddings
from cpm_graph.models.gateway import Gateway
from cpm_graph.models.local.entailment import Entailer
from cpm_graph.models.local.minilm import MiniLM
from cpm_graph.models.local.server import EmbeddedTransport
from cpm_graph.models.local.sources import MINILM, Files, Source
from cpm_graph.models.redaction import worth_hiding
from cpm_graph.models.remote.providers import endpoint_for, provider_of
from cpm_graph.models.requests import EntailmentRequest, RatingRequest, SimilarityRequest
from cpm_graph.models.transport import Transport
from cpm_graph.prompts.library import read_overrides

Folder = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """Each is described in docs/api.md. None means the default."""

    base_url: str | None
    api_key: str | None
    default_key: bool | None
    node_models: Mapping[str, Model] | None
    embeddings: str | Embeddings | None
    callbacks: Callbacks

    preset: str | None
    method: MethodName | None
    speaker: SpeakerName | None
    mode: Mode | None
    order: Order | None
    without: Sequence[str] | None
    dynamics: Dynamics | None
    max_revisions: int | None
    window: int | None
    memory: bool | None
    norms: bool | None
    recall: Mapping[str, float] | None
    prompts: Folder | None
    calibration: Folder | None
    weights: Folder | None
    appraisers: Folder | Sequence[Appraiser | Mapping[str, Any]] | None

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
        self._environment = environment()
        self._model = model = model if model is not None else self._environment.model
        self._base_url = given.get("base_url") or self._base_url_for(model)
        self._api_key, self._timeout = given.get("api_key"), given.get("timeout")
        self._own_key = self._environment.api_key if given.get("default_key", True) else None
        self.is_embedded = is_embedded(model, self._base_url)
        self.callbacks: Callbacks = given.get("callbacks")
        self.chosen = given.keys() & {"method", "speaker"}
        settings = self._settings(given)
        self.needs = METHODS[settings.method]

        if "method" in given and self.needs.one_request_at_a_time:
            given.setdefault("concurrency", 1)
        self.limits = checked(Limits, {k: given[k] for k in Limits.model_fields if k in given})
        main = choose(
            model,
            self._base_url,
            self._api_key,
            self._timeout,
            self._own_key,
            self.needs.embedded,
        )
        by_node = self._node_models(given.get("node_models", {}), settings)
        self.is_local = all(transport.is_local for transport in (main, *by_node.values()))
        self.embedder = self._embedder(given.get("embeddings"), main)
        own, self._others = given.get("embeddings"), dict[Source, Gateway]()
        self._embeddings = own if isinstance(own, str | None) else type(own).__name__
        self.reader = Reader(as_path(given.get("weights", BUNDLED)))
        encoders = {
            RatingRequest: self.reader,
            EntailmentRequest: Entailer(),
            SimilarityRequest: self.embedder,
        }
        self.gateway = Gateway(main, by_node, self.limits, encoders)
        speaker = given.get("speaker") or default_speaker(settings.method, self.gateway)
        self.settings = settings.model_copy(update={"model": main.name, "speaker": speaker})
        prepare(self.settings, self.gateway, self.reader if "weights" in given else None)

    def gateway_for(self, settings: Settings) -> Gateway:
        """With no model named, a stored session keeps the embedded model of its own method."""
        source, main = METHODS[settings.method].embedded, self.gateway.default
        is_ours = isinstance(main, EmbeddedTransport) and isinstance(main.model, Source)
        if not is_ours or main.name == source.file_name:
            return self.gateway
        if source not in self._others:
            prime(other := EmbeddedTransport(source, self._timeout), settings)
            self._others[source] = self.gateway.on(other)
        return self._others[source]

    def downloads(self, settings: Settings, replies: bool) -> list[Source | Files]:
        """All that turns with these settings would fetch."""
        needs, gateway = METHODS[settings.method], self.gateway_for(settings)
        asked = [gateway.transport_for("response")] if replies else []
        asked += [] if needs.uses_encoder else [gateway.default]
        ours = [t.model for t in asked if isinstance(t, EmbeddedTransport)]
        sources = [model for model in ours if isinstance(model, Source)]
        if not sources:  # the small ones alone can be fetched as the first turn needs them
            return []
        return [*needs.fetches, *([] if self._embeddings else [MINILM]), *sources]

    def fingerprint(self) -> str:
        models = [self.gateway.transport_for(node).name for node in NODES]
        weights = self.reader.weights.digest if self.needs.uses_encoder else None
        shaping = (self.settings.model_dump_json(), models, weights, self._embeddings, EDITION)
        return sha256(ascii(shaping).encode()).hexdigest()[:16]

    def close(self) -> None:
        for gateway in (self.gateway, *self._others.values()):
            gateway.close()

    def _settings(self, given: dict[str, Any]) -> Settings:
        values = {k: given[k] for k in Settings.model_fields if k in given}
        values.setdefault("method", default_method(self.is_embedded, given))
        if "calibration" in values:
            values["calibration"] = read_calibration(as_path(values["calibration"]))
        if isinstance(values.get("appraisers"), str | os.PathLike):
            values["appraisers"] = load_appraisers(values["appraisers"])
        folder = values.pop("prompts", None)
        settings = checked(Settings, values)
        if folder is None:
            return settings
        prompts = read_overrides(as_path(folder), panel_with(settings.appraisers))
        return settings.model_copy(update={"prompts": prompts})

    def _node_models(self, given: object, settings: Settings) -> dict[str, Transport]:
        if not isinstance(given, Mapping):
            raise InputError("node_models should map nodes to models, as in {'critic': MODEL}.")
        nodes = [*NODES[1:], *(appraiser.name for appraiser in settings.appraisers)]
        by_node, made = {}, {}
        for node, other in given.items():
            if node not in nodes:
                raise InputError(f"'{node}' is no node that asks a model. {suggest(node, nodes)}")
            identity = other if isinstance(other, str) else id(other)
            if identity not in made:
                url, key, own_key = self._reach(other)
                made[identity] = choose(
                    other, url, key, self._timeout, own_key, self.needs.embedded
                )
            by_node[node] = made[identity]
        return by_node

    def _embedder(self, given: Any, main: Transport) -> Embedder:
        if isinstance(given, str):
            endpoint = endpoint_for(given, *self._reach(given))
            self.is_local &= endpoint.is_local
            model = EndpointEmbeddings(endpoint, self.limits.timeout, self.limits.retries)
            return Embedder(model, worth_hiding(endpoint.api_key))
        if given and not hasattr(given, "embed_documents"):
            raise InputError("embeddings should be a model's name or a LangChain Embeddings.")
        return Embedder(ObjectEmbeddings(given) if given else MiniLM(), main.secrets)

    def _base_url_for(self, model: Model | None) -> str | None:
        """CPM_BASE_URL is for a bare name. A provider or a file says where it is by itself."""
        if provider_of(model) or (model is not None and is_embedded(model, None)):
            return None
        return self._environment.base_url

    def _reach(self, other: Model) -> tuple[str | None, str | None, str | None]:
        """A second model shares the first one's address and keys if it has the same provider."""
        if provider_of(other) != provider_of(self._model) or is_embedded(other, None):
            return None, None, None
        return self._base_url, self._api_key, self._own_key
