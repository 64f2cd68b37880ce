"""A hopeless search is refused before it begins, and no other is."""

import random
import re
from functools import partial
from itertools import combinations, count, permutations
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import LimitError, Rules, State, _dispatch
from hanoi.model.problem import Problem
from hanoi.model.rules import carries_any_tower
from hanoi.search import Budget, budget
from hanoi.search.budget import Meter
from hanoi.search.forecast import may_have_a_path
from tests.helpers.outcomes import outcome
from tests.helpers.reference import SEQUENCES, distances_from
from tests.helpers.strategies import arc_sets, seeds

ROW = Rules.linear(4)
FORWARD = Rules(7, combinations(range(7), 2))  # carries at most 10 disks (Azriel and Berend)
SMALL = Budget(memory=100_000)
NO_TIME = Budget(memory=100, seconds=0)


def refusal(call, *arguments, **options):
    with pytest.raises(LimitError) as caught:
        call(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    "call",
    [
        lambda **options: hanoi.solve(30, **options),
        lambda **options: hanoi.move_count(30, **options),
        lambda **options: hanoi.nth_move(1000, 30, **options),
        lambda **options: hanoi.grade([], 30, **options),
        lambda **options: hanoi.distance(State.tower(30, pegs=4), **options),
        lambda **options: hanoi.shortest_path(State.tower(30, pegs=4), **options),
        lambda **options: hanoi.best_moves(State.tower(30, pegs=4), **options),
        lambda **options: hanoi.count_shortest_paths(State.tower(30, pegs=4), **options),
    ],
)
def test_every_search_of_a_tower_is_forecast(call):
    heard = []
    error = refusal(
        call, rules=ROW, budget=Budget(memory=10**6, progress=lambda *n: heard.append(n))
    )
    assert re.search(r"would need about \d+\.\de\+\d+ bytes", str(error))
    assert (error.limit, error.unit, heard) == (10**6, "bytes", [])
    assert f"at least {error.lower_bound};" in str(error)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules.cyclic(4), Rules.complete(5)], ids=repr)
def test_the_tallest_tower_is_refused_under_the_default_budget(rules):
    error = refusal(hanoi.distance, State.tower(20_000, pegs=rules.pegs), rules=rules)
    assert "to judge by smaller towers" in str(error)


@pytest.mark.parametrize(
    "call",
    [
        lambda: hanoi.move_count(64, rules=Rules.cyclic(16)),
        lambda: hanoi.move_count(30, rules=Rules.cyclic(20)),
        lambda: hanoi.move_count(30, rules=Rules.cyclic(32)),
        lambda: hanoi.count_shortest_paths(State.tower(64, pegs=4), rules=Rules.cyclic(4)),
        lambda: hanoi.best_moves(State.tower(30, pegs=4)),
        lambda: hanoi.grade([(0, 1), (0, 2)], State.tower(30, pegs=4)),
    ],
)
def test_many_pegs_counts_and_starts_near_a_tower_are_forecast(call):
    assert "to judge by smaller towers" in str(refusal(call))


def test_an_attempt_that_ends_near_the_goal_is_graded_however_tall_its_tower():
    solution = hanoi.solve(30, rules=Rules.complete(4))
    result = hanoi.grade(solution[:-5], solution.start)
    assert (result.shortest, result.remaining, result.wasted) == (1025, 5, 0)


def test_the_bound_for_scattered_disks_is_that_of_their_tallest_tower():
    start, goal = State([1, 2, 1, *[0] * 16], pegs=4), State.tower(19, 3, pegs=4)
    error = refusal(hanoi.distance, start, goal, rules=ROW, budget=SMALL)
    assert re.search(r"a search of 19 disks would need about \S+ bytes or more,", str(error))
    assert error.lower_bound == refusal(hanoi.move_count, 16, rules=ROW, budget=SMALL).lower_bound


def test_the_bound_is_below_the_published_length():
    lengths = SEQUENCES["A160002"]["terms"][:20]
    for n in range(14, len(lengths)):
        error = refusal(hanoi.move_count, n, rules=ROW, budget=SMALL)
        assert "to judge by smaller towers" in str(error)
        assert lengths[6] <= error.lower_bound <= lengths[n]


@pytest.mark.slow
def test_the_ring_of_four_is_not_refused_where_its_growth_slows():
    """21 disks take 498 MB, though the growth of 10 to 12 would make that over a gigabyte."""

    def began(depth, states):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        hanoi.move_count(21, rules=Rules.cyclic(4), budget=Budget(progress=began))


@pytest.mark.parametrize(
    ("call", "is_advised"),
    [
        (lambda: hanoi.move_count(30, rules=ROW, budget=SMALL), True),
        (lambda: hanoi.move_count(9, rules=ROW, budget=Budget(seconds=0)), True),
        (lambda: hanoi.distance(State.tower(900, pegs=5), budget=SMALL), True),
        (lambda: hanoi.move_count(1000, rules=ROW, budget=SMALL), False),
        (lambda: hanoi.move_count(100, rules=ROW, thorough=True, budget=SMALL), False),
        (lambda: hanoi.move_count(11, rules=FORWARD, budget=SMALL), False),
        (lambda: hanoi.distance(State([0, 1] * 15, pegs=4), budget=SMALL), False),
    ],
)
def test_building_is_advised_only_where_it_can_work(call, is_advised):
    assert ("search=False" in str(refusal(call))) == is_advised


def test_rules_that_carry_few_disks_are_still_found_unsolvable():
    one_way = Rules(5, [(0, 1), (1, 2), (2, 3), (3, 4), (0, 2)])
    assert (
        outcome(hanoi.move_count, 50, rules=one_way, budget=Budget(memory=10**6))
        is hanoi.UnsolvableError
    )


TWO_ISLANDS = [*permutations(range(4), 2), *permutations(range(4, 8), 2)]
# The second carries one disk and no more: the islands are a dead end, and out of reach.
NO_WAY = [Rules(8, [*TWO_ISLANDS, (4, 3)]), Rules(10, [*TWO_ISLANDS, (8, 9), (8, 0), (4, 9)])]


@pytest.mark.parametrize(
    ("rules", "source", "n"), [(NO_WAY[0], 0, 20), (NO_WAY[0], 0, 9), (NO_WAY[1], 8, 20)]
)
def test_a_tower_with_no_way_needs_no_search(rules, source, n):
    def began(depth, states):
        raise AssertionError("it searched")

    options = {"rules": rules, "budget": Budget(progress=began)}
    for call in hanoi.move_count, hanoi.solve:
        assert outcome(call, n, source=source, **options) is hanoi.UnsolvableError
    start = State.tower(n, source, pegs=rules.pegs)
    assert outcome(hanoi.best_moves, start, **options) is hanoi.UnsolvableError
    assert hanoi.count_shortest_paths(start, **options) == 0


def test_one_stranded_disk_among_many_needs_no_search():
    start, goal = State([0, *[4, 5, 6] * 7], pegs=8), State.tower(22, 7, pegs=8)
    assert outcome(hanoi.distance, start, goal, rules=NO_WAY[0], budget=NO_TIME) is (
        hanoi.UnsolvableError
    )


def test_scattered_disks_that_block_one_another_are_not_taken_for_a_tall_tower():
    """Twenty could go by way of peg 1, were the smallest disk not stuck there for good."""
    rules = Rules(6, [*permutations(range(2, 6), 2), (0, 1), (0, 2)])
    start, goal = State([1, *[0] * 21], pegs=6), State([1, *[5] * 20, 1], pegs=6)
    error = refusal(hanoi.distance, start, goal, rules=rules, budget=SMALL)
    assert "to judge by" not in str(error)


def pretended_search(peaks):
    """Return a search whose memory for 7, 8, ... disks on four pegs is given, as far as it is."""

    def search(problem, meter):
        meter.lower_bound = problem.disks**2
        meter.check(peaks[problem.disks - 7] if problem.disks - 7 < len(peaks) else 10**30)
        return []

    return search


@given(st.lists(st.integers(1, 6), min_size=1, max_size=6), st.integers(1, 40))
def test_a_tower_that_fits_if_it_grows_as_slowly_as_it_lately_has_is_searched(growths, more_disks):
    peaks = [1000]
    for growth in growths:
        peaks.append(peaks[-1] * growth)
    problem = Problem.tower(6 + len(peaks) + more_disks, 0, 3, ROW)
    enough = Budget(memory=peaks[-1] * min(growths[-3:]) ** more_disks)
    assert may_have_a_path(problem, Meter(enough), pretended_search(peaks))


@pytest.mark.parametrize("growth", [2, 3, 4])
def test_a_tower_that_grows_steadily_far_past_the_budget_is_refused_with_its_size(growth):
    peaks = [1000 * growth**k for k in range(4)]
    problem = Problem.tower(30, 0, 3, ROW)
    error = refusal(may_have_a_path, problem, Meter(SMALL), pretended_search(peaks))
    foretold = float(re.search(r"about (\S+) bytes,", str(error))[1])
    assert foretold == pytest.approx(1000 * growth**23, rel=0.05)


def test_the_bound_counts_how_often_the_last_trial_fits_into_the_tower():
    search = pretended_search([1000, 3000, 9000, 27000])
    error = refusal(may_have_a_path, Problem.tower(35, 0, 3, ROW), Meter(SMALL), search)
    assert (type(error.lower_bound), error.lower_bound) == (int, 3 * 10**2)


@pytest.mark.parametrize(("memory", "most"), [(10**6, 10**6), (10**10, 50 * 10**6)])
def test_the_trials_stop_at_the_budget_and_at_50_megabytes(memory, most):
    used = []

    def search(problem, meter):
        meter.check(4**problem.disks)
        used.append(4**problem.disks)
        return []

    refusal(may_have_a_path, Problem.tower(40, 0, 3, ROW), Meter(Budget(memory=memory)), search)
    assert most / 4 < max(used) <= most


def test_the_trials_keep_to_the_seconds():
    error = refusal(hanoi.move_count, 30, rules=ROW, budget=Budget(seconds=0))
    assert error.unit == "seconds"


def test_rules_that_carry_only_so_many_disks_are_searched_however_they_grow():
    search = pretended_search([1000, 3000, 9000, 27000])
    forward = Rules(4, combinations(range(4), 2))
    assert may_have_a_path(Problem.tower(35, 0, 3, forward), Meter(SMALL), search)


def test_the_trials_take_none_of_the_seconds_of_the_search(monkeypatch):
    """On a clock that ticks whenever it is read, the search alone just fits."""
    start, goal = State.tower(11, pegs=4), State.tower(11, 1, pegs=4)
    ticks = count()
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=ticks.__next__))
    answer = hanoi.distance(start, goal, rules=ROW)
    alone = next(ticks)
    just_enough = Budget(memory=500_000, seconds=alone + 5)
    assert hanoi.distance(start, goal, rules=ROW, budget=just_enough) == answer
    assert next(ticks) > 2 * alone + 100, "there were no trials"


@given(arc_sets(3), st.permutations(range(3)))
def test_which_rules_carry_any_tower(rules, pegs):
    source, target, _ = pegs
    is_solvable = (target,) * 4 in distances_from((source,) * 4, rules.arcs)
    assert carries_any_tower(rules, source, target) == is_solvable


def assert_its_own_peak_is_enough(call, most_disks, monkeypatch):
    """Search ever more disks with no forecast, then with one and only the memory that it took."""
    peaks, check = [], Meter.check
    for n in range(2, most_disks):
        peaks.clear()
        with monkeypatch.context() as plainly:
            plainly.setattr(_dispatch, "may_have_a_path", lambda *_: True)
            plainly.setattr(
                Meter, "check", lambda meter, size: check(meter, peaks.append(size) or size)
            )
            answer = outcome(call, n, budget=Budget(memory=10**6))
        if answer is LimitError or len(peaks) > 5000:
            break
        assert outcome(call, n, budget=Budget(memory=max(peaks, default=1))) == answer
    assert n > 2


@pytest.mark.parametrize("seed", seeds(12, 300))
def test_no_search_that_fits_its_memory_is_refused(seed, monkeypatch):
    rng = random.Random(seed)
    pegs = rng.randint(5, rng.choice([12, 32]))
    arcs = rng.sample(list(permutations(range(pegs), 2)), rng.randint(pegs, 3 * pegs))
    call = partial(rng.choice([hanoi.move_count, hanoi.solve]), rules=Rules(pegs, arcs))
    assert_its_own_peak_is_enough(call, 30, monkeypatch)


@pytest.mark.parametrize("seed", seeds(12, 300))
def test_nor_on_rows_rings_and_stars_nor_from_near_a_tower(seed, monkeypatch):
    rng = random.Random(seed)
    pegs = rng.choice([4, 5, 6, 8, 12, 16, 20, 26, 32])
    rules = rng.choice([Rules.linear, Rules.cyclic, Rules.star, Rules.complete])(pegs)
    target, strays = rng.choice([1, 2, pegs - 1]), rng.choices(range(pegs), k=rng.randrange(3))
    question = rng.choice([hanoi.distance, hanoi.best_moves, hanoi.count_shortest_paths])

    def call(n, budget):
        start = State([*strays, *[0] * n][:n], pegs=pegs)
        return question(start, State.tower(n, target, pegs=pegs), rules=rules, budget=budget)

    assert_its_own_peak_is_enough(call, 20, monkeypatch)
