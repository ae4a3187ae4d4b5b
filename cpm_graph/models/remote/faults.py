"""Sort what went wrong on the wire into what to retry and what to tell the user."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from cpm_graph.domain.fields import one_line
from cpm_graph.errors import (
    ContextOverflowError,
    ModelAnswerError,
    ModelError,
    ModelSetupError,
    ModelUnavailableError,
)
from cpm_graph.models.redaction import redact
from cpm_graph.models.transport import Fault

_QUOTE_CHARS = 400
_SETTING_IN_A_500 = re.compile(r"response_format|system role|roles must alternate", re.IGNORECASE)
# Gemini's `retryDelay` (dcdpr/jp#1061), and the prose of OpenAI, Groq and Azure.
_WAIT = re.compile(
    r"(?:retryDelay\W+|(?:try again|retry) (?:in|after) )"
    r"(?:(?P<h>\d{1,4})h)?(?:(?P<m>\d{1,4})m(?!s))?(?:(?P<s>\d{1,9}(?:\.\d+)?) ?(?P<unit>ms|s))?",
    re.IGNORECASE,
)


class Sign(NamedTuple):
    """Words of a server's that decide what an error is, whatever its status."""

    words: str
    error: type[ModelError]
    message: str
    retry: bool = False
    unless_status: int | None = None


_KEY = "{model} refused the API key (HTTP {status}). Check {key_setting}."
_NO_CREDIT = "The account behind {model} has no credit ({heard})."
_TOO_LONG = "The prompt is too long for {model} ({heard})."
SIGNS = (
    Sign(r"(invalid|incorrect)[ _]api[ _]key|api key not valid", ModelSetupError, _KEY),
    # OpenAI and DeepSeek; Anthropic (anthropics/claude-quickstarts#229).
    Sign(r"insufficient[ _](quota|credit|balance)|credit balance", ModelSetupError, _NO_CREDIT),
    # xAI, with a 429 or a 403 (continuedev/continue#10373).
    Sign("used all available credits", ModelSetupError, _NO_CREDIT),
    # Groq and OpenAI, when one request is over a minute's allowance (TheR1D/shell_gpt#653).
    Sign("request too large for", ContextOverflowError, _TOO_LONG),
    # Azure; OpenRouter, with a 403 (openrouter.ai/docs/api/reference/errors-and-debugging).
    Sign(
        r"content[ _](filter|management|policy)|was flagged|requires moderation",
        ModelAnswerError,
        "The content filter of {model} refused ({heard}).",
        unless_status=401,
    ),
    # Groq checks the JSON after writing it (JusticeRage/Gepetto#37).
    Sign("json_validate_failed", ModelAnswerError, "{model} wrote bad JSON ({heard}).", retry=True),
    Sign(
        r"context[ _-]?(length|size|window)|prompt is too long|too many tokens"
        r"|maximum.{0,20}tokens|maximum prompt length",
        ContextOverflowError,
        _TOO_LONG,
        unless_status=429,
    ),
    # Azure's reasoning models (microsoft/semantic-kernel#12268).
    Sign(
        "only for api versions",
        ModelSetupError,
        "{model} needs another API version. Set OPENAI_API_VERSION ({heard}).",
    ),
    Sign(
        r"(model|deployment).{0,80}(not[ _]?found|not exist)|(unknown|invalid) model",
        ModelSetupError,
        "The server does not have the model {model}. Check --model ({heard}).",
    ),
)


def cleaned(text: str, secrets: tuple[str, ...]) -> str:
    """A server's words on one line. Keys go first, since a cut could leave half of one."""
    return one_line(redact(text, secrets)[:20_000])


def quote(text: str, secrets: tuple[str, ...]) -> str:
    return cleaned(text, secrets)[:_QUOTE_CHARS]


def from_status(
    model: str, status: int, said: str, headers: Mapping[str, str], key_setting: str
) -> Fault:
    """The fault for an HTTP error, or for an error inside a 200. `said` is already cleaned."""
    found = (s for s in SIGNS if s.unless_status != status and re.search(s.words, said, re.I))
    # A 401's words are left out, because they often hold a part of the key.
    sign = (None if status == 401 else next(found, None)) or _by_status(status)
    heard = f"HTTP {status}: {said[:_QUOTE_CHARS]}"
    message = sign.message.format(model=model, status=status, heard=heard, key_setting=key_setting)
    fault = Fault(sign.error(message), retry=sign.retry, wait=_retry_after(headers, said))
    fault.status, fault.said = status, said
    fault.may_be_a_setting = not sign.words and (
        status in (400, 422) or (status in (500, 501) and bool(_SETTING_IN_A_500.search(said)))
    )
    return fault


def _by_status(status: int) -> Sign:
    if status in (401, 403):
        return Sign("", ModelSetupError, _KEY)
    if status == 402:
        return Sign("", ModelSetupError, _NO_CREDIT)
    if status == 413:
        return Sign("", ContextOverflowError, _TOO_LONG)
    if status in (404, 405) or 300 <= status < 400:
        advice = "Check --base-url, which usually ends in /v1 ({heard})."
        return Sign("", ModelSetupError, f"Nothing answers for {{model}} at that address. {advice}")
    if status in (200, 408, 409, 429, 498) or status >= 500:
        cause = "is rate limited" if status == 429 else "failed"
        return Sign("", ModelUnavailableError, f"{{model}} {cause} ({{heard}}).", retry=True)
    return Sign("", ModelSetupError, "{model} rejected the request ({heard}).")


def unavailable(message: str) -> Fault:
    return Fault(ModelUnavailableError(message), retry=True)


def cut_stream(model: str) -> Fault:
    return unavailable(f"The stream from {model} was cut before its end.")


def _retry_after(headers: Mapping[str, str], said: str) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        value = headers.get(name, "").strip()
        if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
            return float(value) * unit
    try:
        return max(0.0, (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        waits = (
            3_600 * int(w["h"] or 0)
            + 60 * int(w["m"] or 0)
            + float(w["s"] or 0) / (1_000 if w["unit"] == "ms" else 1)
            for w in _WAIT.finditer(said)
        )
        return max(waits, default=None) or None
