"""Plans: small grammars for long sequences of moves.

A step is a single move or a plan, which stands for further steps. A plan knows its length,
and usually where it leaves its disks, without being expanded. So a question about a
sequence of 2**n moves opens only the few plans on the way to the answer.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeAlias

from hanoi.model.move import Move

_WIDEST_CHAIN = 32
_LONGEST_RUN = 4096
_MOST_MOVES_IN_RUNS = 1 << 21
_WEIGHT_OF_AN_ENTRY = 64  # a run's own overhead, counted in moves


class Plan:
    """A sequence of moves, given as shorter steps. Equal plans stand for equal moves."""

    __slots__ = ("disks", "length", "target")

    length: int
    disks: range  # no other disk moves
    target: int | None  # the peg on which all those disks end, if they are known to share one

    def steps(self) -> Sequence[Step]:
        raise NotImplementedError

    def landing(self) -> bytes:
        """Return the peg on which each of its disks ends. It must have a target."""
        assert self.target is not None
        return self.target.to_bytes() * len(self.disks)


Step: TypeAlias = Move | Plan
_Run: TypeAlias = tuple[Move, ...]


class Chain(Plan):
    """A plan that stores its steps."""

    __slots__ = ("_steps",)

    def __init__(
        self, steps: Sequence[Step], disks: range, target: int | None = None, length: int = 0
    ) -> None:
        """A planner that knows the length may give it, to save the sum."""
        self._steps = steps
        self.disks = disks
        self.target = target
        self.length = length or sum(map(length_of, steps))

    def steps(self) -> Sequence[Step]:
        return self._steps


def length_of(step: Step) -> int:
    return step.length if isinstance(step, Plan) else 1


EMPTY = Chain((), range(0), 0)


def chain_of(steps: Sequence[Step], disks: range) -> Plan:
    """Join any number of steps into a shallow tree, in which an index is quick to find."""
    while len(steps) > _WIDEST_CHAIN:
        starts = range(0, len(steps), _WIDEST_CHAIN)
        steps = [Chain(steps[start : start + _WIDEST_CHAIN], disks) for start in starts]
    return Chain(steps, disks)


def play(step: Step, pegs: bytearray) -> None:
    """Update the peg of each disk."""
    if isinstance(step, Plan):
        pegs[step.disks.start : step.disks.stop] = step.landing()
    else:
        pegs[step.disk] = step.target


def walk(plan: Plan, opens: Callable[[Plan, int], bool]) -> Iterator[tuple[int, Step]]:
    """Yield steps that make up the plan, in order, each with the number of moves before it.

    ``opens(plan, moves_before)`` says whether to replace a plan with its steps. The stack is
    explicit because plans nest as deep as there are disks.
    """
    offset = 0
    pending: list[Step] = [plan]
    while pending:
        step = pending.pop()
        if isinstance(step, Plan) and opens(step, offset):
            pending.extend(reversed(step.steps()))
        else:
            yield offset, step
            offset += length_of(step)


def move_at(plan: Plan, index: int) -> Move:
    step: Step = plan
    while isinstance(step, Plan):
        for part in step.steps():
            length = length_of(part)
            if index < length:
                break
            index -= length
        step = part
    return step


def cut(plan: Plan, start: int, stop: int) -> Plan:
    """Return the plan of the moves from ``start`` up to ``stop``."""

    def straddles_an_end(part: Plan, offset: int) -> bool:
        end = offset + part.length
        return offset < start < end or offset < stop < end

    if start == 0 and stop == plan.length:
        return plan  # wrapping it would nest a little deeper at each such cut
    steps = []
    for offset, step in walk(plan, straddles_an_end):
        if offset >= stop:
            break
        if offset >= start:
            steps.append(step)
    return Chain(steps, plan.disks)


def stream(plan: Plan, *, backwards: bool = False) -> Iterator[Move]:
    """Iterate over the moves at the speed of a list.

    Short plans recur again and again, so each is expanded once into a run. ``itertools.chain``
    then hands out the moves, and Python code runs only once in thousands of them.
    """
    direction = -1 if backwards else 1
    if plan.length <= _LONGEST_RUN:
        return iter(_expand(plan, direction, {}))
    return chain.from_iterable(_runs(plan, direction))


def _runs(plan: Plan, direction: int) -> Iterator[_Run]:
    runs: dict[Plan, _Run] = {}
    size = 0  # in moves
    pending: list[Step] = [plan]
    while pending:
        step = pending.pop()
        if not isinstance(step, Plan):
            yield (step,)
        elif step.length > _LONGEST_RUN:
            pending += step.steps()[::-direction]
        elif run := runs.get(step):
            yield run
        else:
            before = len(runs)
            yield _expand(step, direction, runs)
            added = islice(reversed(runs.values()), len(runs) - before)
            size += sum(len(run) + _WEIGHT_OF_AN_ENTRY for run in added)
            if size > _MOST_MOVES_IN_RUNS:
                runs, size = {}, 0


def _expand(plan: Plan, direction: int, runs: dict[Plan, _Run]) -> _Run:
    """Return the moves of a short plan, and record them in ``runs``, with those of its parts."""
    run: _Run = ()
    for step in plan.steps()[::direction]:
        if not isinstance(step, Plan):
            run += (step,)
        elif step.length:
            run += runs.get(step) or _expand(step, direction, runs)
    runs[plan] = run
    return run
