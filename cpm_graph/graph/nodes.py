"""What each node does with the state. The models propose; the code here enforces."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from cpm_graph.appraisal.method import Method
from cpm_graph.concurrency import in_thread
from cpm_graph.domain.appraisal import Rating, Retrieval, Trigger
from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.disclosure import plan_facts
from cpm_graph.domain.events import FeelingsChanged, ReplyRestarted, ReplyText
from cpm_graph.domain.rules import apply_rules, reduce_update
from cpm_graph.domain.settings import Settings, checked
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.telling import told_in_words
from cpm_graph.domain.turn import Turn, TurnContext, new_id
from cpm_graph.errors import ModelAnswerError, ModelError, ModelUnavailableError
from cpm_graph.files.library import bundled, load_scenario
from cpm_graph.graph.ahead import UnderWay
from cpm_graph.graph.outcome import after_decay, conclude
from cpm_graph.graph.routing import SWITCHED_OFF, Router, without_panel
from cpm_graph.graph.running import Run
from cpm_graph.graph.state import TurnState, Update, feedback_for
from cpm_graph.speaking.speaker import Judge, Speaker

# A turn can do without a node that fails in these ways. A wrong key or a spent budget stops it.
_SURVIVABLE = (ModelAnswerError, ModelUnavailableError)
_PROBING = ("inquiry", "accusation")


def _bare(trigger: Trigger, context: TurnContext) -> Trigger:
    """The encoder's reading is the appraisers' own evidence, so it cannot be taken from them."""
    read = trigger.readings
    return Trigger(
        span=context.input,
        event=context.input,
        actor=context.actor,
        target=context.scenario.persona.short_name,
        readings={k: v for k, v in read.items() if f"{k.split()[0]} spread" in read},
    )


@dataclass(frozen=True)
class Nodes:
    method: Method
    speaker: Speaker
    judge: Judge
    settings: Settings
    overlaps: bool = False  # whether the reply and the norm start beside the critic
    _under_way: UnderWay = field(default_factory=UnderWay)

    @cached_property
    def router(self) -> Router:
        return Router(self.settings, tuple(appraiser.name for appraiser in self.method.panel))

    async def recall(self, state: TurnState, run: Run) -> Update:
        context = await self._context(state["context"])
        run.inputs = {"input": context.input}
        retrieval = Retrieval()
        supposed = context.supposed
        if supposed:
            run.result = retrieval = supposed.retrieval
        elif context.appraised:
            retrieval = context.appraised.retrieval
        elif run.context.retrieve:
            run.result = retrieval = await run.context.retrieve(context)
            run.note = retrieval.note
        else:
            run.status, run.reason = "skipped", "no_retriever"
            run.note = "This graph was given no retriever."
        current = after_decay(context)
        inputs = StageInputs(context, current, retrieval.memories)
        return {
            "key": new_id(),
            "context": context,
            "current": current,
            "retrieval": retrieval,
            "expected": self.method.norm_before(inputs) if self.settings.has_norms else None,
            "analysis": supposed.trigger if supposed else None,
            "appraisals": supposed.appraisals if supposed else {},
            "missing": {},
            "review": list(supposed.review) if supposed else [],
            "changes": {},
            "findings": [],
            "round": 0,
            "turn": context.appraised,
        }

    async def rubric(self, state: TurnState, run: Run) -> Update:
        context = state["context"]
        assert context.scenario.skills
        run.inputs = {"input": context.input}
        try:
            run.result = await self.judge.tag(run.llm, context.scenario.skills, context.input)
        except _SURVIVABLE as error:
            return run.fail(error)
        shown = tuple(dict.fromkeys((*context.skills, *run.result)))
        return {"context": context.model_copy(update={"skills": shown})}

    async def trigger(self, state: TurnState, run: Run) -> Update:
        inputs = replace(self._inputs(state), analysis=None, appraisals={})
        analysis = await run.consult(self.method.analyze, inputs)
        if "trigger" in self.settings.without:
            run.result = analysis = _bare(analysis, inputs.context)
            run.note = "Its pack is switched off, so the appraisers get the line alone."
        return {"analysis": analysis}

    async def appraise(self, appraiser: Appraiser, state: TurnState, run: Run) -> Update:
        name, earlier = appraiser.name, self.router.earlier_than(appraiser.name)
        inputs = replace(
            self._inputs(state),
            appraisals={peer: state["appraisals"][peer] for peer in earlier},
            attempt=state["appraisals"].get(name),
        )
        try:
            appraisal = await run.consult(
                lambda a, s: self.method.appraise(a, s, appraiser), inputs
            )
        except _SURVIVABLE as error:
            return run.fail(error) | {"appraisals": {name: None}}
        return {"appraisals": {name: appraisal}, "missing": {name: None}}

    async def peer_review(self, state: TurnState, run: Run) -> Update:
        appraisals = dict(state["appraisals"])
        if not any(appraisals.values()):
            raise self._all_failed(state)
        if "peer_review" in self.settings.without:  # the appraisers still meet here
            run.status, run.reason, run.note = "skipped", "switched_off", SWITCHED_OFF
            return {}
        owners = {check.name: own for own in self.method.panel for check in own.checks}
        fresh = [
            r.node for r in state["trace"] if r.round == state["round"] and r.status != "skipped"
        ]
        standing = [a for a in state["review"] if owners[a.check].name not in fresh]
        try:
            amendments = await run.consult(self.method.review, self._inputs(state))
        except _SURVIVABLE as error:
            return run.fail(error) | {"review": standing}
        for amendment in amendments:
            owner = owners[amendment.check]
            if appraisal := appraisals[owner.name]:
                rating = Rating(value=amendment.after, reason=amendment.reason)
                appraisals[owner.name] = owner.conclude(
                    appraisal.ratings | {amendment.check: rating}
                )
        review = [*standing, *amendments]
        return {"appraisals": appraisals, "review": review, "missing": {"peer_review": None}}

    async def integration(self, state: TurnState, run: Run) -> Update:
        inputs = self._inputs(state)
        if not without_panel(self.settings, state):
            return {"changes": await run.consult(self.method.integrate, inputs)}
        analysis = state["analysis"] if self.settings.mode == "auto" else None
        done = await run.consult(
            self.method.in_one_step, replace(inputs, analysis=analysis, appraisals={})
        )
        run.result, run.note = done._asdict(), "Appraised and integrated in one step."
        return {
            "analysis": analysis or done.trigger,
            "appraisals": done.appraisals,
            "changes": done.changes,
        }

    async def critic(self, state: TurnState, run: Run) -> Update:
        inputs = replace(
            self._inputs(state), changes=state["changes"], review=tuple(state["review"])
        )
        scenario, line = inputs.context.scenario, inputs.context.input
        update: Update = {}
        findings = apply_rules(scenario, line, inputs.trigger, inputs.appraisals, inputs.changes)
        is_off = "critic" in self.settings.without or inputs.context.supposed
        by_rules_alone = findings or is_off or without_panel(self.settings, state)
        if self.overlaps and not run.context.caller:
            self._start_ahead(state, run, inputs, drafts=not by_rules_alone)
        if by_rules_alone:
            run.inputs = {"steps": {label: c.step for label, c in inputs.changes.items()}}
            run.note = "Judged by the rules alone."
        else:
            try:
                findings = await run.consult(self.method.criticise, replace(inputs, feedback=()))
                update["missing"] = {"critic": None}
            except _SURVIVABLE as error:
                update = run.fail(error)
        run.result = findings = [f.model_copy(update={"round": state["round"]}) for f in findings]
        update["findings"] = every = [*state["findings"], *findings]
        if findings and (draft := self._under_way.take(state["key"], "response")):
            run.also.append(draft.discarded(state["round"]))
        if findings and state["round"] < self.settings.max_revisions:
            return update | {"round": state["round"] + 1}
        if findings:
            trigger, changes = reduce_update(
                scenario, line, inputs.trigger, inputs.appraisals, inputs.changes
            )
            inputs = replace(inputs, analysis=trigger, changes=changes)
            run.note = "The revisions ran out, so the turn takes a reduced update."
        missing = state["missing"] | update.get("missing", {})
        turn = conclude(inputs, every, missing, exhausted=bool(findings))
        run.announce(FeelingsChanged(emotions=turn.emotions, delta=turn.delta, affect=turn.affect))
        return update | {"turn": turn.model_copy(update={"method": self.settings.method})}

    def _start_ahead(self, state: TurnState, run: Run, inputs: StageInputs, drafts: bool) -> None:
        """The draft is for the turn as it will stand if the critic accepts it."""
        key, context = state["key"], state["context"]
        if drafts and context.reply:
            turn = conclude(inputs, (), {}, exhausted=False)
            self._under_way.start(key, "response", run, partial(self._speak, state, turn))
        if self.settings.has_norms:
            self._under_way.start(key, "norm", run, partial(self._sum_up, state, None))

    def abandon(self, state: TurnState) -> None:
        self._under_way.cancel(state.get("key", ""))

    async def response(self, state: TurnState, run: Run) -> Update:
        turn, draft = state["turn"], self._under_way.take(state["key"], "response")
        assert turn
        said = await (draft.join(run) if draft else self._speak(state, turn, run))
        return {"turn": turn.model_copy(update=said)}

    async def _speak(self, state: TurnState, turn: Turn, run: Run) -> Update:
        context = state["context"]
        asked = turn.trigger.topics if turn.trigger else ()
        probes = turn.trigger and (turn.trigger.act in _PROBING or "?" in context.input)
        probed = state["retrieval"].probed if probes else ()
        facts = plan_facts(context.scenario, turn.unlocked, context.disclosed, asked + probed)

        def emit(text: str | None) -> None:
            run.announce(ReplyRestarted() if text is None else ReplyText(text=text))

        inputs = replace(self._inputs(state), analysis=turn.trigger, emotions=turn.emotions)
        inputs = replace(inputs, appraisals={}, feedback=())
        spoken = await run.consult(
            lambda llm, s: self.speaker.reply(llm, s, turn, facts, emit), inputs
        )
        run.result = spoken.text
        said = {"reply": spoken.text, "direction": spoken.direction, "notes": spoken.notes}
        if run.context.facts_told:
            told = await run.context.facts_told(facts.known, context.input, spoken.text)
        else:
            told = told_in_words(facts.known, context.input, spoken.text)
        return said | {"disclosed": told}

    async def norm(self, state: TurnState, run: Run) -> Update:
        turn, begun = state["turn"], self._under_way.take(state["key"], "norm")
        assert turn
        reply = None if self.settings.order == "parallel" else turn.reply
        made = await (begun.join(run) if begun else self._sum_up(state, reply, run))
        missing = turn.missing | made.get("missing", {})
        return {"turn": turn.model_copy(update={"norm": made["norm"], "missing": missing})}

    async def _sum_up(self, state: TurnState, reply: str | None, run: Run) -> Update:
        inputs = replace(self._inputs(state), appraisals={}, feedback=(), analysis=None)
        try:
            form = partial(self.method.norm_after, reply=reply)
            return {"norm": await run.consult(form, inputs)}
        except _SURVIVABLE as error:
            return run.fail(error) | {"norm": inputs.norm}

    def _all_failed(self, state: TurnState) -> ModelError:
        last = next((done.calls[-1] for done in reversed(state["trace"]) if done.calls), None)
        unavailable = last and last.error and last.error.kind == ModelUnavailableError.__name__
        kind = ModelUnavailableError if unavailable else ModelAnswerError
        failed = [why for name in self.router.panel if (why := state["missing"].get(name))]
        return kind(f"All {'four ' * (len(failed) == 4)}appraisers failed. {failed[0]}")

    async def _context(self, given: Any) -> TurnContext:
        """JSON from a server or a program may name a bundled scenario, but never a path."""
        if isinstance(given, dict) and isinstance(name := given.get("scenario"), str):
            given = given | {"scenario": await in_thread(_if_bundled, name)}
        context = checked(TurnContext, given)
        return context.model_copy(update={"scenario": self.settings.applied_to(context.scenario)})

    def _inputs(self, state: TurnState) -> StageInputs:
        memories, appraisals = state["retrieval"].memories, state["appraisals"]
        return StageInputs(
            context=state["context"],
            emotions=state["current"],
            recalled=tuple(memories),
            near_topics=tuple(state["retrieval"].topics),
            near_facts=state["retrieval"].facts,
            norm=state["expected"],
            compares=self.settings.has_norms and bool(memories),
            analysis=state["analysis"],
            appraisals={name: appraisals[name] for name in self.router.panel if name in appraisals},
            feedback=tuple(feedback_for(state)),
            round=state["round"],
        )


def _if_bundled(name: str) -> object:
    return load_scenario(name) if name in bundled("scenario") else name
