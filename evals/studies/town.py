"""Do an angry and a calm resident choose differently in the same situation?"""

from itertools import permutations, product

import numpy as np

from cpm_graph.world.files import load_world
from evals.lab import Findings, Lab, table
from evals.stats import mean

_PLACES = ("the square", "the inn")
_ANGRY = {"anger": 4.5}


def study(lab: Lab) -> Findings:
    world = load_world("small-town")
    engine = lab.engine()
    meetings = list(product(permutations(range(len(world.names)), 2), _PLACES))[: lab.limit]

    def chances(meeting: tuple[tuple[int, ...], str]) -> list[list[float]]:
        (one, two), place = meeting
        resident, name, other = world.residents[one], world.names[one], world.names[two]
        scenario = world.scenario_of(resident)
        facts = [f"{name} is at {place}.", f"{name} knows {other}."]
        facts.append(f"{name} wants to {resident.wants[0].goal}.")
        options, found = [f"chat with {other}", f"confront {other}", "keep away"], []
        for state in (_ANGRY, {}):
            session = engine.start(
                scenario.model_copy(update={"emotions": scenario.emotions | state})
            )
            given = session.weigh(options, facts).chances
            found.append([given[option] for option in options])
        return found

    angry, calm = np.array(lab.each(chances, meetings, "meetings")).transpose(1, 2, 0)
    pairs = [pair for pair, _ in meetings]
    rows = [
        [choice, f"{a.mean():.0%}", f"{c.mean():.0%}", mean(a - c, pairs).percent("+")]
        for choice, a, c in zip(("chat", "confront", "keep away"), angry, calm, strict=True)
    ]
    differ = (angry.argmax(0) != calm.argmax(0)).sum()
    text = table(["Choice", "Angry", "Calm", "Paired difference, points"], rows)
    return Findings(
        f"{text}\n\nThe likeliest choice differs in {differ} of {len(meetings)} meetings."
    )
