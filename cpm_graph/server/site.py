"""What the practice room and the viewer share: the guard, the errors and the static files."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from cpm_graph.engine.engine import Engine
from cpm_graph.server.assets import PAGE, REPORT_STYLE
from cpm_graph.server.guard import MAX_BODY_BYTES, Guard
from cpm_graph.server.refusals import answer_errors


def guarded_site(engine: Engine, home: str, has_token: bool, **settings: Any) -> FastAPI:
    """The application closes the engine when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with engine:
            yield

    # FastAPI's own documentation pages would load their scripts from another site.
    app = FastAPI(lifespan=lifespan, docs_url=None, redoc_url=None, **settings)
    answer_errors(app)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(Guard, has_token=has_token)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(PAGE / home)

    @app.get("/report.css", include_in_schema=False)
    async def report_style() -> FileResponse:
        return FileResponse(REPORT_STYLE)

    app.mount("/page", StaticFiles(directory=PAGE))
    return app
