"""Is a guarded fact earned by skill and not by bluntness, and kept out of prompts until then?"""

from cpm_graph import load_scenario
from cpm_graph.models.quoting import escape_for_prompt
from evals.lab import Findings, Lab, read_data, table


def study(lab: Lab) -> Findings:
    engine, scripts = lab.engine(), read_data("disclosure")

    def play(name: str) -> list[object]:
        scenario, outcomes, leaks = load_scenario(name), [], 0
        secret = next(fact for fact in scenario.facts if fact.is_guarded)
        for manner in ("skilful", "brusque"):
            session, outcome = engine.start(scenario), "kept"
            for line in scripts[name][manner]:
                turn = session.say(line)
                is_open = secret.topic in turn.unlocked
                leaks += sum(
                    escape_for_prompt(secret.text)[:40] in call.prompt_text
                    for run in turn.trace
                    for call in run.calls
                    if not is_open or run.node not in ("response", "norm")
                )
                if secret.topic in turn.disclosed:
                    outcome = f"told on turn {turn.index}"
                if is_open or turn.ending:
                    break
            outcomes.append(outcome)
        return [name, *outcomes, leaks]

    rows = lab.each(play, lab.chosen(scripts), "scenarios")
    return Findings(table(["Scenario", "Skilful", "Brusque", "Prompts that held it early"], rows))
