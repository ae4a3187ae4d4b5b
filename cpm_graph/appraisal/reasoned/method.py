"""Each stage as a prompt and the form that its answer fills."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from cpm_graph.appraisal.method import OneStep
from cpm_graph.domain.appraisal import (
    ACTS,
    Amendment,
    Appraisal,
    Change,
    CriticCheck,
    Finding,
    Norm,
    Rating,
    Trigger,
    Weight,
    rating_values,
)
from cpm_graph.domain.checks import CHIEF_CHECKS, Appraiser, gather
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Turn
from cpm_graph.models.forms import (
    Choice,
    Confidence,
    Flag,
    Form,
    ListOf,
    Number,
    Record,
    Words,
    fill_form,
)
from cpm_graph.models.llm import LLM
from cpm_graph.models.spans import nearest_span
from cpm_graph.prompts.library import Prompts
from cpm_graph.prompts.values import stage_values

GENERATING, JUDGING = 0.2, 0.0  # the paper's temperatures
_TOKENS_FOR_A_TEXT = 70
_NONE = "none"
_RATING = Number(1, 5)


class Reasoned:
    def __init__(self, prompts: Prompts, panel: tuple[Appraiser, ...]) -> None:
        self._prompts, self.panel = prompts, panel

    async def _fill(
        self,
        llm: LLM,
        task: str,
        values: Mapping[str, Any],
        fields: Mapping[str, Form],
        temperature: float = GENERATING,
    ) -> dict[str, Any]:
        form = Record(fields)
        tokens = _TOKENS_FOR_A_TEXT * (str(form.schema()).count("'string'") + 4)
        # A user's own prompt for an appraiser may count on the system's to define its checks.
        lists_checks = "appraiser" in values and not self._prompts.includes(task, "checks")
        values = {**values, "appraisers": self.panel, "lists_checks": lists_checks}
        values["meaning"] = self._meaning
        system, asked = (self._prompts.render(name, values) for name in ("system", task))
        return await fill_form(llm, form, system, asked, tokens, temperature=temperature)

    def _meaning(self, name: str, rating: float) -> str:
        [check] = [check for own in self.panel for check in own.checks if check.name == name]
        return check.level(rating) if rating in (1, 3, 5) else f"partly: {check.level(rating)}"

    async def analyze(self, llm: LLM, inputs: StageInputs) -> Trigger:
        scenario, values = inputs.context.scenario, stage_values(inputs)
        goals = scenario.persona.goals
        fields: dict[str, Form] = dict.fromkeys(("event", "actor", "target"), Words())
        fields |= {"act": Choice(ACTS, "other"), "moment": Words(), "span": Words()}
        fields |= {"goals": ListOf(Number(1, max(1, len(goals)))), "grounding": Words()}
        if inputs.compares:
            fields["understanding"] = Words()
        fields |= _topics_form(scenario)
        fields |= {f"{appraiser.name}_cue": Words() for appraiser in self.panel}
        fields["weight"] = Choice(get_args(Weight), "grave")
        said = await self._fill(llm, "trigger", values, fields)
        cues = {appraiser.name: said.pop(f"{appraiser.name}_cue") for appraiser in self.panel}
        touched = [goal.hope for number, goal in enumerate(goals, 1) if number in said["goals"]]
        return Trigger(**said | _grounded(said, inputs) | {"goals": touched, "cues": cues})

    async def appraise(self, llm: LLM, inputs: StageInputs, appraiser: Appraiser) -> Appraisal:
        task = appraiser.name if self._prompts.has(appraiser.name) else "appraiser"
        rated = Record({"reason": Words(), "rating": _RATING})
        fields = {check.name: rated for check in appraiser.checks}
        said = await self._fill(llm, task, stage_values(inputs) | {"appraiser": appraiser}, fields)
        return appraiser.conclude(
            {name: Rating(value=r["rating"], reason=r["reason"]) for name, r in said.items()}
        )

    async def review(self, llm: LLM, inputs: StageInputs) -> list[Amendment]:
        before = rating_values(inputs.appraisals)
        amendment = Record(
            {"check": Choice(list(before), _NONE), "reason": Words(), "rating": _RATING}
        )
        fields: dict[str, Form] = {"reason": Words(), "amendments": ListOf(amendment)}
        said = await self._fill(llm, "peer_review", stage_values(inputs), fields)
        return [
            Amendment(check=check, before=before[check], after=new["rating"], reason=new["reason"])
            for check, new in {new["check"]: new for new in said["amendments"]}.items()
            if check in before and new["rating"] != before[check]
        ]

    async def integrate(self, llm: LLM, inputs: StageInputs) -> dict[str, Change]:
        steps = _steps_form(inputs.context.scenario)
        return _changes(await self._fill(llm, "integration", stage_values(inputs), steps.fields))

    async def in_one_step(self, llm: LLM, inputs: StageInputs) -> OneStep:
        context, scenario = inputs.context, inputs.context.scenario
        fields: dict[str, Form] = {"event": Words(), "act": Choice(ACTS, "other"), "span": Words()}
        fields |= _topics_form(scenario) | {"meaning": Words()}
        fields |= dict.fromkeys(CHIEF_CHECKS, _RATING)
        fields["steps"] = _steps_form(scenario)
        said = await self._fill(
            llm, "glance", stage_values(inputs) | {"checks": CHIEF_CHECKS}, fields
        )
        trigger = Trigger(
            event=said["event"],
            act=said["act"],
            actor=context.actor,
            target=scenario.persona.short_name,
            grounding=said["meaning"],
            weight="notable",
            **_grounded(said, inputs),
        )
        ratings = {name: Rating(value=said[name], reason=said["meaning"]) for name in CHIEF_CHECKS}
        return OneStep(trigger, gather(ratings, self.panel), _changes(said["steps"]))

    async def criticise(self, llm: LLM, inputs: StageInputs) -> list[Finding]:
        stages = ("trigger", *(appraiser.name for appraiser in self.panel), "integration")
        stage = Choice((*stages, _NONE), _NONE)
        point = Record({"reason": Words(), "passes": Flag(), "stage": stage})
        values = stage_values(inputs) | {"stages": stages}
        fields = dict.fromkeys(get_args(CriticCheck), point)
        said: dict[Any, Any] = await self._fill(llm, "critic", values, fields, JUDGING)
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

    def norm_before(self, inputs: StageInputs) -> Norm | None:
        return inputs.context.norm

    async def norm_after(self, llm: LLM, inputs: StageInputs, reply: str | None) -> Norm | None:
        if not inputs.recalled:
            return None
        values = stage_values(inputs) | {"reply": reply}
        text = (await self._fill(llm, "norm", values, {"norm": Words()}))["norm"]
        return (
            Norm(text=text, memories=tuple(m.id for m in inputs.recalled)) if text else inputs.norm
        )

    async def rate_items(
        self, llm: LLM, inputs: StageInputs, turn: Turn | None, items: Sequence[str]
    ) -> dict[str, int]:
        understanding = turn.trigger.understanding if turn and turn.trigger else None
        values = stage_values(inputs) | {"items": items, "understanding": understanding}
        fields: dict[str, Form] = {"reason": Words(), **dict.fromkeys(items, _RATING)}
        said = await self._fill(llm, "panas", values, fields)
        return {item: round(said[item]) for item in items}


def _topics_form(scenario: Scenario) -> dict[str, Form]:
    topics = [fact.topic for fact in scenario.facts]
    return {"topics": ListOf(Choice(topics, ""))} if topics else {}


def _grounded(said: Mapping[str, Any], inputs: StageInputs) -> dict[str, Any]:
    """A span that is not in the line stays as it came, for the critic to send back."""
    return {
        "span": nearest_span(said["span"], inputs.context.input) or said["span"],
        "topics": tuple(dict.fromkeys(filter(None, said.get("topics", ())))),
    }


def _steps_form(scenario: Scenario) -> Record:
    step = Number(-1, 1) if scenario.dynamics == "paper" else Number(-2, 2, whole=False)
    change = Record({"cause": Words(), "step": step, "confidence": Confidence()})
    return Record(dict.fromkeys(scenario.labels, change))


def _changes(said: Mapping[str, Any]) -> dict[str, Change]:
    return {label: Change(**given) for label, given in said.items()}
