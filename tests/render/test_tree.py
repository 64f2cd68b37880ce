from itertools import groupby

import pytest

from hanoi import CLASSIC, CYCLIC, LINEAR, LimitError, State, move_count
from hanoi.render import call_tree, to_svg
from hanoi.render._svg import ACCENT
from tests.helpers.methods import each_rules
from tests.helpers.reference import PEG_PAIRS, recursion
from tests.render.svg import map_floats, numbers, parse, texts


def calls_in(steps):
    """Return each call by its first move: its stack, its own moves, and those it is open for."""
    calls = {}
    for depth in range(1, max(len(stack) for _, stack in steps) + 1):
        numbered = [(i, stack) for i, (_, stack) in enumerate(steps, 1)]
        for is_open, run in groupby(numbered, lambda step, depth=depth: len(step[1]) >= depth):
            if is_open:
                stacks = dict(run)
                own = [i for i, stack in stacks.items() if len(stack) == depth]
                calls[own[0]] = stacks[own[0]], own, set(stacks)
    return calls


def outline(shape):
    """Return the left, the top and the bottom of a box, or of a bracket."""
    if shape.tag.endswith("rect"):
        left, top, height = map_floats(shape, "x", "y", "height")
        return left, top, top + height
    left, top = numbers(shape.get("d"))[:2]
    return left - 8, top, numbers(shape.get("d").split("V")[1])[0] + 28


@each_rules
@pytest.mark.parametrize(("source", "target"), PEG_PAIRS)
def test_the_call_tree_is_a_plain_recursions(rules, source, target):
    steps = list(recursion(3, source, target, rules.arcs))
    calls = calls_in(steps)
    for at in range(1, len(steps) + 1):
        root = parse(call_tree(3, source=source, target=target, rules=rules, at=at))
        rows = dict(enumerate(root.findall("{*}g"), 1))
        moves = {i: row.findall(".//{*}text")[-1] for i, row in rows.items()}
        assert [numbers(label.text) for label in moves.values()] == [
            (i, *move) for i, (move, _) in enumerate(steps, 1)
        ]
        assert [i for i, label in moves.items() if label.get("fill") == ACCENT] == [at]

        drawn = {i: row.find("{*}g[@stroke]") for i, row in rows.items() if len(texts(row)) > 1}
        assert drawn.keys() == calls.keys()
        for first, (stack, own, open_during) in calls.items():
            *branch, shape = drawn[first]
            assert numbers(texts(rows[first])[0]) == stack[-1][:3]
            assert (shape.get("fill") != "none") == (at in open_during)
            left, top, bottom = outline(shape)  # one shape, from its first move to its last
            beside = [i for i, label in moves.items() if top < float(label.get("y")) < bottom]
            assert [beside[0], beside[-1]] == [own[0], own[-1]]
            if len(stack) > 1:  # its branch ends on its caller
                (caller,) = (k for k, c in calls.items() if c[0] == stack[:-1] and first in c[2])
                its_left, its_top, its_bottom = outline(drawn[caller][-1])
                x, y, across, down = numbers(branch[0].get("d"))
                assert its_left < x + across < x == left
                assert top < y < bottom
                assert y + down == min(max(y, its_top), its_bottom)


@pytest.mark.parametrize(
    ("rules", "target", "disks"), [(CLASSIC, 2, 7), (LINEAR, 2, 4), (LINEAR, 1, 5), (CYCLIC, 1, 5)]
)
def test_the_limit_is_on_the_moves(rules, target, disks):
    rows = parse(call_tree(disks, target=target, rules=rules)).findall("{*}g")
    assert len(rows) == move_count(disks, target=target, rules=rules) <= 127
    for n in disks + 1, 10**6:
        with pytest.raises(LimitError, match=f"127 moves, and so at most {disks} disks"):
            call_tree(n, target=target, rules=rules)


def test_with_no_move_marked_each_call_has_its_disks_colour():
    disks = [disk[0].get("fill") for disk in parse(to_svg(State([0, 1]))).findall("{*}g")]
    calls = [box.get("fill") for box in parse(call_tree(2)).findall(".//{*}rect")]
    assert calls == [disks[0], disks[1], disks[0]]
