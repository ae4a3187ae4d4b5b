"""Put passages through the encoder, and keep what the next one is likely to share."""

import threading
from collections import OrderedDict

from cpm_graph.models.local.encoder import Encoder, Halves, States
from cpm_graph.models.local.tokens import START, Passage, Question, Tokenize, question_of

_KEPT_TOKENS = 2_500  # 37 kB each


class PassageEncoder:
    """A part is always read by itself, so a result is the same whatever was kept."""

    def __init__(self, tokenize: Tokenize, encoder: Encoder) -> None:
        self._tokenize, self._encoder = tokenize, encoder
        self._kept: OrderedDict[tuple[str, ...], Halves] = OrderedDict()
        self._lock = threading.Lock()

    def read(self, passage: Passage) -> tuple[Question, States]:
        question = question_of(passage, self._tokenize)
        return question, self._encoder.read(question.tokens, self.context(passage))

    def context(self, passage: Passage) -> list[Halves]:
        profile = self._run((), [], passage.profile)
        recalled = [self._run(passage.profile, profile, (text,))[0] for text in passage.recalled]
        return [*profile, *recalled, *self._run(passage.profile, profile, passage.talk)]

    def _run(
        self, path: tuple[str, ...], earlier: list[Halves], parts: tuple[str, ...]
    ) -> list[Halves]:
        """Each of `parts` sees those before it, and the `path` that was read as `earlier`."""
        made: list[Halves] = []
        with self._lock:
            for part in parts:
                if (kept := self._kept.pop((*path, part), None)) is None:
                    tokens = self._tokenize(part) if path else [START, *self._tokenize(part)]
                    kept = self._encoder.read(tokens, [*earlier, *made]).kept
                path = (*path, part)
                self._kept[path] = kept
                made.append(kept)
            while sum(kept.shape[2] for kept in self._kept.values()) > _KEPT_TOKENS:
                self._kept.popitem(last=False)
        return made
