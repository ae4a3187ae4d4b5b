"""The manual's Python examples run, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import pytest

from cpm_graph.engine import options
from cpm_graph.testing import ScriptedModel
from evals.drawing import drawing
from evals.loopback import Loopback

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code, monkeypatch):
    used = []

    def choose(model, *_):
        used.append(ScriptedModel() if model in (None, "embedded") else model)
        return used[-1]

    monkeypatch.setenv("CPM_BASE_URL", "http://127.0.0.1:1/v1")  # so that the method is reasoned
    monkeypatch.setattr(options, "choose", choose)
    exec(code, {})
    assert any(model.prompts() for model in used)


def test_the_drawn_graph_is_the_codes():
    assert drawing() in (ROOT / "docs/architecture.md").read_text()


@pytest.mark.appraiser
@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.stem)
def test_an_example_program_runs(example, monkeypatch, capsys):
    with Loopback(ScriptedModel(response="Is that so?")) as server:
        for name, value in {"CPM_MODEL": "m", "CPM_BASE_URL": server.url}.items():
            monkeypatch.setenv(name, value)
        runpy.run_path(str(example), run_name="__main__")
    assert "Is that so?" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
