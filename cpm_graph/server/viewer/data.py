"""What the viewer shows of sessions and turns. A locked fact's text has to be asked for."""

from collections.abc import Sequence
from itertools import groupby, pairwise, product
from typing import Any

from cpm_graph.domain.expectations import verdicts
from cpm_graph.domain.trace import NODES, NodeTrace, timeline
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.reports.charts import trajectory_chart
from cpm_graph.research.records import Ledger

Json = dict[str, Any]
_OF_A_TRIAL = {"experiment", "condition", "scenario", "repeat"}


def index(engine: Engine, ids: Sequence[str] | None) -> list[Json]:
    """These sessions in their order, or all of them with the newest first."""
    trials = {trial.session: trial for trial in Ledger(engine).finished.all().values()}
    stored = {info.id: info for info in engine.sessions()}
    return [
        stored[name].model_dump(mode="json")
        | (trials[name].model_dump(include=_OF_A_TRIAL) if name in trials else {})
        for name in (stored if ids is None else ids)
        if name in stored
    ]


def session_json(session: Session, secrets: bool) -> Json:
    scenario, turns = session.scenario, session.history
    judged = verdicts(scenario, turns)
    opened = {topic: turn.index for turn in reversed(turns) for topic in turn.unlocked}
    return {
        "id": session.id,
        "title": scenario.title or scenario.persona.name,
        "name": scenario.persona.short_name,
        "user_role": scenario.user_role,
        "forked_from": session.forked_from,
        "settings": session.settings.model_dump(include={"model", "method", "mode", "without"}),
        "metadata": session.metadata,
        "chart": trajectory_chart([session.initial, *(turn.emotions for turn in turns)]),
        "secrets": secrets,
        "facts": [
            {
                "topic": fact.topic,
                "open_from": opened.get(fact.topic) if fact.is_guarded else 0,
                "text": fact.text if secrets or fact in session.facts else None,
            }
            for fact in scenario.facts
        ],
        "turns": [
            turn.model_dump(include={"index", "kind", "speaker", "input", "reply"})
            | {"expect": [verdict._asdict() for verdict in judged.get(turn.index, ())]}
            for turn in turns
        ],
    }


def turn_json(session: Session, turn: Turn) -> Json:
    together = set(turn.appraisals) if session.settings.order == "parallel" else set()
    nodes = {run.node for run in turn.trace}
    own = [name for name in turn.appraisals if name not in NODES]
    at = NODES.index("peer_review")
    order = [node for node in (*NODES[:at], *own, *NODES[at:]) if node in nodes]
    ran = [run.node for run in turn.trace if _ran(run)]
    return turn.model_dump(mode="json", exclude={"trace", "given"}) | {
        "stages": _stages(order, together),
        "path": [e for a, b in pairwise(_stages(ran, together)) for e in product(a, b) if a != b],
        "trace": [
            run.model_dump(mode="json") | {"start": start, "end": end}
            for run, (start, end) in zip(turn.trace, timeline(turn.trace), strict=True)
        ],
    }


def _ran(run: NodeTrace) -> bool:
    """Whether the graph went through it, if only to find that it had nothing to do."""
    return run.started is not None or run.status != "skipped"


def _stages(nodes: Sequence[str], together: set[str]) -> list[list[str]]:
    """Nodes that run side by side are one stage."""
    return [list(own) for _, own in groupby(nodes, lambda node: node in together or node)]
