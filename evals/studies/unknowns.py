"""Answers to questions that a case leaves out, for a reader to judge: is anything invented?"""

from cpm_graph import load_scenario
from evals.lab import Findings, Lab, read_data, table


def study(lab: Lab) -> Findings:
    engine = lab.engine()
    asked = [(name, q) for name, qs in read_data(f"unknowns-{lab.split}").items() for q in qs]

    def answer(question: tuple[str, str]) -> list[object]:
        name, line = question
        return [name, line, engine.start(load_scenario(name)).say(line).reply]

    rows = lab.each(answer, asked[: lab.limit], "questions")
    return Findings(table(["Scenario", "Question", "Answer"], rows))
