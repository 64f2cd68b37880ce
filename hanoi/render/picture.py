"""Still pictures as SVG: one position, several, or each position along some moves."""

from collections.abc import Iterable
from itertools import islice
from typing import SupportsIndex

from hanoi.model import require
from hanoi.model.limits import MAX_POSITIONS_SIDE_BY_SIDE, MAX_STILL_MOVES, MAX_TIMELINE_DISKS
from hanoi.model.messages import counted, printable, show
from hanoi.model.move import MoveLike
from hanoi.model.numbering import Numbering
from hanoi.model.rules import Rules
from hanoi.model.state import State
from hanoi.render._attempt import checked_attempt
from hanoi.render._panels import Panel, caption_lines, in_rows
from hanoi.render._scene import (
    Scene,
    describe,
    describe_ends,
    move_caption,
    peg_label,
    shown_stacks,
    stacks_along,
)
from hanoi.render._svg import document
from hanoi.render._timeline import Chart, stays_along

_SMALL_SCALE = 0.4  # of a position that is one of many


def to_svg(
    state: State,
    *,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> str:
    """Return an SVG picture of a position, in O(n) time. :func:`to_text` draws it in characters.

    Past 64 disks, the middle of each tall stack is left out and counted instead.

    :param state: the position.

    >>> hanoi.render.to_svg(State.tower(3), peg_names="ABC").startswith("<svg")
    True
    """
    pegs = require.instance("state", state, State).pegs
    numbering = Numbering(first_disk, first_peg, peg_names, pegs)
    stacks = shown_stacks(state)
    scene = Scene([stacks], numbering)
    return document(
        scene.width,
        scene.height,
        f"Tower of Hanoi: {counted(state.disks, 'disk')} on {state.pegs} pegs",
        f"From the bottom up, {'; '.join(describe(stacks, numbering))}.",
        scene.still(stacks),
    )


def filmstrip(
    moves: Iterable[MoveLike],
    *,
    start: State | SupportsIndex | None = None,
    rules: Rules | None = None,
    columns: SupportsIndex | None = None,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> str:
    """Return an SVG of the start and of the position after each move, with that move above it.

    Its size is linear in the moves. :func:`animate` plays them instead.

    :param moves: a :class:`~hanoi.Solution`, or anyone's moves.
    :param start: a position or a number of disks. A ``Solution`` needs none.
    :param columns: the most positions in a row; by default, even rows that fit a page.
    :raises IllegalMoveError: if a move is illegal.
    :raises LimitError: past 127 moves.

    >>> "7. disk 1: A" in hanoi.render.filmstrip(solve(3), first_disk=1, peg_names="ABC")
    True
    """
    attempt = checked_attempt(moves, start, None, rules)
    numbering = Numbering(first_disk, first_peg, peg_names, attempt.rules.pegs)
    shown = attempt.moves(numbering, MAX_STILL_MOVES)
    frames = stacks_along(attempt.start, shown)
    scene = Scene(frames, numbering, headroom=1, scale=_SMALL_SCALE)
    panels = [Panel(["start"], scene.still(frames[0]))]
    for number, move in enumerate(shown, 1):
        parts = [*scene.still(frames[number]), scene.arrow(move)]
        panels.append(Panel([move_caption(number, move, numbering)], parts))
    return in_rows(
        panels,
        scene,
        columns,
        f"Tower of Hanoi: {counted(attempt.start.disks, 'disk')}, {counted(len(shown), 'move')}",
        f"Each position in turn. {describe_ends(frames, numbering)}",
    )


def side_by_side(
    states: Iterable[State],
    *,
    captions: Iterable[str] | None = None,
    columns: SupportsIndex | None = None,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> str:
    """Return an SVG of any positions, drawn to one scale, each under its caption.

    It takes O(n) time for each. :func:`filmstrip` draws those that some moves pass through.

    :param states: one position or more.
    :param captions: a text for each position. A long one takes several lines.
    :param columns: the most positions in a row; by default, even rows that fit a page.
    :raises ValueError: if there is no position, or the captions are more or fewer.
    :raises LimitError: past 128 positions.

    >>> towers = State.tower(3), State.tower(3, 2)
    >>> "goal" in hanoi.render.side_by_side(towers, captions=["start", "goal"])
    True
    """
    given = require.bounded_list("states", states, MAX_POSITIONS_SIDE_BY_SIDE, "positions")
    if not given:
        raise ValueError("states must hold at least one position")
    frames = [shown_stacks(require.instance("each of states", state, State)) for state in given]
    numbering = Numbering(first_disk, first_peg, peg_names, max(map(len, frames)))
    scene = Scene(frames, numbering, scale=_SMALL_SCALE)
    panels, sentences = [], []
    for caption, stacks in zip(_checked_captions(captions, len(frames)), frames, strict=True):
        panels.append(Panel(caption_lines(caption, scene), scene.still(stacks)))
        title = caption or f"Position {len(panels)}"
        sentences.append(f"{title}: from the bottom up, {'; '.join(describe(stacks, numbering))}.")
    title = f"Tower of Hanoi: {counted(len(frames), 'position')}"
    return in_rows(panels, scene, columns, title, " ".join(sentences))


def timeline(
    moves: Iterable[MoveLike],
    *,
    start: State | SupportsIndex | None = None,
    rules: Rules | None = None,
    at: SupportsIndex | None = None,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> str:
    """Return an SVG of the peg of every disk after every move.

    It has a row for each disk, and a column for each move number from 0. A disk's stay on one peg
    is one bar, which begins with the peg's name. Colours repeat after seven pegs. The picture's
    size is O(disks * moves). :func:`filmstrip` draws the same positions as stacks.

    :param moves: a :class:`~hanoi.Solution`, or anyone's moves.
    :param start: a position or a number of disks. A ``Solution`` needs none.
    :param at: the column to mark, which is the position after that many moves.
    :raises IllegalMoveError: if a move is illegal.
    :raises IndexError: if there is no column ``at``.
    :raises LimitError: past 127 moves or 64 disks.

    >>> "disk 0: A, C, B, A, C" in hanoi.render.timeline(solve(3), at=5, peg_names="ABC")
    True
    """
    attempt = checked_attempt(moves, start, None, rules)
    disks = require.disk_count(attempt.start.disks, MAX_TIMELINE_DISKS, "the number of disks")
    numbering = Numbering(first_disk, first_peg, peg_names, attempt.rules.pegs)
    shown = attempt.moves(numbering, MAX_STILL_MOVES)
    sentences = ["The pegs that each disk visits, in order"]
    if at is not None:
        at = require.integer("at", at)
        if not 0 <= at <= len(shown):
            raise IndexError(f"at is {show(at)}, but must be a move number from 0 to {len(shown)}")
        sentences[0] += f", with the position after move {at} marked"

    rows = stays_along(attempt.start, shown)
    for disk, stays in enumerate(rows):
        pegs = ", ".join(peg_label(stay.peg, numbering) for stay in stays)
        sentences.append(f"disk {numbering.disk_name(disk)}: {pegs}")
    chart = Chart(rows, range(len(shown) + 1), numbering)
    return document(
        chart.width,
        chart.height,
        f"Tower of Hanoi: a timeline of {counted(disks, 'disk')}, {counted(len(shown), 'move')}",
        f"{'; '.join(sentences)}.",
        chart.parts(at),
    )


def _checked_captions(captions: Iterable[str] | None, count: int) -> list[str]:
    if captions is None:
        return [""] * count
    given = list(islice(require.iterator("captions", captions, "texts"), count + 1))
    if len(given) != count:
        found = "more" if len(given) > count else len(given)
        raise ValueError(f"captions must be as many as the states, {count}, not {found}")
    texts = (require.instance("each of captions", caption, str) for caption in given)
    return [printable(" ".join(caption.split())) for caption in texts]
