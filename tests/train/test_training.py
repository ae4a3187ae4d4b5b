"""A user's own labelled talks, from the training command to an engine that uses the weights."""

import subprocess
from pathlib import Path

import pytest

from cpm_graph import Engine, InputError
from cpm_graph.appraisal.learned.weights import BUNDLED

ROOT = Path(__file__).parents[2]
RATE = "ple{0} near{0} far{0} sup{0} "
RATE += "nov3 rel4 self1 oth3 cir3 int3 exp3 cer3 urg2 con3 pow3 adj3 ext3 own3"
LINES = {"The kettle is red.": (1, "anger+2"), "The kettle is blue, I see.": (5, "joy+2")}
pytestmark = [pytest.mark.train, pytest.mark.appraiser]


def train(talks, out, *options):
    command = [ROOT / ".venv-train/bin/python", "-m", "evals.train", talks, "-o", out, *options]
    done = subprocess.run(
        [*command, "--float32", "--layers", "2"], cwd=ROOT, capture_output=True, text=True
    )
    return done.stdout + done.stderr


def test_own_examples_are_learned_and_a_run_carries_on(tmp_path):
    then = "".join(
        f'  - {{say: "{line}", rate: {RATE.format(rating)}, steps: {steps}}}\n'
        for line, (rating, steps) in LINES.items()
    )
    personas = [{"name": f"Al {n}", "role": "cook", "background": "Cooks."} for n in range(12)]
    (talks := tmp_path / "talks.yaml").write_text(
        "emotions: ekman\ntalks:\n" + "".join(f"- persona: {p}\n  then:\n{then}" for p in personas)
    )
    out = tmp_path / "mine.safetensors"
    assert "Wrote" in train(talks, out)
    with Engine(db=":memory:", weights=out) as engine:
        scene = {"persona": personas[0], "taxonomy": "ekman"}
        red, blue = (engine.start(scene).observe(line, speaker="user").delta for line in LINES)
        assert red["anger"] > 1 > red["joy"] and blue["joy"] > 1 > blue["anger"]
        with pytest.raises(InputError, match="no example that labels 'trust'"):
            engine.start({"persona": personas[0]}).observe("It rains.")

    first = out.read_bytes()
    assert "Carrying on" in train(talks, out) and out.read_bytes() == first
    assert "other data or settings" in train(talks, out, "--seed", "1")
    assert "adapt more layers" in train(talks, tmp_path / "more", "--start-from", BUNDLED)
