"""Gathering a reply's tokens into runs: moves that nothing but signs and notes part."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from hanoi.notation._likeness import Likeness
from hanoi.notation._listing import HAS_CONTENT
from hanoi.notation._replies.introduction import NEARBY, Introduction, introduction_to
from hanoi.notation._scanner import Token
from hanoi.notation._steps import NUMBERED_CELL, StepNumber, step_in
from hanoi.notation._template import BRACKETS, Template
from hanoi.notation.vocabulary import UnreadableError

_DAMAGED_ITEMS = r"\s*+(?:[\[(]\s*+\d++ *+,|[\s\[\d]{0,20}+\Z)"  # after the bracket of `[[1, 0]`


class Place(NamedTuple):
    line: int
    start: int  # in the line, from 0


class Item(NamedTuple):
    move: Any
    place: Place
    step: StepNumber | None
    signs: list[Token]  # since the move before


class Break(NamedTuple):
    """Where reading had to stop, or what leaves a doubt, and why."""

    place: Place
    problem: str
    argument: str | None = None


@dataclass(eq=False)
class Run:
    start: Place
    end: Place
    introduction: Introduction
    bracket: str = ""
    caption: str | None = None  # that every move has
    is_on_the_next_line: bool = False  # after the run before
    has_notes: bool = False
    precedes_words: bool = False  # on its line, other than notes
    ends_in_dots: bool = False
    last_step: StepNumber | None = None
    items: list[Item] = field(default_factory=list)
    broken: Break | None = None
    broken_below: Break | None = None  # which does not count if the step numbers go on

    @property
    def first_step(self) -> int | None:
        step = self.items[0].step if self.items else None
        return step.number if step else None


class RunFinder:
    """Finds the runs of one reply. A gap is the tokens between one move and the next."""

    def __init__(self, template: Template, likeness: Likeness) -> None:
        self._template = template
        self._likeness = likeness
        self._latest_line = 0  # of a move

    def runs(self, tokens: Iterable[Token]) -> Iterator[Run]:
        run = None
        for gap, move in _gaps(tokens):
            if run and move and self._goes_on(run, gap):
                self._add(run, move, gap)
                continue
            if run:
                gap = gap if run.broken else self._end(run, gap)
                yield run
            opening = _opening_bracket(gap) if move else len(gap)
            yield from self._runs_within(gap[:opening])
            run = move and self._begin(gap, opening, move)

    # Beginning a run

    def _begin(self, gap: list[Token], opening: int, move: Token) -> Run:
        if opening < len(gap):
            run = self._empty_run(gap[opening], gap[:opening])
            if run.bracket == "[" or not run.introduction.has_words:  # no aside, and no face
                self._add(run, move, gap[opening + 1 :])
                return run
        run = self._empty_run(move, gap)
        run.caption = gap[-1].text if gap and gap[-1].kind == "caption" else None
        has_its_own_step = self._template.has_step or (run.caption and move.step)
        step = move.step if has_its_own_step else run.introduction.step
        self._add(run, move._replace(step=step), [])
        return run

    def _empty_run(self, first: Token, before: list[Token]) -> Run:
        return Run(
            _start_of(first),
            _end_of(first),
            introduction_to(first, before, opens_its_line=first.line > self._latest_line),
            bracket=first.text if first.kind == "open" else "",
            is_on_the_next_line=first.line == self._latest_line + 1,
        )

    def _runs_within(self, gap: list[Token]) -> Iterator[Run]:
        """Yield the moves of each comment, and a labelled list whose first item is no move."""
        for index, token in enumerate(gap):
            if token.kind == "comment":
                yield from self._run_in_a_comment(token)
            elif token.kind == "open" and _has_damaged_items(gap[index : index + 8]):
                run = self._empty_run(token, gap[max(index - NEARBY, 0) : index])
                if run.introduction.is_a_label:
                    inside = (each for each in gap[index + 1 : index + 8] if each.kind != "end")
                    run.broken = self._unreadable(next(inside, token))
                    yield run

    def _run_in_a_comment(self, comment: Token) -> Iterator[Run]:
        run = Run(_start_of(comment), _end_of(comment), Introduction(is_a_comment=True))
        for match in self._template.move.finditer(comment.line_text, comment.start):
            if move := self._template.read(match[0]):
                run.items.append(Item(move, Place(comment.line, match.start()), None, []))
        if run.items:
            yield run

    # Adding to it

    def _goes_on(self, run: Run, gap: list[Token]) -> bool:
        if run.broken:
            return False
        if not (gap or run.caption):
            return True
        if run.caption and gap and gap[-1].kind == "caption" and gap[-1].text == run.caption:
            goes_on = self._count_signs(run, gap) == len(gap) - 1
            if goes_on:
                run.introduction = run.introduction._replace(has_words=False)
            return goes_on
        if not run.bracket and run.introduction.has_words and any(map(_is_an_end, gap)):
            return False  # a sentence ends with its line
        goes_on = self._count_signs(run, gap) == len(gap) and not (run.caption and run.items[1:])
        if goes_on:
            run.caption = None
        return goes_on

    def _count_signs(self, run: Run, gap: list[Token]) -> int:
        """Count the first tokens of a gap, as far as a run goes on past them."""
        for count, token in enumerate(gap):
            is_passed = token.kind == "comment" and (run.bracket or token.line == gap[0].line)
            if not (is_passed or _is_a_sign(token)):
                return count
        return len(gap)

    def _add(self, run: Run, move: Token, signs: list[Token]) -> None:
        self._latest_line, run.end = move.line, _end_of(move)
        if isinstance(move.value, UnreadableError):
            place = Place(move.line, move.start + self._template.first_field_in(move.text))
            run.broken = Break(place, str(move.value), move.value.argument)
            return
        step = move.step
        for token in signs:
            run.has_notes |= token.kind == "note"
            step = step or (step_in(token.text) if token.kind == "text" else None)
        run.items.append(Item(move.value, _start_of(move), step, signs))
        run.last_step = step or run.last_step

    # Ending it

    def _end(self, run: Run, gap: list[Token]) -> list[Token]:
        """Settle how a run ends, and return the tokens that are left over."""
        if gap[0].kind == "chain":
            run.broken = self._unreadable(gap[0])
            return gap
        own = self._count_signs(run, gap)
        # A step number is a sign only before a move.
        stop = next((k for k, token in enumerate(gap[:own]) if _is_a_step_alone(token)), own)
        on_its_line = [token for token in gap[:stop] if token.line == gap[0].line]
        for token in on_its_line:
            run.has_notes |= token.kind == "note"
            run.ends_in_dots |= token.kind == "dots"
        rest = gap[stop:]
        if run.bracket and rest and rest[0].kind == "close":
            self._end_at_a_bracket(run, on_its_line, rest[0])
            return rest[1:]
        # A move in the last comment may correct the list or go on from it, so it is left over.
        its_own = list(takewhile(lambda token: not self._hides_a_move(token), on_its_line))
        run.end = _end_of(its_own[-1]) if its_own else _start_of(gap[0])
        if run.bracket:
            self._end_with_no_bracket(run, on_its_line, rest)
            return on_its_line[len(its_own) :] + rest
        if rest:
            self._end_bare(run, rest[0], rest[0].line - gap[0].line)
        return gap[len(its_own) :]

    def _hides_a_move(self, token: Token) -> bool:
        return token.kind == "comment" and self._template.move.search(token.text) is not None

    def _end_at_a_bracket(self, run: Run, on_its_line: list[Token], bracket: Token) -> None:
        run.end = _end_of(bracket)
        after = bracket.line_text[bracket.end : bracket.end + NEARBY]
        run.precedes_words = re.match(r"[^\w#/.<]*+\w", after) is not None
        if run.ends_in_dots and not has_dots(run.items[-1].signs):
            run.broken = self._unreadable(next(filter(_is_dots, on_its_line)))

    def _end_with_no_bracket(self, run: Run, on_its_line: list[Token], rest: list[Token]) -> None:
        closing = BRACKETS[run.bracket]
        remarks = "".join(token.text for token in on_its_line if token.kind in ("note", "comment"))
        is_unmatched = remarks.count(closing) > remarks.count(run.bracket)
        if not (is_unmatched and remarks.rstrip().endswith(closing)):  # as `# the last]` is
            never_closed = Break(run.start, "this bracket is never closed")
            run.broken = self._unreadable(rest[0]) if rest else never_closed

    def _end_bare(self, run: Run, stop: Token, line_breaks: int) -> None:
        rest = "" if stop.kind in ("comment", "section") else _rest_of_line(stop)
        is_damaged = _is_dots(stop) or (line_breaks < 2 and self._likeness.is_part_of_a_move(rest))
        if line_breaks:
            run.broken_below = self._unreadable(stop) if is_damaged else None
        elif is_damaged and not run.introduction.has_words:
            run.broken = self._unreadable(stop)
        else:
            run.precedes_words = re.search(r"[\w)]", rest) is not None

    def _unreadable(self, token: Token) -> Break:
        return Break(_start_of(token), self._template.cannot_read(_rest_of_line(token)))


def has_dots(signs: list[Token]) -> bool:
    return any(map(_is_dots, signs))


def _gaps(tokens: Iterable[Token]) -> Iterator[tuple[list[Token], Token | None]]:
    """Yield each gap with the move that ends it, and then the last with none."""
    gap: list[Token] = []
    for token in tokens:
        if token.kind == "move":
            yield gap, token
            gap = []
        elif token.kind != "wrap":
            gap.append(token)
    yield gap, None


def _opening_bracket(gap: list[Token]) -> int:
    """Return the index of a bracket that only signs and comments follow, or the gap's length."""
    for index in reversed(range(len(gap))):
        token = gap[index]
        if token.kind == "open":
            return index
        if not (token.kind == "comment" or _is_a_sign(token)):
            break
    return len(gap)


def _has_damaged_items(from_a_bracket: list[Token]) -> bool:
    inside = "".join(token.text for token in from_a_bracket[1:])
    is_cut_off = all(token.kind != "close" for token in from_a_bracket) and len(from_a_bracket) < 8
    found = re.match(_DAMAGED_ITEMS, inside)
    return bool(found and (found[0].endswith(",") or is_cut_off))


def _is_a_sign(token: Token) -> bool:
    match token.kind:
        case "end" | "note" | "divider" | "tag":
            return True
        case "dots":
            return bool(token.value)
        case "text" | "comment":
            return not HAS_CONTENT.search(token.text) or _is_a_step_alone(token)
    return False


def _is_a_step_alone(token: Token) -> bool:
    """Whether a token is a line such as `Step 2:`."""
    is_short = token.kind == "text" and len(token.line_text) < NEARBY
    return is_short and bool(re.fullmatch(NUMBERED_CELL, token.line_text))


def _is_an_end(token: Token) -> bool:
    return token.kind == "end"


def _is_dots(token: Token) -> bool:
    return token.kind == "dots"


def _start_of(token: Token) -> Place:
    return Place(token.line, token.start)


def _end_of(token: Token) -> Place:
    return Place(token.line, token.end)


def _rest_of_line(token: Token) -> str:
    """Return the text from a token on, as far as any tag."""
    return re.split(r"</?\w++>", token.line_text[token.start : token.start + NEARBY])[0]
