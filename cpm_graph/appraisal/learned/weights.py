"""The file that `python -m evals.train` makes: adapters, heads and integration."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError
from safetensors import SafetensorError, safe_open

from cpm_graph.domain.appraisal import ACTS
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.lexicon import nouns
from cpm_graph.errors import InputError
from cpm_graph.files.text import read_bytes
from cpm_graph.models.local.sources import DEBERTA

BUNDLED = Path(__file__).parent / "weights.safetensors"
MAX_WEIGHTS_BYTES = 200_000_000
_BASE = f"{DEBERTA.repo}@{DEBERTA.revision}"
_KEY = "cpm-graph appraiser 1"
Floats = NDArray[np.float32]


class Contents(Frozen):
    """What each row of the heads stands for. `taught` are the emotions that the examples label."""

    base: str
    checks: tuple[str, ...]
    acts: tuple[str, ...]
    emotions: tuple[str, ...]
    taught: tuple[str, ...]


def describe(checks: Sequence[str], taught: Sequence[str]) -> dict[str, str]:
    """The metadata of a new file."""
    contents = Contents(
        base=_BASE,
        checks=tuple(checks),
        acts=ACTS,
        emotions=tuple(nouns()),
        taught=tuple(taught),
    )
    return {_KEY: contents.model_dump_json()}


@dataclass(frozen=True, eq=False)
class Weights:
    digest: str
    contents: Contents
    arrays: dict[str, Floats]

    def under(self, prefix: str) -> dict[str, Floats]:
        start = f"{prefix}."
        return {k.removeprefix(start): v for k, v in self.arrays.items() if k.startswith(start)}


def load_weights(path: Path = BUNDLED) -> Weights:
    return _load(path, sha256(read_bytes(path, MAX_WEIGHTS_BYTES)).hexdigest()[:12])


@lru_cache(maxsize=2)
def _load(path: Path, digest: str) -> Weights:
    try:
        with safe_open(path, "numpy") as file:
            contents = Contents.model_validate_json((file.metadata() or {}).get(_KEY, ""))
            arrays = {k: file.get_tensor(k).astype(np.float32) for k in file.keys()}  # noqa: SIM118
    except (SafetensorError, ValidationError):
        raise InputError(
            f"{path} is not a file of weights from `python -m evals.train`, or it is damaged."
        ) from None
    if contents.base != _BASE:
        raise InputError(f"{path} was trained on {contents.base}, and not on {DEBERTA.repo}.")
    return Weights(digest, contents, arrays)
