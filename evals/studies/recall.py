"""Is a fact from turn 3 recalled by a paraphrase at turn 200? Only the embeddings are real."""

from cpm_graph import Engine
from cpm_graph.testing import ScriptedModel
from evals.lab import Findings, Lab, read_data
from evals.public import ANYONE

_SAID_ON, _ASKED_ON = 3, 200


def study(lab: Lab) -> Findings:
    data = read_data("recall")
    with Engine(ScriptedModel(), db=":memory:", mode="fast", norms=False) as engine:

        def rank(fact: dict[str, str]) -> int | None:
            session, filler = engine.start({"persona": ANYONE}), iter(data["filler"])
            for index in range(1, _ASKED_ON):
                session.observe(fact["said"] if index == _SAID_ON else next(filler), speaker="user")
            recalled = session.observe(fact["asked"], speaker="user").recalled
            order = [memory.turn for memory in sorted(recalled, key=lambda m: -m.score)]
            return order.index(_SAID_ON) + 1 if _SAID_ON in order else None

        ranks = lab.each(rank, data["facts"][: lab.limit], "facts")
    found = sum(rank is not None for rank in ranks)
    return Findings(f"{found} of {len(ranks)} facts were recalled, {ranks.count(1)} of them first.")
