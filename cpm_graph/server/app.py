"""The application: its routes, its guard and its page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from cpm_graph import __version__, reports
from cpm_graph.engine.engine import Engine
from cpm_graph.server.access import RateLimit
from cpm_graph.server.guard import MAX_BODY_BYTES, Guard
from cpm_graph.server.refusals import ErrorBody, answer_errors
from cpm_graph.server.room import Config, Room
from cpm_graph.server.routes import cases, groups, links, openai, sessions

_PAGE = Path(__file__).parent / "page"
_REPORT_STYLE = Path(reports.__file__).parent / "templates" / "report.css"


def create_app(engine: Engine, config: Config) -> FastAPI:
    """The application closes the engine when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with engine:
            yield

    app = FastAPI(
        title="cpm-graph",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # it would load its script from another site
        redoc_url=None,
        responses={"4XX": {"model": ErrorBody}, "5XX": {"model": ErrorBody}},
    )
    app.state.room, app.state.rate_limit = Room(engine, config), RateLimit()
    answer_errors(app)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(Guard, has_token=config.token is not None)
    for routes in (sessions, cases, links, groups, openai):
        app.include_router(routes.router)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html")

    @app.get("/report.css", include_in_schema=False)
    async def report_style() -> FileResponse:
        return FileResponse(_REPORT_STYLE)

    app.mount("/page", StaticFiles(directory=_PAGE))
    return app
