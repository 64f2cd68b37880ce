"""Replies and templates with ``{words}``, on the command line."""

import json

import pytest

from hanoi._cli.main import main
from hanoi.notation import LETTERS

WORDS = ["--notation", "Move {words} from {source} to {target}", "--peg-names", "A,B,C"]
MOVES = "1. Move the small disk from A to B\n2. Move disk 2 from A to C\n3. Move it from B to C\n"


@pytest.fixture
def verify(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "reply.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["verify", str(path), "--disks", "2", *options])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("mode", [[], ["--final"], ["--extract"]])
def test_verify_reads_any_words(verify, mode):
    assert verify(MOVES, *WORDS, *mode) == (0, "solved in 3 moves\n", "")


@pytest.mark.parametrize("mode", [[], ["--final"], ["--extract"]])
def test_bytes_in_another_encoding_matter_only_where_a_move_stands(verify, mode):
    assert verify(b"# J\xf6rg\n" + MOVES.encode(), *WORDS, *mode)[:2] == (0, "solved in 3 moves\n")
    status, _, warnings = verify(MOVES.encode("utf-16-le"), *WORDS, *mode)
    assert (status, "(see --encoding)" in warnings) == (2, True)


@pytest.mark.parametrize("mode", [[], ["--skip-illegal"], ["--final"], ["--extract"]])
def test_an_illegal_move_has_the_line_on_which_it_begins(verify, mode):
    text = "[1, 0, 1]\n\n[\n2,\n0,\n1\n]\n[2, 0, 2]"
    assert "move 2, on line 3:" in verify(text, "--notation", "triples", *mode)[1]


def test_finding_no_move_shows_the_template(verify):
    status, _, warnings = verify("I give up.", *WORDS, "--extract")
    assert status == 1
    assert "found no move like 'Move {words} from" in warnings


@pytest.mark.parametrize("command", ["solve 2", "move 1 2", "path [[0],[],[]] [[],[],[0]]"])
def test_a_command_that_writes_moves_refuses_words(command, capsys):
    assert main([*command.split(), *WORDS]) == 2
    output, warnings = capsys.readouterr()
    assert output == ""
    assert "{words} can read moves, but cannot write them" in warnings


FINAL = "--notation", "letters", "--final"


@pytest.mark.parametrize(
    ("reply", "status", "words"),
    [
        ("Draft: [A -> C]\nAnswer: A -> B, A -> C, and B -> C.", 0, "solved in 3 moves"),
        ("Clear it:\n1. A -> B", 1, "not solved"),
        ("1. A -> B\n2. A -> B\n...", 1, "illegal: move 2, on line 2"),
        ("1. A -> B\n2. A -> C\n...", 2, "line 3, column 1: cannot read '...'"),
        ("1. A -> B\n2. A -> C\nFinally, move B -> C to finish.", 2, "in doubt"),
        ("moves = [[1, 0, 1]]", 2, "--notation TRIPLES would read it"),
    ],
)
def test_each_outcome_has_its_status(verify, reply, status, words):
    found, output, warnings = verify(reply, *FINAL)
    assert found == status
    assert words in (warnings if status == 2 else output)
    assert bool(output) == (status < 2)


@pytest.mark.parametrize("more", [[], ["--grade"], ["--skip-illegal"]], ids=str)
@pytest.mark.parametrize(
    ("reply", "status", "outcome"),
    [
        ("[A -> B, A -> C, B -> C]", 0, "solved"),
        ("[A -> B, A -> C]", 1, "failed"),
        ("[A -> B, ...]", 2, "failed"),
        ("[A -> B, A -> C, B -> C]\n<answer>None</answer>", 2, "doubtful"),
        ("I give up.", 2, "unread"),
    ],
)
def test_every_outcome_gives_one_object(verify, reply, status, outcome, more):
    found, output, _ = verify(reply, *FINAL, "--json", *more)
    report = json.loads(output)
    assert (found, report["outcome"], report["solved"]) == (status, outcome, status == 0)
    assert report["reason"] == LETTERS.judge(reply, 2).reason


def test_a_list_after_a_right_answer_is_in_doubt(command, tmp_path):
    path = tmp_path / "reply.txt"
    path.write_text("Answer: [A -> C] but better is A -> B, B -> C")
    status, _, warnings = command(f"verify '{path}' --disks 1 --notation letters --final")
    assert (status, "in doubt" in warnings) == (2, True)


def test_play_that_skips_moves_settles_no_doubt(verify):
    moves = "C -> B\nA -> B\nA -> C\nB -> C\nC -> C"
    assert verify(moves, *FINAL, "--skip-illegal")[0] == 0
    assert verify(f"A -> C\nThen:\n{moves}", *FINAL, "--skip-illegal")[0] == 2


def test_a_prompt_on_the_first_line_suggests_extract(verify):
    text = "Enter disks: A -> B\nA -> C\nB -> C"
    status, _, warnings = verify(text, "--notation", "letters")
    assert status == 2
    assert "cannot read" in warnings
    assert "--extract" in warnings
    assert verify(text, "--notation", "letters", "--extract")[0] == 0


@pytest.mark.parametrize("text", ["A -> B, A ->", "A to B\nA -> C", "A -> B\nnot A -> C"])
def test_extract_is_not_suggested_where_it_would_hide_a_fault(verify, text):
    status, _, warnings = verify(text, "--notation", "letters")
    assert status == 2
    assert "--extract" not in warnings


def test_a_position_may_be_given_as_a_program_prints_it(command):
    arguments = "path \"{'B': [], 'A': [0], 'C': []}\" '[] [] [0]'"
    assert command(f"{arguments} --notation letters") == (0, "A -> C\n", "")
    status, _, warnings = command(arguments)
    assert status == 2
    assert "--peg-names" in warnings
