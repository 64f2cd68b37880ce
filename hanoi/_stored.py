"""What stored pickles hold, and all the code that opens the older ones.

Pickles name these, so each must stay where it is, and a callable must keep its arguments::

    hanoi.checking.grading.Grade        hanoi.model.move.Move
    hanoi.checking.verdict.Verdict      hanoi.model.rules.Rules
    hanoi.entry.costs.cheapest_path     hanoi.model.state.State
    hanoi.entry.paths.shortest_path     hanoi.notation.judgement.Judgement
    hanoi.entry.towers.solve            hanoi.notation.notations.Notation
    hanoi.model.errors.*                hanoi.notation.reading.Reading
    hanoi.recursive.Call                hanoi.search.budget.Budget
    hanoi.solution.sequence.Solution, with its _from_call, _from_script and _from_pegs

Release 1.0 named them by their public paths, such as ``hanoi.State``, and stored less. The classes
know nothing of that: ``add_support_for_old_pickles``, called once at import, adds it.
"""

import re
import sys
from collections.abc import Iterator
from itertools import repeat
from typing import Any

from hanoi.checking.grading import Grade
from hanoi.checking.trail import TrailDistances
from hanoi.model import errors
from hanoi.model.errors import IllegalMoveError, Reason


def add_support_for_old_pickles() -> None:
    sys.modules["hanoi._model"] = sys.modules["hanoi._model.errors"] = errors  # for a Reason
    Grade.__setstate__ = _restore_any_grade  # type: ignore[method-assign, assignment]
    IllegalMoveError._circumstances = _Circumstances()  # type: ignore[assignment]


_restore_grade = Grade.__setstate__


def _restore_any_grade(grade: Grade, stored: dict[str, Any]) -> None:
    if stored.get("_trail"):
        _restore_grade(grade, {"distances": ()} | stored)  # release 1.1 left out unknown ones
        return
    distances = stored["distances"]
    measured = _DistancesAlone(distances[0], distances[-1], (), distances)  # type: ignore[arg-type]
    vars(grade).update(verdict=stored["verdict"], _measured=measured)


class _DistancesAlone(TrailDistances):
    """A grade of release 1.0 has every distance, but no moves."""

    def moves(self) -> Iterator[Any]:
        return repeat((None, None, None))

    def first_wasted_move(self) -> None:
        return None


class _Circumstances:
    """An illegal move of release 1.0 has its circumstances only in its message."""

    def __set__(self, error: IllegalMoveError, circumstances: tuple[int | None, ...]) -> None:
        vars(error)["_circumstances"] = circumstances

    def __get__(self, error: IllegalMoveError, _: type) -> tuple[int | None, ...]:
        return vars(error)["_circumstances"] or _in_the_message(error)


def _in_the_message(error: IllegalMoveError) -> tuple[int | None, ...]:
    """Return the disks, the pegs and the two top disks, as far as the reason's sentence needs."""
    numbers = [int(number) for number in re.findall(r"\d+", str(error))]
    match error.reason:
        case Reason.NO_SUCH_PEG:  # ... the pegs are 0 to 2
            return 0, numbers[-1] + 1, None, None
        case Reason.NOT_ON_TOP:  # ... is not on top of peg 0; disk 1 is
            return max(error.move[0], numbers[-1]) + 1, 0, numbers[-1], None
        case Reason.LARGER_ON_SMALLER:  # disk 1 cannot go on the smaller disk 0 on peg 2
            return 0, 0, numbers[-3], numbers[-2]
    return 0, 0, None, None
