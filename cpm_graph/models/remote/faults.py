"""Sort what went wrong on the wire into what to retry and what to tell the user."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from cpm_graph.domain.fields import one_line
from cpm_graph.errors import (
    ContextOverflowError,
    ModelAnswerError,
    ModelSetupError,
    ModelUnavailableError,
)
from cpm_graph.models.redaction import redact
from cpm_graph.models.transport import Fault

_OVERFLOW = re.compile(
    r"context[ _-]?(length|size|window)|prompt is too long|too many tokens|maximum.{0,20}tokens",
    re.IGNORECASE,
)
_FILTERED = re.compile(r"content[ _](filter|management|policy)", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"(model|deployment).{0,80}(not[ _]?found|not exist)|(unknown|invalid) model", re.IGNORECASE
)
_NO_CREDIT = re.compile(r"insufficient[ _](quota|credit|balance)", re.IGNORECASE)
_BAD_KEY = re.compile(r"(invalid|incorrect)[ _]api[ _]key|api key not valid", re.IGNORECASE)
_SETTING_IN_A_500 = re.compile(r"response_format|system role|roles must alternate", re.IGNORECASE)
_QUOTE_CHARS = 400


def quote(text: str, secrets: tuple[str, ...]) -> str:
    """A server's words, fit for a message. Keys go first, since a cut could leave half of one."""
    return one_line(redact(text[:20_000], secrets))[:_QUOTE_CHARS]


def from_status(
    model: str, status: int, said: str, headers: Mapping[str, str], key_setting: str
) -> Fault:
    """The fault for an HTTP error, or for an error inside a 200. `said` is already quoted."""
    fault = _sort(model, status, said, headers, key_setting)
    fault.status = status
    return fault


def _sort(
    model: str, status: int, said: str, headers: Mapping[str, str], key_setting: str
) -> Fault:
    heard = f"HTTP {status}: {said}"
    if status in (401, 403) or _BAD_KEY.search(said):
        # The server's words are left out, because they often hold a part of the key.
        return Fault(
            ModelSetupError(f"{model} refused the API key (HTTP {status}). Check {key_setting}.")
        )
    if status == 402 or _NO_CREDIT.search(said):
        return Fault(ModelSetupError(f"The account behind {model} has no credit ({heard})."))
    if (status != 429 and _OVERFLOW.search(said)) or status == 413:
        return Fault(ContextOverflowError(f"The prompt is too long for {model} ({heard})."))
    if _FILTERED.search(said):
        return Fault(ModelAnswerError(f"The content filter of {model} refused ({heard})."))
    if _NO_MODEL.search(said):
        return Fault(
            ModelSetupError(f"The server does not have the model {model}. Check --model ({heard}).")
        )
    if status in (404, 405) or 300 <= status < 400:
        return Fault(
            ModelSetupError(
                f"Nothing answers for {model} at that address. Check --base-url, "
                f"which usually ends in /v1 ({heard})."
            )
        )
    if status in (200, 408, 409, 429) or status >= 500:
        cause = "is rate limited" if status == 429 else "failed"
        error = ModelUnavailableError(f"{model} {cause} ({heard}).")
        fault = Fault(error, retry=True, wait=_retry_after(headers))
        about_a_setting = status in (500, 501) and bool(_SETTING_IN_A_500.search(said))
    else:
        fault = Fault(ModelSetupError(f"{model} rejected the request ({heard})."))
        about_a_setting = status in (400, 422)
    fault.complaint = said if about_a_setting else None
    return fault


def unavailable(message: str) -> Fault:
    return Fault(ModelUnavailableError(message), retry=True)


def cut_stream(model: str) -> Fault:
    return unavailable(f"The stream from {model} was cut before its end.")


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        value = headers.get(name, "").strip()
        if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
            return float(value) * unit
    try:
        return max(0.0, (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return None
