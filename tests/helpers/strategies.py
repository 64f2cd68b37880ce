"""Hypothesis strategies for rules, states and solutions."""

from itertools import permutations

import pytest
from hypothesis import reject, settings
from hypothesis import strategies as st

import hanoi
from hanoi import Rules, State


def examples(count):
    """Try a property on so many seeded examples. With fresh ones, as in test-deep, never fewer."""
    is_seeded = settings.default.derandomize
    return settings(max_examples=count if is_seeded else max(count, settings.default.max_examples))


def arc_sets(pegs):
    arcs = list(permutations(range(pegs), 2))
    keep = st.lists(st.booleans(), min_size=len(arcs), max_size=len(arcs))
    return keep.map(lambda flags: Rules(pegs, [a for a, f in zip(arcs, flags, strict=True) if f]))


def states(n, pegs=3):
    positions = st.lists(st.integers(0, pegs - 1), min_size=n, max_size=n)
    return positions.map(lambda drawn: State(drawn, pegs=pegs))


@st.composite
def solutions(draw):
    """A solution from any planner, or from a search."""
    kind = draw(st.sampled_from(["tower", "path", "costs", "many pegs", "star", "search", "built"]))
    n = draw(st.integers(0, 5))
    try:
        if kind == "tower":
            source, target = draw(st.integers(0, 2)), draw(st.integers(0, 2))
            return hanoi.solve(n, source=source, target=target, rules=draw(arc_sets(3)))
        if kind == "path":
            return hanoi.shortest_path(draw(states(n)), draw(states(n)), rules=draw(arc_sets(3)))
        if kind == "costs":
            costs = {arc: draw(st.integers(0, 9)) for arc in sorted(hanoi.CLASSIC.arcs)}
            return hanoi.cheapest_path(draw(states(n)), draw(states(n)), costs)
    except hanoi.UnsolvableError:
        reject()
    if kind == "many pegs":
        return hanoi.solve(draw(st.integers(0, 14)), rules=Rules.complete(draw(st.integers(4, 7))))
    if kind == "built":
        rules = draw(st.sampled_from([Rules.linear(4), Rules.cyclic(4), Rules.star(5)]))
        return hanoi.solve(draw(st.integers(0, 7)), rules=rules, search=False)
    if kind == "star":
        return hanoi.solve(draw(st.integers(0, 9)), rules=Rules.star())
    return hanoi.shortest_path(draw(states(n, 4)), draw(states(n, 4)), rules=Rules.cyclic(4))


@st.composite
def problems(draw):
    pegs = draw(st.sampled_from([2, 4, 5, 7]))
    n = draw(st.integers(0, {2: 6, 4: 5, 5: 4, 7: 3}[pegs]))
    named = st.sampled_from([Rules.complete(pegs), Rules.star(pegs), Rules.cyclic(pegs)])
    return draw(states(n, pegs)), draw(states(n, pegs)), draw(arc_sets(pegs) | named)


def seeds(usual, deep):
    """Return some seeds for every run, and more for ``make test-deep``."""
    return [*range(usual), *(pytest.param(k, marks=pytest.mark.deep) for k in range(usual, deep))]
