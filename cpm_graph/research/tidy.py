"""Sessions as tidy tables, with one kind of thing in each. docs/research.md has the columns."""

import json
from collections.abc import Iterable, Iterator

from cpm_graph.domain.expectations import Verdict, tally, verdicts
from cpm_graph.domain.trace import seconds_spent
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.session import Session
from cpm_graph.research.table import Row, Table


def _typed(kind: type, names: str) -> dict[str, type]:
    return dict.fromkeys(names.split(), kind)


_WHOSE = _typed(str, "session experiment condition scenario") | _typed(int, "repeat")
_WHEN = _WHOSE | _typed(int, "turn")
_TOKENS = _typed(int, "input_tokens cached_tokens output_tokens") | _typed(float, "cost seconds")
COLUMNS = {
    "sessions": _WHOSE
    | _typed(int, "seed")
    | _typed(str, "persona model method mode without forked_from ending versions")
    | _typed(int, "turns expectations expectations_met calls")
    | _TOKENS,
    "turns": _WHEN
    | _typed(str, "kind speaker input reply span act")
    | _typed(float, "valence arousal dominance mood")
    | _typed(int, "amendments revisions")
    | _typed(str, "missing disclosed")
    | _typed(int, "calls")
    | _TOKENS,
    "emotions": _WHEN
    | _typed(str, "emotion")
    | _typed(float, "intensity delta decay step confidence")
    | _typed(str, "cause expected")
    | _typed(bool, "met"),
    "ratings": _WHEN
    | _typed(str, "appraiser check")
    | _typed(float, "value before_review")
    | _typed(str, "reason"),
    "calls": _WHEN
    | _typed(str, "node")
    | _typed(int, "round call")
    | _typed(str, "model finish error")
    | _typed(int, "retries repairs")
    | _TOKENS,
}


def tables(sessions: Iterable[Session]) -> dict[str, Table]:
    """`sessions`, `turns`, `emotions`, `ratings` and `calls`, of any sessions or of `Results`."""
    made = {name: Table(dict(columns)) for name, columns in COLUMNS.items()}
    for session in sessions:
        metadata, turns = session.metadata, session.turns
        trial = metadata.pop("trial") if isinstance(metadata.get("trial"), dict) else {}
        title = session.scenario.title or session.scenario.persona.name
        whose = {"scenario": title, **trial, "session": session.id}
        own = {
            f"meta_{key}": value if isinstance(value, str) else json.dumps(value)
            for key, value in metadata.items()
        }
        made["sessions"].columns |= dict.fromkeys(own, str)
        made["sessions"].add(whose | own | _session(session, turns, trial.get("versions")))
        for label, level in session.initial.items():
            made["emotions"].add(whose | {"turn": 0, "emotion": label, "intensity": level})
        judged = verdicts(session.scenario, turns)
        for turn in turns:
            parts = {
                "turns": [_turn(turn)],
                "emotions": _emotions(turn, judged.get(turn.index, [])),
                "ratings": _ratings(turn),
                "calls": _calls(turn),
            }
            for name, rows in parts.items():
                for row in rows:
                    made[name].add(whose | {"turn": turn.index} | row)
    return made


def _session(session: Session, turns: list[Turn], versions: object) -> Row:
    met, expected = tally(session.scenario, turns)
    return {
        **session.settings.model_dump(include={"model", "method", "mode"}),
        **session.usage.model_dump(),
        "seed": session.seed,
        "persona": session.scenario.persona.name,
        "without": "; ".join(session.settings.without) or None,
        "forked_from": session.forked_from,
        "ending": session.ending and session.ending.name,
        "versions": json.dumps(versions) if versions else None,
        "turns": len(turns),
        "expectations": expected,
        "expectations_met": met,
        "seconds": round(sum(seconds_spent(turn.trace) for turn in turns), 4),
    }


def _turn(turn: Turn) -> Row:
    return {
        **turn.model_dump(include={"kind", "speaker", "input", "reply", "mood"}),
        **turn.affect.model_dump(),
        **turn.usage.model_dump(),
        **(turn.trigger.model_dump(include={"span", "act"}) if turn.trigger else {}),
        "amendments": len(turn.review),
        "revisions": turn.critic.revisions if turn.critic else 0,
        "missing": "; ".join(turn.missing) or None,
        "disclosed": "; ".join(turn.disclosed) or None,
        "seconds": seconds_spent(turn.trace),
    }


def _emotions(turn: Turn, judged: list[Verdict]) -> Iterator[Row]:
    expected = {v.label: {"expected": v.expected, "met": v.passed} for v in judged}
    for label, level in turn.emotions.items():
        moves = {"intensity": level, "delta": turn.delta[label], "decay": turn.decay[label]}
        why = turn.changes[label].model_dump() if label in turn.changes else {}
        yield {"emotion": label, **moves, **why, **expected.get(label, {})}


def _ratings(turn: Turn) -> Iterator[Row]:
    before = {amendment.check: amendment.before for amendment in reversed(turn.review)}
    for name, appraisal in turn.appraisals.items():
        for check, rating in appraisal.ratings.items() if appraisal else ():
            first = before.get(check, rating.value)
            yield {"appraiser": name, "check": check, "before_review": first, **dict(rating)}


def _calls(turn: Turn) -> Iterator[Row]:
    for run in turn.trace:
        for number, call in enumerate(run.calls, start=1):
            yield {
                **call.model_dump(include={"model", "finish", "seconds"}),
                **call.usage.model_dump(),
                "node": run.node,
                "round": run.round,
                "call": number,
                "retries": len(call.retries),
                "repairs": len(call.repairs),
                "error": call.error and call.error.kind,
            }
