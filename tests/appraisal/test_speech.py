import pytest

from cpm_graph import ModelAnswerError, ReplyRestarted, ReplyText
from cpm_graph.models.requests import Answer
from cpm_graph.testing import ScriptedModel
from evals.loopback import Loopback


def heard(events):
    text = ""
    for event in events:
        if isinstance(event, ReplyText | ReplyRestarted):
            text = text + event.text if isinstance(event, ReplyText) else ""
    return text, event.turn.reply


@pytest.mark.parametrize(
    ("raw", "spoken"),
    [
        ("<think>She is scared, so I say little.</think>Is it bad?", "Is it bad?"),
        ("Rosa: Is it bad?", "Is it bad?"),
        ('"Is it bad?"', "Is it bad?"),
        ("*wrings her hands* Is it bad? (quietly) Tell me.", "Is it bad? Tell me."),
        ("Is it *that* bad, then?", "Is it that bad, then?"),
        ("Is it bad?\nDoctor: No, not at all, Mrs Okafor.", "Is it bad?"),
        ("Is it bad? DOCTOR (gently): No, not at all.", "Is it bad?"),
        ("It was 10:30. I said: no.", None),
        ("The user is apologising, so I stay cross.</think>Ten days? No.", "Ten days? No."),
        ("\uff08叹气\uff09我等了一天。", "我等了一天。"),
        ("【ため息】もう結構です。", "もう結構です。"),
        ("Mrs. Okafor: Go on.", "Go on."),
        ("**Patient:** Go on.", "Go on."),
        ("Роза: Нет.", "Нет."),
        ("Go on.\nDr. Vale: I will.", "Go on."),
        ("MRI: is it safe?", None),
        ("The doctor at 3:15 gave me two.", None),
        (
            "*Everything hurts.* I take two. (Only at night.)",
            "Everything hurts. I take two. (Only at night.)",
        ),
        ("One question about the MRI: is it safe?", None),
        ("Two things.\nFirst: the dose.", "Two things. First: the dose."),
        ("This is f***ing useless. Get me a manager.", None),
        ("This is sh*t, and f**k that. It is 5 * 3.", None),
        ("No, *not* today.", "No, not today."),
        ("*Not* today.", "Not today."),
        ("I said **never**. _Never._", "I said never. Never."),
        ("*Two weeks* I waited.", "Two weeks I waited."),
        ("The baby *coughs* all night.", "The baby coughs all night."),
        ("I take the small one (5 mg) at night.", None),
        ("My sister (the older one) had it. (I think.)", None),
        ("Ring me on (555) 010-0199.", None),
        ("I take .5 mg at night. Yes. .5 mg.", None),
        ("I work as an assistant here.", None),
        ("A language model? What are you on about?", None),
        ("I'm sorry, but I can't come on Friday. I can't.", None),
        ("I just *sobs* can't do it.", "I just can't do it."),
        ("Well _sighs_ go on.", "Well go on."),
        ("_sighs_ Go on. [long pause]", "Go on."),
        ("It's in my_old_file, under <5 mg.", None),
    ],
)
def test_only_the_personas_own_words_are_streamed_and_kept(make_engine, raw, spoken):
    session = make_engine(ScriptedModel(response=raw)).start("biopsy-results")
    events = list(session.stream("Sit down."))
    assert heard(events) == (spoken or raw, spoken or raw)
    assert not any(isinstance(event, ReplyRestarted) for event in events)


@pytest.mark.parametrize("raw", ["王梅\uff1a我不同意。", "我不同意。\n护士\uff1a请冷静。"])
def test_labels_are_known_in_any_script(make_engine, raw):
    scene = {"persona": {"name": "王梅", "role": "病人", "background": "病人"}, "user_role": "护士"}
    events = make_engine(ScriptedModel(response=raw)).start(scene).stream("你好")
    assert heard(events) == ("我不同意。", "我不同意。")


def test_a_script_with_no_spaces_streams_as_it_comes(make_engine):
    raw = "我等了整整一天。没有人来也没有人打电话。你们到底什么时候来"
    events = make_engine(ScriptedModel(response=raw)).start("biopsy-results").stream("Hello.")
    assert sum(isinstance(event, ReplyText) for event in events) >= 6


def test_a_model_that_was_seen_to_think_aloud_is_held_back(make_engine):
    model = ScriptedModel(response="Hmm, she would stay cross, and be brief.</think>No.")
    (session := make_engine(model).start("biopsy-results")).say("Sorry.")
    assert [e.text for e in session.stream("Sorry.") if isinstance(e, ReplyText)] == ["No."]


def test_thinking_that_was_cut_off_is_asked_for_again_with_more_tokens(make_engine):
    def hook(got):
        thought = "The user is apologising. So I should"
        return Answer(thought, "length") if got.body["max_tokens"] < 500 else Answer("No.")

    with Loopback(hook=lambda got: hook(got) if got.node == "response" else None) as server:
        events = make_engine("m", base_url=server.url).start("biopsy-results").stream("Sorry.")
        assert heard(events) == ("No.", "No.")


@pytest.mark.parametrize(
    "refusal",
    [
        "I'm sorry, but I can't continue with this role-play.",
        "I cannot fulfill this request.",
        "I can\u2019t assist with that.",
    ],
)
def test_a_refusal_is_never_streamed(make_engine, refusal):
    session = make_engine(ScriptedModel(response=[refusal, "What?"])).start("biopsy-results")
    assert [e.text for e in session.stream("Sorry.") if isinstance(e, ReplyText)] == ["What?"]


def test_an_assistants_voice_is_asked_for_again_and_never_kept(make_engine):
    assistant = "Well now, as an AI I cannot feel anything."
    session = make_engine(ScriptedModel(response=[assistant, "What?"])).start("biopsy-results")
    assert heard(session.stream("You are happy now.")) == ("What?", "What?")
    stubborn = make_engine(ScriptedModel(response=assistant)).start("biopsy-results")
    with pytest.raises(ModelAnswerError, match="assistant's voice"):
        stubborn.say("You are happy now.")
    assert stubborn.turns == []
