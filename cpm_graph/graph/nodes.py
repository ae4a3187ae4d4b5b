"""What each node does with the state. The models propose; the code here enforces."""

from dataclasses import dataclass, replace
from typing import Any

from langgraph.types import Overwrite

from cpm_graph.agents.stages import Agents, Situation
from cpm_graph.domain.appraisal import Change, Finding, Rating, Retrieval
from cpm_graph.domain.checks import APPRAISER_OF, APPRAISERS, Appraiser
from cpm_graph.domain.disclosure import cue_for
from cpm_graph.domain.events import ReplyRestarted, ReplyText
from cpm_graph.domain.rules import apply_rules, reduce_update
from cpm_graph.domain.settings import Settings, checked
from cpm_graph.domain.turn import TurnContext
from cpm_graph.errors import ModelAnswerError, ModelUnavailableError
from cpm_graph.files.library import bundled, load_scenario
from cpm_graph.graph.outcome import after_decay, conclude
from cpm_graph.graph.running import Run, Update
from cpm_graph.graph.state import TurnState

# A turn can do without a node that fails in these ways. A wrong key or a spent budget stops it.
_SURVIVABLE = (ModelAnswerError, ModelUnavailableError)
_KEPT = "Kept from the round before: the critic found no fault up to here."
_NAMES = [appraiser.name for appraiser in APPRAISERS]


@dataclass(frozen=True)
class Nodes:
    agents: Agents
    settings: Settings

    def recall(self, state: TurnState, run: Run) -> Update:
        context = self._context(state["context"])
        run.inputs = {"input": context.input}
        retrieval = Retrieval()
        if context.appraised:
            retrieval = Retrieval(memories=context.appraised.recalled)
        elif run.loan.retrieve:
            run.result = retrieval = run.loan.retrieve(context)
            run.note = retrieval.note
        else:
            run.skip("This graph was given no retriever.")
        current = after_decay(context)
        seen = Situation(context, current, retrieval.memories)
        # A checkpointer carries every key into the next turn, so all of them start afresh.
        return {
            "context": context,
            "current": current,
            "retrieval": retrieval,
            "expected": self.agents.norm_before(seen) if self._has_norms else None,
            "analysis": None,
            "appraisals": Overwrite(value={}),
            "missing": Overwrite(value={}),
            "review": [],
            "changes": {},
            "findings": [],
            "round": 0,
            "turn": context.appraised,
        }

    def trigger(self, state: TurnState, run: Run) -> Update:
        if self.settings.mode == "fast":
            return run.skip("Mode fast analyses, appraises and integrates in one step.")
        if not _redoing(state, "trigger"):
            return run.skip(_KEPT)
        seen = replace(self._seen(state), analysis=None, appraisals={})
        return {"analysis": run.consult(self.agents.analyze, seen)}

    def appraise(self, appraiser: Appraiser, state: TurnState, run: Run) -> Update:
        name = appraiser.name
        earlier = _NAMES[: _NAMES.index(name)] if self.settings.order == "sequential" else []
        if why := self._no_panel(state):
            return run.skip(why) | {"appraisals": {name: None}, "missing": {name: None}}
        if state["appraisals"].get(name) and not _redoing(state, "trigger", *earlier, name):
            return run.skip(_KEPT)
        seen = replace(
            self._seen(state),
            appraisals={peer: state["appraisals"][peer] for peer in earlier},
            attempt=state["appraisals"].get(name),
        )
        try:
            appraisal = run.consult(lambda a, s: self.agents.appraise(a, s, appraiser), seen)
        except _SURVIVABLE as error:
            return run.fail(error) | {"appraisals": {name: None}}
        return {"appraisals": {name: appraisal}, "missing": {name: None}}

    def peer_review(self, state: TurnState, run: Run) -> Update:
        if why := self._no_panel(state):
            return run.skip(why) | {"review": []}
        appraisals = dict(state["appraisals"])
        if not any(appraisals.values()):
            first = next(done.calls[-1] for done in reversed(state["trace"]) if done.calls)
            unavailable = first.error and first.error.kind == ModelUnavailableError.__name__
            kind = ModelUnavailableError if unavailable else ModelAnswerError
            raise kind(f"All four appraisers failed. {state['missing'][_NAMES[0]]}")
        fresh = [
            done.node for done in state["trace"] if done.round == state["round"] and done.calls
        ]
        if not set(fresh) & set(_NAMES):
            return run.skip(_KEPT)
        standing = [a for a in state["review"] if APPRAISER_OF[a.check].name not in fresh]
        try:
            amendments = run.consult(self.agents.review, self._seen(state))
        except _SURVIVABLE as error:
            return run.fail(error) | {"review": standing}
        for amendment in amendments:
            owner = APPRAISER_OF[amendment.check]
            if appraisal := appraisals[owner.name]:
                rating = Rating(value=amendment.after, reason=amendment.reason)
                appraisals[owner.name] = owner.conclude(
                    appraisal.ratings | {amendment.check: rating}
                )
        review = [*standing, *amendments]
        return {"appraisals": appraisals, "review": review, "missing": {"peer_review": None}}

    def integration(self, state: TurnState, run: Run) -> Update:
        seen, why = self._seen(state), self._no_panel(state)
        if not why:
            return {"changes": run.consult(self.agents.integrate, seen)}
        if self.settings.mode == "auto" and seen.trigger.weight == "routine":
            still = Change(step=0.0, cause="The analyzer found the line routine.", confidence=0.0)
            return run.skip(why) | {"changes": dict.fromkeys(seen.context.scenario.labels, still)}
        analysis = state["analysis"] if self.settings.mode == "auto" else None
        glance = run.consult(self.agents.glance, replace(seen, analysis=analysis, appraisals={}))
        run.result, run.note = glance._asdict(), "Appraised and integrated in one step."
        return {
            "analysis": analysis or glance.trigger,
            "appraisals": glance.appraisals,
            "changes": glance.changes,
        }

    def critic(self, state: TurnState, run: Run) -> Update:
        seen = replace(self._seen(state), changes=state["changes"], review=tuple(state["review"]))
        scenario, line = seen.context.scenario, seen.context.input
        update: Update = {}
        findings = apply_rules(scenario, line, seen.trigger, seen.appraisals, seen.changes)
        if findings or self._no_panel(state):
            run.inputs = {"steps": {label: c.step for label, c in seen.changes.items()}}
            run.note = "Judged by the rules alone."
        else:
            try:
                findings = run.consult(self.agents.criticise, replace(seen, feedback=()))
                update["missing"] = {"critic": None}
            except _SURVIVABLE as error:
                update = run.fail(error)
        run.result = findings = [f.model_copy(update={"round": state["round"]}) for f in findings]
        update["findings"] = every = [*state["findings"], *findings]
        if findings and state["round"] < self.settings.max_revisions:
            return update | {"round": state["round"] + 1}
        if findings:
            trigger, changes = reduce_update(
                scenario, line, seen.trigger, seen.appraisals, seen.changes
            )
            seen = replace(seen, analysis=trigger, changes=changes)
            run.note = "The revisions ran out, so the turn takes a reduced update."
        missing = state["missing"] | update.get("missing", {})
        turn = conclude(seen, every, missing, exhausted=bool(findings))
        return update | {"turn": turn.model_copy(update={"method": self.settings.method})}

    def response(self, state: TurnState, run: Run) -> Update:
        turn, context = state["turn"], state["context"]
        assert turn
        asked = turn.trigger.topics if turn.trigger else ()
        cue = cue_for(context.scenario, turn.unlocked, context.disclosed, asked)

        def emit(text: str | None) -> None:
            run.announce(ReplyRestarted() if text is None else ReplyText(text=text))

        seen = replace(self._seen(state), analysis=turn.trigger, emotions=turn.emotions)
        seen = replace(seen, appraisals={}, feedback=())
        spoken = run.consult(lambda ask, s: self.agents.reply(ask, s, turn, cue, emit), seen)
        run.result = spoken.text
        said = {"reply": spoken.text, "direction": spoken.direction, "notes": spoken.notes}
        told = tuple(fact.topic for fact in cue.to_give)
        return {"turn": turn.model_copy(update={**said, "disclosed": told})}

    def norm(self, state: TurnState, run: Run) -> Update:
        turn = state["turn"]
        assert turn
        if not self._has_norms:
            return run.skip("Norms are switched off.") | {"turn": turn}
        seen = replace(self._seen(state), appraisals={}, feedback=())
        try:
            norm = run.consult(lambda ask, s: self.agents.norm_after(ask, s, turn), seen)
        except _SURVIVABLE as error:
            missing = turn.missing | run.fail(error)["missing"]
            return {"turn": turn.model_copy(update={"norm": seen.norm, "missing": missing})}
        return {"turn": turn.model_copy(update={"norm": norm})}

    @property
    def _has_norms(self) -> bool:
        return self.settings.memory and self.settings.norms

    def _context(self, given: Any) -> TurnContext:
        """JSON from a server or a program may name a bundled scenario, but never a path."""
        if isinstance(given, dict) and isinstance(name := given.get("scenario"), str):
            given = given | {
                "scenario": load_scenario(name) if name in bundled("scenario") else name
            }
        context = checked(TurnContext, given)
        return context.model_copy(update={"scenario": self.settings.applied_to(context.scenario)})

    def _no_panel(self, state: TurnState) -> str | None:
        """Why the four appraisers are left out of this turn, if they are."""
        if self.settings.mode == "fast":
            return "Mode fast has no panel."
        trigger = state["analysis"]
        if self.settings.mode == "auto" and trigger and trigger.weight != "grave":
            return f"Mode auto: the analyzer found the line {trigger.weight}."
        return None

    def _seen(self, state: TurnState) -> Situation:
        memories, appraisals = state["retrieval"].memories, state["appraisals"]
        return Situation(
            context=state["context"],
            emotions=state["current"],
            recalled=tuple(memories),
            near_topics=tuple(state["retrieval"].topics),
            norm=state["expected"],
            compares=self._has_norms and bool(memories),
            analysis=state["analysis"],
            appraisals={name: appraisals[name] for name in _NAMES if name in appraisals},
            feedback=tuple(_feedback(state)),
            round=state["round"],
        )


def _feedback(state: TurnState) -> list[Finding]:
    return [finding for finding in state["findings"] if finding.round == state["round"] - 1]


def _redoing(state: TurnState, *stages: str) -> bool:
    """Whether this is the first round, or the critic faulted one of these stages."""
    return not state["round"] or any(finding.stage in stages for finding in _feedback(state))
