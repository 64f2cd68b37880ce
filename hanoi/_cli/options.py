"""The options that commands share, turned into the library's objects and numbering."""

from argparse import Namespace
from typing import NamedTuple, TypedDict

from hanoi import ParseError, Rules, State, notation
from hanoi._cli.arcs import rules_from_arcs
from hanoi._cli.pegs import peg_called, peg_range
from hanoi._cli.terminal import Progress, reading_advice
from hanoi.notation import Notation
from hanoi.search import Budget

PRESETS = ("default", "sentence", "textbook", "triples", "arrows", "letters")
SHAPES = {
    "complete": Rules.complete,
    "linear": Rules.linear,
    "cyclic": Rules.cyclic,
    "star": Rules.star,
}


class Tower(NamedTuple):
    source: int
    target: int
    rules: Rules


class Numbering(TypedDict):
    first_disk: int
    first_peg: int
    peg_names: tuple[str, ...] | None


class SharedOptions:
    def __init__(self, arguments: Namespace, progress: Progress) -> None:
        self._arguments = arguments
        self.progress = progress
        self.is_csv = arguments.notation.lower() == "csv"
        self.notation = _notation(arguments, "default" if self.is_csv else arguments.notation)
        self.numbering = Numbering(
            first_disk=self.notation.first_disk,
            first_peg=self.notation.first_peg,
            peg_names=self.notation.peg_names,
        )
        builds = getattr(arguments, "no_search", False)
        show = progress.show_planning if builds else progress.show_search
        self.budget = Budget(memory=arguments.memory, seconds=arguments.seconds, progress=show)

    def rules(self, state: State | None = None) -> Rules:
        """Return the rules, on the pegs of the state if there is one."""
        pegs = self._arguments.pegs
        if state is not None:
            if pegs not in (None, state.pegs):
                raise ValueError(f"--pegs is {pegs}, but the position has {state.pegs}")
            pegs = state.pegs
        names = self.notation.peg_names
        if pegs is None and names and self._arguments.peg_names:
            pegs = len(names)
        if pegs is not None and names is not None and len(names) < pegs:
            raise ValueError(f"there are {pegs} pegs, but names for only {len(names)}")
        if self._arguments.arcs is not None:
            return rules_from_arcs(",".join(self._arguments.arcs), self.notation, pegs)
        shape = SHAPES[self._arguments.rules or "complete"]
        return shape() if pegs is None else shape(pegs)

    def tower(self) -> Tower:
        rules = self.rules()
        source = self.source(rules)
        return Tower(source, self.target(rules, source), rules)

    def source(self, rules: Rules) -> int:
        return 0 if self._arguments.source is None else self._peg("source", rules)

    def target(self, rules: Rules, source: int | None) -> int:
        """Return the peg to end on. ``source`` is None unless the disks start as a tower."""
        if self._arguments.target is not None:
            return self._peg("target", rules)
        if source == rules.pegs - 1:
            raise ValueError(
                "the tower starts on the last peg, which is also the default target; give --target"
            )
        return rules.pegs - 1

    def state(self, name: str, text: str) -> State:
        try:
            return self.notation.parse_state(text)
        except ParseError as error:
            raise ValueError(f"{name}: {error.problem}{reading_advice(error)}") from None

    def example(self) -> str:
        """Return a move in the chosen notation, which may need a step number."""
        if "{words}" in self.notation.template:  # such a notation writes no move
            return self.notation.template
        return next(self.notation.format_all([(0, 0, 1)]))

    def _peg(self, option: str, rules: Rules) -> int:
        text = getattr(self._arguments, option)
        peg = peg_called(text, self.notation, rules.pegs)
        if peg is None:
            pegs = peg_range(self.notation, rules.pegs)
            raise ValueError(f"--{option} must be a peg {pegs}, not {text!r}")
        return peg


def _notation(arguments: Namespace, name: str) -> Notation:
    base = notation.DEFAULT
    if name.lower() in PRESETS:
        base = getattr(notation, name.upper())
        name = base.template
    elif "{" not in name:
        raise ValueError(
            f"--notation must be {', '.join(PRESETS)}, csv or a template "
            f"such as '{{source}} to {{target}}', not {name!r}"
        )
    names = base.peg_names if arguments.first_peg is None else None
    if arguments.peg_names is not None:
        if "," not in arguments.peg_names:
            raise ValueError("--peg-names takes names between commas, such as A,B,C")
        names = tuple(map(str.strip, arguments.peg_names.split(",")))
    return Notation(
        name,
        first_disk=base.first_disk if arguments.first_disk is None else arguments.first_disk,
        first_peg=base.first_peg if arguments.first_peg is None else arguments.first_peg,
        peg_names=names,
    )
