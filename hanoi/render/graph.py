"""The graph of all three-peg positions, with a solution or an attempt drawn on it.

It is laid out as a Sierpinski triangle, with a tower at each corner. The triangle is three copies
of the one for a disk fewer, one for each peg of the largest disk, and each copy is mirrored so that
the moves joining them are short.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise, product
from typing import SupportsIndex, TypeAlias

from hanoi.entry.paths import distance, shortest_path
from hanoi.model import require
from hanoi.model.errors import LimitError, UnsolvableError
from hanoi.model.limits import MAX_GRAPH_DISKS, MAX_LABELLED_DISKS
from hanoi.model.messages import counted
from hanoi.model.move import MoveLike
from hanoi.model.numbering import Numbering
from hanoi.model.problem import unsettled_disks
from hanoi.model.rules import Rules
from hanoi.model.state import State
from hanoi.render._attempt import Attempt, checked_attempt
from hanoi.render._scene import peg_label
from hanoi.render._svg import (
    ACCENT,
    BLUE,
    GREY,
    INK,
    document,
    element,
    is_full_width,
    point,
    text,
    text_width,
)
from hanoi.search import edges

_Positions: TypeAlias = tuple[int, ...]
_Edge: TypeAlias = tuple[_Positions, _Positions]  # before and after a move

_PEN = {"stroke_linecap": "round", "stroke_linejoin": "round", "fill": "none"}
_LABEL_FILL, _VISITED_LABEL_FILL = "#d5d8dc", "#f7bd9b"
_LINE_BETWEEN_LABELS = 18  # longer than an arrowhead
_NARROWEST = 400  # room for the captions
# Points are complex numbers, with y downwards.
_CORNERS = (complex(0, math.sqrt(0.75)), complex(0.5, 0), complex(1, math.sqrt(0.75)))
_ARROWHEAD = (1, -0.6 + 0.8j, -0.6 - 0.8j)


def graph_svg(
    moves: Iterable[MoveLike] | None = None,
    *,
    start: State | SupportsIndex | None = None,
    goal: State | None = None,
    rules: Rules | None = None,
    labels: bool = False,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> str:
    """Return an SVG of every three-peg position and allowed move, with the moves' path on it.

    The path runs from a circle to a square. If it is not a shortest path to the goal, a band shows
    one. The picture's size is O(3**n). Past 7 disks it shows only the smallest that move.
    :func:`animate` plays the moves instead.

    :param moves: a :class:`~hanoi.Solution`, or anyone's moves.
    :param start: a position or a number of disks. A ``Solution`` needs none. With no moves and no
        goal, the graph is bare.
    :param labels: whether to name every position by the peg of each disk, smallest disk first, as
        in :attr:`State.positions <hanoi.State.positions>`. A peg is the first character of its
        name. If two of those are the same, the pegs are A, B and C.
    :raises IllegalMoveError: if a move is illegal.
    :raises LimitError: if the moves, or the way to the goal, need more than 7 disks, or with labels
        5.

    >>> "27 positions" in hanoi.render.graph_svg(solve(3, rules=LINEAR))
    True
    """
    if moves is None and start is None:
        raise TypeError("moves must be given, or else start")
    attempt = checked_attempt(() if moves is None else moves, start, goal, rules)
    if attempt.rules.pegs != 3:
        raise ValueError(f"the graph must be on 3 pegs, not {attempt.rules.pegs}")
    numbering = Numbering(first_disk, first_peg, peg_names, 3)
    limit = MAX_LABELLED_DISKS if labels else MAX_GRAPH_DISKS
    letters = _peg_letters(numbering) if labels else ""
    if moves is not None or goal is not None:
        visited = _visited(attempt, numbering, limit)
        disks = len(visited[0])
        best = _closest_shortest_path(visited, State(attempt.goal.positions[:disks]), attempt.rules)
        captions = [(_path_caption(visited, letters), GREY)]
        if not best:
            captions.append(("no path leads to the goal", GREY))
        elif best != visited:
            moves_needed = counted(len(best) - 1, "move")
            captions.append((f"the band is a shortest path to the goal: {moves_needed}", BLUE))
    else:
        disks = require.disk_count(attempt.start.disks, limit, "the number of disks")
        visited, best, captions = [], [], []

    triangle = _Triangle(disks, letters)
    body = list(_graph(triangle, attempt.rules, visited, [] if best == visited else best))
    if disks:
        body += _tower_names(triangle, numbering)
    if disks and labels:
        body.append(triangle.labels())
        captions.append(("a label gives each disk's peg, smallest disk first", GREY))
    for row, (caption, colour) in enumerate(captions):
        y = triangle.height + 8 + 18 * row
        body.append(text(caption, triangle.width / 2, y, 13, triangle.width, colour))
    which = counted(disks, "disk") + (" at the top" if disks < attempt.start.disks else "")
    notes = "".join(f"; {caption}" for caption, _ in captions)
    return document(
        triangle.width,
        triangle.height + 18 * len(captions),
        f"Tower of Hanoi: the state graph of {which}",
        f"The {counted(3**disks, 'position')} of {which}, joined by the allowed moves; arrows mark "
        f"one-way moves{notes}.",
        body,
    )


def _path_caption(visited: list[_Positions], letters: str) -> str:
    """Say where the path runs: by its ends' labels if they have any, or else by their marks."""
    first = _label(visited[0], letters) or "the circle"
    last = _label(visited[-1], letters) or "the square"
    return f"{counted(len(visited) - 1, 'move')}, from {first} to {last}"


def _label(positions: _Positions, letters: str) -> str:
    return "".join(letters[peg] for peg in positions) if letters else ""


def _visited(attempt: Attempt, numbering: Numbering, limit: int) -> list[_Positions]:
    """Return the positions along the way, of all the disks or, of many, of those that matter."""
    disks = attempt.start.disks
    needed = _within_limit(unsettled_disks(attempt.start, attempt.goal), limit)
    moves = attempt.moves(numbering)
    if disks > limit:
        disks = _within_limit(max(1, needed, *{move.disk + 1 for move in moves}), limit)
    positions = list(attempt.start.positions[:disks])
    visited = [tuple(positions)]
    for disk, _, target in moves:
        positions[disk] = target
        visited.append(tuple(positions))
    return visited


def _within_limit(disks: int, limit: int) -> int:
    if disks > limit:
        raise LimitError(
            f"this graph takes at most {limit} disks, but the moves and their goal need {disks}",
            limit=limit,
            unit="disks that move",
            remedies=("slice",),
        )
    return disks


def _closest_shortest_path(
    visited: list[_Positions], goal: State, rules: Rules
) -> list[_Positions]:
    """Return the shortest path that follows a walk farthest, or nothing if there is no path."""
    shared: list[_Positions] = []
    with suppress(UnsolvableError):
        shortest = distance(State(visited[0]), goal, rules=rules)
        for positions in visited:
            if len(shared) + distance(State(positions), goal, rules=rules) > shortest:
                break
            shared.append(positions)
    if not shared:
        return []
    rest = shortest_path(State(shared.pop()), goal, rules=rules)
    return shared + [state.positions for state in rest.states()]


class _Triangle:
    """Where each position stands, and the SVG path data of what joins them."""

    def __init__(self, disks: int, letters: str) -> None:
        """With a letter for each peg, the positions have labels."""
        self.disks, self.letters = disks, letters
        self._font_size = 15 if disks <= 3 else 12
        edges_a_side = 2**disks - 1
        plain_side = min(360, 180 + 80 * disks) if disks <= 4 else 660  # 360 suits a phone
        self.edge: float = plain_side / max(edges_a_side, 1)
        self.radius = min(4.5, self.edge / 4)
        if letters:  # each dot grows to hold its label, and the triangle to hold the dots
            letter_width = 1.02 if any(map(is_full_width, letters)) else 0.62  # in a fixed width
            self.radius = max(17, 2 + disks * letter_width * self._font_size / 2)
            self.edge = max(self.edge, 2 * self.radius + _LINE_BETWEEN_LABELS)
        side, margin = self.edge * edges_a_side, 36 + max(8, self.radius)
        self.width = max(side + 2 * (margin - 12), _NARROWEST)  # names need less at the sides
        self.height = side * _CORNERS[0].imag + 2 * margin
        corner = complex((self.width - side) / 2, margin)
        self.places = {
            positions: _unit_place(positions) * self.edge + corner
            for positions in product(range(3), repeat=disks)
        }

    def dots(self, chosen: Iterable[_Positions]) -> str:
        return "".join(f"{_line(self.places[positions])}h0" for positions in dict.fromkeys(chosen))

    def labels(self) -> str:
        written = []
        for positions, place in self.places.items():
            label = _label(positions, self.letters)
            written.append(text(label, place.real, place.imag + 4.5, self._font_size, fill=INK))
        return element("g", *written, font_family="monospace")

    def lines(self, steps: Iterable[_Edge]) -> str:
        return "".join(_line(self.places[before], self.places[after]) for before, after in steps)

    def arrowheads(self, steps: Iterable[_Edge], longest: float) -> str:
        """Return a head for the middle of each step, which reaches ``longest`` ahead at most."""
        reach = min(longest, self.edge / 4)
        heads = []
        for before, after in steps:
            start, end = self.places[before], self.places[after]
            middle, ahead = (start + end) / 2, reach * (end - start) / abs(end - start)
            heads.append(_line(*(middle + ahead * corner for corner in _ARROWHEAD)))
        return "".join(heads)

    def walk(self, visited: Iterable[_Positions]) -> str:
        """Return the line of a walk, in which a move that is made again is not drawn again."""
        strokes: list[list[_Positions]] = []
        for before, after in dict.fromkeys(pairwise(visited)):
            if not strokes or strokes[-1][-1] != before:
                strokes.append([before])
            strokes[-1].append(after)
        return "".join(_line(*map(self.places.__getitem__, stroke)) for stroke in strokes)


def _unit_place(positions: _Positions) -> complex:
    """Return where a position lies when every move is one unit long."""
    place, corners = 0j, list(_CORNERS)
    for peg in reversed(positions):
        place = 2 * place + corners[peg]
        corners[peg - 1], corners[peg - 2] = corners[peg - 2], corners[peg - 1]
    return place


def _line(*places: complex) -> str:
    return "M" + " ".join(point(place.real, place.imag) for place in places)


def _graph(
    triangle: _Triangle, rules: Rules, visited: list[_Positions], best: list[_Positions]
) -> Iterator[str]:
    weight = min(4.5, triangle.edge / 4)
    steps = {(a.positions, b.positions) for a, b in edges(triangle.disks, rules=rules)}
    one_way = {(before, after) for before, after in steps if (after, before) not in steps}
    lines = triangle.lines(sorted(one_way | {step for step in steps if step[0] < step[1]}))
    taken = set(pairwise(visited))
    if best:
        band, width = triangle.walk(best), max(3.6 * weight, 6)
        yield element("path", d=band, stroke=BLUE, stroke_width=width, opacity=0.5, **_PEN)
    yield element("path", d=lines, stroke=GREY, stroke_width=weight / 3.5, **_PEN)
    yield element(
        "path", d=triangle.walk(visited), stroke=ACCENT, stroke_width=max(weight, 2), **_PEN
    )
    # Heads on the path are part of it. The others are small, so that it stands out.
    yield element("path", d=triangle.arrowheads(sorted(one_way - taken), 5), fill=GREY)
    yield element("path", d=triangle.arrowheads(sorted(one_way & taken), 9), fill=ACCENT)
    dots = {GREY: triangle.dots(triangle.places)}
    if triangle.letters:  # large dots hide most of the path, so they take up its colour
        dots = {_LABEL_FILL: dots[GREY], _VISITED_LABEL_FILL: triangle.dots(visited)}
    for colour, data in dots.items():
        yield element("path", d=data, stroke=colour, stroke_width=2 * triangle.radius, **_PEN)
    if visited:
        yield _ends(triangle, visited)


def _ends(triangle: _Triangle, visited: list[_Positions]) -> str:
    """Return a circle round the start of the path, and a square round its end."""
    first, last = triangle.places[visited[0]], triangle.places[visited[-1]]
    radius = max(8, triangle.radius)
    circle = element("circle", cx=first.real, cy=first.imag, r=radius)
    left, top = last.real - radius, last.imag - radius
    square = element("rect", x=left, y=top, width=2 * radius, height=2 * radius, rx=2)
    return element("g", circle, square, fill="none", stroke=ACCENT, stroke_width=3)


def _tower_names(triangle: _Triangle, numbering: Numbering) -> Iterator[str]:
    for peg in range(3):
        corner = triangle.places[(peg,) * triangle.disks]
        name = f"all on {peg_label(peg, numbering)}"
        room = min(text_width(name, 14), triangle.width / 2 - 8)
        x = min(max(corner.real, room / 2), triangle.width - room / 2)
        clear = max(8, triangle.radius)
        yield text(name, x, corner.imag + (-clear - 10 if peg == 1 else clear + 20), 14, room)


def _peg_letters(numbering: Numbering) -> str:
    initials = "".join(numbering.peg_name(peg)[:1].strip() for peg in range(3))
    return initials if len(set(initials)) == 3 else "ABC"
