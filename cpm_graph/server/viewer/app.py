"""The viewer's routes. They are for its own page, and are no public API."""

from collections.abc import Sequence

from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool

from cpm_graph.domain.turn import WhatIf
from cpm_graph.engine.engine import Engine
from cpm_graph.server.site import guarded_site
from cpm_graph.server.viewer import data


def viewer_app(engine: Engine, ids: Sequence[str] | None) -> FastAPI:
    """With no `ids` it lists every stored session. It answers on loopback alone."""
    app = guarded_site(engine, "viewer/index.html", has_token=False, openapi_url=None)
    listed = None if ids is None else list(ids)

    @app.get("/api/sessions")
    def index() -> list[data.Json]:
        return data.index(engine, listed)

    @app.get("/api/sessions/{name}")
    def session(name: str, secrets: bool = False) -> data.Json:
        return data.session_json(engine.resume(name), secrets)

    @app.get("/api/sessions/{name}/turns/{number}")
    def turn(name: str, number: int) -> data.Json:
        found = engine.resume(name)
        return data.turn_json(found, found.turn(number))

    @app.post("/api/sessions/{name}/turns/{number}/what-if")
    async def what_if(name: str, number: int, change: WhatIf) -> str:
        found = (await run_in_threadpool(engine.resume, name)).asynchronous
        fork = await found.what_if(number, change.ratings, without=change.without)
        if listed is not None:
            listed.insert(0, fork.id)
        return fork.id

    return app
