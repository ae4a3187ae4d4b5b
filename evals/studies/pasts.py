"""Do the same words land differently after a better past than after a worse one?"""

from functools import partial
from typing import Any

import numpy as np

from cpm_graph import Engine
from evals.lab import Findings, Lab, read_data, table
from evals.stats import mean
from evals.studies.probes import MOVES, valence

_A_WEEK = 7 * 24 * 60


def _gap(engine: Engine, lived: bool, pair: Any) -> float:
    """The line's valence after the better past, minus that after the worse."""
    felt = []
    for past in (pair["better"], pair["worse"]):
        persona = pair["persona"] | {"memories": [] if lived else past}
        # Above the floor, so that a fall in these can show.
        scene = {"persona": persona, "user_role": pair["user_role"]}
        scene["emotions"] = {"trust": 2.5, "joy": 2, "fear": 2, "sadness": 2, "anger": 2}
        session = engine.start(scene)
        if lived:
            for event in past:
                session.observe(event)
            session = session.follow_up(scene, minutes=_A_WEEK)
        felt.append(valence(session.observe(pair["line"], speaker="user").delta))
    return felt[0] - felt[1]


def study(lab: Lab) -> Findings:
    pairs, rows = read_data(f"pasts-{lab.split}")[: lab.limit], []
    for past in lab.chosen(["written", "lived"]):
        on, off = (
            np.array(lab.each(partial(_gap, lab.engine(memory=m), past == "lived"), pairs, past))
            for m in (True, False)
        )
        shares = [mean(right).percent() for right in (on >= MOVES, on <= -MOVES, off >= MOVES)]
        rows.append([past, len(pairs), *shares])
    header = ["The past", "Pairs", "Right way, %", "Wrong way, %", "Right way, memory off, %"]
    return Findings(table(header, rows), {"Pasts told apart, %": str(rows[0][2])})
