import io
import json
import pickle
from contextlib import suppress
from itertools import cycle, islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import Move, ParseError, State
from hanoi.model.limits import MAX_LINE_CHARACTERS
from hanoi.notation import ARROWS, DEFAULT, LETTERS, SENTENCE, TRIPLES, Notation
from tests.helpers.strategies import examples, states

ONES = {"first_disk": 1, "first_peg": 1}
ABC = {"first_disk": 1, "peg_names": "ABC"}
WORDS = {"first_disk": 1, "peg_names": ["Left", "Middle", "Right"]}
PAIRS = Notation("{source} {target}", **ONES)
JSON = Notation('{"from": {source}, "to": {target}}', **ONES)

# Each text is the smallest disk, from the first peg to the second.
FORMS = [
    (TRIPLES, "[1, 0, 1]"),
    (Notation("({source}, {target}, {disk})", first_disk=1), "(0, 1, 1)"),
    (SENTENCE, "Move disk 1 from Peg 1 to Peg 2"),
    (
        Notation("Move disk {disk} from peg {source} to peg {target}", **ABC),
        "Move disk 1 from peg A to peg B",
    ),
    (Notation("disk {disk} from {source} to {target}", **WORDS), "disk 1 from Left to Middle"),
    (ARROWS, "1 -> 2"),
    (Notation("{disk} : {source} -> {target}", **ONES), "1 : 1 -> 2"),
    (LETTERS, "A -> B"),
    (Notation("{source} → {target}", **ABC), "A → B"),
    (Notation("[{source} {target}]", **ABC), "[A B]"),
    (Notation("{source}{target}", **ABC), "AB"),
    (Notation("{source}{target}", **ONES), "12"),
    (Notation("{source}->{disk}->{target}", first_disk=1, peg_names="abc"), "a->1->b"),
    (PAIRS, "1 2"),
    (Notation("{disk} {source} {target}", **ONES), "1 1 2"),
    (JSON, '{"from": 1, "to": 2}'),
    (Notation('{{"from": {source}, "to": {target}}}', **ONES), '{"from": 1, "to": 2}'),
    (Notation("{{source}, {target}}"), "{0, 1}"),
    (Notation('"{source}" #{target}.'), '"0" #1.'),
    (DEFAULT, "disk 0: 0 -> 1"),
]
NOTATIONS = [notation for notation, _ in FORMS]
SOLUTION = list(hanoi.solve(3))

LAYOUTS = {
    "clean": "\n".join,
    "CRLF and a mark": lambda m: "\ufeff" + "\r\n".join(m) + "\r\n",
    "CR and blank lines": "\r\r".join,
    "case": lambda m: "\n".join(m).swapcase(),
    "spacing": lambda m: "\n".join(f"\t{x} ".replace(" ", " \xa0\t") for x in m),
    "arrows": lambda m: "\n".join(m).replace("->", "→"),
    "dots": lambda m: "\n".join(f"{k}. {x}." for k, x in enumerate(m, 1)),
    "parentheses": lambda m: " ".join(f"{k}) {x};" for k, x in enumerate(m, 1)),
    "steps": lambda m: "\n".join(f"**Step {k}:** {x}" for k, x in enumerate(m, 1)),
    "bold steps": lambda m: "\n".join(f"**Step {k}**: {x}..." for k, x in enumerate(m, 1)),
    "chatter": lambda m: "\n".join(["Here's a list, as I found them", *m, "---", "7 moves"]),
    "commented out": lambda m: "\n".join(f"{x}\n#2. {x}" for x in m),
    "bullets": lambda m: "\n".join(f"{b} {x}" for b, x in zip(cycle("-*•+"), m)),
    "comments": lambda m: "# all of it\n" + "\n".join(f"{x}  # then {x}" for x in m),
    "fence": lambda m: "```text\n" + "\n".join(m) + "\n```\n",
    "one line": ", ".join,
    "list": lambda m: f"moves = [{', '.join(m)}]",
    "long list": lambda m: (
        "```python\nmoves = [\n" + "".join(f"  {x}, # go\n" for x in m) + "]\n```"
    ),
    "title": lambda m: "Tower of Hanoi (3 disks), 2026-01-31\n=====\nSolution:\n" + "\n".join(m),
    "count first": lambda m: "\n".join(["7", *m]),
    "count last": lambda m: "\n".join([*m, "7"]),
    "totals": lambda m: "\n".join(["Number of moves: 7", *m, "", "Total: 7 step(s)"]),
}


def as_read(moves, notation):
    return [move if "{disk}" in notation.template else move[1:] for move in moves]


@pytest.mark.parametrize(("notation", "text"), FORMS, ids=[text for _, text in FORMS])
def test_one_template_writes_and_reads_each_form(notation, text):
    move = Move(0, 0, 1)
    assert notation.format(move) == text
    assert list(notation.parse(text)) == as_read([move], notation)
    assert list(notation.extract(f"So we play {text} and stop.")) == as_read([move], notation)
    assert pickle.loads(pickle.dumps(notation)) == eval(repr(notation)) == notation


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_an_ordinary_file_reads_as_a_clean_one(layout):
    for notation in NOTATIONS:
        text = layout([notation.format(move) for move in SOLUTION])
        for source in text, io.StringIO(text), text.splitlines():
            assert list(notation.parse(source)) == as_read(SOLUTION, notation), text


@pytest.mark.parametrize("indent", [None, 0, 4])
def test_json_reads_however_it_is_indented(indent):
    triples = [[disk + 1, source, target] for disk, source, target in SOLUTION]
    objects = [{"from": source + 1, "to": target + 1} for _, source, target in SOLUTION]
    for notation, data in (TRIPLES, triples), (JSON, objects):
        for text in json.dumps(data, indent=indent), json.dumps({"moves": data}, indent=indent):
            assert list(notation.parse(text)) == as_read(SOLUTION, notation)
            assert list(notation.extract(text)) == as_read(SOLUTION, notation)


@pytest.mark.parametrize("text", ["", "\n\n", "moves = []", "0", "# nothing"])
def test_no_moves(text):
    assert list(TRIPLES.parse(text)) == list(ARROWS.parse(text)) == []


@pytest.mark.parametrize(
    ("notation", "text", "line", "column", "words"),
    [
        (ARROWS, "1 -> 3\n  0 -> 2", 2, 3, "pegs start at 1"),
        (TRIPLES, "[0, 0, 2]", 1, 2, "disks start at 1"),
        (TRIPLES, "[1, -1, 2]", 1, 2, "pegs start at 0"),
        (ARROWS, "-1 -> 2", 1, 1, "pegs start at 1"),
        (ARROWS, "1 -> 2 -> 3", 1, 8, "cannot read '-> 3'; expected a move such as '1 -> 2'"),
        (ARROWS, "1.5 -> 2", 1, 1, "cannot read"),
        (ARROWS, "1 -> 2.5", 1, 1, "cannot read"),
        (ARROWS, "1 -> 2\n2.\n1 -> 3", 2, 1, "cannot read"),
        (ARROWS, "1 -> 2\n1 -> 3\n3", 3, 1, "nor a count of the 2 moves"),
        (ARROWS, "1 -> 2\n2\n1 -> 3", 2, 1, "stands between moves"),
        (ARROWS, "1 -> 2\nand so on\n1 -> 3", 2, 1, "'and so on'"),
        (ARROWS, "one -> three\n1 -> 2", 1, 1, "cannot read"),
        (ARROWS, "1 -> " + "9" * 5000, 1, 1, "cannot read"),
        (ARROWS, "1 -> 2\n\x1b[2J", 2, 1, r"\x1b[2J"),
        (ARROWS, "Move disk 1 from Peg 1 to Peg 3\n1 -> 2", 1, 1, "preset SENTENCE"),
        (ARROWS, "A -> C", 1, 1, "preset LETTERS"),
        (DEFAULT, "moves = [[1, 0, 2]]", 1, 11, "preset TRIPLES"),
        (DEFAULT, "I give up", 1, 1, "'I give up'"),
        (ARROWS, "Step 1: ???\nStep 2: 1 -> 2", 1, 1, "cannot read"),
        (TRIPLES, "[[1,0,2], [201], [1,2,1]]", 1, 11, "cannot read"),
        (TRIPLES, "[[1,0,2], ..., [1,2,1]]", 1, 11, "cannot read"),
        (PAIRS, "1 3\n1 1 2", 2, 5, "cannot read '2'"),
        (PAIRS, "1\n1 2\n3 2", 1, 1, "nor a count"),
        (SENTENCE, "Mvoe disk 1 from Peg 1 to Peg 3", 1, 1, "cannot read"),
        (SENTENCE, "Move the smallest disk from this peg to that peg\n7", 1, 1, "cannot read"),
        (SENTENCE, "Move disk 1 from Peg 1 to Peg 3\nMove 2", 2, 1, "cannot read"),
        (TRIPLES, "[[1, 0, 2], [2, 0", 1, 13, "cannot read '[2, 0'"),
        (TRIPLES, "[[1, 0, 2],\n[2,\n0]]", 2, 1, "cannot read"),
        (TRIPLES, "[\n[1, 0, 2],", 1, 1, "never closed"),
        (TRIPLES, "[\n[1, 0, 2], ?]", 2, 12, "cannot read '?]'"),
        (TRIPLES, "[[1, 0, 2]]\n[1, 2, 0]", 1, 11, "stands between moves"),
    ],
    ids=lambda value: ascii(value[:30]) if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(notation, text, line, column, words):
    with pytest.raises(ParseError) as caught:
        list(notation.parse(text))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (line, column)
    assert str(error).startswith(f"line {line}, column {column}: ")
    assert words in str(error)
    assert str(error).isprintable()
    assert len(str(error)) < 250


moves = st.builds(Move, st.integers(0, 120), st.integers(0, 2), st.integers(0, 2))


@given(st.sampled_from(NOTATIONS), st.lists(moves), st.sampled_from(["\n", " ", ", ", ";\r\n"]))
def test_the_round_trip(notation, written, separator):
    text = separator.join(map(notation.format, written))
    assert list(notation.parse(text)) == as_read(written, notation)
    assert list(notation.extract(text)) == as_read(written, notation)


@pytest.mark.parametrize("layout", ["clean", "dots", "steps", "bullets", "one line", "list"])
@pytest.mark.deep
def test_a_damaged_move_is_never_dropped(layout):
    for notation, which in product(NOTATIONS, (0, 3, 6)):
        lines = [notation.format(move) for move in SOLUTION]
        whole = lines[which]
        for at, typo in product(range(len(whole)), ("", "x", "?")):
            lines[which] = whole[:at] + typo + whole[at + (not typo) :]
            text = LAYOUTS[layout](lines)
            with suppress(ParseError):
                assert len(list(notation.parse(text))) == len(lines), text


fragments = st.sampled_from(
    [
        *"0123ABCabc[](){},.:#-= \n\r",
        "->",
        "disk",
        "moves",
        "Total",
        "\u0131",
        "[1,0,2]",
        "A->B",
        "1->2",
        "...",
        "```\n",
        "Step 2",
        "//",
    ]
)


@examples(250)
@given(st.sampled_from(NOTATIONS), st.text() | st.lists(fragments, max_size=30).map("".join))
def test_any_text_gives_moves_or_a_parse_error(notation, text):
    for reading in notation.read(text), notation.final_answer(text), *notation.lists(text):
        assert len(reading.moves) == len(reading.lines)
        assert isinstance(reading.error, ParseError | None)
    for read in notation.parse, notation.extract:
        try:
            found = list(read(text))
        except ParseError:
            continue
        assert all(type(number) is int and number >= 0 for move in found for number in move)


@pytest.mark.parametrize(
    "unit", [" ", "1", "1 ", "[", "[ ", "a", "-", "1.", "disk ", "x = ", "\n["]
)
@pytest.mark.deep
def test_repetitive_text_does_not_stall(unit):
    # A quadratic reader would take minutes here.
    for notation in DEFAULT, TRIPLES, ARROWS, LETTERS:
        text = unit * 20_000 + "?"
        with pytest.raises(ParseError):
            list(notation.parse(text))
        assert list(notation.extract(text)) == []
        assert notation.final_answer(text).moves == ()


def test_reading_streams():
    assert list(islice(ARROWS.parse(cycle(["1 -> 2"])), 3)) == [(0, 1)] * 3
    assert list(islice(ARROWS.extract(cycle(["1 -> 2"])), 3)) == [(0, 1)] * 3


def test_many_moves_on_one_line_or_many():
    solution = hanoi.solve(14)
    for separator in " ", "\n":
        assert list(SENTENCE.parse(separator.join(map(SENTENCE.format, solution)))) == list(
            solution
        )


def test_the_line_limit(monkeypatch):
    assert 1_000_000 * len(SENTENCE.format(Move(19, 0, 2)) + ", ") < MAX_LINE_CHARACTERS
    monkeypatch.setattr("hanoi.notation.lines.MAX_LINE_CHARACTERS", 20)
    assert len(list(ARROWS.parse(io.StringIO("1 -> 2, 1 -> 2, 1->2\r\n" * 9, newline="")))) == 27
    with pytest.raises(hanoi.LimitError, match="longer than 20"):
        list(ARROWS.parse(io.StringIO("1 -> 2, " * 9)))
    text = "1 -> 2\n" + "1 -> 2, " * 9
    for reading in ARROWS.read(text), ARROWS.final_answer(text), *ARROWS.lists(text):
        assert str(reading.error).startswith("line 2, column 1: a line is longer than 20")


def test_extract_reads_a_reply():
    reply = """Sure! With 2 disks, first we move **disk 1** from Peg 1 to
    Peg 2. Then: `Move disk 2 from Peg 1 to Peg 3`, remove disk 9 from peg 1 to peg 2 (no!),
    and finally MOVE DISK 1 FROM PEG 2 TO PEG 3."""
    assert list(SENTENCE.extract(reply)) == list(hanoi.solve(2))
    with pytest.raises(ParseError, match=r"line 2.*pegs start at 1"):
        list(ARROWS.extract("Try\nthis: 0 -> 2"))
    with pytest.raises(ParseError, match="chain"):
        list(LETTERS.extract("It goes A -> B -> C."))


@given(st.data(), st.sampled_from([DEFAULT, TRIPLES]), st.integers(0, 12), st.integers(2, 5))
def test_the_round_trip_of_states(data, notation, n, pegs):
    state = data.draw(states(n, pegs))
    text = notation.format_state(state)
    assert json.loads(text) == [[d + notation.first_disk for d in s] for s in state.stacks]
    assert notation.parse_state(text) == state


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[[2,1],[],[0]]", "disks start at 1"),
        ("[[1,2],[],[]]", "disk 2 on the smaller disk 1"),
        ("[[3,1],[],[]]", "from 1 to 2"),
        ("[[1],[1]]", "disk 1 twice"),
        ("[[1],[]", "incomplete"),
        ("[[1]]", "incomplete"),
        ("", "incomplete"),
        ("[1, 2]", "cannot read"),
        ("[[1.5],[]]", "cannot read"),
        ("[[1],[]] []", "cannot read"),
        ("[" * 100_000, "cannot read"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_states(text, words):
    with pytest.raises(ParseError, match=words):
        TRIPLES.parse_state(text)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Notation("{source}"), ValueError, "once each"),
        (lambda: Notation("{source} {target} {time}"), ValueError, "no other field"),
        (lambda: Notation("{source}\n{target}"), ValueError, "one line"),
        (lambda: Notation("{disk:2d} {source} {target}"), ValueError, "no other field"),
        (lambda: Notation(3), TypeError, "template must be a str"),
        (lambda: Notation("{source} {target}", first_peg=-1), ValueError, "first_peg"),
        (lambda: Notation("{source} {target}", first_disk=10**30), ValueError, "first_disk"),
        (lambda: Notation("{source} {target}", peg_names="Aa"), ValueError, "beyond case"),
        (lambda: Notation("{source} {target}", peg_names=["A", ""]), ValueError, "printable"),
        (lambda: Notation("{source} {target}", peg_names=[1, 2]), TypeError, "must be a str"),
        (lambda: Notation("{source}{target}", peg_names=["A", "AA"]), ValueError, "ambiguous"),
        (lambda: Notation("{source}{target}").format((10, 1)), ValueError, "ambiguous"),
        (lambda: DEFAULT.format((0, 2)), ValueError, "names the disk"),
        (lambda: LETTERS.format((0, -1)), ValueError, "from 0"),
        (lambda: LETTERS.format((0, 26)), ValueError, "no name"),
        (lambda: DEFAULT.parse(b"bytes"), TypeError, "not bytes"),
        (lambda: DEFAULT.extract(None), TypeError, "text must be"),
        (lambda: list(DEFAULT.parse([b"bytes"])), TypeError, "must be a str"),
        (lambda: DEFAULT.format_state([[0]]), TypeError, "must be a State"),
        (lambda: setattr(DEFAULT, "first_disk", 1), AttributeError, "first_disk"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_the_default_is_how_a_move_prints():
    assert DEFAULT.format(Move(0, 0, 2)) == str(Move(0, 0, 2))
    assert DEFAULT.parse_state("((2, 1), (), (0,))") == State([2, 0, 0])


@pytest.mark.parametrize(
    ("notation", "text", "place"),
    [
        (ARROWS, "Try\nthis: 0 -> 2", (2, 7)),
        (SENTENCE, "Well then,\nso move disk 0 from peg 1 to peg 2", (2, 4)),
        (LETTERS, "First\nit goes A -> B -> C.", (2, 9)),
    ],
)
def test_extract_says_where_it_failed(notation, text, place):
    with pytest.raises(ParseError) as caught:
        list(notation.extract(text))
    assert (caught.value.line, caught.value.column) == place
