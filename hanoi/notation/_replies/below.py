"""What stands below a list and may take its place, though the notation cannot read it."""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from hanoi.notation._english import (
    ANSWER,
    DISK,
    LABEL_WORD,
    PEG_BY_PLACE,
    PEG_WORD,
    SOLUTION,
    THINK,
    TO,
)
from hanoi.notation._one_disk import several_disks
from hanoi.notation._replies.introduction import END_OF_A_LABEL
from hanoi.notation._replies.lists import MoveList
from hanoi.notation._replies.reply import Reply
from hanoi.notation._replies.runs import Break, Place
from hanoi.notation._steps import NUMBERED_LINE, WORD
from hanoi.notation._template import ARROW, any_of
from hanoi.notation.vocabulary import UnreadableError, Vocabulary

_ANSWERS_LABEL = "(?im)" + "|".join(
    (
        rf"<(?:\w+_)?{LABEL_WORD}>",  # <final_answer>
        rf"(?<![</\w]){ANSWER}{END_OF_A_LABEL}",  # The answer is
        rf"^[^\w\n]*+(?:\w++ )?{SOLUTION}\**+:",  # Final solution:
        rf"\b{LABEL_WORD}\W{{1,9}}?\[\s*+\]\W*+\Z",  # `moves = []` at the end, so not in code
    )
)
_SOLUTIONS_LABEL = rf"(?i)\b{SOLUTION}{END_OF_A_LABEL}(?:\w++\W++){{0,2}}?\Z"
_LONGEST_LEAD = 80  # characters before a move's first peg
_MOST_WORDS = 8  # as in `Then move the small red disk from peg`


class _Wording(NamedTuple):
    """A move in any common wording."""

    place: Place
    disk: str | None
    source: str
    target: str
    is_labelled: bool


def replacement_below(found: MoveList, reply: Reply) -> Break | None:
    """Look below a list, or below its last copy."""
    copies = (each for each in reply.lists if each.moves == found.moves and not each.broken)
    end = max([found.last.end, *(each.last.end for each in copies)])
    return _thinking(end, reply) or _label(end, reply) or _other_words(found, end, reply)


def _thinking(end: Place, reply: Reply) -> Break | None:
    for place, tag in list(reply.places_of(rf"(?i)</?{THINK}>"))[-1:]:
        if "/" not in tag:
            return Break(place, "this reasoning never ends")
        if place >= end:
            return Break(place, "the list is part of the reasoning that ends here")
    return None


def _label(end: Place, reply: Reply) -> Break | None:
    text = reply.text_between(end, reply.end)
    label = re.search(_ANSWERS_LABEL, text)
    return label and Break(_place_in(text, label.start(), end), "another answer may begin here")


def _other_words(found: MoveList, end: Place, reply: Reply) -> Break | None:
    vocabulary = reply.template.vocabulary
    wordings = list(_wordings_below(end, reply))
    if len(wordings) < 2 and not any(each.is_labelled for each in wordings):
        return None
    if len(wordings) == len(found.moves) and all(
        _means(wording, move, vocabulary)
        for wording, move in zip(wordings, found.moves, strict=True)
    ):
        return None
    return Break(wordings[0].place, "moves follow in other words")


def _wordings_below(end: Place, reply: Reply) -> Iterator[_Wording]:
    """Yield the listed moves in the text around the later runs."""
    pattern = re.compile(_any_wording(reply.template.vocabulary))
    later = [run for run in reply.runs if run.start >= end]
    starts, ends = [end, *(run.end for run in later)], [*(run.start for run in later), reply.end]
    for start, stop in zip(starts, ends, strict=True):
        text, line, done = reply.text_between(start, stop), start.line, 0
        for move in pattern.finditer(text):
            first_peg = move.start("pegs") if move["pegs"] else move.start()
            line += text.count("\n", done, first_peg)
            above = text[max(first_peg - _LONGEST_LEAD, done) : first_peg]
            done = move.end()
            words = above.rpartition("\n")[2]
            if move["chain"] or not _are_a_moves_own(words, is_numbered=bool(move["pegs"])):
                continue
            disks = re.findall(rf"(?i)\b{DISK}\W{{0,3}}(\d++)", words)
            yield _Wording(
                Place(line, 0),
                move["disk"] or (disks[-1] if disks else None),
                move["source"] or move["first"] or move["one"],
                move["target"] or move["second"] or move["other"],
                is_labelled=re.search(_SOLUTIONS_LABEL, above) is not None,
            )


def _are_a_moves_own(words: str, *, is_numbered: bool) -> bool:
    """Whether the words before two pegs make a listed move, and not an outline or a sentence."""
    own = re.sub(rf"(?i)\b{PEG_WORD} \Z", "", words.rpartition(": ")[2])
    is_about_several = re.match(rf"(?i){several_disks('$', _LONGEST_LEAD)}", own)
    return not is_about_several and (is_numbered or len(re.findall(WORD, own)) <= _MOST_WORDS)


def _any_wording(vocabulary: Vocabulary) -> str:
    own_names = any_of(vocabulary.peg_names) if vocabulary.peg_names else "(?!)"
    peg = rf"[A-Z]|[0-9]{{1,2}}|(?i:{PEG_BY_PLACE}|{own_names})"
    signs = r"[ *`'\":$,=]*+"
    link = rf"(?i:{signs}(?:{PEG_WORD} )?(?:\(\w++\) )?(?:(?:on)?{TO}\b|{ARROW}|\ufffd++>?))"
    before_the_target = rf"(?i:{signs}(?:the )?(?:{PEG_WORD})?{signs})"
    in_words = rf"\b(?P<source>{peg})\b{link}{before_the_target}(?P<target>{peg})\b"
    chain = rf"(?P<chain>(?: ?{ARROW} ?\w++)++)?"  # `0 -> 2 -> 1` is a direction
    comma = r"['\"]?, ?['\"]?"
    fields = rf"(?:(?P<disk>[0-9]++){comma})?(?P<first>{peg}){comma}(?P<second>{peg})"
    in_brackets = rf"[(\[]['\"]?{fields}['\"]?[)\]]"
    return f"{_numbered_line_with_two_pegs()}|{in_words}{chain}|{in_brackets}"


def _numbered_line_with_two_pegs() -> str:
    """Whatever its words, such a line is a listed move. A peg is a capital, or like `Peg 2`."""
    before_a_peg = rf"\b(?:(?i:{PEG_WORD}) ?|(?=[A-Z]))"
    name = r"(?:[A-Z]|[0-9]{1,2})\b"
    words = rf"(?:(?!{before_a_peg}{name}).){{0,{_LONGEST_LEAD}}}+"
    pegs = rf"{before_a_peg}(?P<one>{name}){words}{before_a_peg}(?P<other>{name})"
    return rf"(?m:^(?=[^\n\d]{{0,20}}\d)(?={NUMBERED_LINE}){words}(?P<pegs>{pegs}){words}$)"


def _means(wording: _Wording, move: tuple[int, ...], vocabulary: Vocabulary) -> bool:
    """Whether some words give this move, by the notation's own numbers or by letters."""

    def peg(name: str) -> int:
        is_a_letter = name in ascii_uppercase and not vocabulary.is_peg_name(name)
        return ascii_uppercase.index(name) if is_a_letter else vocabulary.read_peg(name)

    try:
        if wording.disk and len(move) == 3 and vocabulary.read_disk(wording.disk) != move[0]:
            return False
        return (peg(wording.source), peg(wording.target)) == move[-2:]
    except UnreadableError:
        return False


def _place_in(text: str, at: int, start: Place) -> Place:
    """Return the line of an offset in the text from ``start`` on."""
    return Place(start.line + text.count("\n", 0, at), 0)
