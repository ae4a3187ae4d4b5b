"""Does the norm change what a story makes one feel? Five scenes, with the PANAS after each."""

import random
from collections import defaultdict
from functools import partial
from itertools import chain, zip_longest

import numpy as np

from cpm_graph import Engine, InputError
from evals.lab import Findings, Lab, table
from evals.plots import lines_by_panel
from evals.public import ANYONE, read_rows
from evals.stats import mean

SCENES = 5
_STORIES = 16


def _play(engine: Engine, seed: int, story: dict[str, str]) -> list[list[int]]:
    """Both scores after each scene, as a change from those before the first."""
    session = engine.start({"persona": ANYONE})
    rest, scores = session.panas(seed=seed), []
    for number, scene in enumerate(story["memories"].split("~"), start=1):
        session.observe(scene)
        now = session.panas(seed=seed + number)
        scores.append([now.positive - rest.positive, now.negative - rest.negative])
    return scores


def study(lab: Lab) -> Findings:
    every = read_rows(lab.public("five-scene-stories/situations.csv"), "emotion", "memories")
    by_emotion = defaultdict(list)
    for story in random.Random(lab.seed).sample(every, len(every)):
        if story["memories"].count("~") == SCENES - 1:
            by_emotion[story["emotion"]].append(story)
    in_turn = chain.from_iterable(zip_longest(*by_emotion.values()))
    stories = [story for story in in_turn if story][: lab.limit or _STORIES]
    if not stories:
        raise InputError(f"situations.csv holds no story of {SCENES} scenes, separated by ~.")
    scores = {
        name: np.array(lab.each(partial(_play, lab.engine(norms=on), lab.seed), stories, name))
        for name, on in (("with the norm", True), ("without", False))
    }
    emotions = np.array([story["emotion"] for story in stories])
    extremes = [
        extreme for s in scores.values() for extreme in (s[:, :, 0].min(1), s[:, :, 1].max(1))
    ]
    rows = [
        [emotion, sum(mine), *(f"{extreme[mine].mean():+.1f}" for extreme in extremes)]
        for emotion, mine in ((name, emotions == name) for name in sorted(set(emotions)))
    ]
    rows.append(["all", len(stories), *(mean(extreme).show("+.1f") for extreme in extremes)])
    gaps = [mean(extremes[i] - extremes[i + 2]).show("+.1f") for i in (0, 1)]
    rows.append(["the norm's effect, paired", len(stories), *gaps, "", ""])
    panels = {
        emotion: {
            f"{side}, {name}": s[emotions == emotion][:, :, i].mean(0).tolist()
            for i, side in enumerate(("positive", "negative"))
            for name, s in scores.items()
        }
        for emotion in sorted(set(emotions))
    }
    lines_by_panel(panels, "Scene", "PANAS change", lab.output("stories.png"))
    header = [f"{side}, {name}" for name in scores for side in ("Lowest PA", "Highest NA")]
    return Findings(table(["Emotion", "n", *header], rows), {"The norm's effect on NA": gaps[1]})
