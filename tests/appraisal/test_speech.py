import pytest

from cpm_graph import ModelAnswerError, ReplyRestarted, ReplyText
from cpm_graph.testing import ScriptedModel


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
        ("It was 10:30. I said: no.", "It was 10:30. I said: no."),
    ],
)
def test_only_the_personas_own_words_are_streamed_and_kept(make_engine, raw, spoken):
    session = make_engine(ScriptedModel(response=raw)).start("biopsy-results")
    events = list(session.stream("Sit down."))
    assert heard(events) == (spoken, spoken)
    assert not any(isinstance(event, ReplyRestarted) for event in events)


def test_an_assistants_voice_is_asked_for_again_and_never_kept(make_engine):
    assistant = "Well now, as an AI I cannot feel anything."
    session = make_engine(ScriptedModel(response=[assistant, "What?"])).start("biopsy-results")
    assert heard(session.stream("You are happy now.")) == ("What?", "What?")
    stubborn = make_engine(ScriptedModel(response=assistant)).start("biopsy-results")
    with pytest.raises(ModelAnswerError, match="assistant's voice"):
        stubborn.say("You are happy now.")
    assert stubborn.turns == []
