"""From a model's stream to the persona's spoken words, and nothing else."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cpm_graph.domain.fields import MAX_LINE_CHARS, one_line
from cpm_graph.domain.turn import TurnContext
from cpm_graph.domain.wording import SENTENCE_END, sentences
from cpm_graph.errors import ModelAnswerError
from cpm_graph.models.answers import without_thinking
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import ChatRequest, CompletionRequest
from cpm_graph.speaking.speaker import Emit

MAX_TAKES = 3
RETAKE_TEMPERATURE = 0.8
_HELD_WORDS = 3  # a speaker's label shows itself only at its colon
_ASSISTANT = re.compile(
    r"\b(as an ai|i(?:'m| am) (?:just |only )?an? (?:ai|chatbot|virtual assistant)"
    r"|language model|(?:how|what) (?:can|may) i assist|i can(?:no|')t assist with"
    r"|i(?:'m| am) here to assist|as an assistant)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\([^()]*(?:\)|$)|\[[^\[\]]*(?:\]|$)|\*[^*]*(?:\*|$)|<[^<>\s\d][^<>]*(?:>|$)")
_EMPHASIS = re.compile(r"(?<=\w )\*+([\w' ]{1,30})\*+|\*\*")


def _label(names: Sequence[str]) -> str:
    return rf"(?:the )?(?:{'|'.join(map(re.escape, names))}) ?(?:\([^()]*\))? ?:"


@dataclass
class ReplyFilter:
    """Hears one streamed reply, and passes on the words that are surely the persona's."""

    context: TurnContext
    emit: Emit
    lead: str = ""  # words that the reply starts with, which the model continues
    enough_words: int | None = None  # stop at the first sentence end past this many
    _raw: str = ""
    _sent: str = ""

    def __post_init__(self) -> None:
        persona, context = self.context.scenario.persona, self.context
        speakers = {past.speaker for past in context.history} | {context.speaker}
        others = [context.name_of(speaker) for speaker in speakers if speaker]
        # The "nurse in charge of the ward" is just "Nurse" in a label.
        others += [word for name in others for word in name.split() if len(word) > 3]
        own = [persona.name, persona.short_name]
        self._own = re.compile(rf"^\s*{_label([*own, 'assistant'])}", re.IGNORECASE)
        self._other = re.compile(
            rf"(?:^|\n|(?<=[.!?\"]) )\s*{_label([*others, *own, 'user', 'human'])}"
            r"|(?-i:\b[A-Z]{3,}(?: [A-Z]+)* ?(?:\([^()]*\))?:)|\n\s*---",
            re.IGNORECASE,
        )

    def begin(self) -> None:
        self._raw = ""

    def hear(self, text: str) -> bool:
        self._raw += text
        said, over = self._spoken()
        sure = said if over else " ".join(said.split(" ")[:-_HELD_WORDS])
        if not self._sent.startswith(sure) and not _ASSISTANT.search(said):
            self.deliver(sure)
        return not (over and self.enough_words)

    def deliver(self, text: str) -> None:
        if not text.startswith(self._sent):
            self.emit(None)
            self._sent = ""
        if text != self._sent:
            self.emit(text[len(self._sent) :])
        self._sent = text

    @property
    def text(self) -> str:
        return self._spoken()[0]

    def _spoken(self) -> tuple[str, bool]:
        """The words so far, and whether they are all that will be kept."""
        text = _EMPHASIS.sub(lambda word: word[1] or "", without_thinking(self._raw))
        text = self._own.sub("", text)
        other = self._other.search(text)
        text = one_line(_ASIDE.sub(" ", text[: other.start()] if other else text))
        if text[:1] in ('"', "\u201c"):
            text = re.sub('["\u201c\u201d]', "", text).strip()
        text = re.sub(r" (?=[,.!?])|(?<=[!?])\.(?!\.)", "", text)
        text = f"{self.lead} {text}".strip()[:MAX_LINE_CHARS]
        if self.enough_words:
            for end in SENTENCE_END.finditer(text, len(self.lead)):
                if text.count(" ", 0, end.end()) >= self.enough_words:
                    return text[: end.end()], True
        return text, other is not None


async def speak(
    llm: LLM,
    request: ChatRequest | CompletionRequest,
    reply_filter: ReplyFilter,
    objection: Callable[[str], str | None] = lambda text: None,
) -> str:
    """The reply. An empty one or an assistant's is asked for again, and in the end is an error.

    `objection` names a lesser fault, for which the reply is retaken but at last accepted.
    """
    usable = fault = None
    for _ in range(MAX_TAKES):
        answer = await llm.send(request, reply_filter)
        text = reply_filter.text
        if answer.finish == "length" and text and text[-1] not in ".!?":
            text = " ".join(sentences(text)[:-1]) or f"{text}..."
        if not re.search(r"\w|\.\.\.|\u2026", text):
            fault = "it has no spoken words"
        elif _ASSISTANT.search(text):
            fault = "it is in an assistant's voice"
        else:
            usable, fault = text, objection(text)
        if not fault:
            if text != one_line(f"{reply_filter.lead} {answer.text}"):
                llm.note_repairs("kept only the persona's own words")
            break
        llm.note_repairs(f"rejected: {fault}")
        request = replace(request, temperature=RETAKE_TEMPERATURE)
    if usable is None:
        raise ModelAnswerError(
            f"{llm.calls[-1].model} gave no usable reply in {MAX_TAKES} tries: {fault}."
        )
    reply_filter.deliver(usable)
    return usable
