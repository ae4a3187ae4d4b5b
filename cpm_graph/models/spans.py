"""Find the words of a line that a model meant to copy."""

import re
from difflib import SequenceMatcher

from cpm_graph.models.quoting import escape_for_prompt

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\u2039", "''\"\"--<")
_WORD = re.compile(r"[\u3040-\u9fff]|\d+(?:[.,:]\d+)*|[^\W\d\u3040-\u9fff]+(?:'\w+)?")
_ELLIPSIS = re.compile(r"\.\.\.|\u2026")
_RESPELT_FROM, _MOST_SKIPPED = 0.8, 2


def find_span(span: str, line: str) -> str | None:
    """The line's own words for a span that a model copied with other case, quotes or dashes."""
    wanted = escape_for_prompt(span).translate(_TYPOGRAPHY)
    searched = escape_for_prompt(line).translate(_TYPOGRAPHY)
    for candidate in (wanted, wanted.strip("\"'. \u2026")):
        if candidate and (found := re.search(re.escape(candidate), searched, re.IGNORECASE)):
            return line[found.start() : found.end()]
    return None


def _is_same(copied: str, word: str) -> bool:
    if copied == word or any(map(str.isdigit, copied + word)) or copied[0] != word[0]:
        return copied == word
    return SequenceMatcher(None, copied, word).ratio() >= _RESPELT_FROM


def _end_of(pieces: list[list[str]], words: list[str], start: int) -> int | None:
    """Where the pieces end, if they follow from `start`. Between two, anything may be left out."""
    at, skipped = start, 0
    for piece in pieces:
        for number, copied in enumerate(piece):
            stop = len(words) if number == 0 else at + 1 + _MOST_SKIPPED - skipped
            later = range(at, min(stop, len(words)))
            if (found := next((i for i in later if _is_same(copied, words[i])), None)) is None:
                return None
            at, skipped = found + 1, skipped + (found - at if number else 0)
    return at


def nearest_span(span: str, line: str) -> str | None:
    """As `find_span`, and also past a mended typo, other punctuation or an ellipsis."""
    if exact := find_span(span, line):
        return exact
    wanted, searched = (escape_for_prompt(text).translate(_TYPOGRAPHY) for text in (span, line))
    found = list(_WORD.finditer(searched))
    words = [word[0].lower() for word in found]
    pieces = list(filter(None, map(_WORD.findall, _ELLIPSIS.split(wanted.lower()))))
    spans = [
        line[found[start].start() : found[end - 1].end()]
        for start, word in enumerate(words)
        if pieces and _is_same(pieces[0][0], word) and (end := _end_of(pieces, words, start))
    ]
    return min(spans, key=len, default=None)
