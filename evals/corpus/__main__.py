"""Check files of labelled talks, and count their examples."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from cpm_graph.errors import InputError
from evals.corpus.examples import CORPUS, read_talks, split_of


def summary(paths: list[Path]) -> str:
    examples = [example for talk in read_talks(paths) for example in talk]
    kinds = Counter(example.line.kind for example in examples)
    splits = Counter(split_of(example.persona) for example in examples)
    personas = len({example.persona for example in examples})
    by_kind, by_split = (
        ", ".join(f"{name} {n}" for name, n in counts.most_common()) for counts in (kinds, splits)
    )
    return f"{len(examples)} examples: {by_kind}\n{personas} personas. Splits: {by_split}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m evals.corpus", description=__doc__)
    parser.add_argument("talks", nargs="*", type=Path, default=[CORPUS], help="files or folders")
    try:
        print(summary(parser.parse_args().talks))
    except InputError as error:
        sys.exit(f"Error: {error}")
