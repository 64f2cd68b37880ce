"""The method modules, by the rules that they solve."""

import pytest
from hypothesis import strategies as st

from hanoi import CLASSIC, CYCLIC, LINEAR, adjacent, closed_form, cyclic, iterative, recursive

SOLVERS = {
    CLASSIC: [recursive.moves, iterative.moves, iterative.ruler_moves],
    LINEAR: [adjacent.moves, adjacent.iterative_moves],
    CYCLIC: [cyclic.moves, cyclic.iterative_moves],
}
LOOKUPS = {CLASSIC: closed_form, LINEAR: adjacent, CYCLIC: cyclic}
CALL_STACKS = {
    CLASSIC: recursive.call_stack,
    LINEAR: adjacent.call_stack,
    CYCLIC: cyclic.call_stack,
}

any_rules = st.sampled_from(list(SOLVERS))
each_rules = pytest.mark.parametrize("rules", SOLVERS, ids=["classic", "row", "ring"])
