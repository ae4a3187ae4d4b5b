"""An experiment's file: scenarios, conditions, repeats and a seed."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, JsonValue, model_validator

from cpm_graph.domain.dynamics import Dynamics
from cpm_graph.domain.fields import (
    Authored,
    ByLabel,
    Intensity,
    Many,
    Name,
    Place,
    Sentence,
    keyword,
    lowercase,
    refuse,
    suggest,
)
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.record import Seed
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import MethodName, Mode, Order, Prices, Recall, SpeakerName, checked
from cpm_graph.errors import InputError
from cpm_graph.files.document import Document, read_document
from cpm_graph.files.library import load_persona, load_scenario, locate, validated
from cpm_graph.files.text import as_path
from cpm_graph.files.transcripts import Layout, read_transcript
from cpm_graph.research.scripts import script_of, stage_for

MAX_TRIALS = 100_000
OUTCOMES = ("expectations_met", "valence", "arousal", "dominance")
COSTS = ("calls", "tokens", "cost", "seconds")
_ANY_CASE = BeforeValidator(lowercase)
_FILES = ("prompts", "calibration", "weights", "appraisers")


class Condition(Authored):
    """An engine's options, and changes to every scenario. What it leaves out is as usual."""

    name: Name
    persona: dict[str, Any] = {}
    emotions: ByLabel[Intensity] = {}

    model: Sentence | None = None
    base_url: Sentence | None = None
    key_variable: Name | None = None
    node_models: dict[str, Sentence] | None = None
    embeddings: Sentence | None = None
    prices: Prices | None = None

    preset: Annotated[Literal["paper"], _ANY_CASE] | None = None
    method: Annotated[MethodName, _ANY_CASE] | None = None
    speaker: Annotated[SpeakerName, _ANY_CASE] | None = None
    mode: Annotated[Mode, _ANY_CASE] | None = None
    order: Annotated[Order, _ANY_CASE] | None = None
    without: Many[Name] | None = None
    dynamics: Annotated[Dynamics, _ANY_CASE] | None = None
    max_revisions: int | None = None
    window: int | None = None
    memory: bool | None = None
    norms: bool | None = None
    recall: Recall | None = None
    prompts: Path | None = None
    calibration: Path | None = None
    weights: Path | None = None
    appraisers: Path | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value

    def options(self, usual: Mapping[str, Any]) -> dict[str, Any]:
        """The run's address and key are for the run's own model, and go to no other."""
        own = self.model_dump(exclude={"name", "persona", "emotions"}, exclude_none=True)
        apart: dict[str, Any] = {}
        if (self.model and self.model != usual.get("model")) or self.base_url:
            apart = {"base_url": None, "api_key": None, "node_models": None, "default_key": False}
        if variable := own.pop("key_variable", None):
            if not os.environ.get(variable):
                raise InputError(f"It needs the environment variable {variable}.")
            apart["api_key"] = os.environ[variable]
        return {**usual, **apart, **own}

    def applied_to(self, scenario: Scenario) -> Scenario:
        if not self.persona and not self.emotions:
            return scenario
        persona = checked(Persona, dict(scenario.persona) | self.persona)
        changed = {"persona": persona, "emotions": scenario.emotions | self.emotions}
        return checked(Scenario, dict(scenario) | changed)


class Threshold(Authored):
    """Limits on a measure's mean, or on how far it may lie from the baseline's."""

    measure: Annotated[Name, _ANY_CASE]
    condition: Name | None = None
    at_least: float | None = None
    at_most: float | None = None
    max_drop: float | None = Field(default=None, ge=0)
    max_rise: float | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _has_a_limit(self) -> "Threshold":
        if {self.at_least, self.at_most, self.max_drop, self.max_rise} == {None}:
            raise ValueError("needs a limit: at_least, at_most, max_drop or max_rise")
        return self

    @model_validator(mode="before")
    @classmethod
    def _spelt_in_words(cls, value: Any) -> Any:
        is_ours = isinstance(value, dict) and keyword(value.get("measure")) in OUTCOMES
        return value | {"measure": keyword(value["measure"])} if is_ours else value


class Experiment(Authored):
    """Every scenario is played under every condition. The first condition is the baseline."""

    name: Name
    scenarios: Annotated[dict[Name, Scenario], Field(min_length=1)]
    conditions: Annotated[Many[Condition], Field(min_length=1, max_length=50)] = (
        Condition(name="default"),
    )
    repeats: int = Field(default=1, ge=1)
    seed: Seed = 0
    replies: bool = True
    metadata: dict[Name, JsonValue] = {}
    thresholds: Many[Threshold] = ()

    @model_validator(mode="after")
    def _is_sound(self) -> "Experiment":
        refuse(self._faults())
        return self

    def _faults(self) -> Iterator[tuple[Place, str]]:
        names = [condition.name for condition in self.conditions]
        if len(names) * len(self.scenarios) * self.repeats > MAX_TRIALS:
            yield ("repeats",), f"makes more than {MAX_TRIALS:,} trials. Split the experiment."
            return
        for name, scenario in self.scenarios.items():
            if not scenario.turns:
                yield ("scenarios",), f"'{name}' has no 'turns' to play."
        for i, condition in enumerate(self.conditions):
            if condition.name in names[:i]:
                yield ("conditions", i, "name"), "is another condition's name too. Rename one."
            for name, scenario in self.scenarios.items():
                try:
                    condition.applied_to(scenario)
                except InputError as error:
                    yield ("conditions", i), f"does not fit '{name}': {error}"
                    break
        labels = (label for scenario in self.scenarios.values() for label in scenario.labels)
        measures = [*OUTCOMES, *dict.fromkeys(labels), *COSTS]
        for i, limit in enumerate(self.thresholds):
            if limit.measure not in measures:
                yield ("thresholds", i), f"names no measure. {suggest(limit.measure, measures)}"
            if limit.condition not in (None, *names):
                yield (
                    ("thresholds", i),
                    f"names no condition. {suggest(str(limit.condition), names)}",
                )
            is_relative = (limit.max_drop, limit.max_rise) != (None, None)
            if is_relative and (len(names) == 1 or limit.condition == names[0]):
                yield ("thresholds", i), "is against the baseline, so it needs another condition."


class _Dialogues(Layout):
    """Each dialogue of a transcript is a scenario, in which `speaker` is the persona."""

    transcript: Sentence
    speaker: Name
    persona: Sentence | None = None
    taxonomy: str | tuple[str, ...] | None = None

    def scenarios(self, beside: Path) -> Iterator[tuple[str, Scenario]]:
        found = read_transcript(beside / as_path(self.transcript), self)
        persona = self.persona and locate(self.persona, "persona", "scenario", beside=beside)
        name = found.speaker(self.speaker)
        stage = stage_for(name, persona or None, self.taxonomy)
        for dialogue, lines in found.dialogues.items():
            script = script_of(stage, name, lines, f"{found.path.stem} {dialogue}")
            if script.scenario.turns:
                yield str(script.scenario.title), script.scenario


ExperimentSource = str | os.PathLike[str] | Experiment


def load_experiment(source: ExperimentSource) -> Experiment:
    """Paths in the file are relative to it. Raises `InputError`, with the line of each mistake."""
    if isinstance(source, Experiment):
        return source
    document = read_document(as_path(source))
    if isinstance(given := document.value, dict):
        given.setdefault("name", document.path.stem)
        if "scenarios" in given:
            given["scenarios"] = _scenarios(document, given["scenarios"])
        listed = given.get("conditions")
        for i, condition in enumerate(listed if isinstance(listed, list) else [listed]):
            if isinstance(condition, dict):
                with document.at(("conditions", i)):
                    _find_files(condition, document.path.parent)
    return validated(Experiment, document)


def _scenarios(document: Document, listed: Any) -> dict[str, Scenario]:
    found: dict[str, Scenario] = {}
    folder = document.path.parent
    for i, entry in enumerate(listed if isinstance(listed, list) else [listed]):
        with document.at(("scenarios", i)):
            if isinstance(entry, str):
                path = locate(entry.strip(), "scenario", beside=folder)
                named = [(path.stem, load_scenario(path))]
            elif isinstance(entry, dict):
                named = list(checked(_Dialogues, entry).scenarios(folder))
            else:
                raise InputError("should be a scenario's name or file, or a 'transcript'.")
            for name, scenario in named:
                if found.setdefault(name, scenario) is not scenario:
                    raise InputError(f"two scenarios are called '{name}'. Rename one.")
    return found


def _find_files(condition: dict[str, Any], folder: Path) -> None:
    if isinstance(named := condition.get("persona"), str):
        condition["persona"] = dict(load_persona(locate(named.strip(), "persona", beside=folder)))
    is_a_file = str(condition.get("model")).lower().endswith(".gguf")
    for key in (*_FILES, *(["model"] if is_a_file else [])):
        if isinstance(condition.get(key), str):
            condition[key] = str(folder / as_path(condition[key]))
