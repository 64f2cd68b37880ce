"""The moves that a picture is asked to show: a solution, or anyone's attempt."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple, SupportsIndex

from hanoi.checking.replay import recorded_moves, replay
from hanoi.model import require
from hanoi.model.errors import LimitError
from hanoi.model.messages import show
from hanoi.model.move import Move, MoveLike
from hanoi.model.numbering import Numbering
from hanoi.model.problem import checked_task
from hanoi.model.rules import Rules
from hanoi.model.state import State
from hanoi.solution.sequence import Solution


class Attempt(NamedTuple):
    given: Iterable[MoveLike]
    start: State
    goal: State
    rules: Rules

    def moves(self, numbering: Numbering, limit: int | None = None) -> list[Move]:
        """Return the moves, or raise an error if one is illegal or there are too many."""
        first = islice(require.iterator("moves", self.given, "moves"), limit and limit + 1)
        play = replay(first, self.start, self.rules, skips=False, records=True)
        if play.faults:
            raise play.faults[0].error(play.numbers[0], numbering)
        if limit and play.played > limit:
            raise LimitError(
                f"this picture takes at most {limit:,} moves",
                limit=limit,
                unit="moves",
                remedies=("slice",),
            )
        return list(recorded_moves(self.start, play.disks, play.targets))


def checked_attempt(
    moves: Iterable[MoveLike],
    start: State | SupportsIndex | None,
    goal: State | None,
    rules: Rules | None,
) -> Attempt:
    if isinstance(moves, Solution):
        rules = moves.rules if rules is None else rules
        if start is None:
            start, goal = moves.start, moves.goal if goal is None else goal
    if start is None:
        raise TypeError(f"start must be given with moves that are no Solution, as {show(moves)}")
    return Attempt(moves, *checked_task(start, goal, rules))
