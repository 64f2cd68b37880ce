"""Where a template has a word before a peg, any of four may stand there, or none."""

import pytest

from hanoi import Move, ParseError
from hanoi.notation import LETTERS, SENTENCE, TEXTBOOK, Notation, read_csv

WORDS = ["", "peg ", "Rod ", "TOWER ", "pole "]


@pytest.mark.parametrize("word", WORDS)
@pytest.mark.parametrize(
    ("notation", "text"),
    [
        (TEXTBOOK, "Move disk 1 from {0}A to {0}C"),
        (SENTENCE, "Move disk 1 from {0}1 to {0}3"),
        (Notation("Peg {source} -> Peg {target}", peg_names="ABC"), "{0}A -> {0}C"),
        (Notation("Go {words} from Peg {source} to {target}"), "Go from here from {0}0 to {0}2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_reader_takes_every_word(notation, text, word):
    text = "1. " + text.format(word)
    for moves in notation.parse(text), notation.extract(text), notation.final_answer(text).moves:
        assert [move[-2:] for move in moves] == [(0, 2)]


def test_what_is_written_keeps_the_templates_words():
    assert TEXTBOOK.format(Move(0, 0, 2)) == "Move disk 1 from A to C"
    assert SENTENCE.format(Move(0, 0, 2)) == "Move disk 1 from Peg 1 to Peg 3"


def test_no_word_is_taken_where_the_template_has_none():
    assert LETTERS.read("Tower A -> C").moves == LETTERS.read("A -> peg C").moves == ()
    assert TEXTBOOK.read("Move disk 1 from A to rod").error
    assert TEXTBOOK.read("Move disk 1 from stick A to stick C").error


def test_a_pegs_name_may_begin_with_such_a_word():
    notation = Notation("from {source} to {target}", peg_names=["Rod 1", "1", "Tower"])
    text = "from Rod 1 to Tower\nfrom peg 1 to pole Rod 1"
    assert list(notation.parse(text)) == [(0, 2), (1, 0)]


@pytest.mark.parametrize("word", WORDS)
def test_a_tables_cells_may_have_the_words(word):
    assert list(read_csv(["disk,from,to", f"Disk 0,{word}0,{word}1"])) == [Move(0, 0, 1)]
    assert list(read_csv(["disk,from,to", "Disk\xa00,Peg\xa00,1"])) == [Move(0, 0, 1)]
    assert list(read_csv(["from,to", f"{word}A,{word}c"], peg_names="ABC")) == [(0, 2)]


@pytest.mark.parametrize("row", ["Peg 0,0,1", "0,Disk 0,1", "0,Peg,1"])
def test_a_cell_with_the_wrong_word_is_an_error(row):
    with pytest.raises(ParseError, match="line 2"):
        list(read_csv(["disk,from,to", row]))
