"""The file that the trials write, as the turns that a judge or a rater is shown."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cpm_graph import InputError, Scenario
from cpm_graph.domain.fields import Frozen, suggest
from cpm_graph.domain.settings import checked
from cpm_graph.models.quoting import escape_for_prompt, quoted
from evals.baselines.interface import Step
from evals.public import read_json

Rationales = Literal["whole", "cut", "none"]
Place = tuple[str, int]
CUT_WORDS = 30


class _File(Frozen):
    model: str
    trials: dict[str, Scenario]
    runs: dict[str, dict[str, list[Step]]]


@dataclass(frozen=True)
class Runs:
    model: str
    trials: dict[str, Scenario]
    runs: dict[str, dict[str, list[Step]]]

    @classmethod
    def read(cls, path: Path) -> "Runs":
        try:
            return cls(**dict(checked(_File, read_json(path))))
        except InputError as error:
            raise InputError(f"{path} is not the runs.json of the trials: {error}") from None

    def places(self, *methods: str) -> list[Place]:
        """The turns that all of these methods played."""
        for method in methods:
            if method not in self.runs:
                raise InputError(f"'{method}' is not in the runs. {suggest(method, self.runs)}")
        return [
            (name, index)
            for name, trial in self.trials.items()
            if all(name in self.runs[method] for method in methods)
            for index in range(len(trial.turns))
        ]

    def scene(self, place: Place) -> str:
        trial, index = self.trials[place[0]], place[1]
        persona, lines = trial.persona, []
        for line in trial.turns[: index + 1]:
            lines.append(f"{trial.user_role if line.say else 'event'}: {quoted(line.text)}")
            if line.reply and line is not trial.turns[index]:
                lines.append(f"{persona.short_name}: {quoted(line.reply)}")
        about = [
            f"The persona: {persona.name}, {persona.role}. {persona.background}",
            f"Hopes: {' '.join(goal.hope for goal in persona.goals)}",
            f"Setting: {trial.setting}",
        ]
        return "\n".join(
            map(escape_for_prompt, [*about, *lines[:-1], f"The latest turn. {lines[-1]}"])
        )

    def update(self, method: str, place: Place, rationales: Rationales) -> str:
        name, index = place
        steps = self.runs[method][name]
        step, before = steps[index], steps[index - 1].emotions if index else None
        moves = ", ".join(
            f"{label} {old:.1f} to {step.emotions[label]:.1f}"
            for label, old in (before or self.trials[name].initial).items()
        )
        words = step.rationale.split()[: CUT_WORDS if rationales == "cut" else None]
        shown = rationales != "none" and words
        return f"{moves}\nRationale: {quoted(' '.join(words))}" if shown else moves
