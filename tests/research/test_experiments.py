"""Experiments: run once each, resumed, shared, tabled and compared."""

import json
import re
import signal
import subprocess
import sys
import threading
import zlib
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from scipy.stats import ttest_rel

from cpm_graph import Engine, InputError, ModelUnavailableError
from cpm_graph.research import compare, load_experiment, results_of, run_experiment, tables
from cpm_graph.research.tidy import COLUMNS
from cpm_graph.testing import ScriptedModel
from evals.loopback import Loopback, Raw
from tests.research.conftest import read
from tests.server.conftest import latest

PLAN = """\
scenarios: [{scenarios}]
repeats: 2
seed: 5
metadata: {{Lab: north}}
"""


def by_the_line(prompt):
    """Deterministic, different for each line, and angrier in someone who is `touchy`."""
    size = zlib.crc32(latest(prompt).encode()) % 50 / 100
    return {"fear": size, "anger": (0.6 + size / 5) * ("touchy" in prompt)}


def model():
    return ScriptedModel(integration=by_the_line, response="Is that so?")


@pytest.fixture
def plan(here):
    def write(more, scenarios=4):
        for n in range(scenarios):
            turns = [{"say": f"Line {n}.", "expect": {"anger": "same"}}, f"And {n} again."]
            (here / f"s{n}.json").write_text(json.dumps({"persona": "rosa-okafor", "turns": turns}))
        names = ", ".join(f"s{n}.json" for n in range(scenarios))
        (here / "study.yaml").write_text(PLAN.format(scenarios=names) + more)
        return "study.yaml"

    return write


TWO = "conditions: [Plain, {name: touchy, persona: {traits: [touchy]}}]\n"


def compared(file, speaker=None):
    name = run_experiment(file, model=speaker or model(), mode="fast", norms=False)
    with Engine(model()) as engine:
        return compare(results_of(engine, name)), tables(results_of(engine, name))


def test_a_planted_difference_is_found_with_scipys_interval_and_no_other_is(plan):
    found, made = compared(plan(TWO))
    rows = {row["measure"]: row for row in found.differences.rows}
    assert (rows["anger"]["differs"], rows["fear"]["differs"]) == (True, False)
    assert (rows["expectations_met"]["baseline"], rows["expectations_met"]["mean"]) == (1, 0)
    anger = made["emotions"].to_pandas().query("emotion == 'anger' and turn > 0")
    means = anger.groupby(["condition", "scenario"]).intensity.mean()
    interval = ttest_rel(means["touchy"], means["Plain"]).confidence_interval()
    assert (rows["anger"]["low"], rows["anger"]["high"]) == pytest.approx(interval, abs=1e-5)
    assert rows["anger"]["n"] == 4 and rows["seconds"]["differs"] is None


def test_a_condition_does_not_differ_from_itself_even_on_a_noisy_model(plan):
    draws = iter(range(10**6))
    noisy = ScriptedModel(integration=lambda _: {"fear": zlib.crc32(b"%d" % next(draws)) % 9 / 10})
    found, _ = compared(plan("conditions: [a, b]\nreplies: false\n", scenarios=6), noisy)
    [fear] = [row for row in found.differences.rows if row["measure"] == "fear"]
    assert fear["low"] < 0 < fear["high"]
    assert not any(row["differs"] for row in found.differences.rows)


def test_one_scenario_is_compared_over_its_repeats(plan):
    found, _ = compared(plan(TWO, scenarios=1))
    assert (found.unit, found.differences.rows[0]["n"]) == ("repeat", 2)


def test_the_command_estimates_runs_writes_and_fails_on_a_threshold(cli, plan):
    cli.script(integration=by_the_line)
    file = plan(f"{TWO}thresholds: [{{measure: Expectations met, max_drop: 0.1}}]\n", scenarios=2)
    assert "touchy: 4 trials to run" in cli("experiment", file, "--dry-run").out
    assert cli("experiment", file, "--prices", "9,9", "--max-cost", "0.001").status == 2
    assert not cli.model.prompts()
    done = cli("experiment", file, "-o", "out", "--format", "parquet", "--prices", "1,2")
    assert done.status == 1
    assert "Under touchy, expectations_met differs from Plain by -1, which is below" in done.err
    assert Path("out/trajectories.png").read_bytes().startswith(b"\x89PNG")
    sessions = pd.read_parquet("out/sessions.parquet")
    assert set(sessions.meta_lab) == {"north"} and sessions.seed.nunique() == 4
    assert json.loads(sessions.versions[0])["cpm_graph"]
    calls = pd.read_parquet("out/calls.parquet")
    assert len(calls) == sessions.calls.sum() == len(cli.model.prompts())
    assert calls.cost.sum() == pytest.approx(sessions.cost.sum())
    assert cli("compare", file, "--baseline", "touchy").status == 0
    assert cli("tables", "study", "-o", "csv").status == 0
    for name in COLUMNS:
        as_csv, as_parquet = pd.read_csv(f"csv/{name}.csv"), pd.read_parquet(f"out/{name}.parquet")
        assert (list(as_csv), len(as_csv)) == (list(as_parquet), len(as_parquet))
    assert Counter(row["met"] for row in read("csv/emotions.csv"))["TRUE"] == 4


def test_only_what_changed_or_failed_runs_again(plan):
    failing = ScriptedModel(
        integration=lambda p: ModelUnavailableError("Down.") if "And 1" in latest(p) else {}
    )
    with pytest.warns(UserWarning, match="Plain, s1, repeat . is not finished"):
        found, _ = compared(plan("conditions: [Plain]\n", scenarios=2), failing)
    assert found.failures == ["2 of the trials are not finished."]
    found, made = compared(plan(TWO, scenarios=2), second := model())
    assert (len(second.prompts("integration")), found.failures) == (2 + 8, [])
    _, made = compared(plan(TWO.replace("[touchy]", "[calm]"), scenarios=2), third := model())
    assert (len(third.prompts("integration")), len(made["sessions"].rows)) == (8, 8)


def test_seeds_pair_the_conditions_and_a_key_stays_with_its_server(plan, monkeypatch):
    monkeypatch.setenv("CPM_API_KEY", "key-of-the-main-one")
    monkeypatch.setenv("OTHER_KEY", "key-of-the-third-one")
    with Loopback() as main, Loopback() as second, Loopback() as third:
        conditions = [
            {"name": "a"},
            {"name": "b", "base_url": second.url},
            {"name": "c", "model": "n", "base_url": third.url, "key_variable": "OTHER_KEY"},
        ]
        file = plan(f"conditions: {json.dumps(conditions)}\n", scenarios=1)
        run_experiment(file, model="m", base_url=main.url, mode="fast", norms=False)
    seeds = [sorted(r.body["seed"] for r in server.requests) for server in (main, second, third)]
    assert seeds[0] == seeds[1] == seeds[2] and len(set(seeds[0])) == 4
    keys = [
        str({r.headers.get("authorization") for r in s.requests}) for s in (main, second, third)
    ]
    assert ["main-one" in sent for sent in keys] == [True, False, False]
    assert ["third-one" in sent for sent in keys] == [False, False, True]


def test_a_server_that_refuses_a_seed_is_asked_without_one():
    refusal = Raw({"error": {"message": 'Unknown name "seed": Cannot find field.'}}, 400)
    with (
        Loopback(hook=lambda sent: refusal if "seed" in sent.body else None) as server,
        Engine("m", base_url=server.url, mode="fast") as engine,
    ):
        assert engine.start("scam-call", seed=1).say("Hello.").reply


def worker(server, db):
    command = [sys.executable, "-m", "cpm_graph", "experiment", "study.yaml", "--db", db]
    command += ["--model", "m", "--base-url", server.url, "--mode", "fast", "--no-norms"]
    return subprocess.Popen([*command, "--no-memory", "--embeddings", "m", "--jobs", "2"])


def comparable(db):
    with Engine(model(), db=db) as engine:
        assert len(engine.sessions()) == 12
        made = tables(results_of(engine, "study"))
    by_chance = ("session", "seconds")
    return {
        name: [{k: v for k, v in row.items() if k not in by_chance} for row in table.rows]
        for name, table in made.items()
    }


def test_killed_and_resumed_or_shared_by_three_it_gives_the_same_tables(plan, here, db):
    plan(TWO, scenarios=3)
    with Loopback(model()) as server:
        assert worker(server, str(here / "straight.db")).wait() == 0
    asked = Counter(json.dumps(r.body) for r in server.requests if "messages" in r.body)
    assert max(asked.values()) == 1

    in_the_middle = threading.Event()

    def hold(received):
        if "And 1 again" in str(received.body.get("messages")):
            in_the_middle.set()
            server.closing.wait()

    with Loopback(model(), hook=hold) as server:
        killed = worker(server, db)
        assert in_the_middle.wait(120)
        killed.kill()
        assert killed.wait() == -signal.SIGKILL
    with Engine(model(), db=db) as engine:
        stored = sum(info.turns for info in engine.sessions())
        assert 1 in [info.turns for info in engine.sessions()]

    # Nothing is answered until all three have asked, and two jobs apiece is the most.
    arrived, together = [], threading.Event()

    def wait_for_all(received):
        if "messages" in received.body:
            arrived.append(received)
            together.set() if len(arrived) > 4 else together.wait(120)

    with Loopback(model(), hook=wait_for_all) as server:
        workers = [worker(server, db) for _ in range(3)]
        assert [each.wait() for each in workers] == [0, 0, 0] and together.is_set()
    assert len(arrived) == asked.total() - 2 * stored
    assert comparable(db) == comparable(str(here / "straight.db"))


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("conditions: [a, a]", r"study\.yaml:5: conditions\.2\.name: is another"),
        ("conditions:\n- {name: a, mod: fast}", r":6: .*Did you mean 'mode'"),
        ("conditions:\n- {name: a, persona: nobody}", r":6: 'nobody' is no bundled persona"),
        ("conditions:\n- {name: a, emotions: {glee: 2}}", r":6: .*does not fit 's0'"),
        ("conditions: [a, {name: b, without: [copping]}]", "condition 'b'.*Did you mean 'coping'"),
        ("thresholds: [{measure: angr, at_most: 2}]", "Did you mean 'anger'"),
        ("thresholds: [{measure: anger}]", "needs a limit"),
        ("thresholds: [{measure: anger, max_rise: 1}]", "needs another condition"),
    ],
)
def test_a_mistake_is_named_before_any_call(plan, more, said):
    with pytest.raises(InputError, match=said):
        run_experiment(plan(more), model=(unused := model()))
    assert not unused.prompts()


def test_too_many_trials_are_refused(here):
    (here / "a.yaml").write_text("scenarios: scam-call\nrepeats: 100001")
    with pytest.raises(InputError, match="more than 100,000 trials"):
        load_experiment("a.yaml")


def test_every_column_is_documented():
    page = (Path(__file__).parents[2] / "docs/research.md").read_text()
    documented = set(re.findall(r"`(\w+)`", page.partition("## Tables")[2].partition("## ")[0]))
    assert {name for columns in COLUMNS.values() for name in columns} <= documented


def test_tables_leave_out_superseded_trials_and_never_replace_someones_own_file(plan, cli, here):
    for fear in (2, 3):
        run_experiment(
            plan(f"conditions: [{{name: a, emotions: {{fear: {fear}}}}}]"), model=model()
        )
    assert cli("tables", "-o", "out").status == cli("tables", "-o", "out").status == 0
    trials = [(row["scenario"], row["repeat"]) for row in read(here / "out/sessions.csv")]
    assert len(trials) == len(set(trials)) == 8
    (mine := here / "calls.csv").write_text("speaker,text\nA,Hello.\n")
    assert "no table of ours" in cli("tables", "-o", ".").err
    assert mine.read_text().startswith("speaker") and not (here / "turns.csv").exists()
