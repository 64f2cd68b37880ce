"""A start, a goal and their rules."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi import CLASSIC, LINEAR, Rules, State, closed_form
from hanoi.model.problem import Problem, checked_task
from hanoi.model.state import towers
from tests.helpers.outcomes import outcome
from tests.helpers.reference import all_positions


@pytest.mark.parametrize("n", range(4))
def test_a_problem_is_the_disks_up_to_the_largest_that_differs(n):
    for start, goal in product(all_positions(n), repeat=2):
        disks = min(k for k in range(n + 1) if start[k:] == goal[k:])
        problem = Problem.between(State(start), State(goal), LINEAR)
        assert (problem.start, problem.goal) == (start[:disks], goal[:disks])
        assert (problem.rules, problem.disks, problem.thorough) == (LINEAR, disks, False)
        assert problem.is_tower == (len({*start[:disks]}) + len({*goal[:disks]}) <= 2)
        if disks:
            assert (problem.source, problem.target) == (start[disks - 1], goal[disks - 1])


@given(st.integers(0, 4), st.integers(0, 3), st.integers(0, 3))
def test_a_towers_problem_is_that_between_its_two_states(n, source, target):
    start, goal = towers(n, source, target, 4)
    assert (start, goal) == (State([source] * n, pegs=4), State([target] * n, pegs=4))
    tower = Problem.tower(n, source, target, Rules.star())
    between = Problem.between(start, goal, Rules.star())
    for field in "rules", "disks", "is_tower", "start", "goal", "thorough":
        assert getattr(tower, field) == getattr(between, field)


@pytest.mark.parametrize("n", [0, 1, 12, 13, 14])
@pytest.mark.parametrize("pegs", [3, 4])
def test_what_a_task_leaves_out_follows_from_the_rest(n, pegs):
    start, last, other = (State([peg] * n, pegs=pegs) for peg in (0, pegs - 1, 1))
    row, complete = Rules.linear(pegs), Rules.complete(pegs)
    assert checked_task(n, None, None) == (State([0] * n), State([2] * n), CLASSIC)
    assert checked_task(n, None, row) == checked_task(start, None, row) == (start, last, row)
    assert checked_task(n, other, None) == (start, other, complete)
    assert checked_task(other, start, row) == (other, start, row)


def test_the_parts_of_a_task_belong_to_one_puzzle():
    for goal, rules in (State([0, 0]), None), (State([0], pegs=4), None), (None, Rules.star()):
        with pytest.raises(ValueError, match="pegs"):
            checked_task(State([0]), goal, rules)
    assert outcome(closed_form.state_index, State([0], pegs=2)) is ValueError
    with pytest.raises(ValueError, match=r"never reaches State\(\[1\]\)"):
        closed_form.state_index(State([1]))
