"""The options that make an engine, shared by every command that asks a model."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cpm_graph import Engine


def at_least(lowest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) < lowest:
            raise argparse.ArgumentTypeError(f"must be at least {lowest}")
        return int(text)

    return whole_number


def pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"'{text}' should be NAME=VALUE")
    return name, value


def prices(text: str) -> dict[str, float]:
    numbers = [float(part) for part in text.split(",")]
    if len(numbers) not in (2, 3):
        raise argparse.ArgumentTypeError("should be INPUT,OUTPUT or INPUT,OUTPUT,CACHED")
    return dict(zip(("input", "output", "cached"), numbers, strict=False))


def add_engine_options(command: argparse.ArgumentParser) -> None:
    groups = [command.add_argument_group(title) for title in ("model", "pipeline", "limits")]
    model, pipeline, limits = (group.add_argument for group in groups)
    off: dict[str, Any] = {"action": "store_const", "const": False}
    actions = [
        model(
            "--model", help="openai:NAME, azure:NAME, ollama:NAME, FILE.gguf or NAME (CPM_MODEL)"
        ),
        model("--base-url", metavar="URL", help="an OpenAI-compatible server (CPM_BASE_URL)"),
        model("--node-model", dest="node_models", type=pair, action="append", metavar="NODE=MODEL"),
        model(
            "--embeddings", metavar="MODEL", help="for memory; MiniLM on this machine by default"
        ),
        pipeline("--preset", choices=["paper"], help="the paper's settings"),
        pipeline("--method", choices=["reasoned", "readout"]),
        pipeline("--mode", choices=["full", "auto", "fast"]),
        pipeline("--order", choices=["parallel", "sequential"]),
        pipeline("--dynamics", choices=["graded", "paper", "halving"]),
        pipeline("--max-revisions", type=int, metavar="N"),
        pipeline("--window", type=int, metavar="N", help="the most earlier turns in a prompt"),
        pipeline("--no-memory", dest="memory", **off),
        pipeline("--no-norms", dest="norms", **off),
        pipeline("--recall", type=pair, action="append", metavar="WEIGHT=VALUE"),
        pipeline("--prompts", metavar="DIR", help="a folder of prompts that replace ours"),
        pipeline("--calibration", metavar="FILE", help="readout constants for another model"),
        limits("--timeout", type=float, metavar="SECONDS"),
        limits("--retries", type=int, metavar="N"),
        limits("--concurrency", type=int, metavar="N", help="the most requests at once"),
        limits("--max-calls", type=int, metavar="N"),
        limits("--max-tokens", type=int, metavar="N"),
        limits("--prices", type=prices, metavar="IN,OUT[,CACHED]", help="of a million tokens"),
    ]
    command.set_defaults(engine_options=[action.dest for action in actions])


def engine_options(args: argparse.Namespace) -> dict[str, Any]:
    given = {name: getattr(args, name) for name in args.engine_options}
    return {k: dict(v) if isinstance(v, list) else v for k, v in given.items() if v is not None}


def open_engine(args: argparse.Namespace) -> "Engine":
    from cpm_graph import Engine

    return Engine(db=args.db, **engine_options(args))


def open_store(args: argparse.Namespace, **options: Any) -> "Engine":
    """For commands that ask no model. Naming the embedded one, which loads on first use, keeps a
    wrong CPM_MODEL from getting in their way."""
    from cpm_graph import Engine

    return Engine("embedded", db=args.db, **options)
