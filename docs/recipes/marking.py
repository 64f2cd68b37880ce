"""Mark a student's Tower of Hanoi function, whatever the wording of its output.

The function is given peg names that no wording contains. Read back in pairs, they are its moves.
It runs in your process, so give untrusted code a sandbox and a time limit.
"""

import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from typing import Literal, NamedTuple

from hanoi import Grade, grade, verify
from hanoi.notation import Notation

__all__ = ["mark"]

Submission = Callable[[int, str, str, str], object]
Outcome = Literal["right", "wrong", "could not read"]
Mark = tuple[Outcome, str]
Pair = tuple[int, int]

ABC: Notation[Pair] = Notation("{source} -> {target}", first_disk=1, peg_names="ABC")
SOURCE_TARGET_SPARE = (0, 2, 1)

# Each call gets new names, since a mutable default argument keeps the moves of earlier calls.
RARE_LETTERS = map(chr, itertools.cycle(range(0x20000, 0x2A6D0)))
RARE_LETTER = re.compile(r"[\U00020000-\U0002A6CF]")
PEGS = "ⒶⒷⒸ"  # what this call's names become, once its output is collected

COLOUR = r"\x1b\[[\d;]*m"
TOTAL = r"(?<=\d)(/| of )\d+"  # as in "step 3 of 7"
STACKS = r"(\[[\d, ]*\][, ]*){3}"
DECORATION = re.compile(f"{COLOUR}|{TOTAL}|{STACKS}")

DISK_WORD = r"\b(?:dis[ck]o?|disque|scheibe|диск|ring|plate)(?:\W*number|\W*no)?\W*?"
NUMBER = re.compile(rf"({DISK_WORD})?((?<= )-\d+|\d+)", re.IGNORECASE)
PEG_OR_NUMBER = re.compile(rf"[{PEGS}]|\b[ABC]\b|\s*\d+")

# A generator may never end, so only so many of its items are read.
ITEMS_ALWAYS_READ = 10_000
ITEMS_PER_MOVE = 16
LONGEST_LOOP = 100


class Output(NamedTuple):
    """The lines that one call gave."""

    printed: list[str]
    returned: list[str]
    is_cut: bool
    """Whether it is a generator that had more to give."""


class Number(NamedTuple):
    """A number in the output, with the index of the move that it stands by."""

    move: int
    value: int
    follows_disk_word: bool


def mark(function: Submission, sizes: Iterable[int] = range(1, 7)) -> Mark:
    """Return an outcome, and a sentence on the first size that is not right, or else the last.

    ``"right"``
        The moves solve the puzzle, by any route. Each number in them is the disk, from 0 or 1, or
        counts the steps. After a ``DISK_WORD`` it is the disk.
    ``"wrong"``
        They fail in any order of the arguments, and each names two pegs, in one wording.
    ``"could not read"``
        For you to judge. That includes "move 1 disk", since a constant may be a mistake.

    A list is read whole, but for any moves that it has kept from an earlier call. A generator is
    cut after 10,000 items, or ``16 * 2**n`` if that is more. It is then wrong only if it has made
    an illegal move, or is stuck in a loop.

    :param function: takes ``(n, source, target, spare)``, and prints, returns or yields its moves.
    :param sizes: the numbers of disks to try.
    :raises ValueError: if there are no sizes, or one is below 1.

    >>> mark(lambda n, source, target, spare: print(source, "to", target), sizes=[1])
    ('right', 'With 1 disk, from A to C: Solved in 1 move, the fewest possible.')
    """
    sizes = list(sizes)
    if not sizes or min(sizes) < 1:
        raise ValueError(f"sizes must be one or more numbers of disks, from 1, not {sizes}")
    for n in sizes:
        outcome, sentence = mark_size(function, n, SOURCE_TARGET_SPARE)
        if outcome != "right":
            break
    if outcome == "wrong" and may_take_another_order(function, sizes):
        outcome, sentence = "could not read", "Its arguments may be in another order."
    disks = "1 disk" if n == 1 else f"{n} disks"
    return outcome, f"With {disks}, from A to C: {renamed(sentence, PEGS, 'ABC')}"


def may_take_another_order(function: Submission, sizes: list[int]) -> bool:
    """Return whether some order of the three pegs is wrong at no size."""
    return any(
        all(mark_size(function, n, order)[0] != "wrong" for n in sizes)
        for order in itertools.permutations(range(3))
    )


def mark_size(function: Submission, n: int, order: Sequence[int]) -> Mark:
    """Mark one call, which is given the pegs in this order."""
    names = "".join(itertools.islice(RARE_LETTERS, 3))
    try:
        output = output_of(function, n, names, order)
    except (RecursionError, ZeroDivisionError) as error:
        return "wrong", renamed(f"It raised {error!r}.", names, PEGS)
    except Exception as error:  # it may only expect another kind of peg
        return "could not read", renamed(f"It raised {error!r}.", names, PEGS)
    marks = {
        mark_lines(lines, n, output)
        for lines in (output.printed, output.returned)
        if len(pegs_in(lines)) > 1
    }
    if not marks:
        return "could not read", "It gives no move with the names given."
    if len(marks) > 1:
        return "could not read", "It prints one thing, and returns another."
    return marks.pop()


# Running the function


def output_of(function: Submission, n: int, names: str, order: Sequence[int]) -> Output:
    """Call the function, and collect what it prints and what it returns or yields."""
    first, second, third = (names[peg] for peg in order)
    limit = max(ITEMS_ALWAYS_READ, ITEMS_PER_MOVE * 2**n)
    items: list[object] = []
    is_cut = False
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        items, is_cut = items_of(function(n, first, second, third), limit)
    returned = "\n".join(str(item) for item in items if item is not None)
    return Output(lines_of(printed.getvalue(), names), lines_of(returned, names), is_cut)


def items_of(result: object, limit: int) -> tuple[list[object], bool]:
    """Return the items of a result, and whether an iterator was cut at the limit."""
    if isinstance(result, Iterator):
        items = list(itertools.islice(result, limit + 1))
        return items[:limit], len(items) > limit
    if isinstance(result, dict):
        return list(result.values()), False
    if isinstance(result, list | tuple):
        return list(result), False
    return [result], False


def lines_of(text: str, names: str) -> list[str]:
    """Return the lines with ``PEGS`` for the names, less any left over from an earlier call."""
    lines = renamed(DECORATION.sub("", text), names, PEGS).strip().splitlines()
    return [line for line in lines if pegs_in(line) or not RARE_LETTER.search(line)]


def renamed(text: str, old_names: str, new_names: str) -> str:
    """Return the text with other letters for the three pegs."""
    return text.translate(str.maketrans(old_names, new_names))


# Reading the moves


def pegs_in(text: Iterable[str]) -> list[int]:
    """Return the pegs that a line names, or that several do, in order."""
    return [PEGS.index(letter) for letter in "".join(text) if letter in PEGS]


def moves_in(lines: list[str]) -> list[Pair]:
    """Return the pegs in pairs, or nothing if one would be left over."""
    pegs = pegs_in(lines)
    if len(pegs) % 2:
        return []
    return list(zip(pegs[::2], pegs[1::2], strict=True))


def wording(line: str) -> str:
    """Return a line with blanks for its pegs and numbers."""
    return PEG_OR_NUMBER.sub("_", line.strip())


def wordings_to_try(lines: list[str]) -> list[set[str]]:
    """Return the wordings that may be the moves: all that name a peg, then those less titles."""
    with_pegs = [line for line in lines if pegs_in(line)]
    without_titles = [line for line in with_pegs if len(pegs_in(line)) == 2 and "disks" not in line]
    return [set(map(wording, with_pegs)), set(map(wording, without_titles))]


def mark_lines(lines: list[str], n: int, output: Output) -> Mark:
    """Mark the printed lines of an output, or its returned ones."""
    if not output.is_cut:
        for wordings in wordings_to_try(lines):
            listed = [line for line in lines if wording(line) in wordings]
            result = grade(moves_in(listed), n)
            # A line in the same wording with no peg, such as "C -> A", may be a further move.
            if result.solved and all(map(pegs_in, listed)):
                remarks = [line for line in lines if wording(line) not in wordings]
                return mark_solution(result, listed, remarks)
    return mark_failure([line for line in lines if pegs_in(line)], n, output)


# Moves that do not solve the puzzle


def mark_failure(lines: list[str], n: int, output: Output) -> Mark:
    """Mark lines in which no solution was found. They are wrong only if they are plain to read."""
    moves = moves_in(lines)
    backwards = [(target, source) for source, target in moves]  # as in "to C from A"
    samples = list({wording(line): line for line in lines}.values())
    # A single line among others may be only a title.
    may_be_a_title = n > 1 and len(lines) == 1 and len(output.printed + output.returned) > 1
    is_plain = len(samples) == 1 and len(moves) == len(lines) and not may_be_a_title
    if is_plain:
        fault = fault_in(moves, n, output.is_cut)
        if fault and fault_in(backwards, n, output.is_cut):
            return "wrong", fault
    if output.is_cut:
        return "could not read", f"It had not ended after {len(lines)} lines of moves."
    return "could not read", f"It has lines such as {samples[:3]}."


def fault_in(moves: list[Pair], n: int, is_cut: bool) -> str | None:
    """Say what is wrong with the moves, if anything is. Being cut short is no fault of theirs."""
    if is_cut and verify(moves, n).legal:
        return f"After {len(moves)} moves it is stuck in a loop." if is_looping(moves) else None
    result = grade(moves, n)
    return None if result.solved else ABC.explain(result)


def is_looping(moves: list[Pair]) -> bool:
    """Return whether the later half of the moves only repeats a few, many times over."""
    later = moves[len(moves) // 2 :]
    if len(later) < 10 * LONGEST_LOOP:
        return False
    return any(later[period:] == later[:-period] for period in range(1, LONGEST_LOOP + 1))


# Moves that do, whose numbers must be true as well


def mark_solution(result: Grade, lines: list[str], remarks: list[str]) -> Mark:
    """Mark lines whose pegs solve the puzzle, with the remarks that stand between them."""
    disks = [row["disk"] for row in result.rows()]
    if has_true_numbers(lines, disks) and has_true_headings(remarks, disks):
        return "right", ABC.explain(result)
    return "could not read", "Its numbers are neither the disks nor a count of steps."


def has_true_headings(remarks: list[str], disks: list[int]) -> bool:
    """Return whether the remarks name no disk, or the disk of every move, from 0 or from 1."""
    found = NUMBER.findall("\n".join(remarks))
    named = [int(digits) for disk_word, digits in found if disk_word]
    return named in ([], disks, [disk + 1 for disk in disks])


def has_true_numbers(lines: list[str], disks: list[int]) -> bool:
    """Return whether each number counts the steps, or is its move's disk, from 0 or from 1."""
    numbers = without_step_counts(set(numbers_in(lines)), len(disks))
    offsets = {number.value - disks[number.move] for number in numbers}
    return offsets in (set(), {0}, {1})


def numbers_in(lines: list[str]) -> Iterator[Number]:
    """Yield the numbers in lines that name pegs. A line's moves share its numbers evenly."""
    pegs_before = 0
    for line in lines:
        found = NUMBER.findall(line)
        pegs = len(pegs_in(line))
        for index, (disk_word, digits) in enumerate(found):
            nearest_peg = pegs_before + index * pegs // len(found)
            yield Number(nearest_peg // 2, int(digits), bool(disk_word))
        pegs_before += pegs


def without_step_counts(numbers: set[Number], moves: int) -> set[Number]:
    """Return the numbers, less each series that rises by one at every move."""
    starts = [number.value for number in numbers if number.move == 0]
    for start in starts:
        count = {Number(move, start + move, follows_disk_word=False) for move in range(moves)}
        if count <= numbers:
            numbers = numbers - count
    return numbers
