"""``Notation``, and the presets."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from string import ascii_uppercase
from typing import Generic, SupportsIndex

from hanoi.checking.feedback import feedback
from hanoi.checking.grading import Grade
from hanoi.checking.verdict import Verdict, verify
from hanoi.model import require
from hanoi.model.errors import IllegalMoveError, ParseError
from hanoi.model.legality import explanation
from hanoi.model.messages import show
from hanoi.model.move import Move, MoveLike
from hanoi.model.problem import checked_task
from hanoi.model.rules import Rules
from hanoi.model.state import State
from hanoi.notation._likeness import Likeness
from hanoi.notation._listing import Listing, OnSkip, moves_in_prose
from hanoi.notation._replies.doubts import doubt_in
from hanoi.notation._replies.judging import judgement_on
from hanoi.notation._replies.other_readings import Puzzle
from hanoi.notation._replies.reply import Reply
from hanoi.notation._scanner import Scanner
from hanoi.notation._state_reading import StateReader
from hanoi.notation._template import Template
from hanoi.notation.judgement import Judgement
from hanoi.notation.lines import lines_of
from hanoi.notation.reading import Read_co, Reading
from hanoi.notation.vocabulary import Vocabulary, checked_moves


@dataclass(frozen=True, init=False)
class Notation(Generic[Read_co]):
    """One way to write a move, which both writes and reads it.

    With ``{disk}`` it reads a :class:`~hanoi.Move`, and without, a ``(source, target)`` pair. The
    presets tell a type checker which; for your own, write ``Notation[Move](...)``.

    :param template: text with ``{source}`` and ``{target}`` and, optionally, ``{disk}``;
        ``{step}``, the move's number; and :ref:`{words} <words>`, for text that is passed over.
        Other braces are literal, and may be doubled as for ``str.format``.
    :raises ValueError: if what the template writes could not be read back.

    >>> words = hanoi.notation.Notation(
    ...     "disk {disk} from {source} to {target}",
    ...     first_disk=1,
    ...     peg_names=["Left", "Middle", "Right"],
    ... )
    >>> words.format(Move(0, 0, 1))
    'disk 1 from Left to Middle'
    """

    template: str
    """The text of a move, with its fields."""
    first_disk: int
    """The number of the smallest disk."""
    first_peg: int
    """The number of the first peg."""
    peg_names: tuple[str, ...] | None
    """The names of the pegs, or ``None`` if they are numbered."""

    def __init__(
        self,
        template: str,
        *,
        first_disk: SupportsIndex = 0,
        first_peg: SupportsIndex = 0,
        peg_names: Iterable[str] | None = None,
    ) -> None:
        numbering = Vocabulary(first_disk, first_peg, peg_names)
        compiled = Template(require.instance("template", template, str), numbering)
        scanner, likeness = Scanner(compiled), Likeness(compiled)
        self._numbering: Vocabulary
        self._template: Template
        self._scanner: Scanner
        self._prose_scanner: Scanner
        self._likeness: Likeness
        vars(self).update(
            template=template,
            first_disk=numbering.first_disk,
            first_peg=numbering.first_peg,
            peg_names=numbering.peg_names,
            _numbering=numbering,
            _template=compiled,
            _scanner=scanner,
            _prose_scanner=Scanner(compiled, prose=True),
            _likeness=likeness,
        )
        # Refuse now, not in the middle of a file, a template that cannot read what it writes.
        # Names of one character each are all alike in that.
        names = self.peg_names or ()
        pegs = range(len(names) if any(len(name) > 1 for name in names) else 2)
        for source, target in product(pegs, repeat=2):
            compiled.write(Move(10, source, target))

    def format(self, move: MoveLike) -> str:
        """Return a move as text. :meth:`format_all` is faster for many, and :meth:`read` its
        inverse.

        :param move: a ``Move``, ``(disk, source, target)`` or ``(source, target)``.
        :raises ValueError: if the text would not read back, or the template has ``{step}`` or
            ``{words}``.

        >>> hanoi.notation.SENTENCE.format(Move(0, 0, 2))
        'Move disk 1 from Peg 1 to Peg 3'
        """
        self._template.require_writable()
        if self._template.has_step:
            raise ValueError("one move has no number to give for {step}; use format_all(moves)")
        return self._template.write(require.move(move))

    def format_all(self, moves: Iterable[MoveLike]) -> Iterator[str]:
        """Return an iterator of the text of each move, with ``{step}`` counted from 1.

        Each distinct move is written only once. :meth:`read` is its inverse.

        :raises ValueError: if the template has ``{words}``, or at a move that would not read back.

        >>> numbered = hanoi.notation.Notation("{step}. {source} -> {target}", first_peg=1)
        >>> list(numbered.format_all(solve(2)))
        ['1. 1 -> 2', '2. 1 -> 3', '3. 2 -> 3']
        """
        self._template.require_writable()
        texts = map(self._template.write, checked_moves(moves))
        if not self._template.has_step:
            return texts
        return (text.replace("\n", str(step)) for step, text in enumerate(texts, 1))

    def read(self, text: str | Iterable[str]) -> Reading[Read_co]:
        r"""Return the moves of a listing, with the skipped lines and the first error.

        Nothing in the text makes it raise. It takes linear time. :meth:`parse` is its streaming
        twin.

        :param text: a ``str``, or an iterable of lines such as an open file.

        >>> reading = hanoi.notation.LETTERS.read("1. A -> B\n2. A -> C\n...")
        >>> reading.moves, reading.error.line
        (((0, 1), (0, 2)), 3)
        """
        return self._listing(None).read(lines_of(text, for_a_reading=True))

    def lists(self, text: str | Iterable[str]) -> tuple[Reading[Read_co], ...]:
        r"""Return every list of moves in a reply, in order, drafts and mentions included.

        Each reading has the skipped lines since the list before, and the last also those after it.
        Nothing in the text makes it raise. It takes linear time. :meth:`final_answer` chooses one.

        :param text: a ``str``, or an iterable of lines such as an open file.

        >>> reply = "Free the big one.\nA -> B\nNow it can go.\nA -> C\nB -> C"
        >>> [part.moves for part in hanoi.notation.LETTERS.lists(reply)]
        [((0, 1),), ((0, 2), (1, 2))]
        """
        try:
            return tuple(self._reply(text).readings())
        except ParseError as too_long:
            return (Reading((), (), (), too_long),)

    def final_answer(self, text: str | Iterable[str]) -> Reading[Read_co]:
        r"""Return the list of moves that a reply gives as its answer, by :ref:`its layout
        <final-answer>`.

        If that list is broken, or there is none, the reading has an error. If something else may be
        part of it or may take its place, it keeps its moves and has an error that is ``doubtful``.
        It takes linear time. To score a reply, use :meth:`judge`.

        :param text: a ``str``, or an iterable of lines such as an open file.

        >>> reply = "Try moves = [[1, 0, 1]]\nNo: moves = [[1, 0, 2]]\nEnd: [[], [], [1]]"
        >>> hanoi.notation.TRIPLES.final_answer(reply).moves
        (Move(disk=0, source=0, target=2),)
        """
        try:
            reply = self._reply(text)
        except ParseError as too_long:
            return Reading((), (), (), too_long)
        return reply.final_answer(doubt_in(reply))

    def judge(
        self,
        text: str | Iterable[str],
        start: State | SupportsIndex,
        goal: State | None = None,
        *,
        rules: Rules | None = None,
    ) -> Judgement[Read_co]:
        r"""Return whether a reply solves a puzzle: one of :ref:`four outcomes <outcomes>`.

        It plays the :meth:`final_answer`. A doubt about that always stands, and it says
        ``"failed"`` only if no other way to read the reply would solve the puzzle. Nothing in the
        text makes it raise. It takes linear time.

        :param text: a ``str``, or an iterable of lines such as an open file.

        >>> hanoi.notation.LETTERS.judge("Easy!\n1. A -> B\n2. A -> C\n3. B -> C", 2).reason
        'The answer on line 2 is right. Solved in 3 moves.'
        """
        puzzle = Puzzle(*checked_task(start, goal, rules))
        try:
            reply = self._reply(text)
        except ParseError as too_long:
            verdict = verify((), puzzle.start, puzzle.goal, rules=puzzle.rules)
            reason = f"The reply cannot be read: {too_long}."
            return Judgement("unread", Reading((), (), (), too_long), verdict, reason)
        return judgement_on(reply, puzzle, self._numbering, self._preset_for_a_reply)

    def parse(
        self, text: str | Iterable[str], *, on_skip: Callable[[int, str], object] | None = None
    ) -> Iterator[Read_co]:
        r"""Return an iterator of the moves of a listing. It streams, where :meth:`read` keeps them
        all.

        :param text: a ``str``, or an iterable of lines such as an open file.
        :raises ParseError: where :meth:`read` would stop.

        >>> list(hanoi.notation.LETTERS.parse("1. a → b\n2. A->C  # the large disk"))
        [(0, 1), (0, 2)]
        """
        return self._listing(on_skip).moves(lines_of(text))

    def extract(
        self, text: str | Iterable[str], *, on_skip: Callable[[int, str], object] | None = None
    ) -> Iterator[Read_co]:
        """Return an iterator of every move in free prose, drafts and quotations included.

        To score a reply, use :meth:`judge`.

        :param text: a ``str``, or an iterable of lines such as an open file.
        :raises ParseError: at a number below the first, a chain such as ``A -> B -> C``, or
            ``{words}`` that are too long.

        >>> list(hanoi.notation.TRIPLES.extract("I would play [1, 0, 2], and stop."))
        [Move(disk=0, source=0, target=2)]
        """
        return (move for _, move in moves_in_prose(self._prose_scanner, lines_of(text), on_skip))

    def explain(self, error: IllegalMoveError | Verdict | Grade) -> str:
        """Return what happened in words, with disks and pegs as this notation names them.

        An error gives its message. A verdict or a grade gives a sentence or two to hand to whoever
        made the moves; only a grade knows whether any were wasted.

        :param error: an illegal move's error, a :class:`~hanoi.Verdict` or a :class:`~hanoi.Grade`.

        >>> hanoi.notation.SENTENCE.explain(verify([(0, 1), (0, 1)], 2).error)
        'move 2 is illegal: disk 2 cannot go on the smaller disk 1 on peg 2'
        >>> hanoi.notation.LETTERS.explain(verify([(0, 1)], 1))
        'After 1 move the tower is on the wrong peg, B.'
        """
        if isinstance(error, (Verdict, Grade)):
            return feedback(error, self._numbering)
        if isinstance(error, IllegalMoveError):
            return explanation(error, self._numbering)
        raise TypeError(
            f"error must be a Verdict, a Grade or an IllegalMoveError, not {show(error)}"
        )

    def format_state(self, state: State) -> str:
        """Return the stacks of a position, bottom first, in this notation's disk numbers.

        :meth:`parse_state` is its inverse.

        :param state: the position.

        >>> hanoi.notation.TRIPLES.format_state(State([2, 0, 0]))
        '[[3, 2], [], [1]]'
        """
        return self._numbering.write_state(require.instance("state", state, State))

    def parse_state(self, text: str | Iterable[str]) -> State:
        """Return a position, from a bracketed stack for each peg, bottom first.

        The outer brackets and the commas are optional. If the stacks have labels, those decide
        their pegs. It reads what :meth:`format_state` writes.

        :param text: a ``str``, or an iterable of lines such as an open file.
        :raises ParseError: if it is no position, or a label is missing, repeated or no peg.

        >>> hanoi.notation.TRIPLES.parse_state("[3, 2] [] [1]")
        State([2, 0, 0])
        >>> hanoi.notation.SENTENCE.parse_state("Peg 3: [1], Peg 1: [3, 2], Peg 2: []")
        State([2, 0, 0])
        """
        return StateReader(self._numbering, lines_of(text)).position()

    def _listing(self, on_skip: OnSkip | None) -> Listing:
        return Listing(self._scanner, self._likeness, on_skip, self._better_preset)

    def _reply(self, text: str | Iterable[str]) -> Reply:
        lines = [line for _, line in lines_of(text, for_a_reading=True)]
        return Reply(lines, self._scanner, self._likeness)

    def _preset_for_a_reply(self, lines: list[str]) -> str | None:
        """Name the preset whose final answer has the most moves, if any has one."""
        counts = {name: len(each.final_answer(lines).moves) for name, each in PRESETS.items()}
        best = max(counts, key=counts.__getitem__)
        return best if counts[best] else None

    def _better_preset(self, line: str) -> str | None:
        for name, preset in PRESETS.items():
            moves = Listing(preset._scanner, preset._likeness).moves(lines_of(line[:5000]))
            with suppress(ParseError):
                if preset != self and list(islice(moves, 100)):
                    return name
        return None

    def __reduce__(self) -> tuple[object, ...]:
        numbering = {name: getattr(self, name) for name in ("first_disk", "first_peg", "peg_names")}
        make: Callable[..., Notation] = Notation
        return partial(make, **numbering), (self.template,)


DEFAULT: Notation[Move] = Notation("disk {disk}: {source} -> {target}")
SENTENCE: Notation[Move] = Notation(
    "Move disk {disk} from Peg {source} to Peg {target}", first_disk=1, first_peg=1
)
TEXTBOOK: Notation[Move] = Notation(
    "Move disk {disk} from {source} to {target}", first_disk=1, peg_names=ascii_uppercase
)
TRIPLES: Notation[Move] = Notation("[{disk}, {source}, {target}]", first_disk=1)
ARROWS: Notation[tuple[int, int]] = Notation("{source} -> {target}", first_peg=1)
LETTERS: Notation[tuple[int, int]] = Notation("{source} -> {target}", peg_names=ascii_uppercase)

PRESETS: dict[str, Notation] = {
    "DEFAULT": DEFAULT,
    "SENTENCE": SENTENCE,
    "TEXTBOOK": TEXTBOOK,
    "TRIPLES": TRIPLES,
    "ARROWS": ARROWS,
    "LETTERS": LETTERS,
}
