"""What users may have stored. Run at a release, it writes that release's folder of fixtures.

The folders are never rewritten: ``1.0.0`` is what commit f6e26c4 wrote, and lacks the later kinds.
"""

import json
import pickle
from itertools import product
from pathlib import Path

import hanoi
from hanoi import Rules, State

NUMBERING = {"first_disk": 1, "peg_names": ["=Left", "Mid, dle", "Ré"]}
SMALL_BUDGET = hanoi.search.Budget(memory=10**6)
PRESETS = ["DEFAULT", "SENTENCE", "TRIPLES", "ARROWS", "LETTERS", "TEXTBOOK"]


def raised(call, *arguments, **options):
    try:
        list(call(*arguments, **options))
    except hanoi.HanoiError as error:
        return error
    raise AssertionError("no error")


def values():
    costs = dict.fromkeys(sorted(hanoi.CLASSIC.arcs), 1)
    five = State.tower(4, pegs=5), State.tower(4, 2, pegs=5)
    return {
        "searched path": hanoi.shortest_path(State([0, 1, 2, 3], pegs=4), State.tower(4, pegs=4)),
        "searched ring": hanoi.solve(4, rules=Rules.cyclic(4))[3:-2],
        "spare pegs": hanoi.shortest_path(*five),
        "tied costs": hanoi.cheapest_path(State([2, 0]), State([0, 2]), costs),
        "HanoiError": raised(hanoi.moves_between, [State([0]), State([0])]),
        "IllegalMoveError": hanoi.verify([(0, 1), (0, 1)], 2).error,
        "LimitError": raised(hanoi.solve, 10**12),
        "ParseError": raised(hanoi.notation.ARROWS.parse, "1 -> 2\n 0 -> 1"),
        "UnsolvableError": raised(hanoi.solve, 2, rules=Rules.complete(2)),
        "Reason": hanoi.verify([(0, 0)], 1).error.reason,
        "solved verdict": hanoi.verify(hanoi.solve(2), 2),
        "illegal verdict": hanoi.verify([(0, 0, 1), (0, 0, 2)], 2),
        "grade": hanoi.grade([(0, 2), (2, 1), (0, 2), (1, 2)], 2),
        "illegal grade": hanoi.grade([(0, 2), (0, 1), (1, 2)], 2),
        "notation": hanoi.notation.Notation("{disk}: {source} to {target}", **NUMBERING),
        "built row": hanoi.solve(9, rules=Rules.linear(4), search=False),
        "built ring": hanoi.solve(9, rules=Rules.cyclic(4), search=False)[5:-5],
        "skipping grade": hanoi.grade([(0, 1), (0, 1), (2, 0), (0, 2)], 2, on_illegal="skip"),
        "reading": hanoi.notation.LETTERS.read("Title\nA -> B"),
        "thorough row": hanoi.solve(8, rules=Rules.linear(4), search=False, thorough=True),
        "groups": hanoi.solve(8, rules=Rules.star(5), search=False),
        "hops": hanoi.solve(5, rules=Rules.linear(10), search=False),
        "cut loops": hanoi.solve(4, rules=Rules.linear(9), search=False),
        "doubtful reading": hanoi.notation.LETTERS.final_answer("A -> B\nand then:\nB -> C"),
        "skipping verdict": hanoi.verify([(1, 2), (0, 0), (0, 2)], 1, on_illegal="skip"),
        "notation with words": hanoi.notation.Notation("Move {words} from {source} to {target}"),
        "call stack": hanoi.recursive.call_stack(3, 3),
        "budget": hanoi.search.Budget(memory=10**6, seconds=5),
        "judgement": hanoi.notation.LETTERS.judge("1. A -> B\n2. A -> B", 2),
        "stepped slice": hanoi.solve(64)[:: -(10**18)],
        "refused search": raised(hanoi.solve, 30, rules=Rules.linear(4), budget=SMALL_BUDGET),
        "textbook": hanoi.notation.TEXTBOOK,
        "function": hanoi.solve,
        "class": hanoi.State,
    }


def planned():
    """Solutions that are stored as a call, and so must be planned again with every tie alike."""
    three = [State(positions) for positions in product(range(3), repeat=3)]
    one_way = Rules(3, [(0, 1), (1, 2), (2, 0), (1, 0)])
    return [
        *(
            hanoi.shortest_path(start, goal, rules=rules)
            for rules in (hanoi.CLASSIC, one_way)
            for start, goal in product(three, three)
            if len(hanoi.best_moves(start, goal, rules=rules)) > 1
        ),
        *(hanoi.solve(n, rules=Rules.complete(p)) for n in (4, 8, 13) for p in (4, 5, 7)),
        *(hanoi.solve(n, source=3, target=0, rules=Rules.star()) for n in (3, 7)),
    ]


def write(folder):
    folder.mkdir(exist_ok=True)
    pickles = {name: pickle.dumps(value) for name, value in values().items()}
    solutions = [v for v in values().values() if isinstance(v, hanoi.Solution)] + planned()
    with_moves = [(solution, [tuple(move) for move in solution]) for solution in solutions]
    (folder / "samples.pickle").write_bytes(pickle.dumps(pickles))
    (folder / "solutions.pickle").write_bytes(pickle.dumps(with_moves))
    hanoi.notation.write_csv(hanoi.solve(3), folder / "moves.csv", **NUMBERING)
    notations = {name: getattr(hanoi.notation, name) for name in PRESETS}
    texts = {
        name: ["\n".join(map(each.format, hanoi.solve(3))), each.format_state(State([2, 0, 0]))]
        for name, each in notations.items()
    }
    (folder / "texts.json").write_text(json.dumps(texts, indent=1) + "\n")


if __name__ == "__main__":
    write(Path(__file__).with_name(hanoi.__version__))
