"""Three pegs in a one-way ring, where a disk may only move 0 -> 1, 1 -> 2 or 2 -> 0.

A tower's target is now one step ahead or two, and the two problems differ. To go one step, the
smaller disks go two steps, out of the way; the largest moves; and they go two steps more. To go
two steps, the largest disk must move twice, and the smaller ones go two steps, one, and two.

So each procedure calls the other. Both open by sending the smaller disks two steps, which
lets us build outward from the smallest disk, as :mod:`hanoi.recursive` does.

A look-up goes down from the largest disk that may have moved, which moves at ``first`` and perhaps
again at ``second``. Any other move is in a trip of the smaller disks, where the same question is
asked again. The next disk's ``first`` and ``second`` come from running their recurrence backwards,
so no table is kept.
"""

from collections.abc import Iterator
from typing import SupportsIndex

from hanoi._calls import open_calls
from hanoi.model import require
from hanoi.model.counts import ring_lengths
from hanoi.model.limits import MAX_PLANNED_DISKS
from hanoi.model.move import Move, new_move
from hanoi.model.opening import checked_opening, too_many_moved
from hanoi.model.problem import never_reached
from hanoi.model.rules import CYCLIC
from hanoi.model.state import State, trusted_state
from hanoi.recursive import Call

__all__ = [
    "moves",
    "call_stack",
    "iterative_moves",
    "nth_move",
    "disk_position",
    "state_after",
    "state_index",
]


def moves(
    n: SupportsIndex, *, source: SupportsIndex = 0, target: SupportsIndex | None = None
) -> Iterator[Move]:
    """Return an iterator of the shortest solution, made by two procedures that call each other.

    Move ``i`` costs O(log i) time and depth, whatever ``n``. It gives the moves of
    :func:`hanoi.solve` under :data:`~hanoi.CYCLIC` rules, which streams them much faster.

    >>> [tuple(move) for move in hanoi.cyclic.moves(2, target=1)]
    [(0, 0, 1), (0, 1, 2), (1, 0, 1), (0, 2, 0), (0, 0, 1)]
    """
    n, source, target = require.three_peg_tower(n, source, target)
    if n == 0 or source == target:
        return iter(())
    ahead, behind = (source + 1) % 3, (source + 2) % 3
    carry = _one_step if target == ahead else _two_steps
    return carry(n, source, ahead, behind)


def call_stack(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> tuple[Call, ...]:
    """Return the recursion's open calls while it makes move ``i``, outermost first.

    The last call makes the move. One that goes two steps makes two. It costs what
    :func:`state_after` does, and replays nothing.

    :param i: the number of the move, from 1.
    :raises IndexError: if there is no such move.
    :raises LimitError: if more than 20,000 disks have moved by then.

    >>> [tuple(call) for call in hanoi.cyclic.call_stack(13, 3)]
    [(3, 0, 2, 1), (2, 2, 0, 1), (1, 1, 0, 2)]
    """
    n, source, target = require.three_peg_tower(n, source, target)
    disk = nth_move(i, n, source=source, target=target).disk
    positions = state_after(i, n, source=source, target=target).positions
    return open_calls(CYCLIC, source, target, positions, disk)


def iterative_moves(
    n: SupportsIndex, *, source: SupportsIndex = 0, target: SupportsIndex | None = None
) -> Iterator[Move]:
    """Return an iterator of the shortest solution, made without recursion.

    It counts down the steps that each disk has left: O(n) memory, and O(1) time for each move on
    average. The moves are the same as those of :func:`moves`.

    >>> [move.disk for move in hanoi.cyclic.iterative_moves(2)]
    [0, 0, 1, 0, 1, 0, 0]
    """
    return _count_down(*require.three_peg_tower(n, source, target))


def nth_move(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> Move:
    """Return move ``i``, in O(log(i)**2) bit operations, whatever ``n``.

    :func:`hanoi.nth_move` gives the same, and takes any rules.

    :param i: the number of the move, from 1.
    :raises IndexError: if there is no such move.
    :raises LimitError: if more than 20,000 disks have moved by then.

    >>> hanoi.cyclic.nth_move(8, 3)
    Move(disk=2, source=0, target=1)
    """
    n, source, target = require.three_peg_tower(n, source, target)
    peg, steps = source, (target - source) % 3
    i, disk, first, second = _disk_beneath(i, 1, n, steps)
    while True:
        half_gap = (second - first) >> 1
        disk, first, second = disk - 1, half_gap, first - half_gap
        if i < first:  # the smaller disks go two steps, out of the way
            steps = 2
        elif i == first:  # this disk moves
            return new_move((disk, peg, (peg + 1) % 3))
        elif steps == 1:  # it has arrived, and they follow in two steps
            i, peg, steps = i - first, (peg + 2) % 3, 2
        elif i < second:  # they go one step, out of its way again
            i, peg, steps = i - first, (peg + 2) % 3, 1
        elif i == second:  # it moves again
            return new_move((disk, (peg + 1) % 3, (peg + 2) % 3))
        else:  # they follow in two steps
            i -= second


def disk_position(
    j: SupportsIndex,
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> int:
    """Return the peg of disk ``j`` after move ``i``, in O(log(i)**2) bit operations.

    :func:`state_after` gives every disk's.

    :param j: the disk, from 0, the smallest.
    :param i: how many moves have been made; 0 is the start.
    :raises ValueError: if there is no such disk.
    :raises IndexError: if there is no such move.
    :raises LimitError: if more than 20,000 disks have moved by then.

    >>> hanoi.cyclic.disk_position(2, 8, 3)
    1
    """
    n, source, target = require.three_peg_tower(n, source, target)
    j = require.disk(j, n)
    pegs = _largest_first(i, n, source, target, j)
    return pegs[-1] if pegs else source


def state_after(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> State:
    """Return the position after move ``i``, in O(n + log(i)**2) bit operations.

    :func:`state_index` is its inverse.

    :param i: how many moves have been made; 0 is the start.
    :raises IndexError: if there is no such move.
    :raises LimitError: if more than 20,000 disks have moved by then.

    >>> hanoi.cyclic.state_after(8, 3)
    State([2, 2, 1])
    """
    n, source, target = require.three_peg_tower(n, source, target)
    pegs = _largest_first(i, n, source, target, 0)
    return trusted_state(pegs[::-1] + [source] * (n - len(pegs)), 3)


def state_index(
    state: State, *, source: SupportsIndex = 0, target: SupportsIndex | None = None
) -> int:
    """Return how many moves lead to a position, at the cost of :func:`state_after`.

    That is its inverse.

    :param state: the position to find.
    :raises ValueError: if the solution never gets there.
    :raises LimitError: if more than 20,000 disks have moved.

    >>> hanoi.cyclic.state_index(State([2, 2, 1]))
    8
    """
    positions, source, target = checked_opening(state, source, target)
    i, peg, steps = 0, source, (target - source) % 3
    one, two = ring_lengths(len(positions))
    first, second = two + 1, two + one + 2
    for wanted in reversed(positions):
        half_gap = (second - first) >> 1
        first, second = half_gap, first - half_gap
        moves_made = (wanted - peg) % 3
        if moves_made > steps:
            raise never_reached(state)
        if moves_made == 0:
            steps = 2 if steps else 0  # a tower that is at its target never sets out
        elif moves_made == 1:
            i, peg, steps = i + first, (peg + 2) % 3, 3 - steps
        else:
            i += second
    return i


def _one_step(n: int, here: int, ahead: int, behind: int) -> Iterator[Move]:
    """Carry one or more disks from ``here`` to ``ahead``."""
    if n > 1:
        yield from _two_steps(n - 1, here, ahead, behind)
    yield new_move((n - 1, here, ahead))
    if n > 1:
        yield from _two_steps(n - 1, behind, here, ahead)


def _two_steps(n: int, here: int, ahead: int, behind: int) -> Iterator[Move]:
    """Carry one or more disks from ``here`` to ``behind``."""
    for disk in range(n):  # the smaller disks have just made their own two steps
        yield new_move((disk, here, ahead))
        if disk:
            yield from _one_step(disk, behind, here, ahead)
        yield new_move((disk, ahead, behind))
        if disk:
            yield from _two_steps(disk, here, ahead, behind)


def _count_down(n: int, source: int, target: int) -> Iterator[Move]:
    if n == 0 or source == target:
        return
    positions = [source] * n
    steps_left = [2] * (n - 1) + [(target - source) % 3]
    disk = 0
    while disk < n:  # the smallest disk that has a step left takes it
        if not steps_left[disk]:
            disk += 1
            continue
        peg = positions[disk]
        positions[disk] = (peg + 1) % 3
        steps_left[disk] -= 1
        yield new_move((disk, peg, positions[disk]))
        if disk:
            # The smaller disks set out again: two steps, or one if this disk has another.
            steps_left[:disk] = [2] * (disk - 1) + [1 if steps_left[disk] else 2]
            disk = 0


def _disk_beneath(i: SupportsIndex, least: int, n: int, steps: int) -> tuple[int, int, int, int]:
    """Check ``i``. Return it, a disk beneath all that have moved, and its first and its second."""
    if type(i) is not int:
        i = require.integer("i", i)
    if i.bit_length() < n and i >= least:  # disk j waits for move 2**j at least
        n = i.bit_length() + 1
    one, two = ring_lengths(n)
    length = (0, one, two)[steps]
    if not least <= i <= length:
        require.move_number(i, least, length)  # which words the error
    if n > MAX_PLANNED_DISKS and i > ring_lengths(MAX_PLANNED_DISKS)[1]:
        raise too_many_moved()
    return i, n, two + 1, two + one + 2


def _largest_first(i: SupportsIndex, n: int, peg: int, target: int, smallest: int) -> list[int]:
    """Return the pegs of the disks that may have moved, by the stages of :func:`nth_move`."""
    steps = (target - peg) % 3
    i, beneath, first, second = _disk_beneath(i, 0, n, steps)
    pegs = []
    for _ in range(smallest, beneath):
        half_gap = (second - first) >> 1
        first, second = half_gap, first - half_gap
        if i < first:  # this disk has yet to move
            pegs.append(peg)
            steps = 2
        elif steps == 1 or i < second:  # it has moved once
            pegs.append((peg + 1) % 3)
            i, peg, steps = i - first, (peg + 2) % 3, 3 - steps
        else:  # it has moved twice
            pegs.append((peg + 2) % 3)
            i -= second
    return pegs
