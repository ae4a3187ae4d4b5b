"""Every way of updating emotions that the trials compare, behind one interface."""

from collections.abc import Callable
from functools import partial

from evals.baselines import prompting
from evals.baselines.interface import Method, stepwise
from evals.baselines.negotiator import negotiator
from evals.baselines.pipeline import CONDITIONS
from evals.baselines.single import no_change, single_readout
from evals.lab import Lab

BASELINES: dict[str, Callable[[Lab], Method]] = {
    "no-change": partial(stepwise, no_change),
    "single-readout": partial(stepwise, single_readout),
    "eq-negotiator": negotiator,
    **{name: partial(stepwise, step) for name, step in prompting.STEPS.items()},
}
METHODS = (*CONDITIONS, *BASELINES)
# These generate many tokens a turn, so they run on a sample of the trials.
SLOW = tuple(name for name in prompting.STEPS if name != "zero-shot")
