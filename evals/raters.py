"""A blind pairwise packet for human raters, and the tally of the sheets that they fill in."""

import argparse
import csv
import json
import random
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from cpm_graph import CpmError, InputError
from cpm_graph.cli.arguments import at_least
from evals.lab import table
from evals.public import read_json, read_rows, reading
from evals.runs import Rationales, Runs
from evals.stats import fleiss_kappa, mean

_ANSWER = "better (a, b or tie)"
_CHOICES = ("a", "b", "tie")


def packet(args: argparse.Namespace) -> str:
    runs, chance, key = Runs.read(args.runs), random.Random(args.seed), {}
    places = runs.places(*args.pair)
    if (args.out / "key.json").exists():
        raise InputError(f"{args.out} holds a packet already. Name another folder.")
    args.out.mkdir(parents=True, exist_ok=True)
    with (args.out / "sheet.csv").open("w", encoding="utf-8-sig", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["item", "scene", "a", "b", _ANSWER])
        for item, place in enumerate(chance.sample(places, min(args.items, len(places))), start=1):
            a, b = chance.sample(args.pair, 2)
            # Each cell starts with our own words, so none is a formula.
            updates = [f"Update: {runs.update(m, place, args.rationales)}" for m in (a, b)]
            sheet.writerow([item, runs.scene(place), *updates, ""])
            key[item] = {"trial": place[0], "a": a, "b": b, "tie": "tie"}
    (args.out / "key.json").write_text(json.dumps(key), "utf-8")
    return f"Give each rater a copy of {args.out / 'sheet.csv'}, and keep key.json from them."


def tally(args: argparse.Namespace) -> str:
    with reading(args.key):
        listed = dict(read_json(args.key)).items()
        key = {item: {k: shown[k] for k in ("trial", *_CHOICES)} for item, shown in listed}
    votes = defaultdict(list)
    for sheet in dict.fromkeys(args.sheets):
        answered = set()
        for row in read_rows(sheet, "item", _ANSWER):
            item, answer = row["item"].removesuffix(".0"), row[_ANSWER].lower()
            if answer and (item not in key or answer not in _CHOICES):
                raise InputError(f"{sheet}: item {item} must be in the key, and be a, b or tie.")
            if answer and item in answered:
                raise InputError(f"{sheet}: item {item} is answered twice.")
            if answer:
                answered.add(item)
                votes[item].append(key[item][answer])
    if not votes:
        raise InputError("No sheet has an answer in it.")
    cast = [(key[item]["trial"], vote) for item, given in votes.items() for vote in given]
    first = next(iter(key.values()))
    rows = [
        [choice, mean([vote == choice for _, vote in cast], [t for t, _ in cast]).percent()]
        for choice in (*sorted([first["a"], first["b"]]), "tie")
    ]
    kappa = fleiss_kappa(list(votes.values()))
    return f"{table([f'{len(cast)} choices', 'Share, %'], rows)}\n\nFleiss' kappa: {kappa:.2f}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m evals.raters", description=__doc__)
    commands = parser.add_subparsers(required=True)
    make = commands.add_parser("packet")
    make.set_defaults(work=packet)
    make.add_argument("runs", type=Path)
    make.add_argument("--pair", nargs=2, required=True, metavar="METHOD")
    make.add_argument("--items", type=at_least(1), default=40)
    make.add_argument("--rationales", choices=get_args(Rationales), default="none")
    make.add_argument("--seed", type=int, default=0)
    make.add_argument("--out", type=Path, default=Path("results/packet"))
    count = commands.add_parser("tally")
    count.set_defaults(work=tally)
    count.add_argument("key", type=Path)
    count.add_argument("sheets", nargs="+", type=Path)
    args = parser.parse_args(argv)
    try:
        print(args.work(args))
    except CpmError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
