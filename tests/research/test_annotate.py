"""Transcripts as people save them, and the feelings written beside them."""

import json
import zipfile

import pytest
from openpyxl import Workbook

from cpm_graph import Engine, InputError, ModelSetupError
from cpm_graph.files import grids, transcripts
from cpm_graph.research import annotate
from cpm_graph.testing import ScriptedModel
from tests.cli.conftest import steps
from tests.research.conftest import read

ROWS = [
    ["Ana", "Hello, Jos\u00e9."],
    ["Tom", "Stop wasting my time."],
    ["Ana", 'I only said "hello".'],
    ["Ana", "Really."],
    ["Tom", "Fine."],
]
CLEAN = (
    'speaker,text\nAna,"Hello, Jos\u00e9."\nTom,Stop wasting my time.\n'
    'Ana,"I only said ""hello""."\nAna,Really.\nTom,Fine.\n'
)
TABBED = "speaker\ttext\n" + "".join(f"{who}\t{text}\n" for who, text in ROWS)
PLAIN = "".join(f"{who}: {text}\n" for who, text in ROWS)
OBJECTS = [{"speaker": who, "text": text} for who, text in ROWS]
JSONL = "".join(f"{json.dumps(row)}\n" for row in OBJECTS)
SAVED = {
    "clean.csv": CLEAN,
    "windows.csv": ("\ufeff" + CLEAN.replace("\n", "\r\n")),
    "title.csv": 'Call 3, "first" take\n\n' + CLEAN.replace("Fine.\n", "Fine.\n,\n\n"),
    "capitals.csv": CLEAN.replace("speaker,text", " Speaker, TEXT "),
    "semicolons.csv": "sep=;\n" + TABBED.replace("\t", ";"),
    "bars.txt": TABBED.replace("\t", "|"),
    "empty-columns.csv": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "header-again.csv": CLEAN.replace("Ana,Really", "speaker,text\nAna,Really"),
    "tabs.tsv": TABBED,
    "unicode.txt": TABBED.encode("utf-16"),
    "rows.jsonl": JSONL,
    "keys.jsonl": "\n" + JSONL.replace('"text": "Fine', '"Text": "Fine') + "\n",
    "array.json": json.dumps(OBJECTS, indent=1),
    "plain.txt": PLAIN,
    "fenced.csv": f"```csv\n{CLEAN}```\n",
    "terminal.log": PLAIN.replace("Ana:", "\x1b[32mAna:\x1b[0m"),
    "wrapped.txt": "A call\n\n" + PLAIN.replace("my time", "\n  my time").replace(".\n", ".\n\n"),
    "markdown.md": PLAIN.replace("Ana:", "**Ana:**").replace("Tom:", "**Tom**:"),
}


@pytest.fixture
def felt(here, make_engine):
    def run(name, content=None, speaker="ana", model=None, **options):
        if content is not None:
            (here / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        engine = make_engine(model or ScriptedModel(integration=steps))
        annotate(engine, name, speaker, "out.csv", **options)
        return read("out.csv")

    return run


def workbook(path, *sheets):
    book = Workbook()
    book.active.append(["Notes"])
    for number, rows in enumerate(sheets):
        page = book.create_sheet(f"Day {number + 1}")
        for row in rows:
            page.append(row)
    book.save(path)


def test_each_row_has_the_state_after_it_and_own_lines_are_only_context(felt):
    model = ScriptedModel(integration=steps)
    rows = felt("a.csv", CLEAN, model=model)
    assert list(rows[0])[:4] == ["speaker", "text", "joy", "trust"]
    assert set(list(rows[0].values())[2:]) == {"1.0"}
    assert [row["anger"] for row in rows[:4]] == ["1.0", "2.0", "2.0", "2.0"]
    assert 1 < float(rows[4]["anger"]) < 2
    first, second = model.prompts("trigger")
    assert "Hello, Jos" in first and "Really" not in first and "Really" in second
    assert not model.prompts("response")


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_form_gives_what_the_clean_file_does(felt, name):
    clean = [list(row.values()) for row in felt("clean.csv", CLEAN)]
    assert [list(row.values()) for row in felt(name, SAVED[name])] == clean


def test_a_workbook_with_a_title_gaps_and_merged_cells(felt):
    body = [[None, 7 if n == 0 else None, *row] for n, row in enumerate(ROWS)]
    header = [None, "Dialogue", "Speaker", "Text"]
    workbook("a.xlsx", [["My study"], [], header, *body[:2], [], *body[2:]])
    rows = felt("a.xlsx")
    assert [row["anger"] for row in rows] == [row["anger"] for row in felt("a.csv", CLEAN)]
    assert [row["Dialogue"] for row in rows] == ["7", "", "", "", ""]
    workbook("b.xlsx", *[[["speaker", "text"], *ROWS[:n]] for n in (2, 3)])
    with pytest.raises(InputError, match=r"Day 1, Day 2.*--sheet"):
        felt("b.xlsx")
    assert len(felt("b.xlsx", sheet="day 2")) == 3


def test_dialogues_start_afresh_even_when_their_rows_are_mixed(felt):
    text = "id,who,said\n1,Tom,Stop wasting it.\n2,Tom,Hello.\n1,ANA,Oh.\n2,Ana ,Hi.\n"
    names = {"speaker_column": "WHO", "text_column": "said", "dialogue_column": "id"}
    assert [row["anger"] for row in felt("a.csv", text, **names)] == ["2.0", "1.0", "2.0", "1.0"]


def test_details_a_persona_and_cells_that_stay_text(felt):
    text = "n,speaker,text\n-3,Tom,=1+1 wasting\n@x,Ana,- yes\n"
    details = ["checks", "causes", "spans", "sessions"]
    heard, own = felt("a.csv", text, persona="biopsy-results", details=details)
    assert (heard["n"], heard["text"], heard["span"]) == ("-3", "'=1+1 wasting", "'=1+1 wasting")
    assert (own["n"], own["text"], own["span"], own["check_power"]) == ("'@x", "'- yes", "", "")
    assert (heard["cause_anger"], heard["check_power"]) == ("He was rude.", "3.0")
    assert float(heard["fear"]) > 2 and heard["session_turn"] == "1"


def test_plain_text_keeps_times_events_and_wrapped_lines_with_a_colon(felt):
    text = "[00:01] Dr Lee: It is 10:30\nand then he said: go\n[A door opens]\nAna (00:09): Yes.\n"
    assert [list(row.values())[:3] for row in felt("a.txt", text)] == [
        ["00:01", "Dr Lee", "It is 10:30 and then he said: go"],
        ["", "", "[A door opens]"],
        ["00:09", "Ana", "Yes."],
    ]


def test_a_long_speech_is_heard_to_its_end_and_a_row_with_no_speaker_is_an_event(felt):
    text = f"speaker,text\nAna,{'Yes. ' * 2_000}\nTom,{'Well. ' * 1_000}Stop wasting it.\n,Rain.\n"
    with pytest.warns(UserWarning, match=r"a\.csv:4: .*events"):
        assert felt("a.csv", text)[1]["anger"] == "2.0"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.csv", "who,line\nAna,Hi\n", "--speaker-column"),
        ("a.csv", "speaker,text\n", "no rows"),
        ("a.csv", "speaker,text\nAnna,Hi\n", "no line by 'ana'. .*Anna"),
        ("a.csv", "speaker,text\nAna,Hi\nTom,Well, no\n", r"a\.csv:3: has more cells"),
        ("a.csv", 'speaker,text\nAna,"Hi\nTom,No\n', r"a\.csv:2: a quotation mark"),
        ("a.csv", "speaker,text,Text\nAna,Hi,Ho\n", "two columns called 'text'"),
        ("a.csv", "speaker,text,Anger\nAna,Hi,1\n", "'anger' already.*--prefix"),
        ("a.jsonl", JSONL + '{"speaker": "Tom', r"a\.jsonl:6: is not one whole"),
        ("a.jsonl", JSONL + "[" * 100_000, r"a\.jsonl:6: is nested"),
        ("a.xlsx", CLEAN, "no workbook"),
        ("a.xls", CLEAN, "Save it as XLSX"),
        ("a.txt", "Only prose.\n", "Name: line"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_used_says_why_before_any_call(felt, here, name, content, said):
    model = ScriptedModel()
    with pytest.raises(InputError, match=said):
        felt(name, content, model=model)
    assert not model.prompts() and not (here / "out.csv").exists()


def test_the_limits_are_refused_by_name(felt):
    with pytest.raises(InputError, match=f"{grids.MAX_ROWS:,} rows"):
        felt("a.csv", "speaker,text\n" + "Ana,Hi\n" * (grids.MAX_ROWS + 1))
    with pytest.raises(InputError, match=f"dialogue may have {transcripts.MAX_DIALOGUE_ROWS:,}"):
        felt("a.txt", "Ana: Hi\n" * (transcripts.MAX_DIALOGUE_ROWS + 1))
    with zipfile.ZipFile("a.xlsx", "w") as book:
        book.writestr("sheet.xml", "")
        book.filelist[0].file_size = 10**9
    with pytest.raises(InputError, match="unpacks to over"):
        felt("a.xlsx")


def test_it_carries_on_after_a_stop_and_appraises_each_line_once(felt, here):
    clean = felt("a.csv", CLEAN)
    model, seen = ScriptedModel(integration=[steps, ModelSetupError("Down."), steps]), []
    with Engine(model) as engine, pytest.raises(ModelSetupError):
        annotate(engine, "a.csv", "Ana", "again.csv")
    assert not (here / "again.csv").exists()
    with Engine(model) as engine:
        annotate(engine, "a.csv", "Ana", "again.csv", progress=lambda *now: seen.append(now))
    assert read("again.csv") == clean
    assert (len(model.prompts("integration")), seen[0], seen[-1]) == (3, (1, 2), (2, 2))


def test_the_command_takes_flags_and_never_overwrites_its_input(cli, tmp_path):
    (tmp_path / "a.csv").write_text(CLEAN)
    command = ("annotate", "a.csv", "--speaker", "Ana", "--taxonomy", "anger,guilt", "--spans")
    done = cli(*command, "--prefix", "x_", "-o", "b.csv")
    assert (done.status, "Lines: 2 of 2" in done.err) == (0, True)
    assert list(read("b.csv")[0]) == ["speaker", "text", "x_anger", "x_guilt", "x_span"]
    assert cli(*command, "-o", "./a.csv").status == 2
    assert (tmp_path / "a.csv").read_text() == CLEAN


def test_a_table_with_other_columns_and_no_dialogue_is_warned_of(here):
    (file := here / "talk.csv").write_text("meeting,speaker,text\n1,A,Hello.\n2,A,Again.\n")
    with pytest.warns(UserWarning, match="read as one dialogue"):
        assert len(transcripts.read_transcript(file, transcripts.Layout()).dialogues) == 1
