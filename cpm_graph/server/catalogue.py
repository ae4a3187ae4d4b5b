"""The cases that a server offers. A request names one; it never gives a path."""

import re
import tempfile
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from anyascii import anyascii

from cpm_graph.domain.digest import digest
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.scenario import Scenario
from cpm_graph.errors import ConflictError, InputError, NotFoundError
from cpm_graph.files.document import read_document
from cpm_graph.files.library import bundled, load_either, load_scenario
from cpm_graph.store.documents import Shelf
from cpm_graph.world.files import load_any, load_group
from cpm_graph.world.scene import GroupScene

_SUFFIXES = (".yaml", ".yml", ".json")
_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,63}")


class Catalogue:
    """The folder is read once, at the start, so a fault in it stops the server with its line."""

    def __init__(self, saved: Shelf[Scenario], folder: Path | None) -> None:
        self._saved = saved
        self._files = {name: load_scenario(name) for name in bundled("scenario")}
        self._origins = dict.fromkeys(self._files, "bundled")
        self.groups: dict[str, GroupScene] = {name: load_group(name) for name in bundled("group")}
        if folder is not None and not folder.is_dir():
            raise InputError(f"The folder of scenarios {folder} does not exist.")
        for path in sorted(folder.iterdir()) if folder else ():
            if path.suffix.lower() not in _SUFFIXES or path.name.startswith("."):
                continue
            if isinstance(found := load_any(path), GroupScene):
                self.groups[path.stem] = found
            elif isinstance(found, Scenario):
                self._files[path.stem], self._origins[path.stem] = found, "folder"

    def scenarios(self) -> dict[str, Scenario]:
        own = {name: case for name, case in self._files.items() if self.origin(name) == "folder"}
        return self._saved.all() | own | self._files

    def origin(self, name: str) -> str:
        return self._origins.get(name, "saved")

    def scenario(self, name: str) -> Scenario:
        if found := self._files.get(name) or self._saved.get(name):
            return found
        raise NotFoundError(f"There is no scenario {name[:64]!a} on this server.")

    def group(self, name: str) -> GroupScene:
        if name not in self.groups:
            raise NotFoundError(f"There is no group scene {name[:64]!a} on this server.")
        return self.groups[name]

    def save(self, name: str, scenario: Scenario, over: str | None = None) -> bool:
        """With `over`, only if the saved case still has that version."""
        if not _NAME.fullmatch(name):
            raise InputError("A case's name is up to 64 small letters, digits and hyphens.")
        if over is not None:
            return self._saved.replace(self._own(name), scenario, lambda old: version(old) == over)
        self._saved.put(self._own(name), scenario)
        return True

    def add(self, scenario: Scenario) -> str:
        """Save it under a name that is made from its title, and that no other case has."""
        words = re.findall("[a-z0-9]+", anyascii(scenario.title or scenario.persona.name).lower())
        stem = "-".join(words)[:56] or "case"
        for name in chain([stem], (f"{stem}-{number}" for number in count(2))):
            with suppress(ConflictError):
                if name not in self._files:
                    self._saved.add(name, scenario, "", ())
                    break
        return name

    def remove(self, name: str) -> None:
        self.scenario(name)
        self._saved.remove(self._own(name))

    def _own(self, name: str) -> str:
        if name in self._files:
            raise InputError(f"'{name}' is one of the server's files. Give your case another name.")
        return name


def version(scenario: Scenario) -> str:
    return digest(scenario.model_dump_json())[:16]


def read_upload(data: bytes) -> Scenario:
    """An uploaded scenario or persona file, in any form that a file on disk may have."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "upload.yaml"
        path.write_bytes(data)
        try:
            document = read_document(path)
            named = document.value.get("persona") if isinstance(document.value, dict) else None
            if isinstance(named, str) and named.strip().lower() not in bundled("persona"):
                raise InputError(
                    f"{path}:{document.line_of(('persona',))}: an uploaded scenario must hold its "
                    "persona, or name a bundled one."
                )
            found = load_either(path)
        except InputError as error:
            said = str(error).replace(f"{path}:", "Line ").replace(str(path), "The file")
            raise InputError(said) from None
    return Scenario(persona=found) if isinstance(found, Persona) else found
