"""Which pegs there are, and between which of them a disk may move."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import SupportsIndex

from hanoi.model import require
from hanoi.model.errors import UnsolvableError
from hanoi.model.limits import MAX_PEGS
from hanoi.model.messages import show
from hanoi.model.move import Arc


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """A number of pegs, and the arcs that a disk may take between them.

    Under any rules one top disk moves at a time, and never onto a smaller one. Rules are immutable
    and equal by value.

    :param arcs: the allowed ``(source, target)`` pairs.
    :raises ValueError: if an arc is not two different pegs.

    >>> Rules(3, [(0, 1), (1, 2), (2, 0)]) == CYCLIC
    True
    """

    pegs: int
    """How many pegs there are."""
    arcs: frozenset[tuple[int, int]]
    """The allowed ``(source, target)`` pairs."""

    def __init__(self, pegs: SupportsIndex, arcs: Iterable[Iterable[SupportsIndex]]) -> None:
        pegs = require.peg_count(pegs)
        if not isinstance(arcs, Iterable):
            raise TypeError(f"arcs must be an iterable of (source, target), not {show(arcs)}")
        object.__setattr__(self, "pegs", pegs)
        object.__setattr__(self, "arcs", frozenset(checked_arc(arc, pegs) for arc in arcs))

    @classmethod
    def complete(cls, pegs: SupportsIndex = 3) -> Rules:
        """Return the rules that allow every move.

        >>> len(Rules.complete(4).arcs)
        12
        """
        return _complete(require.peg_count(pegs))

    @classmethod
    def linear(cls, pegs: SupportsIndex = 3) -> Rules:
        """Return the rules for pegs in a row, with moves between neighbours only.

        >>> sorted(Rules.linear().arcs)
        [(0, 1), (1, 0), (1, 2), (2, 1)]
        """
        pegs = require.peg_count(pegs)
        return cls(pegs, _both_ways((peg, peg + 1) for peg in range(pegs - 1)))

    @classmethod
    def cyclic(cls, pegs: SupportsIndex = 3) -> Rules:
        """Return the rules for pegs in a ring, with moves to the next peg only.

        >>> sorted(Rules.cyclic().arcs)
        [(0, 1), (1, 2), (2, 0)]
        """
        pegs = require.peg_count(pegs)
        return cls(pegs, [(peg, (peg + 1) % pegs) for peg in range(pegs)])

    @classmethod
    def star(cls, pegs: SupportsIndex = 4, *, center: SupportsIndex = 1) -> Rules:
        """Return the rules under which every move leaves or reaches the center.

        :param center: the peg in the middle.

        >>> Rules.star(3) == LINEAR
        True
        """
        pegs = require.peg_count(pegs)
        hub = require.peg("center", center, pegs)
        return cls(pegs, _both_ways((hub, peg) for peg in range(pegs) if peg != hub))

    def __repr__(self) -> str:
        for shape in (Rules.complete, Rules.linear, Rules.cyclic):
            if self == shape(self.pegs):
                return f"Rules.{shape.__name__}({self.pegs})"
        if (center := star_center(self)) is not None:
            return f"Rules.star({self.pegs}, center={center})"
        return f"Rules({self.pegs}, {sorted(self.arcs)})"

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.pegs, sorted(self.arcs))


def checked_arc(arc: Iterable[SupportsIndex], pegs: int) -> Arc:
    match tuple(require.iterator("an arc", arc, "two pegs")):
        case (first, second):
            source = require.peg("an arc's source", first, pegs)
            target = require.peg("an arc's target", second, pegs)
            if source != target:
                return source, target
    raise ValueError(f"an arc must be two different pegs, not {show(arc)}")


def rules_for(pegs: int, rules: Rules | None) -> Rules:
    """Return the rules that an argument means for states with this many pegs."""
    if rules is None:
        return _complete(pegs)
    if require.instance("rules", rules, Rules).pegs != pegs:
        raise ValueError(
            f"rules must have the state's {pegs} pegs, not {rules.pegs}; "
            f"a state for these rules is made with pegs={rules.pegs}"
        )
    return rules


def rules_or_classic(rules: Rules | None) -> Rules:
    """Return the rules that an argument means where no state tells the pegs."""
    return CLASSIC if rules is None else require.instance("rules", rules, Rules)


def is_complete(rules: Rules) -> bool:
    return len(rules.arcs) == rules.pegs * (rules.pegs - 1)


def star_center(rules: Rules) -> int | None:
    """Return the center if the rules are a star."""
    if len(rules.arcs) == 2 * (rules.pegs - 1):
        for peg in range(rules.pegs):
            if all(peg in arc for arc in rules.arcs):
                return peg
    return None


def ring_order(rules: Rules) -> list[int] | None:
    """Return the pegs in turn from peg 0, if the rules are a one-way ring of them all."""
    following, order = dict(rules.arcs), [0]
    if not len(rules.arcs) == len(following) == rules.pegs:
        return None
    while following[order[-1]] not in order:
        order.append(following[order[-1]])
    return order if len(order) == rules.pegs and following[order[-1]] == 0 else None


def pegs_led_to(rules: Rules) -> list[set[int]]:
    """Return, for each peg, those that a lone disk can reach from it."""
    leads_to = [{peg} for peg in range(rules.pegs)]
    for one, other in rules.arcs:
        leads_to[one].add(other)
    for between in range(rules.pegs):
        for reached in leads_to:
            if between in reached:
                reached |= leads_to[between]
    return leads_to


def strands_a_disk(leads_to: list[set[int]], start: Iterable[int], goal: Iterable[int]) -> bool:
    """Given ``pegs_led_to``, return whether some disk could not reach its goal even alone."""
    return any(target not in leads_to[source] for source, target in zip(start, goal, strict=True))


def carries_any_tower(rules: Rules, source: int, target: int) -> bool:
    """Return whether towers of every height can go from the source to the target.

    They can if some way there meets three pegs that all lead to one another (Leiss, 1983).
    """
    leads_to = pegs_led_to(rules)
    on_the_way = [peg for peg in leads_to[source] if target in leads_to[peg]]
    return any(sum(peg in leads_to[other] for other in leads_to[peg]) >= 3 for peg in on_the_way)


def rules_reversed(rules: Rules) -> Rules:
    return Rules(rules.pegs, [(target, source) for source, target in rules.arcs])


def unsolvable(rules: Rules) -> UnsolvableError:
    return UnsolvableError("no legal moves lead from the start to the goal", rules=rules)


def _both_ways(arcs: Iterable[Arc]) -> list[Arc]:
    return [way for one, other in arcs for way in ((one, other), (other, one))]


@lru_cache(maxsize=MAX_PEGS)
def _complete(pegs: int) -> Rules:
    return Rules(pegs, permutations(range(pegs), 2))


CLASSIC = Rules.complete()
LINEAR = Rules.linear()
CYCLIC = Rules.cyclic()
