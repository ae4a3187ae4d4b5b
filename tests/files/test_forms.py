"""A file as people save it reads as a clean one does."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cpm_graph import InputError, Scenario, load_persona, load_scenario
from cpm_graph.files.library import bundled, load_either

CLEAN = """\
persona:
  name: Zoë Brontë
  role: customer
  background: She paid €40 \u2013 twice.
  values: [Be fair.]
  baseline: {fear: 2}
taxonomy: ekman
dynamics: paper
turns:
  - "No"
  - say: It is refunded.
    expect: {joy: not_down}
"""
DATA = yaml.safe_load(CLEAN)
EXPECTED = Scenario.model_validate(DATA)
FORMS = {
    "clean": CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")},
    **{f"{name}, no mark": CLEAN.encode(name) for name in ("utf-16-le", "utf-16-be")},
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CRLF twice": CLEAN.replace("\n", "\r\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "trailing blanks": CLEAN.replace("\n", " \t\n"),
    "no-break spaces": CLEAN.replace("  ", "\xa0\xa0")
    .replace(": ", ":\xa0")
    .replace("- ", "-\xa0"),
    "capital labels": CLEAN.replace("fear", "Fear").replace("joy", "JOY"),
    "capital keys": CLEAN.replace("turns", "Turns").replace("name", "NAME"),
    "capital keywords": CLEAN.replace("ekman", "Ekman").replace("not_down", "Not down"),
    "a string for a list": CLEAN.replace("[Be fair.]", "Be fair."),
    "unquoted No": CLEAN.replace('"No"', "No"),
    "quoted number": CLEAN.replace("fear: 2", 'fear: "2.0"'),
    "empty keys": CLEAN + "opening:\nfacts:\n",
    "folded text": CLEAN.replace("say: It is", "say: >\n      It\n      is"),
    "comments and markers": f"# Mine\n---\n{CLEAN.replace('ekman', 'ekman  # six')}...\n",
    "Markdown fence": f"```yaml\n{CLEAN}```\n",
    "JSON": json.dumps(DATA),
    "tight JSON": json.dumps(DATA, separators=(",", ":"), ensure_ascii=False),
    "JSON with tabs": json.dumps(DATA, indent="\t"),
    "JSON with comments": "// Mine\n" + json.dumps(DATA, indent=1).replace("\n", "\n // So\n", 1),
    "JSON with a last comma": json.dumps(DATA)[:-1] + ",}",
}


@pytest.mark.parametrize(
    ("title", "encoding", "is_whole"),
    [("Der \u201cGruß\u201d für JOSÉ\u2019S Café", "cp1252", True), ("Łukasz", "cp1250", False)],
)
def test_an_old_windows_encoding_is_named(tmp_path, title, encoding, is_whole):
    (file := tmp_path / "scene.yaml").write_text(f"persona: rosa-okafor\ntitle: {title}", encoding)
    with pytest.warns(UserWarning, match="Windows-1252.*save it as UTF-8"):
        assert (load_scenario(file).title == title) == is_whole


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_form_reads_as_the_clean_file(tmp_path, form):
    (file := tmp_path / "scene.yaml").write_bytes(form.encode() if isinstance(form, str) else form)
    assert load_scenario(file) == EXPECTED


@pytest.mark.parametrize("line", ["No", "yes", "Off", "007", "1.50", "12:30", "2024-01-02", "None"])
def test_a_line_stays_as_it_was_typed(tmp_path, line):
    (file := tmp_path / "scene.yaml").write_text(f"persona: rosa-okafor\nturns:\n  - {line}\n")
    assert load_scenario(file).turns[0].say == line


def test_json_escapes(tmp_path):
    line = 'A smile 😀, a/slash, "quotes" and \\ud83d\\udezz'
    (file := tmp_path / "scene.json").write_text(
        json.dumps(DATA | {"opening": line}).replace("/", "\\/")
    )
    assert load_scenario(file).opening == line


def test_an_anchor_can_be_used_again(tmp_path):
    (file := tmp_path / "scene.yaml").write_text(
        "persona: rosa-okafor\nturns:\n- {say: A, expect: &e {joy: up}}\n- {say: B, expect: *e}\n"
    )
    assert [line.expect for line in load_scenario(file).turns] == [{"joy": "up"}] * 2


@pytest.mark.parametrize("reference", ["cast/zoe.json", "cast\\zoe.json", "./cast/zoe.json"])
def test_a_persona_path_is_relative_to_the_scenario(tmp_path, reference):
    (tmp_path / "cast").mkdir()
    (tmp_path / "cast/zoe.json").write_text(json.dumps(DATA["persona"]))
    (tmp_path / "scene.yaml").write_text(f"persona: {reference}")
    assert load_scenario(tmp_path / "scene.yaml").persona == EXPECTED.persona


def test_every_bundled_file_loads():
    assert "biopsy-results" in bundled("scenario")
    for name in bundled("scenario"):
        scenario = load_scenario(name)
        assert scenario.turns, name
        assert scenario.warnings == [], name
        assert Scenario.model_validate_json(scenario.model_dump_json()) == scenario
    assert "rosa-okafor" in bundled("persona")
    for name in bundled("persona"):
        assert load_either(name.upper()) == load_persona(name)


@given(
    st.lists(st.tuples(st.integers(0, len(CLEAN)), st.sampled_from("\t\n -:,[]{}'\"#&*!|>?\\%")))
)
def test_any_slip_gives_a_scenario_or_a_line_number(tmp_path_factory, slips):
    text, file = CLEAN, tmp_path_factory.getbasetemp() / "slip.yaml"
    for place, character in slips[:3]:
        text = text[:place] + character + text[place + 1 :]
    file.write_text(text, "utf-8")
    try:
        assert isinstance(load_scenario(file), Scenario)
    except InputError as error:
        name, line, _ = str(error).split(":", 2)
        assert name == str(file)
        assert 1 <= int(line) <= text.count("\n") + 2


def test_the_page_on_files_names_every_key_and_its_example_loads(tmp_path):
    page = (Path(__file__).parents[2] / "docs/files.md").read_text("utf-8")
    (file := tmp_path / "scene.yaml").write_text(page.split("```")[1].removeprefix("yaml"))
    assert load_scenario(file).facts[1].disclose == "guarded"
    schema = Scenario.model_json_schema()
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}
    assert [key for key in keys if not re.search(rf"`{key}`|{key}: ", page)] == []
