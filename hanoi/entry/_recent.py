"""The last few towers that were solved for a look-up, under rules that have no formula.

Without them, a loop over the moves would plan or search afresh for each. They are in a plain dict,
where an ``lru_cache`` would keep each budget's progress callback alive.
"""

from hanoi.entry._request import Request
from hanoi.entry.towers import solve
from hanoi.solution.sequence import Solution

_MOST_KEPT = 4
_kept: dict[Request, Solution] = {}  # the most recently used comes last


def recent_solution(request: Request) -> Solution:
    """Return what ``solve`` does, from the last few calls if it is among them."""
    key = request.key()
    solution = _kept.pop(key, None)
    if solution is None:
        solution = solve(**request._asdict())
    _kept[key] = solution
    for stale in list(_kept)[:-_MOST_KEPT]:
        _kept.pop(stale, None)  # another thread may have dropped it already
    return solution
