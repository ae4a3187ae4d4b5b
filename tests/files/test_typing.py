"""What people type in a scenario file is kept whole, or they are told what was not."""

import json
import warnings

import jsonschema_rs
import pytest

from cpm_graph import InputError, load_scenario
from cpm_graph.files.schemas import file_schema
from cpm_graph.testing import ScriptedModel


@pytest.fixture
def load(tmp_path):
    def read(text, encoding="utf-8", start="persona: rosa-okafor\n"):
        (tmp_path / "a.yaml").write_text(start + text, encoding)
        return load_scenario(tmp_path / "a.yaml")

    return read


@pytest.mark.parametrize(
    "text",
    [
        "turns:\n- Is it order # 4417 that is late?",
        "turns:\n- Press # to go on.",
        "turns:\n- Order # 4417",
        "title: A\nopening: I pressed the # key twice",
        "setting: Bring these\n  - a pen",
    ],
)
def test_text_that_yaml_cuts_or_joins_gets_a_warning_with_its_line(load, text):
    with pytest.warns(UserWarning, match=r"a\.yaml:3: (all that follows|this line is joined)"):
        load(text)


def test_plain_comments_are_silent(load):
    with warnings.catch_warnings(action="error"):
        load(
            "dynamics: paper # as printed\nuser_role: a nurse  # or doctor\nopening: Hi there. # 1"
        )


@pytest.mark.parametrize("first", ["Good morning.", "say: Good morning."])
def test_an_item_that_is_indented_too_far_is_named(load, first):
    with pytest.raises(InputError, match=r"a\.yaml:4: .*indent it less"):
        load(f"turns:\n  - {first}\n      - What is the matter?")


def test_paragraphs_and_lists_are_kept_and_stay_on_one_line_in_a_prompt(load, make_engine):
    text = "|\n  Be  kind.\n\n\n\n  1. Greet her.\n     - By name.\n  2. Listen.\n"
    scenario = load(f"brief: {text}setting: {text}")
    assert scenario.brief == "Be kind.\n\n1. Greet her.\n   - By name.\n2. Listen."
    make_engine(model := ScriptedModel()).start(scenario).say("Hello.")
    assert "Be kind. 1. Greet her. - By name. 2. Listen." in model.prompts("response")[0]


def test_windows_1252_is_read_and_any_other_code_page_is_warned_of(load):
    title = "Der \u201cGru\u00df\u201d f\u00fcr JOS\u00c9\u2019S Caf\u00e9"
    with pytest.warns(UserWarning, match="Windows-1252"):
        assert load(f"title: {title}", "cp1252").title == title
    for name, encoding in (("\u0141ukasz", "cp1250"), ("\u0418\u0432\u0430\u043d", "cp1251")):
        with pytest.warns(UserWarning, match=r"read as Windows-1252.*save it as UTF-8"):
            load(f"title: {name}", encoding)


@pytest.mark.parametrize(
    ("written", "ends"),
    [
        ('">= 3"', (3, 5)),
        ('"<=2.5"', (1, 2.5)),
        ("\u2265 3", (3, 5)),
        ("At least 2 and at most 4", (2, 4)),
    ],
)
def test_a_condition_in_signs_guards_a_fact_with_an_empty_disclose(load, written, ends):
    [fact] = load(
        f"facts:\n- topic: a\n  text: B.\n  disclose:\n  when: {{trust: {written}}}"
    ).facts
    assert fact.is_guarded and (fact.when["trust"].at_least, fact.when["trust"].at_most) == ends


def test_combining_marks_are_parts_of_labels(load):
    labels = ("\u0917\u0941\u0938\u094d\u0938\u093e", "\u0e14\u0e35\u0e43\u0e08")
    assert load(f"taxonomy: [{', '.join(labels)}]").labels == labels


def test_an_editors_schema_key_is_ignored_and_allowed(load):
    case = {"$schema": "./scenario.schema.json", "persona": "rosa-okafor"}
    assert load(json.dumps(case), start="") == load("")
    jsonschema_rs.validate(file_schema("scenario"), case)
