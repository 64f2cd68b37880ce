"""The tower that a picture of the methods is asked to show, and the modules that solve it."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, SupportsIndex

from hanoi import adjacent, closed_form, cyclic, iterative, recursive
from hanoi.model import require
from hanoi.model.errors import LimitError
from hanoi.model.messages import counted, show
from hanoi.model.move import Move
from hanoi.model.rules import CLASSIC, CYCLIC, LINEAR, Rules, rules_or_classic
from hanoi.model.state import State
from hanoi.recursive import Call


class _Methods(NamedTuple):
    moves: Callable[..., Iterator[Move]]
    call_stack: Callable[..., tuple[Call, ...]]
    iterative_moves: Callable[..., Iterator[Move]]
    nth_move: Callable[..., Move]


_METHODS = {
    CLASSIC: _Methods(recursive.moves, recursive.call_stack, iterative.moves, closed_form.nth_move),
    LINEAR: _Methods(
        adjacent.moves, adjacent.call_stack, adjacent.iterative_moves, adjacent.nth_move
    ),
    CYCLIC: _Methods(cyclic.moves, cyclic.call_stack, cyclic.iterative_moves, cyclic.nth_move),
}


class Tower(NamedTuple):
    n: int
    source: int
    target: int
    rules: Rules
    moves: list[Move]  # as the recursion makes them

    @property
    def start(self) -> State:
        return State.tower(self.n, self.source)

    def call_stack(self, i: int) -> tuple[Call, ...]:
        return _METHODS[self.rules].call_stack(i, self.n, source=self.source, target=self.target)

    def iterative_moves(self) -> Iterator[Move]:
        return _METHODS[self.rules].iterative_moves(self.n, source=self.source, target=self.target)

    def nth_move(self, i: int) -> Move:
        return _METHODS[self.rules].nth_move(i, self.n, source=self.source, target=self.target)

    def checked_at(self, at: SupportsIndex, least: int) -> int:
        at = require.integer("at", at)
        if not least <= at <= len(self.moves):
            start = "" if least else "0 or "
            moves = counted(len(self.moves), "move")
            raise IndexError(f"at is {show(at)}, but must be {start}one of {moves}")
        return at


def checked_tower(
    n: SupportsIndex,
    source: SupportsIndex,
    target: SupportsIndex | None,
    rules: Rules | None,
    most_moves: int,
) -> Tower:
    rules = rules_or_classic(rules)
    if rules not in _METHODS:
        raise ValueError(f"rules must be CLASSIC, LINEAR or CYCLIC, not {show(rules)}")
    n, source, target = require.three_peg_tower(n, source, target)

    def first_moves(disks: int) -> list[Move]:
        moves = _METHODS[rules].moves(disks, source=source, target=target)
        return list(islice(moves, most_moves + 1))

    moves = first_moves(n)
    if len(moves) > most_moves:
        too_tall = next(disks for disks in range(n + 1) if len(first_moves(disks)) > most_moves)
        raise LimitError(
            f"this picture takes at most {most_moves} moves, and so at most {too_tall - 1} disks",
            limit=most_moves,
            unit="moves",
            given=f"n is {n}",
        )
    return Tower(n, source, target, rules, moves)
