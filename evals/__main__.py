"""Run studies on any model. Answers are cached, so a run that is stopped carries on."""

import argparse
import re
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import fields, replace
from importlib import import_module
from pathlib import Path

from cpm_graph import CpmError, InputError
from cpm_graph.cli.arguments import at_least, prices
from cpm_graph.domain.settings import Prices
from evals.cache import DEFAULT_PATH
from evals.lab import Findings, Lab, table
from evals.meter import Meter

OWN_DATA = (
    "agreement",
    "lines",
    "again",
    "theory",
    "probes",
    "trials",
    "pasts",
    "recall",
    "wear",
    "disclosure",
    "rubrics",
    "town",
)
PUBLIC_DATA = ("envent", "emotionbench", "maia", "stories")
TO_READ = ("interviews", "conversations", "replies")
STUDIES = (*OWN_DATA, *PUBLIC_DATA, *TO_READ)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m evals", description=__doc__)
    add = parser.add_argument
    add("studies", nargs="+", choices=[*STUDIES, "all"], metavar="STUDY", help=", ".join(STUDIES))
    add("--model", dest="models", action="append", help="as for cpm-graph; repeat it to compare")
    add("--base-url")
    add("--method", choices=["learned", "reasoned", "readout"])
    add("--calibration", type=Path, help="a file from evals.fit")
    add("--weights", type=Path, help="a file from evals.train")
    add("--data", type=Path, help="the folder of public data")
    add("--out", type=Path, default=Path("results"), help="for tables and plots (results)")
    add("--split", choices=["tuning", "test", "fresh"], default="test")
    add("--limit", type=at_least(1), help="another sample size")
    add("--only", nargs="+", default=(), metavar="NAME", help="only these modes, methods or cases")
    add("--details", action="store_true", help="also list the cases that fail")
    add("--seed", type=int, default=0)
    add("--jobs", type=at_least(1), default=1, help="cases at once, for a hosted model")
    add("--cache", type=Path, default=DEFAULT_PATH, metavar="FILE")
    add("--no-cache", dest="cache", action="store_const", const=None)
    add("--dry-run", action="store_true", help="estimate calls, tokens and cost")
    add("--prices", type=prices, metavar="IN,OUT", help="of a million tokens")
    return parser


def run(name: str, lab: Lab) -> Findings:
    found: Findings = import_module(f"evals.studies.{name}").study(lab)
    return found


def _estimate(names: Sequence[str], lab: Lab, price: Prices | None) -> str:
    rows = []
    for name in names:
        meter, method = Meter(), lab.setup.settings.method
        with tempfile.TemporaryDirectory() as out:
            run(name, replace(lab, model=meter, method=method, cache=None, out=Path(out)))
        used = meter.usage
        cost = f"{price.cost(used):.2f}" if price else "add --prices"
        rows.append([name, used.calls, used.input_tokens, used.output_tokens, cost])
    return table(["Study", "Calls", "Tokens in", "Tokens out", "Cost, with no revision"], rows)


def _run_all(args: argparse.Namespace) -> None:
    names = STUDIES if "all" in args.studies else args.studies
    given = {f.name: getattr(args, f.name) for f in fields(Lab) if hasattr(args, f.name)}
    headlines: dict[str, dict[str, str]] = {}
    for model in args.models or [None]:
        lab = Lab(model, **given)
        if args.dry_run:
            print(_estimate(names, lab, Prices(**args.prices) if args.prices else None))
            continue
        backbone = lab.transport.name
        method = lab.setup.settings.method
        if len(args.models or ()) > 1:
            lab.out /= re.sub(r"[^\w.-]", "_", backbone)
        for name in names:
            found = run(name, lab)
            text = f"## {name}: {method}, {backbone}\n\n{found.text}\n"
            lab.output(f"{name}-{lab.split}.md").write_text(text, "utf-8")
            print(text, flush=True)
            headlines[backbone] = headlines.get(backbone, {}) | found.headline
        lab.close()
    if len(headlines) > 1:
        figures = next(iter(headlines.values()))
        rows = [[figure, *(of[figure] for of in headlines.values())] for figure in figures]
        print(compared := table(["Figure", *headlines], rows))
        (args.out / "backbones.md").write_text(f"{compared}\n", "utf-8")


def main(argv: Sequence[str] | None = None) -> int:
    try:
        _run_all(_parser().parse_args(argv))
    except CpmError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
