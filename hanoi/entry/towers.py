"""Moving a whole tower."""

from functools import partial
from typing import SupportsIndex

from hanoi._dispatch import best_solution, has_proved_planner, tower_length
from hanoi.entry._request import checked_request
from hanoi.model.problem import Problem
from hanoi.model.rules import Rules
from hanoi.model.state import towers
from hanoi.search.budget import Budget
from hanoi.solution.sequence import Solution


def solve(
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    budget: Budget | None = None,
    search: bool = True,
    thorough: bool = False,
) -> Solution:
    """Return the shortest known solution that takes ``n`` disks from ``source`` to ``target``.

    It is proved shortest, except that with every move allowed on five or more pegs, and as many
    disks as pegs or more, it is the Frame-Stewart solution. Planning takes O(n**2) bit operations,
    or a search where no construction is known. Each call does that afresh, so keep a solution that
    you need again. :func:`hanoi.recursive.moves` gives the classic moves by plain recursion.

    :raises UnsolvableError: if there is no solution.
    :raises LimitError: past a limit on the disks, or if the budget is too small.

    >>> [tuple(move) for move in solve(2)]
    [(0, 0, 1), (1, 0, 2), (0, 1, 2)]
    >>> solve(15, rules=Rules.complete(4)).length
    129
    """
    n, source, target, rules, budget, search, thorough = checked_request(
        n, source, target, rules, budget, search, thorough
    )
    start, goal = towers(n, source, target, rules.pegs)
    problem = Problem.tower(n, source, target, rules, thorough)
    remake = partial(solve, n, source=source, target=target, rules=rules)
    return best_solution(problem, start, goal, budget, remake, search=search)


def move_count(
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    budget: Budget | None = None,
    search: bool = True,
    thorough: bool = False,
) -> int:
    """Return the length of what :func:`solve` returns, without planning it where that can be
    spared.

    It comes from a formula, for up to a million disks, under :data:`LINEAR`, :data:`CYCLIC` and
    complete rules on three or more pegs, and from leaf to leaf of the star of four.

    :raises UnsolvableError: if there is no solution.
    :raises LimitError: past a limit on the disks, or if the budget is too small.

    >>> move_count(64)
    18446744073709551615
    """
    most_disks = None  # the limit depends on who answers
    request = checked_request(n, source, target, rules, budget, search, thorough, most_disks)
    problem = Problem.tower(request.n, request.source, request.target, request.rules, thorough)
    return tower_length(problem, request.budget, search=search)


def is_proved_without_search(n: int, source: int, target: int, rules: Rules) -> bool:
    """Return whether ``search=False`` gives a solution that is proved shortest, without solving."""
    return has_proved_planner(Problem.tower(n, source, target, rules))
