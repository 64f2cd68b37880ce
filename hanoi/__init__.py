"""Exact, fast Tower of Hanoi algorithms.

Disks count from 0, the smallest. Pegs count from 0. Moves count from 1.

``nth_move(i, n)`` is move i of n disks, and ``disk_position(j, i, n)`` is the peg of disk j after
it. Neither plays the moves before.

>>> import hanoi
>>> hanoi.nth_move(4, 3)
Move(disk=2, source=0, target=2)
>>> [hanoi.disk_position(1, i, 3) for i in range(8)]
[0, 0, 1, 1, 1, 1, 2, 2]

Each method has a module, written to be read: ``recursive``, ``iterative`` and ``closed_form`` for
the classic rules, and for adjacent moves only, ``adjacent`` (a row) and ``cyclic`` (a ring).

>>> [move.disk for move in hanoi.iterative.moves(3)]
[0, 1, 0, 2, 0, 1, 0]
>>> [move.disk for move in hanoi.adjacent.moves(2)]
[0, 0, 1, 0, 0, 1, 0, 0]

``solve`` gives a whole solution under any ``Rules``, and ``shortest_path`` joins any two positions.
``verify`` and ``grade`` judge other people's moves, ``notation`` reads them, and ``render`` draws.
"""

import importlib as _importlib
import sys as _sys
import typing as _typing

if _sys.version_info < (3, 11):  # noqa: UP036, as no installer checks a checkout
    raise ImportError("hanoi needs Python 3.11 or later, such as python3.11")

from hanoi import _stored, adjacent, closed_form, cyclic, iterative, recursive, search
from hanoi.checking.grading import Grade, grade
from hanoi.checking.logs import moves_between
from hanoi.checking.verdict import Verdict, verify
from hanoi.entry.costs import cheapest_path
from hanoi.entry.lookups import disk_position, nth_move, state_after, state_index
from hanoi.entry.paths import best_moves, count_shortest_paths, distance, shortest_path
from hanoi.entry.problems import random_problem
from hanoi.entry.towers import move_count, solve
from hanoi.model.errors import (
    HanoiError,
    IllegalMoveError,
    LimitError,
    ParseError,
    Reason,
    UnsolvableError,
)
from hanoi.model.move import Move
from hanoi.model.rules import CLASSIC, CYCLIC, LINEAR, Rules
from hanoi.model.state import State
from hanoi.solution.sequence import Solution

__version__ = "2.1.0"

__all__ = [
    "CLASSIC",
    "CYCLIC",
    "LINEAR",
    "Grade",
    "HanoiError",
    "IllegalMoveError",
    "LimitError",
    "Move",
    "ParseError",
    "Reason",
    "Rules",
    "Solution",
    "State",
    "UnsolvableError",
    "Verdict",
    "adjacent",
    "best_moves",
    "cheapest_path",
    "closed_form",
    "count_shortest_paths",
    "cyclic",
    "disk_position",
    "distance",
    "grade",
    "iterative",
    "move_count",
    "moves_between",
    "notation",
    "nth_move",
    "random_problem",
    "recursive",
    "render",
    "search",
    "shortest_path",
    "solve",
    "state_after",
    "state_index",
    "verify",
]

if _typing.TYPE_CHECKING:
    from hanoi import notation, render
else:

    def __getattr__(name: str) -> object:
        # Most programs need neither text nor pictures, so those load on first use.
        if name in ("notation", "render"):
            return _importlib.import_module(f"hanoi.{name}")
        raise AttributeError(f"module 'hanoi' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *(name for name in globals() if name.startswith("__"))})


_stored.add_support_for_old_pickles()
