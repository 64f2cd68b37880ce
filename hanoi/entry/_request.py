"""The arguments that ``solve``, ``move_count`` and the look-ups share, checked in one place."""

from dataclasses import replace
from typing import NamedTuple, Self, SupportsIndex

from hanoi.model import require
from hanoi.model.limits import MAX_PLANNED_DISKS
from hanoi.model.rules import Rules, rules_or_classic
from hanoi.search.budget import Budget, checked_budget


class Request(NamedTuple):
    """The arguments of ``solve``."""

    n: int
    source: int
    target: int
    rules: Rules
    budget: Budget
    search: bool
    thorough: bool

    def key(self) -> Self:
        """Return all that decides the answer, which is all but the budget's progress callback."""
        if self.budget.progress is None:
            return self
        return self._replace(budget=replace(self.budget, progress=None))


def checked_request(
    n: SupportsIndex,
    source: SupportsIndex,
    target: SupportsIndex | None,
    rules: Rules | None,
    budget: Budget | None,
    search: bool,
    thorough: bool,
    most_disks: int | None = MAX_PLANNED_DISKS,
) -> Request:
    if type(n) is not int or n < 0:  # spares the usual one two calls
        n = require.at_least("n", n, 0)
    if most_disks is not None:
        require.within_limit("n", n, most_disks, "disks")
    rules = rules_or_classic(rules)
    source, target = require.ends(source, target, rules.pegs)
    fields = n, source, target, rules, checked_effort(budget, search, thorough), search, thorough
    return tuple.__new__(Request, fields)  # quicker than the usual way, which a count would notice


def checked_effort(budget: Budget | None, search: bool, thorough: bool) -> Budget:
    """Accept the arguments that say how hard to try where there is no formula."""
    if type(search) is not bool or type(thorough) is not bool:
        require.true_or_false("search", search)
        require.true_or_false("thorough", thorough)
    return checked_budget(budget)
