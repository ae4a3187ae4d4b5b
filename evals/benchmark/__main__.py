"""Measure speed and memory, and print the tables of docs/speed.md."""

import argparse
from importlib import import_module
from pathlib import Path

from cpm_graph import InputError

PARTS = ("wire", "overhead", "growth", "embedded", "long_talk", "learners", "town", "annotate")
_COMPARED = ("wire", "overhead", "learners")


def main() -> None:
    parser = argparse.ArgumentParser("python -m evals.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    about = f"a checkout of another version, to measure as well in {', '.join(_COMPARED)}"
    parser.add_argument("--beside", type=Path, metavar="DIR", help=about)
    parser.add_argument("--data", type=Path, metavar="DIR", help="the public data, for annotate")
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
        given = [checkouts] if part in _COMPARED else [args.data] if part == "annotate" else []
        try:
            print(f"## {part}\n\n{measure(*given)}\n", flush=True)
        except InputError as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
