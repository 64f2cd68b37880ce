"""A solution's slice with a step. Its moves do not follow one another, so it is no solution."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import SupportsIndex, overload

from hanoi.model import require
from hanoi.model.messages import counted, show
from hanoi.model.move import Move
from hanoi.solution.complaints import as_len, no_such_move

# Looking a move up takes about as long as streaming this many.
_LONGEST_STEP_TO_STREAM = 256


def moves_at(solution: Sequence[Move], subscripts: range) -> Sequence[Move]:
    """Return the moves at some subscripts, as a lazy sequence."""
    lowest, highest = sorted((subscripts[0], subscripts[-1])) if subscripts else (0, -1)
    span = solution[lowest : highest + 1]
    if subscripts.step == 1:
        return span
    return _SteppedSlice(span, range(highest + 1 - lowest)[:: subscripts.step])


@dataclass(frozen=True, repr=False, match_args=False)
class _SteppedSlice(Sequence[Move]):
    _span: Sequence[Move]  # the solution from the first move taken to the last
    _subscripts: range

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return moves_at(self._span, self._subscripts[index])
        return self._span[self._subscripts[require.subscript(index, self.length)]]

    def __iter__(self) -> Iterator[Move]:
        step = self._subscripts.step
        if abs(step) > _LONGEST_STEP_TO_STREAM:
            return map(self._span.__getitem__, self._subscripts)
        return islice(self._span if step > 0 else reversed(self._span), None, None, abs(step))

    def __reversed__(self) -> Iterator[Move]:
        return iter(self[::-1])

    def index(
        self, value: object, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> int:
        if value in self._span:  # which is quick, and spares a walk through every move
            first, last, _ = slice(start, stop).indices(self.length)
            for subscript, move in enumerate(self[first:last], first):
                if move == value:
                    return subscript
        raise no_such_move(value, "this slice of the solution")

    @property
    def length(self) -> int:
        """What ``len`` gives, but at any size."""
        return self._subscripts.index(self._subscripts[-1]) + 1 if self else 0

    def __len__(self) -> int:
        return as_len(self.length)

    def __bool__(self) -> bool:
        return bool(self._subscripts)

    def __repr__(self) -> str:
        step = show(self._subscripts.step)
        return f"<{counted(self.length, 'move')} of a solution, in steps of {step}>"

    def __reduce__(self) -> tuple[object, ...]:
        return operator.getitem, (self._span, slice(None, None, self._subscripts.step))
