"""Which nodes run next. A stage that is left out is routed round, and its trace says why."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from cpm_graph.domain.appraisal import Change
from cpm_graph.domain.disclosure import awaits_a_skill
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import NodeTrace, Reason
from cpm_graph.domain.turn import USER
from cpm_graph.graph.state import TurnState, Update, feedback_for, merged

_KEPT = "Kept from the round before: the critic found no fault up to here."
SWITCHED_OFF = "This stage is switched off."
_STILL = Change(step=0.0, cause="The analyzer found the line routine.", confidence=0.0)


class Skip(NamedTuple):
    reason: Reason
    note: str
    update: Update = {}


def without_panel(settings: Settings, state: TurnState) -> str | None:
    """Why the appraisers are left out of this turn, if they are."""
    if state["context"].supposed:
        return None
    if settings.mode == "fast":
        return "Mode fast has no panel."
    trigger = state["analysis"]
    if settings.mode == "auto" and trigger and trigger.weight != "grave":
        return f"Mode auto: the analyzer found the line {trigger.weight}."
    return None


@dataclass(frozen=True)
class Router:
    settings: Settings
    panel: tuple[str, ...]

    @property
    def _stages(self) -> list[tuple[str, ...]]:
        """The way to the critic. The nodes of one stage run side by side."""
        parallel = self.settings.order == "parallel"
        appraisers = [self.panel] if parallel else [(name,) for name in self.panel]
        return [("trigger",), *appraisers, ("peer_review",), ("integration",), ("critic",)]

    def earlier_than(self, appraiser: str) -> tuple[str, ...]:
        """The appraisers whose ratings this one is shown."""
        sequential = self.settings.order == "sequential"
        return self.panel[: self.panel.index(appraiser)] if sequential else ()

    def is_beside_others(self, node: str) -> bool:
        return node in self.panel and self.settings.order == "parallel"

    def targets(self, node: str) -> list[str]:
        """Every node that these settings let a turn go on to."""
        mode, panel = self.settings.mode, [n for n in self.panel if n not in self.settings.without]
        first = panel if self.settings.order == "parallel" else panel[:1]
        start = ["integration"] if mode == "fast" else ["trigger"]
        ends = ["norm"] if self.settings.has_norms else []
        if node in panel:
            later = panel[panel.index(node) + 1 :]
            return [later[0] if later and not self.is_beside_others(node) else "peer_review"]
        again = start if mode == "fast" else ["trigger", *panel, "integration"]
        again = [*again, "critic"] if mode == "auto" else again
        return {
            "recall": list(dict.fromkeys([*start, "rubric", "integration", "response"])),
            "rubric": start,
            "trigger": [*first, *(["integration", "critic"] if mode == "auto" else [])],
            "peer_review": ["integration"],
            "integration": ["critic"],
            "critic": [*(again if self.settings.max_revisions else []), "response", *ends],
            "response": ends,
            "norm": [],
        }[node]

    def may_end_after(self, node: str) -> bool:
        return node in ("response", "norm") or (node == "critic" and not self.settings.has_norms)

    def onward(self, node: str, state: TurnState) -> tuple[list[str], list[NodeTrace], Update]:
        """Where the turn goes after `node`, with the traces and updates of what it goes round."""
        goto, skipped, update = [], [], dict[str, Any]()
        for stage in self._after(node, state):
            for name in stage:
                if (skip := self._skip(name, state)) is None:
                    goto.append(name)
                    continue
                update = merged(update, skip.update)
                why: Update = {"reason": skip.reason, "note": skip.note}
                skipped.append(NodeTrace(node=name, round=state["round"], status="skipped", **why))
            if goto:
                break
        return goto, skipped, update

    def _after(self, node: str, state: TurnState) -> Iterator[tuple[str, ...]]:
        context, stages = state["context"], self._stages
        if state["turn"] is None:
            is_users = node == "recall" and context.speaker == USER and not context.supposed
            if is_users and awaits_a_skill(context.scenario, context.unlocked, context.skills):
                yield ("rubric",)
            done = [n for n, stage in enumerate(stages[:-1], start=1) if node in stage]
            yield from stages[done[0] if done else 0 :]
        elif node == "recall" or (node == "critic" and context.reply):
            yield ("response",)
        elif node != "norm" and not context.appraised:
            yield ("norm",)

    def _skip(self, node: str, state: TurnState) -> Skip | None:
        why = without_panel(self.settings, state)
        if state["context"].supposed and node in ("trigger", *self.panel, "peer_review"):
            return Skip("what_if", "Taken from the stored turn, with the change that was supposed.")
        if node in self.panel and node in self.settings.without:
            return Skip("switched_off", SWITCHED_OFF, {"appraisals": {node: None}})
        if node == "trigger":
            if self.settings.mode == "fast":
                return Skip("mode", "Mode fast analyses, appraises and integrates in one step.")
            return None if _redoing(state, "trigger") else Skip("kept", _KEPT)
        if node in self.panel:
            if why:
                return Skip("mode", why, {"appraisals": {node: None}, "missing": {node: None}})
            return Skip("kept", _KEPT) if self._keeps(node, state) else None
        if node == "peer_review":
            if why:
                return Skip("mode", why, {"review": []})
            fresh = [run for run in state["trace"] if run.round == state["round"]]
            rated = any(run.node in self.panel and run.status != "skipped" for run in fresh)
            return None if rated else Skip("kept", _KEPT)
        if node == "integration" and why and self.settings.mode == "auto":
            assert state["analysis"]
            if state["analysis"].weight == "routine":
                labels = state["context"].scenario.labels
                return Skip("routine", why, {"changes": dict.fromkeys(labels, _STILL)})
        if node == "norm" and not self.settings.has_norms:
            return Skip("switched_off", "Norms are switched off.")
        return None

    def _keeps(self, appraiser: str, state: TurnState) -> bool:
        redone = _redoing(state, "trigger", *self.earlier_than(appraiser), appraiser)
        return bool(state["appraisals"].get(appraiser)) and not redone


def _redoing(state: TurnState, *stages: str) -> bool:
    """Whether this is the first round, or the critic faulted one of these stages."""
    return not state["round"] or any(finding.stage in stages for finding in feedback_for(state))
