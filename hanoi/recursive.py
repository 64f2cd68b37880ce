"""The recursive method.

To carry n disks, carry the n-1 smaller ones to the spare peg, move the largest, and carry
the smaller ones back on top of it. One disk takes one move, so n disks take 2**n - 1.
"""

from collections.abc import Iterator
from typing import NamedTuple, SupportsIndex

from hanoi.model import require
from hanoi.model.move import Move, new_move

__all__ = ["moves", "call_stack", "Call"]


def _carry(n: int, source: int, target: int, spare: int) -> Iterator[Move]:
    """The recursion as books write it, for one disk or more."""
    if n == 1:
        yield new_move((0, source, target))
    else:
        yield from _carry(n - 1, source, spare, target)
        yield new_move((n - 1, source, target))
        yield from _carry(n - 1, spare, target, source)


def _carry_outward(n: int, source: int, target: int) -> Iterator[Move]:
    """The same moves, without the wait for n nested calls before the first of them.

    A solution begins with the whole solution for one disk fewer. So we build outward from the
    smallest disk, and recurse only into towers that the caller has waited long enough to reach.
    """
    if source == target:
        return
    spare = 3 - source - target
    for disk in range(n):
        # The largest disk first moves to the target, the next to the spare, and so on.
        landing, aside = (target, spare) if (n - disk) % 2 else (spare, target)
        yield new_move((disk, source, landing))
        if disk:
            yield from _carry(disk, aside, landing, source)


def moves(
    n: SupportsIndex, *, source: SupportsIndex = 0, target: SupportsIndex | None = None
) -> Iterator[Move]:
    """Return an iterator of the shortest solution, made by recursion.

    Move ``i`` costs O(log i) time and depth, whatever ``n``. It gives the moves of
    :func:`hanoi.solve`, which streams them much faster.

    >>> [tuple(move) for move in hanoi.recursive.moves(2)]
    [(0, 0, 1), (1, 0, 2), (0, 1, 2)]
    """
    return _carry_outward(*require.three_peg_tower(n, source, target))


class Call(NamedTuple):
    """One open call of a recursion: carry so many disks from the source to the target.

    >>> hanoi.recursive.call_stack(2, 2)
    (Call(disks=2, source=0, target=2, spare=1),)
    """

    disks: int
    """How many disks the call carries; it moves the largest of them itself."""
    source: int
    """The peg they leave."""
    target: int
    """The peg they reach."""
    spare: int
    """The third peg."""


def call_stack(
    i: SupportsIndex,
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
) -> tuple[Call, ...]:
    """Return the textbook recursion's open calls while it makes move ``i``, outermost first.

    The last call is the one that makes the move, which :func:`hanoi.nth_move` gives. It takes O(n)
    time, and replays nothing.

    :param i: the number of the move, from 1.
    :raises IndexError: if there is no such move.

    >>> [tuple(call) for call in hanoi.recursive.call_stack(1, 2)]
    [(2, 0, 2, 1), (1, 0, 1, 2)]
    """
    n, source, target = require.three_peg_tower(n, source, target)
    i = require.move_number(i, 1, 0 if source == target else 2**n - 1)
    calls = [Call(n, source, target, 3 - source - target)]
    # The last 1 of i is the call that moves. Each bit before it picks the first or second half.
    for bit in f"{i:0{n}b}".rstrip("0")[:-1]:
        n, source, target, spare = calls[-1]
        first, second = Call(n - 1, source, spare, target), Call(n - 1, spare, target, source)
        calls.append(second if bit == "1" else first)
    return tuple(calls)
