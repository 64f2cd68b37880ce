"""A good solution, not always the shortest, for a tower under any rules whose pegs all connect.

The tower goes in groups, by the rule in ``_board.py``. Of many pegs, a few at a time are used,
and the tower hops from one such subboard to the next.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hanoi._planners.building._board import MOST_PEGS_FOR_ANY_SPLIT, Board, Subboard, Subboards
from hanoi._planners.building._loops import without_loops
from hanoi._planners.building._meetings import Meetings
from hanoi._planners.planner import Checkpoint
from hanoi.model.errors import LimitError
from hanoi.model.move import Arc, new_move
from hanoi.model.problem import Problem, check_buildable
from hanoi.model.rules import Rules, ring_order
from hanoi.solution.plan import Step
from hanoi.solution.script import Draft, Scripted

# On a longer ring, a family of placements is quicker to plan as well as shorter.
_MOST_PEGS_IN_A_RING = 16


class _Journey(NamedTuple):
    """A tower's way between two pegs of a subboard. The pegs have their names in the rules."""

    subboard: Subboard
    disks: int
    source: int
    target: int


@dataclass
class _Progress:
    """Each size of tower is split, and later written without loops. Either counts as half."""

    checkpoint: Checkpoint
    disks_split: int = 0
    disks_written: int = 0

    def report(self, placements: int = 0) -> None:
        self.checkpoint((self.disks_split + self.disks_written) // 2, placements)


def takes(problem: Problem) -> bool:
    is_long_ring = problem.rules.pegs > _MOST_PEGS_IN_A_RING and ring_order(problem.rules)
    return problem.is_tower and not is_long_ring


def plan(problem: Problem, checkpoint: Checkpoint) -> Scripted | None:
    """Return a plan, or ``None`` if there is plainly no solution."""
    rules, disks, ends = problem.rules, problem.disks, (problem.source, problem.target)
    if rules.pegs == 2 and disks > 1:
        return None
    check_buildable(problem)
    progress = _Progress(checkpoint)
    subboards = Subboards(progress.report)
    whole = Board(rules.pegs, rules.arcs, subboards)
    if ends not in whole.ways(1):
        return None
    hops = [
        _Journey(subboards.of(pegs, rules.arcs), disks, *hop) for pegs, hop in _hops(rules, ends)
    ]
    for done in range(disks):
        progress.disks_split = done
        for board in [hop.subboard.board for hop in hops] or [whole]:
            board.ways(done + 1)

    plans = [_in_turn(hops, progress)] if hops else []
    # Where only one disk is split off, each disk at least doubles the length.
    may_be_shorter = not plans or plans[0].length >= 2**disks
    if may_be_shorter and ends in whole.ways(disks):
        everywhere = whole.subboard(problem.source, taken=frozenset())
        plans.append(_in_turn([_Journey(everywhere, disks, *ends)], progress))
    if not plans:
        raise LimitError(
            f"no way was found for {disks} disks under these rules, whose pegs do not all "
            "connect; such rules carry only so many disks, so there may be no solution, and only "
            "a search that runs to its end can tell",
            remedies=("search",),
        )
    return min(plans, key=lambda plan: plan.length)


def _hops(rules: Rules, ends: Arc) -> list[tuple[list[int], Arc]]:
    """Divide a journey on too many pegs into the longest hops that need few, each with its pegs."""
    if rules.pegs <= MOST_PEGS_FOR_ANY_SPLIT:
        return []
    lone_disk = _lone_disk_paths(rules)
    here, *ahead = lone_disk[ends]
    distance = {b: len(path) for (a, b), path in lone_disk.items() if a == here}
    hops = []
    while ahead:
        for there in reversed(ahead):
            if pegs := _fewer_pegs(rules, lone_disk, (here, there)):
                break
        else:
            return []
        # In this order, hops that are alike get the same board.
        hops.append((sorted(pegs, key=distance.__getitem__), (here, there)))
        here, ahead = there, ahead[ahead.index(there) + 1 :]
    return hops


def _lone_disk_paths(rules: Rules) -> dict[Arc, list[int]]:
    """Return a shortest path from each peg to each that it reaches. Lower pegs win a tie."""
    arcs, paths = sorted(rules.arcs), {}
    for source in range(rules.pegs):
        paths[source, source] = [source]
        layer = {source}
        while layer:
            further = set()
            for here, there in arcs:
                if here in layer and (source, there) not in paths:
                    paths[source, there] = [*paths[source, here], there]
                    further.add(there)
            layer = further
    return paths


def _fewer_pegs(rules: Rules, lone_disk: dict[Arc, list[int]], hop: Arc) -> set[int] | None:
    """Choose pegs for a hop that all connect, and are few enough for any split."""
    if hop[::-1] not in lone_disk:
        return None
    chosen = {*lone_disk[hop], *lone_disk[hop[::-1]]}
    while len(chosen) < MOST_PEGS_FOR_ANY_SPLIT:
        reached = {b for a, b in rules.arcs if a in chosen} - chosen
        returning = reached & {a for a, b in rules.arcs if b in chosen}
        if not returning:
            break
        chosen.add(min(returning))
    return chosen if 3 <= len(chosen) <= MOST_PEGS_FOR_ANY_SPLIT else None


def _in_turn(journeys: list[_Journey], progress: _Progress) -> Scripted:
    """Write some journeys of one tower as a script, each after the smaller ones that it uses."""
    parts_of: dict[_Journey, list[tuple[int, _Journey]]] = {}
    pending = list(journeys)
    while pending:
        journey = pending.pop()
        if journey not in parts_of:
            parts_of[journey] = _parts(journey)
            pending += (part for _, part in parts_of[journey] if part.disks > 1)

    draft = Draft()
    meetings = Meetings(draft)
    written: dict[_Journey, int] = {}
    for journey in sorted(parts_of, key=lambda journey: journey.disks):
        progress.disks_written = max(progress.disks_written, journey.disks)
        progress.report()
        steps: list[Step] = [
            draft.plan(written[part], first)
            if part.disks > 1
            else new_move((first, part.source, part.target))
            for first, part in parts_of[journey]
        ]
        written[journey] = _write(draft, journey, steps, meetings)
    all_the_way = journeys[0]._replace(target=journeys[-1].target)
    steps = [draft.plan(written[journey], 0) for journey in journeys]
    _write(draft, all_the_way, steps, meetings)
    return draft.finished()


def _write(draft: Draft, journey: _Journey, steps: list[Step], meetings: Meetings) -> int:
    """Write a journey's entry, and return its index."""
    start, goal = (bytes([peg]) * journey.disks for peg in (journey.source, journey.target))
    steps = without_loops(start, steps, draft, meetings)
    return draft.add(range(journey.disks), goal, steps).index


def _parts(journey: _Journey) -> list[tuple[int, _Journey]]:
    """Return the journeys of a tower's groups, each with its first disk."""
    board, names = journey.subboard
    ends = names.index(journey.source), names.index(journey.target)
    parts = []
    for disks, source, target, taken in board.group_moves(journey.disks, *ends):
        inner_board, inner_pegs = board.subboard(source, taken)
        subboard = Subboard(inner_board, tuple(names[peg] for peg in inner_pegs))
        parts.append((disks.start, _Journey(subboard, len(disks), names[source], names[target])))
    return parts
