"""Each argument's range is exact, and an error names the argument and shows its value."""

from fractions import Fraction
from itertools import repeat

import numpy as np
import pytest

import hanoi
from hanoi import LimitError, Move, Rules, State, closed_form
from hanoi.model import require
from hanoi.model.messages import counted, printable, show
from hanoi.model.numbering import Numbering
from hanoi.search import Budget

MILLION = 1_000_000
# The argument's name in messages, a call, its least and greatest value, and the error above that.
RANGES = [
    ("n", lambda x: hanoi.recursive.moves(x), 0, MILLION, LimitError),
    ("n", lambda x: hanoi.adjacent.moves(x), 0, MILLION, LimitError),
    ("n", lambda x: State.tower(x), 0, MILLION, LimitError),
    ("start", lambda x: hanoi.verify([], x) if x != MILLION else None, 0, MILLION, LimitError),
    ("source", lambda x: hanoi.recursive.moves(1, source=x, target=1), 0, 2, ValueError),
    ("target", lambda x: hanoi.recursive.moves(1, target=x), 0, 2, ValueError),
    ("source", lambda x: hanoi.solve(1, source=x, target=0, rules=Rules.star()), 0, 3, ValueError),
    ("target", lambda x: hanoi.solve(1, target=x, rules=Rules.star()), 0, 3, ValueError),
    ("i", lambda x: hanoi.solve(3).nth_move(x), 1, 7, IndexError),
    ("j", lambda x: closed_form.disk_position(x, 0, 3), 0, 2, ValueError),
    ("pegs", lambda x: Rules(x, []), 2, 64, LimitError),
    ("pegs", lambda x: State([], pegs=x), 2, 64, LimitError),
    ("peg", lambda x: State.tower(1, x, pegs=4), 0, 3, ValueError),
    ("peg", lambda x: State([0], pegs=4).top(x), 0, 3, ValueError),
    ("positions[1]", lambda x: State([0, x], pegs=4), 0, 3, ValueError),
    ("code", lambda x: State.from_code(x, 2, pegs=4), 0, 15, ValueError),
    ("center", lambda x: Rules.star(5, center=x), 0, 4, ValueError),
    ("an arc's source", lambda x: Rules(4, [(x, 1)]), 0, 3, ValueError),
    ("an arc's target", lambda x: Rules(4, [(1, x)]), 0, 3, ValueError),
    ("first_disk", lambda x: Numbering(first_disk=x), 0, MILLION, ValueError),
    ("first_peg", lambda x: Numbering(first_peg=x), 0, MILLION, ValueError),
]


@pytest.mark.parametrize(("name", "call", "least", "most", "above"), RANGES)
def test_a_whole_number_is_taken_just_within_its_range(name, call, least, most, above):
    for value in least, most, np.int64(least), np.int64(most):
        call(value)
    below = IndexError if above is IndexError else ValueError
    for value, error in (least - 1, below), (most + 1, above), (1.0, TypeError), (True, TypeError):
        with pytest.raises(error) as caught:
            call(value)
        assert caught.type is error
        assert str(caught.value).startswith(f"{name} ")
        assert repr(value) in str(caught.value)
        if error is LimitError:
            assert (caught.value.limit, caught.value.unit) == (most, UNITS.get(name, "disks"))


UNITS = {"pegs": "pegs"}
RING = Rules.cyclic(4)


def building(pegs):
    return lambda n: hanoi.solve(
        n, rules=Rules.linear(pegs), search=False, budget=Budget(seconds=0)
    )


def ends_early(call):
    """Return a call that stops without an error once its checks have let it begin."""

    def shortened(size):
        try:
            call(size)
        except LimitError as error:
            if error.unit != "seconds":
                raise

    return shortened


def thoroughly(n):
    hanoi.solve(n, rules=RING, search=False, thorough=True, budget=Budget(seconds=0))


def in_a_row_of(pegs):
    building(pegs)(2)


@pytest.mark.parametrize(
    ("call", "limit", "unit"),
    [
        (lambda size: State(repeat(0, size)), MILLION, "disks"),
        (lambda size: State.from_stacks([[]] * size), 64, "pegs"),
        (lambda size: Numbering(peg_names=["a"] * size), 64, "pegs"),
        (lambda size: hanoi.shortest_path(State.tower(size, 2)), 20_000, "disks"),
        *((ends_early(building(p)), n, "disks") for p, n in [(4, 500), (5, 200), (6, 64), (8, 64)]),
        (ends_early(thoroughly), 64, "disks"),
        (ends_early(in_a_row_of), 32, "pegs"),
    ],
)
def test_a_size_may_reach_its_limit_but_not_pass_it(call, limit, unit):
    call(limit)
    with pytest.raises(LimitError, match=f"{limit:,} {unit}") as caught:
        call(limit + 1)
    assert (caught.value.limit, caught.value.unit, caught.value.lower_bound) == (limit, unit, None)


@pytest.mark.parametrize("stacks", [[repeat(0), []], [range(MILLION), [0]]])
def test_stacks_hold_no_more_disks_than_a_state(stacks, monkeypatch):
    monkeypatch.setattr(require, "integer", lambda _name, value: value)  # for speed
    with pytest.raises(LimitError) as caught:
        State.from_stacks(stacks)
    assert (caught.value.limit, caught.value.unit) == (MILLION, "disks")


def test_an_endless_iterable_is_read_no_further_than_its_limit():
    numbers = iter(range(10))
    with pytest.raises(LimitError):
        require.bounded_list("numbers", numbers, 3, "things")
    assert next(numbers) == 4


@pytest.mark.parametrize("value", [0, 0.0, 0.5, 2, Fraction(1, 3), float("inf"), np.float32(1)])
def test_seconds_may_be_any_real_number_from_zero(value):
    assert Budget(seconds=value).seconds == value


@pytest.mark.parametrize(
    ("name", "call", "value", "error"),
    [
        ("seconds", lambda x: Budget(seconds=x), -0.5, ValueError),
        ("seconds", lambda x: Budget(seconds=x), float("nan"), ValueError),
        ("seconds", lambda x: Budget(seconds=x), True, TypeError),
        ("seconds", lambda x: Budget(seconds=x), "1", TypeError),
        ("search", lambda x: hanoi.solve(1, search=x), "no", TypeError),
        ("rules", lambda x: hanoi.solve(1, rules=x), "ring", TypeError),
        ("rules", lambda x: State([0]).legal_moves(x), "ring", TypeError),
        ("start", lambda x: hanoi.distance(x), [0], TypeError),
        ("start", lambda x: hanoi.verify([], x), [0], TypeError),
        ("goal", lambda x: hanoi.verify([], 1, x), [0], TypeError),
        ("state", lambda x: closed_form.state_index(x), [0], TypeError),
        ("positions", lambda x: State(x), {0}, TypeError),
        ("positions", lambda x: State(x), 3, TypeError),
        ("stacks", lambda x: State.from_stacks(x), "ab", TypeError),
        ("stacks[1]", lambda x: State.from_stacks([[], x]), 0, TypeError),
        ("a disk in stacks[1]", lambda x: State.from_stacks([[], [x]]), 0.0, TypeError),
        ("arcs", lambda x: Rules(3, x), 7, TypeError),
        ("an arc", lambda x: Rules(3, [x]), "01", TypeError),
        ("an arc", lambda x: Rules(3, [x]), (1, 1), ValueError),
        ("peg_names", lambda x: Numbering(peg_names=x), 7, TypeError),
        ("peg_names", lambda x: Numbering(peg_names=x), "A B", ValueError),
        ("a peg name", lambda x: Numbering(peg_names=[x]), 7, TypeError),
        ("move", lambda x: State([0]).apply(x), (0.0, 1), TypeError),
        pytest.param("move", lambda x: State([0]).apply(x), b"\0\1", TypeError, id="move-bytes"),
        ("move", lambda x: State([0]).apply(x), 7, TypeError),
        ("move", lambda x: State([0]).apply(x), {0, 1}, TypeError),
        ("move", lambda x: State([0]).apply(x), repeat(0), ValueError),
        ("move", lambda x: State([0]).apply(x), [1], ValueError),
        ("move 2", lambda x: hanoi.verify([(0, 1), x], 1), [0, 0, 1, 1], ValueError),
    ],
)
def test_a_wrong_value_is_named_and_shown(name, call, value, error):
    with pytest.raises(error) as caught:
        call(value)
    assert caught.type is error
    assert str(caught.value).startswith(f"{name} ")
    assert repr(value) in str(caught.value)


def test_a_move_is_any_two_or_three_integers_in_order():
    for form in tuple, list, iter, np.array:
        assert require.move(form([0, 1])) == (0, 1)
        move = require.move(form([0, 1, 2]))
        assert (move, type(move)) == ((0, 1, 2), Move)


@pytest.mark.parametrize(
    ("i", "first", "last", "words"),
    [
        (0, 1, 1, "i is 0, but the solution has 1 move, so i must be from 1 to 1"),
        (8, 0, 7, "i is 8, but the solution has 7 moves, so i must be from 0 to 7"),
        (1, 1, 0, "0 moves, so i names no move"),
        (10**50 + 3, 1, 10**50, "from 1 to about 1.00e+50; it is over by 3"),
        (-(10**50), 1, 7, "from 1 to 7"),
    ],
)
def test_a_wrong_move_number_is_told_its_range(i, first, last, words):
    with pytest.raises(IndexError) as caught:
        require.move_number(i, first, last)
    assert str(caught.value).endswith(words)


def test_a_switch_is_true_or_false():
    assert [require.true_or_false("", value) for value in (True, False, 1, 0)] == [1, 0, 1, 0]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (10**40 - 1, "9" * 40),
        (10**40, "about 1.00e+40"),
        (-25 * 10**5000, "about -2.50e+5001"),
        (list(range(13)), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, ...]"),
        ([[[[0]]]], "[[[[...]]]]"),
        ("a" * 78, repr("a" * 78)),
    ],
    ids=lambda _: "",
)
def test_a_value_is_shown_briefly(value, shown):
    assert show(value) == shown


def test_words_in_messages():
    assert [counted(number, "disk") for number in range(3)] == ["0 disks", "1 disk", "2 disks"]
    assert printable("é\x1b\n") == "é\\x1b\\n"
