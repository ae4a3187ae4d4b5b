"""Train the `learned` appraiser on labelled talks. Run it again to carry on after a stop."""

import argparse
import random
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from transformers.utils import logging

from cpm_graph.appraisal.learned.weights import describe, load_weights
from cpm_graph.cli.arguments import at_least
from cpm_graph.domain.lexicon import nouns
from cpm_graph.domain.taxonomy import TAXONOMIES
from cpm_graph.errors import CpmError, InputError
from cpm_graph.models.local.sources import DEBERTA
from cpm_graph.models.local.tokens import LAYERS, MIDDLE_LAYER
from cpm_graph.models.local.weights import cache_folder, fetch
from evals.corpus.examples import CORPUS, place_of, read_talks, split_of
from evals.corpus.scoring import is_right, mean_r
from evals.train.feeling import (
    Integration,
    calibrate,
    fit_integration,
    rating_statistics,
    step_moments,
)
from evals.train.loop import Plan, Reader, Talk, fine_tune
from evals.train.network import CHECK_NAMES, Network
from evals.train.targets import Felt, ratings_of

_ENOUGH_TO_CALIBRATE = 40


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m evals.train", description=__doc__)
    add = parser.add_argument
    add("talks", nargs="*", type=Path, default=[CORPUS], help="files or folders (our corpus)")
    add("-o", "--out", type=Path, required=True, metavar="FILE", help="the weights to write")
    add("--start-from", type=Path, metavar="FILE", help="weights to train further, such as ours")
    add("--epochs", type=at_least(0), default=3, help="0 fits only the integration anew (3)")
    choices = range(LAYERS - MIDDLE_LAYER, LAYERS + 1)
    add("--layers", type=int, choices=choices, default=12, help="the upper layers to adapt (12)")
    add("--seed", type=int, default=0)
    add("--threads", type=at_least(1))
    add("--test", action="store_true", help="score the test split, from the ratings and directly")
    add("--float32", action="store_true", help="for a processor on which bfloat16 is slow")
    return parser


def _report(reader: Reader, integration: Integration, talks: list[Talk]) -> None:
    examples, outputs = [example for talk in talks for example in talk], reader.read(talks)
    with torch.no_grad():
        through_ratings = integration(outputs.ratings, Felt.of(examples).state)
    for name, steps in (("From the ratings", through_ratings), ("Directly", outputs.steps)):
        predicted = [dict(zip(nouns(), row, strict=True)) for row in steps.tolist()]
        labelled = [example.steps for example in examples]
        right, r = sum(map(is_right, predicted, labelled)), mean_r(predicted, labelled)
        print(f"{name}: {right} of {len(examples)} test lines right, r = {r:.3f}")


def _splits(talks: list[Talk]) -> dict[str, list[Talk]]:
    splits: dict[str, list[Talk]] = defaultdict(list)
    for talk in sorted(talks, key=lambda talk: place_of(talk[0].persona)):
        splits[split_of(talk[0].persona)].append(talk)
    return splits


def _reader(args: argparse.Namespace) -> Reader:
    base = cache_folder() / DEBERTA.name
    for name in ("config.json", *DEBERTA.files):
        fetch(DEBERTA.repo, DEBERTA.revision, name, base)
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    torch.manual_seed(args.seed)
    torch.set_num_threads(args.threads or torch.get_num_threads())
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    network = Network(base, args.layers, torch.float32 if args.float32 else torch.bfloat16)
    return Reader(network, cache(lambda s: tokenizer.encode(s, add_special_tokens=False).ids))


def train(args: argparse.Namespace) -> None:
    start = load_weights(args.start_from) if args.start_from else None
    if not start and not args.epochs:
        raise InputError("--epochs 0 needs --start-from.")
    given = read_talks(args.talks)
    talks, others = _splits(given)["training"], list[Talk]()
    if not talks:
        raise InputError("No labelled line is in the training split. Give more personas.")
    if start:  # so that it does not forget, some of our corpus is mixed in
        new = {talk[0].talk.model_dump_json() for talk in given}
        ours = [t for t in read_talks([CORPUS]) if t[0].talk.model_dump_json() not in new]
        given, others = given + ours, _splits(ours)["training"]
        random.Random(args.seed).shuffle(others)
        talks, others = talks + others[: len(talks) // 2], others[len(talks) // 2 :]
    print(f"Training on {sum(map(len, talks)):,} examples, in {len(talks):,} talks.", flush=True)
    args.out.parent.mkdir(parents=True, exist_ok=True)

    reader, splits = _reader(args), _splits(given)
    network, plan = reader.network, Plan(args.epochs, args.layers, args.seed, start)
    if start and not args.epochs:
        network.start_from(start)
        read = reader.read(talks).ratings
    else:
        read = fine_tune(reader, talks, plan, args.out.with_suffix(".checkpoint"))
    examples = [example for talk in (*talks, *others) for example in talk]
    torch.manual_seed(args.seed)
    integration = fit_integration(examples, torch.cat([read, ratings_of(examples)[len(read) :]]))
    if len(held_out := [e for talk in splits["tuning"] for e in talk]) >= _ENOUGH_TO_CALIBRATE:
        calibrate(network.heads, integration, held_out, reader.read(splits["tuning"]))

    arrays = {name: value.detach().half() for name, value in network.exported().items()}
    arrays |= {f"integration.{k}": v for k, v in integration.state_dict().items()}
    arrays |= {f"ratings.{k}": v for k, v in rating_statistics(examples).items()}
    arrays["steps.moments"] = step_moments(examples)
    taught = [noun for noun in nouns() if any(noun in example.steps for example in examples)]
    contiguous = {name: value.contiguous() for name, value in arrays.items()}
    save_file(contiguous, args.out, describe(CHECK_NAMES, taught))
    print(f"Wrote {args.out}. Use it with --weights, or Engine(weights=...).")
    if args.test and (
        scored := [t for t in splits["test"] if set(t[0].steps) >= set(TAXONOMIES["plutchik"])]
    ):
        _report(reader, integration, scored)


if __name__ == "__main__":
    try:
        train(_parser().parse_args())
    except (CpmError, OSError) as error:
        sys.exit(f"Error: {error}")
