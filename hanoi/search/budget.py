"""What a search may spend, and the meter that holds it to that."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from hanoi.model import require
from hanoi.model.errors import LimitError, Remedy
from hanoi.model.messages import counted, show


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The memory and time that the search of one call may use.

    Both are checked all through each layer. A search that runs out raises ``LimitError``,
    whose ``lower_bound`` is what it has proved so far. So does a search, before it
    begins, if smaller towers show that the memory is far too little. Building a solution with
    ``search=False`` is held to the seconds too, but not to the memory.

    >>> budget = hanoi.search.Budget(memory=2**30, seconds=60)
    >>> move_count(6, rules=Rules.linear(4), budget=budget)
    88
    """

    memory: int = 512 * 2**20
    """Bytes for the search's tables, by an estimate that errs high."""
    seconds: float | None = None
    """Seconds spent searching or building, or ``None`` for no limit."""
    progress: Callable[[int, int], object] | None = None
    """Called as ``progress(depth, states)`` after each layer, with the states seen so far.

    Where the ring of four is searched a disk at a time, it is called after each disk. Building
    calls it often, with a count that rises from 0 to the number of disks, and the placements that
    it is comparing."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "memory", require.at_least("memory", self.memory, 1))
        if self.seconds is not None:
            require.non_negative("seconds", self.seconds, "a number or None")
        if self.progress is not None and not callable(self.progress):
            raise TypeError(f"progress must be callable or None, not {show(self.progress)}")


def checked_budget(budget: Budget | None) -> Budget:
    return _DEFAULT if budget is None else require.instance("budget", budget, Budget)


class Meter:
    """One call's use of a budget."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._seconds = math.inf if budget.seconds is None else budget.seconds
        self._started = time.monotonic()
        self.measuring = "the distance"
        self.lower_bound = 0  # what has been proved of it so far

    def check(self, memory: int) -> None:
        if memory > self.budget.memory:
            raise self._spent(self.budget.memory, "bytes", "memory")
        if time.monotonic() - self._started >= self._seconds:
            raise self._spent(self._seconds, "seconds", "seconds")

    def check_planning(self, disks: int, disks_done: int) -> None:
        """Hold a planner to the seconds alone."""
        if time.monotonic() - self._started >= self._seconds:
            raise LimitError(
                f"planning used up its {_amount(self._seconds, 'second')} after {disks_done} of "
                f"{counted(disks, 'disk')}",
                limit=self._seconds,
                unit="seconds",
                remedies=("seconds",),
            )

    @contextmanager
    def paused(self) -> Iterator[None]:
        stopped = time.monotonic()
        yield
        self._started += time.monotonic() - stopped

    def report(self, depth: int, states: int) -> None:
        if self.budget.progress is not None:
            self.budget.progress(depth, states)

    def _spent(self, limit: float, unit: str, remedy: Remedy) -> LimitError:
        return LimitError(
            f"the search used up its {_amount(limit, unit.removesuffix('s'))}; "
            f"so far it has proved that {self.measuring} is at least {self.lower_bound}",
            limit=limit,
            unit=unit,
            lower_bound=self.lower_bound,
            remedies=(remedy,),
        )


def _amount(limit: float, unit: str) -> str:
    return f"{float(limit):,.15g} {unit}{'' if limit == 1 else 's'}"


_DEFAULT = Budget()
