"""What a planner is: the problems that it takes, its plan, and what is known of that plan.

Problems may be scattered positions, so a planner for towers must test ``problem.is_tower``. A plan
is a ``Chain`` of moves and smaller plans, with one object for a part that recurs. Each sub-tower
gives its ``disks`` and ``target``, so that positions can skip it. A built plan is stored whole,
so it must be a script instead: see ``Draft`` in ``solution/script.py``. A slow planner first calls
``check_buildable(problem)``, for the size limits, and then ``checkpoint`` often.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from hanoi.model.limits import MAX_DISKS
from hanoi.model.problem import Problem
from hanoi.solution.plan import Plan

# A slow planner calls this often, with the disks that it has done and the placements that it is
# comparing. It reports progress, and raises LimitError once the budget's seconds have run out.
Checkpoint: TypeAlias = Callable[[int, int], None]


class Standing(Enum):
    """What is known of a planner's answers, which decides where they are used.

    The first proved row to take a problem answers everything about it. So does a presumed row, but
    never for a distance, a path or a grade. It takes its problems from the search, so ``solve`` no
    longer proves them. A built plan is used only with ``search=False``, if it is the shortest.
    """

    PROVED = auto()  # no path is shorter
    PRESUMED = auto()  # a published conjecture says so, and no search has contradicted it
    BUILT = auto()  # the moves are legal, and that is all


PROVED, PRESUMED, BUILT = Standing.PROVED, Standing.PRESUMED, Standing.BUILT


class Formula(NamedTuple):
    """The length of a planner's answer, without the plan. It is None where there is no path."""

    length: Callable[[Problem], int | None]
    most_disks: int = MAX_DISKS


class Planner(NamedTuple):
    """One row of the table. Its plan and formula are asked only where a disk has to move."""

    standing: Standing
    takes: Callable[[Problem], bool]
    plan: Callable[[Problem, Checkpoint], Plan | None]  # None where there is no path
    formula: Formula | None = None
