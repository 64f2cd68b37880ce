"""Running a command, and turning every outcome into output and an exit status."""

import io
import sys
from collections.abc import Sequence

from hanoi import LimitError, UnsolvableError
from hanoi._cli.arguments import build_parser
from hanoi._cli.options import SharedOptions
from hanoi._cli.terminal import (
    FAILURE,
    INTERRUPTED,
    UNUSABLE,
    Outcome,
    Progress,
    limit_message,
    unsolvable_message,
    warn,
)


def main(argv: Sequence[str] | None = None) -> int:
    sys.set_int_max_str_digits(0)  # counts and move numbers are read and printed whole
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        arguments = build_parser().parse_args(argv)
        with Progress() as progress:
            outcome: Outcome = arguments.run(arguments, SharedOptions(arguments, progress))
            progress.clear()
            return outcome.deliver()
    except KeyboardInterrupt:
        return INTERRUPTED
    except UnsolvableError as error:
        warn(unsolvable_message(error))
        return FAILURE
    except LimitError as error:
        warn(limit_message(error))
    except (ValueError, IndexError) as error:
        warn(str(error))
    except OSError as error:
        warn(f"{error.filename or 'input or output'}: {error.strerror}")
    except MemoryError:
        warn("out of memory; for a search, set a smaller --memory")
    return UNUSABLE
