"""Asking the puzzle whether a reply, read in some other way, would solve it.

Each question plays the moves a fixed number of times, so the time is linear in the reply.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from hanoi.checking.replay import Replay, replay
from hanoi.model.rules import Rules, rules_reversed
from hanoi.model.state import State
from hanoi.notation._replies.lists import MoveList, Rank, style_of
from hanoi.notation._replies.reply import Reply
from hanoi.notation._replies.runs import Item, Run


class Puzzle(NamedTuple):
    start: State
    goal: State
    rules: Rules

    def is_solved_by(self, items: Sequence[Item]) -> bool:
        return bool(items) and self.goal in self.states_after([items])

    def states_after(self, parts: Iterable[Sequence[Item]]) -> list[State]:
        """Return the position after each part, as far as the moves are legal."""
        moves = ((item.move for item in part) for part in parts)
        return list(_played(moves, self.start, self.rules))

    def states_before(self, parts: Sequence[Sequence[Item]]) -> list[State]:
        """Return where each part must begin for the last to end on the goal, from the last back."""
        moves = ((_undone(item.move) for item in reversed(part)) for part in reversed(parts))
        return list(_played(moves, self.goal, rules_reversed(self.rules)))

    def are_one_move_apart(self, before: State, after: State) -> bool:
        pairs = zip(before.positions, after.positions, strict=True)
        changes = [(disk, *pegs) for disk, pegs in enumerate(pairs) if pegs[0] != pegs[1]]
        return len(changes) == 1 and not _play(changes, before, self.rules).faults


def other_reading(reply: Reply, puzzle: Puzzle) -> str | None:
    """Return the end of "The answer fails, but ...", if some other reading solves the puzzle."""
    ways = chain(_another_list(reply, puzzle), _lists_joined(reply, puzzle))
    if reply.answer:
        amended = _one_move_more, _one_move_less, _by_step_numbers
        ways = chain(ways, *(way(reply, reply.answer, puzzle) for way in amended))
    return next(ways, None)


def _another_list(reply: Reply, puzzle: Puzzle) -> Iterator[str]:
    for found in reply.lists:
        if found is not reply.answer and puzzle.is_solved_by(found.items):
            yield f"the list on line {found.line} solves the puzzle"


def _lists_joined(reply: Reply, puzzle: Puzzle) -> Iterator[str]:
    """The last few, or the first few; with the moves of prose and headings, and without."""

    def together(first: Item, last: Item) -> str:
        return f"the moves from line {first.place.line} to line {last.place.line} solve the puzzle"

    for runs in reply.runs, _listed_runs(reply):
        parts = list(_paragraphs(runs))
        if puzzle.start in (states := puzzle.states_before(parts)):
            yield together(parts[-1 - states.index(puzzle.start)][0], parts[-1][-1])
        if puzzle.goal in (states := puzzle.states_after(parts)):
            yield together(parts[0][0], parts[states.index(puzzle.goal)][-1])


def _one_move_more(reply: Reply, answer: MoveList, puzzle: Puzzle) -> Iterator[str]:
    """Where words stand before, after or among the moves, they may be a move in other words."""
    for runs in answer.runs, _listed_runs(reply):
        parts = [run.items for run in runs]
        before = [puzzle.start, *puzzle.states_after(parts)]
        after = [puzzle.goal, *puzzle.states_before(parts)]
        for count, state in enumerate(before if runs else ()):
            rest = len(runs) - count
            if 0 < count < len(runs) and _are_consecutive(runs[count - 1], runs[count]):
                continue
            if rest < len(after) and puzzle.are_one_move_apart(state, after[rest]):
                line = reply.words_below(runs[count - 1]) if count else reply.words_above(runs[0])
                if line:
                    yield f"it would be right if line {line} is one more move, in other words"


def _one_move_less(_: Reply, answer: MoveList, puzzle: Puzzle) -> Iterator[str]:
    """Outside brackets, a move may be a title or a summary, unless it is one of the steps."""
    items = answer.items
    if answer.is_bracketed:
        return
    for extra, others in (items[0], items[1:]), (items[-1], items[:-1]):
        if extra.step is None and puzzle.is_solved_by(others):
            yield f"it would be right without the move on line {extra.place.line}"


def _by_step_numbers(reply: Reply, answer: MoveList, puzzle: Puzzle) -> Iterator[str]:
    """A handout may be in columns, and a step may be given again to mend it."""
    runs = (run for run in reply.runs if style_of(run) == style_of(answer.last))
    latest = {item.step: item for run in runs for item in run.items if item.step is not None}
    if puzzle.is_solved_by([latest[step] for step in sorted(latest)]):
        yield "the last move given for each step, in the order of their numbers, solves the puzzle"


def _are_consecutive(run: Run, following: Run) -> bool:
    return run.last_step is not None and following.first_step == run.last_step.number + 1


def _listed_runs(reply: Reply) -> list[Run]:
    return [run for found in reply.lists if found.rank > Rank.MENTIONED for run in found.runs]


def _paragraphs(runs: list[Run]) -> Iterator[list[Item]]:
    """Cut runs at each blank line and step 1, which may part two lists."""
    for run in runs:
        paragraph: list[Item] = []
        for item in run.items:
            is_the_first_step = item.step is not None and item.step.number == 1
            follows_a_blank_line = sum(sign.kind == "end" for sign in item.signs) > 1
            if paragraph and (is_the_first_step or follows_a_blank_line) and not run.bracket:
                yield paragraph
                paragraph = []
            paragraph.append(item)
        if paragraph:
            yield paragraph


def _played(parts: Iterable[Iterable[Any]], state: State, rules: Rules) -> Iterator[State]:
    for moves in parts:
        play = _play(moves, state, rules)
        if play.faults:
            return
        state = play.state
        yield state


def _play(moves: Iterable[Any], state: State, rules: Rules) -> Replay:
    return replay(moves, state, rules, skips=False, records=False)


def _undone(move: tuple[int, ...]) -> tuple[int, ...]:
    *disk, source, target = move
    return *disk, target, source
