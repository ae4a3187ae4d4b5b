"""Every error in one JSON shape, which OpenAI's clients can read too."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from cpm_graph import errors
from cpm_graph.domain.fields import printable
from cpm_graph.log import get_logger

log = get_logger(__name__)
_KINDS: Sequence[tuple[type[errors.CpmError], int, str]] = (
    (errors.NotFoundError, 404, "not_found"),
    (errors.SessionEndedError, 409, "ended"),
    (errors.InputError, 422, "bad_input"),
    (errors.ConflictError, 409, "conflict"),
    (errors.CancelledError, 409, "cancelled"),
    (errors.BudgetError, 429, "budget"),
    (errors.ModelError, 502, "model"),
    (errors.CpmError, 503, "unavailable"),
)
_MOST_FAULTS = 20
VAGUE = "The server could not finish that. Nothing was lost: try again, or tell your trainer."


class Fault(BaseModel):
    place: list[str | int]
    message: str


class Problem(BaseModel):
    type: str
    message: str
    faults: list[Fault] = []


class ErrorBody(BaseModel):
    error: Problem


class Refusal(Exception):
    def __init__(
        self,
        status: int,
        kind: str,
        message: str,
        headers: Mapping[str, str] | None = None,
        faults: Sequence[Fault] = (),
    ) -> None:
        self.status, self.headers = status, headers
        problem = Problem(type=kind, message=printable(message), faults=list(faults))
        self.body = ErrorBody(error=problem).model_dump()

    def response(self) -> JSONResponse:
        return JSONResponse(self.body, self.status, self.headers)


def refusal_for(error: errors.CpmError, is_owner: bool) -> Refusal:
    """A failure on our side can name paths and addresses, so only the owner reads it."""
    status, kind = next((s, k) for of, s, k in _KINDS if isinstance(error, of))
    if status < 500:
        return Refusal(status, kind, str(error))
    log.warning("request failed", why=str(error))
    return Refusal(status, kind, str(error) if is_owner else VAGUE)


def faults_of(details: Sequence[Any]) -> list[Fault]:
    # A list whose only item is wrong is also reported as too short, which adds nothing.
    telling = [detail for detail in details if detail["type"] != "too_short"] or details
    return [
        Fault(
            place=[
                part if isinstance(part, int) else printable(part)[:60]
                for part in detail["loc"]
                if part not in ("body", "[key]")
            ],
            message=printable(detail["msg"]).removeprefix("Value error, ")[:400],
        )
        for detail in telling[:_MOST_FAULTS]
    ]


async def _answer(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, errors.CpmError):
        error = refusal_for(error, getattr(request.state, "is_owner", False))
    elif isinstance(error, RequestValidationError):
        faults = faults_of(error.errors())
        said = " ".join(f"{'.'.join(map(str, f.place)) or 'body'}: {f.message}" for f in faults[:3])
        error = Refusal(422, "bad_input", said, faults=faults)
    elif isinstance(error, HTTPException):
        error = Refusal(error.status_code, "http", error.detail, error.headers)
    assert isinstance(error, Refusal)
    return error.response()


def answer_errors(app: FastAPI) -> None:
    for kind in (Refusal, errors.CpmError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer)
