"""What does a customer feel next? The hidden reply's label, in MAIA-DQE's support chats."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, groupby, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cpm_graph import Turn
from cpm_graph.files.text import read_text
from evals.lab import Findings, Lab, table
from evals.public import in_split, read_json, reading
from evals.stats import Rows, bootstrap, f1

_FILES = ("de_client_02_a.json", "pt_br_client_04_a.json")
NEUTRAL = "neutral"
LABELS = (
    "happiness",
    "gratitude",
    "disappointment",
    "confusion",
    "frustration",
    "anger",
    "anxiety",
)
_DIALOGUES, _MOST_TURNS, _CHARS = 100, 8, 300
# The rule from a state to a label was chosen on the tuning split.
_SHOWS_FROM, _UNSOLVED, _READY_THANKS = 0.3, 0.2, 1.4
_GIVEN_LEVEL = 3.0
_SHUFFLES = 20


class Message(NamedTuple):
    text: str
    label: str


def _messages(dialogue: Any, names: list[str]) -> list[Message]:
    """The customer's first, and then by turns. Messages in a row from one side are joined."""
    messages: list[Message] = []
    for inbound, run in groupby(dialogue["turns"], lambda turn: turn["floor"] == "inbound"):
        turns = list(run)
        text = " ".join(s for t in turns for s in t["text_mt" if inbound else "text_src"])
        felt = [names[i] for turn in turns for i in turn["Emotion"] if names[i] != NEUTRAL]
        if inbound or messages:
            messages.append(Message(text.strip()[:_CHARS] or "...", [NEUTRAL, *felt][-1]))
    return messages[: 2 * _MOST_TURNS + 1]


def shown_label(turn: Turn) -> str:
    """Someone who is asked a question answers it. Otherwise the strongest feeling shows."""
    if _asks(turn):
        return NEUTRAL
    shows = {k: turn.emotions[k] - 1 + turn.delta[k] for k in LABELS}
    shows["anxiety"] += _UNSOLVED
    shows["empathy"] = shows.pop("gratitude") * _READY_THANKS  # the data's label for courtesies
    label = max(shows, key=lambda name: shows[name])
    return label if shows[label] >= _SHOWS_FROM else NEUTRAL


def _asks(turn: Turn) -> bool:
    return turn.trigger is not None and turn.trigger.act == "inquiry"


def chats(lab: Lab) -> Iterator[tuple[str, list[Message]]]:
    """Each with its id."""
    names = read_text(lab.public("maia-dqe/labels.txt")).split()
    for name in _FILES:
        with reading(lab.public(f"maia-dqe/{name}")) as file:
            yield from [(d["id"], _messages(d, names)) for d in read_json(file)]


def study(lab: Lab) -> Findings:
    talks = [talk for name, talk in chats(lab) if in_split(name, lab.split)]
    talks = lab.sample((talk for talk in talks if len(talk) >= 3), _DIALOGUES)
    engine = lab.engine(memory=False)

    def predict(told: bool, talk: list[Message]) -> list[Turn]:
        persona = {
            "name": "Alex",
            "role": "a customer writing to a support chat",
            "background": f"Alex wrote: {talk[0].text}",
            "goals": ["My problem is solved now, without more trouble."],
        }
        scene = {"persona": persona, "user_role": "support agent", "taxonomy": LABELS}
        session, said = engine.start(scene), []
        session.observe(talk[0].text)  # the problem itself is the first thing that is felt
        for agent, (last, hidden) in zip(talk[1::2], pairwise(talk[::2]), strict=False):
            if told:
                felt = "gratitude" if last.label == "empathy" else last.label
                session.set_emotions({k: _GIVEN_LEVEL if k == felt else 1 for k in LABELS})
            said.append(session.observe(agent.text, speaker="user"))
            session.record_reply(hidden.text)
        return said

    gold = np.array([message.label for talk in talks for message in talk[2::2]])
    dialogue = [i for i, talk in enumerate(talks) for _ in talk[2::2]]
    last = np.array([message.label for talk in talks for message in talk[::2][:-1]])
    runs = [list(chain(*lab.each(partial(predict, t), talks, "chats"))) for t in (False, True)]
    ours, told = (np.array([shown_label(turn) for turn in turns]) for turns in runs)
    unfeeling = np.array([NEUTRAL if _asks(turn) else "anxiety" for turn in runs[0]])
    shuffles = [np.random.default_rng(seed).permutation(gold) for seed in range(_SHUFFLES)]
    classes = np.unique(gold)

    def macro(guesses: list[NDArray[np.str_]], rows: Rows) -> float:
        truth = gold[rows]
        return float(np.mean([f1(truth == c, g[rows] == c) for g in guesses for c in classes]))

    def row(name: str, guesses: list[NDArray[np.str_]], *other: Any) -> list[str]:
        score = bootstrap(partial(macro, guesses), dialogue).show(".3f")
        if not other:
            return [name, score, ""]
        gap = bootstrap(lambda rows: macro(guesses, rows) - macro(other[1], rows), dialogue)
        return [name, score, f"{gap.show('+.3f')} against {other[0]}"]

    rows = [
        row("cpm-graph", [ours], "shuffled labels", shuffles),
        row("Neutral after a question, else anxiety", [unfeeling], "cpm-graph", [ours]),
        row("Shuffled labels", shuffles),
        row("cpm-graph, given the last label", [told], "same as last turn", [last]),
        row("Same as last turn", [last]),
    ]
    header = [f"{len(gold)} turns of {len(talks)} chats", "Macro-F1", "Paired difference"]
    return Findings(table(header, rows), {"MAIA macro-F1": rows[0][1]})
