"""One reply: its lists, the text around them, and the readings that users get."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

from hanoi.model.errors import ParseError
from hanoi.model.messages import show
from hanoi.notation._english import ANSWER
from hanoi.notation._likeness import Likeness
from hanoi.notation._listing import HAS_CONTENT
from hanoi.notation._positions import without_positions
from hanoi.notation._replies.lists import MoveList, chosen, grouped
from hanoi.notation._replies.runs import Break, Place, Run, RunFinder
from hanoi.notation._scanner import FENCE, Scanner
from hanoi.notation.lines import encoding_error
from hanoi.notation.reading import Reading

_ANSWER_TAG = rf"(?i:</?{ANSWER}>)"


class Reply:
    def __init__(self, lines: list[str], scanner: Scanner, likeness: Likeness) -> None:
        self.lines = lines
        self.likeness = likeness
        self.template = scanner.template
        self._scanned = without_positions("\n".join(lines), self.template).split("\n")
        tokens = scanner.all_tokens(enumerate(self._scanned, 1))
        self.runs = list(RunFinder(self.template, likeness).runs(tokens))
        self.end = Place(len(self._scanned), len(self._scanned[-1]))
        self._tags = list(self.places_of(_ANSWER_TAG))
        self.lists = grouped(self.runs, self._tag_around)
        self.answer = chosen(self.lists)

    def _tag_around(self, run: Run) -> int | None:
        latest = bisect_right(self._tags, run.start, key=lambda tag: tag[0]) - 1
        return latest if latest >= 0 and "/" not in self._tags[latest][1] else None

    # Readings

    def final_answer(self, doubt: Break | None) -> Reading[Any]:
        every_line = range(1, len(self.lines) + 1)
        if self.answer:
            return self._reading(self.answer, every_line, doubt)
        problem = f"found no list of moves such as {show(self.template.example())}"
        undecoded = next(filter(None, map(encoding_error, every_line, self.lines)), None)
        error = undecoded or ParseError(problem, max(every_line, default=1), 1)
        return Reading((), (), self._with_content(every_line), error)

    def readings(self) -> Iterator[Reading[Any]]:
        above = 0
        for found in self.lists:
            last = len(self.lines) if found is self.lists[-1] else found.last.end.line
            yield self._reading(found, range(above + 1, last + 1), None)
            above = max(above, last)

    def _reading(self, found: MoveList, span: range, doubt: Break | None) -> Reading[Any]:
        """Return a list's reading, with the skipped lines among these."""
        lines = tuple(item.place.line for item in found.items[: len(found.moves)])
        error = _error_at(found.broken) if found.broken else None
        used = {*lines, error and error.line}
        skipped = self._with_content(line for line in span if line not in used)
        if doubt and not error:
            error = _error_at(Break(doubt.place, f"the answer is in doubt: {doubt.problem}"))
            error.doubtful = True
        return Reading(found.moves, lines, skipped, error)

    def _with_content(self, numbers: Iterable[int]) -> tuple[tuple[int, str], ...]:
        lines = ((number, self.lines[number - 1]) for number in numbers)
        return tuple((number, text) for number, text in lines if HAS_CONTENT.search(text))

    # The text, less its positions

    def places_of(self, tag: str) -> Iterator[tuple[Place, str]]:
        for line, text in enumerate(self._scanned, 1):
            if "<" in text:
                yield from ((Place(line, at.start()), at[0]) for at in re.finditer(tag, text))

    def text_between(self, start: Place, end: Place) -> str:
        if start.line == end.line:
            return self._scanned[start.line - 1][start.start : end.start]
        first, *others, last = self._scanned[start.line - 1 : end.line]
        return "\n".join([first[start.start :], *others, last[: end.start]])

    def text_above(self, run: Run) -> str:
        """Return the text since any earlier move, tag or code fence."""
        index = self._index(run)
        text = self.text_between(self.runs[index - 1].end if index else Place(1, 0), run.start)
        return re.split(rf"(?m){_ANSWER_TAG}|{FENCE}", text)[-1]

    def text_below(self, run: Run) -> str:
        following = self._index(run) + 1
        end = self.runs[following].start if following < len(self.runs) else self.end
        return re.split(_ANSWER_TAG, self.text_between(run.end, end))[0]

    def words_above(self, run: Run) -> int | None:
        """Return the line of the nearest words above a run, unless they are its label."""
        text = "" if run.introduction.is_a_label else self.text_above(run)
        length = len(re.sub(r"[\W\d_]", " ", text).rstrip())
        return run.start.line - text.count("\n", length) if length else None

    def words_below(self, run: Run) -> int | None:
        """Return the line of the nearest words, or damaged move, below a run."""
        found = HAS_CONTENT.search(text := self.text_below(run))
        return run.end.line + text.count("\n", 0, found.start()) if found else None

    def _index(self, run: Run) -> int:
        return bisect_right(self.runs, run.start, key=lambda each: each.start) - 1


def _error_at(broken: Break) -> ParseError:
    return ParseError(broken.problem, broken.place.line, broken.place.start + 1, broken.argument)
