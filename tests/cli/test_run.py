import csv
import json
import re
from pathlib import Path

import pytest

from cpm_graph import Engine, ModelAnswerError, ModelSetupError
from tests.cli.conftest import SCENE


def stored_lengths(cli):
    return sorted(info["turns"] for info in cli("sessions", "--json").lines)


def test_a_run_reads_turn_by_turn(cli):
    status, out, err = cli("run", "scene.yaml")
    assert (status, err) == (0, "")
    assert "1  Doctor: Good morning.\n   Rosa: Is that so?\n" in out
    assert "feels: anger +1.00 to 2.0\n   expected: anger up (met)\n" in out
    assert "3  [The door opens.]" in out
    assert "anticipation" in out.partition("The door opens.")[2]
    assert out.endswith("1 of 1 expectations met.\n")


def test_run_show_and_replay_print_the_same_shape(cli):
    ran = cli("run", "scene.yaml", "--json")
    assert (ran.status, ran.err) == (0, "1 of 1 expectations met.\n")
    shown, replayed = (cli(name, ran.json["session"], "--json") for name in ("show", "replay"))
    assert shown.json == ran.json
    for result in (ran, replayed):
        assert result.json["initial"]["fear"] == 2
        _, rude, event = result.json["turns"]
        assert (rude["index"], rude["input"]) == (2, "Stop wasting my time.")
        assert rude["trigger"]["span"] == rude["input"]
        assert list(rude["appraisals"]) == ["relevance", "implication", "coping", "normative"]
        assert (rude["delta"]["anger"], rude["emotions"]["anger"]) == (1, 2)
        assert (rude["critic"]["verdict"], rude["critic"]["revisions"]) == ("accepted", 0)
        assert (rude["reply"], event["reply"]) == ("Is that so?", None)
        assert event["delta"]["anger"] == 0 > event["decay"]["anger"]


def test_a_missed_expectation_is_status_1(cli):
    cli.script(integration={})
    status, out, _ = cli("run", "scene.yaml")
    assert status == 1
    assert "anger up (MISSED)" in out


def test_an_ending_cuts_the_script_short_and_misses_what_was_left(cli):
    ending = "endings: {name: leaves, when: {fear: at least 2}, text: She goes.}"
    Path("scene.yaml").write_text(SCENE + ending)
    status, out, _ = cli("run", "scene.yaml")
    assert status == 1
    assert "ending (leaves): She goes." in out
    assert "wasting" not in out


def test_options_reach_the_engine(cli):
    turns = cli("run", "scene.yaml", "--json", "--no-reply", "--mode", "fast").json["turns"]
    assert [turn["reply"] for turn in turns] == [None] * 3
    assert cli.model.prompts("relevance") == cli.model.prompts("response") == []
    paper = cli("run", "scene.yaml", "--json", "--preset", "paper", "--prices", "1,2").json
    assert paper["turns"][-1]["emotions"]["anger"] == 2
    assert paper["usage"]["cost"] > 0


def test_a_failed_appraiser_is_null_and_logged_to_standard_error(cli):
    cli.script(coping=ModelAnswerError("It refused."))
    result = cli("run", "scene.yaml", "--json")
    assert result.json["turns"][0]["appraisals"]["coping"] is None
    assert "It refused." in result.err


def test_verbose_logs_leave_the_json_clean(cli):
    result = cli("run", "scene.yaml", "--json", "-v")
    assert len(result.json["turns"]) == 3
    assert "node finished" in result.err


def test_trials_of_several_scenarios_come_in_order(cli):
    Path("other.yaml").write_text("persona: rosa-okafor\ntitle: Other\nturns: Hello.")
    result = cli("run", "scene.yaml", "other.yaml", "--trials", 2, "--json", "--csv", "all.csv")
    assert [line["title"] for line in result.lines] == ["A short talk"] * 2 + ["Other"] * 2
    assert result.err == "2 of 2 expectations met.\n"
    rows = list(csv.DictReader(Path("all.csv").read_text("utf-8").splitlines()))
    assert [row["turn"] for row in rows] == list("012301230101")
    assert (rows[2]["anger"], rows[2]["delta_anger"]) == ("2.0", "1.0")
    assert len({row["session"] for row in rows}) == 4


def test_a_batch_prints_each_session(cli):
    status, out, _ = cli("run", "scene.yaml", "--trials", 2)
    assert (status, out.count("A short talk (session ")) == (0, 2)


def test_an_interrupted_batch_carries_on_and_pays_for_no_turn_twice(cli):
    command = ("run", "scene.yaml", "--trials", 3, "--jobs", 1, "--json")
    cli.script(response=["A.", "B.", "C.", ModelSetupError("The key has expired.")])
    stopped = cli(*command)
    assert stopped.status == 1
    assert "The key has expired." in stopped.err
    assert "The same command carries it on." in stopped.err
    assert stored_lengths(cli) == [0, 1, 3]

    cli.script()
    finished = cli(*command)
    assert (finished.status, len(finished.lines)) == (0, 3)
    assert "Carrying on" in finished.err
    assert stored_lengths(cli) == [3, 3, 3]
    assert len(cli.model.prompts("trigger")) == 5

    assert "Carrying on" not in cli(*command).err
    assert stored_lengths(cli) == [3] * 6


@pytest.mark.parametrize(("again", "lengths"), [((), [3]), (("--fresh",), [1, 3])])
def test_ctrl_c_keeps_the_finished_turns(cli, again, lengths):
    def interrupt(prompt):
        raise KeyboardInterrupt

    cli.script(response=["First.", interrupt])
    assert cli("run", "scene.yaml").status == 130
    cli.script()
    status, out, _ = cli("run", "scene.yaml", *again)
    assert (status, "Rosa: First." in out) == (0, not again)
    assert stored_lengths(cli) == lengths


def test_one_sessions_failure_leaves_the_others_running(cli):
    cli.script(response=[ModelAnswerError("It refused."), "A.", "B."])
    result = cli("run", "scene.yaml", "--trials", 2, "--jobs", 1, "--json")
    assert (result.status, len(result.json["turns"])) == (1, 3)
    assert "1 of 2 sessions stopped" in result.err


def test_a_dry_run_asks_and_stores_nothing(cli):
    one = cli("run", "scene.yaml", "--dry-run", "--json").json
    ten = cli("run", "scene.yaml", "--dry-run", "--json", "--trials", 10).json
    assert (ten["sessions"], ten["estimate"]["calls"]) == (10, 10 * one["estimate"]["calls"])
    assert "Estimate for 1 session:" in cli("run", "scene.yaml", "--dry-run").out
    assert (cli.model.prompts(), stored_lengths(cli)) == ([], [])


def test_a_bad_file_stops_a_batch_before_it_starts(cli):
    Path("idle.json").write_text(json.dumps({"persona": "rosa-okafor"}))
    status, out, err = cli("run", "scene.yaml", "idle.json")
    assert (status, out) == (2, "")
    assert "idle.json has no 'turns'" in err
    assert cli.model.prompts() == []


@pytest.mark.parametrize("trials", [1, 2], ids=["streamed", "whole"])
def test_a_terminal_gets_lines_that_break_between_words(cli, monkeypatch, trials):
    monkeypatch.setattr("cpm_graph.cli.terminal._PIPED_WIDTH", 40)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    cli.script(response="I would rather you told me plainly what the laboratory found in there.")
    out = re.sub(r"\x1b\[[\d;]*m", "", cli("run", "scene.yaml", "--trials", trials).out)
    assert (
        "   Rosa: I would rather you told me\n   plainly what the laboratory found in\n   there.\n"
        in out
    )


def test_expectations_are_judged_after_emotions_are_set_by_hand(cli):
    with Engine(cli.model) as engine:
        session = engine.start("scene.yaml")
        session.set_emotions({"joy": 2})
        for _ in session.play():
            pass
    _, *played = cli("show", session.id, "--json").json["turns"]
    wanted = [len(line.expect) for line in session.scenario.turns]
    assert [len(turn["expect"]) for turn in played] == wanted and any(wanted)


def test_a_run_whose_database_is_gone_starts_afresh_and_says_so(cli):
    cli.script(response=["First.", ModelSetupError("No key.")])
    assert cli("run", "scene.yaml", "--db", "own.db").status == 1
    Path("own.db").unlink()
    cli.script()
    said = cli("run", "scene.yaml", "--db", "own.db").err
    assert "starts afresh" in said and "Carrying on" not in said
