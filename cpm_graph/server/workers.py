"""Start the server, as one process or several."""

import json
import os
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from cpm_graph.engine.engine import Engine
from cpm_graph.errors import CpmError, InputError
from cpm_graph.server.app import create_app
from cpm_graph.server.guard import is_loopback
from cpm_graph.server.room import Config

_SETTINGS = "CPM_WORKER_SETTINGS"
_SHORTEST_TOKEN = 16
_BACKLOG = 2_048


def worker_app() -> FastAPI:
    """Each worker makes its own engine, from what the first process left in the environment."""
    options, (token, folder, rate_limit) = json.loads(os.environ[_SETTINGS])
    return create_app(Engine(**options), Config(token, folder and Path(folder), rate_limit))


def _load(engine: Engine) -> None:
    with suppress(CpmError):
        engine.warm_up()


def serve(
    options: Mapping[str, Any],
    config: Config,
    address: tuple[str, int],
    workers: int,
    announce: Callable[[str], None],
) -> None:
    host, _ = address
    if config.token is None and not is_loopback(host):
        raise InputError(f"Others can reach {host}, so it needs a token. Set CPM_TOKEN or --token.")
    if config.token is not None and not (
        len(config.token) >= _SHORTEST_TOKEN and config.token.isascii()
    ):
        raise InputError(f"The token must have at least {_SHORTEST_TOKEN} ASCII characters.")
    engine = Engine(**options)
    app: FastAPI | str = create_app(engine, replace(config, reads_ahead=True))
    if workers > 1:
        if engine.is_self_contained:
            raise InputError("Several workers need a model behind an endpoint, and a stored --db.")
        engine.close()
        shared = [config.token, config.scenarios and str(config.scenarios), config.rate_limit]
        os.environ[_SETTINGS], app = json.dumps([options, shared]), f"{__name__}:worker_app"
    if workers == 1:
        # So that the first learner does not wait for it. A failure comes again with the first turn.
        threading.Thread(target=_load, args=(engine,), daemon=True).start()
    listen(app, address, announce, workers)


def listen(
    app: FastAPI | str, address: tuple[str, int], announce: Callable[[str], None], workers: int = 1
) -> None:
    host, port = address
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}. Try --port.") from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    announce(f"http://{f'[{host}]' if ':' in host else host}:{listening.getsockname()[1]}/")
    # No access log: a link's address is its secret.
    quiet: dict[str, Any] = {"access_log": False, "log_level": "warning"}
    settings = uvicorn.Config(app, workers=workers, factory=workers > 1, **quiet)
    if workers > 1:
        Multiprocess(settings, sockets=[listening]).run()
    else:
        uvicorn.Server(settings).run([listening])
