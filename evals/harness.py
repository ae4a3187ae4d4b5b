"""What every evaluation shares: its model options, its data, its progress and its intervals."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import yaml
from rich.console import Console
from rich.progress import track

from cpm_graph import Engine
from cpm_graph.engine.options import Setup
from evals.cache import Cached

DATA = Path(__file__).parent / "data"
T = TypeVar("T")
_RESAMPLES = 5_000


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("--model", help="as for cpm-graph; the embedded model by default")
    made.add_argument("--base-url")
    made.add_argument("--method", choices=["reasoned", "readout"])
    made.add_argument("--calibration", type=Path, help="a file from evals.fit")
    made.add_argument("--no-cache", action="store_true", help="ask the model everything afresh")
    return made


def engine_for(args: argparse.Namespace, **options: Any) -> Engine:
    setup = Setup(args.model, {"base_url": args.base_url, "method": args.method})
    model = setup.gateway.default if args.no_cache else Cached(setup.gateway.default)
    options.setdefault("calibration", args.calibration)
    return Engine(model, db=":memory:", method=setup.settings.method, **options)


def read_data(name: str) -> Any:
    return yaml.safe_load((DATA / f"{name}.yaml").read_text("utf-8"))


def with_progress(items: Sequence[T], doing: str) -> Iterable[T]:
    return track(items, doing, console=Console(stderr=True))


def interval(values: Sequence[float], clusters: Sequence[str]) -> tuple[float, float]:
    """A 95% bootstrap interval of the mean, resampling whole clusters."""
    _, members = np.unique(clusters, return_inverse=True)
    sums, sizes = np.bincount(members, np.asarray(values, float)), np.bincount(members)
    drawn = np.random.default_rng(0).integers(len(sums), size=(_RESAMPLES, len(sums)))
    low, high = np.percentile(sums[drawn].sum(1) / sizes[drawn].sum(1), [2.5, 97.5])
    return float(low), float(high)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
