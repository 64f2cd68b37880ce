"""The ``--arcs`` option: any rules, written in the user's own names for the pegs."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hanoi import LimitError, Rules
from hanoi._cli.pegs import peg_called, peg_name, peg_range
from hanoi._cli.terminal import warn
from hanoi.notation import Notation

_SEPARATOR = re.compile(r"[,;\r\n]")
_BOTH_WAYS = "<->|[↔⟷⇄⇆⇔]"
_ARROW = re.compile(f"({_BOTH_WAYS}|->|[→⟶➔➜➝➞])")
_TO_THE_LEFT = re.compile(r"<[-=]|[←⟵]")


def rules_from_arcs(text: str, notation: Notation, pegs: int | None) -> Rules:
    """Return the rules that allow the moves listed. With no ``pegs``, the highest named is last."""
    if pegs is not None:
        Rules(pegs, [])  # a bad number of pegs is not the list's fault
    for name in notation.peg_names or ():
        if _SEPARATOR.search(name) or _ARROW.search(name):
            raise ValueError(f"--arcs cannot tell the peg name {name!r} from its own punctuation")
    items = [item.strip() for item in _SEPARATOR.split(text)]
    arcs = [arc for item in items if item for arc in _arcs(item, notation, pegs)]
    if not arcs:
        raise ValueError(f"--arcs lists no move; {_example(notation)}")

    named = {peg for arc in arcs for peg in arc}
    try:
        rules = Rules(pegs or max(named) + 1, arcs)
    except LimitError as error:
        most = int(error.limit or 0)
        beyond, highest = peg_name(max(named), notation), peg_name(most - 1, notation)
        raise ValueError(
            f"--arcs names peg {beyond}, but the highest peg is {highest}: the limit is {most} pegs"
        ) from None
    # Such rules are valid, but more often the list has a slip, or counts from another number.
    if unused := [peg_name(peg, notation) for peg in range(rules.pegs) if peg not in named]:
        advice = " (see --first-peg)" if 0 not in named and notation.peg_names is None else ""
        warn(f"--arcs has no move to or from peg {', '.join(unused)}{advice}")
    return rules


def _arcs(item: str, notation: Notation, pegs: int | None) -> Iterator[tuple[int, int]]:
    """Yield the moves in a chain of pegs and arrows, such as ``0->1<->2``."""
    parts = [part.strip() for part in _ARROW.split(item)]
    names, arrows = parts[::2], parts[1::2]
    if fault := _fault(names):
        raise ValueError(f"--arcs: {item!r} {fault}; {_example(notation)}")
    chain = [_peg(name, item, notation, pegs) for name in names]
    for (source, target), arrow in zip(pairwise(chain), arrows, strict=True):
        if source == target:
            raise ValueError(f"--arcs: a move in {item!r} starts and ends on the same peg")
        yield source, target
        if re.fullmatch(_BOTH_WAYS, arrow):
            yield target, source


def _fault(names: list[str]) -> str | None:
    """Return why the texts between an item's arrows are not a chain of pegs, if they are not."""
    if any(map(_TO_THE_LEFT.search, names)):
        return "has an arrow that is neither -> nor <->"
    if len(names) == 1 and names[0].endswith("-"):
        return "has no ->, perhaps because the shell took its >"
    if len(names) == 1:
        return "has no ->"
    if "" in names:
        return "lacks a peg on one side of an arrow"
    return None


def _peg(text: str, item: str, notation: Notation, pegs: int | None) -> int:
    peg = peg_called(text, notation, pegs)
    if peg is None:
        advice = ""
        if notation.peg_names is None and text.isalpha():
            advice = " (see --peg-names)"
        elif notation.peg_names is None and text.isdecimal():
            advice = " (see --first-peg)"
        raise ValueError(
            f"--arcs: in {item!r}, there is no peg {text!r}; "
            f"the pegs run {peg_range(notation, pegs)}{advice}"
        )
    return peg


def _example(notation: Notation) -> str:
    first, second = peg_name(0, notation), peg_name(1, notation)
    return f'write the moves in quotes, as in "{first}->{second}" or "{first}<->{second}"'
