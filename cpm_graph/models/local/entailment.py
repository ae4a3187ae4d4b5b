"""Whether one sentence follows from another, by a small model on this machine."""

import math
import threading
import time
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cpm_graph.concurrency import in_own_thread
from cpm_graph.errors import ModelSetupError
from cpm_graph.models.local.deberta_files import deberta_files
from cpm_graph.models.local.sources import DEBERTA
from cpm_graph.models.local.tokens import SEPARATOR, START, Tokenize
from cpm_graph.models.local.weights import cache_folder
from cpm_graph.models.requests import VERDICTS, Answer, EntailmentRequest, Request
from cpm_graph.models.transport import Fault, Listener, Transport

if TYPE_CHECKING:
    from cpm_graph.models.local.deberta import Deberta

_MOST_CLAIM_TOKENS = 40
_REST_AFTER_FAILURE = 600.0
_LOADING = threading.Lock()


@lru_cache(maxsize=1)  # every engine of a process shares it
def _load(cache: Path) -> "tuple[Tokenize, Deberta]":
    from cpm_graph.models.local.deberta import Deberta

    with deberta_files() as (tokenize, weights):
        return tokenize, Deberta(weights)


class Entailer(Transport):
    """Answers an `EntailmentRequest`. It is fetched and loaded when first asked."""

    name = DEBERTA.name
    provider = "local"
    is_local = True

    def __init__(self) -> None:
        self._failed = -math.inf, ""

    def _ready(self) -> "tuple[Tokenize, Deberta]":
        with _LOADING:
            if time.monotonic() >= self._failed[0]:
                try:
                    return _load(cache_folder())
                except ModelSetupError as error:
                    self._failed = time.monotonic() + _REST_AFTER_FAILURE, str(error)
            raise Fault(ModelSetupError(self._failed[1]))

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        assert isinstance(request, EntailmentRequest)
        return await in_own_thread(self._answer, request)

    def _answer(self, request: EntailmentRequest) -> Answer:
        from cpm_graph.models.local.deberta import MOST_TOKENS

        tokenize, model = self._ready()
        said, claim = tokenize(request.said), tokenize(request.claim)[:_MOST_CLAIM_TOKENS]
        if len(said) > (room := MOST_TOKENS - len(claim) - 3):
            said = said[: room // 2] + said[-(room // 2) :]
        chances = model.chances([START, *said, SEPARATOR, *claim, SEPARATOR])
        logs = {v: round(math.log(max(p, 1e-9)), 4) for v, p in zip(VERDICTS, chances, strict=True)}
        return Answer(max(logs, key=lambda verdict: logs[verdict]), next_words=logs)
