"""Expand situations, one to a line as EMOTION|SITUATION, into five-scene stories."""

import argparse
import csv
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from cpm_graph import CpmError, InputError
from cpm_graph.files.text import read_text
from cpm_graph.models.forms import Record, Words
from cpm_graph.models.quoting import quoted
from evals.asking import fill
from evals.lab import Lab
from evals.studies.stories import SCENES

_FORM = Record({f"scene_{n}": Words() for n in range(1, SCENES + 1)})
_SHAPE = f"Answer with one JSON object, whose keys are {', '.join(_FORM.fields)}."
_EXPAND = (
    "Turn the situation into a story of five scenes in the first person, each one or two "
    "sentences long. The first scenes show what is usual, and the later ones the situation "
    f"itself. {_SHAPE}"
)
_NEUTRALISE = (
    "Rewrite each scene so that it says only what happens. Remove every word of feeling or "
    f"judgement, and keep the first person and all the facts. {_SHAPE}"
)


def story_for(lab: Lab, situation: str) -> list[str]:
    llm = lab.asker("story")
    draft = fill(llm, _EXPAND, f"Situation: {quoted(situation)}", _FORM, temperature=0.7)
    scenes = "\n".join(f"{name}: {quoted(text)}" for name, text in draft.items())
    return [text.replace("~", "-") for text in fill(llm, _NEUTRALISE, scenes, _FORM).values()]


def _situations(path: Path) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        emotion, _, situation = (part.strip() for part in line.partition("|"))
        if emotion and not situation:
            raise InputError(f"{path}:{number}: write EMOTION|SITUATION.")
        if situation:
            yield number, emotion, situation


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m evals.new_stories", description=__doc__)
    parser.add_argument("situations", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    args = parser.parse_args(argv)
    writer = csv.writer(sys.stdout, delimiter="|", lineterminator="\n")
    try:
        lab = Lab(args.model, args.base_url, cache=None)
        situations = list(_situations(args.situations))
        writer.writerow(["ID", "Emotion", "Situation", "Memories"])
        for number, emotion, situation in situations:
            writer.writerow([number, emotion, situation, "~".join(story_for(lab, situation))])
    except CpmError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
