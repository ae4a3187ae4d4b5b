"""The CPM_* variables."""

from pathlib import Path

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from cpm_graph.errors import InputError


class Environment(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CPM_", env_ignore_empty=True)

    model: str | None = None
    base_url: str | None = None
    api_key: str | None = Field(default=None, repr=False)
    db: str | None = Field(default=None, repr=False)
    token: str | None = Field(default=None, repr=False)
    scenario: str = "biopsy-results"
    cache: Path | None = None
    threads: int | None = Field(default=None, ge=-1, le=1_024)
    context: int | None = Field(default=None, ge=0)


def environment() -> Environment:
    """As they are now. Raises `InputError`, which names a variable that is wrong."""
    try:
        return Environment()
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"CPM_{str(fault['loc'][0]).upper()}: {fault['msg']}.") from None
