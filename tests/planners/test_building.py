"""``solve(..., search=False)``: a good solution for any rules, without a search."""

import pickle
import random
from itertools import combinations, pairwise, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import LimitError, Rules, UnsolvableError, solve
from hanoi._planners import table
from hanoi._planners.building import grouping, placements
from hanoi.model.problem import Problem
from hanoi.search import Budget
from hanoi.solution.script import scripted
from tests.helpers.reference import SEQUENCES, distances_from, play
from tests.helpers.solutions import assert_behaves_as
from tests.helpers.strategies import examples

ROW, RING = Rules.linear(4), Rules.cyclic(4)


def four_pegs(arcs):
    return Rules(4, [map(int, arc) for arc in arcs.split()])


# One for each kind of family: by how many pegs a tower can wait on while the other three connect.
NO_SPARE_PEG = four_pegs("01 02 10 23 31 32")
ONE_SPARE_PEG = four_pegs("01 02 10 12 23 30")
TWO_SPARE_PEGS = four_pegs("01 02 03 10 12 23 31 32")
THREE_SPARE_PEGS = four_pegs("01 02 03 10 12 20 30")


def built(n, rules, **options):
    return solve(n, rules=rules, search=False, **options)


def deep(*values):
    return pytest.param(*values, marks=pytest.mark.deep)


def is_legal(solution):
    return hanoi.verify(solution, solution.start, solution.goal, rules=solution.rules)


def connected_rules(pegs, rng):
    ring = rng.sample(range(pegs), pegs)
    extra = [rng.sample(range(pegs), 2) for _ in range(rng.randrange(6))]
    return Rules(pegs, [*pairwise([*ring, ring[0]]), *extra])


@pytest.mark.parametrize(
    ("name", "excess"),
    [("A160002", 1.05), ("A291877", 1), ("A338024", 1), ("A292764", 1), ("A338089", 1)],
)
def test_against_published_optima(name, excess):
    entry = SEQUENCES[name]
    terms = list(enumerate(entry["terms"], entry["first_n"]))
    for n, best in terms[:9] + terms[-1:]:  # the benchmarks try them all
        solution = built(n, Rules(4, entry["arcs"]), source=entry["source"], target=entry["target"])
        assert best <= solution.length <= excess * best
        assert solution.proved_shortest == (n == 0)


@pytest.mark.parametrize("name", ["A338024", deep("A292764"), deep("A338089")])
def test_the_ring_follows_the_conjectured_recurrence(name):
    terms = list(SEQUENCES[name]["terms"])
    while len(terms) < 70:
        terms.append(sum(terms[-3:]) - 2 * terms[-5])
    assert built(70, RING, target=SEQUENCES[name]["target"]).length == terms[-1]


@pytest.mark.deep
def test_a_thorough_row_meets_a_count_that_the_quick_one_misses():
    """The records take too long for a test, so the benchmarks check them."""
    solution = built(15, ROW, thorough=True)
    assert solution.length == SEQUENCES["A160002"]["terms"][15] < built(15, ROW).length
    assert is_legal(solution)
    assert not solution.proved_shortest


@pytest.mark.deep
def test_a_tall_tower_in_the_row():
    assert built(100, ROW).length <= 43_000_000


def test_longer_rings():
    assert built(12, Rules.cyclic(10)).length <= 1778
    # The optima are from this library's search.
    for target, best in enumerate([264, 283, 307, 331], 1):
        assert best <= built(9, Rules.cyclic(5), target=target).length <= 2.1 * best


@pytest.mark.parametrize(
    "rules", [NO_SPARE_PEG, ONE_SPARE_PEG, TWO_SPARE_PEGS, THREE_SPARE_PEGS], ids=str
)
@pytest.mark.parametrize("target", [deep(0), deep(1), deep(2), 3])
def test_any_two_towers_against_the_search(rules, target):
    distances = hanoi.search.distances(hanoi.State.tower(10, target, pegs=4), rules=rules)
    for source in {0, 1, 2, 3} - {target}:
        best = distances[hanoi.State.tower(10, source, pegs=4).code]
        assert best <= built(10, rules, source=source, target=target).length <= 1.15 * best


@pytest.mark.parametrize("seed", range(6))
def test_with_every_placement_allowed_the_planner_is_exact(seed):
    pegs, n = [(4, 4), (5, 3)][seed % 2]
    rules = connected_rules(pegs, random.Random(seed))
    everything = [placements.Placement((0,), large) for large in product(range(pegs), repeat=n)]
    family = placements.PlacementFamily(everything, {})
    start = (0,) * n
    distances = distances_from(start, rules.arcs)
    for target in range(1, pegs):
        script = placements.script(Problem.tower(n, 0, target, rules), family, lambda *_: None)
        assert scripted(script).length == distances[(target,) * n]


@pytest.mark.deep
def test_placements_beat_the_groups_until_they_would_be_slow():
    def grouped(n):
        return grouping.plan(Problem.tower(n, 0, 3, ONE_SPARE_PEG), lambda *_: None).length

    assert built(60, ONE_SPARE_PEG).length < grouped(60) / 2
    assert built(289, ONE_SPARE_PEG).length == grouped(289)


@pytest.mark.parametrize(("pegs", "n"), [(17, 2), (17, 4), (18, 3), (24, 2)])
def test_the_groups_would_gain_nothing_on_a_long_ring(pegs, n):
    rules = Rules.cyclic(pegs)
    for target in 1, pegs // 2, pegs - 1:
        grouped = grouping.plan(Problem.tower(n, 0, target, rules), lambda *_: None)
        assert built(n, rules, target=target).length <= grouped.length


@examples(25)
@given(st.integers(4, 6), st.integers(1, 9), st.integers(0, 10**6))
def test_any_rules_whose_pegs_connect(pegs, n, seed):
    rng = random.Random(seed)
    rules = connected_rules(pegs, rng)
    source, target = rng.sample(range(pegs), 2)
    solution = built(n, rules, source=source, target=target)
    assert solution.goal.positions == (target,) * n
    assert is_legal(solution)
    if n <= 3:
        assert solution.length == distances_from((source,) * n, rules.arcs)[(target,) * n]


@pytest.mark.parametrize(
    ("rules", "n"), [(ROW, 10), (RING, 9), (Rules.cyclic(5), 6), (Rules.linear(10), 4)], ids=str
)
def test_the_names_of_the_pegs_do_not_matter(rules, n):
    for seed in range(2):
        name = random.Random(seed).sample(range(rules.pegs), rules.pegs)
        renamed = Rules(rules.pegs, [(name[a], name[b]) for a, b in rules.arcs])
        a, b = (0, rules.pegs - 1) if seed % 2 else (rules.pegs - 1, 0)
        solution = built(n, renamed, source=name[a], target=name[b])
        assert solution.length == built(n, rules, source=a, target=b).length
        assert is_legal(solution)


@pytest.mark.parametrize(
    ("rules", "n"), [(RING, 9), (ROW, 9), (NO_SPARE_PEG, 8), (Rules.cyclic(7), 7)], ids=str
)
def test_a_built_one_behaves_as_its_list(rules, n):
    solution = built(n, rules)
    assert_behaves_as(solution, list(solution))


@pytest.mark.parametrize(
    ("rules", "n"),
    [
        (ROW, 50),
        deep(ROW, 120),
        (RING, 40),
        deep(RING, 80),
        (Rules.linear(6), 20),
        (Rules.linear(20), 6),
        deep(THREE_SPARE_PEGS, 500),
        deep(Rules.linear(32), 64),
        deep(Rules.cyclic(32), 64),
    ],
    ids=str,
)
def test_a_large_one_is_a_full_solution(rules, n):
    solution = built(n, rules)
    i = solution.length // 3
    part = solution[i : i + 300]
    assert play(part.start.positions, part, rules.arcs)[-1] == part.goal.positions
    assert solution.state_index(part.start) == i
    assert sum(solution.disk_counts()) == solution.length
    assert pickle.loads(pickle.dumps(solution)) == solution


@pytest.mark.parametrize(
    ("rules", "n"), [(NO_SPARE_PEG, 9), deep(TWO_SPARE_PEGS, 10), deep(Rules.cyclic(5), 8)], ids=str
)
def test_thorough_is_shorter_beyond_the_row_too(rules, n):
    solution = built(n, rules, thorough=True)
    assert solution.length < built(n, rules).length
    assert is_legal(solution)


@pytest.mark.deep
def test_a_longer_row_has_no_cliff():
    lengths = [built(9, Rules.linear(pegs)).length for pegs in (8, 9, 15, 16)]
    assert lengths[1] < 1.6 * lengths[0]
    assert lengths[2] <= 2 * lengths[0]
    assert lengths[3] < 1.3 * lengths[2]


def test_many_pegs():
    assert built(12, Rules.star(20)).length < 150
    assert built(12, Rules.cyclic(32)).length < 3000
    # Two disks do better without stopping between hops.
    for rules in Rules.linear(12), Rules.cyclic(9):
        assert built(2, rules).length == hanoi.move_count(2, rules=rules)
        assert is_legal(built(6, rules))


@pytest.mark.parametrize(
    ("rules", "n", "target"),
    [
        (Rules(2, [(0, 1)]), 1, 1),
        (Rules(9, pairwise(range(9))), 1, 8),  # there is no way back
        (Rules(12, [*Rules.cyclic(12).arcs, (1, 0)]), 4, 1),  # no few pegs connect
        (Rules(10, [*permutations(range(3), 2), *pairwise(range(2, 10))]), 5, 1),  # only three do
        (Rules(4, [*permutations(range(3), 2), (2, 3)]), 6, 2),
        (four_pegs("01 12 23 31"), 3, 3),  # one arc from each peg, but no ring
    ],
    ids=str,
)
def test_rules_with_one_way_stretches(rules, n, target):
    solution = built(n, rules, target=target)
    assert solution.goal.positions == (target,) * n
    assert is_legal(solution)
    assert rules.pegs == 12 or solution.length == hanoi.move_count(n, rules=rules, target=target)


def test_known_constructions_keep_their_proofs():
    for rules in None, hanoi.CYCLIC, Rules.complete(4), Rules.complete(5), Rules.star():
        solution, usual = built(99, rules, thorough=True), solve(99, rules=rules)
        assert (solution, solution.proved_shortest) == (usual, usual.proved_shortest)


@pytest.mark.parametrize("rules", [ROW, RING], ids=repr)
def test_a_stored_one_needs_no_planner(rules, monkeypatch):
    part = built(40, rules)[1000:1500]
    data, moves = pickle.dumps(part), list(part)
    monkeypatch.setattr(table, "PLANNERS", ())
    twin = pickle.loads(data)
    assert (list(twin), twin.start, twin.proved_shortest) == (moves, part.start, False)
    assert len(data) < 60_000


@pytest.mark.parametrize("rules", [RING, THREE_SPARE_PEGS, Rules.linear(9)], ids=str)
def test_progress_counts_the_disks_upwards(rules):
    heard = []
    built(6, rules, budget=Budget(progress=lambda disks, _: heard.append(disks)))
    assert heard == sorted(heard)
    assert set(range(6)) <= set(heard) <= set(range(7))


def test_progress_goes_on_while_loops_are_cut(monkeypatch):
    heard, counts_at_cuts, cut = [], [], grouping.without_loops

    def noted_cut(*arguments):
        counts_at_cuts.append(heard[-1])
        return cut(*arguments)

    monkeypatch.setattr(grouping, "without_loops", noted_cut)
    built(40, Rules.linear(5), budget=Budget(progress=lambda disks, _: heard.append(disks)))
    assert (counts_at_cuts[0], counts_at_cuts[-1]) == (20, 39)
    assert len(set(counts_at_cuts)) > 5


@pytest.mark.parametrize(
    ("n", "rules", "error", "words"),
    [
        (501, ROW, LimitError, "at most 500 disks"),
        (501, RING, LimitError, "at most 500 disks"),
        (201, Rules.linear(5), LimitError, "at most 200 disks"),
        (65, Rules.linear(6), LimitError, "at most 64 disks"),
        (65, Rules.linear(32), LimitError, "at most 64 disks"),
        (2, Rules.linear(33), LimitError, "at most 32 pegs"),
        (2, Rules.complete(2), UnsolvableError, "no legal moves"),
        (1, Rules(4, [(0, 1), (3, 0)]), UnsolvableError, "no legal moves"),
        (9, Rules(4, pairwise(range(4))), LimitError, "do not all connect"),
        (12, Rules(9, pairwise(range(9))), LimitError, "do not all connect"),
    ],
    ids=str,
)
def test_refusals(n, rules, error, words):
    with pytest.raises(error, match=words):
        built(n, rules)


@examples(25)
@given(st.integers(2, 6), st.integers(0, 10**6))
def test_can_build_foretells_whether_a_tall_tower_is_built(pegs, seed):
    rng = random.Random(seed)
    rules = Rules(pegs, [arc for arc in permutations(range(pegs), 2) if rng.random() < 0.35])
    for n in 1, 12:
        problem = Problem.tower(n, 0, pegs - 1, rules)
        try:
            plan = grouping.plan(problem, lambda *_: None)
        except LimitError:
            plan = None
        assert table.can_build(problem) == (plan is not None)


def test_can_build_knows_the_limits_and_that_only_towers_are_built():
    assert table.can_build(Problem.tower(500, 0, 3, ROW))
    assert table.can_build(Problem.tower(64, 0, 3, Rules.cyclic(32)))
    assert not table.can_build(Problem.tower(501, 0, 3, ROW))
    assert not table.can_build(Problem.tower(65, 0, 3, ROW, thorough=True))
    assert not table.can_build(Problem.tower(2, 0, 3, Rules.linear(33)))
    spread, tower = hanoi.State([0, 1], pegs=4), hanoi.State([3, 3], pegs=4)
    assert not table.can_build(Problem.between(spread, tower, ROW))


def test_a_tower_too_tall_for_its_pegs_is_refused_with_no_promise():
    """Seven pegs with every arc forward carry at most 10 disks (Azriel and Berend)."""
    forward = Rules(7, combinations(range(7), 2))
    assert not table.can_build(Problem.tower(11, 0, 6, forward))
    with pytest.raises(LimitError, match=r"11 disks .* there may be no solution"):
        built(11, forward)


def test_thorough_refuses_before_any_work():
    with pytest.raises(LimitError, match=r"thorough=True.*at most 64 disks"):
        built(65, ROW, thorough=True, budget=Budget(progress=lambda *_: pytest.fail("it began")))


def test_search_must_be_true_or_false():
    with pytest.raises(TypeError, match="search must be"):
        solve(3, search="no")
