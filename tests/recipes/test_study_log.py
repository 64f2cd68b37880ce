"""The recipe that turns a study's log into trials, on awkward input."""

import io

import pytest

from tests.helpers.project import recipe

trials_in = recipe("grading", "trials_in")
HEADER = "participant,trial,tries,position,goal,from,to"
ROWS = ["p1,1,4,11,33,1,2", "p1,1,4,12,33,1,2", "p1,1,4,12,33,1,3", "p1,1,4,32,33,2,3"]


def log(*lines):
    return io.StringIO("\n".join(lines))


@pytest.mark.parametrize("lost", range(4), ids=["first", "rejected", "inner", "last"])
def test_any_lost_row_is_an_error(lost):
    with pytest.raises(ValueError, match="a row is lost"):
        trials_in(log(HEADER, *ROWS[:lost], *ROWS[lost + 1 :]))


def test_a_log_that_does_not_count_its_rows_is_checked_by_its_positions():
    header = HEADER.replace("tries", "age")
    assert trials_in(log(header, *ROWS))[["solved", "illegal"]].values.tolist() == [[True, 1]]
    with pytest.raises(ValueError, match="does not follow"):
        trials_in(log(header, *ROWS[:2], ROWS[3]))


@pytest.mark.parametrize(
    ("row", "cause"), [("p1,1,4,32,22,2,3", "goal changes"), (",1,4,32,33,2,3", "empty cells")]
)
def test_a_damaged_row_is_an_error(row, cause):
    with pytest.raises(ValueError, match=cause):
        trials_in(log(HEADER, *ROWS[:3], row))


@pytest.mark.parametrize("name", ["NA", "N/A", "nan", "None", "null", "007", "1.0"])
def test_a_participant_may_have_any_name(name):
    table = trials_in(log(HEADER, *ROWS, *(row.replace("p1", name) for row in ROWS)))
    assert table[["participant", "solved"]].values.tolist() == [["p1", True], [name, True]]


@pytest.mark.parametrize(("separator", "ending"), [(",", ".0"), (",", ".00 "), (";", ",0")])
def test_whole_numbers_may_be_saved_as_decimals(separator, ending):
    cells = [row.split(",") for row in ROWS]
    rows = [[name, *(number + ending for number in numbers)] for name, *numbers in cells]
    table = trials_in(log(*map(separator.join, [HEADER.split(","), *rows])))
    assert table.equals(trials_in(log(HEADER, *ROWS)))


@pytest.mark.parametrize(
    ("peg", "cause"),
    [("2.5", "'2.5'"), ("2.01", "'2.01'"), ("NA", "empty cells"), (" ", "empty cells")],
)
def test_a_peg_that_is_no_whole_number_is_an_error(peg, cause):
    with pytest.raises(ValueError, match=cause):
        trials_in(log(HEADER, *ROWS[:3], f"p1,1,4,32,33,{peg},3"))


@pytest.mark.parametrize("missing", ["NA", " NA ", "NaN", "n/a", "#N/A", "<NA>", "null", "None"])
def test_a_missing_trial_is_no_trial_of_its_own(missing):
    with pytest.raises(ValueError, match="empty cells"):
        trials_in(log(HEADER.replace("tries", "age"), *ROWS[:3], f"p1,{missing},4,32,33,2,3"))


@pytest.mark.parametrize("top", [["Study 1,,,,,,", HEADER], [HEADER.replace("goal", "aim")]])
def test_a_title_or_a_missing_column_is_an_error_that_says_so(top):
    with pytest.raises(ValueError, match="the first line must name"):
        trials_in(log(*top, *ROWS))


def test_empty_rows_are_passed_over():
    table = trials_in(log(HEADER, ",,,,,,", *ROWS[:2], "", " , ,,,,,", *ROWS[2:]))
    assert table.equals(trials_in(log(HEADER, *ROWS)))


def test_trials_are_told_apart_by_participant_and_number():
    rows = [*ROWS[:2], "p2,1,1,11,33,1,3", "p1,2,1,321,333,1,2", *ROWS[2:]]
    table = trials_in(log(HEADER, *rows))[["participant", "trial", "wasted", "remaining"]]
    assert table.values.tolist() == [["p1", "1", 0, 0], ["p2", "1", 1, 3], ["p1", "2", 2, 3]]


def test_a_row_that_is_cut_short_is_an_error():
    with pytest.raises(ValueError, match="empty cells"):
        trials_in(log(HEADER, *ROWS[:3], "p1,1,4,32"))
