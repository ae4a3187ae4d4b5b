"""The two floors: nothing moves, and one readout of the feeling with no appraisal."""

from cpm_graph.appraisal.readout.integration import share_of
from cpm_graph.appraisal.readout.passage import passage
from cpm_graph.appraisal.readout.stems import FEELING
from cpm_graph.concurrency import blocking
from cpm_graph.domain.lexicon import LEXICON, THEMES, Meaning
from cpm_graph.domain.stage import StageInputs
from cpm_graph.models.llm import LLM
from evals.baselines.interface import Proposal


def no_change(llm: LLM, inputs: StageInputs) -> Proposal:
    return Proposal({})


def single_readout(llm: LLM, inputs: StageInputs) -> Proposal:
    """Each feeling that the model names moves the emotions as its chief theme would.

    So it has our passage, primer and lexicon, and lacks only the appraisal.
    """
    scenario = inputs.context.scenario
    words = blocking(
        llm.next_words(f"{passage(inputs.context)}For {scenario.persona.short_name}, {FEELING}")
    )
    shares = [(meaning, share_of(meaning, words)) for meaning in LEXICON]

    def step(emotion: Meaning) -> float:
        return sum(
            share * emotion.weights[max(THEMES, key=lambda theme: named.weights[theme])]
            for named, share in shares
        )

    likeliest = max(shares, key=lambda pair: pair[1])[0]
    steps = {emotion.name: step(emotion.known) for emotion in scenario.palette if emotion.known}
    return Proposal(steps, f"The likeliest feeling is {likeliest.noun}.")
