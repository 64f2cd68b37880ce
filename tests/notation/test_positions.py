"""Positions as programs print them: read as positions, and never as moves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import LimitError, ParseError, State
from hanoi.notation import DEFAULT, LETTERS, SENTENCE, TRIPLES, Notation
from tests.helpers.strategies import examples, states

ABC = Notation("{source} -> {target}", first_disk=1, peg_names="ABC")
PLACES = Notation("{source} -> {target}", first_disk=1, peg_names=["Far left", "Middle", "Right"])


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        (TRIPLES, "[3, 2] [] [1]"),
        (TRIPLES, "[3, 2], [], [1]"),
        (TRIPLES, "\ufeff[3 2]\r\n\r\n[]\r\n[1]\r\n"),
        (TRIPLES, "[[3, 2] [] [1]]"),
        (TRIPLES, "([3, 2], [], [1])"),
        (TRIPLES, "{0: [3, 2], 1: [], 2: [1]}"),
        (TRIPLES, "- Peg 0: [3, 2]\n- Peg 1: []\n- Peg 2: [1]"),
        (TRIPLES, "* **Peg 0:** [3, 2]\n* **Peg 1**: []\n• Peg 2: [1]"),
        (TRIPLES, "Peg 0: [3, 2]; Peg 1: []; Peg 2: [1]"),
        (SENTENCE, "peg3=[1] peg1=[3,2] peg2=[]"),
        (ABC, "{'A': [3, 2], 'B': [], 'C': [1]}"),
        (ABC, '{\n  "C": [\n    1\n  ],\n  "B": [],\n  "A": [3, 2]\n}'),
        (ABC, "A = [3, 2], B = [], C = [1]"),
        (ABC, "(C=[1], B=[], A=[3, 2])"),
        (ABC, "Rod A: [3, 2]\nRod B: []\nRod C: [1]"),
        (ABC, "{'Башня b': [], 'Башня a': [3, 2], 'Башня c': [1]}"),
        (PLACES, "Far left: [3, 2] Tower Middle: [] RIGHT: [1]"),
    ],
    ids=lambda value: ascii(value)[:40] if isinstance(value, str) else "",
)
def test_a_position_is_read_in_each_layout(notation, text):
    assert notation.parse_state(text) == State([2, 0, 0])


@given(st.data(), st.integers(0, 9), st.integers(3, 6), st.sampled_from([" ", ", ", "\n"]))
def test_the_label_decides_the_peg(data, n, pegs, gap):
    state = data.draw(states(n, pegs))
    entries = [f"Rod {'ABCDEF'[peg]}: {list(stack)}" for peg, stack in enumerate(state.stacks)]
    assert LETTERS.parse_state(gap.join(data.draw(st.permutations(entries)))) == state


@pytest.mark.parametrize(
    ("notation", "text", "words", "argument"),
    [
        (ABC, "A: [2], C: [1]", "no stack has the label 'B'", None),
        (ABC, "A: [2], B: [1]", "no stack has the label 'C'", None),
        (ABC, "A: [2], [], C: [1]", "no stack has the label 'B'", None),
        (ABC, "A: [2], B: [], C: [1], []", "more stacks than the pegs", None),
        (ABC, "A: [2], B: [], a: [1]", "two stacks have the label 'a'", None),
        (ABC, "A: [2], B: [], D: [1]", "'D' is not one of the pegs", None),
        (ABC, "The rod A: [1], B: [], C: []", "'rod A' is not one of the pegs", None),
        (ABC, "Rod A: 3 2\nRod B:\nRod C: 1", "cannot read '3 2'", None),
        (ABC, "A: {2, 1}, B: [], C: []", "cannot read", None),
        (ABC, "{A: [1], B: [], C: []", "incomplete", None),
        (ABC, "A: [1], B: [], C:", "incomplete", None),
        (ABC, "[1] [] [] done", "cannot read 'done'", None),
        (ABC, "[[1}, [], []]", "'}' cannot close", None),
        (TRIPLES, "[3, 2) [] [1]", "cannot close", None),
        (TRIPLES, "([3, 2], [], [1]]", "cannot close", None),
        (ABC, "[1] [] []]", "cannot read ']'", None),
        (TRIPLES, "A: [2], B: [], C: [1]", "'A' is not a peg number", "peg_names"),
        (TRIPLES, "1: [2], 2: [], 3: [1]", "no stack has the label '0'", "first_peg"),
        (SENTENCE, "0: [2], 1: [], 2: [1]", "there is no peg 0", "first_peg"),
        (TRIPLES, f"0: [1], {10**17}: []", "no stack has the label '1'", None),
        (DEFAULT, "[3, 2] [] [1]", "from 0 to 2", "first_disk"),
        (TRIPLES, "[3] [] [1]", "from 1 to 2", None),
        (TRIPLES, "0: [1]", "no stack has the label '1'", None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_position_is_an_error_that_names_the_cause(notation, text, words, argument):
    with pytest.raises(ParseError, match=words) as caught:
        notation.parse_state(text)
    assert caught.value.argument == argument


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A: [1]\nB: []  D: []", (2, 8)),
        ("A: [1]\nB: []  A: []", (2, 8)),
        ("A: [1]\nB: [0]\nC: []", (2, 5)),
        ("A: [1]\nB: [x]\nC: []", (2, 5)),
        ("", (1, 1)),
    ],
    ids=ascii,
)
def test_an_error_points_at_its_token(text, place):
    with pytest.raises(ParseError) as caught:
        ABC.parse_state(text)
    assert (caught.value.line, caught.value.column) == place


@pytest.mark.parametrize("pegs", [2, 64])
def test_the_fewest_and_the_most_pegs_are_read(pegs):
    text = " ".join(["0: [1]", *(f"{peg}: []" for peg in range(1, pegs))])
    assert TRIPLES.parse_state(text) == State([0], pegs=pegs)


@pytest.mark.parametrize("unit", ["[] ", pytest.param("1 ", marks=pytest.mark.deep)])
def test_an_endless_position_is_refused_at_the_limit(unit):
    def endless():
        yield "[1] [" if unit == "1 " else ""
        while True:
            yield unit

    with pytest.raises(LimitError):
        TRIPLES.parse_state(endless())


LAYOUTS = [
    "[{}, {}, {}]",
    "{} {} {}",
    "{}, {}, {}",
    "Left: {} Middle: {} Right: {}",
    "{{0: {}, 1: {}, 2: {}}}",
    "Rod A: {}\nRod B: {}\nRod C: {}",
    "\n0: {}\n1: {}\n2: {}",
    "\n{}\n{}\n{}",
    "{}\n{}\n{}",
]


def printed(state, layout):
    return layout.format(*([disk + 1 for disk in stack] for stack in state.stacks))


@pytest.mark.parametrize("layout", LAYOUTS, ids=ascii)
@pytest.mark.parametrize("n", [3, 4])
def test_a_trace_of_positions_holds_no_move(layout, n):
    trace = "\n".join(printed(state, layout) for state in hanoi.solve(n).states())
    reading = TRIPLES.final_answer(trace)
    assert reading.moves == ()
    assert "found no list" in str(reading.error)
    if "\n" not in layout or "Rod" in layout:  # extract sees a line at a time
        assert list(TRIPLES.extract(trace)) == []


@pytest.mark.parametrize("layout", LAYOUTS, ids=ascii)
@pytest.mark.parametrize("listing", ["moves = {}", "{}"])
def test_a_position_after_a_list_leaves_it_whole(layout, listing):
    solution = hanoi.solve(3)
    moves = listing.format([[disk + 1, source, target] for disk, source, target in solution])
    for above in moves, "\n".join(TRIPLES.format_all(solution)):
        reading = TRIPLES.final_answer(f"{above}\n{printed(State.tower(3, 2), layout).strip()}")
        assert (reading.moves, reading.error) == (tuple(solution), None)


def test_a_skipped_position_is_reported_as_it_was_written():
    line, skipped = "State: [3, 2, 1] [] []", []
    assert list(TRIPLES.extract(line, on_skip=lambda *each: skipped.append(each))) == []
    assert skipped == [(1, line)]


def test_a_position_written_top_first_is_no_move():
    assert TRIPLES.final_answer("[1, 2, 3] [] []").moves == ()


@examples(150)
@given(st.data(), st.integers(3, 6), st.sampled_from([" ", " -> ", "\n"]))
def test_a_move_beside_its_position_is_kept(data, pegs, gap):
    state, lines, moves = data.draw(states(6, pegs)), [], []
    for _ in range(4):
        moves.append(data.draw(st.sampled_from(list(state.legal_moves()))))
        state = state.apply(moves[-1])
        bare = TRIPLES.format_state(state)[1:-1].replace("], ", "] ")
        lines.append(TRIPLES.format(moves[-1]) + gap + bare)
    reading = TRIPLES.final_answer(lines)
    assert (reading.moves, reading.error) == (tuple(moves), None)
    assert list(TRIPLES.extract(lines)) == moves


def test_moves_whose_numbers_fall_and_all_differ_are_still_moves():
    assert len(Notation("[{source}, {target}]").final_answer("[1, 0] [3, 2] [5, 4]").moves) == 3


def test_a_move_is_kept_where_it_and_the_first_stacks_hold_every_disk():
    assert TRIPLES.final_answer("[5, 4, 3] [6, 1] [2] [4, 3] [5] []").moves == ((4, 4, 3),)


def test_a_move_is_told_from_a_first_stack_of_three_on_any_pegs():
    assert TRIPLES.final_answer("[1, 0, 2] [5, 4, 3] [2] [1] []").moves == ((0, 0, 2),)


@pytest.mark.parametrize("template", ["{source} -> {target}: {disk}", "{source}={disk}, {target}"])
def test_part_of_a_move_is_not_taken_for_a_labelled_peg(template):
    notation, solution = Notation(template, first_disk=1, peg_names="ABC"), hanoi.solve(3)
    reading = notation.final_answer(notation.format_all(solution))
    assert (reading.moves, reading.error) == (tuple(solution), None)
