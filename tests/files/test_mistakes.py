"""A mistake gets its file, its line and what to do."""

import re

import pytest

from cpm_graph import InputError, NotFoundError, load_persona, load_scenario
from cpm_graph.files.document import MAX_DEPTH, MAX_VALUES
from cpm_graph.files.text import MAX_FILE_BYTES

START = "persona: rosa-okafor\n"
# What follows START, the line of the mistake, and a part of the message.
MISTAKES = {
    "misspelt key": ("seting: A room.", 2, "Did you mean 'setting'?"),
    "spaced key": ("user role: nurse", 2, "Did you mean 'user_role'?"),
    "inner key": ("turns:\n- say: A\n  expects: {joy: up}", 4, "Did you mean 'expect'?"),
    "repeated key": ("title: A\n\nTitle: B", 4, "given on line 2 too"),
    "repeated label": ("emotions:\n  fear: 2\n  Fear: 3", 4, "given on line 3 too"),
    "unknown label": ("emotions:\n  joy: 2\n  angr: 3", 4, "Did you mean 'anger'?"),
    "expected label": ("turns:\n- A\n- say: B\n  expect: {glee: up}", 5, "not in the taxonomy"),
    "direction": ("turns:\n- say: A\n  expect: {joy: upp}", 4, "Did you mean 'up'?"),
    "range": ("emotions: {fear: 7}", 2, "less than or equal to 5"),
    "word for a number": ("emotions: {fear: high}", 2, "should be a number"),
    "decimal comma": ("emotions:\n  fear: 2,5", 3, "such as 2.5"),
    "not finite": ("emotions: {fear: nan}", 2, "finite"),
    "no value": ("emotions:\n  fear:", 3, "is empty"),
    "list for labels": ("emotions: [fear]", 2, "such as {fear: 3}"),
    "taxonomy": ("taxonomy: plutchick", 2, "Did you mean 'plutchik'?"),
    "own label twice": ("taxonomy: [guilt, Guilt]", 2, "'guilt' twice"),
    "own label": ("taxonomy:\n- guilt\n- name: dread\n  half_life: 0", 5, "greater than 0"),
    "dynamics": ("dynamics: gradual", 2, "Did you mean 'graded'?"),
    "colon in a line": ("turns:\n- A\n- Listen: it is bad.", 4, "double quotes"),
    "colon in a value": ("setting: A room: small.", 2, "double quotes"),
    "hash in a line": ("turns:\n- Your order #123 is late.", 3, "double quotes"),
    "stage direction": ("turns:\n- *sighs* Well.", 3, "double quotes"),
    "bracket": ("turns:\n- [pause]", 3, "double quotes"),
    "open quote": ('opening: "Hello\nturns:\n- A', 2, "double quotes"),
    "tab": ("turns:\n\t- A", 3, "spaces, not tabs"),
    "indentation": ("turns:\n  - say: A\n   minutes: 2", 4, "indentation"),
    "empty item": ("turns:\n- A\n-\n- B", 4, "is empty"),
    "say and event": ("turns:\n- {say: A, event: B}", 3, "not both"),
    "condition": ("facts:\n- topic: a\n  text: B\n  when: {trust: 3}", 5, "'at least 3'"),
    "no condition": ("facts:\n- {topic: a, text: B, disclose: guarded}", 3, "both or neither"),
    "topic twice": ("facts:\n- {topic: a, text: B}\n- {topic: a, text: C}", 4, "Rename one"),
    "ending": ("endings:\n- name: leaves\n  text: She goes.", 3, "needs a condition"),
    "tag": ("title: !!python/name:os.getcwd", 2, "tags are not read"),
    "two documents": ("---\npersona: rosa-okafor", 3, "second document"),
    "control character": ("title: A\nsetting: B\x07", 3, "control character"),
    "long line": (f"opening: {'x' * 4001}", 2, "at most 4000 characters"),
    "nesting": ("title: " + "[" * 100_000, 2, f"more than {MAX_DEPTH} levels"),
    "many values": ("turns: [" + "a," * MAX_VALUES + "]", 2, f"more than {MAX_VALUES:,} values"),
    "aliases that multiply": (
        "title: [&a0 x, " + ", ".join(f"&a{n + 1} [*a{n}, *a{n}]" for n in range(60)) + "]",
        2,
        f"more than {MAX_VALUES:,} values",
    ),
}


@pytest.mark.parametrize(("text", "line", "advice"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_placed_and_explained(tmp_path, text, line, advice):
    (file := tmp_path / "scene.yaml").write_text(START + text + "\n")
    with pytest.raises(InputError, match=f"^{re.escape(str(file))}:{line}: .*{re.escape(advice)}"):
        load_scenario(file)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(b"", ":1: .*needs at least: persona", id="empty"),
        pytest.param(b"- A\n- B\n", ":1: .*keys with values", id="list"),
        pytest.param(b"title: A\n", ":1: persona: is missing", id="no persona"),
        pytest.param(b"\npersona: rosa-okafo\n", ":2: .*Did you mean 'rosa-okafor'", id="name"),
        pytest.param(b"\npersona: gone.yaml\n", ":2: .*gone.yaml does not exist", id="path"),
        pytest.param(b'persona: "a\\0"\n', ":1: .*not a file's path", id="null"),
        pytest.param(b"name: A\nrole: B\n", ":1: is a persona, not a scenario", id="persona"),
        pytest.param(b"PK\x03\x04" + bytes(range(255)), ":1: .*not text", id="Word"),
        pytest.param(b'{\n"title": "A"\n"brief": "B"}', ":3: .*Check the commas", id="JSON comma"),
        pytest.param(b"#" * (MAX_FILE_BYTES + 1), " is over the limit of 4 MB", id="size"),
        pytest.param(b" " * (MAX_FILE_BYTES - 1) + b"x", ":1: .*keys with values", id="blanks"),
    ],
)
def test_a_file_that_is_no_scenario(tmp_path, data, message):
    (file := tmp_path / "scene.yaml").write_bytes(data)
    with pytest.raises(InputError, match=re.escape(str(file)) + message):
        load_scenario(file)


def test_several_mistakes_come_at_once_and_in_the_personas_own_file(tmp_path):
    (tmp_path / "ana.yaml").write_text("name: Ana\nrole: cook\nbaseline: {fear: 0}\n")
    (tmp_path / "scene.yaml").write_text("persona: ana.yaml\n")
    with pytest.raises(InputError) as caught:
        load_scenario(tmp_path / "scene.yaml")
    assert str(caught.value).splitlines() == [
        f"{tmp_path}/ana.yaml:1: background: is missing. Add it.",
        f"{tmp_path}/ana.yaml:3: baseline.fear: should be greater than or equal to 1",
    ]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mine", "Did you mean 'mine.yml'"),
        ("biopsy-results.yaml", "Did you mean 'biopsy-results'"),
        ("biopsy-result", "Did you mean 'biopsy-results'"),
        ("rosa-okafor", "is a persona, not a scenario"),
    ],
)
def test_a_name_that_is_nearly_right(tmp_path, monkeypatch, name, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yml").touch()
    with pytest.raises(NotFoundError, match=message):
        load_scenario(name)


def test_a_folder_cannot_be_read(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        load_persona(tmp_path)


def test_a_baseline_outside_the_taxonomy_is_ignored_with_a_warning(make_engine, tmp_path):
    (file := tmp_path / "scene.yaml").write_text(START + "taxonomy: [fear, guilt]\n")
    with pytest.warns(UserWarning, match="'trust'"):
        assert make_engine().start(file).initial == {"fear": 2, "guilt": 1}
