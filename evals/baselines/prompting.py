"""The baselines that prompt a model for the steps. Their prompts are the files beside this."""

import json
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from cpm_graph.domain.checks import APPRAISERS
from cpm_graph.domain.stage import StageInputs
from cpm_graph.models.forms import Form, Number, Record, Words
from cpm_graph.models.llm import LLM
from cpm_graph.prompts.library import Prompts
from cpm_graph.prompts.values import stage_values
from evals.asking import fill
from evals.baselines.interface import Proposal, Proposer

_PROMPTS = Prompts(
    {file.name: file.read_text("utf-8") for file in (Path(__file__).parent / "prompts").iterdir()}
)
_SAMPLES, _SAMPLING_TEMPERATURE = 3, 0.7


def _prompted(
    style: str, first: tuple[str, ...], llm: LLM, inputs: StageInputs, draft: str = "", **how: Any
) -> Proposal:
    """`first` names the text fields that the model writes before the steps."""
    labels = inputs.context.scenario.labels
    fields: dict[str, Form] = dict.fromkeys(first, Words())
    fields |= dict.fromkeys(labels, Number(-2, 2))
    values = stage_values(inputs) | {"style": style, "first": first, "draft": draft}
    system, task = (_PROMPTS.render(name, values) for name in ("baseline_system", "baseline_task"))
    said = fill(llm, system, task, Record(fields), **how)
    return Proposal({label: said[label] for label in labels}, " ".join(said[k] for k in first))


_zero_shot = partial(_prompted, "zero-shot", ())
_chain = partial(_prompted, "chain", ("thinking",))


def _self_consistency(llm: LLM, inputs: StageInputs) -> Proposal:
    drawn = [
        _chain(llm, inputs, temperature=_SAMPLING_TEMPERATURE, sample=n) for n in range(_SAMPLES)
    ]
    steps = {label: median(draw.steps[label] for draw in drawn) for label in drawn[0].steps}
    return Proposal(steps, drawn[0].rationale)


def _self_refine(llm: LLM, inputs: StageInputs) -> Proposal:
    draft = json.dumps({label: int(step) for label, step in _zero_shot(llm, inputs).steps.items()})
    return _prompted("refine", ("feedback",), llm, inputs, draft)


STEPS: dict[str, Proposer] = {
    "zero-shot": _zero_shot,
    "few-shot": partial(_prompted, "few-shot", ()),
    "chain-of-thought": _chain,
    "self-consistency": _self_consistency,
    "self-refine": _self_refine,
    "monolithic-cpm": partial(_prompted, "cpm", tuple(a.name for a in APPRAISERS)),
}
