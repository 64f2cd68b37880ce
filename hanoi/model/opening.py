"""The opening of a tall tower's solution, in which only the smallest disks move.

It is the solution for fewer disks. So the look-ups of the row and the ring leave the rest alone,
and their limit counts only the disks that have moved.
"""

from typing import SupportsIndex

from hanoi.model import require
from hanoi.model.errors import LimitError
from hanoi.model.limits import MAX_PLANNED_DISKS
from hanoi.model.problem import three_peg_state
from hanoi.model.state import State


def checked_opening(
    state: State, source: SupportsIndex, target: SupportsIndex | None
) -> tuple[tuple[int, ...], int, int]:
    """Return the pegs of the disks that have moved, and of one or two more; and the tower's ends.

    The number of disks keeps its parity, which says how a tower leaves the middle of the row.
    """
    if type(state) is not State or state.pegs != 3:  # a plainly good state is spared the call
        three_peg_state(state)
    positions = state.positions
    n, source, target = require.three_peg_tower(len(positions), source, target)
    moved = n
    while moved and positions[moved - 1] == source:
        moved -= 1
    if moved > MAX_PLANNED_DISKS:
        raise too_many_moved()
    return positions[: moved + 2 - (n - moved) % 2], source, target


def too_many_moved() -> LimitError:
    return LimitError(
        f"a look-up in the row or the ring takes at most {MAX_PLANNED_DISKS:,} disks that have "
        "moved, and more have moved by then",
        limit=MAX_PLANNED_DISKS,
        unit="disks",
    )
