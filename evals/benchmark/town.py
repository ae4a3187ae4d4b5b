"""With a scripted model, do calls and time for each resident and tick stay level?"""

import json
import re
import tempfile
from functools import partial
from itertools import product

from cpm_graph import Engine
from cpm_graph.testing import ScriptedModel
from cpm_graph.world import Town
from cpm_graph.world.files import load_world
from evals.benchmark.timing import seconds_of
from evals.lab import table


def options_in(prompt: str) -> list[str]:
    listed: list[str] = json.loads(f"[{re.findall(r'The choices: (.*)[.]', prompt)[0]}]")
    return listed


def _model(talks: bool) -> ScriptedModel:
    """It keeps to its plans. If it `talks`, it chats whenever it has news."""

    def choose(prompt: str) -> dict[str, str]:
        options = options_in(prompt)
        shy = "keep away" in options and not (talks and "has news" in prompt)
        return {"choice": "keep away" if shy else options[0]}

    return ScriptedModel(choice=choose)


def measure() -> str:
    world, rows = load_world("small-town"), []
    for talks, copies in product((False, True), (1, 3, 10)):
        residents = [
            r.model_copy(update={"persona": r.persona.model_copy(update={"name": name + "x" * n})})
            for n in range(copies)
            for name, r in zip(world.names, world.residents, strict=True)
        ]
        with (
            tempfile.TemporaryDirectory() as folder,
            Engine(_model(talks), db=f"{folder}/db") as engine,
        ):
            town = Town.start(engine, world.model_copy(update={"residents": tuple(residents)}))
            seconds, each = seconds_of(partial(list, town.run())), len(residents) * world.ticks
            rows.append(
                [
                    talks,
                    len(residents),
                    f"{town.usage.calls / each:.1f}",
                    f"{1e3 * seconds / each:.0f}",
                ]
            )
    return table(
        ["Chats", "Residents", "Calls for a resident and tick", "ms for a resident and tick"], rows
    )
