"""The manual's Python examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from cpm_graph.engine import options
from cpm_graph.testing import ScriptedModel

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code, monkeypatch):
    used = []

    def choose(model, *_):
        used.append(model or ScriptedModel())
        return used[-1]

    monkeypatch.setenv("CPM_BASE_URL", "http://127.0.0.1:1/v1")  # so that the method is reasoned
    monkeypatch.setattr(options, "choose", choose)
    exec(code, {})
    assert used[0].prompts()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
