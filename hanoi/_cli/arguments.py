"""The commands, their options and their help."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import hanoi
from hanoi._cli import drawing, solving, verifying
from hanoi._cli.options import SHAPES, SharedOptions
from hanoi._cli.terminal import UNUSABLE, Outcome, warn
from hanoi.search import Budget

_EXAMPLES = {
    "solve": ["solve 3", "solve 10 --pegs 4 --notation letters"],
    "count": [
        "count 64",
        "count 8 --rules cyclic",
        'count 8 --arcs "0->1, 1->2, 2->3, 3->1, 3->4"',
    ],
    "move": ["move 1000000 64"],
    "state": ["state 4 3"],
    "path": ['path "[[2,1],[],[0]]" "[[],[],[2,1,0]]"'],
    "verify": [
        "verify moves.txt --disks 3",
        "verify reply.txt --disks 3 --notation sentence --final --grade --json",
    ],
    "draw": [
        "draw 3 -o solution.svg",
        "draw 3 --filmstrip --notation letters -o moves.svg",
        "draw 4 --timeline --at 6 -o timeline.svg",
        "draw 4 --tree --at 6 -o calls.svg",
        "draw 4 --walkthrough --at 12 -o lesson.html",
        "draw 4 --graph --labels -o graph.svg",
        'draw "[[2,1],[],[0]]" --text',
    ],
}
_STATUSES = "exit status: 0 success; 1 illegal or unsolved; 2 bad usage or unreadable input"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        warn(f"error: {message}")
        self.exit(UNUSABLE)


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="hanoi",
        description="Solve, look up, check and draw the Tower of Hanoi.",
        epilog=f"{_examples([examples[0] for examples in _EXAMPLES.values()])}\n\n{_STATUSES}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"hanoi {hanoi.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(run: Callable[[Namespace, SharedOptions], Outcome], summary: str) -> ArgumentParser:
        command = commands.add_parser(
            run.__name__,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=_examples(_EXAMPLES[run.__name__]),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        command.set_defaults(run=run)
        _add_shared_options(
            command, has_tower=run is not solving.path, solves=run is not verifying.verify
        )
        return command

    for run, summary in (
        (solving.solve, "print the moves that carry a tower, one a line"),
        (solving.count, "print the number of moves"),
        (solving.move, "print move I"),
        (solving.state, "print the position after move I"),
    ):
        command = add(run, summary)
        if run in (solving.move, solving.state):
            command.add_argument("i", metavar="I", type=int, help="a move number, from 1")
        command.add_argument("n", metavar="N", type=_disks, help="the number of disks")

    command = add(solving.path, "print a shortest path between two positions")
    command.add_argument("start", metavar="START", help='stacks, bottom first: "[[2,1],[],[0]]"')
    command.add_argument("goal", metavar="GOAL", help="the position to reach")
    _add_verify_arguments(add(verifying.verify, "check the moves in a file"))
    _add_draw_arguments(add(drawing.draw, "draw a position or a solution, as SVG or HTML"))
    return parser


def _add_verify_arguments(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="the moves; - is standard input")
    start = command.add_mutually_exclusive_group(required=True)
    start.add_argument("--disks", metavar="N", type=_disks, help="start from a tower of N disks")
    start.add_argument("--start", metavar="STACKS", help="start from this position")
    command.add_argument("--goal", metavar="STACKS", help="end here (default: a tower)")
    command.add_argument("--grade", action="store_true", help="also measure the wasted moves")
    command.add_argument(
        "--skip-illegal", action="store_true", help="play on after an illegal move"
    )
    prose = command.add_mutually_exclusive_group()
    prose.add_argument("--final", action="store_true", help="judge the final answer in a reply")
    prose.add_argument("--extract", action="store_true", help="read every move in free prose")
    command.add_argument(
        "--columns",
        metavar="FIELD=COLUMN,...",
        type=_columns,
        help="for CSV: source=Start,target=End,disk=Ring by heading, or source=0,target=1 by place "
        "with no header; disk= or step= alone says that no column gives it",
    )
    command.add_argument("--encoding", metavar="NAME", help="default: UTF-8")
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _add_draw_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "subject", metavar="N|START", help="a number of disks to solve for, or a position"
    )
    goal = command.add_argument("goal", metavar="[GOAL]", help="draw the path to this position")
    goal.required = False  # with nargs="?", Python 3.11 lets no option stand before it
    kind = command.add_mutually_exclusive_group()
    kind.add_argument("--filmstrip", action="store_true", help="draw every position, still")
    kind.add_argument(
        "--timeline", action="store_true", help="draw each disk's peg after each move"
    )
    kind.add_argument("--tree", action="store_true", help="draw the calls of the recursion")
    kind.add_argument(
        "--walkthrough", action="store_true", help="write HTML that steps through the moves"
    )
    kind.add_argument("--graph", action="store_true", help="draw the path on the state graph")
    kind.add_argument("--text", action="store_true", help="draw a position as text")
    command.add_argument("--columns", metavar="K", type=int, help="with --filmstrip, K in a row")
    command.add_argument(
        "--at",
        metavar="I",
        type=int,
        help="with --timeline, --tree or --walkthrough, mark move I of those drawn",
    )
    command.add_argument(
        "--labels", action="store_true", default=None, help="with --graph, name every position"
    )
    command.add_argument(
        "--moves", metavar="A:B", type=_stretch, help="draw only from after move A to move B"
    )
    command.add_argument("-o", "--output", metavar="FILE", help="default, or -: standard output")


def _add_shared_options(command: ArgumentParser, *, has_tower: bool, solves: bool) -> None:
    puzzle = command.add_argument_group("the puzzle")
    if has_tower:
        puzzle.add_argument("--source", metavar="PEG", help="default: the first peg")
        puzzle.add_argument("--target", metavar="PEG", help="default: the last peg")
    puzzle.add_argument(
        "--pegs",
        metavar="P",
        type=int,
        help="default: 3, or 4 for a star, or up to the highest in --arcs",
    )
    rules = puzzle.add_mutually_exclusive_group()
    rules.add_argument("--rules", choices=SHAPES, help="default: complete")
    rules.add_argument(
        "--arcs",
        metavar="MOVES",
        action="append",
        help='the moves allowed, in quotes, such as "0->1->2->0" or "0<->1, 1->2"',
    )

    notation = command.add_argument_group("the notation, for options, input and output")
    notation.add_argument(
        "--notation",
        default="default",
        help="default, sentence, textbook, triples, arrows, letters, csv, or a template with "
        "{source}, {target} and perhaps {disk}, {step} and {words}",
    )
    notation.add_argument("--first-disk", metavar="K", type=int, help="the smallest disk's number")
    pegs = notation.add_mutually_exclusive_group()
    pegs.add_argument("--first-peg", metavar="K", type=int, help="the first peg's number")
    pegs.add_argument("--peg-names", metavar="A,B,C", help="a name for each peg, between commas")

    budget = command.add_argument_group("the budget, where a search is needed")
    if has_tower and solves:
        budget.add_argument(
            "--no-search",
            action="store_true",
            help="build a good solution for a tower instead, which may not be the shortest",
        )
        budget.add_argument(
            "--thorough",
            action="store_true",
            help="with --no-search, spend seconds on a shorter construction",
        )
    default = Budget().memory
    budget.add_argument(
        "--memory",
        metavar="BYTES",
        type=_size,
        default=default,
        help=f"such as 2G (default: {default >> 20}M)",
    )
    budget.add_argument("--seconds", metavar="S", type=float, help="default: no limit")


def _examples(examples: list[str]) -> str:
    return "examples:" + "".join(f"\n  hanoi {example}" for example in examples)


def _disks(text: str) -> int:
    with suppress(ValueError):
        if int(text) >= 0:
            return int(text)
    raise ArgumentTypeError(f"invalid int value {text!r}: the number of disks must be 0 or more")


def _columns(text: str) -> dict[str, str | int | None]:
    before, *parts = re.split(r"(?:^|,)\s*(source|target|disk|step)\s*=", text)
    if before or len(set(parts[::2])) * 2 != len(parts):
        raise ArgumentTypeError(f"expected columns such as source=Start,target=End, not {text!r}")
    places = (int(at) if at.isdecimal() else at or None for at in map(str.strip, parts[1::2]))
    return dict(zip(parts[::2], places, strict=True))


def _size(text: str) -> int:
    size = re.fullmatch(r"([0-9]{1,18}(?:\.[0-9]+)?) ?([KMGT]?)(?:I?B)?", text.upper())
    if size is None:
        raise ArgumentTypeError(f"expected bytes, such as 500M or 2G, not {text!r}")
    return int(float(size[1]) * 1024 ** " KMGT".index(size[2] or " "))


def _stretch(text: str) -> tuple[int, int | None]:
    bounds = re.fullmatch(r"([0-9]*):([0-9]*)", text)
    if bounds is None:
        raise ArgumentTypeError(f"expected two move numbers, such as 100:200, not {text!r}")
    return int(bounds[1] or 0), int(bounds[2]) if bounds[2] else None
