"""Sets of positions as big integers, so that one operation moves thousands of them.

A set is a dict. Its key is the placement of the large disks, and its value has one bit for
each placement of the small ones, numbered in base ``pegs``. Moving a small disk along an arc
adds the same amount to the number of every placement that allows it: one mask and one shift.
Moving a large disk leaves the small ones where they are: one mask, and another key.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from hanoi.model.move import Arc

StateSet: TypeAlias = dict[bytes, int]

BITS_PER_KEY = 4**7
_ENTRY_OVERHEAD = 181  # bytes: two objects' headers, and a dict's share at its worst, as it grows


def disks_in_one_key(disks: int, pegs: int) -> int:
    """Return how many of the disks are small, so that their placements are bits of one integer."""
    small = 0
    while small < disks and pegs ** (small + 1) <= BITS_PER_KEY:
        small += 1
    return small


class Space:
    """The positions of some disks on some pegs, and the moves between them."""

    def __init__(self, disks: int, pegs: int, arcs: Collection[Arc]) -> None:
        self._pegs = pegs
        self._small = disks_in_one_key(disks, pegs)
        self.everything: int = (1 << pegs**self._small) - 1
        # An integer takes four bytes for every 30 bits.
        self.entry_bytes: int = self.everything.bit_length() * 4 // 30 + disks + _ENTRY_OVERHEAD

        by_shift: defaultdict[int, int] = defaultdict(int)
        clear = [self.everything] * pegs  # placements with none of the disks so far on a peg
        for disk in range(self._small):
            on = self._placements_on_each_peg(disk)
            for source, target in arcs:
                shift = (target - source) * pegs**disk
                by_shift[shift] |= on[source] & clear[source] & clear[target]
            clear = [free & ~taken for free, taken in zip(clear, on, strict=True)]
        self._up = [(mask, shift) for shift, mask in by_shift.items() if shift > 0 and mask]
        self._down = [(mask, -shift) for shift, mask in by_shift.items() if shift < 0 and mask]
        self._exits: list[list[tuple[int, int]]] = [[] for _ in range(pegs)]
        for source, target in sorted(arcs):
            self._exits[source].append((target, clear[source] & clear[target]))

    def locate(self, positions: Sequence[int]) -> tuple[bytes, int]:
        """Return the key of a position, and the number of its bit."""
        bit = 0
        for peg in reversed(positions[: self._small]):
            bit = bit * self._pegs + peg
        return bytes(positions[self._small :]), bit

    def positions_at(self, key: bytes, bit: int) -> bytes:
        return bytes(bit // self._pegs**disk % self._pegs for disk in range(self._small)) + key

    def members(self, key: bytes, bits: int) -> Iterator[bytes]:
        digits = enumerate(bin(bits)[:1:-1])
        return (self.positions_at(key, bit) for bit, digit in digits if digit == "1")

    def add_neighbours(self, key: bytes, bits: int, reached: StateSet) -> None:
        """Add to ``reached`` every position that is one move from these."""
        moved = reached.get(key, 0)
        for mask, shift in self._up:
            if movable := bits & mask:
                moved |= movable << shift
        for mask, shift in self._down:
            if movable := bits & mask:
                moved |= movable >> shift
        reached[key] = moved

        for source in dict.fromkeys(key):
            disk = key.index(source)
            smaller = key[:disk]
            for target, mask in self._exits[source]:
                if target not in smaller and (movable := bits & mask):
                    other = b"%b%c%b" % (smaller, target, key[disk + 1 :])
                    reached[other] = reached[other] | movable if other in reached else movable

    def _placements_on_each_peg(self, disk: int) -> list[int]:
        run = self._pegs**disk
        period_starts = self.everything // ((1 << (run * self._pegs)) - 1)
        on_peg_0 = (period_starts << run) - period_starts
        return [on_peg_0 << (peg * run) for peg in range(self._pegs)]
