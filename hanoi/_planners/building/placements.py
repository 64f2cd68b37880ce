"""The shortest way to move a tower, if the smaller disks may stand only in a few placements.

When a disk moves, all smaller ones are on the pegs that it does not touch. Of the very many such
placements, a family allows a few. For each number of disks in turn, find the best length between
every two of them: the largest disk goes from peg to peg, and between its moves the rest go from
placement to placement, at the lengths found for one disk fewer.
"""

from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from itertools import chain, pairwise
from operator import itemgetter, or_
from typing import NamedTuple, TypeAlias

from hanoi._planners.building._lanes import Lanes
from hanoi._planners.planner import Checkpoint
from hanoi.model.limits import MAX_DISKS
from hanoi.model.problem import Problem
from hanoi.model.rules import Rules
from hanoi.solution.script import Entry, ScriptStep, pegs_in_turn

_Ends: TypeAlias = tuple[int, int]  # a start and a goal, as indexes of placements
_Stop: TypeAlias = tuple[int, int]  # the largest disk's peg, and the placement of the others


class Placement(NamedTuple):
    """Where the disks stand, however many there are."""

    small: tuple[int, ...]  # the pegs that the small disks take in turn, from the smallest
    large: tuple[int, ...] = ()  # the pegs of the largest few
    disks: range = range(MAX_DISKS)  # with more or fewer disks, it is not worth its time


class PlacementFamily(NamedTuple):
    """The placements allowed besides towers. Without its largest disk, each must be one too."""

    placements: Sequence[Placement]
    symmetry: Mapping[int, int]  # new names for the pegs that change neither these nor the rules


class _Table(NamedTuple):
    lengths: list[Sequence[bytes]]  # from each placement to each, as Lanes gives them
    bound: int  # no length is greater


def script(problem: Problem, family: PlacementFamily, checkpoint: Checkpoint) -> list[Entry]:
    """Return the best solution that a family allows. The pegs must all connect."""
    level = _Level(problem.rules, family, None)
    table = _Table([[b""]], 0)
    while level.disks < problem.disks:
        level = _Level(problem.rules, family, level)
        table = level.find_ways(table, checkpoint)
    way = level.index[bytes(problem.start)], level.index[bytes(problem.goal)]
    return _entries(level, way, partial(checkpoint, level.disks, len(level.index)))


def _entries(level: "_Level", way: _Ends, checkpoint: Callable[[], None]) -> list[Entry]:
    """From the top down, find which ways a way uses. From the bottom up, write them."""
    used: list[tuple[_Level, dict[_Ends, list[_Stop]]]] = []
    ways = {way}
    while level.disks:
        checkpoint()
        routes = {way: level.stops(*way) for way in sorted(ways)}
        used.append((level, routes))
        ways = {(a, b) for stops in routes.values() for (_, a), (_, b) in pairwise(stops) if a != b}
        level = level.below
    entries: list[Entry] = []
    written: dict[_Ends, int] = {}
    for level, routes in reversed(used):
        checkpoint()
        below, written = written, {}
        for way, stops in routes.items():
            steps: list[ScriptStep] = []
            for (source, before), (target, after) in pairwise(stops):
                if source != target:
                    steps.append((level.disks - 1, source, target))
                if before != after:
                    steps.append((0, below[before, after]))
            if stops[0][0] == stops[-1][0]:  # the largest disk stays, so the entry below serves
                written[way] = steps[0][1]
            else:
                small, large, _ = level.placements[way[1]]
                written[way] = len(entries)
                entries.append((level.disks, small, large, tuple(steps)))
    return entries


class _Level:
    """The placements of so many disks, by index, and the best way between every two."""

    def __init__(self, rules: Rules, family: PlacementFamily, below: "_Level | None") -> None:
        self.below = below or self
        self.disks: int = below.disks + 1 if below else 0
        self._rules = rules
        self._symmetry = family.symmetry
        towers = [Placement((peg,)) for peg in range(rules.pegs)]
        by_pegs = {
            pegs_in_turn(placement.small, placement.large, self.disks): placement
            for placement in [*family.placements, *towers]
            if self.disks in placement.disks
        }
        self.placements = list(by_pegs.values())
        self.index = {pegs: k for k, pegs in enumerate(by_pegs)}
        # Each placement as its largest disk's peg, and the placement of the rest.
        self._split = [(pegs[-1], self.below.index[pegs[:-1]]) for pegs in by_pegs if pegs]
        # The symmetry turns each placement into a twin, whose ways need not be found again.
        renaming = bytes.maketrans(bytes(self._symmetry), bytes(self._symmetry.values()))
        self._twin = [self.index[pegs.translate(renaming)] for pegs in by_pegs]
        self._twin_of = sorted(range(len(by_pegs)), key=self._twin.__getitem__)
        # By start, then by the peg and the placement of a stop: the stop before it.
        self._came_from: dict[int, list[array[int]]] = {}

    def find_ways(self, table: _Table, checkpoint: Checkpoint) -> _Table:
        """Given the lengths between the placements of one disk fewer, return those for these."""
        pegs = self._rules.pegs
        lanes = Lanes(len(table.lengths), (table.bound + 1) * (pegs + 1))
        rows = [lanes.packed(row) for row in table.lengths]
        # For each move of the largest disk, the placements that are out of its way.
        exits: list[dict[int, list[int]]] = [{} for _ in range(pegs)]
        for a, b in sorted(self._rules.arcs):
            exits[a][b] = [k for on, k in self.below.index.items() if a not in on and b not in on]

        goals = itemgetter(*(peg * len(rows) + smaller for peg, smaller in self._split))
        for_twin = itemgetter(*self._twin_of)
        found: dict[int, Sequence[bytes]] = {}
        bits_used = 0
        for start, first_stop in enumerate(self._split):
            if start not in found:
                checkpoint(self.disks - 1, len(self.index))
                reached = _best_from(first_stop, rows, exits, lanes)
                self._came_from[start] = [lanes.notes(row) for row in reached]
                bits_used = reduce(or_, reached, bits_used)
                twin, lengths = start, goals(list(chain.from_iterable(map(lanes.numbers, reached))))
                while twin not in found:
                    found[twin] = lengths
                    twin, lengths = self._twin[twin], for_twin(lengths)
        bound = max(int.from_bytes(bits, "little") for bits in lanes.numbers(bits_used))
        return _Table([found[start] for start in range(len(found))], bound)

    def stops(self, start: int, goal: int) -> list[_Stop]:
        """Return where the disks are at first, before each move of the largest, and at last."""
        if start not in self._came_from:
            stops = self.stops(self._twin_of[start], self._twin_of[goal])
            return [(self._symmetry[peg], self.below._twin[smaller]) for peg, smaller in stops]
        first, stops = self._split[start], [self._split[goal]]
        while stops[-1][0] != first[0]:
            peg, smaller = stops[-1]
            stops.append(divmod(self._came_from[start][peg][smaller], len(self.below.index)))
        return [first, *reversed(stops)]


def _best_from(
    start: _Stop, rows: list[int], exits: list[dict[int, list[int]]], lanes: Lanes
) -> list[int]:
    """Return, for each peg of the largest disk, the lengths to every placement of the others.

    Each length is noted with the stop before it. It never pays the largest disk to come home.
    """
    home, smaller = start
    reached = [lanes.unreached] * len(exits)
    reached[home] = rows[smaller]
    pending = [home]
    while pending:
        source = pending.pop(0)
        lengths = lanes.numbers(reached[source])
        for target, clear in exits[source].items():
            if target != home:
                arrivals = [(int.from_bytes(lengths[k], "little") + 1, k) for k in clear]
                before = reached[target]
                reached[target] = lanes.lowered(before, rows, arrivals, note=source * len(rows))
                if reached[target] != before and target not in pending:
                    pending.append(target)
    return reached
