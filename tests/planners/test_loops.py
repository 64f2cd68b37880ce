"""In a built solution, no position comes twice."""

import pickle
import random
from itertools import pairwise

import pytest

from hanoi import Rules, solve
from hanoi.solution.plan import play as play_step
from hanoi.solution.plan import walk
from tests.helpers.reference import play
from tests.helpers.strategies import seeds

# Here a group often does best to stop on a peg and go on, so its ways join at every size.
ONE_WAY = Rules(5, [(0, 2), (1, 0), (1, 3), (2, 1), (3, 4), (4, 0)])


def assert_has_no_loop(solution):
    visited = play(solution.start.positions, solution, solution.rules.arcs)
    assert visited[-1] == solution.goal.positions
    assert len(set(visited)) == len(visited) == solution.length + 1


def assert_has_no_long_loop(solution):
    """Look at some thousands of positions: those where the long parts of its plan join."""
    shortest_part = solution.length // 3000
    pegs, visited = bytearray(solution.start.positions), [bytes(solution.start.positions)]
    for _, step in walk(solution._plan, lambda part, _: part.length > shortest_part):
        play_step(step, pegs)
        visited.append(bytes(pegs))
    assert visited[-1] == bytes(solution.goal.positions)
    assert len(set(visited)) == len(visited)


@pytest.mark.parametrize("pegs", [9, 12, 15, 16])
def test_where_hops_join_along_a_row(pegs):
    assert_has_no_loop(solve(4, rules=Rules.linear(pegs), search=False))


@pytest.mark.parametrize("seed", seeds(4, 60))
def test_random_rules_that_need_hops(seed):
    rng = random.Random(seed)
    pegs = rng.randint(9, 18)
    shortcuts = [rng.sample([peg, peg + 2], 2) for peg in rng.sample(range(pegs - 2), 2)]
    rules = Rules(pegs, [*Rules.linear(pegs).arcs, *shortcuts])
    assert_has_no_loop(solve(rng.randint(3, 5), rules=rules, search=False))


@pytest.mark.parametrize("seed", seeds(11, 100))
def test_random_rules_of_few_pegs(seed):
    """Loops are rare below 20 disks. At 40, seeds 0, 9 and 10 have some to cut."""
    rng = random.Random(seed)
    pegs = rng.randint(4, 6)
    ring = rng.sample(range(pegs), pegs)
    chords = [rng.sample(ring, 2) for _ in range(rng.randint(1, 3))]
    rules = Rules(pegs, [*pairwise([*ring, ring[0]]), *chords])
    assert_has_no_loop(solve(rng.randint(5, 3 * pegs - 3), rules=rules, search=False))
    assert_has_no_long_loop(solve(40, rules=rules, search=False))


@pytest.mark.parametrize("n", [16, pytest.param(26, marks=pytest.mark.deep)])
def test_where_a_group_stops_and_goes_on(n):
    assert_has_no_loop(solve(n, rules=ONE_WAY, search=False))


@pytest.mark.parametrize(("rules", "n"), [(Rules.linear(9), 4), (ONE_WAY, 16)], ids=str)
def test_what_is_left_knows_each_of_its_positions(rules, n):
    solution = solve(n, rules=rules, search=False)
    moves = list(solution)
    visited = play(solution.start.positions, moves, rules.arcs)
    assert [solution.state_after(i).positions for i in range(len(visited))] == visited
    assert list(pickle.loads(pickle.dumps(solution))) == moves


def test_loops_are_cut_from_a_solution_too_long_to_list():
    solution = solve(50, rules=ONE_WAY, search=False)
    assert solution.length > 10**7
    assert_has_no_long_loop(solution)
