"""The readers agree: what ``read`` takes whole, ``final_answer`` and ``extract`` read the same."""

import random

import pytest

from hanoi import Move
from hanoi.notation import ARROWS, DEFAULT, LETTERS, SENTENCE, TEXTBOOK, TRIPLES

OPENINGS = [
    "",
    "",
    "",
    "[",
    "moves = [",
    "plan = (",
    "plan = ",
    "Moves: ",
    "<answer>",
    "```\n",
    '{"moves": [',
]
CLOSINGS = {"[": "]", "(": ")", "{": "}", "<": "</answer>", "`": "\n```"}
LEADS = [
    *("", "", "- ", "* ", "> - ", "- [x] ", "- [ ] ", "### ", "• ", ". ", "Action: ", "<li>"),
    *("{}. ", "{}) ", "({}) ", "{}: ", "{} ", "{} - ", "| {} | ", "#{} ", "#{}: ", "**{}.** "),
    *("Step {}: ", "**Move {}**: ", "# Step {}: ", "## {}. ", "- {}. ", "{}. Action: "),
]
WORDINGS = ["{}", "{}", "**{}**", "`{}`", '"{}"', r"\({}\)", "${}$"]
ENDINGS = ["", "", "", ".", ",", ";", "...", "…", "!", " ✓", ":", " |", "  # why", " // 2", "</li>"]
GAPS = ["\n", "\n", "\n", "\n\n", "\r\n", ", ", " ", "; ", "<br>"]
ODD_GAPS = ["\n---\n", "\n```\n```\n", "\n#\n", "</answer><answer>", "</think>", "\n|-|\n", "\n.\n"]


def listing(rng, notation, is_uniform):
    """Return some moves in one layout, or in a layout that changes along the way."""
    kinds = LEADS, WORDINGS, ENDINGS, GAPS
    layout, opening = [rng.choice(kind) for kind in kinds], rng.choice(OPENINGS)
    text, step = opening, 0
    for k in range(rng.randint(2, 5)):
        if not is_uniform:
            which = rng.randrange(len(kinds))
            layout[which] = rng.choice(kinds[which])
            step = rng.choice([step, step, step, 0, step - 1])
        lead, wording, ending, gap = layout
        gap = gap if is_uniform or rng.random() < 0.8 else rng.choice(ODD_GAPS)
        move = notation.format(Move(rng.randrange(3), *rng.sample(range(3), 2)))
        step += 1
        text += gap * bool(k) + lead.format(step) + wording.format(move) + ending
    closing = "".join(CLOSINGS.get(sign, "") for sign in dict.fromkeys(reversed(opening)))
    return text + rng.choice(["", "\n"]) + closing


@pytest.mark.parametrize("is_uniform", [True, False])
@pytest.mark.parametrize("texts", [400, pytest.param(20_000, marks=pytest.mark.deep)])
@pytest.mark.parametrize(
    "notation", [DEFAULT, SENTENCE, TEXTBOOK, TRIPLES, ARROWS, LETTERS], ids=lambda n: n.template
)
def test_what_read_takes_whole_the_other_readers_read_the_same(notation, texts, is_uniform):
    rng, whole = random.Random(texts), 0
    for _ in range(texts):
        text = listing(rng, notation, is_uniform)
        reading = notation.read(text)
        if reading.error or reading.skipped or not reading.moves:
            continue
        whole += 1
        answer = notation.final_answer(text)
        assert (answer.moves, answer.lines) == (reading.moves, reading.lines), text
        assert answer.error is None or answer.error.doubtful, text
        if "#" not in text and "//" not in text:  # to extract, a comment hides no move
            assert tuple(notation.extract(text)) == reading.moves, text
            if is_uniform and text.count("\n") >= len(reading.moves):
                assert answer.error is None, text
    assert whole > texts / 10


@pytest.mark.parametrize(
    "text",
    [
        "# 1. A -> C\n1. A -> B\n2. A -> C\n3. B -> C",
        "- [x] A -> B\n- [x] A -> C\n- [x] B -> C",
        "A -> B...\nA -> C...\nB -> C...",
        "<answer>1. Action: A -> B\n2. Action: A -> C\n3. Action: B -> C</answer>",
        "Action: A -> B\nAction: A -> C\nAction: B -> C",
        "1. **Next move:** A -> B\n\n2. **Next move:** A -> C\n\n3. **Next move:** B -> C",
    ],
    ids=ascii,
)
def test_ordinary_lists_have_the_same_moves_for_both(text):
    for reading in LETTERS.read(text), LETTERS.final_answer(text):
        assert (reading.moves, reading.error) == (((0, 1), (0, 2), (1, 2)), None)
