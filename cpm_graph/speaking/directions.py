"""Tell a stage direction from spoken words that are stressed or in brackets.

When in doubt the words are kept: a direction read aloud is a blemish, and a lost "not" is a lie.
"""

import re

_OPEN, _CLOSE = "(\\[\uff08\u3010", ")\\]\uff09\u3011"
_ENDS = ".!?\u2026\u3002\uff01\uff1f"
LONGEST = 160
# A star or an underscore inside a word, as in sh*t, opens nothing.
_STRESS = r"(?<![A-Za-z\d*_])(?P<mark>\*{1,3}|_{1,2})(?=[^\s*_])"
_MARKED = re.compile(
    rf"{_STRESS}(?P<stressed>[^*_\n]{{1,{LONGEST}}}?)(?<=\S)(?P=mark)(?![A-Za-z\d*])"
    rf"|[{_OPEN}](?P<bracketed>[^{_OPEN}{_CLOSE}]{{1,{LONGEST}}})[{_CLOSE}]"
    r"|(?P<tag></?[a-z|][\w|]{0,30}/?>)"
)
_UNCLOSED = re.compile(
    rf"(?:{_STRESS}[^*_\n]{{0,{LONGEST}}}|[*_]+|[{_OPEN}][^{_CLOSE}]{{0,{LONGEST}}}|<[\w|/]*)$"
)
_GESTURE = re.compile(
    r"(?:\w+ly )?(?:(?:sigh|sob|sniff|sniffle|gulp|pause|chuckle|scoff|groan|gasp|wince|laugh|cough"
    r"|nod|shrug|whisper|mutter|hesitate|frown|smile|swallow|exhale|crie)s\b|clears\b.* throat"
    r"|(?:a )?(?:long |short |deep |heavy )?(?:sigh|pause|beat)$|voice \w+(?:s|ing)\b)",
    re.IGNORECASE,
)
_A_SUBJECT = re.compile(r"\b(?:he|she|it|who|(?:my|our|the|his|her) \w+)(?: \w+)? $", re.IGNORECASE)
_SPOKEN = re.compile(r"\d|\b(?:I|me|my|we|you|your|not|no|never)\b|n['\u2019]t\b", re.IGNORECASE)


def _is_a_direction(found: re.Match[str]) -> bool:
    inside = found["stressed"] or found["bracketed"]
    before, after = found.string[: found.start()], found.string[found.end() :].lstrip(" ")
    if found["tag"] or (_GESTURE.match(inside) and not _A_SUBJECT.search(before[-60:])):
        return True
    opens_a_sentence = before.rstrip(' "')[-1:] in f"{_ENDS}\n*_)]\uff09\u3011"
    if not opens_a_sentence or after[:1].islower() or after[:1] in tuple(f",{_ENDS}"):
        return False
    if found[0][0] in "[\u3010":
        return not inside.isdigit()
    if inside[0].isupper() and inside[-1] in _ENDS and not re.match(r"S?[Hh]e ", inside):
        return False
    if found["bracketed"]:
        return not _SPOKEN.search(inside) or bool(re.match(r"[a-z]+(?:s|ing|ly)\b", inside))
    # Stressed words that stand alone are speech, unless they read as "wrings her hands" does.
    return bool(re.match(r"(?!always|nothing|yes|this)[A-Za-z][a-z]+(?:s|ing) [a-z]", inside)) or (
        not _SPOKEN.search(inside) and inside[-1] not in _ENDS and not inside[0].isupper()
    )


def without_directions(text: str) -> str:
    """The text less its directions, and less the marks around stressed words."""
    kept, done = "", 0
    for found in _MARKED.finditer(text):
        kept += text[done : found.start()]
        done = found.end()
        if not _is_a_direction(found):
            kept += found["stressed"] or found[0]
        elif re.match(r"[,.!?](?!\d)", text[done:]):
            kept = kept.rstrip(" ")
            done += kept[-1:] in f",{_ENDS}"  # that mark was the direction's own
    return kept + text[done:]


def undecided_from(text: str) -> int:
    """Where a mark starts that later words may yet show to be a direction, or not to be."""
    marked = list(_MARKED.finditer(text))
    while marked and not text[marked[-1].end() :].strip():
        text = text[: marked.pop().start()]
    unclosed = _UNCLOSED.search(text, marked[-1].end() if marked else 0)
    return unclosed.start() if unclosed else len(text)
