"""Grouping a reply's runs into lists, and choosing one, by the rule in ``docs/notations.rst``."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from hanoi.notation._replies.runs import Break, Item, Run
from hanoi.notation._steps import StepCheck, problem_of_order


class Rank(IntEnum):
    """The answer is the last list of the highest rank."""

    MENTIONED = 0  # in a sentence or a comment
    REST = 1  # of a list that broke off
    LISTED = 2
    MARKED = 3  # bracketed, numbered from 1, or labelled


@dataclass(eq=False)
class MoveList:
    runs: list[Run]
    items: list[Item]  # with those past a break
    tag: int | None  # which of the reply's tags opens the answer that holds it
    rank: Rank
    broken: Break | None = None
    moves: tuple[Any, ...] = ()  # as far as any break

    @property
    def first(self) -> Run:
        return self.runs[0]

    @property
    def last(self) -> Run:
        return self.runs[-1]

    @property
    def line(self) -> int:
        return self.first.start.line

    @property
    def first_step(self) -> int | None:
        return self.first.first_step

    @property
    def is_bracketed(self) -> bool:
        return _is_bracketed(self.first)

    @property
    def is_a_comment(self) -> bool:
        return self.first.introduction.is_a_comment

    @property
    def is_an_excerpt(self) -> bool:
        return self.first.introduction.is_an_excerpts_title

    @property
    def is_one_mention(self) -> bool:
        return self.rank == Rank.MENTIONED and len(self.items) < 2 and not self.first.bracket


def grouped(runs: list[Run], tag_around: Callable[[Run], int | None]) -> list[MoveList]:
    """Join the runs whose step numbers go on, past any moves in the prose or headings between."""
    lists: list[MoveList] = []
    latest: dict[str | None, MoveList] = {}  # of each style of numbering, mentions aside
    for run in runs:
        tag, style = tag_around(run), style_of(run)
        earlier = latest.get(style)
        if earlier and earlier.tag == tag and _goes_on(earlier, run):
            earlier.runs.append(run)
            earlier.items += run.items
            continue
        found = MoveList([run], [*run.items], tag, _rank(run, lists[-1] if lists else None))
        lists.append(found)
        if found.rank > Rank.MENTIONED or found.first_step == 1:
            latest[style] = found
    for found in lists:
        _read_up_to_a_break(found)
    return lists


def style_of(run: Run) -> str | None:
    return run.last_step.word if run.last_step else None


def chosen(lists: list[MoveList]) -> MoveList | None:
    """Return the last list of the highest rank, in the last tags that hold one."""
    candidates = [each for each in lists if not (each.is_an_excerpt or each.is_one_mention)]
    return max(reversed(candidates), key=_precedence, default=None)


def _goes_on(found: MoveList, run: Run) -> bool:
    last_step, step = found.last.last_step, run.first_step
    if found.first.bracket or found.last.broken or last_step is None or step is None:
        return False
    # The numbers in `Disk 2:` and `Disk 1:` need not rise, so the next line goes on regardless.
    is_the_next_line = run.is_on_the_next_line and not run.introduction.is_a_label
    return step > last_step.number or (is_the_next_line and bool(last_step.word))


def _rank(run: Run, earlier: MoveList | None) -> Rank:
    introduction, step = run.introduction, run.first_step
    is_set_off = (run.bracket or step is not None) and not run.precedes_words
    if introduction.is_a_comment or (introduction.has_words and not is_set_off):
        return Rank.MENTIONED
    if _is_bracketed(run) or step in (0, 1) or introduction.is_a_label:
        return Rank.MARKED
    follows_a_break = earlier and (earlier.last.broken or earlier.last.broken_below)
    return Rank.REST if follows_a_break else Rank.LISTED


def _is_bracketed(run: Run) -> bool:
    """Round brackets about one move make an aside, and no list."""
    return run.bracket == "[" or (bool(run.bracket) and len(run.items) > 1)


def _precedence(found: MoveList) -> tuple[bool, int, Rank]:
    return not found.is_a_comment, -1 if found.tag is None else found.tag, found.rank


def _read_up_to_a_break(found: MoveList) -> None:
    found.broken = found.last.broken or found.last.broken_below
    if problem := problem_of_order(item.step for item in found.items):
        found.broken = Break(found.first.start, problem)
        return
    check, moves = StepCheck(), list[Any]()
    for item in found.items:
        if problem := check.problem(item.step, len(moves)):
            found.broken = Break(item.place, problem)
            break
        moves.append(item.move)
    found.moves = tuple(moves)
