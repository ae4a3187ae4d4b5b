"""What the graph asks of an appraisal method."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from cpm_graph.domain.appraisal import Amendment, Appraisal, Change, Finding, Norm, Trigger
from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Turn
from cpm_graph.models.llm import LLM


class OneStep(NamedTuple):
    """Analysis, the chief checks and integration, made in one step."""

    trigger: Trigger
    appraisals: dict[str, Appraisal | None]
    changes: dict[str, Change]


class Method(Protocol):
    """One function for each stage. `panel` is the appraisers, with the checks that it can rate."""

    panel: tuple[Appraiser, ...]

    async def analyze(self, llm: LLM, inputs: StageInputs) -> Trigger: ...

    async def appraise(self, llm: LLM, inputs: StageInputs, appraiser: Appraiser) -> Appraisal: ...

    async def review(self, llm: LLM, inputs: StageInputs) -> list[Amendment]: ...

    async def integrate(self, llm: LLM, inputs: StageInputs) -> dict[str, Change]: ...

    async def in_one_step(self, llm: LLM, inputs: StageInputs) -> OneStep: ...

    async def criticise(self, llm: LLM, inputs: StageInputs) -> list[Finding]: ...

    def norm_before(self, inputs: StageInputs) -> Norm | None:
        """The norm for this turn. It makes no model call, since the reply is waiting."""

    async def norm_after(self, llm: LLM, inputs: StageInputs, reply: str | None) -> Norm | None:
        """The norm that this turn's memory keeps. It may be formed before there is a `reply`."""

    async def rate_items(
        self, llm: LLM, inputs: StageInputs, turn: Turn | None, items: Sequence[str]
    ) -> dict[str, int]:
        """The persona's answers to the PANAS items, given in this order."""
