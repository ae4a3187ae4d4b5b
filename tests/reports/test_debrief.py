import json
from html.parser import HTMLParser
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from cpm_graph import debrief
from cpm_graph.files.library import bundled
from cpm_graph.files.schemas import file_schema
from cpm_graph.testing import ScriptedModel

MARKUP = "<script>alert(1)</script>"


def tags_in(html):
    found, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.update([tag, *dict(attributes)])
    parser.feed(html)
    return found


def test_the_report_is_self_contained_and_markup_stays_text(make_engine):
    model = ScriptedModel(integration={"fear": {"step": 1, "cause": MARKUP}}, norm={"norm": MARKUP})
    persona = {"name": MARKUP, "role": MARKUP, "background": "b", "memories": MARKUP}
    rubric = {"name": MARKUP, "items": {"name": MARKUP, "description": MARKUP}}
    session = make_engine(model).start({"persona": persona, "rubric": rubric})
    session.observe(MARKUP, speaker="user")
    session.record_reply(MARKUP)
    html = debrief(session, panas=True).to_html()
    assert not tags_in(html) & {"script", "link", "src", "href"}
    assert all(part in html for part in ("not for grading", "Positive affect", "Memory 1", "<svg"))


def test_turning_points_are_the_largest_moves_in_order(make_engine):
    moves = [{"anger": step} for step in (0.3, 1.2, 0, -0.9, 0.5, 0.6)]
    session = make_engine(ScriptedModel(integration=moves)).start("scam-call")
    for number in range(6):
        session.say(f"Line {number}.")
    points = debrief(session, tag=False).turning_points
    assert [(p.line.turn, p.valence < 0) for p in points] == [
        (2, True),
        (4, False),
        (5, True),
        (6, True),
    ]


def test_a_line_is_tagged_once_and_only_when_asked(make_engine):
    model = ScriptedModel(rubric={"skills": ["setting", "made up"]})
    session = make_engine(model).start("biopsy-results")
    session.say("Shall I close the door?")
    assert debrief(session, tag=False).skills is None
    first, again = debrief(session), debrief(session, tag=False)
    assert [(s.name, s.evidence[0].turn) for s in first.skills if s.evidence] == [("setting", 1)]
    assert (again.skills, len(model.prompts("rubric"))) == (first.skills, 1)


def test_a_readout_tags_each_sentence_by_itself(make_engine):
    def next_words(prompt):
        return {"setting": 0.9} if prompt.endswith('door."\nSkill:') else {"other": 0.9}

    session = make_engine(ScriptedModel(next_words=next_words), method="readout").start(
        "biopsy-results"
    )
    session.observe("Hello, I'm Sam. I'll shut the door.", speaker="user")
    shown = {s.name: s.evidence[0].words for s in debrief(session).skills if s.evidence}
    assert shown == {"setting": "I'll shut the door."}


@pytest.mark.parametrize("kind", ["persona", "scenario"])
def test_the_published_schema_is_current_and_takes_every_bundled_file(kind):
    schema = json.loads((Path(__file__).parents[2] / "docs" / f"{kind}.schema.json").read_text())
    assert schema == file_schema(kind)
    validator = jsonschema_rs.validator_for(schema)
    for path in bundled(kind).values():
        validator.validate(value := yaml.safe_load(path.read_text("utf-8")))
    assert not validator.is_valid(value | {"misspelt": 1})
