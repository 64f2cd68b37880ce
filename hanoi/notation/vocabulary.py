"""Disks, pegs and positions as text that reads back."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, SupportsIndex

from hanoi.model import require
from hanoi.model.errors import ParseError
from hanoi.model.limits import MAX_DISKS
from hanoi.model.messages import show
from hanoi.model.move import Arc, Move, MoveLike, new_move
from hanoi.model.numbering import Numbering
from hanoi.model.state import State
from hanoi.solution.sequence import Solution

SPACE = r"\s\u200b"
NUMBER = "-?[0-9]{1,18}"
_NUMBER = re.compile(NUMBER)


class UnreadableError(ValueError):
    """A ``ParseError`` whose place only the caller knows."""

    def __init__(self, problem: str, argument: str | None = None) -> None:
        super().__init__(problem)
        self.argument = argument

    def at(self, line: int, column: int) -> ParseError:
        return ParseError(str(self), line, column, self.argument)


class Vocabulary(Numbering):
    """A numbering whose names can be told apart in a text, and so read as well as written."""

    def __init__(
        self, first_disk: SupportsIndex, first_peg: SupportsIndex, peg_names: Iterable[str] | None
    ) -> None:
        super().__init__(first_disk, first_peg, peg_names)
        names = self.peg_names or ()
        self._pegs_by_name = {_folded(name): peg for peg, name in enumerate(names)}
        if self.peg_names is not None and not (
            len(self._pegs_by_name) == len(names) > 1
            and all(name and name == name.strip() and name.isprintable() for name in names)
        ):
            raise ValueError(
                "to be read back, peg names must be two or more printable, unpadded texts "
                f"that differ beyond case, not {show(names)}"
            )

    def names_in(self, move: MoveLike) -> dict[str, str]:
        """Return the text of each part of a move: source, target and, if it has one, disk."""
        checked = require.move(move)
        if not all(0 <= number < MAX_DISKS for number in checked):
            raise ValueError(
                f"move must hold numbers from 0 to {MAX_DISKS - 1:,}, not {show(move)}"
            )
        if self.peg_names and (peg := max(checked[-2:])) >= len(self.peg_names):
            raise ValueError(f"peg {peg} has no name among {show(self.peg_names)}")
        disk = {"disk": self.disk_name(checked.disk)} if isinstance(checked, Move) else {}
        return disk | {"source": self.peg_name(checked[-2]), "target": self.peg_name(checked[-1])}

    def read_disk(self, text: str) -> int:
        return _read_number("disk", text, self.first_disk)

    def read_peg(self, text: str) -> int:
        if self.peg_names is None:
            if text.isalpha():
                raise UnreadableError(f"{show(text)} is not a peg number", "peg_names")
            return _read_number("peg", text, self.first_peg)
        if not self.is_peg_name(text):
            raise UnreadableError(f"{show(text)} is not one of the pegs {show(self.peg_names)}")
        return self._pegs_by_name[_folded(text)]

    def read_move(self, source: str, target: str, disk: str | None = None) -> Move | Arc:
        if disk is None:
            return self.read_peg(source), self.read_peg(target)
        return new_move((self.read_disk(disk), self.read_peg(source), self.read_peg(target)))

    def is_peg_name(self, text: str) -> bool:
        return _folded(text) in self._pegs_by_name

    def write_state(self, state: State) -> str:
        return str([[disk + self.first_disk for disk in stack] for stack in state.stacks])


def checked_moves(moves: Iterable[MoveLike]) -> Iterator[Move | Arc]:
    if isinstance(moves, Solution):
        return iter(moves)
    items: Iterator[Any] = require.iterator("moves", moves, "moves")
    return (
        move if type(move) is Move else require.move(move, number)
        for number, move in enumerate(items, 1)
    )


def _read_number(kind: str, text: str, first: int) -> int:
    if not _NUMBER.fullmatch(text):
        raise UnreadableError(f"{show(text)} is not a {kind} number")
    if int(text) < first:
        problem = f"there is no {kind} {text} in this numbering: {kind}s start at {first}"
        raise UnreadableError(problem, f"first_{kind}")
    return int(text) - first


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
