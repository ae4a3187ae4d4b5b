from contextlib import ExitStack

import pytest

from evals.loopback import Loopback


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr("cpm_graph.models.gateway._FIRST_BACKOFF", 0.0)


@pytest.fixture
def serve():
    """`serve(model=None, hook=None)`: a loopback server that is stopped after the test."""
    with ExitStack() as stack:
        yield lambda model=None, **options: stack.enter_context(Loopback(model, **options))


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def connect(make_engine, server):
    """`connect(**options)`: an engine whose model is `server`."""
    return lambda **options: make_engine("m", base_url=server.url, **options)
