"""Does news move the persona less when it is heard a second time?"""

import numpy as np

from evals.baselines.pipeline import starter
from evals.corpus.scoring import size
from evals.lab import Findings, Lab, table
from evals.stats import mean
from evals.talks import Heard, hear, play_lines


def _again(first: Heard) -> float:
    fork = first.session.fork(first.turn.index)
    return size(Heard(first.example, hear(fork, first.example.line), fork).steps)


def study(lab: Lab) -> Findings:
    heard = play_lines(lab, starter(lab), "talks")
    news = [h for h in heard if h.example.line.kind in ("good_news", "bad_news")]
    first, second = (
        np.array([size(h.steps) for h in news]),
        np.array(lab.each(_again, news, "again")),
    )
    less = mean(second < first, [h.example.persona for h in news]).percent()
    row = [len(news), f"{first.mean():.2f}", f"{second.mean():.2f}", less]
    header = ["Lines of news", "Largest step", "Said again", "Smaller the second time, %"]
    return Findings(table(header, [row]), {"News fades, %": less})
