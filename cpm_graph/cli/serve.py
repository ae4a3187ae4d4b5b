"""`serve`."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from cpm_graph import InputError
from cpm_graph.cli.arguments import engine_options
from cpm_graph.cli.terminal import show, show_json
from cpm_graph.environment import environment


def serve(args: argparse.Namespace) -> None:
    if not all(map(find_spec, ("fastapi", "uvicorn"))):
        raise InputError("`serve` needs the extra 'server': pip install \".[server]\" in a clone.")
    from cpm_graph.server import workers
    from cpm_graph.server.room import Config

    def announce(url: str) -> None:
        if args.json:
            show_json({"url": url})
        else:
            show(f"The practice room is at {url}. Stop it with Ctrl-C.")

    token = args.token or environment().token
    config = Config(token, Path(args.scenarios) if args.scenarios else None, args.rate_limit)
    options = engine_options(args) | {"db": args.db}
    workers.serve(options, config, (args.host, args.port), args.workers, announce)
