"""Whole conversations with a learner, for a reader to judge: would a person believe this?"""

from evals.lab import Findings, Lab, table
from evals.studies.interviews import case_sheet, cases


def study(lab: Lab) -> Findings:
    chosen, sheets = cases(lab), []
    sessions = lab.sessions([c["scenario"] | {"turns": c["talk"]} for c in chosen], replies=True)
    for case, session in zip(chosen, sessions, strict=True):
        rows = [[turn.index, turn.input, turn.reply] for turn in session.history]
        sheets += [case_sheet(case["scenario"]), table(["Turn", "Learner", "Persona"], rows)]
    return Findings("\n\n".join(sheets))
