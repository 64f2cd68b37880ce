"""A step number may start anywhere, repeat or start again, but not run ahead of the moves."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import ParseError
from hanoi.notation import LETTERS, Notation, read_csv

COUNTED = Notation("Zug {step}: {source} -> {target}", peg_names="ABC")
LAYOUTS = ["{}. {}", "{}) {}", "**Step {}:** {}", "#{} {}", "{} {}", "({}) {}", "| {} | {} |"]


def readings(steps, layout):
    """Return the moves read, and the error, for each reader."""
    moves = list(hanoi.solve(3))[: len(steps)]
    if layout == "table":
        rows = [
            f"{step},{source},{target}"
            for step, (_, source, target) in zip(steps, moves, strict=True)
        ]
        return [streamed(read_csv(["Step,from,to", *rows]))]
    notation, layout = (COUNTED, "Zug {}: {}") if layout == "template" else (LETTERS, layout)
    lines = [layout.format(*item) for item in zip(steps, LETTERS.format_all(moves), strict=True)]
    whole = notation.read(lines), notation.final_answer(lines)
    return [streamed(notation.parse(lines)), *((len(each.moves), each.error) for each in whole)]


def streamed(moves):
    count = 0
    try:
        for _ in moves:
            count += 1
    except ParseError as error:
        return count, error
    return count, None


@pytest.mark.parametrize("layout", [*LAYOUTS, "template", "table"])
@pytest.mark.parametrize(
    "steps", [[1, 2, 3], [0, 1, 2], [41, 42, 43], [1, 1, 1], [1, 2, 1, 2, 3]], ids=str
)
def test_numbers_that_the_moves_allow(steps, layout):
    assert set(readings(steps, layout)) == {(len(steps), None)}


@given(st.sampled_from(LAYOUTS), st.lists(st.integers(0, 6), min_size=2, max_size=7))
def test_text_is_read_as_far_as_no_number_outruns_the_moves(layout, steps):
    ahead = [k for k, step in enumerate(steps) if step > steps[0] + k]
    only_falls = all(earlier > later for earlier, later in pairwise(steps))
    expected = 0 if only_falls else min(ahead, default=len(steps))
    for count, error in readings(steps, layout):
        assert (count, bool(error and not error.doubtful)) == (expected, expected < len(steps))


@given(st.lists(st.integers(0, 3), min_size=2, max_size=7))
def test_a_tables_number_may_repeat_rise_by_one_or_begin_again(steps):
    pairs = enumerate(pairwise(steps), 1)
    faults = [k for k, (before, step) in pairs if step not in (before, before + 1, steps[0])]
    [(count, error)] = readings(steps, "table")
    assert (error.line - 2 if error else None) == min(faults, default=None)
    assert count == min(faults, default=len(steps)) or (count == 0 and "newest" in str(error))


@pytest.mark.parametrize("layout", [*LAYOUTS, "template", "table"])
@pytest.mark.parametrize("steps", [[3, 2, 1], [1, 0], [70, 60, 50]], ids=str)
def test_newest_first_is_an_error_before_any_move_is_played(steps, layout):
    for count, error in readings(steps, layout):
        assert (count, "newest first" in str(error)) == (0, True)


@pytest.mark.parametrize(
    "heading",
    [
        "Move",
        "steps",
        "number",
        "No.",
        "#",
        "Move #",
        "step_id",
        "Move No.",
        "moveNumber",
        "Step #",
    ],
)
def test_other_headings_for_the_step(heading):
    rows = [f"{heading},From,To", "1,0,1", "4,0,2", "5,1,2"]
    count, error = streamed(read_csv(rows))
    assert (count, error.line, "step 4 " in str(error)) == (1, 3, True)
    assert streamed(read_csv(rows, columns={"step": None})) == (3, None)


def test_the_step_is_the_likeliest_column_that_holds_whole_numbers():
    assert streamed(read_csv(["Move,From,To", "disk 1,0,1", "disk 4,0,2"])) == (2, None)
    assert streamed(read_csv(["No.,Step,From,To", "7,1,0,1", "3,2,0,2"])) == (2, None)
    assert streamed(read_csv(["Move,#,From,To", "0-1,1,0,1", "0-2,3,0,2"]))[1].column == 2


def test_a_row_may_show_the_start():
    skipped = []
    rows = ["step,from,to,pegs", "0,,,[1] [] []", "1,0,1,", "0,-,-,", "1,0,2,"]
    moves = read_csv(rows, on_skip=lambda line, _: skipped.append(line))
    assert (list(moves), skipped) == ([(0, 1), (0, 2)], [2, 4])
    for rows in ["1,,", "2,0,1"], ["0,0,", "1,0,1"], ["0,0,1", "0,,", "1,0,1"]:
        assert streamed(read_csv(["step,from,to", *rows]))[1]


@given(st.sampled_from([*LAYOUTS, "template", "table"]), st.integers(0, 50), st.integers(1, 5))
def test_a_lost_line_is_an_error_at_the_next(layout, first, lost):
    steps = [first + k for k in range(7) if k != lost]
    for count, error in readings(steps, layout):
        assert (count, error.line, error.doubtful) == (lost, lost + 1 + (layout == "table"), False)
        assert f"step {first + lost + 1} " in str(error)


def test_a_handout_in_two_columns_is_an_error():
    text = "1. A -> B    3. B -> C\n2. A -> C"
    for reading in LETTERS.read(text), LETTERS.final_answer(text):
        assert (reading.moves, reading.error.line) == (((0, 1),), 1)
        assert "step 3" in str(reading.error)


def test_a_step_that_is_no_number_is_not_checked():
    assert streamed(read_csv(["step,from,to", "#DIV/0!,0,1", "2.0,0,2", ",1,2"])) == (3, None)
    assert streamed(read_csv(["step,from,to", "Step 1,0,1", "Step 3,1,2"]))[1].line == 3


SORTED = ["step,from,to", "1,0,1", "3,1,2", "2,0,2"]


def test_a_tables_check_can_be_moved_or_turned_off():
    assert streamed(read_csv(SORTED))[1].line == 3
    assert streamed(read_csv(SORTED, columns={"step": None})) == (3, None)
    other_heading = ["Zug,from,to", *SORTED[1:]]
    assert streamed(read_csv(other_heading)) == (3, None)
    assert streamed(read_csv(other_heading, columns={"step": "zug"}))[1].line == 3
    assert (
        streamed(read_csv(SORTED[1:], columns={"step": 0, "source": 1, "target": 2}))[1].line == 2
    )
    assert "no column is headed" in str(streamed(read_csv(SORTED, columns={"step": "Zug"}))[1])


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("step_count,step,from,to\n3,1,0,1\n3,4,0,2\n3,5,1,2", "step 4 comes after step 1"),
        ("steps,move,from,to\n3,3,1,2\n3,2,0,2\n3,1,0,1", "newest first"),
        ("step,from,to\n0,,\n3,0,1\n4,0,2", "step 3 comes after the start"),
        ("step,from,to\n3,0,1\n1,0,2\n2,1,2", "step 1 comes after step 3"),
        ("step,from,to\n2,0,1\n1,0,2\n2,1,2\n1,1,2", "newest first"),
    ],
)
def test_a_total_or_a_start_row_hides_no_lost_move(table, problem):
    with pytest.raises(ParseError, match=problem):
        list(read_csv(table.splitlines()))
