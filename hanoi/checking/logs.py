"""Recovering the moves from a log of positions."""

from collections.abc import Iterable, Iterator

from hanoi.model import require
from hanoi.model.errors import HanoiError
from hanoi.model.legality import find_fault
from hanoi.model.messages import counted, show
from hanoi.model.move import Move
from hanoi.model.numbering import FROM_ZERO
from hanoi.model.rules import Rules, rules_for
from hanoi.model.state import State


def moves_between(
    states: Iterable[State], *, rules: Rules | None = None, skip_repeats: bool = False
) -> Iterator[Move]:
    """Return an iterator of the moves that join each position to the next, at O(n) each.

    :meth:`Solution.states` is its inverse.

    :param states: the positions, the start included.
    :param skip_repeats: whether to pass over a position that is the same as the one before.
    :raises IllegalMoveError: where one disk moved, but against the rules.
    :raises HanoiError: where no disk moved, or several. Both errors name the two positions.

    >>> list(moves_between([State([0, 0]), State([1, 0]), State([1, 2])]))
    [Move(disk=0, source=0, target=1), Move(disk=1, source=0, target=2)]
    """
    if rules is not None:
        require.instance("rules", rules, Rules)
    return _moves(require.iterator("states", states, "State"), rules, skip_repeats)


def _moves(states: Iterator[State], rules: Rules | None, skip_repeats: bool) -> Iterator[Move]:
    before, moves = None, 0
    for place, state in enumerate(states):
        rules = rules_for(require.instance(f"states[{place}]", state, State).pegs, rules)
        if before is not None and not (skip_repeats and state == before):
            moves += 1
            yield _move(moves, place, before, state, rules)
        before = state


def _move(number: int, place: int, before: State, after: State, rules: Rules) -> Move:
    def failure(why: str) -> str:
        return (
            f"no single legal move leads from states[{place - 1}], {show(before)}, "
            f"to states[{place}], {show(after)}: {why}"
        )

    if before.disks != after.disks:
        raise HanoiError(failure("they have different numbers of disks"))
    pairs = enumerate(zip(before.positions, after.positions, strict=True))
    moves = [Move(disk, source, target) for disk, (source, target) in pairs if source != target]
    if not moves:
        raise HanoiError(failure("0 disks moved; skip_repeats=True passes over a repeat"))
    if len(moves) > 1:
        raise HanoiError(failure(f"{counted(len(moves), 'disk')} moved"))
    if fault := find_fault(moves[0], before.top, before.disks, rules):
        raise fault.error_saying(failure(fault.sentence(FROM_ZERO)), number)
    return moves[0]
