"""The choice between the two exact searches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from hanoi.model.errors import LimitError
from hanoi.model.move import Move
from hanoi.model.problem import Problem
from hanoi.model.rules import Rules, pegs_led_to, ring_order, strands_a_disk
from hanoi.search._bitsets import disks_in_one_key
from hanoi.search._diagram import Diagram
from hanoi.search._two_ended import GoalSearch, TooDeepError
from hanoi.search.budget import Meter

_Answer = TypeVar("_Answer")

# The diagram measures faster only on the ring of four, whose layers are thousands deep and thin.
_FEWEST_DISKS_FOR_A_DIAGRAM = 10
_MOST_DISKS_FOR_A_DIAGRAM = 40  # which would take terabytes


def _suits_a_diagram(disks: int, rules: Rules) -> bool:
    is_ring_of_four = rules.pegs == 4 and ring_order(rules) is not None
    return is_ring_of_four and disks >= _FEWEST_DISKS_FOR_A_DIAGRAM


def fewest_disks_searched_alike(problem: Problem) -> int:
    """Return the least tower whose memory grows in the way that this one's does."""
    if _suits_a_diagram(problem.disks, problem.rules):
        return _FEWEST_DISKS_FOR_A_DIAGRAM
    # Until a key is full, a disk more costs next to nothing.
    return disks_in_one_key(problem.disks, problem.rules.pegs)


class Finder:
    """Answers questions about paths to one goal, from one budget.

    Unless ``reusable``, it needs far less memory, but answers only one ``distance``. To ``count``,
    it needs ``keeps_all_pegs``.
    """

    def __init__(
        self,
        goal: Sequence[int],
        rules: Rules,
        meter: Meter,
        *,
        reusable: bool = True,
        keeps_all_pegs: bool = False,
    ) -> None:
        self.disks = len(goal)
        self._goal, self._meter = goal, meter
        self._new_bit_sets = partial(
            GoalSearch, goal, rules, meter, reusable=reusable, keeps_all_pegs=keeps_all_pegs
        )
        self._new_diagram = partial(Diagram, goal, rules, meter)
        self._suits_a_diagram = _suits_a_diagram(self.disks, rules)
        self._leads_to = pegs_led_to(rules)
        self._search: GoalSearch | Diagram | None = None

    def distance(self, start: Sequence[int]) -> int | None:
        """Return the length of a shortest path, or None if there is no path."""
        return self._ask(lambda search: search.distance(start), start)

    def path(self, start: Sequence[int]) -> list[Move] | None:
        """Return a shortest path, or None if there is none. This must be the first question."""
        return self._ask(lambda search: search.path(start), start)

    def count(self, start: Sequence[int]) -> int:
        """Return the number of shortest paths. This must be the first question."""
        return self._ask(lambda search: search.count(start), start) or 0

    def _ask(
        self, question: Callable[[GoalSearch | Diagram], _Answer], start: Sequence[int]
    ) -> _Answer | None:
        if strands_a_disk(self._leads_to, start, self._goal):
            return None
        is_tower = len(set(start)) == len(set(self._goal)) == 1
        if self._search is None:
            self._search = self._first_search(is_tower)
        while True:
            try:
                return question(self._search)
            except TooDeepError:
                self._search = self._new_diagram()
            except LimitError as error:
                # A few disks, or a near start, may fit in bit sets where the diagram does not.
                may_fit = not is_tower or 4**self.disks // 8 < self._meter.budget.memory
                if not (isinstance(self._search, Diagram) and error.unit == "bytes" and may_fit):
                    raise
                self._search = self._new_bit_sets()

    def _first_search(self, is_tower: bool) -> GoalSearch | Diagram:
        if not self._suits_a_diagram:
            return self._new_bit_sets()
        if is_tower:
            return self._new_diagram()
        # The start may be near, so the bit sets get a fraction of the time a diagram would take.
        patience = 10 * 1.6 ** min(self.disks, _MOST_DISKS_FOR_A_DIAGRAM)
        return self._new_bit_sets(most_keys=patience)
