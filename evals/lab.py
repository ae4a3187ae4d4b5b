"""What every study is given: a model, its data, a seed and somewhere to write."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import yaml
from rich.console import Console
from rich.progress import track

from cpm_graph import Engine, InputError, ModelError, Scenario, Session
from cpm_graph.cli.terminal import progress_bar
from cpm_graph.domain.settings import Limits, MethodName, checked
from cpm_graph.engine.options import Options, Setup
from cpm_graph.models.gateway import Gateway
from cpm_graph.models.llm import LLM
from cpm_graph.models.local.entailment import Entailer
from cpm_graph.models.requests import EntailmentRequest
from cpm_graph.models.transport import Transport
from cpm_graph.research import Experiment, results_of, run_experiment
from evals.cache import DEFAULT_PATH, Cached

DATA = Path(__file__).parent / "data"
_PATIENCE = 900.0  # a small model on a shared processor can take minutes
T = TypeVar("T")
R = TypeVar("R")


class Findings(NamedTuple):
    """`headline` holds the figures by which backbones are compared."""

    text: str
    headline: dict[str, str] = {}


@dataclass
class Lab:
    model: str | Transport | None = None
    base_url: str | None = None
    method: MethodName | None = None
    calibration: Path | None = None
    weights: Path | None = None
    cache: Path | None = DEFAULT_PATH
    split: str = "test"
    limit: int | None = None
    only: Sequence[str] = ()
    details: bool = False
    seed: int = 0
    jobs: int = 1
    data: Path | None = None
    out: Path = Path("results")

    @cached_property
    def setup(self) -> Setup:
        reach: Options = {"base_url": self.base_url, "method": self.method, "timeout": _PATIENCE}
        return Setup(self.model, reach | {"weights": self.weights, "calibration": self.calibration})

    @cached_property
    def transport(self) -> Transport:
        return Cached(self.setup.gateway, self.cache)

    def options(self, **options: Any) -> Any:
        usual = self.setup.settings.model_dump(include={"method", "speaker"})
        return usual | {"calibration": self.calibration, "weights": self.weights} | options

    def engine(self, **options: Any) -> Engine:
        """For a study that does more with a session than play a script."""
        return Engine(self.transport, db=":memory:", **self.options(**options))

    def play(
        self,
        scenarios: Sequence[Scenario | Mapping[str, Any]],
        conditions: Mapping[str, Mapping[str, Any]],
        replies: bool = False,
    ) -> dict[str, list[Session]]:
        """Each condition's sessions, in the scenarios' order, from the product's own runner."""
        plan = {
            "name": "study",
            "scenarios": {str(number): scenario for number, scenario in enumerate(scenarios)},
            "conditions": [{"name": name, **own} for name, own in conditions.items()],
            "replies": replies,
            "seed": self.seed,
        }
        options = self.options(model=self.transport, db=self._db, jobs=self.jobs)
        with progress_bar("Turns") as progress:
            name = run_experiment(checked(Experiment, plan), progress=progress, **options)
        results = results_of(self._store, name)
        if results.unfinished:
            raise ModelError(f"{results.unfinished} trials failed. The same command carries on.")
        return {name: list(results.sessions(name)) for name in conditions}

    def sessions(
        self, scenarios: Sequence[Scenario | Mapping[str, Any]], replies: bool = False
    ) -> list[Session]:
        return self.play(scenarios, {"full": {}}, replies)["full"]

    @cached_property
    def _db(self) -> Path:
        """Thrown away afterwards, so that a change to the code is always measured anew."""
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)
        return Path(self._folder.name) / "sessions.db"

    @cached_property
    def _store(self) -> Engine:
        return Engine(self.transport, db=self._db, **self.options())

    def asker(self, node: str) -> LLM:
        return LLM(Gateway(self.transport, {}, Limits(), {EntailmentRequest: Entailer()}), node)

    def each(self, work: Callable[[T], R], items: Sequence[T], doing: str) -> list[R]:
        with ThreadPool(self.jobs) as pool:
            done = pool.imap(work, items)
            return list(track(done, doing, len(items), console=Console(stderr=True)))

    def sample(self, items: Iterable[T], usual: int) -> list[T]:
        """A seeded sample. A larger one holds every smaller one, so its answers are reused."""
        if not (shuffled := list(items)):
            raise InputError(f"The data holds no case for --split {self.split}.")
        random.Random(self.seed).shuffle(shuffled)
        return shuffled[: self.limit or usual]

    def chosen(self, names: Iterable[str]) -> list[str]:
        known = list(names)
        if unknown := [name for name in self.only if name not in known]:
            raise InputError(f"--only takes {', '.join(known)}; not {unknown[0]}.")
        return list(self.only) or known

    def public(self, name: str) -> Path:
        if self.data is None or not (self.data / name).is_file():
            raise InputError(
                f"This study needs {name} in the folder that --data names. "
                "docs/evidence.md says how to obtain it."
            )
        return self.data / name

    def output(self, name: str) -> Path:
        self.out.mkdir(parents=True, exist_ok=True)
        return self.out / name

    def close(self) -> None:
        self.setup.close()


def read_data(name: str) -> Any:
    path = DATA / f"{name}.yaml"
    if not path.exists():
        raise InputError(f"There is no data file {path.name}. Try another --split.")
    return yaml.safe_load(path.read_text("utf-8"))


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    cells = ([str(cell).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
