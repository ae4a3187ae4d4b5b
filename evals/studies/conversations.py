"""Whole conversations with a learner, for a reader to judge: would a person believe this?"""

from typing import Any

from evals.lab import Findings, Lab, table
from evals.studies.interviews import case_sheet, cases


def study(lab: Lab) -> Findings:
    engine = lab.engine()

    def hold(case: Any) -> str:
        session = engine.start(case["scenario"])
        rows = [[turn.index, turn.input, turn.reply] for turn in map(session.say, case["talk"])]
        return f"{case_sheet(case['scenario'])}\n\n{table(['Turn', 'Learner', 'Persona'], rows)}"

    return Findings("\n\n".join(lab.each(hold, cases(lab), "conversations")))
