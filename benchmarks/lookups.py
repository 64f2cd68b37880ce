"""Importing the library, and looking up one move, position or count."""

import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product
from operator import truediv

import numpy as np

import hanoi
from benchmarks import formulas
from benchmarks.measure import ROOT, Peers, Row, best_times, costs, in_fresh_process, memory, warm
from hanoi import CYCLIC, LINEAR, Rules, solve

ARGUMENTS = {
    "nth_move": "i, {n}",
    "disk_position": "2, i, {n}",
    "state_after": "i, {n}",
    "state_index": "state",
}
# Each set of rules as it is written in a call, and the prefix of its bare formulas.
PREFIXES = {"": "classic", ", rules=LINEAR": "row", ", rules=CYCLIC": "ring"}
# The goals against the bare formula, at 10 disks and at 64. Each limit is a third higher.
GOALS = {
    "classic_nth_move": {10: 2, 64: 1.6},
    "classic_disk_position": {10: 3, 64: 3},
    "classic_state_after": {10: 2, 64: 1.2},
    "classic_state_index": {10: 3, 64: 1.5},
    "row_nth_move": {10: 3, 64: 3},
    "row_disk_position": {10: 8, 64: 8},
    "row_state_after": {10: 2, 64: 1.5},
    "row_state_index": {10: 3, 64: 1.5},
    "ring_nth_move": {10: 2.5, 64: 1.75},
    "ring_disk_position": {10: 3, 64: 2.2},
    "ring_state_after": {10: 2.2, 64: 1.75},
    "ring_state_index": {10: 2.7, 64: 2.2},
}
CALLS_IN_A_JOB = 100


def _samples(n, options):
    """Return some random move numbers of a tower's solution, each with the position after it."""
    options = eval(f"dict({options.removeprefix(', ')})", vars(hanoi))
    rng, length = random.Random(0), hanoi.move_count(n, **options)
    numbers = [rng.randint(1, length) for _ in range(CALLS_IN_A_JOB if n < 1000 else 10)]
    return [(i, hanoi.state_after(i, n, **options)) for i in numbers]


def _calls(function, arguments, samples):
    """Return a job that calls a function on each sample, as a user would write the call."""
    names = vars(hanoi) | {"f": function, "samples": samples, "int64": np.int64(64)}
    return eval(f"lambda: [f({arguments}) for i, state in samples]", names)


def _compared(work, against, ours, theirs, goal) -> Row:
    calls = len(ours())
    times = [seconds / calls for seconds in best_times(ours, theirs, rounds=25)]
    return costs(work, against, *times, goal=goal, limit=goal and round(goal * 4 / 3, 1))


def _against_its_formula(name, n, options, prefix) -> Row:
    arguments, samples = ARGUMENTS[name].format(n=n) + options, _samples(n, options)
    work = f"{name}({arguments})" + (f", {n:,} disks" if name == "state_index" else "")
    ours = _calls(getattr(hanoi, name), arguments, samples)
    theirs = _calls(getattr(formulas, f"{prefix}_{name}"), arguments, samples)
    assert ours() == theirs()
    against = "bare loop over ready tables" if prefix == "ring" else "bare formula"
    return _compared(work, against, ours, theirs, GOALS[f"{prefix}_{name}"].get(n))


def _with_numpy(name) -> Row:
    samples = [(np.uint64(i), state) for i, state in _samples(64, "")]
    arguments = ARGUMENTS[name].format(n="int64")
    ours = _calls(getattr(hanoi, name), arguments, samples)
    converted = arguments.replace("i, int64", "int(i), int(int64)")
    theirs = _calls(getattr(formulas, f"classic_{name}"), converted, samples)
    assert ours() == theirs()
    work = f"{name}, 64 disks, NumPy's integers"
    return _compared(work, "int(), then the bare formula", ours, theirs, None)


def _in_a_solution(options) -> Row:
    """Both sides are ours: this shows what a position adds to the same descent."""
    solution, samples = eval(f"solve(64{options})"), _samples(64, options)
    return _compared(
        f"solve(64{options}).state_after(i)",
        "our own solution[i]",
        lambda: [solution.state_after(i) for i, _ in samples],
        lambda: [solution[i - 1] for i, _ in samples],
        goal=3,
    )


def lookups(_: Peers) -> Iterator[Row]:
    for options, name, n in product(PREFIXES, ARGUMENTS, (10, 64, 1000)):
        yield _against_its_formula(name, n, options, PREFIXES[options])
    for name in "nth_move", "disk_position":
        for n in 10, 64:
            yield _against_its_formula(name, n, ", source=1, target=0", "classic")
        yield _with_numpy(name)
    yield from map(_in_a_solution, PREFIXES)
    yield from _in_a_fresh_process()


# Prints the seconds for the import, and for the first call of a function.
_FIRST_CALLS = """
from time import perf_counter
started = perf_counter()
import hanoi
print(perf_counter() - started)
from benchmarks.formulas import classic_nth_move
function, i = {function}, 2**64 // 3
started = perf_counter()
function(i, 64)
ended = perf_counter()
print(ended - started)
"""


def _in_a_fresh_process() -> Iterator[Row]:
    def least_times(function):
        # -E, lest PYTHONDONTWRITEBYTECODE have every run compile the source.
        command = [sys.executable, "-E", "-c", _FIRST_CALLS.format(function=function)]
        runs = [map(float, subprocess.check_output(command, cwd=ROOT).split()) for _ in range(21)]
        return map(min, zip(*runs, strict=True))

    importing, ours = least_times("hanoi.nth_move")
    _, theirs = least_times("classic_nth_move")
    yield Row("import hanoi", "", "with the standard modules that it needs", importing)
    work = "the very first nth_move(i, 64) of a process"
    yield costs(work, "bare formula's first", ours, theirs, goal=2)


def _in_a_tall_tower(name, options, i) -> Row:
    samples = [(i, None)] * CALLS_IN_A_JOB
    tall, short = (
        _calls(getattr(hanoi, name), ARGUMENTS[name].format(n=n) + options, samples)
        for n in (10**6, 64)
    )
    assert tall() == short()
    number = "10**18" if i == 10**18 else i
    call = f"{name}({ARGUMENTS[name].format(n='10**6').replace('i', str(number))}{options})"
    times = [seconds / CALLS_IN_A_JOB for seconds in best_times(tall, short, rounds=25)]
    return costs(call, "64 disks", *times, limit=2)


def scaling(_: Peers) -> Iterator[Row]:
    for options in ", rules=LINEAR", ", rules=CYCLIC":
        for name, i in product(("nth_move", "disk_position"), (1000, 10**18)):
            yield _in_a_tall_tower(name, options, i)
    sizes = [ring_jobs(20_000 >> halvings) for halvings in range(9)]
    for name in sizes[0]:
        times = best_times(*(jobs[name] for jobs in sizes), rounds=3)
        worst = max(pairwise(times), key=lambda pair: truediv(*pair))
        yield costs(
            f"{name}, CYCLIC, worst of 156 to 20,000 disks",
            "half the disks",
            *worst,
            goal=5,
            limit=7,
        )
    ring = "rules=hanoi.CYCLIC"
    _, peak = in_fresh_process(
        f"[hanoi.nth_move(i := hanoi.move_count(n := 20_000, {ring}) // 3, n, {ring}), "
        f"hanoi.disk_position(0, i, n, {ring}), "
        f"hanoi.state_index(hanoi.state_after(i, n, {ring}), {ring}) == i]"
    )
    yield memory("all four, 20,000 disks", "peak of the process", peak, 50)

    i, star = 2**60, Rules.star()
    job = partial(hanoi.nth_move, i, 2000, rules=star)
    first, later = best_times(job, warm(job))
    yield Row("nth_move, 2,000 disks in the star: the first look-up", "", "it plans", first)
    yield Row("each later one", "", "the plan is kept", later)
    for name in "LINEAR", "CYCLIC", "Rules.complete(4)", "Rules.star()":
        _, peak = in_fresh_process(f"hanoi.move_count(10**6, rules=hanoi.{name}).bit_length()")
        yield memory(f"move_count(1_000_000), {name}", "peak of the process", peak, 50)

    small, large = (tall_tower_jobs(n) for n in (100_000, 1_000_000))
    for name in small:
        times = best_times(large[name], small[name])
        yield costs(f"{name}, 1,000,000 disks", "100,000 disks", *times, goal=16, limit=25)

    # One of each kind of arc set that has a solution; the rest only rename the pegs.
    ring = sorted(CYCLIC.arcs)
    kinds = [hanoi.CLASSIC, LINEAR, CYCLIC]
    kinds += [Rules(3, [*ring, (1, 0)]), Rules(3, [*ring, (1, 0), (2, 1)])]
    middle = "(s := hanoi.solve(10_000, rules=hanoi.{!r}))[s.length // 2]"
    peak = max(in_fresh_process(middle.format(rules))[1] for rules in kinds)
    yield memory("solve(10_000) and an index, worst rules", "peak of the process", peak, 500)


def ring_jobs(n):
    i = random.Random(n).randrange(1, hanoi.move_count(n, rules=CYCLIC))
    state = hanoi.state_after(i, n, rules=CYCLIC)
    return {
        "nth_move": lambda: hanoi.nth_move(i, n, rules=CYCLIC),
        "disk_position": lambda: hanoi.disk_position(0, i, n, rules=CYCLIC),
        "state_after": lambda: hanoi.state_after(i, n, rules=CYCLIC),
        "state_index": lambda: hanoi.state_index(state, rules=CYCLIC),
    }


def tall_tower_jobs(n):
    rng = random.Random(n)
    i = rng.getrandbits(n)
    state = hanoi.state_after(i, n)
    # Both ways of moving the largest disk have to be measured between these two.
    start, goal = (hanoi.State([*rng.choices(range(3), k=n - 2), 1 - peg, peg]) for peg in (0, 1))
    return {
        "state_after": lambda: hanoi.state_after(i, n),
        "state_index": lambda: hanoi.state_index(state),
        "distance": lambda: hanoi.distance(start, goal),
    }


def growth() -> dict[str, list[tuple[int, float]]]:
    """Return the seconds that some calls take as the disks grow."""
    curves = {}
    for n in (10**power for power in range(1, 7)):
        jobs = tall_tower_jobs(n)
        del jobs["state_index"]
        jobs["nth_move"] = lambda n=n, i=(1 << n) // 3: hanoi.nth_move(i, n)
        if n <= 10_000:
            jobs["solve"] = partial(solve, n)
        for name, seconds in zip(jobs, best_times(*jobs.values()), strict=True):
            curves.setdefault(name, []).append((n, float(f"{seconds:.2g}")))
    return curves
