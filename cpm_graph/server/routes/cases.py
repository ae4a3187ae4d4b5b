"""Scenarios: list, check, save, upload and download."""

from typing import Annotated, Any, Literal

import yaml
from fastapi import APIRouter, Header, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ValidationError

from cpm_graph.domain.rubric import Rubric
from cpm_graph.domain.rubrics import RUBRICS
from cpm_graph.domain.scenario import Scenario
from cpm_graph.files.schemas import file_schema
from cpm_graph.server.access import Owner
from cpm_graph.server.catalogue import read_upload, version
from cpm_graph.server.refusals import Fault, Refusal, faults_of
from cpm_graph.server.views import Card

router = APIRouter(prefix="/api", tags=["cases"])
_Version = Annotated[str | None, Header(max_length=100)]
_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class Listed(Card):
    name: str
    origin: str


class Checked(BaseModel):
    faults: list[Fault] = []
    warnings: list[str] = []
    labels: list[str] = []


class Added(BaseModel):
    name: str


class Versioned(BaseModel):
    case: dict[str, Any]
    version: str


def _as_written(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", exclude_defaults=True)


@router.get("/scenarios")
def list_scenarios(caller: Owner) -> list[Listed]:
    catalogue = caller.room.catalogue
    return [
        Listed.of(scenario, name=name, origin=catalogue.origin(name))
        for name, scenario in catalogue.scenarios().items()
    ]


@router.get("/scenarios/{name}")
def get_scenario(caller: Owner, name: str) -> dict[str, Any]:
    return _as_written(caller.room.catalogue.scenario(name))


@router.put("/scenarios/{name}", status_code=204)
def save_scenario(caller: Owner, name: str, case: Scenario, if_match: _Version = None) -> None:
    """With If-Match, it is refused unless the saved case still has that version."""
    if not caller.room.catalogue.save(name, case, if_match and if_match.strip('"')):
        raise Refusal(412, "changed", "This case was changed or deleted elsewhere.")


@router.post("/scenarios", status_code=201)
def add_scenario(caller: Owner, case: Scenario) -> Added:
    """Save a new case. It never replaces another."""
    return Added(name=caller.room.catalogue.add(case))


@router.get("/scenarios/{name}/versioned")
def get_versioned(caller: Owner, name: str) -> Versioned:
    case = caller.room.catalogue.scenario(name)
    return Versioned(case=_as_written(case), version=version(case))


@router.delete("/scenarios/{name}", status_code=204)
def delete_scenario(caller: Owner, name: str) -> None:
    caller.room.catalogue.remove(name)


def _labels_of(case: dict[str, Any]) -> list[str]:
    """The editor's menus need them while the rest of the case is unfinished."""
    anyone = {"name": "A", "role": "a", "background": "A."}
    try:
        return list(
            Scenario.model_validate({"persona": anyone, "taxonomy": case.get("taxonomy")}).labels
        )
    except ValidationError:
        return []


@router.post("/cases/check")
def check_case(caller: Owner, case: dict[str, Any]) -> Checked:
    try:
        scenario = Scenario.model_validate(case)
    except ValidationError as error:
        return Checked(faults=faults_of(error.errors()), labels=_labels_of(case))
    return Checked(warnings=scenario.warnings, labels=list(scenario.labels))


@router.post("/cases/read", openapi_extra=_A_FILE)
async def read_case(caller: Owner, request: Request) -> dict[str, Any]:
    """The body is a scenario or persona file, and the answer is that case as JSON."""
    return _as_written(await run_in_threadpool(read_upload, await request.body()))


@router.post("/cases/write", response_class=Response)
def write_case(caller: Owner, case: Scenario) -> Response:
    """The case as a YAML file."""
    text = yaml.safe_dump(_as_written(case), sort_keys=False, allow_unicode=True, width=100)
    return Response(text, media_type="application/yaml")


@router.get("/rubrics")
def list_rubrics(caller: Owner) -> dict[str, Rubric]:
    return RUBRICS


@router.get("/schemas/{kind}.json")
def schema(kind: Literal["persona", "scenario"]) -> dict[str, Any]:
    return file_schema(kind)
