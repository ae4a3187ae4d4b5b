"""Files of labelled talks, their split, and what counts as right."""

import re

import pytest

from cpm_graph import InputError
from evals.corpus.examples import CORPUS, read_talks, split_of
from evals.corpus.scoring import VALENCES, is_right
from evals.lab import DATA

GUIDE = re.search("```yaml\n(.*?)```", (CORPUS.parent / "GUIDE.md").read_text(), re.DOTALL)[1]


def read(tmp_path, text):
    (file := tmp_path / "talks.yaml").write_text(text)
    return read_talks([file])


def test_turns_add_up_and_alternatives_do_not(tmp_path):
    [examples] = read(tmp_path, GUIDE)
    assert [len(example.earlier) for example in examples] == [0, 1, 2, 2]
    assert [example.state["anger"] for example in examples] == [2.5, 2.5, 3.75, 3.75]
    assert (examples[1].ratings["goal_support"], examples[1].steps["joy"]) == (1, 0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("nov1 ple3", "ple3", "no rating: nov"),
        ("nov1", "nov1 nov2", "given twice"),
        ("nov1", "nov7", "less than or equal to 5"),
        ("anger+1.25", "anger1.25", "should look like"),
        ("anger+1.25", "guilt+1", "not among this file's emotions"),
        ('span: "flat number"', 'span: "house"', "not in the line"),
        ("helps: [1]", "helps: [3]", "not listed"),
    ],
)
def test_a_slip_is_named(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, GUIDE.replace(old, new))


def test_no_held_out_persona_is_trained_on():
    names = {talk[0].persona for talk in read_talks([CORPUS])}
    apart = {talk[0].persona for talk in read_talks(DATA.glob("lines-*.yaml"))}
    assert apart and not apart & names
    assert [split_of(f"Al {n}") for n in range(200)].count("training") in range(170, 195)


@pytest.mark.parametrize(
    ("predicted", "labelled", "right"),
    [
        ({"fear": 1.2, "sadness": 0.4}, {"fear": 1.5}, True),
        ({"fear": 0.5}, {"fear": 1.5}, False),
        ({"anger": 1.5}, {"fear": 1.5}, False),
        ({"anger": 1.1}, {"anger": 0.5}, False),
        ({"anger": 1, "joy": 1.2}, {"anger": 1}, False),
        ({"trust": 0.2}, {}, True),
        ({"fear": 0.5}, {}, False),
    ],
)
def test_right_means_direction_and_size(predicted, labelled, right):
    still = dict.fromkeys(VALENCES, 0)
    assert is_right(still | predicted, still | labelled) == right
