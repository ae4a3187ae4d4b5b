"""Every test runs in its own folders, with no key. Only marked ones may download a model."""

import os
import re
import zlib

import numpy as np
import pytest
from hypothesis import settings
from langchain_core.embeddings import Embeddings

from cpm_graph import Engine
from cpm_graph.testing import ScriptedModel

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


class SharedWords(Embeddings):
    """Stands in for MiniLM: texts are close when they share words."""

    def embed_query(self, text):
        vector = np.zeros(512)
        for word in re.findall(r"\w{3,}", text.lower()):
            vector[zlib.crc32(word.encode()) % len(vector)] += 1
        return vector.tolist()

    def embed_documents(self, texts):
        return [self.embed_query(text) for text in texts]

    async def aembed_documents(self, texts):
        return self.embed_documents(texts)


@pytest.fixture(autouse=True)
def isolated(request, tmp_path, monkeypatch):
    for name in os.environ:
        if re.match(r"CPM_(?!TEST_|CACHE)|OPENAI_|AZURE_|OLLAMA_|LANGSMITH_|LANGCHAIN_", name):
            monkeypatch.delenv(name)
    for kind in ("DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()))
    monkeypatch.setenv("CPM_DB", str(tmp_path / "default.db"))
    if not any(map(request.node.get_closest_marker, ("real", "appraiser"))):
        monkeypatch.setenv("CPM_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("HF_HUB_OFFLINE", "1")
        monkeypatch.setattr("cpm_graph.engine.options.MiniLM", SharedWords)


@pytest.fixture
def make_engine():
    """`make_engine(model=None, **options)`: an in-memory engine that is closed after the test."""
    made = []

    def make(model=None, **options):
        made.append(Engine(model or ScriptedModel(), **{"db": ":memory:"} | options))
        return made[-1]

    yield make
    for engine in made:
        engine.close()
