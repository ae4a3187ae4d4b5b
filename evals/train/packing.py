"""The examples of a talk as one run of tokens, in which they share what context they can."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch

from cpm_graph.appraisal.learned.passage import passage_of
from cpm_graph.domain.turn import USER
from cpm_graph.memory.episodes import as_remembered
from cpm_graph.models.local.tokens import (
    START,
    Passage,
    Question,
    Tokenize,
    distances,
    question_of,
)
from evals.corpus.examples import Example, place_of

_REMEMBERED, _NO_REPLIES, _UNNAMED_ROLE, _TYPED = 0.2, 0.15, 0.1, 0.08
_VAGUE_ROLES = ("other person", "user", "Sam")


@dataclass(frozen=True)
class Block:
    """`rows` tokens in a row, and the tokens that they attend to."""

    rows: int
    keys: torch.Tensor
    distances: torch.Tensor
    barred: torch.Tensor | None


@dataclass(frozen=True)
class Asked:
    """An example, and where its question starts in the pack. `order` is that of its goals."""

    example: Example
    question: Question
    start: int
    order: list[int]

    def places(self, parts: Sequence[slice]) -> list[tuple[int, int]]:
        return [(self.start + part.start, self.start + part.stop) for part in parts]


@dataclass(frozen=True)
class Pack:
    tokens: torch.Tensor
    blocks: list[Block]
    asked: list[Asked]


def _passage(example: Example, seed: float | None) -> tuple[Passage, list[int]]:
    """With a seed, the talk is varied in ways that leave its labels true."""
    talk, order = example.talk, list(range(len(example.talk.persona.goals)))
    exchanges = [example.exchange(line) for line in (*example.earlier, example.line)]
    if seed is None:
        return passage_of(talk.persona, talk.opening, exchanges[:-1], exchanges[-1]), order
    chance, persona = random.Random(seed), talk.persona
    needs_the_talk = example.line.kind in ("after_context", "opposite_goals")
    # In a long talk, earlier lines come back as memories.
    unlabelled = not any(line.rate for line in talk.turns)
    if chance.random() < _REMEMBERED and unlabelled and not needs_the_talk:
        *earlier, now = exchanges
        said = [
            e.model_copy(update={"speaker": USER}) if e.speaker == talk.user_role else e
            for e in earlier
        ]
        memories = (*persona.memories, *(as_remembered(e, talk.user_role, {}) for e in said))
        persona, exchanges = persona.model_copy(update={"memories": memories}), [now]
    if chance.random() < _NO_REPLIES and not needs_the_talk:
        exchanges = [e.model_copy(update={"reply": None}) for e in exchanges]
    if chance.random() < _UNNAMED_ROLE:
        vague = {"speaker": chance.choice(_VAGUE_ROLES)}
        exchanges = [
            e.model_copy(update=vague) if e.speaker == talk.user_role else e for e in exchanges
        ]
    typed = chance.random() < _TYPED
    chance.shuffle(order)
    passage = passage_of(persona, talk.opening, exchanges[:-1], exchanges[-1])
    line = (passage.line.lower().rstrip(".") or passage.line) if typed else passage.line
    return replace(passage, line=line, goals=tuple(passage.goals[i] for i in order)), order


def pack(talks: Sequence[list[Example]], tokenize: Tokenize, varied: bool) -> Pack:
    """A talk is always varied in the same way, so its tokens are the same in every pack."""
    tokens: list[int] = []
    blocks, asked = [], []
    for examples in talks:
        seed = place_of(examples[0].line.text) if varied else None
        passages = [_passage(example, seed) for example in examples]
        first = len(tokens)
        # For each run of parts from the start of a context, the places of its tokens in the pack.
        paths: dict[tuple[str, ...], list[int]] = {(): []}
        for passage, _ in passages:
            for depth, text in enumerate(passage.context, start=1):
                if (path := passage.context[:depth]) not in paths:
                    part = [START, *tokenize(text)] if depth == 1 else tokenize(text)
                    paths[path] = [*paths[path[:-1]], *range(len(tokens), len(tokens) + len(part))]
                    tokens += part
        blocks.append(_context_block(paths, first, len(tokens)))
        for example, (passage, order) in zip(examples, passages, strict=True):
            question = question_of(passage, tokenize)
            asked.append(Asked(example, question, len(tokens), order))
            rows = len(question.tokens)
            keys = [*paths[passage.context], *range(len(tokens), len(tokens) + rows)]
            apart = distances(range(len(keys) - rows, len(keys)), range(len(keys)))
            blocks.append(Block(rows, torch.tensor(keys), torch.from_numpy(apart), None))
            tokens += question.tokens
    return Pack(torch.tensor(tokens), blocks, asked)


def _context_block(paths: dict[tuple[str, ...], list[int]], first: int, end: int) -> Block:
    barred, positions = np.ones((end - first, end - first), bool), np.zeros(end - first, int)
    for path, places in paths.items():
        seen = np.array(places, int) - first
        own = seen[len(paths[path[:-1]]) :]
        barred[np.ix_(own, seen)] = False
        positions[seen] = np.arange(len(seen))
    apart = torch.from_numpy(distances(positions.tolist(), positions.tolist()))
    return Block(end - first, torch.arange(first, end), apart, torch.from_numpy(barred))
