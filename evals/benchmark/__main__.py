"""Measure speed and memory, and print the tables of docs/speed.md."""

import argparse
from importlib import import_module
from pathlib import Path

PARTS = ("wire", "overhead", "growth", "embedded", "long_talk", "learners", "town")
_COMPARED = ("wire", "overhead", "learners")


def main() -> None:
    parser = argparse.ArgumentParser("python -m evals.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    about = f"a checkout of another version, to measure as well in {', '.join(_COMPARED)}"
    parser.add_argument("--beside", type=Path, metavar="DIR", help=about)
    args = parser.parse_args()
    checkouts = {"this": Path(__file__).parents[2]}
    if args.beside:
        if not (args.beside / "cpm_graph").is_dir():
            parser.error(f"{args.beside} is no checkout of cpm-graph")
        checkouts["beside"] = args.beside
    for part in args.parts or PARTS:
        if part not in PARTS:
            parser.error(f"choose among {', '.join(PARTS)}")
        measure = import_module(f"evals.benchmark.{part}").measure
        print(
            f"## {part}\n\n{measure(checkouts) if part in _COMPARED else measure()}\n", flush=True
        )


if __name__ == "__main__":
    main()
