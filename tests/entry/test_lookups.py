"""The four top-level look-ups, and every other route to the same answers."""

from functools import partial
from itertools import product

import numpy as np
import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

import hanoi
from hanoi import (
    CLASSIC,
    CYCLIC,
    LINEAR,
    LimitError,
    Rules,
    State,
    closed_form,
)
from hanoi.search import Budget
from tests.helpers.methods import LOOKUPS, any_rules, each_rules
from tests.helpers.outcomes import outcome
from tests.helpers.reference import PEG_PAIRS, all_positions, distances_from, play
from tests.helpers.strategies import arc_sets, examples

LOOKUP_RULES = [CLASSIC, LINEAR, CYCLIC, Rules.complete(4), Rules.star(), Rules.linear(4)]


def routes(name, rules):
    """Yield each way to ask a look-up, as a function of its arguments and the two ends."""
    yield partial(getattr(hanoi, name), rules=rules)
    yield partial(getattr(hanoi, name), rules=Rules(rules.pegs, rules.arcs), budget=Budget())
    if rules == CLASSIC:
        yield getattr(hanoi, name)
    if rules in LOOKUPS:
        yield getattr(LOOKUPS[rules], name)

    def by_solution(*arguments, **ends):
        if name == "state_index":
            return hanoi.solve(arguments[0].disks, rules=rules, **ends).state_index(*arguments)
        *others, n = arguments
        return getattr(hanoi.solve(n, rules=rules, **ends), name)(*others)

    yield by_solution


def assert_routes_agree(name, rules, *arguments, **ends):
    first, *others = (outcome(route, *arguments, **ends) for route in routes(name, rules))
    assert others == [first] * len(others), (name, arguments, ends)
    return first


@pytest.mark.parametrize("rules", [*LOOKUPS, Rules(3, [*CYCLIC.arcs, (1, 0)])], ids=repr)
def test_every_route_agrees_on_small_towers_in_range_or_not(rules):
    for n, source, target in product(range(4), range(3), range(3)):
        ends = {"source": source, "target": target}
        length = distances_from((source,) * n, rules.arcs)[(target,) * n]
        for i in range(-2, 2 * length + 3):
            move = assert_routes_agree("nth_move", rules, i, n, **ends)
            state = assert_routes_agree("state_after", rules, i, n, **ends)
            assert (move is IndexError) == (not 1 <= i <= length)
            assert (state is IndexError) == (not 0 <= i <= length)
            for j in range(-1, n + 1):
                peg = assert_routes_agree("disk_position", rules, j, i, n, **ends)
                assert (peg is ValueError) == (not 0 <= j < n)
                assert (peg is IndexError) == (state is IndexError and 0 <= j < n)
        for positions in all_positions(n):
            assert_routes_agree("state_index", rules, State(positions), **ends)


odd = st.sampled_from([-1, 10**30, -(10**30), 1.0, True, False, "1", None, np.float64(1)])


def anything_near(most):
    number = st.integers(0, most)
    return st.one_of(number, number, number.map(np.int64), number.map(np.uint8), odd)


any_peg = anything_near(3).filter(lambda peg: peg is not None)
any_ends = st.fixed_dictionaries({}, optional={"source": any_peg, "target": any_peg})


@given(any_rules, anything_near(4), anything_near(30), anything_near(5), any_ends)
def test_every_route_gives_the_same_value_or_the_same_type_of_error(rules, j, i, n, ends):
    assert_routes_agree("nth_move", rules, i, n, **ends)
    assert_routes_agree("disk_position", rules, j, i, n, **ends)
    assert_routes_agree("state_after", rules, i, n, **ends)


@given(any_rules, st.lists(st.integers(0, 2), max_size=4).map(State), any_ends)
def test_every_route_finds_a_position_alike(rules, state, ends):
    assert_routes_agree("state_index", rules, state, **ends)


@pytest.mark.parametrize("rules", [*LOOKUP_RULES[3:], Rules(4, LINEAR.arcs)], ids=repr)
def test_every_route_agrees_on_more_pegs(rules):
    for ends, i in product([{}, {"source": 2, "target": 0}, {"target": 4}], range(1, 30, 3)):
        assert_routes_agree("nth_move", rules, i, 3, **ends)
        assert_routes_agree("disk_position", rules, 1, i, 3, **ends)
        assert_routes_agree("state_after", rules, i, 3, **ends)
        state = State.from_code(i + 1, 3, pegs=4)
        assert_routes_agree("state_index", rules, state, **ends)


@each_rules
def test_no_route_finds_a_state_with_other_pegs(rules):
    state = State([0, 0], pegs=4)
    for route in routes("state_index", rules):
        if route is not hanoi.state_index:  # with no rules, it takes the pegs from the state
            assert outcome(route, state) is ValueError


@each_rules
def test_a_formula_answers_for_rules_that_are_only_equal_to_its_own(rules, monkeypatch):
    monkeypatch.setattr("hanoi.entry._recent.solve", None)
    monkeypatch.setattr("hanoi.entry._recent._kept", {})
    for same in rules, Rules(3, rules.arcs):
        assert hanoi.state_index(hanoi.state_after(5, 9, rules=same), rules=same) == 5


def test_numpy_integers_give_plain_ones():
    for rules in LOOKUP_RULES:
        j, i, n, source = np.array([1, 5, 3, 0])
        options = {"source": source, "rules": rules}
        answers = *hanoi.nth_move(i, n, **options), hanoi.disk_position(j, i, n, **options)
        assert {type(number) for number in answers} == {int}


def test_a_wrong_disk_is_refused_before_a_search():
    with pytest.raises(ValueError, match="j must be"):
        hanoi.disk_position(30, 0, 30, rules=Rules.linear(4), budget=Budget(memory=1))


@given(st.data(), any_rules, st.integers(1, 300))
def test_closed_forms_agree_with_the_plan_at_any_size(data, rules, n):
    source, target = data.draw(st.sampled_from(PEG_PAIRS))
    options = {"source": source, "target": target, "rules": rules}
    solution = hanoi.solve(n, **options)
    i, j = data.draw(st.integers(1, solution.length)), data.draw(st.integers(0, n - 1))
    state = solution.state_after(i)
    assert hanoi.move_count(n, **options) == solution.length
    assert hanoi.nth_move(i, n, **options) == solution[i - 1]
    assert hanoi.state_after(i, n, **options) == state
    assert hanoi.disk_position(j, i, n, **options) == state.positions[j]
    assert hanoi.state_index(state, **options) == solution.state_index(state) == i


@pytest.mark.parametrize("rules", LOOKUP_RULES, ids=repr)
def test_lookups_take_any_rules(rules):
    moves = list(hanoi.solve(4, rules=rules))
    assert hanoi.move_count(4, rules=rules) == len(moves)
    for i, positions in enumerate(play((0,) * 4, moves, rules.arcs)):
        state = State(positions, pegs=rules.pegs)
        assert hanoi.state_after(i, 4, rules=rules) == state
        assert hanoi.state_index(state, rules=rules) == i
        assert hanoi.disk_position(2, i, 4, rules=rules) == positions[2]
        assert i == 0 or hanoi.nth_move(i, 4, rules=rules) == moves[i - 1]


def test_state_index_takes_its_pegs_from_the_state():
    assert hanoi.state_index(State.tower(15, 3, pegs=4)) == 129


@pytest.mark.parametrize(
    "options",
    [{"source": 0.0}, {"source": False}, {"target": 2.0}, {"target": True}, {"rules": []}],
)
def test_a_value_that_only_equals_a_good_argument_is_refused(options):
    for call in (
        partial(hanoi.solve, 3),
        partial(hanoi.nth_move, 1, 3),
        partial(hanoi.disk_position, 0, 1, 3),
    ):
        assert call() == call(target=2) != call(target=1)
        with pytest.raises(TypeError, match="must be"):
            call(**options)
        for wrong in {"source": -1}, {"target": -1}, {"target": 3}:
            with pytest.raises(ValueError, match="must be a peg"):
                call(**wrong)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: hanoi.state_after(8, 3), IndexError, "from 0 to 7"),
        (lambda: hanoi.nth_move(2**20000, 20000), IndexError, r"about 3\.98e\+6020"),
        (lambda: hanoi.nth_move(2**15000, 15000), IndexError, "over by 1$"),
        (lambda: hanoi.nth_move(1, 0), IndexError, "0 moves"),
        (lambda: hanoi.nth_move(1.0, 3), TypeError, "i must be an integer"),
        (lambda: hanoi.nth_move(1, True), TypeError, "n must be an integer"),
        (lambda: hanoi.nth_move(1, 3, source=False), TypeError, "source"),
        (lambda: hanoi.nth_move(1, [], rules=CYCLIC), TypeError, "n must be an integer"),
        (lambda: hanoi.nth_move(3**30_000, 10**6, rules=CYCLIC), hanoi.LimitError, "20,000"),
        (lambda: hanoi.disk_position(3, 0, 3), ValueError, "j must be"),
        (lambda: hanoi.disk_position(-1, 0, 3, rules=CYCLIC), ValueError, "j must be"),
        (lambda: hanoi.state_index([0, 0]), TypeError, "must be a State"),
        (lambda: closed_form.state_index(State([0], pegs=4)), ValueError, "3 pegs"),
    ],
)
def test_bad_lookups_name_their_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


@examples(60)
@given(st.integers(4, 5).flatmap(arc_sets), st.integers(1, 4), st.booleans(), st.booleans())
def test_lookups_agree_with_iteration_under_any_rules(rules, n, search, thorough):
    options = {"rules": rules, "search": search, "thorough": thorough}
    solved = outcome(hanoi.solve, n, **options)
    if solved in (hanoi.UnsolvableError, LimitError):
        assert outcome(hanoi.nth_move, 1, n, **options) is solved
        assert outcome(hanoi.move_count, n, **options) is solved
        reject()
    _, solution = solved
    moves = list(solution)
    visited = play((0,) * n, moves, rules.arcs)
    assert hanoi.move_count(n, **options) == len(moves)
    assert [hanoi.nth_move(i + 1, n, **options) for i in range(len(moves))] == moves
    for i, positions in enumerate(visited):
        assert hanoi.state_after(i, n, **options).positions == positions
        assert hanoi.disk_position(i % n, i, n, **options) == positions[i % n]
        assert hanoi.state_index(State(positions, pegs=rules.pegs), **options) == i


def test_a_built_solution_is_never_taken_for_a_proved_one():
    row = Rules.linear(4)
    built = hanoi.solve(30, rules=row, search=False)
    assert hanoi.nth_move(1000, 30, rules=row, search=False) == built[999]
    with pytest.raises(LimitError, match="search=False"):
        hanoi.nth_move(1000, 30, rules=row)


def test_a_lookup_heeds_thorough():
    options = {"rules": Rules.linear(4), "search": False}
    quick, thorough = (hanoi.solve(10, thorough=each, **options) for each in (False, True))
    assert thorough.length < quick.length
    for solution, each in (quick, False), (thorough, True):
        assert hanoi.state_index(solution.goal, thorough=each, **options) == solution.length
        assert hanoi.move_count(10, thorough=each, **options) == solution.length


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("nth_move", (0, 20), IndexError),
        ("nth_move", (4**20, 20), IndexError),
        ("nth_move", (1.0, 20), TypeError),
        ("state_after", (-1, 20), IndexError),
        ("disk_position", (20, 1, 20), ValueError),
        ("disk_position", (0, -1, 20), IndexError),
    ],
)
def test_arguments_are_checked_before_any_search(name, arguments, error):
    options = {"rules": Rules.linear(4), "budget": Budget(seconds=0)}
    assert outcome(getattr(hanoi, name), *arguments, **options) is error


@pytest.mark.parametrize("rules", [None, Rules.linear(4)])
@pytest.mark.parametrize("option", ["search", "thorough"])
def test_a_switch_must_be_true_or_false(option, rules):
    for call in partial(hanoi.nth_move, 1), hanoi.move_count:
        with pytest.raises(TypeError, match=f"{option} must be True or False"):
            call(2, rules=rules, **{option: "no"})
