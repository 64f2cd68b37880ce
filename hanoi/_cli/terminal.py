"""What reaches the terminal: a command's output and status, its complaints, and its progress."""

import errno
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Self, TextIO

from hanoi import LimitError, ParseError, UnsolvableError
from hanoi.model.messages import printable

SUCCESS = 0
FAILURE = 1  # illegal, unsolved or unsolvable
UNUSABLE = 2  # bad usage, unreadable input or a limit
INTERRUPTED = 130

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the second
_ADVICE = {
    "memory": "to go further, pass a larger --memory",
    "seconds": "to go further, pass a larger --seconds",
    "build": "or pass --no-search to solve, count, move or state, "
    "for a good solution that is not proved shortest",
    "search": "to search, leave out --no-search",
    "slice": "draw a stretch, such as --moves :31",
}
_OPTIONS = {"search": "--no-search", "thorough": "--thorough"}
_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_UPDATES = 0.1


class Outcome(NamedTuple):
    """The status is settled before the output is written, so a closed pipe cannot change it."""

    write: Callable[[], object]
    status: int = SUCCESS

    def deliver(self) -> int:
        if sys.stdout is not None:  # or it was closed before we began
            try:
                self.write()
                sys.stdout.flush()
            except OSError as error:
                _abandon(sys.stdout)
                if error.errno not in _CLOSED_PIPE and not isinstance(error, BrokenPipeError):
                    raise
        return self.status


class Progress:
    """A line on standard error that shows how long work is going, when that is a terminal."""

    def __init__(self) -> None:
        self.enabled = sys.stderr is not None and sys.stderr.isatty()
        self._next_update = time.monotonic() + _QUIET_SECONDS
        self._width = 0

    def show(self, news: str) -> None:
        if self.enabled and time.monotonic() >= self._next_update:
            self._next_update = time.monotonic() + _SECONDS_BETWEEN_UPDATES
            print(f"\r{news:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(news)

    def show_search(self, depth: int, states: int) -> None:
        self.show(f"searching: depth {depth:,}, {states:,} states")

    def show_planning(self, disks: int, _placements: int) -> None:
        self.show(f"planning: {disks:,} disks")

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()


@contextmanager
def orderly_exit_on_signals() -> Iterator[None]:
    """Let ``finally`` blocks run if the process is told to stop, as they do after Ctrl-C."""
    stops = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    fatal = [each for each in stops if signal.getsignal(each) == signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def lines(*texts: object, status: int = SUCCESS) -> Outcome:
    return Outcome(lambda: sys.stdout.write("".join(f"{text}\n" for text in texts)), status)


def warn(message: str) -> None:
    if sys.stderr is not None:  # print would fall back on standard output
        try:
            print(f"hanoi: {printable(message)}", file=sys.stderr, flush=True)
        except OSError:
            _abandon(sys.stderr)


def limit_message(error: LimitError) -> str:
    """Return the error in the words of the command line, which has options and not arguments."""
    complaint = f"with {_OPTIONS[error.argument]} {error.cause}" if error.argument else error.cause
    if error.given:
        complaint = f"too many {error.unit}: {complaint}"
    return "; ".join([complaint, *(_ADVICE[remedy] for remedy in error.remedies)])


def unsolvable_message(error: UnsolvableError) -> str:
    """Return the error without its ``Rules(...)``, which is not in the user's numbering."""
    return error.cause if error.rules is None else f"{error.cause} under these rules"


def parse_message(error: ParseError) -> str:
    return f"line {error.line}, column {error.column}: {error.problem}{reading_advice(error)}"


def reading_advice(error: ParseError) -> str:
    advice = f" (see --{error.argument.replace('_', '-')})" if error.argument else ""
    return advice + (f"; --notation {error.preset} would read it" if error.preset else "")


def _abandon(stream: TextIO) -> None:
    """Python flushes again as it exits, and a second failure would change the status."""
    with suppress(OSError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
