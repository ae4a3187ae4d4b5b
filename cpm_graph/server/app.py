"""The practice room and the HTTP API, as one application."""

from fastapi import FastAPI

from cpm_graph import __version__
from cpm_graph.engine.engine import Engine
from cpm_graph.server.access import RateLimit
from cpm_graph.server.refusals import ErrorBody
from cpm_graph.server.room import Config, Room
from cpm_graph.server.routes import cases, groups, links, openai, reviews, sessions, talks
from cpm_graph.server.site import guarded_site


def create_app(engine: Engine, config: Config) -> FastAPI:
    """The application closes the engine when it stops."""
    app = guarded_site(
        engine,
        "index.html",
        has_token=config.token is not None,
        title="cpm-graph",
        version=__version__,
        responses={"4XX": {"model": ErrorBody}, "5XX": {"model": ErrorBody}},
    )
    app.state.room, app.state.rate_limit = Room(engine, config), RateLimit()
    for routes in (sessions, reviews, talks, cases, links, groups, openai):
        app.include_router(routes.router)
    return app
