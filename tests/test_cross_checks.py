"""The library's specification: the methods agree with each other, and with a plain search.

SOLVERS holds the recursive and iterative solvers of each set of rules, and LOOKUPS its module of
closed forms. ``play``, ``distances_from`` and ``recursion`` share no code with the library.
"""

from itertools import islice

from hypothesis import example, given
from hypothesis import strategies as st

import hanoi
from tests.helpers.methods import CALL_STACKS, LOOKUPS, SOLVERS, any_rules
from tests.helpers.reference import distances_from, play, recursion

any_peg = st.integers(0, 2)
any_ends = st.fixed_dictionaries({"source": any_peg, "target": any_peg})
few_disks, many_disks = st.integers(0, 6), st.integers(0, 300)


@given(any_rules, few_disks, any_ends)
def test_every_method_is_legal_and_shortest(rules, n, ends):
    start, goal = (ends["source"],) * n, (ends["target"],) * n
    for solver in SOLVERS[rules]:
        moves = list(solver(n, **ends))
        assert play(start, moves, rules.arcs)[-1] == goal  # play fails on an illegal move
        assert len(moves) == distances_from(start, rules.arcs)[goal]


@given(any_rules, few_disks, any_ends)
def test_every_method_gives_the_same_moves(rules, n, ends):
    moves = list(hanoi.solve(n, rules=rules, **ends))
    for solver in SOLVERS[rules]:
        assert list(solver(n, **ends)) == moves


@given(any_rules, few_disks, any_ends)
def test_the_lookups_agree_with_a_replay(rules, n, ends):
    lookups, moves = LOOKUPS[rules], list(SOLVERS[rules][0](n, **ends))
    for i, move in enumerate(moves, 1):
        assert lookups.nth_move(i, n, **ends) == move
    for i, positions in enumerate(play((ends["source"],) * n, moves, rules.arcs)):
        assert lookups.state_after(i, n, **ends).positions == positions
        for j, peg in enumerate(positions):
            assert lookups.disk_position(j, i, n, **ends) == peg


@given(any_rules, many_disks, any_ends, st.randoms(use_true_random=True))
def test_the_lookups_agree_with_solve_at_any_size(rules, n, ends, rng):
    lookups, solution = LOOKUPS[rules], hanoi.solve(n, rules=rules, **ends)
    i = rng.randint(0, solution.length)
    state = solution.state_after(i)
    assert lookups.state_after(i, n, **ends) == state
    assert lookups.state_index(state, **ends) == i
    if i > 0:
        j = rng.randrange(n)
        assert lookups.nth_move(i, n, **ends) == solution.nth_move(i)
        assert lookups.disk_position(j, i, n, **ends) == state.positions[j]


@example(hanoi.LINEAR, 10**6, {"source": 1, "target": 0})
@given(any_rules, st.integers(0, 30_000), any_ends)
def test_the_lookups_agree_with_the_generators_in_very_tall_towers(rules, n, ends):
    lookups = LOOKUPS[rules]
    for i, move in enumerate(islice(SOLVERS[rules][0](n, **ends), 100), 1):
        assert lookups.nth_move(i, n, **ends) == move
        assert lookups.disk_position(move.disk, i, n, **ends) == move.target


@given(any_rules, few_disks, any_ends)
def test_each_call_stack_is_a_plain_recursions(rules, n, ends):
    for i, (move, calls) in enumerate(recursion(n, **ends, arcs=rules.arcs), 1):
        assert CALL_STACKS[rules](i, n, **ends) == calls
        assert LOOKUPS[rules].nth_move(i, n, **ends) == move
