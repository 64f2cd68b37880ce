"""The one rule: every line is read as moves, or is listed as passed over, or is the error."""

import pickle
import re
import tracemalloc
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import Move, ParseError
from hanoi.notation import ARROWS, DEFAULT, LETTERS, SENTENCE, TRIPLES, Notation, Reading
from tests.helpers.strategies import examples

PRESETS = [DEFAULT, SENTENCE, TRIPLES, ARROWS, LETTERS]
CHINESE = Notation("{disk}号圆盘由{source}搬到{target}", first_disk=1, peg_names="ABC")
AB, AC, BC = (0, 1), (0, 2), (1, 2)


@pytest.mark.parametrize(
    ("notation", "text", "moves"),
    [
        (LETTERS, "### Step 1: A -> B\nStep 2: A -> C", [AB, AC]),
        (LETTERS, "# Step 1: A -> B\n## A -> C\n#### **2.** B -> C", [AB, AC, BC]),
        (LETTERS, "#1 - A -> B\n#2: A -> C\n#3 B -> C", [AB, AC, BC]),
        (LETTERS, "1 A -> B\n2\tA -> C\n3 - B -> C\n4 : A -> B\n5 . A -> C", [AB, AC, BC, AB, AC]),
        (ARROWS, "1 1 -> 2\n2\t1 -> 3\n3 - 2 -> 3\n| 4 | 1 -> 2 |", [AB, AC, BC, AB]),
        (LETTERS, "- [x] A -> C\n- [ ] B -> C", [AC, BC]),
        (LETTERS, "A => B\nA \u2013> C\nB ==> C\n$A \\to B$\nA ⇒ C", [AB, AC, BC, AB, AC]),
        (LETTERS, "<answer>A -> B\uff0cA -> C。</answer>", [AB, AC]),
        (LETTERS, "A -> B...\nA -> C...\nB -> C.", [AB, AC, BC]),
        (LETTERS, "1. A -> B...\n2. A -> C", [AB, AC]),
        (LETTERS, "1. A -> B... 2. A -> C... 3. B -> C...", [AB, AC, BC]),
        (LETTERS, "A -> B… A -> C… B -> C", [AB, AC, BC]),
        (LETTERS, "#1 A -> B #2 A -> C #3 B -> C", [AB, AC, BC]),
        (LETTERS, "Moves: #1: A -> B, #2: A -> C", [AB, AC]),
        (
            Notation("{source}{target}", first_peg=1),
            "#9 31\n#10 21\n#11 31",
            [(2, 0), (1, 0), (2, 0)],
        ),
        (LETTERS, "1. \\(A \\to B\\)\n2. A $\\to$ C\n\\[B \\(\\to\\) C\\]", [AB, AC, BC]),
        (SENTENCE, "Move **disk 1** from _Peg 1_ to `Peg 3`", [(0, 0, 2)]),
        (TRIPLES, "[\n[1, 0, 2], // done\n]", [(0, 0, 2)]),
        (Notation("第{step}步: {source} -> {target}", peg_names="ABC"), "第1步: A -> C", [AC]),
    ],
    ids=ascii,
)
def test_ordinary_ways_to_write_a_move(notation, text, moves):
    reading = notation.read(text)
    assert (list(reading.moves), reading.skipped, reading.error) == (moves, (), None)
    assert list(notation.parse(text)) == list(notation.extract(text)) == moves


@pytest.mark.parametrize(
    "line",
    [
        "All done!",
        "OK",
        "Finished in 1 move",
        "Time taken: 0.002 s",
        "Press any key . . .",
        "</answer>",
        "Left to right",
        "Disks: 3, moves: 7",
        "Problem 2: 3 disks",
        "Gelöst: 3 Scheiben in 7 Zügen",
        "Решено за 7 ходов",
        "共7步\uff0c完成",
        "TOWER OF HANOI, DONE",
        "==> Solution <==",
        "Process finished with exit code 0",
        "All disks are now on Peg 3.",
        "1/2/2026 9:05",
        "...Program finished with exit code 0",
        "# A -> B",
        "// 1 -> 2",
        "```python",
    ],
    ids=ascii,
)
@pytest.mark.parametrize("notation", PRESETS, ids=lambda notation: notation.format((0, 0, 2)))
def test_a_line_above_or_below_is_passed_over_and_listed(notation, line):
    reading = notation.read([line, notation.format((0, 0, 2)), "", line])
    assert (reading.lines, reading.skipped, reading.error) == ((2,), ((1, line), (4, line)), None)


@pytest.mark.parametrize(
    ("notation", "text", "kept", "line"),
    [
        (LETTERS, "AtoB\nA -> C", 0, 1),
        (LETTERS, "atob\nA -> C", 0, 1),
        (LETTERS, "Move AB\nA -> C", 0, 1),
        (LETTERS, "Ato C\nA -> C", 0, 1),
        (LETTERS, "A -> C\nthen from C onto B", 1, 2),
        (LETTERS, "### First A -> B\nA -> C", 0, 1),
        (LETTERS, "Goal: A -> C\nA -> C", 0, 1),
        (LETTERS, "Wrong: A -> C\nRight: A -> B", 0, 1),
        (LETTERS, "Go: A -> C\nGo: A -> B\nC -> B", 2, 3),
        (LETTERS, "Go: A -> C\nGo: A -> B, C -> B", 2, 2),
        (LETTERS, "<think>A -> B</think>\nA -> C", 1, 1),
        (ARROWS, "1 onto 2\n1 -> 3", 0, 1),
        (ARROWS, "Homework 2, question 3\n1 -> 3", 0, 1),
        (
            SENTENCE,
            "Start by moving the smallest disk to peg 3.\nMove disk 2 from Peg 1 to Peg 2",
            0,
            1,
        ),
        (SENTENCE, "Move disk 2 from Peg 1 to Peg 2\nMove disk", 1, 2),
        (CHINESE, "首个圆盘由A搬到B\n2号圆盘由A搬到C", 0, 1),
        (LETTERS, "A -> C, A -> B... B -> C", 2, 1),
        (LETTERS, "A -> C\nA -> B…\nB -> C", 2, 2),
        (LETTERS, "A -> C\n. . .\nB -> C", 1, 2),
        (LETTERS, "A -> C\n.\n.\n.\nB -> C", 1, 2),
        (LETTERS, "#1 A -> C #2 A ->", 1, 1),
        (LETTERS, "A -> B #1 A -> C #2 B -> C #3", 1, 1),
        (LETTERS, "1. A -> C... 7. B -> C", 1, 1),
        (LETTERS, "#1. A -> C\n#2. B -> C", 0, 1),
        (LETTERS, "A -> C\n... and so on", 1, 2),
        (LETTERS, "A -> C\nAll done!\nB -> C", 1, 2),
        (TRIPLES, "[[1, 0, 2]...]", 1, 1),
        (TRIPLES, "[\n[1, 0, 2],\netcetera\n]", 1, 3),
        (TRIPLES, "[[1, 0, 2],\n[2, 0, 1], [1,", 2, 2),
    ],
    ids=ascii,
)
def test_a_line_that_may_hide_a_move_is_the_error(notation, text, kept, line):
    reading = notation.read(text)
    assert (len(reading.moves), reading.error.line) == (kept, line)
    assert line not in dict(reading.skipped)
    with pytest.raises(ParseError, match=f"^line {line},"):
        list(notation.parse(text))


@pytest.mark.parametrize(
    ("notation", "text", "moves", "skipped"),
    [
        (LETTERS, "先走A->B\uff0c然后 A->C\uff0c最后B->C。", [AB, AC, BC], []),
        (LETTERS, "Well.\nFirst A ->\nC, then B\n-> C\nDone", [AC, BC], [1, 5]),
        (ARROWS, "1 ->\n2. 1 -> 3", [AC], [1]),
        (LETTERS, "# A -> B\nNote: A", [AB], [2]),
    ],
    ids=ascii,
)
def test_extract(notation, text, moves, skipped):
    heard = []
    assert list(notation.extract(text, on_skip=lambda number, _: heard.append(number))) == moves
    assert heard == skipped


LAYOUTS = ["{move}", "{k}. {move}", "Step {k}: {move}", "- {move},", "#{k} {move}"]
typos = st.text("aZ1 #/-.>[](,?é步", max_size=3)


@examples(400)
@given(st.sampled_from(PRESETS), st.sampled_from(LAYOUTS), st.integers(0, 6), st.data())
def test_a_damaged_line_is_listed_or_raised_unless_it_is_a_move(notation, layout, which, data):
    texts = notation.format_all(hanoi.solve(3))
    lines = [layout.format(k=k, move=move) for k, move in enumerate(texts, 1)]
    first = data.draw(st.integers(0, len(lines[which])))
    last = data.draw(st.sampled_from([first, first + 1, first + 3, 99]))
    lines[which] = damaged = lines[which][:first] + data.draw(typos) + lines[which][last:]
    reading = notation.read(lines)
    if reading.error is None:
        assert set(reading.lines) >= set(range(1, 8)) - {which + 1}
        is_listed = (which + 1, damaged) in reading.skipped
        assert is_listed != (which + 1 in reading.lines) or not re.search(r"\w", damaged)
        assert len(reading.moves) == 6 or list(notation.extract(damaged))
    elif "comes after only" in reading.error.problem:  # a lost move shows at the next step
        assert reading.error.line in (which + 1, which + 2)
    else:
        assert reading.error.line == which + 1


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        (SENTENCE, "Solving Tower of Hanoi from A to C\nMove disk 1 from Peg 1 to Peg 3"),
        (TRIPLES, '{\n"moves": [[1, 0, 2]],\n"count": 1\n}'),
        (ARROWS, "... solving\n1 -> 3"),
        (Notation("{source} {target}", first_peg=1), "Date: 2024-03-01\n1 3"),
        (Notation("{source}{target}", first_peg=1), "Name: 4711\n13\nTotal of 15 moves\nMoves: 15"),
        (LETTERS, "A -> C  # Step 2: A -> B"),
    ],
)
def test_titles_and_totals_with_numbers_are_no_moves(notation, text):
    assert [move[-2:] for move in notation.parse(text)] == [AC]


@pytest.mark.parametrize("template", ["| {source} | {target} |", "{source} | {target}"])
def test_a_markdown_table(template):
    notation = Notation(template, peg_names="ABC")
    text = "| From | To |\n|:---|---:|\n| A | B |\n|**A**|C|"
    for reading in notation.read(text), notation.final_answer(text):
        assert reading == Reading((AB, AC), (3, 4), ((1, "| From | To |"),), None)
    assert notation.read(f"{text}\n| B | |").error.line == 5
    assert notation.read("| A -> | To |\n|-|-|\n| A | B |\n|-|-|\n| A | C |").moves == (AB, AC)


def test_a_closing_sentence_that_could_be_a_move_is_only_a_doubt():
    reading = LETTERS.read("A -> C\nThey all went from A to C.\nBye")
    assert (reading.moves, reading.skipped) == ((AC,), ((3, "Bye"),))
    assert (reading.error.line, reading.error.doubtful) == (2, True)
    for ending in "They all went from A to C.\nC -> B", "C to B", "2. Now it goes from C to B.":
        error = LETTERS.read(f"A -> C\n{ending}").error
        assert (error.line, error.doubtful) == (2, False)


def test_reading_keeps_little_whatever_the_lines():
    notation = Notation("{source} -> {target}")
    # Either kind would be too much to keep. The long ones come last, so that none is pushed out.
    many = (f"{k} -> 0" for k in range(20_000))
    long = (f"1 -> 0 # {k} {'x' * 200_000}" for k in range(20))
    notation.read("0 -> 1 # the expressions are compiled now")
    tracemalloc.start()
    assert sum(1 for _ in notation.parse(chain(many, long))) == 20_020
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 1_200_000


def test_readings_of_one_faulty_text_are_equal():
    first, second, other = (LETTERS.read(f"A -> B\n{last}") for last in ("A ->", "A ->", "B ->"))
    assert first == second == pickle.loads(pickle.dumps(first)) != other
    assert hash(first) == hash(second)


def test_a_reading_knows_each_moves_line_and_survives_a_pickle():
    reading = TRIPLES.read("moves = [[1, 0, 1], [2,\n# wrapped\n0, 2],\n\n[1, 1, 2], oops]")
    assert (reading.lines, reading.skipped) == ((1, 1, 5), ((2, "# wrapped"),))
    twin = pickle.loads(pickle.dumps(reading))
    assert (twin.moves, str(twin.error)) == (tuple(hanoi.solve(2)), str(reading.error))


def test_lines_that_differ_only_in_a_number_are_not_confused():
    pairs = Notation("{source} {target}")
    assert list(pairs.parse("1. 0 1\n2. 0 1\n10 1")) == [AB, AB, (10, 1)]
    assert LETTERS.read("Step 1: A -> B\n: A -> B").error.line == 2
    assert LETTERS.read("1. A -> B\nStep . A -> B").error.line == 2


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{step}. {source} -> {target}", "12. 1 -> 3"),
        ("Zug {step}: Scheibe {disk}, {source} nach {target}", "Zug 12: Scheibe 2, 1 nach 3"),
        ("{source}{target} ({step})", "13 (12)"),
    ],
)
def test_a_template_counts_its_moves(template, text):
    notation, solution = Notation(template, first_peg=1), hanoi.solve(5, source=2, target=0)
    lines = list(notation.format_all(solution))
    assert [move[-2:] for move in notation.parse(lines)] == [move[1:] for move in solution]
    assert list(notation.format_all([Move(2, 0, 2)] * 12))[-1] == text
    with pytest.raises(ValueError, match="format_all"):
        notation.format((0, 0, 2))


def test_format_all_takes_any_moves_and_checks_them():
    moves = [Move(0, 0, 1), [1, 0, 2], iter((0, 1, 2))]
    assert list(TRIPLES.format_all(moves)) == [TRIPLES.format(move) for move in hanoi.solve(2)]
    with pytest.raises(TypeError, match="move 2 must be"):
        list(TRIPLES.format_all([(0, 0, 1), (0.0, 0, 1)]))
    with pytest.raises(TypeError, match="moves must be"):
        TRIPLES.format_all("moves")
    many = [Move(disk, 0, 1) for disk in range(5000)]
    assert list(DEFAULT.format_all(many)) == list(map(str, many))
