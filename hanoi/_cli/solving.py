"""The commands that print moves, counts and positions."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import TypeVar

import hanoi
from hanoi import Move, Solution
from hanoi._cli.options import SharedOptions
from hanoi._cli.terminal import Outcome, Progress, lines, warn
from hanoi.entry.towers import is_proved_without_search
from hanoi.notation import Notation, write_csv

_Answer = TypeVar("_Answer")

_MOVES_PER_WRITE = 8192


def solve(arguments: Namespace, options: SharedOptions) -> Outcome:
    return _listing(tower_solution(arguments.n, arguments, options), options)


def path(arguments: Namespace, options: SharedOptions) -> Outcome:
    return _listing(path_solution(arguments.start, arguments.goal, options), options)


def count(arguments: Namespace, options: SharedOptions) -> Outcome:
    return lines(_ask(hanoi.move_count, arguments.n, arguments, options))


def move(arguments: Namespace, options: SharedOptions) -> Outcome:
    found = _ask(partial(hanoi.nth_move, arguments.i), arguments.n, arguments, options)
    if options.is_csv:
        return _listing([found], options)
    template = options.notation.template.replace("{step}", str(arguments.i))
    return lines(Notation(template, **options.numbering).format(found))


def state(arguments: Namespace, options: SharedOptions) -> Outcome:
    found = _ask(partial(hanoi.state_after, arguments.i), arguments.n, arguments, options)
    return lines(options.notation.format_state(found))


def tower_solution(n: int, arguments: Namespace, options: SharedOptions) -> Solution:
    return _ask(hanoi.solve, n, arguments, options)


def _ask(
    call: Callable[..., _Answer], n: int, arguments: Namespace, options: SharedOptions
) -> _Answer:
    """Ask about a tower's solution, and warn if it had to do without a proof."""
    tower, search = options.tower(), not arguments.no_search
    answer = call(
        n, **tower._asdict(), budget=options.budget, search=search, thorough=arguments.thorough
    )
    if not search and not is_proved_without_search(n, *tower):
        warn("this solution is not proved shortest")
    return answer


def path_solution(start_text: str, goal_text: str, options: SharedOptions) -> Solution:
    start, goal = options.state("START", start_text), options.state("GOAL", goal_text)
    return hanoi.shortest_path(start, goal, rules=options.rules(start), budget=options.budget)


def _listing(moves: Iterable[Move], options: SharedOptions) -> Outcome:
    output = _CountedOutput(options.progress)
    if options.is_csv:
        return Outcome(partial(write_csv, moves, output, **options.numbering))

    def write() -> None:
        texts = options.notation.format_all(moves)
        while batch := list(islice(texts, _MOVES_PER_WRITE)):
            output.write("\n".join(batch) + "\n")

    return Outcome(write)


class _CountedOutput:
    """Standard output, which shows progress unless the lines themselves can be seen."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._lines = 0

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        if self._progress.enabled and not sys.stdout.isatty():
            self._lines += text.count("\n")
            self._progress.show(f"{self._lines:,} lines written")
