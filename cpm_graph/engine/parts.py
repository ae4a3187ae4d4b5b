"""From settings to a method and a speaker. Nothing else asks which of them is in use."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cpm_graph.appraisal.learned.method import Learned
from cpm_graph.appraisal.learned.reading import Reader
from cpm_graph.appraisal.method import Method
from cpm_graph.appraisal.readout.method import Readout
from cpm_graph.appraisal.readout.passage import primer
from cpm_graph.appraisal.readout.screenplay import Screenplay
from cpm_graph.appraisal.reasoned.method import Reasoned
from cpm_graph.domain.checks import panel_with
from cpm_graph.domain.settings import MethodName, Settings, SpeakerName
from cpm_graph.errors import InputError
from cpm_graph.models.embedding import Embedder
from cpm_graph.models.gateway import Gateway
from cpm_graph.models.local.server import EmbeddedTransport
from cpm_graph.models.local.sources import DEBERTA, SMOLLM2, SPEAKER, Files, Source
from cpm_graph.models.transport import Transport
from cpm_graph.prompts.library import Prompts
from cpm_graph.speaking.chat import ChatSpeaker
from cpm_graph.speaking.judge import ChatJudge
from cpm_graph.speaking.next_words import NextWordJudge
from cpm_graph.speaking.speaker import Judge, Speaker


class Needs(NamedTuple):
    """How a method is made, and what it needs."""

    make: Callable[[Settings, Prompts, Reader], Method]
    reads_prompts: bool = False  # so it can rate any check that is put in words
    continues_text: bool = False
    uses_encoder: bool = False
    embedded: Source = SPEAKER
    fetches: tuple[Files, ...] = ()
    # Stems sent side by side would land in different slots, and each read the passage anew.
    one_request_at_a_time: bool = False


METHODS: dict[MethodName, Needs] = {
    "learned": Needs(
        lambda _, __, reader: Learned(reader.weights), uses_encoder=True, fetches=(DEBERTA,)
    ),
    "reasoned": Needs(
        lambda settings, prompts, _: Reasoned(prompts, panel_with(settings.appraisers)),
        reads_prompts=True,
    ),
    "readout": Needs(
        lambda settings, _, __: Readout(settings.calibration),
        continues_text=True,
        embedded=SMOLLM2,
        fetches=(DEBERTA,),
        one_request_at_a_time=True,
    ),
}


class Parts(NamedTuple):
    method: Method
    speaker: Speaker
    judge: Judge


def parts_for(settings: Settings, reader: Reader, embedder: Embedder) -> Parts:
    needs, prompts = METHODS[settings.method], Prompts(settings.prompts)
    if settings.appraisers and not needs.reads_prompts:
        raise InputError(
            f"The method {settings.method} rates only the checks that it was fitted for. "
            "Your own appraisers need a model to ask: use --method reasoned."
        )
    in_a_play, is_small = settings.speaker == "screenplay", settings.model.lower().endswith(".gguf")
    speaker = Screenplay() if in_a_play else ChatSpeaker(prompts, settings.memory, is_small)
    # A small model on this machine is slow to write a form, and quick to give its next word.
    by_next_words = needs.continues_text or (is_small and not needs.reads_prompts)
    judge = NextWordJudge(embedder) if by_next_words else ChatJudge()
    return Parts(needs.make(settings, prompts, reader), speaker, judge)


def default_method(is_embedded: bool, given: Mapping[str, Any]) -> MethodName:
    if "weights" in given:
        return "learned"
    if not is_embedded:
        return "reasoned"
    return "readout" if "calibration" in given else "learned"


def default_speaker(method: MethodName, gateway: Gateway) -> SpeakerName:
    is_possible = gateway.transport_for("response").continues_text
    return "screenplay" if METHODS[method].continues_text and is_possible else "chat"


def prime(model: Transport, settings: Settings) -> None:
    if isinstance(model, EmbeddedTransport) and METHODS[settings.method].continues_text:
        model.primers = [primer(name) for name in ("acts", "checks", "play")]


def prepare(settings: Settings, gateway: Gateway, own_weights: Reader | None) -> None:
    """Refuse at the start what would fail, or be ignored, at the first turn."""
    needs, in_a_play = METHODS[settings.method], settings.speaker == "screenplay"
    if settings.prompts and in_a_play and not needs.reads_prompts:
        raise InputError(
            "--prompts replaces the prompts of --method reasoned and --speaker chat. "
            f"The method {settings.method} and the screenplay have none."
        )
    if in_a_play and not (model := gateway.transport_for("response")).continues_text:
        raise InputError(f"{model.name} takes chat messages alone. Use --speaker chat.")
    if own_weights and not needs.uses_encoder:
        raise InputError("--weights is for --method learned.")
    if own_weights:
        _ = own_weights.weights
    prime(gateway.default, settings)
