"""The prompt templates: the bundled ones, and a user's in their place."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.fields import suggest
from cpm_graph.domain.wording import duration
from cpm_graph.errors import InputError
from cpm_graph.files.text import read_text
from cpm_graph.models.quoting import escape_for_prompt, quoted


@cache
def bundled() -> dict[str, str]:
    folder = files(__package__) / "templates"
    return {file.name: file.read_text("utf-8") for file in folder.iterdir()}


def read_overrides(folder: Path, panel: Sequence[Appraiser]) -> dict[str, str]:
    if not folder.is_dir():
        raise InputError(f"The prompt folder {folder} does not exist.")
    known = [*bundled(), *(f"{appraiser.name}.md" for appraiser in panel)]
    overrides = {}
    for file in sorted(folder.iterdir()):
        if file.name.startswith(".") or file.name == "README.md" or file.is_dir():
            continue
        if file.name not in known:
            raise InputError(f"{file} replaces no prompt. {suggest(file.name, known)}")
        overrides[file.name] = read_text(file)
    Prompts(overrides)
    return overrides


class _Sandbox(ImmutableSandboxedEnvironment):
    """It has no `*` or `**`, with which one line could fill the memory."""

    intercepted_binops = frozenset({"*", "**"})
    default_binop_table = {}


class Prompts:
    """Templates travel with exported sessions, so a user's run in a sandbox."""

    def __init__(self, overrides: Mapping[str, str]) -> None:
        self._sources = {**bundled(), **overrides}
        self._jinja = (_Sandbox if overrides else jinja2.Environment)(
            loader=jinja2.DictLoader(self._sources),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            finalize=lambda value: escape_for_prompt(value) if isinstance(value, str) else value,
        )
        self._jinja.filters |= {
            "quoted": quoted,
            "number": lambda value: f"{value:g}",
            "duration": duration,
            "levels": lambda state: ", ".join(f"{k} {v:.1f}" for k, v in state.items()),
        }
        for name in overrides:
            try:
                self._jinja.get_template(name)
            except jinja2.TemplateSyntaxError as error:
                raise InputError(f"Prompt {name}, line {error.lineno}: {error.message}") from None

    def has(self, name: str) -> bool:
        return f"{name}.md" in self._sources

    def is_replaced(self, name: str) -> bool:
        return self._sources[f"{name}.md"] != bundled().get(f"{name}.md")

    def includes(self, name: str, other: str) -> bool:
        return f"{other}.md" in self._sources[f"{name}.md"]

    def shows_the_talk(self, name: str) -> bool:
        """Whether a template writes the conversation out itself."""
        return self.includes(name, "conversation") or "in history" in self._sources[f"{name}.md"]

    def render(self, name: str, values: Mapping[str, Any]) -> str:
        try:
            return self._jinja.get_template(f"{name}.md").render(values).strip()
        except Exception as error:  # a template can raise whatever Python can
            raise InputError(
                f"Prompt {name}.md cannot be filled in ({type(error).__name__}: {error}). "
                f"It may use: {', '.join(sorted(values))}."
            ) from None
