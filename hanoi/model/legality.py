"""Why a move is illegal, as a reason for programs and a sentence for people."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.model.errors import IllegalMoveError, Reason
from hanoi.model.messages import counted
from hanoi.model.move import Arc, Move
from hanoi.model.numbering import FROM_ZERO, Numbering
from hanoi.model.rules import Rules


class Fault(NamedTuple):
    """An illegal move, and what it takes to say why in any numbering."""

    move: Move | Arc
    reason: str
    disks: int
    pegs: int
    top: int | None  # the top disk of the source
    covered: int | None  # and of the target

    def error(self, number: int | None, numbering: Numbering = FROM_ZERO) -> IllegalMoveError:
        """Return the error for this move's place in a sequence; a move played alone has none."""
        which = "the move" if number is None else f"move {number}"
        return self.error_saying(f"{which} is illegal: {self.sentence(numbering)}", number or 1)

    def error_saying(self, message: str, number: int) -> IllegalMoveError:
        return IllegalMoveError(message, number, self.move, self.reason, self[2:])

    def sentence(self, numbering: Numbering) -> str:
        disk, peg = numbering.disk_name, numbering.peg_name
        source, target = self.move[-2:]
        match self.reason:
            case Reason.SAME_PEG:
                return f"it starts and ends on peg {peg(source)}"
            case Reason.FORBIDDEN_ARC:
                return f"the rules allow no move from peg {peg(source)} to peg {peg(target)}"
            case Reason.EMPTY_SOURCE:
                return f"peg {peg(source)} has no disk to move"
            case Reason.NO_SUCH_PEG:
                missing = peg(target if 0 <= source < self.pegs else source)
                return f"there is no peg {missing}; the pegs are {peg(0)} to {peg(self.pegs - 1)}"
        assert self.top is not None  # or the source would be empty
        if self.reason == Reason.LARGER_ON_SMALLER:
            assert self.covered is not None
            return (
                f"disk {disk(self.top)} cannot go on the smaller disk {disk(self.covered)} "
                f"on peg {peg(target)}"
            )
        named = disk(self.move[0])
        if 0 <= self.move[0] < self.disks:
            return f"disk {named} is not on top of peg {peg(source)}; disk {disk(self.top)} is"
        puzzle = counted(self.disks, "disk")
        return f"there is no disk {named}; the puzzle has {puzzle}, numbered from {disk(0)}"


def find_fault(
    move: Move | Arc, top_of: Callable[[int], int | None], disks: int, rules: Rules
) -> Fault | None:
    """Return the first thing wrong with a move, given the top disk of each peg."""
    source, target = move[-2:]
    top = top_of(source) if 0 <= source < rules.pegs else None
    covered = top_of(target) if 0 <= target < rules.pegs else None
    if not (0 <= source < rules.pegs and 0 <= target < rules.pegs):
        reason = Reason.NO_SUCH_PEG
    elif source == target:
        reason = Reason.SAME_PEG
    elif (source, target) not in rules.arcs:
        reason = Reason.FORBIDDEN_ARC
    elif top is None:
        reason = Reason.EMPTY_SOURCE
    elif isinstance(move, Move) and move.disk != top:
        reason = Reason.NOT_ON_TOP
    elif covered is not None and covered < top:
        reason = Reason.LARGER_ON_SMALLER
    else:
        return None
    return Fault(move, reason, disks, rules.pegs, top, covered)


def fault_of(error: IllegalMoveError) -> Fault:
    return Fault(error.move, error.reason, *error._circumstances)


def explanation(error: IllegalMoveError, numbering: Numbering) -> str:
    """Return the error's own heading, and after it the reason in another numbering."""
    heading, _, _ = str(error).partition(": ")
    return f"{heading}: {fault_of(error).sentence(numbering)}"
