"""Are the appraisals right? Each check against the writer's own rating in crowd-enVENT."""

from collections import defaultdict
from functools import partial

import numpy as np

from cpm_graph.domain.appraisal import rating_values
from evals.lab import Findings, Lab, table
from evals.public import ANYONE, in_split, read_rows, reading
from evals.stats import Rows, bootstrap, correlation

# The corpus's rating, our check, and -1 where the two scales run opposite ways.
MATCHES = (
    ("suddenness", "novelty", 1),
    ("predict_event", "expectedness", 1),
    ("pleasantness", "pleasantness", 1),
    ("goal_relevance", "goal_relevance", 1),
    ("self_responsblt", "cause_self", 1),
    ("other_responsblt", "cause_other", 1),
    ("chance_responsblt", "cause_circumstances", 1),
    ("goal_support", "goal_support", 1),
    ("urgency", "urgency", 1),
    ("self_control", "control", 1),
    ("standards", "internal_standards", -1),
    ("social_norms", "external_standards", -1),
)
_RATINGS = [name for name, _, _ in MATCHES]
_EVENTS, _READERS = 200, 5


def study(lab: Lab) -> Findings:
    readers = defaultdict(list)
    with reading(lab.public("crowd-envent/enVent_val_Data.csv")) as rated:
        for row in read_rows(rated, "text_id", *_RATINGS):
            readers[row["text_id"]].append([float(row[name]) for name in _RATINGS])
    written = lab.public("crowd-envent/enVent_gen_Data.csv")
    events = lab.sample(
        (
            row
            for row in read_rows(written, "text_id", "hidden_emo_text", *_RATINGS)
            if in_split(row["text_id"], lab.split) and len(readers[row["text_id"]]) >= _READERS
        ),
        _EVENTS,
    )
    with reading(written):
        gold = np.array([[float(event[name]) for name in _RATINGS] for event in events])
    sessions = lab.sessions(
        [{"persona": ANYONE, "turns": [{"event": event["hidden_emo_text"]}]} for event in events]
    )
    rated_by_us = [rating_values(session.history[0].appraisals) for session in sessions]
    ours = [[sign * own.get(check, 3) for _, check, sign in MATCHES] for own in rated_by_us]
    read = np.array([readers[event["text_id"]][:_READERS] for event in events])
    raters = {
        "cpm-graph": np.array(ours)[:, None],
        "One reader": read,
        "Five readers": read.mean(1, keepdims=True),
    }

    def r(rater: str, columns: list[int], rows: Rows) -> float:
        said, truth = raters[rater][rows], gold[rows]
        each = said.shape[1]
        return float(
            np.mean([correlation(said[:, :, c], truth[:, c].repeat(each)) for c in columns])
        )

    def cells(columns: list[int]) -> list[str]:
        return [bootstrap(partial(r, who, columns), range(len(gold))).show() for who in raters]

    rows = [[name, check, *cells([c])] for c, (name, check, _) in enumerate(MATCHES)]
    rows.append([f"mean, n = {len(gold)}", "", *cells(list(range(len(MATCHES))))])
    return Findings(table(["Rating", "Check", *raters], rows), {"enVENT mean r": rows[-1][2]})
