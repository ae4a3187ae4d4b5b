"""The converted speaker against its original. It fetches the speaker, if that is not here."""

import json
import math
from contextlib import closing
from pathlib import Path
from statistics import fmean

import pytest

from cpm_graph.models.local.server import EmbeddedTransport
from cpm_graph.models.local.sources import SPEAKER
from cpm_graph.models.requests import NextWordsRequest

pytestmark = pytest.mark.real


async def test_it_expects_the_next_words_that_the_original_does():
    original, shared = json.loads(Path(__file__).with_name("next-words.json").read_text()), []
    with closing(EmbeddedTransport(SPEAKER, None)) as model:
        for text, chances in original.items():
            ours = (await model.send(NextWordsRequest("response", text))).next_words
            assert max(ours, key=ours.get) in list(chances)[:2]
            both = sum(min(p, math.exp(ours.get(word, -99))) for word, p in chances.items())
            shared.append(both / sum(chances.values()))
    print(f"Probability shared: {fmean(shared):.2f} on average, {min(shared):.2f} at the least.")
    assert fmean(shared) > 0.75
