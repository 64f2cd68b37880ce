"""The distance from every position to one goal, as an array.

On three pegs a breadth-first search would take up to 3**n thin layers. But the table for one more
disk is three tables, one for each of its pegs, and each is the better of that disk moving once or
twice: a smaller table of distances to a tower, plus a constant. Such a table is one integer with a
lane of bits for each position, so a few operations treat them all.
"""

import sys
from array import array
from collections.abc import Sequence

from hanoi.model.errors import LimitError
from hanoi.model.messages import show
from hanoi.model.rules import Rules, rules_reversed
from hanoi.model.state import trusted_state
from hanoi.search._bitsets import Space
from hanoi.search._sweep import Sweep
from hanoi.search.budget import Meter

_WORKING_COPIES = 6  # the peak on three pegs, as a multiple of the finished table


def distance_table(goal: Sequence[int], rules: Rules, meter: Meter) -> "array[int]":
    states: int = rules.pegs ** len(goal)
    table = array("i" if states < 2**29 else "q")
    size = states * table.itemsize
    needed = size * _WORKING_COPIES if rules.pegs == 3 else size
    if needed > meter.budget.memory:
        raise LimitError(
            f"a table of {show(states)} states needs at least {show(needed)} bytes, but the budget "
            f"is {meter.budget.memory:,}",
            limit=meter.budget.memory,
            unit="bytes",
            remedies=("memory",),
        )
    if rules.pegs == 3:
        table.frombytes(_three_peg_table(goal, rules, table.itemsize, meter))
    else:
        space = Space(len(goal), rules.pegs, rules_reversed(rules).arcs)
        sweep = Sweep(space, goal, meter, keeps_depths=True)
        for _ in sweep.layers(size):
            pass
        table = array(table.typecode, [-1]) * states
        with memoryview(table) as view, view.cast("B") as raw:
            for key, depths in sweep.depths(table.itemsize):
                block = trusted_state(key, rules.pegs).code
                raw[block * len(depths) : (block + 1) * len(depths)] = depths
                meter.check(size + sweep.memory)
    if sys.byteorder == "big":
        table.byteswap()
    return table


def _three_peg_table(goal: Sequence[int], rules: Rules, lane_bytes: int, meter: Meter) -> bytes:
    """Return the distances as little-endian integers, with -1 where there is no path."""
    to_towers, to_goal = [0, 0, 0], 0
    for disk, target in enumerate(goal):
        meter.check(0)
        lanes = _Lanes(3**disk, 8 * lane_bytes)
        to_goal = _with_one_more_disk(to_goal, target, to_towers, rules, lanes)
        if disk < len(goal) - 1:
            to_towers = [
                _with_one_more_disk(to_towers[p], p, to_towers, rules, lanes) for p in range(3)
            ]
    del to_towers
    lanes = _Lanes(3 ** len(goal), 8 * lane_bytes)
    return lanes.with_minus_ones(to_goal).to_bytes(lanes.count * lane_bytes, "little")


def _with_one_more_disk(
    smaller: int, target: int, to_towers: list[int], rules: Rules, lanes: "_Lanes"
) -> int:
    table = 0
    for source in reversed(range(3)):
        third = 3 - source - target
        part = smaller if source == target else lanes.ones * lanes.no_path
        if (source, target) in rules.arcs:
            rest = 1 + lanes.at_tower(smaller, third)
            part = lanes.lesser(part, lanes.plus(to_towers[third], rest))
        if source != target and {(source, third), (third, target)} <= rules.arcs:
            rest = 2 + lanes.at_tower(to_towers[source], target) + lanes.at_tower(smaller, source)
            part = lanes.lesser(part, lanes.plus(to_towers[target], rest))
        table = (table << (lanes.count * lanes.width)) | part
    return table


class _Lanes:
    """Arithmetic on many numbers side by side. The top bit of each lane is kept clear."""

    def __init__(self, count: int, width: int) -> None:
        self.count = count
        self.width = width
        self.ones = int.from_bytes((1).to_bytes(width // 8, "little") * count, "little")
        self.no_path = 1 << (width - 3)

    def at_tower(self, table: int, peg: int) -> int:
        lane = peg * (self.count // 2)
        one_lane = (1 << self.width) - 1
        return (table >> (lane * self.width)) & one_lane

    def plus(self, table: int, amount: int) -> int:
        return table + self.ones * min(amount, self.no_path)

    def lesser(self, one: int, other: int) -> int:
        tops = self.ones << (self.width - 1)
        # A lane's top bit survives the subtraction where the first number is not the lesser.
        swap = ((one | tops) - other) & tops
        swapped_lanes = swap - (swap >> (self.width - 1))  # all their bits below the top
        return one ^ ((one ^ other) & swapped_lanes)

    def with_minus_ones(self, table: int) -> int:
        lost = (table >> (self.width - 3)) & self.ones
        lost_lanes = (lost << self.width) - lost
        return table | lost_lanes
