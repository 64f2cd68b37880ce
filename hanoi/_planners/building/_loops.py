"""Joining the ways of a tower's groups, without coming to any position twice.

Each way is planned alone. So where a group goes on from a peg, it may begin by taking apart the
tower that it has just put together there. Such a loop wastes moves. And ``state_index`` is the
inverse of ``state_after`` only if no position comes twice, so the cutting cannot be left out.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from hanoi._planners.building._meetings import Meetings, Stretch
from hanoi.solution.plan import Plan, Step, length_of, play
from hanoi.solution.script import Draft, script_steps


class _GroupSteps(NamedTuple):
    disks: range
    start: bytes  # the peg of each of those disks
    steps: tuple[Step, ...]

    def as_stretch(self) -> Stretch:
        return Stretch(self.start, script_steps(self.steps, self.disks.start))


class _Straddler(NamedTuple):
    """A plan with moves on both sides of a cut, and the steps beside it."""

    before: Sequence[Step]
    plan: Plan
    after: Sequence[Step]


class _Cut(NamedTuple):
    straddlers: list[_Straddler]  # each within the one before it
    before: Sequence[Step]  # the steps of the innermost, on either side
    after: Sequence[Step]


def without_loops(
    start: bytes, steps: Sequence[Step], draft: Draft, meetings: Meetings
) -> list[Step]:
    """Cut out all that lies between a group's two visits to one position.

    Each step must carry a group from tower to tower, and have no loop of its own. What is left of
    a step that is cut becomes an entry of the draft.
    """
    pegs = bytearray(start)
    kept: list[_GroupSteps] = []
    settings: list[tuple[bytes, bytes]] = []  # for each of those, the smaller disks and the larger
    for step in steps:
        disks = step.disks if isinstance(step, Plan) else range(step.disk, step.disk + 1)
        later = _GroupSteps(disks, bytes(pegs[disks.start : disks.stop]), (step,))
        setting = bytes(pegs[: disks.start]), bytes(pegs[disks.stop :])
        # A single move has no position within it, and most settings come only once.
        if len(disks) > 1 and setting in settings:
            for k, earlier in enumerate(kept):
                if settings[k] != setting:
                    continue
                if meeting := meetings.first(earlier.as_stretch(), later.as_stretch()):
                    head = _until(earlier, meeting[0], draft)
                    tail = _from(later, meeting[1], draft)
                    later = earlier._replace(steps=(*head, *tail))
                    del kept[k:], settings[k:]
                    break
        kept.append(later)
        settings.append(setting)
        play(step, pegs)
    return [step for group in kept for step in group.steps]


def _until(group: _GroupSteps, moves: int, draft: Draft) -> Sequence[Step]:
    """Return steps for a group's first moves."""
    straddlers, head, _ = _cut(group.steps, moves)
    pegs = bytearray(group.disks.start) + group.start
    for step in chain(*(straddler.before for straddler in straddlers), head):
        play(step, pegs)
    for before, plan, _ in reversed(straddlers):
        landing = bytes(pegs[plan.disks.start : plan.disks.stop])
        head = [*before, _as_one(head, plan.disks, landing, draft)]
    return head


def _from(group: _GroupSteps, moves: int, draft: Draft) -> Sequence[Step]:
    """Return steps for all but a group's first moves."""
    straddlers, _, tail = _cut(group.steps, moves)
    for _, plan, after in reversed(straddlers):
        tail = [_as_one(tail, plan.disks, plan.landing(), draft), *after]
    return tail


def _as_one(steps: Sequence[Step], disks: range, landing: bytes, draft: Draft) -> Step:
    return steps[0] if len(steps) == 1 else draft.add(disks, landing, steps)


def _cut(steps: Sequence[Step], moves: int) -> _Cut:
    """Unlike ``plan.cut``, keep the nesting. Cuts of flat cuts would have ever more steps."""
    straddlers = []
    k = 0
    while moves:
        step = steps[k]
        if isinstance(step, Plan) and step.length > moves:
            straddlers.append(_Straddler(steps[:k], step, steps[k + 1 :]))
            steps, k = step.steps(), 0
        else:
            moves -= length_of(step)
            k += 1
    return _Cut(straddlers, steps[:k], steps[k:])
