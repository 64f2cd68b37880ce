"""The open calls of the row's recursion, and of the ring's, which has the same shape.

A call moves its largest disk straight to the target if the rules allow that, and otherwise by way
of the spare peg. Before, between and after those moves, inner calls carry the smaller disks.
"""

from collections.abc import Sequence

from hanoi.model.rules import Rules
from hanoi.recursive import Call


def open_calls(
    rules: Rules, source: int, target: int, positions: Sequence[int], moving_disk: int
) -> tuple[Call, ...]:
    """Return the calls open while a disk moves. A larger disk's peg shows its call's stage."""
    calls = [Call(len(positions), source, target, 3 - source - target)]
    for disk in reversed(range(moving_disk + 1, len(positions))):
        _, source, target, spare = calls[-1]
        if (source, target) in rules.arcs:
            has_moved = positions[disk] == target
            inner = (spare, target, source) if has_moved else (source, spare, target)
        else:
            is_half_way = positions[disk] == spare
            inner = (target, source, spare) if is_half_way else (source, target, spare)
        calls.append(Call(disk, *inner))
    return tuple(calls)
