"""`report`."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from cpm_graph import Engine, NotFoundError
from cpm_graph.cli.arguments import open_engine
from cpm_graph.cli.terminal import show_json, tell
from cpm_graph.files.text import write_whole
from cpm_graph.reports.debrief import debrief_anyway
from cpm_graph.world import Town


def report(args: argparse.Namespace) -> None:
    with open_engine(args) as engine:
        html, data = _made(args, engine)
    if args.output:
        write_whole(Path(args.output), html)
        tell(f"Wrote {args.output}.")
    if args.json:
        show_json(data)
    elif not args.output:
        sys.stdout.buffer.write(html.encode())


def _made(args: argparse.Namespace, engine: Engine) -> tuple[str, object]:
    with suppress(NotFoundError):
        town = Town.resume(engine, args.id)
        return town.to_html(), {"world": town.id, "steps": town.steps}
    session = engine.resume(args.id)
    # A report on a hosted model's session should not start a download of the embedded one.
    tag = bool(args.model) or engine.settings.model == session.settings.model
    made = debrief_anyway(session, tag=tag, panas=args.panas, secrets=args.secrets)
    if made.problem:
        tell(f"Warning: the parts that need the model are missing. {made.problem}")
    elif made.rubric and made.skills is None:
        tell(f"The rubric is not tagged. For that, add --model {session.settings.model}.")
    return made.to_html(), made
