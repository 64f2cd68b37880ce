"""The contest recipes, against the library and a plain search."""

import doctest
import math
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy
import pytest

from hanoi import CLASSIC, Rules, UnsolvableError, move_count, nth_move, solve
from tests.helpers import reference
from tests.helpers.methods import each_rules
from tests.helpers.project import recipe, recipes

count_mod, cheapest = recipe("contests", "count_mod"), recipe("contests", "cheapest")
move_number = recipe("contests", "move_number")
ENDS = list(product(range(3), repeat=2))
MODULI = [*range(1, 13), 2**32, 3**20, 10**9, 10**9 + 7, 10**30]


@each_rules
def test_a_count_is_the_librarys_modulo_anything(rules):
    for n, (source, target) in product([*range(9), 64, 1001], ENDS):
        exact = move_count(n, rules=rules, source=source, target=target)
        for m in MODULI:
            assert count_mod(n, m, rules, source, target) == exact % m


def counts_by_matrix(n, m, rules):
    """Return the count between each two pegs, from a power of the recursion's matrix."""
    pairs = reference.PEG_PAIRS
    step = numpy.zeros((7, 7), dtype=object)  # six counts, and the constant 1
    step[6, 6] = 1
    for row, (a, c) in enumerate(pairs):
        b = 3 - a - c
        stages = [(a, b), (b, c)] if (a, c) in rules.arcs else [(a, c), (c, a), (a, c)]
        step[row] = [*map(stages.count, pairs), len(stages) - 1]
    counts = numpy.array([0] * 6 + [1], dtype=object)
    while n:
        if n % 2:
            counts = step @ counts % m
        step, n = step @ step % m, n // 2
    return dict(zip(pairs, counts[:6], strict=True))


@each_rules
@pytest.mark.parametrize("m", [1, 2, 12, 2**64, 10**9 + 7])
def test_a_count_for_a_vast_tower_is_that_of_the_recursion(rules, m):
    for n in 10**18, 10**18 - 1:
        for ends, count in counts_by_matrix(n, m, rules).items():
            assert count_mod(n, m, rules, *ends) == count


@each_rules
def test_numpys_integers_do_not_overflow(rules):
    n, m = 10**18, 2**62 + 1
    assert count_mod(numpy.int64(n), numpy.int64(m), rules) == count_mod(n, m, rules)


@each_rules
@pytest.mark.parametrize(
    ("n", "m", "target"),
    [(-1, 7, 2), (1e18, 7, 2), (9, 1e9 + 7, 2), (9, 0, 2), (9, -5, 2), (9, 7, 3)],
)
def test_a_count_refuses_what_it_would_get_wrong(rules, n, m, target):
    with pytest.raises((TypeError, ValueError)):
        count_mod(n, m, rules, 0, target)


def test_a_count_refuses_other_rules():
    with pytest.raises(ValueError, match="no formula"):
        count_mod(5, 7, Rules.complete(4))


@pytest.mark.parametrize("seed", range(20))
def test_the_cheapest_solution_costs_its_total_and_no_search_finds_less(seed):
    rng = random.Random(seed)
    matrix = [rng.choices([0, 1, 2, 7, 100], k=3) for _ in range(3)]  # the diagonal too
    costs = {(a, b): matrix[a][b] for a, b in reference.PEG_PAIRS}
    n, (source, target) = seed % 5, rng.choice(ENDS)
    start, goal = (source,) * n, (target,) * n
    total, path = cheapest(n, matrix, source, target)
    assert (total, path.length) == reference.cheapest_from(start, costs)[goal]
    assert reference.play(start, path, costs)[-1] == goal
    assert total == sum(costs[move[1:]] for move in path)


def test_a_total_neither_overflows_nor_rounds():
    assert cheapest(100, numpy.full((3, 3), 10**4))[0] == 10**4 * (2**100 - 1)
    assert cheapest(2, [[0.1] * 3] * 3)[0] == Fraction(3, 10)


def test_an_infinite_cost_forbids_its_move():
    assert cheapest(4, [[0, 1, math.inf], [1, 0, 1], [math.inf, 1, 0]])[0] == 3**4 - 1
    with pytest.raises(UnsolvableError):
        cheapest(1, [[math.inf] * 3] * 3)


@pytest.mark.parametrize("matrix", [[[1] * 4] * 4, [[1] * 2] * 2, [[-1] * 3] * 3])
def test_a_matrix_of_another_size_or_a_negative_cost_is_refused(matrix):
    with pytest.raises(ValueError, match=r"peg|cost|no legal"):
        cheapest(2, matrix)


@each_rules
@pytest.mark.parametrize("n", range(5))
def test_all_six_arcs_are_counted(rules, n):
    section = recipes("contests")["Count the moves on all six arcs"]
    expression = doctest.DocTestParser().get_examples(section)[-1].source
    solution = solve(n, rules=rules)
    counts = eval(expression, {"CLASSIC": CLASSIC, "solve": lambda _: solution})
    tally = Counter(move[1:] for move in solution)
    assert list(counts.items()) == [(arc, tally[arc]) for arc in reference.PEG_PAIRS]


@pytest.mark.parametrize("n", range(7))
def test_each_move_of_each_disk_has_its_number_and_no_other_has_one(n):
    for j in -1, *range(n + 1), 10**18:
        numbers = [i for i, move in enumerate(solve(n), 1) if move.disk == j]
        assert [move_number(j, k + 1, n) for k in range(len(numbers))] == numbers
        for k in -1, 0, len(numbers) + 1:
            with pytest.raises(ValueError, match="makes no move"):
                move_number(j, k, n)


def test_a_move_far_into_a_tall_tower_has_its_number():
    i = move_number(40, 10**18, 200)
    assert nth_move(i, 200).disk == 40
    assert solve(200)[:i].disk_counts()[40] == 10**18
