"""From a reply to its judgement."""

from collections.abc import Callable
from typing import Any

from hanoi.checking.feedback import feedback
from hanoi.checking.verdict import Verdict, verify
from hanoi.model.numbering import Numbering
from hanoi.notation._replies.below import replacement_below
from hanoi.notation._replies.doubts import doubt_in
from hanoi.notation._replies.lists import MoveList
from hanoi.notation._replies.other_readings import Puzzle, other_reading
from hanoi.notation._replies.reply import Reply
from hanoi.notation._replies.runs import Break
from hanoi.notation.judgement import Judgement
from hanoi.notation.reading import Reading


def judgement_on(
    reply: Reply,
    puzzle: Puzzle,
    numbering: Numbering,
    preset_for: Callable[[list[str]], str | None],
) -> Judgement[Any]:
    doubt = doubt_in(reply)
    answer, reading = reply.answer, reply.final_answer(doubt)
    verdict = verify(reading.moves, puzzle.start, puzzle.goal, rules=puzzle.rules)
    if reading.error and not any(run.items for run in reply.runs):
        reading.error.preset = preset_for(reply.lines)
        reason = f"The reply has no move in this notation: {reading.error}."
        return Judgement("unread", reading, verdict, reason)
    if answer is None:
        return _without_an_answer(reply, reading, verdict, puzzle)

    the_answer = f"The answer on line {answer.line}"
    why = f"is in doubt: {_on_its_line(doubt)}" if doubt else None
    if why := why or _doubt_from_play(reply, answer, verdict, puzzle):
        return Judgement("doubtful", reading, verdict, f"{the_answer} {why}.")
    reason = f"{the_answer} {'is right' if verdict else 'fails'}. {feedback(verdict, numbering)}"
    if verdict.error:
        reason += f" That move is on line {reading.lines[verdict.played]}."
    elif answer.broken:
        reason += f" The list breaks off: {_on_its_line(answer.broken)}."
    return Judgement("solved" if verdict else "failed", reading, verdict, reason)


def _without_an_answer(
    reply: Reply, reading: Reading[Any], verdict: Verdict, puzzle: Puzzle
) -> Judgement[Any]:
    """Excerpts say that they are no answer. Beside mere mentions, it may be in other words."""
    line = reply.lists[0].line
    reason = f"The reply gives no list as its answer, but has moves from line {line}."
    excerpt = next((found for found in reply.lists if found.is_an_excerpt), None)
    is_sure = excerpt and not (replacement_below(excerpt, reply) or other_reading(reply, puzzle))
    return Judgement("failed" if is_sure else "doubtful", reading, verdict, reason)


def _doubt_from_play(
    reply: Reply, answer: MoveList, verdict: Verdict, puzzle: Puzzle
) -> str | None:
    """Say why a person should look at an answer whose layout leaves no doubt, if one should."""
    fault = "fails"
    if answer.broken:
        if not answer.moves:
            return f"cannot be read: {_on_its_line(answer.broken)}"
        if verdict:
            return f"reaches the goal, but then breaks off: {_on_its_line(answer.broken)}"
        fault = f"breaks off ({_on_its_line(answer.broken)})"
    other = None if verdict else other_reading(reply, puzzle)
    return other and f"{fault}, but {other}"


def _on_its_line(cause: Break) -> str:
    return f"on line {cause.place.line}, {cause.problem}"
