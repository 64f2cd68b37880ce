"""Where the layout of a reply leaves its final answer in doubt."""

from collections.abc import Iterator
from itertools import pairwise
from sys import maxunicode

from hanoi.notation._replies.below import replacement_below
from hanoi.notation._replies.lists import MoveList, Rank
from hanoi.notation._replies.reply import Reply
from hanoi.notation._replies.runs import Break, Item, Place, has_dots
from hanoi.notation._steps import step_of_line

_MAYBE_LEFT_OUT = "the dots here may stand for moves that are left out"
_LINE_BREAKING_TAGS = {"br", "li", "p"}
_MOST_MOVES_TO_QUOTE_FROM = 10_000  # so that reading stays linear


def doubt_in(reply: Reply) -> Break | None:
    answer = reply.answer
    if answer is None:
        return None
    if answer.broken:
        return replacement_below(answer, reply) or _step_in_other_words(answer, reply)
    others = [each for each in reply.lists if each.moves != answer.moves or each.broken]
    earlier = [each for each in others if each.first.start < answer.first.start]
    return (
        _later_list(answer, others[len(earlier) :])
        or replacement_below(answer, reply)
        or _earlier_list(answer, earlier)
        or next(_marks_within(answer, reply), None)
        or (None if answer.is_bracketed else _loose_end(answer, reply))
    )


def _later_list(answer: MoveList, later: list[MoveList]) -> Break | None:
    later = [each for each in later if each.tag == answer.tag or not each.is_one_mention]
    # Only a bracket or a tag shows that a later move is not the next, and may be a quotation.
    closed_off = [each for each in later if answer.is_bracketed or each.tag != answer.tag]
    quotations = set(_quoting(answer, closed_off))
    for other in later:
        if other not in quotations or _may_be_a_shorter_try(other):
            return Break(other.first.start, f"these moves follow the list on line {answer.line}")
    return None


def _may_be_a_shorter_try(found: MoveList) -> bool:
    """Whether a list that repeats some of the answer's moves says nothing about them."""
    is_explained = found.first.has_notes or found.last.precedes_words or found.is_an_excerpt
    return len(found.items) > 1 and not is_explained


def _earlier_list(answer: MoveList, earlier: list[MoveList]) -> Break | None:
    """Unless its label shows it to be whole, a list may quote another, or be its last part."""
    earlier = [each for each in earlier if each.tag == answer.tag and not each.is_a_comment]
    if not earlier or answer.first.introduction.declares_it_whole:
        return None
    if _quoting(earlier[-1], [answer]):
        return Break(earlier[-1].first.start, f"the list on line {answer.line} may only quote this")
    for other in reversed(earlier):
        is_a_step_of_a_plan = answer.first_step == 1 and (other.first_step or 0) > 1
        if other.is_bracketed == answer.is_bracketed and not is_a_step_of_a_plan:
            problem = f"the list on line {answer.line} may be the rest of this"
            return Break(other.first.start, problem)
    return None


def _marks_within(answer: MoveList, reply: Reply) -> Iterator[Break]:
    """Signs that a list passes over may yet mean something."""
    items = answer.items
    for line in dict.fromkeys(item.place.line for item in items):
        if "~~" in reply.lines[line - 1]:
            yield Break(Place(line, 0), "a move is struck out")
    every_move_has_dots = all(has_dots(item.signs) for item in items[1:])
    for item, following in pairwise(items):
        if following.signs and not _is_the_next_step(item, following):
            if has_dots(following.signs) and not every_move_has_dots:
                yield Break(item.place, _MAYBE_LEFT_OUT)
            if not answer.is_bracketed and _may_begin_a_list(item, following):
                yield Break(following.place, "another list may begin here")
    if answer.last.ends_in_dots and not every_move_has_dots:
        yield Break(items[-1].place, _MAYBE_LEFT_OUT)


def _is_the_next_step(item: Item, following: Item) -> bool:
    return item.step is not None and following.step == (item.step.number + 1, item.step.word)


def _may_begin_a_list(before: Item, item: Item) -> bool:
    """Whether a divider or a tag parts two moves, or the second is numbered as another list."""
    kinds = [sign.kind for sign in item.signs]
    tags = [sign.text for sign in item.signs if sign.kind == "tag"]
    opened = {tag.strip("</ >") for tag in tags if not tag.startswith("</")}
    closed = {tag.strip("</ >") for tag in tags if tag.startswith("</")}
    if "divider" in kinds or (opened ^ closed) - _LINE_BREAKING_TAGS:
        return True
    if not (before.step and item.step):
        return False
    starts_again = kinds.count("end") > 1 and item.step.number == 1 < before.step.number
    return starts_again or item.step.word != before.step.word


def _loose_end(answer: MoveList, reply: Reply) -> Break | None:
    """Without brackets, a list may take in a move too many, or leave one out."""
    steps = [item.step.number if item.step else None for item in answer.items]
    if None in steps and any(steps[1:]):
        return Break(answer.first.start, "only some of this list's moves are numbered")
    if answer.rank == Rank.MENTIONED or (answer.last.precedes_words and steps[-1] is None):
        return Break(answer.items[-1].place, "this move stands in a sentence")
    for item, following in pairwise(answer.items):
        if item.move == following.move and item.step and not _is_the_next_step(item, following):
            return Break(item.place, "this move may be a title for the next")

    above = reply.text_above(answer.first).rpartition("\n")[0].rpartition("\n")[2]
    starts_late = None not in steps and steps[0] not in (0, 1) and above.strip()
    is_a_comment = above.lstrip().startswith(("# ", "//"))
    may_be_a_move = not is_a_comment and reply.likeness.is_part_of_a_move(above)
    if starts_late or (steps[0] is None and may_be_a_move):
        return Break(answer.first.start, "the line above may hold the first move")
    return _step_in_other_words(answer, reply)


def _step_in_other_words(answer: MoveList, reply: Reply) -> Break | None:
    """Find the number of a step that the list lacks, on a line that gave no move."""
    numbers = {item.step.number for item in answer.items if item.step}
    for run in answer.runs:
        step = run.items[-1].step if run.items else None
        if step and step.number + 1 not in numbers:
            below = map(step_of_line, reply.text_below(run).split("\n"))
            if any(each and each.number == step.number + 1 for each in below):
                return Break(run.end, "the next step has no move that can be read")
    return None


def _quoting(quoted: MoveList, lists: list[MoveList]) -> list[MoveList]:
    """Return those lists whose moves are a run of another's."""
    letters: dict[object, str] = {}

    def spelled(found: MoveList) -> str:  # a letter for each move, for the speed of str's search
        moves = (item.move for item in found.items)
        return "".join(letters.setdefault(move, chr(len(letters) % maxunicode)) for move in moves)

    whole = spelled(quoted) if lists else ""
    beginning = whole[:_MOST_MOVES_TO_QUOTE_FROM]
    return [
        each
        for each, own in zip(lists, map(spelled, lists), strict=True)
        if own and (own in beginning or whole.endswith(own))
    ]
