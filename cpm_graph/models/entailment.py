"""Whether one sentence follows from another, by a small model on this machine."""

import math
import threading
import time
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console

from cpm_graph.errors import ModelSetupError
from cpm_graph.models.transport import VERDICTS, Answer, Fault, Listener, Request, Transport
from cpm_graph.models.weights import cache_folder, fetch

if TYPE_CHECKING:
    from cpm_graph.models.deberta import Deberta

_REPO = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
_REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
_WEIGHTS = "model.safetensors"
_START, _SEPARATOR = 1, 2
_MOST_CLAIM_TOKENS = 40
_REST_AFTER_FAILURE = 600.0
_LOADING = threading.Lock()


@lru_cache(maxsize=1)  # every engine of a process shares it
def _load(folder: Path) -> "tuple[Any, Deberta]":
    from tokenizers import Tokenizer

    from cpm_graph.models.deberta import Deberta

    if not (folder / _WEIGHTS).exists():
        Console(stderr=True, markup=False, highlight=False, soft_wrap=True).print(
            f"First use of goals: fetching {_REPO} (0.4 GB) from huggingface.co to {folder}."
        )
    words, weights = (fetch(_REPO, _REVISION, f, folder) for f in ("tokenizer.json", _WEIGHTS))
    try:
        tokenizer = Tokenizer.from_file(str(words))
        tokenizer.padding = tokenizer.truncation = None
        return tokenizer.compile(), Deberta(weights)
    except Exception as error:  # neither library has an error class for every kind of damage
        raise ModelSetupError(
            f"{folder.name} could not be loaded ({error}). Delete {folder} to fetch it afresh."
        ) from None


class Entailer(Transport):
    """Answers an `Inference`. It is fetched and loaded when first asked."""

    name = _REPO.partition("/")[2]
    provider = "local"
    is_local = True

    def __init__(self) -> None:
        self._failed = -math.inf, ""

    def _ready(self) -> "tuple[Any, Deberta]":
        with _LOADING:
            if time.monotonic() >= self._failed[0]:
                try:
                    return _load(cache_folder() / self.name)
                except ModelSetupError as error:
                    self._failed = time.monotonic() + _REST_AFTER_FAILURE, str(error)
            raise Fault(ModelSetupError(self._failed[1]))

    def send(self, request: Request, listener: Listener | None = None) -> Answer:
        from cpm_graph.models.deberta import MOST_TOKENS

        assert isinstance(request.prompt, str)
        tokenizer, model = self._ready()
        # Dropping the markers also drops any that the text spells out.
        said, claim = (
            [token for token in tokenizer.encode(text).ids if token > _SEPARATOR]
            for text in request.prompt.rsplit("\n", 1)
        )
        claim = claim[:_MOST_CLAIM_TOKENS]
        if len(said) > (room := MOST_TOKENS - len(claim) - 3):
            said = said[: room // 2] + said[-(room // 2) :]
        chances = model.chances([_START, *said, _SEPARATOR, *claim, _SEPARATOR])
        logs = {v: round(math.log(max(p, 1e-9)), 4) for v, p in zip(VERDICTS, chances, strict=True)}
        return Answer(max(logs, key=lambda verdict: logs[verdict]), next_words=logs)
