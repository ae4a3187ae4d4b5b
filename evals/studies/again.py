"""Does news move the persona less when it is heard a second time?"""

import numpy as np

from evals.corpus.scoring import size
from evals.lab import Findings, Lab, table
from evals.stats import mean
from evals.talks import labelled_lines, scenario_of, steps_of


def study(lab: Lab) -> Findings:
    news = [e for e in labelled_lines(lab) if e.line.kind in ("good_news", "bad_news")]
    sessions = lab.sessions([scenario_of(example, example.line) for example in news])
    first, second = np.array([[size(steps_of(t)) for t in s.history[-2:]] for s in sessions]).T
    less = mean(second < first, [example.persona for example in news]).percent()
    row = [len(news), f"{first.mean():.2f}", f"{second.mean():.2f}", less]
    header = ["Lines of news", "Largest step", "Said again", "Smaller the second time, %"]
    return Findings(table(header, [row]), {"News fades, %": less})
