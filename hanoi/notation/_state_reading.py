"""Reading a position, by this grammar. Spaces, commas and semicolons only part the tokens.

position = entries | "[" entries "]" | "(" entries ")" | "{" entries "}"
entries  = stack stack ... | label stack label stack ...
label    = [word] peg (":" | "="), perhaps in quotes
stack    = "[" disk ... "]" | "(" disk ... ")"

A line may begin with a bullet.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from hanoi.model import require
from hanoi.model.errors import ParseError
from hanoi.model.limits import MAX_DISKS, MAX_PEGS
from hanoi.model.messages import show
from hanoi.model.state import State
from hanoi.notation._template import BRACKETS
from hanoi.notation.lines import Lines
from hanoi.notation.vocabulary import NUMBER, SPACE, UnreadableError, Vocabulary

_TOKEN = (
    r"(?P<open>[\[(])|(?P<open_brace>{)|(?P<close>[\])}])"
    rf"|(?P<label>(?![{SPACE}])[^\[\](){{}},;:=]{{1,80}}+[:=]\**+)"
    rf"|(?P<disk>{NUMBER}(?!\d))|(?P<other>[^{SPACE},;])"
)
_BULLET = r"\s*+[-*+•\u2013]\s"
_WORD_BEFORE_A_PEG = r"\A[^\W\d]++(?:\s++|(?=\d))"  # `Rod A`, `peg1`


class _Token(NamedTuple):
    kind: str  # a group of _TOKEN, or end
    text: str
    line: int
    column: int
    line_text: str


class StateReader:
    """Reads one position. Each rule of the grammar has a method."""

    def __init__(self, vocabulary: Vocabulary, lines: Lines) -> None:
        self._vocabulary = vocabulary
        self._tokens = _tokens(lines)
        self._next = next(self._tokens)
        self._disks = 0

    def position(self) -> State:
        first = self._next
        outer = self._outer_bracket()
        stacks = self._entries()
        if outer:
            self._close(outer)
        if self._next.kind != "end":
            raise self._unexpected(self._next)
        if len(stacks) < 2:
            raise self._unexpected(self._next if outer else first)

        first_disk = self._vocabulary.first_disk
        try:
            return State.from_stacks(stacks, first_disk=first_disk)
        except ValueError as error:
            argument = "first_disk" if min(chain(*stacks)) != first_disk else None
            raise _error_at(self._next, str(error), argument) from None

    def _outer_bracket(self) -> _Token | None:
        """Take any bracket that opens the whole position."""
        if self._next.kind == "open_brace":
            return self._take("open_brace")
        if self._next.kind == "open":
            second = next(self._tokens)
            self._tokens = chain([second], self._tokens)
            if second.kind in ("open", "label"):
                return self._take("open")
        return None

    def _entries(self) -> list[list[int]]:
        """Return the stacks in the order of their pegs."""
        stacks: list[list[int]] = []
        labelled: dict[int, list[int]] = {}
        while self._next.kind in ("open", "label"):
            require.within_limit("the number of stacks", len(stacks) + 1, MAX_PEGS, "pegs")
            peg = self._label(labelled) if self._next.kind == "label" else None
            stacks.append(self._stack())
            if peg is not None:
                labelled[peg] = stacks[-1]
        if not labelled or self._next.kind not in ("close", "end"):
            return stacks

        # Each stack needs a label, and so does each of the first three names.
        names = self._vocabulary.peg_names or ()
        pegs = range(max(len(stacks), len(names[:3]), 2))
        if names and len(pegs) > len(names):
            raise _error_at(self._next, f"there are more stacks than the pegs {show(names)}")
        for peg in pegs:
            if peg not in labelled:
                problem = f"no stack has the label {show(self._vocabulary.peg_name(peg))}"
                is_misnumbered = peg == 0 and not names
                raise _error_at(self._next, problem, "first_peg" if is_misnumbered else None)
        return [labelled[peg] for peg in pegs]

    def _label(self, taken: dict[int, list[int]]) -> int:
        token = self._take("label")
        name = token.text.rstrip("*")[:-1].strip().strip("'\"")
        if not self._vocabulary.is_peg_name(name):
            name = name.strip("*")  # Markdown's emphasis
        if not self._vocabulary.is_peg_name(name):
            name = re.sub(_WORD_BEFORE_A_PEG, "", name)
        try:
            peg = self._vocabulary.read_peg(name)
        except UnreadableError as error:
            raise error.at(token.line, token.column) from None
        if peg in taken:
            raise _error_at(token, f"two stacks have the label {show(name)}")
        return peg

    def _stack(self) -> list[int]:
        opening = self._take("open")
        stack = []
        while self._next.kind == "disk":
            stack.append(self._disk())
        self._close(opening)
        return stack

    def _close(self, opening: _Token) -> None:
        closing = self._take("close")
        if closing.text != BRACKETS[opening.text]:
            raise _error_at(closing, f"{show(closing.text)} cannot close {show(opening.text)}")

    def _disk(self) -> int:
        token = self._take("disk")
        self._disks += 1
        require.within_limit("the number of disks", self._disks, MAX_DISKS, "disks")
        try:
            self._vocabulary.read_disk(token.text)
        except UnreadableError as error:
            raise error.at(token.line, token.column) from None
        return int(token.text)

    def _take(self, kind: str) -> _Token:
        token = self._next
        if token.kind != kind:
            raise self._unexpected(token)
        self._next = next(self._tokens)
        return token

    def _unexpected(self, token: _Token) -> ParseError:
        problem = f"cannot read {show(token.line_text[token.column - 1 :])}"
        if token.kind == "end":
            problem = "the position is incomplete"
        example = self._vocabulary.write_state(State([2, 0, 0]))
        return _error_at(token, f"{problem}; expected stacks such as {example}")


def _tokens(lines: Lines) -> Iterator[_Token]:
    """Yield the tokens, and then an end at the place of the last."""
    token = _Token("end", "", 1, 1, "")
    for number, line in lines:
        bullet = re.match(_BULLET, line)
        for match in re.compile(_TOKEN).finditer(line, bullet.end() if bullet else 0):
            token = _Token(str(match.lastgroup), match[0], number, match.start() + 1, line)
            yield token
    yield token._replace(kind="end")


def _error_at(token: _Token, problem: str, argument: str | None = None) -> ParseError:
    return ParseError(problem, token.line, token.column, argument)
