"""How each method comes to a move, in lines of HTML. Each move is that method's own."""

from html import escape
from itertools import takewhile
from typing import NamedTuple

from hanoi import adjacent
from hanoi.model.counts import ring_lengths
from hanoi.model.messages import counted
from hanoi.model.move import Move
from hanoi.model.numbering import Numbering
from hanoi.model.rules import CLASSIC, LINEAR
from hanoi.render._scene import call_label, peg_label, route
from hanoi.render._svg import element
from hanoi.render._tower import Tower

_MINUS = "\N{MINUS SIGN}"


class Explanation(NamedTuple):
    lines: list[str]
    move: Move | None = None  # the start has none


class Explanations:
    """Each public method takes a move's number, or 0 for the start."""

    def __init__(self, tower: Tower, numbering: Numbering) -> None:
        self._tower = tower
        self._numbering = numbering
        self._iterated = list(tower.iterative_moves())

    def recursion(self, i: int) -> Explanation:
        if i == 0:
            return Explanation(
                ["Each call moves its largest disk, and inner calls carry the rest."]
            )
        *callers, last = (
            escape(call_label(call, self._numbering)) for call in self._tower.call_stack(i)
        )
        lines = ["The open calls:", *callers, element("mark", last)]
        return Explanation(lines, self._tower.moves[i - 1])

    def iteration(self, i: int) -> Explanation:
        if i == 0:
            return Explanation(["A short rule picks each move from the last."])
        if self._tower.rules == CLASSIC:
            lines = self._cycle_smallest(i)
        elif self._tower.rules == LINEAR:
            lines = self._alternate_gaps(i)
        else:
            lines = self._count_down(i)
        return Explanation(lines, self._iterated[i - 1])

    def closed_form(self, i: int) -> Explanation:
        if i == 0:
            return Explanation(["The number of a move is enough to find it."])
        move = self._tower.nth_move(i)
        if self._tower.rules == CLASSIC:
            lines = self._from_bits(i, move)
        elif self._tower.rules == LINEAR:
            lines = self._from_place(i, move)
        else:
            lines = self._by_descent(i, move)
        return Explanation(lines, move)

    # Iteration

    def _cycle_smallest(self, i: int) -> list[str]:
        if i % 2 == 0:
            return [
                "An even move: the only other legal move, which leaves the smallest disk alone."
            ]
        _, first, second = self._iterated[0]
        way_round = " \N{LRM}→ ".join(map(self._peg, (first, second, 3 - first - second, first)))
        return ["An odd move: the smallest disk steps on, always the same way round.", way_round]

    def _alternate_gaps(self, i: int) -> list[str]:
        left, right = map(self._peg, sorted(self._iterated[i - 1][1:]))
        return [
            "The two gaps take turns.",
            f"This is the only legal move across the gap between {left} and {right}.",
        ]

    def _count_down(self, i: int) -> list[str]:
        to_come = [move.disk for move in self._iterated[i - 1 :]]
        lines = ["The smallest disk that has a step left takes it."]
        for disk in range(self._tower.n):
            # A disk's trip ends when a larger one moves.
            steps = list(takewhile(disk.__ge__, to_come)).count(disk)
            line = f"{self._disk(disk)}: {counted(steps, 'step')} left"
            lines.append(element("mark", line) if disk == to_come[0] else line)
        return lines

    # Closed forms

    def _from_bits(self, i: int, move: Move) -> list[str]:
        earlier_moves = i >> (move.disk + 1)
        is_rightwards = (move.target - move.source) % 3 == 1
        sign, way = ("+", "right") if is_rightwards else (_MINUS, "left")
        return [
            f"{i} in binary is {_marked_digits(i, 2, self._tower.n)}",
            self._disk_by_zeros(move.disk),
            f"The bits before the last 1 count its earlier moves: {earlier_moves}. "
            f"Each takes it one peg {way}, round the circle.",
            *self._sums(f"{self._tower.source} {sign}", earlier_moves, move),
        ]

    def _from_place(self, i: int, move: Move) -> list[str]:
        tower = self._tower
        first = adjacent.state_index(tower.start)
        before, after = (first + (k if tower.source < tower.target else -k) for k in (i - 1, i))
        higher, size = max(before, after), 3**move.disk
        sweep = "\N{LRM}, ".join(self._peg(adjacent.disk_position(0, k, 2)) for k in range(6))
        lines = [
            f"On the walk from end to end, it leads from place {before} to {after}.",
            f"{higher} in base 3 is {_marked_digits(higher, 3, tower.n)}",
            self._disk_by_zeros(move.disk),
            f"Look up its pegs in ({sweep}\N{LRM}), counting from 0.",
        ]
        for word, place, peg in ("From", before, move.source), ("To", after, move.target):
            entry = place // size % 6
            lines.append(f"{word} {place} // {size} mod 6 = {entry}: peg&nbsp;{self._peg(peg)}")
        return lines

    def _by_descent(self, i: int, move: Move) -> list[str]:
        lines = []
        for disks, source, target, _ in self._tower.call_stack(i):
            one, two = ring_lengths(disks - 1)
            times = [two + 1, two + one + 2][: (target - source) % 3]
            passed = [time for time in times if time < i]
            line = f"{self._disk(disks - 1)} moves at {' and '.join(map(str, times))}"
            if i in times:
                lines.append(element("mark", f"{line}, so move {i} is its own."))
            elif passed:
                rest = f"{i} {_MINUS} {passed[-1]} = {i - passed[-1]}"
                lines.append(f"{line}, so go on to move {rest} of the smaller disks.")
                i -= passed[-1]
            else:
                lines.append(f"{line}, later than {i}.")
        trip = escape(route(source, target, self._numbering))
        return [*lines, f"Its trip is {trip}.", *self._sums(f"{source} +", len(passed), move)]

    def _disk_by_zeros(self, disk: int) -> str:
        zeros = counted(disk, "zero") if disk else "no zero"
        smallest = self._numbering.first_disk
        counting = f", counting on from {smallest}" if smallest and disk else ""
        return f"It ends in {zeros}, so {self._disk(disk)} moves{counting}."

    def _sums(self, start: str, earlier_moves: int, move: Move) -> list[str]:
        """The sums count the pegs from 0, whatever they are called."""
        lines = []
        for word, peg, steps in ("From", move.source, 0), ("To", move.target, 1):
            name = "" if self._peg(peg) == str(peg) else f": peg&nbsp;{self._peg(peg)}"
            lines.append(f"{word} ({start} {earlier_moves + steps}) mod 3 = {peg}{name}")
        return lines

    def _disk(self, disk: int) -> str:
        return f"disk {self._numbering.disk_name(disk)}"

    def _peg(self, peg: int) -> str:
        return escape(peg_label(peg, self._numbering))


def _marked_digits(number: int, base: int, count: int) -> str:
    """Return a number's digits, with the zeros at their end marked."""
    digits = "".join(str(number // base**place % base) for place in reversed(range(count)))
    rest = digits.rstrip("0")
    zeros = element("mark", digits[len(rest) :]) if rest != digits else ""
    return element("span", rest, zeros, class_="hanoi-digits")
