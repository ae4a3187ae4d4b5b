"""Every command but `run`."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest


def test_list(cli):
    listing = cli("list", "--json").json
    assert "biopsy-results" in [row["name"] for row in listing["scenarios"]]
    assert "rosa-okafor" in [row["name"] for row in listing["personas"]]
    assert "Rosa Okafor" in cli("list").out


def test_check_reports_on_every_file(cli):
    Path("bad.yaml").write_text("persona: rosa-okafor\nturn: [A]\n")
    status, out, err = cli("check", "bad.yaml", "scene.yaml", "rosa-okafor")
    assert status == 2
    assert err == "Error: bad.yaml:2: turn: is not a known key. Did you mean 'turns'?\n"
    assert out.splitlines() == [
        "scene.yaml: a sound scenario (Rosa Okafor, 3 turns, 8 emotions).",
        "rosa-okafor: a sound persona (Rosa Okafor).",
    ]
    lines = cli("check", "bad.yaml", "scene.yaml", "--json").lines
    assert [line["valid"] for line in lines] == [False, True]


def test_sessions_fork_and_delete(cli, played):
    status, out, _ = cli("fork", played[:6], "--at", 1)
    fork = out.strip()
    assert status == 0
    listed = [(i["session"], i["turns"], i["forked_from"]) for i in cli("sessions", "--json").lines]
    assert listed == [(fork, 1, played), (played, 3, None)]
    assert fork in cli("sessions").out
    assert cli("delete", played, "--json").json == {"session": played, "deleted": True}
    assert "Good morning." in cli("show", fork).out
    assert cli("delete", fork).out == f"Deleted session {fork}.\n"
    assert cli("sessions").out == ""


def test_say_regenerate_and_set(cli, played):
    for _ in range(2):
        said = cli("say", played, "Sorry.", "--idempotency-key", "k", "--minutes", 5, "--json")
        assert (said.json["index"], said.json["minutes"], said.err) == (4, 5, "")
    cli.script(response="Something else.")
    assert "4  Doctor: Sorry.\n   Rosa: Something else." in cli("regenerate", played).out
    assert cli("say", played, "It rains.", "--event", "--json").json["kind"] == "event"
    assert cli("say", played, "Well.", "--no-reply", "--json").json["reply"] is None
    assert "feels: joy +3.00 to 4.0" in cli("set", played, "Joy=4").out


def test_carrying_on_with_other_settings_or_another_model_warns(cli, played):
    assert "'mode' is ignored" in cli("say", played, "Hello.", "--mode", "fast").err
    cli.model.name = "newer"
    assert "began on scripted, and this runs on newer" in cli("say", played, "Hello.").err


def test_follow_up(cli, played):
    later = cli("follow-up", played, "--minutes", 10_000, "--json").json
    assert (later["turns"], later["initial"]["anger"]) == ([], 1)
    assert cli("say", later["session"], "Hello again.", "--json").json["method"] == "reasoned"
    assert "Stop wasting my time." in cli.model.prompts("trigger")[-1]


def test_export_and_import(cli, played):
    assert cli("export", played, "-o", "s.json")[:2] == (0, "")
    assert cli("export", played).out == Path("s.json").read_text("utf-8")
    assert cli("import", "s.json", "--db", "other.db").out == f"{played}\n"
    assert cli("show", played, "--json", "--db", "other.db") == cli("show", played, "--json")


def test_a_spreadsheet_gets_no_formula(cli, played):
    for line in ("=1+1", "+1", " -2", "@SUM(A1)"):
        cli("say", played, "--", line)
    cli.script(response="=HYPERLINK(A1), she said.")
    cli("regenerate", played)
    cli("set", played, "fear=1")
    cli("export", played, "-o", "t.csv")
    rows = list(csv.DictReader(Path("t.csv").read_text("utf-8").splitlines()))
    assert [row["input"] for row in rows[4:8]] == ["'=1+1", "'+1", "'-2", "'@SUM(A1)"]
    assert rows[7]["reply"].startswith("'=")
    assert rows[8]["delta_fear"] == "-1.0"


def test_escapes_and_markup_stay_text(cli, played):
    odd = "[bold]A[/nothing] :smile: \x1b]0;title\x07\x9b2J\u202eB"
    text = cli("export", played).out
    for words in ("Stop wasting my time.", "Is that so?", "He was rude.", "A short talk"):
        text = text.replace(words, json.dumps(odd)[1:-1])
    Path("odd.json").write_text(text, "utf-8")
    session = cli("import", "odd.json").out.strip()
    results = [
        cli("sessions"),
        cli("show", session),
        cli("show", session, "--json"),
        cli("trace", session, "--full"),
        cli("trace", session, "--why", "anger"),
        cli("memory", session),
        cli("export", session, "--csv"),
        cli("say", played, odd),
        cli("check", odd),
    ]
    for _, out, err in results:
        assert "[bold]A[/nothing] :smile:" in out + err
        assert not set(out + err) & set("\x1b\x07\x9b\u202e")


def test_trace_why_goes_from_the_change_back_to_the_words(cli):
    cli.script(normative={"external_standards": {"rating": 1, "reason": "No doctor may say so."}})
    session = cli("run", "scene.yaml", "--json").json["session"]
    out = cli("trace", session, "--why", "Anger").out
    assert out.startswith("Turn 2: Stop wasting my time.")
    assert "Good morning" not in out
    for part in ("anger +1.00 to 2.00", "He was rude.", "No doctor may say so.", 'trigger: "Stop'):
        assert part in out
    [turn] = cli("trace", session, "--why", "anger", "--json").json["turns"]
    assert turn["changes"]["anger"]["cause"] == "He was rude."
    assert turn["appraisals"]["normative"]["ratings"]["external_standards"]["value"] == 1
    assert cli("trace", session, "--why", "joy").out.startswith("No turn moved joy")


def test_trace_filters_by_turn_and_node(cli, played):
    whole = cli("trace", played).out
    assert (whole.count("── critic ("), whole.count("no objection")) == (3, 3)
    assert "prompt:" not in whole
    one = cli("trace", played, "--turn", 2, "--node", "response").out
    assert "critic (" not in one
    assert all(part in one for part in ("prompt:", "settings:", "answer: Is that so?"))
    [turn] = cli("trace", played, "--turn", 2, "--node", "response", "--json").json["turns"]
    assert [run["calls"][0]["raw"] for run in turn["trace"]] == ["Is that so?"]


def test_replay_says_where_an_edited_prompt_diverges(cli, played):
    cli.script()
    assert cli("prompts", "mine").status == 0
    assert cli("prompts", "mine").status == 2
    same = cli("replay", played, "--prompts", "mine", "--timeout", 5)
    assert (same.status, "3 turns came out the same" in same.out) == (0, True)
    with Path("mine/critic.md").open("a") as file:
        file.write("\nBe harsh.\n")
    result = cli("replay", played, "--prompts", "mine", "--json")
    assert (result.status, result.json["divergence"]["node"]) == (1, "critic")
    assert "+Be harsh." in result.err
    assert cli.model.prompts() == []


def test_replay_on_a_model_shows_both_trajectories(cli, played):
    cli.script(integration={})
    assert "2.0 | 1.0" in cli("replay", played, "--model", "scripted").out
    both = cli("replay", played, "--mode", "fast", "--json").json
    assert both["session"] != both["original"]["session"] == played


def test_panas(cli, played):
    cli.script(panas={"hostile": 5})
    result = cli("panas", played, "--at", 2, "--json").json
    assert (result["turn"], result["negative"], len(result["items"])) == (2, 32, 20)
    assert "positive 30, negative 32" in cli("panas", played).out


def test_memory(cli, played):
    result = cli("memory", played, "--json", "-o", "m.graphml").json
    assert "turn-2" in [memory["id"] for memory in result["memories"]]
    assert result["influential"]
    assert ElementTree.parse("m.graphml").getroot().tag.endswith("graphml")


def test_chat(cli):
    typed = (
        b"Stop wasting my time.\n\n/why\n/state\n/again\n/event A bell.\n/undo\n/quit\nUnsaid.\n"
    )
    status, out, err = cli("chat", "scene.yaml", typed=typed)
    assert status == 0
    assert out.count("Rosa: Is that so?") == 2
    assert all(part in out for part in ("He was rude.", "anger 2.0", "[A bell.]"))
    undone, first = cli("sessions", "--json").lines
    assert (undone["turns"], first["turns"]) == (1, 2)
    assert err.endswith(f"chat --resume {undone['session']}\n")
    resumed = cli("chat", "--resume", undone["session"], "--json", typed=b"/set fear=4\nHello.\n")
    assert [turn["index"] for turn in resumed.lines] == [2, 3]


def test_chat_with_a_persona_outlasts_bad_lines(cli):
    result = cli("chat", "rosa-okafor", "--json", typed=b"/what\n/event\n/set fear\nCaf\xe9.\n")
    assert (result.status, result.err.count("Error: ")) == (1, 3)
    assert result.json["input"] == "Caf\ufffd."


def test_commands_that_ask_no_model_ignore_a_wrong_one(cli, played, monkeypatch):
    monkeypatch.setenv("CPM_MODEL", "nowhere")
    assert [cli(name, played).status for name in ("show", "trace", "replay", "panas")] == [
        0,
        0,
        0,
        2,
    ]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("", "required"),
        ("run", "SCENARIO"),
        ("run scene.yaml --trials 0", "at least 1"),
        ("run scene.yaml --trials many", "whole number"),
        ("run scene.yaml --trials 999999", "Lower --trials"),
        ("run scene.yaml --mode quick", "invalid choice"),
        ("run scene.yaml --prices cheap", "two or three numbers"),
        ("run scene.yaml --node-model critik=x", "Did you mean 'critic'"),
        ("run absent.yaml", "does not exist"),
        ("chat scene.yaml --resume ID", "not both"),
        ("show 0000000", "no session"),
        ("fork ID --at 4", "from 0 to 3"),
        ("trace ID --turn 4", "no turn 4"),
        ("trace ID --node critik", "Did you mean 'critic'"),
        ("trace ID --why angr", "Did you mean 'anger'"),
        ("set ID fear", "LABEL=VALUE"),
        ("set ID fear=nan", "finite"),
        ("export ID -o absent/s.json", "cannot be written"),
        ("import scene.yaml", "not a whole JSON file"),
    ],
)
def test_bad_input_is_status_2_with_one_line_on_standard_error(cli, played, command, message):
    status, out, err = cli(*command.replace("ID", played).split())
    assert (status, out) == (2, "")
    [line] = err.splitlines()
    assert line.startswith("Error: ")
    assert message in line


def test_a_damaged_database_is_status_1(cli):
    status, out, err = cli("sessions", "--db", "scene.yaml")
    assert (status, out) == (1, "")
    assert "scene.yaml is damaged, or is not a database" in err
