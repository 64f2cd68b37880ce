"""What arguments must be. Each check returns the value in the form that we compute with."""

import operator
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice
from numbers import Real
from types import GeneratorType
from typing import SupportsIndex, TypeVar

from hanoi.model.errors import LimitError, LimitingArgument
from hanoi.model.limits import MAX_DISKS, MAX_PEGS
from hanoi.model.messages import counted, is_abbreviated, show
from hanoi.model.move import Arc, Move, MoveLike, new_move

_T = TypeVar("_T")


def instance(name: str, value: object, kind: type[_T]) -> _T:
    if not isinstance(value, kind):
        article = "an" if kind.__name__[0] in "AEIOU" else "a"
        raise TypeError(f"{name} must be {article} {kind.__name__}, not {show(value)}")
    return value


def iterator(name: str, values: Iterable[_T], of: str) -> Iterator[_T]:
    """Accept an iterable whose order means something, and which is not text."""
    # The abstract classes are slow to ask, so the commonest types go first.
    if type(values) in (list, GeneratorType) or not isinstance(values, (str, Set, Mapping)):
        try:
            return iter(values)
        except TypeError:
            pass
    raise TypeError(f"{name} must be an ordered iterable of {of}, not {show(values)}")


def bounded_list(name: str, values: Iterable[_T], limit: int, unit: str) -> list[_T]:
    """Read an iterable, which may be endless, no further than a limit."""
    items = list(islice(iterator(name, values, f"the {unit}"), limit + 1))
    if len(items) > limit:
        raise _past_limit(f"{name} has {len(items):,} {unit} or more", limit, unit)
    return items


def integer(name: str, value: SupportsIndex) -> int:
    if type(value) is int:
        return value
    if not isinstance(value, bool):
        try:
            return operator.index(value)
        except TypeError:
            pass
    raise TypeError(f"{name} must be an integer, not {show(value)}")


def true_or_false(name: str, value: bool) -> bool:
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {show(value)}")
    return value


def at_least(name: str, value: SupportsIndex, least: int) -> int:
    number = integer(name, value)
    if number < least:
        raise ValueError(f"{name} must be {least} or more, not {show(number)}")
    return number


def non_negative(name: str, value: object, kinds: str) -> Real:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be {kinds}, not {show(value)}")
    if value < 0 or value != value:  # NaN is unequal to itself
        raise ValueError(f"{name} must be 0 or more, not {show(value)}")
    return value


def within_limit(
    name: str, number: int, limit: int, unit: str, argument: LimitingArgument | None = None
) -> int:
    if number > limit:
        raise _past_limit(f"{name} is {show(number)}", limit, unit, argument)
    return number


def _past_limit(
    given: str, limit: int, unit: str, argument: LimitingArgument | None = None
) -> LimitError:
    cause = f"this call takes at most {limit:,} {unit}"
    return LimitError(cause, limit=limit, unit=unit, given=given, argument=argument)


def disk_count(value: SupportsIndex, limit: int = MAX_DISKS, name: str = "n") -> int:
    return within_limit(name, at_least(name, value, 0), limit, "disks")


def peg_count(value: SupportsIndex) -> int:
    return within_limit("pegs", at_least("pegs", value, 2), MAX_PEGS, "pegs")


def peg(name: str, value: SupportsIndex, pegs: int) -> int:
    number = integer(name, value)
    if not 0 <= number < pegs:
        raise ValueError(f"{name} must be a peg from 0 to {pegs - 1}, not {show(number)}")
    return number


def ends(source: SupportsIndex, target: SupportsIndex | None, pegs: int) -> tuple[int, int]:
    """Accept a tower's pegs. The target is by default the last, unless the tower stands there."""
    if type(source) is int and source == 0 and target is None:  # the usual ones, at once
        return 0, pegs - 1
    source = peg("source", source, pegs)
    if target is not None:
        return source, peg("target", target, pegs)
    if source == pegs - 1:
        raise ValueError(
            f"source is {source}, the last peg, which is also the default target; pass a target"
        )
    return source, pegs - 1


def disk(value: SupportsIndex, disks: int) -> int:
    number = integer("j", value)
    if not 0 <= number < disks:
        raise ValueError(f"j must be one of {counted(disks, 'disk')}, from 0, not {show(number)}")
    return number


def move_number(value: SupportsIndex, first: int, last: int) -> int:
    number = value if type(value) is int else integer("i", value)  # spares a look-up one call
    if not first <= number <= last:
        allowed = f"must be from {first} to {show(last)}" if first <= last else "names no move"
        if number > last and is_abbreviated(number):  # the two may look alike
            allowed += f"; it is over by {show(number - last)}"
        raise IndexError(
            f"i is {show(number)}, but the solution has {counted(last, 'move')}, so i {allowed}"
        )
    return number


def subscript(value: SupportsIndex, moves: int) -> int:
    """Accept a subscript as a list does, and return it counted from the front."""
    index = integer("a subscript", value)
    if not -moves <= index < moves:
        raise IndexError(f"subscript {show(index)} is out of range for {counted(moves, 'move')}")
    return index % moves


def three_peg_tower(
    n: SupportsIndex, source: SupportsIndex, target: SupportsIndex | None
) -> tuple[int, int, int]:
    # The usual arguments are passed at once: the general checks take as long as seven moves.
    if type(n) is int and type(source) is int and 0 <= n <= MAX_DISKS:
        if target is None and source == 0:
            return n, 0, 2
        if type(target) is int and 0 <= source < 3 and 0 <= target < 3:
            return n, source, target
    return disk_count(n), *ends(source, target, 3)


def move(value: MoveLike, number: int | None = None) -> Move | Arc:
    """Accept the shape of a move, legal or not. ``number`` is its place in a sequence."""
    try:
        parts = value if isinstance(value, tuple) else islice(iterator("", value, ""), 4)
        numbers = tuple(map(operator.index, parts))
    except TypeError:
        numbers = None
    if isinstance(value, (bytes, bytearray)):  # undecoded text, not numbers
        numbers = None
    match numbers:
        case (disk, source, target):
            return new_move((disk, source, target))
        case (source, target):
            return source, target
    name = "move" if number is None else f"move {number}"
    error = TypeError if numbers is None else ValueError
    raise error(
        f"{name} must be integers (disk, source, target) or (source, target), not {show(value)}"
    )
