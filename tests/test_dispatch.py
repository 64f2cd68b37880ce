"""Which planner answers: a built plan displaces no search, and a presumed one is no distance."""

import pickle
from itertools import count
from types import SimpleNamespace

import pytest

import hanoi
from hanoi import LimitError, Rules, State, UnsolvableError
from hanoi._planners import table
from hanoi._planners.planner import BUILT, PRESUMED, PROVED, Formula, Planner
from hanoi.entry._recent import _kept
from hanoi.model.problem import Problem
from hanoi.search import Budget
from hanoi.solution.plan import stream
from hanoi.solution.script import scripted
from tests.helpers.reference import distances_from
from tests.helpers.solutions import assert_behaves_as

CENTER = 3
STAR = Rules.star(5, center=CENTER)


def takes(problem):
    return (
        problem.is_tower
        and problem.rules == STAR
        and CENTER not in (problem.source, problem.target)
    )


def poor_plan(problem, _checkpoint=None):
    """Use only the source, the center and the target, as a row of three."""
    a, b = problem.source, problem.target
    entries = [(0, a, (), ()), (0, b, (), ())]
    for disk in range(problem.disks):
        back, there = (0, 2 * disk), (0, 2 * disk + 1)
        entries += [
            (disk + 1, a, (), (back, (disk, b, CENTER), there, (disk, CENTER, a), back)),
            (disk + 1, b, (), (there, (disk, a, CENTER), back, (disk, CENTER, b), there)),
        ]
    return scripted(entries)


def plan_for_two_disks(problem, _checkpoint):
    a, b = problem.source, problem.target
    hops = (0, a, 1), (1, a, b), (0, 1, b)
    moves = [move for k, one, other in hops for move in ((k, one, CENTER), (k, CENTER, other))]
    return scripted([(2, b, (), tuple(moves))])


def refusing_plan(problem, _checkpoint):
    raise LimitError("too many", limit=problem.disks - 1, unit="disks")


@pytest.fixture
def add_row(monkeypatch):
    """Add a row at the end of the table or, to see it alone, in place of the built ones."""

    def add(*rows, alone=False):
        kept = [row for row in table.PLANNERS if not (alone and row.standing is BUILT)]
        monkeypatch.setattr(table, "PLANNERS", (*kept, *rows))

    yield add
    _kept.clear()


@pytest.fixture
def each_look_at_the_clock_takes_a_second(monkeypatch):
    monkeypatch.setattr("hanoi.search.budget.time", SimpleNamespace(monotonic=count().__next__))


@pytest.mark.slow
def test_a_poor_built_row_makes_no_answer_worse(add_row):
    built = hanoi.solve(40, rules=STAR, search=False)
    add_row(Planner(BUILT, takes, poor_plan))
    searched = hanoi.solve(9, rules=STAR)
    assert (searched.length, searched.proved_shortest) == (64, True)
    assert hanoi.move_count(4, rules=STAR) == hanoi.solve(4, rules=STAR).length < 80
    assert hanoi.solve(40, rules=STAR, search=False).length == built.length


def test_a_built_row_serves_only_without_search(add_row):
    add_row(Planner(BUILT, takes, poor_plan), alone=True)
    assert hanoi.solve(4, rules=STAR, search=False, thorough=True).length == 80
    assert hanoi.solve(4, rules=STAR).length == hanoi.move_count(4, rules=STAR) < 80


@pytest.mark.parametrize("order", [1, -1])
def test_the_shortest_built_plan_wins_wherever_it_stands(add_row, order):
    rows = [Planner(BUILT, takes, plan) for plan in (poor_plan, refusing_plan, plan_for_two_disks)]
    add_row(*rows[::order], alone=True)
    assert hanoi.solve(2, rules=STAR, search=False).length == 6


def test_a_built_row_may_go_where_the_others_refuse(add_row):
    with pytest.raises(LimitError, match="at most 200 disks"):
        hanoi.solve(201, rules=STAR, search=False)
    add_row(Planner(BUILT, takes, refusing_plan))
    with pytest.raises(LimitError, match="at most 200 disks"):  # the first refusal is the error
        hanoi.solve(201, rules=STAR, search=False)
    add_row(Planner(BUILT, takes, poor_plan))
    assert hanoi.solve(201, rules=STAR, search=False).length == 3**201 - 1


def test_a_built_row_may_find_that_there_is_no_path(add_row):
    add_row(Planner(BUILT, takes, lambda _problem, _checkpoint: None), alone=True)
    with pytest.raises(UnsolvableError, match="star"):
        hanoi.solve(2, rules=STAR, search=False)


@pytest.mark.usefixtures("each_look_at_the_clock_takes_a_second")
@pytest.mark.slow
def test_when_the_seconds_run_out_the_best_finished_plan_is_the_answer():
    options, heard = {"rules": Rules.cyclic(8), "search": False}, []
    best = hanoi.solve(20, **options, budget=Budget(progress=lambda done, _: heard.append(done)))
    hurried = hanoi.solve(20, **options, budget=Budget(seconds=heard.index(11)))
    assert best.length < hurried.length
    assert hurried.goal == best.goal
    with pytest.raises(LimitError, match="planning used up"):
        hanoi.solve(20, **options, budget=Budget(seconds=5))


@pytest.mark.usefixtures("each_look_at_the_clock_takes_a_second")
def test_a_thorough_plan_that_is_cut_short_falls_back_on_the_quick_one():
    options, heard = {"rules": Rules.linear(4), "search": False}, []
    quick = hanoi.solve(10, **options, budget=Budget(progress=lambda *news: heard.append(news)))
    assert hanoi.solve(10, **options, thorough=True, budget=Budget(seconds=len(heard) + 5)) == quick


def test_a_presumed_row_is_used_but_not_believed(add_row):
    add_row(Planner(PRESUMED, takes, poor_plan))
    for n in range(1, 6):
        start, goal = State.tower(n, pegs=5), State.tower(n, 4, pegs=5)
        truth = distances_from(start.positions, STAR.arcs)[goal.positions]
        solution = hanoi.solve(n, rules=STAR)
        assert hanoi.verify(solution, start, rules=STAR)
        assert solution.length == hanoi.move_count(n, rules=STAR) == 3**n - 1
        assert hanoi.nth_move(2, n, rules=STAR) == solution[1]
        assert not solution.proved_shortest
        assert hanoi.distance(start, goal, rules=STAR) == truth
        assert hanoi.shortest_path(start, goal, rules=STAR).length == truth
        assert hanoi.grade(solution, start, rules=STAR).shortest == truth


@pytest.mark.parametrize("n", [2, 4])
def test_a_built_solution_is_stored_whole(add_row, monkeypatch, n):
    add_row(Planner(BUILT, takes, poor_plan), alone=True)
    solution = hanoi.solve(n, rules=STAR, search=False)
    moves = list(stream(poor_plan(Problem.tower(n, 0, 4, STAR))))
    stored = pickle.dumps([solution, solution[1:-1]])
    monkeypatch.undo()
    whole, part = pickle.loads(stored)
    assert_behaves_as(whole, moves)
    assert_behaves_as(part, moves[1:-1])
    assert (whole, whole.proved_shortest, part.proved_shortest) == (solution, False, False)


def test_a_tall_plan_is_stored_in_little_room(add_row):
    add_row(Planner(BUILT, takes, poor_plan))
    stored = pickle.dumps(hanoi.solve(2000, rules=STAR, search=False))
    assert (pickle.loads(stored).length, len(stored) < 300_000) == (3**2000 - 1, True)


@pytest.mark.parametrize("standing", [PRESUMED, BUILT])
def test_a_proved_row_beats_a_later_unproved_one(add_row, standing):
    add_row(Planner(standing, lambda problem: problem.is_tower, poor_plan))
    assert hanoi.solve(6, target=2, rules=Rules.complete(4), search=False).length == 17


def test_a_formula_spares_the_plan(add_row):
    add_row(Planner(PRESUMED, takes, pytest.fail, Formula(lambda problem: problem.disks + 7)))
    assert hanoi.move_count(10**6, rules=STAR) == 10**6 + 7


def slow_plan(problem, checkpoint):
    checkpoint(2, 10 + problem.thorough)
    return poor_plan(problem)


@pytest.mark.parametrize("thorough", [False, True])
def test_built_rows_are_given_the_option_and_share_the_progress(add_row, thorough):
    add_row(*[Planner(BUILT, takes, slow_plan)] * 2, alone=True)
    heard = []
    budget = Budget(progress=lambda *news: heard.append(news))
    hanoi.solve(8, rules=STAR, search=False, thorough=thorough, budget=budget)
    assert heard == [(1, 10 + thorough), (5, 10 + thorough)]
    assert {type(done) for done, _ in heard} == {int}
    with pytest.raises(LimitError, match="after 2 of 8 disks"):
        hanoi.solve(8, rules=STAR, search=False, budget=Budget(seconds=0))


TOWERS = State.tower(3, pegs=5), State.tower(3, 4, pegs=5)


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (hanoi.solve, [3]),
        (hanoi.move_count, [3]),
        (hanoi.distance, TOWERS),
        (hanoi.shortest_path, TOWERS),
    ],
)
def test_a_slow_proved_row_is_held_to_the_budget(add_row, function, arguments):
    add_row(Planner(PROVED, takes, slow_plan))
    with pytest.raises(LimitError, match="after 2 of 3 disks"):
        function(*arguments, rules=STAR, budget=Budget(seconds=0))
    heard = []
    function(*arguments, rules=STAR, budget=Budget(progress=lambda *news: heard.append(news)))
    assert heard == [(2, 10)]


@pytest.mark.parametrize("rules", [None, Rules.complete(5), Rules.linear(4)], ids=repr)
def test_thorough_changes_only_what_is_built(rules):
    assert hanoi.solve(6, rules=rules, thorough=True) == hanoi.solve(6, rules=rules)
    with pytest.raises(TypeError, match="thorough must be True or False"):
        hanoi.solve(6, rules=rules, thorough="yes")
