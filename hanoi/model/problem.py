"""A start, a goal and their rules, checked against each other."""

from typing import NamedTuple, Self, SupportsIndex

from hanoi.model import require
from hanoi.model.limits import MAX_BUILT_DISKS, MAX_PLANNED_DISKS, MAX_THOROUGH_DISKS
from hanoi.model.messages import counted, show
from hanoi.model.rules import CLASSIC, Rules, rules_for, rules_or_classic
from hanoi.model.state import State, trusted_state

# Making these takes as long as checking the whole of a short answer.
_MOST_DISKS_IN_A_SHORT_ANSWER = 12
_SMALL_TASKS = tuple(
    (State.tower(n), State.tower(n, 2), CLASSIC) for n in range(_MOST_DISKS_IN_A_SHORT_ANSWER + 1)
)


class Problem(NamedTuple):
    """The disks up to the largest that has to move. No best path moves a larger one."""

    rules: Rules
    disks: int
    source: int  # of the largest disk
    target: int
    is_tower: bool  # whether all the disks go from the source to the target
    ends: tuple[tuple[int, ...], tuple[int, ...]] | None  # a tower, however tall, needs none
    thorough: bool = False  # whether a shorter built answer is worth seconds rather than moments

    @classmethod
    def tower(cls, n: int, source: int, target: int, rules: Rules, thorough: bool = False) -> Self:
        fields = rules, 0 if source == target else n, source, target, True, None, thorough
        return tuple.__new__(cls, fields)  # quicker than the usual way, which a count would notice

    @classmethod
    def between(cls, start: State, goal: State, rules: Rules) -> Self:
        n = unsettled_disks(start, goal)
        here, there = start.positions[:n], goal.positions[:n]
        source, target = (here[-1], there[-1]) if n else (0, 0)
        is_tower = here.count(source) == there.count(target) == n
        return cls(rules, n, source, target, is_tower, (here, there))

    @property
    def start(self) -> tuple[int, ...]:
        return self.ends[0] if self.ends else (self.source,) * self.disks

    @property
    def goal(self) -> tuple[int, ...]:
        return self.ends[1] if self.ends else (self.target,) * self.disks


def checked_problem(
    start: State, goal: State | None, rules: Rules | None
) -> tuple[State, State, Rules]:
    """Check that two states belong to one puzzle. The goal is by default the last peg's tower."""
    require.instance("start", start, State)
    if goal is None:
        goal = trusted_state((start.pegs - 1,) * start.disks, start.pegs)
    require.instance("goal", goal, State)
    if (goal.disks, goal.pegs) != (start.disks, start.pegs):
        raise ValueError(
            f"start has {counted(start.disks, 'disk')} on {start.pegs} pegs, but goal has "
            f"{counted(goal.disks, 'disk')} on {goal.pegs} pegs; they must match"
        )
    return start, goal, rules_for(start.pegs, rules)


def checked_task(
    start: State | SupportsIndex, goal: State | None, rules: Rules | None
) -> tuple[State, State, Rules]:
    """The same, where the start may be a number of disks, for a tower on peg 0."""
    if type(start) is int and goal is None and rules is None and 0 <= start < len(_SMALL_TASKS):
        return _SMALL_TASKS[start]
    if not isinstance(start, State):
        if not hasattr(start, "__index__"):
            raise TypeError(f"start must be a State or a number of disks, not {show(start)}")
        pegs = goal.pegs if isinstance(goal, State) else rules_or_classic(rules).pegs
        start = trusted_state((0,) * require.disk_count(start, name="start"), pegs)
    return checked_problem(start, goal, rules)


def three_peg_state(state: State) -> State:
    if require.instance("state", state, State).pegs != 3:
        raise ValueError(f"state must have 3 pegs, not {state.pegs}")
    return state


def check_plannable(state: State) -> None:
    require.within_limit("the number of disks", state.disks, MAX_PLANNED_DISKS, "disks")


def unsettled_disks(start: State, goal: State) -> int:
    """Count the disks up to the largest that differs."""
    count = len(start.positions)
    while count and start.positions[count - 1] == goal.positions[count - 1]:
        count -= 1
    return count


def never_reached(state: State) -> ValueError:
    return ValueError(f"the solution never reaches {show(state)}")


def check_buildable(problem: Problem) -> None:
    """Hold a problem to the lowest of the limits on building, and name the argument behind it."""
    disks, pegs = problem.disks, problem.rules.pegs
    require.within_limit("pegs", pegs, max(MAX_BUILT_DISKS), "pegs", "search")
    limit = next(most for most_pegs, most in MAX_BUILT_DISKS.items() if pegs <= most_pegs)
    if problem.thorough and limit > MAX_THOROUGH_DISKS:
        require.within_limit("n", disks, MAX_THOROUGH_DISKS, "disks", "thorough")
    require.within_limit(f"n, on {pegs} pegs,", disks, limit, "disks", "search")
