"""Where two stretches of moves first have a position in common, without expanding either.

Divide each at the moves of its largest disk. Only parts with that disk on the same peg can meet,
and for those the question is the same with one disk fewer. The same pairs of parts recur, so the
work does not grow with the number of moves.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from hanoi.solution.script import Draft, ScriptStep, shifted


class Stretch(NamedTuple):
    """Some steps of one group, whose disks count from 0."""

    start: bytes  # the peg of each disk
    steps: tuple[ScriptStep, ...]


class _Stay(NamedTuple):
    """A part of a stretch in which its largest disk stands still."""

    peg: int
    moves_before: int
    smaller: Stretch  # what the other disks do meanwhile


_Pair: TypeAlias = tuple[Stretch, Stretch]
_Meeting: TypeAlias = tuple[int, int]  # the moves that each of a pair takes to one position
_Part: TypeAlias = tuple[_Pair, _Meeting]  # a pair of one disk fewer, and the moves before it

_NO_DISKS = Stretch(b"", ())


class Meetings:
    """Compares stretches of one draft, and keeps what it finds for the next ones."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._first: dict[_Pair, _Meeting | None] = {(_NO_DISKS, _NO_DISKS): (0, 0)}
        self._stays: dict[Stretch, tuple[_Stay, ...]] = {}

    def first(self, one: Stretch, other: Stretch) -> _Meeting | None:
        """Find the earliest position of one stretch that the other has too."""
        whole = _without_parked_disks(one, other)
        if whole is None:
            return None
        pending = [] if whole in self._first else [(whole, self._parts(whole))]
        while pending:
            pair, parts = pending[-1]
            first, unknown = self._earliest_among(parts)
            if unknown:
                pending.append((unknown, self._parts(unknown)))
            else:
                pending.pop()
                self._first[pair] = first
        return self._first[whole]

    def _earliest_among(self, parts: list[_Part]) -> tuple[_Meeting | None, _Pair | None]:
        """Return the first meeting that is known, and any pair that may yet hold an earlier one."""
        first = None
        for pair, (before, other_before) in parts:
            if first and first[0] < before:
                break
            if pair not in self._first:
                return first, pair
            if within := self._first[pair]:
                meeting = before + within[0], other_before + within[1]
                first = min(meeting, first or meeting)
        return first, None

    def _parts(self, pair: _Pair) -> list[_Part]:
        """Return the pairs of one disk fewer that may meet, in the order of the first stretch."""
        for stretch in pair:
            if stretch not in self._stays:
                self._stays[stretch] = tuple(_stays(stretch, self._draft))
        parts = []
        for one, other in product(self._stays[pair[0]], self._stays[pair[1]]):
            if one.peg != other.peg:
                continue
            if smaller := _without_parked_disks(one.smaller, other.smaller):
                parts.append((smaller, (one.moves_before, other.moves_before)))
        return parts


def _without_parked_disks(one: Stretch, other: Stretch) -> _Pair | None:
    """Drop the smallest disks that neither moves. Return ``None`` if those stand differently."""
    steps = one.steps + other.steps
    parked = min(steps)[0] if steps else len(one.start)
    if not parked:
        return one, other
    if one.start[:parked] != other.start[:parked]:
        return None
    return (
        Stretch(one.start[parked:], shifted(one.steps, -parked)),
        Stretch(other.start[parked:], shifted(other.steps, -parked)),
    )


def _stays(stretch: Stretch, draft: Draft) -> Iterator[_Stay]:
    start, pending = stretch.start, list(reversed(stretch.steps))
    largest = len(start) - 1
    pegs = bytearray(start)
    played = began = 0
    steps: list[ScriptStep] = []
    while pending:
        step = pending.pop()
        if len(step) == 3:
            disk, _, target = step
            pegs[disk] = target
            played += 1
            if disk == largest:
                yield _Stay(start[-1], began, Stretch(start[:-1], tuple(steps)))
                start, began, steps = bytes(pegs), played, []
                continue
        else:
            first_disk, index = step
            landing = draft.landings[index]
            if first_disk + len(landing) > largest:  # the largest disk may move within it
                pending += reversed(shifted(draft.steps_of(index), first_disk))
                continue
            pegs[first_disk : first_disk + len(landing)] = landing
            played += draft.lengths[index]
        steps.append(step)
    yield _Stay(start[-1], began, Stretch(start[:-1], tuple(steps)))
