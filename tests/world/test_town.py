import os
import signal
from itertools import pairwise

import pytest

from cpm_graph import BudgetError, Engine, InputError
from cpm_graph.testing import ScriptedModel
from cpm_graph.world import Town
from cpm_graph.world.files import load_world
from cpm_graph.world.town.planning import Rules, cheapest
from cpm_graph.world.town.state import ResidentState
from evals.benchmark.town import options_in

MILL = "mill wheel has broken"


def first(prompt):
    options = options_in(prompt)
    heeded = [option for option in options if "just told" in prompt and "dinner" in option]
    return {"choice": (heeded or options)[0]}


def model(**script):
    return ScriptedModel(**{"choice": first, "integration": {"joy": 0.4}} | script)


def story(town):
    return [(done.who, done.kind, done.text) for step in town.steps for done in step.happenings]


def standing(town):
    return [resident.model_dump(exclude={"session"}) for resident in town.residents]


def test_plans_succeed_an_impossible_one_is_replaced_and_the_rules_hold(make_engine):
    town = Town.start(make_engine(model(), mode="fast"), "small-town")
    steps = list(town.run())
    marta = [(kind, text) for who, kind, text in story(town) if who == "Marta"]
    plans = [(kind, text) for kind, text in marta if kind in ("plan", "fail", "success")]
    assert [kind for kind, _ in plans[:4]] == ["plan", "fail", "plan", "success"]
    assert "collect a sack" in plans[0][1]
    assert "buy flour" in plans[2][1]
    assert ("act", "collect a sack of flour") not in marta
    assert all(min(r.money, r.minutes, r.vigour) >= 0 for s in steps for r in s.residents)
    assert "I managed to" in "".join(turn.input for turn in town.session("Marta").turns)
    assert "told" in town.to_html()


@pytest.mark.parametrize("talkative", [True, False])
def test_news_travels_by_chat_alone(make_engine, talkative):
    def choose(prompt):
        return first(prompt) if talkative or "keep away" not in prompt else {"choice": "keep away"}

    town = Town.start(make_engine(model(choice=choose), mode="fast"), "small-town")
    list(town.run())
    for resident in town.residents:
        prompts = [
            c.prompt_text
            for t in town.session(resident.name).turns
            for r in t.trace
            for c in r.calls
        ]
        assert any(MILL in prompt for prompt in prompts) == (0 in resident.news)
    told = [resident.name for resident in town.residents if resident.news.get(0)]
    assert ("Edith" in told) == talkative == bool(told)


def test_five_actions_without_progress_end_a_plan(make_engine):
    def stray(prompt):
        options = options_in(prompt)
        return {"choice": next((o for o in options if o.startswith(("shout", "keep"))), options[0])}

    town = Town.start(make_engine(model(choice=stray), mode="fast"), "small-town")
    list(town.run(2))
    edith = [kind for who, kind, _ in story(town) if who == "Edith" and kind != "news"]
    assert edith[:7] == ["plan", *["act"] * 5, "fail"]


def test_feelings_change_which_plan_is_cheapest():
    activities = [
        {"name": "walk", "minutes": 100, "gives": "there"},
        {"name": "ride", "minutes": 1, "costs": 5, "gives": "there"},
    ]
    persona = {"name": "Ada", "role": "r", "background": "b"}
    world = {
        "places": [{"name": "a", "activities": activities}],
        "residents": [{"persona": persona, "place": "a"}],
    }

    def chosen(**felt):
        emotions = dict.fromkeys(("fear", "anger", "sadness"), 1) | felt
        means = {"money": 10, "minutes": 200, "vigour": 5, "has": []}
        ada = ResidentState(name="Ada", session="", place="a", emotions=emotions, **means)
        return cheapest(Rules(load_world(world)).courses(ada, "there"), ada).steps

    assert (chosen(anger=4), chosen(fear=4)) == (("ride",), ("walk",))


def test_a_word_from_the_user_changes_a_plan_and_replays(make_engine):
    scripted = model()
    town = Town.start(make_engine(scripted), "small-town")
    town.step()
    assert town.residents[0].plan.goal == "finish the wedding cake"
    assert town.say("marta", "You must eat first.").reply
    assert town.residents[0].plan.goal == "have a hot dinner"
    town.step()
    asked, again = len(scripted.prompts()), town.replay()
    assert (again.divergence, len(again.steps), len(scripted.prompts())) == (None, 4, asked)


def test_a_replay_says_where_a_changed_rule_diverges(make_engine, monkeypatch):
    town = Town.start(make_engine(model(), mode="fast"), "small-town")
    list(town.run(2))
    monkeypatch.setattr("cpm_graph.world.town.life._CHAT_MINUTES", 7)
    assert town.replay().divergence.startswith("Tick 1")


@pytest.mark.parametrize("stop", ["kill", "budget"])
def test_a_stopped_run_resumes_to_the_same_day(make_engine, tmp_path, stop):
    whole = Town.start(make_engine(model(), mode="fast"), "small-town")
    list(whole.run(4))
    db = tmp_path / "town.db"
    with Engine(model(), db=db, mode="fast") as engine:
        town_id = Town.start(engine, "small-town").id
    if stop == "budget":
        with pytest.raises(BudgetError):
            list(
                Town.resume(
                    make_engine(model(), db=db, max_calls=whole.usage.calls // 2), town_id
                ).run(4)
            )
    elif child := os.fork():
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
    else:
        try:

            def die(prompt):
                return os.kill(os.getpid(), signal.SIGKILL) if town.tick == 2 else {"joy": 0.4}

            town = Town.resume(Engine(model(integration=die), db=db), town_id)
            list(town.run(4))
        finally:
            os._exit(1)
    town = Town.resume(make_engine(model(), db=db), town_id)
    assert 0 < town.tick < 4
    list(town.run(4 - town.tick))
    assert (story(town), standing(town)) == (story(whole), standing(whole))


def test_a_small_model_chooses_at_the_words_where_options_part(make_engine):
    def next_words(prompt):
        if prompt.endswith("decides to"):
            return {"have": 0.5, "keep": 0.9, "go": 0.9, "carry": 0.9}
        return {"the": 0.2, "inn": 0.7, "routine": 0.9}

    town = Town.start(
        make_engine(ScriptedModel(next_words=next_words), method="readout"), "small-town"
    )
    made = town.step().decisions[0]
    assert (made.who, made.chosen, len(made.calls)) == ("Marta", "have a hot dinner", 1)
    assert made.chances["have a hot dinner"] > 0.99


def test_a_mistake_in_a_world_has_its_line_and_a_suggestion(tmp_path):
    (file := tmp_path / "w.yaml").write_text(
        "places:\n  - name: the inn\nresidents:\n  - persona: rosa-okafor\n    place: the in\n"
    )
    with pytest.raises(InputError, match=r"w\.yaml:5: .*Did you mean 'the inn'"):
        load_world(file)


def village(*activities, **ada):
    persona = {"name": "Ada", "role": "r", "background": "b"}
    want = {"problem": "No cake.", "goal": "get a cake", "item": "cake"}
    return {
        "places": [{"name": "home", "activities": activities}],
        "residents": [{"persona": persona, "place": "home", "wants": [want], **ada}],
    }


def recipe(name, needs=(), **more):
    return {"name": name, "minutes": 5, "needs": needs, "gives": name.split()[-1], **more}


@pytest.mark.parametrize(
    "world",
    [
        village(recipe("fetch egg"), recipe("bake cake", ["egg", "egg"]), has="egg"),
        village(
            *(recipe(f"buy {n} egg", costs=n) for n in (9, 8, 7, 1)),
            recipe("bake cake", "egg"),
            money=1,
        ),
        village(*(recipe(f"make {b}", a or ()) for a, b in pairwise(["", *"vwxyz", "cake"]))),
        village(*(recipe(f"swap {n} cake", ["cake"] * 5) for n in range(20)), recipe("bake cake")),
    ],
    ids=["one more than is in hand", "the last shop", "a long chain", "swaps in a circle"],
)
def test_a_way_that_exists_is_found(make_engine, world):
    town = Town.start(make_engine(model(), mode="fast"), world)
    list(town.run(2))
    assert "cake" in town.residents[0].has


@pytest.mark.parametrize("name", ["rest", "go to home"])
def test_an_activity_cannot_take_a_built_in_name(name):
    with pytest.raises(InputError, match="can do already"):
        load_world(village(recipe("bake cake"), {"name": name, "costs": 5}))
