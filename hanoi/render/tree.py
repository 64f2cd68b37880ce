"""The calls of a recursion, as a tree.

The tree lies on its side, with a row for each move, so the moves read downwards in order. A call
stands in the rows of the moves that it makes itself, between those of its inner calls.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import SupportsIndex

from hanoi.model.limits import MAX_STILL_MOVES
from hanoi.model.messages import counted
from hanoi.model.numbering import Numbering
from hanoi.model.rules import Rules
from hanoi.recursive import Call
from hanoi.render._scene import DISK_COLOURS, call_label, move_caption
from hanoi.render._svg import ACCENT, GREY, INK, document, element, point, short, text, text_width
from hanoi.render._tower import Tower, checked_tower

_ROW = 28
_INDENT = 36
_MARGIN = 12
_HALF_BOX = 12
_SPINE = 18  # the width of what joins a call's two rows


def call_tree(
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    at: SupportsIndex | None = None,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> str:
    """Return an SVG of the recursion's calls, each beside the move or the two that it makes.

    It has a row for each move. :func:`hanoi.recursive.call_stack`, and its namesakes in
    :mod:`~hanoi.adjacent` and :mod:`~hanoi.cyclic`, give the open calls as data.

    :param rules: :data:`~hanoi.CLASSIC`, the default; :data:`~hanoi.LINEAR`; or
        :data:`~hanoi.CYCLIC`.
    :param at: the number of a move, from 1. The calls that are open during it are marked.
    :raises ValueError: under other rules.
    :raises IndexError: if there is no such move.
    :raises LimitError: past 127 moves.

    >>> "During move 4" in hanoi.render.call_tree(2, rules=LINEAR, at=4)
    True
    """
    tower = checked_tower(n, source, target, rules, MAX_STILL_MOVES)
    numbering = Numbering(first_disk, first_peg, peg_names, 3)
    length, makers = len(tower.moves), _makers(tower)
    calls = list(dict.fromkeys(makers))
    if at is not None:
        at = tower.checked_at(at, 1)
        caption = f"During move {at}, the coloured calls are open."
    elif length:
        caption = f"Each call makes the move{'s' if len(calls) < length else ''} beside it."
    else:
        caption = "There is nothing to move."

    names = {node: call_label(node.call, numbering) for node in calls}
    moves = [move_caption(i, move, numbering) for i, move in enumerate(tower.moves, 1)]
    box = max((text_width(name, 14) for name in names.values()), default=0)
    moves_x = max((node.left for node in calls), default=0) + box + 24

    body = []
    for i, (node, move) in enumerate(zip(makers, moves, strict=True), 1):
        y, ink = i * _ROW, ACCENT if i == at else GREY
        dots = f"M{point(node.left + box + 6, y)}H{moves_x - 6:.0f}"
        row = [element("path", d=dots, stroke=ink, stroke_dasharray="1 4")]
        if i == node.own_moves[0]:
            row += _drawn(node, names[node], box, at)
        row.append(element("g", text(move, moves_x, y + 5, 14, fill=ink), text_anchor="start"))
        body.append(element("g", *row))
    widths = [moves_x + text_width(move, 14) + _MARGIN for move in moves]
    width = max([*widths, text_width(caption, 13)])
    body.append(text(caption, width / 2, (length + 1.3) * _ROW, 13))
    return document(
        width,
        (length + 2) * _ROW,
        f"Tower of Hanoi: the calls for {counted(tower.n, 'disk')}",
        f"A tree of {counted(len(calls), 'call')}, with the first call on the left. {caption}",
        body,
    )


@dataclass(eq=False)
class _Node:
    """One call, and the numbers of its moves."""

    call: Call
    caller: "_Node | None"
    left: int
    own_moves: list[int] = field(default_factory=list)
    open_during: set[int] = field(default_factory=set)

    @property
    def top(self) -> int:
        return self.own_moves[0] * _ROW - _HALF_BOX

    @property
    def bottom(self) -> int:
        return self.own_moves[-1] * _ROW + _HALF_BOX


def _makers(tower: Tower) -> list[_Node]:
    """Return the call that makes each move."""
    makers = []
    nodes: list[_Node] = []  # those that are open
    for i in range(1, len(tower.moves) + 1):
        calls = tower.call_stack(i)
        # A caller moves between any two of its inner calls, so no call is taken for its sibling.
        del nodes[len(calls) :]
        for call in calls[len(nodes) :]:
            caller = nodes[-1] if nodes else None
            nodes.append(_Node(call, caller, _MARGIN + len(nodes) * _INDENT))
        for node in nodes:
            node.open_during.add(i)
        nodes[-1].own_moves.append(i)
        makers.append(nodes[-1])
    return makers


def _drawn(node: _Node, name: str, width: float, at: int | None) -> list[str]:
    """Return a call's branch and shape, and the words on it."""
    is_open = at in node.open_during
    pen, thickness = (ACCENT, 2.5) if is_open else (GREY, 1.2)
    colour = DISK_COLOURS[node.call.disks - 1]
    fill, ink = (colour, INK) if is_open or at is None else ("none", GREY)
    left, top, bottom, centre = node.left, node.top, node.bottom, node.left + width / 2

    if node.own_moves[-1] - node.own_moves[0] > 1:
        shape = element("path", d=_bracket(node, width), fill=fill)
        lines = {top + _HALF_BOX: name, bottom - _HALF_BOX: "the same call"}
    else:
        shape = element("rect", x=left, y=top, width=width, height=bottom - top, rx=8, fill=fill)
        lines = {(top + bottom) // 2: name}
    branch = element("path", d=_branch(node, node.caller), fill="none") if node.caller else ""
    return [
        element("g", branch, shape, stroke=pen, stroke_width=thickness, stroke_linejoin="round"),
        *(text(words, centre, y + 5, 14, fill=ink) for y, words in lines.items()),
    ]


def _bracket(node: _Node, width: float) -> str:
    """Return one outline round a call's two rows, which leaves room for the calls between them."""
    right, spine = short(node.left + width - 8), node.left + _SPINE + 4
    round_end = f"H{right}q8 0 8 8v8q0 8-8 8"
    upper_arm = f"M{point(node.left + 8, node.top)}{round_end}H{spine}"
    inside = f"q-4 0-4 4V{node.bottom - 2 * _HALF_BOX - 4}q0 4 4 4"
    lower_arm = f"{round_end}H{node.left + 8}"
    return f"{upper_arm}{inside}{lower_arm}q-8 0-8-8V{node.top + 8}q0-8 8-8z"


def _branch(node: _Node, caller: _Node) -> str:
    """Return the line from a call to the top of its caller, the bottom, or else the spine."""
    y = (node.top + node.bottom) // 2
    if caller.top < y < caller.bottom:
        return f"M{point(node.left, y)}h{_SPINE - _INDENT}v0"
    edge = caller.top if y < caller.top else caller.bottom
    return f"M{point(node.left, y)}h{_SPINE // 2 - _INDENT}v{edge - y}"
