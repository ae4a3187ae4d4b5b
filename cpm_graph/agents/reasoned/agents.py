"""Each stage as a prompt and the form that its answer fills."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from cpm_graph.agents.quoting import find_span
from cpm_graph.agents.reasoned.forms import (
    Choice,
    Flag,
    Form,
    ListOf,
    Number,
    Record,
    Words,
    ask_to_fill,
)
from cpm_graph.agents.reasoned.prompts import Prompts
from cpm_graph.agents.reasoned.values import reply_values, stage_values
from cpm_graph.agents.speech import RETAKE_TEMPERATURE, Take, speak
from cpm_graph.agents.stages import Emit, Glance, Situation, Spoken
from cpm_graph.domain.appraisal import (
    ACTS,
    Amendment,
    Appraisal,
    Change,
    CriticCheck,
    Finding,
    Norm,
    Rating,
    Stage,
    Trigger,
    Weight,
    rating_values,
)
from cpm_graph.domain.checks import APPRAISERS, CHIEF_CHECKS, Appraiser, gather
from cpm_graph.domain.disclosure import Cue
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import Message
from cpm_graph.domain.turn import Turn
from cpm_graph.models.asker import Asker
from cpm_graph.models.transport import Request

GENERATING, JUDGING = 0.2, 0.0  # the paper's temperatures
_TOKENS_FOR_A_TEXT = 70
_REPLY_TOKENS = 250
_NONE = "none"
_RATING = Number(1, 5)


class Reasoned:
    def __init__(self, overrides: Mapping[str, str]) -> None:
        self._prompts = Prompts(overrides)

    def _messages(self, system: str, task: str, values: Mapping[str, Any]) -> tuple[Message, ...]:
        return (
            Message(role="system", content=self._prompts.render(system, values)),
            Message(role="user", content=self._prompts.render(task, values)),
        )

    def _fill(
        self,
        ask: Asker,
        task: str,
        values: Mapping[str, Any],
        fields: Mapping[str, Form],
        temperature: float = GENERATING,
    ) -> dict[str, Any]:
        form = Record(fields)
        tokens = _TOKENS_FOR_A_TEXT * (str(form.schema()).count("'string'") + 4)
        system, asked = (self._prompts.render(name, values) for name in ("system", task))
        return ask_to_fill(ask, form, system, asked, tokens, temperature=temperature)

    def analyze(self, ask: Asker, seen: Situation) -> Trigger:
        scenario, values = seen.context.scenario, stage_values(seen)
        goals = scenario.persona.goals
        fields: dict[str, Form] = dict.fromkeys(("event", "actor", "target"), Words())
        fields |= {"act": Choice(ACTS, "other"), "moment": Words(), "span": Words()}
        fields |= {"goals": ListOf(Number(1, max(1, len(goals)))), "grounding": Words()}
        if seen.compares:
            fields["understanding"] = Words()
        fields |= _topics_form(scenario)
        fields |= {f"{appraiser.name}_cue": Words() for appraiser in APPRAISERS}
        fields["weight"] = Choice(get_args(Weight), "grave")
        said = self._fill(ask, "trigger", values, fields)
        cues = {appraiser.name: said.pop(f"{appraiser.name}_cue") for appraiser in APPRAISERS}
        touched = [goal.hope for number, goal in enumerate(goals, 1) if number in said["goals"]]
        return Trigger(**said | _grounded(said, seen) | {"goals": touched, "cues": cues})

    def appraise(self, ask: Asker, seen: Situation, appraiser: Appraiser) -> Appraisal:
        task = appraiser.name if self._prompts.has(appraiser.name) else "appraiser"
        rated = Record({"reason": Words(), "rating": _RATING})
        fields = {check.name: rated for check in appraiser.checks}
        said = self._fill(ask, task, stage_values(seen) | {"appraiser": appraiser}, fields)
        return appraiser.conclude(
            {name: Rating(value=r["rating"], reason=r["reason"]) for name, r in said.items()}
        )

    def review(self, ask: Asker, seen: Situation) -> list[Amendment]:
        before = rating_values(seen.appraisals)
        amendment = Record(
            {"check": Choice(list(before), _NONE), "reason": Words(), "rating": _RATING}
        )
        fields: dict[str, Form] = {"reason": Words(), "amendments": ListOf(amendment)}
        said = self._fill(ask, "peer_review", stage_values(seen), fields)
        return [
            Amendment(check=check, before=before[check], after=new["rating"], reason=new["reason"])
            for check, new in {new["check"]: new for new in said["amendments"]}.items()
            if check in before and new["rating"] != before[check]
        ]

    def integrate(self, ask: Asker, seen: Situation) -> dict[str, Change]:
        steps = _steps_form(seen.context.scenario)
        return _changes(self._fill(ask, "integration", stage_values(seen), steps.fields))

    def glance(self, ask: Asker, seen: Situation) -> Glance:
        context, scenario = seen.context, seen.context.scenario
        fields: dict[str, Form] = {"event": Words(), "act": Choice(ACTS, "other"), "span": Words()}
        fields |= _topics_form(scenario) | {"meaning": Words()}
        fields |= dict.fromkeys(CHIEF_CHECKS, _RATING)
        fields["steps"] = _steps_form(scenario)
        said = self._fill(ask, "glance", stage_values(seen) | {"checks": CHIEF_CHECKS}, fields)
        trigger = Trigger(
            event=said["event"],
            act=said["act"],
            actor=context.actor,
            target=scenario.persona.short_name,
            grounding=said["meaning"],
            weight="notable",
            **_grounded(said, seen),
        )
        ratings = {name: Rating(value=said[name], reason=said["meaning"]) for name in CHIEF_CHECKS}
        return Glance(trigger, gather(ratings), _changes(said["steps"]))

    def criticise(self, ask: Asker, seen: Situation) -> list[Finding]:
        stage = Choice((*get_args(Stage), _NONE), _NONE)
        point = Record({"reason": Words(), "passes": Flag(), "stage": stage})
        values = stage_values(seen) | {"stages": get_args(Stage)}
        fields = dict.fromkeys(get_args(CriticCheck), point)
        said: dict[Any, Any] = self._fill(ask, "critic", values, fields, JUDGING)
        return [
            Finding(
                check=check,
                stage="trigger" if verdict["stage"] == _NONE else verdict["stage"],
                feedback=verdict["reason"],
                by="model",
            )
            for check, verdict in said.items()
            if not verdict["passes"]
        ]

    def reply(self, ask: Asker, seen: Situation, turn: Turn, cue: Cue, emit: Emit) -> Spoken:
        messages = self._messages("response_system", "response", reply_values(seen, turn, cue))
        temperature = RETAKE_TEMPERATURE if seen.context.appraised else GENERATING
        request = Request(ask.node, messages, _REPLY_TOKENS, temperature)
        return Spoken(speak(ask, request, Take(seen.context, emit)))

    def norm_before(self, seen: Situation) -> Norm | None:
        return seen.context.norm

    def norm_after(self, ask: Asker, seen: Situation, turn: Turn) -> Norm | None:
        if not seen.recalled:
            return None
        values = stage_values(seen) | {"reply": turn.reply}
        text = self._fill(ask, "norm", values, {"norm": Words()})["norm"]
        return Norm(text=text, memories=tuple(m.id for m in seen.recalled)) if text else seen.norm

    def rate_items(
        self, ask: Asker, seen: Situation, turn: Turn | None, items: Sequence[str]
    ) -> dict[str, int]:
        understanding = turn.trigger.understanding if turn and turn.trigger else None
        values = stage_values(seen) | {"items": items, "understanding": understanding}
        fields: dict[str, Form] = {"reason": Words(), **dict.fromkeys(items, _RATING)}
        said = self._fill(ask, "panas", values, fields)
        return {item: round(said[item]) for item in items}


def _topics_form(scenario: Scenario) -> dict[str, Form]:
    topics = [fact.topic for fact in scenario.facts]
    return {"topics": ListOf(Choice(topics, ""))} if topics else {}


def _grounded(said: Mapping[str, Any], seen: Situation) -> dict[str, Any]:
    """A span that is not in the line stays as it came, for the critic to send back."""
    return {
        "span": find_span(said["span"], seen.context.input) or said["span"],
        "topics": tuple(dict.fromkeys(filter(None, said.get("topics", ())))),
    }


def _steps_form(scenario: Scenario) -> Record:
    step = Number(-1, 1) if scenario.dynamics == "paper" else Number(-2, 2, whole=False)
    change = Record({"cause": Words(), "step": step, "confidence": Number(0, 100)})
    return Record(dict.fromkeys(scenario.labels, change))


def _changes(said: Mapping[str, Any]) -> dict[str, Change]:
    return {
        label: Change(
            step=given["step"],
            cause=given["cause"],
            # Models that are asked for a percentage sometimes give a share.
            confidence=sure if 0 < (sure := given["confidence"]) < 1 else sure / 100,
        )
        for label, given in said.items()
    }
