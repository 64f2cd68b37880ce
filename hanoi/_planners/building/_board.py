"""Frame and Stewart's idea on any pegs: the best way to carry a tower in two or three groups.

Treat each group as one big disk. Its move costs what its own tower costs on the pegs that smaller
groups leave free. So few big disks have few positions, which ``_cheapest_paths`` searches.

The best split changes slowly with the tower. So the splits tried for n disks are the best ones for
n - 1, each with one disk more.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from hanoi._planners.building._cheapest_paths import (
    Candidate,
    CheapestPaths,
    GroupPlace,
    GroupTargets,
    Split,
)
from hanoi.model.move import Arc

# A fourth group shortens a few solutions, and makes planning five times as slow, or worse.
_MOST_GROUPS = 3
# With more pegs, the sets of free pegs are too many to plan for. Only one disk is split off.
MOST_PEGS_FOR_ANY_SPLIT = 8


class BestSplit(NamedTuple):
    length: int
    split: Split


class GroupMove(NamedTuple):
    """One move of one group."""

    disks: range
    source: int
    target: int
    taken: frozenset[int]  # the pegs of the smaller groups


class Subboard(NamedTuple):
    """Some of the pegs, as a board of their own."""

    board: "Board"
    pegs: tuple[int, ...]  # what each of the board's pegs stands for


class Subboards:
    """Makes the subboards of one job. Those whose pegs are joined alike share a board."""

    def __init__(self, checkpoint: Callable[[int], None]) -> None:
        self.checkpoint = checkpoint
        self._boards: dict[tuple[int, frozenset[Arc]], Board] = {}

    def of(self, pegs: Sequence[int], arcs: Collection[Arc]) -> Subboard:
        inside = [(a, b) for a, b in arcs if a in pegs and b in pegs]
        order = _by_their_arcs(pegs, inside)
        shape = len(order), frozenset((order.index(a), order.index(b)) for a, b in inside)
        if shape not in self._boards:
            self._boards[shape] = Board(*shape, self)
        return Subboard(self._boards[shape], order)


class Board:
    """Pegs numbered from 0, their arcs, and the ways that have been found between their towers."""

    def __init__(self, pegs: int, arcs: frozenset[Arc], subboards: Subboards) -> None:
        self._pegs = pegs
        self._arcs = arcs
        self._onward = [sorted(b for a, b in arcs if a == peg) for peg in range(pegs)]
        self._subboards = subboards
        self._ways: list[dict[Arc, BestSplit]] = [{}]  # by the number of disks
        self._next_splits: list[set[Split]] = [{(1,)} for _ in range(pegs)]  # by the source
        self._places: list[list[GroupPlace]] = []  # by the group
        self._known_subboards: dict[GroupPlace, Subboard] = {}
        self._known_moves: dict[tuple[int, int], GroupTargets] = {}
        self._lone_paths: dict[Candidate, CheapestPaths] = {}

    def ways(self, disks: int) -> dict[Arc, BestSplit]:
        """Return the best way found from each tower to each other that it can reach."""
        while len(self._ways) <= disks:
            self._add_a_disk()
        return self._ways[disks]

    def group_moves(self, disks: int, source: int, target: int) -> Iterator[GroupMove]:
        """Yield the moves of the groups along one of those ways."""
        split = self.ways(disks)[source, target].split
        candidate = Candidate(source, split)
        if candidate not in self._lone_paths:
            self._lone_paths[candidate] = self._cheapest_paths([candidate])
        for before, after in pairwise(self._lone_paths[candidate].path(target)):
            group = next(group for group in range(len(split)) if before[group] != after[group])
            first = sum(split[:group])
            moved = range(first, first + split[group])
            yield GroupMove(moved, before[group], after[group], frozenset(before[:group]))

    def subboard(self, peg: int, taken: frozenset[int]) -> Subboard:
        """Return the pegs that a group can reach from one, without touching those taken."""
        if not taken:
            return Subboard(self, tuple(range(self._pegs)))
        if (peg, taken) not in self._known_subboards:
            reached = [peg]
            for here in reached:
                reached += (b for b in self._onward[here] if b not in taken and b not in reached)
            self._known_subboards[peg, taken] = self._subboards.of(sorted(reached), self._arcs)
        return self._known_subboards[peg, taken]

    def _add_a_disk(self) -> None:
        best: dict[Arc, BestSplit] = {}
        leading: list[set[Split]] = [set() for _ in range(self._pegs)]  # by the source
        # The best split into each number of groups goes on, since either number may win later.
        for groups in range(1, _MOST_GROUPS + 1):
            for (source, target), way in self._best_ways_in(groups).items():
                leading[source].add(way.split)
                if (source, target) not in best or way.length < best[source, target].length:
                    best[source, target] = way
        self._next_splits = [self._with_one_more_disk(len(self._ways), each) for each in leading]
        self._ways.append(best)

    def _best_ways_in(self, groups: int) -> dict[Arc, BestSplit]:
        # A tie goes to the fewest small disks, or the large groups would never grow past it.
        candidates = [
            Candidate(source, split)
            for source, splits in enumerate(self._next_splits)
            for split in sorted(splits)
            if len(split) == groups
        ]
        if not candidates:
            return {}
        # Narrow lanes are much quicker. Splitting off the largest disk, if it works, takes less
        # than this, and other splits seldom take more. If a way is lost so, run without a limit.
        before = self._ways[-1]
        longest = max((way.length for way in before.values()), default=0)
        best = self._best_splits(
            self._cheapest_paths(candidates, too_long=(self._pegs + 1) * (longest + 1))
        )
        if before.keys() - best.keys():
            best = self._best_splits(self._cheapest_paths(candidates))
        return best

    def _best_splits(self, paths: CheapestPaths) -> dict[Arc, BestSplit]:
        best: dict[Arc, BestSplit] = {}
        for target in range(self._pegs):
            for (source, split), length in paths.lengths(target):
                if (source, target) not in best or length < best[source, target].length:
                    best[source, target] = BestSplit(length, split)
        return best

    def _with_one_more_disk(self, disks: int, splits: set[Split]) -> set[Split]:
        """The new disk joins any group, or follows it as a group of its own."""
        larger: set[Split] = {(disks, 1)}
        if self._pegs <= MOST_PEGS_FOR_ANY_SPLIT:
            for split in splits:
                for group, size in enumerate(split):
                    before, after = split[:group], split[group + 1 :]
                    larger |= {(*before, size + 1, *after), (*before, size, 1, *after)}
        return {split for split in larger if 2 <= len(split) <= _MOST_GROUPS}

    def _cheapest_paths(
        self, candidates: list[Candidate], too_long: int | None = None
    ) -> CheapestPaths:
        groups = len(candidates[0].split)
        self._subboards.checkpoint(self._pegs**groups)
        while len(self._places) < groups:
            positions = product(range(self._pegs), repeat=len(self._places) + 1)
            self._places.append([(peg, frozenset(smaller)) for peg, *smaller in positions])
        return CheapestPaths(self._pegs, candidates, self._places[:groups], self._moves, too_long)

    def _moves(self, group: int, disks: int) -> GroupTargets:
        if (group, disks) not in self._known_moves:
            places = {(peg, taken) for peg, taken in self._places[group] if peg not in taken}
            lengths = {place: self._lengths_from(*place, disks) for place in places}
            longest = max((length for each in lengths.values() for _, length in each), default=0)
            self._known_moves[group, disks] = GroupTargets(lengths, longest)
        return self._known_moves[group, disks]

    def _lengths_from(self, peg: int, taken: frozenset[int], disks: int) -> list[tuple[int, int]]:
        """Return each peg that a group can move to, and the length of its way there."""
        if disks == 1:
            return [(target, 1) for target in self._onward[peg] if target not in taken]
        board, pegs = self.subboard(peg, taken)
        ways, source = board.ways(disks), pegs.index(peg)
        return [(to, ways[source, k].length) for k, to in enumerate(pegs) if (source, k) in ways]


def _by_their_arcs(pegs: Sequence[int], arcs: list[Arc]) -> tuple[int, ...]:
    """Order pegs by how they are joined, so that a shape mostly looks the same under any names."""
    onward = {peg: [b for a, b in arcs if a == peg] for peg in pegs}
    back = {peg: [a for a, b in arcs if b == peg] for peg in pegs}
    degrees = {peg: (len(onward[peg]), len(back[peg])) for peg in pegs}

    def surroundings(peg: int) -> list[list[tuple[int, int]]]:
        return [sorted(degrees[near] for near in side) for side in ([peg], onward[peg], back[peg])]

    return tuple(sorted(pegs, key=surroundings))
