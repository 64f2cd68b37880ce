"""Plans as plain data, for the planners whose choices may improve from release to release.

A pickle holds the script, so it opens with the same moves whatever those planners become.
That makes the form of an entry a stored format.
"""

from collections.abc import Sequence
from typing import TypeAlias

from hanoi.model.move import new_move
from hanoi.solution.plan import Plan, Step, length_of

# A move (disk, source, target), or (disk, index): an earlier entry, played from that disk up.
# Disks count from the smallest of the entry that holds the step.
ScriptStep: TypeAlias = tuple[int, int, int] | tuple[int, int]
# How many disks; the peg on which they end, or the pegs that they take in turn, but for the
# largest few (None if that is not known); the pegs of those; the steps.
Entry: TypeAlias = tuple[int, int | tuple[int, ...] | None, Sequence[int], tuple[ScriptStep, ...]]


def pegs_in_turn(small: tuple[int, ...], large: Sequence[int], disks: int) -> bytes:
    """Return the peg of each disk: the small take some pegs in turn, and the large are listed."""
    small_disks = disks - len(large)
    if small_disks < 0:
        return bytes(large[-small_disks:])
    return (bytes(small) * small_disks)[:small_disks] + bytes(large)


def scripted(entries: Sequence[Entry]) -> "Scripted":
    """Return the plan of a script's last entry."""
    lengths: list[int] = []
    for *_, steps in entries:
        lengths.append(sum(1 if len(step) == 3 else lengths[step[1]] for step in steps))
    return Scripted(tuple(entries), lengths, 0, len(entries) - 1)


def script_steps(steps: Sequence[Step], first_disk: int) -> tuple[ScriptStep, ...]:
    """Return moves and one script's plans as plain data, counting the disks from the one given."""
    written: list[ScriptStep] = []
    for step in steps:
        if isinstance(step, Plan):
            assert isinstance(step, Scripted)
            written.append((step.disks.start - first_disk, step.index))
        else:
            written.append((step.disk - first_disk, step.source, step.target))
    return tuple(written)


def shifted(steps: tuple[ScriptStep, ...], disks: int) -> tuple[ScriptStep, ...]:
    """Return the same steps for disks that are larger by so many sizes."""
    if not disks:
        return steps
    return tuple(
        (step[0] + disks, step[1], step[2]) if len(step) == 3 else (step[0] + disks, step[1])
        for step in steps
    )


class Draft:
    """A script that is being written. Its entries can be opened meanwhile."""

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self.lengths: list[int] = []  # of each entry
        self.landings: list[bytes] = []  # the pegs on which each entry's disks end

    def add(self, disks: range, landing: bytes, steps: Sequence[Step]) -> "Scripted":
        """Write an entry, of moves and this draft's own plans. Its disks end on the pegs given."""
        large = landing.lstrip(landing[:1])
        self._entries.append((len(disks), landing[0], large, script_steps(steps, disks.start)))
        self.lengths.append(sum(map(length_of, steps)))
        self.landings.append(landing)
        return self.plan(len(self._entries) - 1, disks.start)

    def steps_of(self, index: int) -> tuple[ScriptStep, ...]:
        return self._entries[index][3]

    def plan(self, index: int, first_disk: int) -> "Scripted":
        return Scripted(self._entries, self.lengths, first_disk, index)

    def finished(self) -> "Scripted":
        """Return the plan of the last entry."""
        return Scripted(tuple(self._entries), self.lengths, 0, len(self._entries) - 1)


class Scripted(Plan):
    __slots__ = ("_lengths", "entries", "index")

    def __init__(
        self, entries: Sequence[Entry], lengths: list[int], first_disk: int, index: int
    ) -> None:
        self.entries = entries
        self._lengths = lengths
        self.index = index
        disks, small, _, _ = entries[index]
        self.target = small[0] if isinstance(small, tuple) else small
        self.disks = range(first_disk, first_disk + disks)
        self.length = lengths[index]

    def steps(self) -> list[Step]:
        first = self.disks.start
        return [
            new_move((first + step[0], step[1], step[2]))
            if len(step) == 3
            else Scripted(self.entries, self._lengths, first + step[0], step[1])
            for step in self.entries[self.index][3]
        ]

    def landing(self) -> bytes:
        disks, small, large, _ = self.entries[self.index]
        assert small is not None
        return pegs_in_turn(small if isinstance(small, tuple) else (small,), large, disks)

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is Scripted
            and other.entries is self.entries
            and (other.index, other.disks) == (self.index, self.disks)
        )

    def __hash__(self) -> int:
        return hash((self.index, self.disks.start))
