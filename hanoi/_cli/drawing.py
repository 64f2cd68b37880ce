"""The ``draw`` command."""

from argparse import Namespace

from hanoi import CLASSIC, CYCLIC, LINEAR
from hanoi._cli.options import SharedOptions
from hanoi._cli.solving import path_solution, tower_solution
from hanoi._cli.terminal import Outcome, lines, orderly_exit_on_signals
from hanoi.render import (
    animate,
    call_tree,
    filmstrip,
    graph_svg,
    save,
    timeline,
    to_svg,
    to_text,
    walkthrough,
)

_PICTURES_THAT_TAKE = {
    "labels": ["graph"],
    "columns": ["filmstrip"],
    "at": ["tree", "timeline", "walkthrough"],
}


def draw(arguments: Namespace, options: SharedOptions) -> Outcome:
    for option, pictures in _PICTURES_THAT_TAKE.items():
        is_given = getattr(arguments, option) is not None
        if is_given and not any(getattr(arguments, picture) for picture in pictures):
            raise ValueError(f"--{option} goes with --{' or --'.join(pictures)}")
    is_count = arguments.subject.strip().removeprefix("-").isdecimal()
    if is_count and arguments.goal is not None:
        raise ValueError("give a number of disks or two positions, not a number and a position")
    if not is_count and (arguments.source, arguments.target) != (None, None):
        raise ValueError("--source and --target go with a number of disks, not with a position")
    if not is_count and (arguments.no_search or arguments.thorough):
        raise ValueError(
            "--no-search and --thorough go with a number of disks, not with a position"
        )
    if arguments.tree or arguments.walkthrough:
        text = _draw_methods(arguments, options, is_count)
    elif is_count or arguments.goal is not None:
        text = _draw_solution(arguments, options, is_count)
    else:
        text = _draw_position(arguments, options)
    if arguments.output in (None, "-"):
        return lines(text)
    with orderly_exit_on_signals():  # so that no draft is left behind
        save(text, arguments.output)
    return lines()


def _draw_methods(arguments: Namespace, options: SharedOptions, is_count: bool) -> str:
    option, picture = ("--tree", call_tree) if arguments.tree else ("--walkthrough", walkthrough)
    source, target, rules = options.tower()
    if not is_count or arguments.moves or rules not in (CLASSIC, LINEAR, CYCLIC):
        raise ValueError(
            f"{option} draws a whole tower on 3 pegs, under complete, linear or cyclic rules"
        )
    n, at = int(arguments.subject), {} if arguments.at is None else {"at": arguments.at}
    return picture(n, source=source, target=target, rules=rules, **at, **options.numbering)


def _draw_position(arguments: Namespace, options: SharedOptions) -> str:
    if arguments.graph or arguments.filmstrip or arguments.timeline or arguments.moves:
        raise ValueError(
            "--graph, --filmstrip, --timeline and --moves need a solution: "
            "a number of disks, or two positions"
        )
    state = options.state("START", arguments.subject)
    options.rules(state)  # the other options must fit it
    return (to_text if arguments.text else to_svg)(state, **options.numbering)


def _draw_solution(arguments: Namespace, options: SharedOptions, is_count: bool) -> str:
    if arguments.text:
        raise ValueError('--text draws one position, such as "[[2,1],[],[0]]"')
    if is_count:
        solution = tower_solution(int(arguments.subject), arguments, options)
    else:
        solution = path_solution(arguments.subject, arguments.goal, options)
    first, last = arguments.moves or (0, None)
    last = solution.length if last is None else last
    if not first <= last <= solution.length:
        raise ValueError(f"--moves must be A:B with A <= B <= {solution.length}")
    shown = solution[first:last]
    if arguments.graph:
        return graph_svg(shown, labels=bool(arguments.labels), **options.numbering)
    if arguments.filmstrip:
        return filmstrip(shown, columns=arguments.columns, **options.numbering)
    if arguments.timeline:
        return timeline(shown, at=arguments.at, **options.numbering)
    return animate(shown, **options.numbering)
