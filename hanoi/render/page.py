"""A solution as a piece of HTML, to step through.

Every frame is worked out here. A part that several frames share is written once, with their
numbers, and ``page.js`` only shows the parts of the frame that is chosen.
"""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from typing import SupportsIndex

from hanoi.model.limits import MAX_WALKTHROUGH_MOVES
from hanoi.model.messages import counted
from hanoi.model.move import Arc, Move
from hanoi.model.numbering import Numbering
from hanoi.model.rules import CLASSIC, Rules
from hanoi.render._explanations import Explanation, Explanations
from hanoi.render._scene import Scene, Stack, describe, move_label, places, stacks_along
from hanoi.render._svg import ACCENT, GREY, document, element, in_ascii, point, short
from hanoi.render._tower import Tower, checked_tower

# What a file of its own needs, and a notebook does not.
_HEAD = (
    '<!DOCTYPE html><html lang="en"><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width"><title>Tower of Hanoi</title>'
)
_ROOM_FOR_ARCS = 26


class _Page(str):
    """A string that a notebook shows as HTML."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return self.removeprefix(_HEAD)

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


def walkthrough(
    n: SupportsIndex,
    *,
    source: SupportsIndex = 0,
    target: SupportsIndex | None = None,
    rules: Rules | None = None,
    at: SupportsIndex = 0,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> str:
    """Return HTML that steps through a solution, and shows how each method finds the move.

    It is self-contained, and under 1 MB. A notebook shows it, and :func:`save` writes it to a file.

    :param rules: :data:`~hanoi.CLASSIC`, the default; :data:`~hanoi.LINEAR`; or
        :data:`~hanoi.CYCLIC`.
    :param at: the move that shows at first, or for good where scripts do not run; 0 is the start.
    :raises ValueError: under other rules.
    :raises IndexError: if there is no such move.
    :raises LimitError: past 255 moves.

    >>> "11<mark>00</mark>" in hanoi.render.walkthrough(4, at=12)
    True
    """
    tower = checked_tower(n, source, target, rules, MAX_WALKTHROUGH_MOVES)
    numbering = Numbering(first_disk, first_peg, peg_names, 3)
    at = tower.checked_at(at, 0)
    stacks = stacks_along(tower.start, tower.moves)
    title = f"Tower of Hanoi: {counted(tower.n, 'disk')}, {counted(len(tower.moves), 'move')}"

    explain = Explanations(tower, numbering)
    numbers = range(len(stacks))
    methods = [
        _method("Recursion", list(map(explain.recursion, numbers)), numbering, at),
        _method("Iteration", list(map(explain.iteration, numbers)), numbering, at),
        _method("Closed form", list(map(explain.closed_form, numbers)), numbering, at),
    ]
    in_words = [[escape(phrase) for phrase in describe(each, numbering)] for each in stacks]
    whole = element(
        "div",
        element("style", _resource("page.css")),
        _board(tower, stacks, numbering, title, at),
        _caption(tower, numbering, at),
        element("div", "From the bottom up,", _parts("div", in_words, at), class_="hanoi-unseen"),
        _controls(len(tower.moves), at),
        element("div", *methods, class_="hanoi-methods"),
        element("script", _resource("page.js")),
        class_="hanoi-walkthrough",
        role="group",
        aria_label=title,
        dir="ltr",
    )
    return _Page(_HEAD + in_ascii(whole))


def _resource(name: str) -> str:
    return files("hanoi.render").joinpath(name).read_text(encoding="utf-8")


def _parts(tag: str, frames: Sequence[Sequence[str]], at: int, **attributes: str) -> str:
    """Return the parts of every frame, in their order. Only those of frame ``at`` show."""
    frames_of: dict[tuple[int, str], list[int]] = {}
    for number, frame in enumerate(frames):
        for place, part in enumerate(frame):
            frames_of.setdefault((place, part), []).append(number)
    written = []
    for (_, part), numbers in sorted(frames_of.items()):
        hidden = {} if at in numbers else {"hidden": ""}
        listed = " ".join(map(str, numbers))
        written.append(element(tag, part, data_frames=listed, **hidden, **attributes))
    return "".join(written)


def _caption(tower: Tower, numbering: Numbering, at: int) -> str:
    length = len(tower.moves)
    frames = [[f"The start, before {counted(length, 'move')}"]]
    for i, move in enumerate(tower.moves, 1):
        frames.append([escape(f"Move {i} of {length}, {move_label(move, numbering)}")])
    return element("div", _parts("div", frames, at), class_="hanoi-caption", aria_atomic="true")


def _controls(length: int, at: int) -> str:
    """The script reveals them. Without ``autocomplete``, a reload may move the slider."""
    slider = element(
        "input", type="range", min=0, max=length, value=at, autocomplete="off", aria_label="Move"
    )
    buttons = (element("button", name, type="button") for name in ("Back", "Play", "Next"))
    return element("div", *buttons, slider, class_="hanoi-controls", hidden="")


def _method(name: str, frames: list[Explanation], numbering: Numbering, at: int) -> str:
    found = [[escape(move_label(move, numbering))] if move else [] for _, move in frames]
    return element(
        "div",
        element("strong", name),
        _parts("div", [lines for lines, _ in frames], at),
        _parts("div", found, at, class_="hanoi-result"),
        class_="hanoi-method",
        role="group",
        aria_label=name,
    )


def _board(
    tower: Tower, stacks: list[list[Stack]], numbering: Numbering, title: str, at: int
) -> str:
    scene = Scene(stacks, numbering, headroom=1)
    arcs = [] if tower.rules == CLASSIC else sorted(tower.rules.arcs)
    pieces, marks = [], []
    for before, move, after in zip([[], *stacks], [None, *tower.moves], stacks, strict=False):
        pieces.append([scene.piece(*place) for place in places(after)])
        marks.append([_arc(scene, arc, move) for arc in arcs])
        if move:
            level = len(before[move.source]) - 1
            marks[-1] += [scene.arrow(move), scene.outline(move.disk, move.source, level)]
    body = [
        element("g", *scene.board(), class_="hanoi-board"),
        _parts("g", pieces, at),
        _parts("g", marks, at),
    ]
    height = scene.height + (_ROOM_FOR_ARCS if arcs else 0)
    description = "The position after the move, which an arrow shows."
    if arcs:
        description += " Arrows below the pegs show the moves that the rules allow."
    return document(scene.width, height, title, description, body)


def _arc(scene: Scene, arc: Arc, move: Move | None) -> str:
    """Return an allowed move, as an arrow below the pegs: rightwards above, and leftwards below."""
    start, end = (scene.at(peg, 0)[0] for peg in arc)
    ahead = 1 if start < end else -1
    y = scene.height + 11 - 7 * ahead
    head = f"m{-6 * ahead} -4l{6 * ahead} 4l{-6 * ahead} 4"
    line = f"M{point(start + 8 * ahead, y)}H{short(end - 8 * ahead)}{head}"
    pen, thickness = (ACCENT, 2.5) if move and move[1:] == arc else (GREY, 1.2)
    return element("path", d=line, stroke=pen, stroke_width=thickness, fill="none")
