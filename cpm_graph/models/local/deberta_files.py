"""Fetch the base encoder, once. The trained appraiser and the entailment model share its files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console

from cpm_graph.errors import ModelSetupError
from cpm_graph.models.local.tokens import REPO, REVISION, SEPARATOR, Tokenize
from cpm_graph.models.local.weights import cache_folder, fetch

NAME = REPO.partition("/")[2]
_WEIGHTS = "model.safetensors"


@contextmanager
def deberta_files() -> Iterator[tuple[Tokenize, Path]]:
    """The tokenizer and the weights' path. A failure inside the block is blamed on the files."""
    from tokenizers import Tokenizer

    folder = cache_folder() / NAME
    if not (folder / _WEIGHTS).exists():
        Console(stderr=True, markup=False, highlight=False, soft_wrap=True).print(
            f"First use: fetching {REPO} (0.4 GB) from huggingface.co to {folder}."
        )
    words, weights = (fetch(REPO, REVISION, f, folder) for f in ("tokenizer.json", _WEIGHTS))
    try:
        loaded = Tokenizer.from_file(str(words))
        loaded.padding = loaded.truncation = None
        tokenizer = loaded.compile()
        # Dropping the markers also drops any that the text spells out.
        yield lambda text: [t for t in tokenizer.encode(text).ids if t > SEPARATOR], weights
    except Exception as error:  # no library here has an error class for every kind of damage
        raise ModelSetupError(
            f"{NAME} could not be loaded ({error}). Delete {folder} to fetch it afresh."
        ) from None
