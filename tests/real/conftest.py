import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import httpx2
import pytest

from cpm_graph import Scenario
from cpm_graph.models.local.sources import Source
from cpm_graph.models.local.weights import ensure_weights

SMALL = Source(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "Q8_0",
    download_gb=0.27,
    converted_gb=0.15,
)
_STARTUP_SECONDS = 180


@pytest.fixture
def gguf():
    return ensure_weights(SMALL)


@pytest.fixture
def scenario():
    persona = {"name": "Ann Lee", "role": "customer", "background": "Her parcel is late."}
    lines = ["Your parcel is lost.", "We will refund you."]
    return Scenario.model_validate({"persona": persona, "taxonomy": "ekman", "turns": lines})


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def http():
    with httpx2.Client(trust_env=False, timeout=120) as client:
        yield client


@pytest.fixture
def program():
    """`program("ollama")`: the path in CPM_TEST_OLLAMA, or else the one on PATH."""

    def find(name):
        variable = f"CPM_TEST_{name.upper().replace('-', '_')}"
        found = shutil.which(os.environ.get(variable) or name)
        assert found, f"{name} is missing. Put it on PATH, or its path in {variable}."
        return os.path.abspath(found)

    return find


@pytest.fixture
def launch(tmp_path, http):
    """`launch(command, ready_url, **environment)`: a server that is ended after the test."""
    log = tmp_path / "server.log"

    def end(process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        print(log.read_text(errors="replace")[-4_000:])

    def start(command, ready_url, **environment):
        process = subprocess.Popen(
            [str(part) for part in command],
            env=os.environ | environment,
            cwd=tmp_path,
            stdout=stack.enter_context(log.open("wb")),
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        stack.callback(end, process)
        deadline = time.monotonic() + _STARTUP_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx2.TransportError):
                if http.get(ready_url).is_success:
                    return
            time.sleep(0.2)
        pytest.fail(f"{command[0]} did not start:\n{log.read_text(errors='replace')[-4_000:]}")

    with ExitStack() as stack:
        yield start
