"""The options that make an engine, shared by every command that asks a model."""

import argparse
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from cpm_graph import Engine, Session


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The usage of a command that asks a model is a screenful, and would bury the message."""
        self.exit(2, f"Error: {message}. See `{self.prog} --help`.\n")


def at_least(lowest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < lowest:
            raise argparse.ArgumentTypeError(f"must be a whole number, at least {lowest}")
        return int(text)

    return whole_number


def pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"'{text}' should be NAME=VALUE")
    return name, value


def prices(text: str) -> dict[str, float]:
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 3):
        raise argparse.ArgumentTypeError("should be two or three numbers, such as 0.4,1.6,0.1")
    return dict(zip(("input", "output", "cached"), numbers, strict=False))


def add_engine_options(command: argparse.ArgumentParser, speaks: bool = True) -> None:
    groups = [command.add_argument_group(title) for title in ("model", "pipeline", "limits")]
    model, pipeline, limits = (group.add_argument for group in groups)
    off: dict[str, Any] = {"action": "store_const", "const": False}
    actions = [
        model(
            "--model", help="PROVIDER:NAME, such as openai:NAME, or FILE.gguf or NAME (CPM_MODEL)"
        ),
        model("--base-url", metavar="URL", help="an OpenAI-compatible server (CPM_BASE_URL)"),
        model(
            "--node-model",
            dest="node_models",
            type=pair,
            action="append",
            metavar="NODE=MODEL",
            help="another model for one node",
        ),
        model(
            "--embeddings", metavar="MODEL", help="for memory; MiniLM on this machine by default"
        ),
        pipeline("--preset", choices=["paper"], help="the paper's settings"),
        pipeline(
            "--method",
            choices=["learned", "reasoned", "readout"],
            help="our trained encoder (the default with no endpoint), prompts, or next words",
        ),
        pipeline(
            "--mode",
            choices=["full", "auto", "fast"],
            help="four appraisers on every line, on grave lines only, or never (full)",
        ),
        pipeline(
            "--order", choices=["parallel", "sequential"], help="of the appraisers (parallel)"
        ),
        pipeline(
            "--without",
            nargs="+",
            metavar="STAGE",
            help="leave out an appraiser, peer_review, the critic's model or the trigger's pack",
        ),
        pipeline(
            "--dynamics", choices=["graded", "paper", "halving"], help="in place of the scenario's"
        ),
        pipeline("--max-revisions", type=int, metavar="N", help="that the critic may ask for"),
        pipeline("--window", type=int, metavar="N", help="the most earlier turns in a prompt"),
        pipeline("--no-memory", dest="memory", help="recall nothing", **off),
        pipeline("--no-norms", dest="norms", help="form no expectations from memories", **off),
        pipeline(
            "--recall",
            type=pair,
            action="append",
            metavar="WEIGHT=VALUE",
            help="relevance, recency, salience or limit",
        ),
        pipeline("--prompts", metavar="DIR", help="a folder of prompts that replace ours"),
        pipeline("--calibration", metavar="FILE", help="readout constants for another model"),
        pipeline("--weights", metavar="FILE", help="your own, for the learned method"),
        pipeline("--appraisers", metavar="FILE", help="your own checks and appraisers"),
        limits("--timeout", type=float, metavar="SECONDS", help="for one request"),
        limits("--retries", type=int, metavar="N", help="of a request that fails"),
        limits("--concurrency", type=int, metavar="N", help="the most requests at once"),
        limits("--max-calls", type=int, metavar="N", help="stop after so many requests"),
        limits("--max-tokens", type=int, metavar="N", help="stop after so many tokens in all"),
        limits("--prices", type=prices, metavar="IN,OUT[,CACHED]", help="of a million tokens"),
    ]
    if speaks:
        about = "how the reply is asked for"
        actions.append(pipeline("--speaker", choices=["chat", "screenplay"], help=about))
    command.set_defaults(engine_options=[action.dest for action in actions])


def engine_options(args: argparse.Namespace) -> dict[str, Any]:
    given = {name: getattr(args, name) for name in args.engine_options}
    pairs = {k: dict(given[k]) for k in ("node_models", "recall") if given[k]}
    return {k: v for k, v in given.items() if v is not None} | pairs


def open_engine(args: argparse.Namespace) -> "Engine":
    from cpm_graph import Engine

    return Engine(db=args.db, **engine_options(args))


def resume(engine: "Engine", session_id: str) -> "Session":
    """A stored session to ask a model about, with a word on what is not as the user may think."""
    session, asked = engine.resume(session_id), engine.settings
    if session.model != session.settings.model:
        warnings.warn(
            f"The session began on {session.settings.model}, and this runs on {session.model}. "
            "--model chooses another.",
            stacklevel=2,
        )
    for name in sorted(asked.model_fields_set - {"model", "method", "speaker"}):
        if getattr(asked, name) != getattr(session.settings, name):
            warnings.warn(
                f"A session keeps the settings that it began with, so '{name}' is ignored. "
                "`cpm-graph replay` runs it again with others.",
                stacklevel=2,
            )
    return session


def open_store(args: argparse.Namespace, **options: Any) -> "Engine":
    """For commands that ask no model. Naming the embedded one, which loads on first use, keeps a
    wrong CPM_MODEL from getting in their way."""
    from cpm_graph import Engine

    return Engine("embedded", db=args.db, **options)
