"""The exact searches."""

import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, product
from operator import eq

import hanoi
from benchmarks.baselines import (
    plain_distances,
    plain_layer_sizes,
    plain_ring_count,
    plain_two_ended,
)
from benchmarks.measure import (
    PUBLISHED,
    Peers,
    Row,
    best_times,
    faster,
    holds,
    in_fresh_process,
    memory,
)
from hanoi import Rules, State
from hanoi.search import Budget


def _compare(ours, plain, agree=eq):
    """Time both, and check that they agree. The plain search is too slow to repeat."""
    answers = []
    (before,) = best_times(ours, rounds=10)
    (theirs,) = best_times(lambda: answers.append(plain()), rounds=1)
    (after,) = best_times(ours, rounds=10)
    assert agree(ours(), answers[0])
    return min(before, after), theirs


def search(_: Peers) -> Iterator[Row]:
    tower = State.tower(10, pegs=4)
    times = _compare(
        lambda: list(hanoi.search.layer_sizes(tower)), lambda: plain_layer_sizes(tower.positions, 4)
    )
    yield faster(
        "layer_sizes, 10 disks on 4 pegs", "dict-and-queue search", *times, goal=80, limit=50
    )

    for n, pegs, at_least in (10, 4, 50), (12, 3, 5):
        goal = State.tower(n, pegs=pegs)
        times = _compare(
            partial(hanoi.search.distances, goal),
            partial(plain_distances, goal.positions, pegs),
            lambda table, plain: Counter(table) == Counter(plain.values()),
        )
        work = f"search.distances, {n} disks on {pegs} pegs"
        yield faster(work, "dict-and-queue search", *times, limit=at_least)

    problems = PUBLISHED["four_peg_problems"]
    pairs = {
        p["distance"]: [State.from_stacks(p[end]) for end in ("start", "goal")] for p in problems
    }
    found = [hanoi.distance(*pair) for pair in pairs.values()]
    work = "three published 4-peg problems"
    yield holds(work, "their distances", str(found)[1:-1], str([*pairs])[1:-1], found == [*pairs])
    start, goal = pairs[58]
    times = _compare(
        lambda: hanoi.distance(start, goal),
        lambda: plain_two_ended(start.positions, goal.positions, 4),
    )
    yield faster(
        "the hardest of them: 18 disks, 58 moves",
        "plain two-ended search",
        *times,
        goal=80,
        limit=50,
    )


_TOWER_CALLS = (
    "solve(n, rules=rules)",
    "move_count(n, rules=rules)",
    "nth_move(1, n, rules=rules)",
    "disk_position(0, 1, n, rules=rules)",
    "state_after(1, n, rules=rules)",
    "state_index(tower, rules=rules)",
    "distance(tower, rules=rules)",
    "shortest_path(tower, rules=rules)",
    "best_moves(tower, rules=rules)",
    "count_shortest_paths(tower, rules=rules)",
    "grade([(0, 1), (1, 2)], tower, rules=rules)",
    "search.distances(tower, rules=rules)",
)
_PEG_COUNTS = (4, 5, 8, 16, 20, 32)


def refusals(_: Peers) -> Iterator[Row]:
    """How soon each call answers or refuses, in a new process and under the default budget."""
    shapes = {
        "rows of 4 to 32 pegs": [Rules.linear(pegs) for pegs in _PEG_COUNTS],
        "rings of 4 to 32 pegs": [Rules.cyclic(pegs) for pegs in _PEG_COUNTS],
        # On four pegs, leaf to leaf has a formula, and from the center there is none.
        "stars of 4 to 32 pegs": [
            Rules.star(4, center=0),
            *(Rules.star(pegs) for pegs in _PEG_COUNTS),
        ],
        "complete rules of 4 to 32 pegs": [Rules.complete(pegs) for pegs in _PEG_COUNTS],
        "0->1->2->3->1, 3->4": [Rules(5, [(0, 1), (1, 2), (2, 3), (3, 1), (3, 4)])],
    }
    for name, graphs in shapes.items():
        costs = [_answer_or_refusal(*job) for job in product(_TOWER_CALLS, graphs, (30, 1000))]
        seconds, peak = map(max, zip(*costs, strict=True))
        yield holds(
            f"answer or refuse 30 and 1,000 disks: {name}",
            f"the worst of {len(_TOWER_CALLS)} calls, with Python's start",
            f"{seconds:.1f} s, {peak / 1e6:.0f} MB",
            "under 3 s and 100 MB",
            seconds < 3 and peak < 100e6,
        )


def _answer_or_refusal(call: str, rules: Rules, n: int) -> tuple[float, int]:
    setup = f"""
n, rules, tower = {n}, hanoi.{rules!r}, hanoi.State.tower({n}, pegs={rules.pegs})
try:
    hanoi.{call}
    outcome = "answered"
except hanoi.LimitError as error:
    outcome = error.unit
"""
    started = time.perf_counter()
    outcome, peak = in_fresh_process("outcome", setup)
    assert outcome in ("answered", "bytes"), (call, rules, n, outcome)
    return time.perf_counter() - started, peak


def reach(_: Peers) -> Iterator[Row]:
    """Add disks until the default budget, or a minute, runs out."""
    for rules in Rules.linear(4), Rules.cyclic(5), Rules.complete(5), Rules.complete(8):
        yield _reach(f"towers under {rules!r}", rules, lambda n, last: ([0] * n, [last] * n))

    def scattered(n, last):
        rng = random.Random(n)
        return [[*rng.choices(range(last + 1), k=n - 1), peg] for peg in (0, last)]

    yield _reach("random positions on 4 pegs", Rules.complete(4), scattered)


def _reach(work, rules, problem) -> Row:
    budget, reached = Budget(seconds=60), "none"
    with suppress(hanoi.LimitError):
        for n in count(6):
            start, goal = (State(end, pegs=rules.pegs) for end in problem(n, rules.pegs - 1))
            started = time.perf_counter()
            hanoi.distance(start, goal, rules=rules, budget=budget)
            reached = f"{n} disks in {time.perf_counter() - started:.0f} s"
    return Row(work, "the default memory, and 60 s", reached)


def ring(_: Peers) -> Iterator[Row]:
    rules = Rules.cyclic(4)
    times = _compare(
        lambda: hanoi.move_count(11, target=1, rules=rules), lambda: plain_ring_count(11, 4, 1)
    )
    yield faster("the ring of four, 11 disks", "plain breadth-first search", *times, limit=15)

    published = PUBLISHED["tower_move_counts"]
    entries = {entry["id"]: entry for entry in published}
    expected = entries["A338024"]["terms"]
    found = [hanoi.move_count(n, target=1, rules=rules) for n in range(1, len(expected) + 1)]
    matched = f"{sum(map(eq, found, expected))} of {len(expected)} terms"
    yield holds(
        "its counts, in the default budget", "A338024", matched, "all equal", found == expected
    )

    for entry in (entries[name] for name in ("A338024", "A292764", "A338089")):
        # The search reports the count for each smaller tower on its way.
        started = time.perf_counter()
        terms, peak = in_fresh_process(
            f"(terms := []) + [last := hanoi.move_count(24, target={entry['target']}, "
            "rules=hanoi.Rules.cyclic(4), budget=hanoi.search.Budget(memory=2 * 10**9, "
            "progress=lambda count, _: terms.append(count)))] and [*terms, last]"
        )
        assert terms[1:22] == entry["terms"]
        work = f"24 disks in the ring of four, to peg {entry['target']}"
        row = memory(work, "peak of the process", peak, 2000)
        yield row._replace(measured=f"{row.measured}, in {time.perf_counter() - started:.0f} s")
        follows = all(terms[n] == sum(terms[n - 3 : n]) - 2 * terms[n - 5] for n in (22, 23, 24))
        counts = ", ".join(map(str, terms[22:]))
        verdict = f"{counts}: it {'holds' if follows else 'fails'}"
        yield Row("its counts for 22, 23 and 24 disks", f"{entry['id']}'s conjecture", verdict)


def korf(_: Peers) -> Iterator[Row]:
    sizes, peak = in_fresh_process("list(hanoi.search.layer_sizes(hanoi.State.tower(15, pegs=4)))")
    assert sum(sizes) == 4**15
    work = "all 1,073,741,824 states of 15 disks"
    yield memory(work, "peak of the process", peak, 500)
    last = f"{sizes[-1]} at distance {len(sizes) - 1}"
    yield holds(work, "Korf's farthest states", last, "588 at 130", sizes[130:] == [588])
