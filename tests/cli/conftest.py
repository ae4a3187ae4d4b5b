import io
import json
from typing import NamedTuple

import pytest

from cpm_graph.cli.main import main
from cpm_graph.engine import options
from cpm_graph.testing import ScriptedModel

SCENE = """\
persona: rosa-okafor
title: A short talk
user_role: doctor
turns:
  - Good morning.
  - say: Stop wasting my time.
    expect: {anger: up}
  - event: The door opens.
"""


def steps(prompt):
    latest = prompt.rpartition("<latest")[2]
    return {"anger": {"step": 1, "cause": "He was rude."}} if "wasting" in latest else {}


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        """Standard output, which must be one JSON value on each line."""
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        [value] = self.lines
        return value


class Cli:
    """Runs a command in this process, on a scripted model that `script` replaces."""

    def __init__(self, capsys, monkeypatch):
        self._capsys, self._monkeypatch = capsys, monkeypatch
        self.script()

    def script(self, **script):
        self.model = ScriptedModel(**{"integration": steps, "response": "Is that so?"} | script)

    def __call__(self, *words, typed=b""):
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *self._capsys.readouterr())


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Its folder holds scene.yaml."""
    made, choose = Cli(capsys, monkeypatch), options.choose
    monkeypatch.setenv("CPM_MODEL", "scripted")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(
        options,
        "choose",
        lambda model, *rest: made.model if model == "scripted" else choose(model, *rest),
    )
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scene.yaml").write_text(SCENE)
    return made


@pytest.fixture
def played(cli):
    """The id of a session that has played scene.yaml."""
    return cli("run", "scene.yaml", "--json").json["session"]
