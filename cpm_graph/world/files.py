"""Group scenes and worlds, from their files."""

import os
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from cpm_graph.domain.persona import Persona
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import checked
from cpm_graph.errors import InputError
from cpm_graph.files.document import read_document
from cpm_graph.files.library import Kind, fill_in_persona, load_either, locate, validated
from cpm_graph.world.scene import GroupScene
from cpm_graph.world.town.world import World

M = TypeVar("M", bound=BaseModel)
Source = str | os.PathLike[str] | Mapping[str, Any]
_OF_A_WORLD = {"residents", "places"}


def kind_of(source: str | os.PathLike[str]) -> Kind:
    """Whether a name or file is a group scene or a world. Anything else counts as a scenario."""
    try:
        value = read_document(locate(source, "world", "group")).value
    except InputError:  # the reader of scenarios will say what is wrong
        return "scenario"
    keys = set(value) if isinstance(value, dict) else set()
    return "group" if "members" in keys else "world" if keys & _OF_A_WORLD else "scenario"


def load_any(source: str | os.PathLike[str]) -> Persona | Scenario | GroupScene | World:
    kind = kind_of(source)
    if kind == "scenario":
        return load_either(source)
    return load_group(source) if kind == "group" else load_world(source)


def load_group(source: Source | GroupScene) -> GroupScene:
    return _load(source, "group", GroupScene, "members")


def load_world(source: Source | World) -> World:
    return _load(source, "world", World, "residents")


def _load(source: Source | M, kind: Kind, model: type[M], people: str) -> M:
    if not isinstance(source, str | os.PathLike):
        return checked(model, source)
    document = read_document(locate(source, kind))
    listed = document.value.get(people) if isinstance(document.value, dict) else None
    for i, person in enumerate(listed if isinstance(listed, list) else ()):
        fill_in_persona(document, person, (people, i))
    return validated(model, document)
