"""Every way of updating emotions that the trials compare, behind one interface."""

from collections.abc import Callable
from functools import partial

from evals.baselines import prompting
from evals.baselines.interface import Method, stepwise
from evals.baselines.negotiator import negotiator
from evals.baselines.pipeline import ABLATIONS, pipeline
from evals.baselines.single import no_change, single_readout
from evals.lab import Lab

METHODS: dict[str, Callable[[Lab], Method]] = {
    "full": pipeline,
    "auto": partial(pipeline, mode="auto"),
    "fast": partial(pipeline, mode="fast"),
    **{f"no-{part}": partial(pipeline, without=part) for part in ABLATIONS},
    "no-change": partial(stepwise, no_change),
    "single-readout": partial(stepwise, single_readout),
    "eq-negotiator": negotiator,
    **{name: partial(stepwise, step) for name, step in prompting.STEPS.items()},
}
# These generate many tokens a turn, so they run on a sample of the trials.
SLOW = tuple(name for name in prompting.STEPS if name != "zero-shot")
