"""The verdict on a reply."""

from dataclasses import dataclass
from typing import Generic, Literal

from hanoi.checking.verdict import Verdict
from hanoi.notation.reading import Read_co, Reading


@dataclass(frozen=True, match_args=False)
class Judgement(Generic[Read_co]):
    """What :meth:`Notation.judge` found. It is true only if the reply solves the puzzle.

    >>> judgement = hanoi.notation.LETTERS.judge("Answer: A -> C", 1)
    >>> bool(judgement), judgement.outcome, judgement.reading.moves, judgement.verdict.played
    (True, 'solved', ((0, 2),), 1)
    """

    outcome: Literal["solved", "failed", "doubtful", "unread"]
    """One of the :ref:`four outcomes <outcomes>`."""
    reading: Reading[Read_co]
    """The final answer that was judged."""
    verdict: Verdict
    """What :func:`~hanoi.verify` says of its moves."""
    reason: str
    """Why, for a person: in the notation's numbering, and with line numbers."""

    def __bool__(self) -> bool:
        return self.outcome == "solved"
