"""The lazy sequence of moves that every solver returns."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, SupportsIndex, overload

from hanoi.model import require
from hanoi.model.messages import counted, show
from hanoi.model.move import Move
from hanoi.model.problem import never_reached
from hanoi.model.rules import Rules
from hanoi.model.state import State, trusted_state
from hanoi.solution.complaints import as_len, no_such_move
from hanoi.solution.plan import Plan, chain_of, cut, move_at, stream
from hanoi.solution.queries import first_index, moves_to_reach, position_after, same_moves, tally
from hanoi.solution.script import Entry, Scripted, scripted
from hanoi.solution.stepped import moves_at


@dataclass(frozen=True, eq=False, repr=False, match_args=False)
class Solution(Sequence[Move]):
    """A sequence of moves that stores none of them, as a ``range`` stores no integers.

    :func:`solve`, :func:`shortest_path` and :func:`cheapest_path` make solutions; the
    constructor is private. Iteration runs at about the speed of a list, in either direction.
    An index, a slice, a position or a count takes O(n) operations on numbers of O(n) bits,
    whatever the length; a count of all disks or arcs takes more on many pegs. A slice is a
    solution with a start and goal of its own. With a step other than 1 it is only a lazy sequence
    of moves, whose ``in``, ``index`` and ``count`` walk through them. Solutions with the same
    start, rules and moves are equal.

    >>> solution = solve(64)
    >>> solution[-1]
    Move(disk=0, source=1, target=2)
    >>> solution[10**18 :].length
    17446744073709551615
    >>> len(solution[:: 10**18])
    19
    >>> Move(63, 0, 1) in solution
    False
    """

    start: State
    """The position before the first move."""
    goal: State
    """The position after the last move."""
    rules: Rules
    """The rules that the moves obey."""
    proved_shortest: bool
    """Whether a proof or a search shows that no path from start to goal is shorter."""
    _plan: Plan
    # A pickle holds the public call that makes the whole solution, and where this slice of
    # it begins, never the plan. A solution found by search has no such call.
    _remake: Callable[[], Solution] | None = None
    _offset: int = 0

    @property
    def length(self) -> int:
        """The number of moves. ``len()`` gives the same, but overflows past ``sys.maxsize``."""
        return self._plan.length

    def nth_move(self, i: SupportsIndex) -> Move:
        """Return move ``i``, which is ``solution[i - 1]``.

        :param i: the number of the move, from 1.
        :raises IndexError: if there is no such move.

        >>> solve(3).nth_move(4)
        Move(disk=2, source=0, target=2)
        """
        return move_at(self._plan, require.move_number(i, 1, self.length) - 1)

    def disk_position(self, j: SupportsIndex, i: SupportsIndex) -> int:
        """Return the peg of disk ``j`` after ``i`` moves. :meth:`state_after` gives every disk's.

        :param j: the disk, from 0, the smallest.
        :param i: how many moves have been made; 0 is the start.
        :raises ValueError: if there is no such disk.
        :raises IndexError: if there is no such move.

        >>> solve(3).disk_position(1, 4)
        1
        """
        j = require.disk(j, self.start.disks)
        return self.state_after(i).positions[j]

    def state_after(self, i: SupportsIndex) -> State:
        """Return the position after ``i`` moves. :meth:`state_index` is its inverse.

        :param i: how many moves have been made; 0 is the start.
        :raises IndexError: if there is no such move.

        >>> solve(3).state_after(4)
        State([1, 1, 2])
        """
        return position_after(self._plan, self.start, require.move_number(i, 0, self.length))

    def state_index(self, state: State) -> int:
        """Return how many moves lead to a position. :meth:`state_after` is its inverse.

        :param state: the position to find.
        :raises ValueError: if the solution never gets there.

        >>> solve(3).state_index(State([1, 1, 2]))
        4
        """
        require.instance("state", state, State)
        if (state.disks, state.pegs) == (self.start.disks, self.start.pegs):
            played = moves_to_reach(self._plan, self.start, state)
            if played is not None:
                return played
        raise never_reached(state)

    def states(self) -> Iterator[State]:
        """Return an iterator of every position, start and goal included, at O(n) each.

        >>> list(solve(2).states())
        [State([0, 0]), State([1, 0]), State([1, 2]), State([2, 2])]
        """
        yield self.start
        positions = list(self.start.positions)
        for disk, _, target in self:
            positions[disk] = target
            yield trusted_state(positions, self.start.pegs)

    def disk_counts(self) -> tuple[int, ...]:
        """Return how often each disk moves, smallest disk first.

        >>> solve(4).disk_counts()
        (8, 4, 2, 1)
        """
        counts = [0] * self.start.disks
        for move, times in tally(self._plan):
            counts[move.disk] += times
        return tuple(counts)

    def arc_counts(self) -> dict[tuple[int, int], int]:
        """Return how often each ``(source, target)`` arc is taken, without the unused arcs.

        >>> solve(2).arc_counts()
        {(0, 1): 1, (0, 2): 1, (1, 2): 1}
        """
        counts: Counter[tuple[int, int]] = Counter()
        for move, times in tally(self._plan):
            counts[move.source, move.target] += times
        return dict(sorted(counts.items()))

    def count(self, value: object) -> int:
        """Return how often a move occurs.

        :param value: the move, or anything equal to one.

        >>> solve(64).count(Move(0, 0, 1))
        3074457345618258603
        """
        wanted = self._as_move(value)
        if wanted is None:
            return 0
        return sum(times for move, times in tally(self._plan, wanted.disk) if move == wanted)

    def index(
        self, value: object, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> int:
        """Return the first subscript of a move, from 0.

        :param value: the move, or anything equal to one.
        :param start: the first subscript to look at.
        :param stop: the subscript to stop before.
        :raises ValueError: if it is not there.

        >>> solve(64).index(Move(63, 0, 2))
        9223372036854775807
        """
        first, last, _ = slice(start, stop).indices(self.length)
        wanted = self._as_move(value)
        if wanted is not None:
            found = first_index(cut(self._plan, first, last), wanted)
            if found is not None:
                return first + found
        raise no_such_move(value, "the solution")

    def __contains__(self, value: object) -> bool:
        wanted = self._as_move(value)
        return wanted is not None and first_index(self._plan, wanted) is not None

    def _as_move(self, value: object) -> Move | None:
        """Return the move of this puzzle that equals a value, such as ``(0.0, 0, 2)``, if any."""
        if not isinstance(value, tuple):
            return None
        disks, pegs = range(self.start.disks), range(self.start.pegs)
        try:
            disk, source, target = value
            return Move(disks.index(disk), pegs.index(source), pegs.index(target))
        except ValueError:
            return None

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(
        self, index: slice[SupportsIndex | None, SupportsIndex | None, Literal[1] | None]
    ) -> Solution: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Move | Sequence[Move]:
        if not isinstance(index, slice):
            return move_at(self._plan, require.subscript(index, self.length))
        if index.step is None or require.integer("a slice's step", index.step) == 1:
            return self._slice(index)
        return moves_at(self, range(self.length)[index])

    def _slice(self, bounds: slice) -> Solution:
        first, last, _ = bounds.indices(self.length)
        last = max(first, last)
        return Solution(
            self.state_after(first),
            self.state_after(last),
            self.rules,
            self.proved_shortest,
            cut(self._plan, first, last),
            self._remake,
            self._offset + first,
        )

    def __iter__(self) -> Iterator[Move]:
        return stream(self._plan)

    def __reversed__(self) -> Iterator[Move]:
        return stream(self._plan, backwards=True)

    def __len__(self) -> int:
        return as_len(self._plan.length)

    def __bool__(self) -> bool:
        return self.length > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Solution):
            return NotImplemented
        return self._outline() == other._outline() and same_moves(self._plan, other._plan)

    def __hash__(self) -> int:
        return hash(self._outline())

    def _outline(self) -> tuple[State, State, Rules, int]:
        return self.start, self.goal, self.rules, self.length

    def __repr__(self) -> str:
        return (
            f"<Solution of {counted(self.length, 'move')} from {show(self.start)} "
            f"to {show(self.goal)} under {show(self.rules)}>"
        )

    def _repr_svg_(self) -> str:
        from hanoi import render  # a higher layer, loaded on first use

        return render.animation.preview(self)

    def __copy__(self) -> Solution:
        return self

    def __deepcopy__(self, _memo: object) -> Solution:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        if self._remake is not None:
            return Solution._from_call, (self._remake, self._offset, self._offset + self.length)
        pegs = bytes(peg for move in self for peg in move[1:])
        return Solution._from_pegs, (self.start, self.rules, zlib.compress(pegs))

    @classmethod
    def _from_call(cls, remake: Callable[[], Solution], first: int, last: int) -> Solution:
        return remake()[first:last]

    @classmethod
    def _from_script(cls, start: State, rules: Rules, entries: Sequence[Entry]) -> Solution:
        return scripted_solution(start, rules, scripted(entries))

    @classmethod
    def _from_pegs(cls, start: State, rules: Rules, packed: bytes) -> Solution:
        pegs = zlib.decompress(packed)
        positions = bytearray(start.positions)
        moves = []
        for source, target in zip(pegs[::2], pegs[1::2], strict=True):
            disk = positions.index(source)
            positions[disk] = target
            moves.append(Move(disk, source, target))
        goal = trusted_state(positions, start.pegs)
        return cls(start, goal, rules, True, chain_of(moves, range(start.disks)))


def scripted_solution(start: State, rules: Rules, plan: Scripted) -> Solution:
    remake = partial(Solution._from_script, start, rules, plan.entries)
    return Solution(start, position_after(plan, start, plan.length), rules, False, plan, remake)
