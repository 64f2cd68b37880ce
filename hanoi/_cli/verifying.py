"""The ``verify`` command."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any, Literal

import hanoi
from hanoi import Grade, Rules, State, Verdict
from hanoi._cli.move_source import MoveSource
from hanoi._cli.options import SharedOptions
from hanoi._cli.terminal import (
    FAILURE,
    SUCCESS,
    UNUSABLE,
    Outcome,
    lines,
    parse_message,
    reading_advice,
    warn,
)
from hanoi.notation import Judgement
from hanoi.notation.lines import open_text

_GRADE_FIELDS = ("shortest", "remaining", "wasted", "first_detour")
_MOST_SHOWN = 5


def verify(arguments: Namespace, options: SharedOptions) -> Outcome:
    start, goal, rules = _problem(arguments, options)
    if options.is_csv and (arguments.extract or arguments.final):
        raise ValueError("--extract and --final read prose, so they cannot go with --notation csv")
    if arguments.columns and not options.is_csv:
        raise ValueError("--columns goes with --notation csv")
    with open_text(0 if arguments.file == "-" else arguments.file, arguments.encoding) as file:
        source = MoveSource(file, arguments, options)
        judgement = source.judge(start, goal, rules) if arguments.final else None
        verdict, grade = _play(source, judgement, (start, goal, rules), arguments, options)
    options.progress.clear()
    report = _report(verdict, grade, source, options)
    if judgement is not None:
        report |= {"outcome": judgement.outcome, "reason": _reason(judgement)}
        report["solved"] &= _is_settled(judgement)

    if complaint := _complaint(source, judgement, verdict, arguments):
        warn(f"{'standard input' if arguments.file == '-' else arguments.file}: {complaint}")
        texts = [json.dumps(report)] if arguments.final and arguments.json else []
        return lines(*texts, status=UNUSABLE)
    if source.skipped:
        warn(_describe_skipped(source.skipped))
    if arguments.extract and verdict.legal and not verdict.played:
        warn(f"found no move like {options.example()!r}; is --notation right?")
    texts = (
        [json.dumps(report)] if arguments.json else [*_sentences(report, arguments.skip_illegal)]
    )
    return lines(*texts, status=SUCCESS if verdict else FAILURE)


def _play(
    source: MoveSource,
    judgement: Judgement[Any] | None,
    problem: tuple[State, State, Rules],
    arguments: Namespace,
    options: SharedOptions,
) -> tuple[Verdict, Grade | None]:
    asks_for_more = arguments.grade or arguments.skip_illegal
    if judgement is not None and not (asks_for_more and _is_settled(judgement)):
        return judgement.verdict, None
    start, goal, rules = problem
    moves = source.moves() if judgement is None else judgement.reading.moves
    on_illegal: Literal["stop", "skip"] = "skip" if arguments.skip_illegal else "stop"
    if not arguments.grade:
        return hanoi.verify(moves, start, goal, rules=rules, on_illegal=on_illegal), None
    budget = options.budget
    grade = hanoi.grade(moves, start, goal, rules=rules, budget=budget, on_illegal=on_illegal)
    return grade.verdict, grade


def _is_settled(judgement: Judgement[Any]) -> bool:
    return judgement.outcome in ("solved", "failed")


def _reason(judgement: Judgement[Any]) -> str:
    error = judgement.reading.error
    if error and judgement.outcome == "unread":
        return f"The reply has no move in this notation: {parse_message(error)}."
    return judgement.reason + (reading_advice(error) if error else "")


def _complaint(
    source: MoveSource, judgement: Judgement[Any] | None, verdict: Verdict, arguments: Namespace
) -> str | None:
    """Return why the file gives no verdict, unless one stands whatever the rest says."""
    if judgement is not None and not _is_settled(judgement):
        return _reason(judgement)
    error = source.error
    if error is None or (error.doubtful and verdict.solved):
        return None
    # Play that stops at an illegal move never reaches what cannot be read.
    if not (error.doubtful or verdict.legal or arguments.skip_illegal):
        return None
    if not verdict.played and source.stopped_before_a_move():
        return f"{parse_message(error)}; --extract passes over the text around moves"
    return parse_message(error)


def _problem(arguments: Namespace, options: SharedOptions) -> tuple[State, State, Rules]:
    for position, peg in ("start", "source"), ("goal", "target"):
        if None not in (getattr(arguments, position), getattr(arguments, peg)):
            raise ValueError(f"give --{position} or --{peg}, not both")
    start = None if arguments.start is None else options.state("--start", arguments.start)
    goal = None if arguments.goal is None else options.state("--goal", arguments.goal)
    rules = options.rules(start or goal)
    start = start or State.tower(arguments.disks, options.source(rules), pegs=rules.pegs)
    if goal is None:
        is_tower = len(set(start.positions)) == 1
        target = options.target(rules, start.positions[0] if is_tower else None)
        goal = State.tower(start.disks, target, pegs=rules.pegs)
    return start, goal, rules


def _describe_skipped(skipped: list[tuple[int, str]]) -> str:
    shown = skipped if len(skipped) <= _MOST_SHOWN else [*skipped[: _MOST_SHOWN - 1], skipped[-1]]
    listed = ", ".join(f"line {n} {text[:40] + '...' * (len(text) > 40)!r}" for n, text in shown)
    more = f", and {len(skipped) - len(shown):,} more (see --json)" if shown != skipped else ""
    return f"passed over {listed}{more}"


def _report(
    verdict: Verdict, grade: Grade | None, source: MoveSource, options: SharedOptions
) -> dict[str, Any]:
    errors = [
        {
            "number": error.number,
            "line": source.line_of(error.number),
            "reason": error.reason,
            "message": options.notation.explain(error).partition(": ")[2],
        }
        for error in verdict.errors
    ]
    report: dict[str, Any] = {
        "solved": verdict.solved,
        "legal": verdict.legal,
        "played": verdict.played,
        "state": json.loads(options.notation.format_state(verdict.state)),
        "error": errors[0] if errors else None,
        "errors": errors,
        "skipped": [{"line": number, "text": text} for number, text in source.skipped],
    }
    if grade is not None:
        report["grade"] = {name: getattr(grade, name) for name in _GRADE_FIELDS}
    return report


def _sentences(report: dict[str, Any], skips_illegal: bool) -> Iterator[str]:
    for error in report["errors"][:_MOST_SHOWN]:
        yield "illegal: move {number}, on line {line}: {message}".format_map(error)
    if len(report["errors"]) > _MOST_SHOWN:
        yield f"illegal: {len(report['errors']) - _MOST_SHOWN:,} more (see --json)"
    played = "1 move" if report["played"] == 1 else f"{report['played']} moves"
    if report["solved"]:
        yield f"solved in {played}"
    elif report["legal"] or skips_illegal:
        yield f"not solved: after {played} the position is {report['state']}"
    for name, value in report.get("grade", {}).items():
        yield f"{name.replace('_', ' ')}: {'none' if value is None else value}"
