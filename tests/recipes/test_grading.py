"""The recipe that scores replies, on awkward input."""

import io
import json

import numpy
import pandas
import pytest

from tests.helpers.project import code_in, recipe, recipes

MOVES = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]
score = recipe("grading", "score")


@pytest.mark.parametrize(
    "around", ["{}", "```json\n{}\n```\n", "```JSON\n{}\n```", " ```\n{}\n```"], ids=ascii
)
@pytest.mark.parametrize("moves", [MOVES, str(MOVES), f"moves = {MOVES}"], ids=str)
def test_only_the_named_field_is_read(moves, around):
    reply = json.dumps({"moves": moves, "rejected": [[1, 0, 2], [1, 2, 1]]}, indent=2)
    row = score(around.format(reply), 2, field="moves")
    assert (row["outcome"], row["played"]) == ("solved", 3)


@pytest.mark.parametrize("reply", ["", "I give up.", '{"moves": [[1, 0, 1], [2,', "{}", "[1]"])
def test_a_reply_without_the_field_is_left_to_be_read(reply):
    row = score(reply, 2, field="moves")
    assert (row["outcome"], "solved" in row) == ("unread", False)


@pytest.mark.parametrize(
    ("reply", "outcome", "first_error"),
    [
        ("moves = [[1, 0, 2]]\nFrom [[1], [], []]", "solved", None),
        ("moves = [[1, 0, 2], [1, 2", "doubtful", None),
        ("moves = [(1, 0, 2)]", "unread", None),
        ("moves = [[1, 0, 1]]", "failed", 2),
        ("moves = [[1, 0, 1], [1, 0, 2]]", "failed", 2),
        ("moves = [[1, 1, 2]]", "failed", 1),
    ],
)
def test_only_a_sure_outcome_is_scored(reply, outcome, first_error):
    row = score(reply, 1)
    assert (row["outcome"], row.get("first_error")) == (outcome, first_error)
    assert ("solved" in row) == (outcome in ("solved", "failed"))


@pytest.mark.parametrize("field", [None, "moves"])
@pytest.mark.parametrize(
    "reply", [None, float("nan"), numpy.float32("nan"), pandas.NA, pandas.NaT, 7], ids=repr
)
def test_a_cell_without_text_is_unread(reply, field):
    reason = f"not text: {reply!r}"
    assert score(reply, 2, field) == {"disks": 2, "outcome": "unread", "reason": reason}


@pytest.mark.parametrize("dtype", [None, object, "string"])
def test_an_empty_cell_does_not_end_the_batch(dtype):
    file = io.StringIO(f'disks,reply\n2,\n2,"moves = {MOVES}"\n')
    rows = pandas.read_csv(file, dtype={"reply": dtype} if dtype else None)
    outcomes = [score(row.reply, row.disks)["outcome"] for row in rows.itertuples()]
    assert outcomes == ["unread", "solved"]


@pytest.mark.parametrize("reply", ['{"moves": null}', '{"moves": ' + "[" * 100_000], ids=len)
def test_a_field_that_is_empty_or_runs_away_is_unread(reply):
    assert score(reply, 2, field="moves")["outcome"] == "unread"


def test_the_plot_has_a_point_for_each_failure():
    names = {}
    exec(code_in(recipes("grading")["Score a batch of language models' replies"]), names)
    points = names["axes"].collections[0].get_offsets()
    assert points.compressed().tolist() == [2, 2, 3, 4]
    names["figure"].savefig(io.BytesIO())


grade_trace = recipe("grading", "grade_trace")
TRACE = [([2, 1], [], []), ([2], [1], []), ([], [1], [2]), ([], [], [2, 1])]


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("layout", "lines_each"),
    [
        ("{} {} {}\r\n", 1),
        ("{{'C': {2}, 'A': {0}, 'B': {1}}}\n", 1),
        ("Rod A: {}\nRod B: {}\nRod C: {}\n\n", 3),
    ],
)
def test_a_trace_is_graded_with_or_without_its_start(layout, lines_each, first):
    trace = [layout.format(*position) for position in TRACE[first:]]
    assert grade_trace("".join(trace), 2, lines_each)
    assert not grade_trace("".join(trace[:-1]), 2, lines_each).solved


@pytest.mark.parametrize(
    ("trace", "cause"),
    [
        ("[2] [1] []\n[] [] [2, 1]", "2 disks moved"),
        ("[2] [1] []\n[] [1, 2] []", "disk 2 on the smaller disk 1"),
        ("[2] [1] []\n\nDone!", "line 3: cannot read 'Done!'"),
    ],
)
def test_a_bad_trace_is_an_error_that_names_the_cause(trace, cause):
    with pytest.raises(ValueError, match=cause):
        grade_trace(trace, 2)
