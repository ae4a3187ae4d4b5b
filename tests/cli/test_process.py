"""What only a process of its own can show."""

import os
import subprocess
import sys

import pytest

from cpm_graph import __version__


def command(*words, python=(), **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(
        [sys.executable, *python, "-m", "cpm_graph", *words], text=True, **streams
    )


@pytest.mark.parametrize("words", [["--help"], ["run", "--help"]], ids=" ".join)
def test_help_imports_nothing_heavy(words):
    result = command(*words, python=["-X", "importtime"])
    assert (result.returncode, result.stdout.startswith("usage: cpm-graph")) == (0, True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "argparse" in imported
    assert not imported & {"langgraph", "langchain_core", "numpy", "pydantic", "rich", "sqlalchemy"}


def test_version():
    assert command("--version").stdout == f"cpm-graph {__version__}\n"


@pytest.mark.parametrize("options", [[], ["--json"]], ids=["text", "JSON"])
def test_a_closed_pipe_gives_no_traceback(options):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as closed:
        result = command("check", "rosa-okafor", *options, stdout=closed)
    assert (result.returncode, result.stderr) == (1, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux")
def test_output_to_a_full_disk_is_one_error():
    with open("/dev/full", "w") as full:
        result = command("check", "rosa-okafor", "--json", stdout=full)
    assert (result.returncode, result.stderr) == (1, "Error: No space left on device.\n")


def test_a_terminal_that_has_only_ascii(tmp_path):
    (file := tmp_path / "zoe.yaml").write_text("name: Zoë\nrole: cook\nbackground: None.", "utf-8")
    result = command("check", str(file), env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert result.stdout.endswith("a sound persona (Zo?).\n")
