"""Slices with a step do what a list's do."""

import pickle
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi import Move, Solution, nth_move, solve
from tests.helpers.outcomes import outcome
from tests.helpers.strategies import solutions

bounds = st.none() | st.integers(-40, 40)
slices = st.builds(slice, bounds, bounds, st.none() | st.integers(-5, 5).filter(bool))


@given(solutions(), slices, slices)
def test_a_slice_of_a_slice_is_that_of_a_list(solution, first, second):
    assert isinstance(solution[first], Solution) == (first.step in (None, 1))
    sliced, moves = solution[first][second], list(solution)[first][second]
    assert (list(sliced), len(sliced), bool(sliced)) == (moves, len(moves), bool(moves))
    assert list(reversed(sliced)) == moves[::-1]
    assert [sliced[k] for k in range(-len(moves), len(moves))] == moves * 2
    twin = pickle.loads(pickle.dumps(sliced))
    assert (twin, hash(twin), list(twin)) == (sliced, hash(sliced), moves)


def test_long_steps_are_looked_up():
    expected = [nth_move(i, 64) for i in range(1, 2**64, 10**18)]
    assert list(solve(64)[:: 10**18]) == expected
    assert list(reversed(solve(64)[:: 10**18])) == expected[::-1]
    assert repr(solve(64)[:: 10**18]) == f"<19 moves of a solution, in steps of {10**18}>"


def test_a_slice_may_be_too_long_for_len():
    backwards = solve(200)[::-3]
    assert list(islice(backwards, 2)) == [nth_move(2**200 - 1, 200), nth_move(2**200 - 4, 200)]
    assert backwards[-1] == backwards[::-1][0] == nth_move(3, 200)
    assert pickle.loads(pickle.dumps(backwards)) == backwards
    with pytest.raises(OverflowError, match=r"moves overflow len\(\); use .length"):
        len(backwards)


def test_a_slice_too_long_for_len_has_a_length():
    assert solve(100)[::2].length == 2**99


@given(solutions(), slices, st.integers(0, 40), st.integers(-40, 40), st.integers(-40, 40))
def test_a_move_is_found_where_a_list_finds_it(solution, taken, k, start, stop):
    move = solution[k] if k < solution.length else Move(0, 0, 1)
    sliced, moves = solution[taken], list(solution)[taken]
    assert outcome(sliced.index, move, start, stop) == outcome(moves.index, move, start, stop)


def test_a_missing_move_is_named():
    with pytest.raises(ValueError, match=r"disk=2.* is not in this slice of the solution"):
        solve(3)[::2].index(Move(2, 0, 2))


@pytest.mark.parametrize("moves", [solve(3), solve(3)[1:], solve(64)[::-1]])
def test_asking_for_the_index_of_a_position_points_to_state_index(moves):
    with pytest.raises(ValueError, match="state_index"):
        moves.index(solve(3).state_after(3))
