"""The streaming readers, with each move's line, for a caller that reports on a file."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from hanoi.notation._listing import OnSkip, moves_in_prose
from hanoi.notation._tables.header import Columns, checked_columns
from hanoi.notation._tables.reading import RowReader
from hanoi.notation.lines import lines_of, table_lines
from hanoi.notation.notations import Notation

Located: TypeAlias = Iterator[tuple[int, Any]]  # a line's number, and a move that begins on it


def in_a_listing(text: Iterable[str], notation: Notation, on_skip: OnSkip) -> Located:
    """Read as ``notation.parse`` does."""
    listing = notation._listing(on_skip)
    return ((listing.line, move) for move in listing.moves(lines_of(text)))


def in_prose(text: Iterable[str], notation: Notation, on_skip: OnSkip) -> Located:
    """Read as ``notation.extract`` does."""
    return moves_in_prose(notation._prose_scanner, lines_of(text), on_skip)


def in_a_table(
    text: Iterable[str], notation: Notation, on_skip: OnSkip, columns: Columns | None
) -> Located:
    """Read as ``read_csv`` does, in a notation's numbering."""
    reader = RowReader(notation._numbering, on_skip)
    moves = reader.moves(table_lines(text), checked_columns(columns))
    return ((reader.line, move) for move in moves)
