"""A client's messages as lines and replies, without what the client added for its own ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel

from cpm_graph.domain.fields import MAX_LINE_CHARS, MAX_TEXT_CHARS, one_line
from cpm_graph.errors import InputError

RESTARTED = " ... "  # this protocol cannot take words back
_NAMED_NOTE = re.compile(r"[\[(][^:]{0,20}\b(?:ooc|note|system)\b.*[\])]", re.IGNORECASE)
_NOTE = re.compile(rf"\[[^\[\]]*\]|{_NAMED_NOTE.pattern}", re.IGNORECASE)
# Open WebUI's tasks, and the like of LibreChat's request for a title.
_TASK = re.compile(
    r"(?=.*<chat_history>)|### Task:(?!.*<context>)"
    r"|(?=.*\b(?:title|tags|summar))(?=.*\b(?:User|Human):)(?=.*\b(?:AI|Assistant):)",
    re.IGNORECASE | re.DOTALL,
)
_TRAILING_OFF = " .\u2026\u2014\u2013-"


class Part(BaseModel):
    type: str
    text: str = ""


class ChatMessage(BaseModel):
    role: str
    content: str | list[Part] | None = None

    @property
    def written(self) -> str:
        """Pictures and files are left out."""
        if isinstance(self.content, list):
            return " ".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class Pair(NamedTuple):
    line: str
    reply: str | None = None


def side_task(messages: Sequence[ChatMessage]) -> str | None:
    """The text of a request about the chat, such as for its title, which nobody said."""
    spoken = [message for message in messages if message.role in ("user", "assistant")]
    if [message.role for message in spoken] != ["user"]:
        return None
    text, half = spoken[0].written.strip(), MAX_TEXT_CHARS // 2
    text = text if len(text) <= MAX_TEXT_CHARS else f"{text[:half]} ... {text[-half:]}"
    return text if _TASK.match(text) else None


def pairs_of(messages: Sequence[ChatMessage]) -> list[Pair]:
    """A note in brackets beside another of the user's messages is the client's, and is dropped."""
    spoken = [(m.role, one_line(m.written)) for m in messages if m.role in ("user", "assistant")]
    if spoken[-1:] == [("user", "")]:
        raise InputError("A persona hears text alone, and the last message has none.")
    pairs: list[Pair] = []
    for number, (role, text) in enumerate(spoken):
        beside = [*spoken[max(0, number - 1) : number], *spoken[number + 1 : number + 2]]
        if role == "user" and text:
            # As the last message it may be what the user does, such as [hands over the form].
            note = _NOTE if number + 1 < len(spoken) else _NAMED_NOTE
            if not (note.fullmatch(text) and any(other == "user" for other, _ in beside)):
                pairs.append(Pair(text))
        elif pairs and text and not _NOTE.fullmatch(text):
            said = f"{pairs[-1].reply or ''} {text}".strip()
            pairs[-1] = pairs[-1]._replace(reply=said[:MAX_LINE_CHARS])
    return pairs


def is_whole(sent: str | None, ours: str | None) -> bool:
    """Whether a reply that comes back is ours, give or take its spaces and a restart."""
    back, own = ((text or "").replace(" ", "") for text in (sent, ours))
    return back == own or back.endswith(f"{RESTARTED.strip()}{own}")


def was_cut_short(sent: str | None, ours: str | None) -> bool:
    """Whether only the start of our reply comes back, or none of it."""
    heard = (sent or "").rstrip(_TRAILING_OFF)
    return not is_whole(sent, ours) and (ours or "").startswith(heard)
