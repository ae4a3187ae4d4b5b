"""The libraries that only the extra `research` installs."""

from importlib.util import find_spec

from cpm_graph.errors import InputError


def require(purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise InputError(
            f"{purpose} needs the extra 'research': pip install \".[research]\" in a clone."
        )
