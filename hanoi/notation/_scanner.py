"""Lines to tokens, for every reader of moves in text.

What a line means depends on that line alone, unless it is a table's header or a move runs on from
it. A line may open with a bullet, a step number and a caption. Then come moves with their notes,
brackets, dots, labels, tags and other text, and perhaps a comment. Spaces, emphasis and punctuation
give no token, and a step number becomes part of its move's.
"""

import re
from collections.abc import Iterator
from copy import copy
from itertools import islice, tee
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from hanoi.model.move import Arc, Move
from hanoi.notation._english import AND, ANSWER, LABEL_WORD, THINK
from hanoi.notation._steps import (
    DASH,
    HASH_STEP,
    LOOSE_STEP,
    STEP,
    STEP_IN_BRACKETS,
    TIDY_STEP,
    WORD,
    StepNumber,
    step_in,
)
from hanoi.notation._template import ARROW, Template
from hanoi.notation.lines import Lines
from hanoi.notation.vocabulary import SPACE, UnreadableError

Kind: TypeAlias = Literal[
    "move",
    "caption",  # `Action:`, before the first move on a line
    "note",  # `(small)` or `- done`, after a move
    "chain",  # `-> C`, after `A -> B`
    "label",  # `moves =`
    "open",
    "close",
    "dots",
    "divider",  # a line of dashes, or a code fence
    "tag",
    "section",  # the tag of an answer, or of reasoning
    "comment",
    "text",
    "wrap",  # the end of a line that a move runs on from
    "end",
]

FENCE = r"^[ \t]*+(?:```|~~~)[`~]*+[ \t]*+[a-z+]*+[ \t]*+$"
LONGEST_CACHED_LINE = 200

_NOTHING = "(?!)"
_BULLET = r"(?:[-+>\u2013\u2014](?![\d>]))"
_PUNCTUATION = ",;!*_`'\"|$•◦‣·✓✔✅。\uff0c\uff1b\u3001\uff01"
_LATEX_DELIMITER = r"\\[()\[\]\\]"
_FULL_STOP = r"\.(?! ?\.)"
_DOTS = r"\.(?: ?\.)++|[…⋯⋮]++"
_BELOW_A_HEADER = r"(?=.*-)(?=.*\|)[-:|\s]++\Z"  # in a Markdown table
_LINE_OF_DASHES = r"\s*+[-=_*~+\u2014\u2500\u2550]{3,}+\s*+$"
_SECTION = rf"</?(?:{ANSWER}|{THINK})>"
_TAG = r"</?(?:[a-z_]{2,20}+|p)(?: ?/)?>"
_FIRST_TAG = re.compile(rf"(?i)\s*+(?P<tag>{_SECTION})")
_TIDY_LEAD = re.compile(rf"{TIDY_STEP}| *+- ")
_LONGEST_WRAPPED_MOVE = 300

# Notes are matched only as far as the next move, so none holds one, and \Z says that one follows.
_EMPHASIS = rf"(?:[ *`'\"$]|{_FULL_STOP}|{_LATEX_DELIMITER})*+"
_HAS_A_WORD = rf"(?=[^)\]]{{0,80}}[^\W\d_]{{2}}|{STEP_IN_BRACKETS})"  # or is one number
_IN_BRACKETS = rf"{_HAS_A_WORD}(?:\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\],]*+\])"
_DASH_AND_WORDS = rf"(?:{ARROW}|{DASH}|[:|=])(?=.{{0,80}}[^\W\d_])"
_MORE_CELLS = r"\|(?=(?:[^|]*+\|){2})"
_BEFORE_THE_NEXT_MOVE = rf"[,;]\W{{0,9}}?(?:(?:{STEP}|{STEP_IN_BRACKETS})\W{{0,9}})?\Z"
_AFTER_A_DASH = rf"(?:{_DASH_AND_WORDS}|{_MORE_CELLS}).*?(?=\n|{_SECTION}|{_BEFORE_THE_NEXT_MOVE})"
_NOTES = (
    rf"(?i)(?:{_EMPHASIS}{_IN_BRACKETS})*+(?:{_EMPHASIS}{_AFTER_A_DASH})?"
    rf"(?:{_EMPHASIS},? ?{AND} [^\w\n]*+\Z)?"
)


class Token(NamedTuple):
    kind: Kind
    line: int
    line_text: str
    start: int
    end: int
    # A move, or the UnreadableError for its numbers. For dots: whether they touch a move. For a
    # wrap or an end: whether the line holds some of a move.
    value: Any = None
    step: StepNumber | None = None  # the number that the text gives to a move

    @property
    def text(self) -> str:
        return self.line_text[self.start : self.end]


class Scanner:
    """The expressions for one template.

    In ``prose`` only the moves matter, a comment hides none, and any may run over a line break.
    Elsewhere only brackets show safely where such a move ends.
    """

    def __init__(self, template: Template, *, prose: bool = False) -> None:
        self.template = template
        self._is_prose = prose
        self._move = template.pattern()
        unused = "".join(mark for mark in _PUNCTUATION if mark not in template.first_characters)
        self._mark = rf"(?:[{SPACE}{re.escape(unused)}]++|{_LATEX_DELIMITER})"
        self._marks = f"{self._mark}*+"
        self._comment = _NOTHING if prose else r"(?:#|//).*+"
        self._ending = r"\W*+\Z" if prose else rf"{self._marks}[.…:]*+{self._marks}(?:#|//|\Z)"
        # Where a move opens with a parenthesis, (12) is a damaged move and not a step.
        self._step = STEP if template.opening == "(" else rf"(?:{STEP}|{STEP_IN_BRACKETS})"
        self._may_wrap = bool(template.literals) if prose else template.is_bracketed
        self._unfinished = template.unfinished_pattern(rf"(?=[\s*`]*+(?:{self._comment})?\Z)")
        self._lead = self._lead_pattern()
        self._token = self._token_pattern(self._move, template.pattern(named=True))
        self._token_among_no_moves = self._token_pattern(_NOTHING, _NOTHING)  # which is quicker

    def lone_move(self, text: str) -> tuple[Move | Arc | None, str]:
        """Return any move that fills a tidy line, and its step's digits, by a quick expression."""
        lead = _TIDY_LEAD.match(text)
        rest, digits = (text[lead.end() :], lead[1] or lead[2] or "") if lead else (text, "")
        return self.template.read(rest) if len(rest) < LONGEST_CACHED_LINE else None, digits

    def all_tokens(self, lines: Lines) -> Iterator[Token]:
        (lines,) = tee(lines, 1)
        for line, text in lines:
            yield from self.tokens(line, text, lines)

    def tokens(self, line: int, text: str, following: Lines) -> Iterator[Token]:
        """Yield the tokens of a line, and of those that a move runs on into, each with its end.

        It looks ahead in a copy of ``following``, which should come from ``itertools.tee``.
        """
        lone_move, _ = self.lone_move(text)
        if lone_move and not self.template.has_step:
            lead = _TIDY_LEAD.match(text)
            start, step = (lead.end(), step_in(lead[0])) if lead else (0, None)
            yield Token("move", line, text, start, len(text), lone_move, step)
        elif text:
            yield from self._untidy_tokens(line, text, following)
            return
        yield Token("end", line, text, len(text), len(text), bool(lone_move))

    def _untidy_tokens(self, line: int, text: str, following: Lines) -> Iterator[Token]:
        at, step = 0, None
        has_moves = self.template.move.search(text) is not None
        if tag := _FIRST_TAG.match(text):  # after which the line begins anew
            at = tag.end()
            yield Token("section", line, text, *tag.span("tag"))
        if lead := has_moves and re.compile(self._lead).match(text, at):
            at, step = lead.end(), step_in(lead[0])
            if lead["caption"]:
                yield Token("caption", line, text, *lead.span("caption"))
        elif "|" in text and not has_moves and _is_above_a_rule(following):
            at = len(text)  # a table's header may say anything
        is_past_a_move = False
        move_end = None  # until another token comes
        numbering = text[:at]  # the latest step number, as it was written
        next_token = re.compile(self._token if has_moves else self._token_among_no_moves).search
        while match := next_token(text, at):
            kind, (start, at) = match.lastgroup, match.span()
            if kind == "mark":
                continue
            after_a_move, move_end = move_end, None
            if kind == "move":
                yield self._move_token(match, line, text, start, step)
                is_past_a_move, step, move_end = True, None, match.end("bare_move")
            elif (
                kind == "counter" and text[start] == "#" and is_past_a_move and "#" not in numbering
            ):
                # `# Step 2` is a comment here, and `#2` may be one or may number a move.
                at, is_a_number = len(text), text[start + 1].isdigit()
                yield Token("text" if is_a_number else "comment", line, text, start, at)
            elif kind == "counter":
                may_be_a_disk = text[start] == "(" and is_past_a_move and "(" not in numbering
                if not may_be_a_disk:
                    step, numbering = step_in(match[0]), match[0]
            elif kind == "open" and (wrapped := self._wrapped_move(text, start, copy(following))):
                move, parts, at = wrapped
                yield self._move_token(move, line, text, start, step)
                for later, part in zip(islice(following, len(parts)), parts, strict=True):
                    yield Token("wrap", line, text, len(text), len(text), part)
                    line, text = later
                next_token = re.compile(self._token).search
                is_past_a_move, step, move_end = True, None, at
            elif kind == "dots":
                touch_a_move = after_a_move is not None and text[start - 1] not in ", \t"
                yield Token("dots", line, text, start, at, touch_a_move)
            elif after_a_move and kind == "text" and self.template.runs_on(text, after_a_move):
                yield Token("chain", line, text, start, at)
            elif after_a_move and (notes_end := self._end_of_notes(text, after_a_move)) > start:
                at = notes_end
                yield Token("note", line, text, start, at)
            else:
                yield Token(cast(Kind, kind), line, text, start, at)
        yield Token("end", line, text, len(text), len(text), is_past_a_move)

    def _move_token(
        self, match: re.Match[str], line: int, text: str, start: int, step: StepNumber | None
    ) -> Token:
        template, found = self.template, match[0]
        try:
            bare = match["bare_move"] if match.lastgroup == "move" else found
            known = len(bare) < LONGEST_CACHED_LINE and template.read(bare)
            value: object = known or template.move_in(match)
        except UnreadableError as error:
            value = error
        step = StepNumber(int(match["step"])) if template.has_step else step
        return Token("move", line, text, start, start + len(found), value, step)

    def _end_of_notes(self, text: str, move_end: int) -> int:
        if self._is_prose:
            return move_end
        next_move = self.template.move.search(text, move_end)
        rest = text[move_end : next_move.start()] if next_move else text[move_end:] + "\n"
        notes = re.match(_NOTES, rest)
        return move_end + (notes.end() if notes else 0)

    def _wrapped_move(
        self, text: str, start: int, ahead: Lines
    ) -> tuple[re.Match[str], list[bool], int] | None:
        """Return the move, whether each line but its last adds to it, and its end on the last."""
        if not self._may_wrap:
            return None
        unfinished = re.compile(self._unfinished, re.IGNORECASE)
        begun = unfinished.match(text, start)
        parts = [True]
        while begun and len(begun[0]) < _LONGEST_WRAPPED_MOVE and (later := next(ahead, None)):
            before = " ".join(begun[0].split()) + "\n"  # which {words} does not cross
            is_a_new_move = not self.template.is_bracketed and re.match(self._lead, later[1])
            if is_a_new_move and is_a_new_move[0].strip():  # its number is no peg
                return None
            if move := self.template.move.match(before + later[1]):
                return move, parts, move.end() - len(before)
            may_go_on = self.template.is_bracketed or later[1].strip()
            is_near = len(parts) < _LONGEST_WRAPPED_MOVE
            begun = unfinished.match(before + later[1]) if may_go_on and is_near else None
            parts.append(bool(begun and begun[0][len(before) :].strip()))
        return None

    def _lead_pattern(self) -> str:
        """The bullet, step number and caption before a line's first move: as few as let it fit."""
        move, marks, template = self._move, self._marks, self.template
        list_bullets = rf"(?:{marks}{_BULLET}){{1,3}}(?:\s\[[ x]\])?"  # `> - [x]`
        heading = r"\s*+##++(?=\s)"  # `###`
        stray_stop = rf"(?:\.{marks})?"  # `.`, left by a lost number

        is_all_numbers = not template.literals and template.first_characters.isdigit()
        loose_step = _NOTHING if is_all_numbers else rf"(?!{move}){LOOSE_STEP}"  # `7 -`
        step = rf"(?:{self._step}|{HASH_STEP}|{loose_step}){marks}"  # `**Step 7:**`
        lead = rf"(?:{list_bullets}|{heading})??{marks}{stray_stop}(?:{step})??"
        caption = rf"(?!{LABEL_WORD}\b)(?P<caption>{WORD}(?: {WORD}){{0,2}})[*_\"]*+:{marks}"

        # A move may itself begin like a step number, so one that fills its line is tried first.
        before_a_lone_move = f"{lead}(?={move}{self._ending})"
        commented_out = rf"\s*+#{move}"  # `#1 -> 2`
        before_any_move = f"(?!{commented_out}){lead}(?:{caption})??(?={move})"
        return f"(?i){before_a_lone_move}|{before_any_move}"

    def _token_pattern(self, move: str, move_with_fields: str) -> str:
        """A group for each kind of token, in the order in which they are tried."""
        marks, comment = self._marks, self._comment
        whole_move = rf"(?P<bare_move>{move_with_fields}){marks}(?::(?={self._ending}))?"
        counter = rf"(?:{self._step}|(?!\A){HASH_STEP}){marks}(?={move})"

        heading = rf"\A\s*+##++\s(?=.*?{move})"  # `### `; without a move it is a comment
        first_bullet = rf"(?<=[\[({{])\s*+{_BULLET}(?=\s)"  # the dash of `[- A -> B`

        comment_in_text = rf"(?<!:)(?!#\d){comment}"  # `# why`, but not `https://` or `#2`
        other_tokens = rf"[\[\](){{}}]|{comment_in_text}|{_DOTS}|{_TAG}|{_LATEX_DELIMITER}"
        end_of_text = rf"{other_tokens}|{move}|{counter}"
        # No token begins inside a word, and among no moves, none begins at a space.
        word = r"(?:[a-z0-9 ,]++|.)" if move == _NOTHING else r"(?:[a-z0-9]++|.)"

        kinds = {
            "move": whole_move,  # `A -> B**,`
            "divider": rf"{FENCE}|\A(?:{_LINE_OF_DASHES}|{_BELOW_A_HEADER})",  # `-----`
            "dots": rf"{_DOTS}|\A\s*+\.\s*+\Z",  # `...`, or one above another
            "counter": counter,  # `2.` in a line
            "mark": rf"{heading}|{first_bullet}|{self._mark}|{_FULL_STOP}",
            "section": _SECTION,
            "tag": _TAG,
            "comment": comment,
            "label": rf"{LABEL_WORD}[\"*]*+\s*+:|[^\W\d]\w*+\s*+=(?!>)",  # `moves =`
            "open": r"[\[({]",
            "close": r"[\])}]",
            "text": rf"{word}(?:(?!{end_of_text}){word}){{0,1000}}",
        }
        first = ""
        if self._is_prose:
            first = f"(?=[{re.escape(self.template.first_characters)}-])"  # for a quicker search
            kinds = {"move": whole_move, "open": f"(?={self._unfinished})."}
        alternatives = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
        return f"(?is){first}(?:{alternatives})"


def _is_above_a_rule(following: Lines) -> bool:
    _, below = next(copy(following), (0, ""))
    return re.match(_BELOW_A_HEADER, below) is not None
