"""Pegs as the user writes them in options: by the notation's names, or by its numbers."""

from hanoi.notation import Notation
from hanoi.notation.vocabulary import UnreadableError, Vocabulary


def peg_called(text: str, notation: Notation, pegs: int | None) -> int | None:
    """Return the peg that the text names, if there is one."""
    try:
        peg = _vocabulary(notation).read_peg(text.strip())
    except UnreadableError:
        return None
    return peg if pegs is None or peg < pegs else None


def peg_name(peg: int, notation: Notation) -> str:
    return _vocabulary(notation).peg_name(peg)


def peg_range(notation: Notation, pegs: int | None) -> str:
    """Return words such as "from A to C", for a message."""
    if pegs is None and notation.peg_names is not None:
        pegs = len(notation.peg_names)
    last = "up" if pegs is None else f"to {peg_name(pegs - 1, notation)}"
    return f"from {peg_name(0, notation)} {last}"


def _vocabulary(notation: Notation) -> Vocabulary:
    return Vocabulary(notation.first_disk, notation.first_peg, notation.peg_names)
