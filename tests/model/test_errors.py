"""What the errors hold, and why a move is illegal."""

import pickle
from itertools import product

import pytest

import hanoi
from hanoi import LINEAR, IllegalMoveError, LimitError, ParseError, State
from tests.helpers.reference import all_positions


def first_fault(move, positions):
    """Return the first reason that applies, in the order that Reason documents."""
    source, target = move[-2:]
    tops = {peg: positions.index(peg) for peg in positions}
    faults = {
        "no_such_peg": not {source, target} <= {0, 1, 2},
        "same_peg": source == target,
        "forbidden_arc": (source, target) not in LINEAR.arcs,
        "empty_source": source not in tops,
        "not_on_top": len(move) == 3 and move[0] != tops.get(source),
        "larger_on_smaller": tops.get(target, 9) < tops.get(source, 9),
    }
    return next((reason for reason, applies in faults.items() if applies), None)


@pytest.mark.parametrize("positions", all_positions(2), ids=str)
def test_an_illegal_move_has_the_first_reason_that_applies(positions):
    numbers = range(-1, 4)
    for move in [*product(numbers, repeat=2), *product(numbers, repeat=3)]:
        if reason := first_fault(move, positions):
            with pytest.raises(IllegalMoveError, match=r"^the move is illegal: ") as caught:
                State(positions).apply(move, LINEAR)
            assert (caught.value.reason, caught.value.move, caught.value.number) == (
                reason,
                move,
                1,
            )
            words = str(caught.value)
            if reason == "no_such_peg":
                missing = next(peg for peg in move[-2:] if peg not in range(3))
                assert f"no peg {missing}; the pegs are 0 to 2" in words
            if reason == "not_on_top":
                assert ("is not on top" in words) == (move[0] in range(2))


def test_errors_are_equal_just_where_their_values_are():
    def errors():
        attempts = [(0, 0)], [(1, 1)], [(0, 1), (0, 0)], [(0, 1), (2, 1)]
        places = product(["a", "b"], [1, 2], [1, 2], [None, "first_peg"], [None, "ARROWS"])
        return [hanoi.verify(a, 2).error for a in attempts] + [ParseError(*p) for p in places]

    for (k, one), (m, other) in product(enumerate(errors()), repeat=2):
        assert (one == other) == (hash(one) == hash(other)) == (k == m)
    assert errors() == pickle.loads(pickle.dumps(errors()))


@pytest.mark.parametrize(
    "make",
    [
        lambda: hanoi.verify([(0, 0)], 1).error,
        lambda: hanoi.ParseError("words", 1, 2, "first_peg"),
        lambda: LimitError("words", limit=5, unit="bytes", lower_bound=3),
        lambda: hanoi.UnsolvableError("words"),
    ],
)
def test_a_pickled_error_keeps_its_notes_and_fields(make):
    error = make()
    error.add_note("x")
    twin = pickle.loads(pickle.dumps(error))
    assert (twin.__notes__, vars(twin), str(twin)) == (["x"], vars(error), str(error))


@pytest.mark.parametrize(
    "call",
    [
        lambda: hanoi.solve(100, rules=hanoi.Rules.linear(4), search=False, thorough=True),
        lambda: hanoi.solve(5, rules=hanoi.Rules.linear(4), budget=hanoi.search.Budget(memory=1)),
        lambda: hanoi.solve(2, rules=hanoi.Rules.complete(2)),
    ],
)
def test_an_errors_message_is_made_from_its_fields_and_a_pickle_keeps_both(call):
    with pytest.raises(hanoi.HanoiError) as caught:
        call()
    error = caught.value
    twin = pickle.loads(pickle.dumps(error))
    assert error.args == type(error)(**vars(error)).args == twin.args != (error.cause,)
    assert vars(twin) == vars(error)
