"""Find a persona or scenario by name or path, and say exactly what is wrong with its file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.fields import Authored, Many, Place, suggest
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import checked
from cpm_graph.errors import InputError, NotFoundError
from cpm_graph.files.document import Document, read_document
from cpm_graph.files.text import as_path

Kind = Literal["persona", "scenario", "group", "world"]
ScenarioSource = str | os.PathLike[str] | Scenario | Mapping[str, Any]
M = TypeVar("M", bound=BaseModel)
_MOST_ERRORS = 10
_PACKAGE = Path(__file__).parent.parent
_SUFFIXES = (".yaml", ".yml", ".json")
_ONLY_A_PERSONA = "is a persona, not a scenario. Name it under 'persona:' in a scenario file."
_PLAIN_WORDS = {
    "missing": "is missing. Add it.",
    "string_type": "should be text. If the text holds ': ', put it in double quotes.",
    "tuple_type": "should be a list, with each item on a line that starts with '- '.",
    "dict_type": "should be labels with values, such as {fear: 3}.",
    "model_type": "should be keys with values.",
    "float_parsing": "should be a number, such as 2.5.",
    "float_type": "should be a number, such as 2.5.",
    "int_parsing": "should be a whole number.",
}


def bundled(kind: Kind) -> dict[str, Path]:
    """A wheel holds the folders inside the package, and a checkout beside it."""
    folder = _PACKAGE / f"{kind}s"
    folder = folder if folder.is_dir() else _PACKAGE.parent / f"{kind}s"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def locate(source: str | os.PathLike[str], *kinds: Kind, beside: Path = Path()) -> Path:
    path, name = beside / as_path(source), os.fspath(source)
    known = {stem: file for kind in kinds for stem, file in bundled(kind).items()}
    if isinstance(source, str) and name.lower() in known:
        return known[name.lower()]
    for candidate in (path, beside / name.replace("\\", "/")):
        if name and os.path.exists(candidate):
            return candidate
    what = " or ".join(kinds)
    near = [name + suffix for suffix in _SUFFIXES if os.path.isfile(f"{path}{suffix}")]
    if path.suffix in _SUFFIXES and path.stem in known:
        near.append(path.stem)
    if near:
        raise NotFoundError(f"The {what} file {path} does not exist. Did you mean '{near[0]}'?")
    if path.suffix or "/" in name:
        raise NotFoundError(f"The {what} file {path} does not exist.")
    if kinds == ("scenario",) and name.lower() in bundled("persona"):
        raise NotFoundError(f"'{name}' {_ONLY_A_PERSONA}")
    raise NotFoundError(f"'{name[:80]}' is no bundled {what} and no file. {suggest(name, known)}")


def load_persona(source: str | os.PathLike[str]) -> Persona:
    """A bundled persona by its name, or the one in a file."""
    return validated(Persona, read_document(locate(source, "persona")))


def load_scenario(source: str | os.PathLike[str]) -> Scenario:
    """A bundled scenario by its name, or the one in a file."""
    document = read_document(locate(source, "scenario"))
    if _is_persona(document):
        raise InputError(f"{document.path}:1: {_ONLY_A_PERSONA}")
    return _scenario(document)


class Panel(Authored):
    appraisers: Many[Appraiser]


def load_appraisers(path: str | os.PathLike[str]) -> tuple[Appraiser, ...]:
    return validated(Panel, read_document(as_path(path))).appraisers


def as_scenario(source: ScenarioSource) -> Scenario:
    if isinstance(source, str | os.PathLike):
        return load_scenario(source)
    if isinstance(source, Scenario | Mapping):
        return checked(Scenario, source if isinstance(source, Scenario) else dict(source))
    raise InputError(f"A scenario is a name, a path or a Scenario, not {type(source).__name__}.")


def load_either(source: str | os.PathLike[str]) -> Persona | Scenario:
    document = read_document(locate(source, "persona", "scenario"))
    return validated(Persona, document) if _is_persona(document) else _scenario(document)


def _is_persona(document: Document) -> bool:
    keys = set(document.value) if isinstance(document.value, dict) else set()
    personal, scenic = (len(keys & set(m.model_fields)) for m in (Persona, Scenario))
    return personal > scenic and "persona" not in keys


def _scenario(document: Document) -> Scenario:
    fill_in_persona(document, document.value, ())
    return validated(Scenario, document)


def fill_in_persona(document: Document, holder: Any, place: Place) -> None:
    """Where a part of the document names a persona, put the persona there."""
    if isinstance(holder, dict) and isinstance(holder.get("persona"), str):
        with document.at((*place, "persona")):
            path = locate(holder["persona"].strip(), "persona", beside=document.path.parent)
        holder["persona"] = load_persona(path)


def validated(kind: type[M], document: Document) -> M:
    if not isinstance(document.value, dict):
        needed = [name for name, field in kind.model_fields.items() if field.is_required()]
        raise InputError(
            f"{document.path}:1: every {kind.__name__.lower()} is keys with values, and needs at "
            f"least: {', '.join(needed)}."
        )
    try:
        return kind.model_validate(document.value)
    except ValidationError as error:
        # A list whose only item is wrong is also reported as too short, which adds nothing.
        faults = [e for e in error.errors() if e["type"] != "too_short"] or error.errors()
        lines = [_explain(fault, document) for fault in faults[:_MOST_ERRORS]]
        raise InputError("\n".join(lines)) from None


def _explain(fault: Mapping[str, Any], document: Document) -> str:
    place = tuple(part for part in fault["loc"] if part != "[key]")
    path = ".".join(str(part + 1 if isinstance(part, int) else part)[:60] for part in place)
    message = _PLAIN_WORDS.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    message = message.replace("Input should", "should").replace("Value should", "should")
    if fault["type"] == "literal_error":
        choices = fault["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        message = (
            f"'{str(fault['input'])[:60]}' is not allowed. {suggest(str(fault['input']), choices)}"
        )
    elif fault["input"] is None and fault["type"].endswith("_type"):
        message = "is empty. Fill it in or remove it."
    elif fault["type"] in ("model_type", "string_type") and isinstance(fault["input"], list):
        message = (
            "should not be a list. If it is text that starts with '[', put it in double quotes."
        )
    return f"{document.path}:{document.line_of(place)}: {path}: {message}"
