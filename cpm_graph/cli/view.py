"""`view`."""

import argparse
import threading
import webbrowser

from cpm_graph.cli.arguments import open_engine, open_store
from cpm_graph.cli.research import chosen_sessions
from cpm_graph.cli.terminal import counted, show, show_json, tell
from cpm_graph.files.text import as_path
from cpm_graph.research.extras import require
from cpm_graph.server.viewer import offline


def view(args: argparse.Namespace) -> None:
    if args.output:
        with open_store(args) as engine:
            ids = chosen_sessions(engine, args.names)
            offline.save(engine, ids, as_path(args.output), args.secrets)
        if args.json:
            show_json({"file": args.output, "sessions": len(ids)})
        else:
            tell(f"Wrote {counted(len(ids), 'session')} to {args.output}.")
        return
    require("Serving the viewer", "fastapi", "uvicorn")
    from cpm_graph.server.viewer.app import viewer_app
    from cpm_graph.server.workers import listen

    def announce(url: str) -> None:
        if args.json:
            show_json({"url": url})
        else:
            show(f"The viewer is at {url}. Stop it with Ctrl-C.")
        if not args.no_browser and not args.json:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with open_engine(args) as engine:
        app = viewer_app(engine, chosen_sessions(engine, args.names) if args.names else None)
        listen(app, ("127.0.0.1", args.port), announce)
