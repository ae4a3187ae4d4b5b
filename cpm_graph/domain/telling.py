"""Whether a reply holds a fact, by its words alone."""

import re
from collections.abc import Sequence

from cpm_graph.domain.conditions import Fact
from cpm_graph.domain.wording import sentences

_SAME_WORDS = {False: 0.5, True: 0.6}  # a secret that counts as told is shown in the debrief
_STEM = 5
_WORD = re.compile(r"[\u3040-\u9fff]|\d+|[^\W\d_\u3040-\u9fff]{3,}")
_EMPTY_WORD = re.compile(
    "the|and|but|for|with|that|this|was|were|are|have|has|had|been|about|from|just|any|not|its"
    "|our|you|your|they|them|his|her|she|him|who|what|when|then|than|there|would|could"
    "|again"
)
_CLAUSE_END = re.compile(r"[,;]| (?:but|and|because|so|though) ")
NEGATION = re.compile(r"\b(?:no|not|never|nothing|nobody|none)\b|n['\u2019]t\b", re.IGNORECASE)


def stems(text: str) -> set[str]:
    return {w[:_STEM] for w in _WORD.findall(text.lower()) if not _EMPTY_WORD.fullmatch(w)}


def statements(fact: Fact, reply: str) -> list[str]:
    """The reply's sentences, less its questions and any that deny what the fact affirms."""
    said = [sentence for sentence in sentences(reply) if not sentence.endswith("?")]
    if NEGATION.search(fact.text):
        # "I have been taking them" does not tell that one has not.
        is_a_denial = all(map(NEGATION.search, sentences(fact.text)))
        return said if not is_a_denial or NEGATION.search(" ".join(said)) else []
    clauses = (clause for sentence in said for clause in _CLAUSE_END.split(sentence))
    return [clause for clause in clauses if not NEGATION.search(clause)]


def share_held(fact: Fact, line: str, reply: str) -> float:
    """Of the fact's words that the topic and the line do not give away, or of one sentence's."""
    said, given = stems(" ".join(statements(fact, reply))), stems(f"{fact.topic} {line}")
    whole = stems(fact.text) - given or stems(fact.text)
    parts = [] if fact.is_guarded else [stems(part) - given for part in sentences(fact.text)]
    wanted = [own for own in (whole, *(part for part in parts if len(part) > 1)) if own]
    return max((len(own & said) / len(own) for own in wanted), default=float(fact.text in reply))


def told_in_words(facts: Sequence[Fact], line: str, reply: str) -> tuple[str, ...]:
    shares = ((fact, share_held(fact, line, reply)) for fact in facts)
    return tuple(f.topic for f, share in shares if share >= _SAME_WORDS[f.is_guarded])


def words_of_its_own(fact: Fact, others: Sequence[Fact]) -> set[str]:
    """The stems of the longer words that this fact has, and none of the others."""

    def of(fact: Fact) -> set[str]:
        return stems(" ".join([fact.topic, fact.text, *fact.asked_by]))

    return {stem for stem in of(fact).difference(*map(of, others)) if len(stem) > 3}
