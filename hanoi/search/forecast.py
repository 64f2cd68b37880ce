"""Trying smaller towers first, so that a hopeless search is never begun.

Leave some disks out of a solution, and the other moves still solve the rest. So a problem is at
least as hard as any tower among its disks.
"""

import math
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from hanoi.model.errors import LimitError
from hanoi.model.messages import counted, power_of_ten
from hanoi.model.problem import Problem
from hanoi.model.rules import carries_any_tower, pegs_led_to, strands_a_disk
from hanoi.search.budget import Budget, Meter
from hanoi.search.finder import fewest_disks_searched_alike

Search: TypeAlias = Callable[[Problem, Meter], object]  # which returns None if there is no path

# Work is counted in checks of the meter, so that every machine decides alike. This is a second's.
_WORK_FOR_ALL_TRIALS = 20_000
_BYTES_FOR_A_TRIAL = 50_000_000
_TRIALS_COMPARED = 4
# Growth slows as towers rise. So a refusal counts on only part of it, and then leaves a margin.
_SHARE_OF_GROWTH = 0.75
_MARGIN = 4


class _Trial(NamedTuple):
    disks: int
    memory: int
    lower_bound: int


def may_have_a_path(problem: Problem, meter: Meter, search: Search) -> bool:
    """Return False if fewer disks have no path. Raise ``LimitError`` if this cannot fit."""
    tower = _tallest_tower(problem)
    # With a bit for every position, a search is never so far over its budget as to be refused.
    if tower.rules.pegs**tower.disks // 8 < meter.budget.memory:
        return True
    leads_to = pegs_led_to(problem.rules)
    if strands_a_disk(leads_to, problem.start, problem.goal):
        return False
    with meter.paused():  # a search that fits its seconds must not lose any to the trials
        trials = _trials(tower, meter.budget, search)
    if trials is None:
        return False
    if len(trials) >= 2 and _is_sure_of_a_path(problem, leads_to):
        _refuse_if_too_large(problem, tower, trials[-_TRIALS_COMPARED:], meter.budget.memory)
    return True


def _tallest_tower(problem: Problem) -> Problem:
    """Return the problem of the most disks that share a source and a target."""
    if problem.is_tower:
        return problem
    ends = zip(problem.start, problem.goal, strict=True)
    journeys = Counter((source, target) for source, target in ends if source != target)
    (source, target), disks = journeys.most_common(1)[0]
    return Problem.tower(disks, source, target, problem.rules)


def _is_sure_of_a_path(problem: Problem, leads_to: list[set[int]]) -> bool:
    """Where there may be none, the search can end early, and its memory stop growing."""
    rules = problem.rules
    all_pegs_connect = all(len(reached) == rules.pegs for reached in leads_to)
    is_carried = carries_any_tower(rules, problem.source, problem.target)
    return is_carried and (problem.is_tower or all_pegs_connect)


def _refuse_if_too_large(
    problem: Problem, tower: Problem, trials: list[_Trial], memory: int
) -> None:
    # In logarithms, since the bytes for a tall tower overflow a float.
    growths = [math.log10(taller.memory / lower.memory) for lower, taller in pairwise(trials)]
    last = trials[-1]
    size, disks_to_add = math.log10(last.memory), tower.disks - last.disks
    at_least = size + _SHARE_OF_GROWTH * min(growths) * disks_to_add
    if at_least <= math.log10(_MARGIN * memory):
        return
    likely = power_of_ten(size + growths[-1] * disks_to_add, digits=1)
    or_more = "" if problem.is_tower else " or more"
    bound = last.lower_bound * (tower.disks // last.disks)
    raise LimitError(
        f"to judge by smaller towers, a search of {counted(problem.disks, 'disk')} would need "
        f"about {likely} bytes{or_more}, but its budget is {memory:,} bytes; "
        f"those towers prove that the distance is at least {bound}",
        limit=memory,
        unit="bytes",
        lower_bound=bound,
        remedies=("memory",),
    )


def _trials(tower: Problem, budget: Budget, search: Search) -> list[_Trial] | None:
    """Search ever taller towers, as far as work and memory allow. None says one has no path."""
    memory = min(budget.memory, _BYTES_FOR_A_TRIAL)
    meter, trials = _TrialMeter(Budget(memory=memory, seconds=budget.seconds)), []
    for disks in range(fewest_disks_searched_alike(tower), tower.disks):
        meter.peak = 0
        try:
            answer = search(Problem.tower(disks, tower.source, tower.target, tower.rules), meter)
        except _EnoughTrialsError:
            break
        if answer is None:
            return None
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
