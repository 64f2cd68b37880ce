"""One move or position of a tower's solution, without walking the moves.

Each call only chooses who answers: the method module of its rules, or else the tower's solution.
"""

from typing import Protocol, SupportsIndex, TypeAlias

from hanoi import adjacent, closed_form, cyclic
from hanoi.entry._recent import recent_solution
from hanoi.entry._request import Request, checked_effort, checked_request
from hanoi.model import require
from hanoi.model.messages import counted, show
from hanoi.model.move import Move
from hanoi.model.rules import CLASSIC, CYCLIC, LINEAR, Rules, rules_for
from hanoi.model.state import State
from hanoi.search.budget import Budget


def nth_move(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    budget: Budget | None = None,
    search: bool = True,
    thorough: bool = False,
) -> Move:
    """Return move ``i`` of the solution for ``n`` disks, without making the moves before it.

    It equals ``solve(n, ...)[i - 1]``. Under the classic rules it takes O(n) bit operations.
    The formulas are in :mod:`hanoi.closed_form`, :mod:`hanoi.adjacent` and :mod:`hanoi.cyclic`.
    It takes a million disks, in the row and the ring too, where up to 20,000 may have moved.
    Under other rules it calls :func:`solve`, which may search. A run of look-ups does that once.

    :param i: the number of the move, from 1.
    :raises TypeError: if an argument is of the wrong type.
    :raises ValueError: if ``n`` is negative, or there is no such peg.
    :raises IndexError: if there is no such move.
    :raises UnsolvableError: if there is no solution.
    :raises LimitError: past a limit on the disks, or if the budget is too small.

    >>> nth_move(2**63, 64)
    Move(disk=63, source=0, target=2)
    """
    if method := _method_for(rules, budget, search, thorough):
        return method.nth_move(i, n, source=source, target=target)
    request = checked_request(n, source, target, rules, budget, search, thorough)
    _check_move_number(i, 1, request)
    return recent_solution(request).nth_move(i)


def disk_position(
    j: SupportsIndex,
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    budget: Budget | None = None,
    search: bool = True,
    thorough: bool = False,
) -> int:
    """Return the peg of disk ``j`` after move ``i``.

    Under the classic rules it takes O(n) bit operations. :func:`state_after` gives every disk's.
    It takes a million disks, in the row and the ring too, where up to 20,000 may have moved.
    Under other rules it may search, as :func:`nth_move` does.

    :param j: the disk, from 0, the smallest.
    :param i: how many moves have been made; 0 is the start.
    :raises TypeError: if an argument is of the wrong type.
    :raises ValueError: if ``n`` is negative, or there is no such disk or peg.
    :raises IndexError: if there is no such move.
    :raises UnsolvableError: if there is no solution.
    :raises LimitError: past a limit on the disks, or if the budget is too small.

    >>> disk_position(63, 2**63, 64)
    2
    """
    if method := _method_for(rules, budget, search, thorough):
        return method.disk_position(j, i, n, source=source, target=target)
    request = checked_request(n, source, target, rules, budget, search, thorough)
    require.disk(j, request.n)
    _check_move_number(i, 0, request)
    return recent_solution(request).disk_position(j, i)


def state_after(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    budget: Budget | None = None,
    search: bool = True,
    thorough: bool = False,
) -> State:
    """Return the position after move ``i``.

    Under the classic rules it takes O(n) time. :func:`state_index` is its inverse.
    It takes a million disks, in the row and the ring too, where up to 20,000 may have moved.
    Under other rules it may search, as :func:`nth_move` does.

    :param i: how many moves have been made; 0 is the start.
    :raises TypeError: if an argument is of the wrong type.
    :raises ValueError: if ``n`` is negative, or there is no such peg.
    :raises IndexError: if there is no such move.
    :raises UnsolvableError: if there is no solution.
    :raises LimitError: past a limit on the disks, or if the budget is too small.

    >>> state_after(4, 3).stacks
    ((), (1, 0), (2,))
    """
    if method := _method_for(rules, budget, search, thorough):
        return method.state_after(i, n, source=source, target=target)
    request = checked_request(n, source, target, rules, budget, search, thorough)
    _check_move_number(i, 0, request)
    return recent_solution(request).state_after(i)


def state_index(
    state: State,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    budget: Budget | None = None,
    search: bool = True,
    thorough: bool = False,
) -> int:
    """Return how many moves of the solution lead to a position.

    Under the classic rules it takes O(n) time. :func:`state_after` is its inverse.
    It takes a million disks, in the row and the ring too, where up to 20,000 may have moved.
    Under other rules it may search, as :func:`nth_move` does.

    :param state: the position to find.
    :raises TypeError: if an argument is of the wrong type.
    :raises ValueError: if the solution never gets there, if there is no such peg, or if the rules
        are for another number of pegs.
    :raises UnsolvableError: if there is no solution.
    :raises LimitError: past a limit on the disks, or if the budget is too small.

    >>> state_index(State.from_stacks([[], [1, 0], [2]]))
    4
    """
    pegs = require.instance("state", state, State).pegs
    if pegs == 3 and (method := _method_for(rules, budget, search, thorough)):
        return method.state_index(state, source=source, target=target)
    rules = rules_for(pegs, rules)
    request = checked_request(state.disks, source, target, rules, budget, search, thorough)
    return recent_solution(request).state_index(state)


def _check_move_number(i: SupportsIndex, first: int, request: Request) -> None:
    """Refuse a number that no solution has, since finding one may take a long search."""
    i = require.integer("i", i)
    if i < first:
        raise IndexError(f"i is {show(i)}, but it must be {first} or more")
    if i >= request.rules.pegs**request.n:  # no position comes twice
        disks = counted(request.n, "disk")
        raise IndexError(f"i is {show(i)}, but no solution for {disks} has so many moves")


_Int: TypeAlias = SupportsIndex
_Peg: TypeAlias = SupportsIndex | None


class _Method(Protocol):
    """A module with the four look-ups."""

    def nth_move(self, i: _Int, n: _Int, *, source: _Int, target: _Peg) -> Move: ...
    def disk_position(self, j: _Int, i: _Int, n: _Int, *, source: _Int, target: _Peg) -> int: ...
    def state_after(self, i: _Int, n: _Int, *, source: _Int, target: _Peg) -> State: ...
    def state_index(self, state: State, *, source: _Int, target: _Peg) -> int: ...


def _method_for(
    rules: Rules | None, budget: Budget | None, search: bool, thorough: bool
) -> _Method | None:
    """Return the module that has formulas for these rules, if one does."""
    if budget is not None or search is not True or thorough is not False:
        checked_effort(budget, search, thorough)  # of no use to a formula, but wrong is wrong
    # To compare rules by value takes as long as a look-up, so their own names are tried first.
    if rules is None or rules is CLASSIC:
        return closed_form
    if rules is LINEAR:
        return adjacent
    if rules is CYCLIC:
        return cyclic
    if require.instance("rules", rules, Rules).pegs == 3:
        by_arcs = {CLASSIC.arcs: closed_form, LINEAR.arcs: adjacent, CYCLIC.arcs: cyclic}
        return by_arcs.get(rules.arcs)
    return None
