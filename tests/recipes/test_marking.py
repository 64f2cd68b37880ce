"""The marker, on awkward input. The functions to mark were written for the tests."""

import doctest
import sys
from functools import cache
from itertools import chain, count, cycle, permutations

import pytest

from hanoi import LINEAR, solve
from tests.helpers.project import download

mark = download("marking.py")["mark"]
RIGHT = ("right", "With 6 disks, from A to C: Solved in 63 moves, the fewest possible.")
DEEP = pytest.mark.deep
NUMBERED = "Move disk {n} from {a} to {c}"


def steps(n, a, c, b):
    """The textbook recursion, as the fields of a wording."""
    if not n:
        return []
    step = {"n": n, "less": n - 1, "more": n + 1, "a": a, "c": c, "b": b}
    return [*steps(n - 1, a, b, c), step, *steps(n - 1, b, c, a)]


def pairs(*problem):
    return [(step["a"], step["c"]) for step in steps(*problem)]


def printing(wording, above="", below="", result=lambda *_: None, sep="\n", edit=list):
    def submission(n, a, c, b):
        moves = [wording.format(k=k, **step) for k, step in enumerate(steps(n, a, c, b), 1)]
        title, closing = (text.format(n=n, a=a, c=c, b=b) for text in (above, below))
        print(title, sep.join(edit(moves)), closing, sep="\n")
        return result(n, a, c, b)

    return submission


def exiting(*problem):
    print(pairs(*problem))
    sys.exit()


def with_a_mutable_default(n, a, c, b, moves=[]):  # noqa: B006
    moves += [NUMBERED.format(**step) for step in steps(n, a, c, b)]
    return moves


def with_its_own_pegs(n, a, c, b):
    pegs = {a: list(range(n, 0, -1)), b: [], c: []}
    for source, target in pairs(n, a, c, b):
        pegs[target].append(pegs[source].pop())
        print(source, target)
        print(pegs)


def with_characters(*problem):
    for pair in pairs(*problem):
        print("%c -> %c" % pair)  # noqa: UP031


@pytest.mark.parametrize(
    "submission",
    [
        *map(printing, [NUMBERED, "Move a disc from {a} to {c}.", "{a}-->{c}", "{k} {a} {c}"]),
        *map(printing, ["把第{n}个盘子从{a}移到{c}", "{n}번 원반: {a}에서 {c}로", "{a}{c}"]),
        printing("Lift disk {n} off {a}\nand put it on {c}"),
        printing("{k}:{n}:{a}->{c}", sep=" "),
        printing("Step {k}: disc #{less}, {a} => {c}"),
        printing("Disk {n}:\n  from {a} to {c}\nMoves so far: {k}"),
        printing("\x1b[1;32m" + NUMBERED + "\x1b[0m"),
        printing(NUMBERED, edit=lambda moves: [m.replace("disk 1", "the least") for m in moves]),
        printing(NUMBERED, below="Done: all {n} disks are on {c}"),
        printing(NUMBERED, result=lambda n, a, c, b: f"All are on {c}"),
        lambda *problem: {"moves": pairs(*problem), "count": 7},
        printing(NUMBERED, above="From {a} to {c} by way of {b}"),
        printing(NUMBERED, above="Move {n} disks from {a} to {c}"),
        printing("Step {k} of 63: disk {n}, {a} to {c}"),
        printing("{k}/63 {a} {c} [[3, 2], [], [1]]"),
        printing(NUMBERED, above="A solution", below="Total: 7", result=lambda n, *_: 2**n - 1),
        printing(NUMBERED, result=pairs),
        pairs,
        lambda *problem: print(pairs(*problem)),
        lambda *problem: iter(pairs(*problem)),
        lambda *problem: (7, [list(pair) for pair in pairs(*problem)]),
        lambda *problem: [(step["a"], step["c"], step["n"]) for step in steps(*problem)],
        lambda *problem: [{"from": a, "to": c} for a, c in pairs(*problem)],
        lambda *problem: ", ".join(f"{a} to {c}".upper() for a, c in pairs(*problem)),
        exiting,
        with_its_own_pegs,
        with_characters,
    ],
)
def test_a_correct_function_is_right_in_any_wording(submission):
    assert mark(submission) == RIGHT


def test_what_a_function_keeps_between_calls_does_not_count():
    counter = count(1)
    counting = printing("{a} {c}", edit=lambda moves: [f"{next(counter)}. {m}" for m in moves])
    for submission in counting, cache(printing(NUMBERED)), with_a_mutable_default:
        assert mark(submission) == mark(submission) == RIGHT


@pytest.mark.parametrize(
    "submission",
    [
        printing("Move disk 1 from {a} to {c}"),
        printing("Move 1 disk from {a} to {c}"),
        printing("{more}: {a} {c}"),
        printing("Move disk {k} from {a} to {c}"),
        printing("{k}. disk 1, {a} to {c}", sep=" "),
        printing("Mover el disco {k} de {a} a {c}"),
        printing("Move ring no. {k} from {a} to {c}"),
        printing("Move disk -{n} from {a} to {c}"),
        printing("Disk 1:\n{a} to {c}"),
        printing("Disk 1 is on top of {a}\n{a} to {c}"),
        printing("Lift disk {n} off {a}\nPut disk 1 on {c}"),
        printing("{n} {a} {c}", edit=lambda moves: [move.replace("5", "6") for move in moves]),
        printing("{less} {a} {c}", edit=lambda moves: [move.replace("0", "1") for move in moves]),
        lambda n, a, c, b: [(n, *pair) for pair in pairs(n, a, c, b)],
    ],
)
def test_right_moves_with_other_numbers_are_left_to_the_teacher(submission):
    outcome, sentence = mark(submission)
    assert outcome == "could not read"
    assert "neither the disks nor a count" in sentence


@pytest.mark.parametrize("order", list(permutations(range(3)))[1:], ids=str)
@pytest.mark.parametrize("function", [pairs, printing("Move 1 disk from {a} to {c}")])
def test_arguments_in_another_order_are_not_wrong(function, order):
    outcome, sentence = mark(lambda n, *pegs: function(n, *(pegs[k] for k in order)))
    assert outcome == "could not read"
    assert "another order" in sentence or "C to A" in sentence or "('C', 'A')" in sentence


def with_a_fixed_spare(n, a, c, _):
    return pairs(n, a, c, "B")


def returning_its_last_move(*problem):
    *moves, last = pairs(*problem)
    print(*moves, sep="\n")
    return [last]


@pytest.mark.parametrize(
    ("submission", "sentence"),
    [
        (printing(NUMBERED + " via {b}"), "'Move disk 1 from A to C via B'"),
        (printing(NUMBERED, below="Move disk 1 from {c} to None"), "neither the disks"),
        (printing("{a} -> {c}", below="C -> A"), "'A -> C'"),
        (printing(NUMBERED, below="Tower moved from {a} to {c}"), "'Tower moved from A to C'"),
        (printing("to {c} from {a}"), "'to C from A'"),
        (printing(NUMBERED, result=lambda *problem: pairs(*problem)[-1:]), "and returns another"),
        (printing(NUMBERED, below="Move disk 1 from {c} to B"), "'Move disk 1 from C to B'"),
        (printing("{c} -> {a}", result=pairs), "and returns another"),
        (printing("hanoi({n}, {a}, {c}, {b})", result=pairs), "and returns another"),
        (printing("1 3", above="Solving {n} disks from {a} to {c}"), "With 2 disks"),
        (returning_its_last_move, "and returns another"),
        (with_a_fixed_spare, "With 2 disks"),
        (lambda n, a, c, b: {"A": [1], "B": [], "C": []}[a], "It raised KeyError('A')"),
        (lambda n, a, c, b: 6 - a - c, "It raised TypeError("),
        (lambda n, a, c, b: c.append(a.pop()), "It raised AttributeError("),
        (lambda *_: pairs(3, "A", "C", "B"), "It gives no move with the names given."),
        (lambda *_: 7, "It gives no move with the names given."),
    ],
)
def test_what_may_be_correct_is_left_to_the_teacher(submission, sentence):
    outcome, said = mark(submission)
    assert outcome == "could not read"
    assert sentence in said


def without_a_base_case(n, a, c, b):
    without_a_base_case(n - 1, a, b, c)


@pytest.mark.parametrize(
    ("submission", "size", "reason"),
    [
        (lambda n, a, c, b: pairs(n, *((a, c, b) if n % 2 else (a, b, c))), 2, "the wrong peg, B"),
        (lambda n, a, c, b: pairs(n, *((a, b, c) if n % 2 else (a, c, b))), 1, "the wrong peg, B"),
        (lambda n, a, c, b: [(a, c)], 2, "stopped short after 1 move"),
        (lambda n, a, c, b: print(NUMBERED.format(n=n, a=a, c=c)), 2, "stopped short"),
        (lambda n, a, c, b: pairs(3, a, c, b), 1, "move 2 is illegal"),
        (lambda n, a, c, b: pairs(min(n, 5), a, c, b), 6, "stopped short after 31 moves"),
        (lambda n, a, c, b: [(a, c)] * n, 2, "disk 2 cannot go on the smaller disk 1 on peg C"),
        (lambda n, a, c, b: [*pairs(n, a, c, b), (c, c)], 1, "move 2 is illegal"),
        (printing(NUMBERED, edit=lambda moves: moves[:10], result=lambda *_: 10), 4, "stopped"),
        pytest.param(lambda n, a, c, b: cycle([a + b, b + a]), 1, "10000 moves", marks=DEEP),
        (without_a_base_case, 1, "It raised RecursionError("),
        (lambda *_: 1 / 0, 1, "It raised ZeroDivisionError("),
    ],
)
def test_a_wrong_function_is_told_the_smallest_size_that_fails(submission, size, reason):
    outcome, sentence = mark(submission)
    assert outcome == "wrong"
    assert sentence.startswith(f"With {size} disk")
    assert reason in sentence


def test_a_long_solution_is_right_and_is_told_so():
    outcome, sentence = mark(lambda n, a, c, b: [(a, b), (b, a), *pairs(n, a, c, b)])
    assert outcome == "right"
    assert "Solved in 65 moves, with 2 wasted" in sentence


def yielded(*problem):
    yield from pairs(*problem)


@pytest.mark.parametrize(
    "submission", [pairs, yielded, pytest.param(printing("{k}. " + NUMBERED), marks=DEEP)]
)
def test_a_right_function_is_right_past_ten_thousand_moves(submission):
    sentence = "With 14 disks, from A to C: Solved in 16383 moves, the fewest possible."
    assert mark(submission, sizes=[14]) == ("right", sentence)


def test_a_list_is_read_whole_however_much_it_wastes():
    def wasteful(n, a, c, b):
        return [(a, b), (b, a)] * 5001 + pairs(n, a, c, b)

    assert mark(wasteful, sizes=[1])[0] == "right"


@pytest.mark.parametrize("wording", ["{0} {1}", "to {1} from {0}"])
def test_a_generator_that_is_cut_on_its_way_is_left_to_the_teacher(wording):
    def by_way_of_the_middle(n, a, c, b):
        for _, source, target in solve(n, rules=LINEAR):
            yield wording.format((a, b, c)[source], (a, b, c)[target])

    sentence = "With 9 disks, from A to C: It had not ended after 10000 lines of moves."
    assert mark(by_way_of_the_middle, sizes=[9]) == ("could not read", sentence)


def printing_for_ever(n, a, c, b):
    while True:
        yield print(a, c)


def at_the_goal_when_cut(n, a, c, b):
    return chain([(a, b), (b, c)], cycle([(c, b), (b, c)]))


def silent_after_solving(*problem):
    return chain(pairs(*problem), cycle([None]))


@pytest.mark.parametrize(
    ("submission", "outcome", "reason"),
    [
        (at_the_goal_when_cut, "wrong", "After 10000 moves it is stuck in a loop."),
        pytest.param(printing_for_ever, "wrong", "move 2 is illegal", marks=DEEP),
        (silent_after_solving, "could not read", "It had not ended"),
        (lambda *_: count(), "could not read", "It gives no move with the names given."),
    ],
)
def test_an_endless_generator_ends_and_is_never_right(submission, outcome, reason):
    marked, sentence = mark(submission, sizes=[1])
    assert marked == outcome
    assert reason in sentence


def test_the_sizes_may_be_any_iterable():
    assert mark(lambda n, a, c, b: [(a, c)], iter([1, 2]))[0] == "wrong"


@pytest.mark.parametrize("sizes", [[], range(7), [3, -1]])
def test_sizes_that_can_show_no_move_are_the_teachers_error(sizes):
    with pytest.raises(ValueError, match="sizes must be"):
        mark(pairs, sizes)


def test_the_example_in_its_docstring_is_true():
    test = doctest.DocTestParser().get_doctest(mark.__doc__, {"mark": mark}, "mark", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, 1)
