"""Measure speed and memory, and print the tables of docs/speed.md."""

import argparse
from importlib import import_module

PARTS = ("wire", "overhead", "embedded", "long_talk", "learners", "town")


def main() -> None:
    parser = argparse.ArgumentParser("python -m evals.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    for part in parser.parse_args().parts or PARTS:
        if part not in PARTS:
            parser.error(f"choose among {', '.join(PARTS)}")
        print(f"## {part}\n\n{import_module(f'evals.benchmark.{part}').measure()}\n", flush=True)


if __name__ == "__main__":
    main()
