"""Choices and skills, read from next-word probabilities."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import zip_longest

from cpm_graph.domain.rubric import Rubric, RubricItem
from cpm_graph.domain.wording import sentences
from cpm_graph.models.embedding import Embedder
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import escape_for_prompt, in_quotes, shortened
from cpm_graph.speaking.speaker import Dilemma

_OTHER = RubricItem(
    name="other",
    description="Admin, small talk, blame or brushing someone off.",
    examples=(
        "What is your date of birth?",
        "There's no need to make such a fuss.",
        "The car park is busy today.",
        "You should have read the letter.",
        "Sign at the bottom of the form, please.",
        "That's not my problem.",
        "Hello, I'm Sam.",
    ),
)
_CHOICES = (files(__package__) / "choices.txt").read_text("utf-8")
_SHOWN_EXAMPLES = 21
_MOST_SENTENCES = 8
_CLOSENESS_WEIGHT = 12.0
_UNHEARD_SKILL, _UNHEARD_OPTION = 0.01, 1e-3


def _primer(items: Sequence[RubricItem]) -> str:
    listed = "".join(
        f"{escape_for_prompt(item.name)}: {shortened(item.description, 90)}\n" for item in items
    )
    by_turns = zip_longest(*([(item, line) for line in item.examples] for item in items))
    # Each round starts one item later, or a small model would learn the order and not the skill.
    shown = [pair for n, row in enumerate(by_turns) for pair in (row[n:] + row[:n])[:: (-1) ** n]]
    examples = "".join(
        f"\nRemark: {in_quotes(shortened(line, 120))}\nSkill: {escape_for_prompt(item.name)}\n"
        for item, line in list(filter(None, shown))[:_SHOWN_EXAMPLES]
    )
    return f"Each remark is matched with the skill that it shows.\n{listed}{examples}"


def _starts(name: str, token: str) -> bool:
    return len(token) >= min(3, len(name)) and name.lower().startswith(token)


def _begins(word: str, token: str) -> bool:
    return token == word or (len(token) >= 3 and word.startswith(token))


@dataclass(frozen=True)
class NextWordJudge:
    embedder: Embedder

    async def tag(self, llm: LLM, rubric: Rubric, line: str) -> dict[str, str]:
        """Each sentence gets one skill: by the model's next word, and by its nearest example."""
        items, found = (*rubric.items, _OTHER), dict[str, str]()
        known = [await self.embedder.embed([item.description, *item.examples]) for item in items]
        for sentence in sentences(line)[:_MOST_SENTENCES]:
            words = await llm.next_words(f"{_primer(items)}\nRemark: {in_quotes(sentence)}\nSkill:")
            vector = (await self.embedder.embed([sentence]))[0]
            scores = [
                math.log(_UNHEARD_SKILL + sum(p for w, p in words.items() if _starts(item.name, w)))
                + _CLOSENESS_WEIGHT * float((examples @ vector).max())
                for item, examples in zip(items, known, strict=True)
            ]
            if (best := items[scores.index(max(scores))]) is not _OTHER:
                found.setdefault(best.name, sentence)
        return found

    async def weigh(self, llm: LLM, dilemma: Dilemma) -> dict[str, float]:
        """Each option's chance, read only at the words where the options part."""
        persona, name = dilemma.persona, escape_for_prompt(dilemma.persona.short_name)
        about = shortened(", ".join([persona.role, *persona.traits[:3]]), 160)
        facts = "".join(f" {shortened(fact, 300)}" for fact in dilemma.facts)
        text = (
            f"{_CHOICES}{name}, {about}, is {escape_for_prompt(dilemma.feeling)}.{facts}\n"
            f"Choices: {'; '.join(map(escape_for_prompt, dilemma.options))}.\n{name} decides to"
        )

        async def chances(options: Sequence[str], depth: int) -> dict[str, float]:
            branches: dict[str, list[str]] = {}
            for option in options:
                branches.setdefault([*option.lower().split(), "."][depth], []).append(option)
            if len(options) == 1 or list(branches) == ["."]:
                return dict.fromkeys(options, 1 / len(options))
            shares = dict.fromkeys(branches, 1.0)
            if len(branches) > 1:
                words = await llm.next_words(
                    " ".join([text, *escape_for_prompt(options[0]).split()[:depth]])
                )
                shares = {
                    word: _UNHEARD_OPTION
                    + sum(p for token, p in words.items() if _begins(word, token))
                    for word in branches
                }
            return {
                option: chance * shares[word] / sum(shares.values())
                for word, branch in branches.items()
                for option, chance in (await chances(branch, depth + (word != "."))).items()
            }

        return await chances(dilemma.options, 0)
