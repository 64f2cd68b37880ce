"""``{words}`` in a template. These replies were written for the tests."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import ParseError
from hanoi.notation import Notation
from hanoi.notation._template import LONGEST_WORDS
from tests.helpers.project import read
from tests.helpers.strategies import examples

ANY_DISK = Notation("Move {words} from {source} to {target}", peg_names="ABC")
AB, AC, BC = (0, 1), (0, 2), (1, 2)
SOLUTION = tuple(move[1:] for move in hanoi.solve(3))
DISKS = ["the small disk", "disk 2 (medium)", "the **largest** disk (Disk #3)"]
MOVES = [
    f"Move {DISKS[disk]} from {'ABC'[source]} to {'ABC'[target]}"
    for disk, source, target in hanoi.solve(3)
]


def listed(layout, moves=MOVES):
    return "\n".join(layout.format(k=k, move=move) for k, move in enumerate(moves, 1))


@pytest.mark.parametrize(
    "words",
    [
        *DISKS,
        "",
        "a disk",
        "disk no. 1",
        "disk [1]",
        "disk \\(1\\)",
        "the disk that we moved, or remove,",
        "the fromage, or a disk therefrom",
        "the disk therefrom",
        "the disk on top of B",
        "the disk next to B",
        "the top disk of the tower",
        "the tower's top disk",
        "the smallest of the three disks",
        "the small one (freeing both disks)",
        "disk 1 (which lies on disk 2)",
        "disk 1, the smallest disk,",
        "1 disk(s)",
        "1 disks",
        "the stack top",
        "the size two disk",
        "最小的盘",
        "x" * LONGEST_WORDS,
    ],
    ids=ascii,
)
def test_every_reader_passes_over_the_words(words):
    text = f"1. Move {words} from A to B\n2. move {words} from **A** to **C**."
    for reading in ANY_DISK.read(text), ANY_DISK.final_answer(text), *ANY_DISK.lists(text):
        assert (reading.moves, reading.skipped, reading.error) == ((AB, AC), (), None)
    assert list(ANY_DISK.parse(text)) == list(ANY_DISK.extract(text)) == [AB, AC]


@pytest.mark.parametrize(
    ("template", "text", "move"),
    [
        ("Disk {disk} ({words}): {source} -> {target}", "Disk 1 (red): A -> C", (1, 0, 2)),
        ("{source} to {target} [{words}]", "A to C [via B]", AC),
        ("{step}. {words}: {source} -> {target}", "1. Small one: A -> C", AC),
        ("| {words} | {source} | {target} |", "| small | A | C |", AC),
        ('{"disk": "{words}", "way": "{source}{target}"}', '{"disk": "big", "way": "AC"}', AC),
        ("把{words}从{source}移到{target}", "把最小的盘从A移到C", AC),
        ("Go {words} from Peg {source} to {target}", "Go, far from home, from peg A to C", AC),
    ],
    ids=ascii,
)
def test_the_slot_may_stand_anywhere_between_literals(template, text, move):
    notation = Notation(template, peg_names="ABC")
    assert list(notation.parse(f"{text}\n{text}, {text}")) == [move] * 3


@pytest.mark.parametrize(
    "template",
    [
        "{words} from {source} to {target}",
        "{source} to {target} {words}",
        "Move {words} {source} to {target}",
        "{source} {words} to {target}",
    ],
)
def test_the_slot_needs_literal_text_on_both_sides(template):
    with pytest.raises(ValueError, match="literal text on both sides"):
        Notation(template)


def test_there_is_one_slot_at_most():
    with pytest.raises(ValueError, match="at most once"):
        Notation("Move {words} from {source} ({words}) to {target}")


def test_it_explains_but_does_not_write():
    verdict = hanoi.verify([AB], 1)
    assert ANY_DISK.explain(verdict) == "After 1 move the tower is on the wrong peg, B."
    assert "such as 'Move {words} from A to B'" in str(ANY_DISK.read("A to B").error)
    with pytest.raises(ValueError, match="cannot write"):
        ANY_DISK.format(AB)
    with pytest.raises(ValueError, match="cannot write"):
        ANY_DISK.format_all([])


def test_it_survives_a_pickle():
    twin = pickle.loads(pickle.dumps(ANY_DISK))
    assert twin == ANY_DISK == eval(repr(ANY_DISK))
    assert twin.read(MOVES).moves == SOLUTION


@pytest.mark.parametrize(
    "text",
    [
        "Move it to B. Move the big one from A to C",
        "Move it from A to D, and the big one from A to C",
        "Move the small\ndisk from A to C",
    ],
    ids=ascii,
)
def test_the_words_hold_no_other_move_and_no_line_break(text):
    for reading in ANY_DISK.read(text), ANY_DISK.final_answer(text):
        assert reading.moves == ()
        assert reading.error


def test_in_prose_a_move_may_wrap_but_not_its_words():
    assert list(ANY_DISK.extract("So move the small disk\nfrom A to\nC.")) == [AC]
    skipped = []
    moves = ANY_DISK.extract("Move the\ndisk from A to C", on_skip=lambda n, _: skipped.append(n))
    assert (list(moves), skipped) == ([], [1, 2])


@pytest.mark.parametrize("length", [LONGEST_WORDS + 1, 5000])
@pytest.mark.parametrize("layout", ["{move}", "{k}. {move}.", "- {move}\n"], ids=ascii)
@pytest.mark.parametrize("which", [0, 3, 6])
def test_words_that_are_too_long_are_an_error(which, layout, length):
    moves = MOVES.copy()
    moves[which] = f"Move {('very ' * length)[: length - 1]}x from A to C"
    text = listed(layout, moves)
    for reading in ANY_DISK.read(text), ANY_DISK.final_answer(text):
        assert reading.moves == SOLUTION[:which]
        assert f"at most {LONGEST_WORDS} characters" in str(reading.error)
    with pytest.raises(ParseError, match="at most"):
        list(ANY_DISK.extract(text))


def test_the_manual_states_the_limit():
    assert f"{LONGEST_WORDS} characters" in read("docs/notations.rst")


@pytest.mark.parametrize("damaged", ["Move the small disk to C", "Move the small disk from A"])
@pytest.mark.parametrize("layout", ["{move}", "- {move}.", "{k}. {move}", "**Step {k}:** {move}"])
@pytest.mark.parametrize("which", [0, 3, 6])
def test_a_damaged_move_is_not_taken_for_prose(which, layout, damaged):
    text = listed(layout, [*MOVES[:which], damaged, *MOVES[which + 1 :]])
    assert ANY_DISK.read(text).error
    assert ANY_DISK.final_answer(text).error


LAYOUTS = [
    "{k}. {move}.",
    "{k}. **{move}**",
    "**Step {k}:** {move}\n",
    "Move {k}: {move}",
    "### Step {k}: {move}\n",
    "**Step {k}:**\n{move}\n",
    "{k}. {move} (now on top)",
    "{k}. {move} - this frees the next one",
    "{k}. {move}\n   - A: [3]\n   - B: [2]\n   - C: [1]\n",
    "{k}. {move}:\n```\n  |    |    |\n  A    B    C\n```",
    "{k}. {move}.\n   Now it lies on top of the other one.",
    "- {move}",
]
OPENINGS = [
    "To move 3 disks from A to C:\n",
    "**Goal:** Move all disks from A to C.\n\nMove sequence:\n",
    "Rules:\n1. Move only one disk at a time.\n2. Keep them in order.\n\n### Solution\n",
    "1. Move n-1 disks from source to spare.\n2. Move the last from source to goal.\n\nSo:\n",
]
ENDINGS = [
    "\n\nIt takes 7 moves to move the whole tower from A to C.",
    "\n\nWe move two disks from A to B, then the last, and bring the two over.",
    '\n\n```python\n# Move n-1 disks from a to b\nprint(f"Move disk {n} from {a} to {c}")\n```',
]


@pytest.mark.parametrize("layout", LAYOUTS, ids=ascii)
def test_ordinary_replies(layout):
    for opening in OPENINGS:
        for ending in ENDINGS:
            judgement = ANY_DISK.judge(opening + listed(layout) + ending, 3)
            assert (judgement.reading.moves, judgement.outcome) == (SOLUTION, "solved"), (
                opening,
                ending,
            )


def test_headings_that_are_no_moves_do_not_part_a_numbered_list():
    lines = listed("{k}. {move}").splitlines()
    lines.insert(4, "### Step 3: Move the two disks to C")
    lines.insert(3, "**Move the largest disk to its goal**")
    reading = ANY_DISK.final_answer(["### Step 1: Move the top two disks to B", *lines])
    assert (reading.moves, reading.error) == (SOLUTION, None)


PLAN = [
    "Move the top two disks from A to B",
    "Move the largest disk from A to C",
    "Move the two disks from B to C",
]


def test_a_plan_above_the_moves_is_only_a_draft():
    reply = f"{listed('{k}. {move}', PLAN)}\n\nIn detail:\n{listed('{k}. {move}')}"
    reading = ANY_DISK.final_answer(reply)
    assert (reading.moves, reading.error) == (SOLUTION, None)


BY_NUMBER = Notation("Move disk {disk} from {source} to {target}", first_disk=1, peg_names="ABC")
NUMBERED = list(BY_NUMBER.format_all(hanoi.solve(3)))
NOT_ONE_MOVE = [
    "all disks",
    "2 disks",
    "n-1 discs",
    "3 disk(s)",
    "the rings",
    "the tower",
    "the 2-disk stack",
    "the subtower",
    "the top two disks",
    "the top two",
    "the rest of the disks",
    "everything",
    "disk 1 and disk 2",
    "disk 1 (small) and disk 2 (medium)",
    "disk 1, 2",
    "D1, D2, D3",
    "disk 1 to B, then disk 2",
    "it to peg B and the next",
]


def outcome(reading):
    return tuple(move[-2:] for move in reading.moves), reading.error and reading.error.doubtful


@pytest.mark.parametrize("words", NOT_ONE_MOVE)
def test_several_disks_or_two_moves_are_treated_as_by_the_template_with_a_disk(words):
    line = f"Move {words} from A to C"
    assert list(ANY_DISK.extract(line)) == []
    plain, numbered = listed("{move}", NUMBERED), listed("{k}. {move}", NUMBERED)
    for text in (
        line,
        f"{line}:\n{plain}",
        f"## {line}\n{plain}",
        f"{line}\n\n{numbered}",
        f"{plain}\n{line}",
        f"{numbered}\n\nIn short:\n1. {line}\n2. Move disk 3 from A to C\n3. {line}",
    ):
        for read_by in Notation.read, Notation.final_answer:
            moves, doubt = outcome(read_by(ANY_DISK, text))
            assert moves == SOLUTION or doubt is not None, text
            if not words.startswith("disk 1"):  # which to the other template is most of a move
                assert (moves, doubt) == outcome(read_by(BY_NUMBER, text)), text


@pytest.mark.parametrize(
    ("template", "text", "is_a_move"),
    [
        ("Disk {disk} ({words}): {source} -> {target}", "Disk 1 (tower done): A -> C", True),
        ("Disk {disk} ({words}): {source} -> {target}", "Disk 1 (after B -> A): A -> C", False),
        ("{source} -> {target} ({words})", "A -> C (disk 1 from A to C)", True),
        ("{source} -> {target} ({words})", "A -> C (all disks)", False),
    ],
)
def test_the_rule_holds_wherever_the_slot_stands(template, text, is_a_move):
    assert (Notation(template, peg_names="ABC").read(text).error is None) == is_a_move


@pytest.mark.parametrize("layout", ["{move}", "- {move}.", "{k}. {move}"])
def test_a_wrapped_last_move_is_never_lost_in_silence(layout):
    words = MOVES[-1].split()
    for k in range(1, len(words)):
        wrapped = f"{' '.join(words[:k])}\n{' '.join(words[k:])}"
        text = listed(layout, [*MOVES[:-1], wrapped])
        assert ANY_DISK.read(text).error, wrapped
        assert ANY_DISK.judge(text, 3).outcome == "doubtful", wrapped


def test_a_wrapped_sentence_that_mentions_a_move_casts_no_doubt():
    reading = ANY_DISK.final_answer(
        [*MOVES, "", "We need never move the", "disk from A to C again."]
    )
    assert (reading.moves, reading.error) == (SOLUTION, None)


def test_a_move_cut_off_after_its_words_is_an_error():
    text = listed("{move}", [*MOVES[:-1], "Move the small disk from"])
    assert outcome(ANY_DISK.read(text)) == (SOLUTION[:-1], False)
    assert outcome(ANY_DISK.final_answer(text)) == (SOLUTION[:-1], False)


@pytest.mark.parametrize("heading", ["### Step {k}: {move}", "{k}. **{move}:**"])
@pytest.mark.parametrize("layout", ["{k}. {move}", "   - {move}"])
def test_numbered_headings_of_which_one_is_a_move_are_an_error(layout, heading):
    lines = listed(layout).splitlines()
    for k, place in (3, 4), (2, 3), (1, 0):
        lines.insert(place, heading.format(k=k, move=PLAN[k - 1]))
    assert ANY_DISK.final_answer(lines).error


stretches = st.lists(st.sampled_from(["Move", "from", "A", "to", "B", "disk", "(1)", ",", "\n"]))


@examples(300)
@given(stretches.map(" ".join))
def test_the_words_never_swallow_a_move(stretch):
    text = f"Move {stretch[:30]} Move it from B to C {stretch[:30]} from A to B"
    assert BC in ANY_DISK.extract(text)


@pytest.mark.parametrize(
    "unit", ["Move ", "Move the disk ", "步Move ", "[Move ", "Move\n", "x ", "-> "]
)
@pytest.mark.deep
def test_repetitive_text_does_not_stall(unit):
    # A quadratic reader would take minutes here.
    text = "Move " + unit * 10_000
    assert ANY_DISK.read(text).moves == ANY_DISK.final_answer(text).moves == ()
    assert list(ANY_DISK.extract(text)) == []
