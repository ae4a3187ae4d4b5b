"""From a model's stream to the persona's spoken words, and nothing else."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from cpm_graph.domain.fields import MAX_LINE_CHARS, one_line
from cpm_graph.domain.turn import TurnContext
from cpm_graph.domain.wording import SENTENCE_END
from cpm_graph.models.answers import without_thinking
from cpm_graph.speaking import directions
from cpm_graph.speaking.labels import Labels
from cpm_graph.speaking.speaker import Emit

_MOST_RAW_CHARS = 3 * MAX_LINE_CHARS
_OUT_OF_ROLE = re.compile(
    r"\b(?:(?:as|i'm|i am) (?:just |only )?an? (?:ai|chatbot|virtual assistant|(?:large )?language"
    r" model)(?=[,.!]| (?:i|and|so|language|model|assistant|developed|created|designed)\b)"
    r"|(?:how|what) (?:can|may) i assist|i(?:'m| am) here to assist"
    r"|i(?: can't| cannot| won't|(?:'m| am) (?:unable|not able) to) (?:assist with th|(?:fulfil+"
    r"|comply with|help with) (?:this|that|your) request|\w+ (?:\w+ ){0,3}role.?play))",
    re.IGNORECASE,
)
# A refusal starts in one of these ways, so such a first sentence is held until it ends.
_MAY_REFUSE = re.compile(
    r"(?:(?:i'm sorry|i am sorry|sorry|i apologi[sz]e)[,.]? ?(?:but ?)?)?"
    r"(?:i'm|i am|i apologi[sz]e|i|as|(?:i can't|i cannot|i won't|i'm unable|as an)\b[^.!?]*)?$",
    re.IGNORECASE,
)
_THINKING = re.compile(r"\W*(?:\w+,? ){0,3}the user\b", re.IGNORECASE)
_UNFINISHED_WORD = re.compile(r"[^\s\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef]{1,40}$")
_RULE = re.compile(r"\n\s*---")


def is_out_of_role(text: str) -> bool:
    return bool(_OUT_OF_ROLE.search(text.replace("\u2019", "'")))


@dataclass
class ReplyFilter:
    """Hears one streamed reply, and passes on the words that are surely the persona's."""

    context: TurnContext
    emit: Emit
    lead: str = ""  # words that the reply starts with, which the model continues
    enough_words: int | None = None  # stop at the first sentence end past this many
    thinks_aloud: bool = False  # whether the model is known to think with no tag in front
    objection: Callable[[str], str | None] = lambda text: None  # names a lesser fault
    _raw: str = ""
    _sent: str = ""

    def __post_init__(self) -> None:
        self._labels = Labels(self.context)

    def begin(self) -> None:
        self._raw = ""

    def hear(self, text: str) -> bool:
        self._raw += text
        if len(without_thinking(self._raw)) > _MOST_RAW_CHARS and not self.may_be_thinking:
            return False
        raw = without_thinking(self._raw)
        self.thinks_aloud |= raw != self._raw and not self._raw.lstrip().startswith("<")
        if self.may_be_thinking:
            return True
        said, over = self._spoken(raw)
        if not over:
            raw = _UNFINISHED_WORD.sub("", raw[:_MOST_RAW_CHARS])
            raw = raw[: directions.undecided_from(raw)]
            raw = raw[: self._labels.undecided_from(raw)]
        sure = said if over else self._spoken(raw)[0]
        is_held = is_out_of_role(said) or _MAY_REFUSE.match(sure.replace("\u2019", "'"))
        if not self._sent.startswith(sure) and not is_held and not self.objection(sure):
            self.deliver(sure)
        return not (over and self.enough_words) and len(said) < MAX_LINE_CHARS

    @property
    def may_be_thinking(self) -> bool:
        is_unclosed = without_thinking(self._raw) == self._raw
        return is_unclosed and (self.thinks_aloud or bool(_THINKING.match(self._raw)))

    def deliver(self, text: str) -> None:
        if not text.startswith(self._sent):
            self.emit(None)
            self._sent = ""
        if text != self._sent:
            self.emit(text[len(self._sent) :])
        self._sent = text

    @property
    def text(self) -> str:
        return self._spoken(without_thinking(self._raw))[0]

    def _spoken(self, raw: str) -> tuple[str, bool]:
        """The words in `raw`, and whether they are all that will be kept."""
        text, *beyond_a_rule = _RULE.split(raw[:_MOST_RAW_CHARS], maxsplit=1)
        text, is_cut = self._labels.own_words(text)
        text, is_cut_later = self._labels.own_words(directions.without_directions(text).strip())
        text = one_line(text)
        if text[:1] in ('"', "\u201c"):
            text = re.sub('["\u201c\u201d]', "", text).strip()
        text = f"{self.lead} {text}".strip()[:MAX_LINE_CHARS]
        if self.enough_words:
            for end in SENTENCE_END.finditer(text, len(self.lead)):
                if text.count(" ", 0, end.end()) >= self.enough_words:
                    return text[: end.end()], True
        return text, bool(beyond_a_rule) or is_cut or is_cut_later
