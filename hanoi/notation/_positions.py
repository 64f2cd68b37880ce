"""The positions that a text shows among its moves, where a stack may look like a move."""

import re
from itertools import chain

from hanoi.model.limits import MAX_PEGS
from hanoi.notation._english import EMPTY, PEG_WORD
from hanoi.notation._template import Template

_NEARBY = 200  # characters, which is more than a move has

_STACK = r"[\[(][\d ,]*+[\])]"
_LABEL_END = r"[\"'*]*+ *+[:=][ *`]*+"
_LABEL = rf"[\"']?\b(?:\w{{1,20}}+ )?\w{{1,20}}+{_LABEL_END}"
_LABELLED = f"(?:{_LABEL})?{_STACK}"

# `[3, 2] [] [1]`: three or more stacks, side by side or a line to each, perhaps with labels.
_SIDE_BY_SIDE = rf"{_LABELLED}(?:[ \t,;|*-]*+{_LABELLED}){{2,}}+"
_ONE_TO_A_LINE = rf"(?:^[ \t*-]*+{_LABELLED}[ ,;]*+(?:\n|\Z)){{3,}}+"
_TITLE = rf"^[ \t*-]*+(?:\w++ ){{0,3}}\w++{_LABEL_END}"  # `State after move 1:`
_IN_BRACKETS = rf"[\[({{] *+{_SIDE_BY_SIDE}[ ,]*+[\])}}]"
_STACKS = rf"(?m)(?:{_TITLE}\n?)?(?:{_IN_BRACKETS}|{_ONE_TO_A_LINE}|{_SIDE_BY_SIDE})"

# `Peg 1: [3, 2]`, `A: 3 2` or `B: empty`.
_BARE_STACK = rf"(?:\d++(?:[ ,]++\d++)*+|-|{EMPTY})(?= *+(?:[,;|]|$))"
_ONE_PEG = rf"(?im)\b(?:{PEG_WORD} ?\w|[a-z]){_LABEL_END}(?P<stack>{_STACK}|{_BARE_STACK})"


def without_positions(text: str, template: Template) -> str:
    """Return the text with spaces in place of its positions."""

    def without_stacks(found: re.Match[str]) -> str:
        if not _overlaps_a_move(found, template):
            return found[0] if _may_be_other_moves(found[0]) else _blank(found[0])
        if template.looks_like_a_stack:
            return _blank_among_moves(found[0], len(template.fields))
        return found[0]

    def without_a_peg(found: re.Match[str]) -> str:
        is_a_stack = template.move.fullmatch(found["stack"]) and _is_sorted(_disks(found["stack"]))
        return _blank(found[0]) if is_a_stack or not _overlaps_a_move(found, template) else found[0]

    # Any position has a stack that is no move, and a long list of moves is passed quickly.
    if not all(map(template.move.fullmatch, set(re.findall(_STACK, text)))):
        text = re.sub(_STACKS, without_stacks, text)
    return re.sub(_ONE_PEG, without_a_peg, text) if ":" in text or "=" in text else text


def _overlaps_a_move(found: re.Match[str], template: Template) -> bool:
    """Whether some text has part of a move, as `C: 1` has in `A -> C: 1`."""
    start, end = found.span()
    nearby = template.move.finditer(found.string, max(start - _NEARBY, 0), end + _NEARBY)
    return any(move.start() < end and start < move.end() for move in nearby)


def _may_be_other_moves(text: str) -> bool:
    """Whether stacks are all as long and share a number, as `(0, 1), (0, 2), (1, 2)` do."""
    stacks = [_disks(stack) for stack in re.findall(_STACK, text)]
    numbers = list(chain(*stacks))
    return len(set(map(len, stacks))) == 1 and len(set(numbers)) < len(numbers)


def _blank_among_moves(text: str, move_length: int) -> str:
    """Blank out those neighbouring stacks that hold every disk once, and cannot all be moves."""
    places = list(re.finditer(_LABELLED, text))
    if len({place[0][-1] for place in places}) > 1:  # `(1) [1, 0, 2] (2)` has steps, and no stacks
        return text
    stacks = [_disks(place[0].rpartition(":")[2].rpartition("=")[2]) for place in places]
    in_a_position = _stacks_in_positions(stacks, move_length)
    top_first = _stacks_that_fit([stack[::-1] for stack in stacks])
    if len(in_a_position) == len(stacks) or (len(top_first) == len(stacks) and [] in stacks):
        return _blank(text)
    characters = list(text)
    for index in in_a_position:
        place = places[index]
        characters[place.start() : place.end()] = _blank(place[0])
    return "".join(characters)


def _stacks_in_positions(stacks: list[list[int]], move_length: int) -> set[int]:
    """Return their indexes."""
    ends: dict[int, int] = {}  # of each possible position, by its first stack
    for first in range(len(stacks)):
        position = _stacks_that_fit(stacks[first : first + MAX_PEGS])
        if _is_a_position(position, move_length):
            ends[first] = first + len(position)
    indexes: set[int] = set()
    for first, end in ends.items():
        # A move and the first stacks after it may hold every disk too, but they leave some over.
        leaves_a_stack = end < len(stacks) and len(stacks[end]) != move_length and end not in ends
        if not (leaves_a_stack and first + 1 in ends):
            indexes.update(range(first, end))
    return indexes


def _stacks_that_fit(stacks: list[list[int]]) -> list[list[int]]:
    """Return the first stacks, as far as each is in order and no disk comes twice."""
    seen: set[int] = set()
    for count, stack in enumerate(stacks):
        if not (_is_sorted(stack) and seen.isdisjoint(stack)):
            return stacks[:count]
        seen.update(stack)
    return stacks


def _is_a_position(stacks: list[list[int]], move_length: int) -> bool:
    disks = sorted(chain(*stacks))
    has_every_disk = bool(disks) and disks[0] <= 1 and disks[-1] - disks[0] < len(disks)
    return len(stacks) >= 3 and has_every_disk and set(map(len, stacks)) != {move_length}


def _is_sorted(stack: list[int]) -> bool:
    return stack == sorted(set(stack), reverse=True)


def _disks(stack: str) -> list[int]:
    return list(map(int, re.findall(r"\d{1,18}", stack)))


def _blank(text: str) -> str:
    return re.sub(".", " ", text)
