"""The cheapest paths of a tower's groups, for many sources and splits at once.

Splits into equally many groups have the same positions, and differ only in what each move costs.
So each candidate has a lane of bits in one integer, and a few operations try a move for them all.
No order of the positions suits every candidate. As in Bellman and Ford's algorithm, a position is
therefore tried again whenever some candidate gets there sooner.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple, TypeAlias

Split: TypeAlias = tuple[int, ...]  # the disks in each group, smallest disks first
GroupPlace: TypeAlias = tuple[int, frozenset[int]]  # its peg, and the smaller groups' pegs
# The pegs of the groups, as the digits of one number. The smallest group's is the lowest.
_Position: TypeAlias = int
# For each position: what each move adds to it, and that move's length in every lane.
_Exits: TypeAlias = list[Sequence[tuple[int, int]]]


class Candidate(NamedTuple):
    """A tower on one peg, and one way to split it."""

    source: int
    split: Split


class GroupTargets(NamedTuple):
    """Where a group of some size can go."""

    lengths: dict[GroupPlace, list[tuple[int, int]]]  # each target, and the length of the way there
    longest: int


class CheapestPaths:
    """Finds the best way of each candidate from its tower to every position."""

    def __init__(
        self,
        pegs: int,
        candidates: Sequence[Candidate],
        places: Sequence[Sequence[GroupPlace]],
        moves_of: Callable[[int, int], GroupTargets],
        too_long: int | None = None,
    ) -> None:
        """``places`` has each group's place at each position of itself and the smaller groups.

        ``moves_of`` takes a group's number and its size. Ways that are ``too_long`` are not found,
        which keeps the lanes narrow.
        """
        self._pegs = pegs
        self._candidates = candidates
        self._groups = range(len(places))
        self._positions = len(places[-1])
        self._tower = sum(pegs**group for group in self._groups)  # all on peg 1

        sizes = {size for candidate in candidates for size in enumerate(candidate.split)}
        moves = {size: moves_of(*size) for size in sizes}
        longest_move = max(each.longest for each in moves.values())
        # A best path has no position twice, so without a given limit this one loses nothing.
        self._never = too_long or self._positions * longest_move + 1
        # A lane has room for the sum of two lengths, and above that for one bit to compare by.
        self._width = self._never.bit_length() + 2
        self._lanes = [1 << k * self._width for k in range(len(candidates))]
        self._unreached = self._never * sum(self._lanes)
        self._tops = sum(self._lanes) << (self._width - 1)

        self._best = [self._unreached] * self._positions
        self._came_from = [0] * self._positions
        self._run([self._exits(group, places[group], moves) for group in self._groups])

    def lengths(self, target: int) -> Iterator[tuple[Candidate, int]]:
        """Yield each candidate that gets its tower to a peg, and the length of its way."""
        row, lane_bits = self._best[target * self._tower], (1 << self._width) - 1
        for candidate in self._candidates:
            length = row & lane_bits
            if 0 < length < self._never:
                yield candidate, length
            row >>= self._width

    def path(self, target: int) -> list[list[int]]:
        """Return the pegs of the groups at each step of the way. The candidate must be alone."""
        (candidate,) = self._candidates
        path = [target * self._tower]
        while path[-1] != candidate.source * self._tower:
            path.append(self._came_from[path[-1]])
        digits = [self._pegs**group for group in self._groups]
        return [[at // digit % self._pegs for digit in digits] for at in reversed(path)]

    def _exits(
        self, group: int, places: Sequence[GroupPlace], moves: dict[tuple[int, int], GroupTargets]
    ) -> _Exits:
        lanes_by_size: dict[int, int] = defaultdict(int)
        for candidate, lane in zip(self._candidates, self._lanes, strict=True):
            lanes_by_size[candidate.split[group]] += lane

        never, unreached = self._never, self._unreached
        rows: dict[GroupPlace, dict[int, int]] = defaultdict(dict)
        for disks, lanes in lanes_by_size.items():
            for place, lengths in moves[group, disks].lengths.items():
                by_target = rows[place]
                for target, length in lengths:
                    if length < never:
                        row = by_target.get(target, unreached)
                        by_target[target] = row - (never - length) * lanes

        digit = self._pegs**group
        exits: dict[GroupPlace, Sequence[tuple[int, int]]] = {
            (peg, taken): [((target - peg) * digit, row) for target, row in by_target.items()]
            for (peg, taken), by_target in rows.items()
        }
        # A group has the same moves wherever the larger ones stand.
        return [exits.get(place, ()) for place in places] * (self._positions // len(places))

    def _run(self, exits: list[_Exits]) -> None:
        starts = set()
        for candidate, lane in zip(self._candidates, self._lanes, strict=True):
            starts.add(candidate.source * self._tower)
            self._best[candidate.source * self._tower] -= self._never * lane
        can_move = [set(compress(range(self._positions), each)) for each in exits]
        untried = [set(starts) for _ in self._groups]  # the positions, by the group to move
        while any(untried):
            # Letting the smaller groups settle first saves a third of the tries.
            group = next(group for group in self._groups if untried[group])
            improved = self._settle(untried[group], exits[group])
            for other in self._groups:
                if other != group:
                    untried[other] |= improved & can_move[other]

    def _settle(self, untried: set[_Position], exits: _Exits) -> set[_Position]:
        """Move one group until that helps no more. Return the positions now reached sooner."""
        best, came_from = self._best, self._came_from
        tops, top = self._tops, self._width - 1
        improved = set()
        for here in _to_and_fro(untried):
            so_far = best[here] | tops
            for change, step in exits[here]:
                there = here + change
                arrival = so_far + step
                # A lane's top bit survives the subtraction unless the new way is the shorter.
                excess = arrival - best[there]
                no_better = excess & tops
                if no_better != tops:
                    their_lower_bits = no_better - (no_better >> top)
                    best[there] = (arrival - (excess & their_lower_bits)) ^ tops
                    came_from[there] = here
                    improved.add(there)
                    untried.add(there)
        return improved


def _to_and_fro(positions: set[_Position]) -> Iterator[_Position]:
    """Empty a set that may be refilled meanwhile, upwards and downwards in turn."""
    downwards = False
    while positions:
        for position in sorted(positions, reverse=downwards):
            positions.remove(position)
            yield position
        downwards = not downwards
