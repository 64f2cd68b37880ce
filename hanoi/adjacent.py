"""Three pegs in a row, where no disk may jump between peg 0 and peg 2.

From one end to the other the largest disk moves twice, and the smaller ones cross the whole
row three times: 3**n - 1 moves, which visit every one of the 3**n positions. The tower
stands on the middle peg half way, so every other problem is one half of that walk, forwards
or backwards, in (3**n - 1) / 2 moves.

Along the walk the disks turn like the wheels of a base-3 counter, except that each sweeps
back instead of jumping back: after m moves, disk j is on peg ``(0, 1, 2, 2, 1, 0)[m // 3**j % 6]``.
"""

from collections.abc import Iterator
from typing import SupportsIndex

from hanoi._calls import open_calls
from hanoi.model import require
from hanoi.model.limits import MAX_PLANNED_DISKS
from hanoi.model.move import Move, new_move
from hanoi.model.opening import checked_opening, too_many_moved
from hanoi.model.problem import never_reached
from hanoi.model.rules import LINEAR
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

_MIDDLE = 1
_SWEEP = (0, 1, 2, 2, 1, 0)


def moves(
    n: SupportsIndex, *, source: SupportsIndex = 0, target: SupportsIndex | None = None
) -> Iterator[Move]:
    """Return an iterator of the shortest solution, made by recursion.

    After O(n) to start, move ``i`` costs O(log i) time and depth. It gives the moves of
    :func:`hanoi.solve` under :data:`~hanoi.LINEAR` rules, which streams them much faster.

    >>> [tuple(move) for move in hanoi.adjacent.moves(2, target=1)]
    [(0, 0, 1), (0, 1, 2), (1, 0, 1), (0, 2, 1)]
    """
    return _carry(*require.three_peg_tower(n, source, target))


def call_stack(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> tuple[Call, ...]:
    """Return the recursion's open calls while it makes move ``i``, outermost first.

    The last call makes the move. One that goes from end to end makes two. It costs what
    :func:`state_after` does, and replays nothing.

    :param i: the number of the move, from 1.
    :raises IndexError: if there is no such move.
    :raises LimitError: if more than 20,000 disks have moved by then.

    >>> [tuple(call) for call in hanoi.adjacent.call_stack(4, 2)]
    [(2, 0, 2, 1), (1, 2, 0, 1)]
    """
    n, source, target = require.three_peg_tower(n, source, target)
    disk = nth_move(i, n, source=source, target=target).disk
    positions = state_after(i, n, source=source, target=target).positions
    return open_calls(LINEAR, source, target, positions, disk)


def iterative_moves(
    n: SupportsIndex, *, source: SupportsIndex = 0, target: SupportsIndex | None = None
) -> Iterator[Move]:
    """Return an iterator of the shortest solution, made without recursion.

    It makes the one legal move across each of the two gaps in turn, in O(1) time. They are the same
    as those of :func:`moves`.

    >>> [move.disk for move in hanoi.adjacent.iterative_moves(2)]
    [0, 0, 1, 0, 0, 1, 0, 0]
    """
    return _alternate_gaps(*require.three_peg_tower(n, source, target))


def nth_move(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> Move:
    """Return move ``i``, in at most O(log(i)**2) bit operations, whatever ``n``.

    :func:`hanoi.nth_move` gives the same, and takes any rules.

    :param i: the number of the move, from 1.
    :raises IndexError: if there is no such move.
    :raises LimitError: if more than 20,000 disks have moved by then.

    >>> hanoi.adjacent.nth_move(3**39, 40)
    Move(disk=39, source=0, target=1)
    """
    n, source, target = require.three_peg_tower(n, source, target)
    place, _ = _place_after(i, 1, n, source, target)
    # Going backwards undoes a move of the walk: the one that leads to where we were.
    turns = place if source < target else place + 1
    disk = 0
    while turns % 3 == 0:
        disk += 1
        turns //= 3
    entry = turns % 6
    before, after = _SWEEP[entry - 1], _SWEEP[entry]
    return new_move((disk, before, after) if source < target else (disk, after, before))


def disk_position(
    j: SupportsIndex,
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> int:
    """Return the peg of disk ``j`` after move ``i``, in one division, whatever ``n``.

    :func:`state_after` gives every disk's.

    :param j: the disk, from 0, the smallest.
    :param i: how many moves have been made; 0 is the start.
    :raises ValueError: if there is no such disk.
    :raises IndexError: if there is no such move.
    :raises LimitError: if more than 20,000 disks have moved by then.

    >>> hanoi.adjacent.disk_position(1, 3, 2)
    1
    """
    n, source, target = require.three_peg_tower(n, source, target)
    if type(j) is not int or not 0 <= j < n:  # a plainly good disk is spared the call
        j = require.disk(j, n)
    place, disks = _place_after(i, 0, n, source, target)
    if j >= disks:
        return source
    turns: int = place // 3**j
    return _SWEEP[turns % 6]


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

    >>> hanoi.adjacent.state_after(13, 3)
    State([1, 1, 1])
    """
    n, source, target = require.three_peg_tower(n, source, target)
    turns, disks = _place_after(i, 0, n, source, target)
    positions = [source] * n
    for disk in range(disks):
        positions[disk] = _SWEEP[turns % 6]
        turns //= 3
    return trusted_state(positions, 3)


def state_index(
    state: State, *, source: SupportsIndex = 0, target: SupportsIndex | None = None
) -> int:
    """Return how many moves lead to a position, at the cost of :func:`state_after`.

    That is its inverse.

    :param state: the position to find.
    :raises ValueError: if the solution never gets there.
    :raises LimitError: if more than 20,000 disks have moved.

    >>> hanoi.adjacent.state_index(State([1, 1, 1]))
    13
    """
    positions, source, target = checked_opening(state, source, target)
    place = 0
    for peg in reversed(positions):
        is_sweeping_back = place & 1
        place = 3 * place + (2 - peg if is_sweeping_back else peg)
    half: int = 3 ** len(positions) >> 1
    i = place - source * half if source < target else source * half - place
    if not 0 <= i <= abs(target - source) * half:
        raise never_reached(state)
    return i


def _carry(n: int, source: int, target: int) -> Iterator[Move]:
    if source == target:
        return
    # Every carry opens with a carry of the smaller disks. Listing where each of those is
    # bound, then working outward, spares the first move a descent through n calls.
    landings = []
    for _ in range(n):
        landings.append(target)
        if _MIDDLE in (source, target):
            target = 3 - source - target
    for disk, landing in enumerate(reversed(landings)):
        if _MIDDLE in (source, landing):
            yield new_move((disk, source, landing))
            if disk:
                yield from _carry(disk, 3 - source - landing, landing)
        else:
            yield new_move((disk, source, _MIDDLE))
            if disk:
                yield from _end_to_end(disk - 1, landing, source)
            yield new_move((disk, _MIDDLE, landing))
            if disk:
                yield from _end_to_end(disk - 1, source, landing)


def _end_to_end(disk: int, source: int, target: int) -> Iterator[Move]:
    """Carry a disk, and all the smaller ones on top of it, across the whole row."""
    if disk:
        yield from _end_to_end(disk - 1, source, target)
    yield new_move((disk, source, _MIDDLE))
    if disk:
        yield from _end_to_end(disk - 1, target, source)
    yield new_move((disk, _MIDDLE, target))
    if disk:
        yield from _end_to_end(disk - 1, source, target)


def _alternate_gaps(n: int, source: int, target: int) -> Iterator[Move]:
    stacks = [[n], [n], [n]]  # each peg stands on a base that is larger than any disk
    stacks[source].extend(reversed(range(n)))
    end = source
    if source == _MIDDLE:  # the first gap to use depends on the parity of n
        end = target if n % 2 else 2 - target
    while len(stacks[target]) <= n:
        giver, taker = end, _MIDDLE
        if stacks[taker][-1] < stacks[giver][-1]:
            giver, taker = taker, giver
        disk = stacks[giver].pop()
        stacks[taker].append(disk)
        yield new_move((disk, giver, taker))
        end = 2 - end


def _place_after(i: SupportsIndex, least: int, n: int, source: int, target: int) -> tuple[int, int]:
    """Return where move ``i`` leads on the end-to-end walk of the smallest disks, and how many."""
    if type(i) is not int:
        i = require.integer("i", i)
    bits = i.bit_length()  # no more disks have moved, since disk j waits for move 2**j at least
    if bits + 2 < n and i >= least:
        n = bits + 2 - (n - bits) % 2  # the parity says which way they leave the middle
    half = 3**n >> 1
    length = abs(target - source) * half
    if not least <= i <= length:
        require.move_number(i, least, length)  # which words the error
    if n > MAX_PLANNED_DISKS:
        whole_walk = 3**MAX_PLANNED_DISKS - 1
        if i > (whole_walk // 2 if source == _MIDDLE else whole_walk):
            raise too_many_moved()
    return source * half + (i if source < target else -i), n
