"""The recursive and iterative solvers at their edges."""

import sys
from functools import partial
from itertools import chain, combinations, islice

import numpy
import pytest

import hanoi
from hanoi import (
    LimitError,
    recursive,
)
from tests.helpers.methods import CALL_STACKS, LOOKUPS, SOLVERS, each_rules


@each_rules
@pytest.mark.parametrize("target", [1, 2])
def test_the_first_moves_of_a_tall_tower(rules, target):
    expected = list(hanoi.solve(2000, target=target, rules=rules)[:500])
    assert LOOKUPS[rules].nth_move(500, 2000, target=target) == expected[-1]
    for solver in SOLVERS[rules]:
        assert list(islice(solver(2000, target=target), 500)) == expected


@each_rules
def test_the_call_stack_at_its_edges(rules):
    call_stack = CALL_STACKS[rules]
    calls = call_stack(1, 30_000)
    assert [call.disks for call in calls] == list(range(30_000, 0, -1))
    assert calls[-2:] == call_stack(1, 2)
    for i, n, target in (0, 2, 2), (9, 2, 2), (1, 0, 2), (1, 2, 0):
        with pytest.raises(IndexError):
            call_stack(i, n, target=target)
    assert call_stack(numpy.int8(3), numpy.int8(3), target=numpy.int8(2)) == call_stack(3, 3)


@each_rules
def test_a_solver_takes_disks_up_to_its_limit_and_no_more(rules):
    limit = 1_000_000
    for solver in SOLVERS[rules]:
        assert next(solver(limit)) == next(solver(2))
        with pytest.raises(LimitError):
            solver(limit + 1)


@each_rules
def test_by_default_a_tower_goes_from_the_first_peg_to_the_last(rules):
    for solver in SOLVERS[rules]:
        assert list(solver(3)) == list(solver(3, source=0, target=2))
    assert recursive.call_stack(4, 3) == ((3, 0, 2, 1),)


def code_run_by(job):
    """Return the library's functions that a job runs, apart from those of the shared model."""
    ran = set()

    def note(frame, event, _argument):
        module = frame.f_globals["__name__"]
        if event == "call" and module.startswith("hanoi.") and not module.startswith("hanoi.model"):
            ran.add((module, frame.f_code.co_name))

    sys.setprofile(note)
    try:
        job()
    finally:
        sys.setprofile(None)
    return ran


@each_rules
def test_the_methods_that_check_each_other_share_no_code(rules):
    lookups = LOOKUPS[rules]

    def look_up():
        lookups.nth_move(5, 4)
        lookups.disk_position(1, 5, 4)
        lookups.state_index(lookups.state_after(5, 4))

    solvers = [*SOLVERS[rules], partial(hanoi.solve, rules=rules)]
    ran = [code_run_by(lambda solver=solver: list(solver(4))) for solver in solvers]
    ran.append(code_run_by(look_up))
    assert all(ran)
    for one, other in combinations(ran, 2):
        assert one & other == set()


ENTRY_POINTS = [*chain(*SOLVERS.values()), hanoi.solve, hanoi.move_count]


@pytest.mark.parametrize("function", ENTRY_POINTS)
@pytest.mark.parametrize(
    ("n", "options", "error"),
    [
        (2.5, {}, TypeError),
        (True, {}, TypeError),
        ("3", {}, TypeError),
        (-1, {}, ValueError),
        (10**12, {}, hanoi.LimitError),
        (3, {"source": 3}, ValueError),
        (3, {"target": -1}, ValueError),
        (3, {"source": 0.0}, TypeError),
    ],
)
def test_bad_arguments_fail_at_the_call(function, n, options, error):
    with pytest.raises(error):
        function(n, **options)
