"""Fetch the base encoder, once. The trained appraiser and the entailment model share its files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cpm_graph.errors import ModelSetupError
from cpm_graph.models.local.sources import DEBERTA
from cpm_graph.models.local.tokens import SEPARATOR, Tokenize
from cpm_graph.models.local.weights import ensure_files


@contextmanager
def deberta_files() -> Iterator[tuple[Tokenize, Path]]:
    """The tokenizer and the weights' path. A failure inside the block is blamed on the files."""
    from tokenizers import Tokenizer

    words, weights = ensure_files(DEBERTA)
    try:
        loaded = Tokenizer.from_file(str(words))
        loaded.padding = loaded.truncation = None
        tokenizer = loaded.compile()
        # Dropping the markers also drops any that the text spells out.
        yield lambda text: [t for t in tokenizer.encode(text).ids if t > SEPARATOR], weights
    except Exception as error:  # no library here has an error class for every kind of damage
        raise ModelSetupError(
            f"{DEBERTA.name} could not be loaded ({error}). "
            f"Delete {words.parent} to fetch it afresh."
        ) from None
