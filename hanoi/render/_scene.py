"""Pegs and disks: which of them a picture shows, and their SVG."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from hanoi.model.messages import counted
from hanoi.model.move import Move
from hanoi.model.numbering import Numbering
from hanoi.model.state import State
from hanoi.recursive import Call
from hanoi.render._svg import (
    ACCENT,
    GREY,
    INK,
    NARROW_WIDTH,
    element,
    point,
    short,
    text,
    text_width,
)

_MOST_DISKS_IN_FULL = 64
_TALLEST_OF_MANY = 10
_SHOWN_AT_EACH_END = 4
_LONGEST_NAME = 25
_ROW = 20
_MARGIN = 12
_LEAST_STEP = 6  # between the widths of two disks, when they narrow to fit a phone
DISK_COLOURS = ("#f28e7c", "#f5b14c", "#e3d35b", "#8ccf7e", "#62c9c3", "#7fb2f0", "#c39bef")


class Hidden(NamedTuple):
    """A run of disks that a picture leaves out."""

    disks: int


Stack: TypeAlias = list[int | Hidden]  # bottom first


def shown_stack(positions: bytes | bytearray, peg: int, tallest: int) -> Stack:
    """Return a peg's disks, or only those at its two ends if there are more than ``tallest``."""
    count = positions.count(peg)
    ends = count if count <= tallest else _SHOWN_AT_EACH_END
    bottom, disk = [], len(positions)
    for _ in range(ends):
        disk = positions.rindex(peg, 0, disk)
        bottom.append(disk)
    if count <= tallest:
        return [*bottom]
    top, disk = [], -1
    for _ in range(ends):
        disk = positions.index(peg, disk + 1)
        top.append(disk)
    return [*bottom, Hidden(count - 2 * ends), *reversed(top)]


def shown_stacks(state: State, moving: Collection[int] = ()) -> list[Stack]:
    """Return the stacks to draw. Disks that will move lie above those that will not."""
    still = bytearray(state.positions)
    for disk in moving:
        still[disk] = state.pegs
    tallest = state.disks if state.disks <= _MOST_DISKS_IN_FULL else _TALLEST_OF_MANY
    stacks = [shown_stack(still, peg, tallest) for peg in range(state.pegs)]
    for disk in sorted(moving, reverse=True):
        stacks[state.positions[disk]].append(disk)
    return stacks


def stacks_along(start: State, moves: Sequence[Move]) -> list[list[Stack]]:
    """Return the stacks to draw at the start, and after each move."""
    frames = [shown_stacks(start, {move.disk for move in moves})]
    for disk, source, target in moves:
        stacks = list(frames[-1])
        stacks[source], stacks[target] = stacks[source][:-1], [*stacks[target], disk]
        frames.append(stacks)
    return frames


def label(item: int | Hidden, numbering: Numbering) -> str:
    return f"{item.disks:,} more" if isinstance(item, Hidden) else numbering.disk_name(item)


def peg_label(peg: int, numbering: Numbering) -> str:
    """Return a peg's name, less its middle if it is so long that it would dwarf the picture."""
    name, end = numbering.peg_name(peg), _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:end]}…{name[-end:]}"


def route(source: int, target: int, numbering: Numbering) -> str:
    # The left-to-right mark keeps Arabic or Hebrew names from changing sides around the arrow.
    return f"{peg_label(source, numbering)} \N{LRM}→ {peg_label(target, numbering)}"


def move_label(move: Move, numbering: Numbering) -> str:
    disk, source, target = move
    return f"disk {numbering.disk_name(disk)}: {route(source, target, numbering)}"


def move_caption(number: int, move: Move, numbering: Numbering) -> str:
    return f"{number}. {move_label(move, numbering)}"


def call_label(call: Call, numbering: Numbering) -> str:
    return f"{counted(call.disks, 'disk')}: {route(call.source, call.target, numbering)}"


def describe(stacks: list[Stack], numbering: Numbering) -> list[str]:
    """Return a phrase for each peg, such as ``peg 0: 2, 1``."""
    listed = (", ".join(label(item, numbering) for item in stack) for stack in stacks)
    return [
        f"peg {numbering.peg_name(peg)}: {disks or 'empty'}" for peg, disks in enumerate(listed)
    ]


def describe_ends(frames: list[list[Stack]], numbering: Numbering) -> str:
    first, last = ("; ".join(describe(frames[end], numbering)) for end in (0, -1))
    return f"At first, from the bottom up, {first}. At last, {last}."


def places(stacks: list[Stack]) -> Iterator[tuple[int | Hidden, int, int]]:
    """Yield each piece, with its peg and its level."""
    for peg, stack in enumerate(stacks):
        for level, item in enumerate(stack):
            yield item, peg, level


class Scene:
    """Where everything stands, on pegs that have room for the stacks of every frame."""

    def __init__(
        self, frames: list[list[Stack]], numbering: Numbering, headroom: int = 0, scale: float = 1
    ) -> None:
        """``headroom`` is in rows above the pegs. ``scale`` narrows the disks, but not the text."""
        self._numbering = numbering
        self._names = [peg_label(peg, numbering) for peg in range(max(map(len, frames)))]
        name_width = max(text_width(name, 15) for name in self._names)
        pieces = {item for stacks in frames for stack in stacks for item in stack}
        disks = sorted(item for item in pieces if isinstance(item, int))
        full_step = min(22, 200 / max(len(disks), 1))
        label_width = 10 + 7 * len(label(disks[-1], numbering) if disks else "")
        full_width = max(100, label_width + 18 + full_step * (len(disks) - 1))
        scale = min(scale, self._scale_for_a_phone(full_width + 20, label_width, full_step))
        scale = min(max(scale, name_width / 100), 1)  # long names leave room for wide disks
        step, narrowest = scale * full_step, label_width + scale * 18
        self._widths = dict.fromkeys(pieces, 96.0)  # enough for a count of hidden disks
        self._widths.update((disk, narrowest + step * rank) for rank, disk in enumerate(disks))
        self._column = max(scale * 100, name_width, *self._widths.values()) + scale * 20
        self._peg_top = _MARGIN + headroom * _ROW
        rows = max(len(stack) for stacks in frames for stack in stacks)
        self._floor = self._peg_top + (max(rows, 2) + 0.7) * _ROW
        self.width = 2 * _MARGIN + len(self._names) * self._column
        self.height = self._floor + 34

    def _scale_for_a_phone(self, full_column: float, label_width: float, full_step: float) -> float:
        """Return the scale that fits a narrow page, or else the least that tells sizes apart."""
        room = (NARROW_WIDTH - 2 * _MARGIN) / len(self._names)
        to_fit = (room - label_width) / (full_column - label_width)  # a label keeps its size
        return max(to_fit, _LEAST_STEP / full_step)

    def at(self, peg: int, level: int | None) -> tuple[float, float]:
        """Return the centre of a disk at a level of a peg, or lifted clear of it."""
        x = _MARGIN + (peg + 0.5) * self._column
        if level is None:
            return x, self._peg_top - 0.8 * _ROW
        return x, self._floor - (level + 0.5) * _ROW

    def board(self, pegs: int | None = None) -> Iterator[str]:
        """Yield the pegs, or only so many; their names; and the base."""
        top, floor, names = self._peg_top, self._floor, self._names[:pegs]
        for peg, name in enumerate(names):
            x, _ = self.at(peg, 0)
            yield element("rect", x=x - 3, y=top, width=6, height=floor - top + 3, rx=3, fill=GREY)
            yield text(name, x, floor + 25, 15)
        span = len(names) * self._column
        yield element("rect", x=_MARGIN, y=floor, width=span, height=6, rx=3, fill=GREY)

    def piece(self, item: int | Hidden, peg: int, level: int, *motion: str) -> str:
        width = self._widths[item]
        shape = element(
            "rect",
            x=-width / 2,
            y=0.5 - _ROW / 2,
            width=width,
            height=_ROW - 1,
            rx=2 if isinstance(item, Hidden) else 8,
            fill="#d5d8dc" if isinstance(item, Hidden) else DISK_COLOURS[item % len(DISK_COLOURS)],
            stroke=INK,
            stroke_opacity=0.4,
        )
        name = text(label(item, self._numbering), 0, 4, 12, width - 6, INK)
        place = f"translate({point(*self.at(peg, level))})"
        return element("g", shape, name, *motion, transform=place)

    def outline(self, disk: int, peg: int, level: int) -> str:
        """Return the dashed outline of a disk, at a place that it has left."""
        (x, y), width = self.at(peg, level), self._widths[disk]
        box = {"x": x - width / 2, "y": y + 1 - _ROW / 2, "width": width, "height": _ROW - 2}
        return element("rect", **box, rx=8, fill="none", stroke=ACCENT, stroke_dasharray="4 3")

    def arrow(self, move: Move) -> str:
        """Return an arrow that goes up from the move's source, across, and down to its target."""
        (origin, y), (reached, _) = self.at(move.source, None), self.at(move.target, None)
        bend = math.copysign(8, reached - origin)
        up, down = f"v-7q0-8 {bend}-8", f"q{bend} 0 {bend} 8v7"
        line = f"M{point(origin, y + 12)}{up}H{short(reached - bend)}{down}m-4-5l4 5 4-5"
        return element("path", d=line, stroke=ACCENT, stroke_width=2, fill="none")

    def still(self, stacks: list[Stack]) -> list[str]:
        return [*self.board(len(stacks)), *(self.piece(*place) for place in places(stacks))]
