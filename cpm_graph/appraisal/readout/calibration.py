"""The fitted constants. `python -m evals.fit` makes them, for any model."""

import json
import math
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import model_validator

from cpm_graph.appraisal.readout.stems import READINGS
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.settings import checked
from cpm_graph.errors import InputError
from cpm_graph.files.text import read_text

ACT_HEADS = ("matters", "rude", "kind")
PATTERN_HEADS = ("favourable", "offence", "care", "threat", "loss", "obstruction", "fault")


class Head(Frozen):
    """A linear or logistic regression. A feature that was not measured counts as 0."""

    bias: float = 0.0
    weights: dict[str, float] = {}

    def terms(self, features: Mapping[str, float]) -> dict[str, float]:
        return {name: w * features[name] for name, w in self.weights.items() if name in features}

    def logit(self, features: Mapping[str, float]) -> float:
        return self.bias + sum(self.terms(features).values())

    def chance(self, features: Mapping[str, float], sharpness: float = 1.0) -> float:
        return 0.5 + 0.5 * math.tanh(sharpness * self.logit(features) / 2)


class Calibration(Frozen):
    """`full` reads all the ratings, and `quick` those of a one-step appraisal."""

    model: str
    readings: dict[str, Head]
    acts: dict[str, Head]
    full: dict[str, Head]
    quick: dict[str, Head]
    panas: dict[str, Head] = {}  # from themes to each item; the bundled ones serve if it is empty

    @model_validator(mode="after")
    def _has_every_head(self) -> "Calibration":
        pairs = [(self.readings, tuple(READINGS)), (self.acts, ACT_HEADS)]
        pairs += [(self.full, PATTERN_HEADS), (self.quick, PATTERN_HEADS)]
        if lacking := [name for heads, names in pairs for name in names if name not in heads]:
            raise ValueError(f"lacks the weights for: {', '.join(lacking)}")
        return self

    @property
    def weighs_hopes(self) -> bool:
        """False for a fit that had no entailment model, which is then never loaded."""
        return any("dashed" in head.weights for head in self.readings.values())


@cache
def bundled_calibration() -> Calibration:
    return Calibration.model_validate_json((files(__package__) / "calibration.json").read_bytes())


def read_calibration(path: Path) -> dict[str, Any]:
    try:
        return checked(Calibration, json.loads(read_text(path))).model_dump()
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not a calibration from evals.fit: {error}") from None
