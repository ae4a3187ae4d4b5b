"""The harness computes what it says. The model is scripted, so no figure here is one of quality."""

import csv
import json

import numpy as np
import pytest

from cpm_graph import InputError
from cpm_graph.concurrency import blocking
from cpm_graph.testing import ScriptedModel
from evals import judge, new_stories, raters
from evals.__main__ import main, run
from evals.baselines import METHODS
from evals.baselines.negotiator import Policy
from evals.fit.heads import fit_chance, fit_rating
from evals.lab import Lab
from evals.loopback import Loopback
from evals.meter import Meter
from evals.stats import fleiss_kappa, mean
from evals.studies.emotionbench import ITEMS
from evals.studies.probes import load
from tests.server.conftest import latest


@pytest.fixture
def lab(public):
    return lambda model, **more: Lab(model, cache=None, data=public, out=public / "out", **more)


def row(findings, start):
    return next(line for line in findings.text.splitlines() if line.startswith(f"| {start}"))


def test_intervals_resample_whole_clusters():
    values = [0] * 50 + [1] * 50
    assert mean(values, values) == (0.5, 0, 1)
    assert 0.35 < mean(values).low < 0.5


def test_kappa_is_one_for_agreement_and_negative_for_opposition():
    assert (fleiss_kappa(["aa", "bb"]), fleiss_kappa(["ab", "ba"])) == (1, -1)


def test_probe_splits_share_no_persona_and_hold_each_kind_equally():
    splits = [load(name) for name in ("tuning", "test", "fresh")]
    names = [{probe.scenario.persona.name for probe in split} for split in splits]
    assert sum(map(len, names)) == len(set.union(*names)) >= 30
    assert not {probe.scenario.persona.name for probe in load("hard")} & (names[1] | names[2])
    for split in splits:
        assert set(np.unique([p.kind for p in split], return_counts=True)[1]) == {len(split) / 7}


def test_a_model_that_never_moves_passes_the_routine_probes_alone(lab):
    found = run("probes", lab(ScriptedModel(), limit=14, only=["full", "fast"]))
    assert row(found, "routine") == "| routine | 2 | 2 | 2 |"
    assert row(found, "all").startswith("| all, % | 14 | 14.3")


def test_envent_correlates_each_check_in_its_own_direction(lab):
    def rate(check):
        return lambda prompt: {check: 5 if "won" in latest(prompt) else 1}

    model = ScriptedModel(relevance=rate("pleasantness"), normative=rate("internal_standards"))
    found = run("envent", lab(model))
    assert "| pleasantness | 1.00" in row(found, "pleasantness")
    assert "| internal_standards | -1.00" in row(found, "standards")
    assert "| urgency | 0.00" in row(found, "urgency")


def test_emotionbench_sets_our_change_beside_peoples(lab):
    found = run("emotionbench", lab(ScriptedModel(integration=dict.fromkeys(ITEMS, 1))))
    assert row(found, "Change in negative").count("+10.0 (+10.0 to +10.0)") == 2
    assert row(found, "Item error").startswith("| Item error | 0.000")


def test_maia_predicts_before_it_sees_the_reply(lab):
    model = ScriptedModel(integration=lambda p: {"anger": 0.8 if "lost" in latest(p) else -0.8})
    assert "| cpm-graph | 1.000" in run("maia", lab(model)).text
    assert not any("HIDDEN" in p for p in model.prompts("trigger") if "lost" in latest(p))


def test_stories_run_with_and_without_the_norm(lab, public):
    model = ScriptedModel(
        norm={"norm": "NORM"}, panas=lambda p: {"upset": 5} if "NORM" in p else {}
    )
    assert "+2.0 (+2.0 to +2.0)" in row(run("stories", lab(model)), "the norm's effect")
    assert (public / "out" / "stories.png").read_bytes().startswith(b"\x89PNG")


def test_a_missing_data_set_says_where_to_read_about_it():
    with pytest.raises(InputError, match=r"docs/evidence\.md"):
        run("maia", Lab(ScriptedModel(), cache=None))


@pytest.mark.parametrize(
    ("study", "file", "damage", "named"),
    [
        ("envent", "crowd-envent/enVent_val_Data.csv", (b",5,", b",five,"), "val_Data.*five"),
        ("envent", "crowd-envent/enVent_gen_Data.csv", (b"urgency", b"haste"), "no header"),
        ("emotionbench", "emotionbench/crowd.xlsx", (b"PK", b"XX"), "not a zip"),
        ("maia", "maia-dqe/de_client_02_a.json", (b"floor", b"side"), "02_a.json.*lacks 'floor'"),
        ("stories", "five-scene-stories/situations.csv", (b"~", b" "), "no story"),
    ],
)
def test_data_of_another_shape_is_refused_by_name(lab, public, study, file, damage, named):
    (public / file).write_bytes((public / file).read_bytes().replace(*damage))
    with pytest.raises(InputError, match=named):
        run(study, lab(ScriptedModel()))


def test_the_negotiator_follows_its_payoffs_and_then_its_hidden_model():
    policy = Policy(seed=0)
    assert policy.respond("joy") == "joy"
    assert [policy.respond("surprise") for _ in range(3)] == ["surprise"] * 3
    assert policy.respond("sadness") in ("sadness", "neutral")
    assert policy.respond("fear") == "neutral"
    # Three of the last five are now negative, and its payoffs would never answer with anger.
    assert policy.respond("anger") == "anger"


def test_a_fit_keeps_the_theorys_signs_and_finds_a_telling_word():
    contrary = [({"goal_support": x}, float(x < 0)) for x in (-1, -0.5, 0.5, 1)]
    assert fit_chance("favourable", contrary, ridge=1).weights == {}
    head = fit_rating(
        "urgency", [({"it is scary": 3.0 * (n % 2)}, 1 + 4 * (n % 2)) for n in range(400)]
    )
    assert head.logit({"it is scary": 3}) > 4.5 > 1.5 > head.logit({})


@pytest.fixture
def runs(lab, public):
    found = run("trials", lab(Meter(), method="readout", limit=2))
    assert all(row(found, f"{method} |") for method in METHODS)
    return str(public / "out" / "runs.json")


def blank_judge(received):
    return blocking(Meter().send(received.request))


def test_the_judge_runs_over_http_warns_hides_rationales_and_swaps(runs, tmp_path, capsys):
    common = [runs, "--limit", "3", "--cache", str(tmp_path / "cache.db")]
    with Loopback(hook=blank_judge) as server:
        common += ["--base-url", server.url, "--judge", "meter", "--judge", "other"]
        judge.main([*common, "--methods", "full", "--rationales", "none"])
        scored, asked = capsys.readouterr(), len(server.requests)
        judge.main([*common, "--pair", "full", "chain-of-thought", "--rationales", "cut"])
    assert "meter made these runs" in scored.err
    assert "| other | full | 3 | 3.00" in scored.out
    assert "agree on Overall" in scored.out
    prompts = [request.body["messages"][-1]["content"] for request in server.requests]
    assert not any("Rationale" in prompt for prompt in prompts[:asked])
    first, swapped = (
        p.partition("Update A:")[2].split("Update B:")[0] for p in prompts[asked:][:2]
    )
    assert ("Trigger:" in first, "Trigger:" in swapped) == (True, False)
    assert max(len(line.split()) for line in first.splitlines() if "Rationale" in line) <= 31


def test_a_packet_is_blind_and_its_tally_follows_the_key(runs, tmp_path, capsys):
    out = tmp_path / "packet"
    raters.main(["packet", runs, "--pair", "full", "zero-shot", "--out", str(out)])
    key = json.loads((out / "key.json").read_text())
    header, *items = csv.reader((out / "sheet.csv").open(encoding="utf-8-sig"))
    assert "zero-shot" not in str(items)
    assert {shown["a"] for shown in key.values()} == {"full", "zero-shot"}
    with (out / "filled.csv").open("w", newline="") as file:
        answers = [[*item[:-1], "AB"[key[item[0]]["b"] == "full"]] for item in items]
        csv.writer(file, delimiter=";").writerows([["My ratings"], [], header, *answers])
    raters.main(["tally", str(out / "key.json"), str(out / "filled.csv")])
    assert "| full | 100.0" in capsys.readouterr().out


def test_new_stories_take_two_steps_and_can_be_read_back(tmp_path, capsys):
    (file := tmp_path / "situations.txt").write_text("Fear|A dog runs at you.\n")
    with Loopback(hook=blank_judge) as server:
        new_stories.main([str(file), "--model", "m", "--base-url", server.url])
    assert len(server.requests) == 2
    assert capsys.readouterr().out.splitlines()[1].count("~") == 4


def test_one_command_estimates_caches_and_compares_backbones(tmp_path, capsys):
    with Loopback() as server:
        command = ["probes", "--only", "fast", "--limit", "2", "--base-url", server.url]
        command += ["--model", "a", "--model", "b", "--out", str(tmp_path)]
        command += ["--cache", str(tmp_path / "cache.db")]
        assert main([*command, "--dry-run", "--prices", "1,1"]) == 0
        assert ("| probes | 2 |" in capsys.readouterr().out, server.requests) == (True, [])
        assert main(command) == main(command) == 0
    assert len(server.requests) == 4
    assert "| Figure | a | b |" in (tmp_path / "backbones.md").read_text()


def test_lines_are_played_in_their_talks_and_scored_by_kind(lab):
    model = ScriptedModel()
    found = run("lines", lab(model, split="tuning", limit=3, only=["full"]))
    assert row(found, "bad_news").endswith("| 0 |")
    routine = row(found, "routine").split("|")
    assert routine[2] == routine[3]
    assert "Nothing has been said" not in model.prompts("trigger")[1]


def test_news_that_moves_less_again_and_a_rating_that_counts_are_seen(lab):
    def steps(prompt):
        line = latest(prompt).split("\n")[1]
        return {
            "fear": 0.25 if prompt.count(line) > 1 else 1,
            "anger": int("cause_other 5" in prompt),
        }

    options = {"split": "tuning", "limit": 2}
    assert (
        "| 1.00 | 0.25 | 100.0"
        in run("again", lab(ScriptedModel(integration=steps), **options)).text
    )
    found = run("theory", lab(ScriptedModel(integration=steps), **options))
    assert "| +1.00 " in row(found, "cause_other") and "| +0.00 " in row(found, "control")
