"""Reading and writing moves and positions as people write them."""

from hanoi.notation._tables.reading import read_csv
from hanoi.notation._tables.writing import write_csv
from hanoi.notation.judgement import Judgement
from hanoi.notation.notations import ARROWS, DEFAULT, LETTERS, SENTENCE, TEXTBOOK, TRIPLES, Notation
from hanoi.notation.reading import Reading

__all__ = [
    "ARROWS",
    "DEFAULT",
    "LETTERS",
    "SENTENCE",
    "TEXTBOOK",
    "TRIPLES",
    "Judgement",
    "Notation",
    "Reading",
    "read_csv",
    "write_csv",
]
