"""The one place that chooses how a problem is answered: by formula, planner or search."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from hanoi._planners import table
from hanoi._planners.planner import BUILT, PROVED, Planner
from hanoi._planners.three_pegs import Counts
from hanoi.model import require
from hanoi.model.errors import LimitError
from hanoi.model.limits import MAX_PLANNED_DISKS
from hanoi.model.move import Move
from hanoi.model.problem import Problem, check_plannable
from hanoi.model.rules import Rules, unsolvable
from hanoi.model.state import State
from hanoi.search.budget import Budget, Meter
from hanoi.search.finder import Finder
from hanoi.search.forecast import may_have_a_path
from hanoi.solution.plan import EMPTY, Plan, chain_of
from hanoi.solution.script import Scripted
from hanoi.solution.sequence import Solution, scripted_solution

# Which planner


def _trusted_planner(problem: Problem) -> Planner | None:
    """Return the first planner whose answer is proved or presumed shortest."""
    for planner in table.PLANNERS:
        if planner.standing is not BUILT and planner.takes(problem):
            return planner
    return None


def _proved_planner(problem: Problem) -> Planner | None:
    planner = _trusted_planner(problem)
    return planner if planner and planner.standing is PROVED else None


def has_proved_planner(problem: Problem) -> bool:
    return _proved_planner(problem) is not None


# Which search


def _search_for_path(problem: Problem, meter: Meter) -> list[Move] | None:
    return Finder(problem.goal, problem.rules, meter).path(problem.start)


def _search_for_length(problem: Problem, meter: Meter, *, reusable: bool = False) -> int | None:
    return Finder(problem.goal, problem.rules, meter, reusable=reusable).distance(problem.start)


def _search_before_count(problem: Problem, meter: Meter) -> int | None:
    return Finder(problem.goal, problem.rules, meter, keeps_all_pegs=True).distance(problem.start)


@contextmanager
def _advice_to_build(problem: Problem) -> Iterator[None]:
    """Add to the error of a search the call that answers without one, if there is such a call."""
    try:
        yield
    except LimitError as error:
        if error.remedies and (_trusted_planner(problem) or table.can_build(problem)):
            raise error._with_remedy("build") from None
        raise


# Which plan


def best_solution(
    problem: Problem,
    start: State,
    goal: State,
    budget: Budget,
    remake: Callable[[], Solution],
    *,
    search: bool,
) -> Solution:
    """Return the best known solution. ``remake`` is the public call, which a pickle may hold."""
    if planner := _trusted_planner(problem):
        plan = _planned(problem, planner, budget)
        return Solution(start, goal, problem.rules, planner.standing is PROVED, plan, remake)
    if search:
        return Solution(start, goal, problem.rules, True, _searched(problem, Meter(budget)))
    return scripted_solution(start, problem.rules, _built(problem, Meter(budget)))


def proved_solution(
    problem: Problem, start: State, goal: State, budget: Budget, remake: Callable[[], Solution]
) -> Solution:
    if planner := _proved_planner(problem):
        plan = _planned(problem, planner, budget)
        return Solution(start, goal, problem.rules, True, plan, remake)
    return Solution(start, goal, problem.rules, True, _searched(problem, Meter(budget)))


def shortest_plan(problem: Problem, meter: Meter) -> Plan:
    planner = _proved_planner(problem)
    return _planned(problem, planner, meter.budget) if planner else _searched(problem, meter)


def _planned(problem: Problem, planner: Planner, budget: Budget) -> Plan:
    if not problem.disks:
        return EMPTY
    plan = planner.plan(problem, partial(_checkpoint, problem, Meter(budget), 0, 1))
    if plan is None:
        raise unsolvable(problem.rules)
    return plan


def _searched(problem: Problem, meter: Meter) -> Plan:
    with _advice_to_build(problem):
        has_hope = may_have_a_path(problem, meter, _search_for_path)
        moves = _search_for_path(problem, meter) if has_hope else None
    if moves is None:
        raise unsolvable(problem.rules)
    return chain_of(moves, range(problem.disks))


def _built(problem: Problem, meter: Meter) -> Scripted:
    """Return the shortest plan that a planner finishes within its limits and the seconds."""
    planners = [row for row in table.PLANNERS if row.standing is BUILT and row.takes(problem)]
    plans, refusals = [], []
    for turn, planner in enumerate(planners):
        try:
            plan = planner.plan(problem, partial(_checkpoint, problem, meter, turn, len(planners)))
        except LimitError as refusal:
            refusals.append(refusal)
            continue
        if plan is None:
            raise unsolvable(problem.rules)
        assert isinstance(plan, Scripted), "a built plan is stored whole, so it must be a script"
        plans.append(plan)
    if not plans:
        raise refusals[0]
    # A tie goes to the lower row, whose moves then do not depend on the quicker ones above it.
    return min(reversed(plans), key=lambda plan: plan.length)


def _checkpoint(
    problem: Problem, meter: Meter, turn: int, turns: int, disks_done: int, placements: int
) -> None:
    # Each planner's turn is an equal share of the count, so that progress never runs backwards.
    meter.report((turn * problem.disks + disks_done) // turns, placements)
    meter.check_planning(problem.disks, disks_done)


# What length


def tower_length(problem: Problem, budget: Budget, *, search: bool) -> int:
    """Return the length of what ``best_solution`` returns."""
    planner = _trusted_planner(problem)
    if problem.disks > MAX_PLANNED_DISKS:  # the least of the limits
        require.within_limit("n", problem.disks, _most_disks(planner), "disks")
    if planner:
        length = _length(problem, planner, budget)
    elif search:
        meter = Meter(budget)
        with _advice_to_build(problem):
            has_hope = may_have_a_path(problem, meter, _search_for_length)
            length = _search_for_length(problem, meter) if has_hope else None
    else:
        length = _built(problem, Meter(budget)).length
    if length is None:
        raise unsolvable(problem.rules)
    return length


def length_without_search(problem: Problem, budget: Budget) -> int | None:
    """Return the best known length, or None if only a search could find a path."""
    planner = _trusted_planner(problem)
    return _length(problem, planner, budget) if planner else None


class Distances:
    """Answers any number of questions about one goal, from one budget and one shared search."""

    def __init__(self, goal: State, rules: Rules, meter: Meter, *, reusable: bool = True) -> None:
        self._reusable = reusable
        self._goal = goal
        self._rules = rules
        self._meter = meter
        self._search: Finder | None = None

    def exact(self, start: State) -> int:
        """Return the distance, or raise ``UnsolvableError``."""
        found = self.if_reachable(start)
        if found is None:
            raise unsolvable(self._rules)
        return found

    def if_reachable(self, start: State) -> int | None:
        problem = Problem.between(start, self._goal, self._rules)
        planner = _proved_planner(problem)
        require.within_limit("the number of disks", start.disks, _most_disks(planner), "disks")
        if planner:
            return _length(problem, planner, self._meter.budget)
        meter, reusable = self._meter, self._reusable
        with _advice_to_build(problem):
            if self._search is None or self._search.disks < problem.disks:
                search = partial(_search_for_length, reusable=reusable)
                if not may_have_a_path(problem, meter, search):
                    return None
                self._search = Finder(problem.goal, self._rules, meter, reusable=reusable)
            return self._search.distance(start.positions[: self._search.disks])


def count_paths(start: State, goal: State, rules: Rules, meter: Meter) -> int:
    check_plannable(start)
    problem = Problem.between(start, goal, rules)
    if rules.pegs == 3 or not problem.disks:
        way = Counts(rules).between(problem.start, problem.goal)
        return way[1] if way else 0
    if not may_have_a_path(problem, meter, _search_before_count):
        return 0
    return Finder(problem.goal, rules, meter, keeps_all_pegs=True).count(problem.start)


def _most_disks(planner: Planner | None) -> int:
    return planner.formula.most_disks if planner and planner.formula else MAX_PLANNED_DISKS


def _length(problem: Problem, planner: Planner, budget: Budget) -> int | None:
    if planner.formula and problem.disks:
        return planner.formula.length(problem)
    return _planned(problem, planner, budget).length
