"""The library's own exceptions.

A ``LimitError`` or an ``UnsolvableError`` also holds the parts of its message as fields, outside
the reference, so that the command line can put them in its own words. They are plain data, since a
pickle holds them.
"""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from hanoi.model.messages import show
from hanoi.model.move import Arc, Move

if TYPE_CHECKING:
    from hanoi.model.rules import Rules

Remedy: TypeAlias = Literal["memory", "seconds", "build", "search", "slice"]
LimitingArgument: TypeAlias = Literal["search", "thorough"]

_ADVICE: dict[Remedy, str] = {
    "memory": "to go further, pass a larger budget=hanoi.search.Budget(memory=...)",
    "seconds": "to go further, pass a larger budget=hanoi.search.Budget(seconds=...)",
    "build": "or pass search=False to solve, move_count or a look-up, "
    "for a good solution that is not proved shortest",
    "search": "to search, leave out search=False",
    "slice": "draw a slice, such as solution[:31]",  # which every picture takes
}
_SETTINGS: dict[LimitingArgument, str] = {"search": "search=False", "thorough": "thorough=True"}


class HanoiError(ValueError):
    """The base of the library's own errors.

    >>> issubclass(LimitError, HanoiError) and issubclass(HanoiError, ValueError)
    True
    """


class UnsolvableError(HanoiError):
    """No sequence of legal moves reaches the goal.

    >>> solve(2, rules=Rules.complete(2))
    Traceback (most recent call last):
    hanoi.model.errors.UnsolvableError: no legal moves lead from the start to the goal under ...
    """

    def __init__(self, cause: str = "", *, rules: "Rules | None" = None) -> None:
        super().__init__(cause if rules is None else f"{cause} under {show(rules)}")
        self.cause = cause
        self.rules = rules


class LimitError(HanoiError):
    """The job is past a fixed limit, or a search or a planner has used up its budget.

    >>> solve(10**12)
    Traceback (most recent call last):
    hanoi.model.errors.LimitError: n is 1000000000000, but this call takes at most 20,000 disks
    """

    limit: float | None
    """The most that was allowed, if the limit is a number."""
    unit: str | None
    """What that counts, such as ``"disks"``; for a budget, ``"bytes"`` or ``"seconds"``."""
    lower_bound: int | None
    """The least that a search has proved the distance it was measuring to be, or ``None``."""

    def __init__(
        self,
        cause: str = "",
        *,
        limit: float | None = None,
        unit: str | None = None,
        lower_bound: int | None = None,
        given: str | None = None,
        argument: LimitingArgument | None = None,
        remedies: tuple[Remedy, ...] = (),
    ) -> None:
        complaint = f"with {_SETTINGS[argument]} {cause}" if argument else cause
        if given:
            complaint = f"{given}, but {complaint}"
        super().__init__("; ".join([complaint, *(_ADVICE[remedy] for remedy in remedies)]))
        self.limit = limit
        self.unit = unit
        self.lower_bound = lower_bound
        self.cause = cause  # in words that suit any front end
        self.given = given  # what was too large, by its name in Python, such as "n is 100"
        self.argument = argument  # which made the limit as low as it is
        self.remedies = remedies

    def _with_remedy(self, remedy: Remedy) -> Self:
        return type(self)(
            self.cause,
            limit=self.limit,
            unit=self.unit,
            lower_bound=self.lower_bound,
            given=self.given,
            argument=self.argument,
            remedies=(*self.remedies, remedy),
        )


class Reason(StrEnum):
    """Why a move is illegal: the first of these that applies. Each equals its name in lower case.

    >>> verify([(1, 2)], 3).error.reason == Reason.EMPTY_SOURCE == "empty_source"
    True
    """

    NO_SUCH_PEG = "no_such_peg"
    """The source or the target is negative, or too large."""
    SAME_PEG = "same_peg"
    """The source is the target."""
    FORBIDDEN_ARC = "forbidden_arc"
    """The rules do not allow this source and target."""
    EMPTY_SOURCE = "empty_source"
    """There is no disk to move."""
    NOT_ON_TOP = "not_on_top"
    """The disk named is not the top one on the source, or does not exist."""
    LARGER_ON_SMALLER = "larger_on_smaller"
    """The target's top disk is smaller."""


class IllegalMoveError(HanoiError):
    """A move breaks the rules.

    >>> error = verify([(0, 1), (0, 1)], 2).error
    >>> error.number, error.move, error.reason == "larger_on_smaller"
    (2, (0, 1), True)
    """

    number: int
    """The move's place in its sequence, from 1; 1 for a move played alone."""
    move: Move | Arc
    """The move as it was given: a ``Move``, or a ``(source, target)`` pair."""
    reason: Reason
    """Why it is illegal."""

    def __init__(
        self,
        message: str,
        number: int,
        move: Move | Arc,
        reason: str,
        circumstances: tuple[Any, ...] = (),
    ) -> None:
        super().__init__(message)
        self.number = number
        self.move = move
        self.reason = Reason(reason)
        self._circumstances = circumstances  # the rest of its legality.Fault

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), *self._value()), vars(self)

    # By value, because it is part of a Verdict.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, IllegalMoveError) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def _value(self) -> tuple[int, Move | Arc, Reason]:
        return self.number, self.move, self.reason


class ParseError(HanoiError):
    r"""Text cannot be read in the notation asked for.

    >>> try:
    ...     list(hanoi.notation.ARROWS.parse("1 -> 3\n1 -> ?"))
    ... except ParseError as error:
    ...     error.line, error.column
    (2, 1)
    """

    line: int
    """The line of the offending text, from 1."""
    column: int
    """Its column, from 1: a character in text, a cell in CSV."""
    problem: str
    """What is wrong, without the place or the advice."""
    argument: str | None
    """The argument that may put it right, such as ``"first_disk"``, or ``None``."""
    preset: str | None
    """The name of a preset that would read the line, or ``None``."""
    doubtful: bool = False
    """Whether the moves were read to their end, and the doubt is only whether they are the answer.

    That is so where a reply's answer is :ref:`in doubt <final-answer>`, and where a listing or a
    table ends in a sentence that could be a damaged move."""

    def __init__(
        self,
        message: str,
        line: int,
        column: int,
        argument: str | None = None,
        preset: str | None = None,
    ) -> None:
        super().__init__(message)
        self.problem = message
        self.line = line
        self.column = column
        self.argument = argument
        self.preset = preset

    def __str__(self) -> str:
        advice = f" (see the argument {self.argument})" if self.argument else ""
        advice += f"; the preset {self.preset} would read it" if self.preset else ""
        return f"line {self.line}, column {self.column}: {self.problem}{advice}"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.problem, self.line, self.column), vars(self)

    # By value, because it is part of a Reading.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, ParseError) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))
