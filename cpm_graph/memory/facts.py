"""Which facts a line is about, and which a reply tells."""

from collections.abc import Sequence

import numpy as np

from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.conditions import Fact
from cpm_graph.domain.disclosure import known_facts, standing_facts
from cpm_graph.domain.telling import share_held, statements, stems, told_in_words, words_of_its_own
from cpm_graph.domain.turn import TurnContext
from cpm_graph.domain.wording import sentences
from cpm_graph.models.embedding import Embedder, Vectors

_ON_TOPIC, _PROBES_FROM, _NEARLY_AS_CLOSE = 0.56, 0.36, 0.05
_NEAR_FROM, _MOST_NEAR = 0.2, 4
_SAME_MEANING = 0.6


async def _closeness(
    embedder: Embedder, lines: Sequence[str], cues: Sequence[Sequence[str]]
) -> Vectors:
    """Line by fact: how close the line is to the nearest of the fact's cues."""
    vectors = await embedder.embed([cue for own in cues for cue in own])
    starts = np.cumsum([0, *map(len, cues[:-1])])
    nearest: Vectors = np.maximum.reduceat(await embedder.embed(lines) @ vectors.T, starts, axis=1)
    return nearest


async def facts_near(embedder: Embedder, context: TurnContext) -> Retrieval:
    """A locked fact is found by its topic and sample questions. Its text is never embedded."""
    facts, said = context.scenario.facts, sentences(context.input)
    if not facts or not context.speaker or context.exchange.is_silence:
        return Retrieval()
    known = known_facts(context.scenario, context.unlocked)
    names = [(fact.topic, *fact.asked_by) for fact in facts]
    asked = [
        facts[i].topic
        for row in await _closeness(embedder, said, names)
        for i in np.flatnonzero(row >= max(_ON_TOPIC, row.max() - _NEARLY_AS_CLOSE))
    ]
    cues = [(*own, f.text) if f in known else own for f, own in zip(facts, names, strict=True)]
    # "Since when?" is about whatever was last spoken of.
    before = context.history[-1:] if len(known) > len(standing_facts(context.scenario)) else ()
    last = [f"{past.input} {past.reply or ''} {context.input}" for past in before]
    closeness = await _closeness(embedder, [context.input, *said, *last], cues)
    by_itself, in_context = closeness[: 1 + len(said)].max(0), closeness.max(0)
    probing = max(_PROBES_FROM, by_itself.max() - _NEARLY_AS_CLOSE)
    near = [
        facts[i]
        for ranked in zip(np.argsort(-by_itself), np.argsort(-in_context), strict=True)
        for i in ranked
        if facts[i] in known and in_context[i] >= (probing if facts[i].is_guarded else _NEAR_FROM)
    ]
    hinting = max(_NEAR_FROM, by_itself.max() - 2 * _NEARLY_AS_CLOSE)
    probed = [
        fact
        for fact, close in zip(facts, by_itself, strict=True)
        if fact not in known
        and close >= (hinting if stems(context.input) & words_of_its_own(fact, known) else probing)
    ]
    return Retrieval(
        topics=tuple(dict.fromkeys(asked)),
        facts=tuple(dict.fromkeys(fact.topic for fact in near))[:_MOST_NEAR],
        probed=tuple(fact.topic for fact in probed),
    )


async def facts_told(
    embedder: Embedder, facts: Sequence[Fact], line: str, reply: str
) -> tuple[str, ...]:
    """Those whose words the reply holds, or some of whose words it holds with the same meaning."""
    told = set(told_in_words(facts, line, reply))
    for fact in facts:
        if fact.topic not in told and share_held(fact, line, reply):
            said = " ".join(statements(fact, reply))
            meant = [said] if fact.is_guarded else [said, f"{line} {said}"]
            if (await _closeness(embedder, meant, [[fact.text]])).max() >= _SAME_MEANING:
                told.add(fact.topic)
    return tuple(fact.topic for fact in facts if fact.topic in told)
