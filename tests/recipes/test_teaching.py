"""The teachers' recipes, on awkward input."""

import json
import re

import pytest

from hanoi import CLASSIC, Rules, State, nth_move
from tests.helpers import reference
from tests.helpers.project import printed_by, recipe

exercises, feedback = recipe("teaching", "exercises"), recipe("teaching", "feedback")


def pegs_of(stacks):
    pegs = {disk: peg for peg, stack in enumerate(json.loads(stacks)) for disk in stack}
    return tuple(pegs[disk] for disk in sorted(pegs))


@pytest.mark.parametrize("disks", [1, 3, 5])
def test_each_line_of_the_key_is_a_shortest_answer_to_its_question(disks):
    lengths = range(2**disks)
    sheet, key = (text.splitlines() for text in exercises(disks, lengths, seed=disks))
    for length, question, answer in zip(lengths, sheet[1:], key, strict=True):
        number, *ends = re.fullmatch(r"(\S+) Turn (.*) into (.*)\.", question).groups()
        here, goal = map(pegs_of, ends)
        label, *moves = answer.split()
        assert label == number == f"{length + 1}."
        assert len(moves) == length == reference.distances_from(here, CLASSIC.arcs)[goal]
        for move in moves:
            [(_, here)] = reference.neighbours(here, [tuple(map("ABC".index, move))])
        assert here == goal


def test_a_seed_gives_a_sheet_of_its_own_every_time():
    assert exercises(4, [5, 9], seed=1) == exercises(4, [5, 9], seed=1) != exercises(4, [5, 9])


def test_a_question_that_cannot_be_set_is_an_error():
    with pytest.raises(ValueError, match="7"):
        exercises(3, [8])


def test_each_move_in_the_table_flips_its_disks_bit_of_the_gray_code():
    table = printed_by("teaching", "Tabulate moves, bits and Gray codes").splitlines()
    assert len(table) == 7
    before = 0
    for i, row in enumerate(table, 1):
        number, bits, gray, disk = row.split()[:4]
        assert int(number) == int(bits, 2) == i
        assert before ^ int(gray, 2) == 2 ** (int(disk) - 1) == 2 ** nth_move(i, 3).disk
        before = int(gray, 2)


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("Solution:\r\n\r\nmove disk 1 from A to C.\r\nNone\r\n", "the fewest possible"),
        ("Move disk 1 from A to B\nMove disk 1 from B to C", "with 1 wasted"),
        ("", "stopped short after 0 moves"),
        ("Move disk 2 from A to C", "there is no disk 2"),
        ("Move disk 0 from A to C", "line 1"),
        ("A -> C", "line 1"),
        ("Move disk 1 from A to C\nMove disk 1 from C to None", "line 2"),
    ],
)
def test_output_in_a_stated_form_is_told_what_it_did(output, words):
    assert words in feedback(output, 1)


tape, last_written = recipe("teaching", "tape"), recipe("teaching", "last_written")


@pytest.mark.parametrize("tapes", ["A", "AB", "ABCD", ["red", "green", "blue"], "ABCDEFGHIJ"])
def test_when_each_tape_was_last_written_agrees_with_a_diary(tapes):
    diary = dict.fromkeys(tapes)
    assert last_written(0, tapes) == diary
    for day in range(1, 300):
        diary[tape(day, tapes)] = day
        assert last_written(day, tapes) == diary


def test_the_rotation_is_that_of_any_taller_tower():
    days = range(10**18, 10**18 + 16)
    assert [tape(day) for day in days] == ["ABCD"[min(nth_move(day, 999).disk, 3)] for day in days]
    assert last_written(days[-1]) == {tape(day): day for day in days}


play, resume = recipe("teaching", "play"), recipe("teaching", "resume")


def typing(*lines):
    typed = iter(lines)
    return lambda _: next(typed)


def test_the_game_takes_slips_and_undoes_moves(capsys):
    play(State.tower(1), ask=typing("undo", "", "a d", "AB AC", " a b ", "UNDO", "AC"))
    output = capsys.readouterr().out
    assert output.count("Type one move") == 2
    assert "there is no peg D" in output
    assert output.endswith("Solved. Moves: 1; fewest possible: 1.\n")


def test_a_saved_game_keeps_its_rules_and_its_history(capsys):
    saved = play(State.tower(1, pegs=8), rules=Rules.cyclic(8), ask=typing("AB", "BC", "quit"))
    assert json.loads(saved)["history"] == [[0], [1], [2]]
    assert resume(saved, ask=typing("quit")) == saved
    resume(saved, ask=typing("undo", "BH", "hint", "BC", "CD", "DE", "EF", "FG", "GH"))
    output = capsys.readouterr().out
    assert "the rules allow no" in output
    assert "Try BC" in output
    assert output.endswith("Solved. Moves: 7; fewest possible: 7.\n")


def test_a_hint_at_a_dead_end_does_not_end_the_game(capsys):
    play(State.tower(1), rules=Rules(3, [(0, 1), (0, 2)]), ask=typing("AB", "hint", "undo", "AC"))
    output = capsys.readouterr().out
    assert "No hint: no legal moves lead" in output
    assert output.endswith("Solved. Moves: 1; fewest possible: 1.\n")
