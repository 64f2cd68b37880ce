"""Step numbers: how they are spelt, and the checks that show a lost move or a wrong order."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.model.messages import counted
from hanoi.notation._english import STEP_WORD

DIGITS = "[0-9]{1,18}"
WORD = r"[^\W\d_]++"
DASH = r"[-\u2013\u2014]"

# 1.  2)  3:  Step 4  **Step 5**:  Move 6 -
STEP = rf"(?:{STEP_WORD}\s*+#?\d++\**+\s*+(?:[.):]|{DASH}\s)?|\d++\**+(?:\.\)|[.):]))"
STEP_IN_BRACKETS = r"\(\d++\)"
# 7  8 -  9 :  10 |   These could be part of a move, so they count only first on a line.
LOOSE_STEP = rf"\d++(?:\s*+[.):|\u3001]|\s++{DASH}(?=\s)|(?=[^\S\n]))"
# `#1:` and `# Step 1` number a move, where `#1.` and `# 1.` are what commenting out leaves.
HASH_STEP = rf"#(?:\d++(?![.)])\s*+(?::|{DASH}(?=\s))?|\s*+\**+(?={STEP_WORD}){STEP})"
# The commonest of all those, which are quick to match.
TIDY_STEP = rf"(?P<bare>{DIGITS}+)[.)] |\**+Step (?P<worded>{DIGITS}+):\**+ "
# A line or a cell may be numbered in any language: `Zug 3 -`.
_IN_ANY_WORDS = rf"[^\w\[]*+(?:{WORD} ?#?)?({DIGITS})\**+"
NUMBERED_LINE = rf"{_IN_ANY_WORDS}(?:[.)](?!\d)| ?[:|]| {DASH} |\W*+\Z)"
NUMBERED_CELL = rf"{_IN_ANY_WORDS}(?:[.,]0*+)?\W*+"
_WORD_AND_NUMBER = re.compile(rf"(?:({WORD})\s*+#?)?({DIGITS})")

NEWEST_FIRST = "the step numbers fall, so the order is newest first"
_MISSING = "so a move is missing or out of order"


class StepNumber(NamedTuple):
    number: int
    word: str = ""  # before the number, since `Phase 2` does not go on from `1.`


def step_in(text: str) -> StepNumber | None:
    found = _WORD_AND_NUMBER.search(text)
    return found and StepNumber(int(found[2]), (found[1] or "").casefold())


def step_of_line(line: str) -> StepNumber | None:
    numbered = re.match(NUMBERED_LINE, line)
    return numbered and step_in(numbered[0])


def problem_of_order(steps: Iterable[StepNumber | None]) -> str | None:
    """Return what is wrong with a list whose numbers only fall. It stops at one that does not."""
    numbers: list[int] = []
    for step in steps:
        if step is None or (numbers and step.number >= numbers[-1]):
            return None
        numbers.append(step.number)
    if len(numbers) < 2:
        return None
    return f"{NEWEST_FIRST}; or they are disks, and the template needs {{disk}}"


class StepCheck:
    """In text, numbers may start anywhere, repeat or start again, but not outrun the moves."""

    def __init__(self) -> None:
        self.first = 1

    def problem(self, step: StepNumber | None, moves_before: int) -> str | None:
        """Take the number of the next move, if it has one, and return what is wrong with it."""
        if step is None:
            return None
        if not moves_before:
            self.first = step.number
        if step.number <= self.first + moves_before:
            return None
        moves = counted(moves_before, "move")
        since = "" if self.first == 1 else f" from step {self.first}"
        return f"step {step.number} comes after only {moves}{since}, {_MISSING}"


class ColumnCheck:
    """In a table, a number may repeat, rise by one, or begin again at the first row's number."""

    def __init__(self) -> None:
        self.first: int | None = None
        self.follows_the_start = False  # whether a row for the start has just come
        self._latest = 0
        self._unnumbered = 0  # rows since the latest number, each of which may be a step

    def problem(self, step: int | None) -> str | None:
        """Take the number of the next row, if it has one, and return what is wrong with it."""
        if step is None:
            self._unnumbered += 1
            return None
        if self.follows_the_start and step > 1 + self._unnumbered:
            return f"step {step} comes after the start, {_MISSING}"
        self.follows_the_start = False
        if self.first is None:
            self.first = step
        if step != self.first and not 0 <= step - self._latest <= 1 + self._unnumbered:
            return f"step {step} comes after step {self._latest}, {_MISSING}"
        self._latest, self._unnumbered = step, 0
        return None
