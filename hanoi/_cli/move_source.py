"""The moves in a file, for ``verify``."""

from argparse import Namespace
from array import array
from collections.abc import Iterator
from functools import partial
from itertools import starmap
from typing import Any, TextIO

from hanoi import ParseError, Rules, State
from hanoi._cli.options import SharedOptions
from hanoi.notation import Judgement, located
from hanoi.notation.lines import encoding_error

_LINES_PER_UPDATE = 1 << 14
_LINES_KEPT, _CHARACTERS_KEPT = 100, 10_000  # to give advice on a file that begins badly
_LONGEST_READ = 1 << 27  # past the library's limit, so that it is the one to refuse a line


class MoveSource:
    """Streams the moves. An unreadable line ends them, and is kept for the caller to judge."""

    def __init__(self, file: TextIO, arguments: Namespace, options: SharedOptions) -> None:
        self.skipped: list[tuple[int, str]] = []
        self.error: ParseError | None = None
        self._arguments = arguments
        self._options = options
        self._lines = self._with_progress(file)
        self._first_lines: list[str] = []
        # Only the latest move can be illegal, unless play goes on past such moves.
        self._lines_of_moves = array("Q")

    def moves(self) -> Iterator[Any]:
        reader = located.in_prose if self._arguments.extract else located.in_a_listing
        if self._options.is_csv:
            reader = partial(located.in_a_table, columns=self._arguments.columns)
        try:
            for line, move in reader(self._lines, self._options.notation, self._skip):
                if self._lines_of_moves and not self._arguments.skip_illegal:
                    self._lines_of_moves.pop()
                self._lines_of_moves.append(line)
                yield move
        except ParseError as error:
            self.error = error
        if self._arguments.extract and not self._lines_of_moves:
            undecoded = filter(None, starmap(encoding_error, self.skipped))
            self.error = self.error or next(undecoded, None)

    def judge(self, start: State, goal: State, rules: Rules) -> Judgement[Any]:
        judgement = self._options.notation.judge(self._lines, start, goal, rules=rules)
        self.skipped, self.error = list(judgement.reading.skipped), judgement.reading.error
        self._lines_of_moves.extend(judgement.reading.lines)
        return judgement

    def line_of(self, number: int) -> int:
        """Return the line of an illegal move."""
        return self._lines_of_moves[min(number, len(self._lines_of_moves)) - 1]

    def stopped_before_a_move(self) -> bool:
        """Whether reading stopped at text that has a move later on its line, as a prompt has."""
        error = self.error
        if not error or self._options.is_csv or self._arguments.final:
            return False
        text = "".join(self._first_lines[error.line - 1 : error.line])
        try:
            return any(self._options.notation.extract(text[error.column - 1 :]))
        except ParseError:
            return False

    def _skip(self, line: int, text: str) -> None:
        self.skipped.append((line, text))

    def _with_progress(self, file: TextIO) -> Iterator[str]:
        for count, text in enumerate(iter(partial(file.readline, _LONGEST_READ), ""), 1):
            if count % _LINES_PER_UPDATE == 0:
                self._options.progress.show(f"{count:,} lines read")
            if count <= _LINES_KEPT:
                self._first_lines.append(text[:_CHARACTERS_KEPT])
            yield text
