"""The verdict on a reply. These replies were written for the tests."""

import pickle
import re
import sys
from dataclasses import FrozenInstanceError
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hanoi
from hanoi import Rules, State
from hanoi.notation import LETTERS, SENTENCE, TRIPLES
from tests.helpers.strategies import examples

RIGHT = "1. A -> B\n2. A -> C\n3. B -> C\n"
THREE = "\n".join(TRIPLES.format_all(hanoi.solve(3)))


def outcome(reply, disks=2, notation=LETTERS):
    judgement = notation.judge(reply, disks)
    assert judgement.reading == notation.final_answer(reply)
    assert judgement.verdict == hanoi.verify(judgement.reading.moves, disks)
    return judgement.outcome


STATES = ["A: [2], B: [1], C: []", "A: [], B: [1], C: [2]", "A: [], B: [], C: [2, 1]"]
ACTIONS = list(zip(["A -> B", "A -> C", "B -> C"], STATES, strict=True))


@pytest.mark.parametrize(
    "reply",
    [
        RIGHT,
        "Answer: A→B, A→C, and B→C.",
        "1. Disk 1: A → B\n2. Disk 2: A → C\n3. Disk 1: B → C",
        "Try:\n1. A -> C\n2. A -> B\nNo. Final answer:\n" + RIGHT,
        "Disk 1: A -> B\nDisk 2: A -> C\nDisk 1: B -> C",
        "| 1 | A → B | 2 | 1 | - |\n| 2 | A → C | - | 1 | 2 |\n| 3 | B → C | - | - | 2,1 |",
        "<answer>1 - A -> B\n2 - A -> C\n3 - B -> C</answer>",
        "Step 1: A -> C\nAnswer: Step 1: A -> B\nStep 2: A -> C\nStep 3: B -> C",
        "# J\ufffdrg\nA -> B\nA -> C\nB -> C",
        "1. A -> B\n---\n2. A -> C\n---\n3. B -> C",
        f"<think>\n{RIGHT}</think>\n{RIGHT}",
        f"<answer>{RIGHT}</answer>\nSo the answer is:\n{RIGHT}",
        RIGHT + "In words:\n- A to B\n- A to C\n- B to C",
        RIGHT + "The small disk goes A to B to C, and the rest from A to C.",
        "".join(f"Action: {move}\nState: {state}\n" for move, state in ACTIONS),
        "".join(f"**Next move:** {move}\nPegs now:\n{state}\n\n" for move, state in ACTIONS),
    ],
)
def test_solved(reply):
    assert outcome(reply) == "solved"


OUTLINE = """1. Move 2 disks A -> B
   - A -> C
   - A -> B
   - C -> B
2. Move the largest disk
   - A -> C
3. Move 2 disks B -> C
   - B -> A
   - B -> C
   - A -> C"""
RIGHT_TRIPLES = "1. [1,0,1]\n2. [2,0,2]\n3. [1,1,2]\n"


@pytest.mark.parametrize(
    ("notation", "disks", "reply"),
    [
        (LETTERS, 2, RIGHT + "\nThat is wrong. Corrected:\n1. A to C\n2. A to B"),
        (LETTERS, 2, RIGHT + "Shorter:\n1. A to B\n2. A to C"),
        (LETTERS, 2, RIGHT + "<answer>No solution exists.</answer>"),
        (LETTERS, 2, RIGHT + "<answer></answer>"),
        (LETTERS, 2, f"<think>\n{RIGHT}Wait, let me check that"),
        (LETTERS, 2, f"<think>\n{RIGHT}</think>\nIt cannot be done."),
        (LETTERS, 2, RIGHT + "4. Move the small disk from C to A"),
        (LETTERS, 2, RIGHT + "Correction: step 3 should be B -> A instead."),
        (LETTERS, 2, RIGHT + "Finally, C -> A to finish."),
        (LETTERS, 2, "1. A -> B\n2. ~~B -> C~~ A -> C\n3. B -> C"),
        (LETTERS, 2, "A -> B\n~~B -> C~~ A -> C\nB -> C"),
        (LETTERS, 2, "Right: A -> B\nWrong: B -> A\nRight: A -> C\nRight: B -> C"),
        (LETTERS, 3, OUTLINE),
        (TRIPLES, 2, "Draft: moves = [[1,0,1],[2,0,2],[1,1,2]]\nNo: [(1,0,2),(2,0,1)]"),
        (TRIPLES, 2, RIGHT_TRIPLES + "Final answer:\nmoves = []"),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
def test_a_doubt_stands(notation, disks, reply):
    assert notation.final_answer(reply).error.doubtful
    assert outcome(reply, disks, notation) == "doubtful"


OTHER_WORDINGS = [
    "{k}. Move disk {disk} from peg {source} to peg {target}",
    "- Then move the disk from rod {letters[0]} to rod {letters[1]}.",
    "**Step {k}:** Disk {disk}: {source} → {target}",
    "Peg {source} (left) to Peg {target}",
    "({disk}, {source}, {target}),",
    "('{letters[0]}', '{letters[1]}')",
    '{{"disk": {disk}, "from": {source}, "to": {target}}},',
    "Move from tower {letters[0]} to tower {letters[1]}",
    "{k}. Tower {letters[0]} to Tower {letters[1]}",
    "{k}. Next we carefully move the top disk (disk {disk}) from peg {source} to peg {target}",
    "| {k} | {letters[0]} | {letters[1]} |",
    "{k}) from Peg{source} to Peg{target}",
    "Step {k}: Take the disk from stack {letters[0]} and put it on the empty peg {letters[1]}.",
]


@pytest.mark.parametrize("wording", OTHER_WORDINGS)
@pytest.mark.parametrize("draft", [RIGHT_TRIPLES, "moves = [[1,0,1],[2,0,2],[1,1,2]]\n"])
def test_moves_below_in_any_wording_are_a_doubt_unless_they_repeat_the_list(draft, wording):
    def below(moves):
        return "Once more.\n" + "\n".join(
            wording.format(k=k, disk=d + 1, source=s, target=t, letters=("ABC"[s], "ABC"[t]))
            for k, (d, s, t) in enumerate(moves, 1)
        )

    right, other = hanoi.solve(2), hanoi.solve(2, target=1)
    assert outcome(draft + below(right), 2, TRIPLES) == "solved"
    for moves in other, right[:2], [*right, (0, 2, 0)]:
        assert outcome(draft + below(moves), 2, TRIPLES) == "doubtful"
    for failing in "[[1,0,2],[2,0,2]]\n", "[[1,0,2], ...]\n", "First 2 moves: [[1,0,1],[2,0,2]]\n":
        assert outcome(failing, 2, TRIPLES) == "failed"
        assert outcome(failing + below(right), 2, TRIPLES) == "doubtful"


@pytest.mark.parametrize(
    "below",
    [
        "No, that is wrong. The correct list is:\nmoves = []",
        "Final solution:\nNo solution exists.",
        "<final_answer>No solution exists.</final_answer>",
        "<solution>None.</solution>",
    ],
)
def test_a_label_or_a_tag_with_no_moves_is_a_doubt(below):
    assert outcome(RIGHT_TRIPLES + below, 2, TRIPLES) == "doubtful"


def test_a_count_or_a_program_below_is_no_label():
    below = "Total moves: 3\nThis solution is optimal.\n```\nmoves = []\nhanoi(2)\n```"
    assert outcome(RIGHT_TRIPLES + below, 2, TRIPLES) == "solved"


@pytest.mark.parametrize(
    ("notation", "reply"),
    [
        (LETTERS, RIGHT.rstrip() + " # wrong, should be B -> A"),
        (LETTERS, "1. A -> B\n2. A -> C # then B -> C"),
        (TRIPLES, "moves = [ [1,0,1], # small [2,0,2], # large [1,1,2] # small ]"),
    ],
)
def test_a_move_in_the_last_comment_is_a_doubt(notation, reply):
    assert outcome(reply, 2, notation) == "doubtful"


def test_an_answer_in_round_brackets_is_not_passed_over():
    reply = (
        "Draft: moves = [[1,0,1],[2,0,2],[1,1,2]]\nFinal answer: moves = [(1,0,2),(2,0,1),(1,2,1)]"
    )
    assert outcome(reply, 2, TRIPLES) == "doubtful"


def test_a_repetition_must_have_the_same_disks():
    again = "Again:\nDisk 1 from 0 to 1\nDisk {} from 0 to 2\nDisk 1 from 1 to 2"
    outcomes = [outcome(RIGHT_TRIPLES + again.format(disk), 2, TRIPLES) for disk in (2, 1)]
    assert outcomes == ["solved", "doubtful"]


def test_an_outline_or_a_direction_below_is_no_list():
    outline = (
        "1. Move 2 disks from peg 0 to peg 1\n2. Disk 3: 0 to 2\n3. Move the stack from 1 to 2"
    )
    for below in outline, "Disk 1 goes 0 → 2 → 1 → 0, and disk 2 goes 0 → 1 → 2.":
        assert outcome(f"[{THREE}]\n{below}", 3, TRIPLES) == "solved"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Play A -> B.\nPlay A -> C.\nPlay B -> C.", "no list"),
        ("Tower of Hanoi (A → C)\nSmall to the middle, and so on.", "no list"),
        ("First 3 moves:\n" + RIGHT, "no list"),
        (RIGHT + "No, rather play C -> A.", "on line 4, these moves follow"),
        (RIGHT + "...", "reaches the goal, but then breaks off"),
        ("3. A -> B\n2. A -> C\n1. B -> C", "newest first"),
        # The layout leaves no doubt, but another reading solves the puzzle.
        (RIGHT + "<answer>A -> C</answer>", "the list on line 1 solves"),
        ("moves = [A -> B]\nThen\nmoves = [A -> C, B -> C]", "line 1 to line 3"),
        ("A -> C\nA -> B\n\nA -> B\nA -> C\nB -> C", "line 4 to line 6"),
        ("A -> B\nA -> C\nB -> C\n\nC -> A\nC -> B", "line 1 to line 3"),
        ("1. A -> B\n2. A -> C\n4. B -> C", "step 4 comes after only 2 moves"),
        ("First the small one goes to the middle\nA -> C\nB -> C", "line 1 is one more move"),
        ("1. A -> B\n2. A -> C\n\nThe small one goes on top.", "line 4 is one more move"),
        ("1. A -> B\nA to C\n3. B -> C", "line 2 is one more move"),
        ("A -> C\nA -> B\nA -> C\nB -> C", "without the move on line 1"),
        ("A -> B\nA -> C\nB -> C\nA -> C", "without the move on line 4"),
        ("1. A -> B    3. B -> C\n2. A -> C", "order of their numbers"),
        ("1. A -> B\n2. Back it goes\n3. Aside\n4. Across\n5. B -> C", "the next step has no move"),
    ],
)
def test_doubtful(reply, reason):
    judgement = LETTERS.judge(reply, 2)
    assert judgement.outcome == "doubtful"
    assert reason in judgement.reason


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("My answer:\n1. A -> B\n2. A -> B\n3. B -> C\nDone!", "on peg B. That move is on line 3"),
        ("1. A -> B\n2. A -> B\n3. A -> C\n4. B -> C", "move 2 is illegal"),
        ("Answer:\nA -> C\nB -> C", "move 2 is illegal"),  # a label is no move in other words
        ("Here:\n<answer>A -> B, A -> C</answer>\nDone.", "stopped short"),
        ("1. A -> B\n2. A -> C", "stopped short"),
        (RIGHT + "4. C -> A", "stopped short"),
        ("[A -> B, A -> C, B -> C, A -> C]", "move 4 is illegal"),
        ("Sure.\n1. A -> C\n2. A -> B\n3. C -> B\nDone.", "the wrong peg, B"),
        ("[A -> B, ...]", "breaks off: on line 1"),
        ("First 2 moves:\n1. A -> B\n2. A -> C", "no list"),
        ("1. A -> B\n   Now it is free.\n2. B -> C", "stopped short"),  # no step is missing
    ],
)
def test_failed(reply, reason):
    judgement = LETTERS.judge(reply, 2)
    assert judgement.outcome == "failed"
    assert reason in judgement.reason


def test_parts_after_a_draft_are_joined_under_one_way_rules():
    reply = "[A -> C]\nNo.\n[A -> B]\nThen:\nmoves = [B -> C]"
    assert "line 3 to line 5" in LETTERS.judge(reply, 1, rules=Rules.cyclic()).reason


@pytest.mark.parametrize("rules", [Rules.complete(), Rules.linear(), Rules.cyclic()], ids=repr)
def test_words_below_may_be_the_last_move_only_if_the_rules_allow_it(rules):
    for before, after in permutations(range(3), 2):
        for first in (peg for peg in range(3) if peg != after and (peg, before) in rules.arcs):
            reply = [LETTERS.format((first, before)), "", "And then it is home."]
            judgement = LETTERS.judge(reply, State([first]), State([after]), rules=rules)
            assert judgement.outcome == ("doubtful" if (before, after) in rules.arcs else "failed")


def test_the_rules_decide_the_verdict():
    judgement = LETTERS.judge(RIGHT, 2, rules=hanoi.LINEAR)
    assert (judgement.outcome, judgement.verdict.error.reason) == ("failed", "forbidden_arc")


@pytest.mark.parametrize(
    ("reply", "expected", "opening"),
    [
        (f"So:\n{RIGHT}", "solved", "The answer on line 2 is right. "),
        ("So:\n1. A -> B\n2. A -> C\n3. B -> A", "failed", "The answer on line 2 fails. "),
        ("1. A -> C\n2. A -> B\n4. C -> B", "failed", "The answer on line 1 fails. "),
        (f"{RIGHT}\nAnswer:\n1. A -> C\n2. A -> B", "doubtful", "The answer on line 6 fails, but"),
        (f"<think>\n{RIGHT}", "doubtful", "The answer on line 2 is in doubt: "),
        ("Hello.\nOne could try A -> B first.", "doubtful", "The reply gives no list as its"),
        ("Hello.", "unread", "The reply has no move in this notation"),
    ],
)
def test_every_outcome_has_its_reason_its_reading_and_its_verdict(reply, expected, opening):
    assert outcome(reply) == expected
    assert LETTERS.judge(reply, 2).reason.startswith(opening)


def test_one_disk():
    assert outcome("Answer: [A -> C] but better is A -> B, B -> C", 1) == "doubtful"
    assert outcome("Answer: A -> C\nWait, it should be A -> B instead.", 1) == "doubtful"
    assert outcome("moves = [[1, 0, 2], [1, 2", 1, TRIPLES) == "doubtful"


def test_the_start_above_the_moves():
    assert outcome(f"[3, 2, 1]\n[]\n[]\n{THREE}", 3, TRIPLES) == "solved"


@pytest.mark.parametrize(
    ("reply", "preset"),
    [("moves = [(1, 0, 2)]", None), ("", None), ("[[0, 0, 2]]", None), ("1. A -> C", "LETTERS")],
)
def test_unread(reply, preset):
    judgement = TRIPLES.judge(reply, 1)
    assert (judgement.outcome, judgement.verdict.played) == ("unread", 0)
    assert re.findall(r"preset (\w+)", judgement.reason) == [preset] * bool(preset)


def test_a_line_past_the_limit_is_unread(monkeypatch):
    monkeypatch.setattr("hanoi.notation.lines.MAX_LINE_CHARACTERS", 5)
    assert outcome(RIGHT) == "unread"


def test_the_record():
    judgement = SENTENCE.judge(iter(["Move disk 2 from Peg 1 to Peg 3"]), 2)
    assert not judgement
    assert LETTERS.judge(RIGHT, 2)
    assert judgement.reading == SENTENCE.final_answer("Move disk 2 from Peg 1 to Peg 3")
    assert judgement.verdict == hanoi.verify([(1, 0, 2)], 2)
    assert "disk 2 is not on top of peg 1" in judgement.reason
    assert pickle.loads(pickle.dumps(judgement)) == judgement
    with pytest.raises(FrozenInstanceError):
        judgement.outcome = "solved"
    with pytest.raises(ValueError, match="must match"):
        LETTERS.judge(RIGHT, State.tower(2), State.tower(3))


@st.composite
def solutions(draw):
    rules = draw(
        st.sampled_from([Rules.complete(4), Rules.linear(), Rules.cyclic(), Rules.cyclic(4)])
    )
    ends = st.lists(st.integers(0, rules.pegs - 1), min_size=3, max_size=3)
    start, goal = draw(st.lists(ends, min_size=2, max_size=2, unique_by=tuple))
    return hanoi.shortest_path(*(State(end, pegs=rules.pegs) for end in (start, goal)), rules=rules)


STYLES = ["{move}", "{k}. {move}", "- {move} (so)", "Step {k}: {move}", "Now play {move} here."]
PROSE = ["Then:", "## Phase two", "", "---", "That frees the next disk, so we go on."]


@examples(120)
@given(solutions(), st.sampled_from([LETTERS, TRIPLES, SENTENCE]), st.data())
def test_a_solution_cut_into_parts_never_fails_and_a_shorter_one_never_passes(
    solution, notation, data
):
    def reply(moves):
        lines, k, style = [], 0, data.draw(st.sampled_from(STYLES))
        for move in notation.format_all(moves):
            if data.draw(st.integers(0, 3)) == 0:
                lines.append(data.draw(st.sampled_from(PROSE)))
                k *= data.draw(st.booleans())
            k += 1
            lines.append(style.format(k=k, move=move))
        return lines

    task = {"start": solution.start, "goal": solution.goal, "rules": solution.rules}
    assert notation.judge(reply(solution), **task).outcome in ("solved", "doubtful")
    moves = list(solution)
    del moves[data.draw(st.integers(0, len(moves) - 1))]
    assert not notation.judge(reply(moves), **task)


@examples(60)
@given(solutions(), st.sampled_from([LETTERS, TRIPLES, SENTENCE]), st.sampled_from(STYLES[:4]))
def test_a_plain_answer_gets_the_verdict_of_its_moves(solution, notation, style):
    task = {"start": solution.start, "goal": solution.goal, "rules": solution.rules}
    for moves, expected in (solution, "solved"), (solution[:-1], "failed"):
        texts = notation.format_all(moves)
        lines = [style.format(k=k, move=move) for k, move in enumerate(texts, 1)]
        judgement = notation.judge(["Answer:", *lines], **task)
        assert judgement.outcome == (expected if lines else "unread")


def calls_made(call):
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        call()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "unit",
    [
        "A -> B (A -> C) ",
        "[A -> B] so ",
        "1. A -> B\nWell.\n1. B -> A\nWell.\n",
        "A -> B\n\nB -> A\n\n",
        "<answer>A -> B</answer>",
        "(A -> B, ",
        ":(\nA -> B\nB -> A\n",
        "# x (\n",
        "A -> B # c ",
        "Go: A -> B\nA to C\n",
    ],
    ids=ascii,
)
def test_the_work_is_linear_however_many_lists_there_are(unit):
    def work(repeats):
        return calls_made(lambda: LETTERS.judge(unit * repeats + "A -> C", 3))

    work(2)  # the expressions are compiled now
    assert work(160) < 4.4 * work(40)
