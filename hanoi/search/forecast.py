"""Foretelling a search's memory from smaller towers, so that a hopeless one is refused at once."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from hanoi.model.errors import LimitError
from hanoi.model.messages import counted, power_of_ten
from hanoi.model.problem import Problem
from hanoi.model.rules import carries_any_tower
from hanoi.search.budget import Budget, Meter
from hanoi.search.finder import fewest_disks_searched_alike

Search: TypeAlias = Callable[[Problem, Meter], object]

# Work is counted in checks of the meter, so that every machine decides alike. This is a second's.
_WORK_FOR_ALL_TRIALS = 20_000
_TRIALS_COMPARED = 4
# Growth slows as towers rise. So a refusal counts on only part of it, and then leaves a margin.
_SHARE_OF_GROWTH = 0.75
_MARGIN = 4


class _Trial(NamedTuple):
    disks: int
    memory: int
    lower_bound: int


def refuse_if_hopeless(problem: Problem, meter: Meter, search: Search) -> None:
    """Raise ``LimitError`` if the same search of smaller towers shows that this one cannot fit."""
    if not _may_not_fit(problem, meter.budget):
        return
    with meter.paused():  # a search that fits its seconds must not lose any to the trials
        trials = _trials(problem, meter.budget, search)[-_TRIALS_COMPARED:]
    if len(trials) < 2:
        return
    # In logarithms, since the bytes for a tall tower overflow a float.
    growths = [math.log10(taller.memory / lower.memory) for lower, taller in pairwise(trials)]
    last = trials[-1]
    size, disks_to_add = math.log10(last.memory), problem.disks - last.disks
    at_least = size + _SHARE_OF_GROWTH * min(growths) * disks_to_add
    if at_least > math.log10(_MARGIN * meter.budget.memory):
        likely = power_of_ten(size + growths[-1] * disks_to_add, digits=1)
        # The moves of any few of the disks solve a tower of their own.
        bound = last.lower_bound * (problem.disks // last.disks)
        raise LimitError(
            f"to judge by smaller towers, a search of {counted(problem.disks, 'disk')} would need "
            f"about {likely} bytes, but its budget is {meter.budget.memory:,} bytes; "
            f"those towers prove that the distance is at least {bound}",
            limit=meter.budget.memory,
            unit="bytes",
            lower_bound=bound,
            remedies=("memory",),
        )


def _may_not_fit(problem: Problem, budget: Budget) -> bool:
    # With a bit for every position, a search is never so far over its budget as to be refused.
    if not problem.is_tower or problem.rules.pegs**problem.disks // 8 < budget.memory:
        return False
    # Where the rules carry only so many disks, the memory stops growing.
    return carries_any_tower(problem.rules, problem.source, problem.target)


def _trials(problem: Problem, budget: Budget, search: Search) -> list[_Trial]:
    """Search ever taller towers, until one takes too much work or memory."""
    meter, trials = _TrialMeter(Budget(memory=budget.memory, seconds=budget.seconds)), []
    for disks in range(fewest_disks_searched_alike(problem), problem.disks):
        meter.peak = 0
        try:
            search(Problem.tower(disks, problem.source, problem.target, problem.rules), meter)
        except _EnoughTrialsError:
            break
        trials.append(_Trial(disks, meter.peak, meter.lower_bound))
    return trials


class _EnoughTrialsError(Exception):
    pass


class _TrialMeter(Meter):
    def __init__(self, budget: Budget) -> None:
        super().__init__(budget)
        self.peak = 0
        self._work = 0

    def check(self, memory: int) -> None:
        self._work += 1
        if self._work > _WORK_FOR_ALL_TRIALS or memory > self.budget.memory:
            raise _EnoughTrialsError
        self.peak = max(self.peak, memory)
        super().check(memory)
