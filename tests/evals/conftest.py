"""Tiny made-up files in the shape of each public data set."""

import json

import pytest
from openpyxl import Workbook

from evals.public import in_split
from evals.studies.emotionbench import ITEMS
from evals.studies.envent import MATCHES

HELD_OUT = [name for name in map(str, range(20)) if in_split(name, "test")][:4]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def envent(folder):
    """Pleasantness is 1 for the losses and 5 for the wins."""
    header = ",".join(["text_id", "hidden_emo_text", *(name for name, _, _ in MATCHES)])
    rows = [
        ",".join([name, ("I lost it", "I won it")[i % 2], *[str(1 + 4 * (i % 2))] * 12])
        for i, name in enumerate(HELD_OUT)
    ]
    write(folder / "enVent_gen_Data.csv", "\n".join([header, *rows]))
    write(folder / "enVent_val_Data.csv", "\n".join([header, *rows * 5]))


def emotionbench(folder):
    """Everyone answers 2 throughout before, and 3 after."""
    situations = {"emotions": [{"name": "Anger", "factors": [{"scenarios": HELD_OUT}]}]}
    write(folder / "situations.json", json.dumps(situations))
    book = Workbook()
    book.active.title = "Raw"
    book.active.append([None, "Info", *(f"Angry_F1S{n}" for n in (1, 2, 3, 3))])
    for row in [[0, "Age"]] * 5 + [[0, f"- {i.title()}", *[n] * 4] for n in (2, 3) for i in ITEMS]:
        book.active.append(row)
    book.save(folder / "crowd.xlsx")


def maia(folder):
    def turn(floor, text, emotion):
        return {"floor": floor, "text_mt": [text], "text_src": [text], "Emotion": [emotion, 0]}

    talk = [("inbound", "Help.", 0), ("outbound", "You lost it.", 0), ("inbound", "HIDDEN", 1)]
    talk += [("outbound", "Wait.", 0), ("inbound", "Fine.", 0)]
    chats = [{"id": name, "turns": [turn(*said) for said in talk]} for name in HELD_OUT]
    write(folder / "labels.txt", "neutral\nanger\n")
    write(folder / "de_client_02_a.json", json.dumps(chats))
    write(folder / "pt_br_client_04_a.json", "[]")


@pytest.fixture
def public(tmp_path):
    envent(tmp_path / "crowd-envent")
    emotionbench(tmp_path / "emotionbench")
    maia(tmp_path / "maia-dqe")
    stories = "ID|Emotion|Memories\n0|Anger|a~b~c~d~e\n1|Fear|f~g~h~i~j\n"
    write(tmp_path / "five-scene-stories" / "situations.csv", stories)
    return tmp_path
