"""The commands for reports, groups, counterparts and towns."""

from pathlib import Path

from tests.world.test_town import first


def test_report_writes_one_file_and_needs_no_model_for_a_second(cli, monkeypatch):
    session = cli("run", "biopsy-results", "--json").json["session"]
    assert cli("report", session, "-o", "r.html").status == 0
    monkeypatch.delenv("CPM_MODEL")
    again = cli("report", session)
    assert again.out == Path("r.html").read_text()
    assert "Skills: SPIKES" in again.out
    assert "screening letters" not in again.out


def test_a_group_runs_and_chats(cli):
    played = cli("run", "two-parents", "--json")
    assert (played.status, len(played.json["rounds"])) == (1, 3)
    assert "1 of 3 expectations" in played.err
    chat = cli(
        "chat", "--resume", played.json["group"], typed=b"/aside Nadia Stop wasting time.\n/undo\n"
    )
    assert chat.status == 0
    assert "(to Nadia): Stop wasting time.\n   Nadia feels: anger +1.00" in chat.out
    assert "after round 3" in chat.err


def test_spar_runs_unscripted(cli):
    turns = cli("spar", "missed-repair", "--turns", 2, "--json").json["turns"]
    assert [turn["input"] for turn in turns] == ["Is that so?"] * 2


def test_a_world_runs_resumes_replays_reports_and_is_deleted(cli):
    cli.script(choice=first)
    began = cli("world", "small-town", "--ticks", 1, "--json").json
    assert {"name", "place", "plan", "emotions"} <= set(began["residents"][0])
    town = began["world"]
    later = cli("world", "--resume", town, "--say", "Jude", "Stop wasting time.", "--ticks", 1)
    assert "user to Jude" in later.out
    again = cli("world", "--replay", town, "--json").json
    assert (again["tick"], again["divergence"]) == (2, None)
    assert "Who told whom" in cli("report", town).out
    assert cli("check", "small-town", "two-parents").out.count("a sound") == 2
    assert cli("world", "--delete", town).status == 0
    assert cli("world", "--list").out == cli("sessions", "--json").out == ""


def test_a_script_outlasts_the_members_who_walk_out(cli):
    leaves = "endings: {name: leaves, when: {anger: at least 1.5}, text: Gone.}"
    Path("g.yaml").write_text(
        f"user_role: GP\nmembers:\n- {{persona: rosa-okafor, {leaves}}}\n"
        f"- {{persona: {{name: Al, role: r, background: b}}, {leaves}}}\n"
        "turns: [Stop wasting time., {say: Wait., expect: {Al: {anger: same}}}]\n"
    )
    played = cli("run", "g.yaml")
    assert played.status == 1
    assert "GP: Stop" in played.out
    assert "0 of 1 expectations" in played.out
