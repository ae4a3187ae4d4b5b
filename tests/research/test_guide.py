"""The guide's own commands, on the real appraiser."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from cpm_graph.cli.main import main
from tests.research.conftest import read

ROOT = Path(__file__).parents[2]


@pytest.mark.appraiser
def test_the_guide_goes_from_a_spreadsheet_to_a_plot_and_a_table(here):
    guide = (ROOT / "docs/research.md").read_text().partition("## Annotate")[0]
    shutil.copytree(ROOT / "examples/bench", here, dirs_exist_ok=True)
    assert re.search("```yaml\n(.*?)```", guide, re.DOTALL)[1] in Path("courtesy.yaml").read_text()
    commands = re.findall("^cpm-graph (.*)", guide, re.MULTILINE)
    assert [main(shlex.split(command)) for command in commands] == [0, 0, 0]
    [rude] = [row for row in read("felt.csv") if "ordered earlier" in row["text"]]
    assert float(rude["anger"]) > 1.5 and rude["cause_anger"]
    anger = [row for row in read("results/differences.csv") if row["measure"] == "anger"]
    assert [float(row["difference"]) > 0 for row in anger] == [False, True]
    assert Path("results/trajectories.png").read_bytes().startswith(b"\x89PNG")
    assert Path("results/traces.html").exists()
