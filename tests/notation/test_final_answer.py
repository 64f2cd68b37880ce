"""The lists of moves in a reply, and its final answer. These replies were written for the tests."""

import pytest

from hanoi.notation import ARROWS, LETTERS, SENTENCE, TRIPLES, Notation

DRAFT = "moves = [[1, 0, 1], [1, 1, 2]]\n"
RIGHT = "moves = [[1, 0, 2]]\n"


def spelled(moves):
    return " ".join(f"{source}{target}" for *_, source, target in moves)


@pytest.mark.parametrize(
    "reply",
    [
        "Try: moves = [[1,0,1]]\nMoves = [\n[1, 0, 2]  # done\n]",
        "moves = []\nbuild(1, moves)\n" + RIGHT,
        "Format: moves = [[disk, from, to], ...]\nStep one is [1, 0, 2].\n"
        + RIGHT
        + "End: [[], [], [3, 2, 1]]",
        "moves = [[1, 0, 2], [1, 2, 1]]\nToo long. The final answer is moves = [[1, 0, 2]]",
        "[1, 0, 2]\nState: [[], [], [3, 2, 1]]",
        DRAFT + "Attempt #2: " + RIGHT,
        DRAFT + "Final answer: [1, 0, 2]",
        DRAFT + '```json\n{"moves": [\n  [\n    1,\n    0,\n    2\n  ]\n]}\n```',
        "moves = [[1, 0, 1], [1,\n\nThat went wrong somewhere.\n\n1. [1, 0, 2]\nAnswer: [1, 0, 2]",
        RIGHT + "Start: [[3, 2, 1], [], []]\n[[6, 5, 4], [3, 2, 1], [7]]",
        RIGHT + "Note that [1, 0, 2] moves the small disk.",
        RIGHT + "It has the form moves = [[disk, from, to], ...] as asked.",
        RIGHT + "```python\nmoves = []\nmoves.append([1, 0, 2])\n# [[1, 0, 2]]\n```",
        RIGHT + "Check:\n1. [1, 0, 2] -> [[], [], [1]]",
        RIGHT + "The moves:\n1. Disk 1: 0 -> 2",
        RIGHT + "These are the fewest moves[1][2].",
        RIGHT + "Why:\n1. **Start**: the first moves ([1, 0, 2]) do it all.",
        "function go(n) {\n" + "  // explain the idea\n  ######\n" * 40 + "}\n" + RIGHT,
        RIGHT + "- Peg 0: []\n- Peg 2: [3, 2, 1]",
        DRAFT + "After fixing the last two moves, the answer is:\n[[1, 0, 2]]",
        DRAFT + "The answer is $$\\boxed{[[1, 0, 2]]}$$",
        "moves = \\[[1, 0, 2]]",  # escaped for Markdown
    ],
)
def test_the_last_list_is_found(reply):
    reading = TRIPLES.final_answer(reply)
    assert (reading.moves, reading.error) == (((0, 0, 2),), None)
    listed = dict(reading.skipped)
    for number, line in enumerate(reply.splitlines(), 1):
        assert number in listed or number >= reading.lines[0] or not any(map(str.isalnum, line))
    assert reading.lines[0] not in listed


@pytest.mark.parametrize(
    ("last", "moves", "column"),
    [
        ("No: moves = [[1,0,1],[1,1,", "01", 22),
        ("So moves = [[1,0,2],[1,", "02", 21),
        ("moves = [[1, 0, 1], ..., [1, 1, 2]]", "01", 21),
        ("moves = [[1, 0, 1],\n  and so on\n  [1, 1, 2]]", "01", 3),
        ("moves = [[1, 0, 1], [2, 0, [1, 1, 2],\n[1, 2, 0]]", "01", 21),
        ("moves = [[1, 0, 1], ...]\nThe end is:\n[..., [1, 1, 2]]", "01", 21),
        ("moves = [[1, 0], [1, 1, 2]]", "", 10),
        ("moves = [[0, 2], [1, 2]]", "", 10),
        ("moves = [[0, 0, 2]]", "", 11),
        ("moves = [[1,", "", 10),
        ("No.\nmoves = [(1, 0, 1), (1, 1, 2)]", "", 10),
        ("moves = [", "", 9),
    ],
)
def test_a_broken_last_list_never_falls_back_on_a_draft(last, moves, column):
    reading = TRIPLES.final_answer(RIGHT + last)
    assert (spelled(reading.moves), reading.error.column) == (moves, column)
    assert reading.error.line > 1
    assert reading.skipped[0] == (1, RIGHT.strip())


@pytest.mark.parametrize(
    "reply",
    ["I cannot list them all.", "", "moves = []", "[[3, 2, 1], [], []]", "Step one is [1, 0, 2]."],
)
def test_a_reply_with_no_list(reply):
    reading = TRIPLES.final_answer(reply)
    assert reading.moves == ()
    assert "found no list of moves" in str(reading.error)


@pytest.mark.parametrize(
    ("reply", "moves", "line"),
    [
        ("A -> B\n.\n.\nB -> C", "01", 2),
        ("A -> C\nAgain:\nA -> B\nB to C\nA -> C", "01", 4),
        ("A -> C\nAgain:\nA -> B\n...\nA -> C", "01", 4),
        ("A -> C\nAgain:\nA -> B\n\n... and so on", "01", 5),
        ("A -> C\nAgain:\nA -> B\nB ->", "01", 4),
        ("1. A -> B\nThen many more like it.\n7. B -> C", "01", 3),
        ("A -> B -> C", "01", 1),
        ("1. A -> B (small), A ->\n2. B -> C", "01", 1),
    ],
)
def test_a_list_of_lines_breaks_off(reply, moves, line):
    reading = LETTERS.final_answer(reply)
    assert (spelled(reading.moves), reading.error.line) == (moves, line)
    assert not reading.error.doubtful


def test_sentences_with_states_between_them():
    reading = SENTENCE.final_answer(
        "Two disks take 3 moves.\n"
        "**Step 1:** Move disk 1 from Peg 1 to Peg 2\n   State: [[2], [1], []]\n"
        "**Step 2:** Move disk 2 from Peg 1 to Peg 3\n   State: [[], [1], [2]]\n"
        "**Step 3:** Move disk 1 from Peg 2 to Peg 3\n"
        "All disks are now on Peg 3."
    )
    assert (reading.lines, reading.error) == ((2, 4, 6), None)
    assert [number for number, _ in reading.skipped] == [1, 3, 5, 7]


@pytest.mark.parametrize(
    ("reply", "moves"),
    [
        ("1. A -> B\n1. B -> C", "01 12"),
        ("1: A -> B\n2: A -> C\n1: B -> C", "01 02 12"),  # the disk's number
        ("1. Disk 1: A → B\n2. Disk 2: A → C\n3. Disk 1: B → C", "01 02 12"),
        ("Schritt 1: A -> B\nSchritt 2: B -> C", "01 12"),
        ("### Step 1\nA -> B\n\n**Step 2:**\nB -> C ✓", "01 12"),
        ("1. A -> B\n   Now peg A is empty.\n\n## Later\n2. B -> C", "01 12"),
        ("1. A -> B\n2. Finally, we play B -> C.", "01 12"),
        ("Plan:\n1. Clear the way.\n2. B -> C\n\nIn full:\n1. A -> B\n2. B -> C", "01 12"),
        ("Answer: A→B, A→C, and B→C.", "01 02 12"),
        ("A -> B\nState: [[], [1], []]\nB -> C\nA: [] B: [] C: [1]", "01 12"),
        ("A -> C\nAll the disks went from A to C (A -> C).", "02"),
        ("A -> C\nFinal state:\nA: -\nB: -\nC: 1", "02"),
        ("[A -> B, B -> C]\nAnswer: A -> C", "02"),
        ("A -> B\n<answer>\nA -> C\n</answer>", "02"),
        ("<answer>A -> B</answer><ANSWER>A -> C</ANSWER>", "02"),
        ("A -> B, A -> C <answer>A -> C\nC -> B</answer>", "02 21"),
        ("A -> B\nA -> C\n<answer>\nHere it is.\nA -> C\n</answer>", "02"),
        ("[\n  A -> B:\n  B -> C:\n]", "01 12"),
        ("The answer is $\\boxed{A \\to B, B \\to C}$", "01 12"),
        ("1. A -> B\n<answer>\n2. A -> C\n</answer>", "02"),
        ("<li>A -> B</li>\n<li>B -> C</li>", "01 12"),
        ("A -> B (disk 1), A -> C (disk 2), B -> C (disk 1)", "01 02 12"),
        ("A -> B (1), A -> C [disk 2], B -> C (not (yet) the end)", "01 02 12"),
        ("A -> B\nA: [3] B: [1] C: [2]\nA -> C", "01 02"),
        ("A -> B\n{'A': [3], 'B': [1], 'C': [2]}\nA -> C", "01 02"),
        ("A -> B\nPeg A: 3, 2\nPeg B: 1\nPeg C: empty\nA -> C", "01 02"),
        ("A -> B\nState after move 1: [[3], [1], [2]]\nA -> C", "01 02"),
        ("1. A->B (1)\n2. A->C: A:2; B:1\n3. B->C => C:[2, 1]", "01 02 12"),
        (
            "| # | Move | State |\n|---|---|---|\n| 1 | A -> B | one |\n| 2 | B -> C | two |",
            "01 12",
        ),
        ("1. \\(A \\to B\\) (small)\n2. B $\\to$ C", "01 12"),
        ("A -> C\nAnswer: #1 A -> B #2 B -> C", "01 12"),
        ("A -> C\n[1) A -> B, 2) B -> C]", "01 12"),
    ],
)
def test_an_answer_that_is_in_no_doubt(reply, moves):
    reading = LETTERS.final_answer(reply)
    assert (spelled(reading.moves), reading.error) == (moves, None)
    assert reading.moves in [each.moves for each in LETTERS.lists(reply)]


@pytest.mark.parametrize(
    ("notation", "reply", "moves", "other_line"),
    [
        # The answer may be the rest of a list before it.
        (LETTERS, "Free it.\nA -> B\nNow it can go.\nA -> C\nFinish up.\nB -> C", "12", 4),
        (LETTERS, "Clear it:\n1. A -> B\nBring them over:\n1. A -> C\n2. B -> C", "02 12", 2),
        (LETTERS, "<answer>\nA -> B\nand then:\nA -> C\nB -> C\n</answer>", "02 12", 2),
        (LETTERS, "<think>A -> B</think>\nA -> C", "02", 1),
        (LETTERS, "A -> B\n## Final\nA -> C", "02", 1),
        (LETTERS, "Moves: A -> B\nRemaining moves:\n1. A -> C\n2. B -> C", "02 12", 1),
        (TRIPLES, "Part 1: [[1, 0, 1]]\nPart 2: [[1, 1, 2]]", "12", 1),
        (TRIPLES, "First: [[1, 0, 1]]\nRemaining moves: [[1, 1, 2]]", "12", 1),
        (TRIPLES, "moves = [[1, 0, 1]]\nmoves += [[1, 1, 2]]", "12", 1),
        (TRIPLES, "moves = [[1, 0, 1]] + [[1, 1, 2]]", "12", 1),
        (LETTERS, "A -> B\nThat was not quite right: A: [1] B: [] C: []\nA -> C", "02", 1),
        (LETTERS, "First, A -> B.\nA -> C\nB -> C", "02 12", 1),
        (LETTERS, "A -> B (then A -> C)\nB -> C", "12", 1),
        # It may be two lists, or have a gap.
        (LETTERS, "1. A -> B\n2. B -> C\n\n1. A -> C", "01 12 02", 4),
        (LETTERS, "```\nA -> B\n```\n```\nA -> C\n```", "01 02", 5),
        (LETTERS, "A -> B\n---\nA -> C", "01 02", 3),
        (LETTERS, "<draft>A -> B</draft>\n<final>A -> C</final>", "01 02", 2),
        (LETTERS, "Step 1: A -> B\n1. A -> C", "01 02", 2),
        (LETTERS, "A -> C\nA -> B...\nB -> C", "02 01 12", 2),
        (LETTERS, "A -> C\nA -> B...", "02 01", 2),
        (TRIPLES, "[\n[1, 0, 1],\n~~[1, 1, 0]~~\n]", "01 10", 3),
        # Something below may take its place.
        (LETTERS, "A -> C\nWrong. Final answer:\n1. A ->", "02", 2),
        (LETTERS, "A -> C\n<answer>\nA to B\nB to C\n</answer>", "02", 2),
        (LETTERS, "<answer>A -> C</answer>\nOr else:\n1. A -> B\n2. B -> C", "02", 3),
        (LETTERS, "A -> C\nA better solution:\nA to B", "02", 3),
        (TRIPLES, RIGHT + "\nThe moves:\n1. Disk 1: 0 -> 1\n2. Disk 1: 1 -> 2", "02", 4),
        (TRIPLES, RIGHT + "Correction: it should be [1, 0, 1] instead.", "02", 2),
        (SENTENCE, "Move disk 1 from Peg 1 to Peg 3\nAnswer:\nMove disk 1 from A to B", "02", 2),
        # It may be a quotation.
        (LETTERS, "1. A -> B\n2. B -> C\nCheck:\n1. A -> B ✓\nand so forth.", "01", 1),
        (TRIPLES, DRAFT + "Check:\n1. [1, 0, 1] (legal)", "01", 1),
        # Later moves were passed over.
        (LETTERS, "1. A -> B\n2. A -> C\nFinally, play B -> C to finish.", "01 02", 3),
        (LETTERS, "1. A -> B\nNow play A -> C.\n2. B -> C", "01 12", 2),
        (LETTERS, "Answer: A -> B\nWait, it should be A -> C instead.", "01", 2),
        (LETTERS, "<answer>\nA -> C\nNo, rather play A -> B.\n</answer>", "02", 3),
        (LETTERS, "[A -> C]\nNo.\nA -> B\nB -> C", "02", 3),
        (LETTERS, "Moves: A -> C\n# Better: A -> B, B -> C", "02", 2),
        (TRIPLES, RIGHT + "- [1, 0, 1]: a detour\n- [1, 1, 2]: its end", "02", 2),
        (TRIPLES, RIGHT + "Last 2 moves of a longer one:\n[[1, 0, 1], [1, 1, 2]]", "02", 3),
        (TRIPLES, "moves = [[1, 0, 1]], [1, 1, 2]]", "01", 1),
        # One list may hold a move too many, or too few.
        (LETTERS, "1. A -> B\n2. B -> C\nA -> C", "01 12 02", 1),
        (LETTERS, "Try 1:\nA -> B\nB -> C\nTry 2:\nA -> C", "01 12 02", 2),
        (LETTERS, "A -> B\nB -> C\n\nA -> C is the whole way.", "01 12 02", 4),
        (LETTERS, "One could play A -> B, B -> C here.", "01 12", 1),
        (LETTERS, "Step 2: A -> C\nA -> C", "02 02", 1),
        (LETTERS, "A to B\nA -> C\nB -> C", "02 12", 2),
        (LETTERS, "1. The small one aside\n2. A -> C\n3. B -> C", "02 12", 2),
        (LETTERS, "1. A -> B\n2. A -> C\n\n3. The small one goes on top", "01 02", 2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_doubt_keeps_the_moves_and_names_the_other_line(notation, reply, moves, other_line):
    reading = notation.final_answer(reply)
    assert (spelled(reading.moves), reading.error.line) == (moves, other_line)
    assert reading.error.doubtful
    assert "in doubt" in str(reading.error)


@pytest.mark.parametrize(
    ("notation", "reply", "kept"),
    [
        (TRIPLES, "[1, 0, 2] [2, 0]", "02"),
        (TRIPLES, "[[1, 0, 2]...]", "02"),
        (TRIPLES, "First 2 moves:\n[[1, 0, 1], [2, 0, 2]]", ""),
        (Notation("{source} | {target}", first_peg=1), "| 1 | 1 | 3 |", "00"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_answer_is_an_error_but_no_doubt(notation, reply, kept):
    reading = notation.final_answer(reply)
    assert (spelled(reading.moves), reading.error.doubtful) == (kept, False)


@pytest.mark.parametrize("separator", [", ", "\n", "\n\n", ",\n\n"], ids=ascii)
@pytest.mark.parametrize("around", ["[{}]", "moves = [\n{}\n]"], ids=ascii)
@pytest.mark.parametrize(
    "step",
    ["Step {}: {}", "Move {} - {}", "({}) {}", "Step {}: **{}**", "{}. \\({}\\)"],
)
def test_numbered_moves_inside_brackets(step, around, separator):
    moves = (step.format(k, move) for k, move in enumerate(["A -> B", "A -> C", "B -> C"], 1))
    reading = LETTERS.final_answer("[A -> C]\nNo. Answer: " + around.format(separator.join(moves)))
    assert (spelled(reading.moves), reading.error) == ("01 02 12", None)


def test_steps_numbered_like_comments_inside_brackets():
    for first in "# Step 1: [1, 0, 1]", "# Step 1: free the large disk\n[1, 0, 1]":
        reading = TRIPLES.final_answer(f"moves = [\n{first}\n# Step 2: [2, 0, 2]\n]")
        assert (spelled(reading.moves), reading.error) == ("01 02", None)


def test_a_numbered_move_with_a_colon_does_not_end_its_bracket():
    reading = LETTERS.final_answer("moves = [\nStep 1: A -> B\nStep 2: A -> C:\n]")
    assert (spelled(reading.moves), reading.error) == ("01 02", None)


def test_step_numbers_on_lines_of_their_own_inside_brackets():
    reading = LETTERS.final_answer("moves = [\nStep 1:\nA -> B\n\nStep 2:\nA -> C\n]")
    assert (spelled(reading.moves), reading.error) == ("01 02", None)


@pytest.mark.parametrize("field", ["\\({}\\)", "\\( {} \\)", "**\\({}\\)**", "${}$"])
def test_latex_around_a_field(field):
    line = f"Move disk {field} from Peg {field} to Peg {field}"
    correction = f"{line.format(1, 1, 2)}\n{line.format(2, 1, 3)}"
    reading = SENTENCE.final_answer(f"Move disk 1 from Peg 1 to Peg 3\nCorrected:\n{correction}")
    assert reading.moves == tuple(SENTENCE.parse(correction)) == ((0, 0, 1), (1, 0, 2))


@pytest.mark.parametrize(
    ("notation", "reply"),
    [
        (LETTERS, "\\[ A \\to B, A \\to C, B \\to C \\]"),
        (LETTERS, "\\( A \\to B, A \\to C, B \\to C \\)"),
        (LETTERS, "\\[ A \\to B \\]\n\\[ A \\to C \\]\n\\[ B \\to C \\]"),
        (LETTERS, "\\[\nA \\to B \\\\\nA \\to C \\\\\nB \\to C\n\\]"),
        (LETTERS, "A -> C\nNo. The answer is \\[ A \\to B, A \\to C, B \\to C \\]"),
        (TRIPLES, "\\[ [1, 0, 1], [2, 0, 2], [1, 1, 2] \\]"),
        (TRIPLES, "\\[ [[1, 0, 1], [2, 0, 2], [1, 1, 2]] \\]"),
        (TRIPLES, "moves = \\[[1, 0, 1], [2, 0, 2], [1, 1, 2]]"),  # escaped for Markdown
        (ARROWS, "$1\\to2$, $1\\rightarrow3$, $2\\to3$"),
        (Notation("{source} to \\({target}\\)"), "0 to \\(1\\), 0 to \\(2\\), 1 to \\(2\\)"),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
def test_latex_displays_and_commands(notation, reply):
    reading = notation.final_answer(reply)
    assert (spelled(reading.moves), reading.error) == ("01 02 12", None)


def test_latex_hides_no_fault():
    assert LETTERS.final_answer("$A \\top B$").moves == ()
    with pytest.raises(ValueError, match="chain"):
        list(LETTERS.extract("\\(A\\) \\(\\to\\) \\(B\\) \\(\\to\\) \\(C\\)"))


def test_numbered_steps_replace_a_draft():
    above = "[A -> B, B -> A, A -> C, C -> B, A -> C, B -> A, B -> C]\nShorter:"
    reading = LETTERS.final_answer(f"{above}\nStep 1: A -> B\nStep 2: A -> C\nStep 3: B -> C")
    assert (spelled(reading.moves), reading.error) == ("01 02 12", None)


def test_lists_gives_every_part_and_each_skipped_line_once():
    reply = (
        "Clear it.\nA -> C\nA -> B\nC -> B\nCross.\nA -> C\nFinish.\nB -> A\nB -> C\nA -> C\nDone!"
    )
    parts = LETTERS.lists(reply)
    assert [spelled(part.moves) for part in parts] == ["02 01 21", "02", "10 12 02"]
    assert [[line for line, _ in part.skipped] for part in parts] == [[1], [5], [7, 11]]
    assert [part.error for part in parts] == [None] * 3
    assert LETTERS.lists("No idea.") == ()


def test_lists_gives_broken_drafts_mentions_and_code_too():
    reply = "[[1, 0, 1], [1,\nAgain:\n[[1, 0, 2]]\nSo [1, 0, 2] it is.\n```\nf([[1, 0, 1]])\n```"
    found = [(spelled(each.moves), each.error and each.error.line) for each in TRIPLES.lists(reply)]
    assert found == [("01", 1), ("02", None), ("02", None), ("01", None)]


def test_a_bracket_in_a_comment_does_not_close_its_list():
    reading = TRIPLES.final_answer("moves = [\n[1, 0, 2], # first]\n[2, 0, 1],\n")
    assert spelled(reading.moves) == "02 01"
    assert "never closed" in str(reading.error)


def test_the_start_above_the_moves_is_no_move():
    reading = TRIPLES.final_answer("[3, 2, 1]\n[]\n[]\n[1, 0, 2]\n[3, 2]\n[]\n[1]\n[2, 0, 1]")
    assert (reading.lines, reading.error) == ((4, 8), None)


def test_a_stack_is_no_triple():
    assert len(TRIPLES.final_answer("[[3, 2, 1], [2, 1, 0], [3, 1, 0]]").moves) == 3
    reply = (
        "[1, 0, 1]\nPeg 0: [4, 3, 2]\n[2, 0, 2]\n{0: [5, 4, 3], 1: [1], 2: [2]}\n[3, 2, 1] (last)"
    )
    reading = TRIPLES.final_answer(reply)
    assert (reading.lines, reading.error) == ((1, 3, 5), None)
