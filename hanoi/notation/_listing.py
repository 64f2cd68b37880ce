"""Reading one list of moves: text above and below them is skipped, and none between."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import chain, tee
from typing import Any, TypeAlias

from hanoi.model.errors import ParseError
from hanoi.model.messages import counted, show
from hanoi.notation._likeness import Likeness
from hanoi.notation._positions import without_positions
from hanoi.notation._scanner import LONGEST_CACHED_LINE, Scanner, Token
from hanoi.notation._steps import StepCheck, problem_of_order
from hanoi.notation.lines import Lines, encoding_error
from hanoi.notation.reading import Reading
from hanoi.notation.vocabulary import UnreadableError

OnSkip: TypeAlias = Callable[[int, str], object]

HAS_CONTENT = re.compile(r"[^\W_]")
_DEEPEST_NESTING = 4


class Listing:
    """Reads one list. ``preset_for`` may name a better way to read an unreadable line."""

    def __init__(
        self,
        scanner: Scanner,
        likeness: Likeness,
        on_skip: OnSkip | None = None,
        preset_for: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        self._scanner = scanner
        self._likeness = likeness
        self._on_skip = on_skip
        self._preset_for = preset_for

        # The moves so far.
        self._count = 0
        self.line = 0  # of the latest
        self._caption: Token | None = None  # of the latest, if every move has one
        self._steps = StepCheck()
        self._last_dotted_move = -1  # the number of the latest that dots touch
        self._brackets: list[Token] = []  # those still open around them

        # An error if another move comes.
        self._ending: Token | None = None  # the text or bracket that ended the moves
        self._dots: Token | None = None  # after the latest move, but not after the one before
        self._closing_sentence: ParseError | None = None  # which is a doubt even if none comes

        # Judged at the end of the line, or of the text.
        self._text: Token | None = None  # where the text on this line begins
        self._first_title: Token | None = None  # the error, if there are no moves
        self._bare_counts: dict[int, Token] = {}  # lone numbers, which must count the moves

    def read(self, lines: Lines) -> Reading[Any]:
        moves, places, failure = [], [], None
        skipped: dict[int, str] = {}
        self._on_skip = skipped.__setitem__
        try:
            for move in self.moves(lines):
                moves.append(move)
                places.append(self.line)
        except ParseError as error:
            failure = error.with_traceback(None)  # which would keep the whole text alive
            skipped.pop(error.line, None)
        return Reading(tuple(moves), tuple(places), tuple(skipped.items()), failure)

    def moves(self, lines: Lines) -> Iterator[Any]:
        (lines,) = tee(lines, 1)
        template, lone_move = self._scanner.template, self._scanner.lone_move
        read, steps, is_plain = template.read, self._steps, False
        for line, text in lines:
            # The commonest lines are tried inline, as a call takes as long as reading one.
            digits, _, rest = text.partition(". ")
            if not digits.isdecimal():
                digits, rest = "", text
            move = len(text) < LONGEST_CACHED_LINE and read(rest)
            if not move:
                move, digits = lone_move(text)
            if move and is_plain and (not digits or 0 < int(digits) <= steps.first + self._count):
                self._count += 1
                self.line = line
                yield move
                continue
            yield from self._take(self._scanner.tokens(line, text, lines), lines)
            is_plain = not (template.has_step or self._needs_every_token())
        self._finish()

    def _needs_every_token(self) -> bool:
        may_have_ended = self._ending or self._dots or self._closing_sentence
        return bool(may_have_ended or self._caption or not self._count)

    def _take(self, tokens: Iterable[Token], following: Lines) -> Iterator[Any]:
        for token in tokens:
            if token.kind in ("end", "wrap"):
                self._end_line(token)
            elif self._text or self._closing_sentence:
                pass  # a line with text on it is judged as a whole, at its end
            elif token.kind == "move":
                if token.step and not self._count:
                    self._check_the_order(token, following)
                yield self._checked_move(token)
            else:
                self._take_other(token, following)

    def _check_the_order(self, first: Token, following: Lines) -> None:
        """Look ahead, since the first move of a list in reverse would only be illegal."""
        tokens = self._scanner.all_tokens(chain([(first.line, first.line_text)], copy(following)))
        if problem := problem_of_order(token.step for token in tokens if token.kind == "move"):
            raise _error_at(first, problem)

    def _take_other(self, token: Token, following: Lines) -> None:
        match token.kind:
            case "divider" | "tag":
                pass
            case "section":
                self._ending = self._ending or (token if self._count else None)
            case "caption" if self._is_repeated(token, following):
                self._caption = token
            case "label" if not self._count:
                pass
            case "comment":
                self._take_comment(token)
            case "open" if self._may_open_a_bracket():
                self._brackets.append(token)
            case "close" if self._dots:
                self._text = self._dots
            case "close" if self._brackets:
                self._brackets.pop()
                self._ending = token
            case "dots" if token.value:
                self._dots = None if self._last_dotted_move == self._count - 1 else token
                self._last_dotted_move = self._count
            case _:
                self._text = token

    def _may_open_a_bracket(self) -> bool:
        return not self._count and len(self._brackets) < _DEEPEST_NESTING

    def _is_repeated(self, caption: Token, following: Lines) -> bool:
        """Whether the move before has this caption, or if there is none, the move after."""
        other = self._caption
        if not self._count:
            tokens = self._scanner.all_tokens(copy(following))
            other = next((token for token in tokens if token.kind in ("move", "caption")), None)
        return other is not None and other.text == caption.text

    def _checked_move(self, move: Token) -> Any:
        if self._ending:
            between = show(_rest_of_line(self._ending))
            raise _error_at(self._ending, f"{between} stands between moves")
        if self._caption and not self.line < self._caption.line == move.line:
            raise _error_at(move, f"this move lacks the {show(self._caption.text)} of the others")
        # Dots are only punctuation where the next move has them too, or has the next number.
        has_dots = move.line_text.startswith(("..", "…"), move.end)
        is_the_next = move.step is not None and move.step.number == self._count + 1
        if self._dots and not (has_dots or is_the_next):
            raise _error_at(self._dots, "these dots may stand for moves that are left out")
        if problem := self._steps.problem(move.step, self._count):
            raise _error_at(move, problem)
        if isinstance(move.value, UnreadableError):
            first_field = self._scanner.template.first_field_in(move.text)
            raise move.value.at(move.line, move.start + first_field + 1)
        self._count, self.line, self._dots = self._count + 1, move.line, None
        return move.value

    def _take_comment(self, comment: Token) -> None:
        """Look out for a step number, such as ``#2``, whose move cannot be read."""
        next_step = rf"#{self._count + 1}\b"
        if re.match(next_step, comment.text) and re.match(r"\s*#\d", comment.line_text):
            self._text = comment if self.line == comment.line else None
        if re.match(r"# ?\d", comment.text) and self._scanner.template.move.search(comment.text):
            self._first_title = self._first_title or comment  # commented out, unless all are

    def _end_line(self, end: Token) -> None:
        text, self._text = self._text, None
        if text and text.line == self.line:
            raise self._unreadable(text)
        if self._closing_sentence and self._scanner.template.move.search(end.line_text):
            raise self._closing_sentence
        if text:
            self._judge_text(text)
        if self._on_skip and (text or (not end.value and HAS_CONTENT.search(end.line_text))):
            self._on_skip(end.line, end.line_text)

    def _judge_text(self, text: Token) -> None:
        """Take note of a line of text, or raise if a move may be lost."""
        line = text.line_text
        while self._brackets and self._brackets[-1].line == text.line:
            self._brackets.pop()
        if count := re.fullmatch(r"\s*+([0-9]{1,18})\s*+", line):
            # It may be a move cut short, unless it is the count. Of two, one is surely wrong.
            may_be_cut_short = any(map(str.isdigit, self._scanner.template.first_characters))
            if may_be_cut_short and len(self._bare_counts) < 2:
                self._bare_counts.setdefault(int(count[1]), text)
        elif self._leaves_moves_out(line) or self._likeness.could_be_a_move(line):
            if not (self._count and self._likeness.could_be_a_sentence(line)):
                raise self._unreadable(text)
            self._closing_sentence = self._unreadable(text)
        else:
            self._first_title = self._first_title or text
        if self._count:
            self._ending = self._ending or text

    def _leaves_moves_out(self, line: str) -> bool:
        """Whether text after the moves is inside their brackets, or is like `... and so on`."""
        if not self._count or self._ending:
            return False
        return bool(self._brackets or re.match(r"\W{0,9}?(?:\. ?\.|…)[.…]*+(?![A-Z])", line))

    def _finish(self) -> None:
        if self._closing_sentence:
            self._closing_sentence.doubtful = True
            raise self._closing_sentence
        if unread := self._text or (None if self._count else self._first_title):
            raise self._unreadable(unread)
        if self._brackets:
            raise _error_at(self._brackets[0], "this bracket is never closed")
        for count, token in self._bare_counts.items():
            if count != self._count:
                example = show(self._scanner.template.example())
                moves = counted(self._count, "move")
                problem = f"{count} is not a whole move such as {example}, nor a count of the "
                raise _error_at(token, f"{problem}{moves} in the text")

    def _unreadable(self, token: Token) -> ParseError:
        problem = self._scanner.template.cannot_read(_rest_of_line(token))
        undecoded = encoding_error(token.line, token.line_text)
        return undecoded or _error_at(token, problem, self._preset_for(token.line_text))


def moves_in_prose(
    scanner: Scanner, lines: Lines, on_skip: OnSkip | None
) -> Iterator[tuple[int, Any]]:
    """Yield every move in free text, after its line, and skip all else."""
    template, (lines,) = scanner.template, tee(lines, 1)
    for line, text in lines:
        lone_move, _ = scanner.lone_move(text)
        if lone_move:
            yield line, lone_move
            continue
        searched = without_positions(text, template) if template.looks_like_a_stack else text
        for token in scanner.tokens(line, searched, lines):
            if token.kind == "move":
                if template.runs_on(token.line_text, token.end):
                    move = show(token.text.strip())
                    raise _error_at(token, f"{move} runs on into a chain, which is ambiguous")
                if isinstance(token.value, UnreadableError):
                    raise token.value.at(token.line, token.start + 1)
                yield token.line, token.value
            elif on_skip and token.value is False:
                skipped = text if token.line == line else token.line_text
                if HAS_CONTENT.search(skipped):
                    on_skip(token.line, skipped)


def _error_at(token: Token, problem: str, preset: str | None = None) -> ParseError:
    return ParseError(problem, token.line, token.start + 1, preset=preset)


def _rest_of_line(token: Token) -> str:
    return token.line_text[token.start : token.start + 200]
