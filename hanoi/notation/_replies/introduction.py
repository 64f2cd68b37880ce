"""What the tokens just before a run of moves say about it."""

import re
from typing import NamedTuple

from hanoi.notation._english import ANSWER, EXCERPT, LABEL_WORD, VERB_OF_A_LABEL
from hanoi.notation._scanner import Token
from hanoi.notation._steps import NUMBERED_LINE, WORD, StepNumber, step_in, step_of_line

NEARBY = 200  # as many characters around a run are looked at, so that reading stays linear

_LATEX_COMMAND = r"\\[a-z]++"  # whose letters are no words
_AFTER_A_LABEL = rf"(?:{_LATEX_COMMAND}|[^\w.!?])*+"
END_OF_A_LABEL = rf"(?: {VERB_OF_A_LABEL}\b|[^\w.!?]*?[:=\n]){_AFTER_A_LABEL}"
_ENDS_IN_A_LABEL = rf"(?i)\b{LABEL_WORD}{END_OF_A_LABEL}\Z"
_NAMES_THE_ANSWER = rf"(?i)\b{ANSWER}{END_OF_A_LABEL}(?:\w++ *+= *+)?\Z"
# `moves =`, but not `moves +=` or `Remaining moves:`.
_ENDS_IN_A_BARE_LABEL = rf"(?i)\b(?<!\w ){LABEL_WORD}(?! \+){END_OF_A_LABEL}\Z"
_ENDS_IN_AN_EXCERPTS_TITLE = (
    rf"(?im)^[^\w\n]*+(?:\w++ ){{0,3}}?{EXCERPT}\b[^.,=\n]*+{_AFTER_A_LABEL}\Z"
)


class Introduction(NamedTuple):
    step: StepNumber | None = None
    is_a_label: bool = False
    declares_it_whole: bool = False
    is_an_excerpts_title: bool = False
    is_a_comment: bool = False
    has_words: bool = False  # on the run's own line, other than a label or a step number


def introduction_to(first: Token, before: list[Token], *, opens_its_line: bool) -> Introduction:
    """Take a run's first token, a move or a bracket, and those since the run before."""
    before = before[-NEARBY:]
    above = "".join(map(_text_of, before))[-NEARBY:]
    is_a_label = _has(_ENDS_IN_A_LABEL, above)
    is_a_bare_label = first.kind == "open" and _has(_ENDS_IN_A_BARE_LABEL, above)

    numbered = re.match(NUMBERED_LINE, first.line_text[: first.start]) if opens_its_line else None
    on_its_line = (token for token in before if token.line == first.line)
    has_words = not is_a_label and any(
        _has_a_word(token, numbered.end() if numbered else 0) for token in on_its_line
    )

    step = step_in(numbered[0]) if numbered else None
    if not has_words:
        heading = above.rpartition("\n")[0].rstrip().rpartition("\n")[2]
        step = step or first.step or step_of_line(heading)
    return Introduction(
        step=step,
        is_a_label=is_a_label,
        declares_it_whole=is_a_bare_label or _has(_NAMES_THE_ANSWER, above),
        is_an_excerpts_title=_has(_ENDS_IN_AN_EXCERPTS_TITLE, above),
        has_words=has_words,
    )


def _text_of(token: Token) -> str:
    texts = {"end": "\n", "caption": f"{token.text}:", "divider": "", "tag": "", "section": ""}
    return texts.get(token.kind, token.text)


def _has_a_word(token: Token, start: int) -> bool:
    text = token.line_text[max(token.start, start) : token.end]
    return token.kind in ("text", "caption") and _has(WORD, re.sub(_LATEX_COMMAND, "", text))


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text) is not None
