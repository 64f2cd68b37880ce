"""Writing moves as a table."""

import csv
import io
import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Protocol, SupportsIndex

from hanoi._files import write_whole
from hanoi.model.messages import show
from hanoi.model.move import Arc, Move, MoveLike
from hanoi.notation._template import MOST_CACHED_MOVES
from hanoi.notation.vocabulary import Vocabulary, checked_moves

_ROWS_PER_WRITE = 8192


class _Writable(Protocol):
    def write(self, text: str, /) -> object: ...


def write_csv(
    moves: Iterable[MoveLike],
    file: str | os.PathLike[str] | _Writable,
    *,
    first_disk: SupportsIndex = 0,
    first_peg: SupportsIndex = 0,
    peg_names: Iterable[str] | None = None,
) -> None:
    """Write moves as a table that :func:`read_csv` reads.

    A peg name that does not begin with a letter is written behind an apostrophe, so that a
    spreadsheet keeps it as text.

    :param file: an open text file, or a path, which is written as UTF-8 and replaced only once the
        new file is whole.
    :raises ValueError: if some moves name a disk and others do not.

    >>> import sys
    >>> hanoi.notation.write_csv(solve(1), sys.stdout, first_disk=1, peg_names="ABC")
    disk,source,target
    1,A,C
    """
    vocabulary = Vocabulary(first_disk, first_peg, peg_names)
    first: Move | Arc | None = None
    # In much of the world a spreadsheet cuts at semicolons, and would see a formula in `a;=1`.
    has_other_delimiter = any(";" in name for name in vocabulary.peg_names or ())

    @lru_cache(maxsize=MOST_CACHED_MOVES)
    def row(move: Move | Arc) -> str:
        nonlocal first
        first = first or move
        if len(move) != len(first):
            raise ValueError(f"moves must all name a disk, or none: {show(first)}, {show(move)}")
        cells = (
            text if field == "disk" or vocabulary.peg_names is None else _as_text(text)
            for field, text in vocabulary.names_in(move).items()
        )
        return _row(cells, quotes_all=has_other_delimiter)

    def batches(rows: Iterator[str]) -> Iterator[str]:
        batch = "".join(islice(rows, _ROWS_PER_WRITE))
        yield "source,target\n" if first and len(first) == 2 else "disk,source,target\n"
        while batch:
            yield batch
            batch = "".join(islice(rows, _ROWS_PER_WRITE))

    texts = batches(map(row, checked_moves(moves)))
    if isinstance(file, (str, os.PathLike)):
        write_whole(file, texts)
    elif hasattr(file, "write"):
        for text in texts:
            file.write(text)
    else:
        raise TypeError(f"file must be a path or an open text file, not {show(file)}")


def _row(cells: Iterable[str], *, quotes_all: bool) -> str:
    row = io.StringIO()
    writer = csv.writer(
        row, lineterminator="\n", quoting=csv.QUOTE_ALL if quotes_all else csv.QUOTE_MINIMAL
    )
    writer.writerow(cells)
    return row.getvalue()


def _as_text(name: str) -> str:
    is_a_word = name[0].isalpha() and name.upper() not in ("TRUE", "FALSE")
    return name if is_a_word else f"'{name}"
