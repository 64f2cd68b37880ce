"""The look-ups of the classic rules, the row and the ring at their edges."""

import re
import tracemalloc
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import (
    CLASSIC,
    CYCLIC,
    LINEAR,
    LimitError,
    State,
    adjacent,
    closed_form,
    cyclic,
    iterative,
)
from hanoi.model import opening
from hanoi.model.messages import show
from tests.helpers.methods import LOOKUPS, SOLVERS, any_rules, each_rules
from tests.helpers.outcomes import outcome
from tests.helpers.reference import PEG_PAIRS, all_positions, play

any_peg = st.integers(0, 2)


@given(any_rules, st.integers(0, 300), any_peg, any_peg, st.data())
def test_the_lookups_invert_each_other(rules, n, source, target, data):
    lookups, ends = LOOKUPS[rules], {"source": source, "target": target}
    i = data.draw(st.integers(0, hanoi.move_count(n, rules=rules, **ends)))
    assert lookups.state_index(lookups.state_after(i, n, **ends), **ends) == i


@each_rules
def test_every_small_tower_and_every_position_on_or_off_its_way(rules):
    for n, source, target in product(range(6), range(3), range(3)):
        ends = {"source": source, "target": target}
        moves = list(hanoi.solve(n, rules=rules, **ends))
        for solver in SOLVERS[rules]:
            assert list(islice(solver(n, **ends), len(moves) + 1)) == moves
        visited = play((source,) * n, moves, rules.arcs)
        for i, positions in enumerate(visited):
            assert LOOKUPS[rules].state_index(State(positions), **ends) == i
        for positions in set(all_positions(n)) - set(visited):
            with pytest.raises(ValueError, match=re.escape(f"never reaches {State(positions)!r}")):
                LOOKUPS[rules].state_index(State(positions), **ends)


@given(st.data(), st.integers(1, 20) | st.integers(1, 2000), st.sampled_from(PEG_PAIRS))
def test_the_classic_lookups_follow_the_published_formula(data, n, pegs):
    ends = dict(zip(("source", "target"), pegs, strict=True))
    disk, j = data.draw(st.integers(0, n - 1)), data.draw(st.integers(0, n - 1))
    i = (2 * data.draw(st.integers(0, 2 ** (n - disk - 1) - 1)) + 1) << disk
    t, sign = i >> disk + 1, (-1) ** (n - disk)
    assert hanoi.nth_move(i, n) == (disk, sign * t % 3, sign * (t + 1) % 3)
    assert hanoi.nth_move(i, n, **ends) == closed_form.nth_move(i, n, **ends)
    assert (
        hanoi.disk_position(j, i, n, **ends) == closed_form.state_after(i, n, **ends).positions[j]
    )


def test_every_move_of_a_tower_is_looked_up_rightly():
    for n, (source, target) in product((11, 12), PEG_PAIRS):
        ends = {"source": source, "target": target}
        assert [hanoi.nth_move(i, n, **ends) for i in range(1, 2**n)] == list(
            iterative.moves(n, **ends)
        )


@pytest.mark.slow
def test_the_ring_is_looked_up_at_its_limit_in_little_memory():
    n = 20_000
    i = hanoi.move_count(n, rules=CYCLIC) * 5 // 7
    before = cyclic.state_after(i - 1, n)
    tracemalloc.start()
    move = hanoi.nth_move(i, n, rules=CYCLIC)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2**20  # a table of the lengths would take 70 MB
    assert cyclic.state_index(before.apply(move, CYCLIC)) == i


@pytest.mark.parametrize("lookups", [adjacent, cyclic])
@pytest.mark.parametrize(
    ("name", "arguments", "error", "words"),
    [
        ("nth_move", (0, 1), IndexError, "from 1 to 2$"),
        ("nth_move", (3, 1), IndexError, "from 1 to 2$"),
        ("nth_move", (1, 0), IndexError, "0 moves"),
        ("nth_move", (1.0, 1), TypeError, "i must be an integer"),
        ("nth_move", (2**40_000, 50_000), hanoi.LimitError, "20,000 disks"),
        ("state_after", (1, 0), IndexError, "from 0 to 0$"),
        ("state_after", (-1, 1), IndexError, "from 0 to 2$"),
        ("disk_position", (1, 0, 1), ValueError, "j must be one of 1 disk"),
        ("disk_position", (0, 3, 1), IndexError, "from 0 to 2$"),
        ("state_index", ([0],), TypeError, "must be a State"),
        ("state_index", (State([0], pegs=4),), ValueError, "3 pegs"),
        ("state_index", (State.tower(20_001, 1),), hanoi.LimitError, "20,000 disks"),
    ],
)
def test_the_row_and_the_ring_refuse_alike(lookups, name, arguments, error, words):
    with pytest.raises(error, match=words):
        getattr(lookups, name)(*arguments)


@pytest.mark.parametrize("n", [1, 63, 64, 2000, 14_285])
@pytest.mark.parametrize(("rules", "base"), [(CLASSIC, 2), (LINEAR, 3)], ids=["classic", "row"])
@pytest.mark.slow
def test_boundaries(rules, base, n):
    last = base**n - 1
    solution = hanoi.solve(n, rules=rules)
    assert solution.length == last
    assert len(repr(solution)) < 300
    for i in 1, last // 2 + 1, last:
        assert hanoi.nth_move(i, n, rules=rules) == solution.nth_move(i)
    assert hanoi.state_after(last, n, rules=rules) == State.tower(n, 2)
    for beyond in 0, -1, last + 1:
        with pytest.raises(IndexError, match=r"^.{20,200}$"):
            hanoi.nth_move(beyond, n, rules=rules)


@pytest.mark.slow
def test_a_million_disks():
    n = 1_000_000
    i = 3**630_000
    state = hanoi.state_after(i, n)
    assert hanoi.state_index(state) == i
    assert state.positions[500_000] == hanoi.disk_position(500_000, i, n)
    assert hanoi.distance(State.tower(n), state) == i


@each_rules
@pytest.mark.parametrize("name", ["nth_move", "disk_position", "state_after"])
def test_a_lookup_refuses_more_disks_than_its_limit(rules, name):
    n = 1_000_001
    arguments = {"nth_move": (1, n), "disk_position": (0, 1, n), "state_after": (1, n)}
    with pytest.raises(LimitError) as caught:
        getattr(LOOKUPS[rules], name)(*arguments[name])
    assert (caught.value.limit, caught.value.unit) == (n - 1, "disks")


@pytest.mark.slow
@pytest.mark.parametrize("rules", [LINEAR, CYCLIC], ids=["row", "ring"])
@pytest.mark.parametrize(("source", "target"), PEG_PAIRS)
def test_the_row_and_the_ring_take_a_million_disks(rules, source, target):
    lookups, n, ends = LOOKUPS[rules], 10**6 - source, {"source": source, "target": target}
    short = hanoi.solve(64 - source, rules=rules, **ends)
    state = lookups.state_after(10**18, n, **ends)
    assert state.positions == short.state_after(10**18).positions + (source,) * (10**6 - 64)
    assert lookups.state_index(state, **ends) == 10**18
    assert lookups.nth_move(10**18, n, **ends) == short.nth_move(10**18)
    for j in *range(70), n - 1:
        assert lookups.disk_position(j, 10**18, n, **ends) == state.positions[j]


@pytest.mark.parametrize("rules", [LINEAR, CYCLIC], ids=["row", "ring"])
@pytest.mark.parametrize(("source", "target"), PEG_PAIRS)
def test_the_limit_counts_just_the_disks_that_have_moved(rules, source, target, monkeypatch):
    lookups, ends = LOOKUPS[rules], {"source": source, "target": target}
    for module in lookups, opening:
        monkeypatch.setattr(module, "MAX_PLANNED_DISKS", 3)
    for n in range(3, 13):
        moves = list(islice(SOLVERS[rules][0](n, **ends), 50))
        for i, positions in enumerate(play((source,) * n, moves, rules.arcs)):
            found = {
                outcome(lookups.state_after, i, n, **ends),
                outcome(lookups.state_index, State(positions), **ends),
                outcome(lookups.disk_position, n - 1, i, n, **ends),
            }
            right = {(State, State(positions)), (int, i), (int, positions[-1])}
            is_within = all(move.disk < 3 for move in moves[:i])
            assert found == (right if is_within else {LimitError})


@pytest.mark.parametrize("rules", [LINEAR, CYCLIC], ids=["row", "ring"])
def test_a_number_outside_a_tall_towers_solution_is_told_its_true_length(rules):
    length = hanoi.move_count(30_000, rules=rules)
    for i in -1, 0, length + 1:
        with pytest.raises(IndexError, match=re.escape(f"has {show(length)} moves")):
            LOOKUPS[rules].nth_move(i, 30_000)
    with pytest.raises(IndexError, match="has 0 moves"):
        LOOKUPS[rules].nth_move(1, 30_000, target=0)


@each_rules
def test_by_default_a_tower_goes_from_the_first_peg_to_the_last(rules):
    lookups, last = LOOKUPS[rules], hanoi.move_count(3, rules=rules)
    assert (lookups.nth_move(1, 3).source, lookups.nth_move(last, 3).target) == (0, 2)
    for i, peg in (0, 0), (last, 2):
        assert lookups.disk_position(2, i, 3) == peg
        assert lookups.state_after(i, 3) == State.tower(3, peg)
        assert lookups.state_index(State.tower(3, peg)) == i
