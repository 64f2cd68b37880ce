"""The errors that a solution and its stepped slices share."""

import sys

from hanoi.model.messages import counted, show
from hanoi.model.state import State


def as_len(length: int) -> int:
    if length > sys.maxsize:
        raise OverflowError(f"{counted(length, 'move')} overflow len(); use .length")
    return length


def no_such_move(value: object, where: str) -> ValueError:
    if isinstance(value, State):
        return ValueError(
            f"index finds a move, not the position {show(value)}; use a solution's state_index"
        )
    return ValueError(f"{show(value)} is not in {where}")
