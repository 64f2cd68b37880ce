"""Building without a search: how long planning takes, and how long its solutions are."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise, permutations
from operator import eq, le
from time import perf_counter, process_time

import networkx as nx

import hanoi
from benchmarks.measure import PUBLISHED, Peers, Row, Target, best_times, holds
from hanoi import Rules, State

ROW, RING = Rules.linear(4), Rules.cyclic(4)
COUNTS = {entry["id"]: entry for entry in PUBLISHED["tower_move_counts"]}
# The shortest known for the row at 24 to 32 disks. A change to the planner must not lose them.
RECORDS = [7392, 8767, 10456, 12457, 14832, 17497, 20228, 23373, 27082]
# Besides the row and the ring, only these are planned with placements at 500 disks.
ARCS_BACK = {"one arc": [(1, 0)], "two arcs": [(1, 0), (3, 2)]}
# About one problem in twenty on four pegs is like this.
MANY_LOOPS = Rules(4, [(0, 1), (0, 2), (1, 0), (1, 2), (1, 3), (2, 0), (3, 2)])


def built(n, rules, **options):
    return hanoi.solve(n, rules=rules, search=False, **options)


def two_way(graph):
    return Rules(len(graph), graph.to_directed().edges)


def connected_rules():
    """Return the rules on four pegs that all connect, once for all namings of the pegs."""
    pairs, namings = list(permutations(range(4), 2)), list(permutations(range(4)))
    distinct = {
        min(tuple(sorted((name[a], name[b]) for a, b in arcs)) for name in namings)
        for size in range(4, 13)
        for arcs in combinations(pairs, size)
    }
    every = (Rules(4, arcs) for arcs in sorted(distinct))
    return [rules for rules in every if all(min(_to_tower(1, peg, rules)) >= 0 for peg in range(4))]


def _to_tower(n, target, rules):
    """Return the searched distance from each tower to one."""
    towers = [State.tower(n, peg, pegs=rules.pegs) for peg in range(rules.pegs)]
    distances = hanoi.search.distances(towers[target], rules=rules)
    return [distances[tower.code] for tower in towers]


def _excesses(n, rules):
    for target in range(rules.pegs):
        for source, best in enumerate(_to_tower(n, target, rules)):
            if source != target:
                yield built(n, rules, source=source, target=target).length / best


def _at_most(work, against, excesses, limit):
    worst = max(excesses)
    return holds(
        work, against, f"at worst {worst:.3f}x as long", f"at most {limit}x", worst <= limit
    )


def _all(work, against, outcomes):
    outcomes = list(outcomes)
    return holds(work, against, f"{sum(outcomes)} of {len(outcomes)}", "all equal", all(outcomes))


def _length(name, rules, n, most):
    started = perf_counter()
    length = built(n, rules).length
    row = holds(
        f"{n} disks in {name}", "", f"{length:,} moves", f"at most {most:,}", length <= most
    )
    return row._replace(seconds=perf_counter() - started)


def _times(every) -> Iterator[Row]:
    times = best_times(*(partial(built, 30, rules) for rules in every), rounds=2)
    yield Row("building 30 disks, slowest rules of four pegs", "", "", max(times))

    named = {"the row": ROW, "the ring": RING} | {
        f"the ring with {name} back": Rules(4, [*RING.arcs, *arcs])
        for name, arcs in ARCS_BACK.items()
    }
    jobs = {f"building 500 disks, {name}": partial(built, 500, named[name]) for name in named}
    jobs["building 500 disks, rules with many loops to cut"] = partial(built, 500, MANY_LOOPS)
    jobs["building 32 disks, the row, thorough"] = partial(built, 32, ROW, thorough=True)
    for work, seconds in zip(jobs, best_times(*jobs.values(), rounds=1), strict=True):
        yield Row(work, "", "", seconds)


def _times_on_many_pegs() -> Iterator[Row]:
    """One run each at the limit, in processor time."""
    dense = random.Random(1).sample(list(permutations(range(8), 2)), 34)
    rng = random.Random(1)
    back = [(b, a) for a, b in combinations(range(32), 2) if b - a < 8 and rng.random() < 0.6]
    named = {
        "the row of 8": Rules.linear(8),
        "the row of 32": Rules.linear(32),
        "the ring of 32": Rules.cyclic(32),
        "8 pegs with 60% of the arcs": Rules(8, dense),
        # The slowest kind found: each hop has pegs of its own shape.
        "a one-way row of 32 with random arcs back": Rules(32, [*pairwise(range(32)), *back]),
    }
    for name, rules in named.items():
        started = process_time()
        length = built(64, rules).length
        seconds = process_time() - started
        goal = Target("under a minute", seconds < 60)
        yield Row(f"building 64 disks, {name}", "", f"{length:,} moves", seconds, goal)


def _ring() -> Iterator[Row]:
    matches, follows = [], []
    for entry in (COUNTS[name] for name in ("A338024", "A292764", "A338089")):
        terms = list(entry["terms"])
        found = {n: built(n, RING, target=entry["target"]).length for n in [*range(1, 51), 500]}
        matches += map(eq, terms, found.values())
        while len(terms) < 500:
            terms.append(sum(terms[-3:]) - 2 * terms[-5])
        follows += (length == terms[n - 1] for n, length in found.items() if n > 21)
    yield _all("built counts in the ring of four", "equal to those published", matches)
    yield _all("the same, 22 to 50 disks and 500", "equal to the conjecture", follows)
    yield _at_most("the ring of five, 9 disks", "the search", _excesses(9, Rules.cyclic(5)), 2.1)


def _row() -> Iterator[Row]:
    optima = COUNTS["A160002"]["terms"][1:]
    excesses = (built(n, ROW).length / best for n, best in enumerate(optima, 1))
    yield _at_most("built counts in the row of four", "those published", excesses, 1.05)
    yield _length("the row of 4", ROW, 100, 43_000_000)

    solutions = [built(n, ROW, thorough=True) for n in range(1, 33)]
    assert all(hanoi.verify(each, each.start, rules=ROW) for each in solutions)
    lengths = [solution.length for solution in solutions]
    work = "thorough counts in the row of four"
    yield _all(work, "equal to those published", map(eq, lengths, optima))
    (bounds,) = PUBLISHED["upper_bounds"]
    pairs = zip(lengths[23:], bounds["terms"][24 - bounds["first_n"] :], strict=True)
    beaten = [str(n) for n, (length, bound) in enumerate(pairs, 24) if length < bound]
    yield Row("the same, past 23 disks", "the published bounds", f"shorter at {', '.join(beaten)}")
    shown = ", ".join(map(str, lengths[23:]))
    yield holds(
        "the same, 24 to 32 disks",
        "",
        shown,
        "no longer than these",
        all(map(le, lengths[23:], RECORDS)),
    )


def _graphs() -> Iterator[Row]:
    """Every connected graph of two-way edges, up to isomorphism, and every pair of ends."""
    disks_by_pegs, excesses = {4: 10, 5: 9, 6: 7}, []
    for graph in nx.graph_atlas_g():
        if len(graph) in disks_by_pegs and nx.is_connected(graph):
            n, rules = disks_by_pegs[len(graph)], two_way(graph)
            for target in range(1, rules.pegs):
                for source, best in enumerate(_to_tower(n, target, rules)[:target]):
                    excesses.append(built(n, rules, source=source, target=target).length / best)
    work = "every two-way graph of 4, 5 and 6 pegs, any two towers of 10, 9 and 7 disks"
    equal = excesses.count(1)
    row = holds(
        work,
        "equal to the search",
        f"{equal:,} of {len(excesses):,}",
        "at least 1,900",
        equal >= 1900,
    )
    yield row._replace(goal=Target("all equal", equal == len(excesses)))
    yield _at_most("the same", "the search", excesses, 1.13)

    yield _length("the star of 5", Rules.star(5), 200, 176_178)
    yield _length("the row of 5", Rules.linear(5), 200, 2_723_512)
    yield _length("the two-way ring of 5", two_way(nx.cycle_graph(5)), 200, 310_766)
    yield _length("the star of 6", Rules.star(6), 60, 1548)
    yield _length("the row of 6", Rules.linear(6), 60, 8820)
    yield _length("the two-way ring of 7", two_way(nx.cycle_graph(7)), 30, 376)
    yield _length("the row of 9", Rules.linear(9), 20, 884)
    yield _length("the star of 12", Rules.star(12), 20, 132)


def building(_: Peers) -> Iterator[Row]:
    every = connected_rules()
    yield from _times(every)
    yield from _times_on_many_pegs()
    yield from _ring()
    yield from _row()
    yield from _graphs()
    work = f"all {len(every)} connected rules of four pegs, any two towers of 10 disks"
    yield _at_most(work, "the search", (x for rules in every for x in _excesses(10, rules)), 1.15)
